// Generated from rules/targets/aarch64.td by `gen-rules`. Edit that file, not this one.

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
    Switch { trigger: Trigger::Feature, names: "llvm-selector", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "fp-armv8", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "neon", implies: &[1] },
    Switch { trigger: Trigger::Feature, names: "fullfp16", implies: &[1] },
    Switch { trigger: Trigger::Feature, names: "dotprod", implies: &[2] },
    Switch { trigger: Trigger::Feature, names: "sve", implies: &[3] },
    Switch { trigger: Trigger::Feature, names: "cssc", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "lse", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "lse2", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "rcpc3", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "mops", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "outline-atomics", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "strict-align", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "tagged-globals", implies: &[] },
    Switch { trigger: Trigger::Triple, names: "aarch64 arm64 arm64e", implies: &[2, 0] },
    Switch { trigger: Trigger::System, names: "darwin macos ios tvos watchos xros driverkit", implies: &[] },
    Switch { trigger: Trigger::System, names: "windows win32", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "noimplicitfloat", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "a64fx", implies: &[7, 5] },
    Switch { trigger: Trigger::Cpu, names: "ampere1 ampere1a apple-a13 apple-a14 apple-a15 apple-a16 apple-a17 \
        apple-a18 apple-m1 apple-m2 apple-m3 apple-m4 apple-s10 apple-s6 apple-s7 apple-s8 apple-s9 cortex-x1c \
        oryon-1", implies: &[3, 7, 8, 4] },
    Switch { trigger: Trigger::Cpu, names: "ampere1b apple-a19 apple-m5", implies: &[3, 6, 7, 8, 4] },
    Switch { trigger: Trigger::Cpu, names: "ampere1c", implies: &[6, 7, 8, 4, 5] },
    Switch { trigger: Trigger::Cpu, names: "apple-a10 apple-a7 apple-a8 apple-a9 cortex-a34 cortex-a35 cortex-a53 \
        cortex-a57 cortex-a72 cortex-a73 cyclone exynos-m3 falkor generic kryo thunderx thunderxt81 thunderxt83 \
        thunderxt88", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "apple-a11 apple-a12 apple-s4 apple-s5 carmel", implies: &[3, 7] },
    Switch { trigger: Trigger::Cpu, names: "c1-nano c1-premium c1-pro c1-ultra", implies: &[7, 8, 9, 4, 10, 5] },
    Switch { trigger: Trigger::Cpu, names: "cobalt-100 cortex-a320 cortex-a510 cortex-a520 cortex-a520ae cortex-a710 \
        cortex-a715 cortex-a720 cortex-a720ae cortex-a725 cortex-x2 cortex-x3 cortex-x4 cortex-x925 gb10 grace \
        neoverse-512tvb neoverse-n2 neoverse-n3 neoverse-v1 neoverse-v2 neoverse-v3 neoverse-v3ae olympus",
        implies: &[7, 8, 4, 5] },
    Switch { trigger: Trigger::Cpu, names: "cortex-a55 cortex-a65 cortex-a65ae cortex-a75 cortex-a76 cortex-a76ae \
        cortex-a77 cortex-a78 cortex-a78ae cortex-a78c cortex-r82 cortex-r82ae cortex-x1 exynos-m4 exynos-m5 \
        neoverse-e1 neoverse-n1 tsv110", implies: &[3, 7, 4] },
    Switch { trigger: Trigger::Cpu, names: "fujitsu-monaka", implies: &[7, 8, 4, 10, 5] },
    Switch { trigger: Trigger::Cpu, names: "saphira", implies: &[7, 8, 4] },
    Switch { trigger: Trigger::Cpu, names: "thunderx2t99", implies: &[7] },
    Switch { trigger: Trigger::Cpu, names: "thunderx3t110", implies: &[7, 12] },
    Switch { trigger: Trigger::Feature, names: "d128 lse128 v8.1a v8.2a v8.3a v8r", implies: &[7] },
    Switch { trigger: Trigger::Feature, names: "f16f32dot f16f32mm f16mm fp16fml sme sme-b16b16 sme-f16f16 sme-f64f64 \
        sme-f8f16 sme-f8f32 sme-i16i64 sme-lutv2 sme-mop4 sme-tmop sme2 sme2p1 sme2p2 sme2p3 ssve-aes ssve-bitperm \
        ssve-fexpa ssve-fp8dot2 ssve-fp8dot4 ssve-fp8fma", implies: &[3] },
    Switch { trigger: Trigger::Feature, names: "f32mm f64mm sme-fa64 sve-b16mm sve-f16f32mm sve2 sve2-aes sve2-bitperm \
        sve2-sha3 sve2-sm4 sve2p1 sve2p2 sve2p3", implies: &[5] },
    Switch { trigger: Trigger::Feature, names: "mops-go", implies: &[10] },
    Switch { trigger: Trigger::Feature, names: "oryon-1", implies: &[3, 7, 8, 4] },
    Switch { trigger: Trigger::Feature, names: "thunderx3t110", implies: &[12] },
    Switch { trigger: Trigger::Feature, names: "v8.4a v8.5a v8.6a v8.7a v9.1a v9.2a v9a", implies: &[7, 8, 4] },
    Switch { trigger: Trigger::Feature, names: "v8.8a v9.3a", implies: &[7, 8, 4, 10] },
    Switch { trigger: Trigger::Feature, names: "v8.9a v9.4a v9.5a v9.6a", implies: &[6, 7, 8, 4, 10] },
    Switch { trigger: Trigger::Feature, names: "v9.7a", implies: &[6, 7, 8, 4, 10, 5] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "CONTEXTIDREL2 a320 a35 a510 a520 a520ae a53 a55 a57 a64fx a65 \
        a710 a715 a72 a720 a720ae a73 a75 a76 a77 a78 a78ae a78c addr-lsl-slow-14 aes aggressive-fma \
        aggressive-interleaving all alternate-sextload-cvt-f32-pattern altnzcv alu-lsl-fast am ampere1 ampere1a \
        ampere1b ampere1c amvs apple-a10 apple-a11 apple-a12 apple-a13 apple-a14 apple-a15 apple-a16 apple-a17 apple-a7 \
        apple-m4 apple-m5 arith-bcc-fusion arith-cbz-fusion ascend-store-address avoid-ldapur balance-fp-ops bf16 brbe \
        bti btie c1-nano c1-premium c1-pro c1-ultra call-saved-x10 call-saved-x11 call-saved-x12 call-saved-x13 \
        call-saved-x14 call-saved-x15 call-saved-x18 call-saved-x8 call-saved-x9 carmel ccdp ccidx ccpp chk clrbhb cmh \
        cmp-bcc-fusion cmpbr complxnum cortex-a725 cortex-r82 cortex-r82ae cortex-x1 cortex-x2 cortex-x3 cortex-x4 \
        cortex-x925 cpa crc crypto disable-fast-inc-vl disable-latency-sched-heuristic disable-ldp \
        disable-maximize-scalable-bandwidth disable-stp disable-unpredicated-ld-st-lower dit ecv el2vmsa el3 \
        enable-select-opt ete execute-only exynos-cheap-as-move exynosm3 exynosm4 f8f16mm f8f32mm falkor faminmax fgt \
        fix-cortex-a53-835769 flagm fmv force-32bit-jump-tables fp8 fp8dot2 fp8dot4 fp8fma fpac fprcvt fptoint \
        fujitsu-monaka fuse-address fuse-addsub-2reg-const1 fuse-adrp-add fuse-aes fuse-arith-logic fuse-crypto-eor \
        fuse-csel fuse-cset fuse-literals gcie gcs harden-sls-nocomdat harden-sls-retbr hbc hcx i8mm ite jsconv kryo \
        ldp-aligned-only lor ls64 lscp lsfe lsui lut max-interleave-factor-4 mec mpam mpamv2 mte mtetc neoverse512tvb \
        neoversee1 neoversen1 neoversen2 neoversen3 neoversev1 neoversev2 neoversev3 neoversev3AE nmi \
        no-bti-at-return-twice no-neg-immediates no-sve-fp-ld1r no-zcz-fpr64 nv occmo olympus pan pan-rwv pauth \
        pauth-lr pcdphint perfmon poe2 pops predictable-select-expensive predres prfm-slc-target rand ras rasv2 rcpc \
        rcpc-immo rdm reserve-lr-for-ra reserve-x10 reserve-x11 reserve-x12 reserve-x13 reserve-x14 reserve-x15 \
        reserve-x18 reserve-x20 reserve-x21 reserve-x22 reserve-x23 reserve-x24 reserve-x25 reserve-x26 reserve-x27 \
        reserve-x28 reserve-x9 rme saphira sb sel2 sha2 sha3 slow-misaligned-128store slow-paired-128 slow-strqro-store \
        sm4 spe spe-eef specres2 specrestrict ssbs store-pair-suppress stp-aligned-only sve-aes sve-aes2 sve-b16b16 \
        sve-bfscale sve-bitperm sve-sha3 sve-sm4 tev the thunderx thunderx2t99 thunderxt81 thunderxt83 thunderxt88 \
        tlb-rmi tlbid tlbiw tpidr-el1 tpidr-el2 tpidr-el3 tpidrro-el0 tracev8.4 trbe tsv110 uaops \
        use-experimental-zeroing-pseudos use-fixed-over-scalable-if-equal-cost use-postra-scheduler \
        use-reciprocal-square-root use-wzr-to-vec-move v8a vh wfxt xs zcm-fpr128 zcm-fpr32 zcm-fpr64 zcm-gpr32 \
        zcm-gpr64 zcz-fp-workaround zcz-fpr128 zcz-gpr32 zcz-gpr64", implies: &[] },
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
    Switch { trigger: Trigger::Feature, names: "reserve-x1", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x2", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x3", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x4", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x5", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x6", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x7", implies: &[] },
    Switch { trigger: Trigger::Option, names: "ptrauth-elf-got=1", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "harden-sls-blr", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "ptrauth-calls", implies: &[] },
    Switch { trigger: Trigger::Attribute,
        names: "aarch64_pstate_sm_enabled aarch64_pstate_sm_compatible aarch64_pstate_sm_body", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "aarch64_new_za aarch64_in_za aarch64_out_za aarch64_inout_za \
        aarch64_preserves_za aarch64_new_zt0 aarch64_in_zt0 aarch64_out_zt0 aarch64_inout_zt0 aarch64_preserves_zt0 \
        aarch64_za_state_agnostic", implies: &[] },
    Switch { trigger: Trigger::Option, names: "code-model=tiny", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "probe-stack=inline-asm", implies: &[] },
];

static SETTINGS: &[Setting] = &[
    Setting { class: "Machine", field: "layout", condition: Bool(true),
        value: Str("e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-S128") },
    Setting { class: "Machine", field: "booleans", condition: Bool(true), value: Str("zero_or_one") },
    Setting { class: "Machine", field: "vector_booleans", condition: Bool(true), value: Str("zero_or_minus_one") },
    Setting { class: "Machine", field: "stack_pointer", condition: Bool(true), value: Str("sp") },
    Setting { class: "Machine", field: "signed_address_spaces", condition: Bool(true),
        value: Call(B::List, &[Int(270)]) },
    Setting { class: "Machine", field: "costs", condition: Bool(true), value: Call(B::List,
          &[Call(B::Tuple, &[Op(G_MERGE_VALUES), Int(2)]), Call(B::Tuple, &[Op(G_UNMERGE_VALUES), Int(2)])]) },
    Setting { class: "Machine", field: "flat_address_spaces", condition: Bool(true), value: Int(256) },
    Setting { class: "Machine", field: "selects_stack_guard", condition: Bool(true), value: Bool(true) },
    Setting { class: "Machine", field: "jump_table_kind", condition: Bool(true), value: Str("label-difference32") },
    Setting { class: "Machine", field: "function_align", condition: Bool(true), value: Int(4) },
    Setting { class: "Runtime", field: "stack_guard", condition: Bool(true), value: Use(&D_STACKGUARD, &[]) },
    Setting { class: "Runtime", field: "integers", condition: Bool(true),
        value: Call(B::If, &[Use(&D_IS_MSVC, &[]), Call(B::List, &[]), Call(B::List, &[Int(64), Int(128)])]) },
    Setting { class: "Runtime", field: "floats", condition: Bool(true), value: Call(B::If, &[Use(&D_IS_MSVC, &[]),
            Call(B::List, &[Int(32), Int(64)]), Call(B::List, &[Int(16), Int(32), Int(64), Int(128)])]) },
    Setting { class: "Runtime", field: "long_double", condition: Bool(true),
        value: Call(B::If, &[Call(B::Or, &[On(15), On(16)]), Int(64), Int(128)]) },
    Setting { class: "Runtime", field: "libm", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "libc", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "atomics", condition: Bool(true),
        value: Call(B::List, &[Int(8), Int(16), Int(32), Int(64), Int(128)]) },
    Setting { class: "Runtime", field: "missing", condition: Bool(true), value: Use(&D_MISSINGONPLATFORM, &[]) },
    Setting { class: "Runtime", field: "renamed", condition: Bool(true), value: Use(&D_RENAMEDONPLATFORM, &[]) },
    Setting { class: "Runtime", field: "long", condition: Bool(true), value: Call(B::If, &[On(16), Int(32), Int(64)]) },
    Setting { class: "Runtime", field: "libm_f128", condition: Bool(true), value: Bool(false) },
    Setting { class: "Abi", field: "scalable_convention", condition: Bool(true), value: Str("aarch64_sve_vector_pcs") },
    Setting { class: "Machine", field: "reserved_registers", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                              &[Use(&D_RESERVED, &[On(58), Str("x1")]), Use(&D_RESERVED, &[On(59), Str("x2")])]),
                            Use(&D_RESERVED, &[On(60), Str("x3")])]), Use(&D_RESERVED, &[On(61), Str("x4")])]),
                    Use(&D_RESERVED, &[On(62), Str("x5")])]), Use(&D_RESERVED, &[On(63), Str("x6")])]),
            Use(&D_RESERVED, &[On(64), Str("x7")])]) },
    Setting { class: "Machine", field: "unsupported", condition: Bool(true),
        value: Call(B::If, &[On(68), Str("the streaming mode of SME is not described"), Str("")]) },
    Setting { class: "Abi", field: "convention", condition: Bool(true), value: Str("CC_AArch64") },
    Setting { class: "Abi", field: "setup", condition: Bool(true),
        value: Str("ADJCALLSTACKDOWN {size}, 0, implicit-def $sp, implicit $sp") },
    Setting { class: "Abi", field: "call", condition: Bool(true), value: Call(B::Join, &[Call(B::If, &[
                Use(&D_CALLS_THROUGH_GOT, &[]), Call(B::Join, &[
                    Call(B::Join, &[Call(B::Join, &[Use(&D_FROMGOT, &[]), Use(&D_CALLEE, &[])]), Str(" = COPY %1")]),
                    Use(&D_BRANCH, &[])]), Str("BL {callee}")]), Use(&D_CALLOPERANDS, &[])]) },
    Setting { class: "Abi", field: "tail_call", condition: Bool(true), value: Call(B::If,
          &[Use(&D_CALLS_THROUGH_GOT, &[]), Str(""), Str("TCRETURNdi {callee}, 0, {preserved}, implicit $sp")]) },
    Setting { class: "Abi", field: "destroy", condition: Bool(true),
        value: Str("ADJCALLSTACKUP {size}, 0, implicit-def $sp, implicit $sp") },
    Setting { class: "Abi", field: "return", condition: Bool(true), value: Str("RET_ReallyLR") },
    Setting { class: "Abi", field: "indirect_call", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Use(&D_CALLEE, &[]), Str(" = COPY {callee}")]), Use(&D_BRANCH, &[])]),
            Use(&D_CALLOPERANDS, &[])]) },
    Setting { class: "Abi", field: "indirect_tail_call", condition: Bool(true),
        value: Str("%0:tcgprx16x17 = COPY {callee}; TCRETURNrix16x17 %0, 0, {preserved}, implicit $sp") },
    Setting { class: "Abi", field: "unsupported_call", condition: Bool(true), value: Call(B::If, &[On(69),
            Str("saving the state of SME around a call is not described"), Call(B::If, &[
                Call(B::And, &[Use(&D_CALLS_THROUGH_GOT, &[]), On(65)]),
                Str("calls through a signed global offset table are not described"), Str("")])]) },
    Setting { class: "Abi", field: "unsupported_indirect_call", condition: Bool(true),
        value: Call(B::If, &[On(67), Str("`ptrauth-calls` needs a key, which `ABI_CALL` does not have"), Str("")]) },
];

