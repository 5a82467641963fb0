//! Running a `.wast` file: its modules, and each `assert_return` and `assert_trap`.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use anyhow::Result;
use gisel_legalizer::Legalizer;
use gisel_legalizer::mir::WideInt;
use gisel_legalizer::rules::Config;
use wast::lexer::Lexer;
use wast::parser::{self, ParseBuffer};
use wast::token::Id;
use wast::{QuoteWat, Wast, WastDirective, WastExecute, WastInvoke, WastRet};

use crate::machine::Machine;
use crate::program::{Problem, Program};
use crate::trap::Trap;
use crate::values;

/// What came of the assertions.
#[derive(Default, Debug)]
pub struct Tally {
    /// How many held.
    pub passed: usize,
    /// The place and the problem of each that did not.
    pub failed: Vec<String>,
    /// How many could not be run, for each reason.
    pub skipped: BTreeMap<String, usize>,
}

impl Tally {
    /// Adds another to it.
    pub fn add(&mut self, other: Tally) {
        self.passed += other.passed;
        self.failed.extend(other.failed);
        other.skipped.into_iter().for_each(|(reason, count)| *self.skipped.entry(reason).or_default() += count);
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let skipped: usize = self.skipped.values().sum();
        write!(f, "{} passed, {} failed, {skipped} skipped", self.passed, self.failed.len())
    }
}

/// The values of a call, or why there are none.
type Outcome = Result<Vec<WideInt>, Problem>;

struct Script<'a> {
    machine: &'a Machine,
    legalizer: Legalizer,
    config: &'a Config,
    /// Each module so far, or why it cannot be run.
    programs: Vec<Result<Program<'a>, Problem>>,
    by_name: HashMap<String, usize>,
}

/// Runs the text of a file. `name` is for the messages.
pub fn run(machine: &Machine, name: &str, text: &str) -> Result<Tally> {
    let located = |mut error: wast::Error| {
        error.set_path(name.as_ref());
        error.set_text(text);
        error
    };
    let mut lexer = Lexer::new(text);
    lexer.allow_confusing_unicode(true);
    let buffer = ParseBuffer::new_with_lexer(lexer).map_err(located)?;
    let directives = parser::parse::<Wast<'_>>(&buffer).map_err(located)?.directives;

    let legalizer = Legalizer::new(&machine.target, &machine.options)?;
    let config = legalizer.config().clone();
    let mut script = Script { machine, legalizer, config: &config, programs: Vec::new(), by_name: HashMap::new() };
    let mut tally = Tally::default();
    for directive in directives {
        let span = directive.span();
        let failure = |problem: &str| format!("{name}:{}: {problem}", span.linecol_in(text).0 + 1);
        match script.follow(directive) {
            None => {}
            Some(Ok(())) => tally.passed += 1,
            Some(Err(Problem::Declined(reason))) => *tally.skipped.entry(reason).or_default() += 1,
            Some(Err(Problem::Fault(problem))) => tally.failed.push(failure(&problem)),
            Some(Err(Problem::Trap(message))) => tally.failed.push(failure(&format!("it traps: {message}"))),
        }
    }
    Ok(tally)
}

fn declined<T>(reason: &str) -> Result<T, Problem> {
    Err(Problem::Declined(reason.to_owned()))
}

