// Generated from rules/targets/msp430.td by `gen-rules`. Edit that file, not this one.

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
    Switch { trigger: Trigger::Triple, names: "msp430", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "generic msp430 msp430x", implies: &[] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "ext hwmult16 hwmult32 hwmultf5", implies: &[] },
    Switch { trigger: Trigger::Option, names: "relocation-model=pic pic-level=1 pic-level=2", implies: &[] },
    Switch { trigger: Trigger::Option, names: "code-model=medium code-model=large", implies: &[] },
];

static SETTINGS: &[Setting] = &[
    Setting { class: "Machine", field: "layout", condition: Bool(true),
        value: Str("e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-S16") },
    Setting { class: "Machine", field: "stack_pointer", condition: Bool(true), value: Str("r1") },
    Setting { class: "Machine", field: "inline_copy_limit", condition: Bool(true), value: Int(4) },
    Setting { class: "Machine", field: "jump_table_kind", condition: Bool(true), value: Str("block-address") },
    Setting { class: "Machine", field: "function_align", condition: Bool(true), value: Int(2) },
    Setting { class: "CodeGen", field: "unsupported", condition: Bool(true), value: Call(B::If, &[On(3),
            Str("position-independent code is not described"),
            Call(B::If, &[On(4), Str("only the small code model is described"), Str("")])]) },
    Setting { class: "CodeGen", field: "instruction_size", condition: Bool(true), value: Int(4) },
    Setting { class: "CodeGen", field: "dwarf_registers", condition: Bool(true), value: Str("r{0..16}") },
    Setting { class: "CodeGen", field: "stack_align", condition: Bool(true), value: Int(2) },
    Setting { class: "CodeGen", field: "frame_pointer", condition: Bool(true), value: Str("r4") },
    Setting { class: "CodeGen", field: "base_pointer", condition: Bool(true), value: Str("r5") },
    Setting { class: "CodeGen", field: "call_pushes", condition: Bool(true), value: Int(2) },
    Setting { class: "CodeGen", field: "tail_call_register", condition: Bool(true), value: Str("r11") },
    Setting { class: "CodeGen", field: "preserved", condition: Bool(true), value: Call(B::List, &[
            Call(B::Tuple, &[Str("csr_msp430"), Str("r{4..11}")]),
            Call(B::Tuple, &[Str("csr_builtin"), Str("r{4..8}")])]) },
    Setting { class: "CodeGen", field: "jump", condition: Bool(true), value: Str("jmp {0}") },
    Setting { class: "CodeGen", field: "jump_reach", condition: Bool(true), value: Int(1020) },
    Setting { class: "CodeGen", field: "far_jump", condition: Bool(true), value: Str("br #{0}") },
    Setting { class: "CodeGen", field: "and", condition: Bool(true), value: Str("and #{2}, {0}") },
    Setting { class: "CodeGen", field: "add_immediate", condition: Bool(true),
        value: Str("mov {1}, {0}; add #{2}, {0}") },
    Setting { class: "CodeGen", field: "increment", condition: Bool(true), value: Str("add #{1}, {0}") },
    Setting { class: "CodeGen", field: "push", condition: Bool(true), value: Str("push {0}") },
    Setting { class: "CodeGen", field: "pop", condition: Bool(true), value: Str("pop {0}") },
    Setting { class: "CodeGen", field: "offset_bits", condition: Bool(true), value: Int(16) },
    Setting { class: "CodeGen", field: "address", condition: Bool(true), value: Str("mov #{1}, {0}") },
    Setting { class: "CodeGen", field: "absolute_base", condition: Bool(true), value: Str("sr") },
    Setting { class: "CodeGen", field: "file_start", condition: Bool(true), value: Str(".cfi_sections .debug_frame") },
    Setting { class: "Abi", field: "convention", condition: Bool(true), value: Str("CC") },
    Setting { class: "Abi", field: "setup", condition: Bool(true), value: Str("ADJCALLSTACKDOWN {size}, 0") },
    Setting { class: "Abi", field: "call", condition: Bool(true), value: Str("CALL {callee}, {preserved}") },
    Setting { class: "Abi", field: "tail_call", condition: Bool(true), value: Str("TAIL {callee}, {preserved}") },
    Setting { class: "Abi", field: "destroy", condition: Bool(true), value: Str("ADJCALLSTACKUP {size}, 0") },
    Setting { class: "Abi", field: "return", condition: Bool(true), value: Str("RET") },
    Setting { class: "Abi", field: "indirect_call", condition: Bool(true),
        value: Str("CALL_REGISTER {callee}, {preserved}") },
    Setting { class: "Abi", field: "tail_libcalls", condition: Bool(true), value: Bool(false) },
    Setting { class: "Runtime", field: "integers", condition: Bool(true), value: Call(B::List, &[Int(16), Int(32)]) },
    Setting { class: "Runtime", field: "floats", condition: Bool(true), value: Call(B::List, &[Int(32), Int(64)]) },
    Setting { class: "Runtime", field: "long_double", condition: Bool(true), value: Int(64) },
    Setting { class: "Runtime", field: "libm", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "libc", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "atomics", condition: Bool(true),
        value: Call(B::List, &[Int(8), Int(16), Int(32), Int(64)]) },
    Setting { class: "Runtime", field: "renamed", condition: Bool(true), value: Call(B::List, &[
            Call(B::Tuple, &[Str("__mulhi3"), Str("__mspabi_mpyi")]),
            Call(B::Tuple, &[Str("__divhi3"), Str("__mspabi_divi")]),
            Call(B::Tuple, &[Str("__udivhi3"), Str("__mspabi_divu")]),
            Call(B::Tuple, &[Str("__modhi3"), Str("__mspabi_remi")]),
            Call(B::Tuple, &[Str("__umodhi3"), Str("__mspabi_remu")]),
            Call(B::Tuple, &[Str("__mulsi3"), Str("__mspabi_mpyl")]),
            Call(B::Tuple, &[Str("__divsi3"), Str("__mspabi_divli")]),
            Call(B::Tuple, &[Str("__udivsi3"), Str("__mspabi_divul")]),
            Call(B::Tuple, &[Str("__modsi3"), Str("__mspabi_remli")]),
            Call(B::Tuple, &[Str("__umodsi3"), Str("__mspabi_remul")]),
            Call(B::Tuple, &[Str("__ashlsi3"), Str("__mspabi_slll")]),
            Call(B::Tuple, &[Str("__lshrsi3"), Str("__mspabi_srll")]),
            Call(B::Tuple, &[Str("__ashrsi3"), Str("__mspabi_sral")]),
            Call(B::Tuple, &[Str("__addsf3"), Str("__mspabi_addf")]),
            Call(B::Tuple, &[Str("__subsf3"), Str("__mspabi_subf")]),
            Call(B::Tuple, &[Str("__mulsf3"), Str("__mspabi_mpyf")]),
            Call(B::Tuple, &[Str("__divsf3"), Str("__mspabi_divf")]),
            Call(B::Tuple, &[Str("__extendsfdf2"), Str("__mspabi_cvtfd")]),
            Call(B::Tuple, &[Str("__truncdfsf2"), Str("__mspabi_cvtdf")]),
            Call(B::Tuple, &[Str("__fixsfsi"), Str("__mspabi_fixfli")]),
            Call(B::Tuple, &[Str("__fixunssfsi"), Str("__mspabi_fixful")]),
            Call(B::Tuple, &[Str("__fixdfsi"), Str("__mspabi_fixdli")]),
            Call(B::Tuple, &[Str("__fixunsdfsi"), Str("__mspabi_fixdul")]),
            Call(B::Tuple, &[Str("__floatsisf"), Str("__mspabi_fltlif")]),
            Call(B::Tuple, &[Str("__floatunsisf"), Str("__mspabi_fltulf")]),
            Call(B::Tuple, &[Str("__floatsidf"), Str("__mspabi_fltlid")]),
            Call(B::Tuple, &[Str("__floatunsidf"), Str("__mspabi_fltuld")])]) },
    Setting { class: "Runtime", field: "int", condition: Bool(true), value: Int(16) },
    Setting { class: "Runtime", field: "long", condition: Bool(true), value: Int(32) },
    Setting { class: "Machine", field: "fused_compares", condition: Bool(true), value: Bool(true) },
    Setting { class: "Machine", field: "costs", condition: Call(B::Not, &[Call(B::Equal, &[Call(B::First, &[
                    Call(B::Concat,
                      &[Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[Call(B::Pointer, &[Int(0)])])]),
                    Call(B::And, &[Call(B::IsScalar, &[Bound(0)]),
                        Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[Ty(Type::scalar(16))])])])]),
                Ty(Type::NONE)])]), value: Call(B::List,
          &[Call(B::Tuple, &[Op(G_MERGE_VALUES), Int(3)]), Call(B::Tuple, &[Op(G_UNMERGE_VALUES), Int(3)])]) },
];

