//! Whole programs as the test of a rule file: each must do after legalization what it did before.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use gisel_check::{Process, ProcessError, Stop};
use gisel_legalizer::mir::{Globals, IrModule, Module};
use gisel_legalizer::{Legalizer, Options, Target, rules};
use rayon::prelude::*;

use crate::tools;

/// How many times as many steps a program may take once it is legalized.
const SLOWDOWN: u64 = 100;

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder of .ll programs, each of which exits with 0
    folder: PathBuf,
    /// A rule file [default: the built-in target of each program's triple]
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Flags for the legalizer, such as "-mattr=+soft-float"
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    flags: String,
    /// How many instructions a program may run before it is legalized
    #[arg(long, default_value_t = 10_000_000, value_name = "N")]
    step_limit: u64,
    /// Take one program in so many
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    every: u16,
    /// The percentage that must pass, of the programs that pass before legalization
    #[arg(long, default_value_t = 100.0, value_name = "PERCENT")]
    need: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Passes,
    /// It is not translated, or does not exit with 0 before legalization. So it says nothing of the rules.
    Skipped,
    /// The legalizer refuses a function.
    Refused,
    /// The interpreter cannot take the legal code to its end.
    Unknown,
    /// The legal code prints something else, or ends in another way.
    Differs,
}

impl Verdict {
    fn name(self) -> &'static str {
        match self {
            Verdict::Passes => "passes",
            Verdict::Skipped => "skipped",
            Verdict::Refused => "refused",
            Verdict::Unknown => "unknown",
            Verdict::Differs => "differs",
        }
    }
}

struct Program {
    legalizer: Legalizer,
    module: Module,
    globals: Globals,
}

impl Program {
    fn read(path: &Path, target: Option<&Target>, flags: &str) -> Result<Self> {
        let text = std::fs::read_to_string(path)?;
        let triple = IrModule::parse(&text)?.triple().unwrap_or_default().to_owned();
        let options = Options::from_flags(&format!("-mtriple={triple} {flags}"));
        let legalizer = match target {
            Some(target) => Legalizer::new(target, &options)?,
            None => tools::legalizer(&options)?,
        };
        let module = gisel_llvm_ir::read_module(&text, legalizer.config().target_info())?;
        let globals = module.globals(legalizer.config().layout())?;
        Ok(Program { legalizer, module, globals })
    }

    /// What it prints. Any end but the status 0 is an error.
    fn run(&mut self, step_limit: u64) -> Result<Vec<u8>> {
        let main = self.module.function("main").context("it has no `main`")?;
        let config = self.legalizer.config_for(main)?.clone();
        let process = Process::new(self.legalizer.target(), &config).with_step_limit(step_limit);
        let mut output = Vec::new();
        match process.run(self.module.functions(), &self.globals, &mut output)? {
            0 => Ok(output),
            status => Err(Stop::Exit(status).into()),
        }
    }

    fn legalize(&mut self) -> Result<()> {
        Ok(self.module.functions_mut().iter_mut().try_for_each(|function| self.legalizer.legalize(function))?)
    }
}

/// Whether a run has met a limit of the interpreter, and not a fault of the code.
fn is_inconclusive(error: &anyhow::Error) -> bool {
    error.downcast_ref::<ProcessError>().is_some_and(|error| {
        matches!(error.stop, Stop::Unsupported(_) | Stop::StepLimit(_) | Stop::NoRoom(_) | Stop::StackOverflow)
    })
}

fn check(path: &Path, target: Option<&Target>, arguments: &Arguments) -> Result<(), (Verdict, anyhow::Error)> {
    let mut program = Program::read(path, target, &arguments.flags).map_err(|error| (Verdict::Skipped, error))?;
    let expected = program.run(arguments.step_limit).map_err(|error| (Verdict::Skipped, error))?;
    program.legalize().map_err(|error| (Verdict::Refused, error))?;
    match program.run(arguments.step_limit.saturating_mul(SLOWDOWN)) {
        Ok(printed) if printed == expected => Ok(()),
        Ok(_) => Err((Verdict::Differs, anyhow!("it prints something else"))),
        Err(error) if is_inconclusive(&error) => Err((Verdict::Unknown, error)),
        Err(error) => Err((Verdict::Differs, error)),
    }
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let compile = |path| rules::compile_with(path, gisel_rule_files::FILES);
    let target = arguments.rules.as_deref().map(compile).transpose()?.map(Target::new);
    let paths = Vec::from_iter(tools::files(&arguments.folder, "ll")?.into_iter().step_by(arguments.every.into()));
    let verdict_of = |path: &PathBuf| {
        let Err((verdict, error)) = check(path, target.as_ref(), arguments) else { return Verdict::Passes };
        println!("{}: {}: {}", path.display(), verdict.name(), error.to_string().lines().next().unwrap_or_default());
        verdict
    };
    let verdicts: Vec<Verdict> = paths.par_iter().map(verdict_of).collect();

    let [passed, skipped, refused, unknown, different] =
        [Verdict::Passes, Verdict::Skipped, Verdict::Refused, Verdict::Unknown, Verdict::Differs]
            .map(|kind| verdicts.iter().filter(|&&verdict| verdict == kind).count());
    let counted = verdicts.len() - skipped;
    println!(
        "{passed} of {counted} programs pass, {different} differ, {refused} are refused and {unknown} are unknown; \
         {skipped} more are skipped, since they do not pass before legalization"
    );
    Ok(passed > 0 && different == 0 && 100.0 * passed as f64 >= arguments.need * counted as f64)
}
