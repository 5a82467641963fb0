//! `gisel run`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use gisel_check::{Interpreter, hex};
use gisel_legalizer::Target;
use gisel_legalizer::mir::WideInt;
use gisel_legalizer::rules::ConfigError;

use crate::Outcome;
use crate::flags::TargetFlags;
use crate::program::Program;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The MIR file, or - for standard input
    input: PathBuf,
    /// The function to run [default: the only one]
    #[arg(long, short, value_name = "NAME")]
    function: Option<String>,
    /// The value of a physical register, in decimal or with 0x; the others are zero
    #[arg(long, value_name = "REGISTER=VALUE")]
    set: Vec<String>,
    /// How many instructions may run
    #[arg(long, default_value_t = 10_000_000, value_name = "N")]
    step_limit: u64,
    /// The length of scalable vectors
    #[arg(long, default_value_t = 2, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    vscale: u32,
    #[command(flatten)]
    target: TargetFlags,
}

/// A negative value fills any register that a program reads, with its sign.
const REGISTER_BITS: u32 = 1024;

fn setting(text: &str) -> Result<(&str, WideInt)> {
    let bad = || anyhow!("--set takes REGISTER=VALUE, such as x10=5 or x11=0x7, not `{text}`");
    let (name, value) = text.split_once('=').ok_or_else(bad)?;
    let (digits, radix) = value
        .trim_start_matches('-')
        .strip_prefix("0x")
        .map_or((value.trim_start_matches('-'), 10), |digits| (digits, 16));
    if name.is_empty() || digits.is_empty() || digits.len() > REGISTER_BITS as usize / 4 {
        return Err(bad());
    }
    let number = |value: u32| WideInt::new(REGISTER_BITS, value.into());
    let magnitude = digits
        .chars()
        .try_fold(number(0), |sum, digit| Some(&(&sum * &number(radix)) + &number(digit.to_digit(radix)?)))
        .ok_or_else(bad)?;
    Ok((name.trim_start_matches('$'), if value.starts_with('-') { &number(0) - &magnitude } else { magnitude }))
}

pub(crate) fn run(targets: &[Target], arguments: &Arguments) -> Result<Outcome> {
    let registers = arguments.set.iter().map(|text| setting(text)).collect::<Result<Vec<_>>>()?;
    let Program { input, mut legalizer, functions } = Program::read(&arguments.input, &arguments.target, targets)?;
    let function = match (&arguments.function, &functions[..]) {
        (None, [only]) => only,
        (None, _) => bail!("{} has {} functions: name one with --function", input.name, functions.len()),
        (Some(name), _) => {
            let unknown = || ConfigError::unknown("function", name, functions.iter().map(|function| function.name()));
            functions.iter().find(|function| function.name() == name).ok_or_else(unknown)?
        }
    };
    let config = legalizer.config_for(function)?.clone();
    let interpreter = Interpreter::new(legalizer.target(), &config).with_functions(&functions);
    match interpreter.with_step_limit(arguments.step_limit).with_vscale(arguments.vscale).run(function, &registers) {
        Ok(results) => {
            let lines: Vec<String> = results.iter().map(|(name, value)| format!("{name} = {}\n", hex(value))).collect();
            crate::files::write("-".as_ref(), &lines).map(|()| Outcome::Success)
        }
        Err(stop) => {
            let hint = if matches!(stop, gisel_check::Stop::StepLimit(_)) { "; --step-limit allows more" } else { "" };
            eprintln!("{}", input.message(None, "error", format_args!("`{}` stopped: {stop}{hint}", function.name())));
            Ok(Outcome::Finding)
        }
    }
}