static CONVENTIONS: &[ConventionDef] = &[
    ConventionDef { name: "CC", settings: &[
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_msp430") },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("msp430.td", 47),
            condition: Call(B::And, &[Bound(3), Call(B::IsVector, &[Bound(16)])]), kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes a vector of IR is not described")] },
        AssignmentRule { place: ("msp430.td", 48), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(16))] },
        AssignmentRule { place: ("msp430.td", 50), condition: Call(B::And,
              &[Call(B::Not, &[Bound(11)]), Call(B::Or, &[Bound(10), Call(B::Not, &[Bound(9)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(16)), Str("r{12..16}"), Int(1),
              Call(B::And,
                &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Equal, &[Bound(5), Bound(1)])]),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("msp430.td", 52), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(16)), Int(2), Int(1)] },
    ] },
    ConventionDef { name: "Builtin", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true), value: Str("msp430_builtincc") },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_builtin") },
    ], rules: &[
        AssignmentRule { place: ("msp430.td", 56), condition: Bound(10), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(16)), Str("r{12..16}"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("msp430.td", 57), condition: Call(B::Not, &[Bound(10)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(16)), Str("r{8..16}"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
    ] },
];

static LIBCALLS: &[LibcallDef] = &[
    LibcallDef { condition: Bool(true), name: Call(B::Join, &[Str("__mspabi_"), Str("addd")]),
        convention: Str("Builtin"), kind: LibcallKind::Operation { opcode: G_FADD,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: Bool(true), name: Call(B::Join, &[Str("__mspabi_"), Str("subd")]),
        convention: Str("Builtin"), kind: LibcallKind::Operation { opcode: G_FSUB,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: Bool(true), name: Call(B::Join, &[Str("__mspabi_"), Str("mpyd")]),
        convention: Str("Builtin"), kind: LibcallKind::Operation { opcode: G_FMUL,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: Bool(true), name: Call(B::Join, &[Str("__mspabi_"), Str("divd")]),
        convention: Str("Builtin"), kind: LibcallKind::Operation { opcode: G_FDIV,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
];

static RECORDS: &[RecordDef] = &[
    RecordDef { class: "RegisterClass", name: "GPR", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Ty(Type::scalar(16)) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true), value: Use(&D_INTEGERS, &[]) },
        Setting { class: "RegisterClass", field: "copy", condition: Bool(true), value: Str("mov {1}, {0}") },
        Setting { class: "RegisterClass", field: "spill", condition: Bool(true), value: Str("mov {0}, {2}({1})") },
        Setting { class: "RegisterClass", field: "reload", condition: Bool(true), value: Str("mov {2}({1}), {0}") },
        Setting { class: "RegisterClass", field: "constraint", condition: Bool(true), value: Str("r") },
    ] },
    RecordDef { class: "RegisterClass", name: "PTR", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Call(B::Pointer, &[Int(0)]) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true), value: Use(&D_INTEGERS, &[]) },
    ] },
    RecordDef { class: "RegisterClass", name: "Carry", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Ty(Type::scalar(1)) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true), value: Str("") },
        Setting { class: "RegisterClass", field: "from_integer", condition: Bool(true), value: Str("bit #1, {1}") },
        Setting { class: "RegisterClass", field: "to_integer", condition: Bool(true), value: Str("mov sr, {0}") },
        Setting { class: "RegisterClass", field: "is_flag", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "RegisterClass", name: "Borrow", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Ty(Type::scalar(1)) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true), value: Str("") },
        Setting { class: "RegisterClass", field: "from_integer", condition: Bool(true),
            value: Str("bit #1, {1}; setc; jz 1f; clrc; 1:") },
        Setting { class: "RegisterClass", field: "to_integer", condition: Bool(true),
            value: Str("mov #0, {0}; jc 1f; mov #1, {0}; 1:") },
        Setting { class: "RegisterClass", field: "is_flag", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "Immediate", name: "Imm", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Ty(Type::scalar(16)) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(-32768) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(32767) },
    ] },
    RecordDef { class: "Immediate", name: "Offset", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Ty(Type::scalar(16)) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(-32768) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(32767) },
        Setting { class: "Immediate", field: "is_offset", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "RET", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("ret") },
    ] },
    RecordDef { class: "MachineInstr", name: "CALL", operands: &["symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("call #{0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "TAIL", operands: &["symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("br #{0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "CALL_REGISTER", operands: &["PTR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("call {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_I", operands: &["GPR", "Imm"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mov #{1}, {0}") },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADD", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_WITH_REGISTER, &[Str("add")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "SUB", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_WITH_REGISTER, &[Str("sub")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "AND", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_WITH_REGISTER, &[Str("and")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "XOR", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_WITH_REGISTER, &[Str("xor")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADD_I", operands: &["GPR", "GPR", "Imm"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_WITH_IMMEDIATE, &[Str("add")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "SUB_I", operands: &["GPR", "GPR", "Imm"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_WITH_IMMEDIATE, &[Str("sub")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "AND_I", operands: &["GPR", "GPR", "Imm"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_WITH_IMMEDIATE, &[Str("and")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "XOR_I", operands: &["GPR", "GPR", "Imm"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_WITH_IMMEDIATE, &[Str("xor")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "BIS", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_WITH_REGISTER, &[Str("bis")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "BIS_I", operands: &["GPR", "GPR", "Imm"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_WITH_IMMEDIATE, &[Str("bis")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "BIC", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_WITH_REGISTER, &[Str("bic")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADDO", operands: &["GPR", "Carry", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("add {3}, {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADDO_I", operands: &["GPR", "Carry", "GPR", "Imm"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("add #{3}, {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADDC", operands: &["GPR", "Carry", "GPR", "GPR", "Carry"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("addc {3}, {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADDC_I", operands: &["GPR", "Carry", "GPR", "Imm", "Carry"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("addc #{3}, {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "SUBO", operands: &["GPR", "Borrow", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sub {3}, {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "SUBO_I", operands: &["GPR", "Borrow", "GPR", "Imm"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sub #{3}, {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "SUBC", operands: &["GPR", "Borrow", "GPR", "GPR", "Borrow"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("subc {3}, {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "SUBC_I", operands: &["GPR", "Borrow", "GPR", "Imm", "Borrow"],
        settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("subc #{3}, {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "RLA", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("rla {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "RRA", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("rra {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "RRU", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("clrc; rrc {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "SXT", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sxt {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "SWPB", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("swpb {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "ZXT", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mov.b {1}, {0}") },
        Setting { class: "MachineInstr", field: "cost", condition: Bool(true), value: Int(0) },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "SIGN_MASK", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("rla {0}; subc {0}, {0}; inv {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "SIGN_BIT", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("rla {0}; mov #0, {0}; rlc {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "TO_SIGN", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("rra {0}; mov #0, {0}; rrc {0}") },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(1) },
    ] },
    RecordDef { class: "MachineInstr", name: "JEQ", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jeq")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jne")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JNE", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jne")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jeq")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JL", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jl")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jge")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JGE", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jge")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jl")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JLO", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jlo")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jhs")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JHS", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jhs")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_REGISTERS, &[Str("jlo")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JEQ_I", operands: &["GPR", "Imm", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jeq")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jne")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JNE_I", operands: &["GPR", "Imm", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jne")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jeq")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JL_I", operands: &["GPR", "Imm", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jl")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jge")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JGE_I", operands: &["GPR", "Imm", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jge")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jl")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JLO_I", operands: &["GPR", "Imm", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jlo")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jhs")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JHS_I", operands: &["GPR", "Imm", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jhs")]) },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true),
            value: Use(&D_ON_IMMEDIATE, &[Str("jlo")]) },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JC", operands: &["Carry", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("jc {1}") },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Str("jnc {1}") },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "JNC", operands: &["Borrow", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("jnc {1}") },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Str("jc {1}") },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(1020) },
    ] },
    RecordDef { class: "MachineInstr", name: "BR", operands: &["PTR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("br {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "ABORT", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("br #abort") },
    ] },
    RecordDef { class: "MachineInstr", name: "FENCE", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("") },
    ] },
    RecordDef { class: "MachineInstr", name: "LOAD", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mov {2}({1}), {0}") },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "LOAD_B", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mov.b {2}({1}), {0}") },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "STORE", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mov {0}, {2}({1})") },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "STORE_B", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mov.b {0}, {2}({1})") },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "STORE_I", operands: &["Imm", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mov #{0}, {2}({1})") },
        Setting { class: "MachineInstr", field: "size", condition: Bool(true), value: Int(6) },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "STORE_B_I", operands: &["Imm", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mov.b #{0}, {2}({1})") },
        Setting { class: "MachineInstr", field: "size", condition: Bool(true), value: Int(6) },
        Setting { class: "MachineInstr", field: "keeps_flags", condition: Bool(true), value: Bool(true) },
    ] },
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("msp430.td", 86, "libcall if type0 == s32 && !is_const(1)",
            Step::Libcall, Call(B::And, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))]),
                  Call(B::Not, &[Call(B::IsConstant, &[Int(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD)], rules: &[
        Rule::new("msp430.td", 98, "semantics (x, y) => G_ADD(x, y)",
            Step::Legal, Call(B::And, &[Call(B::In,
                    &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, S38)])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(16))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SUB)], rules: &[
        Rule::new("msp430.td", 99, "semantics (x, y) => G_SUB(x, y)",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::Concat, S87)]), Call(B::Equal, S89)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_AND)], rules: &[
        Rule::new("msp430.td", 100, "semantics (x, y) => G_AND(x, y)",
            Step::Legal, Call(B::And, &[Call(B::In, S91), Call(B::Equal, S89)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_XOR)], rules: &[
        Rule::new("msp430.td", 101, "semantics (x, y) => G_XOR(x, y)",
            Step::Legal, Call(B::And, S93)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_OR)], rules: &[
        Rule::new("msp430.td", 106, "semantics (x, y) => G_OR(x, y)",
            Step::Legal, Call(B::And, S93)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDO)], rules: &[
        Rule::new("msp430.td", 113, "semantics (x, y) => G_UADDO(x, y)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::In, S91), Call(B::Or, &[
                          Call(B::In, &[TypeAt(1), Call(B::Concat, S87)]), Call(B::In, &[TypeAt(1), Call(B::Concat,
                                &[Call(B::List, &[Ty(Type::scalar(1))]), Call(B::List, &[Ty(Type::scalar(1))])])])])]),
                  Call(B::And, &[Call(B::Equal, S89), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(1))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDE)], rules: &[
        Rule::new("msp430.td", 115, "semantics (x, y, c) => G_UADDE(x, y, c)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::In, S91),
                      Call(B::Or, &[Call(B::In, S94), Call(B::In, &[TypeAt(1), Call(B::Concat, S96)])])]),
                  Call(B::And, &[Call(B::Equal, S89), Call(B::Equal, S100)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_USUBO)], rules: &[
        Rule::new("msp430.td", 117, "semantics (x, y) => G_USUBO(x, y)",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::In, S91), Call(B::Or, &[Call(B::In, S94), Call(B::In, S103)])]),
                  Call(B::And, S106)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_USUBE)], rules: &[
        Rule::new("msp430.td", 119, "semantics (x, y, c) => G_USUBE(x, y, c)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::In, S91), Call(B::Or, S108)]), Call(B::And, S106)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("msp430.td", 125, "semantics (x) => G_SEXT_INREG(x, 8)",
            Step::Legal, Call(B::And, &[Call(B::In, S91),
                  Call(B::And, &[Call(B::Equal, S89), Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(8)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("msp430.td", 126, "semantics (x) => G_BSWAP(x)",
            Step::Legal, Call(B::And, S93)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 156, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::Or, &[Call(B::In, S91), Call(B::In, &[TypeAt(0), Call(B::Concat, S96)])]),
                          Call(B::Or, &[Call(B::In, S94), Call(B::And, &[
                                  Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])]), Call(B::Equal,
                                    &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[Ty(Type::scalar(16))])])])])]),
                      Call(B::Or, &[Call(B::And, &[Call(B::Equal, &[Call(B::If, &[Call(B::IsPointer, &[TypeAt(1)]),
                                      Call(B::Scalar, &[Call(B::Bits, &[TypeAt(1)])]), TypeAt(1)]),
                                  Ty(Type::scalar(16))]), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(32)])]),
                          Call(B::And, &[Call(B::Equal, &[
                                  Call(B::If, &[Call(B::IsPointer, &[TypeAt(1)]), Call(B::Scalar, S124), TypeAt(1)]),
                                  Ty(Type::scalar(16))]),
                              Call(B::Equal, &[Call(B::Swapped, &[Call(B::Immediate, &[Int(0)])]), Int(32)])])])]),
                  Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 156, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::Or, &[Call(B::In, S91), Call(B::In, S116)]), Call(B::Or,
                            &[Call(B::In, S94), Call(B::And, &[Call(B::Equal, S118), Call(B::Equal, S120)])])]),
                      Call(B::Or, &[Call(B::And, &[Call(B::Equal, &[Call(B::If, S129), Ty(Type::scalar(16))]),
                              Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(33)])]), Call(B::And,
                            &[Call(B::Equal, S142), Call(B::Equal, &[Call(B::Swapped, S131), Int(33)])])])]),
                  Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 156, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::Or, S138), Call(B::Or, &[Call(B::In, S94), Call(B::And, S139)])]),
                      Call(B::Or, &[Call(B::And,
                            &[Call(B::Equal, S142), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(40)])]),
                          Call(B::And,
                            &[Call(B::Equal, S142), Call(B::Equal, &[Call(B::Swapped, S131), Int(40)])])])]),
                  Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 156, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::Or, S138), Call(B::Or, S150)]),
                      Call(B::Or, &[Call(B::And,
                            &[Call(B::Equal, S142), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(39)])]),
                          Call(B::And,
                            &[Call(B::Equal, S142), Call(B::Equal, &[Call(B::Swapped, S131), Int(39)])])])]),
                  Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 156, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Or, &[Call(B::And,
                            &[Call(B::Equal, S142), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(36)])]),
                          Call(B::And,
                            &[Call(B::Equal, S142), Call(B::Equal, &[Call(B::Swapped, S131), Int(36)])])])]),
                  Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 156, "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Or, &[Call(B::And,
                            &[Call(B::Equal, S142), Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(35)])]),
                          Call(B::And,
                            &[Call(B::Equal, S142), Call(B::Equal, &[Call(B::Swapped, S131), Int(35)])])])]),
                  Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("msp430.td", 162, "semantics (c, to) => G_BRCOND(c, to)",
            Step::Legal, Call(B::And, &[Call(B::Or, S138), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(1))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("msp430.td", 163, "semantics (c, to) => G_BRCOND(c, to)",
            Step::Legal, Call(B::And, &[Call(B::Or, S138), Call(B::Equal, S181)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRINDIRECT)], rules: &[
        Rule::new("msp430.td", 165, "semantics (p) => G_BRINDIRECT(p)",
            Step::Legal, Call(B::And, &[Call(B::Or, &[Call(B::In, S91), Call(B::And, &[
                          Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])]),
                          Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalar(16))])])])]),
                  Call(B::Equal, S184)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRAP)], rules: &[
        Rule::new("msp430.td", 167, "semantics () => G_TRAP()",
            Step::Legal, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("msp430.td", 169, "semantics () => G_FENCE(7, 1)",
            Step::Legal, Call(B::And, &[Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(7)]),
                  Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("msp430.td", 170, "select G_FENCE(ordering, scope) => FENCE() if ordering in 4..8 && scope in 0..2",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::Range, &[Int(4), Int(8)])]),
                  Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::Range, &[Int(0), Int(2)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("msp430.td", 181, "semantics LOAD(p, k) => G_LOAD(G_PTR_ADD(p, k)) if mem.bits == 16",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::Or,
                                    &[Call(B::In, S91), Call(B::And, &[Call(B::Equal, S184), Call(B::Equal, S186)])]),
                                  Call(B::Or, S150)]), Call(B::Equal,
                                &[Call(B::IsVector, &[Call(B::MemoryType, &[])]), Call(B::IsVector, &[TypeAt(0)])])]),
                          Call(B::LessOrEqual, &[Call(B::MemoryBytes, &[]), Call(B::MemoryAlign, &[])])]),
                      Call(B::Not, &[Call(B::IsAtomic, &[])])]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, &[Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(16)]),
                                      Call(B::Equal, &[Call(B::If, &[Call(B::IsPointer, &[TypeAt(0)]),
                                        Call(B::Scalar, &[Call(B::Bits, &[TypeAt(0)])]), TypeAt(0)]),
                                        Ty(Type::scalar(16))])]), Call(B::Equal, S118)]),
                              Call(B::Equal, &[Call(B::Scalar, S124), Ty(Type::scalar(16))])]), Call(B::LessOrEqual,
                            &[Int(-32768), Call(B::Signed, &[Int(0), Call(B::Bits, &[Ty(Type::scalar(16))])])])]),
                      Call(B::LessOrEqual, &[Call(B::Signed, S216), Int(32767)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD)], rules: &[
        Rule::new("msp430.td", 182, "semantics LOAD_B(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if mem.bits == 8",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::And, &[Call(B::In, S91), Call(B::Or, S150)]), Call(B::Equal, S202)]),
                          Call(B::LessOrEqual, S204)]), Call(B::Not, &[Call(B::IsAtomic, &[])])]), Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                                    &[Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(8)]), Call(B::Equal, S89)]),
                                  Call(B::Equal, S118)]), Call(B::Equal, S214)]),
                          Call(B::LessOrEqual, &[Int(-32768), Call(B::Signed, S216)])]),
                      Call(B::LessOrEqual, S219)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("msp430.td", 183, "select G_LOAD(G_PTR_ADD(p, k: const)) => LOAD_B(p, k) if mem.bits == 8",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::Or, &[Call(B::In, S91), Call(B::And, S198)]), Call(B::Or, S150)]),
                              Call(B::Equal, S202)]), Call(B::LessOrEqual, S204)]),
                      Call(B::Not, &[Call(B::IsAtomic, &[])])]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, &[Call(B::Equal, S226), Call(B::Equal, &[Call(B::If,
                                        &[Call(B::IsPointer, &[TypeAt(0)]), Call(B::Scalar, S209), TypeAt(0)]),
                                        Ty(Type::scalar(16))])]), Call(B::Equal, S118)]), Call(B::Equal, S214)]),
                          Call(B::LessOrEqual, S230)]), Call(B::LessOrEqual, S219)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("msp430.td", 185, "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::And, &[Call(B::Or, S234), Call(B::Or, S150)]), Call(B::Equal, S202)]),
                          Call(B::LessOrEqual, S204)]), Call(B::Not, &[Call(B::IsAtomic, &[])])]), Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::Equal, S208),
                                      Call(B::Equal, &[Call(B::If, S239), Ty(Type::scalar(16))])]),
                                  Call(B::Equal, S118)]), Call(B::Equal, S214)]), Call(B::LessOrEqual, S230)]),
                      Call(B::LessOrEqual, S219)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("msp430.td", 185, "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::And, &[Call(B::And, S247), Call(B::Equal, S202)]), Call(B::LessOrEqual, S204)]),
                      Call(B::Not, &[Call(B::IsAtomic, &[])])]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And,
                                &[Call(B::And, &[Call(B::Equal, S226), Call(B::Equal, S251)]), Call(B::Equal, S118)]),
                              Call(B::Equal, S214)]), Call(B::LessOrEqual, S230)]), Call(B::LessOrEqual, S219)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD)], rules: &[
        Rule::new("msp430.td", 102, "semantics (x, k) => G_ADD(x, k)",
            Step::Legal, Call(B::And, &[Call(B::In, S91), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::Equal, S89), Call(B::IsConstant, &[Int(1)])]),
                              Call(B::LessOrEqual, &[Int(-32768), Call(B::Signed, &[
                                      Call(B::BitAnd, &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S209)]),
                                      Call(B::Bits, &[Ty(Type::scalar(16))])])])]), Call(B::LessOrEqual, &[
                              Call(B::Signed, &[Call(B::BitAnd, S268), Call(B::Bits, &[Ty(Type::scalar(16))])]),
                              Int(32767)])]), Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::Equal, S89), Call(B::IsConstant, &[Int(0)])]),
                              Call(B::LessOrEqual, &[Int(-32768), Call(B::Signed, &[
                                      Call(B::BitAnd, &[Call(B::Immediate, &[Int(0)]), Call(B::Ones, S209)]),
                                      Call(B::Bits, &[Ty(Type::scalar(16))])])])]), Call(B::LessOrEqual, &[
                              Call(B::Signed, &[Call(B::BitAnd, S276), Call(B::Bits, &[Ty(Type::scalar(16))])]),
                              Int(32767)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SUB)], rules: &[
        Rule::new("msp430.td", 103, "semantics (x, k) => G_SUB(x, k)",
            Step::Legal, Call(B::And, &[Call(B::In, S91), Call(B::And, &[
                      Call(B::And, &[Call(B::And, S267), Call(B::LessOrEqual, &[Int(-32768), Call(B::Signed, S272)])]),
                      Call(B::LessOrEqual, &[Call(B::Signed, S272), Int(32767)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_AND)], rules: &[
        Rule::new("msp430.td", 104, "semantics (x, k) => G_AND(x, k)",
            Step::Legal, Call(B::And, &[Call(B::In, S91), Call(B::Or, &[Call(B::And, &[
                          Call(B::And, &[Call(B::And, S267), Call(B::LessOrEqual, S285)]),
                          Call(B::LessOrEqual, S287)]), Call(B::And, &[Call(B::And,
                            &[Call(B::And, S275), Call(B::LessOrEqual, &[Int(-32768), Call(B::Signed, S280)])]),
                          Call(B::LessOrEqual, &[Call(B::Signed, S280), Int(32767)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_XOR)], rules: &[
        Rule::new("msp430.td", 105, "semantics (x, k) => G_XOR(x, k)",
            Step::Legal, Call(B::And, &[Call(B::In, S91), Call(B::Or, &[
                      Call(B::And, &[Call(B::And, S290), Call(B::LessOrEqual, S287)]), Call(B::And, &[
                          Call(B::And, &[Call(B::And, S275), Call(B::LessOrEqual, S292)]),
                          Call(B::LessOrEqual, S294)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_OR)], rules: &[
        Rule::new("msp430.td", 107, "semantics (x, k) => G_OR(x, k)",
            Step::Legal, Call(B::And, &[Call(B::In, S91), Call(B::Or,
                    &[Call(B::And, S298), Call(B::And, &[Call(B::And, S299), Call(B::LessOrEqual, S294)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDO)], rules: &[
        Rule::new("msp430.td", 114, "semantics (x, k) => G_UADDO(x, k)",
            Step::Legal, Call(B::And, &[Call(B::And, S111), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, S106), Call(B::IsConstant, &[Int(1)])]),
                              Call(B::LessOrEqual, S285)]), Call(B::LessOrEqual, S287)]), Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, S106), Call(B::IsConstant, &[Int(0)])]),
                              Call(B::LessOrEqual, S292)]), Call(B::LessOrEqual, S294)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDE)], rules: &[
        Rule::new("msp430.td", 116, "semantics (x, k, c) => G_UADDE(x, k, c)",
            Step::Legal, Call(B::And, &[Call(B::And, S111), Call(B::And,
                    &[Call(B::And, &[Call(B::And, S306), Call(B::LessOrEqual, S285)]), Call(B::LessOrEqual, S287)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_USUBO)], rules: &[
        Rule::new("msp430.td", 118, "semantics (x, k) => G_USUBO(x, k)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S111), Call(B::And, &[Call(B::And, S314), Call(B::LessOrEqual, S287)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_USUBE)], rules: &[
        Rule::new("msp430.td", 120, "semantics (x, k, c) => G_USUBE(x, k, c)",
            Step::Legal, Call(B::And, &[Call(B::And, S111), Call(B::And, S317)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("msp430.td", 122, "semantics (x) => G_SHL(x, 1)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::In, S91), Call(B::In, S94)]), Call(B::And, &[
                      Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, S89), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])]),
                          Call(B::IsConstant, &[Int(1)])]), Call(B::Equal, &[Call(B::BitAnd, &[
                              Call(B::Immediate, &[Int(1)]),
                              Call(B::Ones, &[Call(B::Bits, &[Ty(Type::scalar(16))])])]),
                          Call(B::BitAnd, &[Int(1), Call(B::Ones, S324)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("msp430.td", 123, "semantics (x) => G_ASHR(x, 1)",
            Step::Legal, Call(B::And, &[Call(B::And, S320), Call(B::And, &[Call(B::And,
                        &[Call(B::And, &[Call(B::Equal, S89), Call(B::Equal, S321)]), Call(B::IsConstant, &[Int(1)])]),
                      Call(B::Equal, &[Call(B::BitAnd, &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S324)]),
                          Call(B::BitAnd, S326)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("msp430.td", 124, "semantics (x) => G_LSHR(x, 1)",
            Step::Legal, Call(B::And, &[Call(B::And, S320), Call(B::And, &[
                      Call(B::And, &[Call(B::And, S330), Call(B::IsConstant, &[Int(1)])]),
                      Call(B::Equal, &[Call(B::BitAnd, S332), Call(B::BitAnd, S326)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_AND)], rules: &[
        Rule::new("msp430.td", 127, "semantics (x) => G_AND(x, 0xff)",
            Step::Legal, Call(B::And, &[Call(B::In, S91), Call(B::Or, &[Call(B::And, &[Call(B::And, S267),
                          Call(B::Equal,
                            &[Call(B::BitAnd, S268), Call(B::BitAnd, &[Int(255), Call(B::Ones, S209)])])]),
                      Call(B::And,
                        &[Call(B::And, S275), Call(B::Equal, &[Call(B::BitAnd, S276), Call(B::BitAnd, S340)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("msp430.td", 129, "semantics (x) => G_ASHR(x, 15)",
            Step::Legal, Call(B::And, &[Call(B::And, S320), Call(B::And, &[Call(B::And, S336),
                      Call(B::Equal, &[Call(B::BitAnd, S332), Call(B::BitAnd, &[Int(15), Call(B::Ones, S324)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("msp430.td", 130, "semantics (x) => G_LSHR(x, 15)",
            Step::Legal, Call(B::And, &[Call(B::And, S320), Call(B::And,
                    &[Call(B::And, S336), Call(B::Equal, &[Call(B::BitAnd, S332), Call(B::BitAnd, S347)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("msp430.td", 131, "semantics (x) => G_SHL(x, 15)",
            Step::Legal,
              Call(B::And, &[Call(B::And, S320), Call(B::And, &[Call(B::And, S336), Call(B::Equal, S351)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("msp430.td", 133, "select G_SHL(x, 8) => SWPB(ZXT(x))",
            Step::Legal, Call(B::And, &[Call(B::And, S320), Call(B::And, &[Call(B::And, S336),
                      Call(B::Equal, &[Call(B::BitAnd, S332), Call(B::BitAnd, &[Int(8), Call(B::Ones, S324)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("msp430.td", 134, "select G_LSHR(x, 8) => ZXT(SWPB(x))",
            Step::Legal, Call(B::And, &[Call(B::And, S320), Call(B::And,
                    &[Call(B::And, S336), Call(B::Equal, &[Call(B::BitAnd, S332), Call(B::BitAnd, S356)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("msp430.td", 135, "select G_ASHR(x, 8) => SXT(SWPB(x))",
            Step::Legal,
              Call(B::And, &[Call(B::And, S320), Call(B::And, &[Call(B::And, S336), Call(B::Equal, S360)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 157, "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S142), Call(B::Equal, S127)]),
                                      Call(B::IsConstant, &[Int(2)])]), Call(B::LessOrEqual, &[Int(-32768),
                                      Call(B::Signed, &[Call(B::BitAnd, &[Call(B::Immediate, &[Int(2)]),
                                        Call(B::Ones, &[Call(B::Bits, &[Call(B::If, S129)])])]),
                                        Call(B::Bits, &[Ty(Type::scalar(16))])])])]), Call(B::LessOrEqual, &[
                                  Call(B::Signed, &[
                                      Call(B::BitAnd, &[Call(B::Immediate, &[Int(2)]), Call(B::Ones, S369)]),
                                      Call(B::Bits, &[Ty(Type::scalar(16))])]), Int(32767)])]), Call(B::And, &[
                              Call(B::And, &[Call(B::And, &[Call(B::And,
                                        &[Call(B::Equal, S142), Call(B::Equal, &[Call(B::Swapped, S131), Int(32)])]),
                                      Call(B::IsConstant, &[Int(1)])]), Call(B::LessOrEqual, &[Int(-32768),
                                      Call(B::Signed, &[
                                        Call(B::BitAnd, &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S369)]),
                                        Call(B::Bits, &[Ty(Type::scalar(16))])])])]), Call(B::LessOrEqual, &[
                                  Call(B::Signed, &[Call(B::BitAnd, S381), Call(B::Bits, &[Ty(Type::scalar(16))])]),
                                  Int(32767)])])])]), Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 157, "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S142), Call(B::Equal, S143)]),
                                      Call(B::IsConstant, &[Int(2)])]), Call(B::LessOrEqual, &[Int(-32768),
                                      Call(B::Signed,
                                        &[Call(B::BitAnd, S374), Call(B::Bits, &[Ty(Type::scalar(16))])])])]),
                              Call(B::LessOrEqual, &[Call(B::Signed, S393), Int(32767)])]), Call(B::And, &[Call(B::And,
                                &[Call(B::And, &[Call(B::And, &[Call(B::Equal, S142), Call(B::Equal, S145)]),
                                      Call(B::IsConstant, &[Int(1)])]),
                                  Call(B::LessOrEqual, &[Int(-32768), Call(B::Signed, S385)])]),
                              Call(B::LessOrEqual, &[Call(B::Signed, S385), Int(32767)])])])]),
                  Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 157, "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S142), Call(B::Equal, S152)]),
                                      Call(B::IsConstant, &[Int(2)])]),
                                  Call(B::LessOrEqual, &[Int(-32768), Call(B::Signed, S393)])]),
                              Call(B::LessOrEqual, S396)]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                      Call(B::And, &[Call(B::Equal, S142), Call(B::Equal, S154)]),
                                      Call(B::IsConstant, &[Int(1)])]), Call(B::LessOrEqual, S400)]),
                              Call(B::LessOrEqual, S402)])])]), Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 157, "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S142), Call(B::Equal, S160)]),
                                      Call(B::IsConstant, &[Int(2)])]), Call(B::LessOrEqual, S409)]),
                              Call(B::LessOrEqual, S396)]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                      Call(B::And, &[Call(B::Equal, S142), Call(B::Equal, S162)]),
                                      Call(B::IsConstant, &[Int(1)])]), Call(B::LessOrEqual, S400)]),
                              Call(B::LessOrEqual, S402)])])]), Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 157, "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S142), Call(B::Equal, S167)]),
                                      Call(B::IsConstant, &[Int(2)])]), Call(B::LessOrEqual, S409)]),
                              Call(B::LessOrEqual, S396)]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                      Call(B::And, &[Call(B::Equal, S142), Call(B::Equal, S169)]),
                                      Call(B::IsConstant, &[Int(1)])]), Call(B::LessOrEqual, S400)]),
                              Call(B::LessOrEqual, S402)])])]), Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 157, "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S142), Call(B::Equal, S174)]),
                                      Call(B::IsConstant, &[Int(2)])]), Call(B::LessOrEqual, S409)]),
                              Call(B::LessOrEqual, S396)]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                      Call(B::And, &[Call(B::Equal, S142), Call(B::Equal, S176)]),
                                      Call(B::IsConstant, &[Int(1)])]), Call(B::LessOrEqual, S400)]),
                              Call(B::LessOrEqual, S402)])])]), Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 159,
            "select G_BRCOND(G_ICMP(sgt, x, c: const), to) => JGE_I(x, c + 1, to) if c != 0x7fff",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                        Call(B::Not, &[Call(B::Equal, &[Call(B::BitAnd, S374), Int(32767)])]),
                                        Call(B::Equal, S142)]),
                                        Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(38)])]),
                                      Call(B::IsConstant, &[Int(2)])]), Call(B::LessOrEqual, &[Int(-32768),
                                      Call(B::Signed, &[Call(B::Add, &[Call(B::BitAnd, S374), Int(1)]),
                                        Call(B::Bits, &[Ty(Type::scalar(16))])])])]), Call(B::LessOrEqual, &[
                                  Call(B::Signed, &[Call(B::Add, S458), Call(B::Bits, &[Ty(Type::scalar(16))])]),
                                  Int(32767)])]), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                        Call(B::And, &[
                                        Call(B::Not, &[Call(B::Equal, &[Call(B::BitAnd, S381), Int(32767)])]),
                                        Call(B::Equal, S142)]), Call(B::Equal, &[Call(B::Swapped, S131), Int(38)])]),
                                      Call(B::IsConstant, &[Int(1)])]), Call(B::LessOrEqual, &[Int(-32768),
                                      Call(B::Signed, &[Call(B::Add, &[Call(B::BitAnd, S381), Int(1)]),
                                        Call(B::Bits, &[Ty(Type::scalar(16))])])])]), Call(B::LessOrEqual, &[
                                  Call(B::Signed, &[Call(B::Add, S471), Call(B::Bits, &[Ty(Type::scalar(16))])]),
                                  Int(32767)])])])]), Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("msp430.td", 160,
            "select G_BRCOND(G_ICMP(ugt, x, c: const), to) => JHS_I(x, c + 1, to) if c != 0xffff",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Or, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                        Call(B::Not, &[Call(B::Equal, &[Call(B::BitAnd, S374), Int(65535)])]),
                                        Call(B::Equal, S142)]),
                                        Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(34)])]),
                                      Call(B::IsConstant, &[Int(2)])]),
                                  Call(B::LessOrEqual, &[Int(-32768), Call(B::Signed, S462)])]),
                              Call(B::LessOrEqual, &[Call(B::Signed, S462), Int(32767)])]), Call(B::And, &[Call(B::And,
                                &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                        Call(B::Not, &[Call(B::Equal, &[Call(B::BitAnd, S381), Int(65535)])]),
                                        Call(B::Equal, S142)]), Call(B::Equal, &[Call(B::Swapped, S131), Int(34)])]),
                                      Call(B::IsConstant, &[Int(1)])]),
                                  Call(B::LessOrEqual, &[Int(-32768), Call(B::Signed, S475)])]),
                              Call(B::LessOrEqual, &[Call(B::Signed, S475), Int(32767)])])])]),
                  Call(B::Selects, &[Op(G_BRCOND), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("msp430.td", 185, "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, S258), Call(B::LessOrEqual, S204)]),
                      Call(B::Not, &[Call(B::IsAtomic, &[])])]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                        Call(B::And, &[Call(B::Equal, S208), Call(B::Equal, S251)]),
                                        Call(B::Equal, S118)]), Call(B::Equal, S214)]), Call(B::Equal, S251)]),
                                      Call(B::IsConstant, &[Int(0)])]), Call(B::LessOrEqual, &[Int(-32768),
                                      Call(B::Signed, &[
                                        Call(B::BitAnd, &[Call(B::Immediate, &[Int(0)]), Call(B::Ones, S324)]),
                                        Call(B::Bits, &[Ty(Type::scalar(16))])])])]), Call(B::LessOrEqual, &[
                                  Call(B::Signed, &[Call(B::BitAnd, S511), Call(B::Bits, &[Ty(Type::scalar(16))])]),
                                  Int(32767)])]), Call(B::LessOrEqual, S230)]), Call(B::LessOrEqual, S219)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("msp430.td", 185, "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S504), Call(B::Not, &[Call(B::IsAtomic, &[])])]),
                  Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                        Call(B::And, &[Call(B::And, &[Call(B::And, S261), Call(B::Equal, S118)]),
                                        Call(B::Equal, S214)]), Call(B::Equal, S251)]),
                                      Call(B::IsConstant, &[Int(0)])]),
                                  Call(B::LessOrEqual, &[Int(-32768), Call(B::Signed, S515)])]),
                              Call(B::LessOrEqual, &[Call(B::Signed, S515), Int(32767)])]),
                          Call(B::LessOrEqual, S230)]), Call(B::LessOrEqual, S219)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PHI), Subject::Opcode(G_FREEZE), Subject::Opcode(G_IMPLICIT_DEF),
          Subject::Opcode(G_CONSTANT_FOLD_BARRIER)], rules: &[
        Rule::new("<registers>", 10, "legal if is_integer(type0) || (type0 in held && (type0.is_vector || type0.bits <= \
            integer.bits || read_as(\"float\")))",
            Step::Legal, Call(B::Or, &[Use(&D_IS_INTEGER, &[TypeAt(0)]), Call(B::And, &[Call(B::In, S91), Call(B::Or, &[
                          Call(B::Or, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::LessOrEqual, S186)]),
                          Call(B::ReadAs, &[Str("float")])])])])),
        Rule::new("<registers>", 12, "narrow type0 to integer if type0.is_scalar && type0.bits > integer.bits",
            Step::Narrow(0, Ty(Type::scalar(16))),
              Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::Greater, S186)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("<registers>", 15, "legal if is_integer(type0)",
            Step::Legal, Use(&D_IS_INTEGER, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT)], rules: &[
        Rule::new("<registers>", 18, "legal if type0 in held && type0.bits <= 64 && selects(G_FADD, type0)",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::In, S91), Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(0)]), Int(64)])]),
                  Call(B::Selects, &[Op(G_FADD), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC), Subject::Opcode(G_ANYEXT)], rules: &[
        Rule::new("<registers>", 23, "legal if fits_integer(type0) && fits_integer(type1)",
            Step::Legal, Call(B::And, &[Use(&D_FITS_INTEGER, &[TypeAt(0)]), Use(&D_FITS_INTEGER, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("<registers>", 26, "legal for [(integer, p0)] if type1.bits == integer.bits",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Call(B::Pointer, &[Int(0)])])])]),
                  Call(B::Equal, S120)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("<registers>", 29, "legal for [(p0, integer)] if type0.bits == integer.bits",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(16))])])]),
                  Call(B::Equal, S186)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD)], rules: &[
        Rule::new("<registers>", 33,
            "legal for [(p0, integer)] if type0.bits == integer.bits && always_takes(on_integers, 0, integer)",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S559)])]),
                  Call(B::And,
                    &[Call(B::Equal, S186), Call(B::AlwaysTakes, &[Op(G_ADD), Int(0), Ty(Type::scalar(16))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRMASK)], rules: &[
        Rule::new("<registers>", 33,
            "legal for [(p0, integer)] if type0.bits == integer.bits && always_takes(on_integers, 0, integer)",
            Step::Legal, Call(B::And, &[Call(B::In, S564), Call(B::And,
                    &[Call(B::Equal, S186), Call(B::AlwaysTakes, &[Op(G_AND), Int(0), Ty(Type::scalar(16))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("<registers>", 40, "lower through_memory if is_wide_float(type0) && type1 == integer",
            Step::Lower(Method::ThroughMemory),
              Call(B::And, &[Use(&D_IS_WIDE_FLOAT, &[TypeAt(0)]), Call(B::Equal, S321)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("<registers>", 43, "lower through_memory if is_wide_float(type1) && type0 == integer",
            Step::Lower(Method::ThroughMemory),
              Call(B::And, &[Use(&D_IS_WIDE_FLOAT, &[TypeAt(1)]), Call(B::Equal, S89)])),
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
];

static D_INTEGERS: Definition = Definition { name: "Integers", body: Str("r{12..16} r11 r10 r9 r8 r7 r6 r5 r4") };
static D_WITH_REGISTER: Definition = Definition { name: "with_register",
    body: Call(B::Join, &[Bound(0), Str(" {2}, {0}")]) };
static D_WITH_IMMEDIATE: Definition = Definition { name: "with_immediate",
    body: Call(B::Join, &[Bound(0), Str(" #{2}, {0}")]) };
static D_ON_REGISTERS: Definition = Definition { name: "on_registers",
    body: Call(B::Join, &[Call(B::Join, &[Str("cmp {1}, {0}; "), Bound(0)]), Str(" {2}")]) };
static D_ON_IMMEDIATE: Definition = Definition { name: "on_immediate",
    body: Call(B::Join, &[Call(B::Join, &[Str("cmp #{1}, {0}; "), Bound(0)]), Str(" {2}")]) };
static S38: &[Expr] = &[Call(B::Pointer, &[Int(0)])];
static S87: &[Expr] = &[Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, S38)];
static S89: &[Expr] = &[TypeAt(0), Ty(Type::scalar(16))];
static S91: &[Expr] = &[TypeAt(0), Call(B::Concat, S87)];
static S93: &[Expr] = &[Call(B::In, S91), Call(B::Equal, S89)];
static S94: &[Expr] = &[TypeAt(1), Call(B::Concat, S87)];
static S96: &[Expr] = &[Call(B::List, &[Ty(Type::scalar(1))]), Call(B::List, &[Ty(Type::scalar(1))])];
static S100: &[Expr] = &[TypeAt(1), Ty(Type::scalar(1))];
static S103: &[Expr] = &[TypeAt(1), Call(B::Concat, S96)];
static S106: &[Expr] = &[Call(B::Equal, S89), Call(B::Equal, S100)];
static S108: &[Expr] = &[Call(B::In, S94), Call(B::In, S103)];
static S124: &[Expr] = &[Call(B::Bits, &[TypeAt(1)])];
static S116: &[Expr] = &[TypeAt(0), Call(B::Concat, S96)];
static S118: &[Expr] = &[TypeAt(1), Call(B::Pointer, &[Int(0)])];
static S120: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[Ty(Type::scalar(16))])];
static S129: &[Expr] = &[Call(B::IsPointer, &[TypeAt(1)]), Call(B::Scalar, S124), TypeAt(1)];
static S142: &[Expr] = &[Call(B::If, S129), Ty(Type::scalar(16))];
static S131: &[Expr] = &[Call(B::Immediate, &[Int(0)])];
static S138: &[Expr] = &[Call(B::In, S91), Call(B::In, S116)];
static S139: &[Expr] = &[Call(B::Equal, S118), Call(B::Equal, S120)];
static S150: &[Expr] = &[Call(B::In, S94), Call(B::And, S139)];
static S159: &[Expr] = &[Call(B::Or, S138), Call(B::Or, S150)];
static S181: &[Expr] = &[TypeAt(0), Ty(Type::scalar(1))];
static S184: &[Expr] = &[TypeAt(0), Call(B::Pointer, &[Int(0)])];
static S186: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalar(16))])];
static S216: &[Expr] = &[Int(0), Call(B::Bits, &[Ty(Type::scalar(16))])];
static S202: &[Expr] = &[Call(B::IsVector, &[Call(B::MemoryType, &[])]), Call(B::IsVector, &[TypeAt(0)])];
static S204: &[Expr] = &[Call(B::MemoryBytes, &[]), Call(B::MemoryAlign, &[])];
static S214: &[Expr] = &[Call(B::Scalar, S124), Ty(Type::scalar(16))];
static S219: &[Expr] = &[Call(B::Signed, S216), Int(32767)];
static S198: &[Expr] = &[Call(B::Equal, S184), Call(B::Equal, S186)];
static S226: &[Expr] = &[Call(B::MemoryBits, &[]), Int(8)];
static S209: &[Expr] = &[Call(B::Bits, &[TypeAt(0)])];
static S230: &[Expr] = &[Int(-32768), Call(B::Signed, S216)];
static S234: &[Expr] = &[Call(B::In, S91), Call(B::And, S198)];
static S208: &[Expr] = &[Call(B::MemoryBits, &[]), Int(16)];
static S239: &[Expr] = &[Call(B::IsPointer, &[TypeAt(0)]), Call(B::Scalar, S209), TypeAt(0)];
static S247: &[Expr] = &[Call(B::Or, S234), Call(B::Or, S150)];
static S251: &[Expr] = &[Call(B::If, S239), Ty(Type::scalar(16))];
static S268: &[Expr] = &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S209)];
static S276: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Call(B::Ones, S209)];
static S267: &[Expr] = &[Call(B::Equal, S89), Call(B::IsConstant, &[Int(1)])];
static S272: &[Expr] = &[Call(B::BitAnd, S268), Call(B::Bits, &[Ty(Type::scalar(16))])];
static S285: &[Expr] = &[Int(-32768), Call(B::Signed, S272)];
static S287: &[Expr] = &[Call(B::Signed, S272), Int(32767)];
static S275: &[Expr] = &[Call(B::Equal, S89), Call(B::IsConstant, &[Int(0)])];
static S280: &[Expr] = &[Call(B::BitAnd, S276), Call(B::Bits, &[Ty(Type::scalar(16))])];
static S290: &[Expr] = &[Call(B::And, S267), Call(B::LessOrEqual, S285)];
static S292: &[Expr] = &[Int(-32768), Call(B::Signed, S280)];
static S294: &[Expr] = &[Call(B::Signed, S280), Int(32767)];
static S298: &[Expr] = &[Call(B::And, S290), Call(B::LessOrEqual, S287)];
static S299: &[Expr] = &[Call(B::And, S275), Call(B::LessOrEqual, S292)];
static S111: &[Expr] = &[Call(B::In, S91), Call(B::Or, S108)];
static S306: &[Expr] = &[Call(B::And, S106), Call(B::IsConstant, &[Int(1)])];
static S314: &[Expr] = &[Call(B::And, S306), Call(B::LessOrEqual, S285)];
static S317: &[Expr] = &[Call(B::And, S314), Call(B::LessOrEqual, S287)];
static S324: &[Expr] = &[Call(B::Bits, &[Ty(Type::scalar(16))])];
static S320: &[Expr] = &[Call(B::In, S91), Call(B::In, S94)];
static S321: &[Expr] = &[TypeAt(1), Ty(Type::scalar(16))];
static S326: &[Expr] = &[Int(1), Call(B::Ones, S324)];
static S330: &[Expr] = &[Call(B::Equal, S89), Call(B::Equal, S321)];
static S332: &[Expr] = &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S324)];
static S340: &[Expr] = &[Int(255), Call(B::Ones, S209)];
static S336: &[Expr] = &[Call(B::And, S330), Call(B::IsConstant, &[Int(1)])];
static S347: &[Expr] = &[Int(15), Call(B::Ones, S324)];
static S351: &[Expr] = &[Call(B::BitAnd, S332), Call(B::BitAnd, S347)];
static S356: &[Expr] = &[Int(8), Call(B::Ones, S324)];
static S360: &[Expr] = &[Call(B::BitAnd, S332), Call(B::BitAnd, S356)];
static S127: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(32)];
static S369: &[Expr] = &[Call(B::Bits, &[Call(B::If, S129)])];
static S381: &[Expr] = &[Call(B::Immediate, &[Int(1)]), Call(B::Ones, S369)];
static S143: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(33)];
static S374: &[Expr] = &[Call(B::Immediate, &[Int(2)]), Call(B::Ones, S369)];
static S393: &[Expr] = &[Call(B::BitAnd, S374), Call(B::Bits, &[Ty(Type::scalar(16))])];
static S145: &[Expr] = &[Call(B::Swapped, S131), Int(33)];
static S385: &[Expr] = &[Call(B::BitAnd, S381), Call(B::Bits, &[Ty(Type::scalar(16))])];
static S152: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(40)];
static S396: &[Expr] = &[Call(B::Signed, S393), Int(32767)];
static S154: &[Expr] = &[Call(B::Swapped, S131), Int(40)];
static S400: &[Expr] = &[Int(-32768), Call(B::Signed, S385)];
static S402: &[Expr] = &[Call(B::Signed, S385), Int(32767)];
static S160: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(39)];
static S409: &[Expr] = &[Int(-32768), Call(B::Signed, S393)];
static S162: &[Expr] = &[Call(B::Swapped, S131), Int(39)];
static S167: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(36)];
static S169: &[Expr] = &[Call(B::Swapped, S131), Int(36)];
static S174: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Int(35)];
static S176: &[Expr] = &[Call(B::Swapped, S131), Int(35)];
static S458: &[Expr] = &[Call(B::BitAnd, S374), Int(1)];
static S471: &[Expr] = &[Call(B::BitAnd, S381), Int(1)];
static S462: &[Expr] = &[Call(B::Add, S458), Call(B::Bits, &[Ty(Type::scalar(16))])];
static S475: &[Expr] = &[Call(B::Add, S471), Call(B::Bits, &[Ty(Type::scalar(16))])];
static S258: &[Expr] = &[Call(B::And, S247), Call(B::Equal, S202)];
static S511: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Call(B::Ones, S324)];
static S504: &[Expr] = &[Call(B::And, S258), Call(B::LessOrEqual, S204)];
static S261: &[Expr] = &[Call(B::Equal, S226), Call(B::Equal, S251)];
static S515: &[Expr] = &[Call(B::BitAnd, S511), Call(B::Bits, &[Ty(Type::scalar(16))])];
static S41: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[Ty(Type::scalar(16))])];
static D_IS_INTEGER: Definition = Definition { name: "is_integer", body: Call(B::Or, &[Call(B::Or, &[
            Call(B::Equal, &[Bound(0), Ty(Type::scalar(16))]),
            Call(B::And, &[Call(B::Equal, &[Bound(0), Call(B::Pointer, &[Int(0)])]), Call(B::Equal, S41)])]),
        Call(B::In, &[Bound(0), Call(B::Concat, S96)])]) };
