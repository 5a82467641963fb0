//! Comparing the public API with the last release.

use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

/// The commit whose API every later one must keep.
const RELEASE: &str = "c29de48";

/// The version number does not move with a release, so the tool is told that only additions are allowed.
pub(crate) fn run(root: &Path) -> Result<ExitCode> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root).args(["semver-checks", "--release-type", "minor", "--baseline-rev", RELEASE]);
    cargo.args(crate::installs::CRATES.iter().flat_map(|name| ["--package", name]));
    let status = cargo.status().context("cannot run cargo")?;
    if !status.success() {
        eprintln!("If the tool is missing, `cargo install cargo-semver-checks` installs it.");
    }
    Ok(ExitCode::from(u8::from(!status.success())))
}
