//! What is known of each generic value before anything is selected: whether it is made afresh near its users, whether it
//! is only another name, and which bank suits it.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Block, Function, Inst, Operand, OperandKind, Reg, ScalarKind, TypeClass};
use regalloc2::RegClass;

use crate::code::FrameObject;
use crate::machine::registers::Physical;
use crate::machine::{ClassId, INTEGERS, Machine};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Value {
    /// An instruction computes it.
    Computed,
    /// These bits, with the sign extended. An undefined value is zero, so that all its users see the same.
    Constant(i64),
    /// This many bytes into an object of the frame.
    Frame(FrameObject, i32),
    /// The address of a symbol.
    Address(Operand),
    /// That address, but for what an offset can add.
    HighPart(Operand),
    /// The stack pointer, in a function that does not move it.
    StackPointer,
}

pub(crate) struct Values {
    kinds: Vec<Value>,
    /// For each value, the first of the same width that has the same bits.
    origins: Vec<Reg>,
    /// For each value, whether the float bank suits it better than the integer bank.
    is_float: Vec<bool>,
    pub(crate) moves_stack_pointer: bool,
}

/// The operand of an instruction whose result has the same bits in a register, as far as both reach.
pub(crate) fn renamed(function: &Function, inst: Inst) -> Option<Reg> {
    let source = || function.sources(inst).first()?.reg();
    match function.opcode(inst) {
        COPY => function.operands(inst)[0].reg().and(source()),
        G_BITCAST | G_FREEZE | G_CONSTANT_FOLD_BARRIER | G_ASSERT_SEXT | G_ASSERT_ZEXT | G_ASSERT_ALIGN => source(),
        G_TRUNC | G_ANYEXT => source().filter(|&source| !function.ty(source).is_vector()),
        // A cast to a wider type would have to clear bits.
        G_PTRTOINT | G_INTTOPTR => source()
            .filter(|&source| function.results(inst).all(|to| function.ty(to).bits() == function.ty(source).bits())),
        _ => None,
    }
}

/// A symbol and so many bytes more.
pub(super) fn with_offset(machine: &Machine, address: Operand, more: i64) -> Option<Operand> {
    match address {
        _ if more == 0 => Some(address),
        Operand::Symbol(symbol) => {
            symbol.with_offset(machine.wrapped(more.wrapping_add(symbol.offset().into()))).map(Operand::Symbol)
        }
        _ => None,
    }
}

fn is_stack_pointer(machine: &Machine, function: &Function, operand: Operand) -> bool {
    function
        .phys_reg(operand)
        .is_some_and(|id| machine.registers.physical(id) == Physical::Reserved(machine.stack_pointer))
}

impl Values {
    /// In `order`, definitions come before their uses.
    pub(crate) fn new(machine: &Machine, function: &Function, order: &[Block]) -> Self {
        let insts = || order.iter().flat_map(|&block| function.insts(block));
        let writes_stack_pointer = |inst: Inst| {
            function.opcode(inst) == COPY && is_stack_pointer(machine, function, function.operands(inst)[0])
        };
        let mut values = Values {
            kinds: vec![Value::Computed; function.regs().len()],
            origins: function.regs().collect(),
            is_float: Vec::new(),
            moves_stack_pointer: insts().any(writes_stack_pointer),
        };
        let mut votes = BankVotes::new(function);
        for inst in insts() {
            votes.add(machine, function, inst);
            let Some(result) = function.results(inst).next() else { continue };
            values.kinds[result.index()] = values.kind_of(machine, function, inst, result).unwrap_or(Value::Computed);
            // A frozen value must not be computed again from the operands of what it freezes.
            if let Some(source) = renamed(function, inst)
                && function.ty(source).bits() == function.ty(result).bits()
                && !matches!(function.opcode(inst), G_FREEZE | G_CONSTANT_FOLD_BARRIER)
            {
                values.origins[result.index()] = values.origin(source);
            }
        }
        values.is_float = votes.finish();
        values
    }

