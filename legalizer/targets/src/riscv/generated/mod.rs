// Generated from rules/targets/riscv.td by `gen-rules`. Edit that file, not this one.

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
    #[doc = "`e`"]
    pub const E: &str = "e";
    #[doc = "`c`"]
    pub const C: &str = "c";
    #[doc = "`zmmul`"]
    pub const ZMMUL: &str = "zmmul";
    #[doc = "`m`"]
    pub const M: &str = "m";
    #[doc = "`zaamo`"]
    pub const ZAAMO: &str = "zaamo";
    #[doc = "`zalrsc`"]
    pub const ZALRSC: &str = "zalrsc";
    #[doc = "`a`"]
    pub const A: &str = "a";
    #[doc = "`zalasr`"]
    pub const ZALASR: &str = "zalasr";
    #[doc = "`f`"]
    pub const F: &str = "f";
    #[doc = "`d`"]
    pub const D: &str = "d";
    #[doc = "`zfhmin`"]
    pub const ZFHMIN: &str = "zfhmin";
    #[doc = "`zfh`"]
    pub const ZFH: &str = "zfh";
    #[doc = "`zbb`"]
    pub const ZBB: &str = "zbb";
    #[doc = "`zbkb`"]
    pub const ZBKB: &str = "zbkb";
    #[doc = "`zvl64b`"]
    pub const ZVL64B: &str = "zvl64b";
    #[doc = "`zvl128b`"]
    pub const ZVL128B: &str = "zvl128b";
    #[doc = "`zvl256b`"]
    pub const ZVL256B: &str = "zvl256b";
    #[doc = "`zvl512b`"]
    pub const ZVL512B: &str = "zvl512b";
    #[doc = "`zvl1024b`"]
    pub const ZVL1024B: &str = "zvl1024b";
    #[doc = "`zvl2048b`"]
    pub const ZVL2048B: &str = "zvl2048b";
    #[doc = "`zvl4096b`"]
    pub const ZVL4096B: &str = "zvl4096b";
    #[doc = "`zvl8192b`"]
    pub const ZVL8192B: &str = "zvl8192b";
    #[doc = "`zvl16384b`"]
    pub const ZVL16384B: &str = "zvl16384b";
    #[doc = "`zvl32768b`"]
    pub const ZVL32768B: &str = "zvl32768b";
    #[doc = "`zvl65536b`"]
    pub const ZVL65536B: &str = "zvl65536b";
    #[doc = "`zve32x`"]
    pub const ZVE32X: &str = "zve32x";
    #[doc = "`zve32f`"]
    pub const ZVE32F: &str = "zve32f";
    #[doc = "`zve64x`"]
    pub const ZVE64X: &str = "zve64x";
    #[doc = "`zve64f`"]
    pub const ZVE64F: &str = "zve64f";
    #[doc = "`zve64d`"]
    pub const ZVE64D: &str = "zve64d";
    #[doc = "`v`"]
    pub const V: &str = "v";
    #[doc = "`zvfhmin`"]
    pub const ZVFHMIN: &str = "zvfhmin";
    #[doc = "`zvfbfmin`"]
    pub const ZVFBFMIN: &str = "zvfbfmin";
    #[doc = "`zvfh`"]
    pub const ZVFH: &str = "zvfh";
    #[doc = "`forced-atomics`"]
    pub const FORCED_ATOMICS: &str = "forced-atomics";
    #[doc = "`unaligned-scalar-mem`"]
    pub const UNALIGNED_SCALAR_MEM: &str = "unaligned-scalar-mem";
    #[doc = "`unaligned-vector-mem`"]
    pub const UNALIGNED_VECTOR_MEM: &str = "unaligned-vector-mem";
    #[doc = "`zca`"]
    pub const ZCA: &str = "zca";
    #[doc = "`b`"]
    pub const B: &str = "b";
    #[doc = "`experimental-zvbc32e`"]
    pub const EXPERIMENTAL_ZVBC32E: &str = "experimental-zvbc32e";
    #[doc = "`experimental-zvkgs`"]
    pub const EXPERIMENTAL_ZVKGS: &str = "experimental-zvkgs";
    #[doc = "`experimental-zvqdotq`"]
    pub const EXPERIMENTAL_ZVQDOTQ: &str = "experimental-zvqdotq";
    #[doc = "`xandesvdot`"]
    pub const XANDESVDOT: &str = "xandesvdot";
    #[doc = "`xandesvsinth`"]
    pub const XANDESVSINTH: &str = "xandesvsinth";
    #[doc = "`xandesvsintload`"]
    pub const XANDESVSINTLOAD: &str = "xandesvsintload";
    #[doc = "`xsfmm128t`"]
    pub const XSFMM128T: &str = "xsfmm128t";
    #[doc = "`xsfmm16t`"]
    pub const XSFMM16T: &str = "xsfmm16t";
    #[doc = "`xsfmm32a8i`"]
    pub const XSFMM32A8I: &str = "xsfmm32a8i";
    #[doc = "`xsfmm32t`"]
    pub const XSFMM32T: &str = "xsfmm32t";
    #[doc = "`xsfmm64t`"]
    pub const XSFMM64T: &str = "xsfmm64t";
    #[doc = "`xsfmmbase`"]
    pub const XSFMMBASE: &str = "xsfmmbase";
    #[doc = "`xsfvcp`"]
    pub const XSFVCP: &str = "xsfvcp";
    #[doc = "`xsfvqmaccdod`"]
    pub const XSFVQMACCDOD: &str = "xsfvqmaccdod";
    #[doc = "`xsfvqmaccqoq`"]
    pub const XSFVQMACCQOQ: &str = "xsfvqmaccqoq";
    #[doc = "`zvbb`"]
    pub const ZVBB: &str = "zvbb";
    #[doc = "`zvkb`"]
    pub const ZVKB: &str = "zvkb";
    #[doc = "`zvkg`"]
    pub const ZVKG: &str = "zvkg";
    #[doc = "`zvkned`"]
    pub const ZVKNED: &str = "zvkned";
    #[doc = "`zvknha`"]
    pub const ZVKNHA: &str = "zvknha";
    #[doc = "`zvks`"]
    pub const ZVKS: &str = "zvks";
    #[doc = "`zvksed`"]
    pub const ZVKSED: &str = "zvksed";
    #[doc = "`zvksg`"]
    pub const ZVKSG: &str = "zvksg";
    #[doc = "`zvksh`"]
    pub const ZVKSH: &str = "zvksh";
    #[doc = "`experimental-zvfbfa`"]
    pub const EXPERIMENTAL_ZVFBFA: &str = "experimental-zvfbfa";
    #[doc = "`experimental-zvfofp8min`"]
    pub const EXPERIMENTAL_ZVFOFP8MIN: &str = "experimental-zvfofp8min";
    #[doc = "`xandesvbfhcvt`"]
    pub const XANDESVBFHCVT: &str = "xandesvbfhcvt";
    #[doc = "`xsfmm32a16f`"]
    pub const XSFMM32A16F: &str = "xsfmm32a16f";
    #[doc = "`xsfmm32a32f`"]
    pub const XSFMM32A32F: &str = "xsfmm32a32f";
    #[doc = "`xsfmm32a8f`"]
    pub const XSFMM32A8F: &str = "xsfmm32a8f";
    #[doc = "`xsfvfexp32e`"]
    pub const XSFVFEXP32E: &str = "xsfvfexp32e";
    #[doc = "`xsfvfexpa`"]
    pub const XSFVFEXPA: &str = "xsfvfexpa";
    #[doc = "`xsfvfnrclipxfqf`"]
    pub const XSFVFNRCLIPXFQF: &str = "xsfvfnrclipxfqf";
    #[doc = "`xsfvfwmaccqqq`"]
    pub const XSFVFWMACCQQQ: &str = "xsfvfwmaccqqq";
    #[doc = "`xsmtvdot`"]
    pub const XSMTVDOT: &str = "xsmtvdot";
    #[doc = "`zvfbfwma`"]
    pub const ZVFBFWMA: &str = "zvfbfwma";
    #[doc = "`q`"]
    pub const Q: &str = "q";
    #[doc = "`zcd`"]
    pub const ZCD: &str = "zcd";
    #[doc = "`xandesbfhcvt`"]
    pub const XANDESBFHCVT: &str = "xandesbfhcvt";
    #[doc = "`xandesvpackfph`"]
    pub const XANDESVPACKFPH: &str = "xandesvpackfph";
    #[doc = "`zcf`"]
    pub const ZCF: &str = "zcf";
    #[doc = "`zfa`"]
    pub const ZFA: &str = "zfa";
    #[doc = "`zfbfmin`"]
    pub const ZFBFMIN: &str = "zfbfmin";
    #[doc = "`xsfmm64a64f`"]
    pub const XSFMM64A64F: &str = "xsfmm64a64f";
    #[doc = "`xsfvfexpa64e`"]
    pub const XSFVFEXPA64E: &str = "xsfvfexpa64e";
    #[doc = "`xsfvfexp16e`"]
    pub const XSFVFEXP16E: &str = "xsfvfexp16e";
    #[doc = "`xtheadvdot`"]
    pub const XTHEADVDOT: &str = "xtheadvdot";
    #[doc = "`zabha`"]
    pub const ZABHA: &str = "zabha";
    #[doc = "`zacas`"]
    pub const ZACAS: &str = "zacas";
    #[doc = "`zk`"]
    pub const ZK: &str = "zk";
    #[doc = "`zkn`"]
    pub const ZKN: &str = "zkn";
    #[doc = "`zks`"]
    pub const ZKS: &str = "zks";
    #[doc = "`zvbc`"]
    pub const ZVBC: &str = "zvbc";
    #[doc = "`zvkn`"]
    pub const ZVKN: &str = "zvkn";
    #[doc = "`zvknc`"]
    pub const ZVKNC: &str = "zvknc";
    #[doc = "`zvkng`"]
    pub const ZVKNG: &str = "zvkng";
    #[doc = "`zvknhb`"]
    pub const ZVKNHB: &str = "zvknhb";
    #[doc = "`zvksc`"]
    pub const ZVKSC: &str = "zvksc";
    #[doc = "`zfinx`"]
    pub const ZFINX: &str = "zfinx";
    #[doc = "`zdinx`"]
    pub const ZDINX: &str = "zdinx";
    #[doc = "`zhinx`"]
    pub const ZHINX: &str = "zhinx";
    #[doc = "`zhinxmin`"]
    pub const ZHINXMIN: &str = "zhinxmin";
    #[doc = "`experimental-p`"]
    pub const EXPERIMENTAL_P: &str = "experimental-p";
    #[doc = "`reserve-x1`"]
    pub const RESERVE_X1: &str = "reserve-x1";
    #[doc = "`reserve-x5`"]
    pub const RESERVE_X5: &str = "reserve-x5";
    #[doc = "`reserve-x6`"]
    pub const RESERVE_X6: &str = "reserve-x6";
    #[doc = "`reserve-x7`"]
    pub const RESERVE_X7: &str = "reserve-x7";
    #[doc = "`reserve-x8`"]
    pub const RESERVE_X8: &str = "reserve-x8";
    #[doc = "`reserve-x9`"]
    pub const RESERVE_X9: &str = "reserve-x9";
    #[doc = "`reserve-x10`"]
    pub const RESERVE_X10: &str = "reserve-x10";
    #[doc = "`reserve-x11`"]
    pub const RESERVE_X11: &str = "reserve-x11";
    #[doc = "`reserve-x12`"]
    pub const RESERVE_X12: &str = "reserve-x12";
    #[doc = "`reserve-x13`"]
    pub const RESERVE_X13: &str = "reserve-x13";
    #[doc = "`reserve-x14`"]
    pub const RESERVE_X14: &str = "reserve-x14";
    #[doc = "`reserve-x15`"]
    pub const RESERVE_X15: &str = "reserve-x15";
    #[doc = "`reserve-x16`"]
    pub const RESERVE_X16: &str = "reserve-x16";
    #[doc = "`reserve-x17`"]
    pub const RESERVE_X17: &str = "reserve-x17";
    #[doc = "`reserve-x18`"]
    pub const RESERVE_X18: &str = "reserve-x18";
    #[doc = "`reserve-x19`"]
    pub const RESERVE_X19: &str = "reserve-x19";
    #[doc = "`reserve-x20`"]
    pub const RESERVE_X20: &str = "reserve-x20";
    #[doc = "`reserve-x21`"]
    pub const RESERVE_X21: &str = "reserve-x21";
    #[doc = "`reserve-x22`"]
    pub const RESERVE_X22: &str = "reserve-x22";
    #[doc = "`reserve-x23`"]
    pub const RESERVE_X23: &str = "reserve-x23";
    #[doc = "`reserve-x24`"]
    pub const RESERVE_X24: &str = "reserve-x24";
    #[doc = "`reserve-x25`"]
    pub const RESERVE_X25: &str = "reserve-x25";
    #[doc = "`reserve-x26`"]
    pub const RESERVE_X26: &str = "reserve-x26";
    #[doc = "`reserve-x27`"]
    pub const RESERVE_X27: &str = "reserve-x27";
    #[doc = "`reserve-x28`"]
    pub const RESERVE_X28: &str = "reserve-x28";
    #[doc = "`reserve-x29`"]
    pub const RESERVE_X29: &str = "reserve-x29";
    #[doc = "`reserve-x30`"]
    pub const RESERVE_X30: &str = "reserve-x30";
    #[doc = "`reserve-x31`"]
    pub const RESERVE_X31: &str = "reserve-x31";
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
    #[doc = "`riscv32`"]
    pub const RISCV32: &str = "riscv32";
    #[doc = "`riscv64`"]
    pub const RISCV64: &str = "riscv64";
}

/// The hooks that the rules call.
#[allow(dead_code)]
pub trait Hooks {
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
    /// `custom set_rounding`
    fn r#set_rounding(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom splat`
    fn r#splat(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
    /// `custom start_varargs`
    fn r#start_varargs(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten;
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
        .with_hook("exchange_word", H::r#exchange_word)
        .with_hook("extract_subvector", H::r#extract_subvector)
        .with_hook("get_rounding", H::r#get_rounding)
        .with_hook("half_from_integer", H::r#half_from_integer)
        .with_hook("half_to_integer", H::r#half_to_integer)
        .with_hook("insert_subvector", H::r#insert_subvector)
        .with_hook("read_counter", H::r#read_counter)
        .with_hook("set_rounding", H::r#set_rounding)
        .with_hook("splat", H::r#splat)
        .with_hook("start_varargs", H::r#start_varargs)
}
