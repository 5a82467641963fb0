// Generated from rules/targets/arm.td by `cargo xtask gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{Flags, InstructionSet, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table = Table::new(SWITCHES, SETTINGS, LISTS, DECLARED).with_patterns(PATTERNS);

const DECLARED: InstructionSet =
    InstructionSet::new(super::instructions::INSTRUCTIONS_,
        super::intrinsics::ALL).with_registers(super::instructions::REGISTERS_);

static SWITCHES: &[Switch] = &[
    Switch { trigger: Trigger::Feature, names: "llvm-selector", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "v4t", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "v5t", implies: &[1] },
    Switch { trigger: Trigger::Feature, names: "v6", implies: &[2] },
    Switch { trigger: Trigger::Feature, names: "v6t2", implies: &[3] },
    Switch { trigger: Trigger::Feature, names: "thumb-mode", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "hwdiv", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "hwdiv-arm", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "fpregs", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "fp64", implies: &[8] },
    Switch { trigger: Trigger::Feature, names: "vfp2sp", implies: &[8] },
    Switch { trigger: Trigger::Feature, names: "vfp4d16sp", implies: &[10] },
    Switch { trigger: Trigger::Feature, names: "neon", implies: &[10, 9] },
    Switch { trigger: Trigger::Feature, names: "soft-float", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "strict-align", implies: &[] },
    Switch { trigger: Trigger::Triple, names: "arm armv4", implies: &[0] },
    Switch { trigger: Trigger::Triple, names: "thumb thumbv4t armv4t", implies: &[0, 1] },
    Switch { trigger: Trigger::Triple, names: "armv5* thumbv5* !*eb", implies: &[0, 2] },
    Switch { trigger: Trigger::Triple, names: "armv6* thumbv6* thumbv8m.base !*eb", implies: &[0, 3] },
    Switch { trigger: Trigger::Triple,
        names: "armv7* thumbv7* armv6t2 thumbv6t2 armv8* thumbv8* armv9* thumbv9* !*m.base !*eb", implies: &[0, 4] },
    Switch { trigger: Trigger::Triple, names: "armv7 armv7a armv7l armv7hl armv7ve thumbv7 thumbv7a thumbv7ve",
        implies: &[10, 9] },
    Switch { trigger: Trigger::Triple,
        names: "armv7r armv7m armv7em thumbv7r thumbv7m thumbv7em thumbv8m.base thumbv8m.main thumbv8.1m.main",
        implies: &[6] },
    Switch { trigger: Trigger::Triple, names: "armv7ve thumbv7ve", implies: &[6, 7, 12] },
    Switch { trigger: Trigger::Triple, names: "armv8* thumbv8* armv9* thumbv9* !*r !*m.base !*m.main !*eb",
        implies: &[6, 7, 11, 12] },
    Switch { trigger: Trigger::Triple, names: "armv8r thumbv8r", implies: &[6, 7, 11] },
    Switch { trigger: Trigger::Triple,
        names: "thumb thumbv4t thumbv5* thumbv6* thumbv7* thumbv8* thumbv9* armv6m armv7m armv7em !*eb",
        implies: &[5] },
    Switch { trigger: Trigger::Attribute, names: "use-soft-float=true", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "arm1020e arm1020t arm1022e arm10e arm10tdmi arm926ej-s arm946e-s arm966e-s \
        arm968e-s arm9e iwmmxt xscale", implies: &[2] },
    Switch { trigger: Trigger::Cpu,
        names: "arm1136j-s arm1176jz-s cortex-m0 cortex-m0plus cortex-m1 mpcorenovfp sc000", implies: &[3] },
    Switch { trigger: Trigger::Cpu, names: "arm1136jf-s arm1176jzf-s mpcore", implies: &[3, 10, 9] },
    Switch { trigger: Trigger::Cpu, names: "arm1156t2-s", implies: &[4] },
    Switch { trigger: Trigger::Cpu, names: "arm1156t2f-s cortex-a8 cortex-a9", implies: &[4, 10, 9] },
    Switch { trigger: Trigger::Cpu,
        names: "arm710t arm720t arm7tdmi arm7tdmi-s arm9 arm920 arm920t arm922t arm940t arm9tdmi ep9312",
        implies: &[1] },
    Switch { trigger: Trigger::Cpu, names: "arm8 arm810 strongarm strongarm110 strongarm1100 strongarm1110",
        implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "cortex-a12 cortex-a15 cortex-a17 cortex-a7 cortex-m52 cortex-m55 cortex-m7 \
        cortex-m85 krait star-mc3 swift", implies: &[4, 7, 6, 9, 11] },
    Switch { trigger: Trigger::Cpu, names: "cortex-a32 cortex-a35 cortex-a510 cortex-a53 cortex-a55 cortex-a57 \
        cortex-a710 cortex-a72 cortex-a73 cortex-a75 cortex-a76 cortex-a76ae cortex-a77 cortex-a78 cortex-a78ae \
        cortex-a78c cortex-r52 cortex-r52plus cortex-x1 cortex-x1c cyclone exynos-m3 exynos-m4 exynos-m5 kryo \
        neoverse-n1 neoverse-n2 neoverse-v1", implies: &[4, 7, 6, 11, 12] },
    Switch { trigger: Trigger::Cpu, names: "cortex-a5", implies: &[4, 9, 11] },
    Switch { trigger: Trigger::Cpu, names: "cortex-m23", implies: &[3, 7, 6] },
    Switch { trigger: Trigger::Cpu, names: "cortex-m3 sc300", implies: &[4, 7, 6] },
    Switch { trigger: Trigger::Cpu, names: "cortex-m33 cortex-m35p cortex-m4 star-mc1", implies: &[4, 7, 6, 11] },
    Switch { trigger: Trigger::Cpu, names: "cortex-r4", implies: &[4, 6] },
    Switch { trigger: Trigger::Cpu, names: "cortex-r4f", implies: &[4, 6, 10, 9] },
    Switch { trigger: Trigger::Cpu, names: "cortex-r5 cortex-r7 cortex-r8", implies: &[4, 7, 6, 10, 9] },
    Switch { trigger: Trigger::Feature, names: "aes bf16 crypto dotprod i8mm sha2", implies: &[12] },
    Switch { trigger: Trigger::Feature, names: "armv4t", implies: &[1] },
    Switch { trigger: Trigger::Feature, names: "armv5t armv5te armv5tej iwmmxt iwmmxt2 v5te xscale", implies: &[2] },
    Switch { trigger: Trigger::Feature, names: "armv6 armv6-m armv6j armv6k armv6kz armv6s-m v6k v6m v8m",
        implies: &[3] },
    Switch { trigger: Trigger::Feature, names: "armv6t2 cde cdecp0 cdecp1 cdecp2 cdecp3 cdecp4 cdecp5 cdecp6 cdecp7 \
        thumb2 v7 v8 v8.1a v8.1m.main v8.2a v8.3a v8m.main", implies: &[4] },
    Switch { trigger: Trigger::Feature, names: "armv7-a armv7k armv7s", implies: &[4, 10, 9] },
    Switch { trigger: Trigger::Feature, names: "armv7-m armv7e-m armv8-m.main armv8.1-m.main", implies: &[4, 7, 6] },
    Switch { trigger: Trigger::Feature, names: "armv7-r", implies: &[4, 6] },
    Switch { trigger: Trigger::Feature, names: "armv7ve", implies: &[4, 7, 6, 12] },
    Switch { trigger: Trigger::Feature, names: "armv8-a armv8.1-a armv8.2-a armv8.3-a armv8.4-a armv8.5-a armv8.6-a \
        armv8.7-a armv8.8-a armv8.9-a armv9-a armv9.1-a armv9.2-a armv9.3-a armv9.4-a armv9.5-a armv9.6-a armv9.7-a",
        implies: &[4, 7, 6, 11, 12] },
    Switch { trigger: Trigger::Feature, names: "armv8-m.base", implies: &[3, 7, 6] },
    Switch { trigger: Trigger::Feature, names: "armv8-r", implies: &[4, 7, 6, 11] },
    Switch { trigger: Trigger::Feature, names: "exynos", implies: &[7, 12] },
    Switch { trigger: Trigger::Feature, names: "fp-armv8 fp-armv8d16 vfp4 vfp4d16", implies: &[9, 11] },
    Switch { trigger: Trigger::Feature, names: "fp-armv8d16sp fp-armv8sp fp16fml fullfp16 vfp4sp", implies: &[11] },
    Switch { trigger: Trigger::Feature, names: "fpregs16 fpregs64", implies: &[8] },
    Switch { trigger: Trigger::Feature, names: "mve", implies: &[4, 8] },
    Switch { trigger: Trigger::Feature, names: "mve.fp", implies: &[4, 11] },
    Switch { trigger: Trigger::Feature,
        names: "v8.4a v8.5a v8.6a v8.7a v8.8a v8.9a v9.1a v9.2a v9.3a v9.4a v9.5a v9.6a v9.7a v9a", implies: &[4, 12] },
    Switch { trigger: Trigger::Feature, names: "vfp2 vfp3 vfp3d16", implies: &[10, 9] },
    Switch { trigger: Trigger::Feature, names: "vfp3d16sp vfp3sp", implies: &[10] },
    Switch { trigger: Trigger::Feature, names: "virtualization", implies: &[7] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "32bit 8msecext a12 a15 a17 a32 a35 a5 a53 a55 a57 a7 a72 a73 \
        a75 a76 a77 a78c a8 a9 aapcs-frame-chain aclass acquire-release armv4 atomics-32 avoid-movs-shop avoid-muls \
        avoid-partial-cpsr big-endian-instructions branch-align-64 cheap-predicable-cpsr clrbhb cortex-a510 cortex-a710 \
        cortex-a78 cortex-a78ae cortex-x1 cortex-x1c crc d32 db dfb disable-postra-scheduler dont-widen-vmovs dsp \
        execute-only expand-fp-mlx fix-cmse-cve-2021-35465 fix-cortex-a57-aes-1742098 fp16 fpao fuse-aes fuse-literals \
        harden-sls-blr harden-sls-nocomdat harden-sls-retbr krait kryo lob long-calls loop-align m3 m55 m7 m85 mclass \
        mp muxed-units mve1beat mve2beat mve4beat neon-fpmovs neonfp neoverse-v1 no-branch-predictor \
        no-bti-at-return-twice no-movt no-neg-immediates noarm nonpipelined-vfp pacbti perfmon prefer-ishst \
        prefer-vmovsr prof-unpr r4 r5 r52 r52plus r7 ras rclass read-tp-tpidrprw read-tp-tpidruro read-tp-tpidrurw \
        reserve-r9 ret-addr-stack sb slow-fp-brcc slow-load-D-subreg slow-odd-reg slow-vdup32 slow-vgetlni32 slowfpvfmx \
        slowfpvmlx splat-vfp-neon swift trustzone use-mipipeliner use-misched v7clrex vldn-align vmlx-forwarding \
        vmlx-hazards wide-stride-vfp zcz", implies: &[] },
    Switch { trigger: Trigger::System, names: "linux", implies: &[] },
    Switch { trigger: Trigger::System, names: "musl ohos", implies: &[] },
    Switch { trigger: Trigger::System, names: "android", implies: &[] },
    Switch { trigger: Trigger::System, names: "freebsd netbsd openbsd dragonfly", implies: &[] },
    Switch { trigger: Trigger::System, names: "darwin macos ios tvos watchos xros driverkit", implies: &[] },
    Switch { trigger: Trigger::System, names: "windows win32 uefi", implies: &[] },
    Switch { trigger: Trigger::System, names: "mingw32 cygwin cygnus", implies: &[] },
    Switch { trigger: Trigger::System, names: "gnu", implies: &[] },
    Switch { trigger: Trigger::System, names: "none elf eabi", implies: &[] },
    Switch { trigger: Trigger::System, names: "eabi gnueabi musleabi android", implies: &[] },
    Switch { trigger: Trigger::System, names: "eabihf gnueabihf musleabihf", implies: &[] },
    Switch { trigger: Trigger::System, names: "netbsd", implies: &[] },
    Switch { trigger: Trigger::Option, names: "float-abi=hard", implies: &[] },
    Switch { trigger: Trigger::Option, names: "float-abi=soft", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=aapcs target-abi=aapcs-linux", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=apcs-gnu target-abi=aapcs16", implies: &[] },
];

