//! What a pattern selects for one instruction.

use gisel_legalizer::mir::{Operand, Reg};
use gisel_legalizer::rules::Pattern;
use smallvec::SmallVec;

use crate::machine::InstructionId;

/// An operand of a selected instruction.
#[derive(Clone, Copy, Debug)]
pub(super) enum Argument {
    Value(Reg),
    Constant(i64),
    /// A result of an earlier step, counted over all of them.
    Built(u16),
    /// A block or a symbol.
    Other(Operand),
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub(super) instruction: InstructionId,
    pub(super) arguments: SmallVec<[Argument; 3]>,
}

/// The right side of a pattern, with its operands at hand.
#[derive(Clone, Debug)]
pub(super) struct Selection {
    pub(super) pattern: &'static Pattern,
    pub(super) steps: SmallVec<[Step; 1]>,
    pub(super) results: SmallVec<[Argument; 1]>,
}
