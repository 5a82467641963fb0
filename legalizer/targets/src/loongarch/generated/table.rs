// Generated from rules/targets/loongarch.td by `gen-rules`. Edit that file, not this one.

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
    Switch { trigger: Trigger::Feature, names: "f", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "d", implies: &[0] },
    Switch { trigger: Trigger::Feature, names: "ual", implies: &[] },
    Switch { trigger: Trigger::Triple, names: "loongarch64", implies: &[1] },
    Switch { trigger: Trigger::Cpu, names: "generic generic-la64 loongarch64 la464 la664", implies: &[2] },
    Switch { trigger: Trigger::IgnoredFeatures,
        names: "32s 64bit div32 frecipe lam-bh lamcas lasx lbt ld-seq-sa lsx lvz prefer-w-inst relax scq",
        implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=lp64s target-abi=lp64f", implies: &[] },
    Switch { trigger: Trigger::Option, names: "code-model=small", implies: &[] },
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
];

static SETTINGS: &[Setting] = &[
    Setting { class: "Machine", field: "layout", condition: Bool(true), value: Str("e-p:64:64-i64:64-i128:128-S128") },
    Setting { class: "Machine", field: "stack_pointer", condition: Bool(true), value: Str("r3") },
    Setting { class: "Machine", field: "cheap_sign_extensions", condition: Bool(true),
        value: Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])]) },
    Setting { class: "Machine", field: "flat_address_spaces", condition: Bool(true),
        value: Call(B::ShiftLeft, &[Int(1), Int(24)]) },
    Setting { class: "Machine", field: "unsupported", condition: Bool(true), value: Call(B::If,
          &[Call(B::Or, &[Call(B::Not, &[On(1)]), On(6)]), Str("only the ABI lp64d is described"), Str("")]) },
    Setting { class: "Machine", field: "jump_table_kind", condition: Bool(true),
        value: Call(B::If, &[On(18), Str("label-difference32"), Str("block-address")]) },
    Setting { class: "Machine", field: "function_align", condition: Bool(true), value: Int(4) },
    Setting { class: "Runtime", field: "integers", condition: Bool(true), value: Call(B::List, &[Int(64), Int(128)]) },
    Setting { class: "Runtime", field: "floats", condition: Bool(true),
        value: Call(B::List, &[Int(16), Int(32), Int(64), Int(128)]) },
    Setting { class: "Runtime", field: "long_double", condition: Bool(true), value: Int(128) },
    Setting { class: "Runtime", field: "libm", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "libc", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "atomics", condition: Bool(true),
        value: Call(B::List, &[Int(8), Int(16), Int(32), Int(64), Int(128)]) },
    Setting { class: "Runtime", field: "missing", condition: Bool(true),
        value: Call(B::Concat, &[Call(B::List, &[Str("__trunctfhf2")]), Use(&D_MISSINGONPLATFORM, &[])]) },
    Setting { class: "Runtime", field: "stack_guard", condition: Bool(true), value: Use(&D_STACKGUARD, &[]) },
    Setting { class: "CodeGen", field: "unsupported", condition: Bool(true), value: Call(B::If, &[
            Call(B::Not, &[Use(&D_IS_ELF, &[])]), Str("only ELF is described"),
            Call(B::If, &[On(20), Str("the large code model is not described"), Str("")])]) },
    Setting { class: "CodeGen", field: "instruction_size", condition: Bool(true), value: Int(4) },
    Setting { class: "CodeGen", field: "register_prefix", condition: Bool(true), value: Str("$") },
    Setting { class: "CodeGen", field: "dwarf_registers", condition: Bool(true), value: Str("r{0..32} f{0..32}") },
    Setting { class: "CodeGen", field: "stack_align", condition: Bool(true), value: Int(16) },
    Setting { class: "CodeGen", field: "scratch", condition: Bool(true), value: Str("t8") },
    Setting { class: "CodeGen", field: "frame_pointer", condition: Bool(true), value: Str("fp") },
    Setting { class: "CodeGen", field: "base_pointer", condition: Bool(true), value: Str("s8") },
    Setting { class: "CodeGen", field: "return_address", condition: Bool(true), value: Str("ra") },
    Setting { class: "CodeGen", field: "tail_call_register", condition: Bool(true), value: Str("t7") },
    Setting { class: "CodeGen", field: "preserved", condition: Bool(true),
        value: Call(B::List, &[Call(B::Tuple, &[Str("csr_lp64d"), Str("s{0..9} fp fs{0..8}")])]) },
    Setting { class: "CodeGen", field: "jump", condition: Bool(true), value: Str("b {0}") },
    Setting { class: "CodeGen", field: "jump_reach", condition: Bool(true),
        value: Call(B::ShiftLeft, &[Int(1), Int(27)]) },
    Setting { class: "CodeGen", field: "add", condition: Bool(true), value: Str("add.d {0}, {1}, {2}") },
    Setting { class: "CodeGen", field: "and", condition: Bool(true), value: Str("and {0}, {1}, {2}") },
    Setting { class: "CodeGen", field: "add_immediate", condition: Bool(true), value: Str("addi.d {0}, {1}, {2}") },
    Setting { class: "CodeGen", field: "offset_bits", condition: Bool(true), value: Int(12) },
    Setting { class: "CodeGen", field: "load_immediate", condition: Bool(true), value: Str("li.w {0}, {1}") },
    Setting { class: "CodeGen", field: "address", condition: Bool(true),
        value: Str("pcalau12i {0}, %pc_hi20({1}); addi.d {0}, {0}, %pc_lo12({1})") },
    Setting { class: "CodeGen", field: "got_address", condition: Bool(true),
        value: Str("pcalau12i {0}, %got_pc_hi20({1}); ld.d {0}, {0}, %got_pc_lo12({1})") },
    Setting { class: "CodeGen", field: "address_high", condition: Bool(true),
        value: Str("pcalau12i {0}, %pc_hi20({1})") },
    Setting { class: "CodeGen", field: "address_low", condition: Bool(true), value: Str("%pc_lo12({0})") },
    Setting { class: "CodeGen", field: "longest_constant", condition: Bool(true), value: Int(3) },
    Setting { class: "Abi", field: "convention", condition: Bool(true), value: Str("CC") },
    Setting { class: "Abi", field: "setup", condition: Bool(true), value: Str("ADJCALLSTACKDOWN {size}, 0") },
    Setting { class: "Abi", field: "call", condition: Bool(true), value: Str("CALL {callee}, {preserved}") },
    Setting { class: "Abi", field: "tail_call", condition: Bool(true), value: Str("TAIL {callee}, {preserved}") },
    Setting { class: "Abi", field: "destroy", condition: Bool(true), value: Str("ADJCALLSTACKUP {size}, 0") },
    Setting { class: "Abi", field: "return", condition: Bool(true), value: Str("RET") },
    Setting { class: "Abi", field: "indirect_call", condition: Bool(true),
        value: Str("CALL_REGISTER {callee}, {preserved}") },
    Setting { class: "Abi", field: "indirect_tail_call", condition: Bool(true),
        value: Str("TAIL_REGISTER {callee}, {preserved}") },
    Setting { class: "Abi", field: "tail_libcalls", condition: Bool(true), value: Bool(false) },
    Setting { class: "Machine", field: "costs", condition: Call(B::Not, &[Call(B::Equal, &[Call(B::First, &[
                    Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(64))]),
                                Call(B::List, &[Call(B::Pointer, &[Int(0)])])]),
                            Call(B::List, &[Ty(Type::scalar(32))])]), Call(B::List, &[Ty(Type::scalar(64))])]),
                    Call(B::And, &[Call(B::IsScalar, &[Bound(0)]),
                        Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[Ty(Type::scalar(64))])])])]),
                Ty(Type::NONE)])]), value: Call(B::List,
          &[Call(B::Tuple, &[Op(G_MERGE_VALUES), Int(3)]), Call(B::Tuple, &[Op(G_UNMERGE_VALUES), Int(3)])]) },
];

