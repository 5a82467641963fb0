// Generated from rules/targets/defaults.td by `gen-rules`. Edit that file, not this one.

#[path = "instructions.rs"]
pub mod instructions;
#[path = "intrinsics.rs"]
pub mod intrinsics;
#[path = "table.rs"]
mod table;

pub use table::TABLE;

/// The name of each feature, system and architecture, for `Config::has`.
#[allow(dead_code)]
pub mod features {
}

/// The hooks that the rules call.
#[allow(dead_code)]
pub trait Hooks {
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
}
