//! What follows the legalizer, as the checks see it.

use std::sync::Arc;

use gisel_mir::{Function, Inst};
use gisel_rules::{Config, ConfigError, Pattern};

use crate::{Options, Target};

/// An instruction selector. With one, the checks go on past legal code.
pub trait Selector {
    /// The options under which code is legalized for it, or why it does not serve these.
    fn options(&self, target: &Target, options: &Options) -> Result<Options, ConfigError>;

    /// Selects the instructions of a legal function, or says why it cannot.
    fn select(&mut self, config: &Arc<Config>, legal: &Function) -> Result<Selected, String>;
}

/// What a [`Selector`] makes of a legal function.
pub struct Selected {
    /// The function with machine instructions, which the interpreter runs by their semantics.
    pub function: Function,
    /// Each instruction of the legal function that a pattern selected, with that pattern.
    pub patterns: Vec<(Inst, &'static Pattern)>,
}
