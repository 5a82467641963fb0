// Generated from rules/targets/x86.td by `gen-rules`. Edit that file, not this one.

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
    #[doc = "`x87`"]
    pub const X87: &str = "x87";
    #[doc = "`cmov`"]
    pub const CMOV: &str = "cmov";
    #[doc = "`cx8`"]
    pub const CX8: &str = "cx8";
    #[doc = "`cx16`"]
    pub const CX16: &str = "cx16";
    #[doc = "`popcnt`"]
    pub const POPCNT: &str = "popcnt";
    #[doc = "`lzcnt`"]
    pub const LZCNT: &str = "lzcnt";
    #[doc = "`bmi`"]
    pub const BMI: &str = "bmi";
    #[doc = "`sse`"]
    pub const SSE: &str = "sse";
    #[doc = "`sse2`"]
    pub const SSE2: &str = "sse2";
    #[doc = "`ssse3`"]
    pub const SSSE3: &str = "ssse3";
    #[doc = "`sse4.1`"]
    pub const SSE4_1: &str = "sse4.1";
    #[doc = "`sse4.2`"]
    pub const SSE4_2: &str = "sse4.2";
    #[doc = "`avx`"]
    pub const AVX: &str = "avx";
    #[doc = "`f16c`"]
    pub const F16C: &str = "f16c";
    #[doc = "`avx2`"]
    pub const AVX2: &str = "avx2";
    #[doc = "`fma`"]
    pub const FMA: &str = "fma";
    #[doc = "`avx512f`"]
    pub const AVX512F: &str = "avx512f";
    #[doc = "`avx512bw`"]
    pub const AVX512BW: &str = "avx512bw";
    #[doc = "`avx512cd`"]
    pub const AVX512CD: &str = "avx512cd";
    #[doc = "`avx512dq`"]
    pub const AVX512DQ: &str = "avx512dq";
    #[doc = "`avx512vl`"]
    pub const AVX512VL: &str = "avx512vl";
    #[doc = "`avx512vpopcntdq`"]
    pub const AVX512VPOPCNTDQ: &str = "avx512vpopcntdq";
    #[doc = "`soft-float`"]
    pub const SOFT_FLOAT: &str = "soft-float";
    #[doc = "`llvm-selector`"]
    pub const LLVM_SELECTOR: &str = "llvm-selector";
    #[doc = "`16bit-mode`"]
    pub const F_16BIT_MODE: &str = "16bit-mode";
    #[doc = "`32bit-mode`"]
    pub const F_32BIT_MODE: &str = "32bit-mode";
    #[doc = "`64bit-mode`"]
    pub const F_64BIT_MODE: &str = "64bit-mode";
    #[doc = "`aes`"]
    pub const AES: &str = "aes";
    #[doc = "`gfni`"]
    pub const GFNI: &str = "gfni";
    #[doc = "`kl`"]
    pub const KL: &str = "kl";
    #[doc = "`pclmul`"]
    pub const PCLMUL: &str = "pclmul";
    #[doc = "`sha`"]
    pub const SHA: &str = "sha";
    #[doc = "`sse3`"]
    pub const SSE3: &str = "sse3";
    #[doc = "`sse4a`"]
    pub const SSE4A: &str = "sse4a";
    #[doc = "`widekl`"]
    pub const WIDEKL: &str = "widekl";
    #[doc = "`amx-avx512`"]
    pub const AMX_AVX512: &str = "amx-avx512";
    #[doc = "`avx10.1`"]
    pub const AVX10_1: &str = "avx10.1";
    #[doc = "`avx10.1-512`"]
    pub const AVX10_1_512: &str = "avx10.1-512";
    #[doc = "`avx10.2`"]
    pub const AVX10_2: &str = "avx10.2";
    #[doc = "`avx10.2-512`"]
    pub const AVX10_2_512: &str = "avx10.2-512";
    #[doc = "`avx512bf16`"]
    pub const AVX512BF16: &str = "avx512bf16";
    #[doc = "`avx512bitalg`"]
    pub const AVX512BITALG: &str = "avx512bitalg";
    #[doc = "`avx512fp16`"]
    pub const AVX512FP16: &str = "avx512fp16";
    #[doc = "`avx512vbmi`"]
    pub const AVX512VBMI: &str = "avx512vbmi";
    #[doc = "`avx512vbmi2`"]
    pub const AVX512VBMI2: &str = "avx512vbmi2";
    #[doc = "`avx512ifma`"]
    pub const AVX512IFMA: &str = "avx512ifma";
    #[doc = "`avx512vnni`"]
    pub const AVX512VNNI: &str = "avx512vnni";
    #[doc = "`avx512vp2intersect`"]
    pub const AVX512VP2INTERSECT: &str = "avx512vp2intersect";
    #[doc = "`avxifma`"]
    pub const AVXIFMA: &str = "avxifma";
    #[doc = "`avxneconvert`"]
    pub const AVXNECONVERT: &str = "avxneconvert";
    #[doc = "`avxvnni`"]
    pub const AVXVNNI: &str = "avxvnni";
    #[doc = "`avxvnniint16`"]
    pub const AVXVNNIINT16: &str = "avxvnniint16";
    #[doc = "`avxvnniint8`"]
    pub const AVXVNNIINT8: &str = "avxvnniint8";
    #[doc = "`sha512`"]
    pub const SHA512: &str = "sha512";
    #[doc = "`sm4`"]
    pub const SM4: &str = "sm4";
    #[doc = "`vaes`"]
    pub const VAES: &str = "vaes";
    #[doc = "`fma4`"]
    pub const FMA4: &str = "fma4";
    #[doc = "`sm3`"]
    pub const SM3: &str = "sm3";
    #[doc = "`vpclmulqdq`"]
    pub const VPCLMULQDQ: &str = "vpclmulqdq";
    #[doc = "`xop`"]
    pub const XOP: &str = "xop";
    #[doc = "`retpoline`"]
    pub const RETPOLINE: &str = "retpoline";
    #[doc = "`retpoline-external-thunk`"]
    pub const RETPOLINE_EXTERNAL_THUNK: &str = "retpoline-external-thunk";
    #[doc = "`retpoline-indirect-calls`"]
    pub const RETPOLINE_INDIRECT_CALLS: &str = "retpoline-indirect-calls";
    #[doc = "`retpoline-indirect-branches`"]
    pub const RETPOLINE_INDIRECT_BRANCHES: &str = "retpoline-indirect-branches";
    #[doc = "`lvi-cfi`"]
    pub const LVI_CFI: &str = "lvi-cfi";
    #[doc = "`lvi-load-hardening`"]
    pub const LVI_LOAD_HARDENING: &str = "lvi-load-hardening";
    #[doc = "`seses`"]
    pub const SESES: &str = "seses";
    #[doc = "`tagged-globals`"]
    pub const TAGGED_GLOBALS: &str = "tagged-globals";
    #[doc = "`gnux32`"]
    pub const GNUX32: &str = "gnux32";
    #[doc = "`muslx32`"]
    pub const MUSLX32: &str = "muslx32";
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
    #[doc = "`windows`"]
    pub const WINDOWS: &str = "windows";
    #[doc = "`win32`"]
    pub const WIN32: &str = "win32";
    #[doc = "`mingw32`"]
    pub const MINGW32: &str = "mingw32";
    #[doc = "`cygwin`"]
    pub const CYGWIN: &str = "cygwin";
    #[doc = "`uefi`"]
    pub const UEFI: &str = "uefi";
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
    pub const XROS: &str = "xros";
    #[doc = "`driverkit`"]
    pub const DRIVERKIT: &str = "driverkit";
    #[doc = "`windows`"]
    pub const F_WINDOWS: &str = "windows";
    #[doc = "`win32`"]
    pub const F_WIN32: &str = "win32";
    #[doc = "`uefi`"]
    pub const F_UEFI: &str = "uefi";
    #[doc = "`mingw32`"]
    pub const F_MINGW32: &str = "mingw32";
    #[doc = "`cygwin`"]
    pub const F_CYGWIN: &str = "cygwin";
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
    pub const F_F_CYGWIN: &str = "cygwin";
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
    #[doc = "`x86_64`"]
    pub const X86_64: &str = "x86_64";
    #[doc = "`amd64`"]
    pub const AMD64: &str = "amd64";
    #[doc = "`x86_64h`"]
    pub const X86_64H: &str = "x86_64h";
    #[doc = "`i386`"]
    pub const I386: &str = "i386";
    #[doc = "`i486`"]
    pub const I486: &str = "i486";
    #[doc = "`i586`"]
    pub const I586: &str = "i586";
    #[doc = "`i686`"]
    pub const I686: &str = "i686";
}

