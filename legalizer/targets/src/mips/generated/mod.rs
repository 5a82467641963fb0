// Generated from rules/targets/mips.td by `gen-rules`. Edit that file, not this one.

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
    #[doc = "`llvm-selector`"]
    pub const LLVM_SELECTOR: &str = "llvm-selector";
    #[doc = "`fp64`"]
    pub const FP64: &str = "fp64";
    #[doc = "`abs2008`"]
    pub const ABS2008: &str = "abs2008";
    #[doc = "`mips1`"]
    pub const MIPS1: &str = "mips1";
    #[doc = "`mips2`"]
    pub const MIPS2: &str = "mips2";
    #[doc = "`mips32`"]
    pub const MIPS32: &str = "mips32";
    #[doc = "`mips32r2`"]
    pub const MIPS32R2: &str = "mips32r2";
    #[doc = "`mips32r6`"]
    pub const MIPS32R6: &str = "mips32r6";
    #[doc = "`fpxx`"]
    pub const FPXX: &str = "fpxx";
    #[doc = "`nooddspreg`"]
    pub const NOODDSPREG: &str = "nooddspreg";
    #[doc = "`msa`"]
    pub const MSA: &str = "msa";
    #[doc = "`soft-float`"]
    pub const SOFT_FLOAT: &str = "soft-float";
    #[doc = "`single-float`"]
    pub const SINGLE_FLOAT: &str = "single-float";
    #[doc = "`strict-align`"]
    pub const STRICT_ALIGN: &str = "strict-align";
    #[doc = "`micromips`"]
    pub const MICROMIPS: &str = "micromips";
    #[doc = "`mips16`"]
    pub const MIPS16: &str = "mips16";
    #[doc = "`mips32r3`"]
    pub const MIPS32R3: &str = "mips32r3";
    #[doc = "`mips32r5`"]
    pub const MIPS32R5: &str = "mips32r5";
    #[doc = "`p5600`"]
    pub const P5600: &str = "p5600";
    #[doc = "`xgot`"]
    pub const XGOT: &str = "xgot";
    #[doc = "`long-calls`"]
    pub const LONG_CALLS: &str = "long-calls";
    #[doc = "`use-indirect-jump-hazard`"]
    pub const USE_INDIRECT_JUMP_HAZARD: &str = "use-indirect-jump-hazard";
    #[doc = "`linux`"]
    pub const LINUX: &str = "linux";
    #[doc = "`musl`"]
    pub const MUSL: &str = "musl";
    #[doc = "`ohos`"]
    pub const OHOS: &str = "ohos";
    #[doc = "`android`"]
    pub const ANDROID: &str = "android";
    #[doc = "`freebsd`"]
    pub const FREEBSD: &str = "freebsd";
    #[doc = "`netbsd`"]
    pub const NETBSD: &str = "netbsd";
    #[doc = "`openbsd`"]
    pub const OPENBSD: &str = "openbsd";
    #[doc = "`dragonfly`"]
    pub const DRAGONFLY: &str = "dragonfly";
    #[doc = "`darwin`"]
    pub const DARWIN: &str = "darwin";
    #[doc = "`macos`"]
    pub const MACOS: &str = "macos";
    #[doc = "`ios`"]
    pub const IOS: &str = "ios";
    #[doc = "`tvos`"]
    pub const TVOS: &str = "tvos";
    #[doc = "`watchos`"]
    pub const WATCHOS: &str = "watchos";
    #[doc = "`xros`"]
    pub const XROS: &str = "xros";
    #[doc = "`driverkit`"]
    pub const DRIVERKIT: &str = "driverkit";
    #[doc = "`windows`"]
    pub const WINDOWS: &str = "windows";
    #[doc = "`win32`"]
    pub const WIN32: &str = "win32";
    #[doc = "`uefi`"]
    pub const UEFI: &str = "uefi";
    #[doc = "`mingw32`"]
    pub const MINGW32: &str = "mingw32";
    #[doc = "`cygwin`"]
    pub const CYGWIN: &str = "cygwin";
    #[doc = "`cygnus`"]
    pub const CYGNUS: &str = "cygnus";
    #[doc = "`gnu`"]
    pub const GNU: &str = "gnu";
    #[doc = "`none`"]
    pub const NONE: &str = "none";
    #[doc = "`elf`"]
    pub const ELF: &str = "elf";
    #[doc = "`eabi`"]
    pub const EABI: &str = "eabi";
    #[doc = "`openbsd`"]
    pub const F_OPENBSD: &str = "openbsd";
    #[doc = "`fuchsia`"]
    pub const FUCHSIA: &str = "fuchsia";
    #[doc = "`openbsd`"]
    pub const F_F_OPENBSD: &str = "openbsd";
    #[doc = "`ohos`"]
    pub const F_OHOS: &str = "ohos";
    #[doc = "`cygwin`"]
    pub const F_CYGWIN: &str = "cygwin";
    #[doc = "`cygnus`"]
    pub const F_CYGNUS: &str = "cygnus";
    #[doc = "`android29`"]
    pub const ANDROID29: &str = "android29";
    #[doc = "`android3`"]
    pub const ANDROID3: &str = "android3";
    #[doc = "`android4`"]
    pub const ANDROID4: &str = "android4";
    #[doc = "`androideabi29`"]
    pub const ANDROIDEABI29: &str = "androideabi29";
    #[doc = "`androideabi3`"]
    pub const ANDROIDEABI3: &str = "androideabi3";
    #[doc = "`androideabi4`"]
    pub const ANDROIDEABI4: &str = "androideabi4";
    #[doc = "`mipsel`"]
    pub const MIPSEL: &str = "mipsel";
    #[doc = "`mips`"]
    pub const MIPS: &str = "mips";
}

/// The hooks that the rules call.
#[allow(dead_code)]
pub trait Hooks {
    /// `custom keep_only_doubles`
    fn r#keep_only_doubles(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom select_msa`
    fn r#select_msa(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
        .with_hook("keep_only_doubles", H::r#keep_only_doubles)
        .with_hook("select_msa", H::r#select_msa)
}
