//! The path from one instruction to legal code.

use std::sync::Arc;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{
    Builder, FloatPredicate, Function, Inst, IntPredicate, IrFunction, Opcode, Operand, Position, Type, WideInt,
};
use gisel_legalizer::rules::{Config, ConfigError, Pattern};
use gisel_legalizer::{LegalizeError, Legalizer, Observer, Rewrite, Selector, Step};

use super::{OperandSource, OperationError, SUBJECT, complete, one_operation};
use crate::testgen::{AccessKind, JUMP_TABLE_KINDS};

/// What rules can ask about an instruction, besides its opcode and its types.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Circumstances {
    /// How it accesses memory.
    pub access: AccessKind,
    /// The kind of its jump table, such as `label-difference32`.
    pub jump_table_kind: Option<String>,
    /// The attributes and the convention of its function.
    pub declaration: IrFunction,
    /// The predicate of a comparison, such as `ult`.
    pub predicate: Option<String>,
    /// Operands that are constants or immediates, each by its number as in `imm(n)`.
    pub constants: Vec<(usize, i64)>,
}

fn predicate_named(opcode: Opcode, name: &str) -> Result<Operand, String> {
    let integers = IntPredicate::ALL.map(|each| (each.name(), Operand::IntPredicate(each)));
    let floats = FloatPredicate::ALL.map(|each| (each.name(), Operand::FloatPredicate(each)));
    let (known, prefix): (&[_], _) = match opcode {
        G_ICMP => (&integers, "icmp_"),
        G_FCMP => (&floats, "fcmp_"),
        _ => return Err(format!("{opcode} has no predicate")),
    };
    let found = known.iter().find(|each| each.0 == name.strip_prefix(prefix).unwrap_or(name));
    found
        .map(|each| each.1)
        .ok_or_else(|| ConfigError::unknown("predicate", name, known.iter().map(|each| each.0)).to_string())
}

impl Circumstances {
    fn operand_source(&self) -> Result<OperandSource, String> {
        let Some(kind) = &self.jump_table_kind else { return Ok(OperandSource::Parameters(self.access)) };
        let known = JUMP_TABLE_KINDS.into_iter().find(|known| known == kind);
        known
            .map(OperandSource::JumpTable)
            .ok_or_else(|| ConfigError::unknown("kind of jump table", kind, JUMP_TABLE_KINDS).to_string())
    }

    fn set_operands(&self, function: &mut Function, inst: Inst) -> Result<(), String> {
        let opcode = function.opcode(inst);
        let first = function.result_count(inst);
        if let Some(name) = &self.predicate {
            function.set_operand(inst, first, predicate_named(opcode, name)?);
        }
        for &(at, value) in &self.constants {
            let operand = match function.sources(inst).get(at) {
                Some(Operand::Imm(_)) => Operand::Imm(value),
                Some(&Operand::Int(bits, _)) => function.int_operand(&WideInt::signed(bits, value.into())),
                Some(Operand::Reg(old)) if opcode != G_PHI => {
                    let ty = function.ty(old.reg());
                    let b = Builder::at(function, Position::Before(inst));
                    b.bitcast(ty, b.constant(ty.as_integers(), value)).into()
                }
                _ => return Err(format!("{opcode} has no operand {at} that can be a number")),
            };
            function.set_operand(inst, first + at, operand);
        }
        Ok(())
    }
}

/// The path from one instruction to legal code.
pub struct Explanation {
    instruction: String,
    steps: Vec<(usize, Step)>,
    outcome: Result<Function, LegalizeError>,
}

#[derive(Default)]
struct Recorder {
    steps: Vec<(usize, Step)>,
    depths: rustc_hash::FxHashMap<Inst, usize>,
}

impl Observer for Recorder {
    fn observe(&mut self, rewrite: &Rewrite<'_>) -> Result<(), String> {
        if rewrite.function().tag(rewrite.inst()) == Some(SUBJECT) {
            // A truncation that was put off is no part of any rewrite, and belongs to the definition of its operand.
            let function = rewrite.function();
            let inst = rewrite.edited().unwrap_or(rewrite.inst());
            let mut known = [inst].into_iter().chain(function.source_reg(inst, 0).and_then(|wide| function.def(wide)));
            let depth = known.find_map(|inst| self.depths.get(&inst).copied()).unwrap_or(0);
            self.steps.extend(rewrite.step().map(|step| (depth, step.clone())));
            self.depths.extend(rewrite.created().map(|new| (new, depth + usize::from(rewrite.step().is_some()))));
        }
        Ok(())
    }
}

