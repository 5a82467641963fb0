//! The tasks of `cargo xtask` that need the targets. They run in a release build.

mod bench;
mod bench_binary;
mod compare_lli;
mod fuzz;
mod gpu;
mod kernels;
mod llvm_suite;
mod mutate;
mod programs;
mod prove;
mod ptx;
mod round_trip;
mod signatures;
mod sweep;
mod tools;

use std::process::ExitCode;

use clap::Parser;

/// Long checks, and runs against LLVM 22. `cargo xtask gen-rules` is apart from these.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Fuzz the built-in targets, and save each failure as a small .mir file
    Fuzz(fuzz::Arguments),
    /// Prove every built-in pattern with z3
    Prove,
    /// Plant faults in the built-in rule files, and count those that check, fuzz and prove catch
    Mutate(mutate::Arguments),
    /// Run a folder of LLVM's legalizer tests by their RUN lines: legalize, verify and validate each function
    LlvmSuite(llvm_suite::Arguments),
    /// Run a folder of .ll programs on the interpreter, before and after they are legalized, and compare
    Programs(programs::Arguments),
    /// Check that llc reads our copy of each .mir file in a folder as it reads the original, and that the binary form loses nothing
    RoundTrip(round_trip::Arguments),
    /// Link functions on random signatures with C that clang compiled, and run them in both directions
    Signatures(signatures::Arguments),
    /// For each CPU of each target, take ordinary operations through llc to the assembler for that CPU
    Sweep(sweep::Arguments),
    /// Compare the evaluator with lli, operation by operation
    CompareLli,
    /// Measure each phase, growth in each direction and start-up, and compare with llc
    Bench(bench::Arguments),
    /// Measure the binary form of a MIR file against its text
    BenchBinary(bench_binary::Arguments),
    /// Take a use of every wave and shader builder through llc to assembly, on each generation
    Gpu,
    /// Compile OpenCL kernels and C files for three AMD processors, through llc to verified assembly
    Kernels(kernels::Arguments),
    /// Compile kernels and C files to PTX for ptxas, and where there is a GPU compare a launch with the interpreter
    Ptx(ptx::Arguments),
}

fn main() -> anyhow::Result<ExitCode> {
    // The benchmarks start this program again as the command, to measure whole runs.
    if std::env::args().nth(1).as_deref() == Some("gisel") {
        return Ok(gisel::main_with_arguments(&gisel_targets::all(), std::env::args_os().skip(1)));
    }
    let passed = match Task::parse() {
        Task::Fuzz(arguments) => fuzz::run(&arguments),
        Task::Prove => Ok(prove::run()),
        Task::Mutate(arguments) => mutate::run(&arguments),
        Task::LlvmSuite(arguments) => llvm_suite::run(&arguments),
        Task::Programs(arguments) => programs::run(&arguments),
        Task::RoundTrip(arguments) => round_trip::run(&arguments),
        Task::Signatures(arguments) => signatures::run(&arguments),
        Task::Sweep(arguments) => sweep::run(&arguments),
        Task::CompareLli => compare_lli::run(),
        Task::Bench(arguments) => bench::run(&arguments),
        Task::BenchBinary(arguments) => bench_binary::run(&arguments),
        Task::Gpu => gpu::run(),
        Task::Ptx(arguments) => ptx::run(&arguments),
        Task::Kernels(arguments) => kernels::run(&arguments),
    }?;
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
