//! LLVM's own legalizer tests, run by their RUN lines.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gisel_check::{Validation, Validator};
use gisel_legalizer::Legalizer;
use gisel_legalizer::Options;
use gisel_legalizer::mir::{Function, Module};
use rayon::prelude::*;

use crate::tools;

const COLUMNS: [&str; 7] = ["unread", "refused", "malformed", "different", "approximate", "skipped", "equal"];

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder of .mir tests, such as llvm/test/CodeGen/RISCV/GlobalISel
    folder: PathBuf,
    /// Validate what llc makes of each function, in place of our own result
    #[arg(long)]
    llc: bool,
    /// List each function that is skipped or refused, and not only those that are wrong
    #[arg(long)]
    verbose: bool,
    /// How many inputs to try on each function
    #[arg(long, default_value_t = 50)]
    trials: u32,
}

/// A column, and what there is to say.
type Verdict = (&'static str, String);

fn judge(
    legalizer: &mut Legalizer,
    before: &Function,
    theirs: Option<&Module>,
    trials: u32,
) -> Result<String, Verdict> {
    let instructions = legalizer.target().table().instructions();
    before.verify(instructions).map_err(|error| ("unread", error.to_string()))?;
    let mut ours = before.clone();
    let after = match theirs {
        Some(module) => module
            .function(before.name())
            .filter(|after| !after.has_failed())
            .ok_or(("refused", "llc gives up".to_owned()))?,
        None => {
            legalizer.legalize(&mut ours).map_err(|error| ("refused", error.to_string()))?;
            legalizer.check_legal(&ours).map_err(|error| ("malformed", error.to_string()))?;
            &ours
        }
    };
    after.verify(instructions).map_err(|error| ("malformed", error.to_string()))?;
    let config = legalizer.config_for(before).map_err(|error| ("refused", error.to_string()))?.clone();
    match Validator::new(legalizer.target(), &config).with_trials(trials).with_exhaustive_bits(8).compare(before, after)
    {
        Validation::Equal(_) => Ok(String::new()),
        Validation::Different(difference) => Err(("different", difference.to_string())),
        Validation::Skipped(reason) => Err(("skipped", reason)),
        _ => Err(("approximate", String::new())),
    }
}

/// The architecture and the column of each function under each RUN line. A file that cannot be read counts once.
fn run_file(path: &Path, arguments: &Arguments) -> Result<Vec<(String, &'static str)>> {
    let text = String::from_utf8_lossy(&std::fs::read(path)?).into_owned();
    let mut verdicts = Vec::new();
    for flags in gisel_check::run_lines(&text) {
        let options = Options::from_flags(&flags);
        let mut note = |name: &str, (column, text): Verdict| {
            if matches!(column, "different" | "malformed") || (arguments.verbose && !text.is_empty()) {
                println!("{} {flags} @{name}: {column}: {text}", path.display());
            }
            verdicts.push((options.architecture().to_owned(), column));
        };
        let read = tools::legalizer(&options)
            .and_then(|legalizer| Ok((Module::parse_with(&text, legalizer.config().target_info())?, legalizer)));
        let (module, mut legalizer) = match read {
            Ok(read) => read,
            Err(error) => {
                note("", ("unread", error.to_string()));
                continue;
            }
        };
        let command: Vec<&str> =
            flags.split(' ').chain(["-run-pass=legalizer", "-global-isel-abort=0", "-x", "mir", "-o", "-"]).collect();
        let theirs = arguments.llc.then(|| tools::llvm("llc", &command, &text)).transpose()?;
        let theirs = theirs.map(|text| {
            text.ok()
                .and_then(|text| Module::parse_with(&text, legalizer.config().target_info()).ok())
                .unwrap_or_else(|| Module::new(""))
        });
        for function in module.functions().iter().filter(|function| !function.has_failed()) {
            note(
                function.name(),
                judge(&mut legalizer, function, theirs.as_ref(), arguments.trials)
                    .map_or_else(|verdict| verdict, |text| ("equal", text)),
            );
        }
    }
    Ok(verdicts)
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let files = tools::mir_files(&arguments.folder)?
        .par_iter()
        .map(|path| run_file(path, arguments))
        .collect::<Result<Vec<_>>>()?;
    let mut table: BTreeMap<String, BTreeMap<&str, usize>> = BTreeMap::new();
    for (architecture, column) in files.into_iter().flatten() {
        *table.entry(architecture).or_default().entry(column).or_default() += 1;
    }
    println!("{:10}{}", "", COLUMNS.map(|column| format!("{column:>12}")).concat());
    for (architecture, counts) in &table {
        println!(
            "{architecture:10}{}",
            COLUMNS.map(|column| format!("{:12}", counts.get(column).unwrap_or(&0))).concat()
        );
    }
    anyhow::ensure!(!table.is_empty(), "no .mir file there has a RUN line for the legalizer");
    Ok(table.values().all(|counts| !counts.contains_key("different") && !counts.contains_key("malformed")))
}
