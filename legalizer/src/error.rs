//! Why a function could not be legalized.

use std::fmt;

use gisel_mir::{Function, Opcode, Type};
use gisel_rules::{Action, Decision, Pattern, Query, Rule};

/// One rewrite on the way from an instruction of the input.
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) query: Query,
    pub(crate) decision: Decision,
    /// The pattern that a `lower` rule or a hook applied.
    pub(crate) lowering: Option<&'static Pattern>,
}

impl Step {
    /// The opcode that was rewritten.
    pub fn opcode(&self) -> Opcode {
        self.query.opcode()
    }

    /// Its type at each type index.
    pub fn types(&self) -> &[Type] {
        self.query.types()
    }

    /// What was done.
    pub fn action(&self) -> Action {
        self.decision.action()
    }

    /// The rule that asked for it.
    pub fn rule(&self) -> Option<&'static Rule> {
        self.decision.rule()
    }

    /// The pattern that did it: the rule itself, a lowering that the rule asks for, or a combine.
    pub fn pattern(&self) -> Option<&'static Pattern> {
        if let Action::Rewrite(pattern) = self.action() { Some(pattern) } else { self.lowering }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.opcode())?;
        self.types().iter().filter(|ty| !ty.is_none()).try_for_each(|ty| write!(f, " {ty}"))?;
        write!(f, ": {}", self.action())?;
        match (self.rule(), self.pattern()) {
            (_, Some(pattern)) if matches!(self.action(), Action::Rewrite(_)) => write!(f, " ({pattern})"),
            (Some(rule), Some(pattern)) => write!(f, " ({rule}, by {pattern})"),
            (Some(rule), None) => write!(f, " ({rule})"),
            (None, _) => Ok(()),
        }
    }
}

/// The kind of a failure.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Cause {
    /// No rule matches, or the one that does says `unsupported`.
    Unsupported,
    /// The action cannot be done on this instruction.
    Refused,
    /// The rules go round in a cycle.
    Loop,
    /// The function grew past the limit on instructions, or on rewrites that follow from one another.
    TooLarge,
    /// A call of an intrinsic does not fit its declaration.
    BadIntrinsicCall,
    /// The [`Observer`](crate::Observer) rejected a rewrite.
    Rejected,
    /// The function's attributes give no usable configuration.
    Configuration,
    /// [`Legalizer::check_legal`](crate::Legalizer::check_legal) found an instruction that is not legal.
    NotLegal,
    /// A physical register, an intrinsic or a legal instruction needs a value of a type that no legal instruction makes.
    NoLegalType,
    /// The rule file's calling convention or call sequence would put two values in one register.
    BadCallSequence,
}

#[derive(Clone, Debug)]
pub(crate) struct Details {
    pub(crate) cause: Cause,
    pub(crate) reason: String,
    pub(crate) function: String,
    pub(crate) instruction: String,
    pub(crate) position: Option<(u32, u32)>,
    pub(crate) steps: Vec<Step>,
    pub(crate) help: Option<String>,
    pub(crate) partial: Option<Function>,
}

/// A failure. It displays the function, the instruction, each step with its rule, and the reason.
#[derive(Clone, Debug)]
pub struct LegalizeError(pub(crate) Box<Details>);

impl LegalizeError {
    pub(crate) fn new(cause: Cause, function: &Function, reason: String) -> Self {
        let function = function.name().to_owned();
        let instruction = String::new();
        Self(Box::new(Details {
            cause,
            reason,
            function,
            instruction,
            position: None,
            steps: Vec::new(),
            help: None,
            partial: None,
        }))
    }

    /// The kind of failure.
    pub fn cause(&self) -> Cause {
        self.0.cause
    }

    /// Why the last step could not be taken.
    pub fn reason(&self) -> &str {
        &self.0.reason
    }

    /// The name of the function.
    pub fn function(&self) -> &str {
        &self.0.function
    }

    /// The instruction of the input at which it began, as MIR.
    pub fn instruction(&self) -> &str {
        &self.0.instruction
    }

    /// The line and column of that instruction, if it was read from text.
    pub fn position(&self) -> Option<(u32, u32)> {
        self.0.position
    }

    /// The steps from that instruction to the failure. For a loop, they end with one round of the cycle.
    pub fn steps(&self) -> &[Step] {
        &self.0.steps
    }

    /// A rule that would mend it, if a rule is what it lacks.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The function as it stood at the failure.
    pub fn half_legalized(&self) -> Option<&Function> {
        self.0.partial.as_ref()
    }
}

impl fmt::Display for LegalizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { cause, reason, function, instruction, steps, .. } = &*self.0;
        match cause {
            Cause::Rejected => write!(f, "wrong rewrite in `{function}`: {reason}")?,
            Cause::NotLegal => write!(f, "`{function}` is not legal")?,
            _ => write!(f, "cannot legalize `{function}`: {reason}")?,
        }
        if !instruction.is_empty() {
            write!(f, "\n  {instruction}")?;
        }
        steps.iter().try_for_each(|step| write!(f, "\n    {step}"))?;
        self.help().map_or(Ok(()), |help| write!(f, "\n  help: {help}"))
    }
}

impl std::error::Error for LegalizeError {}
