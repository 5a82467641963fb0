//! `cargo xtask wasm-suite`: runs each `.wast` file of a folder on one machine.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use gisel_wasm::machine::Machine;
use gisel_wasm::script::{self, Tally};
use rayon::prelude::*;

const USAGE: &str = "usage: cargo xtask wasm-suite FOLDER [-mtriple=T] [-mcpu=C] [-mattr=F] [--rules FILE] [--combine]";

/// The interpreter follows each call of a program with one of its own.
const STACK_BYTES: usize = 64 << 20;

/// The folder, or one file, and the machine.
fn read_arguments() -> Result<(PathBuf, Machine)> {
    let mut folder = None;
    let mut rule_file = None;
    let mut flags = String::new();
    let mut combines = false;
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().with_context(|| format!("{argument} needs a value"));
        match (argument.strip_prefix('-').map(|flag| flag.trim_start_matches('-')), argument.split_once('=')) {
            (None, _) if folder.is_none() => folder = Some(PathBuf::from(&argument)),
            (Some("combine"), _) => combines = true,
            (Some("rules"), _) => rule_file = Some(PathBuf::from(value()?)),
            (_, Some(("--rules", path))) => rule_file = Some(PathBuf::from(path)),
            (Some(_), Some(_)) => flags += &format!(" {argument}"),
            (Some(_), None) => flags += &format!(" {argument}={}", value()?),
            _ => bail!("{USAGE}"),
        }
    }
    Ok((folder.context(USAGE)?, Machine::new(&flags, rule_file.as_deref(), combines)?))
}

fn run_file(machine: &Machine, path: &PathBuf) -> Result<Tally> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let text = gisel_legalizer::mir::decode_text(&bytes).with_context(|| path.display().to_string())?;
    script::run(machine, &path.display().to_string(), &text)
}

fn run() -> Result<bool> {
    let (folder, machine) = read_arguments()?;
    let mut paths = vec![folder.clone()];
    if !folder.is_file() {
        let entries = std::fs::read_dir(&folder).with_context(|| format!("cannot read {}", folder.display()))?;
        paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "wast"));
        paths.sort();
        ensure!(!paths.is_empty(), "{} has no .wast file", folder.display());
    }
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?;
    let tallies: Vec<Tally> =
        pool.install(|| paths.par_iter().map(|path| run_file(&machine, path)).collect::<Result<_>>())?;

    let mut total = Tally::default();
    for (path, tally) in paths.iter().zip(tallies) {
        println!("{}: {tally}", path.display());
        total.add(tally);
    }
    total.failed.iter().for_each(|failure| println!("failed: {failure}"));
    total.skipped.iter().for_each(|(reason, count)| println!("skipped {count}: {reason}"));
    println!("{total}");
    Ok(total.failed.is_empty())
}

fn main() -> ExitCode {
    match run() {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
