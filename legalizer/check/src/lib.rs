//! Checks for the gisel legalizer, all built on one evaluator of what each generic opcode means.
//!
//! - [`Interpreter`] runs a function, [`Instance`] several with globals and host functions, and [`Process`] a whole
//!   program from its `main`.
//! - [`Validator`] compares a function before and after legalization, and [`RewriteValidator`] each rewrite.
//! - [`Fuzzer`] makes functions, legalizes them and validates the result.
//! - [`Explanation`], [`check_table`] and [`html_report`] show what a table does.
//! - [`Claim`] and [`Validator::prove`] prove a refinement with z3.
//! - [`PatternChecker`] tests and proves the patterns of a rule file.
//! - [`Conformance`] holds the instructions and the convention of a rule file against the real machine.
//! - [`run_file_tests`] runs a folder of MIR-in/MIR-out tests.
//!
//! ```
//! use gisel_check::{Validation, Validator};
//! use gisel_legalizer::mir::{Builder, Type};
//! use gisel_legalizer::{Legalizer, Options, Target, rules};
//!
//! let target = Target::new(rules::compile_text("toy.td", "
//!     def G_CONSTANT, G_ADD, G_AND, G_OR : Rules { legal for [s32]; }
//!     def G_ICMP : Rules { legal for [(s32, s32)]; }")?);
//! let mut legalizer = Legalizer::new(&target, &Options::new("toy"))?;
//! let mut before = legalizer.new_function("add64");
//! let b = Builder::new(&mut before);
//! let [x, y] = b.parameters([Type::S64, Type::S64]);
//! b.ret([b.add(x, y)]);
//!
//! let after = legalizer.into_legal(before.clone())?;
//! assert!(matches!(Validator::new(&target, legalizer.config()).compare(&before, &after), Validation::Equal(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod conformance;
mod fuzz;
mod harness;
mod interpreter;
mod lint;
mod patterns;
mod prove;
mod semantics;
#[doc(hidden)]
pub mod signatures;
mod testgen;
mod validate;

pub use conformance::{Conformance, ProgramOutcome, ProgramRunner};
pub use fuzz::{Finding, FuzzRun, Fuzzer, MachineFinding, RandomMachine};
pub use harness::{run_file_tests, run_lines};
pub use interpreter::Interpreter;
pub use interpreter::execution::embedding::MemoryView;
pub use interpreter::instance::Instance;
pub use interpreter::process::{Process, ProcessError};
pub use lint::{
    Circumstances, Explanation, Fault, FaultKind, OperationError, TableCheck, check_table, configurations, html_report,
};
pub use patterns::{PatternChecker, PatternVerdict};
pub use prove::{Claim, NoSolver, Proof};
pub use semantics::Stop;
pub use testgen::AccessKind;
pub use validate::observer::RewriteValidator;
pub use validate::{Difference, Validation, Validator};