static CONVENTIONS: &[ConventionDef] = &[
    ConventionDef { name: "ScalableVectors", settings: &[
    ], rules: &[
        AssignmentRule { place: ("abi.td", 42), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::IsScalable, &[Bound(16)]), Bound(8)]),
                    Call(B::LessOrEqual, &[Call(B::Width, &[Bound(16)]), Int(64)])]),
                Call(B::Equal, &[Call(B::Width, &[Bound(16)]), Int(1)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::WithLanes,
                &[Bound(16), Call(B::Min, &[Int(16), Call(B::NextPow2, &[Call(B::Lanes, &[Bound(16)])])])]),
              Str("p{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[Call(B::And, S100), Call(B::LessOrEqual, S101)]), Call(B::Greater, S103)]),
                Call(B::Or, &[Use(&D_IS_LANE_WIDTH, &[Call(B::Width, &[Bound(16)])]),
                    Call(B::Greater, &[Call(B::Lanes, &[Bound(16)]), Int(1)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::Scalable, &[Call(B::Divide, &[Int(128), Use(&D_SCALABLE_WIDTH, &[Bound(16)])]),
                  Call(B::Scalar, &[Use(&D_SCALABLE_WIDTH, &[Bound(16)])])]), Str("z{0..8}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 46), condition: Call(B::And, &[Call(B::And, S108), Call(B::And,
                  &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(128)]), Use(&D_IS_LANE_WIDTH, S112)])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 48), condition: Call(B::IsScalable, &[Bound(16)]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this scalable vector is not described")] },
    ] },
    ConventionDef { name: "OddVectors", settings: &[
    ], rules: &[
        AssignmentRule { place: ("abi.td", 53), condition: Use(&D_FITS_PROMOTED, &[Bound(16), Bound(14)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 54), condition: Use(&D_FITS_PADDED, &[Bound(16), Bound(14)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PADDED, &[Bound(16), Bound(14)])] },
        AssignmentRule { place: ("abi.td", 58), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Use(&D_IS_LANE_WIDTH, S112), Call(B::IsPow2, S105)]),
                    Call(B::Equal, &[Bound(16), Bound(17)])]), Call(B::Greater, S129)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_QUAD_OF, &[Bound(16)]), Use(&D_QUADS, &[]), Int(1),
              Call(B::Equal, &[Call(B::Remainder, &[Bound(5), Int(16)]), Int(0)]), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 59), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, S155), Call(B::Equal, &[Bound(16), Bound(17)])]),
                    Call(B::Greater, S129)]), Bound(10)]), kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 60), condition: Call(B::And,
              &[Call(B::And, &[Call(B::And, S164), Call(B::Greater, S129)]), Call(B::Equal, S163)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Use(&D_QUAD_OF, &[Bound(16)]), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 64), condition: Call(B::And, &[
                Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]),
                Call(B::And, &[Bound(14), Call(B::Equal, &[Call(B::Width, &[Bound(16)]), Int(16)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(16)), Use(&D_HALVES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 65), condition: Call(B::And, &[
                Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]),
                Call(B::And, &[Bound(14), Call(B::Equal, &[Call(B::Width, &[Bound(16)]), Int(32)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 66),
            condition: Call(B::And, &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::Equal, S101)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::And, &[
                Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]),
                Call(B::And, &[Bound(14), Call(B::Equal, &[Call(B::Width, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 68), condition: Call(B::And, &[
                Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]),
                Call(B::And, &[Bound(10), Call(B::Or, &[Bound(14), Call(B::Equal, S101)])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 70), condition: Call(B::And, &[
                Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And,
                  &[Call(B::Not, &[On(15)]), Call(B::LessOrEqual, &[Call(B::Width, &[Bound(17)]), Int(64)])])]),
            kind: AssignmentKind::PromoteLanesToType,
            parameters: &[Call(B::Vector, &[Call(B::Lanes, &[Bound(16)]), Ty(Type::scalar(64))])] },
        AssignmentRule { place: ("abi.td", 71), condition: Call(B::And, &[Call(B::And, &[
                    Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]),
                    Call(B::And, &[Call(B::Not, &[On(15)]), Call(B::LessOrEqual, S191)])]),
                Call(B::Or, &[Bound(14), Call(B::Equal, S191)])]), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S195)]), Call(B::And, &[
                        Call(B::Not, &[Bound(14)]),
                        Call(B::In, &[Call(B::Width, &[Bound(17)]), Call(B::Range, &[Int(33), Int(64)])])])]),
                Call(B::Equal, S163)]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)),
              Str("x{0..8}"), Int(2), Bool(true), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S199), Call(B::And, &[Call(B::Not, &[Bound(14)]), Call(B::In, S202)])]),
                Call(B::Equal, S163)]), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 76), condition: Call(B::And, &[Call(B::And, S199), Call(B::And, S206)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And,
              &[Call(B::And, S199), Call(B::And, &[Call(B::Not, &[Bound(14)]), Call(B::Less, S191)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(1), Bool(true),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S199), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[
                Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, &[Call(B::And, &[Call(B::Not, &[On(15)]),
                        Call(B::In, &[Call(B::Width, &[Bound(17)]), Call(B::Range, &[Int(65), Int(129)])])]),
                    Call(B::Equal, S163)])]), kind: AssignmentKind::PromoteLanesToType,
            parameters: &[Call(B::Vector, &[Call(B::Lanes, &[Bound(16)]), Ty(Type::scalar(128))])] },
        AssignmentRule { place: ("abi.td", 83), condition: Call(B::And, &[Call(B::And, &[
                    Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And,
                      &[Call(B::And, &[Call(B::Not, &[On(15)]), Call(B::In, S213)]), Call(B::Equal, S163)])]),
                Bound(14)]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(128)),
              Use(&D_QUADS, &[]), Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 84), condition: Call(B::And, &[Call(B::And, &[
                    Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]),
                    Call(B::And, &[Call(B::And, S218), Call(B::Equal, S163)])]), Call(B::Not, &[Bound(14)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(2), Bool(true),
              Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 85),
            condition: Call(B::And, &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S222)]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, &[Bound(14), Ty(Type::scalar(128)), Ty(Type::scalar(64))]), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 87), condition: Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDTYPE, &[])] },
    ] },
    ConventionDef { name: "CC_AArch64", settings: &[
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Use(&D_PRESERVED, &[]) },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true),
            value: Call(B::If, &[Call(B::Or, &[On(15), On(16)]), Str("pointer"), Str("aapcs64")]) },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true),
            value: Call(B::Not, &[On(16)]) },
        Setting { class: "CallingConv", field: "describes_scalable", condition: Bool(true), value: On(5) },
        Setting { class: "CallingConv", field: "keeps_arrays_together", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, &[Call(B::IsScalable, &[Bound(16)]), On(0)]),
            kind: AssignmentKind::Unsupported, parameters: &[Str("a function that takes or gives SVE vectors needs \
                `aarch64_sve_vector_pcs`, or llc would not preserve `z8` to `z23`")] },
        AssignmentRule { place: ("abi.td", 42), condition: Call(B::And, &[Call(B::And, S108), Call(B::Equal, S103)]),
            kind: AssignmentKind::AssignToReg, parameters: &[
              Call(B::WithLanes, &[Bound(16), Call(B::Min, &[Int(16), Call(B::NextPow2, S105)])]), Str("p{0..4}"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S108), Call(B::Greater, S103)]),
                Call(B::Or, &[Use(&D_IS_LANE_WIDTH, S112), Call(B::Greater, S113)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[
              Call(B::Scalable, &[Call(B::Divide, S126), Call(B::Scalar, S127)]), Str("z{0..8}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 46), condition: Call(B::And,
              &[Call(B::And, S108), Call(B::And, &[Call(B::Equal, S129), Use(&D_IS_LANE_WIDTH, S112)])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 48), condition: Call(B::IsScalable, &[Bound(16)]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this scalable vector is not described")] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Bound(11)])]), Bound(0)]),
                Call(B::Or, &[Call(B::Not, &[On(2)]), Call(B::And, &[Bound(9), Call(B::Or, &[On(15), On(16)])])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this vector of one lane is not described")] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S241), Bound(0)]), Call(B::Or, &[
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])]), Call(B::And, &[
                        Call(B::Not, &[Bound(14)]),
                        Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(8), Int(16)])])])])]),
            kind: AssignmentKind::BitConvertToType, parameters: &[Ty(Type::vector(8, Type::scalar(8)))] },
        AssignmentRule { place: ("abi.td", 53), condition: Call(B::And, &[Call(B::And, &[Call(B::And, S241),
                    Call(B::And, &[Call(B::And, &[Call(B::And, &[On(2), Call(B::IsVector, &[Bound(17)])]),
                            Call(B::Equal, &[Bound(2), Int(1)])]), Call(B::Not, &[Call(B::And, S244)])])]),
                Use(&D_FITS_PROMOTED, &[Bound(16), Bound(14)])]), kind: AssignmentKind::PromoteLanesToType,
            parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 54), condition: Call(B::And, &[Call(B::And, &[Call(B::And, S241),
                    Call(B::And, &[Call(B::And, &[Call(B::And, S254), Call(B::Equal, &[Bound(2), Int(1)])]),
                        Call(B::Not, &[Call(B::And, S244)])])]), Use(&D_FITS_PADDED, &[Bound(16), Bound(14)])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PADDED, &[Bound(16), Bound(14)])] },
        AssignmentRule { place: ("abi.td", 58), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, S241), Call(B::And, &[Call(B::And, S261), Call(B::Not, &[Call(B::And, S244)])])]),
                Call(B::And, S167)]), kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_QUAD_OF, &[Bound(16)]),
              Use(&D_QUADS, &[]), Int(1), Call(B::Equal, S163), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 59), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S241), Call(B::And, S265)]),
                Call(B::And, &[Call(B::And, S167), Bound(10)])]), kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 60),
            condition: Call(B::And, &[Call(B::And, S268), Call(B::And, &[Call(B::And, S167), Call(B::Equal, S163)])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Use(&D_QUAD_OF, &[Bound(16)]), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 64), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, &[
                    Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]),
                    Call(B::And, &[Bound(14), Call(B::Equal, S176)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(16)), Use(&D_HALVES, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 65), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, &[
                    Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]),
                    Call(B::And, &[Bound(14), Call(B::Equal, S179)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 66), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S182)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, &[
                    Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]),
                    Call(B::And, &[Bound(14), Call(B::Equal, S183)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 68), condition: Call(B::And, &[Call(B::And, S268), Call(B::And,
                  &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, &[Bound(10), Call(B::Or, S186)])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 70), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S199)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, S194)] },
        AssignmentRule { place: ("abi.td", 71),
            condition: Call(B::And, &[Call(B::And, S268), Call(B::And, &[Call(B::And, S199), Call(B::Or, S197)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74),
            condition: Call(B::And, &[Call(B::And, S268), Call(B::And, &[Call(B::And, S209), Call(B::Equal, S163)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(2), Bool(true),
              Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S289)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(64)), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 76), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S209)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 78),
            condition: Call(B::And, &[Call(B::And, S268), Call(B::And, &[Call(B::And, S199), Call(B::And, S210)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(1), Bool(true),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S286), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S225)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, S217)] },
        AssignmentRule { place: ("abi.td", 83),
            condition: Call(B::And, &[Call(B::And, S268), Call(B::And, &[Call(B::And, S225), Bound(14)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 84), condition: Call(B::And,
              &[Call(B::And, S268), Call(B::And, &[Call(B::And, S225), Call(B::Not, &[Bound(14)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(2), Bool(true),
              Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 85), condition: Call(B::And, S295), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S226), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 87),
            condition: Call(B::And, &[Call(B::And, S268), Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, &[Call(B::And, S241), Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                    Call(B::And, &[On(2), Call(B::Greater, &[Bound(2), Int(1)])]),
                                    Call(B::IsVector, &[Bound(16)])]), Call(B::Greater, S129)]),
                            Call(B::IsPow2, &[Call(B::Bits, &[Bound(16)])])]), Use(&D_IS_LANE_WIDTH, S112)]),
                    Call(B::Not, &[Call(B::And, S244)])])]), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::vector(16, Type::scalar(8))), Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::And, &[Call(B::And, S241),
                Call(B::And, &[Bound(10), Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(1024)])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, &[Call(B::And, S241), Call(B::Or, &[
                    Call(B::Or, &[Call(B::Greater, S129), Call(B::And, &[Call(B::IsVector, &[Bound(16)]), Call(B::Not,
                              &[Call(B::And, &[Call(B::And, &[On(2), Call(B::In,
                                        &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(64), Int(128)])])]),
                                    Call(B::In, &[Call(B::Width, &[Bound(16)]), Call(B::List, S110)])])])])]),
                    Call(B::And, &[Call(B::And, &[Call(B::Greater, &[Bound(2), Int(1)]), Call(B::Not, &[Bound(14)])]),
                        Call(B::Less, &[Call(B::Bits, &[Bound(16)]), Int(64)])])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, &[Call(B::And, S241),
                Call(B::And, &[Call(B::Equal, &[Bound(16), Ty(Type::scalar(1))]), Call(B::Not, &[Bound(13)])])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(8))] },
        AssignmentRule { place: ("abi.td", 111), condition: Bound(12), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(64)), Str("x8"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Bound(11), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Min, &[Call(B::Max, &[Bound(15), Int(8)]), Int(16)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::Greater, S129), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 114), condition: On(15), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, &[On(15), Call(B::Not, &[Bound(8)])]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 121), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::Not, &[Call(B::And, &[Call(B::And, &[On(16), Bound(9)]), Call(B::Not, &[Bound(10)])])]),
                    Call(B::And, &[Call(B::IsVector, &[Bound(16)]), On(2)])]), Call(B::LessOrEqual, S320)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Call(B::If, &[Call(B::And, &[Call(B::And,
                        &[Call(B::Equal, S320), Call(B::GreaterOrEqual, &[Call(B::Width, &[Bound(16)]), Int(8)])]),
                      Call(B::IsScalar, &[Call(B::Element, &[Bound(16)])])]), Bound(16),
                  Ty(Type::vector(8, Type::scalar(8)))]), Use(&D_DOUBLES, &[]), Int(1), Bool(false), Bool(true),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::And,
              &[Call(B::And, &[Call(B::Not, &[Call(B::And, S334)]), Call(B::And, S336)]), Call(B::Greater, S320)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Call(B::If, &[Call(B::And,
                    &[Call(B::And, &[Call(B::Equal, S129), Call(B::GreaterOrEqual, S339)]), Call(B::IsScalar, S341)]),
                  Bound(16), Ty(Type::vector(16, Type::scalar(8)))]), Use(&D_QUADS, &[]), Int(1), Bool(false),
              Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::And, S345), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 126), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::Not, &[Call(B::And, S334)]),
                    Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), On(1)])]),
                Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Use(&D_HALVES, &[]), Int(1), Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 127), condition: Call(B::And, &[
                Call(B::And, &[Call(B::Not, &[Call(B::And, S334)]), Call(B::And, &[Call(B::And, S350), On(1)])]),
                Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(32)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 128), condition: Call(B::And,
              &[Call(B::And, &[Call(B::Not, &[Call(B::And, S334)]), Call(B::And, S355)]), Call(B::Equal, S320)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1),
              Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 129),
            condition: Call(B::And, &[Call(B::And, S359), Call(B::Greater, S320)]), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 130), condition: Call(B::And, S359), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Call(B::If, &[On(15), Bound(15), Call(B::Max, &[Bound(15), Int(8)])]),
              Call(B::If, &[Call(B::Or, &[On(15), Call(B::Greater, &[Bound(2), Int(1)])]), Int(1), Int(8)])] },
        AssignmentRule { place: ("abi.td", 134), condition: Call(B::LessOrEqual, S357),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("w{0..8}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 135), condition: Bool(true), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"),
              Call(B::If, &[Call(B::And, &[Call(B::Greater, S320), Call(B::Not, &[On(15)])]), Int(2), Int(1)]),
              Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 137), condition: Call(B::And, &[On(15), Call(B::LessOrEqual, S357)]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::Scalar, &[Call(B::Multiply, &[Int(8), Bound(15)])]), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 138), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, &[Call(B::LessOrEqual, S357), Ty(Type::scalar(32)), Ty(Type::scalar(64))]),
              Call(B::Max, &[Bound(15), Int(8)]), Int(8)] },
    ] },
    ConventionDef { name: "CC_AArch64_PreserveMost", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true), value: Str("preserve_mostcc") },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true),
            value: Call(B::If, &[On(15), Str("csr_darwin_aarch64_rt_mostregs"), Str("csr_aarch64_rt_mostregs")]) },
        Setting { class: "CallingConv", field: "keeps_arrays_together", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, S230), kind: AssignmentKind::Unsupported,
            parameters: &[Str("a function that takes or gives SVE vectors needs `aarch64_sve_vector_pcs`, or llc would \
                not preserve `z8` to `z23`")] },
        AssignmentRule { place: ("abi.td", 42), condition: Call(B::And, S231), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::WithLanes, &[Bound(16), Call(B::Min, S232)]), Str("p{0..4}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Call(B::And, &[Call(B::And, S234), Call(B::Or, S235)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Call(B::Scalable, S237), Str("z{0..8}"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 46), condition: Call(B::And, &[Call(B::And, S108), Call(B::And, S238)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 48), condition: Call(B::IsScalable, &[Bound(16)]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this scalable vector is not described")] },
        AssignmentRule { place: ("abi.td", 99),
            condition: Call(B::And, &[Call(B::And, S247), Call(B::Or, &[Call(B::Not, &[On(2)]), Call(B::And, S244)])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this vector of one lane is not described")] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, &[Call(B::And, S247),
                Call(B::Or, &[Call(B::In, S248), Call(B::And, &[Call(B::Not, &[Bound(14)]), Call(B::In, S250)])])]),
            kind: AssignmentKind::BitConvertToType, parameters: &[Ty(Type::vector(8, Type::scalar(8)))] },
        AssignmentRule { place: ("abi.td", 53),
            condition: Call(B::And, &[Call(B::And, S268), Use(&D_FITS_PROMOTED, &[Bound(16), Bound(14)])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 54),
            condition: Call(B::And, &[Call(B::And, S268), Use(&D_FITS_PADDED, &[Bound(16), Bound(14)])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PADDED, &[Bound(16), Bound(14)])] },
        AssignmentRule { place: ("abi.td", 58), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S167)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_QUAD_OF, &[Bound(16)]), Use(&D_QUADS, &[]), Int(1),
              Call(B::Equal, S163), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 59), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S269)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 60), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S271)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Use(&D_QUAD_OF, &[Bound(16)]), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 64), condition: Call(B::And, &[Call(B::And, S268),
                Call(B::And, &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S273)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(16)), Use(&D_HALVES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 65), condition: Call(B::And, &[Call(B::And, S268),
                Call(B::And, &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S276)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 66), condition: Call(B::And, S279), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::And, &[Call(B::And, S268),
                Call(B::And, &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S280)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 68), condition: Call(B::And, &[Call(B::And, S268),
                Call(B::And, &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S283)])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 70), condition: Call(B::And, S286),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, S194)] },
        AssignmentRule { place: ("abi.td", 71), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S287)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, S291), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(2), Bool(true), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, S291), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 76), condition: Call(B::And, S292), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S293)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(1), Bool(true),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S286), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, S295),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, S217)] },
        AssignmentRule { place: ("abi.td", 83), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S296)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 84), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S298)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(2), Bool(true),
              Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 85), condition: Call(B::And, S295), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S226), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 87), condition: Call(B::And, S300), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, &[Call(B::And, S241), Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                Call(B::And, &[Call(B::And, S301), Call(B::IsVector, &[Bound(16)])]),
                                Call(B::Greater, S129)]), Call(B::IsPow2, S304)]), Use(&D_IS_LANE_WIDTH, S112)]),
                    Call(B::Not, &[Call(B::And, S244)])])]), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::vector(16, Type::scalar(8))), Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 105),
            condition: Call(B::And, &[Call(B::And, S241), Call(B::And, &[Bound(10), Call(B::Greater, S309)])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, &[Call(B::And, S241), Call(B::Or, &[
                    Call(B::Or, &[Call(B::Greater, S129), Call(B::And, &[Call(B::IsVector, &[Bound(16)]), Call(B::Not,
                              &[Call(B::And, &[Call(B::And, &[On(2), Call(B::In, S312)]), Call(B::In, S314)])])])]),
                    Call(B::And, &[Call(B::And, S319), Call(B::Less, S320)])])]), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And,
              &[Call(B::And, S241), Call(B::And, &[Call(B::Equal, S324), Call(B::Not, &[Bound(13)])])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(8))] },
        AssignmentRule { place: ("abi.td", 111), condition: Bound(12), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(64)), Str("x8"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Bound(11), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Min, S329), Int(1)] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::Greater, S129), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 114), condition: On(15), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S331), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 121),
            condition: Call(B::And, &[Call(B::And, S345), Call(B::LessOrEqual, S320)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Call(B::If, &[Call(B::And,
                    &[Call(B::And, &[Call(B::Equal, S320), Call(B::GreaterOrEqual, S339)]), Call(B::IsScalar, S341)]),
                  Bound(16), Ty(Type::vector(8, Type::scalar(8)))]), Use(&D_DOUBLES, &[]), Int(1), Bool(false),
              Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 122),
            condition: Call(B::And, &[Call(B::And, S345), Call(B::Greater, S320)]), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::If, &[Call(B::And, &[Call(B::And, S347), Call(B::IsScalar, S341)]), Bound(16),
                  Ty(Type::vector(16, Type::scalar(8)))]), Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(true),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::And, S345), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 126), condition: Call(B::And, &[Call(B::And, S359), Call(B::Equal, S353)]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Use(&D_HALVES, &[]), Int(1), Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 127), condition: Call(B::And, &[Call(B::And, S359), Call(B::Equal, S357)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1),
              Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 128), condition: Call(B::And, &[Call(B::And, S359), Call(B::Equal, S320)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1),
              Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 129), condition: Call(B::And, S361), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 130), condition: Call(B::And, S359), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Call(B::If, S362), Call(B::If, &[Call(B::Or, S363), Int(1), Int(8)])] },
        AssignmentRule { place: ("abi.td", 134), condition: Call(B::LessOrEqual, S357),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("w{0..8}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 135), condition: Bool(true), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Call(B::If, &[Call(B::And, S365), Int(2), Int(1)]),
              Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 137), condition: Call(B::And, S367), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::Scalar, S369), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 138), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S370), Call(B::Max, &[Bound(15), Int(8)]), Int(8)] },
    ] },
    ConventionDef { name: "CC_AArch64_Vector", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true), value: Str("aarch64_vector_pcs") },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true),
            value: Call(B::If, &[On(15), Str("csr_darwin_aarch64_aavpcs"), Str("csr_aarch64_aavpcs")]) },
        Setting { class: "CallingConv", field: "keeps_arrays_together", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, S230), kind: AssignmentKind::Unsupported,
            parameters: &[Str("a function that takes or gives SVE vectors needs `aarch64_sve_vector_pcs`, or llc would \
                not preserve `z8` to `z23`")] },
        AssignmentRule { place: ("abi.td", 42), condition: Call(B::And, S231), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::WithLanes, S372), Str("p{0..4}"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Call(B::And, S373), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::Scalable, S237), Str("z{0..8}"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 46), condition: Call(B::And, S374), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 48), condition: Call(B::IsScalable, &[Bound(16)]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this scalable vector is not described")] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, &[Call(B::And, S247), Call(B::Or, S375)]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this vector of one lane is not described")] },
        AssignmentRule { place: ("abi.td", 100),
            condition: Call(B::And, &[Call(B::And, S247), Call(B::Or, &[Call(B::In, S248), Call(B::And, S377)])]),
            kind: AssignmentKind::BitConvertToType, parameters: &[Ty(Type::vector(8, Type::scalar(8)))] },
        AssignmentRule { place: ("abi.td", 53), condition: Call(B::And, S380),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 54), condition: Call(B::And, S381),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PADDED, &[Bound(16), Bound(14)])] },
        AssignmentRule { place: ("abi.td", 58), condition: Call(B::And, S382), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_QUAD_OF, &[Bound(16)]), Use(&D_QUADS, &[]), Int(1), Call(B::Equal, S163), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 59), condition: Call(B::And, S383), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 60), condition: Call(B::And, S384), kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_QUAD_OF, &[Bound(16)]), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 64), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S385)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(16)), Use(&D_HALVES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 65), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S387)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 66), condition: Call(B::And, S279), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S389)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 68), condition: Call(B::And, &[Call(B::And, S268), Call(B::And, S391)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 70), condition: Call(B::And, S286),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, S194)] },
        AssignmentRule { place: ("abi.td", 71), condition: Call(B::And, S393), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1), Bool(true), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, S291), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(2), Bool(true), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, S291), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 76), condition: Call(B::And, S292), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S394), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(1), Bool(true), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S286), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, S295),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, S217)] },
        AssignmentRule { place: ("abi.td", 83), condition: Call(B::And, S395), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1), Bool(true), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 84), condition: Call(B::And, S396), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(2), Bool(true), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 85), condition: Call(B::And, S295), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S226), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 87), condition: Call(B::And, S300), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, &[Call(B::And, S241), Call(B::And, &[
                    Call(B::And, &[Call(B::And,
                          &[Call(B::And, &[Call(B::And, S397), Call(B::Greater, S129)]), Call(B::IsPow2, S304)]),
                        Use(&D_IS_LANE_WIDTH, S112)]), Call(B::Not, &[Call(B::And, S244)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::vector(16, Type::scalar(8))), Use(&D_QUADS, &[]),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::And, &[Call(B::And, S241), Call(B::And, S403)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, &[Call(B::And, S241), Call(B::Or, &[
                    Call(B::Or, &[Call(B::Greater, S129),
                        Call(B::And, &[Call(B::IsVector, &[Bound(16)]), Call(B::Not, &[Call(B::And, S406)])])]),
                    Call(B::And, S410)])]), kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, &[Call(B::And, S241), Call(B::And, S413)]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(8))] },
        AssignmentRule { place: ("abi.td", 111), condition: Bound(12), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(64)), Str("x8"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Bound(11), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Min, S329), Int(1)] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::Greater, S129), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 114), condition: On(15), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S331), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 121), condition: Call(B::And, S415), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::If, &[Call(B::And, &[Call(B::And, S416), Call(B::IsScalar, S341)]), Bound(16),
                  Ty(Type::vector(8, Type::scalar(8)))]), Use(&D_DOUBLES, &[]), Int(1), Bool(false), Bool(true),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::And, S419), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::If, &[Call(B::And, S420), Bound(16), Ty(Type::vector(16, Type::scalar(8)))]),
              Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::And, S345), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 126), condition: Call(B::And, S422), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Use(&D_HALVES, &[]), Int(1), Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 127), condition: Call(B::And, S423), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 128), condition: Call(B::And, S424), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 129), condition: Call(B::And, S361), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 130), condition: Call(B::And, S359), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Call(B::If, S362), Call(B::If, S425)] },
        AssignmentRule { place: ("abi.td", 134), condition: Call(B::LessOrEqual, S357),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("w{0..8}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 135), condition: Bool(true), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Call(B::If, S426), Bool(false), Bool(true),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 137), condition: Call(B::And, S367), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::Scalar, S369), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 138), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S370), Call(B::Max, &[Bound(15), Int(8)]), Int(8)] },
    ] },
    ConventionDef { name: "CC_AArch64_Sve", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true), value: Str("aarch64_sve_vector_pcs") },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true),
            value: Str("csr_aarch64_sve_aapcs") },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("aapcs64") },
        Setting { class: "CallingConv", field: "describes_scalable", condition: Bool(true), value: On(5) },
        Setting { class: "CallingConv", field: "keeps_arrays_together", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 152), condition: Call(B::Or, &[On(15), On(16)]),
            kind: AssignmentKind::Unsupported, parameters: &[Str("the convention of SVE is described only for ELF")] },
        AssignmentRule { place: ("abi.td", 42), condition: Call(B::And, S231), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::WithLanes, S372), Str("p{0..4}"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Call(B::And, S373), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::Scalable, S237), Str("z{0..8}"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 46), condition: Call(B::And, S374), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 48), condition: Call(B::IsScalable, &[Bound(16)]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this scalable vector is not described")] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, S230), kind: AssignmentKind::Unsupported,
            parameters: &[Str("a function that takes or gives SVE vectors needs `aarch64_sve_vector_pcs`, or llc would \
                not preserve `z8` to `z23`")] },
        AssignmentRule { place: ("abi.td", 42), condition: Call(B::And, S231), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::WithLanes, S372), Str("p{0..4}"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Call(B::And, S373), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::Scalable, S237), Str("z{0..8}"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 46), condition: Call(B::And, S374), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 48), condition: Call(B::IsScalable, &[Bound(16)]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this scalable vector is not described")] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, S428), kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this vector of one lane is not described")] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, &[Call(B::And, S247), Call(B::Or, S429)]),
            kind: AssignmentKind::BitConvertToType, parameters: &[Ty(Type::vector(8, Type::scalar(8)))] },
        AssignmentRule { place: ("abi.td", 53), condition: Call(B::And, S380),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 54), condition: Call(B::And, S381),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PADDED, &[Bound(16), Bound(14)])] },
        AssignmentRule { place: ("abi.td", 58), condition: Call(B::And, S382), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_QUAD_OF, &[Bound(16)]), Use(&D_QUADS, &[]), Int(1), Call(B::Equal, S163), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 59), condition: Call(B::And, S383), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 60), condition: Call(B::And, S384), kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_QUAD_OF, &[Bound(16)]), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 64), condition: Call(B::And, S431), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(16)), Use(&D_HALVES, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 65), condition: Call(B::And, S432), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 66), condition: Call(B::And, S279), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::And, S433), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 68), condition: Call(B::And, S434), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 70), condition: Call(B::And, S286),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, S194)] },
        AssignmentRule { place: ("abi.td", 71), condition: Call(B::And, S393), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1), Bool(true), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, S291), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(2), Bool(true), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, S291), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 76), condition: Call(B::And, S292), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S394), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(1), Bool(true), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S286), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, S295),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, S217)] },
        AssignmentRule { place: ("abi.td", 83), condition: Call(B::And, S395), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1), Bool(true), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 84), condition: Call(B::And, S396), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Int(2), Bool(true), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 85), condition: Call(B::And, S295), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S226), Int(16), Int(1)] },
        AssignmentRule { place: ("abi.td", 87), condition: Call(B::And, S300), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, &[Call(B::And, S241), Call(B::And, &[
                    Call(B::And,
                      &[Call(B::And, &[Call(B::And, S435), Call(B::IsPow2, S304)]), Use(&D_IS_LANE_WIDTH, S112)]),
                    Call(B::Not, &[Call(B::And, S244)])])]), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::vector(16, Type::scalar(8))), Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::And, S440), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, &[Call(B::And, S241),
                Call(B::Or, &[Call(B::Or, &[Call(B::Greater, S129), Call(B::And, S442)]), Call(B::And, S410)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDTYPE, &[])] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, S446), kind: AssignmentKind::ZeroExtendToType,
            parameters: &[Ty(Type::scalar(8))] },
        AssignmentRule { place: ("abi.td", 111), condition: Bound(12), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(64)), Str("x8"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Bound(11), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Min, S329), Int(1)] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::Greater, S129), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 114), condition: On(15), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S331), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 121), condition: Call(B::And, S415), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::If, &[Call(B::And, S447), Bound(16), Ty(Type::vector(8, Type::scalar(8)))]),
              Use(&D_DOUBLES, &[]), Int(1), Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::And, S419), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::If, S449), Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::And, S345), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 126), condition: Call(B::And, S422), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Use(&D_HALVES, &[]), Int(1), Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 127), condition: Call(B::And, S423), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 128), condition: Call(B::And, S424), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 129), condition: Call(B::And, S361), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(128)), Use(&D_QUADS, &[]), Int(1), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 130), condition: Call(B::And, S359), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Call(B::If, S362), Call(B::If, S425)] },
        AssignmentRule { place: ("abi.td", 134), condition: Call(B::LessOrEqual, S357),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("w{0..8}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 135), condition: Bool(true), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("x{0..8}"), Call(B::If, S426), Bool(false), Bool(true),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 137), condition: Call(B::And, S367), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::Scalar, S369), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 138), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S370), Call(B::Max, &[Bound(15), Int(8)]), Int(8)] },
    ] },
];

static LIBCALLS: &[LibcallDef] = &[
];

