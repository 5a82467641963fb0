// Generated from rules/targets/mips.td by `gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{Flags, InstructionSet, Passing, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table =
    Table::new(SWITCHES, SETTINGS, CONVENTIONS, LIBCALLS, LISTS, PATTERNS, DECLARED).with_records(RECORDS);

const DECLARED: InstructionSet =
    InstructionSet::new(super::instructions::INSTRUCTIONS_, super::intrinsics::ALL)
    .with_registers(super::instructions::REGISTERS_).with_classes(&["gpr32"]);

static SWITCHES: &[Switch] = &[
    Switch { trigger: Trigger::Feature, names: "llvm-selector", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "fp64", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "abs2008", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "mips1", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "mips2", implies: &[3] },
    Switch { trigger: Trigger::Feature, names: "mips32", implies: &[4] },
    Switch { trigger: Trigger::Feature, names: "mips32r2", implies: &[5] },
    Switch { trigger: Trigger::Feature, names: "mips32r6", implies: &[6, 1, 2] },
    Switch { trigger: Trigger::Feature, names: "fpxx", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "nooddspreg", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "msa", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "soft-float", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "single-float", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "strict-align", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "micromips mips16", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "mips32r3 mips32r5 p5600", implies: &[6] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "crc dsp dspr2 dspr3 eva ginv mips3_32 mips3_32r2 mips3d \
        mips4_32 mips4_32r2 mips5_32r2 mt nan2008 noabicalls nomadd4 use-compact-branches use-tcc-in-div vfpu virt",
        implies: &[] },
    Switch { trigger: Trigger::Feature, names: "xgot", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "mips32", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "mips32r2 mips32r3 mips32r5 p5600", implies: &[6] },
    Switch { trigger: Trigger::Cpu, names: "mips32r6", implies: &[7] },
    Switch { trigger: Trigger::Triple, names: "mipsel", implies: &[0, 5] },
    Switch { trigger: Trigger::Triple, names: "mips", implies: &[0, 5] },
    Switch { trigger: Trigger::Attribute, names: "use-soft-float=true", implies: &[] },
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
    Switch { trigger: Trigger::Option, names: "target-abi=o32", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "long-calls", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "use-indirect-jump-hazard", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "interrupt", implies: &[] },
    Switch { trigger: Trigger::Option, names: "pic-level=1 pic-level=2", implies: &[] },
];

static SETTINGS: &[Setting] = &[
    Setting { class: "Machine", field: "layout", condition: Bool(true),
        value: Call(B::Join, &[Call(B::If, &[On(22), Str("E"), Str("e")]), Str("-p:32:32-i64:64-S64")]) },
    Setting { class: "Machine", field: "stack_pointer", condition: Bool(true), value: Str("sp") },
    Setting { class: "Machine", field: "flat_address_spaces", condition: Bool(true), value: Int(256) },
    Setting { class: "Machine", field: "unsupported", condition: Bool(true),
        value: Call(B::If, &[On(5), Str(""), Str("the instruction sets before `mips32` are not described")]) },
    Setting { class: "Machine", field: "function_align", condition: Bool(true), value: Int(4) },
    Setting { class: "Machine", field: "jump_table_kind", condition: Bool(true),
        value: Call(B::If, &[On(34), Str("gp-rel32-block-address"), Str("block-address")]) },
    Setting { class: "Runtime", field: "stack_guard", condition: Bool(true), value: Use(&D_STACKGUARD, &[]) },
    Setting { class: "Runtime", field: "integers", condition: Bool(true), value: Call(B::List, &[Int(64)]) },
    Setting { class: "Runtime", field: "floats", condition: Bool(true), value: Call(B::List, &[Int(32), Int(64)]) },
    Setting { class: "Runtime", field: "long_double", condition: Bool(true), value: Int(64) },
    Setting { class: "Runtime", field: "libm", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "libc", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "atomics", condition: Bool(true),
        value: Call(B::List, &[Int(8), Int(16), Int(32), Int(64)]) },
    Setting { class: "Runtime", field: "missing", condition: Bool(true), value: Use(&D_MISSINGONPLATFORM, &[]) },
    Setting { class: "Abi", field: "convention", condition: Bool(true), value: Str("O32") },
    Setting { class: "Abi", field: "setup", condition: Bool(true),
        value: Str("ADJCALLSTACKDOWN {size}, 0, implicit-def $sp, implicit $sp") },
    Setting { class: "Abi", field: "call", condition: Bool(true), value: Call(B::If, &[On(34), Use(&D_PICCALL, &[]),
            Call(B::Join,
              &[Call(B::If, &[On(41), Use(&D_FARCALL, &[]), Str("JAL {callee}")]), Use(&D_CALLOPERANDS, &[])])]) },
    Setting { class: "Abi", field: "tail_call", condition: Bool(true), value: Call(B::If,
          &[Call(B::Or, &[On(34), On(41)]), Str(""), Str("TAILCALL {callee}, {preserved}, implicit-def $at")]) },
    Setting { class: "Abi", field: "destroy", condition: Bool(true),
        value: Str("ADJCALLSTACKUP {size}, 0, implicit-def $sp, implicit $sp") },
    Setting { class: "Abi", field: "results_before_destroy", condition: Bool(true), value: Bool(true) },
    Setting { class: "Abi", field: "return", condition: Bool(true), value: Str("RetRA") },
    Setting { class: "Abi", field: "indirect_call", condition: Bool(true), value: Call(B::Join,
          &[Call(B::Join, &[Str("%0:gpr32(p0) = COPY {callee}; "), Use(&D_JUMP, &[])]), Use(&D_CALLOPERANDS, &[])]) },
    Setting { class: "Abi", field: "global_base", condition: Bool(true), value: Str("%0:gpr32 = ADDu $v0, $t9") },
    Setting { class: "Abi", field: "tail_libcalls", condition: Bool(true), value: Bool(false) },
    Setting { class: "Abi", field: "unsupported_call", condition: Bool(true), value: Call(B::If, &[
            Use(&D_LACKS_RELOCATION_MODEL, &[]),
            Str("the module has a `PIC Level`: give `-relocation-model=pic`, here and to llc"), Str("")]) },
    Setting { class: "Abi", field: "unsupported_return", condition: Bool(true),
        value: Call(B::If, &[On(43), Str("the return of an `interrupt` handler is not described"), Str("")]) },
];

