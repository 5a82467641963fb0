//! Code that the legalizer has already made for the machine: calls, returns, and copies of physical registers.
//!
//! regalloc2 knows no copies. A copy to an allocatable register only notes what that register is to hold, and the
//! instruction that reads it gets the value as a fixed operand. A copy from one is a name for a fixed result.

use gisel_legalizer::mir::op::COPY;
use gisel_legalizer::mir::{self, Inst, Properties, Reg, RegFlags};
use gisel_legalizer::rules::CallSequence;
use regalloc2::{PReg, PRegSet, VReg};
use smallvec::SmallVec;

use super::emit::{Draft, Input};
use super::values::Value;
use super::{Location, Selector, inline};
use crate::code::{Flow, Opcode, Operand};
use crate::error::{Refusable, Refusal, refuse};
use crate::machine::registers::Physical;
use crate::machine::{ClassId, INTEGERS, InstructionId, OperandInfo};

#[derive(Default)]
pub(super) struct PhysicalState {
    /// What the allocatable registers hold at this point of the block.
    held: SmallVec<[(PReg, VReg); 16]>,
    /// Whether every other register still holds what the caller put there.
    pub(super) is_on_entry: bool,
    /// The fixed results that stand for the function's arguments.
    pub(super) arguments: Vec<regalloc2::Operand>,
    /// If a call may return twice, the callees that are declared to.
    returning_twice: Option<Vec<String>>,
}

impl PhysicalState {
    pub(super) fn new(function: &mir::Function) -> Self {
        let returns_twice = |name: &&str| {
            let callee = function.ir_module().and_then(|module| module.function(name));
            callee.is_some_and(|callee| callee.attribute("returns_twice").is_some())
        };
        let is_exposed = function.property("exposesReturnsTwice").is_some_and(|value| value == "true");
        let callees = || function.called_symbols().into_iter().filter(returns_twice).map(str::to_owned).collect();
        PhysicalState { returning_twice: is_exposed.then(callees), ..PhysicalState::default() }
    }

    pub(super) fn forget(&mut self) {
        self.held.clear();
        self.is_on_entry = false;
    }

    fn set(&mut self, register: PReg, value: VReg) {
        self.held.retain(|held| held.0 != register);
        self.held.push((register, value));
    }
}

