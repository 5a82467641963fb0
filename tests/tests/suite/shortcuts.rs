//! What the reader, the verifier and the pass remember or skip changes no result.

use std::sync::Arc;

use gisel_legalizer::mir::{Builder, Function, Inst, Module, Operand, Position, RegFlags, Source, Type};
use gisel_legalizer::{Legalizer, Options, Target, rules};
use pretty_assertions::assert_eq;

use crate::{function, legalizer, parsed};

const PLAIN: &str = "
    %0:_(p0) = COPY $x10
    %1:_(<4 x s16>) = G_LOAD %0(p0) :: (load (<4 x s16>))
    %2:_(s32), %3:_(s32) = G_UNMERGE_VALUES %1(<4 x s16>)
    %4:_(s8) = G_CONSTANT i8 200
    %5:_(s320) = nneg G_ZEXT %4(s8)
    %6:_(p10) = G_INTTOPTR %5(s320)
    %7:_(s1) = G_ICMP intpred(ult), %2(s32), %3
    %8:_(s32) = G_SEXT_INREG %3, 7
    %9:_(s64) = G_SEXT %8(s32)
    %1234567:_(s64) = G_CONSTANT i64 12345678901
    %10:_(s64) = G_CONSTANT_FOLD_BARRIER %1234567
    ADJCALLSTACKDOWN 0, 0, implicit-def $x2, implicit $x2
    ADJCALLSTACKUP 0, 0, implicit-def dead $x2, implicit killed $x2
    G_BRCOND %7(s1), %bb.0";

#[test]
fn operands_as_llc_prints_them_are_read_as_the_general_reader_would() {
    let legalizer = legalizer("-mtriple=riscv64");
    // A comment after each operand keeps it from being plain.
    let commented = PLAIN.replace(',', "/**/,").replace(" = ", "/**/= ").replace('\n', "/**/\n") + "/**/";
    let printed = parsed(&legalizer, PLAIN).to_string();
    assert_eq!(printed, parsed(&legalizer, &commented).to_string());
    assert!(printed.contains(&PLAIN.replace("i8 200", "i8 -56")), "{printed}");
}

#[test]
fn a_type_that_contradicts_an_earlier_one_is_an_error_at_its_place() {
    let text = "---\nname: f\nbody: |\n  bb.0:\n    %0:_(s32) = COPY $r0\n    $r0 = COPY %0(s64)\n";
    let error = Module::parse(text).unwrap_err();
    assert_eq!((error.position(), error.message()), ((6, 19), "%0 already has type s32"));
}

#[test]
fn a_fault_is_found_after_an_instruction_that_is_nearly_the_same() {
    let legalizer = legalizer("-mtriple=riscv64");
    let verified = |lines: &str| {
        let inputs = "%p:_(p0) = COPY $x10\n%x:_(s32) = COPY $x11\n%y:_(s64) = COPY $x12\n";
        parsed(&legalizer, &format!("{inputs}{lines}")).verify(legalizer.target().table().instructions())
    };
    for (right, part, wrong_part) in [
        ("(s32) = G_ADD %x, %x", ", %x", ", %y"),
        ("(s32) = G_ADD %x, %x", ", %x", ", implicit %x"),
        ("(s32) = G_ADD %x, %x", ", %x", ", %x, %x"),
        ("(s32) = G_CONSTANT i32 1", "i32", "i64"),
        ("(s32) = G_FCONSTANT float 1.0", "float", "double"),
        ("(s32) = G_SEXT_INREG %x, 8", "8", "32"),
        ("(s1) = G_ICMP intpred(eq), %x, %x", "intpred(eq)", "floatpred(oeq)"),
        ("(s32) = G_LOAD %p :: (load (s32))", "load (s32)", "load (s64)"),
        ("(s32) = G_LOAD %p :: (load (s32))", "load", "store"),
        ("(s32) = G_LOAD %p :: (load (s32))", " :: (load (s32))", ""),
    ] {
        let wrong = right.replace(part, wrong_part);
        verified(&format!("%a:_{right}\n%b:_{right}")).unwrap();
        assert!(verified(&format!("%a:_{right}\n%b:_{wrong}")).is_err(), "{wrong}");
    }
}

#[test]
fn a_plan_serves_only_the_matches_that_it_was_made_for() {
    let table = rules::compile_text(
        "t.td",
        "def G_ADD, G_AND, G_SHL, G_CONSTANT : Rules { legal; }
         def G_MUL : Rules { rewrite (x, c: const) => G_SHL(x, log2(c)) if is_pow2(c); }
         def G_SUB : Rules { rewrite (x, y) => G_ADD(y, if has_zeros(x, 1) then 100 else 200); }",
    );
    let target = Target::new(table.unwrap());
    let fresh = || Legalizer::new(&target, &Options::new("t")).unwrap();
    let mut used = fresh();
    for (ty, factor, mask) in [(Type::S32, 4, 6), (Type::S32, 8, 7), (Type::S16, 8, 6), (Type::S32, 4, 7)] {
        let input =
            function(&used, [ty; 2], |b, [x, y]| b.sub(b.and(x, mask), b.add(b.mul(x, factor), b.mul(y, factor))));
        let text = |function: Function| function.to_string();
        assert_eq!(text(used.into_legal(input.clone()).unwrap()), text(fresh().into_legal(input.clone()).unwrap()));
        let legal = used.into_legal(input).unwrap();
        let shifts = legal.all_insts().filter(|&inst| legal.opcode_name(inst) == "G_SHL");
        let shifted: Vec<_> = shifts.map(|shift| legal.source_reg(shift, 0)).collect();
        assert!(shifted.len() == 2 && shifted[0] != shifted[1], "{legal}");
    }
}