static CONVENTIONS: &[ConventionDef] = &[
    ConventionDef { name: "O32", settings: &[
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Use(&D_PRESERVED, &[]) },
        Setting { class: "CallingConv", field: "reserved_stack", condition: Bool(true), value: Int(16) },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 24), condition: On(14), kind: AssignmentKind::Unsupported,
            parameters: &[Str("calls in microMIPS and MIPS16 code are not described")] },
        AssignmentRule { place: ("abi.td", 25), condition: Call(B::Or, &[Bound(0), Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::IsVector, &[Bound(16)])]),
                    Call(B::Not, &[Use(&D_LIES_IN_WORDS, &[Bound(16), Bound(14)])])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this vector of IR is not described")] },
        AssignmentRule { place: ("abi.td", 27), condition: Call(B::And,
              &[Call(B::And, &[Call(B::And, &[Bound(3), Bound(10)]), Bound(14)]), Call(B::IsVector, &[Bound(16)])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 29), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Bound(4), On(22)]), Call(B::Not, &[Bound(14)])]),
                Call(B::Less, &[Call(B::Bits, &[Bound(16)]), Int(32)])]),
            kind: AssignmentKind::PromoteToUpperBitsInType, parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 30),
            condition: Call(B::And, &[Bound(14), Call(B::Not, &[Call(B::In, &[Bound(16), Use(&D_FLOATS, &[])])])]),
            kind: AssignmentKind::BitConvertToType, parameters: &[Call(B::Scalar, &[Call(B::Bits, &[Bound(16)])])] },
        AssignmentRule { place: ("abi.td", 31), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 33), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::Equal, &[Bound(16), Ty(Type::scalar(32))])]),
                    Call(B::In, S111)])]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)),
              Str("f0 f2"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 34), condition: Call(B::And,
              &[Bound(10), Call(B::And, &[Bound(14), Call(B::In, &[Bound(16), Use(&D_DOUBLES, &[])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)),
              Call(B::If, &[On(1), Str("d0_64 d2_64"), Str("d0 d1")]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 35), condition: Bound(10), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(32)), Str("v0 v1 a0 a1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 36), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 39), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Bound(14), Call(B::In, S111)]), Call(B::Not, &[Bound(9)])]),
                    Call(B::Less, &[Bound(7), Int(2)])]), Call(B::Equal, &[Bound(6), Bound(7)])]),
            kind: AssignmentKind::ShadowReg,
            parameters: &[Ty(Type::scalar(32)), Str("a0 a1 a2 a3"), Call(B::Divide, S104), Bool(false)] },
        AssignmentRule { place: ("abi.td", 40), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::And, &[Call(B::And, S126), Call(B::Not, &[Bound(9)])]),
                        Call(B::Less, &[Bound(7), Int(2)])]), Call(B::Equal, &[Bound(6), Bound(7)])]),
                Call(B::Equal, S115)]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)),
              Str("f12 f14"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 41), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S133), Call(B::Less, &[Bound(7), Int(2)])]),
                Call(B::Equal, &[Bound(6), Bound(7)])]), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(64)), Call(B::If, &[On(1), Str("d12_64 d14_64"), Str("d6 d7")]), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 43), condition: Bool(true), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(32)), Str("a0 a1 a2 a3"),
              Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(2), Int(1)]), Bool(true), Bool(true),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)),
              Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(8), Int(4)]), Int(1)] },
    ] },
    ConventionDef { name: "O32_Fast", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true), value: Str("fastcc") },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Use(&D_PRESERVED, &[]) },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 24), condition: Call(B::And, &[Bound(10), On(14)]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("calls in microMIPS and MIPS16 code are not described")] },
        AssignmentRule { place: ("abi.td", 25), condition: Call(B::And,
              &[Bound(10), Call(B::Or, &[Bound(0), Call(B::And, &[Call(B::And, S80), Call(B::Not, S95)])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this vector of IR is not described")] },
        AssignmentRule { place: ("abi.td", 27),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S99), Call(B::IsVector, &[Bound(16)])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 29),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S103), Call(B::Less, S104)])]),
            kind: AssignmentKind::PromoteToUpperBitsInType, parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 30),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(14), Call(B::Not, &[Call(B::In, S111)])])]),
            kind: AssignmentKind::BitConvertToType, parameters: &[Call(B::Scalar, S114)] },
        AssignmentRule { place: ("abi.td", 31), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 33), condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(10),
                    Call(B::And, &[Call(B::And, &[Bound(14), Call(B::Equal, S115)]), Call(B::In, S111)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("f0 f2"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 34), condition: Call(B::And,
              &[Bound(10), Call(B::And, &[Bound(10), Call(B::And, &[Bound(14), Call(B::In, S122)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Call(B::If, S125), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 35), condition: Call(B::And, &[Bound(10), Bound(10)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("v0 v1 a0 a1"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 36), condition: Call(B::And, &[Bound(10), Bound(10)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 39), condition: Call(B::And,
              &[Bound(10), Call(B::And, &[Call(B::And, S137), Call(B::Equal, &[Bound(6), Bound(7)])])]),
            kind: AssignmentKind::ShadowReg,
            parameters: &[Ty(Type::scalar(32)), Str("a0 a1 a2 a3"), Call(B::Divide, S104), Bool(false)] },
        AssignmentRule { place: ("abi.td", 40),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S162), Call(B::Equal, S115)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("f12 f14"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 41), condition: Call(B::And, &[Bound(10), Call(B::And, S162)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Call(B::If, S139), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 43), condition: Bound(10), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(32)), Str("a0 a1 a2 a3"), Call(B::If, S141), Bool(true), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Bound(10), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Call(B::If, S142), Int(1)] },
        AssignmentRule { place: ("abi.td", 53), condition: On(14), kind: AssignmentKind::Unsupported,
            parameters: &[Str("calls in microMIPS and MIPS16 code are not described")] },
        AssignmentRule { place: ("abi.td", 54), condition: Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[Bound(9), Bound(11)]), Call(B::IsVector, &[Bound(16)])]),
                Call(B::And, &[Bound(14), Call(B::Not, &[Call(B::In, &[Bound(16), Call(B::List, S108)])])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Str("under `fastcc`, only the integers, pointers, `float`s \
                and `double`s of a fixed list are described")] },
        AssignmentRule { place: ("abi.td", 56), condition: Call(B::And, S152), kind: AssignmentKind::BitConvertToType,
            parameters: &[Call(B::Scalar, S114)] },
        AssignmentRule { place: ("abi.td", 57), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 59), condition: Call(B::And, &[Call(B::And, S154), Call(B::And, &[
                    Call(B::And, &[Call(B::Not, &[On(1)]), Call(B::Not, &[On(9)])]),
                    Call(B::Greater, &[Bound(6), Int(0)])])]), kind: AssignmentKind::Unsupported,
            parameters: &[Str("under `fastcc`, a `float` that may get half of a double register is not described")] },
        AssignmentRule { place: ("abi.td", 61), condition: Call(B::And, S154), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Call(B::If, &[On(9), Use(&D_EVENSINGLES, &[]), Str("f{0..20}")]),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 64),
            condition: Call(B::And, &[Bound(14), Call(B::Equal, &[Bound(16), Ty(Type::scalar(64))])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Call(B::If, &[
                  Call(B::Not, &[On(1)]), Str("d{0..10}"),
                  Call(B::If, &[On(9), Use(&D_EVENDOUBLES, &[]), Str("d{0..20}_64")])]), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 65), condition: Call(B::And, &[Bound(14), Call(B::Equal, S180)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(32)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::Not, &[Bound(14)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("a0 a1 a2 a3 t{0..9} v1"),
              Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 68), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Int(4), Int(1)] },
    ] },
];

static LIBCALLS: &[LibcallDef] = &[
];

static RECORDS: &[RecordDef] = &[
    RecordDef { class: "AsmRegisters", name: "AsmWords", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("r d y") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gpr32") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(9) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("${0..32}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true),
            value: Str("zero at v0 v1 a{0..4} t{0..8} s{0..8} t8 t9 k0 k1 gp sp fp ra") },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmProducts", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("hi lo") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("hi0 lo0") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Call(B::Not, &[On(7)]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmSingles", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("f") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("fgr32") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(7) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("$f{0..32}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("f{0..32}") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true),
            value: Call(B::In, &[Ty(Type::scalar(32)), Use(&D_FLOATS, &[])]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmWideDoubles", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("f") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("fgr64") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(39) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("$f{0..32}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("d{0..32}_64") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true),
            value: Call(B::And, &[Call(B::In, S119), On(1)]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmDoubles", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("f") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("afgr64") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(42) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true),
            value: Str("$f0 $f2 $f4 $f6 $f8 $f10 $f12 $f14 $f16 $f18 $f20 $f22 $f24 $f26 $f28 $f30") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("d{0..16}") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true),
            value: Call(B::And, &[Call(B::In, S119), Call(B::Not, &[On(1)])]) },
    ] },
    RecordDef { class: "AsmMemory", name: "AsmAddress", operands: &[], settings: &[
        Setting { class: "AsmMemory", field: "constraints", condition: Bool(true), value: Str("m") },
        Setting { class: "AsmMemory", field: "class", condition: Bool(true), value: Str("gpr32") },
        Setting { class: "AsmMemory", field: "number", condition: Bool(true), value: Int(4) },
        Setting { class: "AsmMemory", field: "rest", condition: Bool(true), value: Str("0") },
    ] },
    RecordDef { class: "AsmMemory", name: "AsmShortAddress", operands: &[], settings: &[
        Setting { class: "AsmMemory", field: "constraints", condition: Bool(true), value: Str("R") },
        Setting { class: "AsmMemory", field: "class", condition: Bool(true), value: Str("gpr32") },
        Setting { class: "AsmMemory", field: "number", condition: Bool(true), value: Int(9) },
        Setting { class: "AsmMemory", field: "rest", condition: Bool(true), value: Str("0") },
    ] },
    RecordDef { class: "AsmMemory", name: "AsmAtomicAddress", operands: &[], settings: &[
        Setting { class: "AsmMemory", field: "constraints", condition: Bool(true), value: Str("ZC") },
        Setting { class: "AsmMemory", field: "class", condition: Bool(true), value: Str("gpr32") },
        Setting { class: "AsmMemory", field: "number", condition: Bool(true), value: Int(22) },
        Setting { class: "AsmMemory", field: "rest", condition: Bool(true), value: Str("0") },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmSimm16", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("I") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(-32768) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(32767) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmZero", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("J") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(0) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmUimm16", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("K") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(65535) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmNegative", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("N") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(-65535) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(-1) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmSimm15", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("O") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(-16384) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(16383) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmPositive", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("P") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(1) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(65535) },
    ] },
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("relocations.td", 25, "unsupported \"emulated thread-local storage is not described\" if EmulatesTls \
            || (OnAndroid && !AndroidHasTls)",
            Step::Unsupported("emulated thread-local storage is not described"), Call(B::And, &[
                  Call(B::Global, &[Str("thread_local")]),
                  Call(B::Or, &[On(38), Call(B::And, &[On(26), Call(B::Not, &[On(39)])])])])),
        Rule::new("relocations.td", 26,
            "unsupported \"the thread-local storage of Windows is not described\" if is_any_windows",
            Step::Unsupported("the thread-local storage of Windows is not described"),
              Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Use(&D_IS_ANY_WINDOWS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("mips.td", 52, "legal for [s32]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("mips.td", 56, "custom keep_only_doubles if LlvmSelector && type0 in Doubles",
            Step::Custom("keep_only_doubles"), Call(B::And, &[On(0), Call(B::In, &[TypeAt(0), Use(&D_DOUBLES, &[])])])),
        Rule::new("mips.td", 60, "legal for [s32] + Doubles",
            Step::Legal, Call(B::In,
                &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_DOUBLES, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREEZE)], rules: &[
        Rule::new("mips.td", 63, "legal for [s32, p0] if !LlvmSelector",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])])]),
                  Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PHI)], rules: &[
        Rule::new("mips.td", 56, "custom keep_only_doubles if LlvmSelector && type0 in Doubles",
            Step::Custom("keep_only_doubles"), Call(B::And, &[On(0), Call(B::In, S196)])),
        Rule::new("mips.td", 66, "legal for [s32, p0] + Doubles",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::List, S201), Use(&D_DOUBLES, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("mips.td", 56, "custom keep_only_doubles if LlvmSelector && type0 in Doubles",
            Step::Custom("keep_only_doubles"), Call(B::And, &[Call(B::And, &[
                      Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))]),
                      Call(B::Not, &[Use(&D_SELECTS_OLD_FORMS, &[])])]), Call(B::And, &[On(0), Call(B::In, S196)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("mips.td", 72, "legal for ([s32, p0] + Doubles) * [s32] if !selects_old_forms",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Call(B::Concat, S206), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])]),
                  Call(B::Not, S210)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("mips.td", 75, "legal for [s32]",
            Step::Legal, Call(B::In, S195)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRJT)], rules: &[
        Rule::new("mips.td", 78, "legal for [(p0, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("mips.td", 83, "legal for Doubles * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_DOUBLES, &[]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("mips.td", 86, "legal for [s32] * Doubles",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_DOUBLES, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_MUL),
          Subject::Opcode(G_UMULH), Subject::Opcode(G_SDIV), Subject::Opcode(G_UDIV), Subject::Opcode(G_SREM),
          Subject::Opcode(G_UREM), Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("mips.td", 92, "legal for [s32]",
            Step::Legal, Call(B::In, S195)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("mips.td", 95, "legal for [s32] if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, S195), Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR),
          Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("mips.td", 98, "legal for [(s32, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("mips.td", 101, "legal for [s32] * [s32, p0]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Call(B::List, S201), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("mips.td", 104, "legal for [s32] if R2",
            Step::Legal, Call(B::And, &[Call(B::In, S195), On(6)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT), Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB),
          Subject::Opcode(G_FMUL), Subject::Opcode(G_FDIV), Subject::Opcode(G_FSQRT)], rules: &[
        Rule::new("mips.td", 110, "legal for Floats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FABS)], rules: &[
        Rule::new("mips.td", 114, "legal for Floats if Abs2008",
            Step::Legal, Call(B::And, &[Call(B::In, S231), On(2)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("mips.td", 117, "lower if imm(0) in [fcmp_false, fcmp_true]",
            Step::Lower(Method::Usual),
              Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(0), Int(15)])])),
        Rule::new("mips.td", 118, "legal for [s32] * Floats if !selects_old_forms",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)])]),
                  Call(B::Not, S210)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("mips.td", 121, "legal for Floats * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("mips.td", 124, "legal for [s32] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, S235)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP)], rules: &[
        Rule::new("mips.td", 127, "legal for Floats * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("mips.td", 133, "legal for [(p0, s32)]",
            Step::Legal,
              Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S217)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("mips.td", 136, "legal for [(s32, p0)]",
            Step::Legal,
              Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S201)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("mips.td", 56, "custom keep_only_doubles if LlvmSelector && type0 in Doubles",
            Step::Custom("keep_only_doubles"), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IS_PLAIN, &[]), Use(&D_IS_ALIGNED, &[])]),
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(64)])]),
                      Call(B::Not, &[Call(B::IsAtomic, &[])])]), Call(B::And, &[On(0), Call(B::In, S196)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("mips.td", 149, "lower with_fences if type1 == p0 && mem.atomic && !is_plain && is_aligned && \
            mem.bits <= 32 && !mem.type.is_vector",
            Step::Lower(Method::WithFences), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::Equal, S247), Call(B::IsAtomic, &[])]),
                              Call(B::Not, &[Use(&D_IS_PLAIN, &[])])]), Use(&D_IS_ALIGNED, &[])]),
                      Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Int(32)])]), Call(B::Not, S249)])),
        Rule::new("mips.td", 151, "legal if type0 == s32 && mem.bits in [8, 16, 32] && (is_aligned || is_paired)",
            Step::Legal, Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::And, &[Call(B::And, &[
                          Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))]),
                          Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16), Int(32)])])]),
                      Call(B::Or, &[Use(&D_IS_ALIGNED, &[]), Use(&D_IS_PAIRED, &[])])])])),
        Rule::new("mips.td", 152,
            "legal if type0 in [p0] + Doubles && mem.bits == type0.bits && is_aligned && (type0 == p0 || !mem.atomic)",
            Step::Legal, Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In,
                                &[TypeAt(0), Call(B::Concat,
                                    &[Call(B::List, &[Call(B::Pointer, &[Int(0)])]), Use(&D_DOUBLES, &[])])]),
                              Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])]),
                          Use(&D_IS_ALIGNED, &[])]), Call(B::Or, &[
                          Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])]),
                          Call(B::Not, &[Call(B::IsAtomic, &[])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("mips.td", 156, "legal if is_plain && is_aligned && type0 == s32 && mem.bits in [8, 16]",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S263), Call(B::Equal, S275)]),
                  Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("mips.td", 165, "lower with_fences if mem.ordering != monotonic || mem.failure_ordering != monotonic",
            Step::Lower(Method::WithFences), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[Call(B::Equal, S275), Call(B::Equal, S247)]), Call(B::Equal, S272)]),
                          Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]), Call(B::Not, &[On(14)])]),
                  Call(B::Or, &[Call(B::Not, &[Call(B::Equal, &[Call(B::Ordering, &[]), Int(2)])]),
                      Call(B::Not, &[Call(B::Equal, &[Call(B::FailureOrdering, &[]), Int(2)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("mips.td", 166,
            "rewrite (address, expected, new) => ATOMIC_CMP_SWAP_I32(address, expected, new) if LlvmSelector",
            Step::Rewrite(&P0), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::And, S317), Call(B::GreaterOrEqual, S305)]),
                          Call(B::Not, &[On(14)])]), On(0)]), Call(B::Equal, S275)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("mips.td", 167, "legal",
            Step::Legal, Call(B::And, &[Call(B::And, S325), Call(B::Not, &[On(14)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBSANTRAP)], rules: &[
        Rule::new("mips.td", 176, "lower (code) => BREAK(1, code) if LlvmSelector && code in 0..256",
            Step::Rewrite(&P1), On(0)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("mips.td", 179, "lower () => BREAK(0, 0) if LlvmSelector",
            Step::Rewrite(&P2), On(0)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER)], rules: &[
        Rule::new("mips.td", 184, "emit \"%1:gpr32(s32) = RDHWR $hwr2, 0; %0:_(s64) = G_ZEXT %1\" for [s64] if R2",
            Step::Emit(Str("%1:gpr32(s32) = RDHWR $hwr2, 0; %0:_(s64) = G_ZEXT %1")),
              Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])]), On(6)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_ROUNDING)], rules: &[
        Rule::new("mips.td", 191, "emit (ReadControl + \"%2:gpr32(s32) = ANDi %1, 3; \" + exchanged(\"%2\") + \
            \"%0:gpr32(s32) = COPY %5\") for [s32] if Floats != []",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Use(&D_READCONTROL, &[]), Str("%2:gpr32(s32) = ANDi %1, 3; ")]),
                        Use(&D_EXCHANGED, &[Str("%2")])]), Str("%0:gpr32(s32) = COPY %5")])), Call(B::And,
                &[Call(B::In, S195), Call(B::Not, &[Call(B::Equal, &[Use(&D_FLOATS, &[]), Call(B::List, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SET_ROUNDING)], rules: &[
        Rule::new("mips.td", 195, "emit (ReadControl + \"%2:gpr32(s32) = COPY {0}; \" + exchanged(\"%2\") + \
            \"%6:gpr32(s32) = XOR %5, %1; %7:gpr32(s32) = ANDi %6, 3; %0:gpr32(s32) = XOR %1, %7; $fcr31 = CTC1 %0\") \
            for [s32] if Floats != []",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Use(&D_READCONTROL, &[]), Str("%2:gpr32(s32) = COPY {0}; ")]),
                        Use(&D_EXCHANGED, &[Str("%2")])]), Str("%6:gpr32(s32) = XOR %5, %1; %7:gpr32(s32) = ANDi %6, 3; \
                      %0:gpr32(s32) = XOR %1, %7; $fcr31 = CTC1 %0")])),
              Call(B::And, &[Call(B::In, S195), Call(B::Not, &[Call(B::Equal, S349)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VASTART)], rules: &[
        Rule::new("mips.td", 201, "legal for [p0]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, S288)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.va_copy")], rules: &[
        Rule::new("mips.td", 205, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("globals.td", 25, "unsupported \"the module has a `PIC Level`: give `-relocation-model=pic`, here and \
            to llc\" if lacks_relocation_model",
            Step::Unsupported("the module has a `PIC Level`: give `-relocation-model=pic`, here and to llc"),
              Use(&D_LACKS_RELOCATION_MODEL, &[])),
        Rule::new("globals.td", 27, "emit LocalExec if is_local_exec",
            Step::Emit(Use(&D_LOCALEXEC, &[])), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, S295)]),
                      Call(B::Not, &[On(14)])]), Use(&D_IS_LOCAL_EXEC, &[])])),
        Rule::new("globals.td", 28, "emit InitialExec if is_initial_exec",
            Step::Emit(Use(&D_INITIALEXEC, &[])), Call(B::And,
                &[Call(B::And, &[Call(B::And, S363), Call(B::Not, &[On(14)])]), Use(&D_IS_INITIAL_EXEC, &[])])),
        Rule::new("globals.td", 29, "emit GeneralDynamic",
            Step::Emit(Use(&D_GENERALDYNAMIC, &[])), Call(B::And, S378)),
        Rule::new("globals.td", 32, "emit FromLargeTable for [p0] if XGot && PositionIndependent && \
            !(global(\"dso_local\") || global(\"function\") || global(\"thread_local\"))",
            Step::Emit(Use(&D_FROMLARGETABLE, &[])), Call(B::And, &[Call(B::In, S357), Call(B::And, &[
                      Call(B::And, &[On(17), On(34)]), Call(B::Not, &[Call(B::Or, &[Call(B::Or,
                                &[Call(B::Global, &[Str("dso_local")]), Call(B::Global, &[Str("function")])]),
                              Call(B::Global, &[Str("thread_local")])])])])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.thread.pointer")], rules: &[
        Rule::new("globals.td", 35, "emit thread_pointer(\"%0\") if !Compressed",
            Step::Emit(Use(&D_THREAD_POINTER, &[Str("%0")])), Call(B::Not, &[On(14)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_MUL),
          Subject::Opcode(G_SDIV), Subject::Opcode(G_UDIV), Subject::Opcode(G_SREM), Subject::Opcode(G_UREM),
          Subject::Opcode(G_PHI), Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("msa.td", 8, "legal for Vectors",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_VECTORS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FDIV), Subject::Opcode(G_FSQRT), Subject::Opcode(G_FABS)], rules: &[
        Rule::new("msa.td", 11, "legal for FloatVectors",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_FLOATVECTORS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("msa.td", 14, "legal if type0 in Vectors && type1 == p0 && mem.bits == 128 && !mem.atomic",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, S406), Call(B::Equal, S247)]),
                      Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(128)])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INSERT_VECTOR_ELT)], rules: &[
        Rule::new("msa.td", 19, "legal if type0 in Vectors && type2 == s32",
            Step::Legal, Call(B::And, &[Call(B::In, S406), Call(B::Equal, &[TypeAt(2), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT_VECTOR_ELT)], rules: &[
        Rule::new("msa.td", 22, "legal if type1 in Vectors && type2 == s32",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(1), Use(&D_VECTORS, &[])]), Call(B::Equal, S414)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("msa.td", 25, "legal for [s8, s16] * [s32] if has_vectors",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                          Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16))]),
                          Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])]), Use(&D_HAS_VECTORS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT)], rules: &[
        Rule::new("msa.td", 28, "legal for [s32] * [s8, s16] if has_vectors",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Call(B::List, S418), Int(1)])]),
                  Use(&D_HAS_VECTORS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("msa.td", 31, "legal for Vectors * Vectors",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_VECTORS, &[]), Use(&D_VECTORS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.addv.b"), Subject::Intrinsic("llvm.mips.addv.h"),
          Subject::Intrinsic("llvm.mips.addv.w"), Subject::Intrinsic("llvm.mips.addv.d")], rules: &[
        Rule::new("msa.td", 46, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.subv.b"), Subject::Intrinsic("llvm.mips.subv.h"),
          Subject::Intrinsic("llvm.mips.subv.w"), Subject::Intrinsic("llvm.mips.subv.d")], rules: &[
        Rule::new("msa.td", 46, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.mulv.b"), Subject::Intrinsic("llvm.mips.mulv.h"),
          Subject::Intrinsic("llvm.mips.mulv.w"), Subject::Intrinsic("llvm.mips.mulv.d")], rules: &[
        Rule::new("msa.td", 46, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.div.s.b"), Subject::Intrinsic("llvm.mips.div.s.h"),
          Subject::Intrinsic("llvm.mips.div.s.w"), Subject::Intrinsic("llvm.mips.div.s.d")], rules: &[
        Rule::new("msa.td", 46, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.div.u.b"), Subject::Intrinsic("llvm.mips.div.u.h"),
          Subject::Intrinsic("llvm.mips.div.u.w"), Subject::Intrinsic("llvm.mips.div.u.d")], rules: &[
        Rule::new("msa.td", 46, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.mod.s.b"), Subject::Intrinsic("llvm.mips.mod.s.h"),
          Subject::Intrinsic("llvm.mips.mod.s.w"), Subject::Intrinsic("llvm.mips.mod.s.d")], rules: &[
        Rule::new("msa.td", 46, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.mod.u.b"), Subject::Intrinsic("llvm.mips.mod.u.h"),
          Subject::Intrinsic("llvm.mips.mod.u.w"), Subject::Intrinsic("llvm.mips.mod.u.d")], rules: &[
        Rule::new("msa.td", 46, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.fadd.w"), Subject::Intrinsic("llvm.mips.fadd.d")], rules: &[
        Rule::new("msa.td", 53, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.fsub.w"), Subject::Intrinsic("llvm.mips.fsub.d")], rules: &[
        Rule::new("msa.td", 53, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.fmul.w"), Subject::Intrinsic("llvm.mips.fmul.d")], rules: &[
        Rule::new("msa.td", 53, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.fdiv.w"), Subject::Intrinsic("llvm.mips.fdiv.d")], rules: &[
        Rule::new("msa.td", 53, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.fsqrt.w"), Subject::Intrinsic("llvm.mips.fsqrt.d")], rules: &[
        Rule::new("msa.td", 58, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.mips.addvi.*"), Subject::Intrinsic("llvm.mips.subvi.*"),
          Subject::Intrinsic("llvm.mips.fmax.a.*")], rules: &[
        Rule::new("msa.td", 64, "custom select_msa if LlvmSelector",
            Step::Custom("select_msa"), On(0)),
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
    &P3,
    &P4,
    &P5,
    &P6,
    &P7,
    &P8,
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
];

static D_IS_ANY_WINDOWS: Definition = Definition { name: "is_any_windows", body: Call(B::Or, &[On(29), On(30)]) };
static D_STACKGUARD: Definition = Definition { name: "StackGuard", body: Call(B::If, &[
        Call(B::Or, &[Call(B::Or, &[Use(&D_IS_ANY_WINDOWS, &[]), On(26)]), On(33)]), Str(""),
        Str("__stack_chk_guard")]) };
static D_IS_BARE_METAL: Definition = Definition { name: "is_bare_metal", body: Call(B::And, &[On(32), Call(B::Not,
          &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(24), On(27)]), On(28)]), Use(&D_IS_ANY_WINDOWS, &[])])])]) };
static D_HAS_GLIBC: Definition = Definition { name: "has_glibc", body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(25), On(26)]), On(27)]), On(28)]),
                Use(&D_IS_ANY_WINDOWS, &[])]), Use(&D_IS_BARE_METAL, &[])])]) };