static SETTINGS: &[Setting] = &[
    Setting { name: "Machine.layout", condition: Bool(true), value: Str("e-p:32:32-S64") },
    Setting { name: "Machine.stack_pointer", condition: Bool(true), value: Str("sp") },
    Setting { name: "CallingConv.AAPCS.names", condition: Bool(true), value: Str("arm_aapcscc") },
    Setting { name: "CallingConv.AAPCS.preserved", condition: Bool(true), value: Str("csr_aapcs") },
    Setting { name: "CallingConv.AAPCS.rule", condition: Call(B::Or, &[
            Call(B::Or, &[Call(B::Or, &[On(81), On(70)]), Use(&D_IS_ANY_WINDOWS, &[])]),
            Call(B::And, &[On(77), Call(B::Not, &[On(75)])])]), value: Call(B::Tuple,
          &[Str("Unsupported"), Str("only the AAPCS is described, which this platform does not use")]) },
    Setting { name: "CallingConv.AAPCS.rule", condition: Bool(true),
        value: Call(B::Tuple, &[Str("PromoteToType"), Ty(Type::scalar(32))]) },
    Setting { name: "CallingConv.AAPCS.rule", condition: Bool(true), value: Call(B::Tuple, &[Str("AssignToReg"),
            Ty(Type::scalar(32)), Str("r0 r1 r2 r3"),
            Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(10), Int(8)]), Int(2), Int(1)]),
            Call(B::Equal, &[Bound(0), Int(0)]), Bool(true), Bool(false), Bool(false)]) },
    Setting { name: "CallingConv.AAPCS.rule", condition: Bool(true), value: Call(B::Tuple, &[Str("AssignToStack"),
            Ty(Type::scalar(32)), Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(10), Int(8)]), Int(8), Int(4)]),
            Int(1)]) },
    Setting { name: "CallingConv.AAPCS_VFP.names", condition: Bool(true), value: Str("arm_aapcs_vfpcc") },
    Setting { name: "CallingConv.AAPCS_VFP.preserved", condition: Bool(true), value: Str("csr_aapcs") },
    Setting { name: "CallingConv.AAPCS_VFP.rule", condition: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Use(&D_HAS_FP_REGISTERS, &[]), Call(B::Not, &[Bound(4)])]),
                Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[On(81), On(70)]), Use(&D_IS_ANY_WINDOWS, &[])])])]),
            Call(B::And, &[Call(B::And, &[Bound(9), Call(B::IsScalar, &[Bound(11)])]),
                Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(11)]), Int(32)])])]), value: Call(B::Tuple, &[
            Str("AssignToReg"), Ty(Type::scalar(32)), Str("s{0..16}"), Int(1), Bool(false), Bool(false), Bool(false),
            Bool(false)]) },
    Setting { name: "CallingConv.AAPCS_VFP.rule", condition: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Use(&D_HAS_FP_REGISTERS, &[]), Call(B::Not, &[Bound(4)])]),
                Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[On(81), On(70)]), Use(&D_IS_ANY_WINDOWS, &[])])])]),
            Call(B::And, &[Call(B::And, &[Bound(9), Call(B::IsScalar, &[Bound(11)])]),
                Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(11)]), Int(32)])])]),
        value: Call(B::Tuple, &[Str("AssignToStack"), Ty(Type::scalar(32)), Int(4), Int(1)]) },
    Setting { name: "CallingConv.AAPCS_VFP.rule", condition: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Use(&D_HAS_FP_REGISTERS, &[]), Call(B::Not, &[Bound(4)])]),
                Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[On(81), On(70)]), Use(&D_IS_ANY_WINDOWS, &[])])])]),
            Call(B::And, &[Call(B::Or, &[Bound(9), Call(B::IsVector, &[Bound(11)])]),
                Call(B::In, &[Call(B::Bits, &[Bound(11)]), Call(B::List, &[Int(64), Int(128)])])])]),
        value: Call(B::Tuple, &[Str("AssignToReg"), Ty(Type::scalar(64)), Str("d{0..8}"),
            Call(B::Divide, &[Call(B::Bits, &[Bound(11)]), Int(64)]), Bool(false), Bool(true), Bool(false),
            Bool(false)]) },
    Setting { name: "CallingConv.AAPCS_VFP.rule", condition: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Use(&D_HAS_FP_REGISTERS, &[]), Call(B::Not, &[Bound(4)])]),
                Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[On(81), On(70)]), Use(&D_IS_ANY_WINDOWS, &[])])])]),
            Call(B::And, &[Call(B::Or, &[Bound(9), Call(B::IsVector, &[Bound(11)])]),
                Call(B::In, &[Call(B::Bits, &[Bound(11)]), Call(B::List, &[Int(64), Int(128)])])])]),
        value: Call(B::Tuple, &[Str("AssignToStack"), Ty(Type::scalar(32)), Int(8), Int(1)]) },
    Setting { name: "CallingConv.AAPCS_VFP.rule", condition: Call(B::Or, &[
            Call(B::Or, &[Call(B::Or, &[On(81), On(70)]), Use(&D_IS_ANY_WINDOWS, &[])]),
            Call(B::And, &[On(77), Call(B::Not, &[On(75)])])]), value: Call(B::Tuple,
          &[Str("Unsupported"), Str("only the AAPCS is described, which this platform does not use")]) },
    Setting { name: "CallingConv.AAPCS_VFP.rule", condition: Bool(true),
        value: Call(B::Tuple, &[Str("PromoteToType"), Ty(Type::scalar(32))]) },
    Setting { name: "CallingConv.AAPCS_VFP.rule", condition: Bool(true), value: Call(B::Tuple, &[Str("AssignToReg"),
            Ty(Type::scalar(32)), Str("r0 r1 r2 r3"),
            Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(10), Int(8)]), Int(2), Int(1)]),
            Call(B::Equal, &[Bound(0), Int(0)]), Bool(true), Bool(false), Bool(false)]) },
    Setting { name: "CallingConv.AAPCS_VFP.rule", condition: Bool(true), value: Call(B::Tuple, &[Str("AssignToStack"),
            Ty(Type::scalar(32)), Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(10), Int(8)]), Int(8), Int(4)]),
            Int(1)]) },
    Setting { name: "Abi.setup", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Str("ADJCALLSTACKDOWN {size}, 0, "), Use(&D_ALWAYS, &[])]),
            Str(", implicit-def $sp, implicit $sp")]) },
    Setting { name: "Abi.call", condition: Bool(true), value: Call(B::Join, &[Call(B::If, &[On(5),
                Call(B::Join, &[Call(B::Join, &[Str("tBL "), Use(&D_ALWAYS, &[])]), Str(", {callee}")]),
                Str("BL {callee}")]), Use(&D_CALLOPERANDS, &[])]) },
    Setting { name: "Abi.tail_call", condition: Bool(true),
        value: Call(B::If, &[On(4), Str("TCRETURNdi {callee}, 0, {preserved}, implicit $sp"), Str("")]) },
    Setting { name: "Abi.destroy", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Str("ADJCALLSTACKUP {size}, -1, "), Use(&D_ALWAYS, &[])]),
            Str(", implicit-def $sp, implicit $sp")]) },
    Setting { name: "Abi.results_before_destroy", condition: Bool(true), value: Bool(true) },
    Setting { name: "Abi.return", condition: Bool(true), value: Call(B::Join, &[
            Call(B::If, &[On(5), Str("tBX_RET "), Call(B::If, &[On(1), Str("BX_RET "), Str("MOVPCLR ")])]),
            Use(&D_ALWAYS, &[])]) },
    Setting { name: "Abi.convention", condition: Bool(true), value: Call(B::If, &[
            Call(B::Or, &[On(78), Call(B::And, &[On(76), Call(B::Not, &[On(79)])])]), Str("AAPCS_VFP"),
            Str("AAPCS")]) },
    Setting { name: "Abi.indirect_call", condition: Bool(true), value: Call(B::Join, &[Call(B::Join, &[
                Call(B::If, &[On(2), Str("%0:gprnopc = COPY {callee}; "), Str("%0:tgpr = COPY {callee}; ")]),
                Call(B::If, &[Call(B::And, &[On(5), On(2)]),
                    Call(B::Join, &[Call(B::Join, &[Str("tBLXr "), Use(&D_ALWAYS, &[])]), Str(", %0")]), Call(B::If, &[
                        On(5), Str("tBX_CALL %0"), Call(B::If, &[On(2), Str("BLX %0"),
                            Call(B::If, &[On(1), Str("BX_CALL %0"), Str("BMOVPCRX_CALL %0")])])])])]),
            Use(&D_CALLOPERANDS, &[])]) },
    Setting { name: "Abi.indirect_tail_call", condition: Bool(true), value: Call(B::If,
          &[On(4), Str("%0:tcgpr = COPY {callee}; TCRETURNri %0, 0, {preserved}, implicit $sp"), Str("")]) },
    Setting { name: "Abi.tail_libcalls", condition: Bool(true), value: Bool(false) },
    Setting { name: "Runtime.integers", condition: Bool(true), value: Call(B::List, &[Int(32), Int(64)]) },
    Setting { name: "Runtime.floats", condition: Bool(true), value: Call(B::List, &[Int(16), Int(32), Int(64)]) },
    Setting { name: "Runtime.long_double", condition: Bool(true), value: Int(64) },
    Setting { name: "Runtime.libm", condition: Bool(true), value: Bool(true) },
    Setting { name: "Runtime.libc", condition: Bool(true), value: Bool(true) },
    Setting { name: "Runtime.atomics", condition: Bool(true),
        value: Call(B::List, &[Int(8), Int(16), Int(32), Int(64)]) },
    Setting { name: "Runtime.missing", condition: Bool(true), value: Call(B::Concat, &[
            Call(B::Concat, &[Call(B::List, &[Str("__truncdfhf2")]), Use(&D_MISSINGONPLATFORM, &[])]),
            Call(B::If, &[On(75), Use(&D_ONLYINGCC, &[]), Call(B::List, &[])])]) },
    Setting { name: "Libcall", condition: Call(B::And, &[On(75), Use(&D_IS_BARE_METAL, &[])]), value: Call(B::Tuple, &[
            Str("__aeabi_h2f"), Str("AAPCS"), Op(G_FPEXT),
            Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))]), Int(-1)]) },
    Setting { name: "Libcall", condition: Call(B::And, &[On(75), Use(&D_IS_BARE_METAL, &[])]), value: Call(B::Tuple, &[
            Str("__aeabi_f2h"), Str("AAPCS"), Op(G_FPTRUNC),
            Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: Call(B::Not, &[Call(B::And, &[On(75), Use(&D_IS_BARE_METAL, &[])])]),
        value: Call(B::Tuple, &[Str("__gnu_h2f_ieee"), Str("AAPCS"), Op(G_FPEXT),
            Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))]), Int(-1)]) },
    Setting { name: "Libcall", condition: Call(B::Not, &[Call(B::And, &[On(75), Use(&D_IS_BARE_METAL, &[])])]),
        value: Call(B::Tuple, &[Str("__gnu_f2h_ieee"), Str("AAPCS"), Op(G_FPTRUNC),
            Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple,
          &[Str("__aeabi_idiv"), Str("AAPCS"), Op(G_SDIV), Call(B::List, &[Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple,
          &[Str("__aeabi_uidiv"), Str("AAPCS"), Op(G_UDIV), Call(B::List, &[Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple,
          &[Str("__aeabi_idivmod"), Str("AAPCS"), Op(G_SDIVREM), Call(B::List, &[Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple,
          &[Str("__aeabi_uidivmod"), Str("AAPCS"), Op(G_UDIVREM), Call(B::List, &[Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple,
          &[Str("__aeabi_ldivmod"), Str("AAPCS"), Op(G_SDIVREM), Call(B::List, &[Ty(Type::scalar(64))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple,
          &[Str("__aeabi_uldivmod"), Str("AAPCS"), Op(G_UDIVREM), Call(B::List, &[Ty(Type::scalar(64))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple,
          &[Str("__aeabi_lmul"), Str("AAPCS"), Op(G_MUL), Call(B::List, &[Ty(Type::scalar(64))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Str("__aeabi_llsl"), Str("AAPCS"), Op(G_SHL),
            Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Str("__aeabi_llsr"), Str("AAPCS"),
            Op(G_LSHR), Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Str("__aeabi_lasr"), Str("AAPCS"),
            Op(G_ASHR), Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Str("__aeabi_f2d"), Str("AAPCS"),
            Op(G_FPEXT), Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Str("__aeabi_d2f"), Str("AAPCS"),
            Op(G_FPTRUNC), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("add")]), Str("AAPCS"), Op(G_FADD),
            Call(B::List, &[Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("sub")]), Str("AAPCS"), Op(G_FSUB),
            Call(B::List, &[Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("mul")]), Str("AAPCS"), Op(G_FMUL),
            Call(B::List, &[Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("div")]), Str("AAPCS"), Op(G_FDIV),
            Call(B::List, &[Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("eq")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), Int(1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("lt")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), Int(4)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("le")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), Int(5)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("gt")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), Int(2)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("ge")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), Int(3)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("un")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), Int(8)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("2")]), Str("i")]),
                Str("z")]), Str("AAPCS"), Op(G_FPTOSI), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]),
            Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("2u")]), Str("i")]),
                Str("z")]), Str("AAPCS"), Op(G_FPTOUI), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]),
            Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("i")]), Str("2")]), Str("f")]),
            Str("AAPCS"), Op(G_SITOFP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_u"), Str("i")]), Str("2")]), Str("f")]),
            Str("AAPCS"), Op(G_UITOFP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("2")]), Str("l")]),
                Str("z")]), Str("AAPCS"), Op(G_FPTOSI), Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]),
            Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("2u")]), Str("l")]),
                Str("z")]), Str("AAPCS"), Op(G_FPTOUI), Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]),
            Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("l")]), Str("2")]), Str("f")]),
            Str("AAPCS"), Op(G_SITOFP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_u"), Str("l")]), Str("2")]), Str("f")]),
            Str("AAPCS"), Op(G_UITOFP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("add")]), Str("AAPCS"), Op(G_FADD),
            Call(B::List, &[Ty(Type::scalar(64))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("sub")]), Str("AAPCS"), Op(G_FSUB),
            Call(B::List, &[Ty(Type::scalar(64))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("mul")]), Str("AAPCS"), Op(G_FMUL),
            Call(B::List, &[Ty(Type::scalar(64))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("div")]), Str("AAPCS"), Op(G_FDIV),
            Call(B::List, &[Ty(Type::scalar(64))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("eq")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("lt")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(4)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("le")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(5)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("gt")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(2)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("ge")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(3)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("un")]),
            Str("AAPCS"), Op(G_FCMP), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(8)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("2")]), Str("i")]),
                Str("z")]), Str("AAPCS"), Op(G_FPTOSI), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]),
            Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("2u")]), Str("i")]),
                Str("z")]), Str("AAPCS"), Op(G_FPTOUI), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]),
            Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("i")]), Str("2")]), Str("d")]),
            Str("AAPCS"), Op(G_SITOFP), Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_u"), Str("i")]), Str("2")]), Str("d")]),
            Str("AAPCS"), Op(G_UITOFP), Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("2")]), Str("l")]),
                Str("z")]), Str("AAPCS"), Op(G_FPTOSI), Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))]),
            Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("2u")]), Str("l")]),
                Str("z")]), Str("AAPCS"), Op(G_FPTOUI), Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))]),
            Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("l")]), Str("2")]), Str("d")]),
            Str("AAPCS"), Op(G_SITOFP), Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))]), Int(-1)]) },
    Setting { name: "Libcall", condition: On(75), value: Call(B::Tuple, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_u"), Str("l")]), Str("2")]), Str("d")]),
            Str("AAPCS"), Op(G_UITOFP), Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))]), Int(-1)]) },
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("arm.td", 52, "lower from_pool for [s32] if LlvmSelector && !V6T2 && !is_cheap(imm(0))",
            Step::Lower(Method::FromPool), Call(B::And, &[
                  Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), Call(B::And, &[
                      Call(B::And, &[On(0), Call(B::Not, &[On(4)])]),
                      Call(B::Not, &[Use(&D_IS_CHEAP, &[Call(B::Immediate, &[Int(0)])])])])])),
        Rule::new("arm.td", 54, "legal for [s32] + (if LlvmSelector then [] else [p0])",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(32))]),
                      Call(B::If, &[On(0), Call(B::List, &[]), Call(B::List, &[Call(B::Pointer, &[Int(0)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("arm.td", 57, "lower () => G_CONSTANT(0) if LlvmSelector && type0.is_scalar",
            Step::Rewrite(&P0), Call(B::And, &[On(0), Call(B::IsScalar, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("arm.td", 58, "legal for [s32, p0] + Doubles if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::Concat, &[
                          Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])]),
                          Use(&D_DOUBLES, &[])])]), Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREEZE)], rules: &[
        Rule::new("arm.td", 61, "legal for [s32, p0] if !LlvmSelector",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])])]),
                  Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PHI)], rules: &[
        Rule::new("arm.td", 64, "legal for [s32, p0] + Doubles",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat,
                    &[Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])]), Use(&D_DOUBLES, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("arm.td", 67, "legal for [s32, p0] * [s1]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])]),
                      Call(B::List, &[Ty(Type::scalar(1))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("arm.td", 70, "legal for [s1]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(1))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRJT)], rules: &[
        Rule::new("arm.td", 73, "lower by_compares if LlvmSelector",
            Step::Lower(Method::ByCompares), On(0)),
        Rule::new("arm.td", 74, "legal for [(p0, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("arm.td", 78, "legal for [s1, s8, s16] * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(1)), Ty(Type::scalar(8)), Ty(Type::scalar(16))]),
                      Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("arm.td", 81, "legal for [s32] * [s1, s8, s16]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(32))]),
                      Call(B::List, &[Ty(Type::scalar(1)), Ty(Type::scalar(8)), Ty(Type::scalar(16))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("arm.td", 85, "legal for [(s64, s32)] if has_fp_registers",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))])])]),
                  Use(&D_HAS_FP_REGISTERS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("arm.td", 88, "legal for [(s32, s64)] if has_fp_registers",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]),
                  Use(&D_HAS_FP_REGISTERS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_MUL),
          Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("arm.td", 94, "legal for [s32]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("arm.td", 97, "legal for [s32] if !LlvmSelector && (V6T2 || !Thumb)",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]),
                  Call(B::And, &[Call(B::Not, &[On(0)]), Call(B::Or, &[On(4), Call(B::Not, &[On(5)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SDIV), Subject::Opcode(G_UDIV)], rules: &[
        Rule::new("arm.td", 100, "legal for [s32] if if Thumb then HWDivThumb else HWDivARM",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]),
                  Call(B::If, &[On(5), On(6), On(7)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("arm.td", 103, "legal for [(s32, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("arm.td", 106, "legal for [s1] * [s32, p0]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(1))]),
                      Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("arm.td", 109, "legal for [(s32, s32)] if if Thumb then V6T2 else V5T",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]),
                  Call(B::If, &[On(5), On(4), On(2)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ_ZERO_UNDEF)], rules: &[
        Rule::new("arm.td", 112,
            "libcall for [(s32, s32)] if !legal(G_CTLZ, s32, s32) && has_libcall(opcode, s32, s32)",
            Step::Libcall, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]), Call(B::And, &[
                      Call(B::Not, &[Call(B::IsLegal, &[Op(G_CTLZ), Ty(Type::scalar(32)), Ty(Type::scalar(32))])]),
                      Call(B::HasRoutine,
                        &[Call(B::CurrentOpcode, &[]), Ty(Type::scalar(32)), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("arm.td", 115, "legal for [s32] if V6 && !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]),
                  Call(B::And, &[On(3), Call(B::Not, &[On(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("arm.td", 118, "legal for [s32] if V6T2 && !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]),
                  Call(B::And, &[On(4), Call(B::Not, &[On(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT), Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB),
          Subject::Opcode(G_FMUL), Subject::Opcode(G_FDIV), Subject::Opcode(G_FNEG)], rules: &[
        Rule::new("arm.td", 124, "legal for Floats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSQRT), Subject::Opcode(G_FABS)], rules: &[
        Rule::new("arm.td", 127, "legal for Floats if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])]), Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMA)], rules: &[
        Rule::new("arm.td", 130, "legal for Floats if VFP4SP",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])]), On(11)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("arm.td", 133, "lower if imm(0) in [fcmp_false, fcmp_true]",
            Step::Lower(Method::Usual),
              Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(0), Int(15)])])),
        Rule::new("arm.td", 134, "legal for [s1] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("arm.td", 137, "legal for Floats * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("arm.td", 140, "legal for [s32] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("arm.td", 143, "legal for Floats * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("arm.td", 149, "legal for [(p0, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("arm.td", 152, "legal for [(s32, p0)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("arm.td", 160,
            "legal if is_plain && is_aligned && type0 in [s8, s16, s32, p0] && mem.bits == type0.bits",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), Use(&D_IS_ALIGNED, &[])]),
                      Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16)),
                              Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])])])]),
                  Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])])),
        Rule::new("arm.td", 161,
            "legal if is_plain && type0 in Doubles && mem.bits == 64 && mem.align >= 4 && !mem.atomic",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::In, &[TypeAt(0), Use(&D_DOUBLES, &[])])]),
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(64)])]),
                      Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("arm.td", 164,
            "legal if !LlvmSelector && is_plain && is_aligned && type0 == s32 && mem.bits in [8, 16]",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::And, &[Call(B::Not, &[On(0)]), Use(&D_IS_PLAIN, &[])]), Use(&D_IS_ALIGNED, &[])]),
                      Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                  Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16)])])])),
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
];

