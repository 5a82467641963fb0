// Generated from rules/targets/amdgcn.td by `gen-rules`. Edit that file, not this one.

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
    Switch { trigger: Trigger::Feature, names: "wavefrontsize32", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "wavefrontsize64", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "flat-address-space", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "16-bit-insts", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "vop3p", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "dpp", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "a16 r128-a16", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "g16", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "unpacked-d16-vmem", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "image-store-d16-bug", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "nsa-encoding", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "mad-mac-f32-insts", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "mai-insts", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "dot1-insts", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "dot2-insts", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "dot7-insts", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "fp8-conversion-insts", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "atomic-fmin-fmax-global-f32", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "atomic-fmin-fmax-global-f64", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "enable-ds128", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "enable-flat-scratch architected-flat-scratch", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "unaligned-access-mode", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "unaligned-buffer-access", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "unaligned-ds-access", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "unaligned-scratch-access", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "lds-misaligned-bug", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "cumode", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "trap-handler", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "ci-insts", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "gfx8-insts", implies: &[29] },
    Switch { trigger: Trigger::Feature, names: "gfx9-insts", implies: &[30] },
    Switch { trigger: Trigger::Feature, names: "gfx90a-insts", implies: &[31] },
    Switch { trigger: Trigger::Feature, names: "gfx940-insts", implies: &[32] },
    Switch { trigger: Trigger::Feature, names: "gfx950-insts", implies: &[33] },
    Switch { trigger: Trigger::Feature, names: "gfx10-insts", implies: &[31] },
    Switch { trigger: Trigger::Feature, names: "gfx10-3-insts", implies: &[35] },
    Switch { trigger: Trigger::Feature, names: "gfx11-insts", implies: &[36] },
    Switch { trigger: Trigger::Feature, names: "gfx12-insts", implies: &[37] },
    Switch { trigger: Trigger::Feature, names: "gfx1250-insts", implies: &[38] },
    Switch { trigger: Trigger::System, names: "amdhsa", implies: &[22, 28] },
    Switch { trigger: Trigger::System, names: "amdpal", implies: &[] },
    Switch { trigger: Trigger::System, names: "mesa3d", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "generic", implies: &[1] },
    Switch { trigger: Trigger::Cpu, names: "generic-hsa", implies: &[1, 2] },
    Switch { trigger: Trigger::Cpu, names: "gfx600 gfx601 gfx602 hainan oland pitcairn tahiti verde",
        implies: &[1, 11, 18, 19] },
    Switch { trigger: Trigger::Cpu,
        names: "gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 bonaire hawaii kabini kaveri mullins",
        implies: &[29, 2, 23, 1, 11, 18, 19] },
    Switch { trigger: Trigger::Cpu,
        names: "gfx801 gfx802 gfx803 gfx805 carrizo fiji iceland polaris10 polaris11 tonga tongapro",
        implies: &[30, 2, 23, 3, 5, 1, 11, 8] },
    Switch { trigger: Trigger::Cpu, names: "gfx810 stoney", implies: &[30, 2, 23, 3, 5, 1, 11, 9] },
    Switch { trigger: Trigger::Cpu, names: "gfx9-generic gfx900 gfx902 gfx904 gfx909 gfx90c",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 1, 11] },
    Switch { trigger: Trigger::Cpu, names: "gfx906", implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 13, 14, 15, 1, 11] },
    Switch { trigger: Trigger::Cpu, names: "gfx908",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 13, 14, 15, 1, 12, 17, 11] },
    Switch { trigger: Trigger::Cpu, names: "gfx90a",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 13, 14, 15, 1, 12, 17, 32, 11, 19] },
    Switch { trigger: Trigger::Cpu, names: "gfx9-4-generic",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 13, 14, 15, 1, 12, 17, 33, 21, 19] },
    Switch { trigger: Trigger::Cpu, names: "gfx942",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 13, 14, 15, 1, 12, 17, 33, 21, 19, 16] },
    Switch { trigger: Trigger::Cpu, names: "gfx950",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 13, 14, 15, 1, 12, 17, 34, 21, 19, 16] },
    Switch { trigger: Trigger::Cpu, names: "gfx10-1-generic gfx1010 gfx1013",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 35, 0, 7, 10, 18, 11, 19, 26] },
    Switch { trigger: Trigger::Cpu, names: "gfx1011 gfx1012",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 35, 0, 7, 10, 18, 13, 14, 15, 11, 19, 26] },
    Switch { trigger: Trigger::Cpu, names: "gfx10-3-generic gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 35, 0, 7, 10, 18, 13, 14, 15, 36, 19] },
    Switch { trigger: Trigger::Cpu,
        names: "gfx11-generic gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 35, 0, 7, 10, 18, 37, 21, 17, 15] },
    Switch { trigger: Trigger::Cpu, names: "gfx12-generic gfx1200 gfx1201",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 35, 0, 7, 10, 18, 37, 21, 17, 15, 38, 16] },
    Switch { trigger: Trigger::Cpu, names: "gfx1250 gfx1251",
        implies: &[30, 2, 23, 3, 5, 31, 4, 6, 24, 25, 35, 0, 7, 10, 18, 37, 21, 17, 15, 39, 16, 19] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "1024-addressable-vgprs 45-bit-num-records-buffer-resource \
        64-bit-literals DumpCode add-min-max-insts add-no-carry-insts add-sub-u64-insts \
        addressablelocalmemorysize163840 addressablelocalmemorysize32768 addressablelocalmemorysize327680 \
        addressablelocalmemorysize65536 agent-scope-fine-grained-remote-memory-atomics allocate1_5xvgprs aperture-regs \
        architected-sgprs ashr-pk-insts assembler-permissive-wavesize atomic-buffer-global-pk-add-f16-insts \
        atomic-buffer-global-pk-add-f16-no-rtn-insts atomic-buffer-pk-add-bf16-inst atomic-csub-no-rtn-insts \
        atomic-ds-pk-add-16-insts atomic-flat-pk-add-16-insts atomic-fmin-fmax-flat-f32 atomic-fmin-fmax-flat-f64 \
        atomic-global-pk-add-bf16-inst auto-waitcnt-before-barrier back-off-barrier bf16-cvt-insts bf16-pk-insts \
        bf16-trans-insts bf8-cvt-scale-insts bitop3-insts block-vgpr-csr bvh-dual-bvh-8-insts clusters cube-insts \
        cvt-fp8-vop1-bug cvt-norm-insts cvt-pk-f16-f32-inst cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts \
        d16-write-vgpr32 default-component-broadcast default-component-zero dl-insts dot10-insts dot11-insts \
        dot12-insts dot13-insts dot3-insts dot4-insts dot5-insts dot6-insts dot8-insts dot9-insts dpp-64bit \
        dpp-src1-sgpr dpp8 ds-src2-insts dumpcode emulated-system-scope-atomics enable-prt-strict-null \
        extended-image-insts f16bf16-to-fp6bf6-cvt-scale-insts f32-to-f16bf16-cvt-sr-insts fast-denormal-f32 fast-fmaf \
        flat-atomic-fadd-f32-inst flat-buffer-global-fadd-f64-inst flat-for-global flat-global-insts flat-gvs-mode \
        flat-inst-offsets flat-scratch-insts flat-segment-offset-bug fma-mix-bf16-insts fma-mix-insts fmacf64-inst fmaf \
        fp4-cvt-scale-insts fp64 fp6bf6-cvt-scale-insts fp8-cvt-scale-insts fp8-insts fp8e5m3-insts full-rate-64-ops \
        gcn3-encoding gds get-wave-id-inst gfx10 gfx10_a-encoding gfx10_b-encoding gfx11 gfx12 gfx7-gfx8-gfx9-insts \
        gfx9 globally-addressable-scratch gws half-rate-64-ops ieee-minimum-maximum-insts image-gather4-d16-bug \
        image-insts inst-fwd-prefetch-bug int-clamp-insts inv-2pi-inline-imm kernarg-preload lds-barrier-arrive-atomic \
        lds-branch-vmem-war-hazard ldsbankcount16 ldsbankcount32 lerp-inst load-store-opt lshl-add-u64-inst \
        mad-intra-fwd-bug mad-mix-insts mad-u32-inst max-hard-clause-length-32 max-hard-clause-length-63 \
        max-private-element-size-16 max-private-element-size-4 max-private-element-size-8 mcast-load-insts \
        memory-atomic-fadd-f32-denormal-support mfma-inline-literal-bug mimg-r128 min3-max3-pkf16 minimum3-maximum3-f16 \
        minimum3-maximum3-f32 minimum3-maximum3-pkf16 movrel msaa-load-dst-sel-bug negative-scratch-offset-bug \
        negative-unaligned-scratch-offset-bug no-data-dep-hazard no-sdst-cmpx nsa-clause-bug nsa-to-vmem-bug \
        offset-3f-bug packed-fp32-ops packed-tid partial-nsa-encoding permlane16-swap permlane32-swap \
        pk-add-min-max-insts pk-fmac-f16-inst point-sample-accel precise-memory priv-enabled-trap2-nop-bug prng-inst \
        promote-alloca pseudo-scalar-trans qsad-insts real-true16 relaxed-buffer-oob-mode required-export-priority \
        requires-cov6 restricted-soffset s-memrealtime s-memtime-inst s-wakeup-barrier-inst sad-insts safe-cu-prefetch \
        safe-smem-prefetch salu-float scalar-atomics scalar-dwordx3-loads scalar-flat-scratch-insts scalar-stores sdwa \
        sdwa-mav sdwa-omod sdwa-out-mods-vopc sdwa-scalar sdwa-sdst sea-islands setprio-inc-wg-inst \
        setreg-vgpr-msb-fixup sgpr-init-bug shader-cycles-hi-lo-registers shader-cycles-register si-scheduler \
        smem-to-vector-write-hazard southern-islands sramecc sramecc-support tanh-insts tensor-cvt-lut-insts tgsplit \
        transpose-load-f4f6-insts trig-reduced-range true16 unsafe-ds-offset-folding user-sgpr-init16-bug \
        valu-trans-use-hazard vcmpx-exec-war-hazard vcmpx-permlane-hazard vgpr-align2 vgpr-index-mode vmem-pref-insts \
        vmem-to-lds-load-insts vmem-to-scalar-write-hazard vmem-write-vgpr-in-order volcanic-islands vop3-literal vopd \
        vscnt wait-xcnt waits-before-system-scope-stores wavefrontsize16 xf32-insts xnack xnack-support",
        implies: &[] },
    Switch { trigger: Trigger::Triple, names: "amdgcn", implies: &[20] },
];

static SETTINGS: &[Setting] = &[
    Setting { class: "Machine", field: "layout", condition: Bool(true),
        value: Str("e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-S32-A5") },
    Setting { class: "Machine", field: "widths", condition: Bool(true), value: Call(B::List, &[Int(32), Int(64)]) },
];