static D_LIBM_FORMS: Definition = Definition { name: "libm_forms", body: Call(B::List, &[Bound(0),
        Call(B::Join, &[Bound(0), Str("f")]), Call(B::Join, &[Bound(0), Str("l")]),
        Call(B::Join, &[Bound(0), Str("f128")])]) };
static D_IS_MINGW: Definition = Definition { name: "is_mingw",
    body: Call(B::Or, &[On(30), Call(B::And, &[On(29), On(31)])]) };
static D_IS_MSVC: Definition = Definition { name: "is_msvc",
    body: Call(B::And, &[On(29), Call(B::Not, &[Use(&D_IS_MINGW, &[])])]) };
static D_MISSINGONPLATFORM: Definition = Definition { name: "MissingOnPlatform", body: Call(B::Concat, &[
        Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::If, &[Use(&D_HAS_GLIBC, &[]),
                            Call(B::List, &[]), Call(B::Concat, &[Use(&D_LIBM_FORMS, &[Str("roundeven")]),
                                Call(B::List, &[Str("fegetmode"), Str("fesetmode")])])]), Call(B::If, &[
                            Call(B::Or, &[Use(&D_HAS_GLIBC, &[]), On(26)]), Call(B::List, &[]),
                            Use(&D_LIBM_FORMS, &[Str("sincos")])])]), Call(B::If, &[
                        Call(B::Or, &[Call(B::Or, &[On(26), On(27)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                        Use(&D_LIBM_FORMS, &[Str("exp10")]), Call(B::List, &[])])]),
                Call(B::If, &[On(28), Call(B::List, &[Str("exp10l")]), Call(B::List, &[])])]), Call(B::If, &[
                Use(&D_IS_ANY_WINDOWS, &[]),
                Call(B::List, &[Str("__powisf2"), Str("__powidf2"), Str("__powixf2"), Str("__powitf2")]),
                Call(B::List, &[])])]),
        Call(B::If, &[Use(&D_IS_MSVC, &[]), Call(B::List, &[Str("ldexpf"), Str("frexpf")]), Call(B::List, &[])])]) };
