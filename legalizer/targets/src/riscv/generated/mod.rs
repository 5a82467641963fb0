// Generated from rules/targets/riscv.td by `cargo xtask gen-rules`. Edit that file, not this one.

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
    /// `custom add_negated`
    fn r#add_negated(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom classify`
    fn r#classify(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom copy_varargs`
    fn r#copy_varargs(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom exchange_word`
    fn r#exchange_word(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom extract_subvector`
    fn r#extract_subvector(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom get_rounding`
    fn r#get_rounding(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom half_from_integer`
    fn r#half_from_integer(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom half_to_integer`
    fn r#half_to_integer(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom insert_subvector`
    fn r#insert_subvector(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom read_counter`
    fn r#read_counter(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom read_vscale`
    fn r#read_vscale(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom set_rounding`
    fn r#set_rounding(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom splat`
    fn r#splat(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom start_varargs`
    fn r#start_varargs(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom word_form`
    fn r#word_form(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
        .with_hook("add_negated", H::r#add_negated)
        .with_hook("classify", H::r#classify)
        .with_hook("copy_varargs", H::r#copy_varargs)
        .with_hook("exchange_word", H::r#exchange_word)
        .with_hook("extract_subvector", H::r#extract_subvector)
        .with_hook("get_rounding", H::r#get_rounding)
        .with_hook("half_from_integer", H::r#half_from_integer)
        .with_hook("half_to_integer", H::r#half_to_integer)
        .with_hook("insert_subvector", H::r#insert_subvector)
        .with_hook("read_counter", H::r#read_counter)
        .with_hook("read_vscale", H::r#read_vscale)
        .with_hook("set_rounding", H::r#set_rounding)
        .with_hook("splat", H::r#splat)
        .with_hook("start_varargs", H::r#start_varargs)
        .with_hook("word_form", H::r#word_form)
}
