//! The semantics of instructions with a predicate, which no pattern can state.

use gisel_legalizer::Semantics;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Operand, Operation, Regs, Type};

/// The condition "always".
const ALWAYS: Operand = Operand::Imm(14);

/// The operands of `G_FENCE` for `seq_cst` between all threads.
const FULL_FENCE: [Operand; 2] = [Operand::Imm(7), Operand::Imm(1)];

pub(super) struct Instructions;

impl Semantics for Instructions {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        use Operand::Imm;
        let regs: Regs = op.all_regs().collect();
        let numbers: Vec<Operand> = op.sources().iter().copied().filter(|source| matches!(source, Imm(_))).collect();
        let is_typed = regs.iter().all(|&x| !b.ty(x).is_none());
        let has_one_access = op.memory().len() == 1 && is_typed;
        let generic = match (name.strip_prefix("t2").unwrap_or(name), &regs[..], &numbers[..]) {
            ("LDRi12" | "LDRH" | "LDRHi12" | "LDRBi12", &[address], [Imm(0), ALWAYS])
                if has_one_access && op.results() == [Type::S32] =>
            {
                let opcode = if op.memory()[0].ty().bits() < 32 { G_ZEXTLOAD } else { G_LOAD };
                Operation::new(opcode, op.results(), [address])
            }
            ("STRi12" | "STRH" | "STRHi12" | "STRBi12", &[value, address], [Imm(0), ALWAYS]) if has_one_access => {
                Operation::new(G_STORE, &[], [value, address])
            }
            ("DMB", [], [Imm(11 | 15)] | [Imm(11 | 15), ALWAYS])
            | ("MCR", [_], [Imm(15), Imm(0), Imm(7), Imm(10), Imm(5), ALWAYS]) => {
                Operation::new(G_FENCE, &[], FULL_FENCE)
            }
            _ => return None,
        };
        Some(b.emit(&generic.with_memory(op.memory())))
    }
}
