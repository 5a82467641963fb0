//! Emitting one instruction: its operands are brought into their classes, and given their constraints.

use gisel_legalizer::mir::{self, Inst, Properties, Reg};
use regalloc2::{OperandConstraint, OperandKind, OperandPos, PRegSet, RegClass};
use smallvec::SmallVec;

use super::FLAG;
use super::selection::{Argument, Selection, Step};
use super::values::{Value, renamed};
use super::{Choice, Location, Selector};
use crate::code::{Flow, Opcode, Operand};
use crate::error::{Refusable, Refusal, refuse};
use crate::machine::{ClassId, INTEGERS, InstructionId, OperandInfo};

/// What an operand is made from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Input {
    Located(Location),
    /// Something that is made where it is used.
    Made(Value),
    Reserved(&'static str),
    /// A symbol, a literal or the target of a branch.
    Plain(Operand),
}

pub(super) type Locations = SmallVec<[Location; 2]>;

/// An instruction under construction.
pub(super) struct Draft {
    pub(super) opcode: Opcode,
    pub(super) flow: Flow,
    pub(super) operands: SmallVec<[Operand; 6]>,
    pub(super) registers: SmallVec<[regalloc2::Operand; 12]>,
    pub(super) clobbers: PRegSet,
    pub(super) results: Locations,
}

impl Draft {
    pub(super) fn new(opcode: Opcode, flow: Flow) -> Self {
        let (operands, registers, results) = Default::default();
        Draft { opcode, flow, operands, registers, clobbers: PRegSet::empty(), results }
    }

    pub(super) fn push_register(&mut self, register: regalloc2::Operand) {
        self.operands.push(Operand::Allocated(self.registers.len()));
        self.registers.push(register);
    }
}

