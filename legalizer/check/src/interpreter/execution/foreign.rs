//! A target's own instructions and intrinsics: by their semantics where those are known, and otherwise as events.
//!
//! An *event* is something that both runs must do alike, with equal operands and from an equal state. What it gives
//! back, and all that it may change, become new inputs that the two runs share.

use gisel_legalizer::Signature;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Function, Inst, Operand, Operation, Properties, RegFlags, Type};

use super::{EnvironmentUse, Execution, Exit, Flow, Frame};
use crate::semantics::bits::Bits;
use crate::semantics::initial_state::Hint;
use crate::semantics::lane::Lane;
use crate::semantics::memory::Memory;
use crate::semantics::trace::EffectKind;
use crate::semantics::{Call, Step, Values, unsupported};

/// Values, each with the name that a difference is reported under.
pub(crate) type Named<B> = Vec<(String, Lane<B>)>;

/// The width at which an event sets each physical register that it defines.
const RESULT_BITS: u32 = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EventKind {
    /// A call of a function of the program, which no rewrite may change.
    Call,
    /// An instruction with known properties and no semantics, or a libcall that is not known.
    Opaque,
    /// An instruction of which nothing is known.
    Undeclared,
}

pub(crate) struct Event<B> {
    pub(crate) name: String,
    pub(crate) kind: EventKind,
    /// The operands that are no registers, as text.
    pub(crate) immediates: String,
    /// Whether the run went on with values that it made up.
    pub(crate) has_results: bool,
    pub(crate) values: Named<B>,
    /// The signature of an abstract call.
    pub(crate) signature: Option<Signature>,
    /// Memory as it was, if the event can reach it.
    pub(crate) memory: Option<Memory<B>>,
    /// The other physical registers, if the event may read them.
    pub(crate) registers: Option<super::registers::Registers<B>>,
}

impl<B> Event<B> {
    pub(super) fn new(name: &str, kind: EventKind, values: Named<B>) -> Self {
        let name = name.to_owned();
        let immediates = String::new();
        Event { name, kind, immediates, has_results: true, values, signature: None, memory: None, registers: None }
    }

    /// Why nothing can be said about it.
    pub(crate) fn obscurity(&self) -> String {
        if self.kind == EventKind::Undeclared {
            undeclared(&self.name)
        } else {
            format!("{} has no semantics", self.name)
        }
    }
}

fn undeclared(name: &str) -> String {
    format!("{name} has no semantics: the rule file does not declare it")
}

/// The physical registers that an instruction reads, or those that it writes.
pub(super) fn physical(function: &Function, inst: Inst, defines: bool) -> impl Iterator<Item = &str> {
    let named = function.operands(inst).iter().filter_map(move |operand| match *operand {
        Operand::Phys(name, flags) if flags.contains(RegFlags::DEF) == defines => Some(function.text(name)),
        _ => None,
    });
    named.filter(|&name| name != "noreg")
}

/// All of an instruction's operands but its registers, in a form that is the same in any function.
pub(super) fn immediates(function: &Function, inst: Inst) -> String {
    let text = |operand: &Operand| match *operand {
        Operand::Reg(_) | Operand::Phys(..) => None,
        Operand::Text(text) => Some(function.text(text).to_owned()),
        Operand::Symbol(symbol) => {
            let flags = symbol.target_flags().map(|flags| function.text(flags));
            Some(format!("{} {} {flags:?}", function.text(symbol.name()), symbol.offset()))
        }
        Operand::Mask(mask) => Some(format!("{:?}", function.mask(mask))),
        other => Some(function.operand_value(other).map_or_else(|| format!("{other:?}"), |value| value.to_string())),
    };
    function.sources(inst).iter().filter_map(text).collect::<Vec<_>>().join(", ")
}

