//! `gisel explain`, `gisel check` and `gisel report`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use gisel_check::{AccessKind, Circumstances, Explanation, FaultKind, check_table, configurations, html_report};
use gisel_codegen::CodeGenerator;
use gisel_legalizer::rules::Pattern;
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
    /// The predicate of a comparison, such as ult or oge
    #[arg(long, value_name = "NAME")]
    predicate: Option<String>,
    /// An operand that is a constant or an immediate, numbered as in imm(N)
    #[arg(long, value_name = "N=VALUE", value_parser = numbered_constant)]
    constant: Vec<(usize, i64)>,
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

fn numbered_constant(text: &str) -> Result<(usize, i64)> {
    let (number, value) =
        text.split_once('=').ok_or_else(|| anyhow!("expected an operand's number and its value, such as 1=4"))?;
    let value = match value.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16)? as i64,
        None => value.parse()?,
    };
    Ok((number.parse()?, value))
}

pub(crate) fn explain(targets: &[Target], arguments: &Explain) -> Result<Outcome> {
    let mut legalizer = arguments.target.legalizer(targets, None)?;
    let types = flags::types(&arguments.types, legalizer.config().layout())?;
    let kinds = [
        (arguments.unaligned, AccessKind::Unaligned),
        (arguments.atomic, AccessKind::Atomic),
        (arguments.monotonic, AccessKind::Monotonic),
        (arguments.constant_length, AccessKind::ConstantLength),
    ];
    let mut circumstances = Circumstances::default();
    circumstances.access = kinds.into_iter().find(|kind| kind.0).map_or(AccessKind::Aligned, |kind| kind.1);
    circumstances.jump_table_kind.clone_from(&arguments.jump_table);
    circumstances.predicate.clone_from(&arguments.predicate);
    circumstances.constants.clone_from(&arguments.constant);
    for attribute in &arguments.attribute {
        let (key, value) = attribute.split_once('=').unwrap_or((attribute, ""));
        circumstances.declaration.set_attribute(key, value);
    }
    arguments.convention.iter().for_each(|name| circumstances.declaration.set_calling_convention(name));
    let opcode = flags::opcode(&arguments.opcode)?;
    let explanation =
        Explanation::under(&mut legalizer, opcode, &types, &circumstances).map_err(|problem| anyhow!(problem))?;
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
    let is_label = |line: &str| line.starts_with("bb.");
    let copies = if sequence.iter().filter(|line| !is_label(line)).count() > cost { " and copies" } else { "" };
    match cost {
        0 => say!("\nfolds into the instructions around it")?,
        1 if explanation.steps().is_empty() => say!("\nis legal")?,
        1 => say!("\nbecomes 1 instruction{copies}:")?,
        cost => say!("\nbecomes {cost} instructions{copies}:")?,
    }
    let indented = |line: &String| if is_label(line) { say!("{line}") } else { say!("  {line}") };
    sequence.iter().filter(|_| !explanation.steps().is_empty()).try_for_each(indented)?;

    // The code generator may need other features than llc does, and then gets another sequence.
    let target = legalizer.target().clone();
    let Ok(options) = gisel_codegen::options_for(&target, legalizer.config().options()) else {
        return Ok(Outcome::Success);
    };
    let mut legalizer = Legalizer::new(&target, &options)?;
    let explanation =
        Explanation::under(&mut legalizer, opcode, &types, &circumstances).map_err(|problem| anyhow!(problem))?;
    if explanation.sequence().is_err() {
        return Ok(Outcome::Success);
    }
    show_selection(explanation.selection(legalizer.config(), &mut CodeGenerator::default()))?;
    Ok(Outcome::Success)
}

fn show_selection(selection: Result<Vec<(String, &Pattern)>, String>) -> Result<()> {
    match selection {
        Ok(patterns) if patterns.is_empty() => Ok(()),
        Ok(patterns) => {
            say!(
                "
`gisel compile` selects:"
            )?;
            patterns.iter().try_for_each(|(inst, pattern)| {
                say!(
                    "  {inst}
    {pattern}: {}",
                    pattern.text()
                )
            })
        }
        Err(problem) => say!(
            "
`gisel compile` refuses it: {problem}"
        ),
    }
}

#[derive(clap::Args)]
pub(crate) struct Check {
    /// Name the cases that were not tried, and the reasons for which rules declined others
    #[arg(long)]
    list_not_tried: bool,
    #[command(flatten)]
    target: TargetFlags,
}

pub(crate) fn check(targets: &[Target], arguments: &Check) -> Result<Outcome> {
    let (target, options) = arguments.target.resolve(targets)?;
    let is_exact = arguments.target.names_features();
    let mut configurations = configurations(target.table(), &options);
    if is_exact {
        let variants: Vec<_> = target.table().variants().iter().map(|variant| variant.options(&options)).collect();
        configurations.retain(|other| *other == options || variants.contains(other));
    }
    let mut check = check_table(&target, &configurations)?;
    if target.table().has_machine_code() {
        check.add_selection(&target, &configurations, &mut CodeGenerator::default().with_verification(true))?;
    }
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
        check.declined_by_reason().try_for_each(|(reason, count)| say!("declined {count} times: {reason}"))?;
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
    let mut legalizer = arguments.target.legalizer(targets, None)?;
    crate::output::write(&arguments.output, html_report(&mut legalizer)).map(|()| Outcome::Success)
}