static S537: &[Expr] = &[Bound(0), Call(B::Concat, S96)];
static D_FITS_INTEGER: Definition = Definition { name: "fits_integer", body: Call(B::And, &[
        Call(B::And, &[Call(B::IsScalar, &[Bound(0)]), Call(B::LessOrEqual, S41)]),
        Call(B::Or, &[Call(B::In, &[Bound(0), Call(B::Concat, S87)]), Call(B::In, S537)])]) };
static S559: &[Expr] = &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(16))];
static S564: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S559)])];
static S550: &[Expr] = &[Bound(0), Call(B::Concat, S87)];
static D_IS_WIDE_FLOAT: Definition = Definition { name: "is_wide_float", body: Call(B::And, &[
        Call(B::And, &[Call(B::And, &[Call(B::In, S550), Call(B::IsScalar, &[Bound(0)])]), Call(B::Greater, S41)]),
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
static P1: Pattern = Pattern::new(("msp430.td", 95, "semantics (k) => k"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "k", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("MOV_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(16))])]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P2: Pattern = Pattern::new(("msp430.td", 96, "select G_CONSTANT(c: const) => MOV_I(c)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Constant, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_CONSTANT_FOLD_BARRIER), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S582: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])];
static S583: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(16))];
static P3: Pattern = Pattern::new(("msp430.td", 98, "semantics (x, y) => G_ADD(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("ADD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And,
            &[Call(B::Equal, S582), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]),
          Call(B::Equal, S583)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S597: &[Source] = &[Source::Slot(1), Source::Slot(2)];
static P4: Pattern = Pattern::new(("msp430.td", 98, "semantics (x, y) => G_ADD(x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S597 },
    ], results: &[Source::Built(0)] });
