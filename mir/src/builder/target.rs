//! A target's own pseudos and machine instructions.

use smallvec::SmallVec;

use super::Builder;
use crate::function::Head;
use crate::op::*;
use crate::{
    MemOperand, MirOperand, Operand, OperandConstraint, Operation, Reg, RegFlags, Regs, TargetInstruction, Type,
};

/// The physical register that stands in place of a class.
fn physical_of(class: Option<&str>) -> Option<&str> {
    class?.strip_prefix('$')
}

impl Builder<'_> {
    /// Emits an instruction of the target's own.
    pub fn target(&self, name: &str, results: &[Type], sources: &[Operand]) -> Regs {
        self.insert(self.target_head(name), results, sources, &[])
    }

    /// Emits a declared instruction of the target's own. Each block that it names becomes a successor. If it has
    /// register classes, its operands and results are copied to and from registers of those.
    /// The builders that are generated from a rule file call this.
    pub fn instruction(
        &self,
        declared: &TargetInstruction,
        results: &[Type],
        sources: &[Operand],
        memory: &[MemOperand],
    ) -> Regs {
        let block = self.block();
        self.edit(|f| sources.iter().filter_map(|source| source.block()).for_each(|to| f.add_successor(block, to)));

        let classes = || declared.class_of_each().chain(std::iter::repeat(None));
        let placed = sources.iter().zip(classes().skip(results.len()));
        let placed = placed.filter_map(|(&operand, class)| self.place_operand(operand, class)).collect();
        let operands = self.with_fixed_operands(declared, placed);

        let is_virtual = |result: &(&Type, Option<&str>)| physical_of(result.1).is_none();
        let types: SmallVec<[Type; 2]> = results.iter().zip(classes()).filter(is_virtual).map(|own| *own.0).collect();
        let mut defined = self.insert(self.target_head(declared.name()), &types, &operands, memory).into_iter();
        let result = |(&ty, class): (&Type, Option<&str>)| match (physical_of(class), class) {
            (Some(register), _) => Some(self.copy_from(ty, register)),
            (None, Some(class)) => defined.next().map(|value| self.copy_of(self.constrain(value, class))),
            (None, None) => defined.next(),
        };
        results.iter().zip(classes()).filter_map(result).collect()
    }

    /// Copies an operand to its class. Nothing stands for one that goes to a physical register.
    fn place_operand(&self, operand: Operand, class: Option<&str>) -> Option<Operand> {
        let (Some(value), Some(name)) = (operand.reg(), class) else { return Some(operand) };
        match physical_of(class) {
            Some(register) => {
                self.copy_to(register, value);
                None
            }
            None => Some(self.constrain(self.copy_of(value), name).into()),
        }
    }

    fn with_fixed_operands(&self, declared: &TargetInstruction, given: SmallVec<[Operand; 4]>) -> Vec<Operand> {
        let physical = |(name, flags): (&str, RegFlags)| Operand::Phys(self.edit(|f| f.intern(name)), flags);
        let mut given = given.into_iter();
        let operand = |&own: &MirOperand| match own {
            MirOperand::Declared => given.next(),
            MirOperand::Immediate(number) => Some(Operand::Imm(number)),
            _ => own.physical().map(physical),
        };
        let mut operands: Vec<Operand> = declared.mir_operands().iter().filter_map(operand).collect();
        operands.extend(given);
        let dead = RegFlags::DEF | RegFlags::IMPLICIT | RegFlags::DEAD;
        operands.extend(declared.clobbers().map(|name| physical((name, dead))));
        operands
    }

    /// The inverse of [`Builder::instruction`]: `expand` gets a machine instruction with the operands and results of
    /// its declaration, and builds what it computes. Those in physical registers are copied from and to them.
    #[doc(hidden)]
    pub fn expand_as_declared(
        &self,
        declared: &TargetInstruction,
        op: &Operation,
        expand: impl FnOnce(&Operation) -> Option<Regs>,
    ) -> Option<Regs> {
        if declared.mir_operands().is_empty() {
            return expand(op);
        }
        let (result_count, source_count) = declared.operand_counts();
        let classes: Vec<Option<&str>> = declared.class_of_each().collect();
        let physical = |at: usize, constraint| match (physical_of(classes[at]), constraint) {
            (Some(register), OperandConstraint::Type(ty)) => Some((ty, register)),
            _ => None,
        };
        let mut explicit = self.read(|f| declared.declared_operands(f, op.sources()))?.into_iter();
        let source = |at: usize| match physical(result_count + at, declared.source_constraint(at)) {
            Some((ty, register)) => Some(self.copy_from(ty, register).into()),
            None => explicit.next(),
        };
        let sources = (0..source_count).map(source).collect::<Option<_>>()?;
        let mut defined = op.results().iter().copied();
        let result =
            |at: usize| physical(at, declared.result_constraint(at)).map(|own| own.0).or_else(|| defined.next());
        let results: Vec<Type> = (0..result_count).map(result).collect::<Option<_>>()?;

        let values = expand(&Operation { sources, ..op.clone().with_results(&results) })?;
        let mut virtual_values = Regs::new();
        for (value, class) in values.into_iter().zip(classes) {
            match physical_of(class) {
                Some(register) => self.copy_to(register, value),
                None => virtual_values.push(value),
            }
        }
        Some(virtual_values)
    }

    fn target_head(&self, name: &str) -> Head {
        Head { name: Some(self.edit(|f| f.intern(name))), ..self.head(TARGET) }
    }

    fn constrain(&self, value: Reg, class: &str) -> Reg {
        self.edit(|f| f.set_reg_class(value, class));
        value
    }

    fn copy_of(&self, value: Reg) -> Reg {
        self.raw(COPY, self.ty(value), &[value.into()])
    }
}