static D_NAMEGLOBAL: Definition = Definition { name: "NameGlobal",
    body: Call(B::If, &[On(0), Str("%7:gpr32(p0) = G_GLOBAL_VALUE {function}; "), Str("")]) };
static D_FROMENTRY: Definition = Definition { name: "FromEntry",
    body: Str(" :: (load (s32) from call-entry {callee}); ") };
static D_LOADCALLEE: Definition = Definition { name: "LoadCallee", body: Call(B::If, &[On(17), Call(B::Join, &[
            Call(B::Join, &[
                Str("%2:gpr32 = LUi target-flags(mips-call-hi16) {callee}; %3:gpr32 = ADDu %2, {global_base}; "),
                Str("%0:gpr32 = LW %3, target-flags(mips-call-lo16) {callee}")]), Use(&D_FROMENTRY, &[])]),
        Call(B::Join,
          &[Str("%0:gpr32 = LW {global_base}, target-flags(mips-got-call) {callee}"), Use(&D_FROMENTRY, &[])])]) };
static D_JUMP: Definition = Definition { name: "Jump",
    body: Call(B::If, &[On(42), Str("JALRHBPseudo %0"), Str("JALRPseudo %0")]) };
static D_CALLOPERANDS: Definition = Definition { name: "CallOperands",
    body: Str(", {preserved}, implicit-def $ra, implicit-def $sp") };
