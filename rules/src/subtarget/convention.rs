//! A calling convention of one subtarget: its registers, its rules and its call sequences.

use std::sync::{Arc, OnceLock};

use gisel_mir::{Flags, ParseError, TargetInfo, Template, Type};

use super::settings::{AbiSettings, ConventionSettings};
use crate::table::{AssignmentRule, ConventionDef};

/// A field of the `Abi` that gives instructions.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[allow(missing_docs)]
pub enum CallSequence {
    Setup,
    Destroy,
    Call,
    IndirectCall,
    VariadicCall,
    TailCall,
    IndirectTailCall,
    Return,
    GlobalBase,
}

const SEQUENCES: usize = CallSequence::GlobalBase as usize + 1;

impl AbiSettings {
    /// The text of a sequence, if it is set.
    pub fn text(&self, sequence: CallSequence) -> Option<&str> {
        match sequence {
            CallSequence::Setup => &self.setup,
            CallSequence::Destroy => &self.destroy,
            CallSequence::Call => &self.call,
            CallSequence::IndirectCall => &self.indirect_call,
            CallSequence::VariadicCall => &self.variadic_call,
            CallSequence::TailCall => &self.tail_call,
            CallSequence::IndirectTailCall => &self.indirect_tail_call,
            CallSequence::Return => &self.r#return,
            CallSequence::GlobalBase => &self.global_base,
        }
        .as_deref()
    }

    /// The instruction that has the role of a sequence, which is its last.
    pub(super) fn last_opcode(&self, sequence: CallSequence) -> Option<&str> {
        let line = self.text(sequence)?.rsplit(';').next()?;
        let after_results = line.split_once(" = ").map_or(line, |sides| sides.1);
        after_results.split_whitespace().find(|word| Flags::from_word(word).is_none())
    }
}

/// A register that a convention assigns, with what decides whether it overlaps another.
#[derive(Clone, Debug)]
pub struct ArgumentRegister {
    /// The name, without its `$`.
    pub name: String,
    /// The index of the outermost register that holds it. Names that nothing declares are numbered after the others.
    pub root: usize,
    /// The bit of that register at which it starts.
    pub offset: u32,
    /// Whether the `Machine` keeps it from the compiler's use.
    pub is_reserved: bool,
}

/// A rule that may hold on this subtarget.
#[derive(Debug)]
pub(super) struct ResolvedRule {
    pub(super) source: &'static AssignmentRule,
    /// The type that the registers hold, unless it depends on the value.
    pub(super) part: Option<Type>,
    pub(super) registers: Vec<ArgumentRegister>,
}

/// One `CallingConv` of a subtarget.
#[derive(Debug)]
pub struct Convention {
    pub(super) def: &'static ConventionDef,
    /// Its parameters.
    pub settings: ConventionSettings,
    /// They are resolved before a `Config` gives the convention out.
    pub(super) rules: OnceLock<Vec<ResolvedRule>>,
    /// Each is parsed when it is first used.
    pub(super) sequences: [OnceLock<Result<Template, ParseError>>; SEQUENCES],
}

impl Convention {
    pub(super) fn rules(&self) -> &[ResolvedRule] {
        self.rules.get().expect("the rules are resolved")
    }

    /// The file and the line of each rule that may hold on this subtarget, in the order that they are tried.
    #[doc(hidden)]
    pub fn places(&self) -> impl Iterator<Item = (&'static str, u32)> {
        self.rules().iter().map(|rule| rule.source.place)
    }

    /// Whether this is its name in the rule file, or one of LLVM's names for it.
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.def.name == name || self.settings.names.split_whitespace().any(|own| own == name)
    }

    /// Instructions that may mention the convention's register mask.
    pub(super) fn parse(&self, text: &str, target: &Arc<TargetInfo>) -> Result<Template, ParseError> {
        Template::parse(&text.replace("{preserved}", &self.settings.preserved), target)
    }
}
