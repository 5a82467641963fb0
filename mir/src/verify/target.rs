//! A target's own instructions, against their declarations.

use super::Check;
use crate::{Function, Inst, InstructionSet, Opcode, Operand, OperandConstraint, TargetInstruction, Type, near_names};

/// The prefix of generic opcodes and of the pseudos that instruction selection has yet to see.
const GENERIC_PREFIX: &str = "G_";

impl Function {
    /// Checks that an instruction whose name is that of a generic opcode or a pseudo is one. Any other instruction
    /// that is not declared is taken for a machine instruction, and passes through.
    #[doc(hidden)]
    pub fn verify_opcode(&self, inst: Inst, target: &InstructionSet) -> Result<(), String> {
        let name = self.opcode_name(inst);
        if self.opcode(inst) != crate::op::TARGET
            || !name.starts_with(GENERIC_PREFIX)
            || self.declaration_in(target, inst).is_some()
        {
            return Ok(());
        }
        let known = Opcode::all().map(Opcode::name).chain(target.pseudos().iter().map(TargetInstruction::name));
        let hint = match near_names(name, known) {
            near if near.is_empty() => String::new(),
            near => format!("; did you mean `{}`?", near.join("` or `")),
        };
        Err(format!("`{name}` is no generic opcode, and the target declares no such instruction{hint}"))
    }

    /// The function has looked each name up once, if `target` is its own.
    pub(super) fn declaration_in(&self, target: &InstructionSet, inst: Inst) -> Option<&'static TargetInstruction> {
        let pseudos = target.pseudos();
        match std::ptr::eq(pseudos, self.target_info().instructions().pseudos()) {
            true => self.target_opcode(inst).map(|opcode| &pseudos[opcode.index()]),
            false => target.pseudo(self.opcode_name(inst)),
        }
    }

    pub(super) fn verify_declared(&self, inst: Inst, declared: &TargetInstruction, sources: &[Operand]) -> Check {
        // The declaration is of one form of the instruction, and an input may have any other.
        if !declared.mir_operands().is_empty() {
            return Ok(());
        }
        let results = &self.operands(inst)[..self.result_count(inst)];
        let counts = declared.operand_counts();
        let is_variadic = declared.is_variadic();
        self.verify_count(inst, (counts.0, is_variadic.0), results.len(), "result")?;
        self.verify_count(inst, (counts.1, is_variadic.1), sources.len(), "source")?;
        let constraints = (0..results.len())
            .map(|index| declared.result_constraint(index))
            .chain((0..sources.len()).map(|index| declared.source_constraint(index)));
        let mut types = [Type::NONE; 3];
        for (index, (&operand, constraint)) in results.iter().chain(sources).zip(constraints).enumerate() {
            self.verify_constraint(operand, constraint, &mut types)
                .map_err(|problem| format!("operand {index} {problem}"))?;
        }
        Ok(())
    }

    /// A physical register, or one with only a class, has no type to hold against a constraint.
    fn verify_constraint(&self, operand: Operand, constraint: OperandConstraint, types: &mut [Type; 3]) -> Check {
        let ty = operand.reg().map_or(Type::NONE, |reg| self.ty(reg).plain());
        let fits = match (constraint, operand) {
            (OperandConstraint::Any, _) => true,
            (OperandConstraint::Immediate, _) => matches!(operand, Operand::Imm(_)),
            (OperandConstraint::Block, _) => operand.block().is_some(),
            (_, Operand::Reg(_) | Operand::Phys(..)) => ty.is_none() || constraint.accepts(ty),
            _ => false,
        };
        if !fits {
            return Err(format!("must be {constraint}"));
        }
        if let (OperandConstraint::TypeIndex(index @ 0..3), false) = (constraint, ty.is_none()) {
            let earlier = std::mem::replace(&mut types[usize::from(index)], ty);
            if !earlier.is_none() && !earlier.has_same_bits(ty) {
                return Err(format!("has type {ty}, but type {index} of this instruction is {earlier}"));
            }
        }
        Ok(())
    }
}
