//! `preselect` patterns: what they select, that flags stay in their register, and that the values stay the same.

use gisel_check::{Validation, Validator};
use gisel_legalizer::Legalizer;
use gisel_legalizer::mir::op::*;

use crate::{legalizer, parsed, toy_legalizer, toy_with};

const ARM: &str = "-mtriple=armv7-linux-gnueabihf";
const X86: &str = "-mtriple=x86_64-linux-gnu";

/// The legal code of a function, which must do what the function did.
#[track_caller]
fn legalized(mut legalizer: Legalizer, lines: &str) -> (String, Vec<String>) {
    let before = parsed(&legalizer, lines);
    let mut after = before.clone();
    legalizer.legalize(&mut after).unwrap_or_else(|error| panic!("{error}"));
    let validation = Validator::new(legalizer.target(), legalizer.config()).compare(&before, &after);
    assert!(matches!(validation, Validation::Equal(_)), "{validation:?}\n{after}");
    let opcodes = after.all_insts().filter(|&inst| after.opcode(inst) != COPY);
    (after.to_string(), opcodes.map(|inst| after.opcode_name(inst).to_owned()).collect())
}

#[track_caller]
fn opcodes(flags: &str, lines: &str) -> String {
    let (text, opcodes) = legalized(legalizer(flags), lines);
    assert!(!text.contains("COPY $cpsr") && !text.contains("COPY $eflags"), "{text}");
    opcodes.join(" ")
}

#[test]
fn a_carry_stays_in_the_flags() {
    let sum = "%x:_(s64), %y:_(s64) = ABI_PARAMS passing(bb)
        %sum:_(s64) = G_ADD %x, %y
        ABI_RETURN passing(b), %sum(s64)";
    assert_eq!(opcodes(ARM, sum), "ADDrr ADCrr BX_RET");
    assert_eq!(opcodes("-mtriple=thumbv7-linux-gnueabihf", sum), "t2ADDrr t2ADCrr tBX_RET");
    assert_eq!(opcodes(X86, &sum.replace("s64", "s128")), "ADD64rr ADC64rr RET");
}

#[test]
fn an_instruction_stays_for_its_flags_alone() {
    let less = "%x:_(s64), %y:_(s64) = ABI_PARAMS passing(bb)
        %less:_(s1) = G_ICMP intpred(ult), %x(s64), %y
        %r:_(s32) = G_ZEXT %less(s1)
        ABI_RETURN passing(b), %r(s32)";
    assert!(opcodes(ARM, less).ends_with("SUBrr SBCrr MOVCCi BX_RET"));
}

#[test]
fn a_carry_becomes_a_boolean_where_a_comparison_lies_between() {
    let lines = "%x:_(s32), %y:_(s32) = ABI_PARAMS passing(bb)
        %low:_(s32), %carry:_(s1) = G_UADDO %x, %y
        %less:_(s1) = G_ICMP intpred(slt), %low(s32), %y
        %bit:_(s32) = G_ZEXT %less(s1)
        %high:_(s32), %out:_(s1) = G_UADDE %bit, %y, %carry
        ABI_RETURN passing(b), %high(s32)";
    assert!(opcodes(ARM, lines).contains("SUBrr ADCrr"));
    assert!(opcodes(X86, lines).contains("CMP8rr ADC32rr"));
}

/// LLVM's selector makes a zero with `xor`, which sets the flags.
#[test]
fn no_constant_lies_between_a_comparison_and_its_reader() {
    let lines = "%x:_(s32), %y:_(s32) = ABI_PARAMS passing(bb)
        %sum:_(s32), %carry:_(s1) = G_UADDO %x, %y
        %zero:_(s32) = G_CONSTANT i32 0
        %r:_(s32) = G_SELECT %carry(s1), %zero, %sum
        ABI_RETURN passing(b), %r(s32)";
    assert_eq!(opcodes(X86, lines), "G_CONSTANT ADD32rr CMOV32rr RET");
}

#[test]
fn offsets_and_shifts_become_operands() {
    let lines = "%p:_(p0), %y:_(s32) = ABI_PARAMS passing(bb)
        %six:_(s32) = G_CONSTANT i32 6
        %at:_(p0) = G_PTR_ADD %p, %six(s32)
        %x:_(s32) = G_SEXTLOAD %at(p0) :: (load (s16))
        %shifted:_(s32) = G_LSHR %x, %six(s32)
        %r:_(s32) = G_ADD %y, %shifted
        ABI_RETURN passing(b), %r(s32)";
    assert_eq!(opcodes(ARM, lines), "LDRSH ADDrsi BX_RET");
}

#[test]
fn vectors_stay_in_their_registers() {
    let lines = "%p:_(p0) = ABI_PARAMS passing(b)
        %x:_(<8 x s8>) = G_LOAD %p(p0) :: (load (<8 x s8>))
        %wide:_(<8 x s16>) = G_ZEXT %x(<8 x s8>)
        %square:_(<8 x s16>) = G_MUL %wide, %wide
        %r:_(<8 x s8>) = G_TRUNC %square(<8 x s16>)
        G_STORE %r(<8 x s8>), %p(p0) :: (store (<8 x s8>))
        ABI_RETURN passing()";
    assert_eq!(opcodes(&format!("{ARM} -mattr=+neon"), lines), "VLD1d8 VMOVLuv8i16 VMULv8i16 VMOVNv8i8 VST1d8 BX_RET");
    let sse = opcodes(X86, lines);
    assert!(sse.contains("PUNPCKLBWrr") && sse.contains("PACKUSWBrr") && !sse.contains("G_FRAME_INDEX"), "{sse}");
}

#[test]
fn a_value_is_copied_to_a_physical_register_that_does_not_hold_it() {
    let target = toy_with(
        r#"def SUBX : Instruction<[s16], [s16, s16], classes = "gpr gpr $r7", mir = "_, 0, implicit $r7">;
           semantics SUBX(x, y) => G_SUB(x, y); preselect G_SUB(x, y) => SUBX(x, y);"#,
    );
    let lines = "%x:_(s16), %y:_(s16) = ABI_PARAMS passing(bb)
        %r:_(s16) = G_SUB %x, %y
        ABI_RETURN passing(b), %r(s16)";
    let (text, _) = legalized(toy_legalizer(&target), lines);
    assert!(text.contains("$r7 = COPY %y") && text.contains(", 0, implicit $r7"), "{text}");
}

#[test]
fn patterns_that_undo_each_other_are_an_error() {
    let mut legalizer = toy_legalizer(&toy_with("preselect G_ADD(x, y) => G_ADD(y, x);"));
    let lines =
        "%x:_(s16), %y:_(s16) = ABI_PARAMS passing(bb)\n%r:_(s16) = G_ADD %x, %y\nABI_RETURN passing(b), %r(s16)";
    let error = legalizer.legalize(&mut parsed(&legalizer, lines)).unwrap_err().to_string();
    assert!(error.contains("loop") && error.contains("preselect"), "{error}");
}