static CONVENTIONS: &[ConventionDef] = &[
    ConventionDef { name: "CC", settings: &[
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_lp64d") },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "relies_on_extensions", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("loongarch.td", 68), condition: Bound(11), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("loongarch.td", 69),
            condition: Call(B::And, &[Bound(3), Call(B::Or, &[Call(B::IsVector, &[Bound(16)]), Bound(0)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Str("how llc passes a vector of IR is not described")] },
        AssignmentRule { place: ("loongarch.td", 70), condition: Bound(3), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("loongarch.td", 72), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Bound(8)]),
                Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(64)])]), kind: AssignmentKind::NanBoxToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("loongarch.td", 73), condition: Call(B::And,
              &[Call(B::And, &[Call(B::And, &[Call(B::And, S85), Bound(8)]), Call(B::LessOrEqual, S87)]), Bound(10)]),
            kind: AssignmentKind::AssignToReg, parameters: &[
              Call(B::Scalar, &[Call(B::Max, &[Int(32), Call(B::Bits, &[Bound(16)])])]), Str("f0 f1"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("loongarch.td", 74), condition: Call(B::And,
              &[Call(B::And, &[Call(B::And, S89), Call(B::LessOrEqual, S87)]), Call(B::Not, &[Bound(10)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Call(B::Scalar, &[Call(B::Max, S92)]), Str("f{0..8}"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("loongarch.td", 76),
            condition: Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(128)]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("loongarch.td", 78), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("loongarch.td", 79),
            condition: Call(B::And, &[Bound(13), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)])]),
            kind: AssignmentKind::SignExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("loongarch.td", 80), condition: Bound(10), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("r4 r5"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("loongarch.td", 82), condition: Call(B::And,
              &[Call(B::Not, &[Bound(10)]), Call(B::Or, &[Bound(8), Call(B::LessOrEqual, S87)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("r{4..12}"), Int(1), Bool(true),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("loongarch.td", 83), condition: Call(B::Not, &[Bound(10)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("r{4..12}"), Int(2),
              Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("loongarch.td", 84), condition: Call(B::Not, &[Bound(10)]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Int(8), Call(B::Min, &[Bound(15), Int(16)])]), Int(1)] },
    ] },
];

static LIBCALLS: &[LibcallDef] = &[
];

static RECORDS: &[RecordDef] = &[
    RecordDef { class: "RegisterClass", name: "GPR", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true), value: Use(&D_INTEGERS, &[]) },
        Setting { class: "RegisterClass", field: "copy", condition: Bool(true), value: Str("move {0}, {1}") },
        Setting { class: "RegisterClass", field: "spill", condition: Bool(true), value: Str("st.d {0}, {1}, {2}") },
        Setting { class: "RegisterClass", field: "reload", condition: Bool(true), value: Str("ld.d {0}, {1}, {2}") },
        Setting { class: "RegisterClass", field: "zero", condition: Bool(true), value: Str("zero") },
        Setting { class: "RegisterClass", field: "constraint", condition: Bool(true), value: Str("r") },
    ] },
    RecordDef { class: "RegisterClass", name: "PTR", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Call(B::Pointer, &[Int(0)]) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true), value: Use(&D_INTEGERS, &[]) },
    ] },
    RecordDef { class: "RegisterClass", name: "FPR32", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true), value: Use(&D_FLOATS, &[]) },
        Setting { class: "RegisterClass", field: "load_constant", condition: Bool(true),
            value: Use(&D_FROM_POOL, &[Str("$t8"), Str("fld.s")]) },
        Setting { class: "RegisterClass", field: "from_integer", condition: Bool(true),
            value: Str("movgr2fr.w {0}, {1}") },
        Setting { class: "RegisterClass", field: "to_integer", condition: Bool(true),
            value: Str("movfr2gr.s {0}, {1}") },
        Setting { class: "RegisterClass", field: "constraint", condition: Bool(true), value: Str("f") },
    ] },
    RecordDef { class: "RegisterClass", name: "FPR64", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true), value: Use(&D_FLOATS, &[]) },
        Setting { class: "RegisterClass", field: "copy", condition: Bool(true), value: Str("fmov.d {0}, {1}") },
        Setting { class: "RegisterClass", field: "spill", condition: Bool(true), value: Str("fst.d {0}, {1}, {2}") },
        Setting { class: "RegisterClass", field: "reload", condition: Bool(true), value: Str("fld.d {0}, {1}, {2}") },
        Setting { class: "RegisterClass", field: "load_constant", condition: Bool(true),
            value: Use(&D_FROM_POOL, &[Str("$t8"), Str("fld.d")]) },
        Setting { class: "RegisterClass", field: "from_integer", condition: Bool(true),
            value: Str("movgr2fr.d {0}, {1}") },
        Setting { class: "RegisterClass", field: "to_integer", condition: Bool(true),
            value: Str("movfr2gr.d {0}, {1}") },
    ] },
    RecordDef { class: "Immediate", name: "Offset", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(-2048) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(2047) },
        Setting { class: "Immediate", field: "is_offset", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "Immediate", name: "Simm12", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(-2048) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(2047) },
    ] },
    RecordDef { class: "Immediate", name: "Uimm12", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(4095) },
    ] },
    RecordDef { class: "Immediate", name: "Simm20", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(-524288) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(524287) },
    ] },
    RecordDef { class: "Immediate", name: "Shift", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(63) },
    ] },
    RecordDef { class: "Immediate", name: "WordShift", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(31) },
    ] },
    RecordDef { class: "Immediate", name: "Scale", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(1) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(4) },
    ] },
    RecordDef { class: "MachineInstr", name: "RET", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("ret") },
    ] },
    RecordDef { class: "MachineInstr", name: "CALL", operands: &["symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::If, &[On(7), Str("bl {0}"), Str("call36 {0}")]) },
        Setting { class: "MachineInstr", field: "size", condition: Bool(true), value: Int(8) },
    ] },
    RecordDef { class: "MachineInstr", name: "TAIL", operands: &["symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::If, &[On(7), Str("b {0}"), Str("tail36 $t8, {0}")]) },
        Setting { class: "MachineInstr", field: "size", condition: Bool(true), value: Int(8) },
    ] },
    RecordDef { class: "MachineInstr", name: "CALL_REGISTER", operands: &["PTR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("jirl $ra, {0}, 0") },
    ] },
    RecordDef { class: "MachineInstr", name: "TAIL_REGISTER", operands: &["PTR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("jr {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "TLS_LE", operands: &["PTR", "symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("la.tls.le {0}, {1}; add.d {0}, {0}, $tp") },
        Setting { class: "MachineInstr", field: "size", condition: Bool(true), value: Int(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "TLS_IE", operands: &["PTR", "symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("la.tls.ie {0}, {1}; add.d {0}, {0}, $tp") },
        Setting { class: "MachineInstr", field: "size", condition: Bool(true), value: Int(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "TLS_GD", operands: &["PTR", "symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("la.tls.gd {0}, {1}") },
        Setting { class: "MachineInstr", field: "size", condition: Bool(true), value: Int(8) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADD_D", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("add.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SUB_D", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("sub.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MUL_D", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("mul.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADD_W", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("add.w")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SUB_W", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("sub.w")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MUL_W", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("mul.w")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MULH_D", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("mulh.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MULH_DU", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("mulh.du")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "DIV_D", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("div.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "DIV_DU", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("div.du")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOD_D", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("mod.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOD_DU", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("mod.du")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "AND", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("and")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "OR", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_THREE, &[Str("or")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "XOR", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("xor")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "NOR", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("nor")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ANDN", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("andn")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ORN", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("orn")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADDI_D", operands: &["GPR", "GPR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("addi.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADDI_W", operands: &["GPR", "GPR", "Simm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("addi.w")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ANDI", operands: &["GPR", "GPR", "Uimm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("andi")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ORI", operands: &["GPR", "GPR", "Uimm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("ori")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "XORI", operands: &["GPR", "GPR", "Uimm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("xori")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ALSL_D", operands: &["GPR", "GPR", "GPR", "Scale"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_FOUR, &[Str("alsl.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LU12I_W", operands: &["GPR", "Simm20"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("lu12i.w")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LU32I_D", operands: &["GPR", "GPR", "Simm20"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("lu32i.d {0}, {2}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "LU52I_D", operands: &["GPR", "GPR", "Simm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("lu52i.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SLL_D", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("sll.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SRL_D", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("srl.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SRA_D", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("sra.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ROTR_D", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("rotr.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SLLI_D", operands: &["GPR", "GPR", "Shift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("slli.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SRLI_D", operands: &["GPR", "GPR", "Shift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("srli.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SRAI_D", operands: &["GPR", "GPR", "Shift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("srai.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ROTRI_D", operands: &["GPR", "GPR", "Shift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("rotri.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SLLI_W", operands: &["GPR", "GPR", "WordShift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("slli.w")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SRAI_W", operands: &["GPR", "GPR", "WordShift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("srai.w")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BSTRPICK_D", operands: &["GPR", "GPR", "Shift", "Shift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_FOUR, &[Str("bstrpick.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "EXT_W_B", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ext.w.b")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "EXT_W_H", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ext.w.h")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CLZ_D", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("clz.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CTZ_D", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ctz.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "REVB_D", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("revb.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BITREV_D", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("bitrev.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SLT", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("slt")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SLTU", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("sltu")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SLTI", operands: &["GPR", "GPR", "Simm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("slti")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SLTUI", operands: &["GPR", "GPR", "Simm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("sltui")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MASKEQZ", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("maskeqz")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MASKNEZ", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("masknez")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BEQ", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("beq")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Use(&D_THREE, &[Str("bne")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true),
            value: Call(B::ShiftLeft, &[Int(1), Int(17)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BNE", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("bne")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Use(&D_THREE, &[Str("beq")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true),
            value: Call(B::ShiftLeft, &[Int(1), Int(17)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BLT", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("blt")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Use(&D_THREE, &[Str("bge")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true),
            value: Call(B::ShiftLeft, &[Int(1), Int(17)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BGE", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("bge")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Use(&D_THREE, &[Str("blt")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true),
            value: Call(B::ShiftLeft, &[Int(1), Int(17)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BLTU", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("bltu")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_THREE, &[Str("bgeu")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true),
            value: Call(B::ShiftLeft, &[Int(1), Int(17)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BGEU", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("bgeu")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_THREE, &[Str("bltu")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true),
            value: Call(B::ShiftLeft, &[Int(1), Int(17)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "JR", operands: &["PTR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("jr {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "BREAK", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("break 0") },
    ] },
    RecordDef { class: "MachineInstr", name: "UD", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("amswap.w $zero, $ra, $zero") },
    ] },
    RecordDef { class: "MachineInstr", name: "LD_B", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("ld.b")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LD_H", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("ld.h")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LD_W", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("ld.w")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LD_BU", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("ld.bu")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LD_HU", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("ld.hu")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LD_WU", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("ld.wu")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LD_D", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("ld.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FLD_S", operands: &["FPR32", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fld.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FLD_D", operands: &["FPR64", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fld.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ST_B", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("st.b")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ST_H", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("st.h")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ST_W", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("st.w")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ST_D", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("st.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FST_S", operands: &["FPR32", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fst.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FST_D", operands: &["FPR64", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fst.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "DBAR", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("dbar 0") },
    ] },
    RecordDef { class: "MachineInstr", name: "AMSWAP_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amswap_db.w")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMADD_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amadd_db.w")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMAND_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amand_db.w")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOR_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amor_db.w")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMXOR_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amxor_db.w")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMSWAP_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amswap_db.d")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMADD_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amadd_db.d")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMAND_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amand_db.d")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOR_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amor_db.d")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMXOR_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amxor_db.d")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "CMPXCHG_W", operands: &["GPR", "PTR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_EXCHANGE, &[Str("w")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "CMPXCHG_D", operands: &["GPR", "PTR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_EXCHANGE, &[Str("d")]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "FADD_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fadd.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSUB_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fsub.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMUL_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fmul.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FDIV_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fdiv.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCOPYSIGN_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fcopysign.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSQRT_S", operands: &["FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("fsqrt.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FNEG_S", operands: &["FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("fneg.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FABS_S", operands: &["FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("fabs.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMADD_S", operands: &["FPR32", "FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_FOUR, &[Str("fmadd.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSEL_S", operands: &["FPR32", "GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_CHOOSE, &[]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CEQ_S", operands: &["GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("ceq.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CLT_S", operands: &["GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("clt.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CLE_S", operands: &["GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cle.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CNE_S", operands: &["GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cne.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CUN_S", operands: &["GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cun.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CUNE_S", operands: &["GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cune.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CULT_S", operands: &["GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cult.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CULE_S", operands: &["GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cule.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FADD_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fadd.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSUB_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fsub.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMUL_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fmul.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FDIV_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fdiv.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCOPYSIGN_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("fcopysign.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSQRT_D", operands: &["FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("fsqrt.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FNEG_D", operands: &["FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("fneg.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FABS_D", operands: &["FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("fabs.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMADD_D", operands: &["FPR64", "FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_FOUR, &[Str("fmadd.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSEL_D", operands: &["FPR64", "GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_CHOOSE, &[]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CEQ_D", operands: &["GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("ceq.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CLT_D", operands: &["GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("clt.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CLE_D", operands: &["GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cle.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CNE_D", operands: &["GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cne.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CUN_D", operands: &["GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cun.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CUNE_D", operands: &["GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cune.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CULT_D", operands: &["GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cult.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCMP_CULE_D", operands: &["GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_COMPARE, &[Str("cule.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_D_S", operands: &["FPR64", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("fcvt.d.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_S_D", operands: &["FPR32", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("fcvt.s.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FFINT_S_W", operands: &["FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ffint.s.w")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FFINT_S_L", operands: &["FPR32", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ffint.s.l")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FFINT_D_W", operands: &["FPR64", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ffint.d.w")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FFINT_D_L", operands: &["FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ffint.d.l")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FTINTRZ_W_S", operands: &["FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ftintrz.w.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FTINTRZ_L_S", operands: &["FPR64", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ftintrz.l.s")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FTINTRZ_W_D", operands: &["FPR32", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ftintrz.w.d")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FTINTRZ_L_D", operands: &["FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ftintrz.l.d")]) },
    ] },
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("relocations.td", 25, "unsupported \"emulated thread-local storage is not described\" if EmulatesTls \
            || (OnAndroid && !AndroidHasTls)",
            Step::Unsupported("emulated thread-local storage is not described"), Call(B::And, &[
                  Call(B::Global, &[Str("thread_local")]),
                  Call(B::Or, &[On(22), Call(B::And, &[On(10), Call(B::Not, &[On(23)])])])])),
        Rule::new("relocations.td", 26,
            "unsupported \"the thread-local storage of Windows is not described\" if is_any_windows",
            Step::Unsupported("the thread-local storage of Windows is not described"),
              Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Use(&D_IS_ANY_WINDOWS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("loongarch.td", 106, "emit \"%0 = TLS_LE {0}\" if is_local_exec",
            Step::Emit(Str("%0 = TLS_LE {0}")), Call(B::And, &[Call(B::And, &[Call(B::Global, &[Str("thread_local")]),
                      Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), Use(&D_IS_LOCAL_EXEC, &[])])),
        Rule::new("loongarch.td", 107, "emit \"%0 = TLS_IE {0}\" if is_initial_exec",
            Step::Emit(Str("%0 = TLS_IE {0}")), Call(B::And, &[
                  Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, S261)]),
                  Use(&D_IS_INITIAL_EXEC, &[])])),
        Rule::new("loongarch.td", 108, "emit call_resolver",
            Step::Emit(Use(&D_CALL_RESOLVER, &[])), Call(B::And, S271)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.thread.pointer")], rules: &[
        Rule::new("loongarch.td", 111, "emit \"%0 = COPY $r2\"",
            Step::Emit(Str("%0 = COPY $r2")), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("loongarch.td", 247,
            "lower with_fences if is_ordered && mem.bits <= 64 && mem.align >= mem.bytes && type0.bits <= 64",
            Step::Lower(Method::WithFences), Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Use(&D_IS_ORDERED, &[]), Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Int(64)])]),
                      Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])])]),
                  Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(0)]), Int(64)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD)], rules: &[
        Rule::new("loongarch.td", 119, "semantics (x, y) => G_ADD(x, y)",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::Concat, &[
                              Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, S68)]),
                              Call(B::List, &[Ty(Type::scalar(32))])]), Call(B::List, &[Ty(Type::scalar(64))])])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SUB)], rules: &[
        Rule::new("loongarch.td", 120, "semantics (x, y) => G_SUB(x, y)",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::Concat, &[
                          Call(B::Concat, &[Call(B::Concat, S286), Call(B::List, &[Ty(Type::scalar(32))])]),
                          Call(B::List, &[Ty(Type::scalar(64))])])]), Call(B::Equal, S290)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL)], rules: &[
        Rule::new("loongarch.td", 121, "semantics (x, y) => G_MUL(x, y)",
            Step::Legal, Call(B::And, &[Call(B::In,
                    &[TypeAt(0), Call(B::Concat, &[Call(B::Concat, S292), Call(B::List, &[Ty(Type::scalar(64))])])]),
                  Call(B::Equal, S290)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("loongarch.td", 125, "semantics (x, y) => G_SMULH(x, y)",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::Concat, S296)]), Call(B::Equal, S290)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULH)], rules: &[
        Rule::new("loongarch.td", 126, "semantics (x, y) => G_UMULH(x, y)",
            Step::Legal, Call(B::And, &[Call(B::In, S299), Call(B::Equal, S290)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SDIV)], rules: &[
        Rule::new("loongarch.td", 127, "semantics (x, y) => G_SDIV(x, y)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV)], rules: &[
        Rule::new("loongarch.td", 128, "semantics (x, y) => G_UDIV(x, y)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SREM)], rules: &[
        Rule::new("loongarch.td", 129, "semantics (x, y) => G_SREM(x, y)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UREM)], rules: &[
        Rule::new("loongarch.td", 130, "semantics (x, y) => G_UREM(x, y)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_AND)], rules: &[
        Rule::new("loongarch.td", 131, "semantics (x, y) => G_AND(x, y)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_OR)], rules: &[
        Rule::new("loongarch.td", 132, "semantics (x, y) => G_OR(x, y)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_XOR)], rules: &[
        Rule::new("loongarch.td", 133, "semantics (x, y) => G_XOR(x, y)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("loongarch.td", 146, "select G_SEXT_INREG(x, 32) => ADDI_W(x, 0)",
            Step::Legal, Call(B::And, &[Call(B::In, S299), Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::Equal, S290), Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(32)])]),
                          Call(B::LessOrEqual,
                            &[Int(-2048), Call(B::Signed, &[Int(0), Call(B::Bits, &[Ty(Type::scalar(64))])])])]),
                      Call(B::LessOrEqual, &[Call(B::Signed, S305), Int(2047)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("loongarch.td", 164, "semantics (x, y) => G_ROTR(x, y)",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::In, S299), Call(B::In, &[TypeAt(1), Call(B::Concat, S296)])]),
                  Call(B::And, &[Call(B::Equal, S290), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("loongarch.td", 172, "select op(x, y) => instruction(x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::In, S299), Call(B::In, S311)]),
                  Call(B::And, &[Call(B::Equal, S290), Call(B::Equal, S313)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("loongarch.td", 172, "select op(x, y) => instruction(x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, S316), Call(B::And, S317)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("loongarch.td", 172, "select op(x, y) => instruction(x, y)",
            Step::Legal, Call(B::And, S319)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("loongarch.td", 183, "semantics (x) => G_SEXT_INREG(x, 8)",
            Step::Legal, Call(B::And, &[Call(B::In, S299),
                  Call(B::And, &[Call(B::Equal, S290), Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(8)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("loongarch.td", 184, "semantics (x) => G_SEXT_INREG(x, 16)",
            Step::Legal, Call(B::And, &[Call(B::In, S299),
                  Call(B::And, &[Call(B::Equal, S290), Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(16)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("loongarch.td", 185, "semantics (x) => G_CTLZ(x)",
            Step::Legal, Call(B::And, S319)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("loongarch.td", 186, "semantics (x) => G_CTTZ(x)",
            Step::Legal, Call(B::And, S319)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("loongarch.td", 187, "semantics (x) => G_BSWAP(x)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("loongarch.td", 188, "semantics (x) => G_BITREVERSE(x)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 192, "semantics (x, y) => G_ICMP(slt, x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::Or, &[Call(B::In, S299), Call(B::In, &[TypeAt(0), Call(B::List, &[])])]), Call(B::Or, &[
                          Call(B::In, S311), Call(B::And, &[Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])]),
                              Call(B::Equal,
                                &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[Ty(Type::scalar(64))])])])])]),
                  Call(B::Or, &[Call(B::And, &[Call(B::And, &[Call(B::Equal, S290), Call(B::Equal, &[Call(B::If, &[
                                      Call(B::IsPointer, &[TypeAt(1)]),
                                      Call(B::Scalar, &[Call(B::Bits, &[TypeAt(1)])]), TypeAt(1)]),
                                  Ty(Type::scalar(64))])]),
                          Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(40)])]), Call(B::And, &[Call(B::And, &[
                              Call(B::Equal, S290), Call(B::Equal, &[
                                  Call(B::If, &[Call(B::IsPointer, &[TypeAt(1)]), Call(B::Scalar, S334), TypeAt(1)]),
                                  Ty(Type::scalar(64))])]),
                          Call(B::Equal, &[Call(B::Swapped, &[Call(B::Immediate, &[Int(0)])]), Int(40)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 193, "semantics (x, y) => G_ICMP(ult, x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::Or, &[Call(B::In, S299), Call(B::In, S326)]),
                      Call(B::Or, &[Call(B::In, S311), Call(B::And, &[Call(B::Equal, S328), Call(B::Equal, S330)])])]),
                  Call(B::Or, &[Call(B::And, &[Call(B::And,
                            &[Call(B::Equal, S290), Call(B::Equal, &[Call(B::If, S340), Ty(Type::scalar(64))])]),
                          Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(36)])]), Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, S290), Call(B::Equal, S352)]),
                          Call(B::Equal, &[Call(B::Swapped, S343), Int(36)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 196, "select G_ICMP(eq, x, y) => SLTUI(XOR(x, y), 1)",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::Or, S348), Call(B::Or, &[Call(B::In, S311), Call(B::And, S349)])]),
                  Call(B::Or, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::Equal, S352), Call(B::Equal, S290)]),
                                  Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(32)])]), Call(B::LessOrEqual,
                                &[Int(-2048), Call(B::Signed, &[Int(1), Call(B::Bits, &[Ty(Type::scalar(64))])])])]),
                          Call(B::LessOrEqual, &[Call(B::Signed, S366), Int(2047)])]), Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, S363), Call(B::Equal, &[Call(B::Swapped, S343), Int(32)])]),
                              Call(B::LessOrEqual, &[Int(-2048), Call(B::Signed, S366)])]),
                          Call(B::LessOrEqual, S369)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 197, "select G_ICMP(ne, x, y) => SLTU(0, XOR(x, y))",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::Or, S348), Call(B::Or, S361)]), Call(B::Or, &[
                      Call(B::And, &[Call(B::And, S363), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(33)])]),
                      Call(B::And, &[Call(B::And, S363), Call(B::Equal, &[Call(B::Swapped, S343), Int(33)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("loongarch.td", 205, "select G_SELECT(c, x, y) => OR(MASKEQZ(x, c), MASKNEZ(y, c))",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::Or, &[Call(B::In, S299), Call(B::And, &[
                              Call(B::Equal, S261), Call(B::Equal,
                                &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalar(64))])])])]),
                      Call(B::Or, &[Call(B::In, S311), Call(B::In, &[TypeAt(1), Call(B::List, &[])])])]), Call(B::And,
                    &[Call(B::Equal, &[Call(B::If, &[Call(B::IsPointer, &[TypeAt(0)]),
                              Call(B::Scalar, &[Call(B::Bits, &[TypeAt(0)])]), TypeAt(0)]), Ty(Type::scalar(64))]),
                      Call(B::Equal, S313)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 217, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, S378), Call(B::Or, &[
                              Call(B::And, &[Call(B::Equal, S352), Call(B::Equal, S364)]),
                              Call(B::And, &[Call(B::Equal, S352), Call(B::Equal, S371)])])]),
                      Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])]), Call(B::ReadAs, &[Str("branch")])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 217, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, S378), Call(B::Or, &[
                              Call(B::And, &[Call(B::Equal, S352), Call(B::Equal, S379)]),
                              Call(B::And, &[Call(B::Equal, S352), Call(B::Equal, S381)])])]),
                      Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])]), Call(B::ReadAs, &[Str("branch")])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 217, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, S378), Call(B::Or, &[
                              Call(B::And, &[Call(B::Equal, S352), Call(B::Equal, S338)]), Call(B::And,
                                &[Call(B::Equal, S352), Call(B::Equal, &[Call(B::Swapped, S343), Int(40)])])])]),
                      Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])]), Call(B::ReadAs, &[Str("branch")])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 217, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, S378), Call(B::Or, &[Call(B::And,
                                &[Call(B::Equal, S352), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(39)])]),
                              Call(B::And,
                                &[Call(B::Equal, S352), Call(B::Equal, &[Call(B::Swapped, S343), Int(39)])])])]),
                      Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])]), Call(B::ReadAs, &[Str("branch")])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 217, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, S378), Call(B::Or, &[
                              Call(B::And, &[Call(B::Equal, S352), Call(B::Equal, S354)]),
                              Call(B::And, &[Call(B::Equal, S352), Call(B::Equal, S357)])])]),
                      Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])]), Call(B::ReadAs, &[Str("branch")])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 217, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, S378), Call(B::Or, &[Call(B::And,
                                &[Call(B::Equal, S352), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(35)])]),
                              Call(B::And,
                                &[Call(B::Equal, S352), Call(B::Equal, &[Call(B::Swapped, S343), Int(35)])])])]),
                      Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])]), Call(B::ReadAs, &[Str("branch")])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRINDIRECT)], rules: &[
        Rule::new("loongarch.td", 220, "semantics (p) => G_BRINDIRECT(p)",
            Step::Legal, Call(B::And, &[
                  Call(B::Or, &[Call(B::In, S299), Call(B::And, &[Call(B::Equal, S261), Call(B::Equal, S385)])]),
                  Call(B::Equal, S261)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("loongarch.td", 221, "semantics () => G_DEBUGTRAP()",
            Step::Legal, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRAP)], rules: &[
        Rule::new("loongarch.td", 223, "semantics () => G_TRAP()",
            Step::Legal, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("loongarch.td", 250, "semantics signed_load(p, k) => G_SEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::In, S299), Call(B::Or, S361)]), Call(B::Equal,
                            &[Call(B::IsVector, &[Call(B::MemoryType, &[])]), Call(B::IsVector, &[TypeAt(0)])])]),
                      Call(B::Or, &[Call(B::Not, &[Call(B::IsAtomic, &[])]),
                          Call(B::LessOrEqual, &[Call(B::MemoryBytes, &[]), Call(B::MemoryAlign, &[])])])]),
                  Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Use(&D_IS_ACCESS, &[Int(8)]), Call(B::Equal, S290)]),
                                  Call(B::Equal, S328)]),
                              Call(B::Equal, &[Call(B::Scalar, S334), Ty(Type::scalar(64))])]),
                          Call(B::LessOrEqual, &[Int(-2048), Call(B::Signed, S305)])]), Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD)], rules: &[
        Rule::new("loongarch.td", 251, "semantics load(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, S442), Call(B::Equal, S444)]),
                      Call(B::Or, &[Call(B::Not, &[Call(B::IsAtomic, &[])]), Call(B::LessOrEqual, S447)])]),
                  Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[Call(B::And, S456), Call(B::Equal, S328)]), Call(B::Equal, S458)]),
                          Call(B::LessOrEqual, S460)]), Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("loongarch.td", 252, "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Or, &[Call(B::In, S299), Call(B::And, S439)]), Call(B::Or, S361)]),
                          Call(B::Equal, S444)]), Call(B::Or, S465)]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, &[Use(&D_IS_ACCESS, &[Int(8)]), Call(B::Equal, &[Call(B::If,
                                        &[Call(B::IsPointer, &[TypeAt(0)]), Call(B::Scalar, S391), TypeAt(0)]),
                                        Ty(Type::scalar(64))])]), Call(B::Equal, S328)]), Call(B::Equal, S458)]),
                          Call(B::LessOrEqual, S460)]), Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("loongarch.td", 253,
            "select G_LOAD(G_PTR_ADD(p, k: const)) => G_TRUNC(load(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Call(B::Or, S472), Call(B::Or, S361)]), Call(B::Equal, S444)]),
                      Call(B::Or, S465)]), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Use(&D_IS_ACCESS, &[Int(8)]), Call(B::Equal, S328)]),
                                  Call(B::Equal, S458)]), Call(B::LessOrEqual, S460)]), Call(B::LessOrEqual, S308)]),
                      Call(B::And, &[Call(B::And,
                            &[Call(B::IsScalar, &[Ty(Type::scalar(64))]), Call(B::IsScalar, &[Call(B::If, S476)])]),
                          Call(B::LessOrEqual,
                            &[Call(B::Bits, &[Call(B::If, S476)]), Call(B::Bits, &[Ty(Type::scalar(64))])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("loongarch.td", 250, "semantics signed_load(p, k) => G_SEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S464), Call(B::Or, S465)]), Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Use(&D_IS_ACCESS, &[Int(16)]), Call(B::Equal, S290)]),
                                  Call(B::Equal, S328)]), Call(B::Equal, S458)]), Call(B::LessOrEqual, S460)]),
                      Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD)], rules: &[
        Rule::new("loongarch.td", 251, "semantics load(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, S497), Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[Call(B::And, S499), Call(B::Equal, S328)]), Call(B::Equal, S458)]),
                          Call(B::LessOrEqual, S460)]), Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("loongarch.td", 252, "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, S484), Call(B::Equal, S444)]), Call(B::Or, S465)]),
                  Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                      Use(&D_IS_ACCESS, &[Int(16)]),
                                      Call(B::Equal, &[Call(B::If, S476), Ty(Type::scalar(64))])]),
                                  Call(B::Equal, S328)]), Call(B::Equal, S458)]), Call(B::LessOrEqual, S460)]),
                      Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("loongarch.td", 253,
            "select G_LOAD(G_PTR_ADD(p, k: const)) => G_TRUNC(load(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S510), Call(B::Or, S465)]), Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Use(&D_IS_ACCESS, &[Int(16)]), Call(B::Equal, S328)]),
                                  Call(B::Equal, S458)]), Call(B::LessOrEqual, S460)]), Call(B::LessOrEqual, S308)]),
                      Call(B::And, &[Call(B::And, S492), Call(B::LessOrEqual, S493)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("loongarch.td", 250, "semantics signed_load(p, k) => G_SEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, S497), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Use(&D_IS_ACCESS, &[Int(32)]), Call(B::Equal, S290)]),
                                  Call(B::Equal, S328)]), Call(B::Equal, S458)]), Call(B::LessOrEqual, S460)]),
                      Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD)], rules: &[
        Rule::new("loongarch.td", 251, "semantics load(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, S497), Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[Call(B::And, S528), Call(B::Equal, S328)]), Call(B::Equal, S458)]),
                          Call(B::LessOrEqual, S460)]), Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("loongarch.td", 252, "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, S519), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Use(&D_IS_ACCESS, &[Int(32)]), Call(B::Equal, S512)]),
                                  Call(B::Equal, S328)]), Call(B::Equal, S458)]), Call(B::LessOrEqual, S460)]),
                      Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("loongarch.td", 253,
            "select G_LOAD(G_PTR_ADD(p, k: const)) => G_TRUNC(load(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, S519), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Use(&D_IS_ACCESS, &[Int(32)]), Call(B::Equal, S328)]),
                                  Call(B::Equal, S458)]), Call(B::LessOrEqual, S460)]), Call(B::LessOrEqual, S308)]),
                      Call(B::And, S524)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("loongarch.td", 256, "semantics load(p, k) => G_LOAD(G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, S519), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Use(&D_IS_ACCESS, &[Int(64)]), Call(B::Equal, S512)]),
                                  Call(B::Equal, S328)]), Call(B::Equal, S458)]), Call(B::LessOrEqual, S460)]),
                      Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("loongarch.td", 257, "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, S519), Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[Call(B::And, S552), Call(B::Equal, S328)]), Call(B::Equal, S458)]),
                          Call(B::LessOrEqual, S460)]), Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("loongarch.td", 256, "semantics load(p, k) => G_LOAD(G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, S519), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Use(&D_IS_ACCESS, &[Int(32)]),
                                      Call(B::Equal, &[Call(B::If, S476), Ty(Type::scalar(32))])]),
                                  Call(B::Equal, S328)]), Call(B::Equal, S458)]), Call(B::LessOrEqual, S460)]),
                      Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("loongarch.td", 257, "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, S519), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Use(&D_IS_ACCESS, &[Int(32)]), Call(B::Equal, S563)]),
                                  Call(B::Equal, S328)]), Call(B::Equal, S458)]), Call(B::LessOrEqual, S460)]),
                      Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("loongarch.td", 256, "semantics load(p, k) => G_LOAD(G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, S519), Call(B::And, &[Call(B::And,
                        &[Call(B::And, &[Call(B::And, S558), Call(B::Equal, S458)]), Call(B::LessOrEqual, S460)]),
                      Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("loongarch.td", 257, "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)",
            Step::Legal, Call(B::And, &[Call(B::And, S519), Call(B::And,
                    &[Call(B::And, &[Call(B::And, S576), Call(B::LessOrEqual, S460)]), Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("loongarch.td", 259,
            "select G_STORE(x: s32, G_PTR_ADD(p, k: const)) => ST_W(G_ANYEXT(x), p, k) if is_access(32)",
            Step::Legal, Call(B::And, &[Call(B::And, S519), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                                &[Call(B::And, &[Call(B::And, S570), Call(B::Equal, S328)]), Call(B::Equal, S458)]),
                              Call(B::And, &[Call(B::And, &[Call(B::IsScalar, &[Call(B::If, S476)]),
                                      Call(B::IsScalar, &[Ty(Type::scalar(64))])]), Call(B::LessOrEqual, S493)])]),
                          Call(B::LessOrEqual, S460)]), Call(B::LessOrEqual, S308)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("loongarch.td", 262, "semantics () => G_FENCE(7, 1)",
            Step::Legal, Call(B::And, &[Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(7)]),
                  Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("loongarch.td", 263, "select G_FENCE(ordering, scope) => DBAR() if ordering in 4..8 && scope in 0..2",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::Range, &[Int(4), Int(8)])]),
                  Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::Range, &[Int(0), Int(2)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG)], rules: &[
        Rule::new("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S510), Call(B::LessOrEqual, S447)]), Call(B::And, &[
                      Call(B::And, &[Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(32)]), Call(B::Equal, S512)]),
                      Call(B::Equal, S328)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG)], rules: &[
        Rule::new("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64",
            Step::Legal, Call(B::And, &[Call(B::And, S599),
                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S279), Call(B::Equal, S512)]), Call(B::Equal, S328)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_ADD)], rules: &[
        Rule::new("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S464), Call(B::LessOrEqual, S447)]),
                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S600), Call(B::Equal, S290)]), Call(B::Equal, S328)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_ADD)], rules: &[
        Rule::new("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64",
            Step::Legal, Call(B::And, &[Call(B::And, S607),
                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S279), Call(B::Equal, S290)]), Call(B::Equal, S328)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_AND)], rules: &[
        Rule::new("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32",
            Step::Legal,
              Call(B::And, &[Call(B::And, S607), Call(B::And, &[Call(B::And, S608), Call(B::Equal, S328)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_AND)], rules: &[
        Rule::new("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64",
            Step::Legal,
              Call(B::And, &[Call(B::And, S607), Call(B::And, &[Call(B::And, S611), Call(B::Equal, S328)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_OR)], rules: &[
        Rule::new("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32",
            Step::Legal, Call(B::And, &[Call(B::And, S607), Call(B::And, S614)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_OR)], rules: &[
        Rule::new("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64",
            Step::Legal, Call(B::And, &[Call(B::And, S607), Call(B::And, S616)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XOR)], rules: &[
        Rule::new("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32",
            Step::Legal, Call(B::And, S618)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XOR)], rules: &[
        Rule::new("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64",
            Step::Legal, Call(B::And, S619)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("loongarch.td", 287,
            "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 32",
            Step::Legal, Call(B::And, &[Call(B::And, S599),
                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S600), Call(B::Equal, S512)]), Call(B::Equal, S328)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("loongarch.td", 290,
            "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 64",
            Step::Legal,
              Call(B::And, &[Call(B::And, S599), Call(B::And, &[Call(B::And, S604), Call(B::Equal, S328)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD)], rules: &[
        Rule::new("loongarch.td", 299, "semantics (x, y) => G_FADD(x, y)",
            Step::Legal, Call(B::And, &[Call(B::In, S299), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSUB)], rules: &[
        Rule::new("loongarch.td", 300, "semantics (x, y) => G_FSUB(x, y)",
            Step::Legal, Call(B::And, &[Call(B::In, S299), Call(B::Equal, S625)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMUL)], rules: &[
        Rule::new("loongarch.td", 301, "semantics (x, y) => G_FMUL(x, y)",
            Step::Legal, Call(B::And, S627)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FDIV)], rules: &[
        Rule::new("loongarch.td", 302, "semantics (x, y) => G_FDIV(x, y)",
            Step::Legal, Call(B::And, S627)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCOPYSIGN)], rules: &[
        Rule::new("loongarch.td", 303, "semantics (x, y) => G_FCOPYSIGN(x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, S316),
                  Call(B::And, &[Call(B::Equal, S625), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSQRT)], rules: &[
        Rule::new("loongarch.td", 304, "semantics (x) => G_FSQRT(x)",
            Step::Legal, Call(B::And, S627)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FNEG)], rules: &[
        Rule::new("loongarch.td", 305, "semantics (x) => G_FNEG(x)",
            Step::Legal, Call(B::And, S627)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FABS)], rules: &[
        Rule::new("loongarch.td", 306, "semantics (x) => G_FABS(x)",
            Step::Legal, Call(B::And, S627)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMA)], rules: &[
        Rule::new("loongarch.td", 307, "semantics (x, y, z) => G_FMA(x, y, z)",
            Step::Legal, Call(B::And, S627)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("loongarch.td", 308, "semantics (c, x, y) => G_SELECT(c, x, y)",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::Or, S472), Call(B::Or, &[Call(B::In, S311), Call(B::In, S388)])]),
                  Call(B::And, &[Call(B::Equal, S563), Call(B::Equal, S313)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 309, "semantics (x, y) => G_FCMP(oeq, x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::Or, S348), Call(B::In, S311)]), Call(B::And, &[
                      Call(B::And, &[Call(B::Equal, S290), Call(B::Equal, S628)]),
                      Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 310, "semantics (x, y) => G_FCMP(olt, x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, S635),
                  Call(B::And, &[Call(B::And, S636), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(4)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 311, "semantics (x, y) => G_FCMP(ole, x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, S635),
                  Call(B::And, &[Call(B::And, S636), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(5)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 312, "semantics (x, y) => G_FCMP(one, x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, S635),
                  Call(B::And, &[Call(B::And, S636), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(6)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 313, "semantics (x, y) => G_FCMP(uno, x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, S635),
                  Call(B::And, &[Call(B::And, S636), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(8)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 314, "semantics (x, y) => G_FCMP(une, x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, S635),
                  Call(B::And, &[Call(B::And, S636), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(14)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 315, "semantics (x, y) => G_FCMP(ult, x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, S635),
                  Call(B::And, &[Call(B::And, S636), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(12)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 316, "semantics (x, y) => G_FCMP(ule, x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, S635),
                  Call(B::And, &[Call(B::And, S636), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(13)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD)], rules: &[
        Rule::new("loongarch.td", 318, "semantics (x, y) => G_FADD(x, y)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSUB)], rules: &[
        Rule::new("loongarch.td", 319, "semantics (x, y) => G_FSUB(x, y)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMUL)], rules: &[
        Rule::new("loongarch.td", 320, "semantics (x, y) => G_FMUL(x, y)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FDIV)], rules: &[
        Rule::new("loongarch.td", 321, "semantics (x, y) => G_FDIV(x, y)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCOPYSIGN)], rules: &[
        Rule::new("loongarch.td", 322, "semantics (x, y) => G_FCOPYSIGN(x, y)",
            Step::Legal, Call(B::And, S319)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSQRT)], rules: &[
        Rule::new("loongarch.td", 323, "semantics (x) => G_FSQRT(x)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FNEG)], rules: &[
        Rule::new("loongarch.td", 324, "semantics (x) => G_FNEG(x)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FABS)], rules: &[
        Rule::new("loongarch.td", 325, "semantics (x) => G_FABS(x)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMA)], rules: &[
        Rule::new("loongarch.td", 326, "semantics (x, y, z) => G_FMA(x, y, z)",
            Step::Legal, Call(B::And, S301)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("loongarch.td", 327, "semantics (c, x, y) => G_SELECT(c, x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::Or, S472), Call(B::Or, S631)]),
                  Call(B::And, &[Call(B::Equal, S512), Call(B::Equal, S313)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 328, "semantics (x, y) => G_FCMP(oeq, x, y)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S635), Call(B::And, &[Call(B::And, S317), Call(B::Equal, S637)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 329, "semantics (x, y) => G_FCMP(olt, x, y)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S635), Call(B::And, &[Call(B::And, S317), Call(B::Equal, S640)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 330, "semantics (x, y) => G_FCMP(ole, x, y)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S635), Call(B::And, &[Call(B::And, S317), Call(B::Equal, S643)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 331, "semantics (x, y) => G_FCMP(one, x, y)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S635), Call(B::And, &[Call(B::And, S317), Call(B::Equal, S646)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 332, "semantics (x, y) => G_FCMP(uno, x, y)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S635), Call(B::And, &[Call(B::And, S317), Call(B::Equal, S649)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 333, "semantics (x, y) => G_FCMP(une, x, y)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S635), Call(B::And, &[Call(B::And, S317), Call(B::Equal, S652)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 334, "semantics (x, y) => G_FCMP(ult, x, y)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S635), Call(B::And, &[Call(B::And, S317), Call(B::Equal, S655)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("loongarch.td", 335, "semantics (x, y) => G_FCMP(ule, x, y)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S635), Call(B::And, &[Call(B::And, S317), Call(B::Equal, S658)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT)], rules: &[
        Rule::new("loongarch.td", 338, "semantics (x) => G_FPEXT(x)",
            Step::Legal, Call(B::And, &[Call(B::And, S316), Call(B::And, S636)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("loongarch.td", 339, "semantics (x) => G_FPTRUNC(x)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S316), Call(B::And, &[Call(B::Equal, S625), Call(B::Equal, S313)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP)], rules: &[
        Rule::new("loongarch.td", 340, "semantics (x) => G_SITOFP(x)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S316), Call(B::And, &[Call(B::Equal, S625), Call(B::Equal, S628)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP)], rules: &[
        Rule::new("loongarch.td", 341, "semantics (x) => G_SITOFP(x)",
            Step::Legal, Call(B::And, &[Call(B::And, S316), Call(B::And, S681)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP)], rules: &[
        Rule::new("loongarch.td", 342, "semantics (x) => G_SITOFP(x)",
            Step::Legal, Call(B::And, S680)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP)], rules: &[
        Rule::new("loongarch.td", 343, "semantics (x) => G_SITOFP(x)",
            Step::Legal, Call(B::And, S319)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("loongarch.td", 344, "semantics (x) => G_FPTOSI(x)",
            Step::Legal, Call(B::And, &[Call(B::And, S316), Call(B::And, S683)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("loongarch.td", 345, "semantics (x) => G_FPTOSI(x)",
            Step::Legal, Call(B::And, S680)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("loongarch.td", 346, "semantics (x) => G_FPTOSI(x)",
            Step::Legal, Call(B::And, S685)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("loongarch.td", 347, "semantics (x) => G_FPTOSI(x)",
            Step::Legal, Call(B::And, S319)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("<registers>", 1, "select G_BRCOND(condition, to) => BNE(condition, 0, to)",
            Step::Legal, Call(B::And, &[Call(B::Or, S348), Call(B::Equal, S290)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD)], rules: &[
        Rule::new("loongarch.td", 137, "semantics (x, k) => G_ADD(x, k)",
            Step::Legal, Call(B::And, &[Call(B::In, S299), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::Equal, S290), Call(B::IsConstant, &[Int(1)])]),
                              Call(B::LessOrEqual, &[Int(-2048), Call(B::Signed, &[
                                      Call(B::BitAnd, &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S391)]),
                                      Call(B::Bits, &[Ty(Type::scalar(64))])])])]), Call(B::LessOrEqual, &[
                              Call(B::Signed, &[Call(B::BitAnd, S689), Call(B::Bits, &[Ty(Type::scalar(64))])]),
                              Int(2047)])]), Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::Equal, S290), Call(B::IsConstant, &[Int(0)])]),
                              Call(B::LessOrEqual, &[Int(-2048), Call(B::Signed, &[
                                      Call(B::BitAnd, &[Call(B::Immediate, &[Int(0)]), Call(B::Ones, S391)]),
                                      Call(B::Bits, &[Ty(Type::scalar(64))])])])]), Call(B::LessOrEqual, &[
                              Call(B::Signed, &[Call(B::BitAnd, S697), Call(B::Bits, &[Ty(Type::scalar(64))])]),
                              Int(2047)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_AND)], rules: &[
        Rule::new("loongarch.td", 139, "semantics (x, k) => G_AND(x, k)",
            Step::Legal, Call(B::And, &[Call(B::In, S299), Call(B::Or, &[Call(B::And, &[
                          Call(B::And, &[Call(B::And, S688), Call(B::LessOrEqual, &[Int(0), Call(B::Signed, S693)])]),
                          Call(B::LessOrEqual, &[Call(B::Signed, S693), Int(4095)])]), Call(B::And, &[
                          Call(B::And, &[Call(B::And, S696), Call(B::LessOrEqual, &[Int(0), Call(B::Signed, S701)])]),
                          Call(B::LessOrEqual, &[Call(B::Signed, S701), Int(4095)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_OR)], rules: &[
        Rule::new("loongarch.td", 140, "semantics (x, k) => G_OR(x, k)",
            Step::Legal, Call(B::And, &[Call(B::In, S299), Call(B::Or, &[Call(B::And, &[
                          Call(B::And, &[Call(B::And, S688), Call(B::LessOrEqual, S706)]),
                          Call(B::LessOrEqual, S708)]), Call(B::And, &[
                          Call(B::And, &[Call(B::And, S696), Call(B::LessOrEqual, S710)]),
                          Call(B::LessOrEqual, S712)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_XOR)], rules: &[
        Rule::new("loongarch.td", 141, "semantics (x, k) => G_XOR(x, k)",
            Step::Legal, Call(B::And, &[Call(B::In, S299), Call(B::Or, &[
                      Call(B::And, &[Call(B::And, S716), Call(B::LessOrEqual, S708)]),
                      Call(B::And, &[Call(B::And, S718), Call(B::LessOrEqual, S712)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SUB)], rules: &[
        Rule::new("loongarch.td", 144, "select G_SUB(x, c: const) => ADDI_D(x, 0 - c)",
            Step::Legal, Call(B::And, &[Call(B::In, S299), Call(B::And, &[Call(B::And, &[Call(B::And, S688),
                          Call(B::LessOrEqual, &[Int(-2048), Call(B::Signed, &[
                                  Call(B::Subtract, &[Int(0), Call(B::BitAnd, S689)]),
                                  Call(B::Bits, &[Ty(Type::scalar(64))])])])]), Call(B::LessOrEqual, &[
                          Call(B::Signed, &[Call(B::Subtract, S726), Call(B::Bits, &[Ty(Type::scalar(64))])]),
                          Int(2047)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_XOR)], rules: &[
        Rule::new("loongarch.td", 145, "select G_XOR(x, -1) => NOR(x, 0)",
            Step::Legal, Call(B::And, &[Call(B::In, S299), Call(B::Or, &[Call(B::And, &[Call(B::And, S688),
                          Call(B::Equal, &[Call(B::BitAnd, S689), Call(B::BitAnd, &[Int(-1), Call(B::Ones, S391)])])]),
                      Call(B::And,
                        &[Call(B::And, S696), Call(B::Equal, &[Call(B::BitAnd, S697), Call(B::BitAnd, S734)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("loongarch.td", 148, "semantics (k) => G_SHL(k, 12)",
            Step::Legal, Call(B::And, &[Call(B::And, S316), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, S317), Call(B::IsConstant, &[Int(0)])]),
                                  Call(B::IsConstant, &[Int(1)])]), Call(B::Equal, &[Call(B::BitAnd, &[
                                      Call(B::Immediate, &[Int(1)]),
                                      Call(B::Ones, &[Call(B::Bits, &[Ty(Type::scalar(64))])])]),
                                  Call(B::BitAnd, &[Int(12), Call(B::Ones, S743)])])]),
                          Call(B::LessOrEqual, &[Int(-524288), Call(B::Signed, S701)])]),
                      Call(B::LessOrEqual, &[Call(B::Signed, S701), Int(524287)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("loongarch.td", 165, "semantics (x, k) => G_SHL(x, k)",
            Step::Legal, Call(B::And, &[Call(B::And, S316), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, S317), Call(B::Equal, S313)]),
                              Call(B::IsConstant, &[Int(1)])]), Call(B::LessOrEqual, &[Int(0), Call(B::Signed, &[
                                  Call(B::BitAnd, &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S743)]),
                                  Call(B::Bits, &[Ty(Type::scalar(64))])])])]), Call(B::LessOrEqual, &[
                          Call(B::Signed, &[Call(B::BitAnd, S755), Call(B::Bits, &[Ty(Type::scalar(64))])]),
                          Int(63)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("loongarch.td", 166, "semantics (x, k) => G_LSHR(x, k)",
            Step::Legal, Call(B::And, &[Call(B::And, S316), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::And, S753), Call(B::IsConstant, &[Int(1)])]),
                          Call(B::LessOrEqual, &[Int(0), Call(B::Signed, S759)])]),
                      Call(B::LessOrEqual, &[Call(B::Signed, S759), Int(63)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("loongarch.td", 167, "semantics (x, k) => G_ASHR(x, k)",
            Step::Legal, Call(B::And, &[Call(B::And, S316), Call(B::And,
                    &[Call(B::And, &[Call(B::And, S763), Call(B::LessOrEqual, S764)]), Call(B::LessOrEqual, S766)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("loongarch.td", 168, "semantics (x, k) => G_ROTR(x, k)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S316), Call(B::And, &[Call(B::And, S769), Call(B::LessOrEqual, S766)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_AND)], rules: &[
        Rule::new("loongarch.td", 180, "select G_AND(x, c: const) => BSTRPICK_D(x, 63 - ctlz(c, 64), 0) if is_mask(c)",
            Step::Legal, Call(B::And, &[Call(B::In, S299), Call(B::Or, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[Call(B::And,
                                        &[Call(B::Equal, S290), Use(&D_IS_MASK, &[Call(B::BitAnd, S689)])]),
                                        Call(B::IsConstant, &[Int(1)])]), Call(B::LessOrEqual, &[Int(0),
                                        Call(B::Signed, &[Call(B::Subtract,
                                        &[Int(63), Call(B::LeadingZeros, &[Call(B::BitAnd, S689), Int(64)])]),
                                        Call(B::Bits, &[Ty(Type::scalar(64))])])])]), Call(B::LessOrEqual, &[
                                      Call(B::Signed, &[Call(B::Subtract, &[Int(63), Call(B::LeadingZeros, S783)]),
                                        Call(B::Bits, &[Ty(Type::scalar(64))])]), Int(63)])]),
                              Call(B::LessOrEqual, &[Int(0), Call(B::Signed, S305)])]),
                          Call(B::LessOrEqual, &[Call(B::Signed, S305), Int(63)])]), Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                                        &[Call(B::Equal, S290), Use(&D_IS_MASK, &[Call(B::BitAnd, S697)])]),
                                        Call(B::IsConstant, &[Int(0)])]), Call(B::LessOrEqual, &[Int(0),
                                        Call(B::Signed, &[Call(B::Subtract,
                                        &[Int(63), Call(B::LeadingZeros, &[Call(B::BitAnd, S697), Int(64)])]),
                                        Call(B::Bits, &[Ty(Type::scalar(64))])])])]), Call(B::LessOrEqual, &[
                                      Call(B::Signed, &[Call(B::Subtract, &[Int(63), Call(B::LeadingZeros, S799)]),
                                        Call(B::Bits, &[Ty(Type::scalar(64))])]), Int(63)])]),
                              Call(B::LessOrEqual, S792)]), Call(B::LessOrEqual, S794)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 194, "semantics (x, k) => G_ICMP(slt, x, k)",
            Step::Legal, Call(B::And, &[Call(B::And, S378), Call(B::Or, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, S356), Call(B::Equal, S338)]),
                                  Call(B::IsConstant, &[Int(2)])]), Call(B::LessOrEqual, &[Int(-2048), Call(B::Signed,
                                    &[Call(B::BitAnd, &[Call(B::Immediate, &[Int(2)]),
                                        Call(B::Ones, &[Call(B::Bits, &[Call(B::If, S340)])])]),
                                      Call(B::Bits, &[Ty(Type::scalar(64))])])])]), Call(B::LessOrEqual, &[
                              Call(B::Signed, &[Call(B::BitAnd, &[Call(B::Immediate, &[Int(2)]), Call(B::Ones, S816)]),
                                  Call(B::Bits, &[Ty(Type::scalar(64))])]), Int(2047)])]), Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[Call(B::And, &[Call(B::And, S356), Call(B::Equal, S411)]),
                                  Call(B::IsConstant, &[Int(1)])]), Call(B::LessOrEqual, &[Int(-2048), Call(B::Signed,
                                    &[Call(B::BitAnd, &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S816)]),
                                      Call(B::Bits, &[Ty(Type::scalar(64))])])])]), Call(B::LessOrEqual, &[
                              Call(B::Signed, &[Call(B::BitAnd, S827), Call(B::Bits, &[Ty(Type::scalar(64))])]),
                              Int(2047)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 195, "semantics (x, k) => G_ICMP(ult, x, k)",
            Step::Legal, Call(B::And, &[Call(B::And, S378), Call(B::Or, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, S356), Call(B::Equal, S354)]),
                                  Call(B::IsConstant, &[Int(2)])]), Call(B::LessOrEqual, &[Int(-2048), Call(B::Signed,
                                    &[Call(B::BitAnd, S821), Call(B::Bits, &[Ty(Type::scalar(64))])])])]),
                          Call(B::LessOrEqual, &[Call(B::Signed, S838), Int(2047)])]), Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, &[Call(B::And, S356), Call(B::Equal, S357)]),
                                  Call(B::IsConstant, &[Int(1)])]),
                              Call(B::LessOrEqual, &[Int(-2048), Call(B::Signed, S831)])]),
                          Call(B::LessOrEqual, &[Call(B::Signed, S831), Int(2047)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 198, "select G_ICMP(eq, x, c: const) => SLTUI(ADDI_D(x, 0 - c), 1)",
            Step::Legal, Call(B::And, &[Call(B::And, S378), Call(B::Or, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[
                                        Call(B::And, &[Call(B::And, S363), Call(B::Equal, S364)]),
                                        Call(B::IsConstant, &[Int(2)])]), Call(B::LessOrEqual, &[Int(-2048),
                                        Call(B::Signed, &[Call(B::Subtract, &[Int(0), Call(B::BitAnd, S821)]),
                                        Call(B::Bits, &[Ty(Type::scalar(64))])])])]), Call(B::LessOrEqual, &[
                                      Call(B::Signed,
                                        &[Call(B::Subtract, S853), Call(B::Bits, &[Ty(Type::scalar(64))])]),
                                      Int(2047)])]), Call(B::LessOrEqual, S373)]), Call(B::LessOrEqual, S369)]),
                      Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                        Call(B::And, &[Call(B::And, S363), Call(B::Equal, S371)]),
                                        Call(B::IsConstant, &[Int(1)])]), Call(B::LessOrEqual, &[Int(-2048),
                                        Call(B::Signed, &[Call(B::Subtract, &[Int(0), Call(B::BitAnd, S827)]),
                                        Call(B::Bits, &[Ty(Type::scalar(64))])])])]), Call(B::LessOrEqual, &[
                                      Call(B::Signed,
                                        &[Call(B::Subtract, S864), Call(B::Bits, &[Ty(Type::scalar(64))])]),
                                      Int(2047)])]), Call(B::LessOrEqual, S373)]), Call(B::LessOrEqual, S369)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 199, "select G_ICMP(ne, x, c: const) => SLTU(0, ADDI_D(x, 0 - c))",
            Step::Legal, Call(B::And, &[Call(B::And, S378), Call(B::Or, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, S363), Call(B::Equal, S379)]),
                                  Call(B::IsConstant, &[Int(2)])]),
                              Call(B::LessOrEqual, &[Int(-2048), Call(B::Signed, S857)])]),
                          Call(B::LessOrEqual, &[Call(B::Signed, S857), Int(2047)])]), Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, &[Call(B::And, S363), Call(B::Equal, S381)]),
                                  Call(B::IsConstant, &[Int(1)])]),
                              Call(B::LessOrEqual, &[Int(-2048), Call(B::Signed, S868)])]),
                          Call(B::LessOrEqual, &[Call(B::Signed, S868), Int(2047)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 200, "select G_ICMP(eq, x, 0) => SLTUI(x, 1)",
            Step::Legal, Call(B::And, &[Call(B::And, S378), Call(B::Or, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[Call(B::And, S356), Call(B::Equal, S364)]),
                                      Call(B::IsConstant, &[Int(2)])]), Call(B::Equal,
                                    &[Call(B::BitAnd, S821), Call(B::BitAnd, &[Int(0), Call(B::Ones, S816)])])]),
                              Call(B::LessOrEqual, S373)]), Call(B::LessOrEqual, S369)]), Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, S356), Call(B::Equal, S371)]),
                                      Call(B::IsConstant, &[Int(1)])]),
                                  Call(B::Equal, &[Call(B::BitAnd, S827), Call(B::BitAnd, S891)])]),
                              Call(B::LessOrEqual, S373)]), Call(B::LessOrEqual, S369)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("loongarch.td", 201, "select G_ICMP(ne, x, 0) => SLTU(0, x)",
            Step::Legal, Call(B::And, &[Call(B::And, S378), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, S356), Call(B::Equal, S379)]),
                              Call(B::IsConstant, &[Int(2)])]),
                          Call(B::Equal, &[Call(B::BitAnd, S821), Call(B::BitAnd, S891)])]), Call(B::And, &[
                          Call(B::And, &[Call(B::And, &[Call(B::And, S356), Call(B::Equal, S381)]),
                              Call(B::IsConstant, &[Int(1)])]), Call(B::Equal, S898)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("loongarch.td", 206, "select G_SELECT(c, x, 0) => MASKEQZ(x, c)",
            Step::Legal, Call(B::And, &[Call(B::And, S661), Call(B::And, &[
                      Call(B::And, &[Call(B::And, S662), Call(B::IsConstant, &[Int(2)])]), Call(B::Equal, &[
                          Call(B::BitAnd,
                            &[Call(B::Immediate, &[Int(2)]), Call(B::Ones, &[Call(B::Bits, &[Call(B::If, S476)])])]),
                          Call(B::BitAnd, &[Int(0), Call(B::Ones, S914)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("loongarch.td", 207, "select G_SELECT(c, 0, y) => MASKNEZ(y, c)",
            Step::Legal, Call(B::And, &[Call(B::And, S661), Call(B::And, &[
                      Call(B::And, &[Call(B::And, S662), Call(B::IsConstant, &[Int(1)])]), Call(B::Equal, &[
                          Call(B::BitAnd, &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S914)]),
                          Call(B::BitAnd, S916)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PHI), Subject::Opcode(G_FREEZE), Subject::Opcode(G_IMPLICIT_DEF),
          Subject::Opcode(G_CONSTANT_FOLD_BARRIER)], rules: &[
        Rule::new("<registers>", 10, "legal if is_integer(type0) || (type0 in held && (type0.is_vector || type0.bits <= \
            integer.bits || read_as(\"float\")))",
            Step::Legal, Call(B::Or, &[Use(&D_IS_INTEGER, &[TypeAt(0)]), Call(B::And, &[Call(B::In, S299), Call(B::Or,
                        &[Call(B::Or, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::LessOrEqual, S385)]),
                          Call(B::ReadAs, &[Str("float")])])])])),
        Rule::new("<registers>", 12, "narrow type0 to integer if type0.is_scalar && type0.bits > integer.bits",
            Step::Narrow(0, Ty(Type::scalar(64))),
              Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::Greater, S385)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("<registers>", 15, "legal if is_integer(type0)",
            Step::Legal, Use(&D_IS_INTEGER, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT)], rules: &[
        Rule::new("<registers>", 18, "legal if type0 in held && type0.bits <= 64 && selects(G_FADD, type0)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::In, S299), Call(B::LessOrEqual, S284)]),
                  Call(B::Selects, &[Op(G_FADD), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC), Subject::Opcode(G_ANYEXT)], rules: &[
        Rule::new("<registers>", 23, "legal if fits_integer(type0) && fits_integer(type1)",
            Step::Legal, Call(B::And, &[Use(&D_FITS_INTEGER, &[TypeAt(0)]), Use(&D_FITS_INTEGER, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("<registers>", 26, "legal for [(integer, p0)] if type1.bits == integer.bits",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Call(B::Pointer, &[Int(0)])])])]),
                  Call(B::Equal, S330)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("<registers>", 29, "legal for [(p0, integer)] if type0.bits == integer.bits",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(64))])])]),
                  Call(B::Equal, S385)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD)], rules: &[
        Rule::new("<registers>", 33,
            "legal for [(p0, integer)] if type0.bits == integer.bits && always_takes(on_integers, 0, integer)",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S950)])]),
                  Call(B::And,
                    &[Call(B::Equal, S385), Call(B::AlwaysTakes, &[Op(G_ADD), Int(0), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRMASK)], rules: &[
        Rule::new("<registers>", 33,
            "legal for [(p0, integer)] if type0.bits == integer.bits && always_takes(on_integers, 0, integer)",
            Step::Legal, Call(B::And, &[Call(B::In, S955), Call(B::And,
                    &[Call(B::Equal, S385), Call(B::AlwaysTakes, &[Op(G_AND), Int(0), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("<registers>", 40, "lower through_memory if is_wide_float(type0) && type1 == integer",
            Step::Lower(Method::ThroughMemory),
              Call(B::And, &[Use(&D_IS_WIDE_FLOAT, &[TypeAt(0)]), Call(B::Equal, S313)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("<registers>", 43, "lower through_memory if is_wide_float(type1) && type0 == integer",
            Step::Lower(Method::ThroughMemory),
              Call(B::And, &[Use(&D_IS_WIDE_FLOAT, &[TypeAt(1)]), Call(B::Equal, S290)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBSANTRAP)], rules: &[
        Rule::new("<registers>", 52, "lower (_) => G_TRAP()",
            Step::Rewrite(&P0), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRINDIRECT), Subject::Opcode(G_TRAP), Subject::Opcode(G_DEBUGTRAP),
          Subject::Opcode(G_FENCE), Subject::Opcode(G_INVOKE_REGION_START)], rules: &[
        Rule::new("<registers>", 55, "unsupported \"no `MachineInstr` does it\"",
            Step::Unsupported("no `MachineInstr` does it"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.returnaddress"), Subject::Intrinsic("llvm.frameaddress")], rules: &[
        Rule::new("<registers>", 58, "unsupported \"the code generator does not give the addresses of frames\"",
            Step::Unsupported("the code generator does not give the addresses of frames"), Bool(true)),
    ] },
];

static PATTERNS: &[&Pattern] = &[
    &P1,
    &P2,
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
];

static D_IS_ANY_WINDOWS: Definition = Definition { name: "is_any_windows", body: Call(B::Or, &[On(13), On(14)]) };
static D_IS_BARE_METAL: Definition = Definition { name: "is_bare_metal", body: Call(B::And, &[On(16), Call(B::Not,
          &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(8), On(11)]), On(12)]), Use(&D_IS_ANY_WINDOWS, &[])])])]) };
static D_HAS_GLIBC: Definition = Definition { name: "has_glibc", body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(9), On(10)]), On(11)]), On(12)]),
                Use(&D_IS_ANY_WINDOWS, &[])]), Use(&D_IS_BARE_METAL, &[])])]) };
static D_LIBM_FORMS: Definition = Definition { name: "libm_forms", body: Call(B::List, &[Bound(0),
        Call(B::Join, &[Bound(0), Str("f")]), Call(B::Join, &[Bound(0), Str("l")]),
        Call(B::Join, &[Bound(0), Str("f128")])]) };
static D_IS_MINGW: Definition = Definition { name: "is_mingw",
    body: Call(B::Or, &[On(14), Call(B::And, &[On(13), On(15)])]) };
static D_IS_MSVC: Definition = Definition { name: "is_msvc",
    body: Call(B::And, &[On(13), Call(B::Not, &[Use(&D_IS_MINGW, &[])])]) };
static D_MISSINGONPLATFORM: Definition = Definition { name: "MissingOnPlatform", body: Call(B::Concat, &[
        Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::If, &[Use(&D_HAS_GLIBC, &[]),
                            Call(B::List, &[]), Call(B::Concat, &[Use(&D_LIBM_FORMS, &[Str("roundeven")]),
                                Call(B::List, &[Str("fegetmode"), Str("fesetmode")])])]), Call(B::If, &[
                            Call(B::Or, &[Use(&D_HAS_GLIBC, &[]), On(10)]), Call(B::List, &[]),
                            Use(&D_LIBM_FORMS, &[Str("sincos")])])]), Call(B::If, &[
                        Call(B::Or, &[Call(B::Or, &[On(10), On(11)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                        Use(&D_LIBM_FORMS, &[Str("exp10")]), Call(B::List, &[])])]),
                Call(B::If, &[On(12), Call(B::List, &[Str("exp10l")]), Call(B::List, &[])])]), Call(B::If, &[
                Use(&D_IS_ANY_WINDOWS, &[]),
                Call(B::List, &[Str("__powisf2"), Str("__powidf2"), Str("__powixf2"), Str("__powitf2")]),
                Call(B::List, &[])])]),
        Call(B::If, &[Use(&D_IS_MSVC, &[]), Call(B::List, &[Str("ldexpf"), Str("frexpf")]), Call(B::List, &[])])]) };
static D_STACKGUARD: Definition = Definition { name: "StackGuard", body: Call(B::If, &[
        Call(B::Or, &[Call(B::Or, &[Use(&D_IS_ANY_WINDOWS, &[]), On(10)]), On(17)]), Str(""),
        Str("__stack_chk_guard")]) };
static D_IS_ELF: Definition = Definition { name: "is_elf",
    body: Call(B::Not, &[Call(B::Or, &[On(12), Use(&D_IS_ANY_WINDOWS, &[])])]) };
static S85: &[Expr] = &[Bound(14), Call(B::IsScalar, &[Bound(16)])];
static S87: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(64)];
static S89: &[Expr] = &[Call(B::And, S85), Bound(8)];
static S92: &[Expr] = &[Int(32), Call(B::Bits, &[Bound(16)])];
static D_INTEGERS: Definition = Definition { name: "Integers", body: Str("a{0..8} t{0..8} s{0..9} fp") };
static D_FLOATS: Definition = Definition { name: "Floats", body: Str("fa{0..8} ft{0..16} fs{0..8}") };
static D_FROM_POOL: Definition = Definition { name: "from_pool", body: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[
                    Call(B::Join, &[Call(B::Join, &[Str("pcalau12i "), Bound(1)]), Str(", %pc_hi20({1}); ")]),
                    Bound(0)]), Str(" {0}, ")]), Bound(1)]), Str(", %pc_lo12({1})")]) };
static D_THREE: Definition = Definition { name: "three", body: Call(B::Join, &[Bound(0), Str(" {0}, {1}, {2}")]) };
static D_FOUR: Definition = Definition { name: "four", body: Call(B::Join, &[Bound(0), Str(" {0}, {1}, {2}, {3}")]) };
static D_TWO: Definition = Definition { name: "two", body: Call(B::Join, &[Bound(0), Str(" {0}, {1}")]) };
static D_UPDATE: Definition = Definition { name: "update", body: Call(B::Join, &[Bound(0), Str(" {0}, {2}, {1}")]) };
static D_EXCHANGE: Definition = Definition { name: "exchange", body: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                          &[Call(B::Join, &[Str("dbar 0; 1:; ll."), Bound(0)]), Str(" {0}, {1}, 0; addi.")]),
                        Bound(0)]), Str(" $t8, {2}, 0; bne {0}, $t8, 2f; ")]), Str("move $t8, {3}; sc.")]), Bound(0)]),
        Str(" $t8, {1}, 0; beqz $t8, 1b; 2:; dbar 0")]) };
