// Generated from rules/targets/nvptx.td by `gen-rules`. Edit that file, not this one.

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
    #[doc = "`sm_32`"]
    pub const SM_32: &str = "sm_32";
    #[doc = "`sm_35`"]
    pub const SM_35: &str = "sm_35";
    #[doc = "`sm_37`"]
    pub const SM_37: &str = "sm_37";
    #[doc = "`sm_50`"]
    pub const SM_50: &str = "sm_50";
    #[doc = "`sm_52`"]
    pub const SM_52: &str = "sm_52";
    #[doc = "`sm_53`"]
    pub const SM_53: &str = "sm_53";
    #[doc = "`sm_60`"]
    pub const SM_60: &str = "sm_60";
    #[doc = "`sm_61`"]
    pub const SM_61: &str = "sm_61";
    #[doc = "`sm_62`"]
    pub const SM_62: &str = "sm_62";
    #[doc = "`sm_70`"]
    pub const SM_70: &str = "sm_70";
    #[doc = "`sm_72`"]
    pub const SM_72: &str = "sm_72";
    #[doc = "`sm_75`"]
    pub const SM_75: &str = "sm_75";
    #[doc = "`sm_80`"]
    pub const SM_80: &str = "sm_80";
    #[doc = "`sm_86`"]
    pub const SM_86: &str = "sm_86";
    #[doc = "`sm_87`"]
    pub const SM_87: &str = "sm_87";
    #[doc = "`sm_88`"]
    pub const SM_88: &str = "sm_88";
    #[doc = "`sm_89`"]
    pub const SM_89: &str = "sm_89";
    #[doc = "`sm_90`"]
    pub const SM_90: &str = "sm_90";
    #[doc = "`sm_90a`"]
    pub const SM_90A: &str = "sm_90a";
    #[doc = "`sm_100`"]
    pub const SM_100: &str = "sm_100";
    #[doc = "`sm_100a`"]
    pub const SM_100A: &str = "sm_100a";
    #[doc = "`sm_100f`"]
    pub const SM_100F: &str = "sm_100f";
    #[doc = "`sm_101`"]
    pub const SM_101: &str = "sm_101";
    #[doc = "`sm_101a`"]
    pub const SM_101A: &str = "sm_101a";
    #[doc = "`sm_101f`"]
    pub const SM_101F: &str = "sm_101f";
    #[doc = "`sm_103`"]
    pub const SM_103: &str = "sm_103";
    #[doc = "`sm_103a`"]
    pub const SM_103A: &str = "sm_103a";
    #[doc = "`sm_103f`"]
    pub const SM_103F: &str = "sm_103f";
    #[doc = "`sm_110`"]
    pub const SM_110: &str = "sm_110";
    #[doc = "`sm_110a`"]
    pub const SM_110A: &str = "sm_110a";
    #[doc = "`sm_110f`"]
    pub const SM_110F: &str = "sm_110f";
    #[doc = "`sm_120`"]
    pub const SM_120: &str = "sm_120";
    #[doc = "`sm_120a`"]
    pub const SM_120A: &str = "sm_120a";
    #[doc = "`sm_120f`"]
    pub const SM_120F: &str = "sm_120f";
    #[doc = "`sm_121`"]
    pub const SM_121: &str = "sm_121";
    #[doc = "`sm_121a`"]
    pub const SM_121A: &str = "sm_121a";
    #[doc = "`sm_121f`"]
    pub const SM_121F: &str = "sm_121f";
    #[doc = "`selector`"]
    pub const SELECTOR: &str = "selector";
    #[doc = "`nvptx64`"]
    pub const NVPTX64: &str = "nvptx64";
}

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
