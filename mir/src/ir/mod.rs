//! What an instruction is made of: its opcode, types, operands, flags and memory operands.

pub(crate) mod assembly;
pub(crate) mod call;
pub(crate) mod flags;
pub(crate) mod float;
pub(crate) mod ids;
pub(crate) mod memory;
pub(crate) mod opcode;
pub(crate) mod operand;
pub(crate) mod predicate;
pub(crate) mod types;
pub(crate) mod wide;