static D_KEEPGLOBAL: Definition = Definition { name: "KeepGlobal",
    body: Call(B::If, &[On(0), Str(", implicit %7"), Str("")]) };
static D_PICCALL: Definition = Definition { name: "PicCall", body: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Use(&D_NAMEGLOBAL, &[]), Use(&D_LOADCALLEE, &[])]),
                    Str("$gp = COPY {global_base}; ")]), Use(&D_JUMP, &[])]), Use(&D_CALLOPERANDS, &[])]),
        Use(&D_KEEPGLOBAL, &[])]) };
static D_FARCALL: Definition = Definition { name: "FarCall", body: Call(B::Join, &[Str("%1:gpr32 = LUi \
          target-flags(mips-abs-hi) {callee}; %0:gpr32 = ADDiu %1, target-flags(mips-abs-lo) {callee}; "),
        Use(&D_JUMP, &[])]) };
static D_LACKS_RELOCATION_MODEL: Definition = Definition { name: "lacks_relocation_model",
    body: Call(B::And, &[On(44), On(0)]) };
static D_PRESERVED: Definition = Definition { name: "Preserved", body: Call(B::If, &[On(12),
        Str("csr_o32_singlefloat"),
        Call(B::If, &[On(1), Str("csr_o32_fp64"), Call(B::If, &[On(8), Str("csr_o32_fpxx"), Str("csr_o32")])])]) };
static D_LIES_IN_WORDS: Definition = Definition { name: "lies_in_words", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::Equal, &[Call(B::Remainder, &[Call(B::Bits, &[Bound(1)]), Int(32)]), Int(0)]),
                Call(B::GreaterOrEqual, &[Call(B::Width, &[Bound(1)]), Int(8)])]),
            Call(B::IsPow2, &[Call(B::Width, &[Bound(1)])])]), Call(B::Or, &[
            Call(B::IsPow2, &[Call(B::Lanes, &[Bound(1)])]), Call(B::And,
              &[Call(B::GreaterOrEqual, &[Call(B::Width, &[Bound(1)]), Int(32)]), Call(B::Not, &[Bound(0)])])])]) };
