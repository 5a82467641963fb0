//! `gisel validate`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use gisel_check::{Proof, Validation, Validator};
use gisel_legalizer::Target;
use gisel_legalizer::mir::Function;

use crate::Outcome;
use crate::flags::TargetFlags;
use crate::input::Input;
use crate::program::{self, Program};
use crate::prove::Tally;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The file of IR or MIR before legalization
    before: PathBuf,
    /// The MIR file after it
    after: PathBuf,
    /// Compare only this function
    #[arg(long, short, value_name = "NAME")]
    function: Option<String>,
    /// How many inputs to try on each function, besides every value of an input of up to 16 bits
    #[arg(long, default_value_t = 300, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    trials: u32,
    /// The seed of the inputs
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// The length of scalable vectors
    #[arg(long, default_value_t = 2, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    vscale: u32,
    /// Prove it with z3 for all inputs, in place of trying some
    #[arg(long)]
    prove: bool,
    /// The solver's time for each function
    #[arg(long, default_value_t = 10, value_name = "SECONDS", requires = "prove")]
    timeout: u32,
    #[command(flatten)]
    target: TargetFlags,
}

pub(crate) fn run(targets: &[Target], arguments: &Arguments) -> Result<Outcome> {
    let Program { mut legalizer, mut functions, .. } = Program::read(&arguments.before, &arguments.target, targets)?;
    let after = Input::read(&arguments.after)?;
    let others = program::functions(&after, &legalizer, targets)?;
    let by_name: std::collections::HashMap<&str, &Function> =
        others.iter().map(|function| (function.name(), function)).collect();
    if let Some(name) = &arguments.function {
        if functions.iter().all(|function| function.name() != name) {
            return Err(gisel_legalizer::rules::ConfigError::unknown(
                "function",
                name,
                functions.iter().map(Function::name),
            )
            .into());
        }
        functions.retain(|function| function.name() == name);
    }
    let [mut equal, mut different, mut approximate, mut skipped] = [0; 4];
    let mut proofs = Tally::default();
    for function in &functions {
        let name = function.name();
        let config = legalizer.config_for(function)?.clone();
        let validator = Validator::new(legalizer.target(), &config)
            .with_trials(arguments.trials)
            .with_seed(arguments.seed)
            .with_vscale(arguments.vscale);
        let absent = || format!("{} does not have it, or marks it `failedISel`", after.name);
        if arguments.prove {
            let proof = by_name
                .get(name)
                .map(|other| validator.prove(function, other, Duration::from_secs(arguments.timeout.into())));
            proofs.add(name, &proof.transpose()?.unwrap_or_else(|| Proof::Unsupported(absent())))?;
            continue;
        }
        match by_name
            .get(name)
            .map_or_else(|| Validation::Skipped(absent()), |other| validator.compare(function, other))
        {
            Validation::Equal(_) => equal += 1,
            Validation::Different(difference) => {
                say!("{name}: differs: {difference}")?;
                different += 1;
            }
            Validation::Skipped(reason) => {
                say!("{name}: skipped: {reason}")?;
                skipped += 1;
            }
            _ => approximate += 1,
        }
    }
    if arguments.prove {
        return proofs.finish();
    }
    let apart = if approximate > 0 { format!(", {approximate} approximate") } else { String::new() };
    say!("{equal} equal, {different} different, {skipped} skipped{apart}")?;
    Ok(Outcome::of(different == 0))
}