static RECORDS: &[RecordDef] = &[
    RecordDef { class: "AsmRegisters", name: "AsmWords", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("r") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gpr32common") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(43) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Use(&D_INTEGERNAMES, &[]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("w{0..31}") },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmDoublewords", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("r") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gpr64common") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(59) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Use(&D_INTEGERNAMES, &[]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("x{0..29} fp lr") },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmLinkage", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("fp lr") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("fp lr") },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmFlags", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("cc nzcv") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("nzcv") },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmHalves", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(16)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("w") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("fpr16") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(8) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("h{0..32}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("h{0..32}") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: On(1) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmSingles", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("w") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("fpr32") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(40) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("s{0..32}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("s{0..32}") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: On(1) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmDoubles", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("w") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("fpr64") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(56) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("d{0..32} v{0..32}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("d{0..32}") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: On(1) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmQuads", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(128)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("w") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("fpr128") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(92) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("q{0..32} v{0..32}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("q{0..32}") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: On(1) },
    ] },
    RecordDef { class: "AsmMemory", name: "AsmAddress", operands: &[], settings: &[
        Setting { class: "AsmMemory", field: "constraints", condition: Bool(true), value: Str("m") },
        Setting { class: "AsmMemory", field: "class", condition: Bool(true), value: Str("gpr64common") },
        Setting { class: "AsmMemory", field: "number", condition: Bool(true), value: Int(4) },
    ] },
    RecordDef { class: "AsmMemory", name: "AsmBareAddress", operands: &[], settings: &[
        Setting { class: "AsmMemory", field: "constraints", condition: Bool(true), value: Str("Q") },
        Setting { class: "AsmMemory", field: "class", condition: Bool(true), value: Str("gpr64common") },
        Setting { class: "AsmMemory", field: "number", condition: Bool(true), value: Int(8) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmUimm12", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("I") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(4095) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmNegatedUimm12", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("J") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(-4095) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(0) },
    ] },
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("relocations.td", 25, "unsupported \"emulated thread-local storage is not described\" if EmulatesTls \
            || (OnAndroid && !AndroidHasTls)",
            Step::Unsupported("emulated thread-local storage is not described"), Call(B::And, &[
                  Call(B::Global, &[Str("thread_local")]),
                  Call(B::Or, &[On(56), Call(B::And, &[On(44), Call(B::Not, &[On(57)])])])])),
        Rule::new("relocations.td", 26,
            "unsupported \"the thread-local storage of Windows is not described\" if is_any_windows",
            Step::Unsupported("the thread-local storage of Windows is not described"),
              Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Use(&D_IS_ANY_WINDOWS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT), Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE),
          Subject::Opcode(G_CONSTANT_FOLD_BARRIER)], rules: &[
        Rule::new("aarch64.td", 48, "legal for Integers + [p0]",
            Step::Legal, Call(B::In, &[TypeAt(0),
                  Call(B::Concat, &[Use(&D_INTEGERS, &[]), Call(B::List, &[Call(B::Pointer, &[Int(0)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PHI)], rules: &[
        Rule::new("aarch64.td", 51, "legal for [s16, s32, s64, p0]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)),
                      Ty(Type::scalar(64)), Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("aarch64.td", 54, "legal for [s32, s64, p0] * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64)), Call(B::Pointer, &[Int(0)])]),
                      Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("aarch64.td", 57, "legal for [s32]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRJT)], rules: &[
        Rule::new("aarch64.td", 60, "legal for [(p0, s64)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("aarch64.td", 64, "legal if type0.is_scalar && type1.is_scalar && type1.bits <= 64",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::IsScalar, &[TypeAt(1)])]),
                  Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(1)]), Int(64)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("aarch64.td", 67, "legal for Integers * Integers",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_INTEGERS, &[]), Use(&D_INTEGERS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("aarch64.td", 71, "legal for Words if imm(1) != 1",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_WORDS, &[])]),
                  Call(B::Not, &[Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("aarch64.td", 74, "lower (c = one_use G_ICMP(_, _, _), 1) => G_SELECT(c, -1, 0) for [s32]",
            Step::Rewrite(&P0), Call(B::In, S477)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("aarch64.td", 75, "lower (c = one_use G_FCMP(_, _, _), 1) => G_SELECT(c, -1, 0) for [s32]",
            Step::Rewrite(&P1), Call(B::In, S477)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("aarch64.td", 76, "legal for Words",
            Step::Legal, Call(B::In, S489)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("aarch64.td", 81, "legal for [(s64, s32), (s128, s64)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[
                      Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]),
                      Call(B::Tuple, &[Ty(Type::scalar(128)), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("aarch64.td", 84, "legal for [(s64, s128)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(128))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_MUL),
          Subject::Opcode(G_SDIV), Subject::Opcode(G_UDIV), Subject::Opcode(G_AND), Subject::Opcode(G_OR),
          Subject::Opcode(G_XOR), Subject::Opcode(G_BSWAP), Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("aarch64.td", 90, "legal for Words",
            Step::Legal, Call(B::In, S489)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("aarch64.td", 93, "legal for [s64]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDO), Subject::Opcode(G_SADDO), Subject::Opcode(G_USUBO),
          Subject::Opcode(G_SSUBO), Subject::Opcode(G_UADDE), Subject::Opcode(G_SADDE), Subject::Opcode(G_USUBE),
          Subject::Opcode(G_SSUBE)], rules: &[
        Rule::new("aarch64.td", 96, "legal for Words * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("aarch64.td", 99, "legal for [s32] * [s32, s64, p0]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Call(B::List, S473), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ABS), Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX),
          Subject::Opcode(G_UMIN), Subject::Opcode(G_UMAX)], rules: &[
        Rule::new("aarch64.td", 102, "legal for Words if CSSC",
            Step::Legal, Call(B::And, &[Call(B::In, S489), On(6)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("aarch64.td", 107, "widen type1 to s64 for [(s32, s32)] if is_const(1)",
            Step::Widen(1, Ty(Type::scalar(64))), Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]),
                  Call(B::IsConstant, &[Int(1)])])),
        Rule::new("aarch64.td", 108, "legal for [(s32, s32), (s32, s64), (s64, s64)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S515),
                      Call(B::Tuple, S488), Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("aarch64.td", 111, "legal for Words * [s64]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(64))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHL)], rules: &[
        Rule::new("aarch64.td", 116, "lower (high, _, n: const) => high if n % type0.bits == 0",
            Step::Rewrite(&P2), Call(B::In, S489)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHL)], rules: &[
        Rule::new("aarch64.td", 117, "lower (high, low, n: const) => G_FSHR(high, low, G_CONSTANT<s64>(type0.bits - n % \
            type0.bits)) if n % type0.bits != 0",
            Step::Rewrite(&P3), Call(B::In, S489)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHL)], rules: &[
        Rule::new("aarch64.td", 119, "lower",
            Step::Lower(Method::Usual), Call(B::In, S489)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("aarch64.td", 124, "legal if type1 == s64 && imm(2) in 1..type0.bits",
            Step::Legal, Call(B::And, &[Call(B::In, S489), Call(B::And, &[
                      Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))]), Call(B::In,
                        &[Call(B::Immediate, &[Int(2)]), Call(B::Range, &[Int(1), Call(B::Bits, &[TypeAt(0)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("aarch64.td", 125, "lower (_, low, n: const) => low if n % type0.bits == 0",
            Step::Rewrite(&P4), Call(B::In, S489)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("aarch64.td", 126,
            "lower (high, low, n: const) => G_FSHR(high, low, G_CONSTANT<s64>(n % type0.bits))",
            Step::Rewrite(&P5), Call(B::In, S489)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("aarch64.td", 127, "lower",
            Step::Lower(Method::Usual), Call(B::In, S489)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SBFX), Subject::Opcode(G_UBFX)], rules: &[
        Rule::new("aarch64.td", 132,
            "legal if type1 == type0 && imm(1) in 0..type0.bits && imm(2) in 1..(type0.bits + 1 - imm(1))",
            Step::Legal, Call(B::And, &[Call(B::In, S489), Call(B::And, &[Call(B::And, &[
                          Call(B::Equal, &[TypeAt(1), TypeAt(0)]), Call(B::In, &[Call(B::Immediate, &[Int(1)]),
                              Call(B::Range, &[Int(0), Call(B::Bits, &[TypeAt(0)])])])]), Call(B::In, &[
                          Call(B::Immediate, &[Int(2)]), Call(B::Range, &[Int(1), Call(B::Subtract, &[
                                  Call(B::Add, &[Call(B::Bits, &[TypeAt(0)]), Int(1)]),
                                  Call(B::Immediate, &[Int(1)])])])])])])),
        Rule::new("aarch64.td", 133, "lower",
            Step::Lower(Method::Usual), Call(B::In, S489)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("aarch64.td", 139, "legal for Counts",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Use(&D_COUNTS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("aarch64.td", 142, "legal for Counts if CSSC",
            Step::Legal, Call(B::And, &[Call(B::In, S559), On(6)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("aarch64.td", 143, "lower (x) => G_CTLZ(G_BITREVERSE(x)) for Counts",
            Step::Rewrite(&P6), Call(B::In, S559)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("aarch64.td", 147, "legal for Counts if CSSC",
            Step::Legal, Call(B::And, &[Call(B::In, S559), On(6)])),
        Rule::new("aarch64.td", 148, "widen type1 to s(max(32, next_pow2(type1.bits))) if Neon && !NoImplicitFloat && \
            !CSSC && type1.is_scalar && type1.bits in 5..128 && !(type1 in Words)",
            Step::Widen(1,
                Call(B::Scalar, &[Call(B::Max, &[Int(32), Call(B::NextPow2, &[Call(B::Bits, &[TypeAt(1)])])])])),
              Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::And, &[On(2), Call(B::Not, &[On(17)])]), Call(B::Not, &[On(6)])]),
                          Call(B::IsScalar, &[TypeAt(1)])]),
                      Call(B::In, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Range, &[Int(5), Int(128)])])]),
                  Call(B::Not, &[Call(B::In, &[TypeAt(1), Use(&D_WORDS, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("aarch64.td", 150, "lower (x) => { let bits = max(64, x.width); let counts = G_CTPOP(G_BITCAST<v(bits \
            / 8, s8)>(G_ZEXT<s(bits)>(x))); G_ZEXT(G_EXTRACT_VECTOR_ELT(G_UADDLV<v(4, s32)>(counts), 0)) } for Counts + \
            [(s128, s128)] if Neon && !NoImplicitFloat && !CSSC",
            Step::Rewrite(&P7), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::Concat, &[Use(&D_COUNTS, &[]), Call(B::List, &[Call(B::Tuple, S580)])])]),
                          On(2)]), Call(B::Not, &[On(17)])]), Call(B::Not, &[On(6)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FDIV), Subject::Opcode(G_FMA), Subject::Opcode(G_FSQRT), Subject::Opcode(G_FMINNUM),
          Subject::Opcode(G_FMAXNUM), Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM),
          Subject::Opcode(G_FCEIL), Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FRINT), Subject::Opcode(G_FNEARBYINT),
          Subject::Opcode(G_INTRINSIC_TRUNC), Subject::Opcode(G_INTRINSIC_ROUND),
          Subject::Opcode(G_INTRINSIC_ROUNDEVEN), Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS)], rules: &[
        Rule::new("aarch64.td", 164, "legal for Floats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT)], rules: &[
        Rule::new("aarch64.td", 167, "legal for [s16, s32, s64, s128] if FP",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List,
                        &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64)), Ty(Type::scalar(128))])]),
                  On(1)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("aarch64.td", 170, "lower if imm(0) in [fcmp_false, fcmp_true]",
            Step::Lower(Method::Usual),
              Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(0), Int(15)])])),
        Rule::new("aarch64.td", 171, "legal for [s32] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT)], rules: &[
        Rule::new("aarch64.td", 175, "legal for [(s32, s16), (s64, s16), (s64, s32)] if FP",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[
                          Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))]),
                          Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(16))]), Call(B::Tuple, S501)])]),
                  On(1)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("aarch64.td", 178, "legal for [(s16, s32), (s16, s64), (s32, s64)] if FP",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[
                          Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))]),
                          Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(64))]), Call(B::Tuple, S488)])]),
                  On(1)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI), Subject::Opcode(G_FPTOSI_SAT),
          Subject::Opcode(G_FPTOUI_SAT), Subject::Opcode(G_LROUND), Subject::Opcode(G_INTRINSIC_LRINT)], rules: &[
        Rule::new("aarch64.td", 181, "legal for Words * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_WORDS, &[]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LLROUND), Subject::Opcode(G_INTRINSIC_LLRINT)], rules: &[
        Rule::new("aarch64.td", 184, "legal for [s64] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(64))]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("aarch64.td", 187, "legal for Floats * Words",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Use(&D_WORDS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_ROUNDING)], rules: &[
        Rule::new("aarch64.td", 193, "lower () => G_ZEXT(G_AND(G_ADD(G_LSHR(G_TRUNC<s32>(int_aarch64_get_fpcr()), \
            rounding_field), 1), 3)) if FP",
            Step::Rewrite(&P8), On(1)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_ROUNDING)], rules: &[
        Rule::new("aarch64.td", 194, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SET_ROUNDING)], rules: &[
        Rule::new("aarch64.td", 197, "lower (mode) => { let field = G_SHL(G_AND(G_SUB(G_ANYEXT<s64>(mode), 1), 3), \
            rounding_field); int_aarch64_set_fpcr(G_OR(G_AND(int_aarch64_get_fpcr(), ~(3 << rounding_field)), field)) } \
            if FP",
            Step::Rewrite(&P9),
              Call(B::And, &[On(1), Call(B::Equal, &[Call(B::WithElement, S649), Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SET_ROUNDING)], rules: &[
        Rule::new("aarch64.td", 201, "unsupported \"without fp-armv8 there is no rounding mode to set\"",
            Step::Unsupported("without fp-armv8 there is no rounding mode to set"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER)], rules: &[
        Rule::new("aarch64.td", 204, "legal for [s64]",
            Step::Legal, Call(B::In, S509)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READSTEADYCOUNTER)], rules: &[
        Rule::new("aarch64.td", 208, "emit \"%0:gpr64 = MRS 57090, implicit-def $nzcv\" for [s64]",
            Step::Emit(Str("%0:gpr64 = MRS 57090, implicit-def $nzcv")), Call(B::In, S509)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READ_REGISTER), Subject::Opcode(G_WRITE_REGISTER)], rules: &[
        Rule::new("aarch64.td", 211, "custom named_register",
            Step::Custom("named_register"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI),
          Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("vectors.td", 22, "legal if is_predicate(type0)",
            Step::Legal, Use(&D_IS_PREDICATE, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI)],
        rules: &[
        Rule::new("vectors.td", 24, "legal for [nxv2p0] if SVE",
            Step::Legal, Call(B::And, &[Call(B::In,
                    &[TypeAt(0), Call(B::List, &[Call(B::Scalable, &[Int(2), Call(B::Pointer, &[Int(0)])])])]),
                  On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("vectors.td", 26, "legal if SVE && type0 == s64",
            Step::Legal, Call(B::And, &[On(5), Call(B::Equal, S649)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONCAT_VECTORS)], rules: &[
        Rule::new("vectors.td", 29, "legal for [(nxv2s1, nxv1s1)] if SVE",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[
                          Call(B::Tuple,
                            &[Ty(Type::scalable(2, Type::scalar(1))), Ty(Type::scalable(1, Type::scalar(1)))])])]),
                  On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("vectors.td", 30, "legal for [(nxv1s1, nxv2s1)] if SVE",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[
                          Call(B::Tuple,
                            &[Ty(Type::scalable(1, Type::scalar(1))), Ty(Type::scalable(2, Type::scalar(1)))])])]),
                  On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("vectors.td", 31, "legal for [nxv1s1] if SVE",
            Step::Legal, Call(B::And,
                &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalable(1, Type::scalar(1)))])]), On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("vectors.td", 32, "legal for [(nxv2s64, nxv2p0)] if SVE",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List,
                        &[Call(B::Tuple, &[Ty(Type::scalable(2, Type::scalar(64))), Call(B::Scalable, S671)])])]),
                  On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("vectors.td", 33, "legal for [(nxv2p0, nxv2s64)] if SVE",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List,
                        &[Call(B::Tuple, &[Call(B::Scalable, S671), Ty(Type::scalable(2, Type::scalar(64)))])])]),
                  On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STEP_VECTOR), Subject::Opcode(G_MUL), Subject::Opcode(G_UMULH),
          Subject::Opcode(G_SMULH), Subject::Opcode(G_ABS), Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX),
          Subject::Opcode(G_UMIN), Subject::Opcode(G_UMAX), Subject::Opcode(G_SEXT_INREG), Subject::Opcode(G_UADDSAT),
          Subject::Opcode(G_SADDSAT), Subject::Opcode(G_USUBSAT), Subject::Opcode(G_SSUBSAT)], rules: &[
        Rule::new("vectors.td", 36, "legal if is_sve(type0)",
            Step::Legal, Use(&D_IS_SVE, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SDIV), Subject::Opcode(G_UDIV)], rules: &[
        Rule::new("vectors.td", 39, "legal if is_sve(type0) && type0.width >= 32",
            Step::Legal, Call(B::And,
                &[Use(&D_IS_SVE, &[TypeAt(0)]), Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(0)]), Int(32)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR),
          Subject::Opcode(G_CTLZ), Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("vectors.td", 42, "legal if is_sve(type0) && type1 == type0",
            Step::Legal, Call(B::And, &[Use(&D_IS_SVE, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FDIV), Subject::Opcode(G_FMA), Subject::Opcode(G_FSQRT), Subject::Opcode(G_FNEG),
          Subject::Opcode(G_FABS), Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM), Subject::Opcode(G_FMINIMUM),
          Subject::Opcode(G_FMAXIMUM), Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FCEIL), Subject::Opcode(G_FRINT),
          Subject::Opcode(G_FNEARBYINT), Subject::Opcode(G_INTRINSIC_ROUND), Subject::Opcode(G_INTRINSIC_ROUNDEVEN),
          Subject::Opcode(G_INTRINSIC_TRUNC)], rules: &[
        Rule::new("vectors.td", 46, "legal if is_sve_floats(type0)",
            Step::Legal, Use(&D_IS_SVE_FLOATS, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP), Subject::Opcode(G_FPTOSI),
          Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("vectors.td", 49, "legal if is_sve_floats(type0) && is_sve_floats(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_SVE_FLOATS, &[TypeAt(0)]), Use(&D_IS_SVE_FLOATS, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("vectors.td", 52, "legal if is_predicate(type0) && is_sve(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_PREDICATE, &[TypeAt(0)]), Use(&D_IS_SVE, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("vectors.td", 55, "legal if is_predicate(type0) && is_sve_floats(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_PREDICATE, &[TypeAt(0)]), Use(&D_IS_SVE_FLOATS, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("vectors.td", 58, "legal if (is_sve(type0) || is_predicate(type0)) && is_predicate(type1)",
            Step::Legal, Call(B::And, &[
                  Call(B::Or, &[Use(&D_IS_SVE, &[TypeAt(0)]), Use(&D_IS_PREDICATE, &[TypeAt(0)])]),
                  Use(&D_IS_PREDICATE, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("vectors.td", 62,
            "legal if is_sve(type0) && mem.type.lanes == type0.lanes && mem.type.width in [8, 16, 32, 64]",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]),
                              Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                          Call(B::Not, &[Call(B::IsAtomic, &[])])]), Call(B::Or, &[Call(B::GreaterOrEqual, &[
                              Call(B::MemoryAlign, &[]),
                              Call(B::Bytes, &[Call(B::Element, &[Call(B::MemoryType, &[])])])]),
                          Call(B::Not, &[On(12)])])]), Call(B::And, &[Call(B::And, &[Use(&D_IS_SVE, &[TypeAt(0)]),
                          Call(B::Equal,
                            &[Call(B::Lanes, &[Call(B::MemoryType, &[])]), Call(B::Lanes, &[TypeAt(0)])])]),
                      Call(B::In, &[Call(B::Width, &[Call(B::MemoryType, &[])]), Call(B::List, S110)])])])),
        Rule::new("vectors.td", 63, "legal if SVE && type0 in [nxv16s1, nxv2p0] && mem.bits == type0.bits",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Equal, S710)]),
                          Call(B::Not, &[Call(B::IsAtomic, &[])])]), Call(B::Or, &[
                          Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::Bytes, S715)]),
                          Call(B::Not, &[On(12)])])]), Call(B::And, &[Call(B::And, &[On(5), Call(B::In, &[TypeAt(0),
                              Call(B::List, &[Ty(Type::scalable(16, Type::scalar(1))), Call(B::Scalable, S671)])])]),
                      Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE),
          Subject::Opcode(G_CONSTANT_FOLD_BARRIER), Subject::Opcode(G_PHI)], rules: &[
        Rule::new("vectors.td", 70, "legal if is_neon(type0) || is_addresses(type0) || is_sve(type0)",
            Step::Legal, Call(B::Or, &[
                  Call(B::Or, &[Use(&D_IS_NEON, &[TypeAt(0)]), Use(&D_IS_ADDRESSES, &[TypeAt(0)])]),
                  Use(&D_IS_SVE, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("vectors.td", 73, "legal if is_short(type0)",
            Step::Legal, Use(&D_IS_SHORT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("vectors.td", 78,
            "legal if (is_register(type0) && is_register(type1)) || (is_sve(type0) && is_sve(type1))",
            Step::Legal, Call(B::Or, &[
                  Call(B::And, &[Use(&D_IS_REGISTER, &[TypeAt(0)]), Use(&D_IS_REGISTER, &[TypeAt(1)])]),
                  Call(B::And, &[Use(&D_IS_SVE, &[TypeAt(0)]), Use(&D_IS_SVE, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BUILD_VECTOR)], rules: &[
        Rule::new("vectors.td", 82, "legal if is_neon(type0) || is_addresses(type0)",
            Step::Legal, Call(B::Or, S742)),
        Rule::new("vectors.td", 83, "more type0 to filling(type0, 64) if is_short(type0)",
            Step::More(0, Use(&D_FILLING, &[TypeAt(0), Int(64)])), Use(&D_IS_SHORT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SPLAT_VECTOR)], rules: &[
        Rule::new("vectors.td", 86, "legal if is_sve(type0) && type1 == s(max(32, type0.element.bits))",
            Step::Legal, Call(B::And, &[Use(&D_IS_SVE, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Call(B::Scalar,
                        &[Call(B::Max, &[Int(32), Call(B::Bits, &[Call(B::Element, &[TypeAt(0)])])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONCAT_VECTORS)], rules: &[
        Rule::new("vectors.td", 89, "legal if doubles(type0, type1)",
            Step::Legal, Use(&D45_DOUBLES, &[TypeAt(0), TypeAt(1)])),
        Rule::new("vectors.td", 91, "fewer type0 to type1.with_lanes(2 * type1.lanes) if type0.lanes > 2 * type1.lanes",
            Step::Fewer(0,
                Call(B::WithLanes, &[TypeAt(1), Call(B::Multiply, &[Int(2), Call(B::Lanes, &[TypeAt(1)])])])),
              Call(B::And, &[Call(B::And, &[Use(&D_IS_SHORT, &[TypeAt(1)]), Use(&D_IS_REGULAR, &[TypeAt(0)])]),
                  Call(B::Greater, &[Call(B::Lanes, &[TypeAt(0)]), Call(B::Multiply, S773)])])),
        Rule::new("vectors.td", 92, "widen type0 to type0.with_element(s(64 / type1.lanes))",
            Step::Widen(0, Call(B::WithElement,
                  &[TypeAt(0), Call(B::Scalar, &[Call(B::Divide, &[Int(64), Call(B::Lanes, &[TypeAt(1)])])])])),
              Call(B::And, S778)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("vectors.td", 96, "legal if (is_neon(type1) || is_short(type1)) && type0.element == type1.element",
            Step::Legal, Call(B::And, &[Call(B::Or, &[Use(&D_IS_NEON, &[TypeAt(1)]), Use(&D_IS_SHORT, &[TypeAt(1)])]),
                  Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Call(B::Element, &[TypeAt(1)])])])),
        Rule::new("vectors.td", 97,
            "bitcast type1 to v(2, s64) if is_addresses(type1) && type0.bits == 64 && !type0.is_vector",
            Step::Bitcast(1, Call(B::Vector, &[Int(2), Ty(Type::scalar(64))])), Call(B::And, &[Call(B::And,
                    &[Use(&D_IS_ADDRESSES, &[TypeAt(1)]), Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(64)])]),
                  Call(B::Not, &[Call(B::IsVector, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT_VECTOR_ELT)], rules: &[
        Rule::new("vectors.td", 101, "legal if is_sve(type1) && type2 == s64 && imm(1) in 0..type1.lanes",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_SVE, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(2), Ty(Type::scalar(64))])]),
                  Call(B::In,
                    &[Call(B::Immediate, &[Int(1)]), Call(B::Range, &[Int(0), Call(B::Lanes, &[TypeAt(1)])])])])),
        Rule::new("vectors.td", 103, "lower through_memory if !is_const(1)",
            Step::Lower(Method::ThroughMemory), Call(B::And, &[
                  Call(B::Or, &[Use(&D_IS_NEON, &[TypeAt(1)]), Use(&D_IS_ADDRESSES, &[TypeAt(1)])]),
                  Call(B::Not, &[Call(B::IsConstant, &[Int(1)])])])),
        Rule::new("vectors.td", 104, "legal if type2 == s64 && imm(1) in 0..type1.lanes",
            Step::Legal, Call(B::And, &[Call(B::Or, S797), Call(B::And,
                    &[Call(B::Equal, S792), Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::Range, S794)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INSERT_VECTOR_ELT)], rules: &[
        Rule::new("vectors.td", 108, "legal if is_sve(type0) && type2 == s64 && imm(2) in 0..type0.lanes",
            Step::Legal, Call(B::And, &[Call(B::And, &[Use(&D_IS_SVE, &[TypeAt(0)]), Call(B::Equal, S792)]),
                  Call(B::In,
                    &[Call(B::Immediate, &[Int(2)]), Call(B::Range, &[Int(0), Call(B::Lanes, &[TypeAt(0)])])])])),
        Rule::new("vectors.td", 110, "legal if type2 == s64 && imm(2) in 0..type0.lanes",
            Step::Legal, Call(B::And, &[Call(B::Or, S742), Call(B::And,
                    &[Call(B::Equal, S792), Call(B::In, &[Call(B::Immediate, &[Int(2)]), Call(B::Range, S804)])])])),
        Rule::new("vectors.td", 111, "lower through_memory if !is_const(2)",
            Step::Lower(Method::ThroughMemory),
              Call(B::And, &[Call(B::Or, S742), Call(B::Not, &[Call(B::IsConstant, &[Int(2)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHUFFLE_VECTOR)], rules: &[
        Rule::new("vectors.td", 115, "legal if is_neon(type0) && type1 == type0",
            Step::Legal, Call(B::And, &[Use(&D_IS_NEON, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("vectors.td", 121, "legal if doubles(type0, type1)",
            Step::Legal, Use(&D45_DOUBLES, &[TypeAt(0), TypeAt(1)])),
        Rule::new("vectors.td", 123, "fewer type1 to filling(type1, 64) if type1.bits > 64",
            Step::Fewer(1, Use(&D_FILLING, &[TypeAt(1), Int(64)])), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_REGULAR, &[TypeAt(0)]), Use(&D_IS_REGULAR, &[TypeAt(1)])]),
                  Call(B::Greater, S484)])),
        Rule::new("vectors.td", 124, "lower if type1.bits == 64",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::And, S814), Call(B::Equal, S484)])),
        Rule::new("vectors.td", 125, "custom cast_short",
            Step::Custom("cast_short"), Call(B::And, S814)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("vectors.td", 129, "legal if doubles(type1, type0)",
            Step::Legal, Use(&D45_DOUBLES, &[TypeAt(1), TypeAt(0)])),
        Rule::new("vectors.td", 131, "fewer type0 to filling(type0, 64) if type0.bits > 64",
            Step::Fewer(0, Use(&D_FILLING, &[TypeAt(0), Int(64)])),
              Call(B::And, &[Call(B::And, S814), Call(B::Greater, S788)])),
        Rule::new("vectors.td", 132, "lower if type1.bits > 128",
            Step::Lower(Method::Usual),
              Call(B::And, &[Call(B::And, S814), Call(B::Greater, &[Call(B::Bits, &[TypeAt(1)]), Int(128)])])),
        Rule::new("vectors.td", 133, "custom cast_short",
            Step::Custom("cast_short"), Call(B::And, S814)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC_SSAT_S), Subject::Opcode(G_TRUNC_SSAT_U),
          Subject::Opcode(G_TRUNC_USAT_U)], rules: &[
        Rule::new("vectors.td", 137, "legal if doubles(type1, type0)",
            Step::Legal, Use(&D45_DOUBLES, &[TypeAt(1), TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND),
          Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("vectors.td", 145, "legal if is_neon(type0) || is_sve(type0)",
            Step::Legal, Call(B::Or, &[Use(&D_IS_NEON, &[TypeAt(0)]), Use(&D_IS_SVE, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL), Subject::Opcode(G_ABS), Subject::Opcode(G_UADDSAT),
          Subject::Opcode(G_SADDSAT), Subject::Opcode(G_USUBSAT), Subject::Opcode(G_SSUBSAT),
          Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("vectors.td", 148, "legal if is_neon(type0)",
            Step::Legal, Use(&D_IS_NEON, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX), Subject::Opcode(G_UMIN),
          Subject::Opcode(G_UMAX), Subject::Opcode(G_ABDS), Subject::Opcode(G_ABDU), Subject::Opcode(G_UAVGFLOOR),
          Subject::Opcode(G_UAVGCEIL), Subject::Opcode(G_SAVGFLOOR), Subject::Opcode(G_SAVGCEIL)], rules: &[
        Rule::new("vectors.td", 151, "legal if has_small_lanes(type0)",
            Step::Legal, Use(&D_HAS_SMALL_LANES, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("vectors.td", 154, "legal if has_small_lanes(type0) && type0.bits == 128",
            Step::Legal, Call(B::And,
                &[Use(&D_HAS_SMALL_LANES, &[TypeAt(0)]), Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(128)])])),
        Rule::new("vectors.td", 155, "lower by_doubling if has_small_lanes(type0)",
            Step::Lower(Method::ByDoubling), Use(&D_HAS_SMALL_LANES, &[TypeAt(0)])),
        Rule::new("vectors.td", 156, "fewer type0 to s64 if type0.is_fixed && type0.element == s64",
            Step::Fewer(0, Ty(Type::scalar(64))), Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]),
                  Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UREM), Subject::Opcode(G_SREM)], rules: &[
        Rule::new("vectors.td", 159, "lower by_quotient if has_small_lanes(type0) && !is_const(1)",
            Step::Lower(Method::ByQuotient),
              Call(B::And, &[Use(&D_HAS_SMALL_LANES, &[TypeAt(0)]), Call(B::Not, S798)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("vectors.td", 162, "legal if is_neon(type0) && type1 == type0",
            Step::Legal, Call(B::And, S812)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("vectors.td", 166, "lower (ne, x, y) => G_XOR(G_ICMP(eq, x, y), -1)",
            Step::Rewrite(&P10), Call(B::And, S831)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("vectors.td", 167, "legal",
            Step::Legal, Call(B::And, S831)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("vectors.td", 172, "legal if is_neon(type0) && type0.element != s8",
            Step::Legal, Call(B::And, &[Use(&D_IS_NEON, &[TypeAt(0)]),
                  Call(B::Not, &[Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(8))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("vectors.td", 176, "legal if is_neon(type0) && type0.element == s8",
            Step::Legal, Call(B::And, &[Use(&D_IS_NEON, &[TypeAt(0)]), Call(B::Equal, S835)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("vectors.td", 177, "lower (x) => G_BITCAST(G_BITREVERSE(bytes(G_BSWAP(x)))) if is_neon(type0)",
            Step::Rewrite(&P11), Use(&D_IS_NEON, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("vectors.td", 180, "legal if has_small_lanes(type1) && type0 == type1",
            Step::Legal,
              Call(B::And, &[Use(&D_HAS_SMALL_LANES, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])])),
        Rule::new("vectors.td", 181, "fewer type1 to s64 if type1.is_fixed && type1.element == s64",
            Step::Fewer(1, Ty(Type::scalar(64))), Call(B::And, &[Call(B::IsFixed, &[TypeAt(1)]),
                  Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("vectors.td", 192, "legal if type1.element == s8",
            Step::Legal, Call(B::And,
                &[Call(B::And, S831), Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Ty(Type::scalar(8))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("vectors.td", 193, "lower (x) => counts_of_halves(x) if x.width == 16",
            Step::Rewrite(&P12), Call(B::And, &[Call(B::And, &[Call(B::And, S831), Call(B::Equal, S851)]),
                  Call(B::Equal,
                    &[TypeAt(0), Call(B::Vector, &[Call(B::Divide, S853), Call(B::Scalar, &[Int(16)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("vectors.td", 194, "lower (x) => counts_by_dot(x) if x.width == 32 && DotProd",
            Step::Rewrite(&P13), Call(B::And, &[Call(B::And, &[Call(B::And, S831), Call(B::Equal, S863)]), On(4)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("vectors.td", 195, "lower (x) => pairs(counts_by_dot(x), 64) if x.width == 64 && DotProd",
            Step::Rewrite(&P14), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, S831), Call(B::Equal, S872)]), On(4)]),
                  Call(B::Equal, &[TypeAt(0), Call(B::Vector, S876)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("vectors.td", 196, "lower (x) => pairs(counts_of_halves(x), 32) if x.width == 32",
            Step::Rewrite(&P15),
              Call(B::And, &[Call(B::And, S870), Call(B::Equal, &[TypeAt(0), Call(B::Vector, S888)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("vectors.td", 197, "lower (x) => pairs(pairs(counts_of_halves(x), 32), 64) if x.width == 64",
            Step::Rewrite(&P16), Call(B::And, S895)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VECREDUCE_ADD)], rules: &[
        Rule::new("vectors.td", 202, "legal if is_neon(type1) && type0 == type1.element",
            Step::Legal, Call(B::And,
                &[Use(&D_IS_NEON, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), Call(B::Element, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VECREDUCE_SMIN), Subject::Opcode(G_VECREDUCE_SMAX),
          Subject::Opcode(G_VECREDUCE_UMIN), Subject::Opcode(G_VECREDUCE_UMAX)], rules: &[
        Rule::new("vectors.td", 205, "legal if has_small_lanes(type1) && type0 == type1.element",
            Step::Legal, Call(B::And, &[Use(&D_HAS_SMALL_LANES, &[TypeAt(1)]), Call(B::Equal, S898)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("vectors.td", 209, "legal if is_addresses(type0) && type1 == v(2, s64)",
            Step::Legal,
              Call(B::And, &[Use(&D_IS_ADDRESSES, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Call(B::Vector, S787)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("vectors.td", 212, "legal if is_addresses(type1) && type0 == v(2, s64)",
            Step::Legal,
              Call(B::And, &[Use(&D_IS_ADDRESSES, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), Call(B::Vector, S787)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMA)], rules: &[
        Rule::new("vectors.td", 228, "fewer type0 to s16 if is_promoted(type0)",
            Step::Fewer(0, Ty(Type::scalar(16))), Use(&D_IS_PROMOTED, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FDIV), Subject::Opcode(G_FMA), Subject::Opcode(G_FSQRT), Subject::Opcode(G_FMINNUM),
          Subject::Opcode(G_FMAXNUM), Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM),
          Subject::Opcode(G_FCEIL), Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FRINT), Subject::Opcode(G_FNEARBYINT),
          Subject::Opcode(G_INTRINSIC_TRUNC), Subject::Opcode(G_INTRINSIC_ROUND),
          Subject::Opcode(G_INTRINSIC_ROUNDEVEN)], rules: &[
        Rule::new("vectors.td", 221, "more t to t.with_lanes(round_up(t.lanes, 4)) if t.lanes % 4 != 0",
            Step::More(0, Call(B::WithLanes, &[TypeAt(0), Call(B::RoundUp, &[Call(B::Lanes, &[TypeAt(0)]), Int(4)])])),
              Call(B::And, &[Use(&D_IS_PROMOTED, &[TypeAt(0)]),
                  Call(B::Not, &[Call(B::Equal, &[Call(B::Remainder, S910), Int(0)])])])),
        Rule::new("vectors.td", 222, "fewer t to v(4, s16) if t.lanes > 4",
            Step::Fewer(0, Call(B::Vector, &[Int(4), Ty(Type::scalar(16))])),
              Call(B::And, &[Use(&D_IS_PROMOTED, &[TypeAt(0)]), Call(B::Greater, S910)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FDIV), Subject::Opcode(G_FMA), Subject::Opcode(G_FSQRT), Subject::Opcode(G_FMINNUM),
          Subject::Opcode(G_FMAXNUM), Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM),
          Subject::Opcode(G_FCEIL), Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FRINT), Subject::Opcode(G_FNEARBYINT),
          Subject::Opcode(G_INTRINSIC_TRUNC), Subject::Opcode(G_INTRINSIC_ROUND),
          Subject::Opcode(G_INTRINSIC_ROUNDEVEN), Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS)], rules: &[
        Rule::new("vectors.td", 232, "legal if is_floats(type0)",
            Step::Legal, Use(&D_IS_FLOATS, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("vectors.td", 221, "more t to t.with_lanes(round_up(t.lanes, 4)) if t.lanes % 4 != 0",
            Step::More(1, Call(B::WithLanes, &[TypeAt(1), Call(B::RoundUp, &[Call(B::Lanes, &[TypeAt(1)]), Int(4)])])),
              Call(B::And, &[Use(&D_IS_PROMOTED, &[TypeAt(1)]),
                  Call(B::Not, &[Call(B::Equal, &[Call(B::Remainder, S919), Int(0)])])])),
        Rule::new("vectors.td", 222, "fewer t to v(4, s16) if t.lanes > 4",
            Step::Fewer(1, Call(B::Vector, S915)),
              Call(B::And, &[Use(&D_IS_PROMOTED, &[TypeAt(1)]), Call(B::Greater, S919)])),
        Rule::new("vectors.td", 235, "legal if is_floats(type1) && type0 == type1",
            Step::Legal, Call(B::And, &[Use(&D_IS_FLOATS, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VECREDUCE_FADD), Subject::Opcode(G_VECREDUCE_FMIN),
          Subject::Opcode(G_VECREDUCE_FMAX), Subject::Opcode(G_VECREDUCE_FMINIMUM),
          Subject::Opcode(G_VECREDUCE_FMAXIMUM)], rules: &[
        Rule::new("vectors.td", 238, "legal if is_floats(type1) && type0 == type1.element",
            Step::Legal, Call(B::And, &[Use(&D_IS_FLOATS, &[TypeAt(1)]), Call(B::Equal, S898)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT)], rules: &[
        Rule::new("vectors.td", 242, "legal if doubles(type0, type1) && type1.element in [s16, s32]",
            Step::Legal, Call(B::And, &[Use(&D45_DOUBLES, &[TypeAt(0), TypeAt(1)]),
                  Call(B::In, &[Call(B::Element, &[TypeAt(1)]), Call(B::List, S629)])])),
        Rule::new("vectors.td", 243, "widen type1 to type1.with_element(s32) if Neon && type0.is_fixed && type0.element \
            == s64 && type1.element == s16",
            Step::Widen(1, Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(32))])), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[On(2), Call(B::IsFixed, &[TypeAt(0)])]), Call(B::Equal, S826)]),
                  Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Ty(Type::scalar(16))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("vectors.td", 246, "legal if doubles(type1, type0) && type0.element in [s16, s32]",
            Step::Legal, Call(B::And, &[Use(&D45_DOUBLES, &[TypeAt(1), TypeAt(0)]),
                  Call(B::In, &[Call(B::Element, &[TypeAt(0)]), Call(B::List, S629)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI), Subject::Opcode(G_FPTOSI_SAT),
          Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("vectors.td", 251, "legal if is_floats(float) && integer == float",
            Step::Legal, Call(B::And, S925)),
        Rule::new("vectors.td", 254, "more float to float.with_lanes(next_pow2(float.lanes)) if !is_pow2(float.lanes)",
            Step::More(1, Call(B::WithLanes, &[TypeAt(1), Call(B::NextPow2, &[Call(B::Lanes, &[TypeAt(1)])])])),
              Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[On(2), Call(B::IsFixed, &[TypeAt(1)])]),
                          Call(B::In, &[Call(B::Element, &[TypeAt(1)]),
                              Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, S763), Int(64)])]),
                  Call(B::Not, &[Call(B::IsPow2, S936)])])),
        Rule::new("vectors.td", 255, "fewer float to float.with_lanes(128 / lane) if float.lanes * lane > 128",
            Step::Fewer(1, Call(B::WithLanes, &[TypeAt(1), Call(B::Divide, &[Int(128), Use(&D_LANE, &[])])])),
              Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::And, S938), Call(B::In, &[Call(B::Element, &[TypeAt(1)]), Call(B::List, S939)])]),
                      Call(B::LessOrEqual, S942)]), Call(B::Greater,
                    &[Call(B::Multiply, &[Call(B::Lanes, &[TypeAt(1)]), Use(&D_LANE, &[])]), Int(128)])])),
        Rule::new("vectors.td", 256,
            "more float to float.with_lanes(4) if float.lanes == 2 && float.element == s16 && lane < 64",
            Step::More(1, Call(B::WithLanes, &[TypeAt(1), Int(4)])), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, S938), Call(B::In, S952)]), Call(B::LessOrEqual, S942)]),
                  Call(B::And, &[
                      Call(B::And, &[Call(B::Equal, &[Call(B::Lanes, &[TypeAt(1)]), Int(2)]), Call(B::Equal, S932)]),
                      Call(B::Less, &[Use(&D_LANE, &[]), Int(64)])])])),
        Rule::new("vectors.td", 258, "widen float to float.with_element(s(lane)) if float.element == s16 && lane > 16 \
            && float.lanes * lane == 128",
            Step::Widen(1, Call(B::WithElement, &[TypeAt(1), Call(B::Scalar, &[Use(&D_LANE, &[])])])), Call(B::And, &[
                  Call(B::And, &[Call(B::And, S959), Call(B::LessOrEqual, S942)]), Call(B::And, &[
                      Call(B::And, &[Call(B::Equal, S932), Call(B::Greater, &[Use(&D_LANE, &[]), Int(16)])]),
                      Call(B::Equal, &[Call(B::Multiply, S955), Int(128)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("vectors.td", 251, "legal if is_floats(float) && integer == float",
            Step::Legal, Call(B::And, &[Use(&D_IS_FLOATS, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), TypeAt(0)])])),
        Rule::new("vectors.td", 254, "more float to float.with_lanes(next_pow2(float.lanes)) if !is_pow2(float.lanes)",
            Step::More(0, Call(B::WithLanes, &[TypeAt(0), Call(B::NextPow2, &[Call(B::Lanes, &[TypeAt(0)])])])),
              Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::And, S930), Call(B::In, &[Call(B::Element, &[TypeAt(0)]), Call(B::List, S939)])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, S946), Int(64)])]),
                  Call(B::Not, &[Call(B::IsPow2, S975)])])),
        Rule::new("vectors.td", 255, "fewer float to float.with_lanes(128 / lane) if float.lanes * lane > 128",
            Step::Fewer(0, Call(B::WithLanes, &[TypeAt(0), Call(B::Divide, &[Int(128), Use(&D51_LANE, &[])])])),
              Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, S930), Call(B::In, S977)]), Call(B::LessOrEqual, S979)]),
                  Call(B::Greater,
                    &[Call(B::Multiply, &[Call(B::Lanes, &[TypeAt(0)]), Use(&D51_LANE, &[])]), Int(128)])])),
        Rule::new("vectors.td", 256,
            "more float to float.with_lanes(4) if float.lanes == 2 && float.element == s16 && lane < 64",
            Step::More(0, Call(B::WithLanes, &[TypeAt(0), Int(4)])), Call(B::And, &[
                  Call(B::And, &[Call(B::And, S988), Call(B::LessOrEqual, S979)]), Call(B::And, &[Call(B::And, &[
                          Call(B::Equal, &[Call(B::Lanes, &[TypeAt(0)]), Int(2)]),
                          Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(16))])]),
                      Call(B::Less, &[Use(&D51_LANE, &[]), Int(64)])])])),
        Rule::new("vectors.td", 258, "widen float to float.with_element(s(lane)) if float.element == s16 && lane > 16 \
            && float.lanes * lane == 128",
            Step::Widen(0, Call(B::WithElement, &[TypeAt(0), Call(B::Scalar, &[Use(&D51_LANE, &[])])])), Call(B::And, &[
                  Call(B::And, S994), Call(B::And, &[
                      Call(B::And, &[Call(B::Equal, S996), Call(B::Greater, &[Use(&D51_LANE, &[]), Int(16)])]),
                      Call(B::Equal, &[Call(B::Multiply, S990), Int(128)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT), Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("vectors.td", 264,
            "widen type1 to type0 if is_floats(type0) && type1.element in [s16, s32] && type1.bits < type0.bits",
            Step::Widen(1, TypeAt(0)), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_FLOATS, &[TypeAt(0)]), Call(B::In, S927)]),
                  Call(B::Less, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("globals.td", 23, "legal if Darwin",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::Global, &[Str("thread_local")]),
                      Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), On(15)])),
        Rule::new("globals.td", 24,
            "unsupported \"thread-local variables with a signed global offset table are not described\" if SignsGot",
            Step::Unsupported("thread-local variables with a signed global offset table are not described"),
              Call(B::And, &[Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, S1011)]), On(65)])),
        Rule::new("globals.td", 25, "emit LocalExec if is_local_exec",
            Step::Emit(Use(&D_LOCALEXEC, &[])), Call(B::And, &[Call(B::And, S1014), Use(&D_IS_LOCAL_EXEC, &[])])),
        Rule::new("globals.td", 26,
            "unsupported \"the large code model has only local-exec thread-local variables\" if LargeCodeModel",
            Step::Unsupported("the large code model has only local-exec thread-local variables"),
              Call(B::And, &[Call(B::And, S1014), On(54)])),
        Rule::new("globals.td", 27, "emit InitialExec if is_initial_exec",
            Step::Emit(Use(&D_INITIALEXEC, &[])), Call(B::And, &[Call(B::And, S1014), Use(&D_IS_INITIAL_EXEC, &[])])),
        Rule::new("globals.td", 28, "emit GeneralDynamic",
            Step::Emit(Use(&D_GENERALDYNAMIC, &[])), Call(B::And, S1014)),
        Rule::new("globals.td", 30, "custom page_and_offset if is_near && !global(\"thread_local\")",
            Step::Custom("page_and_offset"),
              Call(B::And, &[Use(&D_IS_NEAR, &[]), Call(B::Not, &[Call(B::Global, &[Str("thread_local")])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRAUTH_GLOBAL_VALUE)], rules: &[
        Rule::new("globals.td", 33, "legal",
            Step::Legal, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.thread.pointer")], rules: &[
        Rule::new("globals.td", 36, "emit \"%0:gpr64 = MOVbaseTLS\" if is_elf",
            Step::Emit(Str("%0:gpr64 = MOVbaseTLS")), Use(&D_IS_ELF, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("memory.td", 10,
            "legal if type0.is_pointer && type1 == s(type0.bits) && (opcode == G_INTTOPTR || is_address(type0))",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::IsPointer, &[TypeAt(0)]),
                      Call(B::Equal, &[TypeAt(1), Call(B::Scalar, &[Call(B::Bits, &[TypeAt(0)])])])]), Call(B::Or, &[
                      Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_INTTOPTR)]),
                      Use(&D_IS_ADDRESS, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("memory.td", 13, "legal if type1.is_pointer && type0 == s(type1.bits)",
            Step::Legal,
              Call(B::And, &[Call(B::IsPointer, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), Call(B::Scalar, S565)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRMASK)], rules: &[
        Rule::new("memory.td", 16, "legal for [(p0, s64)] if is_pow2(0 - imm(1)) && imm(1) < 0 - 1",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S478)])]),
                  Call(B::And, &[Call(B::IsPow2, &[Call(B::Subtract, &[Int(0), Call(B::Immediate, &[Int(1)])])]),
                      Call(B::Less, &[Call(B::Immediate, &[Int(1)]), Call(B::Subtract, &[Int(0), Int(1)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PREFETCH)], rules: &[
        Rule::new("memory.td", 23, "lower (address, writes, 0, is_data) => prefetch(address, writes, 0, 1, is_data) if \
            writes in 0..2 && is_data in 0..2",
            Step::Rewrite(&P17), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PREFETCH)], rules: &[
        Rule::new("memory.td", 24, "lower (address, writes, locality, is_data) => prefetch(address, writes, 3 - \
            locality, 0, is_data) if writes in 0..2 && locality in 1..4 && is_data in 0..2",
            Step::Rewrite(&P18), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PREFETCH)], rules: &[
        Rule::new("memory.td", 26, "unsupported \"the locality must be from 0 to 3, and the other two numbers 0 or 1\"",
            Step::Unsupported("the locality must be from 0 to 3, and the other two numbers 0 or 1"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 41, "widen type0 to s32 if type0 in [s8, s16]",
            Step::Widen(0, Ty(Type::scalar(32))), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_IS_PLAIN, &[]), Use(&D_IS_ORDERED, &[])]),
                      Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16)])])]),
                  Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16))])])])),
        Rule::new("memory.td", 42, "legal if type0 == s32",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S1106), Call(B::In, S1107)]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
        Rule::new("memory.td", 44, "legal if is_plain && is_whole(type0) && mem.bits == type0.bits",
            Step::Legal, Call(B::And,
                &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), Use(&D_IS_WHOLE, &[TypeAt(0)])]), Call(B::Equal, S733)])),
        Rule::new("memory.td", 46, "legal if is_plain && is_part(type0) && opcode == G_LOAD && type0 == s32",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_IS_PLAIN, &[]), Use(&D_IS_PART, &[TypeAt(0)])]),
                      Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_LOAD)])]), Call(B::Equal, S1113)])),
        Rule::new("memory.td", 47,
            "custom access_pair if is_plain && LSE2 && mem.atomic && type0 == s128 && mem.bits == 128",
            Step::Custom("access_pair"), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), On(8)]), Call(B::IsAtomic, &[])]),
                      Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(128))])]),
                  Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(128)])])),
        Rule::new("memory.td", 48, "bitcast type0 to s32 if is_short(type0) && type0.bits == 32 && mem.bits == 32",
            Step::Bitcast(0, Ty(Type::scalar(32))), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_SHORT, &[TypeAt(0)]), Call(B::Equal, S866)]),
                  Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(32)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("memory.td", 53, "more type0 to padded if is_regular(padded) && padded != type0 && mem.bits == \
            type0.bits && mem.align >= padded.bytes && !mem.volatile && !mem.atomic",
            Step::More(0, Use(&D66_PADDED, &[])), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Use(&D_IS_REGULAR, &[Use(&D66_PADDED, &[])]),
                                  Call(B::Not, &[Call(B::Equal, &[Use(&D66_PADDED, &[]), TypeAt(0)])])]),
                              Call(B::Equal, S733)]), Call(B::GreaterOrEqual,
                            &[Call(B::MemoryAlign, &[]), Call(B::Bytes, &[Use(&D66_PADDED, &[])])])]),
                      Call(B::Not, &[Call(B::IsVolatile, &[])])]), Call(B::Not, &[Call(B::IsAtomic, &[])])])),
        Rule::new("memory.td", 55, "fewer type0 to filling(type0, 128) if is_regular(padded) && type0.bits > 128 && \
            mem.bits == type0.bits && !mem.atomic",
            Step::Fewer(0, Use(&D_FILLING, &[TypeAt(0), Int(128)])), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_IS_REGULAR, &[Use(&D66_PADDED, &[])]), Call(B::Greater, S824)]),
                      Call(B::Equal, S733)]), Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("memory.td", 58, "lower if mem.atomic",
            Step::Lower(Method::Usual), Call(B::IsAtomic, &[])),
        Rule::new("memory.td", 59, "legal if is_plain && is_part(type0)",
            Step::Legal, Call(B::And, S1131)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INDEXED_LOAD)], rules: &[
        Rule::new("memory.td", 65,
            "legal if is_indexed(type0) && type1 == p0 && type2 == s64 && imm(1) in (0 - 256)..256",
            Step::Legal, Call(B::And, &[Call(B::And,
                    &[Call(B::And, &[Use(&D_IS_INDEXED, &[TypeAt(0)]), Call(B::Equal, S710)]), Call(B::Equal, S792)]),
                  Call(B::In, &[Call(B::Immediate, &[Int(1)]),
                      Call(B::Range, &[Call(B::Subtract, &[Int(0), Int(256)]), Int(256)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INDEXED_ZEXTLOAD), Subject::Opcode(G_INDEXED_SEXTLOAD)], rules: &[
        Rule::new("memory.td", 68,
            "legal if is_indexed(type0) && is_part(type0) && type1 == p0 && type2 == s64 && imm(1) in (0 - 256)..256",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IS_INDEXED, &[TypeAt(0)]), Use(&D_IS_PART, &[TypeAt(0)])]),
                          Call(B::Equal, S710)]), Call(B::Equal, S792)]),
                  Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::Range, S1168)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INDEXED_STORE)], rules: &[
        Rule::new("memory.td", 71, "legal if is_indexed(type1) && mem.bits == type1.bits && type0 == p0 && type2 == s64 \
            && imm(2) in (0 - 256)..256",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_IS_INDEXED, &[TypeAt(1)]),
                              Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(1)])])]),
                          Call(B::Equal, S1011)]), Call(B::Equal, S792)]),
                  Call(B::In, &[Call(B::Immediate, &[Int(2)]), Call(B::Range, S1168)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MEMCPY), Subject::Opcode(G_MEMMOVE), Subject::Opcode(G_MEMCPY_INLINE)],
        rules: &[
        Rule::new("memory.td", 76, "legal if type2 == s64",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[On(10), Call(B::Equal, S1011)]), Call(B::Equal, S710)]),
                  Call(B::Equal, S792)])),
        Rule::new("memory.td", 77, "widen type2 to s64 if type2.bits < 64",
            Step::Widen(2, Ty(Type::scalar(64))), Call(B::And, &[
                  Call(B::And, &[Call(B::And, S1182), Call(B::Equal, S710)]),
                  Call(B::Less, &[Call(B::Bits, &[TypeAt(2)]), Int(64)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BZERO)], rules: &[
        Rule::new("memory.td", 81, "custom clear_block",
            Step::Custom("clear_block"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MEMSET)], rules: &[
        Rule::new("memory.td", 85, "legal if type1 == s64 && type2 == s64",
            Step::Legal,
              Call(B::And, &[Call(B::And, S1182), Call(B::And, &[Call(B::Equal, S537), Call(B::Equal, S792)])])),
        Rule::new("memory.td", 86, "widen type1 to s64 if type1.bits < 64",
            Step::Widen(1, Ty(Type::scalar(64))), Call(B::And, &[Call(B::And, S1182), Call(B::Less, S484)])),
        Rule::new("memory.td", 87, "widen type2 to s64 if type2.bits < 64",
            Step::Widen(2, Ty(Type::scalar(64))), Call(B::And, &[Call(B::And, S1182), Call(B::Less, S1187)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 101, "custom call_outlined if is_outlined && (is_atomic_word || is_atomic_pair)",
            Step::Custom("call_outlined"), Call(B::And,
                &[Use(&D_IS_OUTLINED, &[]), Call(B::Or, &[Use(&D_IS_ATOMIC_WORD, &[]), Use(&D_IS_ATOMIC_PAIR, &[])])])),
        Rule::new("memory.td", 102, "legal if is_atomic_word",
            Step::Legal, Use(&D_IS_ATOMIC_WORD, &[])),
        Rule::new("memory.td", 103, "custom exchange_pair if is_atomic_pair",
            Step::Custom("exchange_pair"), Use(&D_IS_ATOMIC_PAIR, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD),
          Subject::Opcode(G_ATOMICRMW_SUB), Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_OR),
          Subject::Opcode(G_ATOMICRMW_XOR)], rules: &[
        Rule::new("memory.td", 106, "custom call_outlined if is_outlined && is_atomic_word",
            Step::Custom("call_outlined"), Call(B::And, &[Use(&D_IS_OUTLINED, &[]), Use(&D_IS_ATOMIC_WORD, &[])])),
        Rule::new("memory.td", 107, "legal if LSE && is_atomic_word",
            Step::Legal, Call(B::And, &[On(7), Use(&D_IS_ATOMIC_WORD, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_MAX),
          Subject::Opcode(G_ATOMICRMW_UMIN), Subject::Opcode(G_ATOMICRMW_UMAX)], rules: &[
        Rule::new("memory.td", 110, "legal if LSE && is_atomic_word",
            Step::Legal, Call(B::And, S1209)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT)], rules: &[
        Rule::new("memory.td", 114, "legal for [(s64, s128)] if imm(1) in [0, 64]",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S505)])]),
                  Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::List, &[Int(0), Int(64)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DYN_STACKALLOC)], rules: &[
        Rule::new("memory.td", 120,
            "unsupported \"Windows needs a call of `__chkstk`, which has a convention of its own\" if Windows",
            Step::Unsupported("Windows needs a call of `__chkstk`, which has a convention of its own"), On(16)),
        Rule::new("memory.td", 121, "custom allocate_probed if ProbesStack",
            Step::Custom("allocate_probed"), On(71)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VASTART)], rules: &[
        Rule::new("memory.td", 124, "legal for [p0]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, S467)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.smax")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.smin")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.umax")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.umin")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.fmax")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.fmin")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.fmaxnm")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.fminnm")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sabd")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.uabd")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.shadd")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.uhadd")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.srhadd")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.urhadd")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.smull")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.umull")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.pmull")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.pmull64")], rules: &[
        Rule::new("rewritten.td", 19, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.abs")], rules: &[
        Rule::new("rewritten.td", 27, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.saddlp")], rules: &[
        Rule::new("rewritten.td", 27, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.uaddlp")], rules: &[
        Rule::new("rewritten.td", 27, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sdot")], rules: &[
        Rule::new("rewritten.td", 35, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.udot")], rules: &[
        Rule::new("rewritten.td", 35, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.usdot")], rules: &[
        Rule::new("rewritten.td", 35, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sqadd")], rules: &[
        Rule::new("rewritten.td", 46, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.uqadd")], rules: &[
        Rule::new("rewritten.td", 46, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sqsub")], rules: &[
        Rule::new("rewritten.td", 46, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.uqsub")], rules: &[
        Rule::new("rewritten.td", 46, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sqxtn")], rules: &[
        Rule::new("rewritten.td", 55, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sqxtun")], rules: &[
        Rule::new("rewritten.td", 55, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.uqxtn")], rules: &[
        Rule::new("rewritten.td", 55, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sqshrn")], rules: &[
        Rule::new("rewritten.td", 68, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sqrshrn")], rules: &[
        Rule::new("rewritten.td", 68, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sqshrun")], rules: &[
        Rule::new("rewritten.td", 68, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sqrshrun")], rules: &[
        Rule::new("rewritten.td", 68, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.uqshrn")], rules: &[
        Rule::new("rewritten.td", 68, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.uqrshrn")], rules: &[
        Rule::new("rewritten.td", 68, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.vsli")], rules: &[
        Rule::new("rewritten.td", 74, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.vsri")], rules: &[
        Rule::new("rewritten.td", 74, "lower if type0.is_vector",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sqshlu")], rules: &[
        Rule::new("rewritten.td", 80,
            "lower (x, n: const) => G_SQSHLU_I(x, n.signed) if n.type == type0 && n < x.width",
            Step::Rewrite(&P19), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sqshlu")], rules: &[
        Rule::new("rewritten.td", 81, "unsupported \"the amount must be a constant below the width\"",
            Step::Unsupported("the amount must be a constant below the width"), Call(B::IsVector, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.saddlv")], rules: &[
        Rule::new("rewritten.td", 92,
            "lower (x) => G_SEXT(G_TRUNC<s(2 * x.width)>(sum_across(G_SADDLV, x))) if has_small_lanes(x.type)",
            Step::Rewrite(&P20), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.uaddlv")], rules: &[
        Rule::new("rewritten.td", 96, "lower (x) => G_ZEXT(sum_across(G_UADDLV, x)) if has_small_lanes(x.type)",
            Step::Rewrite(&P21), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.saddv")], rules: &[
        Rule::new("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if type0.is_scalar && \
            x.type.is_vector && type0.bits > x.width",
            Step::Rewrite(&P22), Call(B::IsScalar, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.uaddv")], rules: &[
        Rule::new("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if type0.is_scalar && \
            x.type.is_vector && type0.bits > x.width",
            Step::Rewrite(&P23), Call(B::IsScalar, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.smaxv")], rules: &[
        Rule::new("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if type0.is_scalar && \
            x.type.is_vector && type0.bits > x.width",
            Step::Rewrite(&P24), Call(B::IsScalar, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.umaxv")], rules: &[
        Rule::new("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if type0.is_scalar && \
            x.type.is_vector && type0.bits > x.width",
            Step::Rewrite(&P25), Call(B::IsScalar, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.sminv")], rules: &[
        Rule::new("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if type0.is_scalar && \
            x.type.is_vector && type0.bits > x.width",
            Step::Rewrite(&P26), Call(B::IsScalar, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.neon.uminv")], rules: &[
        Rule::new("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if type0.is_scalar && \
            x.type.is_vector && type0.bits > x.width",
            Step::Rewrite(&P27), Call(B::IsScalar, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.prefetch")], rules: &[
        Rule::new("rewritten.td", 115, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.range.prefetch")], rules: &[
        Rule::new("rewritten.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.aarch64.mops.memset.tag")], rules: &[
        Rule::new("rewritten.td", 129, "custom widen_fill if type2.bits < 64",
            Step::Custom("widen_fill"), Call(B::Less, S1187)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.va_copy")], rules: &[
        Rule::new("rewritten.td", 144, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.get.dynamic.area.offset")], rules: &[
        Rule::new("rewritten.td", 151, "lower",
            Step::Lower(Method::Usual), Bool(true)),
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
    RuleList { subjects: &[Subject::Intrinsic("llvm.returnaddress"), Subject::Intrinsic("llvm.frameaddress"),
          Subject::Intrinsic("llvm.ptrauth.*"), Subject::Intrinsic("llvm.swift.async.context.addr")], rules: &[
        Rule::new("aarch64.td", 223, "legal",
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
            Step::Unsupported("no lowering is known for this intrinsic, and LLVM's selector does not take it"),
              Bool(true)),
    ] },
];

static PATTERNS: &[&Pattern] = &[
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
];

static D_IS_ANY_WINDOWS: Definition = Definition { name: "is_any_windows", body: Call(B::Or, &[On(47), On(48)]) };
static D_STACKGUARD: Definition = Definition { name: "StackGuard", body: Call(B::If, &[
        Call(B::Or, &[Call(B::Or, &[Use(&D_IS_ANY_WINDOWS, &[]), On(44)]), On(51)]), Str(""),
        Str("__stack_chk_guard")]) };
static D_IS_MINGW: Definition = Definition { name: "is_mingw",
    body: Call(B::Or, &[On(48), Call(B::And, &[On(47), On(49)])]) };
static D_IS_MSVC: Definition = Definition { name: "is_msvc",
    body: Call(B::And, &[On(47), Call(B::Not, &[Use(&D_IS_MINGW, &[])])]) };
static D_IS_BARE_METAL: Definition = Definition { name: "is_bare_metal", body: Call(B::And, &[On(50), Call(B::Not,
          &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(42), On(45)]), On(46)]), Use(&D_IS_ANY_WINDOWS, &[])])])]) };
static D_HAS_GLIBC: Definition = Definition { name: "has_glibc", body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(43), On(44)]), On(45)]), On(46)]),
                Use(&D_IS_ANY_WINDOWS, &[])]), Use(&D_IS_BARE_METAL, &[])])]) };
static D_LIBM_FORMS: Definition = Definition { name: "libm_forms", body: Call(B::List, &[Bound(0),
        Call(B::Join, &[Bound(0), Str("f")]), Call(B::Join, &[Bound(0), Str("l")]),
        Call(B::Join, &[Bound(0), Str("f128")])]) };
static D_MISSINGONPLATFORM: Definition = Definition { name: "MissingOnPlatform", body: Call(B::Concat, &[
        Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::If, &[Use(&D_HAS_GLIBC, &[]),
                            Call(B::List, &[]), Call(B::Concat, &[Use(&D_LIBM_FORMS, &[Str("roundeven")]),
                                Call(B::List, &[Str("fegetmode"), Str("fesetmode")])])]), Call(B::If, &[
                            Call(B::Or, &[Use(&D_HAS_GLIBC, &[]), On(44)]), Call(B::List, &[]),
                            Use(&D_LIBM_FORMS, &[Str("sincos")])])]), Call(B::If, &[
                        Call(B::Or, &[Call(B::Or, &[On(44), On(45)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                        Use(&D_LIBM_FORMS, &[Str("exp10")]), Call(B::List, &[])])]),
                Call(B::If, &[On(46), Call(B::List, &[Str("exp10l")]), Call(B::List, &[])])]), Call(B::If, &[
                Use(&D_IS_ANY_WINDOWS, &[]),
                Call(B::List, &[Str("__powisf2"), Str("__powidf2"), Str("__powixf2"), Str("__powitf2")]),
                Call(B::List, &[])])]),
        Call(B::If, &[Use(&D_IS_MSVC, &[]), Call(B::List, &[Str("ldexpf"), Str("frexpf")]), Call(B::List, &[])])]) };
static D_RENAMEDONPLATFORM: Definition = Definition { name: "RenamedOnPlatform", body: Call(B::If, &[On(46),
        Call(B::List,
          &[Call(B::Tuple, &[Str("exp10"), Str("__exp10")]), Call(B::Tuple, &[Str("exp10f"), Str("__exp10f")])]),
        Call(B::List, &[])]) };
static D_RESERVED: Definition = Definition { name: "reserved",
    body: Call(B::If, &[Bound(1), Call(B::Join, &[Bound(0), Str(" ")]), Str("")]) };
static D_IS_ELF: Definition = Definition { name: "is_elf",
    body: Call(B::Not, &[Call(B::Or, &[On(46), Use(&D_IS_ANY_WINDOWS, &[])])]) };
static D_CALLS_THROUGH_GOT: Definition = Definition { name: "calls_through_got",
    body: Call(B::Or, &[Call(B::And, &[On(15), On(54)]), Call(B::And, &[On(55), Use(&D_IS_ELF, &[])])]) };
static D_FROMGOT: Definition = Definition { name: "FromGot",
    body: Str("%1:gpr64common = LOADgot target-flags(aarch64-got) {callee}; ") };
static D_CALLEE: Definition = Definition { name: "Callee",
    body: Call(B::If, &[On(66), Str("%0:gpr64noip"), Str("%0:gpr64")]) };
static D_BRANCH: Definition = Definition { name: "Branch",
    body: Call(B::If, &[On(66), Str("; BLRNoIP %0"), Str("; BLR %0")]) };
static D_CALLOPERANDS: Definition = Definition { name: "CallOperands",
    body: Str(", {preserved}, implicit-def $lr, implicit $sp") };
static S100: &[Expr] = &[Call(B::IsScalable, &[Bound(16)]), Bound(8)];
static S101: &[Expr] = &[Call(B::Width, &[Bound(16)]), Int(64)];
static S103: &[Expr] = &[Call(B::Width, &[Bound(16)]), Int(1)];
static D_IS_LANE_WIDTH: Definition = Definition { name: "is_lane_width",
    body: Call(B::In, &[Bound(0), Call(B::List, &[Int(8), Int(16), Int(32), Int(64)])]) };
static D_PROMOTED_WIDTH: Definition = Definition { name: "promoted_width", body: Call(B::Max, &[
        Call(B::Max, &[Int(8), Call(B::NextPow2, &[Call(B::Width, &[Bound(1)])])]),
        Call(B::Divide, &[Bound(0), Call(B::NextPow2, &[Call(B::Lanes, &[Bound(1)])])])]) };
static D_SCALABLE_WIDTH: Definition = Definition { name: "scalable_width", body: Use(&D_PROMOTED_WIDTH,
      &[Bound(0), Call(B::If, &[Call(B::Equal, &[Call(B::Lanes, &[Bound(0)]), Int(1)]), Int(0), Int(128)])]) };
static S108: &[Expr] = &[Call(B::And, S100), Call(B::LessOrEqual, S101)];
static S112: &[Expr] = &[Call(B::Width, &[Bound(16)])];
static S119: &[Expr] = &[Call(B::Lanes, &[Bound(1)])];
static D_PROMOTED: Definition = Definition { name: "promoted", body: Call(B::Vector,
      &[Call(B::Lanes, &[Bound(0)]), Call(B::Scalar, &[Use(&D_PROMOTED_WIDTH, &[Bound(0), Int(64)])])]) };
static S136: &[Expr] = &[Use(&D_PROMOTED, &[Bound(1)])];
static D_FITS_PROMOTED: Definition = Definition { name: "fits_promoted", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::Not, &[Bound(0)]), Call(B::IsPow2, S119)]), Call(B::In, &[
                Call(B::Width, &[Use(&D_PROMOTED, &[Bound(1)])]),
                Call(B::Range, &[Call(B::Add, &[Call(B::Width, &[Bound(1)]), Int(1)]), Int(65)])])]),
        Call(B::LessOrEqual, &[Call(B::Bits, S136), Int(128)])]) };
static D_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, &[Bound(1), Call(B::Max, &[
            Call(B::NextPow2, S119),
            Call(B::If, &[Bound(0), Call(B::Divide, &[Int(64), Call(B::Width, &[Bound(1)])]), Int(1)])])]) };
static S117: &[Expr] = &[Call(B::Width, &[Bound(1)])];
static D_FITS_PADDED: Definition = Definition { name: "fits_padded", body: Call(B::And, &[Call(B::And, &[
            Call(B::Not, &[Call(B::Equal, &[Use(&D_PADDED, &[Bound(1), Bound(0)]), Bound(1)])]),
            Use(&D_IS_LANE_WIDTH, S117)]), Call(B::In,
          &[Call(B::Bits, &[Use(&D_PADDED, &[Bound(1), Bound(0)])]), Call(B::List, &[Int(64), Int(128)])])]) };
static S105: &[Expr] = &[Call(B::Lanes, &[Bound(16)])];
static S129: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(128)];
static D_QUAD_OF: Definition = Definition { name: "quad_of", body: Call(B::Vector,
      &[Call(B::Divide, &[Int(128), Call(B::Width, &[Bound(0)])]), Call(B::Scalar, &[Call(B::Width, &[Bound(0)])])]) };
static D_QUADS: Definition = Definition { name: "Quads", body: Str("q0 q1 q2 q3 q4 q5 q6 q7") };
static S155: &[Expr] = &[Use(&D_IS_LANE_WIDTH, S112), Call(B::IsPow2, S105)];
static S164: &[Expr] = &[Call(B::And, S155), Call(B::Equal, &[Bound(16), Bound(17)])];
static S163: &[Expr] = &[Call(B::Remainder, &[Bound(5), Int(16)]), Int(0)];
static D_IS_SCALARIZED: Definition = Definition { name: "is_scalarized", body: Call(B::And, &[Call(B::And, &[
            Call(B::Not, &[Call(B::And, &[Use(&D_IS_LANE_WIDTH, S117), Call(B::IsPow2, S119)])]),
            Call(B::Not, &[Use(&D_FITS_PROMOTED, &[Bound(1), Bound(0)])])]),
        Call(B::Not, &[Use(&D_FITS_PADDED, &[Bound(1), Bound(0)])])]) };
static D_HALVES: Definition = Definition { name: "Halves", body: Str("h0 h1 h2 h3 h4 h5 h6 h7") };
static D_SINGLES: Definition = Definition { name: "Singles", body: Str("s0 s1 s2 s3 s4 s5 s6 s7") };
static D_DOUBLES: Definition = Definition { name: "Doubles", body: Str("d0 d1 d2 d3 d4 d5 d6 d7") };
static S191: &[Expr] = &[Call(B::Width, &[Bound(17)]), Int(64)];
static S195: &[Expr] = &[Call(B::Not, &[On(15)]), Call(B::LessOrEqual, S191)];
static S199: &[Expr] = &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S195)];
static S202: &[Expr] = &[Call(B::Width, &[Bound(17)]), Call(B::Range, &[Int(33), Int(64)])];
static S206: &[Expr] = &[Call(B::Not, &[Bound(14)]), Call(B::In, S202)];
static D_ODDTYPE: Definition = Definition { name: "OddType",
    body: Str("how llc passes this type of IR is not described") };
static S213: &[Expr] = &[Call(B::Width, &[Bound(17)]), Call(B::Range, &[Int(65), Int(129)])];
static S218: &[Expr] = &[Call(B::Not, &[On(15)]), Call(B::In, S213)];
static S222: &[Expr] = &[Call(B::And, S218), Call(B::Equal, S163)];
static D_PRESERVED: Definition = Definition { name: "Preserved",
    body: Call(B::If, &[On(15), Str("csr_darwin_aarch64_aapcs"), Str("csr_aarch64_aapcs")]) };
static S113: &[Expr] = &[Call(B::Lanes, &[Bound(16)]), Int(1)];
static S126: &[Expr] = &[Int(128), Use(&D_SCALABLE_WIDTH, &[Bound(16)])];
static S127: &[Expr] = &[Use(&D_SCALABLE_WIDTH, &[Bound(16)])];
static S241: &[Expr] = &[Bound(3), Call(B::Not, &[Bound(11)])];
static S244: &[Expr] = &[Bound(9), Call(B::Or, &[On(15), On(16)])];
static S254: &[Expr] = &[On(2), Call(B::IsVector, &[Bound(17)])];
static S261: &[Expr] = &[Call(B::And, S254), Call(B::Equal, &[Bound(2), Int(1)])];
static S167: &[Expr] = &[Call(B::And, S164), Call(B::Greater, S129)];
static S265: &[Expr] = &[Call(B::And, S261), Call(B::Not, &[Call(B::And, S244)])];
static S268: &[Expr] = &[Call(B::And, S241), Call(B::And, S265)];
static S176: &[Expr] = &[Call(B::Width, &[Bound(16)]), Int(16)];
static S179: &[Expr] = &[Call(B::Width, &[Bound(16)]), Int(32)];
static S182: &[Expr] = &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::Equal, S101)];
static S183: &[Expr] = &[Call(B::Width, &[Bound(16)]), Int(128)];
static S186: &[Expr] = &[Bound(14), Call(B::Equal, S101)];
static S194: &[Expr] = &[Call(B::Lanes, &[Bound(16)]), Ty(Type::scalar(64))];
static S197: &[Expr] = &[Bound(14), Call(B::Equal, S191)];
static S209: &[Expr] = &[Call(B::And, S199), Call(B::And, S206)];
static S289: &[Expr] = &[Call(B::And, S209), Call(B::Equal, S163)];
static S210: &[Expr] = &[Call(B::Not, &[Bound(14)]), Call(B::Less, S191)];
static S286: &[Expr] = &[Call(B::And, S268), Call(B::And, S199)];
static S225: &[Expr] = &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S222)];
static S217: &[Expr] = &[Call(B::Lanes, &[Bound(16)]), Ty(Type::scalar(128))];
static S295: &[Expr] = &[Call(B::And, S268), Call(B::And, S225)];
static S226: &[Expr] = &[Bound(14), Ty(Type::scalar(128)), Ty(Type::scalar(64))];
static S110: &[Expr] = &[Int(8), Int(16), Int(32), Int(64)];
static S320: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(64)];
static S334: &[Expr] = &[Call(B::And, &[On(16), Bound(9)]), Call(B::Not, &[Bound(10)])];
static S336: &[Expr] = &[Call(B::IsVector, &[Bound(16)]), On(2)];
static S339: &[Expr] = &[Call(B::Width, &[Bound(16)]), Int(8)];
static S341: &[Expr] = &[Call(B::Element, &[Bound(16)])];
static S345: &[Expr] = &[Call(B::Not, &[Call(B::And, S334)]), Call(B::And, S336)];
static S350: &[Expr] = &[Bound(14), Call(B::IsScalar, &[Bound(16)])];
static S355: &[Expr] = &[Call(B::And, S350), On(1)];
static S359: &[Expr] = &[Call(B::Not, &[Call(B::And, S334)]), Call(B::And, S355)];
static S357: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(32)];
static S230: &[Expr] = &[Call(B::IsScalable, &[Bound(16)]), On(0)];
static S231: &[Expr] = &[Call(B::And, S108), Call(B::Equal, S103)];
static S232: &[Expr] = &[Int(16), Call(B::NextPow2, S105)];
static S234: &[Expr] = &[Call(B::And, S108), Call(B::Greater, S103)];
static S235: &[Expr] = &[Use(&D_IS_LANE_WIDTH, S112), Call(B::Greater, S113)];
static S237: &[Expr] = &[Call(B::Divide, S126), Call(B::Scalar, S127)];
static S238: &[Expr] = &[Call(B::Equal, S129), Use(&D_IS_LANE_WIDTH, S112)];
static S247: &[Expr] = &[Call(B::And, S241), Bound(0)];
static S248: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])];
static S250: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(8), Int(16)])];
static S269: &[Expr] = &[Call(B::And, S167), Bound(10)];
static S271: &[Expr] = &[Call(B::And, S167), Call(B::Equal, S163)];
static S273: &[Expr] = &[Bound(14), Call(B::Equal, S176)];
static S276: &[Expr] = &[Bound(14), Call(B::Equal, S179)];
static S279: &[Expr] = &[Call(B::And, S268), Call(B::And, S182)];
static S280: &[Expr] = &[Bound(14), Call(B::Equal, S183)];
static S283: &[Expr] = &[Bound(10), Call(B::Or, S186)];
static S287: &[Expr] = &[Call(B::And, S199), Call(B::Or, S197)];
static S291: &[Expr] = &[Call(B::And, S268), Call(B::And, S289)];
static S292: &[Expr] = &[Call(B::And, S268), Call(B::And, S209)];
static S293: &[Expr] = &[Call(B::And, S199), Call(B::And, S210)];
static S296: &[Expr] = &[Call(B::And, S225), Bound(14)];
static S298: &[Expr] = &[Call(B::And, S225), Call(B::Not, &[Bound(14)])];
static S300: &[Expr] = &[Call(B::And, S268), Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)])];
static S301: &[Expr] = &[On(2), Call(B::Greater, &[Bound(2), Int(1)])];
static S304: &[Expr] = &[Call(B::Bits, &[Bound(16)])];
static S309: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(1024)];
static S312: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(64), Int(128)])];
static S314: &[Expr] = &[Call(B::Width, &[Bound(16)]), Call(B::List, S110)];
static S319: &[Expr] = &[Call(B::Greater, &[Bound(2), Int(1)]), Call(B::Not, &[Bound(14)])];
static S324: &[Expr] = &[Bound(16), Ty(Type::scalar(1))];
static S329: &[Expr] = &[Call(B::Max, &[Bound(15), Int(8)]), Int(16)];
static S331: &[Expr] = &[On(15), Call(B::Not, &[Bound(8)])];
static S347: &[Expr] = &[Call(B::Equal, S129), Call(B::GreaterOrEqual, S339)];
static S353: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(16)];
static S361: &[Expr] = &[Call(B::And, S359), Call(B::Greater, S320)];
static S362: &[Expr] = &[On(15), Bound(15), Call(B::Max, &[Bound(15), Int(8)])];
static S363: &[Expr] = &[On(15), Call(B::Greater, &[Bound(2), Int(1)])];
static S365: &[Expr] = &[Call(B::Greater, S320), Call(B::Not, &[On(15)])];
static S367: &[Expr] = &[On(15), Call(B::LessOrEqual, S357)];
static S369: &[Expr] = &[Call(B::Multiply, &[Int(8), Bound(15)])];
static S370: &[Expr] = &[Call(B::LessOrEqual, S357), Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static S372: &[Expr] = &[Bound(16), Call(B::Min, S232)];
static S373: &[Expr] = &[Call(B::And, S234), Call(B::Or, S235)];
static S374: &[Expr] = &[Call(B::And, S108), Call(B::And, S238)];
static S375: &[Expr] = &[Call(B::Not, &[On(2)]), Call(B::And, S244)];
static S377: &[Expr] = &[Call(B::Not, &[Bound(14)]), Call(B::In, S250)];
static S380: &[Expr] = &[Call(B::And, S268), Use(&D_FITS_PROMOTED, &[Bound(16), Bound(14)])];
static S381: &[Expr] = &[Call(B::And, S268), Use(&D_FITS_PADDED, &[Bound(16), Bound(14)])];
static S382: &[Expr] = &[Call(B::And, S268), Call(B::And, S167)];
static S383: &[Expr] = &[Call(B::And, S268), Call(B::And, S269)];
static S384: &[Expr] = &[Call(B::And, S268), Call(B::And, S271)];
static S385: &[Expr] = &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S273)];
static S387: &[Expr] = &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S276)];
static S389: &[Expr] = &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S280)];
static S391: &[Expr] = &[Use(&D_IS_SCALARIZED, &[Bound(17), Bound(14)]), Call(B::And, S283)];
static S393: &[Expr] = &[Call(B::And, S268), Call(B::And, S287)];
static S394: &[Expr] = &[Call(B::And, S268), Call(B::And, S293)];
static S395: &[Expr] = &[Call(B::And, S268), Call(B::And, S296)];
static S396: &[Expr] = &[Call(B::And, S268), Call(B::And, S298)];
static S397: &[Expr] = &[Call(B::And, S301), Call(B::IsVector, &[Bound(16)])];
static S403: &[Expr] = &[Bound(10), Call(B::Greater, S309)];
static S406: &[Expr] = &[Call(B::And, &[On(2), Call(B::In, S312)]), Call(B::In, S314)];
static S410: &[Expr] = &[Call(B::And, S319), Call(B::Less, S320)];
static S413: &[Expr] = &[Call(B::Equal, S324), Call(B::Not, &[Bound(13)])];
static S415: &[Expr] = &[Call(B::And, S345), Call(B::LessOrEqual, S320)];
static S416: &[Expr] = &[Call(B::Equal, S320), Call(B::GreaterOrEqual, S339)];
static S419: &[Expr] = &[Call(B::And, S345), Call(B::Greater, S320)];
static S420: &[Expr] = &[Call(B::And, S347), Call(B::IsScalar, S341)];
static S422: &[Expr] = &[Call(B::And, S359), Call(B::Equal, S353)];
static S423: &[Expr] = &[Call(B::And, S359), Call(B::Equal, S357)];
static S424: &[Expr] = &[Call(B::And, S359), Call(B::Equal, S320)];
static S425: &[Expr] = &[Call(B::Or, S363), Int(1), Int(8)];
static S426: &[Expr] = &[Call(B::And, S365), Int(2), Int(1)];
static S428: &[Expr] = &[Call(B::And, S247), Call(B::Or, S375)];
static S429: &[Expr] = &[Call(B::In, S248), Call(B::And, S377)];
static S431: &[Expr] = &[Call(B::And, S268), Call(B::And, S385)];
static S432: &[Expr] = &[Call(B::And, S268), Call(B::And, S387)];
static S433: &[Expr] = &[Call(B::And, S268), Call(B::And, S389)];
static S434: &[Expr] = &[Call(B::And, S268), Call(B::And, S391)];
static S435: &[Expr] = &[Call(B::And, S397), Call(B::Greater, S129)];
static S440: &[Expr] = &[Call(B::And, S241), Call(B::And, S403)];
static S442: &[Expr] = &[Call(B::IsVector, &[Bound(16)]), Call(B::Not, &[Call(B::And, S406)])];
static S446: &[Expr] = &[Call(B::And, S241), Call(B::And, S413)];
static S447: &[Expr] = &[Call(B::And, S416), Call(B::IsScalar, S341)];
static S449: &[Expr] = &[Call(B::And, S420), Bound(16), Ty(Type::vector(16, Type::scalar(8)))];
static D_INTEGERNAMES: Definition = Definition { name: "IntegerNames", body: Str("x{0..31} w{0..31}") };
static D_INTEGERS: Definition = Definition { name: "Integers",
    body: Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))]) };