static S591: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S593: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])];
static S596: &[Expr] = &[Call(B::TypeOf, &[Int(0)])];
static P5: Pattern = Pattern::new(("msp430.td", 99, "semantics (x, y) => G_SUB(x, y)"), Role::Semantics,
    LeftSide { slots: S591, nodes: &[
        Node { head: Head::Target("SUB"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S582), Call(B::Equal, S593)]), Call(B::Equal, S583)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: S597 },
    ], results: &[Source::Built(0)] });
static S599: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static P6: Pattern = Pattern::new(("msp430.td", 99, "semantics (x, y) => G_SUB(x, y)"), Role::Select,
    LeftSide { slots: S599, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S597 },
    ], results: &[Source::Built(0)] });
static S603: &[Expr] = &[Call(B::Equal, S582), Call(B::Equal, S593)];
static P7: Pattern = Pattern::new(("msp430.td", 100, "semantics (x, y) => G_AND(x, y)"), Role::Semantics,
    LeftSide { slots: S591, nodes: &[
        Node { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S603), Call(B::Equal, S583)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: S597 },
    ], results: &[Source::Built(0)] });
static P8: Pattern = Pattern::new(("msp430.td", 100, "semantics (x, y) => G_AND(x, y)"), Role::Select,
    LeftSide { slots: S599, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S597 },
    ], results: &[Source::Built(0)] });
