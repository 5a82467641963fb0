//! The example front end, from text to values.

use gisel_wasm::machine::Machine;
use gisel_wasm::script::{self, Tally};

const SMALL: &str = include_str!("small.wast");

fn run(flags: &str, combines: bool, text: &str) -> Tally {
    let rule_file = flags.contains("toy16").then(|| "../toy16/toy16.td".as_ref());
    script::run(&Machine::new(flags, rule_file, combines).unwrap(), "test.wast", text).unwrap()
}

#[test]
fn every_assertion_holds_on_three_machines() {
    for flags in ["-mtriple=aarch64", "-mtriple=mips-linux-gnu", "-mtriple=toy16"] {
        for combines in [false, true] {
            let tally = run(flags, combines, SMALL);
            assert_eq!(tally.passed, SMALL.matches("(assert_").count(), "{flags}: {tally:#?}");
        }
    }
}

#[test]
fn a_wrong_value_or_trap_fails_with_its_line() {
    let text = r#"(module (func (export "f") (param i32) (result i32) (i32.div_u (i32.const 6) (local.get 0))))
        (assert_return (invoke "f" (i32.const 2)) (i32.const 4))
        (assert_return (invoke "f" (i32.const 0)) (i32.const 0))
        (assert_trap (invoke "f" (i32.const 0)) "integer overflow")
        (assert_trap (invoke "f" (i32.const 1)) "integer divide by zero")"#;
    let tally = run("-mtriple=riscv32", false, text);
    assert_eq!(tally.to_string(), "0 passed, 4 failed, 0 skipped");
    assert!(tally.failed[0].starts_with("test.wast:2: it gives"), "{}", tally.failed[0]);
}

#[test]
fn what_counts_on_a_skipped_call_is_skipped() {
    let text = r#"(module (global $x (mut f32) (f32.const 4))
          (func (export "root") (global.set $x (f32.sqrt (global.get $x))))
          (func (export "get") (result f32) (global.get $x)))
        (assert_return (invoke "root"))
        (assert_return (invoke "get") (f32.const 2))"#;
    assert_eq!(run("-mtriple=toy16", false, text).to_string(), "0 passed, 0 failed, 2 skipped");
    assert_eq!(run("-mtriple=riscv32", false, text).to_string(), "2 passed, 0 failed, 0 skipped");
}

#[test]
fn a_trap_with_no_code_is_skipped_where_one_is_expected_and_fails_elsewhere() {
    let text = r#"(module (func (export "f") (result i32) unreachable))
        (assert_trap (invoke "f") "unreachable")
        (assert_return (invoke "f") (i32.const 0))"#;
    assert_eq!(run("-mtriple=nvptx64", false, text).to_string(), "0 passed, 1 failed, 1 skipped");
}