impl Selector<'_> {
    pub(super) fn machine_instruction(&self, inst: Inst) -> Option<InstructionId> {
        self.machine.by_opcode.get(&self.function.target_opcode(inst)?).copied()
    }

    pub(super) fn emit_as_it_is(&mut self, inst: Inst) -> Refusable<()> {
        let function = self.function;
        if function.opcode(inst) == COPY {
            return self.emit_copy(function.operands(inst)[0], function.sources(inst)[0]);
        }
        if inline::is_inline_assembly(function, inst) {
            return self.emit_inline_assembly(inst);
        }
        match self.machine_instruction(inst) {
            Some(instruction) => self.emit_machine_instruction(inst, instruction),
            None => self.emit_call_frame(inst),
        }
    }

    fn physical(&self, operand: mir::Operand) -> Refusable<Physical> {
        let id = self.function.phys_reg(operand).ok_or_else(|| Refusal::new("a register is not declared in"))?;
        Ok(match self.machine.registers.physical(id) {
            Physical::Allocatable(own) if self.machine.reserved.contains(own) => {
                Physical::Reserved(self.machine.registers.name(own))
            }
            register => register,
        })
    }

    fn held_in(&mut self, register: PReg) -> Refusable<VReg> {
        if let Some(held) = self.physical.held.iter().find(|held| held.0 == register) {
            return Ok(held.1);
        }
        if !self.physical.is_on_entry {
            return refuse(format!("`{}` has no value in", self.machine.registers.name(register)));
        }
        let argument = self.code.new_register(register.class());
        self.physical.arguments.push(regalloc2::Operand::reg_fixed_def(argument, register));
        self.physical.set(register, argument);
        Ok(argument)
    }

    /// The class in which a register holds a value.
    pub(super) fn class_for(&self, register: PReg, value: Reg) -> Refusable<ClassId> {
        let ty = self.function.ty(value);
        let name = self.machine.registers.name(register);
        let class = self.machine.class_in(register.class(), if ty.is_none() { 0 } else { ty.bits() });
        class.ok_or_else(|| Refusal::new(format!("no `RegisterClass` holds {ty} in `{name}` for")))
    }

    fn emit_copy(&mut self, to: mir::Operand, from: mir::Operand) -> Refusable<()> {
        if let Some(result) = to.reg() {
            self.locations[result.index()] = Some(match self.physical(from)? {
                Physical::Allocatable(register) => {
                    let held = self.held_in(register)?;
                    let is_kept = self.calls_crossed.by(result);
                    let own = if is_kept {
                        self.copied(
                            held,
                            regalloc2::Operand::any_def,
                            regalloc2::Operand::reg_fixed_use(held, register),
                        )
                    } else {
                        held
                    };
                    Location { register: own, class: self.class_for(register, result)? }
                }
                Physical::Reserved(name) => self.in_register(Input::Reserved(name), INTEGERS)?,
            });
            return Ok(());
        }
        let Some(value) = from.reg() else { return refuse("nothing copies one physical register to another in") };
        let input = self.input(value)?;
        match self.physical(to)? {
            Physical::Allocatable(register) => {
                let location = self.for_copy(input, self.class_for(register, value)?)?;
                let mut held = location.register;
                if matches!(input, Input::Located(_)) && self.calls_crossed.by(value) {
                    held = self.copied(held, regalloc2::Operand::reg_def, regalloc2::Operand::any_use(held));
                }
                self.physical.set(register, held);
            }
            Physical::Reserved(name) => {
                let source = self.in_register(input, INTEGERS)?.register;
                let mut draft = Draft::new(Opcode::Machine(self.machine.copy), Flow::Next);
                draft.operands.push(Operand::Reserved(name));
                draft.push_register(regalloc2::Operand::reg_use(source));
                self.finish(draft);
            }
        }
        Ok(())
    }

    /// A move that regalloc2 does not coalesce. One of its two operands must be in a register.
    fn copied(&mut self, value: VReg, result: fn(VReg) -> regalloc2::Operand, source: regalloc2::Operand) -> VReg {
        let copy = self.code.new_register(value.class());
        self.code.push((Opcode::Copy, Flow::Next), &[], &[result(copy), source], PRegSet::empty());
        copy
    }

    fn emit_call_frame(&mut self, inst: Inst) -> Refusable<()> {
        let size = match self.function.sources(inst) {
            &[mir::Operand::Imm(size), ref rest @ ..] if rest.iter().all(|other| other.imm().unwrap_or(0) == 0) => size,
            _ => return refuse("a callee that takes its arguments off the stack is not supported in"),
        };
        let size = u32::try_from(size)
            .ok()
            .filter(|&size| size < 1 << 30)
            .ok_or_else(|| Refusal::new("the size is out of range in"))?;
        let size = size.next_multiple_of(self.machine.settings.stack_align);
        self.code.call_frame_size = self.code.call_frame_size.max(size);
        if self.code.moves_stack_pointer && size > 0 {
            let is_setup =
                self.matcher.config().subtarget().marker(CallSequence::Setup) == Some(self.function.opcode_name(inst));
            self.finish(Draft::new(
                Opcode::AdjustStack(if is_setup { -(size as i32) } else { size as i32 }),
                Flow::Next,
            ));
        }
        Ok(())
    }

    fn explicit_input(&mut self, operand: mir::Operand, info: &OperandInfo) -> Refusable<Input> {
        Ok(match (operand, info) {
            (mir::Operand::Reg(value), OperandInfo::Register(_)) => self.input(value.reg())?,
            (mir::Operand::Reg(value), OperandInfo::Immediate { range, .. }) if matches!(self.values.kind(value.reg()), Value::Constant(number) if range.contains(&number)) => {
                self.input(value.reg())?
            }
            (mir::Operand::Phys(..), &OperandInfo::Register(class)) => match self.physical(operand)? {
                Physical::Allocatable(register) => {
                    Input::Located(Location { register: self.held_in(register)?, class })
                }
                Physical::Reserved(name) => Input::Reserved(name),
            },
            (mir::Operand::Imm(value), OperandInfo::Immediate { range, .. }) if range.contains(&value) => {
                Input::Made(Value::Constant(value))
            }
            (mir::Operand::Block(_), OperandInfo::Block) => Input::Plain(Operand::Target),
            (mir::Operand::Imm(value), OperandInfo::Symbol) => Input::Plain(Operand::Immediate(value)),
            (mir::Operand::Symbol(_), OperandInfo::Symbol | OperandInfo::Immediate { .. }) => {
                Input::Plain(Operand::Symbol(operand))
            }
            _ => return refuse("an operand is not what the `MachineInstr` declares in"),
        })
    }

    fn emit_machine_instruction(&mut self, inst: Inst, id: InstructionId) -> Refusable<()> {
        let function = self.function;
        let instruction = self.machine.instruction(id);
        let sources = function.sources(inst).split_at_checked(instruction.sources().len());
        let Some((explicit, implicit)) = sources.filter(|_| function.results(inst).count() == instruction.results)
        else {
            return refuse("the operands are not those that the `MachineInstr` declares in");
        };
        let inputs =
            explicit.iter().zip(instruction.sources()).map(|(&operand, info)| self.explicit_input(operand, info));
        let inputs = inputs.collect::<Refusable<SmallVec<[Input; 4]>>>()?;
        let mut draft = self.draft(id, &inputs)?;

        let is_call = instruction.properties.contains(Properties::CALL) && draft.flow == Flow::Next;
        let mut preserved = (!is_call).then(|| self.machine.registers.all());
        let mut written: SmallVec<[PReg; 4]> = SmallVec::new();
        for &operand in implicit {
            match operand {
                mir::Operand::Text(mask) if is_call => preserved = Some(self.machine.preserved(function.text(mask))?),
                mir::Operand::Text(_) => {}
                mir::Operand::Phys(_, flags) if flags.contains(RegFlags::IMPLICIT) => match self.physical(operand)? {
                    Physical::Reserved(_) => {}
                    Physical::Allocatable(register) if flags.contains(RegFlags::DEF) => written.push(register),
                    Physical::Allocatable(register)
                        if Some(register) == self.machine.tail_call_register
                            && !inputs.is_empty()
                            && draft.flow == Flow::Exit =>
                    {
                        return refuse("an argument is in the `tail_call_register` in");
                    }
                    Physical::Allocatable(register) => {
                        draft.registers.push(regalloc2::Operand::reg_fixed_use(self.held_in(register)?, register));
                    }
                },
                _ => return refuse("there are more operands than the `MachineInstr` declares in"),
            }
        }
        draft.clobbers.union_from(self.machine.registers.all() & preserved.unwrap_or(PRegSet::empty()).invert());
        if is_call {
            self.code.has_calls = true;
            self.physical.forget();
            self.materialized.forget();
            draft.flow = if self.returns_twice(inst) { Flow::ReturnsTwice } else { Flow::Next };
        }
        for register in written {
            let result = self.code.new_register(register.class());
            draft.clobbers.remove(register);
            draft.registers.push(regalloc2::Operand::reg_fixed_def(result, register));
            self.physical.set(register, result);
        }
        let locations = self.finish(draft);
        function
            .results(inst)
            .zip(locations)
            .for_each(|(result, location)| self.locations[result.index()] = Some(location));
        Ok(())
    }

    /// In a function that is known to make such a call, one whose callee is not declared so may still be it.
    fn returns_twice(&self, call: Inst) -> bool {
        let callee = self.function.callee(call);
        match self.physical.returning_twice.as_deref() {
            None => false,
            Some([]) => true,
            Some(names) => callee.is_none_or(|callee| names.iter().any(|name| name == callee)),
        }
    }
}
