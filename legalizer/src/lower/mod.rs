//! The algorithms that rewrite an operation, by opcode family. Each takes values and returns values.

pub(crate) mod control;
pub(crate) mod float;
pub(crate) mod integer;
pub(crate) mod memory;
pub(crate) mod retype;
pub(crate) mod vector;
