//! Instruction selection.
//!
//! A backward walk chooses a pattern for each instruction that has an effect or a user. What a pattern folds gets no
//! user, and so is never selected. A forward walk then emits the choices into a fresh flat array, with constants and
//! addresses made near their users, and copies of physical registers turned into constraints on operands.

mod binding;
mod blocks;
mod calls_crossed;
mod constants;
mod costs;
mod emit;
mod flags;
mod in_place;
mod inline;
mod matcher;
mod materialize;
mod physical;
mod selection;
mod shape;
mod values;

use gisel_legalizer::Selected;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Block, Function, Inst, IntPredicate, Properties, Reg};
use regalloc2::VReg;

use self::calls_crossed::CallsCrossed;
use self::flags::FlagState;
pub(crate) use self::matcher::Matcher;
use self::materialize::Materialized;
use self::physical::PhysicalState;
use self::selection::{Argument, Selection};
use self::values::{Value, Values, renamed};
use crate::code::Code;
use crate::error::{Refusable, Refusal, refuse};
use crate::layout::Layout;
use crate::machine::{ClassId, Machine};

/// A virtual register, with the class as which it was written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
struct Location {
    register: VReg,
    class: ClassId,
}

/// What becomes of one generic instruction.
#[derive(Clone, Copy)]
enum Choice {
    /// Nothing needs it, or it is made where it is used.
    Nothing,
    /// Its result has the register of its operand.
    Rename(Reg),
    /// An index into [`Selector::selections`].
    Pattern(u32),
    /// A copy of a physical register, a machine instruction, inline assembly, or the end of a call frame.
    AsItIs,
}

struct Selector<'a> {
    machine: &'a Machine,
    matcher: &'a mut Matcher,
    function: &'a Function,
    layout: &'a Layout,
    values: Values,
    choices: Vec<Choice>,
    selections: Vec<Selection>,
    locations: Vec<Option<Location>>,
    materialized: Materialized,
    physical: PhysicalState,
    flags: FlagState,
    calls_crossed: CallsCrossed,
    code: Code,
}

fn swapped_predicate(number: i64) -> Option<i64> {
    IntPredicate::ALL.into_iter().find(|predicate| predicate.number() == number).map(|found| found.swapped().number())
}

pub(crate) fn has_effect(function: &Function, inst: Inst) -> bool {
    let effects = Properties::SIDE_EFFECTS
        | Properties::STORES
        | Properties::TERMINATOR
        | Properties::CALL
        | Properties::CALL_FRAME;
    let is_ordered = function.memory(inst).iter().any(|access| access.is_volatile() || access.is_atomic());
    let writes_physical =
        function.operands(inst)[..function.result_count(inst)].iter().any(|result| result.reg().is_none());
    is_ordered || writes_physical || function.properties(inst).is_none_or(|own| own.intersects(effects))
}

/// Selects the instructions of a legal function.
pub(crate) fn select(machine: &Machine, matcher: &mut Matcher, function: &Function) -> Refusable<Code> {
    let layout = Layout::new(function);
    let mut selector = Selector::with_choices(machine, matcher, function, &layout)?;
    selector.emit_blocks()?;
    Ok(selector.code)
}

/// The same choices, as a function.
pub(crate) fn select_in_place(machine: &Machine, matcher: &mut Matcher, function: &Function) -> Refusable<Selected> {
    let layout = Layout::new(function);
    let mut selector = Selector::with_choices(machine, matcher, function, &layout)?;
    // What cannot be emitted is not selected.
    selector.emit_blocks()?;
    Ok(selector.rewritten())
}

impl<'a> Selector<'a> {
    fn with_choices(
        machine: &'a Machine,
        matcher: &'a mut Matcher,
        function: &'a Function,
        layout: &'a Layout,
    ) -> Refusable<Self> {
        if layout.order.is_empty() {
            return refuse("it has no block");
        }
        let values = Values::new(machine, function, &layout.order);
        let mut code = Code::new(machine);
        code.moves_stack_pointer = values.moves_stack_pointer;
        let mut selector = Selector {
            machine,
            matcher,
            function,
            layout,
            values,
            choices: vec![Choice::Nothing; function.inst_capacity()],
            selections: Vec::new(),
            locations: vec![None; function.regs().len()],
            materialized: Materialized::new(function, layout),
            physical: PhysicalState::new(function),
            flags: FlagState::default(),
            calls_crossed: CallsCrossed::new(function, layout),
            code,
        };
        selector.choose_all().map(|()| selector)
    }

    fn choose_all(&mut self) -> Refusable<()> {
        let function = self.function;
        let mut is_needed = vec![false; function.regs().len()];
        // The walk meets the input of a phi before the phi only by way of a back edge.
        for &block in &self.layout.order {
            self.phis(block)
                .flat_map(|phi| function.source_regs(phi))
                .for_each(|input| is_needed[input.index()] = true);
        }
        for &block in self.layout.order.iter().rev() {
            for inst in function.insts(block).rev() {
                let is_used = |result: Reg| is_needed[result.index()] && self.values.kind(result) == Value::Computed;
                if !function.results(inst).any(is_used) && !has_effect(function, inst) {
                    continue;
                }
                let choice = self.choose(inst).map_err(|refusal| refusal.at(function, inst))?;
                match choice {
                    Choice::Pattern(index) => {
                        let selection = &self.selections[index as usize];
                        for argument in
                            selection.steps.iter().flat_map(|step| &step.arguments).chain(&selection.results)
                        {
                            if let Argument::Value(value) = argument {
                                is_needed[value.index()] = true;
                            }
                        }
                        self.materialized.note_uses(self.machine, &self.values, block, selection);
                    }
                    Choice::Nothing => {}
                    _ => function.source_regs(inst).for_each(|source| is_needed[source.index()] = true),
                }
                self.choices[inst.index()] = choice;
            }
        }
        Ok(())
    }

    fn phis(&self, block: Block) -> impl Iterator<Item = Inst> + use<'a> {
        let function = self.function;
        function.insts(block).take_while(move |&inst| function.opcode(inst) == G_PHI)
    }

    fn choose(&mut self, inst: Inst) -> Refusable<Choice> {
        let function = self.function;
        if let Some(source) = renamed(function, inst) {
            return Ok(Choice::Rename(source));
        }
        let opcode = function.opcode(inst);
        let properties = function.properties(inst).unwrap_or_default();
        if matches!(opcode, G_PHI | G_BR) || function.is_debug(inst) || properties.contains(Properties::META) {
            return Ok(Choice::Nothing);
        }
        if opcode == G_INVOKE_REGION_START {
            return refuse("exceptions are not supported in");
        }
        let is_selected = || self.machine_instruction(inst).is_some() || inline::is_inline_assembly(function, inst);
        if opcode == COPY || properties.contains(Properties::CALL_FRAME) || (opcode == TARGET && is_selected()) {
            return Ok(Choice::AsItIs);
        }
        let selection =
            self.matcher.best(function, &self.values, inst).ok_or_else(|| Refusal::new("no pattern selects"))?;
        let pattern = selection.pattern;
        tracing::debug!(instruction = function.display_inst(inst), "{pattern}: {}", pattern.text());
        self.selections.push(selection);
        Ok(Choice::Pattern(self.selections.len() as u32 - 1))
    }
}

/// What stands for a flag among the operands of an instruction, whose text does not name it.
const FLAG: crate::code::Operand = crate::code::Operand::Reserved("");
