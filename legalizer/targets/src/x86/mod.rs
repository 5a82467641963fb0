//! X86.

#[rustfmt::skip]
mod generated;

use gisel_legalizer::Target;

pub use self::generated::intrinsics;

/// The target.
pub fn target() -> Target {
    generated::target::<X86>()
}

struct X86;

impl generated::Hooks for X86 {}