static D_CHOOSE: Definition = Definition { name: "choose",
    body: Str("movgr2cf $fcc0, {1}; fsel {0}, {3}, {2}, $fcc0") };
static D_COMPARE: Definition = Definition { name: "compare",
    body: Call(B::Join, &[Call(B::Join, &[Str("fcmp."), Bound(0)]), Str(" $fcc0, {1}, {2}; movcf2gr {0}, $fcc0")]) };
static D_IS_SHARED_LIBRARY: Definition = Definition { name: "is_shared_library",
    body: Call(B::And, &[On(18), Call(B::Not, &[On(19)])]) };
static D_IS_LOCAL_EXEC: Definition = Definition { name: "is_local_exec", body: Call(B::Or, &[
        Call(B::Global, &[Str("localexec")]),
        Call(B::And, &[Call(B::Not, &[Use(&D_IS_SHARED_LIBRARY, &[])]), Call(B::Global, &[Str("dso_local")])])]) };
static S261: &[Expr] = &[TypeAt(0), Call(B::Pointer, &[Int(0)])];
static S266: &[Expr] = &[Use(&D_IS_SHARED_LIBRARY, &[])];
static D_IS_INITIAL_EXEC: Definition = Definition { name: "is_initial_exec",
    body: Call(B::Or, &[Call(B::Global, &[Str("initialexec")]), Call(B::Not, S266)]) };