static CONVENTIONS: &[ConventionDef] = &[
];

static LIBCALLS: &[LibcallDef] = &[
];

static RECORDS: &[RecordDef] = &[
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("values.td", 4, "legal if type0 in [s1, s16, s32, s64] || is_plain_pointer(type0)",
            Step::Legal, Call(B::Or, &[Call(B::In, &[TypeAt(0), Call(B::List,
                        &[Ty(Type::scalar(1)), Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))])]),
                  Use(&D_IS_PLAIN_POINTER, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT)], rules: &[
        Rule::new("values.td", 7, "legal for [s16, s32, s64]",
            Step::Legal, Call(B::In,
                &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE)], rules: &[
        Rule::new("values.td", 10, "legal if type0 in [s1, s16] || has_class(type0)",
            Step::Legal, Call(B::Or, &[
                  Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(1)), Ty(Type::scalar(16))])]),
                  Use(&D_HAS_CLASS, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("values.td", 13, "fewer type0 to type0.element if type0.is_fixed && type0.element.bits < 16",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]),
                  Call(B::Less, &[Call(B::Bits, &[Call(B::Element, &[TypeAt(0)])]), Int(16)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PHI)], rules: &[
        Rule::new("values.td", 16,
            "legal if type0 in [s1, s16, s32, s64, s128, s(256), v2s16, v4s16] || is_plain_pointer(type0)",
            Step::Legal, Call(B::Or, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(1)),
                          Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64)), Ty(Type::scalar(128)),
                          Call(B::Scalar, &[Int(256)]), Ty(Type::vector(2, Type::scalar(16))),
                          Ty(Type::vector(4, Type::scalar(16)))])]), Use(&D_IS_PLAIN_POINTER, &[TypeAt(0)])])),
        Rule::new("values.td", 17, "legal if type0.element in [s32, s64] && type0.is_vector && has_class(type0)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Element, &[TypeAt(0)]),
                          Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])]),
                      Call(B::IsVector, &[TypeAt(0)])]), Use(&D_HAS_CLASS, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT_FOLD_BARRIER)], rules: &[
        Rule::new("values.td", 20, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("values.td", 23,
            "legal if (type0 in [s16, s32, s64, v2s16, v4s16, v2s32] || is_plain_pointer(type0)) && type1 in [s1, s32]",
            Step::Legal, Call(B::And, &[Call(B::Or, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(16)),
                              Ty(Type::scalar(32)), Ty(Type::scalar(64)), Ty(Type::vector(2, Type::scalar(16))),
                              Ty(Type::vector(4, Type::scalar(16))), Ty(Type::vector(2, Type::scalar(32)))])]),
                      Use(&D_IS_PLAIN_POINTER, &[TypeAt(0)])]),
                  Call(B::In, &[TypeAt(1), Call(B::List, &[Ty(Type::scalar(1)), Ty(Type::scalar(32))])])])),
        Rule::new("values.td", 24, "fewer type0 to type0.element if type1.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(1)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("values.td", 27, "legal for [s1, s32]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, S56)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI),
          Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("values.td", 33, "more type0 to type0.with_lanes(type0.lanes + 1)",
            Step::More(0, Call(B::WithLanes, &[TypeAt(0), Call(B::Add, &[Call(B::Lanes, &[TypeAt(0)]), Int(1)])])),
              Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(16))])]),
                      Call(B::Equal, &[Call(B::Remainder, &[Call(B::Lanes, &[TypeAt(0)]), Int(2)]), Int(1)])]),
                  Call(B::Not, &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_IMPLICIT_DEF)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI), Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("values.td", 37,
            "bitcast type0 to words(type0) if type0.is_fixed && type0.element == s8 && type0.bits % 32 == 0",
            Step::Bitcast(0, Use(&D_WORDS, &[TypeAt(0)])), Call(B::And, &[Call(B::And, &[
                      Call(B::IsFixed, &[TypeAt(0)]),
                      Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(8))])]),
                  Call(B::Equal, &[Call(B::Remainder, &[Call(B::Bits, &[TypeAt(0)]), Int(32)]), Int(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("values.td", 44, "legal if type0.is_scalar && (type1 in [s16] || fills_registers(type1))",
            Step::Legal, Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::Or, &[
                      Call(B::In, &[TypeAt(1), Call(B::List, &[Ty(Type::scalar(16))])]),
                      Use(&D_FILLS_REGISTERS, &[TypeAt(1)])])])),
        Rule::new("values.td", 45, "legal for [(v2s16, v2s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple,
                        &[Ty(Type::vector(2, Type::scalar(16))), Ty(Type::vector(2, Type::scalar(32)))])])])),
        Rule::new("values.td", 47,
            "legal if type0.is_fixed && type0.element.bits < 16 && type1.element == s32 && has_class(type1)",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]), Call(B::Less, &[Call(B::Bits, S42), Int(16)])]),
                      Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Ty(Type::scalar(32))])]),
                  Use(&D_HAS_CLASS, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("values.td", 50, "legal for [(s16, s1), (s32, s1), (s64, s1), (s32, s16), (s64, s16), (s64, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[
                      Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(1))]),
                      Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(1))]),
                      Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(1))]),
                      Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))]),
                      Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(16))]),
                      Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("values.td", 53, "legal for [s32, s64]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, S49)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("values.td", 56, "legal if has_class(type0) && has_class(type1)",
            Step::Legal, Call(B::And, &[Use(&D_HAS_CLASS, &[TypeAt(0)]), Use(&D_HAS_CLASS, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES), Subject::Opcode(G_UNMERGE_VALUES),
          Subject::Opcode(G_CONCAT_VECTORS)], rules: &[
        Rule::new("values.td", 59, "legal if fills_registers(type0) && fills_registers(type1)",
            Step::Legal, Call(B::And, &[Use(&D_FILLS_REGISTERS, &[TypeAt(0)]), Use(&D_FILLS_REGISTERS, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("values.td", 62,
            "custom split_words if type0 == s16 && type1.is_fixed && type1.element == s16 && type1.lanes % 2 == 0",
            Step::Custom("split_words"), Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(16))]), Call(B::IsFixed, &[TypeAt(1)])]),
                      Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Ty(Type::scalar(16))])]),
                  Call(B::Equal, &[Call(B::Remainder, &[Call(B::Lanes, &[TypeAt(1)]), Int(2)]), Int(0)])])),
        Rule::new("values.td", 63, "lower if type1.is_pointer && type0.is_scalar",
            Step::Lower(Method::Usual),
              Call(B::And, &[Call(B::IsPointer, &[TypeAt(1)]), Call(B::IsScalar, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BUILD_VECTOR)], rules: &[
        Rule::new("values.td", 69, "legal if type1.bits % 32 == 0 && fills_registers(type0)",
            Step::Legal, Call(B::And, &[
                  Call(B::Equal, &[Call(B::Remainder, &[Call(B::Bits, &[TypeAt(1)]), Int(32)]), Int(0)]),
                  Use(&D_FILLS_REGISTERS, &[TypeAt(0)])])),
        Rule::new("values.td", 70, "legal for [(v2s16, s16)] if Packed",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List,
                        &[Call(B::Tuple, &[Ty(Type::vector(2, Type::scalar(16))), Ty(Type::scalar(16))])])]), On(4)])),
        Rule::new("values.td", 71, "fewer type0 to v2s16 if type1 == s16 && type0.lanes > 2 && type0.lanes % 2 == 0",
            Step::Fewer(0, Ty(Type::vector(2, Type::scalar(16)))), Call(B::And, &[
                  Call(B::And, &[Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))]), Call(B::Greater, S65)]),
                  Call(B::Equal, &[Call(B::Remainder, S65), Int(0)])])),
        Rule::new("values.td", 72, "custom pack_words if type1.bits < 32 && has_class(type0)",
            Step::Custom("pack_words"), Call(B::And, &[Call(B::Less, S118), Use(&D_HAS_CLASS, &[TypeAt(0)])])),
        Rule::new("values.td", 73, "custom truncate_words if type1.bits < 16 && type0.lanes in Tuples",
            Step::Custom("truncate_words"), Call(B::And, &[Call(B::Less, &[Call(B::Bits, &[TypeAt(1)]), Int(16)]),
                  Call(B::In, &[Call(B::Lanes, &[TypeAt(0)]), Use(&D_TUPLES, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BUILD_VECTOR_TRUNC)], rules: &[
        Rule::new("values.td", 76, "legal for [(v2s16, s32)] if Packed",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List,
                        &[Call(B::Tuple, &[Ty(Type::vector(2, Type::scalar(16))), Ty(Type::scalar(32))])])]), On(4)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT_VECTOR_ELT)], rules: &[
        Rule::new("values.td", 81, "lower if index_is_const",
            Step::Lower(Method::Usual), Call(B::IsConstant, &[Int(1)])),
        Rule::new("values.td", 83, "legal if vector.element in [s32, s64] && type2 == s32",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_FILLS_TUPLE, &[TypeAt(1)]), Call(B::IsFixed, &[TypeAt(1)])]), Call(B::And, &[
                      Call(B::In, &[Call(B::Element, &[TypeAt(1)]), Call(B::List, S49)]),
                      Call(B::Equal, &[TypeAt(2), Ty(Type::scalar(32))])])])),
        Rule::new("values.td", 84, "widen type2 to s32 if type2.bits < 32",
            Step::Widen(2, Ty(Type::scalar(32))),
              Call(B::And, &[Call(B::And, S138), Call(B::Less, &[Call(B::Bits, &[TypeAt(2)]), Int(32)])])),
        Rule::new("values.td", 85, "narrow type2 to s32 if type2.bits > 32",
            Step::Narrow(2, Ty(Type::scalar(32))), Call(B::And, &[Call(B::And, S138), Call(B::Greater, S144)])),
        Rule::new("values.td", 86,
            "bitcast vector to vector.with_element(s(vector.element.bits)) if vector.element.is_pointer",
            Step::Bitcast(1, Call(B::WithElement,
                  &[TypeAt(1), Call(B::Scalar, &[Call(B::Bits, &[Call(B::Element, &[TypeAt(1)])])])])),
              Call(B::And, &[Call(B::And, S138), Call(B::IsPointer, S147)])),
        Rule::new("values.td", 87,
            "bitcast vector to words(vector) if vector.bits > 32 && vector.element.bits in [8, 16, 128, 256]",
            Step::Bitcast(1, Use(&D_WORDS, &[TypeAt(1)])), Call(B::And, &[Call(B::And, S138), Call(B::And, &[
                      Call(B::Greater, S118),
                      Call(B::In, &[Call(B::Bits, S147), Call(B::List, &[Int(8), Int(16), Int(128), Int(256)])])])])),
        Rule::new("values.td", 90, "lower if vector.lanes <= 16",
            Step::Lower(Method::Usual), Call(B::LessOrEqual, &[Call(B::Lanes, &[TypeAt(1)]), Int(16)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INSERT_VECTOR_ELT)], rules: &[
        Rule::new("values.td", 81, "lower if index_is_const",
            Step::Lower(Method::Usual), Call(B::IsConstant, &[Int(2)])),
        Rule::new("values.td", 83, "legal if vector.element in [s32, s64] && type2 == s32",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_FILLS_TUPLE, &[TypeAt(0)]), Call(B::IsFixed, &[TypeAt(0)])]), Call(B::And,
                    &[Call(B::In, &[Call(B::Element, &[TypeAt(0)]), Call(B::List, S49)]), Call(B::Equal, S140)])])),
        Rule::new("values.td", 84, "widen type2 to s32 if type2.bits < 32",
            Step::Widen(2, Ty(Type::scalar(32))), Call(B::And, &[Call(B::And, S157), Call(B::Less, S144)])),
        Rule::new("values.td", 85, "narrow type2 to s32 if type2.bits > 32",
            Step::Narrow(2, Ty(Type::scalar(32))), Call(B::And, &[Call(B::And, S157), Call(B::Greater, S144)])),
        Rule::new("values.td", 86,
            "bitcast vector to vector.with_element(s(vector.element.bits)) if vector.element.is_pointer",
            Step::Bitcast(0, Call(B::WithElement, &[TypeAt(0), Call(B::Scalar, &[Call(B::Bits, S42)])])),
              Call(B::And, &[Call(B::And, S157), Call(B::IsPointer, S42)])),
        Rule::new("values.td", 87,
            "bitcast vector to words(vector) if vector.bits > 32 && vector.element.bits in [8, 16, 128, 256]",
            Step::Bitcast(0, Use(&D_WORDS, &[TypeAt(0)])), Call(B::And, &[Call(B::And, S157),
                  Call(B::And, &[Call(B::Greater, S75), Call(B::In, &[Call(B::Bits, S42), Call(B::List, S151)])])])),
        Rule::new("values.td", 90, "lower if vector.lanes <= 16",
            Step::Lower(Method::Usual), Call(B::LessOrEqual, &[Call(B::Lanes, &[TypeAt(0)]), Int(16)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHUFFLE_VECTOR)], rules: &[
        Rule::new("values.td", 95, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_MUL),
          Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX), Subject::Opcode(G_UMIN), Subject::Opcode(G_UMAX),
          Subject::Opcode(G_ABS)], rules: &[
        Rule::new("arithmetic.td", 10, "legal for Integers",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_INTEGERS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH), Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("arithmetic.td", 13, "legal for [s32]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("arithmetic.td", 16, "legal for [s1, s16, s32, s64, v2s16, v4s16, v2s32]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(1)), Ty(Type::scalar(16)),
                      Ty(Type::scalar(32)), Ty(Type::scalar(64)), Ty(Type::vector(2, Type::scalar(16))),
                      Ty(Type::vector(4, Type::scalar(16))), Ty(Type::vector(2, Type::scalar(32)))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDO), Subject::Opcode(G_USUBO), Subject::Opcode(G_UADDE),
          Subject::Opcode(G_USUBE)], rules: &[
        Rule::new("arithmetic.td", 19, "legal for [(s32, s1)]",
            Step::Legal,
              Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S100)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDSAT), Subject::Opcode(G_USUBSAT)], rules: &[
        Rule::new("arithmetic.td", 22, "legal for Integers if Gfx8",
            Step::Legal, Call(B::And, &[Call(B::In, S176), On(30)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SADDSAT), Subject::Opcode(G_SSUBSAT)], rules: &[
        Rule::new("arithmetic.td", 25, "legal for Integers if Gfx9",
            Step::Legal, Call(B::And, &[Call(B::In, S176), On(31)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("arithmetic.td", 28, "legal if type0 == s1 && (type1 in Floats || is_plain_pointer(type1))",
            Step::Legal, Call(B::And, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(1))]), Call(B::Or,
                    &[Call(B::In, &[TypeAt(1), Use(&D_FLOATS, &[])]), Use(&D_IS_PLAIN_POINTER, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV), Subject::Opcode(G_UREM), Subject::Opcode(G_SDIV),
          Subject::Opcode(G_SREM)], rules: &[
        Rule::new("arithmetic.td", 33, "lower by_constant if is_const(1) && type0 in [s32, s64] && imm(1) != 0",
            Step::Lower(Method::ByConstant), Call(B::And, &[
                  Call(B::And, &[Call(B::IsConstant, &[Int(1)]), Call(B::In, S107)]),
                  Call(B::Not, &[Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV), Subject::Opcode(G_UREM), Subject::Opcode(G_SDIV),
          Subject::Opcode(G_SREM), Subject::Opcode(G_UDIVREM), Subject::Opcode(G_SDIVREM)], rules: &[
        Rule::new("arithmetic.td", 36, "custom divide for [s32, s64]",
            Step::Custom("divide"), Call(B::In, S107)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("arithmetic.td", 40, "legal for [(s32, s32), (s64, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List,
                    &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), Call(B::Tuple, S104)])])),
        Rule::new("arithmetic.td", 41, "legal for [(s16, s16)] if Halves",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(16))])])]), On(3)])),
        Rule::new("arithmetic.td", 42, "legal for [(v2s16, v2s16)] if Packed",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[
                          Call(B::Tuple,
                            &[Ty(Type::vector(2, Type::scalar(16))), Ty(Type::vector(2, Type::scalar(16)))])])]),
                  On(4)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SBFX), Subject::Opcode(G_UBFX)], rules: &[
        Rule::new("arithmetic.td", 45, "legal for [(s32, s32), (s64, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, S193), Call(B::Tuple, S104)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("arithmetic.td", 48, "legal for [(s32, s32)]",
            Step::Legal,
              Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S193)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("arithmetic.td", 51, "legal for [s32] + (if Halves then [s16, v2s16] else [])",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(32))]), Call(B::If,
                        &[On(3), Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::vector(2, Type::scalar(16)))]),
                          Call(B::List, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP), Subject::Opcode(G_CTLZ_ZERO_UNDEF),
          Subject::Opcode(G_CTTZ_ZERO_UNDEF)], rules: &[
        Rule::new("arithmetic.td", 57, "legal for [(s32, s32), (s32, s64)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, S193), Call(B::Tuple, S49)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ), Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("arithmetic.td", 60, "custom count_zeros for [(s32, s32), (s32, s64)]",
            Step::Custom("count_zeros"), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, S212)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FMUL), Subject::Opcode(G_FMA),
          Subject::Opcode(G_FCANONICALIZE), Subject::Opcode(G_FMINNUM_IEEE), Subject::Opcode(G_FMAXNUM_IEEE),
          Subject::Opcode(G_STRICT_FADD), Subject::Opcode(G_STRICT_FMUL), Subject::Opcode(G_STRICT_FMA)], rules: &[
        Rule::new("arithmetic.td", 66, "legal for PackedFloats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_PACKEDFLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSUB), Subject::Opcode(G_STRICT_FSUB)], rules: &[
        Rule::new("arithmetic.td", 69, "legal for [s32] + (if Halves then [s16] else [])",
            Step::Legal,
              Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(32))]), Call(B::If, S171)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS)], rules: &[
        Rule::new("arithmetic.td", 72, "legal for [s16, s32, s64, v2s16]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)),
                      Ty(Type::scalar(64)), Ty(Type::vector(2, Type::scalar(16)))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP), Subject::Opcode(G_IS_FPCLASS)], rules: &[
        Rule::new("arithmetic.td", 75, "legal for [s1] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM), Subject::Opcode(G_FMINIMUMNUM),
          Subject::Opcode(G_FMAXIMUMNUM)], rules: &[
        Rule::new("arithmetic.td", 78, "custom min_max for PackedFloats",
            Step::Custom("min_max"), Call(B::In, S217)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM)], rules: &[
        Rule::new("arithmetic.td", 81, "legal for PackedFloats if Gfx12",
            Step::Legal, Call(B::And, &[Call(B::In, S217), On(38)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMAD)], rules: &[
        Rule::new("arithmetic.td", 84,
            "custom multiply_add if (type0 == s32 && Mad) || (type0 == s16 && Halves && !Gfx10)",
            Step::Custom("multiply_add"), Call(B::Or, &[
                  Call(B::And, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))]), On(11)]),
                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S110), On(3)]), Call(B::Not, &[On(35)])])])),
        Rule::new("arithmetic.td", 85,
            "fewer type0 to type0.element if type0.is_fixed && !(Packed && type0.element == s16)",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And,
                &[Call(B::IsFixed, &[TypeAt(0)]), Call(B::Not, &[Call(B::And, &[On(4), Call(B::Equal, S63)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FCEIL), Subject::Opcode(G_INTRINSIC_TRUNC),
          Subject::Opcode(G_INTRINSIC_ROUNDEVEN)], rules: &[
        Rule::new("arithmetic.td", 89, "legal if type0 in Floats && (Gfx7 || type0 != s64)",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])]),
                  Call(B::Or, &[On(29), Call(B::Not, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FRINT), Subject::Opcode(G_FNEARBYINT)], rules: &[
        Rule::new("arithmetic.td", 92, "custom round_to_even for Floats",
            Step::Custom("round_to_even"), Call(B::In, S235)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FLDEXP), Subject::Opcode(G_STRICT_FLDEXP)], rules: &[
        Rule::new("arithmetic.td", 96, "legal for [(s32, s32), (s64, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, S204)])),
        Rule::new("arithmetic.td", 97, "legal for [(s16, s16)] if Halves",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S196)])]),
                  On(3)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FFREXP)], rules: &[
        Rule::new("arithmetic.td", 100, "custom fraction_and_exponent for Floats * [s32]",
            Step::Custom("fraction_and_exponent"), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FDIV)], rules: &[
        Rule::new("arithmetic.td", 104, "custom divide_floats for Floats",
            Step::Custom("divide_floats"), Call(B::In, S235)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREM)], rules: &[
        Rule::new("arithmetic.td", 107, "custom remainder for [s32, s64]",
            Step::Custom("remainder"), Call(B::In, S107)),
        Rule::new("arithmetic.td", 108, "widen type0 to s32 if type0 == s16",
            Step::Widen(0, Ty(Type::scalar(32))), Call(B::Equal, S110)),
        Rule::new("arithmetic.td", 109,
            "unsupported \"the hardware divides no wider float\" if type0.is_scalar && type0 != bf16",
            Step::Unsupported("the hardware divides no wider float"), Call(B::And,
                &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, &[TypeAt(0), Ty(Type::BF16)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSQRT)], rules: &[
        Rule::new("arithmetic.td", 112, "legal for [s16] if Halves",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(16))])]), On(3)])),
        Rule::new("arithmetic.td", 113, "custom square_root for [s32, s64]",
            Step::Custom("square_root"), Call(B::In, S107)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FEXP), Subject::Opcode(G_FEXP2), Subject::Opcode(G_FEXP10)], rules: &[
        Rule::new("arithmetic.td", 116, "custom exponential for [s32]",
            Step::Custom("exponential"), Call(B::In, S177)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FLOG), Subject::Opcode(G_FLOG2), Subject::Opcode(G_FLOG10)], rules: &[
        Rule::new("arithmetic.td", 119, "custom logarithm for [s32]",
            Step::Custom("logarithm"), Call(B::In, S177)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPOW)], rules: &[
        Rule::new("arithmetic.td", 122, "custom power for [s32]",
            Step::Custom("power"), Call(B::In, S177)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPOWI)], rules: &[
        Rule::new("arithmetic.td", 125, "custom power for [(s32, s32)]",
            Step::Custom("power"), Call(B::In, S207)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSIN), Subject::Opcode(G_FCOS)], rules: &[
        Rule::new("arithmetic.td", 128, "custom sine for [s32]",
            Step::Custom("sine"), Call(B::In, S177)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FEXP), Subject::Opcode(G_FEXP2), Subject::Opcode(G_FEXP10),
          Subject::Opcode(G_FLOG), Subject::Opcode(G_FLOG2), Subject::Opcode(G_FLOG10), Subject::Opcode(G_FPOW),
          Subject::Opcode(G_FPOWI), Subject::Opcode(G_FSIN), Subject::Opcode(G_FCOS)], rules: &[
        Rule::new("arithmetic.td", 131,
            "unsupported \"the hardware computes it only in single precision\" if type0.element.bits > 32",
            Step::Unsupported("the hardware computes it only in single precision"),
              Call(B::Greater, &[Call(B::Bits, S42), Int(32)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT)], rules: &[
        Rule::new("arithmetic.td", 137, "legal for [(s32, s16), (s64, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, S102), Call(B::Tuple, S104)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("arithmetic.td", 140, "legal for [(s16, s32), (s32, s64)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List,
                    &[Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))]), Call(B::Tuple, S49)])])),
        Rule::new("arithmetic.td", 141, "custom double_to_half for [(s16, s64)]",
            Step::Custom("double_to_half"), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTRINSIC_FPTRUNC_ROUND)], rules: &[
        Rule::new("arithmetic.td", 144, "legal for [(s16, s32)]",
            Step::Legal,
              Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S254)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("arithmetic.td", 147, "legal for [s32] * [s16, s32, s64]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Call(B::List, S8), Int(1)])])),
        Rule::new("arithmetic.td", 148, "legal for [(s16, s16)] if Halves",
            Step::Legal, Call(B::And, &[Call(B::In, S242), On(3)])),
        Rule::new("arithmetic.td", 149, "custom to_long for [s64] * [s32, s64]",
            Step::Custom("to_long"), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, S49), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("arithmetic.td", 152, "legal for [s16, s32, s64] * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, S8), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
        Rule::new("arithmetic.td", 153, "legal for [(s16, s16)] if Halves",
            Step::Legal, Call(B::And, &[Call(B::In, S242), On(3)])),
        Rule::new("arithmetic.td", 154, "custom from_long for [s32, s64] * [s64]",
            Step::Custom("from_long"), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, S49), Call(B::List, &[Ty(Type::scalar(64))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FEXP), Subject::Opcode(G_FEXP10), Subject::Opcode(G_FLOG),
          Subject::Opcode(G_FLOG10)], rules: &[
        Rule::new("arithmetic.td", 157, "custom in_rough_single for [s16]",
            Step::Custom("in_rough_single"), Call(B::In, S249)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_PTRMASK)], rules: &[
        Rule::new("memory.td", 14, "legal if is_plain_pointer(type0) && type1 == s(type0.bits)",
            Step::Legal, Call(B::And, &[Use(&D_IS_PLAIN_POINTER, &[TypeAt(0)]),
                  Call(B::Equal, &[TypeAt(1), Call(B::Scalar, &[Call(B::Bits, &[TypeAt(0)])])])])),
        Rule::new("memory.td", 16, "widen type1 to s(type0.bits) if type1.bits < type0.bits",
            Step::Widen(1, Call(B::Scalar, S272)), Call(B::And, &[Call(B::And, &[
                      Use(&D_IS_PLAIN_POINTER, &[TypeAt(0)]),
                      Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_PTR_ADD)])]),
                  Call(B::Less, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[TypeAt(0)])])])),
        Rule::new("memory.td", 17, "narrow type1 to s(type0.bits) if type1.bits > type0.bits",
            Step::Narrow(1, Call(B::Scalar, S272)), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_PLAIN_POINTER, &[TypeAt(0)]), Call(B::Equal, S275)]),
                  Call(B::Greater, S277)])),
        Rule::new("memory.td", 19,
            "unsupported \"a buffer pointer has no arithmetic\" if opcode == G_PTR_ADD && type0.space in [7, 8, 9]",
            Step::Unsupported("a buffer pointer has no arithmetic"), Call(B::And, &[Call(B::Equal, S275),
                  Call(B::In, &[Call(B::Space, &[TypeAt(0)]), Call(B::List, &[Int(7), Int(8), Int(9)])])])),
        Rule::new("memory.td", 20, "lower if type0.is_pointer",
            Step::Lower(Method::Usual), Call(B::IsPointer, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("memory.td", 23, "legal if type0.is_pointer && type1 == s(type0.bits)",
            Step::Legal,
              Call(B::And, &[Call(B::IsPointer, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Call(B::Scalar, S272)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("memory.td", 26, "legal if type1.is_pointer && type0 == s(type1.bits)",
            Step::Legal, Call(B::And, &[Call(B::IsPointer, &[TypeAt(1)]),
                  Call(B::Equal, &[TypeAt(0), Call(B::Scalar, &[Call(B::Bits, &[TypeAt(1)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADDRSPACE_CAST)], rules: &[
        Rule::new("memory.td", 29, "custom cast_address if type0.is_pointer",
            Step::Custom("cast_address"), Call(B::IsPointer, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("memory.td", 32, "custom global_address",
            Step::Custom("global_address"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STACKSAVE)], rules: &[
        Rule::new("memory.td", 37, "custom save_stack for [p(Private)]",
            Step::Custom("save_stack"),
              Call(B::In, &[TypeAt(0), Call(B::List, &[Call(B::Pointer, &[Use(&D_PRIVATE, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STACKRESTORE)], rules: &[
        Rule::new("memory.td", 40, "legal for [p(Private)]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, S290)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DYN_STACKALLOC)], rules: &[
        Rule::new("memory.td", 43, "legal for [(p(Private), s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List,
                    &[Call(B::Tuple, &[Call(B::Pointer, &[Use(&D_PRIVATE, &[])]), Ty(Type::scalar(32))])])])),
        Rule::new("memory.td", 44, "narrow type1 to s32 if type1.bits > 32",
            Step::Narrow(1, Ty(Type::scalar(32))), Call(B::Greater, S118)),
        Rule::new("memory.td", 45, "widen type1 to s32 if type1.bits < 32",
            Step::Widen(1, Ty(Type::scalar(32))), Call(B::Less, S118)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PREFETCH)], rules: &[
        Rule::new("memory.td", 48, "legal",
            Step::Legal, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD),
          Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 81, "custom long_address if space == Constant32",
            Step::Custom("long_address"), Call(B::Equal, &[Use(&D_SPACE, &[]), Use(&D_CONSTANT32, &[])])),
        Rule::new("memory.td", 82,
            "unsupported \"a buffer is reached through the buffer intrinsics\" if space in [7, 8, 9]",
            Step::Unsupported("a buffer is reached through the buffer intrinsics"),
              Call(B::In, &[Use(&D_SPACE, &[]), Call(B::List, &[Int(7), Int(8), Int(9)])])),
        Rule::new("memory.td", 83, "legal if type0 == s32 && mem.bits in [8, 16] && moves(mem.bits) && is_atomic_fit",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::Equal, S226),
                          Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16)])])]),
                      Use(&D_MOVES, &[Call(B::MemoryBits, &[])])]), Use(&D_IS_ATOMIC_FIT, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("memory.td", 86, "custom load_less if mem.bytes > type0.bytes",
            Step::Custom("load_less"), Call(B::Greater, &[Call(B::MemoryBytes, &[]), Call(B::Bytes, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 89,
            "legal if mem.bits == type0.bits && is_carrier(type0) && moves(mem.bits) && is_atomic_fit",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])]),
                          Use(&D_IS_CARRIER, &[TypeAt(0)])]), Use(&D_MOVES, &[Call(B::MemoryBits, &[])])]),
                  Use(&D_IS_ATOMIC_FIT, &[])])),
        Rule::new("memory.td", 92, "custom load_more if opcode == G_LOAD && !mem.volatile && !moves(mem.bits) && \
            mem.bits % 8 == 0 && !is_pow2(mem.bits) && 8 * mem.align >= next_pow2(mem.bits) && \
            moves(next_pow2(mem.bits)) && (mem.bits == type0.bits || type0.is_scalar)",
            Step::Custom("load_more"), Call(B::And, &[Call(B::Not, &[Call(B::IsAtomic, &[])]), Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                        Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_LOAD)]),
                                        Call(B::Not, &[Call(B::IsVolatile, &[])])]),
                                        Call(B::Not, &[Use(&D_MOVES, &[Call(B::MemoryBits, &[])])])]), Call(B::Equal,
                                        &[Call(B::Remainder, &[Call(B::MemoryBits, &[]), Int(8)]), Int(0)])]),
                                  Call(B::Not, &[Call(B::IsPow2, &[Call(B::MemoryBits, &[])])])]),
                              Call(B::GreaterOrEqual,
                                &[Call(B::Multiply, S323), Call(B::NextPow2, &[Call(B::MemoryBits, &[])])])]),
                          Use(&D_MOVES, &[Call(B::NextPow2, &[Call(B::MemoryBits, &[])])])]),
                      Call(B::Or, &[Call(B::Equal, S355), Call(B::IsScalar, &[TypeAt(0)])])])])),
        Rule::new("memory.td", 97, "bitcast type0 to words(type0) if type0 != words(type0) && !(type0.element == s64 && \
            largest_piece.bits % 64 == 0)",
            Step::Bitcast(0, Use(&D_WORDS, &[TypeAt(0)])), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::Not, &[Call(B::IsAtomic, &[])]), Call(B::And, &[Call(B::And,
                                &[Call(B::Equal, S355), Call(B::Not, &[Call(B::IsScalable, &[TypeAt(0)])])]),
                              Call(B::Or, &[Call(B::Or, &[Call(B::Not, &[Call(B::IsVector, &[TypeAt(0)])]),
                                      Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(0)]), Int(128)])]),
                                  Call(B::IsPow2, &[Call(B::Bits, S42)])])])]),
                      Call(B::Equal, &[Call(B::Remainder, &[Call(B::MemoryBits, &[]), Int(32)]), Int(0)])]),
                  Call(B::And, &[Call(B::Not, &[Call(B::Equal, &[TypeAt(0), Use(&D_WORDS, &[TypeAt(0)])])]),
                      Call(B::Not, &[Call(B::And, &[
                              Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(64))]), Call(B::Equal, &[
                                  Call(B::Remainder, &[Call(B::Bits, &[Use(&D_LARGEST_PIECE, &[])]), Int(64)]),
                                  Int(0)])])])])])),
        Rule::new("memory.td", 98,
            "fewer type0 to type0.with_lanes(max(1, largest_piece.bits / type0.element.bits)) if type0.is_vector",
            Step::Fewer(0, Call(B::WithLanes,
                  &[TypeAt(0), Call(B::Max, &[Int(1), Call(B::Divide, &[Call(B::Bits, S403), Call(B::Bits, S42)])])])),
              Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::Not, &[Call(B::IsAtomic, &[])]), Call(B::And, &[
                              Call(B::And, &[Call(B::Equal, S355), Call(B::Not, S382)]), Call(B::Or, &[
                                  Call(B::Or, &[Call(B::Not, S384), Call(B::LessOrEqual, S385)]),
                                  Call(B::IsPow2, &[Call(B::Bits, S42)])])])]),
                      Call(B::Equal, &[Call(B::Remainder, S390), Int(0)])]), Call(B::IsVector, &[TypeAt(0)])])),
        Rule::new("memory.td", 100, "bitcast type0 to s(type0.bits) if type0.is_vector && type0.element.bits % 8 == 0 \
            && largest_piece.bits > 16",
            Step::Bitcast(0, Call(B::Scalar, S272)), Call(B::And, &[Call(B::And, &[
                      Call(B::Not, &[Call(B::IsAtomic, &[])]), Call(B::And, &[Call(B::And, S413),
                          Call(B::Or, &[Call(B::Or, S414), Call(B::IsPow2, &[Call(B::Bits, S42)])])])]), Call(B::And, &[
                      Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]),
                          Call(B::Equal, &[Call(B::Remainder, &[Call(B::Bits, S42), Int(8)]), Int(0)])]),
                      Call(B::Greater, &[Call(B::Bits, S403), Int(16)])])])),
        Rule::new("memory.td", 101,
            "custom split_access if type0.is_scalar && mem.bits % 8 == 0 && largest_piece.bits > 32",
            Step::Custom("split_access"), Call(B::And, &[Call(B::And, &[Call(B::Not, &[Call(B::IsAtomic, &[])]),
                      Call(B::And, &[Call(B::And, S413), Call(B::Or, S421)])]), Call(B::And, &[Call(B::And,
                        &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::Equal, &[Call(B::Remainder, S370), Int(0)])]),
                      Call(B::Greater, &[Call(B::Bits, S403), Int(32)])])])),
        Rule::new("memory.td", 104, "bitcast type0 to words(type0) if mem.bits == type0.bits && mem.bits in [32, 64, \
            128] && !is_carrier(type0)",
            Step::Bitcast(0, Use(&D_WORDS, &[TypeAt(0)])), Call(B::And, &[Call(B::And, &[Call(B::Equal, S355),
                      Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(32), Int(64), Int(128)])])]),
                  Call(B::Not, &[Use(&D_IS_CARRIER, &[TypeAt(0)])])])),
        Rule::new("memory.td", 105,
            "bitcast type0 to s16 if type0.is_fixed && type0.bits == 16 && mem.bits == 16 && moves(16)",
            Step::Bitcast(0, Ty(Type::scalar(16))), Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::IsFixed, &[TypeAt(0)]), Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(16)])]),
                      Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(16)])]), Use(&D_MOVES, &[Int(16)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MEMCPY), Subject::Opcode(G_MEMMOVE), Subject::Opcode(G_MEMSET)], rules: &[
        Rule::new("memory.td", 110, "unsupported \"its length is not a constant\" if !is_const(2)",
            Step::Unsupported("its length is not a constant"), Call(B::Not, &[Call(B::IsConstant, &[Int(2)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD),
          Subject::Opcode(G_ATOMICRMW_SUB), Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_OR),
          Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MAX), Subject::Opcode(G_ATOMICRMW_MIN),
          Subject::Opcode(G_ATOMICRMW_UMAX), Subject::Opcode(G_ATOMICRMW_UMIN), Subject::Opcode(G_ATOMICRMW_UINC_WRAP),
          Subject::Opcode(G_ATOMICRMW_UDEC_WRAP)], rules: &[
        Rule::new("memory.td", 120, "legal if is_atomic_word && (is_lds || is_global)",
            Step::Legal, Call(B::And,
                &[Use(&D_IS_ATOMIC_WORD, &[]), Call(B::Or, &[Use(&D_IS_LDS, &[]), Use(&D_IS_GLOBAL, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_USUB_COND), Subject::Opcode(G_ATOMICRMW_USUB_SAT)], rules: &[
        Rule::new("memory.td", 123, "legal if type0 == s32 && Gfx12 && (is_lds || is_global)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::Equal, S226), On(38)]), Call(B::Or, S453)])),
        Rule::new("memory.td", 124,
            "legal if type0 == s32 && Gfx103 && space == Global && opcode == G_ATOMICRMW_USUB_SAT",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S226), On(36)]), Call(B::Equal, S449)]),
                  Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_ATOMICRMW_USUB_SAT)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_FADD)], rules: &[
        Rule::new("memory.td", 127, "legal if type0 == s32 && (if is_lds then Gfx8 else if space == Global then \
            AtomicAddF32 else Gfx940 || Gfx11)",
            Step::Legal, Call(B::And, &[Call(B::Equal, S226), Call(B::If, &[Use(&D_IS_LDS, &[]), On(30),
                      Call(B::If, &[Call(B::Equal, S449), On(17), Call(B::Or, &[On(33), On(37)])])])])),
        Rule::new("memory.td", 128, "legal if type0 == s64 && Gfx90a",
            Step::Legal, Call(B::And, &[Call(B::Equal, S236), On(32)])),
        Rule::new("memory.td", 129, "legal if type0 == v2s16 && (Gfx940 || Gfx12 || (space == Global && Matrices))",
            Step::Legal, Call(B::And, &[Call(B::Equal, &[TypeAt(0), Ty(Type::vector(2, Type::scalar(16)))]),
                  Call(B::Or, &[Call(B::Or, &[On(33), On(38)]), Call(B::And, &[Call(B::Equal, S449), On(12)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_FMIN), Subject::Opcode(G_ATOMICRMW_FMAX)], rules: &[
        Rule::new("memory.td", 132, "legal if is_atomic_word && is_lds",
            Step::Legal, Call(B::And, &[Use(&D_IS_ATOMIC_WORD, &[]), Use(&D_IS_LDS, &[])])),
        Rule::new("memory.td", 133,
            "legal if is_global && ((type0 == s32 && AtomicMinMaxF32) || (type0 == s64 && AtomicMinMaxF64))",
            Step::Legal, Call(B::And, &[Use(&D_IS_GLOBAL, &[]), Call(B::Or,
                    &[Call(B::And, &[Call(B::Equal, S226), On(18)]), Call(B::And, &[Call(B::Equal, S236), On(19)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 138, "legal if is_atomic_word && is_lds",
            Step::Legal, Call(B::And, S471)),
        Rule::new("memory.td", 139, "custom compare_exchange if is_atomic_word && is_global",
            Step::Custom("compare_exchange"), Call(B::And, &[Use(&D_IS_ATOMIC_WORD, &[]), Use(&D_IS_GLOBAL, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 142, "bitcast type0 to s(type0.bits) if !type0.is_scalar",
            Step::Bitcast(0, Call(B::Scalar, S272)), Call(B::Not, &[Call(B::IsScalar, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD),
          Subject::Opcode(G_ATOMICRMW_SUB), Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_NAND),
          Subject::Opcode(G_ATOMICRMW_OR), Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MAX),
          Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_UMAX), Subject::Opcode(G_ATOMICRMW_UMIN),
          Subject::Opcode(G_ATOMICRMW_UINC_WRAP), Subject::Opcode(G_ATOMICRMW_UDEC_WRAP),
          Subject::Opcode(G_ATOMICRMW_USUB_COND), Subject::Opcode(G_ATOMICRMW_USUB_SAT),
          Subject::Opcode(G_ATOMICRMW_FADD), Subject::Opcode(G_ATOMICRMW_FSUB), Subject::Opcode(G_ATOMICRMW_FMIN),
          Subject::Opcode(G_ATOMICRMW_FMAX), Subject::Opcode(G_ATOMICRMW_FMINIMUM),
          Subject::Opcode(G_ATOMICRMW_FMAXIMUM), Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 148, "unsupported \"the processor lacks it, and a compare-exchange loop must be made \
            before the control flow is structured\"",
            Step::Unsupported("the processor lacks it, and a compare-exchange loop must be made before the control flow \
                is structured"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRAP), Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("calls.td", 4, "custom trap",
            Step::Custom("trap"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBSANTRAP)], rules: &[
        Rule::new("calls.td", 8, "lower (_) => G_TRAP()",
            Step::Rewrite(&P0), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER), Subject::Opcode(G_READSTEADYCOUNTER)], rules: &[
        Rule::new("calls.td", 11, "legal for [s64]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.if"), Subject::Intrinsic("llvm.amdgcn.else"),
          Subject::Intrinsic("llvm.amdgcn.loop")], rules: &[
        Rule::new("calls.td", 15, "custom masked_branch",
            Step::Custom("masked_branch"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.workitem.id.x"),
          Subject::Intrinsic("llvm.amdgcn.workitem.id.y"), Subject::Intrinsic("llvm.amdgcn.workitem.id.z")], rules: &[
        Rule::new("calls.td", 21, "custom work_item_id",
            Step::Custom("work_item_id"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.workgroup.id.x"),
          Subject::Intrinsic("llvm.amdgcn.workgroup.id.y"), Subject::Intrinsic("llvm.amdgcn.workgroup.id.z"),
          Subject::Intrinsic("llvm.amdgcn.dispatch.ptr"), Subject::Intrinsic("llvm.amdgcn.dispatch.id"),
          Subject::Intrinsic("llvm.amdgcn.queue.ptr"), Subject::Intrinsic("llvm.amdgcn.kernarg.segment.ptr"),
          Subject::Intrinsic("llvm.amdgcn.implicitarg.ptr"), Subject::Intrinsic("llvm.amdgcn.implicit.buffer.ptr"),
          Subject::Intrinsic("llvm.amdgcn.lds.kernel.id"), Subject::Intrinsic("llvm.amdgcn.wave.id"),
          Subject::Intrinsic("llvm.amdgcn.wavefrontsize")], rules: &[
        Rule::new("calls.td", 26, "custom preloaded",
            Step::Custom("preloaded"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.r600.read.*")], rules: &[
        Rule::new("calls.td", 29, "custom grid_size",
            Step::Custom("grid_size"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.is.shared"), Subject::Intrinsic("llvm.amdgcn.is.private")],
        rules: &[
        Rule::new("calls.td", 32, "custom is_in_segment",
            Step::Custom("is_in_segment"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.addrspacecast.nonnull")], rules: &[
        Rule::new("calls.td", 35, "custom cast_address",
            Step::Custom("cast_address"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.fmed3")], rules: &[
        Rule::new("calls.td", 42, "custom median",
            Step::Custom("median"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.rsq.clamp")], rules: &[
        Rule::new("calls.td", 45, "custom clamped_rsq if Gfx8",
            Step::Custom("clamped_rsq"), On(30)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.fdiv.fast")], rules: &[
        Rule::new("calls.td", 48, "custom divide_fast",
            Step::Custom("divide_fast"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.readlane"), Subject::Intrinsic("llvm.amdgcn.readfirstlane"),
          Subject::Intrinsic("llvm.amdgcn.writelane"), Subject::Intrinsic("llvm.amdgcn.permlane16"),
          Subject::Intrinsic("llvm.amdgcn.permlanex16"), Subject::Intrinsic("llvm.amdgcn.permlane64"),
          Subject::Intrinsic("llvm.amdgcn.set.inactive"), Subject::Intrinsic("llvm.amdgcn.set.inactive.chain.arg"),
          Subject::Intrinsic("llvm.amdgcn.mov.dpp8"), Subject::Intrinsic("llvm.amdgcn.update.dpp")], rules: &[
        Rule::new("calls.td", 56, "custom by_words if type0.bits != 32 || !has_class(type0)",
            Step::Custom("by_words"),
              Call(B::Or, &[Call(B::Not, &[Call(B::Equal, S75)]), Call(B::Not, &[Use(&D_HAS_CLASS, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.make.buffer.rsrc")], rules: &[
        Rule::new("calls.td", 62, "custom make_resource if !Gfx1250",
            Step::Custom("make_resource"), Call(B::Not, &[On(39)])),
        Rule::new("calls.td", 63, "unsupported \"the resource format of GFX12.5 is not supported\"",
            Step::Unsupported("the resource format of GFX12.5 is not supported"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.s.buffer.load")], rules: &[
        Rule::new("calls.td", 66, "custom scalar_buffer_load",
            Step::Custom("scalar_buffer_load"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.raw.*"), Subject::Intrinsic("llvm.amdgcn.struct.*")],
        rules: &[
        Rule::new("calls.td", 69, "custom buffer_access",
            Step::Custom("buffer_access"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.image.bvh*")], rules: &[
        Rule::new("calls.td", 72, "unsupported \"ray tracing is not supported\"",
            Step::Unsupported("ray tracing is not supported"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.image.*")], rules: &[
        Rule::new("calls.td", 75, "custom image_access",
            Step::Custom("image_access"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.bf16.16x16x32.bf16")], rules: &[
        Rule::new("calls.td", 83,
            "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P1), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.f16.16x16x32.f16")], rules: &[
        Rule::new("calls.td", 83,
            "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P2), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.bf16")], rules: &[
        Rule::new("calls.td", 83,
            "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P3), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.bf8.bf8")], rules: &[
        Rule::new("calls.td", 83,
            "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P4), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.bf8.fp8")], rules: &[
        Rule::new("calls.td", 83,
            "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P5), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.f16")], rules: &[
        Rule::new("calls.td", 83,
            "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P6), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.fp8.bf8")], rules: &[
        Rule::new("calls.td", 83,
            "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P7), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.fp8.fp8")], rules: &[
        Rule::new("calls.td", 83,
            "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P8), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.i32.16x16x32.iu4")], rules: &[
        Rule::new("calls.td", 86, "lower (sa, a, sb, b, c, index, clamp) => op<type0>(sa, a, sb, b, c, \
            G_ANYEXT<s32>(index), clamp) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P9), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.i32.16x16x32.iu8")], rules: &[
        Rule::new("calls.td", 86, "lower (sa, a, sb, b, c, index, clamp) => op<type0>(sa, a, sb, b, c, \
            G_ANYEXT<s32>(index), clamp) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P10), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.i32.16x16x64.iu4")], rules: &[
        Rule::new("calls.td", 86, "lower (sa, a, sb, b, c, index, clamp) => op<type0>(sa, a, sb, b, c, \
            G_ANYEXT<s32>(index), clamp) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P11), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.bf16.16x16x64.bf16")], rules: &[
        Rule::new("calls.td", 90, "lower (sa, a, sb, b, c, index, ra, rb) => op<type0>(sa, a, sb, b, c, \
            G_ANYEXT<s32>(index), ra, rb) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P12), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.bf16f32.16x16x64.bf16")], rules: &[
        Rule::new("calls.td", 90, "lower (sa, a, sb, b, c, index, ra, rb) => op<type0>(sa, a, sb, b, c, \
            G_ANYEXT<s32>(index), ra, rb) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P13), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.f16.16x16x64.f16")], rules: &[
        Rule::new("calls.td", 90, "lower (sa, a, sb, b, c, index, ra, rb) => op<type0>(sa, a, sb, b, c, \
            G_ANYEXT<s32>(index), ra, rb) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P14), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x64.bf16")], rules: &[
        Rule::new("calls.td", 90, "lower (sa, a, sb, b, c, index, ra, rb) => op<type0>(sa, a, sb, b, c, \
            G_ANYEXT<s32>(index), ra, rb) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P15), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x64.f16")], rules: &[
        Rule::new("calls.td", 90, "lower (sa, a, sb, b, c, index, ra, rb) => op<type0>(sa, a, sb, b, c, \
            G_ANYEXT<s32>(index), ra, rb) if is_narrow_index(type0, index.type)",
            Step::Rewrite(&P16), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.amdgcn.*")], rules: &[
        Rule::new("calls.td", 95, "custom declared_call",
            Step::Custom("declared_call"), Bool(true)),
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
    RuleList { subjects: &[Subject::Intrinsic("llvm.returnaddress")], rules: &[
        Rule::new("amdgcn.td", 41, "legal",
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
];

static D_IS_PLAIN_POINTER: Definition = Definition { name: "is_plain_pointer", body: Call(B::And, &[
        Call(B::IsPointer, &[Bound(0)]),
        Call(B::In, &[Call(B::Bits, &[Bound(0)]), Call(B::List, &[Int(32), Int(64)])])]) };
static S12: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Int(32)];
static D_TUPLES: Definition = Definition { name: "Tuples",
    body: Call(B::Concat, &[Call(B::Range, &[Int(1), Int(13)]), Call(B::List, &[Int(16), Int(32)])]) };
static D_FILLS_TUPLE: Definition = Definition { name: "fills_tuple", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Remainder, &[Call(B::Bits, &[Bound(0)]), Int(32)]), Int(0)]),
        Call(B::In, &[Call(B::Divide, S12), Use(&D_TUPLES, &[])])]) };
static S26: &[Expr] = &[Call(B::Element, &[Bound(0)])];
static D_HAS_CLASS: Definition = Definition { name: "has_class", body: Call(B::And, &[
        Call(B::And, &[Use(&D_FILLS_TUPLE, &[Bound(0)]), Call(B::Not, &[Call(B::IsScalable, &[Bound(0)])])]),
        Call(B::If, &[Call(B::Not, &[Call(B::IsVector, &[Bound(0)])]), Call(B::In, &[Call(B::Divide, S12),
                Call(B::Concat, &[Call(B::Range, &[Int(1), Int(9)]), Call(B::List, &[Int(16), Int(32)])])]),
            Call(B::If, &[Call(B::Equal, &[Call(B::Bits, &[Call(B::Element, &[Bound(0)])]), Int(16)]), Call(B::In, &[
                    Call(B::Lanes, &[Bound(0)]),
                    Call(B::List, &[Int(2), Int(4), Int(6), Int(8), Int(10), Int(12), Int(16)])]), Call(B::Or, &[
                    Call(B::Equal, &[Call(B::Bits, S26), Int(32)]), Call(B::And, &[
                        Call(B::Equal, &[Call(B::Bits, S26), Int(64)]), Call(B::In, &[Call(B::Lanes, &[Bound(0)]),
                            Call(B::Concat,
                              &[Call(B::Range, &[Int(2), Int(9)]), Call(B::List, &[Int(16)])])])])])])])]) };
static S56: &[Expr] = &[Ty(Type::scalar(1)), Ty(Type::scalar(32))];
static D_WORDS: Definition = Definition { name: "words", body: Call(B::If,
      &[Call(B::Equal, S12), Ty(Type::scalar(32)), Call(B::Vector, &[Call(B::Divide, S12), Ty(Type::scalar(32))])]) };
static S20: &[Expr] = &[Call(B::IsScalable, &[Bound(0)])];
static S22: &[Expr] = &[Call(B::IsVector, &[Bound(0)])];
static D_HAS_WHOLE_LANES: Definition = Definition { name: "has_whole_lanes", body: Call(B::And, &[Call(B::Not, S20),
        Call(B::Or, &[Call(B::Not, S22),
            Call(B::In, &[Call(B::Bits, S26), Call(B::List, &[Int(16), Int(32), Int(64), Int(128), Int(256)])])])]) };
static D_FILLS_REGISTERS: Definition = Definition { name: "fills_registers", body: Call(B::And, &[Call(B::And, &[
            Call(B::Equal, &[Call(B::Remainder, S12), Int(0)]),
            Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(0)]), Int(1024)])]), Use(&D_HAS_WHOLE_LANES, &[Bound(0)])]) };
static S42: &[Expr] = &[Call(B::Element, &[TypeAt(0)])];
static S49: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static S65: &[Expr] = &[Call(B::Lanes, &[TypeAt(0)]), Int(2)];
static S118: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Int(32)];
static S138: &[Expr] = &[Use(&D_FILLS_TUPLE, &[TypeAt(1)]), Call(B::IsFixed, &[TypeAt(1)])];
static S144: &[Expr] = &[Call(B::Bits, &[TypeAt(2)]), Int(32)];
static S147: &[Expr] = &[Call(B::Element, &[TypeAt(1)])];
static S140: &[Expr] = &[TypeAt(2), Ty(Type::scalar(32))];
static S157: &[Expr] = &[Use(&D_FILLS_TUPLE, &[TypeAt(0)]), Call(B::IsFixed, &[TypeAt(0)])];
static S75: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(32)];
static S151: &[Expr] = &[Int(8), Int(16), Int(128), Int(256)];
static D_INTEGERS: Definition = Definition { name: "Integers", body: Call(B::Concat, &[Call(B::Concat, &[
            Call(B::List, &[Ty(Type::scalar(32))]),
            Call(B::If, &[On(3), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])])]),
        Call(B::If, &[On(4), Call(B::List, &[Ty(Type::vector(2, Type::scalar(16)))]), Call(B::List, &[])])]) };
static S100: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(1))];
static S176: &[Expr] = &[TypeAt(0), Use(&D_INTEGERS, &[])];
static S171: &[Expr] = &[On(3), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])];
static D_FLOATS: Definition = Definition { name: "Floats",
    body: Call(B::Concat, &[Call(B::List, S49), Call(B::If, S171)]) };
static S107: &[Expr] = &[TypeAt(0), Call(B::List, S49)];
static S104: &[Expr] = &[Ty(Type::scalar(64)), Ty(Type::scalar(32))];
static S193: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(32))];
static S212: &[Expr] = &[Call(B::Tuple, S193), Call(B::Tuple, S49)];
static S173: &[Expr] = &[Ty(Type::vector(2, Type::scalar(16)))];
static D_PACKEDFLOATS: Definition = Definition { name: "PackedFloats",
    body: Call(B::Concat, &[Use(&D_FLOATS, &[]), Call(B::If, &[On(4), Call(B::List, S173), Call(B::List, &[])])]) };
static S217: &[Expr] = &[TypeAt(0), Use(&D_PACKEDFLOATS, &[])];
static S110: &[Expr] = &[TypeAt(0), Ty(Type::scalar(16))];
static S63: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(16))];
static S235: &[Expr] = &[TypeAt(0), Use(&D_FLOATS, &[])];
static S204: &[Expr] = &[Call(B::Tuple, S193), Call(B::Tuple, S104)];
static S196: &[Expr] = &[Ty(Type::scalar(16)), Ty(Type::scalar(16))];
static S177: &[Expr] = &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])];
static S207: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S193)])];
static S102: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(16))];
static S254: &[Expr] = &[Ty(Type::scalar(16)), Ty(Type::scalar(32))];
static S8: &[Expr] = &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static S242: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S196)])];
static S249: &[Expr] = &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(16))])];
static S272: &[Expr] = &[Call(B::Bits, &[TypeAt(0)])];
static S275: &[Expr] = &[Call(B::CurrentOpcode, &[]), Op(G_PTR_ADD)];
static S277: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[TypeAt(0)])];
static D_PRIVATE: Definition = Definition { name: "Private", body: Int(5) };
static S290: &[Expr] = &[Call(B::Pointer, &[Use(&D_PRIVATE, &[])])];
static D_SPACE: Definition = Definition { name: "space", body: Call(B::Space, &[TypeAt(1)]) };
static D_CONSTANT32: Definition = Definition { name: "Constant32", body: Int(6) };
static S226: &[Expr] = &[TypeAt(0), Ty(Type::scalar(32))];
static D_LOCAL: Definition = Definition { name: "Local", body: Int(3) };
static D_REGION: Definition = Definition { name: "Region", body: Int(2) };
static D_IS_LDS: Definition = Definition { name: "is_lds",
    body: Call(B::In, &[Use(&D_SPACE, &[]), Call(B::List, &[Use(&D_LOCAL, &[]), Use(&D_REGION, &[])])]) };
static D_GLOBAL: Definition = Definition { name: "Global", body: Int(1) };
static D_CONSTANT: Definition = Definition { name: "Constant", body: Int(4) };
static D_WIDEST: Definition = Definition { name: "widest", body: Call(B::If, &[
        Call(B::Equal, &[Use(&D_SPACE, &[]), Use(&D_PRIVATE, &[])]), Call(B::If, &[On(21), Int(128), Int(32)]),
        Call(B::If, &[Use(&D_IS_LDS, &[]), Call(B::If, &[Call(B::And, &[On(29), On(20)]), Int(128), Int(64)]),
            Call(B::If, &[
                Call(B::In, &[Use(&D_SPACE, &[]), Call(B::List, &[Use(&D_GLOBAL, &[]), Use(&D_CONSTANT, &[])])]),
                Call(B::If, &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_STORE)]), Int(128), Int(512)]),
                Call(B::If, &[Call(B::Or, &[On(31), Call(B::IsAtomic, &[])]), Int(128), Int(32)])])])]) };
static D_LDS_ALIGNS: Definition = Definition { name: "lds_aligns", body: Call(B::If, &[
        Call(B::And, &[Call(B::And, &[On(26), Call(B::Not, &[On(27)])]), Call(B::Greater, &[Bound(0), Int(32)])]),
        Bool(false), Call(B::Or, &[Call(B::And, &[On(22), On(24)]), Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[On(29), Call(B::In, &[Bound(0), Call(B::List, &[Int(64), Int(128)])])]),
                    Call(B::GreaterOrEqual, &[Call(B::Multiply, &[Int(16), Call(B::MemoryAlign, &[])]), Bound(0)])]),
                Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])])])]) };
static S336: &[Expr] = &[Call(B::MemoryAlign, &[]), Int(4)];
static D_FLAT: Definition = Definition { name: "Flat", body: Int(0) };
static D_ALIGNS: Definition = Definition { name: "aligns", body: Call(B::Or, &[
        Call(B::GreaterOrEqual, &[Call(B::Multiply, &[Int(8), Call(B::MemoryAlign, &[])]), Bound(0)]), Call(B::If, &[
            Use(&D_IS_LDS, &[]), Use(&D_LDS_ALIGNS, &[Bound(0)]), Call(B::Or, &[Call(B::GreaterOrEqual, S336),
                Call(B::And, &[On(22), Call(B::If, &[
                        Call(B::In, &[Use(&D_SPACE, &[]), Call(B::List, &[Use(&D_FLAT, &[]), Use(&D_PRIVATE, &[])])]),
                        On(25), On(23)])])])])]) };
static D_MOVES: Definition = Definition { name: "moves", body: Call(B::And, &[Call(B::And, &[Call(B::Or, &[Call(B::In,
                  &[Bound(0), Call(B::List, &[Int(8), Int(16), Int(32), Int(64), Int(128), Int(256), Int(512)])]),
                Call(B::And, &[Call(B::Equal, &[Bound(0), Int(96)]), On(29)])]),
            Call(B::LessOrEqual, &[Bound(0), Use(&D_WIDEST, &[])])]), Use(&D_ALIGNS, &[Bound(0)])]) };
static D_IS_ATOMIC_FIT: Definition = Definition { name: "is_atomic_fit", body: Call(B::Or, &[
        Call(B::Not, &[Call(B::IsAtomic, &[])]),
        Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])])]) };
static S356: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Int(64)];
static D_IS_CARRIER: Definition = Definition { name: "is_carrier", body: Call(B::And, &[
        Use(&D_FILLS_REGISTERS, &[Bound(0)]), Call(B::If, &[Call(B::And, &[Call(B::IsVector, &[Bound(0)]),
                Call(B::Or, &[Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Int(64)]), Call(B::IsPointer, S26)])]),
            Call(B::In, &[Call(B::Element, &[Bound(0)]), Call(B::List, S49)]), Call(B::LessOrEqual, S356)])]) };
