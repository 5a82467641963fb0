//! Where a branch goes.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Block, Function, Operand};

use super::{Execution, Flow};
use crate::semantics::bits::Bits;
use crate::semantics::lane::Lane;
use crate::semantics::{Call, Step, Stop, unsupported};

const UNSPECIFIED: &str = "a branch on an unspecified value";

impl<B: Bits> Execution<'_, B> {
    fn is_taken(&self, condition: &B) -> Step<bool> {
        self.evaluator.initial.decide(condition).map_or_else(|| unsupported("it has too many paths"), Ok)
    }

    /// Goes to the block whose number a value is.
    fn jump_among(&self, value: &Lane<B>, choices: impl Iterator<Item = (u64, Block)>) -> Step<Flow<B>> {
        let value = self.evaluator.definite(value, UNSPECIFIED)?.resize(false, 64);
        for (number, block) in choices {
            if self.is_taken(&value.equals(&value.like(number.into())))? {
                return Ok(Flow::Jump(block));
            }
        }
        Err(Stop::Undefined("a jump to no block"))
    }

    /// The entry block has no address.
    pub(super) fn jump_to(&self, function: &Function, address: &Lane<B>) -> Step<Flow<B>> {
        self.jump_among(address, function.blocks().skip(1).map(|block| (self.regions.block(block), block)))
    }

    pub(super) fn branch(&self, Call { function, op, types, values }: &Call<'_, B>) -> Step<Flow<B>> {
        match (op.opcode(), op.sources()) {
            (G_BR, &[Operand::Block(to)]) => Ok(Flow::Jump(to)),
            (G_BRCOND, &[_, Operand::Block(to)]) => {
                let condition = self.evaluator.definite(&self.evaluator.truth(types[0], &values[0][0]), UNSPECIFIED)?;
                Ok(if self.is_taken(&condition)? { Flow::Jump(to) } else { Flow::Next })
            }
            (G_BRJT, &[_, Operand::JumpTable(table), _]) => self
                .jump_among(&values[1][0], (0..).zip(function.jump_table(table).unwrap_or_default().iter().copied())),
            _ => self.jump_to(function, &values[0][0]),
        }
    }
}
