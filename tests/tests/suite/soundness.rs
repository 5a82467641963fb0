//! Pairs of functions that a careless checker would call equal, or different.

use gisel_check::{FaultKind, Validation, Validator, check_table, configurations};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Operation, Type};
use gisel_legalizer::{Context, Legalizer, Options, done};

use crate::{function, legalizer, parsed, toy_legalizer, toy_with};

/// Compares two bodies that make `%r` from the floats `%x` and `%y`.
fn compare(before: &str, after: &str) -> Validation {
    let legalizer = legalizer("-mtriple=aarch64");
    let [before, after] = [before, after].map(|body| {
        let start = "%x:_(s32) = COPY $s0\n%y:_(s32) = COPY $s1";
        parsed(&legalizer, &format!("{start}\n{body}\n$s0 = COPY %r\nRET_ReallyLR implicit $s0"))
    });
    Validator::new(legalizer.target(), legalizer.config()).compare(&before, &after)
}

#[track_caller]
fn differ(before: &str, after: &str) {
    assert!(matches!(compare(before, before), Validation::Equal(_)));
    let verdict = compare(before, after);
    assert!(matches!(verdict, Validation::Different(_)), "{verdict:?}");
}

#[track_caller]
fn refines(before: &str, after: &str) {
    let verdict = compare(before, after);
    assert!(matches!(verdict, Validation::Equal(_)), "{verdict:?}");
}

const KEEP_X: &str = "%r:_(s32) = COPY %x";
const DIVIDE: &str = "%q:_(s32) = G_STRICT_FDIV %x, %y";

#[test]
fn a_strict_operation_raises_its_exceptions_and_no_others() {
    differ(&format!("{DIVIDE}\n{KEEP_X}"), KEEP_X);
    differ(KEEP_X, &format!("{DIVIDE}\n{KEEP_X}"));
    differ("%r:_(s32) = G_STRICT_FDIV %x, %y", "%r:_(s32) = G_FDIV %x, %y");
    refines(&format!("%q:_(s32) = G_FDIV %x, %y\n{KEEP_X}"), KEEP_X);
}

#[test]
fn a_strict_operation_is_not_moved_or_merged_across_a_call() {
    let call = "BL @fetestexcept, csr_aarch64_aapcs";
    differ(&format!("{DIVIDE}\n{call}\n{KEEP_X}"), &format!("{call}\n{DIVIDE}\n{KEEP_X}"));
    let call = "BL @fesetround, csr_aarch64_aapcs";
    differ(
        &format!("{DIVIDE}\n{call}\n%r:_(s32) = G_STRICT_FDIV %x, %y"),
        &format!("{DIVIDE}\n{call}\n%r:_(s32) = COPY %q"),
    );
}

#[test]
fn a_strict_operation_follows_the_rounding_mode() {
    let added =
        |mode: u32| format!("%m:_(s32) = G_CONSTANT i32 {mode}\nG_SET_ROUNDING %m\n%r:_(s32) = G_STRICT_FADD %x, %y");
    let then_nearest = "\n%n:_(s32) = G_CONSTANT i32 1\nG_SET_ROUNDING %n";
    differ(&(added(2) + then_nearest), &(added(3) + then_nearest));
}

#[test]
fn a_set_of_results_is_not_any_result() {
    let minimum = "%n:_(s32) = G_FCONSTANT float 0x7FF4000000000000\n%r:_(s32) = G_FMINNUM %n, %x";
    differ(minimum, "%r:_(s32) = G_FCONSTANT float 42.0");
    refines(minimum, "%r:_(s32) = G_FCONSTANT float 0x7FF8000000000000");
    refines(minimum, "%r:_(s32) = G_FCANONICALIZE %x");

    let lanes = "%v:_(<4 x s32>) = G_BUILD_VECTOR %x, %y, %y, %x\n";
    let sum = format!("{lanes}%r:_(s32) = G_VECREDUCE_FADD %v");
    refines(&sum, "%h:_(s32) = G_FADD %x, %y\n%r:_(s32) = G_FADD %h, %h");
    differ(&sum, "%r:_(s32) = G_FADD %x, %y");
    differ(&format!("{lanes}%r:_(s32) = G_VECREDUCE_FMAX %v"), KEEP_X);
}