static S609: &[Expr] = &[Call(B::And, S603), Call(B::Equal, S583)];
static P9: Pattern = Pattern::new(("msp430.td", 101, "semantics (x, y) => G_XOR(x, y)"), Role::Semantics,
    LeftSide { slots: S591, nodes: &[
        Node { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: S597 },
    ], results: &[Source::Built(0)] });
static P10: Pattern = Pattern::new(("msp430.td", 101, "semantics (x, y) => G_XOR(x, y)"), Role::Select,
    LeftSide { slots: S599, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S597 },
    ], results: &[Source::Built(0)] });
static P11: Pattern = Pattern::new(("msp430.td", 102, "semantics (x, k) => G_ADD(x, k)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("ADD_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: S597 },
    ], results: &[Source::Built(0)] });
static P12: Pattern = Pattern::new(("msp430.td", 102, "semantics (x, k) => G_ADD(x, k)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S597 },
    ], results: &[Source::Built(0)] });
static S617: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Register, class: 2 }];
static S605: &[Build] = &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: S597 },
    ];
static P13: Pattern = Pattern::new(("msp430.td", 103, "semantics (x, k) => G_SUB(x, k)"), Role::Semantics,
    LeftSide { slots: S617, nodes: &[
        Node { head: Head::Target("SUB_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S609) },
    RightSide { steps: S605, results: &[Source::Built(0)] });
static S620: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "k", kind: SlotKind::Constant, class: 0 }];
static S606: &[Node] = &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P14: Pattern = Pattern::new(("msp430.td", 103, "semantics (x, k) => G_SUB(x, k)"), Role::Select,
    LeftSide { slots: S620, nodes: S606, guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S597 },
    ], results: &[Source::Built(0)] });
