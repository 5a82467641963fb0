//! The fuzzer: it makes a function, legalizes it, verifies it, checks that all is legal and that debug values
//! change nothing, and validates it. With a selector it then selects the function, and validates that too.

mod data_sheet;
mod debug;
mod generate;
mod machines;
mod naive;
mod shrink;

use std::collections::BTreeSet;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use gisel_legalizer::mir::{Function, IrFunction, Module, Opcode};
use gisel_legalizer::rules::{Config, ConfigError, LegalizerInfo};
use gisel_legalizer::{Cause, LegalizeError, Legalizer, Observer, Options, Rewrite, Selector, Target};

use self::generate::Menu;
pub use self::machines::{MachineFinding, RandomMachine};
use crate::{RewriteValidator, Validation, Validator};

/// The inputs that each function is tried on.
const TRIALS: u32 = 12;

/// A function that the legalizer got wrong, made small.
#[derive(Clone, Debug)]
pub struct Finding {
    options: Options,
    problem: String,
    function: Function,
}

impl Finding {
    /// What went wrong.
    pub fn problem(&self) -> &str {
        &self.problem
    }

    /// The options under which it went wrong.
    pub fn options(&self) -> &Options {
        &self.options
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
        writeln!(f, "# flags: {}", self.options)?;
        // The IR module declares the globals, and holds the function's attributes.
        let mut module = Module::new(self.options.triple());
        module.push(self.function.clone());
        write!(f, "{module}")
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
    /// It was legalized with an operation that the target only approximates, and no result was outside its bound.
    Approximate,
    /// A rule says `unsupported`, with a reason.
    Declined,
    /// Anything else.
    Failed(Box<Finding>),
}

/// Fuzzes one configuration of a target. The same seed always gives the same function.
pub struct Fuzzer {
    /// The first is the one that was asked for.
    machines: Vec<Fuzzed>,
    /// The opcodes that were asked for. None stands for all.
    named: Vec<Opcode>,
    /// Those that a run has compared.
    compared: BTreeSet<Opcode>,
}

/// One configuration.
struct Fuzzed {
    legalizer: Legalizer,
    declaration: IrFunction,
    menu: Menu,
    combines: bool,
    selector: Option<Box<dyn Selector + Send>>,
}

struct Unobserved;

impl Observer for Unobserved {
    fn observe(&mut self, _: &Rewrite<'_>) -> Result<(), String> {
        Ok(())
    }
}

/// The step at which a function fails, which a smaller one must fail at too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Generation,
    Pass,
    Verification,
    Legality,
    DebugValues,
    Validation,
    Selection,
    SelectedValidation,
    Panic,
}

/// A failure, with its message.
type Problem = (Stage, String);

fn is_declined(error: &LegalizeError) -> bool {
    // A rule says so, or the calling convention of a call or a libcall does.
    error.cause() == Cause::Unsupported && error.steps().last().is_none_or(|step| step.rule().is_some())
}

impl Fuzzer {
    /// A fuzzer over every opcode that has semantics.
    pub fn new(target: &Target, options: &Options) -> Result<Self, ConfigError> {
        let machines = vec![Fuzzed::new(target, options, IrFunction::default())?];
        Ok(Fuzzer { machines, named: Vec::new(), compared: BTreeSet::new() })
    }

    /// Keeps to some opcodes; an empty list stands for all. If none of them has semantics, every run is skipped.
    pub fn with_opcodes(mut self, opcodes: &[Opcode]) -> Self {
        self.named = opcodes.to_vec();
        self.machines.iter_mut().for_each(|machine| machine.menu.restrict(opcodes));
        self
    }

    /// Runs the combiner before and after the legalizer, on functions that have more for it to do.
    pub fn with_combiner(mut self) -> Self {
        self.machines.iter_mut().for_each(|machine| machine.combines = true);
        self
    }

    /// Gives every third seed one of the [variants](gisel_legalizer::rules::Table::variants) of the configuration:
    /// the systems, options and function attributes that the rules test, and `optsize`.
    pub fn with_variants(mut self) -> Result<Self, ConfigError> {
        let first = &self.machines[0].legalizer;
        let target = first.target().clone();
        let options = first.config().options().clone();
        for variant in target.table().variants().into_iter().map(Some).chain([None]) {
            let mut declaration = IrFunction::default();
            match &variant {
                Some(variant) => variant.declare(&mut declaration),
                None => declaration.set_attribute("optsize", ""),
            }
            let mut machine = Fuzzed::new(&target, &variant.unwrap_or_default().options(&options), declaration)?;
            machine.menu.restrict(&self.named);
            machine.combines = self.machines[0].combines;
            self.machines.push(machine);
        }
        Ok(self)
    }