static D_IS_ANY_WINDOWS: Definition = Definition { name: "is_any_windows", body: Call(B::Or, &[On(71), On(72)]) };
static D_HAS_FP_REGISTERS: Definition = Definition { name: "has_fp_registers", body: Call(B::And, &[
        Call(B::And, &[On(8), Call(B::Not, &[Call(B::Or, &[On(13), On(26)])])]),
        Call(B::Or, &[On(4), Call(B::Not, &[On(5)])])]) };
static D_ALWAYS: Definition = Definition { name: "Always", body: Str("14, $noreg") };
static D_CALLOPERANDS: Definition = Definition { name: "CallOperands",
    body: Str(", {preserved}, implicit-def $lr, implicit $sp") };
static D_IS_BARE_METAL: Definition = Definition { name: "is_bare_metal", body: Call(B::And, &[On(74), Call(B::Not,
          &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(66), On(69)]), On(70)]), Use(&D_IS_ANY_WINDOWS, &[])])])]) };
static D_HAS_GLIBC: Definition = Definition { name: "has_glibc", body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(67), On(68)]), On(69)]), On(70)]),
                Use(&D_IS_ANY_WINDOWS, &[])]), Use(&D_IS_BARE_METAL, &[])])]) };
static D_LIBM_FORMS: Definition = Definition { name: "libm_forms", body: Call(B::List, &[Bound(0),
        Call(B::Join, &[Bound(0), Str("f")]), Call(B::Join, &[Bound(0), Str("l")]),
        Call(B::Join, &[Bound(0), Str("f128")])]) };