static S610: &[Build] = &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: S597 },
    ];
static P15: Pattern = Pattern::new(("msp430.td", 104, "semantics (x, k) => G_AND(x, k)"), Role::Semantics,
    LeftSide { slots: S617, nodes: &[
        Node { head: Head::Target("AND_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S609) },
    RightSide { steps: S610, results: &[Source::Built(0)] });
static P16: Pattern = Pattern::new(("msp430.td", 104, "semantics (x, k) => G_AND(x, k)"), Role::Select,
    LeftSide { slots: S620, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AND_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S597 },
    ], results: &[Source::Built(0)] });
static S614: &[Build] = &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: S597 },
    ];
static P17: Pattern = Pattern::new(("msp430.td", 105, "semantics (x, k) => G_XOR(x, k)"), Role::Semantics,
    LeftSide { slots: S617, nodes: &[
        Node { head: Head::Target("XOR_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S609) },
    RightSide { steps: S614, results: &[Source::Built(0)] });
static P18: Pattern = Pattern::new(("msp430.td", 105, "semantics (x, k) => G_XOR(x, k)"), Role::Select,
    LeftSide { slots: S620, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XOR_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S597 },
    ], results: &[Source::Built(0)] });
static P19: Pattern = Pattern::new(("msp430.td", 106, "semantics (x, y) => G_OR(x, y)"), Role::Semantics,
    LeftSide { slots: S591, nodes: &[
        Node { head: Head::Target("BIS"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: S597 },
    ], results: &[Source::Built(0)] });
static P20: Pattern = Pattern::new(("msp430.td", 106, "semantics (x, y) => G_OR(x, y)"), Role::Select,
    LeftSide { slots: S599, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BIS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S597 },
    ], results: &[Source::Built(0)] });
static S632: &[Build] = &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: S597 },
    ];
static P21: Pattern = Pattern::new(("msp430.td", 107, "semantics (x, k) => G_OR(x, k)"), Role::Semantics,
    LeftSide { slots: S617, nodes: &[
        Node { head: Head::Target("BIS_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S609) },
    RightSide { steps: S632, results: &[Source::Built(0)] });
static P22: Pattern = Pattern::new(("msp430.td", 107, "semantics (x, k) => G_OR(x, k)"), Role::Select,
    LeftSide { slots: S620, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BIS_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S597 },
    ], results: &[Source::Built(0)] });
static P23: Pattern = Pattern::new(("msp430.td", 109, "semantics (x, y) => G_AND(x, G_XOR(y, -1))"), Role::Semantics,
    LeftSide { slots: S591, nodes: &[
        Node { head: Head::Target("BIC"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(-1))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: &[Source::Slot(1), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P24: Pattern = Pattern::new(("msp430.td", 109, "semantics (x, y) => G_AND(x, G_XOR(y, -1))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }], nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BIC"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static P25: Pattern = Pattern::new(("msp430.td", 113, "semantics (x, y) => G_UADDO(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("ADDO"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And,
                &[Call(B::Equal, S593), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])])]),
              Call(B::Equal, S583)]), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S582, operands: &[Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0), Source::Built(1)] });
static S655: &[Source] = &[Source::Slot(2), Source::Slot(3)];
static S657: &[Source] = &[Source::Built(0), Source::Built(1)];
static P26: Pattern = Pattern::new(("msp430.td", 113, "semantics (x, y) => G_UADDO(x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S106), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDO"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0), TypeAt(1)], operands: S655 },
    ], results: S657 });
static S650: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])];
static S653: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))];
static P27: Pattern = Pattern::new(("msp430.td", 114, "semantics (x, k) => G_UADDO(x, k)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("ADDO_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::Equal, S593), Call(B::Equal, S650)]), Call(B::Equal, S583)]),
          Call(B::Equal, S653)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S582, operands: S655 },
    ], results: S657 });
static P28: Pattern = Pattern::new(("msp430.td", 114, "semantics (x, k) => G_UADDO(x, k)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S106), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDO_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), TypeAt(1)], operands: S655 },
    ], results: S657 });
static S663: &[Expr] = &[Call(B::Equal, S593), Call(B::Equal, S650)];
static P29: Pattern = Pattern::new(("msp430.td", 115, "semantics (x, y, c) => G_UADDE(x, y, c)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 },
          Slot { name: "c", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("ADDC"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And,
                &[Call(B::And, S663), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(4)])])]),
              Call(B::Equal, S583)]), Call(B::Equal, S653)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S582, operands: &[Source::Slot(2), Source::Slot(3), Source::Slot(4)] },
    ], results: S657 });
static S677: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Slot(4)];
static P30: Pattern = Pattern::new(("msp430.td", 115, "semantics (x, y, c) => G_UADDE(x, y, c)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, S106), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDC"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0), TypeAt(1)], operands: S677 },
    ], results: S657 });
static S673: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(4)])];
static P31: Pattern = Pattern::new(("msp430.td", 116, "semantics (x, k, c) => G_UADDE(x, k, c)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Register, class: 3 },
          Slot { name: "c", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("ADDC_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S663), Call(B::Equal, S673)]), Call(B::Equal, S583)]),
          Call(B::Equal, S653)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S582, operands: S677 },
    ], results: S657 });
static S680: &[Node] = &[
        Node { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ];
static P32: Pattern = Pattern::new(("msp430.td", 116, "semantics (x, k, c) => G_UADDE(x, k, c)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 }], nodes: S680, guard: Call(B::And, S106),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDC_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), TypeAt(1)], operands: S677 },
    ], results: S657 });
static S647: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 3 }];
static P33: Pattern = Pattern::new(("msp430.td", 117, "semantics (x, y) => G_USUBO(x, y)"), Role::Semantics,
    LeftSide { slots: S647, nodes: &[
        Node { head: Head::Target("SUBO"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S663), Call(B::Equal, S583)]), Call(B::Equal, S653)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S582, operands: S655 },
    ], results: S657 });
static S658: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static P34: Pattern = Pattern::new(("msp430.td", 117, "semantics (x, y) => G_USUBO(x, y)"), Role::Select,
    LeftSide { slots: S658, nodes: &[
        Node { head: Head::Generic(G_USUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S106), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUBO"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0), TypeAt(1)], operands: S655 },
    ], results: S657 });
static S661: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "k", kind: SlotKind::Register, class: 3 }];
static S691: &[Expr] = &[Call(B::And, S663), Call(B::Equal, S583)];
static S693: &[Build] = &[
        Build { head: Head::Generic(G_USUBO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S582, operands: S655 },
    ];
static P35: Pattern = Pattern::new(("msp430.td", 118, "semantics (x, k) => G_USUBO(x, k)"), Role::Semantics,
    LeftSide { slots: S661, nodes: &[
        Node { head: Head::Target("SUBO_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S691), Call(B::Equal, S653)]) },
    RightSide { steps: S693, results: S657 });
static S667: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "k", kind: SlotKind::Constant, class: 0 }];
static S694: &[Node] = &[
        Node { head: Head::Generic(G_USUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static P36: Pattern = Pattern::new(("msp430.td", 118, "semantics (x, k) => G_USUBO(x, k)"), Role::Select,
    LeftSide { slots: S667, nodes: S694, guard: Call(B::And, S106), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUBO_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), TypeAt(1)], operands: S655 },
    ], results: S657 });
static S670: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 3 }, Slot { name: "c", kind: SlotKind::Register, class: 4 }];
static S684: &[Expr] = &[Call(B::And, S663), Call(B::Equal, S673)];
static P37: Pattern = Pattern::new(("msp430.td", 119, "semantics (x, y, c) => G_USUBE(x, y, c)"), Role::Semantics,
    LeftSide { slots: S670, nodes: &[
        Node { head: Head::Target("SUBC"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S684), Call(B::Equal, S583)]), Call(B::Equal, S653)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S582, operands: S677 },
    ], results: S657 });
static S679: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "c", kind: SlotKind::Register, class: 1 }];
static P38: Pattern = Pattern::new(("msp430.td", 119, "semantics (x, y, c) => G_USUBE(x, y, c)"), Role::Select,
    LeftSide { slots: S679, nodes: &[
        Node { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, S106), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUBC"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0), TypeAt(1)], operands: S677 },
    ], results: S657 });
