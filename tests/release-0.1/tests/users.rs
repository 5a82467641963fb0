//! What a user of release 0.1 does with the library and the command. See the README before changing anything here.

use std::process::ExitCode;

use gisel_check::{
    Explanation, FuzzRun, Fuzzer, Interpreter, RewriteValidator, Validation, Validator, options_from_flags,
};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Function, Module, Type, WideInt};
use gisel_legalizer::rules::{self, Action, Config, Oracle, Query};
use gisel_legalizer::{Cause, Legalizer, Observer, Options, Rewrite, Target};
use release_0_1::{committed_target, select, target};

/// `$r0 = ctlz(x) + rotr(x, 8) + x * x`, with `x` read from `$r0`.
fn mixed(legalizer: &Legalizer) -> Function {
    let mut function = legalizer.new_function("mixed");
    let b = Builder::new(&mut function);
    let [x] = b.parameters([Type::S32]);
    b.ret([b.add(b.add(b.unary(G_CTLZ, x), b.binary(G_ROTR, x, 8)), b.mul(x, x))]);
    drop(b);
    function
}

#[test]
fn a_built_function_is_legalized_selected_and_run() {
    for target in [target(), committed_target()] {
        for features in ["", "+bits"] {
            let mut legalizer = Legalizer::new(&target, &Options::new("kite32").with_features(features)).unwrap();
            let mut function = mixed(&legalizer);
            let x = WideInt::new(32, 0x300);
            let expected = WideInt::new(32, 22 + 3 + 0x90000);
            let config = legalizer.config().clone();
            let interpreter = Interpreter::new(&target, &config).with_step_limit(10_000);
            assert_eq!(interpreter.call(&function, std::slice::from_ref(&x)).unwrap()[0], expected);

            let mut validator = RewriteValidator::new(&target);
            legalizer.legalize_observed(&mut function, &mut validator).unwrap();
            assert!(validator.checked() > 0 && function.is_legalized());
            function.verify(target.table().instructions()).unwrap();
            legalizer.check_legal(&function).unwrap();
            assert_eq!(interpreter.run(&function, &[("r0", x)]).unwrap(), [("$r0".to_owned(), expected)]);

            let lines = select(&function).unwrap();
            assert_eq!(lines.last().unwrap(), "RET");
            assert!(function.is_return(function.all_insts().next_back().unwrap()));
            assert_eq!(lines.contains(&"G_KITE_CLZ".to_owned()), features == "+bits");
            assert_eq!(lines.contains(&"ror 8".to_owned()), features == "+bits");
            assert_eq!(function.called_symbols() == ["kite_mul"], features.is_empty());
        }
    }
}

#[test]
fn each_opcode_stays_in_its_variant_of_view() {
    let module = Module::parse(include_str!("../data/views.mir")).unwrap();
    let expected = [
        "enter 2",
        "with flag, 2 results",
        "with flag, 2 results",
        "other G_SEXT_INREG",
        "other G_FSHL",
        "binary G_MERGE_VALUES",
        "other G_MERGE_VALUES",
        "other G_UNMERGE_VALUES",
        "other G_BUILD_VECTOR",
        "binary G_EXTRACT_VECTOR_ELT",
        "other G_INSERT_VECTOR_ELT",
        "other G_SHUFFLE_VECTOR",
        "other G_ATOMICRMW_ADD",
        "other G_ATOMIC_CMPXCHG",
        "fset.olt",
        "other G_FENCE",
        "other G_JUMP_TABLE",
        "other G_BRJT",
        "other G_TRAP",
        "ret 1",
    ];
    assert_eq!(select(&module.functions()[0]).unwrap(), expected);
}

#[test]
fn hooks_emit_pseudos_and_undeclared_machine_instructions() {
    let text = "---\nname: f\nbody: |\n  bb.0:\n    %p:_(p0) = COPY $r1\n    G_PREFETCH %p(p0), 0, 3, 1\n    \
                G_DEBUGTRAP\n    %h:_(s16) = COPY $h0\n    $h2 = COPY %h\n    RET implicit $h2\n";
    let mut legalizer = Legalizer::new(&target(), &options_from_flags("-mtriple=kite32")).unwrap();
    let before = Module::parse_with(text, legalizer.config().layout()).unwrap().functions()[0].clone();
    let after = legalizer.into_legal(before.clone()).unwrap();
    assert_eq!(select(&after).unwrap()[1..3], ["G_KITE_HINT", "BKPT"]);
    let (target, config) = (legalizer.target(), legalizer.config());
    assert!(matches!(Validator::new(target, config).with_trials(5).compare(&before, &after), Validation::Equal(_)));
    let results = Interpreter::new(target, config).run(&after, &[("r0", WideInt::new(32, 0x1234_5678))]);
    assert_eq!(results.unwrap()[0].1, WideInt::new(16, 0x1234));
}

