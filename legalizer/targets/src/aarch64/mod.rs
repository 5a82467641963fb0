//! AArch64.

#[rustfmt::skip]
mod generated;

use gisel_legalizer::Target;

pub use self::generated::intrinsics;

/// The target.
pub fn target() -> Target {
    generated::target::<AArch64>()
}

struct AArch64;

impl generated::Hooks for AArch64 {}