static D_CALL_RESOLVER: Definition = Definition { name: "call_resolver", body: Call(B::Join, &[
        Str("%1:_(p0) = TLS_GD {0}; ADJCALLSTACKDOWN 0, 0; $r4 = COPY %1; "), Str("CALL &__tls_get_addr, {preserved}, \
          implicit $r4, implicit-def $r4; ADJCALLSTACKUP 0, 0; %0 = COPY $r4")]) };
static S271: &[Expr] = &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, S261)];
static D_IS_ORDERED: Definition = Definition { name: "is_ordered", body: Call(B::Or,
      &[Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(3)]), Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(4)])]) };
static S68: &[Expr] = &[Call(B::Pointer, &[Int(0)])];
static S286: &[Expr] = &[Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, S68)];
static S290: &[Expr] = &[TypeAt(0), Ty(Type::scalar(64))];
static S292: &[Expr] = &[Call(B::Concat, S286), Call(B::List, &[Ty(Type::scalar(32))])];
static S296: &[Expr] = &[Call(B::Concat, S292), Call(B::List, &[Ty(Type::scalar(64))])];
static S299: &[Expr] = &[TypeAt(0), Call(B::Concat, S296)];
static S301: &[Expr] = &[Call(B::In, S299), Call(B::Equal, S290)];
static S305: &[Expr] = &[Int(0), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S311: &[Expr] = &[TypeAt(1), Call(B::Concat, S296)];
static S313: &[Expr] = &[TypeAt(1), Ty(Type::scalar(64))];
static S316: &[Expr] = &[Call(B::In, S299), Call(B::In, S311)];
static S317: &[Expr] = &[Call(B::Equal, S290), Call(B::Equal, S313)];
static S319: &[Expr] = &[Call(B::And, S316), Call(B::And, S317)];
static S334: &[Expr] = &[Call(B::Bits, &[TypeAt(1)])];
static S326: &[Expr] = &[TypeAt(0), Call(B::List, &[])];
static S328: &[Expr] = &[TypeAt(1), Call(B::Pointer, &[Int(0)])];
static S330: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S340: &[Expr] = &[Call(B::IsPointer, &[TypeAt(1)]), Call(B::Scalar, S334), TypeAt(1)];
static S352: &[Expr] = &[Call(B::If, S340), Ty(Type::scalar(64))];
static S343: &[Expr] = &[Call(B::Immediate, &[Int(0)])];
static S348: &[Expr] = &[Call(B::In, S299), Call(B::In, S326)];
static S349: &[Expr] = &[Call(B::Equal, S328), Call(B::Equal, S330)];
static S366: &[Expr] = &[Int(1), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S363: &[Expr] = &[Call(B::Equal, S352), Call(B::Equal, S290)];
static S369: &[Expr] = &[Call(B::Signed, S366), Int(2047)];
static S361: &[Expr] = &[Call(B::In, S311), Call(B::And, S349)];
static S378: &[Expr] = &[Call(B::Or, S348), Call(B::Or, S361)];
static S364: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(32)];
static S371: &[Expr] = &[Call(B::Swapped, S343), Int(32)];
static S379: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(33)];
static S381: &[Expr] = &[Call(B::Swapped, S343), Int(33)];
static S338: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(40)];
static S354: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(36)];
static S357: &[Expr] = &[Call(B::Swapped, S343), Int(36)];
static S385: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S281: &[Expr] = &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])];
static D_IS_ACCESS: Definition = Definition { name: "is_access", body: Call(B::And, &[Call(B::And,
          &[Call(B::Equal, &[Call(B::MemoryBits, &[]), Bound(0)]), Call(B::Not, &[Use(&D_IS_ORDERED, &[])])]),
        Call(B::Or, &[On(2), Call(B::GreaterOrEqual, S281)])]) };
