//! Generating a table from a build script.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use crate::{compile_with, generate};

/// The whole of a build script that compiles a rule file. `library` is that of [`compile_with`].
///
/// The crate then declares the [generated](generate) module, with the name of the file for `toy`:
///
/// ```text
/// include!(concat!(env!("OUT_DIR"), "/toy.rs")); // mod generated
/// ```
pub fn build_module(path: impl AsRef<Path>, library: &'static [(&'static str, &'static str)]) -> ExitCode {
    let path = path.as_ref();
    let written = compile_with(path, library).map_err(|errors| errors.to_string()).and_then(|table| {
        let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
        let name = path.file_stem().unwrap_or_default();
        let write = || -> io::Result<()> {
            generate(table, &path.to_string_lossy()).iter().try_for_each(|file| file.write_to(&out.join(name)))?;
            fs::write(
                out.join(name).with_extension("rs"),
                format!("#[path = {:?}]\nmod generated;\n", out.join(name).join("mod.rs")),
            )
        };
        write().map_err(|error| format!("cannot write to {}: {error}", out.display()))
    });
    written.map_or_else(|problem| (eprintln!("{problem}"), ExitCode::FAILURE).1, |()| ExitCode::SUCCESS)
}
