//! The answer to a legality query.

use crate::table::{Action, Rule};

/// What the rules say about an instruction.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub(crate) action: Action,
    pub(crate) rule: Option<&'static Rule>,
    pub(crate) is_cycle: bool,
    /// The number of the rule among those of its opcode.
    pub(crate) position: u32,
}

impl Decision {
    pub(crate) const LEGAL: Decision = Decision { action: Action::Legal, rule: None, is_cycle: false, position: 0 };

    /// The action. If no rule matches, it is [`Action::Unsupported`].
    #[inline]
    pub fn action(&self) -> Action {
        self.action
    }

    /// The rule that matched.
    pub fn rule(&self) -> Option<&'static Rule> {
        self.rule
    }

    /// Whether the [rule](Decision::rule) asks a question, such as `legal(...)`, whose answer depends on itself.
    /// The action is then [`Action::Unsupported`], and its reason shows the cycle.
    pub fn is_cycle(&self) -> bool {
        self.is_cycle
    }
}