impl<B: Bits> Execution<'_, B> {
    /// Runs a pseudo, an intrinsic or a machine instruction.
    pub(super) fn foreign(&mut self, call: &Call<'_, B>, inst: Inst) -> Step<(Values<B>, Flow<B>)> {
        let function = call.function;
        let name = function.opcode_name(inst);
        let properties = function.properties(inst);
        let has = |wanted: Properties| properties.is_some_and(|properties| properties.contains(wanted));
        if has(Properties::RETURN) {
            return Ok((Values::new(), Flow::Exit(self.leave(call, inst)?)));
        }
        if name == gisel_legalizer::mir::ASSEMBLY {
            return unsupported("inline assembly has no semantics");
        }
        let masked = function.intrinsic_name(inst).and_then(|name| name.strip_prefix("llvm.masked."));
        if let Some(results) = masked.and_then(|kind| self.masked(kind, call)) {
            return Ok((results?, Flow::Next));
        }
        let general = function.intrinsic_name(inst).and_then(|name| name.strip_prefix("llvm."));
        if let Some(results) =
            general.and_then(|name| self.lane_intrinsic(name.trim_start_matches("experimental."), call))
        {
            return Ok((results?, Flow::Next));
        }
        let is_list_copy = function.intrinsic_name(inst) == Some("llvm.va_copy") && self.setup.embedding.is_some();
        if let (true, [to, from]) = (is_list_copy, call.values) {
            return self.copy_list(function, &to[0], &from[0]).map(|()| (Values::new(), Flow::Next));
        }
        if let Some(expansion) = self.setup.expansion(function, inst) {
            let mut frame = Frame { arguments: Some(call.values.into()), ..self.frame(&expansion.function) };
            let real = |block| expansion.exits.iter().find(|exit| exit.0 == block).map(|exit| exit.1);
            let is_pinned = self.is_pinned(function, inst);
            let outer = std::mem::replace(&mut self.expands_pinned, is_pinned);
            let exit = self.run_frame(&mut frame, |block| real(block).is_none());
            self.expands_pinned = outer;
            return match exit? {
                Exit::Values(values) if expansion.is_indirect => {
                    Ok((Values::new(), self.jump_to(function, &values[0][0])?))
                }
                Exit::Values(values) => Ok((values, Flow::Next)),
                Exit::Jump(to) if call.op.results().is_empty() => {
                    Ok((Values::new(), real(to).map_or(Flow::Next, Flow::Jump)))
                }
                Exit::Trap => Ok((Values::new(), Flow::Exit(Exit::Trap))),
                _ => unsupported(format!("the semantics of {name} give no values")),
            };
        }
        // An instruction that a call sequence shares with ordinary code has operands that show it.
        let only_marks_call = has(Properties::CALL_FRAME) && call.values.is_empty() && function.result_count(inst) == 0;
        if has(Properties::META) {
            self.note_effect(EffectKind::Unknown(name.to_owned()));
        }
        if only_marks_call {
            self.adjust_call_frame(function, inst)?;
        }
        if only_marks_call || has(Properties::META) {
            return Ok((Values::new(), Flow::Next));
        }
        let block = function.block_of(inst);
        if block.and_then(|block| function.unknown_terminator(block)) == Some(inst) {
            return unsupported(undeclared(name));
        }
        if function.is_terminator(inst) {
            return unsupported(if properties.is_some() {
                format!("{name} has no semantics")
            } else {
                undeclared(name)
            });
        }
        if function.is_call(inst) {
            return self.machine_call(call, inst).map(|()| (Values::new(), Flow::Next));
        }
        // Whether or not an instruction at the very end returns, the run ends with it.
        let is_last =
            function.next(inst).is_none() && block.is_none_or(|block| function.successors(block).next().is_none());
        match properties {
            None if !self.setup.is_comparison && is_last && physical(function, inst, false).next().is_some() => {
                Ok((Values::new(), Flow::Exit(self.leave(call, inst)?)))
            }
            None if !self.setup.is_comparison && !is_last => unsupported(undeclared(name)),
            _ => Ok((self.opaque(call, inst)?, Flow::Next)),
        }
    }

    /// An instruction with no semantics is an event.
    pub(super) fn opaque(&mut self, Call { function, op, values, .. }: &Call<'_, B>, inst: Inst) -> Step<Values<B>> {
        let name = function.intrinsic_name(inst).unwrap_or(function.opcode_name(inst));
        let properties = function.properties(inst);
        let operands = values.iter().flatten().enumerate().map(|(at, lane)| (format!("operand {at}"), lane.clone()));
        let registers = physical(function, inst, false).map(|name| (format!("${name}"), self.implicit_value(name)));
        let kind = if properties.is_some() { EventKind::Opaque } else { EventKind::Undeclared };
        let mut event = Event::new(name, kind, operands.chain(registers).collect());
        if op.results().contains(&Type::NONE) || self.setup.embedding.is_some() {
            return unsupported(event.obscurity());
        }
        event.immediates = immediates(function, inst);
        event.has_results = function.result_count(inst) > 0;
        let effects = Properties::SIDE_EFFECTS | Properties::LOADS | Properties::STORES;
        let is_distrusted = properties.is_none() && self.setup.is_comparison && self.setup.distrusts_undeclared.get();
        if is_distrusted {
            event.registers = Some(self.havoc_registers());
        }
        self.record(event, is_distrusted || properties.is_some_and(|properties| properties.intersects(effects)));
        if function.opcode(inst) == TARGET && self.setup.is_comparison {
            self.define_registers(function, inst);
        }
        Ok(self.event_results(op))
    }

    /// Notes an event. One that has effects reads memory and the floating-point environment, and may change both.
    pub(super) fn record(&mut self, mut event: Event<B>, has_effects: bool) {
        if has_effects && self.setup.is_comparison {
            event.memory = Some(self.memory.havoc(self.regions.scratch()));
            event
                .values
                .extend(self.evaluator.environment.borrow().iter().flat_map(|environment| environment.values()));
            let name = format!("the rounding mode after event {}", self.events.len() + 1);
            self.evaluator.reset_environment(&name, self.setup.environment == EnvironmentUse::AnyMode);
        }
        self.events.push(event);
    }

    /// Gives new values to the physical registers that the last event writes, but for the stack pointer.
    pub(super) fn define_registers(&mut self, function: &Function, inst: Inst) {
        let top = self.stack_pointer();
        for register in physical(function, inst, true) {
            let name = format!("${register} after event {}", self.events.len());
            let value = self.evaluator.initial.input(&name, RESULT_BITS, Hint::integer(32));
            self.write_register(register, &value.into());
            self.registers.written.remove(register);
        }
        top.into_iter().for_each(|top| self.set_stack_pointer(&top.into()));
    }

    fn event_results(&self, op: &Operation) -> Values<B> {
        self.made_up_results(op.results().iter().copied())
    }

    /// The results of the last event.
    pub(super) fn made_up_results(&self, types: impl Iterator<Item = Type>) -> Values<B> {
        let result = |(at, ty): (usize, Type)| {
            self.input(&format!("result {at} of event {}", self.events.len()), ty, Hint::of_type(ty))
        };
        types.enumerate().map(result).collect()
    }
}
