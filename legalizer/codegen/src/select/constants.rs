//! How long the sequence for a constant is.

use super::Matcher;
use super::selection::Argument;
use crate::machine::OperandInfo;

/// Patterns for constants that need this many others in turn go round in a circle.
pub(super) const MAX_CHAIN: u32 = 16;

impl Matcher {
    /// How many instructions put a constant in an integer register. It is [`u32::MAX`] if the patterns cannot.
    pub(super) fn constant_length(&mut self, value: i64) -> u32 {
        if let Some(&known) = self.constant_lengths.get(&value) {
            return known;
        }
        let length = self.chain_length(value, 0);
        self.constant_lengths.insert(value, length);
        length
    }

    fn chain_length(&mut self, value: i64, depth: u32) -> u32 {
        let Some(selection) = self.constant(value).filter(|_| depth < MAX_CHAIN) else { return u32::MAX };
        let machine = self.machine.clone();
        let mut length = 0u32;
        for step in &selection.steps {
            let instruction = machine.instruction(step.instruction);
            length = length.saturating_add(instruction.cost);
            for (info, argument) in instruction.sources().iter().zip(&step.arguments) {
                match (info, *argument) {
                    (&OperandInfo::Register(class), Argument::Constant(0)) if machine.class(class).zero.is_some() => {}
                    (OperandInfo::Register(_), Argument::Constant(other)) if length < u32::MAX => {
                        length = length.saturating_add(self.chain_length(other, depth + 1));
                    }
                    _ => {}
                }
            }
        }
        if selection.results.iter().all(|result| matches!(result, Argument::Built(_))) { length } else { u32::MAX }
    }
}