fn subject(function: &Function) -> impl Iterator<Item = Inst> + '_ {
    function.all_insts().filter(|&inst| function.tag(inst) == Some(SUBJECT))
}

fn listing(function: &Function) -> Vec<String> {
    let targets: Vec<_> =
        subject(function).flat_map(|inst| function.sources(inst)).filter_map(|operand| operand.block()).collect();
    let mut lines = Vec::new();
    for (number, block) in function.blocks().enumerate() {
        let own: Vec<Inst> = function.insts(block).filter(|&inst| function.tag(inst) == Some(SUBJECT)).collect();
        if !targets.is_empty() && (!own.is_empty() || targets.contains(&block)) {
            lines.push(format!("bb.{number}:"));
        }
        lines.extend(own.into_iter().map(|inst| function.display_inst(inst)));
    }
    lines
}

impl Explanation {
    /// Legalizes one instruction. If only the type that it works on is given, the others take their usual values.
    /// The error says why the types make no instruction.
    pub fn new(legalizer: &mut Legalizer, opcode: Opcode, types: &[Type]) -> Result<Self, String> {
        Self::under(legalizer, opcode, types, &Circumstances::default())
    }

    /// [`Explanation::new`] with all that the rules can ask about.
    pub fn under(
        legalizer: &mut Legalizer,
        opcode: Opcode,
        types: &[Type],
        circumstances: &Circumstances,
    ) -> Result<Self, String> {
        let mut function = Self::function(legalizer, opcode, types, circumstances.operand_source()?)
            .map_err(|error| error.to_string())?;
        *function.declaration_mut() = circumstances.declaration.clone();
        if let Some(inst) = subject(&function).last() {
            circumstances.set_operands(&mut function, inst)?;
        }
        function.verify(legalizer.target().table().instructions()).map_err(|error| error.problem().to_owned())?;
        Ok(Self::of(legalizer, function))
    }

    fn function(
        legalizer: &Legalizer,
        opcode: Opcode,
        types: &[Type],
        operand_source: OperandSource,
    ) -> Result<Function, OperationError> {
        one_operation(legalizer, opcode, &complete(opcode, types, legalizer.config().layout())?, operand_source)
    }

    fn of(legalizer: &mut Legalizer, mut function: Function) -> Self {
        let instruction = subject(&function).last().map(|inst| function.display_inst(inst)).unwrap_or_default();
        let mut recorder = Recorder::default();
        let outcome = legalizer.legalize_observed(&mut function, &mut recorder).map(|()| function);
        Explanation { instruction, steps: recorder.steps, outcome }
    }

    /// The instruction, as MIR.
    pub fn instruction(&self) -> &str {
        &self.instruction
    }

    /// Each step in order, with how many others led to it.
    pub fn steps(&self) -> &[(usize, Step)] {
        &self.steps
    }

    /// The legal instructions that it became, as MIR, or the failure. Code that branches has the label of each block.
    pub fn sequence(&self) -> Result<Vec<String>, &LegalizeError> {
        self.outcome.as_ref().map(listing)
    }

    /// Each instruction of the sequence that a pattern selects, as MIR, with that pattern. The error says what is not
    /// selected. `config` is the legalizer's.
    pub fn selection(
        &self,
        config: &Arc<Config>,
        selector: &mut dyn Selector,
    ) -> Result<Vec<(String, &'static Pattern)>, String> {
        let legal = self.outcome.as_ref().map_err(|error| error.reason().to_owned())?;
        let patterns = selector.select(config, legal)?.patterns.into_iter();
        Ok(patterns
            .filter(|own| legal.tag(own.0) == Some(SUBJECT))
            .map(|own| (legal.display_inst(own.0), own.1))
            .collect())
    }

    /// The length of the sequence, not counting copies.
    pub fn cost(&self) -> Option<usize> {
        self.outcome
            .as_ref()
            .ok()
            .map(|function| subject(function).filter(|&inst| function.opcode(inst) != COPY).count())
    }
}