static S682: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "k", kind: SlotKind::Register, class: 3 }, Slot { name: "c", kind: SlotKind::Register, class: 4 }];
static S700: &[Expr] = &[Call(B::And, S684), Call(B::Equal, S583)];
static S702: &[Build] = &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S582, operands: S677 },
    ];
static P39: Pattern = Pattern::new(("msp430.td", 120, "semantics (x, k, c) => G_USUBE(x, k, c)"), Role::Semantics,
    LeftSide { slots: S682, nodes: &[
        Node { head: Head::Target("SUBC_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S700), Call(B::Equal, S653)]) },
    RightSide { steps: S702, results: S657 });
static S688: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "k", kind: SlotKind::Constant, class: 0 }, Slot { name: "c", kind: SlotKind::Register, class: 1 }];
static S703: &[Node] = &[
        Node { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ];
static P40: Pattern = Pattern::new(("msp430.td", 120, "semantics (x, k, c) => G_USUBE(x, k, c)"), Role::Select,
    LeftSide { slots: S688, nodes: S703, guard: Call(B::And, S106), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUBC_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), TypeAt(1)], operands: S677 },
    ], results: S657 });
static P41: Pattern = Pattern::new(("msp430.td", 122, "semantics (x) => G_SHL(x, 1)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("RLA"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S582), Call(B::Equal, S583)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(1))] },
    ], results: &[Source::Built(0)] });
static P42: Pattern = Pattern::new(("msp430.td", 122, "semantics (x) => G_SHL(x, 1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(1)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("RLA"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S708: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }];
static S710: &[Expr] = &[Call(B::Equal, S582), Call(B::Equal, S583)];
static S711: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(1))];
static P43: Pattern = Pattern::new(("msp430.td", 123, "semantics (x) => G_ASHR(x, 1)"), Role::Semantics,
    LeftSide { slots: S708, nodes: &[
        Node { head: Head::Target("RRA"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S596, operands: S711 },
    ], results: &[Source::Built(0)] });
static S713: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Literal(Int(1)), class: 2 }];
static P44: Pattern = Pattern::new(("msp430.td", 123, "semantics (x) => G_ASHR(x, 1)"), Role::Select,
    LeftSide { slots: S713, nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("RRA"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P45: Pattern = Pattern::new(("msp430.td", 124, "semantics (x) => G_LSHR(x, 1)"), Role::Semantics,
    LeftSide { slots: S708, nodes: &[
        Node { head: Head::Target("RRU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S596, operands: S711 },
    ], results: &[Source::Built(0)] });
static P46: Pattern = Pattern::new(("msp430.td", 124, "semantics (x) => G_LSHR(x, 1)"), Role::Select,
    LeftSide { slots: S713, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("RRU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P47: Pattern = Pattern::new(("msp430.td", 125, "semantics (x) => G_SEXT_INREG(x, 8)"), Role::Semantics,
    LeftSide { slots: S708, nodes: &[
        Node { head: Head::Target("SXT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S596, operands: &[Source::Slot(1), Source::Immediate(Int(8))] },
    ], results: &[Source::Built(0)] });
static P48: Pattern = Pattern::new(("msp430.td", 125, "semantics (x) => G_SEXT_INREG(x, 8)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SXT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P49: Pattern = Pattern::new(("msp430.td", 126, "semantics (x) => G_BSWAP(x)"), Role::Semantics,
    LeftSide { slots: S708, nodes: &[
        Node { head: Head::Target("SWPB"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S596, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P50: Pattern = Pattern::new(("msp430.td", 126, "semantics (x) => G_BSWAP(x)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SWPB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P51: Pattern = Pattern::new(("msp430.td", 127, "semantics (x) => G_AND(x, 0xff)"), Role::Semantics,
    LeftSide { slots: S708, nodes: &[
        Node { head: Head::Target("ZXT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(255))] },
    ], results: &[Source::Built(0)] });
static S626: &[Node] = &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ];
static P52: Pattern = Pattern::new(("msp430.td", 127, "semantics (x) => G_AND(x, 0xff)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(255)), class: 0 }], nodes: S626, guard: Call(B::Equal, S89),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ZXT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P53: Pattern = Pattern::new(("msp430.td", 129, "semantics (x) => G_ASHR(x, 15)"), Role::Semantics,
    LeftSide { slots: S708, nodes: &[
        Node { head: Head::Target("SIGN_MASK"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S596,
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(15))] },
    ], results: &[Source::Built(0)] });
static S718: &[Node] = &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P54: Pattern = Pattern::new(("msp430.td", 129, "semantics (x) => G_ASHR(x, 15)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(15)), class: 2 }], nodes: S718, guard: Call(B::Equal, S89),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SIGN_MASK"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S741: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(15))];
static P55: Pattern = Pattern::new(("msp430.td", 130, "semantics (x) => G_LSHR(x, 15)"), Role::Semantics,
    LeftSide { slots: S708, nodes: &[
        Node { head: Head::Target("SIGN_BIT"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S596, operands: S741 },
    ], results: &[Source::Built(0)] });
static S743: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Literal(Int(15)), class: 2 }];
static S722: &[Node] = &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P56: Pattern = Pattern::new(("msp430.td", 130, "semantics (x) => G_LSHR(x, 15)"), Role::Select,
    LeftSide { slots: S743, nodes: S722, guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SIGN_BIT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P57: Pattern = Pattern::new(("msp430.td", 131, "semantics (x) => G_SHL(x, 15)"), Role::Semantics,
    LeftSide { slots: S708, nodes: &[
        Node { head: Head::Target("TO_SIGN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S596, operands: S741 },
    ], results: &[Source::Built(0)] });
static S714: &[Node] = &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P58: Pattern = Pattern::new(("msp430.td", 131, "semantics (x) => G_SHL(x, 15)"), Role::Select,
    LeftSide { slots: S743, nodes: S714, guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("TO_SIGN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P59: Pattern = Pattern::new(("msp430.td", 133, "select G_SHL(x, 8) => SWPB(ZXT(x))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(8)), class: 2 }], nodes: S714, guard: Call(B::Equal, S89),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ZXT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(16))], operands: &[Source::Slot(1)] },
        Build { head: Head::Target("SWPB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S751: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Literal(Int(8)), class: 2 }];
static P60: Pattern = Pattern::new(("msp430.td", 134, "select G_LSHR(x, 8) => ZXT(SWPB(x))"), Role::Select,
    LeftSide { slots: S751, nodes: S722, guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SWPB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(16))], operands: &[Source::Slot(1)] },
        Build { head: Head::Target("ZXT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P61: Pattern = Pattern::new(("msp430.td", 135, "select G_ASHR(x, 8) => SXT(SWPB(x))"), Role::Select,
    LeftSide { slots: S751, nodes: S718, guard: Call(B::Equal, S89), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SWPB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(16))], operands: &[Source::Slot(1)] },
        Build { head: Head::Target("SXT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P62: Pattern = Pattern::new(("msp430.td", 156,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 1 }, Slot { name: "to", kind: SlotKind::Any, class: 2 }],
        nodes: &[
        Node { head: Head::Target("JEQ"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(32)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Built(0), Source::Slot(2)] },
    ], results: &[] });
static P63: Pattern = Pattern::new(("msp430.td", 156,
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
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(16))]) },
    RightSide { steps: &[
        Build { head: Head::Target("JEQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S677 },
    ], results: &[] });
static S757: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))];
static S759: &[Source] = &[Source::Immediate(Int(32)), Source::Slot(0), Source::Slot(1)];
static S760: &[Source] = &[Source::Built(0), Source::Slot(2)];
static P64: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Register, class: 1 }, Slot { name: "to", kind: SlotKind::Any, class: 2 }],
        nodes: &[
        Node { head: Head::Target("JEQ_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S757)], operands: S759 },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S760 },
    ], results: &[] });
static S763: &[Node] = &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 4] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S764: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(16))];
static P65: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::Equal, S764) },
    RightSide { steps: &[
        Build { head: Head::Target("JEQ_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S677 },
    ], results: &[] });
static S755: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 1 }, Slot { name: "to", kind: SlotKind::Any, class: 2 }];
static S768: &[Expr] = &[Call(B::WithElement, S757)];
static P66: Pattern = Pattern::new(("msp430.td", 156,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: S755, nodes: &[
        Node { head: Head::Target("JNE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S768, operands: &[Source::Immediate(Int(33)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S760 },
    ], results: &[] });
static P67: Pattern = Pattern::new(("msp430.td", 156,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::Equal, S764) },
    RightSide { steps: &[
        Build { head: Head::Target("JNE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S677 },
    ], results: &[] });
static S766: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "k", kind: SlotKind::Register, class: 1 }, Slot { name: "to", kind: SlotKind::Any, class: 2 }];
static S773: &[Source] = &[Source::Immediate(Int(33)), Source::Slot(0), Source::Slot(1)];
static P68: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Semantics,
    LeftSide { slots: S766, nodes: &[
        Node { head: Head::Target("JNE_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S768, operands: S773 },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S760 },
    ], results: &[] });
static P69: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::Equal, S764) },
    RightSide { steps: &[
        Build { head: Head::Target("JNE_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S677 },
    ], results: &[] });
static P70: Pattern = Pattern::new(("msp430.td", 156,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: S755, nodes: &[
        Node { head: Head::Target("JL"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S768, operands: &[Source::Immediate(Int(40)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S760 },
    ], results: &[] });
static P71: Pattern = Pattern::new(("msp430.td", 156,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::Equal, S764) },
    RightSide { steps: &[
        Build { head: Head::Target("JL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S677 },
    ], results: &[] });
static S782: &[Source] = &[Source::Immediate(Int(40)), Source::Slot(0), Source::Slot(1)];
static P72: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Semantics,
    LeftSide { slots: S766, nodes: &[
        Node { head: Head::Target("JL_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S768, operands: S782 },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S760 },
    ], results: &[] });
static P73: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::Equal, S764) },
    RightSide { steps: &[
        Build { head: Head::Target("JL_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S677 },
    ], results: &[] });
static P74: Pattern = Pattern::new(("msp430.td", 156,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: S755, nodes: &[
        Node { head: Head::Target("JGE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S768, operands: &[Source::Immediate(Int(39)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S760 },
    ], results: &[] });
static P75: Pattern = Pattern::new(("msp430.td", 156,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(39)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::Equal, S764) },
    RightSide { steps: &[
        Build { head: Head::Target("JGE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S677 },
    ], results: &[] });
static S791: &[Source] = &[Source::Immediate(Int(39)), Source::Slot(0), Source::Slot(1)];
static P76: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Semantics,
    LeftSide { slots: S766, nodes: &[
        Node { head: Head::Target("JGE_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S768, operands: S791 },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S760 },
    ], results: &[] });
static P77: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(39)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::Equal, S764) },
    RightSide { steps: &[
        Build { head: Head::Target("JGE_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S677 },
    ], results: &[] });
static P78: Pattern = Pattern::new(("msp430.td", 156,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: S755, nodes: &[
        Node { head: Head::Target("JLO"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S768, operands: &[Source::Immediate(Int(36)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S760 },
    ], results: &[] });
static P79: Pattern = Pattern::new(("msp430.td", 156,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(36)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::Equal, S764) },
    RightSide { steps: &[
        Build { head: Head::Target("JLO"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S677 },
    ], results: &[] });
static S800: &[Source] = &[Source::Immediate(Int(36)), Source::Slot(0), Source::Slot(1)];
static P80: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Semantics,
    LeftSide { slots: S766, nodes: &[
        Node { head: Head::Target("JLO_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S768, operands: S800 },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S760 },
    ], results: &[] });
static P81: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(36)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::Equal, S764) },
    RightSide { steps: &[
        Build { head: Head::Target("JLO_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S677 },
    ], results: &[] });
static P82: Pattern = Pattern::new(("msp430.td", 156,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Semantics,
    LeftSide { slots: S755, nodes: &[
        Node { head: Head::Target("JHS"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S768, operands: &[Source::Immediate(Int(35)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S760 },
    ], results: &[] });
static P83: Pattern = Pattern::new(("msp430.td", 156,
      "semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(35)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::Equal, S764) },
    RightSide { steps: &[
        Build { head: Head::Target("JHS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S677 },
    ], results: &[] });
static S809: &[Source] = &[Source::Immediate(Int(35)), Source::Slot(0), Source::Slot(1)];
static P84: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Semantics,
    LeftSide { slots: S766, nodes: &[
        Node { head: Head::Target("JHS_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S710) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S768, operands: S809 },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S760 },
    ], results: &[] });
static P85: Pattern = Pattern::new(("msp430.td", 157,
      "semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(35)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::Equal, S764) },
    RightSide { steps: &[
        Build { head: Head::Target("JHS_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S677 },
    ], results: &[] });
static P86: Pattern = Pattern::new(("msp430.td", 159,
      "select G_BRCOND(G_ICMP(sgt, x, c: const), to) => JGE_I(x, c + 1, to) if c != 0x7fff"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(38)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::And,
          &[Call(B::Not, &[Call(B::Equal, &[Call(B::ValueOf, &[Int(3)]), Int(32767)])]), Call(B::Equal, S764)]) },
    RightSide { steps: &[
        Build { head: Head::Target("JGE_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(2),
              Source::Constant(Ty(Type::scalar(16)), Call(B::Add, &[Call(B::ValueOf, &[Int(3)]), Int(1)])),
              Source::Slot(4)] },
    ], results: &[] });
static S821: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(1)];
static P87: Pattern = Pattern::new(("msp430.td", 160,
      "select G_BRCOND(G_ICMP(ugt, x, c: const), to) => JHS_I(x, c + 1, to) if c != 0xffff"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(34)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S763, guard: Bool(true), condition: Call(B::And,
          &[Call(B::Not, &[Call(B::Equal, &[Call(B::ValueOf, &[Int(3)]), Int(65535)])]), Call(B::Equal, S764)]) },
    RightSide { steps: &[
        Build { head: Head::Target("JHS_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Slot(2), Source::Constant(Ty(Type::scalar(16)), Call(B::Add, S821)), Source::Slot(4)] },
    ], results: &[] });
static P88: Pattern = Pattern::new(("msp430.td", 162, "semantics (c, to) => G_BRCOND(c, to)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "c", kind: SlotKind::Register, class: 0 },
          Slot { name: "to", kind: SlotKind::Any, class: 1 }], nodes: &[
        Node { head: Head::Target("JC"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Call(B::Equal, S757) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0), Source::Slot(1)] },
    ], results: &[] });
static S830: &[Slot] = &[Slot { name: "c", kind: SlotKind::Register, class: 0 },
    Slot { name: "to", kind: SlotKind::Any, class: 1 }];
static S832: &[Source] = &[Source::Slot(0), Source::Slot(1)];
static P89: Pattern = Pattern::new(("msp430.td", 162, "semantics (c, to) => G_BRCOND(c, to)"), Role::Select,
    LeftSide { slots: S830, nodes: &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Call(B::Equal, S181), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("JC"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S832 },
    ], results: &[] });
static P90: Pattern = Pattern::new(("msp430.td", 163, "semantics (c, to) => G_BRCOND(c, to)"), Role::Semantics,
    LeftSide { slots: S830, nodes: &[
        Node { head: Head::Target("JNC"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Call(B::Equal, S757) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S832 },
    ], results: &[] });
static S834: &[Node] = &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ];
static P91: Pattern = Pattern::new(("msp430.td", 163, "semantics (c, to) => G_BRCOND(c, to)"), Role::Select,
    LeftSide { slots: S830, nodes: S834, guard: Call(B::Equal, S181), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("JNC"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S832 },
    ], results: &[] });
static P92: Pattern = Pattern::new(("msp430.td", 165, "semantics (p) => G_BRINDIRECT(p)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "p", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("BR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::Pointer, &[Int(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BRINDIRECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0)] },
    ], results: &[] });
static S839: &[Slot] = &[Slot { name: "p", kind: SlotKind::Register, class: 0 }];
static P93: Pattern = Pattern::new(("msp430.td", 165, "semantics (p) => G_BRINDIRECT(p)"), Role::Select,
    LeftSide { slots: S839, nodes: &[
        Node { head: Head::Generic(G_BRINDIRECT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Call(B::Equal, S184), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Slot(0)] },
    ], results: &[] });
static S579: &[Build] = &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ];
static P94: Pattern = Pattern::new(("msp430.td", 167, "semantics () => G_TRAP()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("ABORT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S579, results: &[] });
static P95: Pattern = Pattern::new(("msp430.td", 167, "semantics () => G_TRAP()"), Role::Select,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ABORT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P96: Pattern = Pattern::new(("msp430.td", 169, "semantics () => G_FENCE(7, 1)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("FENCE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(7)), Source::Immediate(Int(1))] },
    ], results: &[] });
static P97: Pattern = Pattern::new(("msp430.td", 169, "semantics () => G_FENCE(7, 1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(7)), class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FENCE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S853: &[Node] = &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ];
static S854: &[Build] = &[
        Build { head: Head::Target("FENCE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ];
static P98: Pattern = Pattern::new(("msp430.td", 170,
      "select G_FENCE(ordering, scope) => FENCE() if ordering in 4..8 && scope in 0..2"), Role::Select,
    LeftSide { slots: &[Slot { name: "ordering", kind: SlotKind::Immediate, class: 0 },
          Slot { name: "scope", kind: SlotKind::Immediate, class: 1 }], nodes: S853, guard: Bool(true),
        condition: Call(B::And, &[Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(4), Int(8)])]),
            Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Call(B::Range, &[Int(0), Int(2)])])]) },
    RightSide { steps: S854, results: &[] });
static P99: Pattern = Pattern::new(("msp430.td", 181,
      "semantics LOAD(p, k) => G_LOAD(G_PTR_ADD(p, k)) if mem.bits == 16"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("LOAD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S208), condition: Call(B::And, &[Call(B::And,
            &[Call(B::Equal, S583), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::Pointer, &[Int(0)])])]),
          Call(B::Equal, S764)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(1)])], operands: S597 },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S596, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P100: Pattern = Pattern::new(("msp430.td", 181,
      "semantics LOAD(p, k) => G_LOAD(G_PTR_ADD(p, k)) if mem.bits == 16"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::Equal, S208), Call(B::Equal, S89)]), Call(B::Equal, S118)]),
      condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(3)]), Ty(Type::scalar(16))]) },
    RightSide { steps: &[
        Build { head: Head::Target("LOAD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S655 },
    ], results: &[Source::Built(0)] });
static S859: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Register, class: 2 }];
static S861: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::Pointer, &[Int(0)])];
static S864: &[Expr] = &[Call(B::TypeOf, &[Int(1)])];
static P101: Pattern = Pattern::new(("msp430.td", 182,
      "semantics LOAD_B(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if mem.bits == 8"), Role::Semantics,
    LeftSide { slots: S859, nodes: &[
        Node { head: Head::Target("LOAD_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S226),
      condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S583), Call(B::Equal, S861)]), Call(B::Equal, S764)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S864, operands: S597 },
        Build { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S596, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S866: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "k", kind: SlotKind::Constant, class: 3 }];
static S870: &[Expr] = &[Call(B::TypeOf, &[Int(3)]), Ty(Type::scalar(16))];
static P102: Pattern = Pattern::new(("msp430.td", 182,
      "semantics LOAD_B(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if mem.bits == 8"), Role::Select,
    LeftSide { slots: S866, nodes: &[
        Node { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::Equal, S226), Call(B::Equal, S89)]), Call(B::Equal, S118)]),
      condition: Call(B::Equal, S870) },
    RightSide { steps: &[
        Build { head: Head::Target("LOAD_B"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S655 },
    ], results: &[Source::Built(0)] });
