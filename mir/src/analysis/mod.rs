//! What can be worked out about a function: dominators, constants and known bits.

mod definitions;
pub(crate) mod dominators;
pub(crate) mod known_bits;
pub(crate) mod packed;