#[test]
fn a_sum_of_quads_has_its_bound_beyond_the_range_of_a_double() {
    for exponent in [0x0002u128, 0x3fff, 0x7000] {
        // `big + half_unit` rounds to `big`, so the order shows in the last bit.
        let big = (exponent + 113) << 112;
        let half_unit = exponent << 112;
        let start = format!(
            "%big:_(s128) = G_CONSTANT i128 {big}\n%small:_(s128) = G_CONSTANT i128 {half_unit}\n\
             %v:_(<3 x s128>) = G_BUILD_VECTOR %big, %small, %small"
        );
        let with = |sum: &str| format!("{start}\n{sum}\n%r:_(s32) = G_TRUNC %sum");
        let unordered = with("%sum:_(s128) = G_VECREDUCE_FADD %v");
        let add_to_big = |step: &str| with(&format!("%rest:_(s128) = {step}\n%sum:_(s128) = G_FADD %big, %rest"));
        refines(&unordered, &add_to_big("G_FADD %small, %small"));
        differ(&unordered, &add_to_big(&format!("G_CONSTANT i128 {}", (exponent + 10) << 112)));
    }
}

#[test]
fn undefined_behaviour_is_excused_where_a_choice_of_the_old_code_has_it() {
    // The minimum of +0.0 and -0.0 may be either, and the bits of +0.0 are no divisor.
    let zeros = "%n:_(s32) = G_FCONSTANT float -0.0\n%p:_(s32) = G_FCONSTANT float 0.0";
    let divided_by = |divisor: &str| format!("{zeros}\n%d:_(s32) = {divisor}\n%r:_(s32) = G_UDIV %x, %d");
    let verdict = compare(&divided_by("G_FMINNUM %n, %p"), &divided_by("COPY %p"));
    assert!(matches!(verdict, Validation::Skipped(_)), "{verdict:?}");
    differ(&divided_by("G_FMINIMUM %n, %p"), &divided_by("COPY %p"));
}

#[test]
fn only_the_c_minimum_may_take_either_zero() {
    let zeros = "%n:_(s32) = G_FCONSTANT float -0.0\n%p:_(s32) = G_FCONSTANT float 0.0";
    let positive = "%r:_(s32) = G_FCONSTANT float 0.0";
    refines(&format!("{zeros}\n%r:_(s32) = G_FMINNUM %n, %p"), positive);
    differ(&format!("{zeros}\n%r:_(s32) = G_FMINIMUMNUM %n, %p"), positive);
    differ(&format!("{zeros}\n%r:_(s32) = G_FMINIMUM %n, %p"), positive);
}

#[track_caller]
fn call_lowering_is_validated(mut legalizer: Legalizer, types: [Type; 2]) {
    let [first, second] = [0, 1].map(|at| function(&legalizer, types, |b, values| b.trunc(types[1], values[at])));
    let mut lowered = second.clone();
    legalizer.legalize(&mut lowered).unwrap();
    let validator = Validator::new(legalizer.target(), legalizer.config());
    assert!(matches!(validator.compare(&second, &lowered), Validation::Equal(_)));
    assert!(matches!(validator.compare(&first, &lowered), Validation::Different(_)));
}

#[test]
fn a_function_is_compared_across_call_lowering() {
    call_lowering_is_validated(legalizer("-mtriple=riscv32"), [Type::S64, Type::S32]);
    call_lowering_is_validated(legalizer("-mtriple=i386-linux-gnu"), [Type::S64, Type::S32]);
    // Without an `Abi`, the parameters are only split.
    call_lowering_is_validated(toy_legalizer(&toy_with("")), [Type::S64, Type::S16]);
}

#[test]
fn an_approximate_result_is_held_to_its_bound() {
    let mut legalizer = legalizer("-mtriple=amdgcn -mcpu=gfx900");
    let [sine, cosine] = [G_FSIN, G_FCOS].map(|opcode| function(&legalizer, [Type::S32], |b, [x]| b.unary(opcode, x)));
    let mut lowered = sine.clone();
    legalizer.legalize(&mut lowered).unwrap();
    let validator = Validator::new(legalizer.target(), legalizer.config());
    assert_eq!(validator.compare(&sine, &lowered), Validation::Approximate);
    assert!(matches!(validator.compare(&cosine, &lowered), Validation::Different(_)));
}

fn faults(rules: &str) -> Vec<(FaultKind, String)> {
    let again = |b: &Context<'_>, op: &Operation| done(b.emit(op));
    let target = toy_with(rules).with_hook("again", again);
    let check = check_table(&target, &configurations(target.table(), &Options::new("toy16"))).unwrap();
    check.faults().map(|fault| (fault.kind(), fault.to_string())).collect()
}