static D_FLOATS: Definition = Definition { name: "Floats", body: Call(B::If, &[Call(B::Or, &[On(11), On(23)]),
        Call(B::List, &[]), Call(B::If, &[On(12), Call(B::List, &[Ty(Type::scalar(32))]),
            Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]) };
static S111: &[Expr] = &[Bound(16), Use(&D_FLOATS, &[])];
static D_DOUBLES: Definition = Definition { name: "Doubles", body: Call(B::If, &[
        Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])]), Call(B::List, &[Ty(Type::scalar(64))]),
        Call(B::List, &[])]) };
static S104: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(32)];
static S126: &[Expr] = &[Bound(14), Call(B::In, S111)];
static S115: &[Expr] = &[Bound(16), Ty(Type::scalar(32))];
static S133: &[Expr] = &[Call(B::And, S126), Call(B::Not, &[Bound(9)])];
static S80: &[Expr] = &[Bound(3), Call(B::IsVector, &[Bound(16)])];
static S95: &[Expr] = &[Use(&D_LIES_IN_WORDS, &[Bound(16), Bound(14)])];
static S99: &[Expr] = &[Call(B::And, &[Bound(3), Bound(10)]), Bound(14)];
static S103: &[Expr] = &[Call(B::And, &[Bound(4), On(22)]), Call(B::Not, &[Bound(14)])];
static S114: &[Expr] = &[Call(B::Bits, &[Bound(16)])];
static S122: &[Expr] = &[Bound(16), Use(&D_DOUBLES, &[])];
static S125: &[Expr] = &[On(1), Str("d0_64 d2_64"), Str("d0 d1")];
static S137: &[Expr] = &[Call(B::And, S133), Call(B::Less, &[Bound(7), Int(2)])];
static S162: &[Expr] = &[Call(B::And, S137), Call(B::Equal, &[Bound(6), Bound(7)])];
static S139: &[Expr] = &[On(1), Str("d12_64 d14_64"), Str("d6 d7")];
static S141: &[Expr] = &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(2), Int(1)];
static S142: &[Expr] = &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(8), Int(4)];
static S108: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static S152: &[Expr] = &[Bound(14), Call(B::Not, &[Call(B::In, S111)])];
static S154: &[Expr] = &[Bound(14), Call(B::Equal, S115)];
static D_EVENSINGLES: Definition = Definition { name: "EvenSingles", body: Str("f0 f2 f4 f6 f8 f10 f12 f14 f16 f18") };
static D_EVENDOUBLES: Definition = Definition { name: "EvenDoubles",
    body: Str("d0_64 d2_64 d4_64 d6_64 d8_64 d10_64 d12_64 d14_64 d16_64 d18_64") };
static S180: &[Expr] = &[Bound(16), Ty(Type::scalar(64))];
static S119: &[Expr] = &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])];
static S196: &[Expr] = &[TypeAt(0), Use(&D_DOUBLES, &[])];
static S201: &[Expr] = &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])];
static D_SELECTS_OLD_FORMS: Definition = Definition { name: "selects_old_forms", body: Call(B::And, &[On(0), On(7)]) };
static S206: &[Expr] = &[Call(B::List, S201), Use(&D_DOUBLES, &[])];
static S210: &[Expr] = &[Use(&D_SELECTS_OLD_FORMS, &[])];
static S195: &[Expr] = &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])];
static S231: &[Expr] = &[TypeAt(0), Use(&D_FLOATS, &[])];
static S235: &[Expr] = &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)];
static S217: &[Expr] = &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(32))];
static D_IS_PLAIN: Definition = Definition { name: "is_plain", body: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])]),
                Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])]),
            Call(B::Not, &[Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(3)])])]),
        Call(B::Not, &[Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(4)])])]) };
static D_IS_ALIGNED: Definition = Definition { name: "is_aligned", body: Call(B::Or, &[
        Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])]),
        Call(B::And, &[Call(B::And, &[On(7), Call(B::Not, &[On(13)])]), Call(B::Not, &[Call(B::IsAtomic, &[])])])]) };
static S247: &[Expr] = &[TypeAt(1), Call(B::Pointer, &[Int(0)])];
static S249: &[Expr] = &[Call(B::IsVector, &[Call(B::MemoryType, &[])])];
static S275: &[Expr] = &[TypeAt(0), Ty(Type::scalar(32))];
static S272: &[Expr] = &[Call(B::MemoryBits, &[]), Int(32)];
static D_IS_PAIRED: Definition = Definition { name: "is_paired", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Call(B::Equal, S275), Call(B::Equal, S272)]), Call(B::Not, &[On(7)])]),
            Call(B::Not, &[Call(B::IsAtomic, &[])])]), Call(B::Not, &[Call(B::And, &[On(0), On(22)])])]) };
static S263: &[Expr] = &[Use(&D_IS_PLAIN, &[]), Use(&D_IS_ALIGNED, &[])];
static S303: &[Expr] = &[Call(B::Equal, S275), Call(B::Equal, S247)];
static S305: &[Expr] = &[Call(B::MemoryAlign, &[]), Int(4)];
static P0: Pattern = Pattern::new(("mips.td", 166,
      "rewrite (address, expected, new) => ATOMIC_CMP_SWAP_I32(address, expected, new) if LlvmSelector"), Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 1 },
          Slot { name: "expected", kind: SlotKind::Register, class: 0 },
          Slot { name: "new", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                    &[Call(B::And, &[Call(B::And, S303), Call(B::Equal, S272)]), Call(B::GreaterOrEqual, S305)]),
                  Call(B::Not, &[On(14)])]), On(0)]), Call(B::Equal, S275)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOMIC_CMP_SWAP_I32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S317: &[Expr] = &[Call(B::And, S303), Call(B::Equal, S272)];
static S325: &[Expr] = &[Call(B::And, S317), Call(B::GreaterOrEqual, S305)];
static P1: Pattern = Pattern::new(("mips.td", 176, "lower (code) => BREAK(1, code) if LlvmSelector && code in 0..256"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "code", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: On(0), condition: Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(0), Int(256)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("BREAK"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Immediate(Int(1)), Source::Immediate(Call(B::ValueOf, &[Int(0)]))] },
    ], results: &[] });
static P2: Pattern = Pattern::new(("mips.td", 179, "lower () => BREAK(0, 0) if LlvmSelector"), Role::Lower,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: On(0), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BREAK"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(0)), Source::Immediate(Int(0))] },
    ], results: &[] });
static D_READCONTROL: Definition = Definition { name: "ReadControl", body: Str("%1:gpr32(s32) = CFC1 $fcr31; ") };
static D_EXCHANGED: Definition = Definition { name: "exchanged", body: Call(B::Join, &[Call(B::Join, &[Call(B::Join,
              &[Call(B::Join, &[Str("%3:gpr32(s32) = SRL "), Bound(0)]), Str(", 1; %4:gpr32(s32) = XOR %3, ")]),
            Bound(0)]), Str("; %5:gpr32(s32) = XORi %4, 1; ")]) };
static S349: &[Expr] = &[Use(&D_FLOATS, &[]), Call(B::List, &[])];
static S288: &[Expr] = &[Call(B::Pointer, &[Int(0)])];
static D_THREAD_POINTER: Definition = Definition { name: "thread_pointer",
    body: Call(B::Join, &[Call(B::Join, &[Str("$v1 = RDHWR $hwr29, 0; "), Bound(0)]), Str(":gpr32(p0) = COPY $v1")]) };
static D_PLUSTHREADPOINTER: Definition = Definition { name: "PlusThreadPointer", body: Call(B::Join,
      &[Call(B::Join, &[Str("; "), Use(&D_THREAD_POINTER, &[Str("%2")])]), Str("; %0:gpr32 = ADDu %2, %1")]) };
