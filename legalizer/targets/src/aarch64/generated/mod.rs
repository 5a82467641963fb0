// Generated from rules/targets/aarch64.td by `cargo xtask gen-rules`. Edit that file, not this one.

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
    /// `custom access_pair`
    fn r#access_pair(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom allocate_probed`
    fn r#allocate_probed(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom as_generic`
    fn r#as_generic(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom as_pseudo`
    fn r#as_pseudo(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom call_outlined`
    fn r#call_outlined(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom cast_short`
    fn r#cast_short(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom clear_block`
    fn r#clear_block(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom copy_varargs`
    fn r#copy_varargs(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom count_in_bytes`
    fn r#count_in_bytes(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom count_reversed`
    fn r#count_reversed(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom exchange_pair`
    fn r#exchange_pair(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom extract_from_pair`
    fn r#extract_from_pair(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom get_rounding`
    fn r#get_rounding(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom invert_equality`
    fn r#invert_equality(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom no_offset`
    fn r#no_offset(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom page_and_offset`
    fn r#page_and_offset(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom prefetch`
    fn r#prefetch(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom reduce_to_lane`
    fn r#reduce_to_lane(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom reverse_in_bytes`
    fn r#reverse_in_bytes(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom set_rounding`
    fn r#set_rounding(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom shift_by_immediate`
    fn r#shift_by_immediate(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom sum_long`
    fn r#sum_long(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom widen_fill`
    fn r#widen_fill(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
        .with_hook("access_pair", H::r#access_pair)
        .with_hook("allocate_probed", H::r#allocate_probed)
        .with_hook("as_generic", H::r#as_generic)
        .with_hook("as_pseudo", H::r#as_pseudo)
        .with_hook("call_outlined", H::r#call_outlined)
        .with_hook("cast_short", H::r#cast_short)
        .with_hook("clear_block", H::r#clear_block)
        .with_hook("copy_varargs", H::r#copy_varargs)
        .with_hook("count_in_bytes", H::r#count_in_bytes)
        .with_hook("count_reversed", H::r#count_reversed)
        .with_hook("exchange_pair", H::r#exchange_pair)
        .with_hook("extract_from_pair", H::r#extract_from_pair)
        .with_hook("get_rounding", H::r#get_rounding)
        .with_hook("invert_equality", H::r#invert_equality)
        .with_hook("no_offset", H::r#no_offset)
        .with_hook("page_and_offset", H::r#page_and_offset)
        .with_hook("prefetch", H::r#prefetch)
        .with_hook("reduce_to_lane", H::r#reduce_to_lane)
        .with_hook("reverse_in_bytes", H::r#reverse_in_bytes)
        .with_hook("set_rounding", H::r#set_rounding)
        .with_hook("shift_by_immediate", H::r#shift_by_immediate)
        .with_hook("sum_long", H::r#sum_long)
        .with_hook("widen_fill", H::r#widen_fill)
}
