//! MIR-in/MIR-out tests.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gisel_legalizer::mir::{Function, Source};
use gisel_legalizer::rules::compile_text;
use gisel_legalizer::{Legalizer, Observer, Options, Rewrite, Step, Target};
use libtest_mimic::{Arguments, Failed, Trial};
use walkdir::{DirEntry, WalkDir};

use crate::{Validation, Validator};

/// Runs each `NAME.mir` under a folder as a test, in a test target that has `harness = false`.
///
/// A line `# flags: -mtriple=... -mattr=...` at the top of the file chooses among `targets`. Without one, the flags are
/// those of each `RUN` line that runs llc's legalizer, in turn. The file is legalized,
/// verified and checked to be legal. Each function is validated against its input, so a miscompile cannot be blessed;
/// one that cannot be run fails the test, unless a line `# unvalidated: REASON` allows it. The result, or the error,
/// must equal `NAME.out`. With `BLESS=1` in the environment, that file is written instead.
///
/// A line `# passes: combine legalize` runs those passes in place of the legalizer alone.
///
/// Lines `# rules: TEXT` give a test a rule file of its own, in place of a target's. Those before the first function
/// hold for all. A function's own come first, and it fails unless each of them is applied.
///
/// ```
/// fn test(my_target: gisel_legalizer::Target) -> std::process::ExitCode {
///     gisel_check::run_file_tests("tests/mir".as_ref(), &[my_target])
/// }
/// ```
pub fn run_file_tests(folder: &Path, targets: &[Target]) -> ExitCode {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut paths: Vec<PathBuf> = match entries.map(|entry| entry.map(DirEntry::into_path)).collect() {
        Ok(paths) => paths,
        Err(error) => {
            eprintln!("cannot read {}: {error}", folder.display());
            return ExitCode::FAILURE;
        }
    };
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "mir"));
    let trial = |path: PathBuf| {
        let name = path.strip_prefix(folder).unwrap_or(&path).display().to_string();
        let targets = targets.to_vec();
        Trial::test(name, move || run_test(&path, &targets))
    };
    libtest_mimic::run(&Arguments::from_args(), paths.into_iter().map(trial).collect()).exit_code()
}

/// The text of each comment line that starts with `key`.
fn directives<'t>(text: &'t str, key: &str) -> impl Iterator<Item = &'t str> {
    text.lines().filter_map(move |line| line.strip_prefix("# ")?.strip_prefix(key))
}

/// The machine of each RUN line that runs llc's legalizer, as flags and with no repeats.
#[doc(hidden)]
pub fn run_lines(text: &str) -> Vec<String> {
    let own_triple =
        text.split("target triple = \"").nth(1).and_then(|rest| rest.split('"').next()).unwrap_or_default();
    let joined = text.replace("\\\n# RUN:", " ");
    let mut all = Vec::new();
    for line in joined.lines().filter(|line| ["RUN:", "llc", "legalizer"].iter().all(|word| line.contains(word))) {
        let command = line.split('|').next().unwrap_or_default();
        let options = Options::from_flags(&format!("-mtriple={own_triple} {command}"));
        // An `--option KEY=VALUE` here only steers llc's passes.
        let written = options.to_string();
        let flags =
            Vec::from_iter(written.split(' ').filter(|word| word.starts_with('-') && *word != "--option")).join(" ");
        if !options.triple().is_empty() && !all.contains(&flags) {
            all.push(flags);
        }
    }
    all
}

