//! `gisel explain`, `gisel check` and `gisel report`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use gisel_check::{AccessKind, Explanation, FaultKind, check_table, html_report};
use gisel_legalizer::rules::Config;
use gisel_legalizer::{Legalizer, Options, Target};

use crate::Outcome;
use crate::flags::{self, TargetFlags};

#[derive(clap::Args)]
pub(crate) struct Explain {
    /// A generic opcode, such as G_ADD
    opcode: String,
    /// Its type at each type index, such as s65 or v4s32, or only the type that it works on
    #[arg(required = true, value_name = "TYPE")]
    types: Vec<String>,
    /// The load or store may be at any byte
    #[arg(long)]
    unaligned: bool,
    /// The load or store is sequentially consistent
    #[arg(long, conflicts_with = "unaligned")]
    atomic: bool,
    #[command(flatten)]
    target: TargetFlags,
}

pub(crate) fn explain(targets: &[Target], arguments: &Explain) -> Result<Outcome> {
    let (target, options) = arguments.target.resolve(targets, None)?;
    let mut legalizer = Legalizer::new(&target, &options)?;
    let types = flags::types(&arguments.types, legalizer.config().layout())?;
    let access = match (arguments.unaligned, arguments.atomic) {
        (true, _) => AccessKind::Unaligned,
        (_, true) => AccessKind::Atomic,
        _ => AccessKind::Aligned,
    };
    let explanation = Explanation::with_access(&mut legalizer, flags::opcode(&arguments.opcode)?, &types, access)
        .map_err(|problem| anyhow!(problem))?;
    say!("{}", explanation.instruction());
    let sequence = match explanation.sequence() {
        Ok(sequence) => sequence,
        Err(error) => {
            error.steps().iter().for_each(|step| say!("  {step}"));
            say!("\ncannot be legalized: {}", error.reason());
            return Ok(Outcome::Finding);
        }
    };
    explanation.steps().iter().for_each(|(depth, step)| say!("{:1$}{step}", "", 2 + 2 * depth));
    match explanation.cost().unwrap_or(0) {
        0 => say!("\nfolds into the instructions around it"),
        1 if explanation.steps().is_empty() => say!("\nis legal"),
        1 => say!("\nbecomes 1 instruction:"),
        cost => say!("\nbecomes {cost} instructions:"),
    }
    sequence.iter().filter(|_| !explanation.steps().is_empty()).for_each(|line| say!("  {line}"));
    Ok(Outcome::Success)
}

#[derive(clap::Args)]
pub(crate) struct Check {
    #[command(flatten)]
    target: TargetFlags,
}

/// On each of the table's architectures: its own features, every feature, and each of its own turned off alone.
/// On the one that was asked for, also each feature turned on alone.
fn configurations(target: &Target, options: &Options) -> Vec<Options> {
    let table = target.table();
    let features: Vec<String> = table.features_read().map(|name| format!("+{name}")).collect();
    let others = table.architectures().filter(|&name| name != options.architecture()).map(Options::new);
    let mut all = Vec::new();
    for base in [options.clone()].into_iter().chain(others) {
        let config = Config::new(table, &base, None);
        let own = table.features_read().filter(|name| config.as_ref().is_ok_and(|config| config.has(name)));
        all.extend([base.clone(), base.clone().with_features(&features.join(","))]);
        all.extend(own.map(|name| base.clone().with_features(&format!("-{name}"))));
    }
    all.extend(features.iter().map(|feature| options.clone().with_features(feature)));
    all.dedup();
    all
}

pub(crate) fn check(targets: &[Target], arguments: &Check) -> Result<Outcome> {
    let (target, options) = arguments.target.resolve(targets, None)?;
    let is_exact = arguments.target.names_features();
    let configurations = if is_exact { vec![options] } else { configurations(&target, &options) };
    let check = check_table(&target, &configurations)?;
    // A rule that is hidden under one set of features may be there for another.
    let faults: Vec<_> = check.faults().filter(|fault| !is_exact || fault.kind() != FaultKind::Hidden).collect();
    faults.iter().for_each(|fault| say!("{fault}\n"));
    let (count, tried, declined) = (faults.len(), check.tried(), check.declined());
    say!(
        "{count} findings in {tried} instructions and {} configurations; {declined} are declined by a rule",
        configurations.len()
    );
    Ok(Outcome::of(count == 0))
}

#[derive(clap::Args)]
pub(crate) struct Report {
    /// Where to write the page
    #[arg(short, long, default_value = "-", value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    target: TargetFlags,
}

pub(crate) fn report(targets: &[Target], arguments: &Report) -> Result<Outcome> {
    let (target, options) = arguments.target.resolve(targets, None)?;
    crate::files::write(&arguments.output, html_report(&mut Legalizer::new(&target, &options)?))
        .map(|()| Outcome::Success)
}
