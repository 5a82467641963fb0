//! The built-in targets of the gisel legalizer, each behind a cargo feature.
//!
//! They use only the public API of `gisel-legalizer`, so an outside backend can do all that they do.
//!
//! ```
//! use gisel_legalizer::{Legalizer, Options};
//!
//! let legalizer = Legalizer::new(&gisel_targets::riscv::target(), &Options::new("riscv32").with_features("+m"))?;
//! assert!(legalizer.config().has(gisel_targets::riscv::features::ZMMUL));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// Within an `impl Hooks`, passes each hook on to the function of the same name in a module.
#[cfg(any(feature = "aarch64", feature = "amdgcn", feature = "riscv", feature = "x86"))]
macro_rules! hooks_in {
    ($($module:ident: $($hook:ident)*;)*) => {$($(
        fn $hook(b: &Context<'_>, op: &Operation) -> Rewritten {
            $module::$hook(b, op)
        }
    )*)*};
}

#[cfg(feature = "aarch64")]
pub mod aarch64;
#[cfg(feature = "amdgcn")]
pub mod amdgcn;
#[cfg(feature = "arm")]
pub mod arm;
#[cfg(feature = "loongarch")]
pub mod loongarch;
#[cfg(feature = "mips")]
pub mod mips;
#[cfg(feature = "msp430")]
pub mod msp430;
#[cfg(feature = "nvptx")]
pub mod nvptx;
#[cfg(feature = "riscv")]
pub mod riscv;
#[cfg(feature = "x86")]
pub mod x86;

use gisel_legalizer::Target;

/// Every target that is built in.
pub fn all() -> Vec<Target> {
    vec![
        #[cfg(feature = "aarch64")]
        aarch64::target(),
        #[cfg(feature = "amdgcn")]
        amdgcn::target(),
        #[cfg(feature = "arm")]
        arm::target(),
        #[cfg(feature = "loongarch")]
        loongarch::target(),
        #[cfg(feature = "mips")]
        mips::target(),
        #[cfg(feature = "msp430")]
        msp430::target(),
        #[cfg(feature = "nvptx")]
        nvptx::target(),
        #[cfg(feature = "riscv")]
        riscv::target(),
        #[cfg(feature = "x86")]
        x86::target(),
    ]
}
