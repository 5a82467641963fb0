//! Memory, addresses and the stack.

pub(crate) mod access;
pub(crate) mod atomic;
pub(crate) mod block;
pub(crate) mod in_word;
pub(crate) mod intrinsics;
pub(crate) mod jump_table;
pub(crate) mod pointer;
pub(crate) mod stack;

use gisel_mir::{MemOperand, Operation};

use crate::{Refusal, refuse};

pub(crate) fn operand(op: &Operation) -> Result<MemOperand, Refusal> {
    match op.memory().first() {
        Some(&memory) if !memory.ty().is_none() => Ok(memory),
        _ => refuse("it has no memory operand of a known size"),
    }
}
