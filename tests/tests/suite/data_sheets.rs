//! Machines that have only a data sheet.

use gisel_check::{FaultKind, RandomMachine, Validation, Validator, check_table};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Function, IntPredicate, Opcode, Reg, Type};
use gisel_legalizer::{Legalizer, Options, Target, rules};

use crate::{function, parsed};

const S16: Type = Type::S16;
const S32: Type = Type::S32;

/// The machine of the tutorial's second part.
fn byte_machine() -> &'static str {
    let tutorial = include_str!("../../../docs/tutorial.md");
    tutorial.split_once("// byte.td\n").unwrap().1.split_once("```").unwrap().0
}

/// A machine of one width with the minimum, and `more`.
fn least(bits: u32, more: &str) -> String {
    format!(
        r#"{more}
        def : Machine<layout = "e-p:{bits}:8-S8", widths = [{bits}]>;
        defvar W = s{bits};
        def G_CONSTANT, G_PHI : Rules {{ legal for [W, p0]; }}
        def G_ADD, G_SUB, G_AND, G_OR, G_XOR, G_BRCOND : Rules {{ legal for [W]; }}
        def G_ICMP : Rules {{ legal for [(W, W)] if imm(0) in [icmp_ne, icmp_ult]; }}
        def G_PTR_ADD, G_INTTOPTR : Rules {{ legal for [(p0, W)]; }}
        def G_PTRTOINT : Rules {{ legal for [(W, p0)]; }}
        def G_LOAD, G_STORE : Rules {{ legal for [(W, p0)] if mem.bits in [8, {bits}]; }}"#
    )
}

fn machine(text: &str) -> Legalizer {
    Legalizer::new(&Target::new(rules::compile_text("sheet.td", text).unwrap()), &Options::new("sheet")).unwrap()
}

/// The opcodes that a function becomes, but for those that only move values. It must stay the same function.
#[track_caller]
fn work(legalizer: &mut Legalizer, before: &Function) -> Vec<Opcode> {
    let mut after = before.clone();
    legalizer.legalize(&mut after).unwrap_or_else(|error| panic!("{error}"));
    legalizer.check_legal(&after).unwrap();
    let config = legalizer.config_for(before).unwrap().clone();
    let verdict = Validator::new(legalizer.target(), &config).with_exhaustive_bits(8).compare(before, &after);
    assert!(matches!(verdict, Validation::Equal(_)), "{verdict:?}\n{after}");
    let moves = [G_CONSTANT, G_TRUNC, G_ZEXT, G_MERGE_VALUES, G_UNMERGE_VALUES, G_PHI, G_BR, G_PTR_ADD];
    after.all_insts().map(|inst| after.opcode(inst)).filter(|op| op.is_generic() && !moves.contains(op)).collect()
}

