//! The `gisel` command, as a library. One call gives a backend every subcommand with its own rules and hooks:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     gisel::main(&[gisel_targets::riscv::target()])
//! }
//! ```
//!
//! A test can give the arguments itself:
//!
//! ```
//! let arguments = ["gisel", "explain", "G_ADD", "s64", "-mtriple=riscv32"];
//! let status = gisel::main_with_arguments(&[gisel_targets::riscv::target()], arguments);
//! assert_eq!(status, std::process::ExitCode::SUCCESS);
//! ```

/// Prints a line, and gives an error if it cannot be written.
macro_rules! say {
    ($($arguments:tt)*) => {
        crate::output::print_line(format_args!($($arguments)*))
    };
}

/// Prints a line of standard error, which may be closed or full.
macro_rules! warn {
    ($($arguments:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($arguments)*);
    }};
}

mod analyse;
mod compile;
mod conform;
mod flags;
mod foreign;
mod fuzz;
mod gen_rules;
mod info;
mod input;
mod output;
mod pipeline;
mod program;
mod prove;
mod run;
mod source;
mod trace;
mod validate;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use gisel_legalizer::Target;

use self::pipeline::{Pass, Plan};

const EXAMPLES: &str = "Examples:
  gisel legalize in.mir -mtriple=riscv32 -mattr=+m -o out.mir
  gisel compile in.ll -o out.s
  gisel validate in.mir out.mir -mtriple=riscv32 -mattr=+m
  gisel run out.mir -mtriple=riscv32 --function f --set x10=5
  gisel explain G_ADD s65 -mtriple=riscv32
  gisel check --rules my.td";

/// A legalizer for generic machine IR. It reads LLVM's IR and MIR, and writes MIR or assembly.
///
/// Exit status 0 is success, 1 is a finding about well-formed input, and 2 is a bad call or a file that cannot be read.
/// Long flags take one dash or two, as llc's do. Called by the name `llc`, it takes llc's line with no subcommand.
#[derive(Parser)]
#[command(name = "gisel", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Turn LLVM IR into generic instructions, and stop before the legalizer
    Translate(pipeline::Arguments),
    /// Rewrite the functions of a file until the target can select every instruction
    Legalize(pipeline::Arguments),
    /// Simplify the functions of a file. Those that are legalized stay legal
    Combine(pipeline::Arguments),
    /// Take a file all the way to assembly, for a target whose rule file declares its instructions
    Compile(compile::Arguments),
    /// Run a function, legalized or not, and print the registers that it returns
    Run(run::Arguments),
    /// Compare each function before and after a legalization, whoever made it
    Validate(validate::Arguments),
    /// Legalize random functions and validate the results
    Fuzz(fuzz::Arguments),
    /// Show the path from one instruction to legal code, with the rule of each step
    Explain(analyse::Explain),
    /// Find gaps, loops, hidden rules and impossible actions in a target's rules
    ///
    /// It tries each system, option and function attribute that a rule tests. Without -mattr or -mcpu it also tries
    /// no feature, every feature, and each feature alone.
    Check(analyse::Check),
    /// Run each declared instruction and random calls on the real machine, with its C compiler and its emulator
    Conform(conform::Arguments),
    /// Draw opcodes against types as an HTML page
    Report(analyse::Report),
    /// Prove with z3 that legalizations, or the patterns of a rule file, are right for all inputs
    Prove(prove::Arguments),
    /// Compile a rule file to a Rust module, or check that the module is up to date
    GenRules(gen_rules::Arguments),
    /// List the functions of a file, with their kernel annotations
    Info(info::Info),
    /// Write a file in the text form or in the compact binary form
    Convert(info::Convert),
    /// Print a script that completes the command in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// How a subcommand ended, if it could run. Its findings are already printed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Success,
    Finding,
}

impl Outcome {
    fn of(is_success: bool) -> Self {
        if is_success { Outcome::Success } else { Outcome::Finding }
    }
}

/// Runs the command on the arguments of the process.
pub fn main(targets: &[Target]) -> ExitCode {
    main_with_arguments(targets, std::env::args_os())
}

/// Runs the command on these arguments, of which the first is the name of the program.
pub fn main_with_arguments(targets: &[Target], arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let arguments = flags::with_subcommand(arguments.into_iter().map(Into::into).collect());
    let command = Arguments::command();
    let arguments = flags::respell(&command, arguments);
    let arguments = match command.try_get_matches_from(arguments).and_then(|found| Arguments::from_arg_matches(&found))
    {
        Ok(arguments) => arguments,
        Err(error) => {
            let is_lost = error.print().is_err_and(|error| error.kind() != std::io::ErrorKind::BrokenPipe);
            return ExitCode::from(if error.use_stderr() || is_lost { 2 } else { 0 });
        }
    };
    let outcome = match &arguments.command {
        Command::Translate(arguments) => pipeline::run(targets, arguments, Plan::of(&[])),
        Command::Legalize(arguments) => pipeline::run(targets, arguments, Plan::legalize(arguments.combine)),
        Command::Combine(arguments) => pipeline::run(targets, arguments, Plan::of(&[Pass::Combine])),
        Command::Compile(arguments) => compile::run(targets, arguments),
        Command::Run(arguments) => run::run(targets, arguments),
        Command::Validate(arguments) => validate::run(targets, arguments),
        Command::Fuzz(arguments) => fuzz::run(targets, arguments),
        Command::Explain(arguments) => analyse::explain(targets, arguments),
        Command::Check(arguments) => analyse::check(targets, arguments),
        Command::Conform(arguments) => conform::run(targets, arguments),
        Command::Report(arguments) => analyse::report(targets, arguments),
        Command::Prove(arguments) => prove::run(targets, arguments),
        Command::GenRules(arguments) => gen_rules::run(arguments),
        Command::Info(arguments) => info::info(arguments),
        Command::Convert(arguments) => info::convert(arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Arguments::command(), "gisel", &mut script);
            output::write("-".as_ref(), script).map(|()| Outcome::Success)
        }
    };
    match outcome {
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::Finding) => ExitCode::FAILURE,
        Err(error) => {
            let has_label = error.is::<input::PlacedError>()
                || error.is::<source::Refusal>()
                || error.is::<gisel_legalizer::rules::Errors>();
            warn!("{}{error:#}", if has_label { "" } else { "error: " });
            ExitCode::from(2)
        }
    }
}
