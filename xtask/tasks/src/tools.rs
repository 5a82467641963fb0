//! Running LLVM's tools, and finding inputs and targets.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use gisel_legalizer::{Legalizer, Options};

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
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        match entry?.path() {
            path if path.is_dir() => paths.extend(mir_files(&path)?),
            path => {
                paths.extend(Some(path).filter(|path| path.extension().is_some_and(|extension| extension == "mir")))
            }
        }
    }
    paths.sort();
    Ok(paths)
}

/// The flags of each RUN line that runs llc's legalizer, in the form `-key=value`, with no repeats.
pub fn run_lines(text: &str) -> Vec<String> {
    const KEPT: [&str; 7] =
        ["-mtriple=", "-mcpu=", "-mattr=", "-target-abi=", "-code-model=", "-relocation-model=", "-O"];
    let joined = text.replace("\\\n# RUN:", " ");
    let mut all = Vec::new();
    for line in
        joined.lines().filter(|line| line.contains("RUN:") && line.contains("llc") && line.contains("legalizer"))
    {
        let command = line
            .split('|')
            .next()
            .unwrap_or_default()
            .replace(" --", " -")
            .replace('"', "")
            .replace("-march=x86-64", "-march=x86_64");
        let command = KEPT[..6].iter().fold(command, |text, key| text.replace(&key.replace('=', " "), key));
        let command = if command.contains("-mtriple") { command } else { command.replace("-march", "-mtriple") };
        let own_triple = text
            .split("target triple = \"")
            .nth(1)
            .and_then(|rest| rest.split('"').next())
            .filter(|_| !command.contains("-mtriple"));
        let kept =
            command.split_whitespace().filter(|flag| KEPT.iter().any(|key| flag.starts_with(key))).map(str::to_owned);
        let flags =
            own_triple.map(|triple| format!("-mtriple={triple}")).into_iter().chain(kept).collect::<Vec<_>>().join(" ");
        if flags.contains("-mtriple") && !all.contains(&flags) {
            all.push(flags);
        }
    }
    all
}

pub fn legalizer(options: &Options) -> Result<Legalizer> {
    let targets = gisel_targets::all();
    let target = targets.iter().find(|target| target.table().takes_architecture(options.architecture()));
    Ok(Legalizer::new(target.with_context(|| format!("no target is called `{}`", options.architecture()))?, options)?)
}