static S323: &[Expr] = &[Int(8), Call(B::MemoryAlign, &[])];
static S355: &[Expr] = &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])];
static D_LARGEST_PIECE: Definition = Definition { name: "largest_piece", body: Call(B::First, &[Call(B::List, &[
            Call(B::Scalar, &[Int(512)]), Call(B::Scalar, &[Int(256)]), Ty(Type::scalar(128)),
            Call(B::Scalar, &[Int(96)]), Ty(Type::scalar(64)), Ty(Type::scalar(32)), Ty(Type::scalar(16)),
            Ty(Type::scalar(8))]), Call(B::And, &[
            Call(B::Less, &[Call(B::Bits, &[Bound(0)]), Call(B::MemoryBits, &[])]),
            Use(&D_MOVES, &[Call(B::Bits, &[Bound(0)])])])]) };
static S403: &[Expr] = &[Use(&D_LARGEST_PIECE, &[])];
static S382: &[Expr] = &[Call(B::IsScalable, &[TypeAt(0)])];
static S384: &[Expr] = &[Call(B::IsVector, &[TypeAt(0)])];
static S385: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(128)];
static S390: &[Expr] = &[Call(B::MemoryBits, &[]), Int(32)];
static S413: &[Expr] = &[Call(B::Equal, S355), Call(B::Not, S382)];
static S414: &[Expr] = &[Call(B::Not, S384), Call(B::LessOrEqual, S385)];
static S421: &[Expr] = &[Call(B::Or, S414), Call(B::IsPow2, &[Call(B::Bits, S42)])];
static S370: &[Expr] = &[Call(B::MemoryBits, &[]), Int(8)];
static D_IS_ATOMIC_WORD: Definition = Definition { name: "is_atomic_word",
    body: Call(B::And, &[Call(B::In, S107), Call(B::Equal, S355)]) };
