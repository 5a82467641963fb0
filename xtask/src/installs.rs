//! Installing the command and depending on the library from outside, by a git URL and from packages.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const VERSION: &str = env!("CARGO_PKG_VERSION");
pub(crate) const CRATES: [&str; 9] = [
    "gisel",
    "gisel-check",
    "gisel-codegen",
    "gisel-legalizer",
    "gisel-llvm-ir",
    "gisel-mir",
    "gisel-rule-files",
    "gisel-rules",
    "gisel-targets",
];

/// The standard output of a command that must succeed.
fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// Cargo in a folder, with one place for what all the builds make.
fn cargo(scratch: &Path, folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).env("CARGO_TARGET_DIR", scratch.join("target"));
    cargo.envs([("CARGO_PROFILE_DEV_OPT_LEVEL", "0"), ("CARGO_PROFILE_DEV_DEBUG", "false")]);
    cargo
}

/// Makes the packages, and puts them in the place of the registry's for every build in `scratch`.
fn unpack(root: &Path, scratch: &Path) -> Result<()> {
    output(cargo(scratch, root).args(["package", "--workspace", "--no-verify", "--allow-dirty"]))?;
    let mut patches = "[patch.crates-io]\n".to_owned();
    for name in CRATES {
        let archive = scratch.join(format!("target/package/{name}-{VERSION}.crate"));
        output(Command::new("tar").arg("-xzf").arg(archive).current_dir(scratch))?;
        patches += &format!("{name} = {{ path = \"{name}-{VERSION}\" }}\n");
    }
    fs::create_dir(scratch.join(".cargo"))?;
    Ok(fs::write(scratch.join(".cargo/config.toml"), patches)?)
}

/// The installed command must find a built-in rule file with no checkout at hand, and compile a program.
fn install(scratch: &Path, source: &[&str]) -> Result<()> {
    output(cargo(scratch, scratch).args(["install", "--debug", "--force", "--root", "installed"]).args(source))?;
    fs::write(scratch.join("mine.td"), "include \"riscv.td\"")?;
    let mut gisel = Command::new(scratch.join("installed/bin/gisel"));
    gisel.current_dir(scratch).args(["explain", "G_ADD", "s64", "--rules", "mine.td", "-mtriple=riscv32"]);
    let printed = output(&mut gisel)?;
    ensure!(printed.contains("becomes 4 instructions"), "the installed command printed:\n{printed}");

    fs::write(scratch.join("main.ll"), "define i32 @main() { ret i32 42 }")?;
    let mut gisel = Command::new(scratch.join("installed/bin/gisel"));
    let assembly = output(gisel.current_dir(scratch).args(["compile", "main.ll", "-mtriple=msp430"]))?;
    ensure!(assembly.contains("mov #42, r12"), "the installed command compiled:\n{assembly}");
    Ok(())
}

/// Builds and runs the README's program, with its dependencies from `source`.
fn depend(root: &Path, scratch: &Path, name: &str, source: &str) -> Result<()> {
    let folder = scratch.join(name);
    let readme = fs::read_to_string(root.join("README.md"))?;
    let program = readme.split("```rust\n").nth(1).and_then(|rest| rest.split("```").next());
    let manifest = format!(
        "[package]\nname = \"{name}\"\nedition = \"2024\"\n[dependencies]\ngisel-legalizer = {{ {source} }}\n\
         gisel-targets = {{ {source}, default-features = false, features = [\"riscv\"] }}\n\
         gisel-check = {{ {source} }}\n"
    );
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::write(folder.join("src/main.rs"), program.context("the README has no program")?)?;
    let printed = output(cargo(scratch, &folder).arg("run"))?;
    ensure!(printed.contains("G_UMULH"), "the README's program printed:\n{printed}");
    Ok(())
}

pub fn run(root: &Path) -> Result<ExitCode> {
    let root = root.canonicalize()?;
    let folder = tempfile::tempdir()?;
    let scratch = folder.path();
    let url = format!("file://{}", root.display());
    let steps: [(&str, &dyn Fn() -> Result<()>); 5] = [
        ("a backend by git URL, from nothing", &|| depend(&root, scratch, "by-git", &format!("git = {url:?}"))),
        ("the command by git URL", &|| install(scratch, &["--git", &url, "gisel"])),
        ("the packages", &|| unpack(&root, scratch)),
        ("a backend from the packages", &|| depend(&root, scratch, "by-package", &format!("version = {VERSION:?}"))),
        ("the command from the packages", &|| install(scratch, &["--path", &format!("gisel-{VERSION}")])),
    ];
    let outcome = steps.iter().try_for_each(|(name, step)| {
        let start = Instant::now();
        step().map(|()| println!("{:6.1} s  {name}", start.elapsed().as_secs_f64()))
    });
    outcome.map(|()| ExitCode::SUCCESS)
}
