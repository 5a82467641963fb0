//! What a rule file tells a code generator, under the switches of a configuration.

use gisel_mir::{Properties, TargetInstruction};
use rustc_hash::FxHashSet;

use super::register_list::register_names;
use super::resolve::record;
use super::settings::{CodeGenSettings, ImmediateSettings, MachineInstrSettings, Record, RegisterClassSettings};
use crate::evaluate::{Evaluator, Memo};
use crate::table::{Expr, Pattern, RecordDef, Role};
use crate::{Config, ConfigError, Table};

/// A `MachineInstr` that a configuration has.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct MachineInstr {
    pub declared: &'static TargetInstruction,
    /// Each result and then each operand: the name of a class or an immediate, `block` or `symbol`.
    pub operands: &'static [&'static str],
    pub settings: MachineInstrSettings,
}

/// The registers, instructions and selection patterns of a configuration. What it lacks is left out.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct MachineCode {
    pub settings: CodeGenSettings,
    pub classes: Vec<(&'static str, RegisterClassSettings)>,
    pub immediates: Vec<(&'static str, ImmediateSettings)>,
    pub instructions: Vec<MachineInstr>,
    pub patterns: Vec<&'static Pattern>,
}

impl MachineCode {
    /// Each name of a list such as `x{0..4} sp`.
    pub fn register_names(list: &str) -> impl Iterator<Item = String> {
        register_names(list)
    }
}

pub(super) fn records<R: Record>(
    evaluator: &mut Evaluator<'_>,
    table: &Table,
) -> Result<Vec<(&'static RecordDef, R)>, ConfigError> {
    let mut found = Vec::new();
    for def in table.records.iter().filter(|def| def.class == R::CLASS) {
        if def.field("needs").is_none_or(|needs| evaluator.holds(needs)) {
            found.push((def, record(evaluator, def.settings, &mut Vec::new())?));
        }
    }
    Ok(found)
}

fn by_name<R>(records: Vec<(&'static RecordDef, R)>) -> Vec<(&'static str, R)> {
    records.into_iter().map(|(def, settings)| (def.name, settings)).collect()
}

impl Table {
    /// Whether the file declares a `MachineInstr`, so that code can be generated from it.
    pub fn has_machine_code(&self) -> bool {
        self.records.iter().any(|def| def.class == MachineInstrSettings::CLASS)
    }
}

impl Config {
    /// The fields of the `CodeGen`.
    #[doc(hidden)]
    pub fn codegen_settings(&self) -> Result<CodeGenSettings, ConfigError> {
        record(&mut Evaluator::new(self, &mut Memo::default()), self.table.settings, &mut Vec::new())
    }

    /// All that a code generator reads.
    #[doc(hidden)]
    pub fn machine_code(&self) -> Result<MachineCode, ConfigError> {
        let mut memo = Memo::default();
        let evaluator = &mut Evaluator::new(self, &mut memo);
        let instruction = |(def, settings): (&'static RecordDef, MachineInstrSettings)| {
            Some(MachineInstr { declared: self.table.instructions.pseudo(def.name)?, operands: def.operands, settings })
        };
        let selections = self.table.patterns.iter().copied().filter(|pattern| pattern.role == Role::Select);
        Ok(MachineCode {
            settings: self.codegen_settings()?,
            classes: by_name(records(evaluator, self.table)?),
            immediates: by_name(records(evaluator, self.table)?),
            instructions: records(evaluator, self.table)?.into_iter().filter_map(instruction).collect(),
            patterns: selections.filter(|pattern| evaluator.truth(pattern.left.guard) != Some(false)).collect(),
        })
    }
}

impl Table {
    /// The machine instructions that no pattern emits and no text names. A hook may emit one that has side effects.
    #[doc(hidden)]
    pub fn unused_machine_instructions(&self) -> Vec<&'static str> {
        let emitting = self.patterns.iter().filter(|pattern| !pattern.is_semantics());
        let mut used: FxHashSet<&str> =
            emitting.flat_map(|pattern| pattern.right.steps).map(|step| step.head.name()).collect();
        let in_rules = self.all_rules().filter_map(|rule| rule.step.parameter());
        for expr in self.settings.iter().map(|setting| &setting.value).chain(in_rules) {
            expr.walk(&mut |expr| {
                if let Expr::Str(text) = *expr {
                    used.extend(text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_'));
                }
            });
        }
        let is_for_hooks = |name: &str| {
            let declared = self.instructions.pseudo(name);
            !self.hooks().is_empty() && declared.is_some_and(|own| own.properties().contains(Properties::SIDE_EFFECTS))
        };
        let instructions =
            self.records.iter().filter(|def| def.class == MachineInstrSettings::CLASS).map(|def| def.name);
        instructions.filter(|name| !used.contains(name) && !is_for_hooks(name)).collect()
    }
}