#[test]
fn a_register_is_live_into_each_piece_of_a_block_until_it_is_read() {
    let adds: String = (0..20).map(|at| format!("%v{}:_(s32) = G_ADD %v{at}, %v0\n", at + 1)).collect();
    let lines = format!(
        "%v0:_(s32) = COPY $x10\n%a:_(s32) = G_SUB %v0, %v0\n%b:_(s32) = COPY $x11\n{adds}%c:_(s32) = COPY $x12"
    );
    let mut function = parsed(&legalizer("-mtriple=riscv32"), &lines);
    let cuts: Vec<_> = function.all_insts().skip(1).take(4).collect();
    let live_ins = |&cut: &Inst| {
        let (_, tail) = function.split_block(Position::Before(cut));
        Vec::from_iter(function.live_ins(tail)).join(" ")
    };
    assert_eq!(Vec::from_iter(cuts.iter().map(live_ins)), ["x11 x12", "x11 x12", "x12", "x12"]);
}

#[test]
fn a_long_block_has_the_same_live_ins_as_a_short_one_at_each_cut() {
    let live_ins = |length: usize| {
        let adds: String = (0..length).map(|at| format!("%v{}:_(s32) = G_ADD %v{at}, %v0\n", at + 1)).collect();
        let start = "%v0:_(s32) = COPY $x10\n$x11 = COPY %v0\n%a:_(s32) = COPY $x11\n%b:_(s32) = COPY $x12\n";
        let lines = format!("{start}{adds}%c:_(s32) = COPY $x13");
        let mut function = parsed(&legalizer("-mtriple=riscv32"), &lines);
        let insts: Vec<Inst> = function.all_insts().collect();
        let last = insts[4 + length];
        let cut = |at: usize| {
            // A read comes into the rest of the block, and then another changes its register.
            match at {
                3 => _ = Builder::at(&mut function, Position::Before(last)).copy_from(Type::S32, "x14"),
                4 => {
                    let other = Operand::Phys(function.intern("x15"), RegFlags::empty());
                    function.set_operand(last, 1, other);
                }
                _ => {}
            }
            let (_, tail) = function.split_block(Position::Before(insts[at]));
            Vec::from_iter(function.live_ins(tail)).join(" ")
        };
        Vec::from_iter((1..5).map(cut))
    };
    assert_eq!(live_ins(1), ["x12 x13", "x11 x12 x13", "x12 x14 x13", "x14 x15"]);
    assert_eq!(live_ins(200), live_ins(1));
}

#[test]
fn what_a_landing_pad_gets_is_not_live_before_it() {
    let lines = "successors: %bb.1, %bb.2\n%a:_(s32) = COPY $x12\nG_BR %bb.1
        bb.1:\nliveins: $x12\nPseudoRET\nbb.2 (landing-pad):\nliveins: $x10\nPseudoRET";
    let mut function = parsed(&legalizer("-mtriple=riscv32"), lines);
    let branch = function.all_insts().nth(1).unwrap();
    let (_, tail) = function.split_block(Position::Before(branch));
    assert_eq!(Vec::from_iter(function.live_ins(tail)), ["x12"]);
}

#[test]
fn a_file_whose_text_is_shared_reads_as_one_that_is_copied() {
    let module = "--- |\n  define void @f() { ret void }\n...\n";
    let body = "body: |\n  bb.0:\n    PseudoRET\n";
    let documents = [
        format!("---\nname: f\nalignment: 4\n{body}"),
        format!("---\n# a comment\n\nname: f\nalignment: 4\n{body}"),
        format!("---\nname: f\n{body}alignment: 4\n"),
        format!("---\n{body}name: f\nalignment: 4"),
    ];
    let printed = |source: Source<'_>| {
        let function = source.functions()[0].parse(&Arc::default()).unwrap();
        assert_eq!(function.property("alignment").as_deref(), Some("4"));
        assert_eq!(function.declaration().header(), Some("define void @f()"));
        format!("{}{function}", source.start())
    };
    for (mark, document) in ["", "\u{feff}"].into_iter().flat_map(|mark| documents.iter().map(move |each| (mark, each)))
    {
        let text = Arc::new(format!("{mark}{module}{document}"));
        assert_eq!(printed(Source::split_shared(&text).unwrap()), printed(Source::split(&text).unwrap()));
    }
}

#[test]
fn a_number_just_beyond_the_table_keeps_its_register_when_the_table_grows() {
    let lines = "%1048580:_(s32) = COPY $x10\n%1048570:_(s32) = COPY $x11\n$x10 = COPY %1048580";
    let function = parsed(&legalizer("-mtriple=riscv32"), lines);
    let insts: Vec<Inst> = function.all_insts().collect();
    assert_eq!(function.source_reg(insts[2], 0), function.results(insts[0]).next());
}