#[track_caller]
fn work_of(text: &str, ty: Type, body: impl FnOnce(&Builder<'_>, [Reg; 2]) -> Reg) -> Vec<Opcode> {
    let mut legalizer = machine(&text.replace("def Byte : Triple<\"byte\">;", ""));
    let before = function(&legalizer, [ty, ty], body);
    work(&mut legalizer, &before)
}

fn count(opcodes: &[Opcode], opcode: Opcode) -> usize {
    opcodes.iter().filter(|&&other| other == opcode).count()
}

#[test]
fn a_sample_of_random_machines_is_legalized_rightly() {
    let useful: u32 =
        (0..12).map(|seed| RandomMachine::new(seed).fuzz(12).unwrap_or_else(|found| panic!("{found}"))).sum();
    assert!(useful > 80, "{useful}");
}

#[test]
#[ignore = "takes half a minute"]
fn a_sample_of_random_machines_passes_the_check() {
    for seed in 20..28 {
        assert!(RandomMachine::new(seed).check().unwrap_or_else(|found| panic!("{found}")) > 5000);
    }
}

#[test]
fn a_byte_machine_gets_what_a_person_would_write() {
    let on = |ty, body: fn(&Builder<'_>, [Reg; 2]) -> Reg| work_of(byte_machine(), ty, body);
    assert_eq!(on(S32, |b, [x, _]| b.shl(x, 1)), [G_UADDO, G_UADDE, G_UADDE, G_UADDE]);
    assert_eq!(on(S32, |b, [x, _]| b.shl(x, 8)), []);
    assert_eq!(on(S32, |b, [x, y]| b.zext(Type::S8, b.ult(x, y))), [G_USUBO, G_USUBE, G_USUBE, G_USUBE]);
    assert_eq!(on(S16, |b, [x, _]| b.mul(x, 10)), [G_UADDO, G_UADDE].repeat(4));
    assert_eq!(on(S16, |b, [x, _]| b.urem(x, 16)), [G_AND]);
    assert_eq!(on(S32, |b, [x, y]| b.select(b.trunc(Type::S1, x), x, y)), [G_BRCOND]);
    assert_eq!(on(S32, |b, [x, y]| b.shl(x, y)).len(), 7);
}

#[test]
fn every_constant_shift_and_factor_is_right_with_no_shift_at_all() {
    let text = least(12, "");
    for amount in 0..12 {
        for opcode in [G_SHL, G_LSHR, G_ASHR] {
            work_of(&text, Type::scalar(12), |b, [x, _]| b.binary(opcode, x, amount));
        }
    }
    for factor in [-1, -8, 3, 7, 11, 0x555, 0x7ff, 0x800] {
        let opcodes = work_of(&text, Type::scalar(12), |b, [x, _]| b.mul(x, factor));
        assert_eq!(count(&opcodes, G_BRCOND), 0, "{factor}");
    }
}

#[test]
fn every_predicate_is_made_from_every_other() {
    for had in IntPredicate::ALL {
        let text = least(8, "").replace("[icmp_ne, icmp_ult]", &format!("[icmp_{}]", had.name()));
        for wanted in IntPredicate::ALL {
            let opcodes = work_of(&text, Type::S8, |b, [x, y]| b.zext(Type::S8, b.icmp(wanted, x, y)));
            assert_eq!(count(&opcodes, G_ICMP), 1, "{wanted:?} from {had:?}");
        }
    }
}

#[test]
fn a_row_for_one_predicate_does_not_stand_for_the_others() {
    let pairs =
        "def G_MERGE_VALUES : Rules { legal for [(s16, s8)]; } def G_UNMERGE_VALUES : Rules { legal for [(s8, s16)]; }";
    let text = least(8, &format!("{pairs} def G_ICMP : Rules {{ legal for [(s8, s16)] if imm(0) == icmp_ult; }}"));
    let text = text.replace("widths = [8]", "widths = [8, 16]");
    assert_eq!(work_of(&text, S16, |b, [x, y]| b.zext(Type::S8, b.ugt(x, y))), [G_ICMP]);
    assert_eq!(work_of(&text, S16, |b, [x, y]| b.zext(Type::S8, b.ne(x, y))), [G_XOR, G_XOR, G_OR, G_ICMP]);
}

#[test]
fn selects_on_one_condition_share_a_branch_unless_branches_are_dear() {
    let sorted = |b: &Builder<'_>, [x, y]: [Reg; 2]| {
        let is_less = b.ult(x, y);
        let low = b.select(is_less, x, y);
        let high = b.select(is_less, y, x);
        b.xor(b.sub(high, low), b.select(is_less, low, 7))
    };
    assert_eq!(count(&work_of(&least(16, ""), S16, sorted), G_BRCOND), 1);
    assert_eq!(count(&work_of(&least(16, "def : Machine<costs = [(G_BRCOND, 8)]>;"), S16, sorted), G_BRCOND), 0);
}

#[test]
fn a_fused_compare_stands_before_its_branch() {
    let mut legalizer = machine(&least(16, "def : Machine<fused_compares = true>;"));
    let before = function(&legalizer, [S16, S16], |b, [x, y]| {
        let is_less = b.ult(x, y);
        b.add(b.zext(S16, is_less), b.select(is_less, b.add(x, y), y))
    });
    let opcodes = work(&mut legalizer, &before);
    assert_eq!(opcodes, [G_ICMP, G_BRCOND, G_ADD, G_ICMP, G_BRCOND, G_ADD]);
    let apart = parsed(&legalizer, "%x:_(s16) = COPY $a\n%c:_(s16) = G_ICMP intpred(ult), %x, %x\n$a = COPY %c");
    assert!(legalizer.check_legal(&apart).is_err());
}

#[test]
fn a_fused_compare_does_not_set_the_carry() {
    let sheet = |carries: &str| {
        let rules = format!("def : Machine<fused_compares = true>; def {carries} : Rules {{ legal for [(s16, s1)]; }}");
        let flags = least(16, &rules).replace("[(W, W)] if", "[(s1, W)] if").replace(", G_BRCOND : Rules", " : Rules");
        machine(&(flags + "def G_BRCOND : Rules { legal for [s1]; }"))
    };
    let with_carry_in = |b: &Builder<'_>, [x, y]: [Reg; 2]| {
        let operands = [x, y, b.trunc(Type::S1, y)];
        b.emit(&gisel_legalizer::mir::Operation::new(G_UADDE, &[S16, Type::S1], operands))[0]
    };
    let mut legalizer = sheet("G_UADDO, G_UADDE");
    let before = function(&legalizer, [S16, S16], with_carry_in);
    assert_eq!(work(&mut legalizer, &before), [G_AND, G_UADDO, G_UADDE]);
    let error = sheet("G_UADDE").legalize(&mut before.clone()).unwrap_err();
    assert!(error.to_string().contains("nothing sets the carry"), "{error}");
}

#[test]
fn a_word_of_three_bytes_is_accessed_and_shifted_whole() {
    let mut legalizer = machine(&least(24, "def G_SHL, G_LSHR : Rules { legal for [(s24, s24)]; }"));
    let lines = "%p:_(p0) = COPY $a\n%x:_(s48) = G_LOAD %p :: (load (s48))\n%n:_(s24) = COPY $b\n\
                 %y:_(s48) = G_SHL %x, %n(s24)\nG_STORE %y, %p :: (store (s48))";
    let before = parsed(&legalizer, lines);
    let opcodes = work(&mut legalizer, &before);
    assert_eq!([G_LOAD, G_STORE, G_BRCOND].map(|opcode| count(&opcodes, opcode)), [2, 2, 1]);
}