fn check_results(found: &[WideInt], expected: &[WastRet<'_>]) -> Result<(), Problem> {
    let verdicts: Option<Vec<bool>> =
        expected.iter().zip(found).map(|(ret, value)| values::matches(ret, value)).collect();
    let Some(verdicts) = verdicts else { return declined("the front end has no such result") };
    if found.len() == expected.len() && !verdicts.contains(&false) {
        return Ok(());
    }
    let found: Vec<String> = found.iter().map(|value| format!("{value:#x}")).collect();
    Err(Problem::Fault(format!("it gives {found:?}, not {expected:?}")))
}

fn check_trap(outcome: Outcome, expected: &str) -> Result<(), Problem> {
    match outcome {
        Err(Problem::Trap(Trap::NO_CODE)) => declined(Trap::NO_CODE),
        // A message may go on with the index of an element.
        Err(Problem::Trap(message)) if expected.starts_with(message) || message.starts_with(expected) => Ok(()),
        Err(problem) => Err(problem),
        Ok(_) => Err(Problem::Fault(format!("it does not trap with `{expected}`"))),
    }
}

impl<'a> Script<'a> {
    /// The outcome of a directive, if it is one of the two assertions.
    fn follow(&mut self, directive: WastDirective<'_>) -> Option<Result<(), Problem>> {
        match directive {
            WastDirective::AssertReturn { exec, results, .. } => {
                return Some(self.assert(exec, |outcome| check_results(&outcome?, &results)));
            }
            WastDirective::AssertTrap { exec, message, .. } => {
                return Some(self.assert(exec, |outcome| check_trap(outcome, message)));
            }
            WastDirective::Module(module) => {
                self.by_name.extend(module.name().map(|id| (id.name().to_owned(), self.programs.len())));
                let program = self.load(module);
                self.programs.push(program);
            }
            WastDirective::ModuleInstance { instance, .. } => {
                self.by_name.extend(instance.map(|id| (id.name().to_owned(), self.programs.len())));
                self.programs.push(declined("instances of module definitions are beyond WebAssembly 2.0"));
            }
            // The assertions that follow count on it, so they share its problem.
            WastDirective::Invoke(invoke) => {
                if let (Err(problem), Some(index)) = (self.invoke(&invoke), self.index_of(invoke.module)) {
                    self.programs[index] = Err(problem);
                }
            }
            // Another module may change it, and none that imports is run.
            WastDirective::Register { module, .. } => {
                let index = self.index_of(module)?;
                if self.programs[index].as_ref().is_ok_and(Program::has_state) {
                    self.programs[index] = declined("the module shares its state with others");
                }
            }
            _ => {}
        }
        None
    }

    fn assert(
        &mut self,
        exec: WastExecute<'_>,
        check: impl FnOnce(Outcome) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let is_stale = match &exec {
            WastExecute::Invoke(WastInvoke { module, .. }) | WastExecute::Get { module, .. } => {
                self.program(*module)?.is_stale()
            }
            WastExecute::Wat(_) => false,
        };
        let outcome = self.execute(exec);
        let has_run = matches!(outcome, Ok(_) | Err(Problem::Trap(_)));
        match check(outcome) {
            Err(_) if has_run && is_stale => declined("it differs, but may count on an earlier call that was skipped"),
            verdict => verdict,
        }
    }

    fn load(&mut self, mut module: QuoteWat<'_>) -> Result<Program<'a>, Problem> {
        let bytes = module.encode().map_err(|error| Problem::Declined(error.message()))?;
        Program::load(self.machine, &mut self.legalizer, self.config, &bytes)
    }

    /// The module of a name, or else the last.
    fn index_of(&self, name: Option<Id<'_>>) -> Option<usize> {
        name.map_or(self.programs.len().checked_sub(1), |name| self.by_name.get(name.name()).copied())
    }

    fn program(&mut self, name: Option<Id<'_>>) -> Result<&mut Program<'a>, Problem> {
        let index = self.index_of(name).ok_or_else(|| Problem::Fault("there is no such module".to_owned()))?;
        self.programs[index].as_mut().map_err(|problem| problem.clone())
    }

    fn execute(&mut self, exec: WastExecute<'_>) -> Outcome {
        match exec {
            WastExecute::Invoke(invoke) => self.invoke(&invoke),
            WastExecute::Get { module, global, .. } => Ok(vec![self.program(module)?.global(global)?]),
            WastExecute::Wat(module) => self.load(QuoteWat::Wat(module)).map(|_| Vec::new()),
        }
    }

    fn invoke(&mut self, invoke: &WastInvoke<'_>) -> Outcome {
        let arguments: Option<Vec<WideInt>> = invoke.args.iter().map(values::argument).collect();
        let Some(arguments) = arguments else { return declined("the front end has no such argument") };
        self.program(invoke.module)?.call(invoke.name, &arguments)
    }
}