#[test]
fn an_observer_sees_steps_and_a_failure_has_its_cause() {
    struct Steps(Vec<String>);
    impl Observer for Steps {
        fn observe(&mut self, rewrite: &Rewrite<'_>) -> Result<(), String> {
            self.0.extend(rewrite.step().map(|step| format!("{} {}", step.opcode(), step.action())));
            Ok(())
        }
    }
    let mut legalizer = Legalizer::new(&target(), &Options::new("kite32").with_cpu("k2")).unwrap();
    let mut steps = Steps(Vec::new());
    legalizer.legalize_observed(&mut mixed(&legalizer), &mut steps).unwrap();
    assert!(steps.0.contains(&"G_CTLZ custom count_zeros".to_owned()));

    let mut sine = legalizer.new_function("sine");
    let b = Builder::new(&mut sine);
    b.copy_to("r0", b.unary(G_FSIN, b.copy_from(Type::S32, "r0")));
    drop(b);
    let error = legalizer.legalize(&mut sine).unwrap_err();
    assert_eq!((error.cause(), error.function(), error.steps()[0].opcode()), (Cause::Unsupported, "sine", G_FSIN));
    assert!(error.half_legalized().is_some() && error.instruction().contains("G_FSIN"));
}

#[test]
fn tables_answer_queries_and_the_checks_run() {
    let table = rules::compile_text("kite.td", include_str!("../kite.td")).unwrap();
    assert_eq!(table.instructions().pseudo("G_KITE_CLZ").unwrap().operand_counts(), (1, 1));
    let config = Config::new(table, &Options::new("kite32").with_cpu("k2"), None).unwrap();
    assert!(config.has("mul") && config.setting("Machine.stack_pointer").as_str() == Some("sp"));
    assert_eq!(config.routine(G_SDIV, &[Type::S64]).as_deref(), Some("__divdi3"));
    let mut oracle = Oracle::new(config.into(), Some(gisel_legalizer::default_rules()));
    assert_eq!(oracle.decide(&Query::new(G_ADD, &[Type::S8])).action(), Action::Widen(0, Type::S32));
    assert!(oracle.is_native(&Query::new(G_MUL, &[Type::S32])));
    assert_eq!(oracle.narrower(G_ADD, 0, Type::S64), Some(Type::S32));

    let (loaded, options): (Target, _) = (target().with_table(table), Options::new("kite32").with_cpu("k2"));
    let explanation = Explanation::new(&mut Legalizer::new(&loaded, &options).unwrap(), G_CTLZ, &[Type::S32]);
    assert_eq!(explanation.unwrap().cost(), Some(1));
    let mut fuzzer = Fuzzer::new(&loaded, &options).unwrap().with_opcodes(&[G_CTLZ, G_ROTR]);
    let runs: Vec<FuzzRun> = (0..20).map(|seed| fuzzer.run(seed)).collect();
    assert!(runs.iter().all(|run| !matches!(run, FuzzRun::Failed(_))), "{runs:?}");
    assert!(runs.iter().any(|run| matches!(run, FuzzRun::Useful)));
}

#[test]
fn a_built_in_target_takes_a_file_that_was_read_without_it() {
    let mut module = Module::parse(include_str!("../data/sum.mir")).unwrap();
    let riscv = gisel_targets::riscv::target();
    let mut legalizer = Legalizer::new(&riscv, &Options::new("riscv32")).unwrap();
    let before = module.functions()[0].clone();
    legalizer.legalize(&mut module.functions_mut()[0]).unwrap();
    let verdict =
        Validator::new(&riscv, legalizer.config()).with_exhaustive_bits(0).compare(&before, &module.functions()[0]);
    assert!(matches!(verdict, Validation::Equal(_)), "{verdict:?}");
    assert_eq!(gisel_targets::aarch64::target().meanings().register("w3"), ("x3".to_owned(), 0));
}

#[test]
fn command_lines_keep_their_exit_status() {
    let targets = [target(), gisel_targets::riscv::target()];
    for line in include_str!("../data/commands.txt").lines().filter(|line| !line.starts_with('#')) {
        let (status, arguments) = line.split_once(' ').unwrap();
        let placed = |word: &str| {
            word.replace("DATA/", concat!(env!("CARGO_MANIFEST_DIR"), "/data/"))
                .replace("OUT/", concat!(env!("CARGO_TARGET_TMPDIR"), "/release-0.1-"))
        };
        let words = ["gisel".to_owned()].into_iter().chain(arguments.split(' ').map(placed));
        assert_eq!(
            gisel::main_with_arguments(&targets, words),
            ExitCode::from(status.parse::<u8>().unwrap()),
            "{line}"
        );
    }
}