#[test]
fn optsize_chooses_the_call_or_the_loop() {
    let more = "def : Runtime<integers = [32]>; def G_SHL, G_LSHR : Rules { legal for [(s16, s16)]; }";
    let mut legalizer = machine(&least(16, more));
    for body in [|b: &Builder<'_>, [x, y]: [Reg; 2]| b.shl(x, y), |b: &Builder<'_>, [x, _]: [Reg; 2]| b.mul(x, 0x1235)]
    {
        let mut function = function(&legalizer, [S32, S32], body);
        assert_ne!(work(&mut legalizer, &function), []);
        function.declaration_mut().set_attribute("optsize", "");
        assert!(work(&mut legalizer, &function).len() <= 1);
    }
}

#[test]
fn a_missing_operation_is_named_once() {
    let text = least(16, "").replace("G_AND, G_OR, ", "");
    let target = Target::new(rules::compile_text("sheet.td", &text).unwrap());
    let check = check_table(&target, &[Options::new("sheet")]).unwrap();
    let faults: Vec<_> = check.faults().map(|fault| (fault.kind(), fault.to_string())).collect();
    let text = "missing: the machine cannot mask bits: add `def G_AND : Rules { legal for [s16]; }`, or `G_OR`";
    assert_eq!(faults, [(FaultKind::Missing, text.to_owned())]);
}

#[test]
fn a_rule_file_may_define_the_newer_names_of_the_language() {
    let text = "defvar widths = [s8]; defvar optimizes_size = true; defvar cost(x: int) = x;
        def G_ADD : Rules { legal for widths if optimizes_size && cost(1) == 1; }";
    assert_eq!(work_of(text, Type::S8, |b, [x, y]| b.add(x, y)), [G_ADD]);
}

/// The mask is `x + 1 - (x | 1)`, whose addition and `G_OR` are made at two widths.
#[test]
fn unspecified_bits_cancel_in_a_mask_that_is_made_from_other_operations() {
    let text = r#"def : Machine<layout = "e-p:48:8-S8", widths = [24, 48]>;
        def G_CONSTANT, G_ADD, G_SUB : Rules { legal for [s24, s48]; }
        def G_OR : Rules { legal for [s48]; }
        def G_ANYEXT, G_ZEXT : Rules { legal for [(s48, s24), (s24, s1), (s48, s1)]; }
        def G_TRUNC : Rules { legal for [(s24, s48)]; }
        def G_ICMP : Rules { legal for [(s1, s24)]; }"#;
    let word = Type::scalar(24);
    let opcodes = work_of(text, word, |b, [x, y]| b.and(b.anyext(word, b.eq(x, y)), 1));
    assert_eq!(count(&opcodes, G_ANYEXT), 1);
}

#[test]
fn a_bf16_is_an_integer_as_the_part_of_a_pair() {
    let pairs = "def G_MERGE_VALUES : Rules { legal for [(s32, s16)]; }";
    let mut legalizer = machine(&least(16, pairs));
    let lines = "%p:_(p0) = COPY $a\n%x:_(bf16) = G_LOAD %p :: (load (bf16))\n%y:_(s32) = G_ZEXT %x\n$b = COPY %y";
    let mut function = parsed(&legalizer, lines);
    legalizer.legalize(&mut function).unwrap();
    function.verify(legalizer.target().table().instructions()).unwrap();
    assert!(function.to_string().contains("G_MERGE_VALUES"), "{function}");
}

/// The slot must be aligned for the double, or its load would be split into the words that are being merged.
#[test]
fn words_reach_a_double_through_a_slot_that_is_more_aligned_than_the_stack() {
    let text = r#"def : Machine<layout = "E-p:32:32-S32", stack_pointer = "sp">;
        def G_CONSTANT, G_ADD, G_AND : Rules { legal for [s32]; }
        def G_FRAME_INDEX, G_PTR_ADD, G_FNEG : Rules { legal; }
        def G_LOAD, G_STORE : Rules { legal for [s32, s64] * [p0] if mem.bits == type0.bits && mem.align >= mem.bytes; }
        def G_MERGE_VALUES : Rules { lower through_memory; }"#;
    let target = gisel_legalizer::Target::new(gisel_legalizer::rules::compile_text("aligned.td", text).unwrap());
    let mut legalizer = gisel_legalizer::Legalizer::new(&target, &gisel_legalizer::Options::new("aligned")).unwrap();
    let lines = "%low:_(s32) = COPY $r0\n%x:_(s64) = G_MERGE_VALUES %low(s32), %low(s32)\n%y:_(s64) = G_FNEG %x\n$f0 = COPY %y(s64)";
    let mut function = crate::parsed(&legalizer, lines);
    legalizer.legalize(&mut function).unwrap_or_else(|error| panic!("{error}"));
    assert!(function.to_string().contains("(load (s64))"), "{function}");
}
