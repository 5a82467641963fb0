//! MIR-in/MIR-out tests.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gisel_legalizer::mir::Module;
use gisel_legalizer::{Legalizer, Options, Target};
use libtest_mimic::{Arguments, Failed, Trial};

use crate::{Validation, Validator};

/// Runs each `NAME.mir` under a folder as a test, in a test target that has `harness = false`.
///
/// A line `# flags: -mtriple=... -mattr=...` at the top of the file chooses among `targets`. The file is legalized,
/// verified and checked to be legal. Each function is validated against its input, so a miscompile cannot be blessed;
/// one that cannot be run fails the test, unless a line `# unvalidated: REASON` allows it. The result, or the error,
/// must equal `NAME.out`. With `BLESS=1` in the environment, that file is written instead.
///
/// ```
/// fn test(my_target: gisel_legalizer::Target) -> std::process::ExitCode {
///     gisel_check::run_file_tests("tests/mir".as_ref(), &[my_target])
/// }
/// ```
pub fn run_file_tests(folder: &Path, targets: &[Target]) -> ExitCode {
    let mut paths = Vec::new();
    if let Err(error) = collect(folder, &mut paths) {
        eprintln!("cannot read {}: {error}", folder.display());
        return ExitCode::FAILURE;
    }
    paths.sort();
    let trial = |path: PathBuf| {
        let (name, targets) = (path.strip_prefix(folder).unwrap_or(&path).display().to_string(), targets.to_vec());
        Trial::test(name, move || run_test(&path, &targets))
    };
    libtest_mimic::run(&Arguments::from_args(), paths.into_iter().map(trial).collect()).exit_code()
}

fn collect(folder: &Path, paths: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.is_dir() => collect(&path, paths)?,
            path => {
                paths.extend(Some(path).filter(|path| path.extension().is_some_and(|extension| extension == "mir")))
            }
        }
    }
    Ok(())
}

/// The options that llc's flags give, each written as `-key=value` or `-O2`. Flags with no value are passed over.
///
/// ```
/// let options = gisel_check::options_from_flags("-mtriple=riscv32 -mattr=+m -O2 -verify-machineinstrs");
/// assert_eq!((options.triple(), options.option("O")), ("riscv32", Some("2")));
/// ```
pub fn options_from_flags(flags: &str) -> Options {
    let words = || flags.split_whitespace().map(|flag| flag.trim_start_matches('-'));
    let pairs = || words().filter_map(|flag| flag.split_once('=').or_else(|| Some(("O", flag.strip_prefix('O')?))));
    let triple = pairs().rfind(|pair| pair.0 == "mtriple").map_or("", |pair| pair.1);
    pairs().fold(Options::new(triple), |options, (key, value)| match key {
        "mtriple" => options,
        "mcpu" => options.with_cpu(value),
        "mattr" => options.with_features(value),
        _ => options.with_option(key, value),
    })
}

fn run_test(path: &Path, targets: &[Target]) -> Result<(), Failed> {
    let text = gisel_legalizer::mir::decode_text(fs::read(path)?)?;
    let header = |key: &str| text.lines().find_map(|line| line.strip_prefix("# ")?.strip_prefix(key));
    let options = options_from_flags(header("flags:").ok_or("the file has no line `# flags: -mtriple=...`")?);
    let target =
        targets.iter().find(|target| target.table().architectures().any(|name| name == options.architecture()));
    let mut legalizer =
        Legalizer::new(target.ok_or_else(|| format!("no target is called `{}`", options.architecture()))?, &options)?;
    let output = legalize(&mut legalizer, &text, header("unvalidated:").is_some())?;

    let expected_path = path.with_extension("out");
    if std::env::var_os("BLESS").is_some_and(|value| value == "1") {
        return Ok(fs::write(expected_path, output)?);
    }
    match fs::read_to_string(expected_path).unwrap_or_default().replace("\r\n", "\n") {
        expected if expected == output => Ok(()),
        expected => Err(format!(
            "the output changed; BLESS=1 accepts it\n{}",
            pretty_assertions::StrComparison::new(&expected, &output)
        )
        .into()),
    }
}

fn legalize(legalizer: &mut Legalizer, text: &str, may_skip: bool) -> Result<String, Failed> {
    let (module, instructions) =
        (Module::parse_with(text, legalizer.config().layout())?, legalizer.target().table().instructions());
    let mut output = String::new();
    for before in module.functions() {
        let mut after = before.clone();
        let outcome = match before.verify(instructions) {
            Err(error) if !error.is_bad_intrinsic_call() => return Err(error.into()),
            _ => legalizer.legalize(&mut after),
        };
        if let Err(error) = outcome {
            // The lines of the rules are left out, since they move whenever a rule is added.
            let steps = error
                .steps()
                .iter()
                .map(|step| format!("#   {}\n", step.to_string().split(" (").next().unwrap_or_default()));
            output +=
                &format!("# cannot legalize `{}`: {}\n{}", before.name(), error.reason(), steps.collect::<String>());
            continue;
        }
        after.verify(instructions)?;
        legalizer.check_legal(&after)?;
        let config = legalizer.config_for(before)?.clone();
        match Validator::new(legalizer.target(), &config)
            .with_trials(100)
            .with_exhaustive_bits(8)
            .compare(before, &after)
        {
            Validation::Different(difference) => {
                return Err(format!("`{}` is miscompiled: {difference}", before.name()).into());
            }
            Validation::Skipped(reason) if !may_skip => {
                return Err(format!("`{}` cannot be validated: {reason}", before.name()).into());
            }
            _ => after.write(&mut output),
        }
    }
    Ok(output)
}