static D_IS_MINGW: Definition = Definition { name: "is_mingw",
    body: Call(B::Or, &[On(72), Call(B::And, &[On(71), On(73)])]) };
static D_IS_MSVC: Definition = Definition { name: "is_msvc",
    body: Call(B::And, &[On(71), Call(B::Not, &[Use(&D_IS_MINGW, &[])])]) };
static D_MISSINGONPLATFORM: Definition = Definition { name: "MissingOnPlatform", body: Call(B::Concat, &[
        Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::If, &[Use(&D_HAS_GLIBC, &[]),
                            Call(B::List, &[]), Call(B::Concat, &[Use(&D_LIBM_FORMS, &[Str("roundeven")]),
                                Call(B::List, &[Str("fegetmode"), Str("fesetmode")])])]), Call(B::If, &[
                            Call(B::Or, &[Use(&D_HAS_GLIBC, &[]), On(68)]), Call(B::List, &[]),
                            Use(&D_LIBM_FORMS, &[Str("sincos")])])]), Call(B::If, &[
                        Call(B::Or, &[Call(B::Or, &[On(68), On(69)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                        Use(&D_LIBM_FORMS, &[Str("exp10")]), Call(B::List, &[])])]),
                Call(B::If, &[On(70), Call(B::List, &[Str("exp10l")]), Call(B::List, &[])])]), Call(B::If, &[
                Use(&D_IS_ANY_WINDOWS, &[]),
                Call(B::List, &[Str("__powisf2"), Str("__powidf2"), Str("__powixf2"), Str("__powitf2")]),
                Call(B::List, &[])])]),
        Call(B::If, &[Use(&D_IS_MSVC, &[]), Call(B::List, &[Str("ldexpf"), Str("frexpf")]), Call(B::List, &[])])]) };
