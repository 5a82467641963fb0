//! `gen-rules`: from rule files to committed Rust tables.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;

/// The rule files, each with the folder that its table goes to. A file that others only include declares no `Triple`.
fn jobs(root: &Path) -> anyhow::Result<Vec<(String, PathBuf)>> {
    let mut jobs = vec![("rules/targets/defaults.td".to_owned(), root.join("legalizer/src/defaults"))];
    for entry in fs::read_dir(root.join("rules/targets"))? {
        let path = entry?.path();
        let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".td")) else { continue };
        if fs::read_to_string(&path)?.contains(": Triple<") {
            jobs.push((
                format!("rules/targets/{name}.td"),
                root.join("legalizer/targets/src").join(name).join("generated"),
            ));
        }
    }
    jobs.sort();
    Ok(jobs)
}

pub fn run(root: &Path, only_check: bool) -> anyhow::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for (source, folder) in jobs(root)? {
        let table = match gisel_rules::compile(&root.join(&source)) {
            Ok(table) => table,
            Err(errors) => {
                eprintln!("{errors}");
                status = ExitCode::from(2);
                continue;
            }
        };
        for file in gisel_rules::generate(table, &source) {
            let path = folder.join(file.name());
            if file.is_in(&folder) {
                continue;
            }
            if only_check {
                eprintln!("{} is stale: run `cargo xtask gen-rules`", path.strip_prefix(root)?.display());
                status = ExitCode::FAILURE;
                continue;
            }
            file.write_to(&folder).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(status)
}
