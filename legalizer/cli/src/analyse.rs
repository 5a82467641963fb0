//! `gisel explain`, `gisel check` and `gisel report`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use gisel_check::{AccessKind, Explanation, FaultKind, check_table, configurations, html_report};
use gisel_legalizer::mir::IrFunction;
use gisel_legalizer::{Legalizer, Target};

use crate::Outcome;
use crate::flags::{self, TargetFlags};

#[derive(clap::Args)]
pub(crate) struct Explain {
    /// A generic opcode, such as G_ADD
    opcode: String,
    /// Its type at each type index, such as s65 or v4s32, or only the type that it works on
    #[arg(value_name = "TYPE")]
    types: Vec<String>,
    /// The load or store may be at any byte
    #[arg(long, group = "access")]
    unaligned: bool,
    /// The load or store is sequentially consistent
    #[arg(long, group = "access")]
    atomic: bool,
    /// The access is atomic, and orders nothing else
    #[arg(long, group = "access")]
    monotonic: bool,
    /// The block to copy or fill has a constant length
    #[arg(long, group = "access")]
    constant_length: bool,
    /// The kind of the jump table, such as label-difference32
    #[arg(long, value_name = "KIND")]
    jump_table: Option<String>,
    /// An attribute of the function, such as optsize
    #[arg(long, value_name = "KEY[=VALUE]")]
    attribute: Vec<String>,
    /// The calling convention of the function
    #[arg(long, value_name = "NAME")]
    convention: Option<String>,
    #[command(flatten)]
    target: TargetFlags,
}

pub(crate) fn explain(targets: &[Target], arguments: &Explain) -> Result<Outcome> {
    let (target, options) = arguments.target.resolve(targets, None)?;
    let mut legalizer = Legalizer::new(&target, &options)?;
    let types = flags::types(&arguments.types, legalizer.config().layout())?;
    let kinds = [
        (arguments.unaligned, AccessKind::Unaligned),
        (arguments.atomic, AccessKind::Atomic),
        (arguments.monotonic, AccessKind::Monotonic),
        (arguments.constant_length, AccessKind::ConstantLength),
    ];
    let access = kinds.into_iter().find(|kind| kind.0).map_or(AccessKind::Aligned, |kind| kind.1);
    let mut declaration = IrFunction::default();
    for attribute in &arguments.attribute {
        let (key, value) = attribute.split_once('=').unwrap_or((attribute, ""));
        declaration.set_attribute(key, value);
    }
    arguments.convention.iter().for_each(|name| declaration.set_calling_convention(name));
    let opcode = flags::opcode(&arguments.opcode)?;
    let explanation =
        Explanation::in_function(&mut legalizer, opcode, &types, access, arguments.jump_table.as_deref(), &declaration)
            .map_err(|problem| anyhow!(problem))?;
    say!("{}", explanation.instruction())?;
    let sequence = match explanation.sequence() {
        Ok(sequence) => sequence,
        Err(error) => {
            error.steps().iter().try_for_each(|step| say!("  {step}"))?;
            say!("\ncannot be legalized: {}", error.reason())?;
            return Ok(Outcome::Finding);
        }
    };
    explanation.steps().iter().try_for_each(|(depth, step)| say!("{:1$}{step}", "", 2 + 2 * depth))?;
    let cost = explanation.cost().unwrap_or(0);
    let copies = if sequence.len() > cost { " and copies" } else { "" };
    match cost {
        0 => say!("\nfolds into the instructions around it")?,
        1 if explanation.steps().is_empty() => say!("\nis legal")?,
        1 => say!("\nbecomes 1 instruction{copies}:")?,
        cost => say!("\nbecomes {cost} instructions{copies}:")?,
    }
    sequence.iter().filter(|_| !explanation.steps().is_empty()).try_for_each(|line| say!("  {line}"))?;
    Ok(Outcome::Success)
}

#[derive(clap::Args)]
pub(crate) struct Check {
    /// Name the cases that were not tried
    #[arg(long)]
    list_not_tried: bool,
    #[command(flatten)]
    target: TargetFlags,
}

pub(crate) fn check(targets: &[Target], arguments: &Check) -> Result<Outcome> {
    let (target, options) = arguments.target.resolve(targets, None)?;
    let is_exact = arguments.target.names_features();
    let mut configurations = configurations(target.table(), &options);
    if is_exact {
        let variants: Vec<_> = target.table().variants().iter().map(|variant| variant.options(&options)).collect();
        configurations.retain(|other| *other == options || variants.contains(other));
    }
    let check = check_table(&target, &configurations)?;
    // A rule that is hidden under one set of features, or on one system, may be there for another.
    let is_partial = is_exact || arguments.target.names_system_or_options();
    let faults: Vec<_> = check
        .faults()
        .filter(|fault| !is_partial || !matches!(fault.kind(), FaultKind::Hidden | FaultKind::Idle))
        .collect();
    // The table does not know the path that it was loaded from, which the command of a finding needs.
    let command = format!("gisel explain {}", arguments.target.rules_flag());
    faults.iter().try_for_each(|fault| say!("{}\n", fault.to_string().replace("gisel explain ", &command)))?;
    let count = faults.len();
    let tried = check.tried();
    let declined = check.declined();
    let not_tried: Vec<&str> = check.not_tried().collect();
    if arguments.list_not_tried {
        not_tried.iter().try_for_each(|case| say!("not tried: {case}"))?;
    }
    say!(
        "{count} findings in {tried} instructions and {} configurations; {declined} are declined by a rule; {} cases were not tried",
        configurations.len(),
        not_tried.len()
    )?;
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
    crate::output::write(&arguments.output, html_report(&mut Legalizer::new(&target, &options)?))
        .map(|()| Outcome::Success)
}
