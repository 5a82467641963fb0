//! Planting faults in the built-in rule files, one at a time, to see which of the checks notice.

mod faults;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gisel_check::{FuzzRun, Fuzzer, PatternChecker, PatternVerdict, check_table, configurations};
use gisel_legalizer::rules::{self, Pattern};
use gisel_legalizer::{Options, Target};
use gisel_rule_files::FILES;
use rayon::prelude::*;

use self::faults::{Fault, Kind, Statement};

/// Each target's rule file without `.td`, and the configuration that `check` and `prove` start from.
const TARGETS: [(&str, &str); 5] = [
    ("riscv", "riscv64-linux-gnu"),
    ("aarch64", "aarch64-linux-gnu"),
    ("x86", "x86_64-linux-gnu"),
    ("arm", "armv7-linux-gnueabihf"),
    ("mips", "mipsel-linux-gnu"),
];
const SOLVER_TIME: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Arguments {
    /// How many faults to plant. Patterns, conventions, libcalls and semantics take turns
    #[arg(long, default_value_t = 40)]
    faults: usize,
    /// How many functions the fuzzer tries on each
    #[arg(long, default_value_t = 2000)]
    functions: u64,
    /// The seed that chooses the faults
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A target whose rule file has a fault, and still compiles.
struct Mutant<'a> {
    fault: Fault<'a>,
    target: Target,
    options: Options,
}

fn target_of(file: &str) -> Option<(&'static str, &'static str)> {
    TARGETS.into_iter().find(|target| file.split(['/', '.']).next() == Some(target.0))
}

fn passes_check(target: &Target, options: &Options) -> bool {
    check_table(target, &configurations(target.table(), options)).is_ok_and(|check| check.faults().next().is_none())
}

/// A finding in a mutant says something only if the target has none without the fault.
fn ensure_clean(triple: &str) -> Result<()> {
    let options = Options::new(triple);
    ensure!(passes_check(crate::tools::legalizer(&options)?.target(), &options), "`check` fails for {triple} as it is");
    Ok(())
}

impl<'a> Mutant<'a> {
    /// `None` says that the rule compiler, or the making of a legalizer, rejects the fault.
    fn new(fault: Fault<'a>) -> Result<Option<Self>> {
        let (name, triple) = target_of(fault.statement.file).context("the file is no target's")?;
        let folder = tempfile::tempdir()?;
        for &(file, text) in FILES {
            let path = folder.path().join(file);
            std::fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            std::fs::write(path, if file == fault.statement.file { fault.file_text() } else { text.to_owned() })?;
        }
        let Ok(table) = rules::compile(&folder.path().join(format!("{name}.td"))) else { return Ok(None) };
        let options = Options::new(triple);
        let target = crate::tools::legalizer(&options)?.target().clone().with_table(table);
        Ok(gisel_legalizer::Legalizer::new(&target, &options).is_ok().then_some(Mutant { fault, target, options }))
    }

    fn is_caught_by_check(&self) -> bool {
        !passes_check(&self.target, &self.options)
    }

    /// The target's lines of `tests/configurations.txt` take turns.
    fn is_caught_by_fuzz(&self, functions: u64) -> bool {
        let lines = crate::fuzz::configurations().map(Options::from_flags);
        let own = lines.filter(|options| self.target.table().takes_architecture(options.architecture()));
        let fuzzers = own.map(|options| Fuzzer::new(&self.target, &options)?.with_variants());
        let Ok(mut fuzzers) = fuzzers.collect::<Result<Vec<_>, _>>() else { return true };
        let count = fuzzers.len() as u64;
        (0..functions).any(|turn| matches!(fuzzers[(turn % count) as usize].run(turn / count), FuzzRun::Failed(_)))
    }

    /// Only the patterns that the fault can bear on are proved: its own, or those that emit what it describes.
    fn is_caught_by_proof(&self, statements: &[Statement]) -> Result<bool> {
        let is_in = |pattern: &Pattern, statement: &Statement| {
            statement.file.ends_with(pattern.file()) && statement.lines().contains(&pattern.line())
        };
        let table = self.target.table();
        let changed: Vec<&Pattern> = table.patterns().filter(|pattern| is_in(pattern, self.fault.statement)).collect();
        let uses_changed = |statement: &&Statement| {
            changed.iter().any(|pattern| pattern.is_semantics() && statement.mentions(&spelling(pattern.subject())))
        };
        let suspects: Vec<&Statement> = statements.iter().filter(uses_changed).chain([self.fault.statement]).collect();
        let checker = PatternChecker::new(&self.target, &configurations(table, &self.options))?;
        for pattern in table.patterns().filter(|pattern| !pattern.is_semantics()) {
            let is_suspect = suspects.iter().any(|statement| is_in(pattern, statement));
            if is_suspect && matches!(checker.prove(pattern, SOLVER_TIME)?, PatternVerdict::Wrong(..)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// An instruction's name as a pattern writes it.
fn spelling(subject: &str) -> String {
    subject.strip_prefix("llvm.").map_or(subject.to_owned(), |rest| format!("int_{}", rest.replace('.', "_")))
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    TARGETS.par_iter().try_for_each(|target| ensure_clean(target.1))?;
    let files = FILES.iter().filter(|file| target_of(file.0).is_some());
    let statements: Vec<Statement> = files.flat_map(|&(file, text)| faults::statements(file, text)).collect();
    let mut rng = Rng::with_seed(arguments.seed);
    let mut mutants: Vec<Mutant<'_>> = Vec::new();
    let mut rejected = 0;
    while mutants.len() < arguments.faults {
        let kind = Kind::ALL[mutants.len() % Kind::ALL.len()];
        let candidates: Vec<&Statement> = statements.iter().filter(|statement| statement.kind == kind).collect();
        let Some(fault) = rng.choice(candidates).and_then(|statement| statement.plant(&mut rng)) else { continue };
        match Mutant::new(fault)? {
            Some(mutant) => mutants.push(mutant),
            None => rejected += 1,
        }
    }

    println!("check fuzz  prove");
    let judge = |mutant: &Mutant<'_>| {
        let by_check = mutant.is_caught_by_check();
        let by_fuzz = mutant.is_caught_by_fuzz(arguments.functions);
        let caught = [by_check, by_fuzz, mutant.is_caught_by_proof(&statements)?];
        println!("{}{}", caught.map(|is_caught| if is_caught { "yes   " } else { "-     " }).concat(), mutant.fault);
        Ok(caught)
    };
    let verdicts = mutants.par_iter().with_max_len(1).map(judge).collect::<Result<Vec<[bool; 3]>>>()?;
    for kind in Kind::ALL {
        let of_kind = mutants.iter().zip(&verdicts).filter(|pair| pair.0.fault.statement.kind == kind);
        let of_kind: Vec<[bool; 3]> = of_kind.map(|pair| *pair.1).collect();
        let [check, fuzz, prove] = [0, 1, 2].map(|judge| of_kind.iter().filter(|caught| caught[judge]).count());
        let any = of_kind.iter().filter(|caught| caught.contains(&true)).count();
        println!("{kind:?}: {any} of {} caught; by check {check}, by fuzz {fuzz}, by prove {prove}", of_kind.len());
    }
    println!("{rejected} more were errors of the rule file, and are not counted");
    Ok(true)
}
