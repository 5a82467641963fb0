//! Checks for the gisel legalizer, all built on one evaluator of what each generic opcode means.
//!
//! - [`Interpreter`] runs a function.
//! - [`Validator`] compares a function before and after legalization, and [`RewriteValidator`] each rewrite.
//! - [`Fuzzer`] makes functions, legalizes them and validates the result.
//! - [`run_file_tests`] runs a folder of MIR-in/MIR-out tests.

mod concrete;
mod craft;
mod fuzz;
mod harness;
mod interpreter;
mod meaning;
mod observer;
mod refine;
mod run;
mod sample;
mod validate;
mod world;

pub use fuzz::{Finding, FuzzRun, Fuzzer};
pub use harness::{options_from_flags, run_file_tests};
pub use interpreter::Interpreter;
pub use meaning::Stop;
pub use observer::RewriteValidator;
pub use validate::{Difference, Validation, Validator, hex};
