//! Compiling C to PTX for `ptxas` to judge, and holding a launch of the kernels against the interpreter.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use gisel_check::Process;
use gisel_legalizer::Options;
use gisel_legalizer::mir::Module;

use crate::tools;

const PROCESSORS: [&str; 2] = ["sm_70", "sm_90"];
const TRIPLE: &str = "nvptx64-nvidia-cuda";
const KERNELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/ptx/kernels.c");
/// The status with which the launcher says that it found no GPU.
const NO_GPU: i32 = 77;

#[derive(clap::Args)]
pub struct Arguments {
    /// C files to compile besides the task's own kernels
    files: Vec<PathBuf>,
    /// NVIDIA's assembler, which the PyPI package nvidia-cuda-nvcc-cu12 has
    #[arg(long, default_value = "ptxas")]
    ptxas: PathBuf,
}

fn clang(flags: &str, paths: &[&Path]) -> Result<String> {
    let paths = paths.iter().map(|path| path.to_str().with_context(|| format!("{} is not UTF-8", path.display())));
    let arguments: Vec<&str> = flags.split_whitespace().map(Ok).chain(paths).collect::<Result<_>>()?;
    tools::llvm("clang", &arguments, "")?.map_err(|error| anyhow!("clang: {error}"))
}

fn read(source: &Path, processor: &str, flags: &str) -> Result<(Module, Options)> {
    let machine = format!("--target={TRIPLE} -march={processor} --cuda-feature=+ptx78");
    let ir = clang(&format!("{machine} {flags} -w -ffp-contract=off -fno-math-errno -S -emit-llvm -o -"), &[source])?;
    let options = Options::from_flags(&format!("-mtriple={TRIPLE} -mcpu={processor}"));
    Ok((gisel_llvm_ir::read_module(&ir, tools::legalizer(&options)?.config().target_info())?, options))
}

fn compile(source: &Path, processor: &str, level: &str, ptx: &Path) -> Result<()> {
    let (module, options) = read(source, processor, level)?;
    Ok(std::fs::write(ptx, gisel_codegen::compile(&gisel_targets::nvptx::target(), &options, module)?)?)
}

fn assemble(ptxas: &Path, processor: &str, ptx: &Path) -> Result<()> {
    let mut command = Command::new(ptxas);
    command.args(["--compile-only", "--gpu-name", processor, "-o"]).arg(ptx.with_extension("o")).arg(ptx);
    let output = command.output().with_context(|| format!("cannot run {}", ptxas.display()))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

/// What the kernels give when the interpreter runs their threads one after another.
fn interpreted() -> Result<String> {
    let (module, options) = read(Path::new(KERNELS), PROCESSORS[0], "-O1 -DSERIAL -fno-builtin -ffreestanding")?;
    let legalizer = tools::legalizer(&options)?;
    let globals = module.globals(legalizer.config().layout())?;
    let mut output = Vec::new();
    Process::new(legalizer.target(), legalizer.config()).run(module.functions(), &globals, &mut output)?;
    Ok(String::from_utf8(output)?)
}

/// Whether a launch at each level gives what the interpreter does. It is `None` where there is no GPU.
fn launch(folder: &Path, expected: &str) -> Result<Option<bool>> {
    let launcher = folder.join("launcher");
    clang("-O1 -DDRIVER -ldl -o", &[&launcher, Path::new(KERNELS)])?;
    let mut is_right = true;
    for level in ["-O0", "-O3"] {
        compile(Path::new(KERNELS), PROCESSORS[0], level, &folder.join("kernels.ptx"))?;
        let output = Command::new(&launcher).current_dir(folder).output()?;
        if output.status.code() == Some(NO_GPU) {
            return Ok(None);
        }
        print!("The GPU at {level}:\n{}", String::from_utf8_lossy(&output.stdout));
        is_right &= output.status.success() && output.stdout == expected.as_bytes();
    }
    Ok(Some(is_right))
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let folder = tempfile::tempdir()?;
    let ptx = folder.path().join("out.ptx");
    let mut passed = true;
    for source in [Path::new(KERNELS)].into_iter().chain(arguments.files.iter().map(PathBuf::as_path)) {
        for (processor, level) in PROCESSORS.into_iter().flat_map(|processor| [(processor, "-O0"), (processor, "-O3")])
        {
            let outcome =
                compile(source, processor, level, &ptx).and_then(|()| assemble(&arguments.ptxas, processor, &ptx));
            passed &= outcome.is_ok();
            let name = source.file_name().unwrap_or_default().display();
            println!(
                "{name} {processor} {level}: {}",
                outcome.map_or_else(|error| error.to_string(), |()| "accepted".to_owned())
            );
        }
    }
    let expected = interpreted()?;
    print!("The interpreter:\n{expected}");
    let launched = launch(folder.path(), &expected)?;
    println!(
        "{}",
        launched.map_or("The launch is skipped: there is no GPU.", |same| if same {
            "They agree."
        } else {
            "They differ."
        })
    );
    Ok(passed && launched != Some(false))
}