static D_WORDS: Definition = Definition { name: "Words",
    body: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]) };
static S477: &[Expr] = &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])];
static P0: Pattern = Pattern::new(("aarch64.td", 74,
      "lower (c = one_use G_ICMP(_, _, _), 1) => G_SELECT(c, -1, 0) for [s32]"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Result, class: 0 }, Slot { name: "", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "", kind: SlotKind::Register, class: 3 }, Slot { name: "", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 5 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 5] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Call(B::In, S477), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Constant(TypeAt(0), Int(-1)), Source::Constant(TypeAt(0), Int(0))] },
    ], results: &[Source::Built(0)] });
static S494: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "c", kind: SlotKind::Result, class: 0 }, Slot { name: "", kind: SlotKind::Immediate, class: 2 },
    Slot { name: "", kind: SlotKind::Register, class: 3 }, Slot { name: "", kind: SlotKind::Register, class: 3 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 5 }];
static S496: &[Source] = &[Source::Slot(1), Source::Constant(TypeAt(0), Int(-1)), Source::Constant(TypeAt(0), Int(0))];
static P1: Pattern = Pattern::new(("aarch64.td", 75,
      "lower (c = one_use G_FCMP(_, _, _), 1) => G_SELECT(c, -1, 0) for [s32]"), Role::Lower,
    LeftSide { slots: S494, nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 5] },
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Call(B::In, S477), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S496 },
    ], results: &[Source::Built(0)] });
