//! The rule language of the gisel legalizer: its compiler, the [`Table`] that it compiles to, and the
//! one evaluator of that table.
//!
//! [`compile`] gives a table at run time, and [`generate`] writes the same table as Rust.
//!
//! ```
//! use gisel_mir::{Type, op};
//! use gisel_rules::{Action, Config, Options, Oracle, Query};
//!
//! let rules = r#"
//!     def Toy : Triple<"toy">;
//!     def G_ADD : Rules {
//!       legal for [s32];
//!       widen type0 to s32 if type0.bits < 32;
//!     }"#;
//! let table = gisel_rules::compile_text("toy.td", rules).unwrap();
//! let config = Config::new(table, &Options::new("toy"), None).unwrap();
//! let verdict = Oracle::new(config.into(), None).decide(&Query::new(op::G_ADD, &[Type::S8]));
//! assert_eq!(verdict.action(), Action::Widen(0, Type::S32));
//! assert_eq!(verdict.rule().unwrap().to_string(), "toy.td:5");
//! ```

mod annotation;
mod architecture;
mod build;
mod cache;
mod compile;
mod config;
mod coverage;
mod demand;
mod diagnostic;
mod evaluate;
mod generate;
mod libcall;
mod options;
mod oracle;
mod pattern;
mod query;
mod register_list;
mod subtarget;
mod syntax;
#[doc(hidden)]
pub mod table;
mod variants;
mod verdict;

pub use build::build_module;
pub use compile::{compile, compile_text, compile_with};
pub use config::{Config, ConfigError};
pub use coverage::Reach;
pub use diagnostic::Errors;
use evaluate::Value;
pub use generate::{GeneratedFile, generate};
pub use libcall::DeclaredLibcall;
pub use options::Options;
pub use oracle::Oracle;
#[doc(hidden)]
pub use pattern::{Instance, Plan};
pub use query::Query;
#[doc(hidden)]
pub use subtarget::assignment::{Argument, Assigner, Assignment, RegisterChoice};
pub use subtarget::convention::{ArgumentRegister, CallSequence, Convention};
pub use subtarget::settings::{AbiSettings, ConventionSettings, MachineSettings, RuntimeSettings};
pub use subtarget::{Subtarget, WideCopy};
pub use table::{Action, Method, Pattern, Rule, Table};
pub use variants::Variant;
pub use verdict::Verdict;
