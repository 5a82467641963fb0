//! AmdGcn.

#[rustfmt::skip]
mod generated;

use gisel_legalizer::Target;

pub use self::generated::intrinsics;

/// The target.
pub fn target() -> Target {
    generated::target::<AmdGcn>()
}

struct AmdGcn;

impl generated::Hooks for AmdGcn {}
