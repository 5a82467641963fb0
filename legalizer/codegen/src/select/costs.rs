//! What a selection costs.

use gisel_legalizer::mir::op::{G_BRCOND, G_FCMP, G_ICMP};
use gisel_legalizer::mir::{Function, Inst, Reg};

use super::selection::{Argument, Selection};
use super::values::{Value, Values};
use crate::machine::{ClassId, INTEGERS, Machine, OperandInfo};

/// Costs are in quarters of an instruction.
const INSTRUCTION: i32 = 4;
/// What folding saves where the definition then goes, and where other users keep it.
const FOLDED_AWAY: i32 = INSTRUCTION + 1;
const FOLDED_COPY: i32 = 1;
/// More than any selection costs.
const FOLDED_COMPARE: i32 = 1 << 24;
/// No rule calls a comparison with more users than this a branch's own.
const MAX_BRANCHES: usize = 8;

pub(super) struct Costs<'a> {
    pub(super) machine: &'a Machine,
    pub(super) function: &'a Function,
    pub(super) values: &'a Values,
    pub(super) root: Inst,
}

impl Costs<'_> {
    /// Its instructions, the constants and the moves between banks that they need, less what is folded.
    pub(super) fn of(&self, selection: &Selection, folded: &[Reg]) -> i32 {
        let mut cost = 0;
        let mut class = None;
        for step in &selection.steps {
            let instruction = self.machine.instruction(step.instruction);
            cost += INSTRUCTION * instruction.cost as i32;
            for (at, (info, &argument)) in instruction.sources().iter().zip(&step.arguments).enumerate() {
                if let &OperandInfo::Register(class) = info {
                    cost += INSTRUCTION * self.to_get(argument, class, instruction.is_base(at));
                }
            }
            class = instruction.operands[..instruction.results].first();
        }
        if let (Some(&OperandInfo::Register(class)), Some(result)) = (class, self.function.results(self.root).next())
            && !self.machine.class(class).is_flag
        {
            cost += INSTRUCTION * self.to_get(Argument::Value(result), class, false);
        }
        let saving = |&value: &Reg| {
            if self.is_branch_condition(value) {
                return FOLDED_COMPARE;
            }
            let is_near = self.function.def(value).and_then(|def| self.function.block_of(def))
                == self.function.block_of(self.root);
            if is_near && self.function.use_count(value) == 1 { FOLDED_AWAY } else { FOLDED_COPY }
        };
        cost - folded.iter().map(saving).sum::<i32>()
    }

    /// Whether a comparison is read only by branches, and so may be one that no instruction gives as a value.
    fn is_branch_condition(&self, value: Reg) -> bool {
        let function = self.function;
        function.opcode(self.root) == G_BRCOND
            && matches!(function.defined_by(value), Some((G_ICMP | G_FCMP, _)))
            && function.readers(value).take(MAX_BRANCHES).all(|user| function.opcode(user) == G_BRCOND)
    }

    /// The flag in which a value probably arrives.
    fn flag_class(&self, value: Reg) -> Option<ClassId> {
        let is_bit = !self.machine.flag_setters.is_empty() && self.function.ty(value).bits() == 1;
        let opcode = is_bit.then(|| self.function.defined_by(value))??.0;
        self.machine.flag_setters.iter().find(|setter| setter.0 == opcode).map(|setter| setter.1)
    }

    /// About how many instructions bring an argument into a class.
    fn to_get(&self, argument: Argument, class: ClassId, is_base: bool) -> i32 {
        let own = self.machine.class(class);
        let crosses_from = |from: ClassId| i32::from(self.machine.class(from).bank != own.bank);
        match argument {
            Argument::Value(value) if own.is_flag => i32::from(self.flag_class(value) != Some(class)),
            Argument::Value(value) if self.flag_class(value).is_some() => 1,
            Argument::Constant(0) if own.zero.is_some() => 0,
            Argument::Constant(_) => 1 + crosses_from(INTEGERS),
            Argument::Value(value) => match self.values.kind(value) {
                Value::Computed => crosses_from(self.values.preferred_class(self.machine, self.function, value)),
                Value::Frame(..) if is_base => 0,
                Value::Address(_) if is_base && self.machine.absolute_base.is_some() => 0,
                _ => 1 + crosses_from(INTEGERS),
            },
            Argument::Built(_) | Argument::Other(_) => 0,
        }
    }
}
