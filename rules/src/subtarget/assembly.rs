//! What the constraints of inline assembly mean to llc, under the switches of a configuration.

use super::machine_code::records;
use super::register_list::register_names;
use super::settings::{AsmImmediateSettings, AsmMemorySettings, AsmRegistersSettings, Record};
use crate::evaluate::{Evaluator, Memo};
use crate::{Config, ConfigError};

/// The `AsmRegisters`, `AsmMemory` and `AsmImmediate` that a configuration has.
#[derive(Debug)]
#[doc(hidden)]
pub struct AsmOperands {
    pub registers: Vec<AsmRegistersSettings>,
    pub memories: Vec<AsmMemorySettings>,
    pub immediates: Vec<AsmImmediateSettings>,
}

impl AsmRegistersSettings {
    /// The register that `{name}` stands for. The names go through the list of registers, and may do so again.
    #[doc(hidden)]
    pub fn named(&self, name: &str) -> Option<String> {
        let position = register_names(&self.names).position(|own| own == name)?;
        let mut registers: Vec<String> = register_names(&self.registers).collect();
        Some(registers.swap_remove(position.checked_rem(registers.len())?))
    }
}

impl Config {
    /// Whether inline assembly is lowered for llc, and not left to a code generator.
    #[doc(hidden)]
    pub fn lowers_inline_assembly(&self) -> bool {
        self.asm_operands().map_or(true, |declared| !declared.registers.is_empty())
    }

    #[doc(hidden)]
    pub fn asm_operands(&self) -> Result<&AsmOperands, ConfigError> {
        let resolve =
            || Ok(AsmOperands { registers: self.all_of()?, memories: self.all_of()?, immediates: self.all_of()? });
        self.subtarget.asm_operands.get_or_init(resolve).as_ref().map_err(Clone::clone)
    }

    fn all_of<R: Record>(&self) -> Result<Vec<R>, ConfigError> {
        let found = records(&mut Evaluator::new(self, &mut Memo::default()), self.table)?;
        Ok(found.into_iter().map(|(_, settings)| settings).collect())
    }
}
