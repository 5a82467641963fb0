//! Fuzzing the default rules on random machines.

use std::fmt;

use gisel_legalizer::mir::{Function, IrFunction};
use gisel_legalizer::rules::{Config, LegalizerInfo, compile_text};
use gisel_legalizer::{Options, Target};

use super::data_sheet::{self, DataSheet};
use super::{Finding, FuzzRun, Fuzzed, Fuzzer, Problem};
use crate::check_table;
use crate::lint::minimum::missing_operations;

/// A machine and a function that the legalizer got wrong on it, both made small.
#[derive(Clone, Debug)]
pub struct MachineFinding {
    rules: String,
    finding: Finding,
}

impl MachineFinding {
    /// The rule file of the machine.
    pub fn rules(&self) -> &str {
        &self.rules
    }

    /// The function, and what went wrong.
    pub fn finding(&self) -> &Finding {
        &self.finding
    }
}

impl fmt::Display for MachineFinding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.rules, self.finding)
    }
}

/// A random machine that has [the minimum](crate::FaultKind::Missing): its word size, byte order, pointers,
/// operations, predicates and accesses all come from a seed.
///
/// ```
/// let machine = gisel_check::RandomMachine::new(7);
/// assert!(machine.rules().contains("G_LOAD"));
/// assert!(machine.fuzz(3).is_ok());
/// ```
pub struct RandomMachine {
    seed: u64,
    sheet: DataSheet,
    target: Target,
}

fn target_of(sheet: &DataSheet) -> Target {
    Target::new(compile_text("random.td", &sheet.to_string()).unwrap_or_else(|error| panic!("{sheet}\n{error}")))
}

fn options() -> Options {
    Options::new("random")
}

const FITS: &str = "a data sheet has no hook, and takes its own triple";

impl RandomMachine {
    /// The machine of a seed.
    pub fn new(seed: u64) -> Self {
        let sheet = data_sheet::generate(seed);
        RandomMachine { seed, target: target_of(&sheet), sheet }
    }

    /// Its rule file.
    pub fn rules(&self) -> String {
        self.sheet.to_string()
    }

    /// Runs [`check_table`], and gives the number of instructions that were tried.
    pub fn check(&self) -> Result<usize, Box<MachineFinding>> {
        let check = check_table(&self.target, &[options()]).expect(FITS);
        let Some(fault) = check.faults().next() else { return Ok(check.tried()) };
        let function = fault.example.clone().unwrap_or_else(|| Function::new("none", Default::default()));
        Err(self.shrink(Finding { options: options(), problem: fault.to_string(), function }, self.seed))
    }

    /// Legalizes and validates this many functions, and gives the number that could be compared.
    pub fn fuzz(&self, functions: u32) -> Result<u32, Box<MachineFinding>> {
        let mut fuzzer = Fuzzer::new(&self.target, &options()).and_then(Fuzzer::with_variants).expect(FITS);
        let mut useful = 0;
        for seed in (0..functions.into()).map(|count: u64| (self.seed << 20).wrapping_add(count)) {
            match fuzzer.run(seed) {
                FuzzRun::Useful => useful += 1,
                FuzzRun::Failed(finding) => return Err(self.shrink(*finding, seed)),
                _ => {}
            }
        }
        Ok(useful)
    }

    /// Tries once to do without each operation.
    fn shrink(&self, mut finding: Finding, seed: u64) -> Box<MachineFinding> {
        let problem_on = |sheet: &DataSheet| {
            let target = target_of(sheet);
            let config = Config::new(target.table(), &options(), None).expect(FITS);
            let is_sufficient = missing_operations(&mut LegalizerInfo::new(config.into(), None)).is_empty();
            let mut machine = Fuzzed::new(&target, &options(), IrFunction::default()).expect(FITS);
            is_sufficient.then(|| machine.attempt(&finding.function, seed).err()).flatten()
        };
        let mut sheet = self.sheet.clone();
        let mut problem = problem_on(&sheet);
        for index in (0..sheet.operations.len()).rev() {
            let mut smaller = sheet.clone();
            smaller.operations.remove(index);
            let is_alike = |other: &Problem| problem.as_ref().is_some_and(|problem| other.0 == problem.0);
            if let Some(other) = problem_on(&smaller).filter(is_alike) {
                (sheet, problem) = (smaller, Some(other));
            }
        }
        if let Some(problem) = problem {
            let mut machine = Fuzzed::new(&target_of(&sheet), &options(), IrFunction::default()).expect(FITS);
            finding.problem = machine.with_culprit(&finding.function, problem);
        }
        Box::new(MachineFinding { rules: sheet.to_string(), finding })
    }
}