static S489: &[Expr] = &[TypeAt(0), Use(&D_WORDS, &[])];
static S473: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(64)), Call(B::Pointer, &[Int(0)])];
static S515: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(32))];
static S488: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static P2: Pattern = Pattern::new(("aarch64.td", 116, "lower (high, _, n: const) => high if n % type0.bits == 0"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "high", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_FSHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::In, S489), condition: Call(B::Equal,
        &[Call(B::Remainder, &[Call(B::ValueOf, &[Int(3)]), Call(B::Bits, &[TypeAt(0)])]), Int(0)]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static S525: &[Node] = &[
        Node { head: Head::Generic(G_FSHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S527: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Call(B::Bits, &[TypeAt(0)])];
static P3: Pattern = Pattern::new(("aarch64.td", 117, "lower (high, low, n: const) => G_FSHR(high, low, \
      G_CONSTANT<s64>(type0.bits - n % type0.bits)) if n % type0.bits != 0"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "high", kind: SlotKind::Register, class: 0 },
          Slot { name: "low", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Constant, class: 3 }], nodes: S525, guard: Call(B::In, S489),
        condition: Call(B::Not, &[Call(B::Equal, &[Call(B::Remainder, S527), Int(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(2),
              Source::Constant(Ty(Type::scalar(64)),
                Call(B::Subtract, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Remainder, S527)]))] },
    ], results: &[Source::Built(0)] });
static S532: &[Expr] = &[Call(B::Remainder, S527), Int(0)];
static P4: Pattern = Pattern::new(("aarch64.td", 125, "lower (_, low, n: const) => low if n % type0.bits == 0"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 0 },
          Slot { name: "low", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_FSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::In, S489), condition: Call(B::Equal, S532) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static S531: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "high", kind: SlotKind::Register, class: 0 },
    Slot { name: "low", kind: SlotKind::Register, class: 0 }, Slot { name: "n", kind: SlotKind::Constant, class: 3 }];
static S544: &[Node] = &[
        Node { head: Head::Generic(G_FSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P5: Pattern = Pattern::new(("aarch64.td", 126,
      "lower (high, low, n: const) => G_FSHR(high, low, G_CONSTANT<s64>(n % type0.bits))"), Role::Lower,
    LeftSide { slots: S531, nodes: S544, guard: Call(B::In, S489), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(2),
              Source::Constant(Ty(Type::scalar(64)), Call(B::Remainder, S527))] },
    ], results: &[Source::Built(0)] });
static S519: &[Expr] = &[Ty(Type::scalar(64)), Ty(Type::scalar(64))];
static D_COUNTS: Definition = Definition { name: "Counts",
    body: Call(B::List, &[Call(B::Tuple, S515), Call(B::Tuple, S519)]) };
static S559: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Use(&D_COUNTS, &[])];
static P6: Pattern = Pattern::new(("aarch64.td", 143, "lower (x) => G_CTLZ(G_BITREVERSE(x)) for Counts"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::In, S559), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S561: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }];
static S587: &[Expr] = &[Int(64), Call(B::Width, &[TypeAt(1)])];
static S591: &[Expr] = &[Call(B::Max, S587), Int(8)];
static S596: &[Expr] = &[Int(4), Ty(Type::scalar(32))];
static S467: &[Expr] = &[Call(B::Pointer, &[Int(0)])];
static P7: Pattern = Pattern::new(("aarch64.td", 150, "lower (x) => { let bits = max(64, x.width); let counts = \
      G_CTPOP(G_BITCAST<v(bits / 8, s8)>(G_ZEXT<s(bits)>(x))); G_ZEXT(G_EXTRACT_VECTOR_ELT(G_UADDLV<v(4, s32)>(counts), \
      0)) } for Counts + [(s128, s128)] if Neon && !NoImplicitFloat && !CSSC"), Role::Lower,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Concat, &[Use(&D_COUNTS, &[]),
                          Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(128)), Ty(Type::scalar(128))])])])]),
                  On(2)]), Call(B::Not, &[On(17)])]), Call(B::Not, &[On(6)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement,
                &[TypeAt(1), Call(B::Scalar, &[Call(B::Max, &[Int(64), Call(B::Width, &[TypeAt(1)])])])])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false,
            types: &[Call(B::Vector, &[Call(B::Divide, &[Call(B::Max, S587), Int(8)]), Ty(Type::scalar(8))])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, &[Call(B::Divide, S591), Ty(Type::scalar(8))])],
            operands: &[Source::Built(1)] },
        Build { head: Head::Target("G_UADDLV"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, &[Int(4), Ty(Type::scalar(32))])],
            operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, &[Call(B::Vector, S596)])],
            operands: &[Source::Built(3), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(4)] },
    ], results: &[Source::Built(5)] });
