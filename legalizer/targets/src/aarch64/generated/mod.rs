// Generated from rules/targets/aarch64.td by `gen-rules`. Edit that file, not this one.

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
    #[doc = "`fp-armv8`"]
    pub const FP_ARMV8: &str = "fp-armv8";
    #[doc = "`neon`"]
    pub const NEON: &str = "neon";
    #[doc = "`fullfp16`"]
    pub const FULLFP16: &str = "fullfp16";
    #[doc = "`dotprod`"]
    pub const DOTPROD: &str = "dotprod";
    #[doc = "`sve`"]
    pub const SVE: &str = "sve";
    #[doc = "`cssc`"]
    pub const CSSC: &str = "cssc";
    #[doc = "`lse`"]
    pub const LSE: &str = "lse";
    #[doc = "`lse2`"]
    pub const LSE2: &str = "lse2";
    #[doc = "`rcpc3`"]
    pub const RCPC3: &str = "rcpc3";
    #[doc = "`mops`"]
    pub const MOPS: &str = "mops";
    #[doc = "`outline-atomics`"]
    pub const OUTLINE_ATOMICS: &str = "outline-atomics";
    #[doc = "`strict-align`"]
    pub const STRICT_ALIGN: &str = "strict-align";
    #[doc = "`tagged-globals`"]
    pub const TAGGED_GLOBALS: &str = "tagged-globals";
    #[doc = "`d128`"]
    pub const D128: &str = "d128";
    #[doc = "`lse128`"]
    pub const LSE128: &str = "lse128";
    #[doc = "`v8.1a`"]
    pub const V8_1A: &str = "v8.1a";
    #[doc = "`v8.2a`"]
    pub const V8_2A: &str = "v8.2a";
    #[doc = "`v8.3a`"]
    pub const V8_3A: &str = "v8.3a";
    #[doc = "`v8r`"]
    pub const V8R: &str = "v8r";
    #[doc = "`f16f32dot`"]
    pub const F16F32DOT: &str = "f16f32dot";
    #[doc = "`f16f32mm`"]
    pub const F16F32MM: &str = "f16f32mm";
    #[doc = "`f16mm`"]
    pub const F16MM: &str = "f16mm";
    #[doc = "`fp16fml`"]
    pub const FP16FML: &str = "fp16fml";
    #[doc = "`sme`"]
    pub const SME: &str = "sme";
    #[doc = "`sme-b16b16`"]
    pub const SME_B16B16: &str = "sme-b16b16";
    #[doc = "`sme-f16f16`"]
    pub const SME_F16F16: &str = "sme-f16f16";
    #[doc = "`sme-f64f64`"]
    pub const SME_F64F64: &str = "sme-f64f64";
    #[doc = "`sme-f8f16`"]
    pub const SME_F8F16: &str = "sme-f8f16";
    #[doc = "`sme-f8f32`"]
    pub const SME_F8F32: &str = "sme-f8f32";
    #[doc = "`sme-i16i64`"]
    pub const SME_I16I64: &str = "sme-i16i64";
    #[doc = "`sme-lutv2`"]
    pub const SME_LUTV2: &str = "sme-lutv2";
    #[doc = "`sme-mop4`"]
    pub const SME_MOP4: &str = "sme-mop4";
    #[doc = "`sme-tmop`"]
    pub const SME_TMOP: &str = "sme-tmop";
    #[doc = "`sme2`"]
    pub const SME2: &str = "sme2";
    #[doc = "`sme2p1`"]
    pub const SME2P1: &str = "sme2p1";
    #[doc = "`sme2p2`"]
    pub const SME2P2: &str = "sme2p2";
    #[doc = "`sme2p3`"]
    pub const SME2P3: &str = "sme2p3";
    #[doc = "`ssve-aes`"]
    pub const SSVE_AES: &str = "ssve-aes";
    #[doc = "`ssve-bitperm`"]
    pub const SSVE_BITPERM: &str = "ssve-bitperm";
    #[doc = "`ssve-fexpa`"]
    pub const SSVE_FEXPA: &str = "ssve-fexpa";
    #[doc = "`ssve-fp8dot2`"]
    pub const SSVE_FP8DOT2: &str = "ssve-fp8dot2";
    #[doc = "`ssve-fp8dot4`"]
    pub const SSVE_FP8DOT4: &str = "ssve-fp8dot4";
    #[doc = "`ssve-fp8fma`"]
    pub const SSVE_FP8FMA: &str = "ssve-fp8fma";
    #[doc = "`f32mm`"]
    pub const F32MM: &str = "f32mm";
    #[doc = "`f64mm`"]
    pub const F64MM: &str = "f64mm";
    #[doc = "`sme-fa64`"]
    pub const SME_FA64: &str = "sme-fa64";
    #[doc = "`sve-b16mm`"]
    pub const SVE_B16MM: &str = "sve-b16mm";
    #[doc = "`sve-f16f32mm`"]
    pub const SVE_F16F32MM: &str = "sve-f16f32mm";
    #[doc = "`sve2`"]
    pub const SVE2: &str = "sve2";
    #[doc = "`sve2-aes`"]
    pub const SVE2_AES: &str = "sve2-aes";
    #[doc = "`sve2-bitperm`"]
    pub const SVE2_BITPERM: &str = "sve2-bitperm";
    #[doc = "`sve2-sha3`"]
    pub const SVE2_SHA3: &str = "sve2-sha3";
    #[doc = "`sve2-sm4`"]
    pub const SVE2_SM4: &str = "sve2-sm4";
    #[doc = "`sve2p1`"]
    pub const SVE2P1: &str = "sve2p1";
    #[doc = "`sve2p2`"]
    pub const SVE2P2: &str = "sve2p2";
    #[doc = "`sve2p3`"]
    pub const SVE2P3: &str = "sve2p3";
    #[doc = "`mops-go`"]
    pub const MOPS_GO: &str = "mops-go";
    #[doc = "`oryon-1`"]
    pub const ORYON_1: &str = "oryon-1";
    #[doc = "`thunderx3t110`"]
    pub const THUNDERX3T110: &str = "thunderx3t110";
    #[doc = "`v8.4a`"]
    pub const V8_4A: &str = "v8.4a";
    #[doc = "`v8.5a`"]
    pub const V8_5A: &str = "v8.5a";
    #[doc = "`v8.6a`"]
    pub const V8_6A: &str = "v8.6a";
    #[doc = "`v8.7a`"]
    pub const V8_7A: &str = "v8.7a";
    #[doc = "`v9.1a`"]
    pub const V9_1A: &str = "v9.1a";
    #[doc = "`v9.2a`"]
    pub const V9_2A: &str = "v9.2a";
    #[doc = "`v9a`"]
    pub const V9A: &str = "v9a";
    #[doc = "`v8.8a`"]
    pub const V8_8A: &str = "v8.8a";
    #[doc = "`v9.3a`"]
    pub const V9_3A: &str = "v9.3a";
    #[doc = "`v8.9a`"]
    pub const V8_9A: &str = "v8.9a";
    #[doc = "`v9.4a`"]
    pub const V9_4A: &str = "v9.4a";
    #[doc = "`v9.5a`"]
    pub const V9_5A: &str = "v9.5a";
    #[doc = "`v9.6a`"]
    pub const V9_6A: &str = "v9.6a";
    #[doc = "`v9.7a`"]
    pub const V9_7A: &str = "v9.7a";
    #[doc = "`reserve-x1`"]
    pub const RESERVE_X1: &str = "reserve-x1";
    #[doc = "`reserve-x2`"]
    pub const RESERVE_X2: &str = "reserve-x2";
    #[doc = "`reserve-x3`"]
    pub const RESERVE_X3: &str = "reserve-x3";
    #[doc = "`reserve-x4`"]
    pub const RESERVE_X4: &str = "reserve-x4";
    #[doc = "`reserve-x5`"]
    pub const RESERVE_X5: &str = "reserve-x5";
    #[doc = "`reserve-x6`"]
    pub const RESERVE_X6: &str = "reserve-x6";
    #[doc = "`reserve-x7`"]
    pub const RESERVE_X7: &str = "reserve-x7";
    #[doc = "`harden-sls-blr`"]
    pub const HARDEN_SLS_BLR: &str = "harden-sls-blr";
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
    pub const F_DARWIN: &str = "darwin";
    #[doc = "`macos`"]
    pub const F_MACOS: &str = "macos";
    #[doc = "`ios`"]
    pub const F_IOS: &str = "ios";
    #[doc = "`tvos`"]
    pub const F_TVOS: &str = "tvos";
    #[doc = "`watchos`"]
    pub const F_WATCHOS: &str = "watchos";
    #[doc = "`xros`"]
    pub const F_XROS: &str = "xros";
    #[doc = "`driverkit`"]
    pub const F_DRIVERKIT: &str = "driverkit";
    #[doc = "`windows`"]
    pub const F_WINDOWS: &str = "windows";
    #[doc = "`win32`"]
    pub const F_WIN32: &str = "win32";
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
    #[doc = "`aarch64`"]
    pub const AARCH64: &str = "aarch64";
    #[doc = "`arm64`"]
    pub const ARM64: &str = "arm64";
    #[doc = "`arm64e`"]
    pub const ARM64E: &str = "arm64e";
}

/// The hooks that the rules call.
#[allow(dead_code)]
pub trait Hooks {
    /// `custom access_pair`
    fn r#access_pair(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom allocate_probed`
    fn r#allocate_probed(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom call_outlined`
    fn r#call_outlined(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom cast_short`
    fn r#cast_short(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom clear_block`
    fn r#clear_block(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom exchange_pair`
    fn r#exchange_pair(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom named_register`
    fn r#named_register(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom page_and_offset`
    fn r#page_and_offset(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom widen_fill`
    fn r#widen_fill(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
        .with_hook("access_pair", H::r#access_pair)
        .with_hook("allocate_probed", H::r#allocate_probed)
        .with_hook("call_outlined", H::r#call_outlined)
        .with_hook("cast_short", H::r#cast_short)
        .with_hook("clear_block", H::r#clear_block)
        .with_hook("exchange_pair", H::r#exchange_pair)
        .with_hook("named_register", H::r#named_register)
        .with_hook("page_and_offset", H::r#page_and_offset)
        .with_hook("widen_fill", H::r#widen_fill)
}