impl Selector<'_> {
    pub(super) fn emit_inst(&mut self, inst: Inst) -> Refusable<()> {
        let function = self.function;
        match self.choices[inst.index()] {
            Choice::Nothing => {}
            Choice::Rename(source) => {
                let location = self.location(source)?;
                function.results(inst).for_each(|result| self.locations[result.index()] = Some(location));
            }
            Choice::Pattern(index) => {
                let selections = std::mem::take(&mut self.selections);
                let results = self.emit_selection(&selections[index as usize]);
                self.selections = selections;
                function
                    .results(inst)
                    .zip(results?)
                    .for_each(|(result, location)| self.locations[result.index()] = Some(location));
            }
            Choice::AsItIs => self.emit_as_it_is(inst)?,
        }
        Ok(())
    }

    fn location(&self, value: Reg) -> Refusable<Location> {
        self.locations[value.index()].ok_or_else(|| Refusal::new("an operand is not defined on every path to"))
    }

    pub(super) fn input(&self, value: Reg) -> Refusable<Input> {
        match self.values.kind(value) {
            Value::Computed => self.location(value).map(Input::Located),
            Value::StackPointer => Ok(Input::Reserved(self.machine.stack_pointer)),
            made => Ok(Input::Made(made)),
        }
    }

    pub(super) fn emit_selection(&mut self, selection: &Selection) -> Refusable<Locations> {
        let mut built: SmallVec<[Input; 4]> = SmallVec::new();
        for step in &selection.steps {
            let mut inputs: SmallVec<[Input; 4]> = SmallVec::new();
            for &argument in &step.arguments {
                inputs.push(self.argument(argument, &built)?);
            }
            let mut draft = self.draft(step.instruction, &inputs)?;
            if self.machine.settings.prefers_two_operands {
                self.reuse_dying_operand(&mut draft, step, &inputs);
            }
            built.extend(self.finish(draft).into_iter().map(Input::Located));
        }
        let mut results = Locations::new();
        for &result in &selection.results {
            results.push(match self.argument(result, &built)? {
                Input::Located(location) => location,
                other => self.in_register(other, INTEGERS)?,
            });
        }
        Ok(results)
    }

    /// Whether nothing else reads the register of a value.
    fn is_last_use(&self, mut value: Reg) -> bool {
        let function = self.function;
        let block = function.users(value).next().and_then(|user| function.block_of(user));
        loop {
            let def =
                function.def(value).filter(|&def| function.use_count(value) == 1 && function.block_of(def) == block);
            match def.map(|def| renamed(function, def)) {
                Some(Some(source)) => value = source,
                other => return other.is_some(),
            }
        }
    }

    /// Gives the result the register of an operand that is not needed again, for which an instruction may be shorter.
    fn reuse_dying_operand(&self, draft: &mut Draft, step: &Step, inputs: &[Input]) {
        let is_free = |operand: &regalloc2::Operand| operand.constraint() == OperandConstraint::Reg;
        let instruction = self.machine.instruction(step.instruction);
        let (&[result], true) = (&draft.results[..], draft.registers.iter().all(is_free)) else { return };
        if instruction.is_early_clobber
            || !instruction.properties.is_empty()
            || self.machine.class(result.class).bank != RegClass::Int
        {
            return;
        }
        let dying = step.arguments.iter().zip(inputs).find_map(|pair| match pair {
            (&Argument::Value(value), Input::Located(own)) if self.is_last_use(value) => Some(own.register),
            (Argument::Built(_), Input::Located(own)) => Some(own.register),
            _ => None,
        });
        let position = draft
            .registers
            .iter()
            .position(|operand| Some(operand.vreg()) == dying && operand.class() == RegClass::Int);
        if let (Some(position), false) = (position, self.machine.class(result.class).is_flag) {
            draft.registers[0] = regalloc2::Operand::reg_reuse_def(result.register, position);
        }
    }

    fn argument(&self, argument: Argument, built: &[Input]) -> Refusable<Input> {
        Ok(match argument {
            Argument::Value(value) => self.input(value)?,
            Argument::Constant(value) => Input::Made(Value::Constant(value)),
            Argument::Built(index) => built[usize::from(index)],
            Argument::Other(mir::Operand::Block(_)) => Input::Plain(Operand::Target),
            Argument::Other(symbol) => Input::Plain(Operand::Symbol(symbol)),
        })
    }

    pub(super) fn emit(&mut self, instruction: InstructionId, inputs: &[Input]) -> Refusable<Locations> {
        let draft = self.draft(instruction, inputs)?;
        Ok(self.finish(draft))
    }

    pub(super) fn finish(&mut self, draft: Draft) -> Locations {
        self.code.push((draft.opcode, draft.flow), &draft.operands, &draft.registers, draft.clobbers);
        if !matches!(draft.opcode, Opcode::Machine(id) if self.machine.instruction(id).keeps_flags) {
            self.flags.current = None;
        }
        if let Some(&flag) = draft.results.iter().find(|result| self.machine.class(result.class).is_flag) {
            self.note_flag(flag);
        }
        draft.results
    }

    pub(super) fn draft(&mut self, id: InstructionId, inputs: &[Input]) -> Refusable<Draft> {
        let machine = self.machine;
        let instruction = machine.instruction(id);
        let flow = match instruction.properties {
            own if own.contains(Properties::RETURN) => Flow::Exit,
            own if own.contains(Properties::TERMINATOR) => Flow::Branch,
            _ => Flow::Next,
        };
        let mut draft = Draft::new(Opcode::Machine(id), flow);
        draft.clobbers = instruction.clobbers;
        for info in &instruction.operands[..instruction.results] {
            let &OperandInfo::Register(class) = info else { unreachable!("a result is a register") };
            let position = if instruction.is_early_clobber { OperandPos::Early } else { OperandPos::Late };
            self.push_result(&mut draft, class, machine.class(class).fixed, position);
        }

        let mut frame_offset = 0;
        let mut symbolic_offset = None;
        let mut flag = None;
        for (at, (info, &input)) in instruction.sources().iter().zip(inputs).enumerate() {
            let is_tied = instruction.tied == Some(instruction.results + at);
            let class = match (info, input) {
                (&OperandInfo::Register(class), _) if machine.class(class).is_flag => {
                    flag = Some((input, class));
                    draft.operands.push(FLAG);
                    continue;
                }
                (&OperandInfo::Register(class), _) => class,
                (OperandInfo::Immediate { .. }, Input::Made(Value::Constant(value))) => {
                    let number = Operand::Immediate(value + std::mem::take(&mut frame_offset));
                    draft.operands.push(symbolic_offset.take().unwrap_or(number));
                    continue;
                }
                (_, Input::Plain(operand)) => {
                    draft.operands.push(operand);
                    continue;
                }
                _ => return refuse(format!("operand {at} of {} is of another kind in", instruction.name)),
            };
            // The epilogue comes between the last allocated instruction and a tail call.
            let fixed = machine.class(class).fixed.or(machine.tail_call_register.filter(|_| flow == Flow::Exit));
            let may_be_reserved = !is_tied && fixed.is_none() && machine.class(class).bank == RegClass::Int;
            let mut input = input;
            if let Input::Made(Value::Address(symbol)) = input
                && may_be_reserved
                && instruction.is_base(at)
                && instruction.properties.intersects(Properties::LOADS | Properties::STORES)
                && let Input::Made(Value::Constant(offset)) = inputs[at + 1]
                && let Some((base, low)) = self.split_address(symbol, offset)
            {
                (input, symbolic_offset) = (base, Some(low));
            }
            match (input, machine.class(class).zero.or(machine.class(INTEGERS).zero)) {
                (Input::Made(Value::Frame(object, offset)), _) if may_be_reserved && instruction.is_base(at) => {
                    frame_offset = offset.into();
                    draft.operands.push(Operand::Frame(object));
                }
                (Input::Made(Value::Constant(0)), Some(name)) | (Input::Reserved(name), _) if may_be_reserved => {
                    draft.operands.push(Operand::Reserved(name));
                }
                _ if flow == Flow::Exit && fixed.is_none() => {
                    return refuse("the `CodeGen` has no `tail_call_register` for");
                }
                _ => {
                    let register = self.in_register(input, class)?.register;
                    if is_tied {
                        draft.registers[0] =
                            regalloc2::Operand::reg_reuse_def(draft.results[0].register, draft.registers.len());
                    }
                    // What is read after a result or a clobber is written must lie elsewhere.
                    let is_read_late = !is_tied && fixed.is_none() && instruction.is_early_clobber;
                    let position = if is_read_late { OperandPos::Late } else { OperandPos::Early };
                    let constraint = fixed.map_or(OperandConstraint::Reg, OperandConstraint::FixedReg);
                    draft.push_register(regalloc2::Operand::new(register, constraint, OperandKind::Use, position));
                }
            }
        }
        // Making another operand may have written the flags.
        flag.map_or(Ok(()), |(input, class)| self.set_flag(input, class))?;
        Ok(draft)
    }

    pub(super) fn push_result(
        &mut self,
        draft: &mut Draft,
        class: ClassId,
        fixed: Option<regalloc2::PReg>,
        position: OperandPos,
    ) {
        let register = self.code.new_register(self.machine.class(class).bank);
        draft.results.push(Location { register, class });
        if self.machine.class(class).is_flag {
            return draft.operands.push(FLAG);
        }
        let constraint = fixed.map_or(OperandConstraint::Reg, OperandConstraint::FixedReg);
        fixed.inspect(|&fixed| draft.clobbers.remove(fixed));
        draft.push_register(regalloc2::Operand::new(register, constraint, OperandKind::Def, position));
    }

    /// An allocatable register that holds an input as the class does.
    pub(super) fn in_register(&mut self, input: Input, class: ClassId) -> Refusable<Location> {
        match input {
            Input::Located(location) => self.moved(location, class),
            Input::Made(value) => self.materialize_once(value, class),
            Input::Reserved(_) => {
                let copy = self.emit(self.machine.copy, &[input])?[0];
                self.moved(copy, class)
            }
            Input::Plain(_) => refuse("a register is needed in place of a symbol in"),
        }
    }

    /// A value goes from one class to another by way of the integer bank.
    pub(super) fn moved(&mut self, location: Location, class: ClassId) -> Refusable<Location> {
        let location =
            if self.machine.class(location.class).is_flag { self.flag_as_integer(location) } else { location };
        let [from, to] = [location.class, class].map(|class| self.machine.class(class));
        if from.bank == to.bank && (from.bank == RegClass::Int || from.bits == to.bits) {
            return Ok(location);
        }
        let mut location = location;
        for (own, instruction, field) in [(from, from.to_integer, "to_integer"), (to, to.from_integer, "from_integer")]
        {
            if own.bank != RegClass::Int {
                let Some(instruction) = instruction else {
                    return refuse(format!("`{}` has no `{field}` for", own.name));
                };
                location = self.emit(instruction, &[Input::Located(location)])?[0];
            }
        }
        Ok(location)
    }
}
