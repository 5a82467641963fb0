//! ARM and Thumb-2.

#[rustfmt::skip]
mod generated;
mod semantics;

use gisel_legalizer::Target;

pub use self::generated::{features, instructions, intrinsics};

/// The target.
pub fn target() -> Target {
    generated::target::<Arm>().with_semantics(semantics::Instructions)
}

struct Arm;

impl generated::Hooks for Arm {}