static D_IS_GLOBAL: Definition = Definition { name: "is_global", body: Call(B::Or, &[
        Call(B::Equal, &[Use(&D_SPACE, &[]), Use(&D_GLOBAL, &[])]),
        Call(B::And, &[Call(B::Equal, &[Use(&D_SPACE, &[]), Use(&D_FLAT, &[])]), On(2)])]) };
static S453: &[Expr] = &[Use(&D_IS_LDS, &[]), Use(&D_IS_GLOBAL, &[])];
static S449: &[Expr] = &[Use(&D_SPACE, &[]), Use(&D_GLOBAL, &[])];
static S236: &[Expr] = &[TypeAt(0), Ty(Type::scalar(64))];
static S471: &[Expr] = &[Use(&D_IS_ATOMIC_WORD, &[]), Use(&D_IS_LDS, &[])];
static P0: Pattern = Pattern::new(("calls.td", 8, "lower (_) => G_TRAP()"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static D_IS_NARROW_INDEX: Definition = Definition { name: "is_narrow_index", body: Call(B::And,
      &[Call(B::And, &[Call(B::IsFixed, &[Bound(1)]), Call(B::IsScalar, &[Bound(0)])]), Call(B::Less, S12)]) };
static P1: Pattern = Pattern::new(("calls.td", 83,
      "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "a", kind: SlotKind::Register, class: 1 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Register, class: 3 },
          Slot { name: "index", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.bf16.16x16x32.bf16"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Use(&D_IS_NARROW_INDEX, &[TypeAt(0), Call(B::TypeOf, &[Int(4)])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(4)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(4)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.bf16.16x16x32.bf16"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S486: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "a", kind: SlotKind::Register, class: 1 }, Slot { name: "b", kind: SlotKind::Register, class: 2 },
    Slot { name: "c", kind: SlotKind::Register, class: 3 }, Slot { name: "index", kind: SlotKind::Register, class: 4 }];
static S492: &[Expr] = &[TypeAt(0), Call(B::TypeOf, &[Int(4)])];
static S494: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)];
static S496: &[Expr] = &[Call(B::TypeOf, &[Int(4)]), Ty(Type::scalar(32))];
static S499: &[Expr] = &[Call(B::TypeOf, &[Int(0)])];
static S500: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Slot(3), Source::Built(0)];
static P2: Pattern = Pattern::new(("calls.td", 83,
      "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)"),
    Role::Lower,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.f16.16x16x32.f16"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Use(&D_IS_NARROW_INDEX, S492), Call(B::Equal, S494)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S496)], operands: &[Source::Slot(4)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.f16.16x16x32.f16"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S500 },
    ], results: &[Source::Built(1)] });
