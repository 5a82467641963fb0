//! Benchmarks: each phase, growth in each direction, start-up, and the comparison with llc.

mod inputs;
mod phases;
mod process;

use std::path::{Path, PathBuf};

use anyhow::Result;

use self::process::{Bench, Cost, Program};
use crate::tools;

/// How much more time and memory ten times the input may take.
const MAX_GROWTH: f64 = 12.0;
const MAX_START_UP_MILLISECONDS: f64 = 10.0;

/// Those that llc also legalizes.
const MACHINES: [&str; 4] =
    ["-mtriple=riscv32 -mattr=+m", "-mtriple=riscv64 -mattr=+m", "-mtriple=aarch64", "-mtriple=amdgcn -mcpu=gfx900"];

#[derive(clap::Args)]
pub struct Arguments {
    /// Only compare gisel and llc on this MIR file
    file: Option<PathBuf>,
    /// Its flags, such as "-mtriple=riscv32 -mattr=+m"
    #[arg(long, default_value = "", allow_hyphen_values = true, requires = "file")]
    flags: String,
    /// Only measure how time and memory grow
    #[arg(long, conflicts_with = "file")]
    growth: bool,
}

/// Prints a row for three runs, each of flags and an input: an idle one, a small one and one of ten times that.
fn grows_linearly(bench: &Bench, name: &str, runs: [(&str, &Path); 3]) -> Result<bool> {
    let turns = bench.turns(25, runs.map(|(flags, input)| (Program::Gisel, flags, input)))?;
    let growth = |of: fn(&Cost) -> f64| {
        let idle = turns.median(|[idle, ..]| of(idle));
        turns.median(|[_, small, large]| (of(large) - idle) / (of(small) - idle))
    };
    let time = growth(|cost| cost.milliseconds);
    let memory = growth(|cost| cost.megabytes);
    let pass = growth(|cost| cost.pass_milliseconds);
    let milliseconds = turns.median(|[.., large]| large.milliseconds);
    let megabytes = turns.median(|[.., large]| large.megabytes);
    println!("{name:24}{milliseconds:9.1}{megabytes:9.1}{time:9.1}{pass:9.1}{memory:9.1}");
    Ok(time.max(memory) <= MAX_GROWTH)
}

fn growth(bench: &Bench) -> Result<bool> {
    let flags = MACHINES[0];
    let mut is_linear = true;
    let idle = bench.input("idle", inputs::ONE_LINE)?;
    println!("\nTen times the input, with start-up taken off:");
    println!("{:24}{:>9}{:>9}{:>9}{:>9}{:>9}", "grows in", "ms", "MB", "x time", "x pass", "x memory");
    for (name, size, make) in inputs::SHAPES {
        let small = bench.input("small", &make(size))?;
        let large = bench.input("large", &make(10 * size))?;
        is_linear &= grows_linearly(bench, name, [(flags, &idle), (flags, &small), (flags, &large)])?;
    }
    for (name, size, make, make_rules) in inputs::COMBINED_SHAPES {
        let small = bench.input("small", &make(size))?;
        let large = bench.input("large", &make(10 * size))?;
        let flags_at = |name: &str, size: usize| {
            let rules = make_rules.map(|make| bench.rules(name, &make(size))).transpose()?;
            anyhow::Ok(format!("{flags} --combine {}", rules.unwrap_or_default()))
        };
        let all = [flags_at("idle", 0)?, flags_at("small", size)?, flags_at("large", 10 * size)?];
        is_linear &= grows_linearly(bench, name, [(&all[0], &idle), (&all[1], &small), (&all[2], &large)])?;
    }
    Ok(is_linear)
}

fn start_up(bench: &Bench) -> Result<bool> {
    let input = bench.input("idle", inputs::ONE_LINE)?;
    let mut is_quick = true;
    println!("\nA file of one line:");
    for target in gisel_targets::all() {
        let architecture = target.table().architectures().next().unwrap_or_default();
        let turns = bench.turns(9, [(Program::Gisel, &format!("-mtriple={architecture}"), &input)])?;
        let milliseconds = turns.median(|[cost]| cost.milliseconds);
        println!("{architecture:22}{milliseconds:9.1} ms");
        is_quick &= milliseconds < MAX_START_UP_MILLISECONDS;
    }
    Ok(is_quick)
}

fn compare(bench: &Bench, flags: &str, input: &Path) -> Result<()> {
    let turns = bench.turns(5, [(Program::Gisel, flags, input), (Program::Llc, flags, input)])?;
    let against = |of: fn(&Cost) -> f64, unit: &str| {
        let ours = turns.median(|[ours, _]| of(ours));
        let theirs = turns.median(|[_, theirs]| of(theirs));
        format!("{ours:.1} {unit} against {theirs:.1} ({:.1}x)", turns.median(|[ours, theirs]| of(theirs) / of(ours)))
    };
    println!(
        "{flags}\n  pass {}, process {}, memory {}",
        against(|cost| cost.pass_milliseconds, "ms"),
        against(|cost| cost.milliseconds, "ms"),
        against(|cost| cost.megabytes, "MB"),
    );
    Ok(())
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let bench = Bench::new()?;
    if let Some(file) = &arguments.file {
        return compare(&bench, &arguments.flags, file).map(|()| true);
    }
    if arguments.growth {
        return growth(&bench);
    }
    phases::run()?;
    let passes = growth(&bench)? & start_up(&bench)?;
    println!("\ngisel against llc, on a thousand ordinary functions:");
    for flags in MACHINES {
        let pointer = tools::legalizer(&gisel_legalizer::Options::from_flags(flags))?.config().layout().pointer(0);
        compare(&bench, flags, &bench.input("ordinary", &inputs::ordinary(1000, pointer.bits()))?)?;
    }
    Ok(passes)
}