fn run_test(path: &Path, targets: &[Target]) -> Result<(), Failed> {
    let bytes = fs::read(path)?;
    let text = gisel_legalizer::mir::decode_text(&bytes)?;
    let own_flags: Vec<String> = directives(&text, "flags:").take(1).map(str::to_owned).collect();
    let machines = if own_flags.is_empty() { run_lines(&text) } else { own_flags };
    if machines.is_empty() {
        return Err("the file has no line `# flags: -mtriple=...`, and no `RUN` line that runs llc's legalizer".into());
    }
    let mut output = String::new();
    for flags in &machines {
        output.extend((machines.len() > 1).then(|| format!("# flags: {flags}\n")));
        output += &output_for(path, &text, &Options::from_flags(flags), targets)?;
    }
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

fn output_for(path: &Path, text: &str, options: &Options, targets: &[Target]) -> Result<String, Failed> {
    let source = Source::split(text)?;
    let start = source.start().into_owned();
    let named = targets.iter().find(|target| target.table().takes_architecture(options.architecture()));
    let mut output = String::new();
    for function in source.functions() {
        let mut document = String::new();
        function.write_unchanged(&mut document);
        let own_rules: Vec<&str> = directives(&document, "rules:").collect();
        let rules: Vec<&str> = own_rules.iter().copied().chain(directives(&start, "rules:")).collect();
        let target = if rules.is_empty() {
            named.ok_or_else(|| format!("no target is called `{}`", options.architecture()))?.clone()
        } else {
            let table = compile_text(&path.to_string_lossy(), &rules.join("\n"))?;
            named.map_or_else(|| Target::new(table), |named| named.clone().with_table(table))
        };
        let mut legalizer = Legalizer::new(&target, options)?;
        let before = function.parse(legalizer.config().target_info())?;
        let may_skip = [&start, &document].iter().any(|text| directives(text, "unvalidated:").next().is_some());
        let mut applied = Applied::default();
        let passes = directives(&document, "passes:").chain(directives(&start, "passes:")).next().unwrap_or("legalize");
        output += &legalize(&mut legalizer, &before, passes, may_skip, &mut applied)?;
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some((_, idle)) = (1..).zip(own_rules).find(|rule| !applied.0.contains(&(&file, rule.0))) {
            return Err(format!("`{}` does not test its rule:{idle}", before.name()).into());
        }
    }
    Ok(output)
}

/// The file and the line of each rule that was applied.
#[derive(Default)]
struct Applied(Vec<(&'static str, u32)>);

impl Applied {
    fn note(&mut self, step: &Step) {
        self.0.extend(step.rule().map(|rule| (rule.file(), rule.line())));
    }
}

impl Observer for Applied {
    fn observe(&mut self, rewrite: &Rewrite<'_>) -> Result<(), String> {
        rewrite.step().into_iter().for_each(|step| self.note(step));
        Ok(())
    }
}

/// The legal function, or the reason why there is none.
fn legalize(
    legalizer: &mut Legalizer,
    before: &Function,
    passes: &str,
    may_skip: bool,
    applied: &mut Applied,
) -> Result<String, Failed> {
    let name = before.name();
    let instructions = legalizer.target().table().instructions();
    let mut after = before.clone();
    if let Some(error) = before.verify(instructions).err().filter(|error| !error.is_bad_intrinsic_call()) {
        return Err(error.into());
    }
    if let Some(other) = passes.split_whitespace().find(|pass| !matches!(*pass, "combine" | "legalize")) {
        return Err(format!("there is no pass `{other}`, only `combine` and `legalize`").into());
    }
    let outcome = passes.split_whitespace().try_for_each(|pass| match pass {
        "combine" => legalizer.combine_observed(&mut after, applied),
        _ => legalizer.legalize_observed(&mut after, applied),
    });
    if let Err(error) = outcome {
        error.steps().iter().for_each(|step| applied.note(step));
        // The lines of the rules are left out, since they move whenever a rule is added.
        let steps = error
            .steps()
            .iter()
            .map(|step| format!("#   {}\n", step.to_string().split(" (").next().unwrap_or_default()));
        return Ok(format!("# cannot legalize `{name}`: {}\n{}", error.reason(), steps.collect::<String>()));
    }
    after.verify(instructions)?;
    if after.is_legalized() {
        legalizer.check_legal(&after)?;
    }
    let config = legalizer.config_for(before)?.clone();
    let validator = Validator::new(legalizer.target(), &config).with_trials(100).with_exhaustive_bits(8);
    match validator.compare_within_bounds(before, &after) {
        Validation::Different(difference) => Err(format!("`{name}` is miscompiled: {difference}").into()),
        Validation::Skipped(reason) if !may_skip => Err(format!("`{name}` cannot be validated: {reason}").into()),
        _ => Ok(after.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use gisel_legalizer::done;
    use gisel_legalizer::mir::{Builder, Type};

    use super::*;

    #[test]
    fn a_miscompile_cannot_be_blessed() {
        let rules = r#"def T : Triple<"t">; def : Machine<layout = "e-p:32:32">;
                       def G_ADD : Rules { legal; } def G_SUB : Rules { custom add; }"#;
        let target = Target::new(compile_text("t.td", rules).unwrap());
        let target = target.with_hook("add", |b, op| done(b.add(op.reg(0), op.reg(1))));
        let mut legalizer = Legalizer::new(&target, &Options::new("t")).unwrap();
        let mut function = legalizer.new_function("f");
        let b = Builder::new(&mut function);
        let [x, y] = b.parameters([Type::S32; 2]);
        b.ret([b.sub(x, y)]);
        drop(b);
        let failure = legalize(&mut legalizer, &function, "legalize", false, &mut Applied::default()).unwrap_err();
        assert!(failure.message().unwrap().contains("miscompiled"), "{failure:?}");
    }
}