static S504: &[Expr] = &[Use(&D_IS_NARROW_INDEX, S492), Call(B::Equal, S494)];
static S505: &[Expr] = &[Call(B::WithElement, S496)];
static P3: Pattern = Pattern::new(("calls.td", 83,
      "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)"),
    Role::Lower,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.bf16"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S504) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S505, operands: &[Source::Slot(4)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.bf16"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S500 },
    ], results: &[Source::Built(1)] });
static P4: Pattern = Pattern::new(("calls.td", 83,
      "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)"),
    Role::Lower,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.bf8.bf8"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S504) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S505, operands: &[Source::Slot(4)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.bf8.bf8"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S500 },
    ], results: &[Source::Built(1)] });
static P5: Pattern = Pattern::new(("calls.td", 83,
      "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)"),
    Role::Lower,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.bf8.fp8"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S504) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S505, operands: &[Source::Slot(4)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.bf8.fp8"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S500 },
    ], results: &[Source::Built(1)] });
static P6: Pattern = Pattern::new(("calls.td", 83,
      "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)"),
    Role::Lower,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.f16"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S504) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S505, operands: &[Source::Slot(4)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.f16"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S500 },
    ], results: &[Source::Built(1)] });
static P7: Pattern = Pattern::new(("calls.td", 83,
      "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)"),
    Role::Lower,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.fp8.bf8"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S504) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S505, operands: &[Source::Slot(4)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.fp8.bf8"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S500 },
    ], results: &[Source::Built(1)] });
