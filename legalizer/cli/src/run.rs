//! `gisel run`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use gisel_check::{Interpreter, Process, Stop};
use gisel_legalizer::Target;
use gisel_legalizer::mir::{Function, WideInt};
use gisel_legalizer::rules::ConfigError;

use crate::Outcome;
use crate::flags::TargetFlags;
use crate::program::Program;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The file of IR or MIR, or - for standard input
    input: PathBuf,
    /// The function to run [default: the whole program if an IR module has `main`, or else the only function]
    #[arg(long, short, value_name = "NAME")]
    function: Option<String>,
    /// Legalize the functions first
    #[arg(long)]
    legalize: bool,
    /// The value of a physical register, in decimal or with 0x; the others are zero. On a GPU, a list gives each lane its own
    #[arg(long, value_name = "REGISTER=VALUE")]
    set: Vec<String>,
    /// On a GPU, the mask of the active lanes
    #[arg(long, default_value = "-1", value_name = "MASK", allow_hyphen_values = true)]
    exec: String,
    /// How many instructions may run
    #[arg(long, default_value_t = 10_000_000, value_name = "N")]
    step_limit: u64,
    /// The length of scalable vectors
    #[arg(long, default_value_t = 2, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    vscale: u32,
    #[command(flatten)]
    target: TargetFlags,
}

/// The most bits that one value may have.
const MAX_BITS: u32 = 4096;

/// A negative number has 64 bits, or as many more as it needs.
fn number(text: &str) -> Option<WideInt> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let (digits, radix) = digits.strip_prefix("0x").map_or((digits, 10), |digits| (digits, 16));
    let small = |value: u32| WideInt::new(MAX_BITS, value.into());
    let digits = Some(digits).filter(|digits| (1..MAX_BITS as usize / 4).contains(&digits.len()))?;
    let magnitude = digits
        .chars()
        .try_fold(small(0), |sum, digit| Some(&(&sum * &small(radix)) + &small(digit.to_digit(radix)?)))?;
    let bits = (MAX_BITS - magnitude.leading_zeros()).max(1).next_multiple_of(64);
    Some(if text.starts_with('-') { &small(0) - &magnitude } else { magnitude }.zext(bits))
}

fn setting(text: &str) -> Result<(&str, Vec<WideInt>)> {
    let parsed = text.split_once('=').and_then(|(name, values)| {
        Some((name.trim_start_matches('$'), values.split(',').map(number).collect::<Option<_>>()?))
    });
    parsed
        .filter(|setting| !setting.0.is_empty())
        .ok_or_else(|| anyhow!("--set takes REGISTER=VALUE, such as x10=5 or x11=0x7, not `{text}`"))
}

/// One line for each register: its value if the active lanes agree, and otherwise that of each lane.
fn lines(lanes: &[Option<Vec<(String, WideInt)>>]) -> Vec<String> {
    let line = |(at, (name, first)): (usize, &(String, WideInt))| {
        let values = || lanes.iter().map(|lane| lane.as_ref().and_then(|results| Some(&results.get(at)?.1)));
        match values().flatten().all(|value| value == first) {
            true => format!("{name} = {first:#x}\n"),
            false => format!(
                "{name} = {}\n",
                values()
                    .map(|value| value.map_or("-".to_owned(), |value| format!("{value:#x}")))
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
        }
    };
    lanes.iter().flatten().take(1).flatten().enumerate().map(line).collect()
}

fn hint(stop: &Stop) -> &'static str {
    if matches!(stop, Stop::StepLimit(_)) { "; --step-limit allows more" } else { "" }
}

/// Legalizes the functions that are not yet, reports those that fail, and says whether none did.
fn legalize(Program { input, legalizer, functions }: &mut Program) -> bool {
    let mut are_all_legal = true;
    for function in functions.iter_mut().filter(|function| !function.is_legalized()) {
        if let Err(error) = legalizer.legalize(function) {
            warn!("{}", input.message(error.position(), "error", &error));
            are_all_legal = false;
        }
    }
    are_all_legal
}

/// Runs the whole program, whose `main` is the function at this index.
fn run_process(program: Program, main: usize, arguments: &Arguments) -> Result<Outcome> {
    let Program { input, mut legalizer, functions } = program;
    let config = legalizer.config_for(&functions[main])?.clone();
    let globals = functions[main].ir_module().map(|module| module.globals(config.layout())).transpose();
    let globals = globals.map_err(|error| input.ir_error(&error))?.unwrap_or_default();
    let process = Process::new(legalizer.target(), &config);
    let process = process.with_step_limit(arguments.step_limit).with_vscale(arguments.vscale);
    let mut output = std::io::stdout();
    let ended = process.run(&functions, &globals, &mut output);
    output.flush().context("cannot write the program's output")?;
    let problem = match ended {
        Ok(0) => return Ok(Outcome::Success),
        Ok(status) => format!("the program exits with the status {status}"),
        Err(error) => format!("{error}{}", hint(&error.stop)),
    };
    warn!("{}", input.message(None, "error", problem));
    Ok(Outcome::Finding)
}

pub(crate) fn run(targets: &[Target], arguments: &Arguments) -> Result<Outcome> {
    let registers = arguments.set.iter().map(|text| setting(text)).collect::<Result<Vec<_>>>()?;
    let exec = number(&arguments.exec)
        .and_then(|mask| mask.to_u64())
        .ok_or_else(|| anyhow!("--exec takes a mask of up to 64 bits"))?;
    let mut program = Program::read(&arguments.input, &arguments.target, targets)?;
    if arguments.legalize && !legalize(&mut program) {
        return Ok(Outcome::Finding);
    }
    let is_main = |function: &Function| function.name() == "main" && function.ir_module().is_some();
    let main = program.functions.iter().position(is_main);
    if let Some(main) = main.filter(|_| arguments.function.is_none() && registers.is_empty()) {
        return run_process(program, main, arguments);
    }
    let Program { input, mut legalizer, functions } = program;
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
    let interpreter = interpreter.with_step_limit(arguments.step_limit).with_vscale(arguments.vscale);
    let outcome = match legalizer.target().semantics().wave_size(&config) {
        1 if registers.iter().any(|register| register.1.len() > 1) => {
            bail!("this target has no lanes: give each register one value")
        }
        1 => interpreter
            .run(function, &registers.iter().map(|(name, values)| (*name, values[0].clone())).collect::<Vec<_>>())
            .map(|results| vec![Some(results)]),
        _ => interpreter.run_wave(function, &registers, exec),
    };
    match outcome {
        Ok(lanes) => crate::output::write("-".as_ref(), lines(&lanes).concat()).map(|()| Outcome::Success),
        Err(stop) => {
            let hint = hint(&stop);
            warn!("{}", input.message(None, "error", format_args!("`{}` stopped: {stop}{hint}", function.name())));
            Ok(Outcome::Finding)
        }
    }
}
