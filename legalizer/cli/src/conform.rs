//! `gisel conform`.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use gisel_check::{Conformance, ProgramOutcome};
use gisel_legalizer::mir::{Function, Module};
use gisel_legalizer::{Legalizer, Options, Target};

use crate::Outcome;
use crate::flags::TargetFlags;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A shell command that builds a program, with its start-up code. It is given `main.c ours.s -O2 -fno-strict-aliasing -o PROGRAM`
    #[arg(long, value_name = "COMMAND", allow_hyphen_values = true)]
    cc: String,
    /// A shell command that is given the program, and exits with 0 if and only if its `main` returns 0
    #[arg(long, value_name = "COMMAND", allow_hyphen_values = true)]
    emulator: String,
    /// How many random signatures to try
    #[arg(long, default_value_t = 200, value_name = "N")]
    signatures: u16,
    /// Leave structures out of the signatures, for a C front end that never passes one `byval`
    #[arg(long)]
    no_structures: bool,
    /// A program that runs for longer has failed
    #[arg(long, default_value_t = 10, value_name = "SECONDS")]
    timeout: u16,
    #[command(flatten)]
    target: TargetFlags,
}

struct Runner<'a> {
    arguments: &'a Arguments,
    target: &'a Target,
    options: &'a Options,
    folder: &'a Path,
}

/// The user's command line, followed by more arguments.
fn shell(command: &str, more: &[&Path]) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec {command} \"$@\""), "sh"]).args(more).stdin(Stdio::null());
    shell
}

impl Runner<'_> {
    fn run(&self, functions: Vec<Function>, c: &str) -> Result<ProgramOutcome> {
        let [source, assembly, program, log] =
            ["main.c", "ours.s", "program", "log"].map(|name| self.folder.join(name));
        let mut module = Module::new(self.options.triple());
        functions.into_iter().for_each(|function| module.push(function));
        std::fs::write(&assembly, gisel_codegen::compile(self.target, self.options, module)?)?;
        std::fs::write(&source, c)?;
        // With no optimization, C would not rely on what a convention promises.
        let flags = ["-O2", "-fno-strict-aliasing", "-o"].map(Path::new);
        let built = shell(&self.arguments.cc, &[&[&*source, &assembly][..], &flags, &[&program]].concat()).output()?;
        if !built.status.success() {
            return Ok(ProgramOutcome::NotBuilt(String::from_utf8_lossy(&built.stderr).into_owned()));
        }

        let log = File::create(log)?;
        let mut emulator = shell(&self.arguments.emulator, &[&program]).stdout(log.try_clone()?).stderr(log).spawn()?;
        let end = Instant::now() + Duration::from_secs(self.arguments.timeout.into());
        while emulator.try_wait()?.is_none() && Instant::now() < end {
            std::thread::sleep(Duration::from_millis(2));
        }
        emulator.kill()?;
        Ok(if emulator.wait()?.success() { ProgramOutcome::Passed } else { ProgramOutcome::Failed })
    }
}

pub(crate) fn run(targets: &[Target], arguments: &Arguments) -> Result<Outcome> {
    let (target, options) = arguments.target.resolve(targets)?;
    // The combiner would take out what is to be tested.
    let options = gisel_codegen::options_for(&target, &options.with_option("O", "0"))?;
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let runner = Runner { arguments, target: &target, options: &options, folder: folder.path() };
    let mut run = |functions, c: &str| {
        runner.run(functions, c).unwrap_or_else(|error| ProgramOutcome::NotBuilt(format!("{error:#}")))
    };
    let legalizer = &mut Legalizer::new(&target, &options)?;
    let found = Conformance::check(legalizer, arguments.signatures.into(), !arguments.no_structures, &mut run)
        .map_err(|problem| anyhow!(problem))?;

    found.faults.iter().try_for_each(|fault| say!("{fault}"))?;
    let mut skipped = found.skipped_instructions;
    skipped.sort_by_key(|own| own.1);
    for group in skipped.chunk_by(|one, other| one.1 == other.1) {
        say!("skipped, since {}: {}", group[0].1, Vec::from_iter(group.iter().map(|own| own.0)).join(" "))?;
    }
    say!(
        "{} faults; {} instructions agree, {} are skipped; {} signatures agree, {} are refused, {} fail from C to C",
        found.faults.len(),
        found.instructions,
        skipped.len(),
        found.signatures,
        found.refused_signatures,
        found.signatures_wrong_in_c
    )?;
    Ok(Outcome::of(found.faults.is_empty()))
}
