//! Compiling OpenCL kernels and C files for AMDGPU, through clang, gisel and llc, to verified assembly.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use gisel_legalizer::Options;
use gisel_legalizer::mir::Module;

use crate::tools;

const PROCESSORS: [&str; 3] = ["gfx900", "gfx942", "gfx1100"];
const TRIPLE: &str = "amdgcn-amd-amdhsa";

#[derive(clap::Args)]
pub struct Arguments {
    /// C or OpenCL files to compile besides the task's own kernels
    files: Vec<PathBuf>,
}

fn tool(name: &str, flags: &str, more: &[&str], input: &str) -> Result<String> {
    let arguments: Vec<&str> = flags.split(' ').chain(more.iter().copied()).chain(["-o", "-"]).collect();
    tools::llvm(name, &arguments, input)?
        .map_err(|error| anyhow!("{name}: {}", error.lines().take(4).collect::<Vec<_>>().join("\n")))
}

/// The number of functions. `source` is what clang reads: a file, or the flags for standard input.
fn compile(processor: &str, level: &str, source: &[&str]) -> Result<usize> {
    let clang = format!("--target={TRIPLE} -mcpu={processor} {level} -nogpulib -fno-math-errno -S -emit-llvm");
    let ir = tool("clang", &clang, source, include_str!("kernels.cl"))?;

    let machine = format!("-mtriple={TRIPLE} -mcpu={processor} {level}");
    let llc = format!("{machine} -global-isel -global-isel-abort=1");
    let translated = tool("llc", &llc, &["-stop-before=legalizer"], &ir)?;

    let mut legalizer = tools::legalizer(&Options::from_flags(&machine))?;
    let mut module = Module::parse_with(&translated, legalizer.config().target_info())?;
    for function in module.functions_mut() {
        legalizer.legalize(function)?;
    }

    // LLVM 22 crashes in stack colouring when it resumes from a MIR file.
    let resume = ["-start-after=legalizer", "-no-stack-coloring", "-verify-machineinstrs", "-x", "mir"];
    tool("llc", &llc, &resume, &module.to_string())?;
    Ok(module.functions().len())
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let mut sources = vec![("kernels.cl", vec!["-cl-std=CL1.2", "-x", "cl", "-"])];
    for file in &arguments.files {
        let path = file.to_str().with_context(|| format!("the name {} is not UTF-8", file.display()))?;
        sources.push((path, vec![path]));
    }
    let mut all_compile = true;
    for (name, source) in &sources {
        for processor in PROCESSORS {
            for level in ["-O0", "-O3"] {
                let result = compile(processor, level, source);
                all_compile &= result.is_ok();
                let outcome = result.map_or_else(|error| error.to_string(), |count| format!("{count} functions"));
                println!("{name} {processor} {level}: {outcome}");
            }
        }
    }
    Ok(all_compile)
}
