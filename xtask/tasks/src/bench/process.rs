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

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub milliseconds: f64,
    pub pass_milliseconds: f64,
    pub megabytes: f64,
}

pub struct Turns<const N: usize>(Vec<[Cost; N]>);

impl<const N: usize> Turns<N> {
    /// The median of a figure of each turn. The least cost would favour short runs, which fit between slow spells.
    pub fn median(&self, figure: impl Fn(&[Cost; N]) -> f64) -> f64 {
        let mut figures: Vec<f64> = self.0.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    }
}

/// A folder for inputs and outputs, which is removed at the end.
pub struct Bench(tempfile::TempDir);

impl Bench {
    pub fn new() -> Result<Self> {
        Ok(Bench(tempfile::tempdir()?))
    }

    /// Saves a text in place of the last one of that name.
    pub fn input(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.0.path().join(name).with_extension("mir");
        std::fs::write(&path, text)?;
        Ok(path)
    }

    /// Saves a rule file, and gives the flag that loads it.
    pub fn rules(&self, name: &str, text: &str) -> Result<String> {
        let path = self.0.path().join(name).with_extension("td");
        std::fs::write(&path, text)?;
        Ok(format!("--rules={}", path.display()))
    }

    /// The costs of the runs, for each turn. Runs take turns, so that a slow spell of the machine falls on all alike.
    pub fn turns<const N: usize>(&self, turns: usize, runs: [(Program, &str, &Path); N]) -> Result<Turns<N>> {
        let mut all = vec![[Cost::default(); N]; turns];
        for costs in &mut all {
            for (cost, (program, flags, input)) in costs.iter_mut().zip(runs) {
                *cost = self.once(program, flags, input)?;
            }
        }
        Ok(Turns(all))
    }

    fn once(&self, program: Program, flags: &str, input: &Path) -> Result<Cost> {
        let mut command = Command::new("time");
        command.arg("--format=%M");
        match program {
            Program::Gisel => command.arg(std::env::current_exe()?).args(["gisel", "legalize"]),
            Program::Llc => command.arg("llc-22"),
        };
        command.args(["-run-pass=legalizer", "-global-isel-abort=0", "-time-passes"]).args(flags.split_whitespace());
        let legalized = self.0.path().join("output.mir");
        command.arg(input).arg("-o").arg(&legalized);
        let start = Instant::now();
        let output = command.output().context("this task needs GNU time on the PATH")?;
        let milliseconds = 1e3 * start.elapsed().as_secs_f64();
        let report = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{command:?} failed:\n{report}");
        // Otherwise the next run would pay for freeing it.
        std::fs::remove_file(legalized)?;
        let kilobytes: f64 = report.lines().last().unwrap_or_default().parse()?;
        // The wall time is the last number of the line that is no percentage.
        let line = report.lines().find(|line| line.ends_with(" Legalizer")).unwrap_or_default();
        let seconds: f64 = line.split_whitespace().rev().find_map(|word| word.parse().ok()).unwrap_or(0.0);
        Ok(Cost { milliseconds, pass_milliseconds: 1e3 * seconds, megabytes: kilobytes / 1024.0 })
    }
}
