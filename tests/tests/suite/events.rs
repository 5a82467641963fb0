//! Calls and machine instructions without semantics: the validator must compare all that they can observe.

use gisel_check::{Validation, Validator};
use gisel_legalizer::mir::Module;

use crate::{parsed, toy_legalizer, toy_with};

const INSTRUCTIONS: &str =
    "def PEEK : Instruction<properties = [Loads]>; def POKE : Instruction<properties = [Stores]>;
    def OUT : Instruction<[], [imm], [SideEffects]>; def RTS, RTI : Instruction<properties = [Return]>;";

/// Compares two bodies over a pointer `%p` and the values `%x` and `%y`.
fn compare(before: &str, after: &str) -> Validation {
    let legalizer = toy_legalizer(&toy_with(INSTRUCTIONS));
    let start = "%p:_(p0) = COPY $r0\n%x:_(s16) = COPY $r1\n%y:_(s16) = COPY $r2";
    let [before, after] = [before, after].map(|body| parsed(&legalizer, &format!("{start}\n{body}")));
    Validator::new(legalizer.target(), legalizer.config()).compare(&before, &after)
}

#[track_caller]
fn is_not_equal(before: &str, after: &str) {
    let with_itself = compare(before, before);
    assert!(matches!(with_itself, Validation::Equal(_)), "{with_itself:?}");
    let verdict = compare(before, after);
    assert!(!matches!(verdict, Validation::Equal(_)), "{verdict:?}");
}

#[test]
fn a_store_is_not_dead_before_what_may_read_it() {
    let [first, second] = ["%x", "%y"].map(|value| format!("G_STORE {value}, %p :: (store (s16))"));
    for reader in ["JSR @g, csr_toy", "PEEK", "FROB"] {
        is_not_equal(&format!("{first}\n{reader}\n{second}\nRET"), &format!("{reader}\n{second}\nRET"));
    }
}

#[test]
fn a_load_is_not_moved_across_what_may_store() {
    let load = "%r:_(s16) = G_LOAD %p :: (load (s16))";
    let leave = "$r0 = COPY %r\nRET implicit $r0";
    is_not_equal(&format!("{load}\nPOKE\n{leave}"), &format!("POKE\n{load}\n{leave}"));
}

#[test]
fn an_undeclared_instruction_may_read_any_register() {
    let body = |value: &str| format!("$r5 = COPY {value}\nFROB\n$r5 = COPY %x\n$r0 = COPY %x\nRET implicit $r0");
    is_not_equal(&body("%x"), &body("%y"));
}

#[test]
fn immediates_are_part_of_an_event() {
    is_not_equal("OUT 1\nRET", "OUT 2\nRET");
}

#[test]
fn one_return_is_not_another() {
    is_not_equal("$r0 = COPY %x\nRTS implicit $r0", "$r0 = COPY %x\nRTI implicit $r0");
}

#[test]
fn an_undeclared_instruction_at_the_end_of_a_block_is_not_taken_to_fall_through() {
    let legalizer = toy_legalizer(&toy_with(""));
    let returning = |block: u32, value: u32| {
        format!(
            "  bb.{block}:\n    %{block}:_(s16) = G_CONSTANT i16 {value}\n    $r0 = COPY %{block}\n    RET implicit $r0\n"
        )
    };
    let [before, after] = [2, 3].map(|value| {
        let start = "---\nname: f\nbody: |\n  bb.0:\n    LEAVE\n";
        let text = format!("{start}{}{}", returning(1, 1), returning(2, value));
        Module::parse_with(&text, legalizer.config().target_info()).unwrap().functions()[0].clone()
    });
    let verdict = Validator::new(legalizer.target(), legalizer.config()).compare(&before, &after);
    assert!(matches!(&verdict, Validation::Skipped(reason) if reason.contains("LEAVE")), "{verdict:?}");
}

#[test]
fn a_register_mask_makes_a_call() {
    let function = parsed(&toy_legalizer(&toy_with("")), "JSR @g, csr_toy\nLEA @table");
    assert_eq!(Vec::from_iter(function.called_symbols()), ["g"]);
}

#[test]
fn a_block_operand_must_be_a_block() {
    let legalizer = toy_legalizer(&toy_with("def HOP : Instruction<[], [block], [Branch]>;"));
    let error = parsed(&legalizer, "HOP 3").verify(legalizer.target().table().instructions()).unwrap_err();
    assert!(error.problem().contains("must be"), "{error}");
}
