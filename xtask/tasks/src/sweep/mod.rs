//! For each CPU that a target accepts, ordinary operations go through llc to the assembler for that CPU, which rejects
//! an instruction that the CPU lacks.

mod operations;

use std::collections::BTreeSet;

use anyhow::{Result, anyhow};
use gisel_legalizer::Options;
use gisel_legalizer::mir::Module;
use rayon::prelude::*;

use crate::tools;

const TRIPLES: [&str; 8] = [
    "riscv32-linux-gnu",
    "riscv64-linux-gnu",
    "aarch64-linux-gnu",
    "x86_64-linux-gnu",
    "i686-linux-gnu",
    "arm-linux-gnueabi",
    "thumb-none-eabi",
    "mipsel-linux-gnu",
];

#[derive(clap::Args)]
pub struct Arguments {
    /// Only the pairs of a triple and a CPU that contain this text, such as `eabi cortex-m`
    #[arg(default_value = "")]
    only: String,
    /// Only print the operations, as LLVM IR
    #[arg(long)]
    print: bool,
}

enum Outcome {
    /// llc or the target does not take this pair, or llc's GlobalISel takes no function for it.
    Skipped,
    Assembled {
        functions: usize,
        refused: Vec<String>,
    },
}

fn tool(name: &str, flags: &str, input: &str) -> Result<Result<String, String>> {
    tools::llvm(name, &flags.split(' ').collect::<Vec<_>>(), input)
}

fn first_errors(step: &str, errors: &str) -> anyhow::Error {
    let lines = errors.lines().filter(|line| !line.trim().is_empty() && !line.trim().starts_with('^'));
    anyhow!("{step}: {}", lines.take(2).map(str::trim).collect::<Vec<_>>().join(" | "))
}

fn assemble(triple: &str, cpu: &str, ir: &str) -> Result<Outcome> {
    let machine = format!("-mtriple={triple} -mcpu={cpu}");
    let llc = format!("{machine} -O1 -global-isel -o -");
    let translated = tool("llc", &format!("{llc} -global-isel-abort=0 -stop-before=legalizer"), ir)?;
    let (Ok(translated), Ok(mut legalizer)) = (translated, tools::legalizer(&Options::from_flags(&machine))) else {
        return Ok(Outcome::Skipped);
    };

    let mut module = Module::parse_with(&translated, legalizer.config().target_info())?;
    let mut refused = Vec::new();
    let mut functions = 0;
    for function in module.functions_mut().iter_mut().filter(|function| !function.has_failed()) {
        match legalizer.legalize(function) {
            Ok(_) => functions += 1,
            Err(_) => {
                refused.push(function.name().to_owned());
                function.mark_failed();
            }
        }
    }
    if functions == 0 {
        return Ok(Outcome::Skipped);
    }

    // A function that was refused goes to SelectionDAG. One that was legalized must not.
    let resume = "-global-isel-abort=0 -pass-remarks-missed=gisel -start-after=legalizer -no-stack-coloring -x mir";
    let remarks = tempfile::NamedTempFile::new()?;
    let flags = format!("{llc} {resume} -pass-remarks-output={}", remarks.path().display());
    let assembly = tool("llc", &flags, &module.to_string())?.map_err(|errors| first_errors("llc", &errors))?;
    let unselected = unselected_functions(&std::fs::read_to_string(remarks.path())?);
    if unselected.len() == functions {
        return Ok(Outcome::Skipped);
    }
    if !unselected.is_empty() {
        return Err(anyhow!("llc does not select {}", unselected.join(" ")));
    }
    tool("llvm-mc", &format!("-triple={triple} -mcpu={cpu} -filetype=null"), &assembly)?
        .map_err(|errors| first_errors("the assembler", &errors))?;
    Ok(Outcome::Assembled { functions, refused })
}

fn unselected_functions(remarks: &str) -> Vec<String> {
    let failures = remarks.split("--- !").filter(|remark| remark.contains("GISelFailure"));
    let name = |remark: &str| Some(remark.lines().find_map(|line| line.strip_prefix("Function:"))?.trim().to_owned());
    failures.filter_map(name).collect()
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let ir = operations::module();
    if arguments.print {
        print!("{ir}");
        return Ok(true);
    }
    let mut pairs = BTreeSet::new();
    for triple in TRIPLES {
        let legalizer = tools::legalizer(&gisel_legalizer::Options::new(triple))?;
        pairs.extend(legalizer.config().table().cpus().map(|cpu| (triple, cpu)));
    }
    pairs.retain(|(triple, cpu)| format!("{triple} {cpu}").contains(&arguments.only));

    let outcomes: Vec<_> = pairs.par_iter().map(|(triple, cpu)| assemble(triple, cpu, &ir)).collect();
    let (mut passed, mut skipped, mut failed, mut assembled, mut refusals) = (0, 0, 0, 0, 0);
    for ((triple, cpu), outcome) in pairs.iter().zip(outcomes) {
        match outcome {
            Ok(Outcome::Skipped) => skipped += 1,
            Ok(Outcome::Assembled { functions, refused }) => {
                (passed, assembled, refusals) = (passed + 1, assembled + functions, refusals + refused.len());
                if !refused.is_empty() {
                    println!("{triple} {cpu}: refuses {}", refused.join(" "));
                }
            }
            Err(error) => {
                failed += 1;
                println!("{triple} {cpu}: FAILED: {error}");
            }
        }
    }
    println!("{passed} pairs of a triple and a CPU assemble ({assembled} functions, and {refusals} refused)");
    println!("{failed} fail, and {skipped} are skipped since llc or the target does not take them");
    Ok(failed == 0)
}