static D_ONLYINGCC: Definition = Definition { name: "OnlyInGcc", body: Call(B::List,
      &[Str("__modsi3"), Str("__umodsi3"), Str("__divdi3"), Str("__udivdi3"), Str("__moddi3"), Str("__umoddi3")]) };
static D_SPANS: Definition = Definition { name: "spans", body: Call(B::Or, &[Call(B::Equal, &[Bound(1), Int(0)]),
        Call(B::Less, &[Call(B::ShiftRight, &[Bound(1),
                Call(B::BitAnd, &[Call(B::TrailingZeros, &[Bound(1)]), Call(B::BitXor, &[Int(1), Int(-1)])])]),
            Call(B::ShiftLeft, &[Int(1), Bound(0)])])]) };
static D_IS_CHEAP: Definition = Definition { name: "is_cheap", body: Call(B::Or, &[
        Use(&D_SPANS, &[Call(B::BitAnd, &[Bound(0), Call(B::Ones, &[Int(32)])]), Int(16)]), Use(&D_SPANS,
          &[Call(B::BitAnd, &[Call(B::BitXor, &[Bound(0), Int(-1)]), Call(B::Ones, &[Int(32)])]), Int(8)])]) };
static P0: Pattern = Pattern::new(("arm.td", 57, "lower () => G_CONSTANT(0) if LlvmSelector && type0.is_scalar"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Call(B::And, &[On(0), Call(B::IsScalar, &[TypeAt(0)])]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Constant(TypeAt(0), Int(0))] });
static D_FLOATS: Definition = Definition { name: "Floats", body: Call(B::If, &[
        Call(B::Or, &[Call(B::Not, &[Use(&D_HAS_FP_REGISTERS, &[])]), Call(B::Not, &[On(10)])]), Call(B::List, &[]),
        Call(B::If, &[On(9), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]),
            Call(B::List, &[Ty(Type::scalar(32))])])]) };
static D_DOUBLES: Definition = Definition { name: "Doubles", body: Call(B::If, &[
        Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])]), Call(B::List, &[Ty(Type::scalar(64))]),
        Call(B::List, &[])]) };
static D_IS_PLAIN: Definition = Definition { name: "is_plain", body: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])]),
                Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])]),
            Call(B::Not, &[Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(3)])])]),
        Call(B::Not, &[Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(4)])])]) };
static D_IS_ALIGNED: Definition = Definition { name: "is_aligned", body: Call(B::Or, &[
        Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])]), Call(B::And, &[Call(B::And,
              &[Call(B::And, &[On(3), Call(B::Or, &[On(4), Call(B::Not, &[On(5)])])]), Call(B::Not, &[On(14)])]),
            Call(B::Not, &[Call(B::IsAtomic, &[])])])]) };
