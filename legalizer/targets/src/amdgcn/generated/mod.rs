// Generated from rules/targets/amdgcn.td by `cargo xtask gen-rules`. Edit that file, not this one.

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
    /// `custom buffer_access`
    fn r#buffer_access(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom by_words`
    fn r#by_words(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom cast_address`
    fn r#cast_address(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom clamped_rsq`
    fn r#clamped_rsq(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom compare_exchange`
    fn r#compare_exchange(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom count_zeros`
    fn r#count_zeros(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom declared_call`
    fn r#declared_call(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom divide`
    fn r#divide(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom divide_fast`
    fn r#divide_fast(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom divide_floats`
    fn r#divide_floats(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom double_to_half`
    fn r#double_to_half(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom exponential`
    fn r#exponential(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom fraction_and_exponent`
    fn r#fraction_and_exponent(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom from_long`
    fn r#from_long(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom global_address`
    fn r#global_address(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom grid_size`
    fn r#grid_size(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom image_access`
    fn r#image_access(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom in_rough_single`
    fn r#in_rough_single(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom is_in_segment`
    fn r#is_in_segment(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom keep`
    fn r#keep(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom load_less`
    fn r#load_less(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom load_more`
    fn r#load_more(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom logarithm`
    fn r#logarithm(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom long_address`
    fn r#long_address(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom make_resource`
    fn r#make_resource(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom masked_branch`
    fn r#masked_branch(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom median`
    fn r#median(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom min_max`
    fn r#min_max(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom multiply_add`
    fn r#multiply_add(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom pack_words`
    fn r#pack_words(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom power`
    fn r#power(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom preloaded`
    fn r#preloaded(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom remainder`
    fn r#remainder(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom round_to_even`
    fn r#round_to_even(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom save_stack`
    fn r#save_stack(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom scalar_buffer_load`
    fn r#scalar_buffer_load(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom sine`
    fn r#sine(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom split_access`
    fn r#split_access(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom split_words`
    fn r#split_words(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom square_root`
    fn r#square_root(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom to_long`
    fn r#to_long(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom trap`
    fn r#trap(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom truncate_words`
    fn r#truncate_words(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom work_item_id`
    fn r#work_item_id(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
        .with_hook("buffer_access", H::r#buffer_access)
        .with_hook("by_words", H::r#by_words)
        .with_hook("cast_address", H::r#cast_address)
        .with_hook("clamped_rsq", H::r#clamped_rsq)
        .with_hook("compare_exchange", H::r#compare_exchange)
        .with_hook("count_zeros", H::r#count_zeros)
        .with_hook("declared_call", H::r#declared_call)
        .with_hook("divide", H::r#divide)
        .with_hook("divide_fast", H::r#divide_fast)
        .with_hook("divide_floats", H::r#divide_floats)
        .with_hook("double_to_half", H::r#double_to_half)
        .with_hook("exponential", H::r#exponential)
        .with_hook("fraction_and_exponent", H::r#fraction_and_exponent)
        .with_hook("from_long", H::r#from_long)
        .with_hook("global_address", H::r#global_address)
        .with_hook("grid_size", H::r#grid_size)
        .with_hook("image_access", H::r#image_access)
        .with_hook("in_rough_single", H::r#in_rough_single)
        .with_hook("is_in_segment", H::r#is_in_segment)
        .with_hook("keep", H::r#keep)
        .with_hook("load_less", H::r#load_less)
        .with_hook("load_more", H::r#load_more)
        .with_hook("logarithm", H::r#logarithm)
        .with_hook("long_address", H::r#long_address)
        .with_hook("make_resource", H::r#make_resource)
        .with_hook("masked_branch", H::r#masked_branch)
        .with_hook("median", H::r#median)
        .with_hook("min_max", H::r#min_max)
        .with_hook("multiply_add", H::r#multiply_add)
        .with_hook("pack_words", H::r#pack_words)
        .with_hook("power", H::r#power)
        .with_hook("preloaded", H::r#preloaded)
        .with_hook("remainder", H::r#remainder)
        .with_hook("round_to_even", H::r#round_to_even)
        .with_hook("save_stack", H::r#save_stack)
        .with_hook("scalar_buffer_load", H::r#scalar_buffer_load)
        .with_hook("sine", H::r#sine)
        .with_hook("split_access", H::r#split_access)
        .with_hook("split_words", H::r#split_words)
        .with_hook("square_root", H::r#square_root)
        .with_hook("to_long", H::r#to_long)
        .with_hook("trap", H::r#trap)
        .with_hook("truncate_words", H::r#truncate_words)
        .with_hook("work_item_id", H::r#work_item_id)
}