static S867: &[Node] = &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S877: &[Expr] = &[Call(B::Equal, S226), Call(B::Equal, S89)];
static S879: &[Build] = &[
        Build { head: Head::Target("LOAD_B"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S655 },
    ];
static P103: Pattern = Pattern::new(("msp430.td", 183,
      "select G_LOAD(G_PTR_ADD(p, k: const)) => LOAD_B(p, k) if mem.bits == 8"), Role::Select,
    LeftSide { slots: S866, nodes: S867, guard: Call(B::And, &[Call(B::And, S877), Call(B::Equal, S118)]),
        condition: Call(B::Equal, S870) },
    RightSide { steps: S879, results: &[Source::Built(0)] });
static S873: &[Expr] = &[Call(B::Equal, S583), Call(B::Equal, S861)];
static P104: Pattern = Pattern::new(("msp430.td", 185,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("STORE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::Equal, S208), condition: Call(B::And, &[Call(B::And, S873), Call(B::Equal, S764)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S864, operands: S597 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0), Source::Built(0)] },
    ], results: &[] });
static S868: &[Expr] = &[Call(B::Equal, S208), Call(B::Equal, S89)];
static P105: Pattern = Pattern::new(("msp430.td", 185,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits"), Role::Select,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, S868), Call(B::Equal, S118)]), condition: Call(B::Equal, S870) },
    RightSide { steps: &[
        Build { head: Head::Target("STORE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0), Source::Slot(2), Source::Slot(3)] },
    ], results: &[] });
static S881: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Register, class: 2 }];
static S883: &[Expr] = &[Call(B::And, S873), Call(B::Equal, S764)];
static S884: &[Source] = &[Source::Slot(0), Source::Built(0)];
static P106: Pattern = Pattern::new(("msp430.td", 185,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits"), Role::Semantics,
    LeftSide { slots: S881, nodes: &[
        Node { head: Head::Target("STORE_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::Equal, S226), condition: Call(B::And, S883) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S864, operands: S597 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S884 },
    ], results: &[] });
static S886: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "k", kind: SlotKind::Constant, class: 3 }];
static S887: &[Node] = &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S880: &[Expr] = &[Call(B::And, S877), Call(B::Equal, S118)];
static S889: &[Source] = &[Source::Slot(0), Source::Slot(2), Source::Slot(3)];
static P107: Pattern = Pattern::new(("msp430.td", 185,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits"), Role::Select,
    LeftSide { slots: S886, nodes: S887, guard: Call(B::And, S880), condition: Call(B::Equal, S870) },
    RightSide { steps: &[
        Build { head: Head::Target("STORE_B"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S889 },
    ], results: &[] });
static S892: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S864, operands: S597 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S884 },
    ];
static P108: Pattern = Pattern::new(("msp430.td", 185,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits"), Role::Semantics,
    LeftSide { slots: S881, nodes: &[
        Node { head: Head::Target("STORE_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::Equal, S208), condition: Call(B::And, S883) },
    RightSide { steps: S892, results: &[] });
static S888: &[Expr] = &[Call(B::And, S868), Call(B::Equal, S118)];
static P109: Pattern = Pattern::new(("msp430.td", 185,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits"), Role::Select,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Constant, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 }], nodes: S887, guard: Call(B::And, S888),
        condition: Call(B::Equal, S870) },
    RightSide { steps: &[
        Build { head: Head::Target("STORE_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S889 },
    ], results: &[] });
static P110: Pattern = Pattern::new(("msp430.td", 185,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits"), Role::Semantics,
    LeftSide { slots: S881, nodes: &[
        Node { head: Head::Target("STORE_B_I"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::Equal, S226), condition: Call(B::And, S883) },
    RightSide { steps: S892, results: &[] });
static S895: &[Slot] = &[Slot { name: "x", kind: SlotKind::Constant, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "k", kind: SlotKind::Constant, class: 3 }];
static P111: Pattern = Pattern::new(("msp430.td", 185,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits"), Role::Select,
    LeftSide { slots: S895, nodes: S887, guard: Call(B::And, S880), condition: Call(B::Equal, S870) },
    RightSide { steps: &[
        Build { head: Head::Target("STORE_B_I"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S889 },
    ], results: &[] });