    fn kind_of(&self, machine: &Machine, function: &Function, inst: Inst, result: Reg) -> Option<Value> {
        let bits = function.ty(result).bits();
        let source = function.sources(inst).first().copied();
        if let Some(source) = renamed(function, inst) {
            return Some(match self.kind(source) {
                Value::Constant(value) if (1..64).contains(&bits) => {
                    Value::Constant(value << (64 - bits) >> (64 - bits))
                }
                kind => kind,
            });
        }
        Some(match (function.opcode(inst), source) {
            (G_IMPLICIT_DEF, _) if bits <= 64 => Value::Constant(0),
            (G_CONSTANT | G_FCONSTANT, Some(value)) if bits <= 64 => {
                Value::Constant(function.operand_value(value)?.to_i64()?)
            }
            (G_FRAME_INDEX, Some(Operand::Stack(id))) => Value::Frame(FrameObject::Local(id), 0),
            (G_FRAME_INDEX, Some(Operand::FixedStack(id))) => Value::Frame(FrameObject::Fixed(id), 0),
            (G_GLOBAL_VALUE | G_CONSTANT_POOL | G_JUMP_TABLE | G_BLOCK_ADDR, Some(symbol)) => Value::Address(symbol),
            (COPY, Some(from)) if !self.moves_stack_pointer && is_stack_pointer(machine, function, from) => {
                Value::StackPointer
            }
            (G_PTR_ADD, Some(base)) => match (self.kind(base.reg()?), self.kind(function.source_reg(inst, 1)?)) {
                (Value::Frame(object, offset), Value::Constant(more)) => {
                    Value::Frame(object, offset.checked_add(more.try_into().ok()?)?)
                }
                (Value::Address(symbol), Value::Constant(more)) if machine.absolute_base.is_some() => {
                    Value::Address(with_offset(machine, symbol, more)?)
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    #[inline]
    pub(crate) fn kind(&self, value: Reg) -> Value {
        self.kinds[value.index()]
    }

    #[inline]
    pub(crate) fn origin(&self, value: Reg) -> Reg {
        self.origins[value.index()]
    }

    /// The instruction that computes a value, if a pattern may take it in.
    #[inline]
    pub(crate) fn foldable_definition(&self, function: &Function, value: Reg) -> Option<Inst> {
        let origin = self.origin(value);
        // A cast may have made a vector of a scalar, or the other way round.
        let is_alike = origin == value || function.ty(origin).lanes() == function.ty(value).lanes();
        function
            .def(origin)
            .filter(|&def| is_alike && self.kind(origin) == Value::Computed && function.result_count(def) == 1)
    }

    /// The class for a value whose definition could give it in either bank.
    pub(crate) fn preferred_class(&self, machine: &Machine, function: &Function, value: Reg) -> ClassId {
        let bits = function.ty(value).bits();
        let needs_float = self.is_float[value.index()] || bits > machine.class(INTEGERS).bits;
        needs_float.then(|| machine.float_class(bits)).flatten().unwrap_or(INTEGERS)
    }
}

/// Values that a phi, a select or a copy connects share a bank, which most of their definitions and users decide.
struct BankVotes {
    /// A forest of the values that share a bank.
    parents: Vec<u32>,
    /// For the float bank, less those against it.
    votes: Vec<i32>,
}

impl BankVotes {
    fn new(function: &Function) -> Self {
        let is_float = |kind: ScalarKind| i32::from(matches!(kind, ScalarKind::Float(_)));
        let votes: Vec<i32> = function.reg_types().map(|ty| is_float(ty.kind())).collect();
        BankVotes { parents: (0..votes.len() as u32).collect(), votes }
    }

    fn root(&mut self, mut at: usize) -> usize {
        while self.parents[at] as usize != at {
            self.parents[at] = self.parents[self.parents[at] as usize];
            at = self.parents[at] as usize;
        }
        at
    }

    fn vote(&mut self, value: Reg, is_float: bool) {
        let root = self.root(value.index());
        self.votes[root] += if is_float { 1 } else { -1 };
    }

    fn unite(&mut self, first: Reg, second: Reg) {
        let [first, second] = [first, second].map(|value| self.root(value.index()));
        if first != second {
            self.parents[first] = second as u32;
            self.votes[second] += self.votes[first];
        }
    }

    fn add(&mut self, machine: &Machine, function: &Function, inst: Inst) {
        let opcode = function.opcode(inst);
        let operands = function.operands(inst);
        let is_computed = |value: &Reg| {
            function.defined_by(*value).is_none_or(|def| !matches!(def.0, G_CONSTANT | G_FCONSTANT | G_IMPLICIT_DEF))
        };
        match (opcode, operands) {
            (G_PHI | G_SELECT | G_FREEZE | G_BITCAST | COPY, &[Operand::Reg(result), ref sources @ ..])
                if !matches!(sources, [Operand::Phys(..)]) =>
            {
                let inputs = sources.iter().skip(usize::from(opcode == G_SELECT)).filter_map(|source| source.reg());
                inputs.filter(is_computed).for_each(|input| self.unite(input, result.reg()));
            }
            (COPY, &[to, from]) => {
                let physical =
                    function.phys_reg(to).or(function.phys_reg(from)).map(|id| machine.registers.physical(id));
                if let (Some(Physical::Allocatable(register)), Some(value)) = (physical, to.reg().or(from.reg())) {
                    self.vote(value, register.class() != RegClass::Int);
                }
            }
            (G_LOAD | G_STORE | G_CONSTANT | G_IMPLICIT_DEF, _) => {}
            _ => {
                let results = function.result_count(inst);
                for (at, operand) in operands.iter().enumerate() {
                    if let (Some(value), Some(OperandKind::Typed(index))) =
                        (operand.reg(), opcode.operand_kind(results, at))
                    {
                        self.vote(value, opcode.type_class(index) == TypeClass::Float);
                    }
                }
            }
        }
    }

    fn finish(mut self) -> Vec<bool> {
        let roots: Vec<usize> = (0..self.parents.len()).map(|at| self.root(at)).collect();
        roots.into_iter().map(|root| self.votes[root] > 0).collect()
    }
}