    /// Goes on through a selector, in each configuration so far that it serves. It is an error if it refuses the first.
    pub fn with_selector<S: Selector + Send + 'static>(mut self, new: impl Fn() -> S) -> Result<Self, ConfigError> {
        for (at, machine) in self.machines.iter_mut().enumerate() {
            let target = machine.legalizer.target().clone();
            let selector = new();
            let options = match selector.options(&target, machine.legalizer.config().options()) {
                Err(_) if at > 0 => continue,
                options => options?,
            };
            let plain = Fuzzed::new(&target, &options, machine.declaration.clone())?;
            *machine = Fuzzed { combines: machine.combines, selector: Some(Box::new(selector)), ..plain };
            machine.menu.restrict(&self.named);
        }
        Ok(self)
    }

    /// The opcodes that it puts to the test.
    pub fn opcodes(&self) -> &[Opcode] {
        &self.machines[0].menu.opcodes
    }

    /// The opcodes that were asked for, or else all generic ones, that no run so far has compared.
    pub fn not_tried(&self) -> Vec<Opcode> {
        let is_wanted =
            |opcode: &Opcode| if self.named.is_empty() { opcode.is_generic() } else { self.named.contains(opcode) };
        Opcode::all().filter(|opcode| is_wanted(opcode) && !self.compared.contains(opcode)).collect()
    }

    /// Tries the function of a seed.
    pub fn run(&mut self, seed: u64) -> FuzzRun {
        let variant = (seed / 3).checked_rem(self.machines.len() as u64 - 1).filter(|_| seed % 3 == 2);
        let machine = &mut self.machines[variant.map_or(0, |variant| variant as usize + 1)];
        let mut function = machine.legalizer.new_function(&format!("seed_{seed}"));
        *function.declaration_mut() = machine.declaration.clone();
        let opcodes = match machine.combines && self.named.is_empty() && seed % 2 == 1 {
            true => naive::generate(&mut function, seed),
            false => generate::generate(&mut function, &machine.menu, seed),
        };
        let run = if opcodes.is_empty() { FuzzRun::Skipped } else { machine.run(function, seed) };
        if matches!(run, FuzzRun::Useful | FuzzRun::Approximate) {
            self.compared.extend(opcodes);
        }
        run
    }
}

impl Fuzzed {
    fn new(target: &Target, options: &Options, declaration: IrFunction) -> Result<Self, ConfigError> {
        let config = Config::new(target.table(), options, Some(&declaration))?;
        let menu = Menu::new(&mut LegalizerInfo::new(config.into(), None));
        Ok(Fuzzed { legalizer: Legalizer::new(target, options)?, declaration, menu, combines: false, selector: None })
    }

    fn run(&mut self, function: Function, seed: u64) -> FuzzRun {
        self.attempt(&function, seed).unwrap_or_else(|problem| {
            let function = shrink::shrink(function, |smaller| {
                self.attempt(smaller, seed).is_err_and(|other| other.0 == problem.0)
            });
            let problem = self.attempt(&function, seed).err().unwrap_or(problem);
            let options = self.legalizer.config().options().clone();
            FuzzRun::Failed(Box::new(Finding { options, problem: self.with_culprit(&function, problem), function }))
        })
    }

    /// Adds the rewrite that went wrong, if validating each finds it.
    fn with_culprit(&mut self, function: &Function, (stage, problem): Problem) -> String {
        let mut observer = RewriteValidator::new(self.legalizer.target());
        match (stage == Stage::Validation).then(|| self.transform(&mut function.clone(), &mut observer)) {
            Some(Err(error)) => format!("{problem}\n{error}"),
            _ => problem,
        }
    }

    fn transform(&mut self, function: &mut Function, observer: &mut dyn Observer) -> Result<(), LegalizeError> {
        if self.combines {
            self.legalizer.combine_observed(function, observer)?;
        }
        self.legalizer.legalize_observed(function, observer)?;
        if self.combines { self.legalizer.combine_observed(function, observer) } else { Ok(()) }
    }

    fn attempt(&mut self, function: &Function, seed: u64) -> Result<FuzzRun, Problem> {
        catch_unwind(AssertUnwindSafe(|| self.check(function, seed))).unwrap_or_else(|panic| {
            if let Ok(fresh) = Legalizer::new(self.legalizer.target(), self.legalizer.config().options()) {
                self.legalizer = fresh;
            }
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err((Stage::Panic, format!("panics: {}", message.unwrap_or_default())))
        })
    }

    fn check(&mut self, before: &Function, seed: u64) -> Result<FuzzRun, Problem> {
        let mut after = before.clone();
        let instructions = self.legalizer.target().table().instructions();
        before
            .verify(instructions)
            .map_err(|error| (Stage::Generation, format!("generated a malformed function: {error}")))?;
        match self.transform(&mut after, &mut Unobserved) {
            Err(error) if is_declined(&error) => return Ok(FuzzRun::Declined),
            outcome => outcome.map_err(|error| (Stage::Pass, error.to_string()))?,
        }
        after.verify(instructions).map_err(|error| (Stage::Verification, format!("malformed result: {error}")))?;
        self.legalizer.check_legal(&after).map_err(|error| (Stage::Legality, format!("illegal result: {error}")))?;
        let mut described = debug::with_debug_values(before);
        self.transform(&mut described, &mut Unobserved)
            .map_err(|error| (Stage::DebugValues, format!("debug values stop it: {error}")))?;
        if let Some(difference) = debug::first_difference(&after, &described) {
            return Err((Stage::DebugValues, format!("debug values change the code: {difference}")));
        }
        let config = self.legalizer.config_for(before).map_err(|error| (Stage::Pass, error.to_string()))?.clone();
        let validator = Validator::new(self.legalizer.target(), &config);
        let validator =
            validator.with_trials(TRIALS).with_exhaustive_bits(4).with_seed(seed).with_vscale(1 << (seed % 3));
        let run = outcome(validator.compare(before, &after), Stage::Validation, "differs")?;
        let Some(selector) = &mut self.selector else { return Ok(run) };
        let selected = selector.select(&config, &after).map_err(|problem| (Stage::Selection, problem))?;
        match outcome(
            validator.compare(&after, &selected.function),
            Stage::SelectedValidation,
            "the selected code differs",
        )? {
            FuzzRun::Skipped => Ok(FuzzRun::Skipped),
            _ => Ok(run),
        }
    }
}

fn outcome(validation: Validation, stage: Stage, label: &str) -> Result<FuzzRun, Problem> {
    match validation {
        Validation::Equal(_) => Ok(FuzzRun::Useful),
        Validation::Approximate => Ok(FuzzRun::Approximate),
        Validation::Skipped(_) => Ok(FuzzRun::Skipped),
        Validation::Different(difference) => Err((stage, format!("{label}: {difference}"))),
    }
}