static D_LOCALEXEC: Definition = Definition { name: "LocalExec", body: Call(B::Join, &[
        Str("%3:gpr32 = LUi target-flags(mips-tprel-hi) {0}; %1:gpr32 = ADDiu %3, target-flags(mips-tprel-lo) {0}"),
        Use(&D_PLUSTHREADPOINTER, &[])]) };
static S295: &[Expr] = &[TypeAt(0), Call(B::Pointer, &[Int(0)])];
static D_IS_SHARED_LIBRARY: Definition = Definition { name: "is_shared_library",
    body: Call(B::And, &[On(34), Call(B::Not, &[On(35)])]) };
static D_IS_LOCAL_EXEC: Definition = Definition { name: "is_local_exec", body: Call(B::Or, &[
        Call(B::Global, &[Str("localexec")]),
        Call(B::And, &[Call(B::Not, &[Use(&D_IS_SHARED_LIBRARY, &[])]), Call(B::Global, &[Str("dso_local")])])]) };
static D_INITIALEXEC: Definition = Definition { name: "InitialExec", body: Call(B::Join, &[Call(B::If, &[On(34),
            Call(B::Join, &[Call(B::Join,
                  &[Use(&D_NAMEGLOBAL, &[]), Str("%1:gpr32 = LW {global_base}, target-flags(mips-gottprel) {0}")]),
                Use(&D_KEEPGLOBAL, &[])]), Call(B::Join, &[
                Str("%3:gpr32 = LUi target-flags(mips-abs-hi) &__gnu_local_gp; "), Str("%4:gpr32 = ADDiu %3, \
                  target-flags(mips-abs-lo) &__gnu_local_gp; %1:gpr32 = LW %4, target-flags(mips-gottprel) {0}")])]),
        Use(&D_PLUSTHREADPOINTER, &[])]) };
static S363: &[Expr] = &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, S295)];
static S368: &[Expr] = &[Use(&D_IS_SHARED_LIBRARY, &[])];
static D_IS_INITIAL_EXEC: Definition = Definition { name: "is_initial_exec",
    body: Call(B::Or, &[Call(B::Global, &[Str("initialexec")]), Call(B::Not, S368)]) };
static D_GENERALDYNAMIC: Definition = Definition { name: "GeneralDynamic", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                    Use(&D_NAMEGLOBAL, &[]),
                                    Str("%1:gpr32 = ADDiu {global_base}, target-flags(mips-tlsgd) {0}; ")]),
                                Str("%2:gpr32 = LW {global_base}, target-flags(mips-got-call) &__tls_get_addr :: (load \
                                  (s32) from call-entry &__tls_get_addr); ")]), Str("ADJCALLSTACKDOWN 16, 0, \
                              implicit-def $sp, implicit $sp; $a0 = COPY %1; $gp = COPY {global_base}; ")]),
                        Call(B::If, &[On(42), Str("JALRHBPseudo"), Str("JALRPseudo")])]), Str(" %2")]),
                Use(&D_CALLOPERANDS, &[])]), Use(&D_KEEPGLOBAL, &[])]), Str(", implicit $a0, implicit $gp, implicit-def \
          $v0; %0:gpr32 = COPY $v0; ADJCALLSTACKUP 16, 0, implicit-def $sp, implicit $sp")]) };
static S378: &[Expr] = &[Call(B::And, S363), Call(B::Not, &[On(14)])];
static D_FROMLARGETABLE: Definition = Definition { name: "FromLargeTable", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Use(&D_NAMEGLOBAL, &[]),
                    Str("%1:gpr32 = LUi target-flags(mips-got-hi16) {0}; %2:gpr32 = ADDu %1, {global_base}; ")]),
                Str("%0:gpr32 = LW %2, target-flags(mips-got-lo16) {0}")]), Use(&D_KEEPGLOBAL, &[])]),
        Str(" :: (load (s32) from got)")]) };
static S357: &[Expr] = &[TypeAt(0), Call(B::List, S288)];
static D_HAS_VECTORS: Definition = Definition { name: "has_vectors", body: Call(B::And, &[On(10), Call(B::In, S119)]) };
static D_VECTORS: Definition = Definition { name: "Vectors", body: Call(B::If, &[Use(&D_HAS_VECTORS, &[]),
        Call(B::List, &[Ty(Type::vector(16, Type::scalar(8))), Ty(Type::vector(8, Type::scalar(16))),
            Ty(Type::vector(4, Type::scalar(32))), Ty(Type::vector(2, Type::scalar(64)))]), Call(B::List, &[])]) };
static D_FLOATVECTORS: Definition = Definition { name: "FloatVectors", body: Call(B::If, &[Use(&D_HAS_VECTORS, &[]),
        Call(B::List, &[Ty(Type::vector(4, Type::scalar(32))), Ty(Type::vector(2, Type::scalar(64)))]),
        Call(B::List, &[])]) };
static S406: &[Expr] = &[TypeAt(0), Use(&D_VECTORS, &[])];
static S414: &[Expr] = &[TypeAt(2), Ty(Type::scalar(32))];
static S418: &[Expr] = &[Ty(Type::scalar(8)), Ty(Type::scalar(16))];
static S322: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Slot(3)];
static P3: Pattern = Pattern::new(("mips.td", 161,
      "semantics (address, expected, new) => G_ATOMIC_CMPXCHG(address, expected, new)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 1 },
          Slot { name: "expected", kind: SlotKind::Register, class: 2 },
          Slot { name: "new", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("ATOMIC_CMP_SWAP_I32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: S322 },
    ], results: &[Source::Built(0)] });
static P4: Pattern = Pattern::new(("mips.td", 172, "semantics (0, 0) => G_DEBUGTRAP()"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 1 }], nodes: &[
        Node { head: Head::Target("BREAK"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S439: &[Node] = &[
        Node { head: Head::Target("BREAK"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ];
static P5: Pattern = Pattern::new(("mips.td", 173, "semantics (1, code) => G_UBSANTRAP(code)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 }], nodes: S439, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Call(B::ValueOf, &[Int(1)]))] },
    ], results: &[] });
static P6: Pattern = Pattern::new(("mips.td", 204,
      "semantics (destination, source) => aligned G_STORE(aligned G_LOAD<p0>(source), destination)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "destination", kind: SlotKind::Register, class: 0 },
          Slot { name: "source", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.va_copy"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: true,
            types: S288, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: true, types: &[], operands: &[Source::Built(0), Source::Slot(0)] },
    ], results: &[] });
static S430: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])];
static S436: &[Expr] = &[Call(B::TypeOf, &[Int(0)])];
static P7: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.addv.b"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And,
            &[Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]), Call(B::Equal, S430)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(16, Type::scalar(8)))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436, operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S450: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S452: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])];
static S456: &[Source] = &[Source::Slot(1), Source::Slot(2)];
static P8: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.addv.h"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S452), Call(B::Equal, S430)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(8, Type::scalar(16)))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436, operands: S456 },
    ], results: &[Source::Built(0)] });
static S459: &[Expr] = &[Call(B::Equal, S452), Call(B::Equal, S430)];
static S462: &[Build] = &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436, operands: S456 },
    ];
static P9: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.addv.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S459), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(4, Type::scalar(32)))])]) },
    RightSide { steps: S462, results: &[Source::Built(0)] });
static P10: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.addv.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S459), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(2, Type::scalar(64)))])]) },
    RightSide { steps: S462, results: &[Source::Built(0)] });
static S454: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(16, Type::scalar(8)))];
static P11: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.subv.b"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S459), Call(B::Equal, S454)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436, operands: S456 },
    ], results: &[Source::Built(0)] });
static S460: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(8, Type::scalar(16)))];
static S471: &[Build] = &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436, operands: S456 },
    ];