static S308: &[Expr] = &[Call(B::Signed, S305), Int(2047)];
static S442: &[Expr] = &[Call(B::In, S299), Call(B::Or, S361)];
static S444: &[Expr] = &[Call(B::IsVector, &[Call(B::MemoryType, &[])]), Call(B::IsVector, &[TypeAt(0)])];
static S447: &[Expr] = &[Call(B::MemoryBytes, &[]), Call(B::MemoryAlign, &[])];
static S456: &[Expr] = &[Use(&D_IS_ACCESS, &[Int(8)]), Call(B::Equal, S290)];
static S458: &[Expr] = &[Call(B::Scalar, S334), Ty(Type::scalar(64))];
static S460: &[Expr] = &[Int(-2048), Call(B::Signed, S305)];
static S439: &[Expr] = &[Call(B::Equal, S261), Call(B::Equal, S385)];
static S465: &[Expr] = &[Call(B::Not, &[Call(B::IsAtomic, &[])]), Call(B::LessOrEqual, S447)];
static S391: &[Expr] = &[Call(B::Bits, &[TypeAt(0)])];
static S472: &[Expr] = &[Call(B::In, S299), Call(B::And, S439)];
static S476: &[Expr] = &[Call(B::IsPointer, &[TypeAt(0)]), Call(B::Scalar, S391), TypeAt(0)];
static S464: &[Expr] = &[Call(B::And, S442), Call(B::Equal, S444)];
static S497: &[Expr] = &[Call(B::And, S464), Call(B::Or, S465)];
static S499: &[Expr] = &[Use(&D_IS_ACCESS, &[Int(16)]), Call(B::Equal, S290)];
static S484: &[Expr] = &[Call(B::Or, S472), Call(B::Or, S361)];
static S510: &[Expr] = &[Call(B::And, S484), Call(B::Equal, S444)];
static S492: &[Expr] = &[Call(B::IsScalar, &[Ty(Type::scalar(64))]), Call(B::IsScalar, &[Call(B::If, S476)])];
static S493: &[Expr] = &[Call(B::Bits, &[Call(B::If, S476)]), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S528: &[Expr] = &[Use(&D_IS_ACCESS, &[Int(32)]), Call(B::Equal, S290)];
static S519: &[Expr] = &[Call(B::And, S510), Call(B::Or, S465)];
static S512: &[Expr] = &[Call(B::If, S476), Ty(Type::scalar(64))];
static S524: &[Expr] = &[Call(B::And, S492), Call(B::LessOrEqual, S493)];
static S552: &[Expr] = &[Use(&D_IS_ACCESS, &[Int(64)]), Call(B::Equal, S512)];
static S563: &[Expr] = &[Call(B::If, S476), Ty(Type::scalar(32))];
static S558: &[Expr] = &[Call(B::And, S552), Call(B::Equal, S328)];
static S576: &[Expr] = &[Call(B::And, S558), Call(B::Equal, S458)];
static S570: &[Expr] = &[Use(&D_IS_ACCESS, &[Int(32)]), Call(B::Equal, S563)];
static S599: &[Expr] = &[Call(B::And, S510), Call(B::LessOrEqual, S447)];
static S279: &[Expr] = &[Call(B::MemoryBits, &[]), Int(64)];
static S600: &[Expr] = &[Call(B::MemoryBits, &[]), Int(32)];
static S607: &[Expr] = &[Call(B::And, S464), Call(B::LessOrEqual, S447)];
static S608: &[Expr] = &[Call(B::Equal, S600), Call(B::Equal, S290)];
static S611: &[Expr] = &[Call(B::Equal, S279), Call(B::Equal, S290)];
static S614: &[Expr] = &[Call(B::And, S608), Call(B::Equal, S328)];
static S616: &[Expr] = &[Call(B::And, S611), Call(B::Equal, S328)];
static S618: &[Expr] = &[Call(B::And, S607), Call(B::And, S614)];
static S619: &[Expr] = &[Call(B::And, S607), Call(B::And, S616)];
static S604: &[Expr] = &[Call(B::Equal, S279), Call(B::Equal, S512)];
static S625: &[Expr] = &[TypeAt(0), Ty(Type::scalar(32))];
static S627: &[Expr] = &[Call(B::In, S299), Call(B::Equal, S625)];
static S388: &[Expr] = &[TypeAt(1), Call(B::List, &[])];
static S628: &[Expr] = &[TypeAt(1), Ty(Type::scalar(32))];
static S635: &[Expr] = &[Call(B::Or, S348), Call(B::In, S311)];
static S636: &[Expr] = &[Call(B::Equal, S290), Call(B::Equal, S628)];
static S631: &[Expr] = &[Call(B::In, S311), Call(B::In, S388)];
static S637: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(1)];
static S640: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(4)];
static S643: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(5)];
static S646: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(6)];
static S649: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(8)];
static S652: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(14)];
static S655: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(12)];
static S658: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(13)];
static S681: &[Expr] = &[Call(B::Equal, S625), Call(B::Equal, S313)];
static S680: &[Expr] = &[Call(B::And, S316), Call(B::And, S636)];
static S683: &[Expr] = &[Call(B::Equal, S625), Call(B::Equal, S628)];
static S685: &[Expr] = &[Call(B::And, S316), Call(B::And, S681)];
static S689: &[Expr] = &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S391)];
static S697: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Call(B::Ones, S391)];
static S688: &[Expr] = &[Call(B::Equal, S290), Call(B::IsConstant, &[Int(1)])];
static S693: &[Expr] = &[Call(B::BitAnd, S689), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S696: &[Expr] = &[Call(B::Equal, S290), Call(B::IsConstant, &[Int(0)])];
static S701: &[Expr] = &[Call(B::BitAnd, S697), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S706: &[Expr] = &[Int(0), Call(B::Signed, S693)];
static S708: &[Expr] = &[Call(B::Signed, S693), Int(4095)];
static S710: &[Expr] = &[Int(0), Call(B::Signed, S701)];
static S712: &[Expr] = &[Call(B::Signed, S701), Int(4095)];
static S716: &[Expr] = &[Call(B::And, S688), Call(B::LessOrEqual, S706)];
static S718: &[Expr] = &[Call(B::And, S696), Call(B::LessOrEqual, S710)];
static S726: &[Expr] = &[Int(0), Call(B::BitAnd, S689)];
static S734: &[Expr] = &[Int(-1), Call(B::Ones, S391)];
static S743: &[Expr] = &[Call(B::Bits, &[Ty(Type::scalar(64))])];
static S755: &[Expr] = &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S743)];
static S753: &[Expr] = &[Call(B::And, S317), Call(B::Equal, S313)];
static S759: &[Expr] = &[Call(B::BitAnd, S755), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S763: &[Expr] = &[Call(B::And, S753), Call(B::IsConstant, &[Int(1)])];
static S764: &[Expr] = &[Int(0), Call(B::Signed, S759)];
static S766: &[Expr] = &[Call(B::Signed, S759), Int(63)];
static S769: &[Expr] = &[Call(B::And, S763), Call(B::LessOrEqual, S764)];
static D_IS_MASK: Definition = Definition { name: "is_mask", body: Call(B::And, &[
        Call(B::Not, &[Call(B::Equal, &[Bound(0), Int(0)])]),
        Call(B::Equal, &[Call(B::BitAnd, &[Bound(0), Call(B::Add, &[Bound(0), Int(1)])]), Int(0)])]) };
static S783: &[Expr] = &[Call(B::BitAnd, S689), Int(64)];
static S799: &[Expr] = &[Call(B::BitAnd, S697), Int(64)];
static S792: &[Expr] = &[Int(0), Call(B::Signed, S305)];
static S794: &[Expr] = &[Call(B::Signed, S305), Int(63)];
static S356: &[Expr] = &[Call(B::Equal, S290), Call(B::Equal, S352)];
static S816: &[Expr] = &[Call(B::Bits, &[Call(B::If, S340)])];
static S411: &[Expr] = &[Call(B::Swapped, S343), Int(40)];
static S827: &[Expr] = &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S816)];
static S821: &[Expr] = &[Call(B::Immediate, &[Int(2)]), Call(B::Ones, S816)];
static S838: &[Expr] = &[Call(B::BitAnd, S821), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S831: &[Expr] = &[Call(B::BitAnd, S827), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S853: &[Expr] = &[Int(0), Call(B::BitAnd, S821)];
static S373: &[Expr] = &[Int(-2048), Call(B::Signed, S366)];
static S864: &[Expr] = &[Int(0), Call(B::BitAnd, S827)];
static S857: &[Expr] = &[Call(B::Subtract, S853), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S868: &[Expr] = &[Call(B::Subtract, S864), Call(B::Bits, &[Ty(Type::scalar(64))])];
static S891: &[Expr] = &[Int(0), Call(B::Ones, S816)];
static S898: &[Expr] = &[Call(B::BitAnd, S827), Call(B::BitAnd, S891)];
static S661: &[Expr] = &[Call(B::Or, S472), Call(B::Or, S631)];
static S662: &[Expr] = &[Call(B::Equal, S512), Call(B::Equal, S313)];
static S914: &[Expr] = &[Call(B::Bits, &[Call(B::If, S476)])];
static S916: &[Expr] = &[Int(0), Call(B::Ones, S914)];
static S74: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[Ty(Type::scalar(64))])];
static D_IS_INTEGER: Definition = Definition { name: "is_integer", body: Call(B::Or, &[Call(B::Or, &[
            Call(B::Equal, &[Bound(0), Ty(Type::scalar(64))]),
            Call(B::And, &[Call(B::Equal, &[Bound(0), Call(B::Pointer, &[Int(0)])]), Call(B::Equal, S74)])]),
        Call(B::In, &[Bound(0), Call(B::List, &[])])]) };
static S284: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(64)];
static S929: &[Expr] = &[Bound(0), Call(B::List, &[])];
static D_FITS_INTEGER: Definition = Definition { name: "fits_integer", body: Call(B::And, &[
        Call(B::And, &[Call(B::IsScalar, &[Bound(0)]), Call(B::LessOrEqual, S74)]),
        Call(B::Or, &[Call(B::In, &[Bound(0), Call(B::Concat, S296)]), Call(B::In, S929)])]) };
static S950: &[Expr] = &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(64))];
static S955: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S950)])];
static S941: &[Expr] = &[Bound(0), Call(B::Concat, S296)];
static D_IS_WIDE_FLOAT: Definition = Definition { name: "is_wide_float", body: Call(B::And, &[
        Call(B::And, &[Call(B::And, &[Call(B::In, S941), Call(B::IsScalar, &[Bound(0)])]), Call(B::Greater, S74)]),
        Call(B::Accesses, &[Op(G_LOAD), Bound(0), Bound(0), Call(B::Bytes, &[Bound(0)])])]) };
static P0: Pattern = Pattern::new(("<registers>", 52, "lower (_) => G_TRAP()"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P1: Pattern = Pattern::new(("loongarch.td", 119, "semantics (x, y) => G_ADD(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("ADD_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S979: &[Source] = &[Source::Slot(1), Source::Slot(2)];
static P2: Pattern = Pattern::new(("loongarch.td", 119, "semantics (x, y) => G_ADD(x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S971: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S973: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])];
static S974: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])];
static S976: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))];
static S978: &[Expr] = &[Call(B::TypeOf, &[Int(0)])];
static P3: Pattern = Pattern::new(("loongarch.td", 120, "semantics (x, y) => G_SUB(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("SUB_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S973), Call(B::Equal, S974)]), Call(B::Equal, S976)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static S982: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static P4: Pattern = Pattern::new(("loongarch.td", 120, "semantics (x, y) => G_SUB(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S986: &[Expr] = &[Call(B::Equal, S973), Call(B::Equal, S974)];
static P5: Pattern = Pattern::new(("loongarch.td", 121, "semantics (x, y) => G_MUL(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("MUL_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S986), Call(B::Equal, S976)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P6: Pattern = Pattern::new(("loongarch.td", 121, "semantics (x, y) => G_MUL(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MUL_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S992: &[Expr] = &[Call(B::And, S986), Call(B::Equal, S976)];
static P7: Pattern = Pattern::new(("loongarch.td", 122, "semantics (x, y) => G_SEXT_INREG(G_ADD(x, y), 32)"),
    Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("ADD_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Built(0), Source::Immediate(Int(32))] },
    ], results: &[Source::Built(1)] });
static P8: Pattern = Pattern::new(("loongarch.td", 122, "semantics (x, y) => G_SEXT_INREG(G_ADD(x, y), 32)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S997: &[Source] = &[Source::Built(0), Source::Immediate(Int(32))];
static P9: Pattern = Pattern::new(("loongarch.td", 123, "semantics (x, y) => G_SEXT_INREG(G_SUB(x, y), 32)"),
    Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("SUB_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S997 },
    ], results: &[Source::Built(1)] });
static S1000: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }];
static S1002: &[Source] = &[Source::Slot(2), Source::Slot(3)];
static P10: Pattern = Pattern::new(("loongarch.td", 123, "semantics (x, y) => G_SEXT_INREG(G_SUB(x, y), 32)"),
    Role::Select,
    LeftSide { slots: S1000, nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P11: Pattern = Pattern::new(("loongarch.td", 124, "semantics (x, y) => G_SEXT_INREG(G_MUL(x, y), 32)"),
    Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("MUL_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S997 },
    ], results: &[Source::Built(1)] });
static P12: Pattern = Pattern::new(("loongarch.td", 124, "semantics (x, y) => G_SEXT_INREG(G_MUL(x, y), 32)"),
    Role::Select,
    LeftSide { slots: S1000, nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MUL_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P13: Pattern = Pattern::new(("loongarch.td", 125, "semantics (x, y) => G_SMULH(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("MULH_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMULH), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P14: Pattern = Pattern::new(("loongarch.td", 125, "semantics (x, y) => G_SMULH(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_SMULH), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MULH_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P15: Pattern = Pattern::new(("loongarch.td", 126, "semantics (x, y) => G_UMULH(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("MULH_DU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMULH), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P16: Pattern = Pattern::new(("loongarch.td", 126, "semantics (x, y) => G_UMULH(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_UMULH), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MULH_DU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P17: Pattern = Pattern::new(("loongarch.td", 127, "semantics (x, y) => G_SDIV(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("DIV_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P18: Pattern = Pattern::new(("loongarch.td", 127, "semantics (x, y) => G_SDIV(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("DIV_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P19: Pattern = Pattern::new(("loongarch.td", 128, "semantics (x, y) => G_UDIV(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("DIV_DU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P20: Pattern = Pattern::new(("loongarch.td", 128, "semantics (x, y) => G_UDIV(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("DIV_DU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P21: Pattern = Pattern::new(("loongarch.td", 129, "semantics (x, y) => G_SREM(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("MOD_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P22: Pattern = Pattern::new(("loongarch.td", 129, "semantics (x, y) => G_SREM(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_SREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MOD_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P23: Pattern = Pattern::new(("loongarch.td", 130, "semantics (x, y) => G_UREM(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("MOD_DU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P24: Pattern = Pattern::new(("loongarch.td", 130, "semantics (x, y) => G_UREM(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MOD_DU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P25: Pattern = Pattern::new(("loongarch.td", 131, "semantics (x, y) => G_AND(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P26: Pattern = Pattern::new(("loongarch.td", 131, "semantics (x, y) => G_AND(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P27: Pattern = Pattern::new(("loongarch.td", 132, "semantics (x, y) => G_OR(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("OR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P28: Pattern = Pattern::new(("loongarch.td", 132, "semantics (x, y) => G_OR(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("OR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P29: Pattern = Pattern::new(("loongarch.td", 133, "semantics (x, y) => G_XOR(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P30: Pattern = Pattern::new(("loongarch.td", 133, "semantics (x, y) => G_XOR(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P31: Pattern = Pattern::new(("loongarch.td", 134, "semantics (x, y) => G_XOR(G_OR(x, y), -1)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("NOR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: &[Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(-1))] },
    ], results: &[Source::Built(1)] });
static P32: Pattern = Pattern::new(("loongarch.td", 134, "semantics (x, y) => G_XOR(G_OR(x, y), -1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }], nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("NOR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P33: Pattern = Pattern::new(("loongarch.td", 135, "semantics (x, y) => G_AND(x, G_XOR(y, -1))"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("ANDN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(-1))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: &[Source::Slot(1), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P34: Pattern = Pattern::new(("loongarch.td", 135, "semantics (x, y) => G_AND(x, G_XOR(y, -1))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }], nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ANDN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S1055: &[Source] = &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(-1))];
static S1056: &[Source] = &[Source::Slot(1), Source::Built(0)];
static P35: Pattern = Pattern::new(("loongarch.td", 136, "semantics (x, y) => G_OR(x, G_XOR(y, -1))"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("ORN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S1055 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S1056 },
    ], results: &[Source::Built(1)] });
static S1058: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }];
static S1060: &[Source] = &[Source::Slot(1), Source::Slot(3)];
static P36: Pattern = Pattern::new(("loongarch.td", 136, "semantics (x, y) => G_OR(x, G_XOR(y, -1))"), Role::Select,
    LeftSide { slots: S1058, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ORN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1060 },
    ], results: &[Source::Built(0)] });
static P37: Pattern = Pattern::new(("loongarch.td", 137, "semantics (x, k) => G_ADD(x, k)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("ADDI_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P38: Pattern = Pattern::new(("loongarch.td", 137, "semantics (x, k) => G_ADD(x, k)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1066: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Register, class: 2 }];
static P39: Pattern = Pattern::new(("loongarch.td", 138, "semantics (x, k) => G_SEXT_INREG(G_ADD(x, k), 32)"),
    Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("ADDI_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S997 },
    ], results: &[Source::Built(1)] });
static S1001: &[Node] = &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ];
static P40: Pattern = Pattern::new(("loongarch.td", 138, "semantics (x, k) => G_SEXT_INREG(G_ADD(x, k), 32)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }], nodes: S1001,
        guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1037: &[Build] = &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
    ];
static P41: Pattern = Pattern::new(("loongarch.td", 139, "semantics (x, k) => G_AND(x, k)"), Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("ANDI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: S1037, results: &[Source::Built(0)] });
static S1069: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "k", kind: SlotKind::Constant, class: 0 }];
static P42: Pattern = Pattern::new(("loongarch.td", 139, "semantics (x, k) => G_AND(x, k)"), Role::Select,
    LeftSide { slots: S1069, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ANDI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1041: &[Build] = &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
    ];
static P43: Pattern = Pattern::new(("loongarch.td", 140, "semantics (x, k) => G_OR(x, k)"), Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("ORI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: S1041, results: &[Source::Built(0)] });
static P44: Pattern = Pattern::new(("loongarch.td", 140, "semantics (x, k) => G_OR(x, k)"), Role::Select,
    LeftSide { slots: S1069, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1045: &[Build] = &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
    ];
static P45: Pattern = Pattern::new(("loongarch.td", 141, "semantics (x, k) => G_XOR(x, k)"), Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: S1045, results: &[Source::Built(0)] });
static P46: Pattern = Pattern::new(("loongarch.td", 141, "semantics (x, k) => G_XOR(x, k)"), Role::Select,
    LeftSide { slots: S1069, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P47: Pattern = Pattern::new(("loongarch.td", 142, "semantics (x, y, k) => G_ADD(G_SHL(x, k), y)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("ALSL_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S992), Call(B::Equal, &[Call(B::TypeOf, &[Int(3)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S1060 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: &[Source::Built(0), Source::Slot(2)] },
    ], results: &[Source::Built(1)] });
static S1088: &[Expr] = &[Call(B::TypeOf, &[Int(3)]), Ty(Type::scalar(64))];
static P48: Pattern = Pattern::new(("loongarch.td", 142, "semantics (x, y, k) => G_ADD(G_SHL(x, k), y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Equal, S290), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("ALSL_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Slot(4), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S989: &[Node] = &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P49: Pattern = Pattern::new(("loongarch.td", 144, "select G_SUB(x, c: const) => ADDI_D(x, 0 - c)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "c", kind: SlotKind::Constant, class: 0 }], nodes: S989, guard: Call(B::Equal, S290),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1),
              Source::Constant(Ty(Type::scalar(64)), Call(B::Subtract, &[Int(0), Call(B::ValueOf, &[Int(2)])]))] },
    ], results: &[Source::Built(0)] });
static S1083: &[Node] = &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ];
static P50: Pattern = Pattern::new(("loongarch.td", 145, "select G_XOR(x, -1) => NOR(x, 0)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }], nodes: S1083, guard: Call(B::Equal, S290),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("NOR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Constant(Ty(Type::scalar(64)), Int(0))] },
    ], results: &[Source::Built(0)] });
static S1101: &[Source] = &[Source::Slot(1), Source::Constant(Ty(Type::scalar(64)), Int(0))];
static P51: Pattern = Pattern::new(("loongarch.td", 146, "select G_SEXT_INREG(x, 32) => ADDI_W(x, 0)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1101 },
    ], results: &[Source::Built(0)] });
static P52: Pattern = Pattern::new(("loongarch.td", 148, "semantics (k) => G_SHL(k, 12)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "k", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("LU12I_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S973), Call(B::Equal, S976)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(12))] },
    ], results: &[Source::Built(0)] });
static P53: Pattern = Pattern::new(("loongarch.td", 148, "semantics (k) => G_SHL(k, 12)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(12)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LU12I_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P54: Pattern = Pattern::new(("loongarch.td", 150,
      "semantics (x, k) => G_OR(G_AND(x, 0xffffffff), G_SHL(k, 32))"), Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("LU32I_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(4294967295))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(32))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: &[Source::Built(0), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P55: Pattern = Pattern::new(("loongarch.td", 150,
      "semantics (x, k) => G_OR(G_AND(x, 0xffffffff), G_SHL(k, 32))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(4294967295)), class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "k", kind: SlotKind::Constant, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(32)), class: 6 }], nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[5, 6] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LU32I_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Slot(5)] },
    ], results: &[Source::Built(0)] });
static S1118: &[Source] = &[Source::Built(0), Source::Built(1)];
static P56: Pattern = Pattern::new(("loongarch.td", 152, "semantics (x, k) => G_OR(G_AND(x, ones(52)), G_SHL(k, 52))"),
    Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("LU52I_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978,
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Ones, &[Int(52)]))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(52))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S1118 },
    ], results: &[Source::Built(2)] });
static S1122: &[Node] = &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[5, 6] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ];
static S1123: &[Source] = &[Source::Slot(2), Source::Slot(5)];
static P57: Pattern = Pattern::new(("loongarch.td", 152, "semantics (x, k) => G_OR(G_AND(x, ones(52)), G_SHL(k, 52))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Call(B::Ones, &[Int(52)])), class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "k", kind: SlotKind::Constant, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(52)), class: 6 }], nodes: S1122, guard: Call(B::Equal, S290),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LU52I_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1123 },
    ], results: &[Source::Built(0)] });
static P58: Pattern = Pattern::new(("loongarch.td", 155, "select G_CONSTANT(c: const) => ADDI_D(0, c)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Constant, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_CONSTANT_FOLD_BARRIER), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Constant(Ty(Type::scalar(64)), Int(0)), Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1132: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "c", kind: SlotKind::Constant, class: 0 }];
static S1133: &[Node] = &[
        Node { head: Head::Generic(G_CONSTANT_FOLD_BARRIER), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static P59: Pattern = Pattern::new(("loongarch.td", 156,
      "select G_CONSTANT(c: const) => LU12I_W(c.signed >> 12) if c & 0xfff == 0"), Role::Select,
    LeftSide { slots: S1132, nodes: S1133, guard: Call(B::Equal, S290),
        condition: Call(B::Equal, &[Call(B::BitAnd, &[Call(B::ValueOf, &[Int(1)]), Int(4095)]), Int(0)]) },
    RightSide { steps: &[
        Build { head: Head::Target("LU12I_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Constant(Ty(Type::scalar(64)),
                Call(B::ShiftRight,
                  &[Call(B::Signed, &[Call(B::ValueOf, &[Int(1)]), Call(B::Width, &[TypeAt(0)])]), Int(12)]))] },
    ], results: &[Source::Built(0)] });
static S1138: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Call(B::Width, &[TypeAt(0)])];
static S1136: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Int(4095)];
static P60: Pattern = Pattern::new(("loongarch.td", 157,
      "select G_CONSTANT(c: const) => ORI(c - (c & 0xfff), c & 0xfff) if c.signed == signed(c, 32)"), Role::Select,
    LeftSide { slots: S1132, nodes: S1133, guard: Call(B::Equal, S290), condition: Call(B::Equal,
          &[Call(B::Signed, S1138), Call(B::Signed, &[Call(B::ValueOf, &[Int(1)]), Int(32)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("ORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(Ty(Type::scalar(64)),
                Call(B::Subtract, &[Call(B::ValueOf, &[Int(1)]), Call(B::BitAnd, S1136)])),
              Source::Constant(Ty(Type::scalar(64)), Call(B::BitAnd, S1136))] },
    ], results: &[Source::Built(0)] });
static S1142: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Int(32)];
static P61: Pattern = Pattern::new(("loongarch.td", 158,
      "select G_CONSTANT(c: const) => LU32I_D(signed(c, 32), c.signed >> 32)"), Role::Select,
    LeftSide { slots: S1132, nodes: S1133, guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LU32I_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[
              Source::Constant(Ty(Type::scalar(64)), Call(B::Signed, S1142)),
              Source::Constant(Ty(Type::scalar(64)), Call(B::ShiftRight, &[Call(B::Signed, S1138), Int(32)]))] },
    ], results: &[Source::Built(0)] });
static P62: Pattern = Pattern::new(("loongarch.td", 159,
      "select G_CONSTANT(c: const) => LU52I_D(signed(c, 52), c.signed >> 52)"), Role::Select,
    LeftSide { slots: S1132, nodes: S1133, guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LU52I_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[
              Source::Constant(Ty(Type::scalar(64)), Call(B::Signed, &[Call(B::ValueOf, &[Int(1)]), Int(52)])),
              Source::Constant(Ty(Type::scalar(64)), Call(B::ShiftRight, &[Call(B::Signed, S1138), Int(52)]))] },
    ], results: &[Source::Built(0)] });
static S1108: &[Expr] = &[Call(B::Equal, S973), Call(B::Equal, S976)];
static P63: Pattern = Pattern::new(("loongarch.td", 161, "semantics (x, y) => G_SHL(x, G_AND(y, 63))"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("SLL_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S1108), Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(2)])],
            operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(63))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S1056 },
    ], results: &[Source::Built(1)] });
static P64: Pattern = Pattern::new(("loongarch.td", 161, "semantics (x, y) => G_SHL(x, G_AND(y, 63))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(63)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLL_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1060 },
    ], results: &[Source::Built(0)] });
static S1155: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))];
static S1157: &[Expr] = &[Call(B::TypeOf, &[Int(2)])];
static S1158: &[Source] = &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(63))];
static P65: Pattern = Pattern::new(("loongarch.td", 162, "semantics (x, y) => G_LSHR(x, G_AND(y, 63))"),
    Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("SRL_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1108), Call(B::Equal, S1155)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1157, operands: S1158 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1056 },
    ], results: &[Source::Built(1)] });
static S1160: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::Literal(Int(63)), class: 2 }];
static P66: Pattern = Pattern::new(("loongarch.td", 162, "semantics (x, y) => G_LSHR(x, G_AND(y, 63))"), Role::Select,
    LeftSide { slots: S1160, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRL_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1060 },
    ], results: &[Source::Built(0)] });
static S1164: &[Expr] = &[Call(B::And, S1108), Call(B::Equal, S1155)];
static P67: Pattern = Pattern::new(("loongarch.td", 163, "semantics (x, y) => G_ASHR(x, G_AND(y, 63))"),
    Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("SRA_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1164) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1157, operands: S1158 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1056 },
    ], results: &[Source::Built(1)] });
static P68: Pattern = Pattern::new(("loongarch.td", 163, "semantics (x, y) => G_ASHR(x, G_AND(y, 63))"), Role::Select,
    LeftSide { slots: S1160, nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRA_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1060 },
    ], results: &[Source::Built(0)] });
static P69: Pattern = Pattern::new(("loongarch.td", 164, "semantics (x, y) => G_ROTR(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("ROTR_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1164) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P70: Pattern = Pattern::new(("loongarch.td", 164, "semantics (x, y) => G_ROTR(x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROTR_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P71: Pattern = Pattern::new(("loongarch.td", 165, "semantics (x, k) => G_SHL(x, k)"), Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("SLLI_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1164) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static S1112: &[Node] = &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P72: Pattern = Pattern::new(("loongarch.td", 165, "semantics (x, k) => G_SHL(x, k)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }], nodes: S1112, guard: Call(B::And, S317),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLLI_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P73: Pattern = Pattern::new(("loongarch.td", 166, "semantics (x, k) => G_LSHR(x, k)"), Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("SRLI_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1164) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static S1179: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "k", kind: SlotKind::Constant, class: 2 }];
static P74: Pattern = Pattern::new(("loongarch.td", 166, "semantics (x, k) => G_LSHR(x, k)"), Role::Select,
    LeftSide { slots: S1179, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRLI_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P75: Pattern = Pattern::new(("loongarch.td", 167, "semantics (x, k) => G_ASHR(x, k)"), Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("SRAI_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1164) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P76: Pattern = Pattern::new(("loongarch.td", 167, "semantics (x, k) => G_ASHR(x, k)"), Role::Select,
    LeftSide { slots: S1179, nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRAI_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1173: &[Build] = &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ];
static P77: Pattern = Pattern::new(("loongarch.td", 168, "semantics (x, k) => G_ROTR(x, k)"), Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("ROTRI_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1164) },
    RightSide { steps: S1173, results: &[Source::Built(0)] });
static S1175: &[Node] = &[
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P78: Pattern = Pattern::new(("loongarch.td", 168, "semantics (x, k) => G_ROTR(x, k)"), Role::Select,
    LeftSide { slots: S1179, nodes: S1175, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROTRI_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P79: Pattern = Pattern::new(("loongarch.td", 169, "semantics (x, k) => G_SEXT_INREG(G_SHL(x, k), 32)"),
    Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("SLLI_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1164) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S979 },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S997 },
    ], results: &[Source::Built(1)] });
static P80: Pattern = Pattern::new(("loongarch.td", 169, "semantics (x, k) => G_SEXT_INREG(G_SHL(x, k), 32)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Equal, S290), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("SLLI_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1090: &[Source] = &[Source::Built(0), Source::Slot(2)];
static P81: Pattern = Pattern::new(("loongarch.td", 170, "semantics (x, k) => G_ASHR(G_SEXT_INREG(x, 32), k)"),
    Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("SRAI_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1164) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1), Source::Immediate(Int(32))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1090 },
    ], results: &[Source::Built(1)] });
static P82: Pattern = Pattern::new(("loongarch.td", 170, "semantics (x, k) => G_ASHR(G_SEXT_INREG(x, 32), k)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 3 },
          Slot { name: "k", kind: SlotKind::Constant, class: 4 }], nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRAI_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Slot(4)] },
    ], results: &[Source::Built(0)] });
static S1174: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P83: Pattern = Pattern::new(("loongarch.td", 172, "select op(x, y) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S1174, nodes: S1112, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLL_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1183: &[Node] = &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P84: Pattern = Pattern::new(("loongarch.td", 172, "select op(x, y) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S1174, nodes: S1183, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRL_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1187: &[Node] = &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P85: Pattern = Pattern::new(("loongarch.td", 172, "select op(x, y) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S1174, nodes: S1187, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRA_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P86: Pattern = Pattern::new(("loongarch.td", 177,
      "semantics (x, high, low) => G_UBFX(x, low, G_ADD(G_SUB(high, low), 1))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "high", kind: SlotKind::Register, class: 2 },
          Slot { name: "low", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("BSTRPICK_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And,
                &[Call(B::Equal, S973), Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Call(B::TypeOf, &[Int(3)])])]),
              Call(B::Equal, S976)]), Call(B::Equal, S1155)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1157, operands: S1002 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1157, operands: &[Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(1))] },
        Build { head: Head::Generic(G_UBFX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1), Source::Slot(3), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P87: Pattern = Pattern::new(("loongarch.td", 177,
      "semantics (x, high, low) => G_UBFX(x, low, G_ADD(G_SUB(high, low), 1))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "low", kind: SlotKind::Constant, class: 2 },
          Slot { name: "", kind: SlotKind::Result, class: 2 }, Slot { name: "", kind: SlotKind::Result, class: 2 },
          Slot { name: "high", kind: SlotKind::Constant, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(1)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_UBFX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[3], operands: &[4, 6] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[5, 2] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSTRPICK_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(5), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1096: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "c", kind: SlotKind::Constant, class: 0 }];
static S1077: &[Node] = &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ];
static P88: Pattern = Pattern::new(("loongarch.td", 180,
      "select G_AND(x, c: const) => BSTRPICK_D(x, 63 - ctlz(c, 64), 0) if is_mask(c)"), Role::Select,
    LeftSide { slots: S1096, nodes: S1077, guard: Call(B::Equal, S290),
        condition: Use(&D_IS_MASK, &[Call(B::ValueOf, &[Int(2)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("BSTRPICK_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Constant(Ty(Type::scalar(64)),
                Call(B::Subtract, &[Int(63), Call(B::LeadingZeros, &[Call(B::ValueOf, &[Int(2)]), Int(64)])])),
              Source::Constant(Ty(Type::scalar(64)), Int(0))] },
    ], results: &[Source::Built(0)] });
static P89: Pattern = Pattern::new(("loongarch.td", 181,
      "select G_LSHR(G_AND(x, 0xffffffff), n: const) => BSTRPICK_D(x, 31, n) if n < 32"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(4294967295)), class: 0 },
          Slot { name: "n", kind: SlotKind::Constant, class: 4 }], nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S317), condition: Call(B::Less, &[Call(B::ValueOf, &[Int(4)]), Int(32)]) },
    RightSide { steps: &[
        Build { head: Head::Target("BSTRPICK_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(2), Source::Constant(Ty(Type::scalar(64)), Int(31)), Source::Slot(4)] },
    ], results: &[Source::Built(0)] });
static P90: Pattern = Pattern::new(("loongarch.td", 183, "semantics (x) => G_SEXT_INREG(x, 8)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("EXT_W_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1), Source::Immediate(Int(8))] },
    ], results: &[Source::Built(0)] });
static S1104: &[Node] = &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P91: Pattern = Pattern::new(("loongarch.td", 183, "semantics (x) => G_SEXT_INREG(x, 8)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 2 }], nodes: S1104,
        guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("EXT_W_B"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1230: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }];
static P92: Pattern = Pattern::new(("loongarch.td", 184, "semantics (x) => G_SEXT_INREG(x, 16)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("EXT_W_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1), Source::Immediate(Int(16))] },
    ], results: &[Source::Built(0)] });