static S580: &[Expr] = &[Ty(Type::scalar(128)), Ty(Type::scalar(128))];
static D_FLOATS: Definition = Definition { name: "Floats", body: Call(B::Concat, &[
        Call(B::If, &[On(3), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])]),
        Call(B::If, &[On(1), Call(B::List, S488), Call(B::List, &[])])]) };
static S501: &[Expr] = &[Ty(Type::scalar(64)), Ty(Type::scalar(32))];
static S642: &[Expr] = &[Call(B::WithElement, S501)];
static D_ROUNDING_FIELD: Definition = Definition { name: "rounding_field", body: Int(22) };
static P8: Pattern = Pattern::new(("aarch64.td", 193,
      "lower () => G_ZEXT(G_AND(G_ADD(G_LSHR(G_TRUNC<s32>(int_aarch64_get_fpcr()), rounding_field), 1), 3)) if FP"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_GET_ROUNDING), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: On(1), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.aarch64.get.fpcr"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[Ty(Type::scalar(64))], operands: &[] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S501)], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S642,
            operands: &[Source::Built(1), Source::Constant(Call(B::WithElement, S501), Use(&D_ROUNDING_FIELD, &[]))] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S642, operands: &[Source::Built(2), Source::Constant(Call(B::WithElement, S501), Int(1))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S642, operands: &[Source::Built(3), Source::Constant(Call(B::WithElement, S501), Int(3))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(4)] },
    ], results: &[Source::Built(5)] });
static S649: &[Expr] = &[TypeAt(0), Ty(Type::scalar(64))];
static S652: &[Expr] = &[Call(B::WithElement, S649)];
static P9: Pattern = Pattern::new(("aarch64.td", 197, "lower (mode) => { let field = \
      G_SHL(G_AND(G_SUB(G_ANYEXT<s64>(mode), 1), 3), rounding_field); \
      int_aarch64_set_fpcr(G_OR(G_AND(int_aarch64_get_fpcr(), ~(3 << rounding_field)), field)) } if FP"), Role::Lower,
    LeftSide { slots: &[Slot { name: "mode", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SET_ROUNDING), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Call(B::And,
        &[On(1), Call(B::Equal, &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))]), Ty(Type::scalar(64))])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S649)], operands: &[Source::Slot(0)] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S652, operands: &[Source::Built(0), Source::Constant(Call(B::WithElement, S649), Int(1))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S652, operands: &[Source::Built(1), Source::Constant(Call(B::WithElement, S649), Int(3))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S652,
            operands: &[Source::Built(2), Source::Constant(Call(B::WithElement, S649), Use(&D_ROUNDING_FIELD, &[]))] },
        Build { head: Head::Intrinsic("llvm.aarch64.get.fpcr"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S652, operands: &[] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S652, operands: &[Source::Built(4), Source::Constant(Call(B::WithElement, S649),
                Call(B::BitXor, &[Call(B::ShiftLeft, &[Int(3), Use(&D_ROUNDING_FIELD, &[])]), Int(-1)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S652, operands: &[Source::Built(5), Source::Built(3)] },
        Build { head: Head::Intrinsic("llvm.aarch64.set.fpcr"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[], operands: &[Source::Built(6)] },
    ], results: &[] });
static S509: &[Expr] = &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])];
static D_IS_PREDICATE: Definition = Definition { name: "is_predicate", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[On(5), Call(B::IsScalable, &[Bound(0)])]),
            Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(1))])]),
        Call(B::In, &[Call(B::Lanes, &[Bound(0)]), Call(B::List, &[Int(2), Int(4), Int(8), Int(16)])])]) };
static S671: &[Expr] = &[Int(2), Call(B::Pointer, &[Int(0)])];
static S665: &[Expr] = &[On(5), Call(B::IsScalable, &[Bound(0)])];
static D_IS_SVE: Definition = Definition { name: "is_sve", body: Call(B::And, &[
        Call(B::And, &[Call(B::And, S665), Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(128)])]),
        Call(B::In, &[Call(B::Element, &[Bound(0)]), Use(&D_INTEGERS, &[])])]) };
static D_IS_SVE_FLOATS: Definition = Definition { name: "is_sve_floats", body: Call(B::And, &[
        Use(&D_IS_SVE, &[Bound(0)]),
        Call(B::Not, &[Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(8))])])]) };
static S710: &[Expr] = &[TypeAt(1), Call(B::Pointer, &[Int(0)])];
static S715: &[Expr] = &[Call(B::Element, &[Call(B::MemoryType, &[])])];
static S697: &[Expr] = &[Call(B::Element, &[Bound(0)]), Use(&D_INTEGERS, &[])];
static D_IS_NEON: Definition = Definition { name: "is_neon", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[On(2), Call(B::IsFixed, &[Bound(0)])]),
            Call(B::In, &[Call(B::Bits, &[Bound(0)]), Call(B::List, &[Int(64), Int(128)])])]), Call(B::In, S697)]) };
static D_IS_ADDRESSES: Definition = Definition { name: "is_addresses",
    body: Call(B::And, &[On(2), Call(B::Equal, &[Bound(0), Call(B::Vector, S671)])]) };
static D_IS_SHORT: Definition = Definition { name: "is_short", body: Call(B::And, &[On(2), Call(B::In, &[Bound(0),
            Call(B::List, &[Call(B::Vector, &[Int(2), Ty(Type::scalar(8))]),
                Call(B::Vector, &[Int(4), Ty(Type::scalar(8))]),
                Call(B::Vector, &[Int(2), Ty(Type::scalar(16))])])])]) };
static D_IS_REGISTER: Definition = Definition { name: "is_register", body: Call(B::Or, &[Call(B::Or, &[
            Use(&D_IS_NEON, &[Bound(0)]),
            Call(B::And, &[Use(&D_IS_SHORT, &[Bound(0)]), Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(32)])])]),
        Call(B::In,
          &[Bound(0), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64)), Ty(Type::scalar(128))])])]) };
static S742: &[Expr] = &[Use(&D_IS_NEON, &[TypeAt(0)]), Use(&D_IS_ADDRESSES, &[TypeAt(0)])];
static D_FILLING: Definition = Definition { name: "filling", body: Call(B::WithLanes,
      &[Bound(1), Call(B::Divide, &[Bound(0), Call(B::Bits, &[Call(B::Element, &[Bound(1)])])])]) };
static D45_DOUBLES: Definition = Definition { name: "doubles", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Use(&D_IS_NEON, &[Bound(1)]), Use(&D_IS_NEON, &[Bound(0)])]),
            Call(B::Equal, &[Call(B::Bits, &[Bound(1)]), Int(128)])]),
        Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(64)])]) };
static S736: &[Expr] = &[On(2), Call(B::IsFixed, &[Bound(0)])];
static D_IS_REGULAR: Definition = Definition { name: "is_regular", body: Call(B::And,
      &[Call(B::And, &[Call(B::And, S736), Call(B::IsPow2, &[Call(B::Lanes, &[Bound(0)])])]), Call(B::In, S697)]) };
static S773: &[Expr] = &[Int(2), Call(B::Lanes, &[TypeAt(1)])];
static S778: &[Expr] = &[Use(&D_IS_SHORT, &[TypeAt(1)]), Use(&D_IS_REGULAR, &[TypeAt(0)])];
static S797: &[Expr] = &[Use(&D_IS_NEON, &[TypeAt(1)]), Use(&D_IS_ADDRESSES, &[TypeAt(1)])];
static S792: &[Expr] = &[TypeAt(2), Ty(Type::scalar(64))];
static S794: &[Expr] = &[Int(0), Call(B::Lanes, &[TypeAt(1)])];
static S804: &[Expr] = &[Int(0), Call(B::Lanes, &[TypeAt(0)])];
static S484: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Int(64)];
static S814: &[Expr] = &[Use(&D_IS_REGULAR, &[TypeAt(0)]), Use(&D_IS_REGULAR, &[TypeAt(1)])];
static S788: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(64)];
static D_HAS_SMALL_LANES: Definition = Definition { name: "has_small_lanes", body: Call(B::And, &[
        Use(&D_IS_NEON, &[Bound(0)]),
        Call(B::Not, &[Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(64))])])]) };
static S798: &[Expr] = &[Call(B::IsConstant, &[Int(1)])];
static S812: &[Expr] = &[Use(&D_IS_NEON, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), TypeAt(0)])];
static P10: Pattern = Pattern::new(("vectors.td", 166, "lower (ne, x, y) => G_XOR(G_ICMP(eq, x, y), -1)"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[Use(&D_IS_NEON, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Immediate(Int(32)), Source::Slot(2), Source::Slot(3)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Constant(TypeAt(0), Int(-1))] },
    ], results: &[Source::Built(1)] });
static S831: &[Expr] = &[Use(&D_IS_NEON, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])];
static S835: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(8))];
static S841: &[Expr] = &[Call(B::Bytes, &[TypeAt(0)]), Ty(Type::scalar(8))];
static P11: Pattern = Pattern::new(("vectors.td", 177,
      "lower (x) => G_BITCAST(G_BITREVERSE(bytes(G_BSWAP(x)))) if is_neon(type0)"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Use(&D_IS_NEON, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, &[Call(B::Bytes, &[TypeAt(0)]), Ty(Type::scalar(8))])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S841)], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S579: &[Node] = &[
        Node { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P12: Pattern = Pattern::new(("vectors.td", 193, "lower (x) => counts_of_halves(x) if x.width == 16"),
    Role::Lower,
    LeftSide { slots: S561, nodes: S579, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, S831), Call(B::Equal, &[Call(B::Width, &[TypeAt(1)]), Int(16)])]),
            Call(B::Equal, &[TypeAt(0), Call(B::Vector,
                  &[Call(B::Divide, &[Call(B::Bits, &[TypeAt(0)]), Int(16)]), Call(B::Scalar, &[Int(16)])])])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S841)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S841)], operands: &[Source::Built(0)] },
        Build { head: Head::Target("G_UADDLP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S851: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(16)];
static S853: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(16)];
static P13: Pattern = Pattern::new(("vectors.td", 194, "lower (x) => counts_by_dot(x) if x.width == 32 && DotProd"),
    Role::Lower,
    LeftSide { slots: S561, nodes: S579, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S831), Call(B::Equal, &[Call(B::Width, &[TypeAt(1)]), Int(32)])]), On(4)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S841)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S841)], operands: &[Source::Built(0)] },
        Build { head: Head::Target("G_UDOT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Constant(Call(B::Vector,
                  &[Call(B::Divide, &[Call(B::Bits, &[TypeAt(0)]), Int(32)]), Ty(Type::scalar(32))]), Int(0)),
              Source::Constant(Call(B::Vector, S841), Int(1)), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S863: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(32)];
static S866: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(32)];
static S879: &[Expr] = &[Call(B::Divide, S866), Ty(Type::scalar(32))];
static P14: Pattern = Pattern::new(("vectors.td", 195,
      "lower (x) => pairs(counts_by_dot(x), 64) if x.width == 64 && DotProd"), Role::Lower,
    LeftSide { slots: S561, nodes: S579, guard: Call(B::And, &[Call(B::And,
              &[Call(B::And, &[Call(B::And, S831), Call(B::Equal, &[Call(B::Width, &[TypeAt(1)]), Int(64)])]), On(4)]),
            Call(B::Equal, &[TypeAt(0), Call(B::Vector, &[Call(B::Divide, S788), Call(B::Scalar, &[Int(64)])])])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S841)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S841)], operands: &[Source::Built(0)] },
        Build { head: Head::Target("G_UDOT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, &[Call(B::Divide, S866), Ty(Type::scalar(32))])], operands: &[
              Source::Constant(Call(B::Vector, S879), Int(0)), Source::Constant(Call(B::Vector, S841), Int(1)),
              Source::Built(1)] },
        Build { head: Head::Target("G_UADDLP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S872: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(64)];
static S876: &[Expr] = &[Call(B::Divide, S788), Call(B::Scalar, &[Int(64)])];
static S870: &[Expr] = &[Call(B::And, S831), Call(B::Equal, S863)];
static S860: &[Expr] = &[Call(B::Divide, S853), Call(B::Scalar, &[Int(16)])];
static P15: Pattern = Pattern::new(("vectors.td", 196, "lower (x) => pairs(counts_of_halves(x), 32) if x.width == 32"),
    Role::Lower,
    LeftSide { slots: S561, nodes: S579, guard: Call(B::And, &[Call(B::And, S870),
            Call(B::Equal, &[TypeAt(0), Call(B::Vector, &[Call(B::Divide, S866), Call(B::Scalar, &[Int(32)])])])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S841)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S841)], operands: &[Source::Built(0)] },
        Build { head: Head::Target("G_UADDLP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S860)], operands: &[Source::Built(1)] },
        Build { head: Head::Target("G_UADDLP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S888: &[Expr] = &[Call(B::Divide, S866), Call(B::Scalar, &[Int(32)])];
static S883: &[Expr] = &[Call(B::And, S831), Call(B::Equal, S872)];
static S885: &[Expr] = &[TypeAt(0), Call(B::Vector, S876)];
static P16: Pattern = Pattern::new(("vectors.td", 197,
      "lower (x) => pairs(pairs(counts_of_halves(x), 32), 64) if x.width == 64"), Role::Lower,
    LeftSide { slots: S561, nodes: S579, guard: Call(B::And, &[Call(B::And, S883), Call(B::Equal, S885)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S841)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S841)], operands: &[Source::Built(0)] },
        Build { head: Head::Target("G_UADDLP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S860)], operands: &[Source::Built(1)] },
        Build { head: Head::Target("G_UADDLP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Vector, S888)], operands: &[Source::Built(2)] },
        Build { head: Head::Target("G_UADDLP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S895: &[Expr] = &[Call(B::And, S883), Call(B::Equal, S885)];
static S898: &[Expr] = &[TypeAt(0), Call(B::Element, &[TypeAt(1)])];
static S787: &[Expr] = &[Int(2), Ty(Type::scalar(64))];
static D_IS_PROMOTED: Definition = Definition { name: "is_promoted", body: Call(B::And, &[
        Call(B::And, &[Call(B::And, &[On(2), Call(B::Not, &[On(3)])]), Call(B::IsFixed, &[Bound(0)])]),
        Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(16))])]) };
static S910: &[Expr] = &[Call(B::Lanes, &[TypeAt(0)]), Int(4)];
static D_IS_FLOATS: Definition = Definition { name: "is_floats", body: Call(B::And,
      &[Use(&D_IS_NEON, &[Bound(0)]), Call(B::In, &[Call(B::Element, &[Bound(0)]), Use(&D_FLOATS, &[])])]) };
static S919: &[Expr] = &[Call(B::Lanes, &[TypeAt(1)]), Int(4)];
static S915: &[Expr] = &[Int(4), Ty(Type::scalar(16))];
static S629: &[Expr] = &[Ty(Type::scalar(16)), Ty(Type::scalar(32))];
static S826: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(64))];
static S925: &[Expr] = &[Use(&D_IS_FLOATS, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])];
static S763: &[Expr] = &[Call(B::Element, &[TypeAt(0)])];
static S936: &[Expr] = &[Call(B::Lanes, &[TypeAt(1)])];
static D_LANE: Definition = Definition { name: "lane", body: Call(B::NextPow2, &[Call(B::Max, &[Call(B::Bits, S763),
            Call(B::If,
              &[Use(&D_IS_PROMOTED, &[TypeAt(1)]), Int(32), Call(B::Bits, &[Call(B::Element, &[TypeAt(1)])])])])]) };
static S938: &[Expr] = &[On(2), Call(B::IsFixed, &[TypeAt(1)])];
static S939: &[Expr] = &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static S942: &[Expr] = &[Call(B::Bits, S763), Int(64)];
static S952: &[Expr] = &[Call(B::Element, &[TypeAt(1)]), Call(B::List, S939)];
static S932: &[Expr] = &[Call(B::Element, &[TypeAt(1)]), Ty(Type::scalar(16))];
static S959: &[Expr] = &[Call(B::And, S938), Call(B::In, S952)];
static S955: &[Expr] = &[Call(B::Lanes, &[TypeAt(1)]), Use(&D_LANE, &[])];
static S930: &[Expr] = &[On(2), Call(B::IsFixed, &[TypeAt(0)])];
static S946: &[Expr] = &[Call(B::Element, &[TypeAt(1)])];
static S975: &[Expr] = &[Call(B::Lanes, &[TypeAt(0)])];
static D51_LANE: Definition = Definition { name: "lane", body: Call(B::NextPow2, &[Call(B::Max,
          &[Call(B::Bits, S946), Call(B::If, &[Use(&D_IS_PROMOTED, &[TypeAt(0)]), Int(32), Call(B::Bits, S763)])])]) };
static S977: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Call(B::List, S939)];
static S979: &[Expr] = &[Call(B::Bits, S946), Int(64)];
static S988: &[Expr] = &[Call(B::And, S930), Call(B::In, S977)];
static S994: &[Expr] = &[Call(B::And, S988), Call(B::LessOrEqual, S979)];
static S996: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(16))];
static S990: &[Expr] = &[Call(B::Lanes, &[TypeAt(0)]), Use(&D51_LANE, &[])];
static S927: &[Expr] = &[Call(B::Element, &[TypeAt(1)]), Call(B::List, S629)];
static S1011: &[Expr] = &[TypeAt(0), Call(B::Pointer, &[Int(0)])];
static D_LOCALEXEC: Definition = Definition { name: "LocalExec", body: Call(B::Join, &[
        Str("%1:gpr64common = MOVbaseTLS; %2:gpr64sp = ADDXri %1, target-flags(aarch64-hi12, aarch64-tls) {0}, 0; "),
        Str("%0:gpr64sp = ADDXri %2, target-flags(aarch64-pageoff, aarch64-nc, aarch64-tls) {0}, 0")]) };
static S1014: &[Expr] = &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, S1011)];
static D_IS_SHARED_LIBRARY: Definition = Definition { name: "is_shared_library",
    body: Call(B::And, &[On(52), Call(B::Not, &[On(53)])]) };
static D_IS_LOCAL_EXEC: Definition = Definition { name: "is_local_exec", body: Call(B::Or, &[
        Call(B::Global, &[Str("localexec")]),
        Call(B::And, &[Call(B::Not, &[Use(&D_IS_SHARED_LIBRARY, &[])]), Call(B::Global, &[Str("dso_local")])])]) };
static D_PLUSTHREADPOINTER: Definition = Definition { name: "PlusThreadPointer",
    body: Str("; %2:gpr64 = MOVbaseTLS; %0:gpr64 = ADDXrr %2, %1") };
static D_INITIALEXEC: Definition = Definition { name: "InitialExec",
    body: Call(B::Join, &[Str("%1:gpr64 = LOADgot target-flags(aarch64-tls) {0}"), Use(&D_PLUSTHREADPOINTER, &[])]) };
static S1020: &[Expr] = &[Use(&D_IS_SHARED_LIBRARY, &[])];
static D_IS_INITIAL_EXEC: Definition = Definition { name: "is_initial_exec",
    body: Call(B::Or, &[Call(B::Global, &[Str("initialexec")]), Call(B::Not, S1020)]) };
static D_GENERALDYNAMIC: Definition = Definition { name: "GeneralDynamic", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Str("ADJCALLSTACKDOWN 0, 0, implicit-def $sp, implicit $sp; "), Str("TLSDESC_CALLSEQ \
                  target-flags(aarch64-tls) {0}, implicit-def $nzcv, implicit-def $lr, implicit-def $x0, implicit-def \
                  $x1; ")]), Str("ADJCALLSTACKUP 0, 0, implicit-def $sp, implicit $sp; %1:gpr64 = COPY $x0")]),
        Use(&D_PLUSTHREADPOINTER, &[])]) };
