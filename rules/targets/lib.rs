//! The built-in rule files of the gisel legalizer. Give [`FILES`] to `gisel_rules::compile_with`, and a rule file
//! can `include "riscv.td"`.
//!
//! ```
//! let (_, text) = gisel_rule_files::FILES.iter().find(|file| file.0 == "riscv.td").unwrap();
//! assert!(text.contains("G_ADD"));
//! ```

/// The name and the text of each file.
///
/// ```
/// assert!(gisel_rule_files::FILES.iter().any(|file| file.0 == "riscv/abi.td"));
/// ```
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
