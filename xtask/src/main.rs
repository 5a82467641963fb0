//! Tasks of the workspace. This program builds without the generated code, so it can always mend it.

mod gen_rules;
mod import_intrinsics;
mod installs;

use std::path::Path;
use std::process::{Command, ExitCode};

const USAGE: &str = "usage: cargo xtask TASK [ARGUMENTS]

  gen-rules [--check]  compile rules/targets/*.td to Rust, or check that the result is up to date
  import-intrinsics JSON PREFIX [FILE]
                       declare the intrinsics of llvm.PREFIX from the output of `llvm-tblgen --dump-json Intrinsics.td`,
                       in FILE or rules/targets/PREFIX/intrinsics.td
  installs             install the command and build a backend outside the checkout, by git URL and from packages
  wasm-suite FOLDER [-mtriple=T ... | --rules FILE] [--combine]
                       run the .wast files of a folder through the example front end, the legalizer and the interpreter
  any other task        runs in a release build of the runner; `cargo xtask help` lists them";

fn main() -> anyhow::Result<ExitCode> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["gen-rules"] => gen_rules::run(&root, false),
        ["gen-rules", "--check"] => gen_rules::run(&root, true),
        ["import-intrinsics", json, prefix] => {
            import_intrinsics::run(json, prefix, &root.join(format!("rules/targets/{prefix}/intrinsics.td")))
        }
        ["import-intrinsics", json, prefix, file] => import_intrinsics::run(json, prefix, Path::new(file)),
        ["installs"] => installs::run(&root),
        [] | ["gen-rules" | "import-intrinsics" | "installs", ..] => {
            eprintln!("{USAGE}");
            Ok(ExitCode::from(2))
        }
        ["wasm-suite", ..] => run_package(&root, "gisel-wasm", &arguments[1..]),
        _ => run_package(&root, "gisel-tasks", &arguments),
    }
}

/// Runs a release build of a package of the workspace.
fn run_package(root: &Path, package: &str, arguments: &[String]) -> anyhow::Result<ExitCode> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--quiet", "--release", "--package", package, "--manifest-path"]).arg(root.join("Cargo.toml"));
    let status = cargo.arg("--").args(arguments).status()?;
    Ok(ExitCode::from(status.code().unwrap_or(1) as u8))
}