static P8: Pattern = Pattern::new(("calls.td", 83,
      "lower (a, b, c, index) => op<type0>(a, b, c, G_ANYEXT<s32>(index)) if is_narrow_index(type0, index.type)"),
    Role::Lower,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.fp8.fp8"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S504) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S505, operands: &[Source::Slot(4)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x32.fp8.fp8"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S500 },
    ], results: &[Source::Built(1)] });
static P9: Pattern = Pattern::new(("calls.td", 86, "lower (sa, a, sb, b, c, index, clamp) => op<type0>(sa, a, sb, b, c, \
      G_ANYEXT<s32>(index), clamp) if is_narrow_index(type0, index.type)"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "sa", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "sb", kind: SlotKind::Immediate, class: 3 },
          Slot { name: "b", kind: SlotKind::Register, class: 4 },
          Slot { name: "c", kind: SlotKind::Register, class: 5 },
          Slot { name: "index", kind: SlotKind::Register, class: 6 },
          Slot { name: "clamp", kind: SlotKind::Immediate, class: 7 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.i32.16x16x32.iu4"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5, 6, 7] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Use(&D_IS_NARROW_INDEX, &[TypeAt(0), Call(B::TypeOf, &[Int(6)])]), Call(B::Equal, S494)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(6)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(6)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.i32.16x16x32.iu4"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: &[
              Source::Immediate(Call(B::ValueOf, &[Int(1)])), Source::Slot(2),
              Source::Immediate(Call(B::ValueOf, &[Int(3)])), Source::Slot(4), Source::Slot(5), Source::Built(0),
              Source::Immediate(Call(B::ValueOf, &[Int(7)]))] },
    ], results: &[Source::Built(1)] });
