//! Typed views of instructions, for an instruction selector to `match` on.

use super::Function;
use crate::op::*;
use crate::{Block, FloatPredicate, Inst, IntPredicate, MemOperand, Opcode, Operand, Reg, Regs, SymbolKind, WideInt};

/// An instruction with its operands named. Shapes that have no variant are [`View::Other`], and
/// [`Function::detail`] names the operands of most of those.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum View<'f> {
    /// `G_CONSTANT` or `G_FCONSTANT`, as bits.
    Constant { result: Reg, value: WideInt },
    /// `G_IMPLICIT_DEF`.
    Undefined { result: Reg },
    /// `COPY`, to or from a physical register too.
    Copy { to: Operand, from: Operand },
    /// A generic opcode with one result and one source, casts included.
    Unary { opcode: Opcode, result: Reg, source: Reg },
    /// A generic opcode with one result and two sources.
    Binary { opcode: Opcode, result: Reg, left: Reg, right: Reg },
    /// `G_ICMP`.
    Compare { predicate: IntPredicate, result: Reg, left: Reg, right: Reg },
    /// `G_FCMP`.
    FloatCompare { predicate: FloatPredicate, result: Reg, left: Reg, right: Reg },
    /// `G_SELECT`.
    Select { result: Reg, condition: Reg, if_true: Reg, if_false: Reg },
    /// `G_LOAD`, `G_SEXTLOAD` or `G_ZEXTLOAD`.
    Load { opcode: Opcode, result: Reg, address: Reg, memory: MemOperand },
    /// `G_STORE`.
    Store { value: Reg, address: Reg, memory: MemOperand },
    /// `G_FRAME_INDEX` of a stack object.
    StackAddress { result: Reg, object: u32 },
    /// `G_GLOBAL_VALUE`.
    GlobalAddress { result: Reg, name: &'f str, offset: i32 },
    /// `G_PHI`.
    Phi { result: Reg, inputs: Vec<(Reg, Block)> },
    /// `G_BR`.
    Jump { target: Block },
    /// `G_BRCOND`.
    Branch { condition: Reg, target: Block },
    /// `ABI_PARAMS`.
    Parameters { values: Regs },
    /// `ABI_CALL` of a named libcall.
    Call { callee: &'f str, results: Regs, arguments: Regs },
    /// `ABI_RETURN`.
    Return { values: Regs },
    /// A call of an intrinsic.
    Intrinsic { name: &'f str, results: Regs, arguments: &'f [Operand] },
    /// An instruction that the target defines.
    Target { name: &'f str, results: Regs, sources: &'f [Operand] },
    /// Any other instruction.
    Other { opcode: Opcode, results: Regs, sources: &'f [Operand] },
}

impl Function {
    /// The instruction with its operands named.
    pub fn view(&self, inst: Inst) -> View<'_> {
        self.named_view(inst).unwrap_or_else(|| {
            let results = self.results(inst).collect();
            let sources = self.sources(inst);
            match self.opcode(inst) {
                TARGET => View::Target { name: self.opcode_name(inst), results, sources },
                opcode => View::Other { opcode, results, sources },
            }
        })
    }

    fn named_view(&self, inst: Inst) -> Option<View<'_>> {
        let opcode = self.opcode(inst);
        let operands = self.operands(inst);
        let sources = self.sources(inst);
        let reg = |index: usize| operands.get(index)?.reg();
        let name = || Some(self.text(sources.first()?.symbol()?.name));
        let memory = || self.memory(inst).first().copied();
        let results = || self.results(inst).collect();
        let arguments = || self.source_regs(inst).collect();
        Some(match (opcode, sources) {
            (G_CONSTANT | G_FCONSTANT, &[value]) => {
                View::Constant { result: reg(0)?, value: self.operand_value(value)? }
            }
            (G_IMPLICIT_DEF, _) => View::Undefined { result: reg(0)? },
            (COPY, &[from, ..]) => View::Copy { to: operands[0], from },
            (G_ICMP, &[Operand::IntPredicate(predicate), ..]) => {
                View::Compare { predicate, result: reg(0)?, left: reg(2)?, right: reg(3)? }
            }
            (G_FCMP, &[Operand::FloatPredicate(predicate), ..]) => {
                View::FloatCompare { predicate, result: reg(0)?, left: reg(2)?, right: reg(3)? }
            }
            (G_SELECT, _) => View::Select { result: reg(0)?, condition: reg(1)?, if_true: reg(2)?, if_false: reg(3)? },
            (G_LOAD | G_SEXTLOAD | G_ZEXTLOAD, _) => {
                View::Load { opcode, result: reg(0)?, address: reg(1)?, memory: memory()? }
            }
            (G_STORE, _) => View::Store { value: reg(0)?, address: reg(1)?, memory: memory()? },
            (G_FRAME_INDEX, &[Operand::Stack(object)]) => View::StackAddress { result: reg(0)?, object },
            (G_GLOBAL_VALUE, &[Operand::Symbol(symbol)]) => {
                View::GlobalAddress { result: reg(0)?, name: name()?, offset: symbol.offset() }
            }
            (G_PHI, _) => View::Phi { result: reg(0)?, inputs: self.phi_inputs(inst).collect() },
            (G_BR, &[Operand::Block(target)]) => View::Jump { target },
            (G_BRCOND, &[_, Operand::Block(target)]) => View::Branch { condition: reg(0)?, target },
            (ABI_PARAMS, _) => View::Parameters { values: results() },
            (ABI_CALL, _) => View::Call { callee: name()?, results: results(), arguments: arguments() },
            (ABI_RETURN, _) => View::Return { values: arguments() },
            (_, [_, arguments @ ..]) if opcode.is_intrinsic() => {
                View::Intrinsic { name: name()?, results: results(), arguments }
            }
            _ if !opcode.is_generic() || self.result_count(inst) != 1 || memory().is_some() => return None,
            (_, [_]) => View::Unary { opcode, result: reg(0)?, source: reg(1)? },
            (_, [_, _]) => View::Binary { opcode, result: reg(0)?, left: reg(1)?, right: reg(2)? },
            _ => return None,
        })
    }

    /// The values of a phi, each with the block that it comes from.
    pub fn phi_inputs(&self, phi: Inst) -> impl Iterator<Item = (Reg, Block)> + '_ {
        self.sources(phi).chunks_exact(2).filter_map(|pair| pair[0].reg().zip(pair[1].block()))
    }

    /// The name of the intrinsic that an instruction calls.
    #[inline]
    pub fn intrinsic_name(&self, inst: Inst) -> Option<&str> {
        let symbol = self.opcode(inst).is_intrinsic().then(|| self.sources(inst).first())??.symbol()?;
        (symbol.kind() == SymbolKind::Intrinsic).then(|| self.text(symbol.name))
    }
}
