//! From IR to assembly: the text, and the selected code on the interpreter.

use expect_test::expect;
use gisel_check::{FuzzRun, Fuzzer, Process};
use gisel_codegen::{CodeGenerator, ModuleData};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Module, Type};
use gisel_legalizer::rules::{Action, LegalizerInfo, Query};
use gisel_legalizer::{Legalizer, Options, Target, rules};

use crate::legalizer;

const RV64: &str = "-mtriple=riscv64-linux-gnu -mattr=+m,+a,+f,+d,+c -target-abi=lp64d";
const MACHINES: [&str; 4] = ["-mtriple=riscv32", RV64, "-mtriple=loongarch64-linux-gnu", "-mtriple=msp430"];

/// The legalizer as the code generator sets it up.
fn for_codegen(flags: &str) -> Legalizer {
    let target = legalizer(flags).target().clone();
    Legalizer::new(&target, &gisel_codegen::options_for(&target, &Options::from_flags(flags)).unwrap()).unwrap()
}

pub(crate) fn assembly(flags: &str, ir: &str) -> Result<String, String> {
    let legalizer = legalizer(flags);
    let module = gisel_llvm_ir::read_module(ir, legalizer.config().target_info()).map_err(|error| error.to_string())?;
    gisel_codegen::compile(legalizer.target(), &Options::from_flags(flags), module).map_err(|error| error.to_string())
}

/// The instructions and labels, on one line.
fn code(flags: &str, ir: &str) -> String {
    let text = assembly(flags, ir).unwrap();
    Vec::from_iter(text.lines().filter(|line| !line.starts_with("\t.") && !line.starts_with(".cfi")).map(str::trim))
        .join("; ")
}

