//! A long run of the fuzzer over many configurations.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gisel_check::{FuzzRun, Fuzzer};
use gisel_legalizer::Options;

/// A configuration is dropped after this many failures, which are likely one fault.
const MAX_FAILURES: u64 = 5;

#[derive(clap::Args)]
pub struct Arguments {
    /// Only the configurations whose flags contain one of these, such as riscv
    only: Vec<String>,
    /// How long to run
    #[arg(long, default_value_t = 20.0)]
    minutes: f64,
    /// Run the combiner too, before and after the legalizer
    #[arg(long)]
    combine: bool,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where to save failures
    #[arg(long, default_value = "target/fuzz")]
    output: PathBuf,
}

/// The flags of each configuration that the tests fuzz.
pub fn configurations() -> impl Iterator<Item = &'static str> {
    include_str!("../../../tests/configurations.txt").lines().filter(|line| line.starts_with('-'))
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let is_wanted = |flags: &&str| arguments.only.is_empty() || arguments.only.iter().any(|word| flags.contains(word));
    let mut runs = Vec::new();
    for flags in configurations().filter(is_wanted) {
        let options = Options::from_flags(flags);
        let fuzzer = Fuzzer::new(crate::tools::legalizer(&options)?.target(), &options)?;
        runs.push((flags, if arguments.combine { fuzzer.with_combiner() } else { fuzzer }, [0u64; 5]));
    }
    ensure!(!runs.is_empty(), "no line of tests/configurations.txt is like that");
    let end = Instant::now() + Duration::try_from_secs_f64(60.0 * arguments.minutes)?;
    for seed in (arguments.seed..).take_while(|_| Instant::now() < end) {
        let at = (seed % runs.len() as u64) as usize;
        let (flags, fuzzer, counts) = &mut runs[at];
        if counts[1] == MAX_FAILURES {
            continue;
        }
        counts[match fuzzer.run(seed) {
            FuzzRun::Useful => 0,
            FuzzRun::Failed(finding) => {
                let path = arguments.output.join(format!("{seed}.mir"));
                std::fs::create_dir_all(&arguments.output)?;
                std::fs::write(&path, format!("# flags: {flags}\n{finding}"))?;
                println!("{}: {}", path.display(), finding.problem().lines().next().unwrap_or_default());
                1
            }
            FuzzRun::Approximate => 3,
            FuzzRun::Declined => 4,
            _ => 2,
        }] += 1;
    }
    println!("  useful   failed  skipped  approx. declined");
    for (flags, _, counts) in &runs {
        println!("{} {flags}", counts.map(|count| format!("{count:8} ")).concat());
    }
    let [useful, failed] = [0, 1].map(|column| runs.iter().map(|run| run.2[column]).sum::<u64>());
    println!("{useful} useful runs, {failed} failed");
    Ok(failed == 0)
}
