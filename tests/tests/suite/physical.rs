//! Values that the input holds in physical registers survive the calls and the branches that the pass makes.

use gisel_check::Interpreter;
use gisel_legalizer::mir::{Function, WideInt};
use gisel_legalizer::{Legalizer, rules};
use pretty_assertions::assert_eq;

use crate::{legalizer, parsed};

/// With `$x11` at 5, `%square` is 25 and takes a libcall, and `%larger` is 5 and takes a branch.
const START: &str = "liveins: $x10, $x11\n%x:_(s32) = COPY $x11\n%one:_(s32) = G_CONSTANT i32 1";
const LIBCALL: &str = "%square:_(s32) = G_MUL %x, %x";
const BRANCH: &str = "%less:_(s1) = G_ICMP intpred(ult), %x, %one\n%larger:_(s32) = G_SELECT %less, %one, %x";
const SUM: &str = "%sum:_(s32) = G_ADD %square, %larger\n$x11 = COPY %sum";
const RETURN: &str = "PseudoRET implicit $x10, implicit $x11";

/// It returns `$x10 + 2 * $x11`.
const CALLEE: &str = "%a:_(s32) = COPY $x10\n%b:_(s32) = COPY $x11\n%c:_(s32) = G_ADD %a, %b\n%d:_(s32) = G_ADD %c, %b
    $x10 = COPY %d\nPseudoRET implicit $x10";
const SETUP: &str = "ADJCALLSTACKDOWN 0, 0, implicit-def $x2, implicit $x2";
const CALL: &str = "PseudoCALL &callee, csr_ilp32_lp64, implicit $x10, implicit $x11, implicit-def $x10";
const DESTROY: &str = "ADJCALLSTACKUP 0, 0, implicit-def $x2, implicit $x2";

/// A pattern that could take a select makes it wait until the instructions after it are legal.
const LATE_SELECT: &str = "def G_BSWAP : Rules { rewrite (G_SELECT(c, x, y)) => G_SELECT(c, G_BSWAP(x), G_BSWAP(y)); }";

/// riscv32 with no multiplication and no select, and with more rules.
fn small_machine(more_rules: &str) -> Legalizer {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("no-select.td");
    let no_select = "def G_SELECT : Rules { lower by_branch if type1 == s32; }";
    std::fs::write(&path, format!("{more_rules}\n{no_select}\ninclude \"riscv.td\"")).unwrap();
    let riscv = legalizer("-mtriple=riscv32");
    let target = riscv.target().clone().with_table(rules::compile_with(&path, gisel_rule_files::FILES).unwrap());
    Legalizer::new(&target, riscv.config().options()).unwrap()
}

fn callee(legalizer: &Legalizer) -> Function {
    let text = format!("---\nname: callee\nbody: |\n  bb.0:\n    {}\n", CALLEE.replace('\n', "\n    "));
    let source = gisel_legalizer::mir::Source::split(&text).unwrap();
    source.functions()[0].parse(legalizer.config().target_info()).unwrap()
}

/// What the legal form of a function returns for 3 in `$x10` and 5 in `$x11`.
fn results(legalizer: &mut Legalizer, pieces: &[&str]) -> Vec<u64> {
    let mut function = parsed(legalizer, &pieces.join("\n"));
    legalizer.legalize(&mut function).unwrap();
    assert!(function.blocks().count() > 2 && function.called_symbols().contains(&"__mulsi3"), "{function}");
    let functions = [callee(legalizer)];
    let interpreter = Interpreter::new(legalizer.target(), legalizer.config()).with_functions(&functions);
    let inputs = [("x10", WideInt::new(32, 3)), ("x11", WideInt::new(32, 5))];
    let results = interpreter.run(&function, &inputs).unwrap_or_else(|error| panic!("{error}\n{function}"));
    results.iter().map(|result| result.1.to_u64().unwrap()).collect()
}

#[test]
fn a_value_in_a_register_lives_across_a_new_call_and_a_new_branch() {
    for (rules, first, second) in [("", LIBCALL, BRANCH), ("", BRANCH, LIBCALL), (LATE_SELECT, BRANCH, LIBCALL)] {
        let mut legalizer = small_machine(rules);
        let live_in_of_later_block = [START, first, second, "bb.1:\nliveins: $x10", SUM, RETURN];
        assert_eq!(results(&mut legalizer, &live_in_of_later_block), [3, 30]);

        let end = "PseudoRET implicit $x10";
        let live_in_as_argument = [START, first, second, SETUP, SUM, CALL, DESTROY, end];
        assert_eq!(results(&mut legalizer, &live_in_as_argument), [63]);

        let argument = [START, "$x10 = COPY %one", first, second, SETUP, SUM, CALL, DESTROY, end];
        assert_eq!(results(&mut legalizer, &argument), [61]);

        let result = [START, SETUP, CALL, DESTROY, first, second, SUM, RETURN];
        assert_eq!(results(&mut legalizer, &result), [13, 30]);
    }
}

#[test]
fn a_new_call_after_a_new_branch_in_the_sequence_of_another_call_is_refused() {
    let mut legalizer = small_machine("");
    let sequence =
        |inside: [&'static str; 2]| [START, SETUP, inside[0], inside[1], SUM, CALL, DESTROY, "PseudoRET implicit $x10"];
    assert_eq!(results(&mut legalizer, &sequence([LIBCALL, BRANCH])), [63]);
    let error = legalizer.into_legal(parsed(&legalizer, &sequence([BRANCH, LIBCALL]).join("\n"))).unwrap_err();
    assert!(error.reason().contains("inside another call's sequence, after a branch"), "{error}");
}
