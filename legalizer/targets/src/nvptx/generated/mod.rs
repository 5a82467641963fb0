// Generated from rules/targets/nvptx.td by `cargo xtask gen-rules`. Edit that file, not this one.

#[path = "instructions.rs"]
pub mod instructions;
#[path = "intrinsics.rs"]
pub mod intrinsics;
#[path = "table.rs"]
mod table;

pub use table::TABLE;

/// The hooks that the rules call.
#[allow(dead_code)]
pub trait Hooks {
    /// `custom align_parameter`
    fn r#align_parameter(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom bound_thread_id`
    fn r#bound_thread_id(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
        .with_hook("align_parameter", H::r#align_parameter)
        .with_hook("bound_thread_id", H::r#bound_thread_id)
}