static S519: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "sa", kind: SlotKind::Immediate, class: 1 }, Slot { name: "a", kind: SlotKind::Register, class: 2 },
    Slot { name: "sb", kind: SlotKind::Immediate, class: 3 }, Slot { name: "b", kind: SlotKind::Register, class: 4 },
    Slot { name: "c", kind: SlotKind::Register, class: 5 }, Slot { name: "index", kind: SlotKind::Register, class: 6 },
    Slot { name: "clamp", kind: SlotKind::Immediate, class: 7 }];
static S522: &[Expr] = &[TypeAt(0), Call(B::TypeOf, &[Int(6)])];
static S524: &[Expr] = &[Call(B::TypeOf, &[Int(6)]), Ty(Type::scalar(32))];
static S529: &[Source] = &[Source::Immediate(Call(B::ValueOf, &[Int(1)])), Source::Slot(2),
    Source::Immediate(Call(B::ValueOf, &[Int(3)])), Source::Slot(4), Source::Slot(5), Source::Built(0),
    Source::Immediate(Call(B::ValueOf, &[Int(7)]))];
static P10: Pattern = Pattern::new(("calls.td", 86, "lower (sa, a, sb, b, c, index, clamp) => op<type0>(sa, a, sb, b, \
      c, G_ANYEXT<s32>(index), clamp) if is_narrow_index(type0, index.type)"), Role::Lower,
    LeftSide { slots: S519, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.i32.16x16x32.iu8"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5, 6, 7] },
    ], guard: Bool(true), condition: Call(B::And, &[Use(&D_IS_NARROW_INDEX, S522), Call(B::Equal, S494)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S524)], operands: &[Source::Slot(6)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.i32.16x16x32.iu8"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S529 },
    ], results: &[Source::Built(1)] });
