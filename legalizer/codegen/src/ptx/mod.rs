//! PTX, whose registers have no limit. So there is no allocator and no frame, and a copy or a constant costs nothing:
//! NVIDIA's assembler optimizes what it reads. The first `select` pattern that applies is taken.

mod body;
mod module;
mod names;
mod parameters;
mod prototype;
mod text;

use std::sync::Arc;

use gisel_legalizer::Selected;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Function, Inst, Position, Properties};
use gisel_legalizer::rules::table::Role;
use gisel_legalizer::rules::{Config, ConfigError, LegalizerInfo};
use rustc_hash::FxHashMap;

pub(crate) use self::module::{Prototypes, write_declarations};
use self::text::Text;
use crate::error::{Refusable, Refusal};

/// What the rule file says for one configuration.
pub(crate) struct Ptx {
    info: LegalizerInfo,
    instructions: FxHashMap<&'static str, Text>,
    /// Declares the registers that only the text of instructions names.
    function_start: Text,
}

/// Whether the printer spells an instruction by itself, with no pattern.
fn needs_no_pattern(function: &Function, inst: Inst) -> bool {
    let opcode = function.opcode(inst);
    body::is_move(opcode)
        || body::is_address(opcode)
        || matches!(opcode, G_PHI | G_CONSTANT | G_FCONSTANT | G_IMPLICIT_DEF | G_JUMP_TABLE)
        || matches!(opcode, G_BR | G_BRCOND | G_BRJT | ABI_PARAMS | ABI_CALL | ABI_RETURN | TARGET)
        || is_nothing(function, inst)
}

fn is_nothing(function: &Function, inst: Inst) -> bool {
    function.is_debug(inst) || function.properties(inst).unwrap_or_default().contains(Properties::META)
}

impl Ptx {
    pub(crate) fn new(config: &Arc<Config>) -> Result<Self, ConfigError> {
        let code = config.machine_code()?;
        let parse = |name: &str, text: &str, operands: usize| {
            let error = |problem| ConfigError::new(format!("cannot generate code: in `{name}`: {problem}"));
            Text::parse(text, operands).map_err(error)
        };
        let mut instructions = FxHashMap::default();
        for own in &code.instructions {
            let name = own.declared.name();
            instructions.insert(name, parse(name, &own.settings.assembly, own.operands.len())?);
        }
        let function_start = parse("function_start", code.settings.function_start.as_deref().unwrap_or_default(), 0)?;
        Ok(Ptx { info: LegalizerInfo::new(config.clone(), None), instructions, function_start })
    }

    /// Users come before definitions, so what a pattern folds is gone before its turn.
    pub(crate) fn select(&mut self, legal: &Function) -> Refusable<Selected> {
        let mut function = legal.clone();
        let mut patterns = Vec::new();
        for inst in legal.all_insts().rev().filter(|&inst| !needs_no_pattern(legal, inst)) {
            let is_unused = function.results(inst).all(|result| function.use_count(result) == 0);
            if is_unused && !crate::select::has_effect(&function, inst) {
                function.erase(inst);
                continue;
            }
            let op = function.operation(inst);
            let candidates = self.info.patterns(Role::Select, &function, &op);
            let plan = candidates.iter().find_map(|pattern| self.info.plan(pattern, &function, &op));
            let plan = plan.ok_or_else(|| Refusal::new("no pattern selects").at(legal, inst))?;
            tracing::debug!(instruction = legal.display_inst(inst), "{}: {}", plan.pattern(), plan.pattern().text());
            patterns.push((inst, plan.pattern()));

            let b = Builder::new(&mut function);
            b.move_to(Position::Before(inst));
            let results = plan.build(&b);
            drop(b);
            for (old, new) in legal.results(inst).zip(results) {
                // The kind of a float decides how its users spell it.
                function.set_type(new, legal.ty(old));
                function.replace_uses(old, new);
            }
            function.erase(inst);
        }
        Ok(Selected { function, patterns })
    }
}
