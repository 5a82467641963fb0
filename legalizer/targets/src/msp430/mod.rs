//! MSP430. Its rule file says all: it has no hooks.

#[rustfmt::skip]
mod generated;

use gisel_legalizer::Target;

pub use self::generated::{features, instructions};

struct NoHooks;

impl generated::Hooks for NoHooks {}

/// The target.
pub fn target() -> Target {
    generated::target::<NoHooks>()
}