#[test]
fn offsets_constants_and_comparisons_are_folded() {
    let ir = "
        @total = dso_local global i16 0
        define void @f(ptr %p, i16 signext %n) {
          %at = getelementptr i8, ptr %p, i32 6
          %x = load i16, ptr %at
          %is_less = icmp slt i16 %x, %n
          br i1 %is_less, label %store, label %end
        store:
          %y = add i16 %x, 3
          store i16 %y, ptr @total
          br label %end
        end:
          ret void
        }";
    let all: String = MACHINES.map(|flags| code(flags, ir) + "\n").concat();
    expect![[r#"
        f:; .LBB0_1:; lh a4, 6(a0); bge a4, a1, .LBB0_4; .LBB0_3:; addi t0, a4, 3; lui t3, %hi(total); sh t0, %lo(total)(t3); .LBB0_4:; ret; total:
        f:; .LBB0_1:; lh a4, 6(a0); bge a4, a1, .LBB0_4; .LBB0_3:; addi a0, a4, 3; lui a1, %hi(total); sh a0, %lo(total)(a1); .LBB0_4:; ret; total:
        f:; .LBB0_1:; ld.h $a4, $a0, 6; bge $a4, $a1, .LBB0_4; .LBB0_3:; addi.d $t0, $a4, 3; pcalau12i $t2, %pc_hi20(total); st.h $t0, $t2, %pc_lo12(total); .LBB0_4:; ret; total:
        f:; .LBB0_1:; mov 6(r12), r12; cmp r13, r12; jge .LBB0_4; .LBB0_3:; add #3, r12; mov r12, total(sr); .LBB0_4:; ret; total:
    "#]].assert_eq(&all);
}

#[test]
fn a_chain_of_carries_stays_in_the_flags() {
    let ir = "define i32 @f(i32 %x, i32 %y) { %z = add i32 %x, %y\n ret i32 %z }";
    expect!["f:; .LBB0_1:; add r14, r12; addc r15, r13; ret"].assert_eq(&code("-mtriple=msp430", ir));
}

#[test]
fn a_branch_that_is_out_of_reach_jumps() {
    let stores = "store volatile i16 1, ptr %p\n".repeat(300);
    let ir = format!(
        "define void @f(ptr %p, i1 %c) {{ br i1 %c, label %far, label %end\nfar:\n{stores} br label %end\nend:\n store i16 2, ptr %p\n ret void }}"
    );
    let text = code("-mtriple=msp430", &ir);
    assert!(text.contains("_over; br #.LBB0_"), "{text}");
}

#[test]
fn a_large_frame_goes_through_the_scratch_register() {
    let ir = "declare void @g(ptr)\n define void @f() { %a = alloca [100000 x i8], align 64\n call void @g(ptr %a)\n ret void }";
    expect!["f:; addi sp, sp, -16; sw ra, 12(sp); sw s0, 8(sp); addi s0, sp, 16; li t1, -100000; add sp, sp, t1; li t1, -64; and sp, sp, t1; .LBB0_1:; mv a0, sp; call g; addi sp, s0, -16; lw ra, 12(sp); lw s0, 8(sp); addi sp, sp, 16; ret"].assert_eq(&code("-mtriple=riscv32", ir));
}

#[test]
fn names_and_strings_stay_text() {
    let text = assembly(RV64, r#"@"a;b # c" = constant [4 x i8] c"\22\0A;\5C""#).unwrap();
    assert!(text.contains("\"a;b # c\":\n\t.ascii \"\\042\\012;\\134\"\n"), "{text}");
    let refusal = assembly(RV64, r#"@"a\0A.byte 1" = global i8 0"#).unwrap_err();
    assert!(refusal.contains("has no spelling for the name"), "{refusal}");
}

#[test]
fn what_is_not_described_is_refused() {
    for (flags, ir, reason) in [
        ("-mtriple=aarch64", "", "declares no `MachineInstr`"),
        ("-mtriple=riscv32 -mattr=+e", "", "the E base"),
        ("-mtriple=msp430 -relocation-model=pic", "", "position-independent code"),
        (RV64, "define void @f() safestack { ret void }", "`safestack` is not supported"),
        (RV64, "module asm \"nop\"", "assembly outside a function"),
    ] {
        let refusal = assembly(flags, ir).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn selected_code_computes_what_the_program_does() {
    let programs = [
        (include_str!("../../data/programs/variadic.ll"), 0, "10000543205 10000000001 42\n"),
        (include_str!("../../data/programs/globals.ll"), -7, "abcdefghyz"),
    ];
    for (flags, (ir, status, expected)) in MACHINES[..3].iter().flat_map(|flags| programs.map(|own| (flags, own))) {
        let mut legalizer = for_codegen(flags);
        let mut module: Module = gisel_llvm_ir::read_module(ir, legalizer.config().target_info()).unwrap();
        let config = legalizer.config().clone();
        let globals = module.globals(config.layout()).unwrap();
        let data = ModuleData::new(globals.clone()).unwrap();
        let mut generator = CodeGenerator::default().with_verification(true);
        for function in module.functions_mut() {
            legalizer.combine(function).unwrap();
            legalizer.legalize(function).unwrap();
            legalizer.combine(function).unwrap();
            generator.generate(&config, (0, function), &data, &mut String::new()).unwrap();
            *function = generator.selected(&config, function).unwrap().function;
        }
        let mut output = Vec::new();
        let ended = Process::new(legalizer.target(), &config).run(module.functions(), &globals, &mut output);
        assert_eq!((ended.unwrap(), &*String::from_utf8(output).unwrap()), (status, expected), "{flags}");
    }
}

#[test]
fn random_functions_are_selected_and_allocated() {
    for flags in MACHINES.into_iter().chain(["-mtriple=nvptx64 -mcpu=sm_70"]) {
        let target = legalizer(flags).target().clone();
        let fuzzer = Fuzzer::new(&target, &Options::from_flags(flags)).unwrap().with_combiner();
        let mut fuzzer = fuzzer.with_selector(|| CodeGenerator::default().with_verification(true)).unwrap();
        let is_useful = |&seed: &u64| match fuzzer.run(seed) {
            FuzzRun::Failed(finding) => panic!("{flags}\n{finding}"),
            outcome => matches!(outcome, FuzzRun::Useful),
        };
        assert!((0..30).filter(is_useful).count() >= 10, "{flags}");
    }
}

#[test]
fn what_the_instructions_cover_is_legal() {
    let action = |flags: &str, opcode, types: &[Type]| {
        LegalizerInfo::new(legalizer(flags).config().clone(), None).decide(&Query::new(opcode, types)).action()
    };
    assert_eq!(action("-mtriple=loongarch64", G_MUL, &[Type::S64]), Action::Legal);
    assert_eq!(action("-mtriple=loongarch64", G_FADD, &[Type::S32]), Action::Legal);
    assert_ne!(action("-mtriple=loongarch64", G_CTPOP, &[Type::S64; 2]), Action::Legal);
    assert_ne!(action("-mtriple=msp430", G_MUL, &[Type::S16]), Action::Legal);
}

/// LoongArch branches on `sge`, and has no instruction that gives it as a value.
#[test]
fn branches_and_values_have_their_own_predicates() {
    let compare = "define i64 @f(i64 %x, i64 %y) { %c = icmp sge i64 %x, %y\n";
    let value = code("-mtriple=loongarch64", &format!("{compare} %v = zext i1 %c to i64\n ret i64 %v }}"));
    let branch = code(
        "-mtriple=loongarch64",
        &format!("{compare} br i1 %c, label %a, label %b\na: ret i64 1\nb: ret i64 %y }}"),
    );
    assert!(value.contains("slt ") && !branch.contains("slt "), "{value}\n{branch}");
}

#[test]
fn an_instruction_with_no_name_gets_that_of_its_text() {
    let text = r#"def : Registers<"r{0..4}">; def GPR : RegisterClass<s32, "r{0..4}">;
        foreach (op, name) = [(G_ADD, "add.w"), (G_SUB, "sub.w"), (G_OR, "add.w")] in {
          def : MachineInstr<[GPR], [GPR, GPR], name + " {0}, {1}, {2}"> { semantics (x, y) => op(x, y); }
        }"#;
    let target = Target::new(rules::compile_text("t.td", text).unwrap());
    let semantics = target.table().patterns().filter(|pattern| pattern.is_semantics());
    assert_eq!(Vec::from_iter(semantics.map(|pattern| pattern.subject())), ["ADD_W", "SUB_W", "ADD_W_2"]);
}

/// A machine whose `CodeGen` gives only absolute addresses, and whose layout says nothing of the stack.
const PLAIN_MACHINE: &str = r#"
    def : Triple<"plain">;
    def : Registers<"r{0..16}">;
    def GPR : RegisterClass<s32, "r{0..12}", copy = "mov {0}, {1}", spill = "st {0}, {2}({1})", reload = "ld {0}, {2}({1})">;
    def PTR : RegisterClass<p0, "r{0..12}">;
    def RET : MachineInstr<[], [], "ret", [Return]>;
    def G_GLOBAL_VALUE : Rules { legal; }
    def C : CallingConv<preserved = "saved"> { AssignToReg<s32, "r0 r1">; }
    def : Abi<convention = C, call = "CALL {callee}, {preserved}", return = "RET">;
    def : Machine<layout = "E-p:32:32", stack_pointer = "r15", function_align = 4>;
    def : CodeGen<instruction_size = 4, stack_align = 32, return_address = "r14", frame_pointer = "r11", base_pointer = "r10",
      preserved = [("saved", "r{4..12}")],
      jump = "b {0}", and = "and {0}, {1}, {2}", add_immediate = "addi {0}, {1}, {2}", offset_bits = 32, address = "la {0}, {1}">;"#;

fn plain_machine() -> Legalizer {
    Legalizer::new(&Target::new(rules::compile_text("plain.td", PLAIN_MACHINE).unwrap()), &Options::new("plain"))
        .unwrap()
}

#[test]
fn an_address_that_is_not_described_is_refused() {
    let compile = |global: &str, flags: &str| {
        let legalizer = plain_machine();
        let ir = format!("@x = {global} i32 0\n define ptr @f() {{ ret ptr @x }}\n {flags}");
        let module = gisel_llvm_ir::read_module(&ir, legalizer.config().target_info()).unwrap();
        gisel_codegen::compile(legalizer.target(), &Options::new("plain"), module).map_err(|error| error.to_string())
    };
    let pic = "!llvm.module.flags = !{!0}\n !0 = !{i32 8, !\"PIC Level\", i32 2}";
    assert!(compile("dso_local global", "").unwrap().contains("la r0, x"));
    assert!(compile("thread_local global", "").unwrap_err().contains("thread-local"));
    assert!(compile("global", pic).unwrap_err().contains("no `got_address`"));
}

#[test]
fn a_layout_without_the_stack_takes_its_alignment_from_the_code_generator() {
    assert_eq!(plain_machine().config().layout().stack_align(), 32);
}
