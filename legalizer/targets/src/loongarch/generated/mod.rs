// Generated from rules/targets/loongarch.td by `gen-rules`. Edit that file, not this one.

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
    #[doc = "`f`"]
    pub const F: &str = "f";
    #[doc = "`d`"]
    pub const D: &str = "d";
    #[doc = "`ual`"]
    pub const UAL: &str = "ual";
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
    #[doc = "`loongarch64`"]
    pub const LOONGARCH64: &str = "loongarch64";
}

/// The hooks that the rules call.
#[allow(dead_code)]
pub trait Hooks {
}

/// The target of this table, with the hooks of `H`.
#[allow(dead_code, clippy::extra_unused_type_parameters)]
pub fn target<H: Hooks>() -> gisel_legalizer::Target {
    gisel_legalizer::Target::new(&TABLE)
}
