//! Reading and printing MIR must lose nothing that llc sees.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gisel_legalizer::Options;
use gisel_legalizer::mir::Module;
use rayon::prelude::*;

use crate::tools;

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder of .mir files with RUN lines
    folder: PathBuf,
}

/// llc prints a metadata node that has no number as its address, `<0x…>`, which differs from run to run.
fn without_addresses(text: &str) -> String {
    let mut pieces = text.split("<0x");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| text + "<0x" + piece.trim_start_matches(|c: char| c.is_ascii_hexdigit()))
}

/// `None` if llc does not read the file, and otherwise whether nothing is lost.
fn survives(path: &Path) -> Result<Option<bool>> {
    let text = std::fs::read_to_string(path)?;
    let Some(flags) = gisel_check::run_lines(&text).into_iter().next() else { return Ok(None) };
    let command: Vec<&str> = flags.split(' ').chain(["-run-pass=none", "-x", "mir", "-o", "-"]).collect();
    let Ok(original) = tools::llvm("llc", &command, &text)? else { return Ok(None) };
    let target_info = tools::legalizer(&Options::from_flags(&flags))
        .map(|legalizer| legalizer.config().target_info().clone())
        .unwrap_or_default();
    let problem = match Module::parse_with(&text, &target_info) {
        Err(error) => error.to_string(),
        Ok(module)
            if Module::from_bytes(&module.to_bytes(), &target_info).map(|copy| copy.to_string())
                != Ok(module.to_string()) =>
        {
            "its binary form prints differently".to_owned()
        }
        Ok(module) => match tools::llvm("llc", &command, &module.to_string())? {
            Ok(copy) if without_addresses(&copy) == without_addresses(&original) => return Ok(Some(true)),
            Ok(copy) => original
                .lines()
                .zip(copy.lines())
                .find(|(a, b)| a != b)
                .map_or("the lengths differ".to_owned(), |(a, b)| format!("`{a}` became `{b}`")),
            Err(message) => message.lines().take(2).collect::<Vec<_>>().join(" "),
        },
    };
    println!("{}: {problem}", path.display());
    Ok(Some(false))
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let outcomes =
        tools::mir_files(&arguments.folder)?.par_iter().map(|path| survives(path)).collect::<Result<Vec<_>>>()?;
    let [same, changed, unread] =
        [Some(true), Some(false), None].map(|kind| outcomes.iter().filter(|&&outcome| outcome == kind).count());
    println!("{same} files are the same, {changed} are not, and {unread} have no RUN line or are not read by llc");
    Ok(changed == 0 && same > 0)
}
