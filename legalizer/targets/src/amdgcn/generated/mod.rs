// Generated from rules/targets/amdgcn.td by `gen-rules`. Edit that file, not this one.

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
    #[doc = "`wavefrontsize32`"]
    pub const WAVEFRONTSIZE32: &str = "wavefrontsize32";
    #[doc = "`wavefrontsize64`"]
    pub const WAVEFRONTSIZE64: &str = "wavefrontsize64";
    #[doc = "`flat-address-space`"]
    pub const FLAT_ADDRESS_SPACE: &str = "flat-address-space";
    #[doc = "`16-bit-insts`"]
    pub const F_16_BIT_INSTS: &str = "16-bit-insts";
    #[doc = "`vop3p`"]
    pub const VOP3P: &str = "vop3p";
    #[doc = "`dpp`"]
    pub const DPP: &str = "dpp";
    #[doc = "`a16`"]
    pub const A16: &str = "a16";
    #[doc = "`r128-a16`"]
    pub const R128_A16: &str = "r128-a16";
    #[doc = "`g16`"]
    pub const G16: &str = "g16";
    #[doc = "`unpacked-d16-vmem`"]
    pub const UNPACKED_D16_VMEM: &str = "unpacked-d16-vmem";
    #[doc = "`image-store-d16-bug`"]
    pub const IMAGE_STORE_D16_BUG: &str = "image-store-d16-bug";
    #[doc = "`nsa-encoding`"]
    pub const NSA_ENCODING: &str = "nsa-encoding";
    #[doc = "`mad-mac-f32-insts`"]
    pub const MAD_MAC_F32_INSTS: &str = "mad-mac-f32-insts";
    #[doc = "`mai-insts`"]
    pub const MAI_INSTS: &str = "mai-insts";
    #[doc = "`dot1-insts`"]
    pub const DOT1_INSTS: &str = "dot1-insts";
    #[doc = "`dot2-insts`"]
    pub const DOT2_INSTS: &str = "dot2-insts";
    #[doc = "`dot7-insts`"]
    pub const DOT7_INSTS: &str = "dot7-insts";
    #[doc = "`fp8-conversion-insts`"]
    pub const FP8_CONVERSION_INSTS: &str = "fp8-conversion-insts";
    #[doc = "`atomic-fadd-no-rtn-insts`"]
    pub const ATOMIC_FADD_NO_RTN_INSTS: &str = "atomic-fadd-no-rtn-insts";
    #[doc = "`atomic-fadd-rtn-insts`"]
    pub const ATOMIC_FADD_RTN_INSTS: &str = "atomic-fadd-rtn-insts";
    #[doc = "`atomic-fmin-fmax-global-f32`"]
    pub const ATOMIC_FMIN_FMAX_GLOBAL_F32: &str = "atomic-fmin-fmax-global-f32";
    #[doc = "`atomic-fmin-fmax-global-f64`"]
    pub const ATOMIC_FMIN_FMAX_GLOBAL_F64: &str = "atomic-fmin-fmax-global-f64";
    #[doc = "`enable-ds128`"]
    pub const ENABLE_DS128: &str = "enable-ds128";
    #[doc = "`enable-flat-scratch`"]
    pub const ENABLE_FLAT_SCRATCH: &str = "enable-flat-scratch";
    #[doc = "`architected-flat-scratch`"]
    pub const ARCHITECTED_FLAT_SCRATCH: &str = "architected-flat-scratch";
    #[doc = "`unaligned-access-mode`"]
    pub const UNALIGNED_ACCESS_MODE: &str = "unaligned-access-mode";
    #[doc = "`unaligned-buffer-access`"]
    pub const UNALIGNED_BUFFER_ACCESS: &str = "unaligned-buffer-access";
    #[doc = "`unaligned-ds-access`"]
    pub const UNALIGNED_DS_ACCESS: &str = "unaligned-ds-access";
    #[doc = "`unaligned-scratch-access`"]
    pub const UNALIGNED_SCRATCH_ACCESS: &str = "unaligned-scratch-access";
    #[doc = "`lds-misaligned-bug`"]
    pub const LDS_MISALIGNED_BUG: &str = "lds-misaligned-bug";
    #[doc = "`cumode`"]
    pub const CUMODE: &str = "cumode";
    #[doc = "`trap-handler`"]
    pub const TRAP_HANDLER: &str = "trap-handler";
    #[doc = "`ci-insts`"]
    pub const CI_INSTS: &str = "ci-insts";
    #[doc = "`gfx8-insts`"]
    pub const GFX8_INSTS: &str = "gfx8-insts";
    #[doc = "`gfx9-insts`"]
    pub const GFX9_INSTS: &str = "gfx9-insts";
    #[doc = "`gfx90a-insts`"]
    pub const GFX90A_INSTS: &str = "gfx90a-insts";
    #[doc = "`gfx940-insts`"]
    pub const GFX940_INSTS: &str = "gfx940-insts";
    #[doc = "`gfx950-insts`"]
    pub const GFX950_INSTS: &str = "gfx950-insts";
    #[doc = "`gfx10-insts`"]
    pub const GFX10_INSTS: &str = "gfx10-insts";
    #[doc = "`gfx10-3-insts`"]
    pub const GFX10_3_INSTS: &str = "gfx10-3-insts";
    #[doc = "`gfx11-insts`"]
    pub const GFX11_INSTS: &str = "gfx11-insts";
    #[doc = "`gfx12-insts`"]
    pub const GFX12_INSTS: &str = "gfx12-insts";
    #[doc = "`gfx1250-insts`"]
    pub const GFX1250_INSTS: &str = "gfx1250-insts";
    #[doc = "`amdhsa`"]
    pub const AMDHSA: &str = "amdhsa";
    #[doc = "`amdpal`"]
    pub const AMDPAL: &str = "amdpal";
    #[doc = "`mesa3d`"]
    pub const MESA3D: &str = "mesa3d";
    #[doc = "`amdgcn`"]
    pub const AMDGCN: &str = "amdgcn";
}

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