static P12: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.subv.h"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S459), Call(B::Equal, S460)]) },
    RightSide { steps: S471, results: &[Source::Built(0)] });
static S464: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(4, Type::scalar(32)))];
static P13: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.subv.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S459), Call(B::Equal, S464)]) },
    RightSide { steps: S471, results: &[Source::Built(0)] });
static S467: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(2, Type::scalar(64)))];
static P14: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.subv.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S459), Call(B::Equal, S467)]) },
    RightSide { steps: S471, results: &[Source::Built(0)] });
static S470: &[Expr] = &[Call(B::And, S459), Call(B::Equal, S454)];
static P15: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mulv.b"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S470) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436, operands: S456 },
    ], results: &[Source::Built(0)] });
static S473: &[Expr] = &[Call(B::And, S459), Call(B::Equal, S460)];
static S479: &[Build] = &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436, operands: S456 },
    ];
static P16: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mulv.h"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S473) },
    RightSide { steps: S479, results: &[Source::Built(0)] });
static S475: &[Expr] = &[Call(B::And, S459), Call(B::Equal, S464)];
static P17: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mulv.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S475) },
    RightSide { steps: S479, results: &[Source::Built(0)] });
static S477: &[Expr] = &[Call(B::And, S459), Call(B::Equal, S467)];
static P18: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mulv.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S477) },
    RightSide { steps: S479, results: &[Source::Built(0)] });
static P19: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.div.s.b"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S470) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ], results: &[Source::Built(0)] });
static S484: &[Build] = &[
        Build { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ];
static P20: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.div.s.h"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S473) },
    RightSide { steps: S484, results: &[Source::Built(0)] });
static P21: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.div.s.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S475) },
    RightSide { steps: S484, results: &[Source::Built(0)] });
static P22: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.div.s.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S477) },
    RightSide { steps: S484, results: &[Source::Built(0)] });
static P23: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.div.u.b"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S470) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ], results: &[Source::Built(0)] });
static S489: &[Build] = &[
        Build { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ];
static P24: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.div.u.h"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S473) },
    RightSide { steps: S489, results: &[Source::Built(0)] });
static P25: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.div.u.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S475) },
    RightSide { steps: S489, results: &[Source::Built(0)] });
static P26: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.div.u.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S477) },
    RightSide { steps: S489, results: &[Source::Built(0)] });
static P27: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mod.s.b"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S470) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ], results: &[Source::Built(0)] });
static S494: &[Build] = &[
        Build { head: Head::Generic(G_SREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ];
static P28: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mod.s.h"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S473) },
    RightSide { steps: S494, results: &[Source::Built(0)] });
static P29: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mod.s.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S475) },
    RightSide { steps: S494, results: &[Source::Built(0)] });
static P30: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mod.s.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S477) },
    RightSide { steps: S494, results: &[Source::Built(0)] });
static P31: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mod.u.b"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S470) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ], results: &[Source::Built(0)] });
static S499: &[Build] = &[
        Build { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ];
static P32: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mod.u.h"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S473) },
    RightSide { steps: S499, results: &[Source::Built(0)] });
static P33: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mod.u.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S475) },
    RightSide { steps: S499, results: &[Source::Built(0)] });
static P34: Pattern = Pattern::new(("msa.td", 45, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.mod.u.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S477) },
    RightSide { steps: S499, results: &[Source::Built(0)] });
static P35: Pattern = Pattern::new(("msa.td", 52, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.fadd.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S475) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ], results: &[Source::Built(0)] });
static S504: &[Build] = &[
        Build { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ];
static P36: Pattern = Pattern::new(("msa.td", 52, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.fadd.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S477) },
    RightSide { steps: S504, results: &[Source::Built(0)] });
static P37: Pattern = Pattern::new(("msa.td", 52, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.fsub.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S475) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ], results: &[Source::Built(0)] });
static S507: &[Build] = &[
        Build { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ];
static P38: Pattern = Pattern::new(("msa.td", 52, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.fsub.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S477) },
    RightSide { steps: S507, results: &[Source::Built(0)] });
static P39: Pattern = Pattern::new(("msa.td", 52, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.fmul.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S475) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ], results: &[Source::Built(0)] });
static S510: &[Build] = &[
        Build { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ];
static P40: Pattern = Pattern::new(("msa.td", 52, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.fmul.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S477) },
    RightSide { steps: S510, results: &[Source::Built(0)] });
static P41: Pattern = Pattern::new(("msa.td", 52, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.fdiv.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S475) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ], results: &[Source::Built(0)] });
static S513: &[Build] = &[
        Build { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: S456 },
    ];
static P42: Pattern = Pattern::new(("msa.td", 52, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S450, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.fdiv.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S477) },
    RightSide { steps: S513, results: &[Source::Built(0)] });
static P43: Pattern = Pattern::new(("msa.td", 57, "semantics (x) => G_FSQRT(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.fsqrt.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S452), Call(B::Equal, S464)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S515: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }];
static S518: &[Build] = &[
        Build { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S436, operands: &[Source::Slot(1)] },
    ];
static P44: Pattern = Pattern::new(("msa.td", 57, "semantics (x) => G_FSQRT(x)"), Role::Semantics,
    LeftSide { slots: S515, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.fsqrt.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S452), Call(B::Equal, S467)]) },
    RightSide { steps: S518, results: &[Source::Built(0)] });
static P45: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "n", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.addvi.b"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S452), Call(B::Equal, S454)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436,
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::ValueOf, &[Int(2)]))] },
    ], results: &[Source::Built(0)] });
static S521: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "n", kind: SlotKind::Immediate, class: 2 }];
static S524: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::ValueOf, &[Int(2)]))];
static P46: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.addvi.h"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S452), Call(B::Equal, S460)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436, operands: S524 },
    ], results: &[Source::Built(0)] });
static S517: &[Expr] = &[Call(B::Equal, S452), Call(B::Equal, S464)];
static S528: &[Build] = &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436, operands: S524 },
    ];
static P47: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.addvi.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S517) },
    RightSide { steps: S528, results: &[Source::Built(0)] });
static S520: &[Expr] = &[Call(B::Equal, S452), Call(B::Equal, S467)];
static P48: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.addvi.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S520) },
    RightSide { steps: S528, results: &[Source::Built(0)] });
static P49: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Target("ADDVI_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S452) },
    RightSide { steps: S528, results: &[Source::Built(0)] });
static P50: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Target("ADDVI_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S452) },
    RightSide { steps: S528, results: &[Source::Built(0)] });
static P51: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Target("ADDVI_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S452) },
    RightSide { steps: S528, results: &[Source::Built(0)] });
static P52: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Target("ADDVI_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S452) },
    RightSide { steps: S528, results: &[Source::Built(0)] });
static S523: &[Expr] = &[Call(B::Equal, S452), Call(B::Equal, S454)];
static P53: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.subvi.b"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S523) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436, operands: S524 },
    ], results: &[Source::Built(0)] });
static S527: &[Expr] = &[Call(B::Equal, S452), Call(B::Equal, S460)];
static S536: &[Build] = &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S436, operands: S524 },
    ];
static P54: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.subvi.h"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S527) },
    RightSide { steps: S536, results: &[Source::Built(0)] });
static P55: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.subvi.w"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S517) },
    RightSide { steps: S536, results: &[Source::Built(0)] });
static P56: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Intrinsic("llvm.mips.subvi.d"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S520) },
    RightSide { steps: S536, results: &[Source::Built(0)] });
static P57: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Target("SUBVI_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S452) },
    RightSide { steps: S536, results: &[Source::Built(0)] });
static P58: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Target("SUBVI_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S452) },
    RightSide { steps: S536, results: &[Source::Built(0)] });
static P59: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Target("SUBVI_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S452) },
    RightSide { steps: S536, results: &[Source::Built(0)] });
static P60: Pattern = Pattern::new(("msa.td", 72, "semantics (x, n: imm) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S521, nodes: &[
        Node { head: Head::Target("SUBVI_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S452) },
    RightSide { steps: S536, results: &[Source::Built(0)] });
