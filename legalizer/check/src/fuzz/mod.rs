//! The fuzzer: it makes a function, legalizes it, verifies it, checks that all is legal, and validates it.

mod generate;
mod shrink;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use gisel_legalizer::mir::{Function, Opcode};
use gisel_legalizer::rules::{Action, ConfigError, Oracle};
use gisel_legalizer::{Cause, LegalizeError, Legalizer, Options, Target};

use self::generate::Menu;
use crate::{RewriteValidator, Validation, Validator};

/// The inputs that each function is tried on.
const TRIALS: u32 = 12;

/// A function that the legalizer got wrong, made small.
#[derive(Clone, Debug)]
pub struct Finding {
    problem: String,
    function: Function,
}

impl Finding {
    /// What went wrong.
    pub fn problem(&self) -> &str {
        &self.problem
    }

    /// The function, before legalization.
    pub fn function(&self) -> &Function {
        &self.function
    }
}

/// A MIR file, with the problem in its comments.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem.lines().try_for_each(|line| writeln!(f, "# {line}"))?;
        write!(f, "{}", self.function)
    }
}

/// What came of one function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum FuzzRun {
    /// It was legalized, and equal on at least one input.
    Useful,
    /// It was legalized, but no input could be compared.
    Skipped,
    /// It was legalized with an operation that the target only approximates.
    Approximate,
    /// A rule says `unsupported`, with a reason.
    Declined,
    /// Anything else.
    Failed(Box<Finding>),
}

/// Fuzzes one configuration of a target. The same seed always gives the same function.
pub struct Fuzzer {
    legalizer: Legalizer,
    options: Options,
    menu: Menu,
}

fn is_declined(error: &LegalizeError) -> bool {
    error.cause() == Cause::Unsupported
        && error
            .steps()
            .last()
            .is_some_and(|step| step.rule().is_some() && matches!(step.action(), Action::Unsupported(_)))
}

impl Fuzzer {
    /// A fuzzer over every opcode that has a value meaning.
    pub fn new(target: &Target, options: &Options) -> Result<Self, ConfigError> {
        let legalizer = Legalizer::new(target, options)?;
        let menu = Menu::new(&mut Oracle::new(legalizer.config().clone(), None));
        Ok(Fuzzer { legalizer, options: options.clone(), menu })
    }

    /// Keeps to some opcodes, if any of them has a value meaning.
    pub fn with_opcodes(mut self, opcodes: &[Opcode]) -> Self {
        if self.menu.opcodes.iter().any(|opcode| opcodes.contains(opcode)) {
            self.menu.opcodes.retain(|opcode| opcodes.contains(opcode));
        }
        self
    }

    /// Tries the function of a seed.
    pub fn run(&mut self, seed: u64) -> FuzzRun {
        let mut function = self.legalizer.new_function(&format!("seed_{seed}"));
        generate::generate(&mut function, &self.menu, seed);
        self.attempt(&function, seed).unwrap_or_else(|problem| {
            let kind = |problem: &str| problem.split([' ', ':']).next().map(str::to_owned);
            let function = shrink::shrink(function, |smaller| {
                self.attempt(smaller, seed).is_err_and(|other| kind(&other) == kind(&problem))
            });
            let problem = self.attempt(&function, seed).err().unwrap_or(problem);
            FuzzRun::Failed(Box::new(Finding { problem: self.with_culprit(&function, problem), function }))
        })
    }

    /// Adds the rewrite that went wrong, if validating each finds it.
    fn with_culprit(&mut self, function: &Function, problem: String) -> String {
        let mut observer = RewriteValidator::new(self.legalizer.target());
        match problem
            .starts_with("differs")
            .then(|| self.legalizer.legalize_observed(&mut function.clone(), &mut observer))
        {
            Some(Err(error)) => format!("{problem}\n{error}"),
            _ => problem,
        }
    }

    fn attempt(&mut self, function: &Function, seed: u64) -> Result<FuzzRun, String> {
        catch_unwind(AssertUnwindSafe(|| self.check(function, seed))).unwrap_or_else(|panic| {
            if let Ok(fresh) = Legalizer::new(self.legalizer.target(), &self.options) {
                self.legalizer = fresh;
            }
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(format!("panics: {}", message.unwrap_or_default()))
        })
    }

    fn check(&mut self, before: &Function, seed: u64) -> Result<FuzzRun, String> {
        let (mut after, instructions) = (before.clone(), self.legalizer.target().table().instructions());
        before.verify(instructions).map_err(|error| format!("generated a malformed function: {error}"))?;
        match self.legalizer.legalize(&mut after) {
            Err(error) if is_declined(&error) => return Ok(FuzzRun::Declined),
            outcome => outcome.map_err(|error| error.to_string())?,
        }
        after.verify(instructions).map_err(|error| format!("malformed result: {error}"))?;
        self.legalizer.check_legal(&after).map_err(|error| format!("illegal result: {error}"))?;
        let validator = Validator::new(self.legalizer.target(), self.legalizer.config());
        match validator
            .with_trials(TRIALS)
            .with_exhaustive_bits(4)
            .with_seed(seed)
            .with_vscale(1 << (seed % 3))
            .compare(before, &after)
        {
            Validation::Equal(_) => Ok(FuzzRun::Useful),
            Validation::Approximate => Ok(FuzzRun::Approximate),
            Validation::Skipped(_) => Ok(FuzzRun::Skipped),
            Validation::Different(difference) => Err(format!("differs: {difference}")),
        }
    }
}
