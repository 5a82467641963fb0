//! Links the command at a fixed address on Linux.
//!
//! The targets' tables hold over 100,000 pointers. In a position-independent executable the loader rewrites them all,
//! for every target, at each start. At a fixed address a run only reads the pages of the target that it uses.

use std::env;

fn main() {
    let setting = |name: &str| env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    let is_static = setting("FEATURE").contains("crt-static");
    if setting("OS") == "linux" && setting("ENV") == "gnu" && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
