//! The rule language of the gisel legalizer: its compiler, the [`Table`] that it compiles to, and the
//! one evaluator of that table.
//!
//! [`compile`] gives a table at run time, and [`generate`] writes the same table as Rust.
//!
//! ```
//! use gisel_mir::{Type, op};
//! use gisel_rules::{Action, Config, Options, LegalizerInfo, Query};
//!
//! let rules = r#"
//!     def Toy : Triple<"toy">;
//!     def G_ADD : Rules {
//!       legal for [s32];
//!       widen type0 to s32 if type0.bits < 32;
//!     }"#;
//! let table = gisel_rules::compile_text("toy.td", rules).unwrap();
//! let config = Config::new(table, &Options::new("toy"), None).unwrap();
//! let decision = LegalizerInfo::new(config.into(), None).decide(&Query::new(op::G_ADD, &[Type::S8]));
//! assert_eq!(decision.action(), Action::Widen(0, Type::S32));
//! assert_eq!(decision.rule().unwrap().to_string(), "toy.td:5");
//! ```

#[cfg(feature = "checking")]
mod checking;
mod compile;
mod evaluate;
mod generate;
mod legality;
mod pattern;
mod subtarget;
mod syntax;
#[doc(hidden)]
pub mod table;

#[cfg(feature = "checking")]
#[doc(hidden)]
pub use checking::{coverage::Reach, instances::Instance, variants::Variant};
pub use compile::{compile, compile_text, compile_with};
use evaluate::Value;
pub use generate::build_script::build_module;
pub use generate::{GeneratedFile, generate};
pub use legality::decision::Decision;
pub use legality::info::LegalizerInfo;
pub use legality::query::Query;
#[doc(hidden)]
pub use pattern::Plan;
#[doc(hidden)]
pub use pattern::selection::{Matched, MatchedSlot, PatternEvaluator};
#[doc(hidden)]
pub use subtarget::assignment::{Argument, Assigner, Assignment, RegisterChoice};
pub use subtarget::config::{Config, ConfigError};
pub use subtarget::convention::{ArgumentRegister, CallSequence, Convention};
pub use subtarget::libcall::DeclaredLibcall;
#[doc(hidden)]
pub use subtarget::machine_code::{MachineCode, MachineInstr};
pub use subtarget::options::Options;
pub use subtarget::settings::{AbiSettings, ConventionSettings, MachineSettings, RuntimeSettings};
#[doc(hidden)]
pub use subtarget::settings::{CodeGenSettings, ImmediateSettings, MachineInstrSettings, RegisterClassSettings};
pub use subtarget::{Subtarget, WideCopy};
#[doc(hidden)]
pub use subtarget::{assembly::AsmOperands, settings::AsmRegistersSettings};
pub use syntax::diagnostic::Errors;
pub use table::{Action, Method, Pattern, Rule, Table};