static P93: Pattern = Pattern::new(("loongarch.td", 184, "semantics (x) => G_SEXT_INREG(x, 16)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(16)), class: 2 }], nodes: S1104,
        guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("EXT_W_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P94: Pattern = Pattern::new(("loongarch.td", 185, "semantics (x) => G_CTLZ(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("CLZ_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::Equal, S976), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P95: Pattern = Pattern::new(("loongarch.td", 185, "semantics (x) => G_CTLZ(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CLZ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1242: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))];
static P96: Pattern = Pattern::new(("loongarch.td", 186, "semantics (x) => G_CTTZ(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("CTZ_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S976), Call(B::Equal, S1242)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P97: Pattern = Pattern::new(("loongarch.td", 186, "semantics (x) => G_CTTZ(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CTZ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P98: Pattern = Pattern::new(("loongarch.td", 187, "semantics (x) => G_BSWAP(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("REVB_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P99: Pattern = Pattern::new(("loongarch.td", 187, "semantics (x) => G_BSWAP(x)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("REVB_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P100: Pattern = Pattern::new(("loongarch.td", 188, "semantics (x) => G_BITREVERSE(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("BITREV_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1254: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }];
static P101: Pattern = Pattern::new(("loongarch.td", 188, "semantics (x) => G_BITREVERSE(x)"), Role::Select,
    LeftSide { slots: S1254, nodes: &[
        Node { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BITREV_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P102: Pattern = Pattern::new(("loongarch.td", 192, "semantics (x, y) => G_ICMP(slt, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("SLT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And,
            &[Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(2)])]), Call(B::Equal, S976)]),
          Call(B::Equal, S1242)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Immediate(Int(40)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P103: Pattern = Pattern::new(("loongarch.td", 192, "semantics (x, y) => G_ICMP(slt, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1262: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(2)])];
static P104: Pattern = Pattern::new(("loongarch.td", 193, "semantics (x, y) => G_ICMP(ult, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("SLTU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S1262), Call(B::Equal, S976)]), Call(B::Equal, S1242)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Immediate(Int(36)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1268: &[Node] = &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P105: Pattern = Pattern::new(("loongarch.td", 193, "semantics (x, y) => G_ICMP(ult, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(36)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1268, guard: Call(B::And, S317),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1271: &[Expr] = &[Call(B::Equal, S1262), Call(B::Equal, S976)];
static S1265: &[Source] = &[Source::Immediate(Int(40)), Source::Slot(1), Source::Slot(2)];
static P106: Pattern = Pattern::new(("loongarch.td", 194, "semantics (x, k) => G_ICMP(slt, x, k)"), Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("SLTI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1271), Call(B::Equal, S1242)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1265 },
    ], results: &[Source::Built(0)] });
static P107: Pattern = Pattern::new(("loongarch.td", 194, "semantics (x, k) => G_ICMP(slt, x, k)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }], nodes: S1268, guard: Call(B::And, S317),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1278: &[Expr] = &[Call(B::And, S1271), Call(B::Equal, S1242)];
static S1273: &[Source] = &[Source::Immediate(Int(36)), Source::Slot(1), Source::Slot(2)];
static P108: Pattern = Pattern::new(("loongarch.td", 195, "semantics (x, k) => G_ICMP(ult, x, k)"), Role::Semantics,
    LeftSide { slots: S1066, nodes: &[
        Node { head: Head::Target("SLTUI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1278) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1273 },
    ], results: &[Source::Built(0)] });
static P109: Pattern = Pattern::new(("loongarch.td", 195, "semantics (x, k) => G_ICMP(ult, x, k)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(36)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }], nodes: S1268, guard: Call(B::And, S317),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTUI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P110: Pattern = Pattern::new(("loongarch.td", 196, "select G_ICMP(eq, x, y) => SLTUI(XOR(x, y), 1)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1268,
        guard: Call(B::And, &[Call(B::Equal, S313), Call(B::Equal, S290)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(64))], operands: S1002 },
        Build { head: Head::Target("SLTUI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(0), Source::Constant(Ty(Type::scalar(64)), Int(1))] },
    ], results: &[Source::Built(1)] });
static S1287: &[Expr] = &[Call(B::Equal, S313), Call(B::Equal, S290)];
static P111: Pattern = Pattern::new(("loongarch.td", 197, "select G_ICMP(ne, x, y) => SLTU(0, XOR(x, y))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1268, guard: Call(B::And, S1287),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(64))], operands: S1002 },
        Build { head: Head::Target("SLTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(Ty(Type::scalar(64)), Int(0)), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1288: &[Source] = &[Source::Built(0), Source::Constant(Ty(Type::scalar(64)), Int(1))];
static P112: Pattern = Pattern::new(("loongarch.td", 198,
      "select G_ICMP(eq, x, c: const) => SLTUI(ADDI_D(x, 0 - c), 1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }], nodes: S1268, guard: Call(B::And, S1287),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: &[Source::Slot(2),
              Source::Constant(Ty(Type::scalar(64)), Call(B::Subtract, &[Int(0), Call(B::ValueOf, &[Int(3)])]))] },
        Build { head: Head::Target("SLTUI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1288 },
    ], results: &[Source::Built(1)] });
static S1294: &[Expr] = &[Int(0), Call(B::ValueOf, &[Int(3)])];
static S1291: &[Source] = &[Source::Constant(Ty(Type::scalar(64)), Int(0)), Source::Built(0)];
static P113: Pattern = Pattern::new(("loongarch.td", 199,
      "select G_ICMP(ne, x, c: const) => SLTU(0, ADDI_D(x, 0 - c))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }], nodes: S1268, guard: Call(B::And, S1287),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))],
            operands: &[Source::Slot(2), Source::Constant(Ty(Type::scalar(64)), Call(B::Subtract, S1294))] },
        Build { head: Head::Target("SLTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1291 },
    ], results: &[Source::Built(1)] });
static P114: Pattern = Pattern::new(("loongarch.td", 200, "select G_ICMP(eq, x, 0) => SLTUI(x, 1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }], nodes: S1268, guard: Call(B::And, S317),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTUI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(2), Source::Constant(Ty(Type::scalar(64)), Int(1))] },
    ], results: &[Source::Built(0)] });
static P115: Pattern = Pattern::new(("loongarch.td", 201, "select G_ICMP(ne, x, 0) => SLTU(0, x)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }], nodes: S1268, guard: Call(B::And, S317),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(Ty(Type::scalar(64)), Int(0)), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P116: Pattern = Pattern::new(("loongarch.td", 203, "semantics (x, c) => G_SELECT(G_ICMP(eq, c, 0), 0, x)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "c", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("MASKEQZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1164) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(32)), Source::Slot(2),
              Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(0))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978,
            operands: &[Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0)), Source::Slot(1)] },
    ], results: &[Source::Built(1)] });
static P117: Pattern = Pattern::new(("loongarch.td", 203, "semantics (x, c) => G_SELECT(G_ICMP(eq, c, 0), 0, x)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 2 },
          Slot { name: "c", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 3 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 5, 6] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Call(B::Equal, S290), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("MASKEQZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(6), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S1306: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "c", kind: SlotKind::Register, class: 2 }];
static S1308: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(1))];
static S1311: &[Source] = &[Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0)), Source::Slot(1)];
static P118: Pattern = Pattern::new(("loongarch.td", 204, "semantics (x, c) => G_SELECT(G_ICMP(ne, c, 0), 0, x)"),
    Role::Semantics,
    LeftSide { slots: S1306, nodes: &[
        Node { head: Head::Target("MASKNEZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1164) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1308)], operands: &[Source::Immediate(Int(33)),
              Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(0))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1311 },
    ], results: &[Source::Built(1)] });
static S1314: &[Node] = &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 5, 6] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ];
static S1315: &[Source] = &[Source::Slot(6), Source::Slot(3)];
static P119: Pattern = Pattern::new(("loongarch.td", 204, "semantics (x, c) => G_SELECT(G_ICMP(ne, c, 0), 0, x)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 2 },
          Slot { name: "c", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 3 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: S1314, guard: Call(B::Equal, S290),
        condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("MASKNEZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1315 },
    ], results: &[Source::Built(0)] });
static P120: Pattern = Pattern::new(("loongarch.td", 205,
      "select G_SELECT(c, x, y) => OR(MASKEQZ(x, c), MASKNEZ(y, c))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MASKEQZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: &[Source::Slot(2), Source::Slot(1)] },
        Build { head: Head::Target("MASKNEZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: &[Source::Slot(3), Source::Slot(1)] },
        Build { head: Head::Target("OR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1118 },
    ], results: &[Source::Built(2)] });
static S1324: &[Node] = &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1325: &[Source] = &[Source::Slot(2), Source::Slot(1)];
static P121: Pattern = Pattern::new(("loongarch.td", 206, "select G_SELECT(c, x, 0) => MASKEQZ(x, c)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 }], nodes: S1324, guard: Call(B::And, S317),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MASKEQZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1325 },
    ], results: &[Source::Built(0)] });
static S1326: &[Source] = &[Source::Slot(3), Source::Slot(1)];
static P122: Pattern = Pattern::new(("loongarch.td", 207, "select G_SELECT(c, 0, y) => MASKNEZ(y, c)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: S1324, guard: Call(B::And, S317),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MASKNEZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1326 },
    ], results: &[Source::Built(0)] });
static P123: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 1 }, Slot { name: "to", kind: SlotKind::Any, class: 2 }],
        nodes: &[
        Node { head: Head::Target("BEQ"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(32)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1090 },
    ], results: &[] });
static P124: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 4] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::Equal, S1155) },
    RightSide { steps: &[
        Build { head: Head::Target("BEQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Slot(2), Source::Slot(3), Source::Slot(4)] },
    ], results: &[] });
static S1332: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 1 }, Slot { name: "to", kind: SlotKind::Any, class: 2 }];
static S1334: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))];
static P125: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Target("BNE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1334)],
            operands: &[Source::Immediate(Int(33)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1090 },
    ], results: &[] });
static S1339: &[Node] = &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 4] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1340: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Slot(4)];
static P126: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S1339, guard: Bool(true), condition: Call(B::Equal, S1155) },
    RightSide { steps: &[
        Build { head: Head::Target("BNE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S1340 },
    ], results: &[] });
static S1343: &[Expr] = &[Call(B::WithElement, S1334)];
static P127: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Target("BLT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1343,
            operands: &[Source::Immediate(Int(40)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1090 },
    ], results: &[] });
static P128: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S1339, guard: Bool(true), condition: Call(B::Equal, S1155) },
    RightSide { steps: &[
        Build { head: Head::Target("BLT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S1340 },
    ], results: &[] });
static P129: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Target("BGE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1343,
            operands: &[Source::Immediate(Int(39)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1090 },
    ], results: &[] });
static P130: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(39)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S1339, guard: Bool(true), condition: Call(B::Equal, S1155) },
    RightSide { steps: &[
        Build { head: Head::Target("BGE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S1340 },
    ], results: &[] });
static P131: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Target("BLTU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1343,
            operands: &[Source::Immediate(Int(36)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1090 },
    ], results: &[] });
static P132: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(36)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S1339, guard: Bool(true), condition: Call(B::Equal, S1155) },
    RightSide { steps: &[
        Build { head: Head::Target("BLTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S1340 },
    ], results: &[] });
static P133: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: S1332, nodes: &[
        Node { head: Head::Target("BGEU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1343,
            operands: &[Source::Immediate(Int(35)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1090 },
    ], results: &[] });
static P134: Pattern = Pattern::new(("loongarch.td", 217,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(35)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S1339, guard: Bool(true), condition: Call(B::Equal, S1155) },
    RightSide { steps: &[
        Build { head: Head::Target("BGEU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S1340 },
    ], results: &[] });
static P135: Pattern = Pattern::new(("loongarch.td", 220, "semantics (p) => G_BRINDIRECT(p)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "p", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("JR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::Pointer, &[Int(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BRINDIRECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0)] },
    ], results: &[] });
static S1368: &[Slot] = &[Slot { name: "p", kind: SlotKind::Register, class: 0 }];
static P136: Pattern = Pattern::new(("loongarch.td", 220, "semantics (p) => G_BRINDIRECT(p)"), Role::Select,
    LeftSide { slots: S1368, nodes: &[
        Node { head: Head::Generic(G_BRINDIRECT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Call(B::Equal, S261), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("JR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Slot(0)] },
    ], results: &[] });
static P137: Pattern = Pattern::new(("loongarch.td", 221, "semantics () => G_DEBUGTRAP()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("BREAK"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P138: Pattern = Pattern::new(("loongarch.td", 221, "semantics () => G_DEBUGTRAP()"), Role::Select,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BREAK"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S970: &[Build] = &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ];
static P139: Pattern = Pattern::new(("loongarch.td", 223, "semantics () => G_TRAP()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("UD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S970, results: &[] });
static P140: Pattern = Pattern::new(("loongarch.td", 223, "semantics () => G_TRAP()"), Role::Select,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("UD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[] },
    ], results: &[] });
static P141: Pattern = Pattern::new(("loongarch.td", 250,
      "semantics signed_load(p, k) => G_SEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("LD_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(8)]), condition: Call(B::And, &[Call(B::And,
            &[Call(B::Equal, S976), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::Pointer, &[Int(0)])])]),
          Call(B::Equal, S1155)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(1)])], operands: S979 },
        Build { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S467: &[Expr] = &[Call(B::And, S456), Call(B::Equal, S328)];
static P142: Pattern = Pattern::new(("loongarch.td", 250,
      "semantics signed_load(p, k) => G_SEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S467), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_B"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1382: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Register, class: 2 }];
static S1384: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::Pointer, &[Int(0)])];
static S1387: &[Expr] = &[Call(B::TypeOf, &[Int(1)])];
static P143: Pattern = Pattern::new(("loongarch.td", 251,
      "semantics load(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1382, nodes: &[
        Node { head: Head::Target("LD_BU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(8)]),
      condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S976), Call(B::Equal, S1384)]), Call(B::Equal, S1155)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1387, operands: S979 },
        Build { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1389: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "k", kind: SlotKind::Constant, class: 3 }];
