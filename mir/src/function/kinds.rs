//! Giving floats their kind back after a pass, whose rewrites work on plain types.

use super::Function;
use crate::{Inst, OperandKind, Reg, ScalarKind, Type, TypeClass};

impl Function {
    /// Gives its float kind to each register that a float operation writes or reads, unless an integer one does too.
    /// A function that names no float kind gets none.
    #[doc(hidden)]
    pub fn infer_float_kinds(&mut self) {
        if !self.reg_types().any(Type::has_ieee_kind) {
            return;
        }
        let operands = || self.all_insts().flat_map(|inst| self.classed_operands(inst));
        let mut is_integer = vec![false; self.regs().len()];
        operands().for_each(|(reg, class)| is_integer[reg.index()] |= class == TypeClass::Integer);
        let floats: Vec<Reg> =
            operands().filter(|operand| operand.1 == TypeClass::Float).map(|operand| operand.0).collect();
        for reg in floats.into_iter().filter(|reg| !is_integer[reg.index()]) {
            let ty = self.ty(reg);
            if let (ScalarKind::Unknown, Some(format)) = (ty.kind(), ty.float_format()) {
                self.set_type(reg, ty.with_element(Type::float(format)));
            }
        }
    }

    /// Gives each register the type that LLVM 22 has for it. A `bf16` that a float operation takes stays one, since
    /// that would read an `s16` as a half.
    #[doc(hidden)]
    pub fn forget_kinds(&mut self) {
        for reg in self.regs() {
            let is_float_operand = |inst: Inst| {
                self.opcode(inst) != crate::op::G_FCONSTANT
                    && self.classed_operands(inst).any(|operand| operand == (reg, TypeClass::Float))
            };
            let ty = self.ty(reg).plain();
            let is_bits = ty.element() == Type::BF16 && !self.users(reg).chain(self.def(reg)).any(is_float_operand);
            self.set_type(reg, if is_bits { ty.as_integers() } else { ty });
        }
        for access in self.body.memory.iter_mut().filter(|access| access.ty().element() == Type::BF16) {
            *access = access.part(0, access.ty().as_integers());
        }
        // A bitcast must change the type.
        let bitcasts: Vec<Inst> = self.all_insts().filter(|&inst| self.opcode(inst) == crate::op::G_BITCAST).collect();
        for inst in bitcasts {
            let Some((result, source)) = self.results(inst).next().zip(self.source_reg(inst, 0)) else { continue };
            if self.ty(result) == self.ty(source) {
                let b = crate::Builder::replacing(self, inst);
                b.define(result, crate::op::COPY, &[source.into()]);
                drop(b);
                self.erase(inst);
            }
        }
    }

    /// Each register of an instruction that has a type index, with the class of that.
    fn classed_operands(&self, inst: Inst) -> impl Iterator<Item = (Reg, TypeClass)> {
        let opcode = self.opcode(inst);
        let results = self.result_count(inst);
        self.operands(inst).iter().enumerate().filter_map(move |(at, operand)| {
            let OperandKind::Typed(index) = opcode.operand_kind(results, at)? else { return None };
            Some((operand.reg()?, opcode.type_class(index)))
        })
    }
}
