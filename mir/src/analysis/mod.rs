//! What can be worked out about a function: dominators, constants and known bits.

pub(crate) mod dominators;
pub(crate) mod known;
pub(crate) mod known_bits;
pub(crate) mod packed;
