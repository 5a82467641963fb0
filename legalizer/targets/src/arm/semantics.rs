//! The semantics of the barriers, which have several forms.

use gisel_legalizer::Semantics;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Operand, Operation, Regs};

/// The condition "always".
const ALWAYS: Operand = Operand::Imm(14);

/// The operands of `G_FENCE` for `seq_cst` between all threads.
const FULL_FENCE: [Operand; 2] = [Operand::Imm(7), Operand::Imm(1)];

pub(super) struct Instructions;

impl Semantics for Instructions {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        use Operand::Imm;
        let numbers: Vec<Operand> = op.sources().iter().copied().filter(|source| matches!(source, Imm(_))).collect();
        let is_fence = matches!(
            (name.strip_prefix("t2").unwrap_or(name), op.all_regs().count(), &numbers[..]),
            ("DMB", 0, [Imm(11 | 15)] | [Imm(11 | 15), ALWAYS])
                | ("MCR", 1, [Imm(15), Imm(0), Imm(7), Imm(10), Imm(5), ALWAYS])
        );
        is_fence.then(|| b.emit(&Operation::new(G_FENCE, &[], FULL_FENCE)))
    }
}