#[test]
fn check_tries_each_switch_and_each_kind_of_instruction() {
    let planted = [
        (r#"def Hosted : System<"hosted">; def G_MUL : Rules { custom again if Hosted; }"#, "-mtriple=toy16-hosted"),
        (r#"def Big : Option<"code-model=large">; def G_SMIN : Rules { custom again if Big; }"#, "code-model=large"),
        (r#"def Small : Attribute<"optsize">; def G_SMAX : Rules { custom again if Small; }"#, "--attribute optsize"),
        ("def G_BRJT : Rules { custom again; }", "G_BRJT"),
        ("def G_GLOBAL_VALUE : Rules { custom again; }", "G_GLOBAL_VALUE"),
        ("def G_ATOMICRMW_OR : Rules { custom again if mem.ordering == monotonic; }", "--monotonic"),
        ("def G_MEMSET : Rules { custom again if is_const(2); }", "--constant-length"),
        ("def G_DYN_STACKALLOC : Rules { custom again; }", "G_DYN_STACKALLOC"),
        ("def G_ATOMIC_CMPXCHG : Rules { custom again; }", "G_ATOMIC_CMPXCHG"),
    ];
    let found = faults(&planted.map(|case| case.0).join("\n"));
    for (line, (rule, words)) in (1..).zip(planted) {
        let is_it =
            |fault: &(FaultKind, String)| fault.1.starts_with(&format!("toy.td:{line}: ")) && fault.1.contains(words);
        assert!(found.iter().any(is_it), "{rule}\n{found:#?}");
    }
}

#[test]
fn check_tries_each_kind_of_jump_table() {
    let all_but_one = |b: &Context<'_>, op: &Operation| match b.read(|f| f.property("jumpTable.kind")).as_deref() {
        Some("inline") => done(b.emit(op)),
        _ => Ok(gisel_legalizer::Replacement::Keep),
    };
    let target = toy_with("def G_BRJT : Rules { custom jump; }").with_hook("jump", all_but_one);
    let check = check_table(&target, &[Options::new("toy16")]).unwrap();
    assert!(check.faults().any(|fault| fault.to_string().contains("--jump-table inline")));
}

#[test]
fn a_jump_table_of_three_byte_entries_is_not_indexed_by_a_shift() {
    let rules = r#"def : Triple<"dsp">; def : Machine<layout = "e-p:24:8", widths = [24]>;
        def G_CONSTANT, G_ADD, G_AND, G_MUL, G_PHI, G_SHL, G_PTR_ADD, G_LOAD, G_ZEXT, G_TRUNC : Rules { legal; }"#;
    let target = gisel_legalizer::Target::new(gisel_legalizer::rules::compile_text("dsp.td", rules).unwrap());
    let mut legalizer = Legalizer::new(&target, &Options::new("dsp")).unwrap();
    let types = [legalizer.config().layout().pointer(0), Type::scalar(24)];
    let mut circumstances = gisel_check::Circumstances::default();
    circumstances.jump_table_kind = Some("block-address".to_owned());
    let explanation = gisel_check::Explanation::under(&mut legalizer, G_BRJT, &types, &circumstances);
    let code = explanation.unwrap().sequence().unwrap().join("\n");
    assert!(code.contains("G_MUL") && !code.contains("G_SHL"), "{code}");
}

#[test]
fn a_misspelt_libcall_is_a_finding() {
    let text = crate::TOY16.replace("Runtime<", r#"Runtime<missing = ["__mulsi4"], "#);
    let target = toy16::target().with_table(gisel_legalizer::rules::compile_text("toy.td", &text).unwrap());
    let check = check_table(&target, &[Options::new("toy16")]).unwrap();
    let found: Vec<String> = check.faults().map(|fault| fault.to_string()).collect();
    assert!(found.iter().any(|fault| fault.contains("`__mulsi4`") && fault.contains("`__mulsi3`")), "{found:?}");
}

#[test]
fn what_was_legal_in_its_turn_is_legal_at_the_end() {
    let absolute = "%p:_(p0) = COPY $a0\n%x:_(s64) = G_LOAD %p :: (load (s64))\n%y:_(s64) = G_FABS %x\n\
                    G_STORE %y, %p :: (store (s64))\nRetRA";
    let borrow = "%a:_(s16), %b:_(s16), %c:_(s1) = ABI_PARAMS passing(bbb)\n%d:_(s16), %o:_(s1) = G_USUBO %a, %b\n\
                  %r:_(s24) = G_SCMP %c, %o\nABI_RETURN passing(b), %r(s24)";
    for (flags, lines) in [("-mtriple=mips-linux-gnu", absolute), ("-mtriple=aarch64 -mattr=+cssc", borrow)] {
        let mut legalizer = legalizer(flags);
        let function = legalizer.into_legal(parsed(&legalizer, lines)).unwrap();
        legalizer.check_legal(&function).unwrap();
    }
}