static D_IS_NEAR: Definition = Definition { name: "is_near", body: Call(B::And, &[Call(B::And, &[
            Call(B::Global, &[Str("dso_local")]),
            Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[On(70), On(54)]), On(13)])])]), Call(B::Not, &[Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[
                        Call(B::Or, &[Call(B::Global, &[Str("extern_weak")]), Call(B::Global, &[Str("dllimport")])]),
                        Call(B::Global, &[Str("ifunc")])]), Call(B::Global, &[Str("sanitize_memtag")])]),
                Call(B::Global, &[Str("code_model")])])])]) };
static S771: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Int(64)];
static D_IS_ADDRESS: Definition = Definition { name: "is_address",
    body: Call(B::And, &[Call(B::IsPointer, &[Bound(0)]), Call(B::Equal, S771)]) };
static S565: &[Expr] = &[Call(B::Bits, &[TypeAt(1)])];
static S478: &[Expr] = &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(64))];
static P17: Pattern = Pattern::new(("memory.td", 23, "lower (address, writes, 0, is_data) => prefetch(address, writes, \
      0, 1, is_data) if writes in 0..2 && is_data in 0..2"), Role::Lower,
    LeftSide { slots: &[Slot { name: "address", kind: SlotKind::Register, class: 0 },
          Slot { name: "writes", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 2 },
          Slot { name: "is_data", kind: SlotKind::Immediate, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_PREFETCH), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Call(B::Range, &[Int(0), Int(2)])]),
          Call(B::In, &[Call(B::ValueOf, &[Int(3)]), Call(B::Range, &[Int(0), Int(2)])])]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_AARCH64_PREFETCH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Call(B::BitOr, &[Call(B::BitOr, &[
                        Call(B::BitOr, &[
                            Call(B::ShiftLeft, &[Call(B::Min, &[Call(B::ValueOf, &[Int(1)]), Int(1)]), Int(4)]),
                            Call(B::ShiftLeft, &[
                                Call(B::Subtract, &[Int(1), Call(B::Min, &[Call(B::ValueOf, &[Int(3)]), Int(1)])]),
                                Int(3)])]), Call(B::ShiftLeft, &[Int(0), Int(1)])]), Int(1)])), Source::Slot(0)] },
    ], results: &[] });
static S1068: &[Node] = &[
        Node { head: Head::Generic(G_PREFETCH), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2, 3] },
    ];
static S1070: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Call(B::Range, &[Int(0), Int(2)])];
static S1071: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Call(B::Range, &[Int(0), Int(2)])];
static S1073: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Int(1)];
static S1075: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(1)];
static P18: Pattern = Pattern::new(("memory.td", 24, "lower (address, writes, locality, is_data) => prefetch(address, \
      writes, 3 - locality, 0, is_data) if writes in 0..2 && locality in 1..4 && is_data in 0..2"), Role::Lower,
    LeftSide { slots: &[Slot { name: "address", kind: SlotKind::Register, class: 0 },
          Slot { name: "writes", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "locality", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "is_data", kind: SlotKind::Immediate, class: 3 }], nodes: S1068, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And,
              &[Call(B::In, S1070), Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Call(B::Range, &[Int(1), Int(4)])])]),
            Call(B::In, S1071)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_AARCH64_PREFETCH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Call(B::BitOr, &[Call(B::BitOr, &[
                        Call(B::BitOr, &[Call(B::ShiftLeft, &[Call(B::Min, S1073), Int(4)]),
                            Call(B::ShiftLeft, &[Call(B::Subtract, &[Int(1), Call(B::Min, S1075)]), Int(3)])]),
                        Call(B::ShiftLeft, &[Call(B::Subtract, &[Int(3), Call(B::ValueOf, &[Int(2)])]), Int(1)])]),
                    Int(0)])), Source::Slot(0)] },
    ], results: &[] });
static D_IS_ALIGNED: Definition = Definition { name: "is_aligned", body: Call(B::Or, &[
        Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])]),
        Call(B::Not, &[Call(B::Or, &[On(12), Call(B::IsAtomic, &[])])])]) };
static D_IS_PLAIN: Definition = Definition { name: "is_plain",
    body: Call(B::And, &[Use(&D_IS_ADDRESS, &[TypeAt(1)]), Use(&D_IS_ALIGNED, &[])]) };
static D_IS_ORDERED: Definition = Definition { name: "is_ordered", body: Call(B::Or,
      &[Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(3)]), Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(4)])]) };
static S1106: &[Expr] = &[Use(&D_IS_PLAIN, &[]), Use(&D_IS_ORDERED, &[])];
static S1107: &[Expr] = &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16)])];
static D_IS_WHOLE: Definition = Definition { name: "is_whole", body: Call(B::Or, &[
        Call(B::In, &[Bound(0), Call(B::Concat, &[Use(&D_INTEGERS, &[]), Call(B::List, S467)])]), Call(B::And, &[
            Call(B::Not, &[Call(B::IsAtomic, &[])]), Call(B::Or, &[Call(B::Or, &[
                    Call(B::And, &[On(1), Call(B::Equal, &[Bound(0), Ty(Type::scalar(128))])]),
                    Use(&D_IS_NEON, &[Bound(0)])]), Use(&D_IS_SVE, &[Bound(0)])])])]) };
static S733: &[Expr] = &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])];
static D_IS_PART: Definition = Definition { name: "is_part", body: Call(B::And, &[Call(B::And, &[
            Call(B::In, &[Bound(0), Use(&D_WORDS, &[])]), Call(B::In, &[Call(B::MemoryType, &[]),
                Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32))])])]),
        Call(B::Less, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[Bound(0)])])]) };
static S1113: &[Expr] = &[TypeAt(0), Ty(Type::scalar(32))];
static D66_PADDED: Definition = Definition { name: "padded",
    body: Call(B::WithLanes, &[TypeAt(0), Call(B::NextPow2, S975)]) };
static S824: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(128)];
static S1131: &[Expr] = &[Use(&D_IS_PLAIN, &[]), Use(&D_IS_PART, &[TypeAt(0)])];
static S1129: &[Expr] = &[Call(B::MemoryBits, &[]), Call(B::Bits, &[Bound(0)])];
static D_IS_INDEXED: Definition = Definition { name: "is_indexed", body: Call(B::And, &[
        Call(B::And, &[Call(B::Not, &[Call(B::IsAtomic, &[])]), Use(&D_IS_ALIGNED, &[])]), Call(B::Or, &[
            Use(&D_IS_PART, &[Bound(0)]), Call(B::And, &[
                Call(B::And, &[Use(&D_IS_WHOLE, &[Bound(0)]), Call(B::Not, &[Call(B::IsScalable, &[Bound(0)])])]),
                Call(B::Equal, S1129)])])]) };
static S1168: &[Expr] = &[Call(B::Subtract, &[Int(0), Int(256)]), Int(256)];
static S1182: &[Expr] = &[On(10), Call(B::Equal, S1011)];
static S537: &[Expr] = &[TypeAt(1), Ty(Type::scalar(64))];
static S1187: &[Expr] = &[Call(B::Bits, &[TypeAt(2)]), Int(64)];
static D_IS_OUTLINED: Definition = Definition { name: "is_outlined",
    body: Call(B::And, &[On(11), Call(B::Not, &[On(7)])]) };
static S1098: &[Expr] = &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])];
static D_IS_ATOMIC: Definition = Definition { name: "is_atomic", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Use(&D_IS_ADDRESS, &[TypeAt(1)]), Call(B::IsScalar, &[TypeAt(0)])]),
            Call(B::GreaterOrEqual, S1098)]), Call(B::In, &[Call(B::MemoryBits, &[]), Bound(0)])]) };
static D_IS_ATOMIC_WORD: Definition = Definition { name: "is_atomic_word", body: Call(B::And, &[
        Use(&D_IS_ATOMIC, &[Call(B::List, S110)]),
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Max, &[Int(32), Call(B::MemoryBits, &[])])])]) };
static D_IS_ATOMIC_PAIR: Definition = Definition { name: "is_atomic_pair",
    body: Call(B::And, &[Use(&D_IS_ATOMIC, &[Call(B::List, &[Int(128)])]), Call(B::Equal, S824)]) };
static S1209: &[Expr] = &[On(7), Use(&D_IS_ATOMIC_WORD, &[])];
static S505: &[Expr] = &[Ty(Type::scalar(64)), Ty(Type::scalar(128))];
static P19: Pattern = Pattern::new(("rewritten.td", 80,
      "lower (x, n: const) => G_SQSHLU_I(x, n.signed) if n.type == type0 && n < x.width"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "n", kind: SlotKind::Constant, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sqshlu"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::IsVector, &[TypeAt(0)]), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), TypeAt(0)]),
          Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, &[Call(B::TypeOf, &[Int(1)])])])]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SQSHLU_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1),
              Source::Immediate(Call(B::Signed,
                  &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, &[Call(B::TypeOf, &[Int(2)])])]))] },
    ], results: &[Source::Built(0)] });
static S1219: &[Expr] = &[Call(B::TypeOf, &[Int(1)])];
static S1228: &[Expr] = &[Int(2), Call(B::Width, S1219)];
static S1233: &[Expr] = &[Int(32), Call(B::Multiply, S1228)];
static S1222: &[Expr] = &[Call(B::TypeOf, &[Int(0)])];
static P20: Pattern = Pattern::new(("rewritten.td", 92,
      "lower (x) => G_SEXT(G_TRUNC<s(2 * x.width)>(sum_across(G_SADDLV, x))) if has_small_lanes(x.type)"), Role::Lower,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.saddlv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Use(&D_HAS_SMALL_LANES, S1219) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SADDLV"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_FILLING, &[
                  Call(B::Scalar, &[Call(B::Max, &[Int(32), Call(B::Multiply, &[Int(2), Call(B::Width, S1219)])])]),
                  Int(128)])], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, &[Use(&D_FILLING,
                    &[Call(B::Scalar, &[Call(B::Max, &[Int(32), Call(B::Multiply, S1228)])]), Int(128)])])],
            operands: &[Source::Built(0), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(0))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[
                  Call(B::Element, &[Use(&D_FILLING, &[Call(B::Scalar, &[Call(B::Max, S1233)]), Int(128)])]),
                  Call(B::Scalar, &[Call(B::Multiply, S1228)])])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1240: &[Expr] = &[Call(B::Scalar, &[Call(B::Max, S1233)]), Int(128)];
static S1238: &[Source] = &[Source::Built(0), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(0))];
static P21: Pattern = Pattern::new(("rewritten.td", 96,
      "lower (x) => G_ZEXT(sum_across(G_UADDLV, x)) if has_small_lanes(x.type)"), Role::Lower,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uaddlv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Use(&D_HAS_SMALL_LANES, S1219) },
    RightSide { steps: &[
        Build { head: Head::Target("G_UADDLV"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_FILLING, S1240)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, &[Use(&D_FILLING, S1240)])], operands: S1238 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P22: Pattern = Pattern::new(("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if \
      type0.is_scalar && x.type.is_vector && type0.bits > x.width"), Role::Lower,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.saddv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::IsScalar, &[TypeAt(0)]), condition: Call(B::And,
        &[Call(B::IsVector, S1219), Call(B::Greater, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Width, S1219)])]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.aarch64.neon.saddv"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1251: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Call(B::Width, S1219)];
static P23: Pattern = Pattern::new(("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if \
      type0.is_scalar && x.type.is_vector && type0.bits > x.width"), Role::Lower,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uaddv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::IsScalar, &[TypeAt(0)]),
      condition: Call(B::And, &[Call(B::IsVector, S1219), Call(B::Greater, S1251)]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.aarch64.neon.uaddv"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1256: &[Expr] = &[Call(B::IsVector, S1219), Call(B::Greater, S1251)];
static P24: Pattern = Pattern::new(("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if \
      type0.is_scalar && x.type.is_vector && type0.bits > x.width"), Role::Lower,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.smaxv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::IsScalar, &[TypeAt(0)]), condition: Call(B::And, S1256) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.aarch64.neon.smaxv"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P25: Pattern = Pattern::new(("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if \
      type0.is_scalar && x.type.is_vector && type0.bits > x.width"), Role::Lower,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.umaxv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::IsScalar, &[TypeAt(0)]), condition: Call(B::And, S1256) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.aarch64.neon.umaxv"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P26: Pattern = Pattern::new(("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if \
      type0.is_scalar && x.type.is_vector && type0.bits > x.width"), Role::Lower,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sminv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::IsScalar, &[TypeAt(0)]), condition: Call(B::And, S1256) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.aarch64.neon.sminv"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P27: Pattern = Pattern::new(("rewritten.td", 107, "lower (x) => extension(intrinsic<x.type.element>(x)) if \
      type0.is_scalar && x.type.is_vector && type0.bits > x.width"), Role::Lower,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uminv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::IsScalar, &[TypeAt(0)]), condition: Call(B::And, S1256) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.aarch64.neon.uminv"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P28: Pattern = Pattern::new(("machine.td", 31,
      "semantics LDPXi(address, 0) => { let (low, high) = halves(G_LOAD<s128>(address)); (low, high) }"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "address", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 3 }], nodes: &[
        Node { head: Head::Target("LDPXi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And,
        &[Call(B::IsAtomic, &[]), Call(B::Equal, &[Call(B::MemoryType, &[]), Ty(Type::scalar(128))])]),
      condition: Call(B::And, &[Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1), Source::Built(2)] });
static S1268: &[Expr] = &[Call(B::MemoryType, &[]), Ty(Type::scalar(128))];
static S1270: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])];
static S1271: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))];
static S1274: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(0)])];
static S1276: &[Source] = &[Source::Built(1), Source::Built(2)];
static P29: Pattern = Pattern::new(("machine.td", 32,
      "semantics LDIAPPX(address) => { let (low, high) = halves(G_LOAD<s128>(address)); (low, high) }"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "address", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("LDIAPPX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2] },
    ], guard: Call(B::And, &[Call(B::IsAtomic, &[]), Call(B::Equal, S1268)]),
      condition: Call(B::And, &[Call(B::Equal, S1270), Call(B::Equal, S1271)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1274, operands: &[Source::Built(0)] },
    ], results: S1276 });
static S1279: &[Expr] = &[Call(B::IsAtomic, &[]), Call(B::Equal, S1268)];
static P30: Pattern = Pattern::new(("machine.td", 33,
      "semantics STPXi(low, high, address, 0) => G_STORE(pair(low, high), address)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "low", kind: SlotKind::Register, class: 0 },
          Slot { name: "high", kind: SlotKind::Register, class: 1 },
          Slot { name: "address", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 3 }], nodes: &[
        Node { head: Head::Target("STPXi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2, 3] },
    ], guard: Call(B::And, S1279), condition: Call(B::Equal, S1270) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: &[Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Built(0), Source::Slot(2)] },
    ], results: &[] });
static S1284: &[Source] = &[Source::Slot(0), Source::Slot(1)];
static S1285: &[Source] = &[Source::Built(0), Source::Slot(2)];
static P31: Pattern = Pattern::new(("machine.td", 34,
      "semantics STILPX(low, high, address) => G_STORE(pair(low, high), address)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "low", kind: SlotKind::Register, class: 0 },
          Slot { name: "high", kind: SlotKind::Register, class: 1 },
          Slot { name: "address", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("STILPX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::And, S1279), condition: Call(B::Equal, S1270) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: S1284 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1285 },
    ], results: &[] });
static P32: Pattern = Pattern::new(("machine.td", 36,
      "semantics casp(expected, new, address) => G_ATOMIC_CMPXCHG(address, expected, new)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "expected", kind: SlotKind::Register, class: 1 },
          Slot { name: "new", kind: SlotKind::Register, class: 2 },
          Slot { name: "address", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("CASPX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S1279), condition: Call(B::And,
        &[Call(B::Equal, S1270), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1290: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "expected", kind: SlotKind::Register, class: 1 },
    Slot { name: "new", kind: SlotKind::Register, class: 2 },
    Slot { name: "address", kind: SlotKind::Register, class: 3 }];
static S1292: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])];
static S1294: &[Source] = &[Source::Slot(3), Source::Slot(1), Source::Slot(2)];
static P33: Pattern = Pattern::new(("machine.td", 36,
      "semantics casp(expected, new, address) => G_ATOMIC_CMPXCHG(address, expected, new)"), Role::Semantics,
    LeftSide { slots: S1290, nodes: &[
        Node { head: Head::Target("CASPAX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S1279), condition: Call(B::And, &[Call(B::Equal, S1270), Call(B::Equal, S1292)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1294 },
    ], results: &[Source::Built(0)] });
static S1297: &[Expr] = &[Call(B::Equal, S1270), Call(B::Equal, S1292)];
static S1298: &[Build] = &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1294 },
    ];
static P34: Pattern = Pattern::new(("machine.td", 36,
      "semantics casp(expected, new, address) => G_ATOMIC_CMPXCHG(address, expected, new)"), Role::Semantics,
    LeftSide { slots: S1290, nodes: &[
        Node { head: Head::Target("CASPLX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S1279), condition: Call(B::And, S1297) },
    RightSide { steps: S1298, results: &[Source::Built(0)] });
static P35: Pattern = Pattern::new(("machine.td", 36,
      "semantics casp(expected, new, address) => G_ATOMIC_CMPXCHG(address, expected, new)"), Role::Semantics,
    LeftSide { slots: S1290, nodes: &[
        Node { head: Head::Target("CASPALX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S1279), condition: Call(B::And, S1297) },
    RightSide { steps: S1298, results: &[Source::Built(0)] });
static S1223: &[Expr] = &[Call(B::TypeOf, &[Int(2)])];
static P36: Pattern = Pattern::new(("machine.td", 40, "semantics swap(address, expected_low, expected_high, new_low, \
      new_high) => { let old = G_ATOMIC_CMPXCHG(address, pair(expected_low, expected_high), pair(new_low, new_high)); \
      let (low, high) = halves(old); (low, high, G_IMPLICIT_DEF<s32>()) }"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "", kind: SlotKind::Result, class: 2 },
          Slot { name: "address", kind: SlotKind::Register, class: 3 },
          Slot { name: "expected_low", kind: SlotKind::Register, class: 4 },
          Slot { name: "expected_high", kind: SlotKind::Register, class: 5 },
          Slot { name: "new_low", kind: SlotKind::Register, class: 6 },
          Slot { name: "new_high", kind: SlotKind::Register, class: 7 }], nodes: &[
        Node { head: Head::Target("CMP_SWAP_128"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1, 2], operands: &[3, 4, 5, 6, 7] },
    ], guard: Call(B::And, S1279), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                      Call(B::Equal, S1270),
                      Call(B::Equal, &[Call(B::TypeOf, &[Int(4)]), Call(B::TypeOf, &[Int(5)])])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(6)]), Call(B::TypeOf, &[Int(7)])])]), Call(B::Equal, S1271)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: &[Source::Slot(4), Source::Slot(5)] },
        Build { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: &[Source::Slot(6), Source::Slot(7)] },
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))],
            operands: &[Source::Slot(3), Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1274, operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[] },
    ], results: &[Source::Built(3), Source::Built(4), Source::Built(5)] });
static S1301: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "", kind: SlotKind::Result, class: 2 },
    Slot { name: "address", kind: SlotKind::Register, class: 3 },
    Slot { name: "expected_low", kind: SlotKind::Register, class: 4 },
    Slot { name: "expected_high", kind: SlotKind::Register, class: 5 },
    Slot { name: "new_low", kind: SlotKind::Register, class: 6 },
    Slot { name: "new_high", kind: SlotKind::Register, class: 7 }];
static S1305: &[Expr] = &[Call(B::TypeOf, &[Int(4)]), Call(B::TypeOf, &[Int(5)])];
static S1309: &[Expr] = &[Call(B::TypeOf, &[Int(6)]), Call(B::TypeOf, &[Int(7)])];
static S1312: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))];
static S1314: &[Source] = &[Source::Slot(4), Source::Slot(5)];
static S1315: &[Source] = &[Source::Slot(6), Source::Slot(7)];
static S1316: &[Source] = &[Source::Slot(3), Source::Built(0), Source::Built(1)];
static S1318: &[Source] = &[Source::Built(3), Source::Built(4), Source::Built(5)];
static P37: Pattern = Pattern::new(("machine.td", 40, "semantics swap(address, expected_low, expected_high, new_low, \
      new_high) => { let old = G_ATOMIC_CMPXCHG(address, pair(expected_low, expected_high), pair(new_low, new_high)); \
      let (low, high) = halves(old); (low, high, G_IMPLICIT_DEF<s32>()) }"), Role::Semantics,
    LeftSide { slots: S1301, nodes: &[
        Node { head: Head::Target("CMP_SWAP_128_MONOTONIC"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1, 2], operands: &[3, 4, 5, 6, 7] },
    ], guard: Call(B::And, S1279), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, &[Call(B::Equal, S1270), Call(B::Equal, S1305)]), Call(B::Equal, S1309)]),
              Call(B::Equal, S1271)]), Call(B::Equal, S1312)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: S1314 },
        Build { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: S1315 },
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: S1316 },
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1274, operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[] },
    ], results: S1318 });
static S1320: &[Expr] = &[Call(B::Equal, S1270), Call(B::Equal, S1305)];
static S1324: &[Build] = &[
        Build { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: S1314 },
        Build { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: S1315 },
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(128))], operands: S1316 },
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1274, operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[] },
    ];
static P38: Pattern = Pattern::new(("machine.td", 40, "semantics swap(address, expected_low, expected_high, new_low, \
      new_high) => { let old = G_ATOMIC_CMPXCHG(address, pair(expected_low, expected_high), pair(new_low, new_high)); \
      let (low, high) = halves(old); (low, high, G_IMPLICIT_DEF<s32>()) }"), Role::Semantics,
    LeftSide { slots: S1301, nodes: &[
        Node { head: Head::Target("CMP_SWAP_128_ACQUIRE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1, 2], operands: &[3, 4, 5, 6, 7] },
    ], guard: Call(B::And, S1279), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S1320), Call(B::Equal, S1309)]), Call(B::Equal, S1271)]),
          Call(B::Equal, S1312)]) },
    RightSide { steps: S1324, results: S1318 });
static S1326: &[Expr] = &[Call(B::And, S1320), Call(B::Equal, S1309)];
static P39: Pattern = Pattern::new(("machine.td", 40, "semantics swap(address, expected_low, expected_high, new_low, \
      new_high) => { let old = G_ATOMIC_CMPXCHG(address, pair(expected_low, expected_high), pair(new_low, new_high)); \
      let (low, high) = halves(old); (low, high, G_IMPLICIT_DEF<s32>()) }"), Role::Semantics,
    LeftSide { slots: S1301, nodes: &[
        Node { head: Head::Target("CMP_SWAP_128_RELEASE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1, 2], operands: &[3, 4, 5, 6, 7] },
    ], guard: Call(B::And, S1279),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1326), Call(B::Equal, S1271)]), Call(B::Equal, S1312)]) },
    RightSide { steps: S1324, results: S1318 });
static S1334: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::Scalar, &[Call(B::Multiply, S1228)])];
static P40: Pattern = Pattern::new(("pseudos.td", 8,
      "semantics (x, n: imm) => G_TRUNC(G_LSHR(doubled(G_SEXT, x), n))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "n", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Target("G_VASHR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[
              Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Call(B::Scalar, &[Call(B::Multiply, S1228)])])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1334)],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement, S1334), Call(B::ValueOf, &[Int(2)]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S1332: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "n", kind: SlotKind::Immediate, class: 2 }];
static S1336: &[Expr] = &[Call(B::WithElement, S1334)];
static S1337: &[Source] = &[Source::Built(0),
    Source::Constant(Call(B::WithElement, S1334), Call(B::ValueOf, &[Int(2)]))];
