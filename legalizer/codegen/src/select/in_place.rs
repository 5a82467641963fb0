//! The selector's choices as a function, to be read or to be compared with the legal code.

use gisel_legalizer::Selected;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, MemOperand, Operand, Operation, Position, Properties, Reg, Regs, Type};

use super::selection::{Argument, Selection};
use super::{Choice, Selector};
use crate::machine::{INTEGERS, OperandInfo};

/// The same bits of a register, read as another type.
fn reinterpreted(b: &Builder<'_>, ty: Type, value: Reg) -> Reg {
    if b.ty(value).plain() == ty.plain() {
        return value;
    }
    let bits = b.bitcast(Type::scalar(b.bits(value)), value);
    let resized = match ty.bits().cmp(&b.bits(value)) {
        std::cmp::Ordering::Less => b.raw(G_TRUNC, Type::scalar(ty.bits()), &[bits.into()]),
        std::cmp::Ordering::Equal => bits,
        std::cmp::Ordering::Greater => b.raw(G_ANYEXT, Type::scalar(ty.bits()), &[bits.into()]),
    };
    b.bitcast(ty, resized)
}

impl Selector<'_> {
    pub(super) fn rewritten(&mut self) -> Selected {
        let mut function = self.function.clone();
        let selections = std::mem::take(&mut self.selections);
        // The choices name the old values, so those are replaced only when all is built.
        let mut replaced = Vec::new();
        let mut patterns = Vec::new();
        let b = Builder::new(&mut function);
        for inst in self.function.all_insts() {
            let Choice::Pattern(index) = self.choices[inst.index()] else { continue };
            patterns.push((inst, selections[index as usize].pattern));
            b.move_to(Position::Before(inst));
            let results = self.build(&b, &selections[index as usize], self.function.memory(inst));
            let typed =
                self.function.results(inst).zip(results).map(|(old, new)| (old, reinterpreted(&b, b.ty(old), new)));
            replaced.push((inst, typed.collect::<Vec<_>>()));
        }
        drop(b);
        for (inst, results) in replaced {
            results.into_iter().for_each(|(old, new)| function.replace_uses(old, new));
            function.erase(inst);
        }
        for &block in self.layout.order.iter().rev() {
            for inst in self.function.insts(block).rev().filter(|&inst| !super::has_effect(self.function, inst)) {
                if !function.is_erased(inst) && function.results(inst).all(|result| function.use_count(result) == 0) {
                    function.erase(inst);
                }
            }
        }
        Selected { function, patterns }
    }

    fn build(&mut self, b: &Builder<'_>, selection: &Selection, memory: &[MemOperand]) -> Regs {
        let machine = self.machine;
        let type_of = |info: &OperandInfo| match *info {
            OperandInfo::Register(class) => machine.class(class).ty,
            OperandInfo::Immediate { ty, .. } => ty,
            OperandInfo::Block | OperandInfo::Symbol => Type::NONE,
        };
        let mut built = Regs::new();
        for step in &selection.steps {
            let instruction = machine.instruction(step.instruction);
            let mut operands: Vec<Operand> = Vec::new();
            for (info, &argument) in instruction.sources().iter().zip(&step.arguments) {
                operands.push(match (argument, info) {
                    (Argument::Other(operand), _) => operand,
                    (Argument::Constant(value), OperandInfo::Immediate { ty, .. }) => b.constant(*ty, value).into(),
                    _ => reinterpreted(b, type_of(info), self.built_value(b, argument, &built)).into(),
                });
            }
            let types: Vec<Type> = instruction.operands[..instruction.results].iter().map(type_of).collect();
            let name = b.edit(|f| f.intern(instruction.name));
            let accesses = instruction.properties.intersects(Properties::LOADS | Properties::STORES);
            let op = Operation::new(TARGET, &types, operands).with_target_name(name);
            built.extend(b.emit(&op.with_memory(if accesses { memory } else { &[] })));
        }
        selection.results.iter().map(|&result| self.built_value(b, result, &built)).collect()
    }

    fn built_value(&mut self, b: &Builder<'_>, argument: Argument, built: &[Reg]) -> Reg {
        let integers = self.machine.class(INTEGERS);
        match argument {
            Argument::Value(value) => value,
            Argument::Built(index) => built[usize::from(index)],
            Argument::Constant(value) => {
                let fits = value << (64 - integers.bits) >> (64 - integers.bits) == value;
                let is_made = value != 0 && fits && self.matcher.constant_length(value) < u32::MAX;
                match self.matcher.constant(value).filter(|_| is_made) {
                    Some(selection) if integers.bits == 64 => self.build(b, &selection, &[])[0],
                    Some(selection) => {
                        let narrow = self.build(b, &selection, &[])[0];
                        b.raw(G_SEXT, Type::S64, &[narrow.into()])
                    }
                    None => b.constant(Type::S64, value),
                }
            }
            Argument::Other(_) => unreachable!("it is no register"),
        }
    }
}
