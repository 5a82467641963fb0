//! The reader of LLVM IR on input that is odd, wrong or too large.

use gisel_legalizer::mir::{Module, decode_text};
use gisel_llvm_ir::{IrError, read_module};
use pretty_assertions::assert_eq;

use crate::legalizer;
use crate::readers::{as_people_save_it, mutate, use_module};

const PROGRAMS: [&str; 4] = [
    include_str!("../../data/programs/globals.ll"),
    include_str!("../../data/programs/variadic.ll"),
    include_str!("../../data/programs/instructions.ll"),
    include_str!("../../../samples/mean.ll"),
];

fn read(text: &str) -> Result<Module, IrError> {
    read_module(text, legalizer("-mtriple=riscv32").config().target_info())
}

fn problem(text: &str) -> String {
    read(text).map_or_else(|error| error.to_string(), |_| "accepted".to_owned())
}

#[test]
fn ir_gives_the_same_however_it_is_saved() {
    let functions = |text: &str| read(text).unwrap().functions().iter().map(ToString::to_string).collect::<Vec<_>>();
    for text in PROGRAMS {
        for bytes in as_people_save_it(text, ";") {
            assert_eq!(functions(&decode_text(&bytes).unwrap()), functions(text));
        }
    }
}

#[test]
fn limits_hold_on_both_sides() {
    let load = |ty: &str| problem(&format!("define void @f(ptr %p) {{\n  %x = load {ty}, ptr %p\n  ret void\n}}"));
    let nested = |depth: usize| load(&format!("{}i8{}", "{".repeat(depth), "}".repeat(depth)));
    assert_eq!([nested(63), load("[4096 x i8]")], ["accepted"; 2]);
    assert!(nested(100_000).contains("64 deep"), "{}", nested(100_000));
    assert!(load("[4097 x i8]").contains("at most 4096"));
    assert_eq!(load("[4000000000 x [4000000000 x {}]]"), "accepted");
    assert!(load("[4000000000 x [4000000000 x i64]]").contains("larger than 2^62"));
}

#[test]
fn bad_ir_is_refused_with_its_place_and_cause() {
    let lines = [
        "%y = add i32 %x, %nothing",
        "%y = add i64 %x, 1",
        "%x = add i32 1, 1",
        "%y = frobnicate i32 %x",
        "br label %nowhere",
        "%y = call i32 @nothing()",
        "%y = fadd ppc_fp128 undef, undef",
        "call void asm sideeffect \"nop\", \"\"()",
        "%y = landingpad i32 cleanup",
        "call void @f(i32 0) [ \"deopt\"() ]",
    ];
    let problems = lines.map(|line| problem(&format!("define void @f(i32 %x) {{\n  {line}\n  ret void\n}}")) + "\n");
    expect_test::expect_file!["../../ir-errors.out"].assert_eq(&problems.concat());
}

#[test]
fn mutated_ir_never_panics() {
    let mut legalizer = legalizer("-mtriple=riscv32 -mattr=+m");
    mutate(&PROGRAMS.map(str::as_bytes), |bytes| {
        let Ok(text) = decode_text(bytes) else { return false };
        let Ok(module) = read_module(&text, legalizer.config().target_info()) else { return false };
        let has_globals = module.globals(legalizer.config().layout()).is_ok();
        use_module(&mut legalizer, module);
        has_globals
    });
}

#[test]
fn legal_code_names_no_bf16_which_llc_would_not_read() {
    let text = "define <vscale x 2 x bfloat> @f(<vscale x 2 x bfloat> %x, ptr %p) {
                  %lane = load bfloat, ptr %p
                  %both = insertelement <vscale x 2 x bfloat> %x, bfloat %lane, i32 1
                  %sum = fadd <vscale x 2 x bfloat> %x, %both
                  ret <vscale x 2 x bfloat> %sum
                }";
    let mut legalizer = legalizer("-mtriple=riscv64 -mattr=+v,+zvfbfmin");
    let module = read_module(text, legalizer.config().target_info()).unwrap();
    let mut legal = legalizer.into_legal(module.functions()[0].clone()).unwrap();
    legal.forget_kinds();
    legal.verify(legalizer.target().table().instructions()).unwrap();
    assert!(!legal.to_string().contains("bf16") && !legal.to_string().contains("G_BITCAST"), "{legal}");
}
