//! A target's own pseudos and machine instructions.

use smallvec::SmallVec;

use super::Builder;
use crate::function::Head;
use crate::op::*;
use crate::{MemOperand, Operand, Reg, RegFlags, Regs, TargetInstruction, Type};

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

        let mut operands = SmallVec::<[Operand; 4]>::from_slice(sources);
        let registers = operands.iter_mut().filter_map(|operand| Some((operand.reg()?, operand)));
        for ((value, operand), class) in registers.zip(declared.classes().skip(results.len())) {
            let copy = self.copy_of(value);
            self.edit(|f| f.set_reg_class(copy, class));
            *operand = copy.into();
        }
        let dead = RegFlags::DEF | RegFlags::IMPLICIT | RegFlags::DEAD;
        operands.extend(declared.clobbers().map(|name| Operand::Phys(self.edit(|f| f.intern(name)), dead)));

        let mut values = self.insert(self.target_head(declared.name()), results, &operands, memory);
        for (value, class) in values.iter_mut().zip(declared.classes()) {
            self.edit(|f| f.set_reg_class(*value, class));
            *value = self.copy_of(*value);
        }
        values
    }

    fn target_head(&self, name: &str) -> Head {
        Head { name: Some(self.edit(|f| f.intern(name))), ..self.head(TARGET) }
    }

    fn copy_of(&self, value: Reg) -> Reg {
        self.raw(COPY, self.ty(value), &[value.into()])
    }
}
