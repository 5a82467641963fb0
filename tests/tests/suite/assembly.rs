//! Inline assembly for llc. The numbers of the operand groups are those that llc prints for the same IR.

use std::sync::Arc;

use gisel_legalizer::mir::{IrModule, Module};
use gisel_llvm_ir::Translator;
use pretty_assertions::assert_eq;

use crate::legalizer;

/// The lines of a function with this body that have `INLINEASM` or a register of the assembly, or why it is refused.
fn lowered(flags: &str, body: &str) -> Result<Vec<String>, String> {
    let mut legalizer = legalizer(flags);
    let text = format!("define void @f(i32 %n, i8 %b, double %d, ptr %p) {{\n{body}\nret void\n}}");
    let module = Arc::new(IrModule::parse(&text).unwrap());
    let target = legalizer.config().target_info().clone();
    let translator = Translator::new(&module, &target).unwrap().with_inline_assembly();
    let function = translator.translate(&translator.definitions()[0]).map_err(|error| error.to_string())?;
    let function = legalizer.into_legal(function).map_err(|error| error.reason().to_owned())?;
    function.verify(legalizer.target().table().instructions()).unwrap();
    let without_numbers = |line: &str| {
        let mut pieces = line.trim().split('%');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |all, piece| all + "%" + piece.trim_start_matches(|digit: char| digit.is_ascii_digit()))
    };
    let printed = function.to_string();
    Ok(printed
        .lines()
        .filter(|line| line.contains("INLINEASM") || line.contains(" $f13_d"))
        .map(without_numbers)
        .collect())
}

const RV64: &str = "-mtriple=riscv64 -mattr=+d";

#[test]
fn each_constraint_becomes_a_group_of_operands() {
    let body = r#"call {i32, i8} asm sideeffect "op", "=r,=&r,0,r,I,*m,~{memory},~{s4}"(i32 %n, i8 %b, i32 7, ptr elementtype(i32) %p)"#;
    let expected = "INLINEASM &op, 25, 720906, def %:gprnox0(s64), 720907, def early-clobber %:gprnox0(s64), \
        2147483657, %(tied-def 3), 720905, %(s64), 13, 7, 262166, %(p0), 0, 12, implicit-def early-clobber $x20";
    assert_eq!(lowered(RV64, body).unwrap(), [expected]);

    let body = r#"call void asm "op", "=*m,r"(ptr elementtype(i32) %p, i8 %b)"#;
    let expected = "INLINEASM &op, 16, 262190, %(p0), 1, $noreg, 0, $noreg, 196617, %(s8)";
    assert_eq!(lowered("-mtriple=x86_64", body).unwrap(), [expected]);
}

#[test]
fn a_named_register_is_copied_right_before_and_after() {
    let lines = lowered(RV64, "%r = call double asm \"op\", \"={fa3},{f13}\"(double %d)\nstore double %r, ptr %p");
    let expected =
        ["$f13_d = COPY %(s64)", "INLINEASM &op, 0, 10, implicit-def $f13_d, 9, $f13_d", "%:_(f64) = COPY $f13_d"];
    assert_eq!(lines.unwrap(), expected);
}

#[test]
fn what_the_rules_do_not_describe_is_refused() {
    for (flags, body, reason) in [
        (RV64, r#"call void asm "op", "Z"(i32 %n)"#, "the constraint `Z` no place for s32"),
        (RV64, r#"call void asm "op", "I"(i32 2048)"#, "the constraint `I` no place for s32"),
        (RV64, r#"call void asm "op", "i"(i32 %n)"#, "the constraint `i` no place for s32"),
        (RV64, r#"call void asm "op", "f"(i8 %b)"#, "the constraint `f` no place for s8"),
        (RV64, r#"call void asm "op", "r|m"(i32 %n)"#, "the constraint `r|m` no place for s32"),
        (RV64, r#"call void asm "op", "~{q9}"()"#, "no register `{q9}`"),
        (RV64, r#"call void asm "op", "r,r"(i32 %n)"#, "one constraint for each operand"),
        (RV64, r#"call void asm unwind "op", ""()"#, "`unwind` on inline assembly"),
        ("-mtriple=riscv32", r#"call void asm "op", "r"(double %d)"#, "the constraint `r` no place for s64"),
    ] {
        let error = lowered(flags, body).unwrap_err();
        assert!(error.contains(reason), "{body}: {error}");
    }
}

#[test]
fn the_code_generator_takes_no_constraint_for_another_that_has_its_letter() {
    let legalizer = legalizer(RV64);
    for (call, reason) in [
        (r#"call void asm "li $0, 1", "=*rm"(ptr elementtype(i64) %p)"#, "the indirect operand `*rm`"),
        (r#"call void asm "c.mv a0, $0", "^cr"(ptr %p)"#, "the constraint `^cr`"),
    ] {
        let ir = Arc::new(IrModule::parse(&format!("define void @f(ptr %p) {{\n{call}\nret void\n}}")).unwrap());
        let translator = Translator::new(&ir, legalizer.config().target_info()).unwrap().with_inline_assembly();
        let mut module = Module::of_ir(ir.clone());
        module.push(translator.translate(&translator.definitions()[0]).unwrap());
        let error = gisel_codegen::compile(legalizer.target(), legalizer.config().options(), module).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}
