// Generated from kite.td by `cargo xtask gen-rules`. Edit that file, not this one.

#[path = "intrinsics.rs"]
pub mod intrinsics;
#[path = "table.rs"]
mod table;

pub use table::TABLE;

/// The hooks that the rules call.
#[allow(dead_code)]
pub trait Hooks {
    /// `custom breakpoint`
    fn r#breakpoint(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom count_zeros`
    fn r#count_zeros(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom keep`
    fn r#keep(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom prefetch`
    fn r#prefetch(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom rotate`
    fn r#rotate(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
        .with_hook("breakpoint", H::r#breakpoint)
        .with_hook("count_zeros", H::r#count_zeros)
        .with_hook("keep", H::r#keep)
        .with_hook("prefetch", H::r#prefetch)
        .with_hook("rotate", H::r#rotate)
}
