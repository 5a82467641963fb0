//! Why code could not be generated.

use gisel_legalizer::LegalizeError;
use gisel_legalizer::mir::{Function, Inst, IrError};
use gisel_legalizer::rules::ConfigError;

/// Why a module or a function was not compiled.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CompileError {
    /// The options or the rule file describe no machine that code can be generated for.
    #[error(transparent)]
    Configuration(#[from] ConfigError),
    /// A function could not be legalized.
    #[error(transparent)]
    Legalize(#[from] LegalizeError),
    /// The module's globals could not be read.
    #[error(transparent)]
    Globals(#[from] IrError),
    /// A function or a global has something that the code generator or the rule file does not serve.
    #[error("cannot compile `{name}`: {reason}")]
    Refused {
        /// The name of the function or the global.
        name: String,
        /// What it has.
        reason: String,
        /// The line and the column of the instruction, if it comes from a file.
        position: Option<(u32, u32)>,
    },
}

/// A [`CompileError::Refused`] that has yet to get its name.
#[derive(Debug)]
pub(crate) struct Refusal {
    reason: String,
    position: Option<(u32, u32)>,
}

pub(crate) type Refusable<T> = Result<T, Refusal>;

pub(crate) fn refuse<T>(reason: impl Into<String>) -> Refusable<T> {
    Err(Refusal::new(reason))
}

impl Refusal {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Refusal { reason: reason.into(), position: None }
    }

    /// The same refusal, with the instruction that it is about.
    pub(crate) fn at(self, function: &Function, inst: Inst) -> Self {
        let reason = format!("{}\n  {}", self.reason, function.display_inst(inst));
        Refusal { reason, position: function.source_position(inst) }
    }

    pub(crate) fn of(self, name: &str) -> CompileError {
        CompileError::Refused { name: name.to_owned(), reason: self.reason, position: self.position }
    }
}
