//! Whole runs of gisel and of llc, with their time and their peak memory.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

#[derive(Clone, Copy)]
pub enum Program {
    Gisel,
    Llc,
}

/// The least of several runs.
#[derive(Clone, Copy)]
pub struct Cost {
    pub milliseconds: f64,
    pub pass_milliseconds: f64,
    pub megabytes: f64,
}

/// A folder for inputs and outputs, which is removed at the end.
pub struct Bench(PathBuf);

impl Drop for Bench {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

impl Bench {
    pub fn new() -> Result<Self> {
        let folder = std::env::temp_dir().join(format!("gisel-bench-{}", std::process::id()));
        std::fs::create_dir(&folder)?;
        Ok(Bench(folder))
    }

    /// Saves a text in place of the last one of that name.
    pub fn input(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.0.join(name).with_extension("mir");
        std::fs::write(&path, text)?;
        Ok(path)
    }

    /// The least cost of each run. They take turns, so that a slow spell of the machine falls on all alike.
    pub fn least<const N: usize>(&self, turns: usize, flags: &str, runs: [(Program, &Path); N]) -> Result<[Cost; N]> {
        let mut costs = [Cost { milliseconds: f64::MAX, pass_milliseconds: f64::MAX, megabytes: f64::MAX }; N];
        for _ in 0..turns {
            for (least, (program, input)) in costs.iter_mut().zip(runs) {
                let cost = self.once(program, flags, input)?;
                least.milliseconds = least.milliseconds.min(cost.milliseconds);
                least.pass_milliseconds = least.pass_milliseconds.min(cost.pass_milliseconds);
                least.megabytes = least.megabytes.min(cost.megabytes);
            }
        }
        Ok(costs)
    }

    fn once(&self, program: Program, flags: &str, input: &Path) -> Result<Cost> {
        let mut command = Command::new("time");
        command.arg("--format=%M");
        match program {
            Program::Gisel => command.arg(std::env::current_exe()?).args(["gisel", "legalize"]),
            Program::Llc => command.arg("llc-22"),
        };
        command.args(["-run-pass=legalizer", "-global-isel-abort=0", "-time-passes"]).args(flags.split_whitespace());
        command.arg(input).arg("-o").arg(self.0.join("output.mir"));
        let start = Instant::now();
        let output = command.output().context("this task needs GNU time on the PATH")?;
        let (milliseconds, report) = (1e3 * start.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stderr));
        ensure!(output.status.success(), "{command:?} failed:\n{report}");
        let kilobytes: f64 = report.lines().last().unwrap_or_default().parse()?;
        // The wall time is the last number of the line that is no percentage.
        let line = report.lines().find(|line| line.ends_with(" Legalizer")).unwrap_or_default();
        let seconds: f64 = line.split_whitespace().rev().find_map(|word| word.parse().ok()).unwrap_or(0.0);
        Ok(Cost { milliseconds, pass_milliseconds: 1e3 * seconds, megabytes: kilobytes / 1024.0 })
    }
}