static P144: Pattern = Pattern::new(("loongarch.td", 251,
      "semantics load(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1389, nodes: &[
        Node { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S467), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_BU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1393: &[Expr] = &[Call(B::Equal, S976), Call(B::Equal, S1384)];
static P145: Pattern = Pattern::new(("loongarch.td", 252,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("ST_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(8)]), condition: Call(B::And, &[Call(B::And, S1393), Call(B::Equal, S1155)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1387, operands: S979 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0), Source::Built(0)] },
    ], results: &[] });
static P146: Pattern = Pattern::new(("loongarch.td", 252,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S467), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("ST_B"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Slot(0), Source::Slot(2), Source::Slot(3)] },
    ], results: &[] });
static S487: &[Expr] = &[Use(&D_IS_ACCESS, &[Int(8)]), Call(B::Equal, S328)];
static P147: Pattern = Pattern::new(("loongarch.td", 253,
      "select G_LOAD(G_PTR_ADD(p, k: const)) => G_TRUNC(load(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1389, nodes: &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S487), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_BU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: S1002 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1400: &[Expr] = &[Call(B::And, S1393), Call(B::Equal, S1155)];
static P148: Pattern = Pattern::new(("loongarch.td", 250,
      "semantics signed_load(p, k) => G_SEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1382, nodes: &[
        Node { head: Head::Target("LD_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(16)]), condition: Call(B::And, S1400) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1387, operands: S979 },
        Build { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1390: &[Node] = &[
        Node { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S505: &[Expr] = &[Call(B::And, S499), Call(B::Equal, S328)];
static P149: Pattern = Pattern::new(("loongarch.td", 250,
      "semantics signed_load(p, k) => G_SEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1389, nodes: S1390, guard: Call(B::And, S505), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1395: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1387, operands: S979 },
        Build { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Built(0)] },
    ];
static P150: Pattern = Pattern::new(("loongarch.td", 251,
      "semantics load(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1382, nodes: &[
        Node { head: Head::Target("LD_HU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(16)]), condition: Call(B::And, S1400) },
    RightSide { steps: S1395, results: &[Source::Built(1)] });
static S1396: &[Node] = &[
        Node { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static P151: Pattern = Pattern::new(("loongarch.td", 251,
      "semantics load(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1389, nodes: S1396, guard: Call(B::And, S505), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_HU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1398: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Register, class: 2 }];
static S1401: &[Source] = &[Source::Slot(0), Source::Built(0)];
static P152: Pattern = Pattern::new(("loongarch.td", 252,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1398, nodes: &[
        Node { head: Head::Target("ST_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(16)]), condition: Call(B::And, S1400) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1387, operands: S979 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1401 },
    ], results: &[] });
static S1403: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "k", kind: SlotKind::Constant, class: 3 }];
static S1404: &[Node] = &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S1405: &[Source] = &[Source::Slot(0), Source::Slot(2), Source::Slot(3)];
static P153: Pattern = Pattern::new(("loongarch.td", 252,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1403, nodes: S1404, guard: Call(B::And, S505), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("ST_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S1405 },
    ], results: &[] });
static S1407: &[Node] = &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S520: &[Expr] = &[Use(&D_IS_ACCESS, &[Int(16)]), Call(B::Equal, S328)];
static P154: Pattern = Pattern::new(("loongarch.td", 253,
      "select G_LOAD(G_PTR_ADD(p, k: const)) => G_TRUNC(load(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1389, nodes: S1407, guard: Call(B::And, S520), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_HU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: S1002 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1410: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1387, operands: S979 },
        Build { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Built(0)] },
    ];
static P155: Pattern = Pattern::new(("loongarch.td", 250,
      "semantics signed_load(p, k) => G_SEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1382, nodes: &[
        Node { head: Head::Target("LD_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(32)]), condition: Call(B::And, S1400) },
    RightSide { steps: S1410, results: &[Source::Built(1)] });
static S534: &[Expr] = &[Call(B::And, S528), Call(B::Equal, S328)];
static P156: Pattern = Pattern::new(("loongarch.td", 250,
      "semantics signed_load(p, k) => G_SEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1389, nodes: S1390, guard: Call(B::And, S534), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P157: Pattern = Pattern::new(("loongarch.td", 251,
      "semantics load(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1382, nodes: &[
        Node { head: Head::Target("LD_WU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(32)]), condition: Call(B::And, S1400) },
    RightSide { steps: S1395, results: &[Source::Built(1)] });
static P158: Pattern = Pattern::new(("loongarch.td", 251,
      "semantics load(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1389, nodes: S1396, guard: Call(B::And, S534), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_WU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1415: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1387, operands: S979 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1401 },
    ];
static P159: Pattern = Pattern::new(("loongarch.td", 252,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1398, nodes: &[
        Node { head: Head::Target("ST_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(32)]), condition: Call(B::And, S1400) },
    RightSide { steps: S1415, results: &[] });
static P160: Pattern = Pattern::new(("loongarch.td", 252,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1403, nodes: S1404, guard: Call(B::And, S534), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("ST_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S1405 },
    ], results: &[] });
static S545: &[Expr] = &[Use(&D_IS_ACCESS, &[Int(32)]), Call(B::Equal, S328)];
static P161: Pattern = Pattern::new(("loongarch.td", 253,
      "select G_LOAD(G_PTR_ADD(p, k: const)) => G_TRUNC(load(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1389, nodes: S1407, guard: Call(B::And, S545), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_WU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: S1002 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P162: Pattern = Pattern::new(("loongarch.td", 256,
      "semantics load(p, k) => G_LOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1382, nodes: &[
        Node { head: Head::Target("LD_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(64)]), condition: Call(B::And, S1400) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1387, operands: S979 },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P163: Pattern = Pattern::new(("loongarch.td", 256,
      "semantics load(p, k) => G_LOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1389, nodes: S1407, guard: Call(B::And,
          &[Call(B::And, &[Use(&D_IS_ACCESS, &[Int(64)]), Call(B::Equal, S290)]), Call(B::Equal, S328)]),
        condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P164: Pattern = Pattern::new(("loongarch.td", 257,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1398, nodes: &[
        Node { head: Head::Target("ST_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(64)]), condition: Call(B::And, S1400) },
    RightSide { steps: S1415, results: &[] });
static S1427: &[Expr] = &[Use(&D_IS_ACCESS, &[Int(64)]), Call(B::Equal, S290)];
static P165: Pattern = Pattern::new(("loongarch.td", 257,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1403, nodes: S1404, guard: Call(B::And, &[Call(B::And, S1427), Call(B::Equal, S328)]),
        condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("ST_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S1405 },
    ], results: &[] });
static S1426: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1387, operands: S979 },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Built(0)] },
    ];
static P166: Pattern = Pattern::new(("loongarch.td", 256,
      "semantics load(p, k) => G_LOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1382, nodes: &[
        Node { head: Head::Target("FLD_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(32)]), condition: Call(B::And, &[
          Call(B::And, &[Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))]), Call(B::Equal, S1384)]),
          Call(B::Equal, S1155)]) },
    RightSide { steps: S1426, results: &[Source::Built(1)] });
static P167: Pattern = Pattern::new(("loongarch.td", 256,
      "semantics load(p, k) => G_LOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1389, nodes: S1407, guard: Call(B::And,
          &[Call(B::And, &[Use(&D_IS_ACCESS, &[Int(32)]), Call(B::Equal, S625)]), Call(B::Equal, S328)]),
        condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("FLD_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1434: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))];
static P168: Pattern = Pattern::new(("loongarch.td", 257,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1398, nodes: &[
        Node { head: Head::Target("FST_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(32)]), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1434), Call(B::Equal, S1384)]), Call(B::Equal, S1155)]) },
    RightSide { steps: S1415, results: &[] });
static S1437: &[Expr] = &[Use(&D_IS_ACCESS, &[Int(32)]), Call(B::Equal, S625)];
static P169: Pattern = Pattern::new(("loongarch.td", 257,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1403, nodes: S1404, guard: Call(B::And, &[Call(B::And, S1437), Call(B::Equal, S328)]),
        condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("FST_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1405 },
    ], results: &[] });
static P170: Pattern = Pattern::new(("loongarch.td", 256,
      "semantics load(p, k) => G_LOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1382, nodes: &[
        Node { head: Head::Target("FLD_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(64)]), condition: Call(B::And, S1400) },
    RightSide { steps: S1426, results: &[Source::Built(1)] });
static S1431: &[Expr] = &[Call(B::And, S1427), Call(B::Equal, S328)];
static P171: Pattern = Pattern::new(("loongarch.td", 256,
      "semantics load(p, k) => G_LOAD(G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1389, nodes: S1407, guard: Call(B::And, S1431), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("FLD_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P172: Pattern = Pattern::new(("loongarch.td", 257,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Semantics,
    LeftSide { slots: S1398, nodes: &[
        Node { head: Head::Target("FST_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Use(&D_IS_ACCESS, &[Int(64)]), condition: Call(B::And, S1400) },
    RightSide { steps: S1415, results: &[] });
static P173: Pattern = Pattern::new(("loongarch.td", 257,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits)"), Role::Select,
    LeftSide { slots: S1403, nodes: S1404, guard: Call(B::And, S1431), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Target("FST_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1405 },
    ], results: &[] });
static S1443: &[Expr] = &[Call(B::And, S1437), Call(B::Equal, S328)];
static P174: Pattern = Pattern::new(("loongarch.td", 259,
      "select G_STORE(x: s32, G_PTR_ADD(p, k: const)) => ST_W(G_ANYEXT(x), p, k) if is_access(32)"), Role::Select,
    LeftSide { slots: S1403, nodes: S1404, guard: Call(B::And, S1443), condition: Call(B::Equal, S1088) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: &[Source::Slot(0)] },
        Build { head: Head::Target("ST_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Built(0), Source::Slot(2), Source::Slot(3)] },
    ], results: &[] });
static P175: Pattern = Pattern::new(("loongarch.td", 262, "semantics () => G_FENCE(7, 1)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("DBAR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(7)), Source::Immediate(Int(1))] },
    ], results: &[] });
static P176: Pattern = Pattern::new(("loongarch.td", 262, "semantics () => G_FENCE(7, 1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(7)), class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("DBAR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[] },
    ], results: &[] });
static S1455: &[Node] = &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ];
static S1456: &[Build] = &[
        Build { head: Head::Target("DBAR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[] },
    ];
static P177: Pattern = Pattern::new(("loongarch.td", 263,
      "select G_FENCE(ordering, scope) => DBAR() if ordering in 4..8 && scope in 0..2"), Role::Select,
    LeftSide { slots: &[Slot { name: "ordering", kind: SlotKind::Immediate, class: 0 },
          Slot { name: "scope", kind: SlotKind::Immediate, class: 1 }], nodes: S1455, guard: Bool(true),
        condition: Call(B::And, &[Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(4), Int(8)])]),
            Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Call(B::Range, &[Int(0), Int(2)])])]) },
    RightSide { steps: S1456, results: &[] });
static P178: Pattern = Pattern::new(("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("AMSWAP_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S600),
      condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S974), Call(B::Equal, S976)]), Call(B::Equal, S1384)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_XCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P179: Pattern = Pattern::new(("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_XCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S614), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMSWAP_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1461: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 }];
static S1463: &[Expr] = &[Call(B::Equal, S974), Call(B::Equal, S976)];
static S1465: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_XCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ];
static P180: Pattern = Pattern::new(("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S1461, nodes: &[
        Node { head: Head::Target("AMSWAP_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S279), condition: Call(B::And, &[Call(B::And, S1463), Call(B::Equal, S1384)]) },
    RightSide { steps: S1465, results: &[Source::Built(0)] });
static S1466: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 }];
static S1467: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_XCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P181: Pattern = Pattern::new(("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S1466, nodes: S1467, guard: Call(B::And, S616), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMSWAP_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1470: &[Expr] = &[Call(B::And, S1463), Call(B::Equal, S1384)];
static P182: Pattern = Pattern::new(("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S1461, nodes: &[
        Node { head: Head::Target("AMADD_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S600), condition: Call(B::And, S1470) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P183: Pattern = Pattern::new(("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S1466, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S614), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMADD_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1473: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ];
static P184: Pattern = Pattern::new(("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S1461, nodes: &[
        Node { head: Head::Target("AMADD_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S279), condition: Call(B::And, S1470) },
    RightSide { steps: S1473, results: &[Source::Built(0)] });
static S1474: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P185: Pattern = Pattern::new(("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S1466, nodes: S1474, guard: Call(B::And, S616), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMADD_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P186: Pattern = Pattern::new(("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S1461, nodes: &[
        Node { head: Head::Target("AMAND_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S600), condition: Call(B::And, S1470) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P187: Pattern = Pattern::new(("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S1466, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S614), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMAND_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1479: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ];
static P188: Pattern = Pattern::new(("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S1461, nodes: &[
        Node { head: Head::Target("AMAND_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S279), condition: Call(B::And, S1470) },
    RightSide { steps: S1479, results: &[Source::Built(0)] });
static S1480: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P189: Pattern = Pattern::new(("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S1466, nodes: S1480, guard: Call(B::And, S616), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMAND_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P190: Pattern = Pattern::new(("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S1461, nodes: &[
        Node { head: Head::Target("AMOR_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S600), condition: Call(B::And, S1470) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P191: Pattern = Pattern::new(("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S1466, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S614), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOR_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1485: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ];
static P192: Pattern = Pattern::new(("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S1461, nodes: &[
        Node { head: Head::Target("AMOR_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S279), condition: Call(B::And, S1470) },
    RightSide { steps: S1485, results: &[Source::Built(0)] });
static S1486: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P193: Pattern = Pattern::new(("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S1466, nodes: S1486, guard: Call(B::And, S616), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOR_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P194: Pattern = Pattern::new(("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S1461, nodes: &[
        Node { head: Head::Target("AMXOR_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S600), condition: Call(B::And, S1470) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P195: Pattern = Pattern::new(("loongarch.td", 279, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S1466, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S614), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMXOR_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1491: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ];
static P196: Pattern = Pattern::new(("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S1461, nodes: &[
        Node { head: Head::Target("AMXOR_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S279), condition: Call(B::And, S1470) },
    RightSide { steps: S1491, results: &[Source::Built(0)] });
static S1492: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P197: Pattern = Pattern::new(("loongarch.td", 280, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S1466, nodes: S1492, guard: Call(B::And, S616), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMXOR_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P198: Pattern = Pattern::new(("loongarch.td", 287,
      "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 32"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "expected", kind: SlotKind::Register, class: 2 },
          Slot { name: "new", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("CMPXCHG_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::Equal, S600), condition: Call(B::And, &[Call(B::And, &[Call(B::And,
                &[Call(B::Equal, S974), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])])]),
              Call(B::Equal, S976)]), Call(B::Equal, S1384)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S1502: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Slot(3)];
static P199: Pattern = Pattern::new(("loongarch.td", 287,
      "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 32"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "expected", kind: SlotKind::Register, class: 0 },
          Slot { name: "new", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S614), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CMPXCHG_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1502 },
    ], results: &[Source::Built(0)] });
static S1496: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "expected", kind: SlotKind::Register, class: 2 },
    Slot { name: "new", kind: SlotKind::Register, class: 3 }];
static S1498: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])];
static P200: Pattern = Pattern::new(("loongarch.td", 290,
      "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 64"), Role::Semantics,
    LeftSide { slots: S1496, nodes: &[
        Node { head: Head::Target("CMPXCHG_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::Equal, S279), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::Equal, S974), Call(B::Equal, S1498)]), Call(B::Equal, S976)]),
          Call(B::Equal, S1384)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1502 },
    ], results: &[Source::Built(0)] });
static S1504: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "expected", kind: SlotKind::Register, class: 0 },
    Slot { name: "new", kind: SlotKind::Register, class: 0 }];
static S1505: &[Node] = &[
        Node { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ];
static P201: Pattern = Pattern::new(("loongarch.td", 290,
      "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 64"), Role::Select,
    LeftSide { slots: S1504, nodes: S1505, guard: Call(B::And, S616), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CMPXCHG_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1502 },
    ], results: &[Source::Built(0)] });
static P202: Pattern = Pattern::new(("loongarch.td", 299, "semantics (x, y) => G_FADD(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FADD_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S986), Call(B::Equal, S1434)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P203: Pattern = Pattern::new(("loongarch.td", 299, "semantics (x, y) => G_FADD(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S625), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FADD_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1514: &[Expr] = &[Call(B::And, S986), Call(B::Equal, S1434)];
static P204: Pattern = Pattern::new(("loongarch.td", 300, "semantics (x, y) => G_FSUB(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FSUB_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1514) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P205: Pattern = Pattern::new(("loongarch.td", 300, "semantics (x, y) => G_FSUB(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S625), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSUB_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P206: Pattern = Pattern::new(("loongarch.td", 301, "semantics (x, y) => G_FMUL(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FMUL_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1514) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P207: Pattern = Pattern::new(("loongarch.td", 301, "semantics (x, y) => G_FMUL(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S625), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMUL_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P208: Pattern = Pattern::new(("loongarch.td", 302, "semantics (x, y) => G_FDIV(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FDIV_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1514) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P209: Pattern = Pattern::new(("loongarch.td", 302, "semantics (x, y) => G_FDIV(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: &[
        Node { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S625), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FDIV_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static P210: Pattern = Pattern::new(("loongarch.td", 303, "semantics (x, y) => G_FCOPYSIGN(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCOPYSIGN_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S973), Call(B::Equal, S1434)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCOPYSIGN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ], results: &[Source::Built(0)] });
static P211: Pattern = Pattern::new(("loongarch.td", 303, "semantics (x, y) => G_FCOPYSIGN(x, y)"), Role::Select,
    LeftSide { slots: S1174, nodes: &[
        Node { head: Head::Generic(G_FCOPYSIGN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S683), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCOPYSIGN_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1531: &[Expr] = &[Call(B::Equal, S973), Call(B::Equal, S1434)];
static P212: Pattern = Pattern::new(("loongarch.td", 304, "semantics (x) => G_FSQRT(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FSQRT_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1531) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P213: Pattern = Pattern::new(("loongarch.td", 304, "semantics (x) => G_FSQRT(x)"), Role::Select,
    LeftSide { slots: S1254, nodes: &[
        Node { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S625), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSQRT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P214: Pattern = Pattern::new(("loongarch.td", 305, "semantics (x) => G_FNEG(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FNEG_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1531) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P215: Pattern = Pattern::new(("loongarch.td", 305, "semantics (x) => G_FNEG(x)"), Role::Select,
    LeftSide { slots: S1254, nodes: &[
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S625), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FNEG_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P216: Pattern = Pattern::new(("loongarch.td", 306, "semantics (x) => G_FABS(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FABS_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1531) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P217: Pattern = Pattern::new(("loongarch.td", 306, "semantics (x) => G_FABS(x)"), Role::Select,
    LeftSide { slots: S1254, nodes: &[
        Node { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S625), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FABS_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P218: Pattern = Pattern::new(("loongarch.td", 307, "semantics (x, y, z) => G_FMA(x, y, z)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "z", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("FMADD_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S986), Call(B::Equal, S1498)]), Call(B::Equal, S1434)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S1502 },
    ], results: &[Source::Built(0)] });
static P219: Pattern = Pattern::new(("loongarch.td", 307, "semantics (x, y, z) => G_FMA(x, y, z)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "z", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::Equal, S625), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMADD_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1502 },
    ], results: &[Source::Built(0)] });
static S1508: &[Expr] = &[Call(B::Equal, S974), Call(B::Equal, S1498)];
static P220: Pattern = Pattern::new(("loongarch.td", 308, "semantics (c, x, y) => G_SELECT(c, x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("FSEL_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1508), Call(B::Equal, S1434)]), Call(B::Equal, S1242)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1502 },
    ], results: &[Source::Built(0)] });
static S1323: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "c", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static P221: Pattern = Pattern::new(("loongarch.td", 308, "semantics (c, x, y) => G_SELECT(c, x, y)"), Role::Select,
    LeftSide { slots: S1323, nodes: S1324, guard: Call(B::And, S681), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSEL_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1502 },
    ], results: &[Source::Built(0)] });
static P222: Pattern = Pattern::new(("loongarch.td", 309, "semantics (x, y) => G_FCMP(oeq, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CEQ_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S1271), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P223: Pattern = Pattern::new(("loongarch.td", 309, "semantics (x, y) => G_FCMP(oeq, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S636), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CEQ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1564: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))];
static P224: Pattern = Pattern::new(("loongarch.td", 310, "semantics (x, y) => G_FCMP(olt, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CLT_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1271), Call(B::Equal, S1564)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Immediate(Int(4)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1569: &[Node] = &[
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P225: Pattern = Pattern::new(("loongarch.td", 310, "semantics (x, y) => G_FCMP(olt, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1569, guard: Call(B::And, S636),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CLT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1572: &[Expr] = &[Call(B::And, S1271), Call(B::Equal, S1564)];
static P226: Pattern = Pattern::new(("loongarch.td", 311, "semantics (x, y) => G_FCMP(ole, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CLE_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1572) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Immediate(Int(5)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P227: Pattern = Pattern::new(("loongarch.td", 311, "semantics (x, y) => G_FCMP(ole, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(5)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1569, guard: Call(B::And, S636),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CLE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P228: Pattern = Pattern::new(("loongarch.td", 312, "semantics (x, y) => G_FCMP(one, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CNE_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1572) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Immediate(Int(6)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P229: Pattern = Pattern::new(("loongarch.td", 312, "semantics (x, y) => G_FCMP(one, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(6)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1569, guard: Call(B::And, S636),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CNE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P230: Pattern = Pattern::new(("loongarch.td", 313, "semantics (x, y) => G_FCMP(uno, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CUN_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1572) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P231: Pattern = Pattern::new(("loongarch.td", 313, "semantics (x, y) => G_FCMP(uno, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1569, guard: Call(B::And, S636),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CUN_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P232: Pattern = Pattern::new(("loongarch.td", 314, "semantics (x, y) => G_FCMP(une, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CUNE_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1572) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Immediate(Int(14)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P233: Pattern = Pattern::new(("loongarch.td", 314, "semantics (x, y) => G_FCMP(une, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(14)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1569, guard: Call(B::And, S636),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CUNE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P234: Pattern = Pattern::new(("loongarch.td", 315, "semantics (x, y) => G_FCMP(ult, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CULT_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1572) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Immediate(Int(12)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P235: Pattern = Pattern::new(("loongarch.td", 315, "semantics (x, y) => G_FCMP(ult, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(12)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1569, guard: Call(B::And, S636),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CULT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P236: Pattern = Pattern::new(("loongarch.td", 316, "semantics (x, y) => G_FCMP(ule, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CULE_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1572) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Immediate(Int(13)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P237: Pattern = Pattern::new(("loongarch.td", 316, "semantics (x, y) => G_FCMP(ule, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(13)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1569, guard: Call(B::And, S636),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CULE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1515: &[Build] = &[
        Build { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ];
static P238: Pattern = Pattern::new(("loongarch.td", 318, "semantics (x, y) => G_FADD(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FADD_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: S1515, results: &[Source::Built(0)] });
static S1516: &[Node] = &[
        Node { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P239: Pattern = Pattern::new(("loongarch.td", 318, "semantics (x, y) => G_FADD(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: S1516, guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FADD_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1519: &[Build] = &[
        Build { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ];
static P240: Pattern = Pattern::new(("loongarch.td", 319, "semantics (x, y) => G_FSUB(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FSUB_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: S1519, results: &[Source::Built(0)] });
static S1520: &[Node] = &[
        Node { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P241: Pattern = Pattern::new(("loongarch.td", 319, "semantics (x, y) => G_FSUB(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: S1520, guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSUB_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1523: &[Build] = &[
        Build { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ];
static P242: Pattern = Pattern::new(("loongarch.td", 320, "semantics (x, y) => G_FMUL(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FMUL_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: S1523, results: &[Source::Built(0)] });
static S1524: &[Node] = &[
        Node { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P243: Pattern = Pattern::new(("loongarch.td", 320, "semantics (x, y) => G_FMUL(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: S1524, guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMUL_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1527: &[Build] = &[
        Build { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ];
static P244: Pattern = Pattern::new(("loongarch.td", 321, "semantics (x, y) => G_FDIV(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FDIV_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S992) },
    RightSide { steps: S1527, results: &[Source::Built(0)] });
static S1528: &[Node] = &[
        Node { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P245: Pattern = Pattern::new(("loongarch.td", 321, "semantics (x, y) => G_FDIV(x, y)"), Role::Select,
    LeftSide { slots: S982, nodes: S1528, guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FDIV_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1534: &[Build] = &[
        Build { head: Head::Generic(G_FCOPYSIGN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S979 },
    ];
static P246: Pattern = Pattern::new(("loongarch.td", 322, "semantics (x, y) => G_FCOPYSIGN(x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCOPYSIGN_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1164) },
    RightSide { steps: S1534, results: &[Source::Built(0)] });
static S1535: &[Node] = &[
        Node { head: Head::Generic(G_FCOPYSIGN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P247: Pattern = Pattern::new(("loongarch.td", 322, "semantics (x, y) => G_FCOPYSIGN(x, y)"), Role::Select,
    LeftSide { slots: S1174, nodes: S1535, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCOPYSIGN_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S979 },
    ], results: &[Source::Built(0)] });
static S1538: &[Build] = &[
        Build { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ];
static P248: Pattern = Pattern::new(("loongarch.td", 323, "semantics (x) => G_FSQRT(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FSQRT_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: S1538, results: &[Source::Built(0)] });
static S1539: &[Node] = &[
        Node { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P249: Pattern = Pattern::new(("loongarch.td", 323, "semantics (x) => G_FSQRT(x)"), Role::Select,
    LeftSide { slots: S1254, nodes: S1539, guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSQRT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1542: &[Build] = &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ];
static P250: Pattern = Pattern::new(("loongarch.td", 324, "semantics (x) => G_FNEG(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FNEG_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: S1542, results: &[Source::Built(0)] });
static S1543: &[Node] = &[
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P251: Pattern = Pattern::new(("loongarch.td", 324, "semantics (x) => G_FNEG(x)"), Role::Select,
    LeftSide { slots: S1254, nodes: S1543, guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FNEG_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1546: &[Build] = &[
        Build { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ];
static P252: Pattern = Pattern::new(("loongarch.td", 325, "semantics (x) => G_FABS(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FABS_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1108) },
    RightSide { steps: S1546, results: &[Source::Built(0)] });
static S1547: &[Node] = &[
        Node { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P253: Pattern = Pattern::new(("loongarch.td", 325, "semantics (x) => G_FABS(x)"), Role::Select,
    LeftSide { slots: S1254, nodes: S1547, guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FABS_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1549: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "z", kind: SlotKind::Register, class: 3 }];
static S1551: &[Expr] = &[Call(B::And, S986), Call(B::Equal, S1498)];
static S1553: &[Build] = &[
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S978, operands: S1502 },
    ];
static P254: Pattern = Pattern::new(("loongarch.td", 326, "semantics (x, y, z) => G_FMA(x, y, z)"), Role::Semantics,
    LeftSide { slots: S1549, nodes: &[
        Node { head: Head::Target("FMADD_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1551), Call(B::Equal, S976)]) },
    RightSide { steps: S1553, results: &[Source::Built(0)] });
static S1554: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 },
    Slot { name: "z", kind: SlotKind::Register, class: 0 }];
static S1555: &[Node] = &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P255: Pattern = Pattern::new(("loongarch.td", 326, "semantics (x, y, z) => G_FMA(x, y, z)"), Role::Select,
    LeftSide { slots: S1554, nodes: S1555, guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMADD_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1502 },
    ], results: &[Source::Built(0)] });
static S1557: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "c", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 3 }];
static S1561: &[Build] = &[
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1502 },
    ];
static P256: Pattern = Pattern::new(("loongarch.td", 327, "semantics (c, x, y) => G_SELECT(c, x, y)"), Role::Semantics,
    LeftSide { slots: S1557, nodes: &[
        Node { head: Head::Target("FSEL_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1508), Call(B::Equal, S976)]), Call(B::Equal, S1242)]) },
    RightSide { steps: S1561, results: &[Source::Built(0)] });
static P257: Pattern = Pattern::new(("loongarch.td", 327, "semantics (c, x, y) => G_SELECT(c, x, y)"), Role::Select,
    LeftSide { slots: S1323, nodes: S1324, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSEL_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1502 },
    ], results: &[Source::Built(0)] });
static S1566: &[Source] = &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(2)];
static P258: Pattern = Pattern::new(("loongarch.td", 328, "semantics (x, y) => G_FCMP(oeq, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CEQ_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1278) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1566 },
    ], results: &[Source::Built(0)] });
static S1568: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P259: Pattern = Pattern::new(("loongarch.td", 328, "semantics (x, y) => G_FCMP(oeq, x, y)"), Role::Select,
    LeftSide { slots: S1568, nodes: S1569, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CEQ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1573: &[Source] = &[Source::Immediate(Int(4)), Source::Slot(1), Source::Slot(2)];
static P260: Pattern = Pattern::new(("loongarch.td", 329, "semantics (x, y) => G_FCMP(olt, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CLT_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1278) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1573 },
    ], results: &[Source::Built(0)] });
static S1575: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P261: Pattern = Pattern::new(("loongarch.td", 329, "semantics (x, y) => G_FCMP(olt, x, y)"), Role::Select,
    LeftSide { slots: S1575, nodes: S1569, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CLT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1578: &[Source] = &[Source::Immediate(Int(5)), Source::Slot(1), Source::Slot(2)];
static P262: Pattern = Pattern::new(("loongarch.td", 330, "semantics (x, y) => G_FCMP(ole, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CLE_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1278) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1578 },
    ], results: &[Source::Built(0)] });
static S1580: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(5)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P263: Pattern = Pattern::new(("loongarch.td", 330, "semantics (x, y) => G_FCMP(ole, x, y)"), Role::Select,
    LeftSide { slots: S1580, nodes: S1569, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CLE_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1583: &[Source] = &[Source::Immediate(Int(6)), Source::Slot(1), Source::Slot(2)];
static P264: Pattern = Pattern::new(("loongarch.td", 331, "semantics (x, y) => G_FCMP(one, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CNE_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1278) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1583 },
    ], results: &[Source::Built(0)] });
static S1585: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(6)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P265: Pattern = Pattern::new(("loongarch.td", 331, "semantics (x, y) => G_FCMP(one, x, y)"), Role::Select,
    LeftSide { slots: S1585, nodes: S1569, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CNE_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1588: &[Source] = &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(2)];
static P266: Pattern = Pattern::new(("loongarch.td", 332, "semantics (x, y) => G_FCMP(uno, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CUN_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1278) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1588 },
    ], results: &[Source::Built(0)] });
static S1590: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P267: Pattern = Pattern::new(("loongarch.td", 332, "semantics (x, y) => G_FCMP(uno, x, y)"), Role::Select,
    LeftSide { slots: S1590, nodes: S1569, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CUN_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1593: &[Source] = &[Source::Immediate(Int(14)), Source::Slot(1), Source::Slot(2)];
static P268: Pattern = Pattern::new(("loongarch.td", 333, "semantics (x, y) => G_FCMP(une, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CUNE_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1278) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1593 },
    ], results: &[Source::Built(0)] });
static S1595: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(14)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P269: Pattern = Pattern::new(("loongarch.td", 333, "semantics (x, y) => G_FCMP(une, x, y)"), Role::Select,
    LeftSide { slots: S1595, nodes: S1569, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CUNE_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1598: &[Source] = &[Source::Immediate(Int(12)), Source::Slot(1), Source::Slot(2)];
static P270: Pattern = Pattern::new(("loongarch.td", 334, "semantics (x, y) => G_FCMP(ult, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CULT_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1278) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1598 },
    ], results: &[Source::Built(0)] });
static S1600: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(12)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P271: Pattern = Pattern::new(("loongarch.td", 334, "semantics (x, y) => G_FCMP(ult, x, y)"), Role::Select,
    LeftSide { slots: S1600, nodes: S1569, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CULT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static S1603: &[Source] = &[Source::Immediate(Int(13)), Source::Slot(1), Source::Slot(2)];
static P272: Pattern = Pattern::new(("loongarch.td", 335, "semantics (x, y) => G_FCMP(ule, x, y)"), Role::Semantics,
    LeftSide { slots: S971, nodes: &[
        Node { head: Head::Target("FCMP_CULE_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1278) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: S1603 },
    ], results: &[Source::Built(0)] });
static S1605: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(13)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P273: Pattern = Pattern::new(("loongarch.td", 335, "semantics (x, y) => G_FCMP(ule, x, y)"), Role::Select,
    LeftSide { slots: S1605, nodes: S1569, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCMP_CULE_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1002 },
    ], results: &[Source::Built(0)] });
static P274: Pattern = Pattern::new(("loongarch.td", 338, "semantics (x) => G_FPEXT(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FCVT_D_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S976), Call(B::Equal, S1564)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P275: Pattern = Pattern::new(("loongarch.td", 338, "semantics (x) => G_FPEXT(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Generic(G_FPEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S636), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_D_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P276: Pattern = Pattern::new(("loongarch.td", 339, "semantics (x) => G_FPTRUNC(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FCVT_S_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S1434), Call(B::Equal, S1242)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P277: Pattern = Pattern::new(("loongarch.td", 339, "semantics (x) => G_FPTRUNC(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Generic(G_FPTRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, S681), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_S_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P278: Pattern = Pattern::new(("loongarch.td", 340, "semantics (x) => G_SITOFP(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FFINT_S_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S1434), Call(B::Equal, S1564)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P279: Pattern = Pattern::new(("loongarch.td", 340, "semantics (x) => G_SITOFP(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S683), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FFINT_S_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1660: &[Expr] = &[Call(B::Equal, S1434), Call(B::Equal, S1242)];
static S1666: &[Build] = &[
        Build { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ];
static P280: Pattern = Pattern::new(("loongarch.td", 341, "semantics (x) => G_SITOFP(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FFINT_S_L"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1660) },
    RightSide { steps: S1666, results: &[Source::Built(0)] });
static S1667: &[Node] = &[
        Node { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P281: Pattern = Pattern::new(("loongarch.td", 341, "semantics (x) => G_SITOFP(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: S1667, guard: Call(B::And, S681), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FFINT_S_L"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1655: &[Expr] = &[Call(B::Equal, S976), Call(B::Equal, S1564)];
static P282: Pattern = Pattern::new(("loongarch.td", 342, "semantics (x) => G_SITOFP(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FFINT_D_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1655) },
    RightSide { steps: S1666, results: &[Source::Built(0)] });
static P283: Pattern = Pattern::new(("loongarch.td", 342, "semantics (x) => G_SITOFP(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: S1667, guard: Call(B::And, S636), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FFINT_D_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1248: &[Expr] = &[Call(B::Equal, S976), Call(B::Equal, S1242)];
static P284: Pattern = Pattern::new(("loongarch.td", 343, "semantics (x) => G_SITOFP(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FFINT_D_L"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1248) },
    RightSide { steps: S1666, results: &[Source::Built(0)] });
static P285: Pattern = Pattern::new(("loongarch.td", 343, "semantics (x) => G_SITOFP(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: S1667, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FFINT_D_L"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1665: &[Expr] = &[Call(B::Equal, S1434), Call(B::Equal, S1564)];
static P286: Pattern = Pattern::new(("loongarch.td", 344, "semantics (x) => G_FPTOSI(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FTINTRZ_W_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1665) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P287: Pattern = Pattern::new(("loongarch.td", 344, "semantics (x) => G_FPTOSI(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S683), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FTINTRZ_W_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1676: &[Build] = &[
        Build { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S978, operands: &[Source::Slot(1)] },
    ];
static P288: Pattern = Pattern::new(("loongarch.td", 345, "semantics (x) => G_FPTOSI(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FTINTRZ_L_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1655) },
    RightSide { steps: S1676, results: &[Source::Built(0)] });
static S1677: &[Node] = &[
        Node { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P289: Pattern = Pattern::new(("loongarch.td", 345, "semantics (x) => G_FPTOSI(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: S1677, guard: Call(B::And, S636), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FTINTRZ_L_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P290: Pattern = Pattern::new(("loongarch.td", 346, "semantics (x) => G_FPTOSI(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FTINTRZ_W_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1660) },
    RightSide { steps: S1676, results: &[Source::Built(0)] });
static P291: Pattern = Pattern::new(("loongarch.td", 346, "semantics (x) => G_FPTOSI(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: S1677, guard: Call(B::And, S681), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FTINTRZ_W_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P292: Pattern = Pattern::new(("loongarch.td", 347, "semantics (x) => G_FPTOSI(x)"), Role::Semantics,
    LeftSide { slots: S1230, nodes: &[
        Node { head: Head::Target("FTINTRZ_L_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1248) },
    RightSide { steps: S1676, results: &[Source::Built(0)] });
static P293: Pattern = Pattern::new(("loongarch.td", 347, "semantics (x) => G_FPTOSI(x)"), Role::Select,
    LeftSide { slots: S1230, nodes: S1677, guard: Call(B::And, S317), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FTINTRZ_L_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P294: Pattern = Pattern::new(("<registers>", 1, "select G_BRCOND(condition, to) => BNE(condition, 0, to)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "condition", kind: SlotKind::Register, class: 0 },
          Slot { name: "to", kind: SlotKind::Any, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Call(B::Equal, S290), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BNE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Slot(0), Source::Constant(Ty(Type::scalar(64)), Int(0)), Source::Slot(1)] },
    ], results: &[] });
