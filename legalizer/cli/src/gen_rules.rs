//! `gisel gen-rules`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use gisel_legalizer::rules;

use crate::Outcome;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The rule file
    #[arg(value_name = "FILE.td")]
    rules: PathBuf,
    /// The folder of the module, such as src/generated
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
    /// Write nothing, and fail if a file of the module would change
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Outcome> {
    let table = rules::compile_with(&arguments.rules, gisel_rule_files::FILES)?;
    // The header must not depend on the folder from which the command is run.
    let source = arguments.rules.file_name().unwrap_or_default().to_string_lossy();
    let mut is_current = true;
    for file in rules::generate(table, &source).iter().filter(|file| !file.is_in(&arguments.output)) {
        if arguments.check {
            say!("{} is stale: run this without --check", arguments.output.join(file.name()).display())?;
            is_current = false;
        } else {
            file.write_to(&arguments.output)
                .with_context(|| format!("cannot write to {}", arguments.output.display()))?;
        }
    }
    Ok(Outcome::of(is_current))
}
