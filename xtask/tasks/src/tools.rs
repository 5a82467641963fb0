//! Running LLVM's tools, and finding inputs and targets.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use gisel_legalizer::{Legalizer, Options};
use walkdir::{DirEntry, WalkDir};

/// The standard output of a tool of LLVM 22, or if it fails, its standard error.
pub fn llvm(tool: &str, arguments: &[&str], input: &str) -> Result<Result<String, String>> {
    let mut command = Command::new(format!("{tool}-22"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().with_context(|| format!("this task needs {tool}-22 on the PATH"))?;
    let mut pipe = child.stdin.take().context("the tool has no input")?;
    let output = std::thread::scope(|scope| {
        (scope.spawn(move || pipe.write_all(input.as_bytes())), child.wait_with_output()).1
    })?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) })
}

/// The .mir files under a folder, in order.
pub fn mir_files(folder: &Path) -> Result<Vec<PathBuf>> {
    files(folder, "mir")
}

/// The files with this extension under a folder, in order.
pub fn files(folder: &Path, wanted: &str) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    let paths = entries.into_iter().map(DirEntry::into_path);
    Ok(paths.filter(|path| path.extension().is_some_and(|extension| extension == wanted)).collect())
}

pub fn legalizer(options: &Options) -> Result<Legalizer> {
    let targets = gisel_targets::all();
    let target = targets.iter().find(|target| target.table().takes_architecture(options.architecture()));
    Ok(Legalizer::new(target.with_context(|| format!("no target is called `{}`", options.architecture()))?, options)?)
}