/// The hooks that the rules call.
#[allow(dead_code)]
pub trait Hooks {
    /// `custom access_long`
    fn r#access_long(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom access_short`
    fn r#access_short(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom convert_halves`
    fn r#convert_halves(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom cut_extended`
    fn r#cut_extended(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom cut_lanes`
    fn r#cut_lanes(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom cut_long`
    fn r#cut_long(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom cut_short`
    fn r#cut_short(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom extend`
    fn r#extend(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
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
    /// `custom retype`
    fn r#retype(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom select_fence`
    fn r#select_fence(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom set_rounding`
    fn r#set_rounding(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom shuffle`
    fn r#shuffle(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom store_integer`
    fn r#store_integer(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom through_memory`
    fn r#through_memory(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom truncate`
    fn r#truncate(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
        .with_hook("access_long", H::r#access_long)
        .with_hook("access_short", H::r#access_short)
        .with_hook("convert_halves", H::r#convert_halves)
        .with_hook("cut_extended", H::r#cut_extended)
        .with_hook("cut_lanes", H::r#cut_lanes)
        .with_hook("cut_long", H::r#cut_long)
        .with_hook("cut_short", H::r#cut_short)
        .with_hook("extend", H::r#extend)
        .with_hook("get_rounding", H::r#get_rounding)
        .with_hook("join_extended", H::r#join_extended)
        .with_hook("join_lanes", H::r#join_lanes)
        .with_hook("join_long", H::r#join_long)
        .with_hook("load_integer", H::r#load_integer)
        .with_hook("retype", H::r#retype)
        .with_hook("select_fence", H::r#select_fence)
        .with_hook("set_rounding", H::r#set_rounding)
        .with_hook("shuffle", H::r#shuffle)
        .with_hook("store_integer", H::r#store_integer)
        .with_hook("through_memory", H::r#through_memory)
        .with_hook("truncate", H::r#truncate)
}
