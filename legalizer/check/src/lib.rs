//! Checks for the gisel legalizer, all built on one evaluator of what each generic opcode means.
//!
//! - [`Interpreter`] runs a function.
//! - [`Validator`] compares a function before and after legalization, and [`RewriteValidator`] each rewrite.
//! - [`Fuzzer`] makes functions, legalizes them and validates the result.
//! - [`Explanation`], [`check_table`] and [`html_report`] show what a table does.
//! - [`Claim`] and [`Validator::prove`] prove a refinement with z3.
//! - [`PatternChecker`] tests and proves the patterns of a rule file.
//! - [`run_file_tests`] runs a folder of MIR-in/MIR-out tests.

mod analysis;
mod concrete;
mod craft;
mod fuzz;
mod harness;
mod interpreter;
mod observer;
mod patterns;
mod prove;
mod refine;
mod run;
mod sample;
mod semantics;
mod trial;
mod validate;
mod wave;
mod world;

pub use analysis::{Explanation, Fault, FaultKind, TableCheck, check_table, configurations, html_report};
pub use craft::AccessKind;
pub use fuzz::{Finding, FuzzRun, Fuzzer, MachineFinding, RandomMachine};
pub use harness::{options_from_flags, run_file_tests};
pub use interpreter::Interpreter;
pub use observer::RewriteValidator;
pub use patterns::{PatternChecker, PatternVerdict};
pub use prove::{Claim, NoSolver, Proof};
pub use semantics::Stop;
pub use validate::{Difference, Validation, Validator, hex};