static P41: Pattern = Pattern::new(("pseudos.td", 11,
      "semantics (x, n: imm) => G_TRUNC(G_LSHR(doubled(G_ZEXT, x), n))"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Target("G_VLSHR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1336, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1336, operands: S1337 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P42: Pattern = Pattern::new(("pseudos.td", 15,
      "semantics (x, n: imm) => G_TRUNC(G_LSHR(G_ADD(doubled(G_SEXT, x), (1 << n) >> 1), n))"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Target("G_SRSHR_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1336, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1336, operands: &[Source::Built(0), Source::Constant(Call(B::WithElement, S1334),
                Call(B::ShiftRight, &[Call(B::ShiftLeft, &[Int(1), Call(B::ValueOf, &[Int(2)])]), Int(1)]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1336,
            operands: &[Source::Built(1), Source::Constant(Call(B::WithElement, S1334), Call(B::ValueOf, &[Int(2)]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1342: &[Expr] = &[Int(1), Call(B::ValueOf, &[Int(2)])];
static S1345: &[Source] = &[Source::Built(1),
    Source::Constant(Call(B::WithElement, S1334), Call(B::ValueOf, &[Int(2)]))];
static P43: Pattern = Pattern::new(("pseudos.td", 18,
      "semantics (x, n: imm) => G_TRUNC(G_LSHR(G_ADD(doubled(G_ZEXT, x), (1 << n) >> 1), n))"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Target("G_URSHR_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1336, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1336, operands: &[Source::Built(0), Source::Constant(Call(B::WithElement, S1334),
                Call(B::ShiftRight, &[Call(B::ShiftLeft, S1342), Int(1)]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1336, operands: S1345 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P44: Pattern = Pattern::new(("pseudos.td", 21,
      "semantics (x, n: imm) => G_TRUNC_SSAT_U(G_SHL(doubled(G_SEXT, x), n))"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Target("G_SQSHLU_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1336, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1336, operands: S1337 },
        Build { head: Head::Generic(G_TRUNC_SSAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S1357: &[Expr] = &[Int(2), Call(B::Width, S1223)];
static S1362: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Call(B::Scalar, &[Call(B::Multiply, S1357)])];
static P45: Pattern = Pattern::new(("pseudos.td", 25,
      "semantics (old, x, n: imm) => G_OR(G_AND(old, ones(n)), G_TRUNC(G_SHL(doubled(G_ZEXT, x), n)))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "old", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "n", kind: SlotKind::Immediate, class: 3 }], nodes: &[
        Node { head: Head::Target("G_SLI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::Equal, S1270) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Slot(1),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Ones, &[Call(B::ValueOf, &[Int(3)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]),
                  Call(B::Scalar, &[Call(B::Multiply, &[Int(2), Call(B::Width, S1223)])])])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[
              Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Call(B::Scalar, &[Call(B::Multiply, S1357)])])],
            operands: &[Source::Built(1), Source::Constant(Call(B::WithElement, S1362), Call(B::ValueOf, &[Int(3)]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(0), Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S1353: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "old", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "n", kind: SlotKind::Immediate, class: 3 }];
static P46: Pattern = Pattern::new(("pseudos.td", 28,
      "semantics (old, x, n: imm) => G_OR(G_AND(old, ~(ones(x.width) >> n)), G_VLSHR(x, n))"), Role::Semantics,
    LeftSide { slots: S1353, nodes: &[
        Node { head: Head::Target("G_SRI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::Equal, S1270) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::BitXor, &[
                    Call(B::ShiftRight, &[Call(B::Ones, &[Call(B::Width, S1223)]), Call(B::ValueOf, &[Int(3)])]),
                    Int(-1)]))] },
        Build { head: Head::Target("G_VLSHR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2), Source::Slot(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(0), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S1373: &[Source] = &[Source::Built(0), Source::Built(1)];
static P47: Pattern = Pattern::new(("pseudos.td", 34, "semantics (x, y) => G_MUL(G_SEXT(x), G_SEXT(y))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_SMULL"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1373 },
    ], results: &[Source::Built(2)] });
static S1375: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P48: Pattern = Pattern::new(("pseudos.td", 37, "semantics (x, y) => G_MUL(G_ZEXT(x), G_ZEXT(y))"),
    Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Target("G_UMULL"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1373 },
    ], results: &[Source::Built(2)] });
static S1385: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Width, S1219)];
static P49: Pattern = Pattern::new(("pseudos.td", 47,
      "semantics (x) => G_ADD(part(G_ASHR, x, 0), part(G_ASHR, x, 1))"), Role::Semantics,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Target("G_SADDLP"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract,
                  &[Call(B::Width, &[TypeAt(0)]),
                    Call(B::Multiply, &[Call(B::Add, &[Int(0), Int(1)]), Call(B::Width, S1219)])]))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Width, S1219)]))] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(3), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract,
                  &[Call(B::Width, &[TypeAt(0)]),
                    Call(B::Multiply, &[Call(B::Add, &[Int(1), Int(1)]), Call(B::Width, S1219)])]))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Built(4), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1385))] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(2), Source::Built(5)] },
    ], results: &[Source::Built(6)] });
static S1381: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)];
static S1382: &[Expr] = &[Call(B::Add, &[Int(0), Int(1)]), Call(B::Width, S1219)];
static S1388: &[Expr] = &[Call(B::Add, &[Int(1), Int(1)]), Call(B::Width, S1219)];
static S1391: &[Source] = &[Source::Built(4), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1385))];
static S1392: &[Source] = &[Source::Built(2), Source::Built(5)];
static P50: Pattern = Pattern::new(("pseudos.td", 50,
      "semantics (x) => G_ADD(part(G_LSHR, x, 0), part(G_LSHR, x, 1))"), Role::Semantics,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Target("G_UADDLP"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S1381) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1382)]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1385))] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(3), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1388)]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1391 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1392 },
    ], results: &[Source::Built(6)] });
static P51: Pattern = Pattern::new(("pseudos.td", 55,
      "semantics (x) => G_INSERT_VECTOR_ELT(0, G_ZEXT(G_VECREDUCE_ADD(doubled(G_SEXT, x))), 0)"), Role::Semantics,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Target("G_SADDLV"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1336, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_VECREDUCE_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1336)], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1222)], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_INSERT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0)),
              Source::Built(2), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(0))] },
    ], results: &[Source::Built(3)] });
static S1404: &[Source] = &[Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0)), Source::Built(2),
    Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(0))];
static P52: Pattern = Pattern::new(("pseudos.td", 58,
      "semantics (x) => G_INSERT_VECTOR_ELT(0, G_ZEXT(G_VECREDUCE_ADD(doubled(G_ZEXT, x))), 0)"), Role::Semantics,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Target("G_UADDLV"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1336, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_VECREDUCE_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1336)], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1222)], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_INSERT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1404 },
    ], results: &[Source::Built(3)] });
static S1420: &[Expr] = &[Call(B::TypeOf, &[Int(3)])];
static S1417: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Width, S1223)];
static S1424: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Width, S1420)];
static P53: Pattern = Pattern::new(("pseudos.td", 66, "semantics dot(sum, x, y) => { let low = G_ADD(G_MUL(part(of_x, \
      x, 0), part(of_y, y, 0)), G_MUL(part(of_x, x, 1), part(of_y, y, 1))); let high = G_ADD(G_MUL(part(of_x, x, 2), \
      part(of_y, y, 2)), G_MUL(part(of_x, x, 3), part(of_y, y, 3))); G_ADD(sum, G_ADD(low, high)) } if type0.width == 4 \
      * x.width"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "sum", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("G_SDOT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, &[Int(4), Call(B::Width, S1223)])]),
              Call(B::Equal, S1270)]), Call(B::Equal, S1381)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract,
                  &[Call(B::Width, &[TypeAt(0)]),
                    Call(B::Multiply, &[Call(B::Add, &[Int(0), Int(1)]), Call(B::Width, S1223)])]))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Width, S1223)]))] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(3), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract,
                  &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply,
                      &[Call(B::Add, &[Int(0), Int(1)]), Call(B::Width, &[Call(B::TypeOf, &[Int(3)])])])]))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(4), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Width, S1420)]))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1392 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(7), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract,
                  &[Call(B::Width, &[TypeAt(0)]),
                    Call(B::Multiply, &[Call(B::Add, &[Int(1), Int(1)]), Call(B::Width, S1223)])]))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1417))] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(10), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract,
                  &[Call(B::Width, &[TypeAt(0)]),
                    Call(B::Multiply, &[Call(B::Add, &[Int(1), Int(1)]), Call(B::Width, S1420)])]))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Built(11), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1424))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(9), Source::Built(12)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(6), Source::Built(13)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(15), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract,
                  &[Call(B::Width, &[TypeAt(0)]),
                    Call(B::Multiply, &[Call(B::Add, &[Int(2), Int(1)]), Call(B::Width, S1223)])]))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Built(16), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1417))] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(18), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract,
                  &[Call(B::Width, &[TypeAt(0)]),
                    Call(B::Multiply, &[Call(B::Add, &[Int(2), Int(1)]), Call(B::Width, S1420)])]))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Built(19), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1424))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(17), Source::Built(20)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(22), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract,
                  &[Call(B::Width, &[TypeAt(0)]),
                    Call(B::Multiply, &[Call(B::Add, &[Int(3), Int(1)]), Call(B::Width, S1223)])]))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Built(23), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1417))] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(25), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract,
                  &[Call(B::Width, &[TypeAt(0)]),
                    Call(B::Multiply, &[Call(B::Add, &[Int(3), Int(1)]), Call(B::Width, S1420)])]))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Built(26), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1424))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(24), Source::Built(27)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(21), Source::Built(28)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(14), Source::Built(29)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Slot(1), Source::Built(30)] },
    ], results: &[Source::Built(31)] });
static S1408: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "sum", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 3 }];
static S1410: &[Expr] = &[Int(4), Call(B::Width, S1223)];
static S1414: &[Expr] = &[Call(B::Add, &[Int(0), Int(1)]), Call(B::Width, S1223)];
static S1426: &[Expr] = &[Call(B::Add, &[Int(1), Int(1)]), Call(B::Width, S1223)];
static S1429: &[Source] = &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1417))];
static S1430: &[Expr] = &[Call(B::Add, &[Int(1), Int(1)]), Call(B::Width, S1420)];
static S1433: &[Source] = &[Source::Built(11), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1424))];
static S1434: &[Source] = &[Source::Built(9), Source::Built(12)];
static S1435: &[Source] = &[Source::Built(6), Source::Built(13)];
static S1437: &[Expr] = &[Call(B::Add, &[Int(2), Int(1)]), Call(B::Width, S1223)];
static S1440: &[Source] = &[Source::Built(16), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1417))];
static S1441: &[Expr] = &[Call(B::Add, &[Int(2), Int(1)]), Call(B::Width, S1420)];
static S1444: &[Source] = &[Source::Built(19), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1424))];
static S1445: &[Source] = &[Source::Built(17), Source::Built(20)];
static S1447: &[Expr] = &[Call(B::Add, &[Int(3), Int(1)]), Call(B::Width, S1223)];
static S1450: &[Source] = &[Source::Built(23), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1417))];
static S1451: &[Expr] = &[Call(B::Add, &[Int(3), Int(1)]), Call(B::Width, S1420)];
static S1454: &[Source] = &[Source::Built(26), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1424))];
static S1455: &[Source] = &[Source::Built(24), Source::Built(27)];
static S1456: &[Source] = &[Source::Built(21), Source::Built(28)];
static S1457: &[Source] = &[Source::Built(14), Source::Built(29)];
static S1458: &[Source] = &[Source::Slot(1), Source::Built(30)];
static P54: Pattern = Pattern::new(("pseudos.td", 66, "semantics dot(sum, x, y) => { let low = G_ADD(G_MUL(part(of_x, \
      x, 0), part(of_y, y, 0)), G_MUL(part(of_x, x, 1), part(of_y, y, 1))); let high = G_ADD(G_MUL(part(of_x, x, 2), \
      part(of_y, y, 2)), G_MUL(part(of_x, x, 3), part(of_y, y, 3))); G_ADD(sum, G_ADD(low, high)) } if type0.width == 4 \
      * x.width"), Role::Semantics,
    LeftSide { slots: S1408, nodes: &[
        Node { head: Head::Target("G_UDOT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And,
            &[Call(B::Equal, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1410)]), Call(B::Equal, S1270)]),
          Call(B::Equal, S1381)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1414)]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1417))] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(3), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract,
                  &[Call(B::Width, &[TypeAt(0)]),
                    Call(B::Multiply, &[Call(B::Add, &[Int(0), Int(1)]), Call(B::Width, S1420)])]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Built(4), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1424))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1392 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(7), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1426)]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1429 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(10), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1430)]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1433 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1434 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1435 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(15), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1437)]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1440 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(18), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1441)]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1444 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1445 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(22), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1447)]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1450 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(25), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1451)]))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1454 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1455 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1456 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1457 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1458 },
    ], results: &[Source::Built(31)] });
static S1462: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1410)];
static S1465: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1414)];
static S1467: &[Source] = &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1417))];
static S1468: &[Expr] = &[Call(B::Add, &[Int(0), Int(1)]), Call(B::Width, S1420)];
static S1471: &[Source] = &[Source::Built(4), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1424))];
static S1472: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1426)];
static S1474: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1430)];
static S1476: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1437)];
static S1478: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1441)];
static S1480: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1447)];
static S1482: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1451)];
static P55: Pattern = Pattern::new(("pseudos.td", 66, "semantics dot(sum, x, y) => { let low = G_ADD(G_MUL(part(of_x, \
      x, 0), part(of_y, y, 0)), G_MUL(part(of_x, x, 1), part(of_y, y, 1))); let high = G_ADD(G_MUL(part(of_x, x, 2), \
      part(of_y, y, 2)), G_MUL(part(of_x, x, 3), part(of_y, y, 3))); G_ADD(sum, G_ADD(low, high)) } if type0.width == 4 \
      * x.width"), Role::Semantics,
    LeftSide { slots: S1408, nodes: &[
        Node { head: Head::Target("G_USDOT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1462), Call(B::Equal, S1270)]), Call(B::Equal, S1381)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222,
            operands: &[Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1465))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1467 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Built(3), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, S1468)]))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1471 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1392 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222,
            operands: &[Source::Built(7), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1472))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1429 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222,
            operands: &[Source::Built(10), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1474))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1433 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1434 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1435 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222,
            operands: &[Source::Built(15), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1476))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1440 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222,
            operands: &[Source::Built(18), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1478))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1444 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1445 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222,
            operands: &[Source::Built(22), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1480))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1450 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222,
            operands: &[Source::Built(25), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, S1482))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1454 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1455 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1456 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1457 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: S1458 },
    ], results: &[Source::Built(31)] });
static P56: Pattern = Pattern::new(("memory.td", 6, "semantics (_, _) => ()"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Any, class: 0 },
          Slot { name: "", kind: SlotKind::Any, class: 1 }], nodes: &[
        Node { head: Head::Target("G_AARCH64_PREFETCH"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[] });
static P57: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.smax"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: true, is_aligned: false,
            types: S1222, operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1501: &[Source] = &[Source::Slot(1), Source::Slot(2)];
static P58: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.smin"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: true, is_aligned: false,
            types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P59: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.umax"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: true, is_aligned: false,
            types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P60: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.umin"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: true, is_aligned: false,
            types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P61: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.fmax"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMAXIMUM), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P62: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.fmin"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMINIMUM), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P63: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.fmaxnm"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMAXNUM), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P64: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.fminnm"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMINNUM), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P65: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sabd"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABDS), flags: Flags::from_bits_retain(0x0), keeps_flags: true, is_aligned: false,
            types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P66: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uabd"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), keeps_flags: true, is_aligned: false,
            types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P67: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.shadd"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SAVGFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P68: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uhadd"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UAVGFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P69: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.srhadd"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SAVGCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P70: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.urhadd"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UAVGCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P71: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.smull"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SMULL"), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P72: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.umull"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_UMULL"), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P73: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.pmull"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_PMULL"), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static S1534: &[Build] = &[
        Build { head: Head::Target("G_PMULL"), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: S1222, operands: S1501 },
    ];
static P74: Pattern = Pattern::new(("rewritten.td", 18, "semantics (x, y) => keep_flags op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.pmull64"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(16, Type::scalar(8)))]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: S1534, results: &[Source::Built(0)] });
static P75: Pattern = Pattern::new(("rewritten.td", 26, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.abs"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S1270) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1222, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P76: Pattern = Pattern::new(("rewritten.td", 26, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.saddlp"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SADDLP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P77: Pattern = Pattern::new(("rewritten.td", 26, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uaddlp"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_UADDLP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P78: Pattern = Pattern::new(("rewritten.td", 34, "semantics (sum, x, y) => op(sum, x, y)"), Role::Semantics,
    LeftSide { slots: S1408, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sdot"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SDOT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S1548: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Slot(3)];
static P79: Pattern = Pattern::new(("rewritten.td", 34, "semantics (sum, x, y) => op(sum, x, y)"), Role::Semantics,
    LeftSide { slots: S1408, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.udot"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_UDOT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1548 },
    ], results: &[Source::Built(0)] });
static P80: Pattern = Pattern::new(("rewritten.td", 34, "semantics (sum, x, y) => op(sum, x, y)"), Role::Semantics,
    LeftSide { slots: S1408, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.usdot"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_USDOT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1548 },
    ], results: &[Source::Built(0)] });
static P81: Pattern = Pattern::new(("rewritten.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sqadd"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SADDSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P82: Pattern = Pattern::new(("rewritten.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uqadd"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P83: Pattern = Pattern::new(("rewritten.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sqsub"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SSUBSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P84: Pattern = Pattern::new(("rewritten.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1375, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uqsub"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1297) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1501 },
    ], results: &[Source::Built(0)] });
static P85: Pattern = Pattern::new(("rewritten.td", 54, "semantics (x) => op(x) if x.width == 2 * type0.width"),
    Role::Semantics,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sqxtn"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true),
      condition: Call(B::Equal, &[Call(B::Width, S1219), Call(B::Multiply, &[Int(2), Call(B::Width, &[TypeAt(0)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC_SSAT_S), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1563: &[Expr] = &[Int(2), Call(B::Width, &[TypeAt(0)])];
static P86: Pattern = Pattern::new(("rewritten.td", 54, "semantics (x) => op(x) if x.width == 2 * type0.width"),
    Role::Semantics,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sqxtun"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::Width, S1219), Call(B::Multiply, S1563)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC_SSAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1567: &[Expr] = &[Call(B::Width, S1219), Call(B::Multiply, S1563)];
static P87: Pattern = Pattern::new(("rewritten.td", 54, "semantics (x) => op(x) if x.width == 2 * type0.width"),
    Role::Semantics,
    LeftSide { slots: S561, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uqxtn"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S1567) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC_USAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P88: Pattern = Pattern::new(("rewritten.td", 67, "semantics (x, n) => truncation(shift(x, n))"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sqshrn"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_VASHR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1219, operands: S1501 },
        Build { head: Head::Generic(G_TRUNC_SSAT_S), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P89: Pattern = Pattern::new(("rewritten.td", 67, "semantics (x, n) => truncation(shift(x, n))"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sqrshrn"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SRSHR_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1219, operands: S1501 },
        Build { head: Head::Generic(G_TRUNC_SSAT_S), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P90: Pattern = Pattern::new(("rewritten.td", 67, "semantics (x, n) => truncation(shift(x, n))"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sqshrun"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_VASHR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1219, operands: S1501 },
        Build { head: Head::Generic(G_TRUNC_SSAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P91: Pattern = Pattern::new(("rewritten.td", 67, "semantics (x, n) => truncation(shift(x, n))"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sqrshrun"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SRSHR_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1219, operands: S1501 },
        Build { head: Head::Generic(G_TRUNC_SSAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P92: Pattern = Pattern::new(("rewritten.td", 67, "semantics (x, n) => truncation(shift(x, n))"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uqshrn"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_VLSHR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1219, operands: S1501 },
        Build { head: Head::Generic(G_TRUNC_USAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P93: Pattern = Pattern::new(("rewritten.td", 67, "semantics (x, n) => truncation(shift(x, n))"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uqrshrn"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_URSHR_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1219, operands: S1501 },
        Build { head: Head::Generic(G_TRUNC_USAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P94: Pattern = Pattern::new(("rewritten.td", 73, "semantics (old, x, n) => shift(old, x, n)"), Role::Semantics,
    LeftSide { slots: S1353, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.vsli"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1548 },
    ], results: &[Source::Built(0)] });
static P95: Pattern = Pattern::new(("rewritten.td", 73, "semantics (old, x, n) => shift(old, x, n)"), Role::Semantics,
    LeftSide { slots: S1353, nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.vsri"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SRI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1548 },
    ], results: &[Source::Built(0)] });
static S1217: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sqshlu"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P96: Pattern = Pattern::new(("rewritten.td", 78,
      "semantics (x, n) => G_TRUNC_SSAT_U(G_SHL(doubled(G_SEXT, x), G_ZEXT(n))) if x.type == type0"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "n", kind: SlotKind::Register, class: 2 }], nodes: S1217, guard: Bool(true),
        condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), TypeAt(0)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1336, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1336, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1336, operands: S1373 },
        Build { head: Head::Generic(G_TRUNC_SSAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1227: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.saddlv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ];
static S1588: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), TypeAt(0)];
static P97: Pattern = Pattern::new(("rewritten.td", 91, "semantics (x) => G_VECREDUCE_ADD(G_SEXT<type0>(x))"),
    Role::Semantics,
    LeftSide { slots: S561, nodes: S1227, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1588)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_VECREDUCE_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1246: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uaddlv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ];
static S1590: &[Expr] = &[Call(B::WithElement, S1588)];
static P98: Pattern = Pattern::new(("rewritten.td", 95, "semantics (x) => G_VECREDUCE_ADD(G_ZEXT<type0>(x))"),
    Role::Semantics,
    LeftSide { slots: S561, nodes: S1246, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1590, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_VECREDUCE_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1250: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.saddv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ];
static P99: Pattern = Pattern::new(("rewritten.td", 106, "semantics (x) => extension(reduction(x))"), Role::Semantics,
    LeftSide { slots: S561, nodes: S1250, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_VECREDUCE_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1255: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uaddv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ];
static P100: Pattern = Pattern::new(("rewritten.td", 106, "semantics (x) => extension(reduction(x))"), Role::Semantics,
    LeftSide { slots: S561, nodes: S1255, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_VECREDUCE_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1258: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.smaxv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ];
static P101: Pattern = Pattern::new(("rewritten.td", 106, "semantics (x) => extension(reduction(x))"), Role::Semantics,
    LeftSide { slots: S561, nodes: S1258, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_VECREDUCE_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1260: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.umaxv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ];
static P102: Pattern = Pattern::new(("rewritten.td", 106, "semantics (x) => extension(reduction(x))"), Role::Semantics,
    LeftSide { slots: S561, nodes: S1260, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_VECREDUCE_UMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1262: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.sminv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ];
static P103: Pattern = Pattern::new(("rewritten.td", 106, "semantics (x) => extension(reduction(x))"), Role::Semantics,
    LeftSide { slots: S561, nodes: S1262, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_VECREDUCE_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1264: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.aarch64.neon.uminv"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ];
static P104: Pattern = Pattern::new(("rewritten.td", 106, "semantics (x) => extension(reduction(x))"), Role::Semantics,
    LeftSide { slots: S561, nodes: S1264, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_VECREDUCE_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1219)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1088: &[Expr] = &[Call(B::Min, S1073), Int(4)];
static P105: Pattern = Pattern::new(("rewritten.td", 114,
      "semantics (address, writes, level, streams, is_data) => prefetch(address, writes, level, streams, is_data)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "address", kind: SlotKind::Register, class: 0 },
          Slot { name: "writes", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "level", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "streams", kind: SlotKind::Immediate, class: 3 },
          Slot { name: "is_data", kind: SlotKind::Immediate, class: 4 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.prefetch"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2, 3, 4] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_AARCH64_PREFETCH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Call(B::BitOr, &[Call(B::BitOr, &[
                        Call(B::BitOr, &[Call(B::ShiftLeft, S1088), Call(B::ShiftLeft, &[
                                Call(B::Subtract, &[Int(1), Call(B::Min, &[Call(B::ValueOf, &[Int(4)]), Int(1)])]),
                                Int(3)])]), Call(B::ShiftLeft, &[Call(B::ValueOf, &[Int(2)]), Int(1)])]),
                    Call(B::ValueOf, &[Int(3)])])), Source::Slot(0)] },
    ], results: &[] });
static P106: Pattern = Pattern::new(("rewritten.td", 120, "semantics (_, _, _) => ()"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Any, class: 0 },
          Slot { name: "", kind: SlotKind::Any, class: 1 }, Slot { name: "", kind: SlotKind::Any, class: 2 }], nodes: &[
        Node { head: Head::Target("G_AARCH64_RANGE_PREFETCH"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[] });
static S1605: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Int(1)];
static P107: Pattern = Pattern::new(("rewritten.td", 123, "semantics (address, writes, streams, range) => \
      G_AARCH64_RANGE_PREFETCH((min(streams, 1) << 2) | min(writes, 1), address, range)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "address", kind: SlotKind::Register, class: 0 },
          Slot { name: "writes", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "streams", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "range", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.aarch64.range.prefetch"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[], operands: &[0, 1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(3)]), Ty(Type::scalar(64))]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_AARCH64_RANGE_PREFETCH"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[], operands: &[Source::Immediate(Call(B::BitOr,
                  &[Call(B::ShiftLeft, &[Call(B::Min, S1605), Int(2)]), Call(B::Min, S1073)])), Source::Slot(0),
              Source::Slot(3)] },
    ], results: &[] });
static P108: Pattern = Pattern::new(("rewritten.td", 137,
      "semantics (destination, source) => copy_word(destination, source, 0) if Darwin || Windows"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "destination", kind: SlotKind::Register, class: 0 },
          Slot { name: "source", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.va_copy"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1] },
    ], guard: Call(B::Or, &[On(15), On(16)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1219,
            operands: &[Source::Slot(1), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(0))] },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: true,
            types: &[Ty(Type::scalar(64))], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Slot(0), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(0))] },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: true, types: &[], operands: S1276 },
    ], results: &[] });
static S1619: &[Slot] = &[Slot { name: "destination", kind: SlotKind::Register, class: 0 },
    Slot { name: "source", kind: SlotKind::Register, class: 1 }];
static S1620: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.va_copy"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1] },
    ];
static S1621: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(0))];
static S1622: &[Source] = &[Source::Slot(0), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(0))];
static P109: Pattern = Pattern::new(("rewritten.td", 138, "semantics (destination, source) => { copy_word(destination, \
      source, 0); copy_word(destination, source, 8); copy_word(destination, source, 16); copy_word(destination, source, \
      24) }"), Role::Semantics,
    LeftSide { slots: S1619, nodes: S1620, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1219, operands: S1621 },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: true,
            types: &[Ty(Type::scalar(64))], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222, operands: S1622 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: true, types: &[], operands: S1276 },
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1219,
            operands: &[Source::Slot(1), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(8))] },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: true,
            types: &[Ty(Type::scalar(64))], operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Slot(0), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(8))] },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: true, types: &[], operands: &[Source::Built(4), Source::Built(5)] },
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1219,
            operands: &[Source::Slot(1), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(16))] },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: true,
            types: &[Ty(Type::scalar(64))], operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Slot(0), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(16))] },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: true, types: &[], operands: &[Source::Built(7), Source::Built(8)] },
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1219,
            operands: &[Source::Slot(1), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(24))] },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: true,
            types: &[Ty(Type::scalar(64))], operands: &[Source::Built(9)] },
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1222,
            operands: &[Source::Slot(0), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S467)]), Int(24))] },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: true, types: &[], operands: &[Source::Built(10), Source::Built(11)] },
    ], results: &[] });
static S640: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 }];
static P110: Pattern = Pattern::new(("rewritten.td", 150, "semantics () => 0"), Role::Semantics,
    LeftSide { slots: S640, nodes: &[
        Node { head: Head::Intrinsic("llvm.get.dynamic.area.offset"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] });
