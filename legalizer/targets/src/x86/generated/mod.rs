// Generated from rules/targets/x86.td by `cargo xtask gen-rules`. Edit that file, not this one.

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
    /// `custom access_long`
    fn r#access_long(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom add_negated`
    fn r#add_negated(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom cut_extended`
    fn r#cut_extended(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom cut_lanes`
    fn r#cut_lanes(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom cut_long`
    fn r#cut_long(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom get_rounding`
    fn r#get_rounding(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom join_extended`
    fn r#join_extended(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom join_lanes`
    fn r#join_lanes(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom join_long`
    fn r#join_long(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom load_integer`
    fn r#load_integer(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom reload`
    fn r#reload(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom select_fence`
    fn r#select_fence(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom set_rounding`
    fn r#set_rounding(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom store_integer`
    fn r#store_integer(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
        .with_hook("access_long", H::r#access_long)
        .with_hook("add_negated", H::r#add_negated)
        .with_hook("cut_extended", H::r#cut_extended)
        .with_hook("cut_lanes", H::r#cut_lanes)
        .with_hook("cut_long", H::r#cut_long)
        .with_hook("get_rounding", H::r#get_rounding)
        .with_hook("join_extended", H::r#join_extended)
        .with_hook("join_lanes", H::r#join_lanes)
        .with_hook("join_long", H::r#join_long)
        .with_hook("load_integer", H::r#load_integer)
        .with_hook("reload", H::r#reload)
        .with_hook("select_fence", H::r#select_fence)
        .with_hook("set_rounding", H::r#set_rounding)
        .with_hook("store_integer", H::r#store_integer)
}