static S532: &[Expr] = &[Use(&D_IS_NARROW_INDEX, S522), Call(B::Equal, S494)];
static S533: &[Expr] = &[Call(B::WithElement, S524)];
static P11: Pattern = Pattern::new(("calls.td", 86, "lower (sa, a, sb, b, c, index, clamp) => op<type0>(sa, a, sb, b, \
      c, G_ANYEXT<s32>(index), clamp) if is_narrow_index(type0, index.type)"), Role::Lower,
    LeftSide { slots: S519, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.i32.16x16x64.iu4"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5, 6, 7] },
    ], guard: Bool(true), condition: Call(B::And, S532) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S533, operands: &[Source::Slot(6)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.i32.16x16x64.iu4"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S529 },
    ], results: &[Source::Built(1)] });
static P12: Pattern = Pattern::new(("calls.td", 90, "lower (sa, a, sb, b, c, index, ra, rb) => op<type0>(sa, a, sb, b, \
      c, G_ANYEXT<s32>(index), ra, rb) if is_narrow_index(type0, index.type)"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "sa", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "sb", kind: SlotKind::Immediate, class: 3 },
          Slot { name: "b", kind: SlotKind::Register, class: 4 },
          Slot { name: "c", kind: SlotKind::Register, class: 5 },
          Slot { name: "index", kind: SlotKind::Register, class: 6 },
          Slot { name: "ra", kind: SlotKind::Immediate, class: 7 },
          Slot { name: "rb", kind: SlotKind::Immediate, class: 8 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.bf16.16x16x64.bf16"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5, 6, 7, 8] },
    ], guard: Bool(true), condition: Call(B::And, S532) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S533, operands: &[Source::Slot(6)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.bf16.16x16x64.bf16"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: &[
              Source::Immediate(Call(B::ValueOf, &[Int(1)])), Source::Slot(2),
              Source::Immediate(Call(B::ValueOf, &[Int(3)])), Source::Slot(4), Source::Slot(5), Source::Built(0),
              Source::Immediate(Call(B::ValueOf, &[Int(7)])), Source::Immediate(Call(B::ValueOf, &[Int(8)]))] },
    ], results: &[Source::Built(1)] });
static S537: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "sa", kind: SlotKind::Immediate, class: 1 }, Slot { name: "a", kind: SlotKind::Register, class: 2 },
    Slot { name: "sb", kind: SlotKind::Immediate, class: 3 }, Slot { name: "b", kind: SlotKind::Register, class: 4 },
    Slot { name: "c", kind: SlotKind::Register, class: 5 }, Slot { name: "index", kind: SlotKind::Register, class: 6 },
    Slot { name: "ra", kind: SlotKind::Immediate, class: 7 }, Slot { name: "rb", kind: SlotKind::Immediate, class: 8 }];
static S540: &[Source] = &[Source::Immediate(Call(B::ValueOf, &[Int(1)])), Source::Slot(2),
    Source::Immediate(Call(B::ValueOf, &[Int(3)])), Source::Slot(4), Source::Slot(5), Source::Built(0),
    Source::Immediate(Call(B::ValueOf, &[Int(7)])), Source::Immediate(Call(B::ValueOf, &[Int(8)]))];
static P13: Pattern = Pattern::new(("calls.td", 90, "lower (sa, a, sb, b, c, index, ra, rb) => op<type0>(sa, a, sb, b, \
      c, G_ANYEXT<s32>(index), ra, rb) if is_narrow_index(type0, index.type)"), Role::Lower,
    LeftSide { slots: S537, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.bf16f32.16x16x64.bf16"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5, 6, 7, 8] },
    ], guard: Bool(true), condition: Call(B::And, S532) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S533, operands: &[Source::Slot(6)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.bf16f32.16x16x64.bf16"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S540 },
    ], results: &[Source::Built(1)] });
static P14: Pattern = Pattern::new(("calls.td", 90, "lower (sa, a, sb, b, c, index, ra, rb) => op<type0>(sa, a, sb, b, \
      c, G_ANYEXT<s32>(index), ra, rb) if is_narrow_index(type0, index.type)"), Role::Lower,
    LeftSide { slots: S537, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.f16.16x16x64.f16"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5, 6, 7, 8] },
    ], guard: Bool(true), condition: Call(B::And, S532) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S533, operands: &[Source::Slot(6)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.f16.16x16x64.f16"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S540 },
    ], results: &[Source::Built(1)] });
static P15: Pattern = Pattern::new(("calls.td", 90, "lower (sa, a, sb, b, c, index, ra, rb) => op<type0>(sa, a, sb, b, \
      c, G_ANYEXT<s32>(index), ra, rb) if is_narrow_index(type0, index.type)"), Role::Lower,
    LeftSide { slots: S537, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x64.bf16"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5, 6, 7, 8] },
    ], guard: Bool(true), condition: Call(B::And, S532) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S533, operands: &[Source::Slot(6)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x64.bf16"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S540 },
    ], results: &[Source::Built(1)] });
static P16: Pattern = Pattern::new(("calls.td", 90, "lower (sa, a, sb, b, c, index, ra, rb) => op<type0>(sa, a, sb, b, \
      c, G_ANYEXT<s32>(index), ra, rb) if is_narrow_index(type0, index.type)"), Role::Lower,
    LeftSide { slots: S537, nodes: &[
        Node { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x64.f16"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5, 6, 7, 8] },
    ], guard: Bool(true), condition: Call(B::And, S532) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S533, operands: &[Source::Slot(6)] },
        Build { head: Head::Intrinsic("llvm.amdgcn.swmmac.f32.16x16x64.f16"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S499, operands: S540 },
    ], results: &[Source::Built(1)] });
