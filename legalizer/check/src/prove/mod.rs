//! Proving a refinement for all inputs, by running the one evaluator on symbols.

mod cases;
mod identities;
mod lemmas;
mod solver;
mod sums;
mod term;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::time::{Duration, Instant};

use gisel_legalizer::Legalizer;
use gisel_legalizer::mir::{Function, Opcode, Type, WideInt};

use self::solver::Answer;
pub(crate) use self::solver::Refuted;
use self::term::{Kind, Term};
use crate::interpreter::execution::{Execution, Exit, Interface, Setup, for_config};
use crate::interpreter::sample::Sample;
use crate::lint::{OperandSource, complete, one_operation};
use crate::semantics::bits::Bits;
use crate::semantics::freeze::Frozen;
use crate::semantics::initial_state::{Hint, InitialState};
use crate::semantics::{Side, Step, Stop};
use crate::validate::refine::{Mismatch, obligations};
use crate::validate::test_case::{Outcome, TestCase};
use crate::{Difference, Validation, Validator};

/// How many branches on unknown values one path may take, and how many paths there may be.
const MAX_DECISIONS: usize = 8;
const MAX_PATHS: usize = 64;

/// How many combinations of the old code's choices one proof may use.
const MAX_SCRIPTS: usize = 36;
/// A path that is longer is a loop that no solver would finish.
const MAX_STEPS: u64 = 20_000;
/// How often a counterexample is replayed, each time with other unspecified bits.
const REPLAYS: u64 = 200;

/// The verdict of a proof.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Proof {
    /// The new code refines the old for all inputs.
    Proved,
    /// It does not, and the interpreter has shown that on the solver's input.
    Counterexample(Difference),
    /// The solver did not decide, for this reason.
    Unknown(String),
    /// There was nothing to give it, for this reason.
    Unsupported(String),
}

/// The solver could not be started.
#[derive(Debug, thiserror::Error)]
#[error("cannot run z3, which proofs need on the PATH (on Debian: apt install z3): {0}")]
pub struct NoSolver(io::Error);

/// Inputs as variables.
#[derive(Default)]
struct Symbols {
    inputs: RefCell<BTreeMap<String, Term>>,
    fixed: RefCell<BTreeMap<u64, Term>>,
    /// Addresses that are not known, with the bytes there.
    floating: RefCell<Vec<(Term, Term)>>,
    /// The way that each branch of this path goes.
    decisions: RefCell<Vec<bool>>,
    conditions: RefCell<Vec<Term>>,
    is_cut: Cell<bool>,
    /// Whether the old code allows more than one result somewhere.
    has_choices: Cell<bool>,
}

/// One bit: whether the new run fails to refine the old.
fn is_broken<'m>(
    (old, old_exit): (&Execution<'m, Term>, &Step<Exit<Term>>),
    (new, new_exit): (&Execution<'m, Term>, &Step<Exit<Term>>),
) -> Result<Term, Proof> {
    match (old_exit, new_exit) {
        (Err(Stop::Undefined(_)), _) => Ok(Term::flag(false)),
        (Err(Stop::StepLimit(_)), _) | (Ok(_), Err(Stop::StepLimit(_))) => {
            Err(Proof::Unknown("it has a long loop".to_owned()))
        }
        (Ok(_), Err(Stop::Undefined(_))) => Ok(Term::flag(true)),
        (Err(stop), _) | (_, Err(stop)) => Err(Proof::Unsupported(stop.to_string())),
        (Ok(old_exit), Ok(new_exit)) => match obligations((old, old_exit), (new, new_exit)) {
            Err(Mismatch::Unknown(reason)) => Err(Proof::Unsupported(reason)),
            Err(Mismatch::Differs(_)) => Ok(Term::flag(true)),
            Ok(all) => Ok(all
                .iter()
                .fold(new.evaluator.undefined.borrow().clone(), |any, obligation| any.or(&obligation.is_broken()))),
        },
    }
}

impl InitialState<Term> for Symbols {
    fn input(&self, name: &str, width: u32, _: Hint) -> Term {
        let mut inputs = self.inputs.borrow_mut();
        let value = inputs.entry(name.to_owned()).or_insert_with(|| self.garbage(width));
        if value.width() < width {
            *value = value.below_of(&self.garbage(width - value.width()));
        }
        value.slice(0, width)
    }

    fn byte(&self, address: &Term) -> Term {
        if let Some(known) = address.known().and_then(WideInt::to_u64) {
            return self.fixed.borrow_mut().entry(known).or_insert_with(|| self.garbage(8)).clone();
        }
        let byte = Term::new(8, Kind::Memory, &[address]);
        self.floating.borrow_mut().push((address.clone(), byte.clone()));
        byte
    }

    fn garbage(&self, width: u32) -> Term {
        Term::new(width, Kind::Variable, &[])
    }

    fn decide(&self, condition: &Term) -> Option<bool> {
        if let Some(known) = condition.known() {
            return Some(known.bit(0));
        }
        let mut decisions = self.decisions.borrow_mut();
        let mut conditions = self.conditions.borrow_mut();
        if conditions.len() == MAX_DECISIONS {
            self.is_cut.set(true);
            return None;
        }
        if decisions.len() == conditions.len() {
            decisions.push(false);
        }
        let way = decisions[conditions.len()];
        conditions.push(if way { condition.clone() } else { condition.invert() });
        Some(way)
    }
}

impl Symbols {
    /// One bit: whether this path is taken, the old code is defined on it, and the new code does not refine it.
    /// A path that was cut short counts as such, so that a proof shows that none is taken.
    ///
    /// Where the old code allows several results, the first `scripts` combinations of choices are tried. That is sound
    /// for any number, since a proof needs only some choice to match.
    fn violation(&self, setup: &Setup<'_>, functions: [&Function; 2], scripts: usize) -> Result<Term, Proof> {
        self.conditions.borrow_mut().clear();
        let run_old = |script: Vec<usize>, frozen: &[Term]| {
            let mut old = Execution::new(setup, self, Side::Old);
            old.evaluator.frozen.replace(Frozen::among(frozen));
            old.evaluator.choices.borrow_mut().script = script;
            let exit = old.run(functions[0], None);
            (old, exit)
        };
        let (mut old, mut old_exit) = run_old(Vec::new(), &[]);
        let mut new = old.counterpart();
        let [wanted, own] = functions.map(Interface::of);
        let new_exit = if old_exit.is_ok() { new.run_as(functions[1], &own, &wanted) } else { Ok(Exit::End) };
        let frozen = new.evaluator.frozen.borrow().lanes.clone();
        if old.evaluator.frozen.borrow().was_vague && !frozen.is_empty() {
            (old, old_exit) = run_old(Vec::new(), &frozen);
        }
        let mut all = Term::flag(true);
        for tried in 1.. {
            let is_broken =
                if self.is_cut.get() { Term::flag(true) } else { is_broken((&old, &old_exit), (&new, &new_exit))? };
            all = all.and(&is_broken).and(&old.evaluator.undefined.borrow().invert());
            let Some(script) = old.evaluator.choices.take().next_script() else { break };
            self.has_choices.set(true);
            if tried == scripts {
                break;
            }
            (old, old_exit) = run_old(script, &frozen);
        }
        self.is_cut.set(false);
        Ok(self.conditions.borrow().iter().fold(all, |all, condition| all.and(condition)))
    }

    /// Moves to the next path, if there is one.
    fn advance(&self) -> bool {
        let mut decisions = self.decisions.borrow_mut();
        while decisions.pop_if(|way| *way).is_some() {}
        decisions.last_mut().map(|way| *way = true).is_some()
    }

    fn memory(&self) -> Vec<(Term, Term)> {
        let fixed = self
            .fixed
            .borrow()
            .iter()
            .map(|(&address, byte)| (Term::number(64, address.into()), byte.clone()))
            .collect();
        [fixed, self.floating.borrow().clone()].concat()
    }
}

impl Validator<'_> {
    /// Proves that `after` refines `before` for all inputs, giving z3 this much time.
    pub fn prove(&self, before: &Function, after: &Function, limit: Duration) -> Result<Proof, NoSolver> {
        self.prove_knowing(before, after, limit, &Refuted::default())
    }

    /// [`Validator::prove`] as one of a series of proofs, which share the solver's answers.
    pub(crate) fn prove_knowing(
        &self,
        before: &Function,
        after: &Function,
        limit: Duration,
        refuted: &Refuted,
    ) -> Result<Proof, NoSolver> {
        if self.is_approximate(before) {
            return Ok(Proof::Unsupported("the target only approximates it".to_owned()));
        }
        let functions = [before, after].map(|function| for_config(function, self.config));
        let functions = [&*functions[0], &*functions[1]];
        let symbols = Symbols::default();
        let start = Instant::now();
        match self.prove_with(&symbols, functions, 1, limit, refuted)? {
            Proof::Unknown(_) if symbols.has_choices.get() && start.elapsed() < limit => {
                let remaining = limit.saturating_sub(start.elapsed());
                self.prove_with(&Symbols::default(), functions, MAX_SCRIPTS, remaining, refuted)
            }
            proof => Ok(proof),
        }
    }

    fn prove_with(
        &self,
        symbols: &Symbols,
        functions: [&Function; 2],
        scripts: usize,
        limit: Duration,
        refuted: &Refuted,
    ) -> Result<Proof, NoSolver> {
        let mut setup = self.setup_for(functions);
        setup.step_limit = MAX_STEPS;
        let mut goal = Term::flag(false);
        for path in 1.. {
            match symbols.violation(&setup, functions, scripts) {
                Ok(violation) => goal = goal.or(&violation),
                Err(verdict) => return Ok(verdict),
            }
            match symbols.advance() {
                false => break,
                true if path == MAX_PATHS => return Ok(Proof::Unknown(format!("it has more than {MAX_PATHS} paths"))),
                true => {}
            }
        }
        let inputs = symbols.inputs.borrow();
        let memory = symbols.memory();
        if !symbols.floating.borrow().is_empty() {
            goal = memory
                .iter()
                .fold(goal, |goal, (address, byte)| goal.and(&byte.equals(&Term::new(8, Kind::Memory, &[address]))));
        }
        if cases::refute(&goal) {
            return Ok(Proof::Proved);
        }
        let wanted: Vec<Term> =
            inputs.values().cloned().chain(memory.into_iter().flat_map(|(address, byte)| [address, byte])).collect();
        let values = match solver::solve(&goal, &wanted, limit, refuted).map_err(NoSolver)? {
            Answer::Impossible => return Ok(Proof::Proved),
            Answer::Unknown(reason) => return Ok(Proof::Unknown(reason)),
            Answer::Possible(values) => values,
        };
        let setup = self.setup_for(functions);
        let [wanted, own] = functions.map(Interface::of);
        let mut unconfirmed = "it has a loop or a function that the solver cannot follow".to_owned();
        for seed in 0..REPLAYS {
            let sample = Sample::new(Some(seed), None, 32);
            let number = |value: &WideInt| value.to_u64().unwrap_or_default();
            sample.inputs.borrow_mut().extend(inputs.keys().cloned().zip(values.iter().cloned()));
            sample.memory.borrow_mut().extend(
                values
                    .get(inputs.len()..)
                    .unwrap_or_default()
                    .chunks_exact(2)
                    .map(|pair| (number(&pair[0]), number(&pair[1]) as u8)),
            );
            let mut case = TestCase {
                setup: &setup,
                sample: &sample,
                old_code: &|execution| execution.run(functions[0], None),
                new_code: &|execution| execution.run_as(functions[1], &own, &wanted),
                steps: 0,
            };
            match case.run() {
                Outcome::Different(problem, _) => return Ok(Proof::Counterexample(Difference::new(&sample, problem))),
                Outcome::Unknown(reason) => unconfirmed = reason,
                _ => {}
            }
        }
        Ok(Proof::Unknown(unconfirmed))
    }
}

/// One instruction and its legalization, ready to be proved.
pub struct Claim {
    types: Vec<Type>,
    before: Function,
    after: Result<Function, String>,
}

impl Claim {
    /// Legalizes one instruction. If only the type that it works on is given, the others take their usual values.
    /// The error says why the types make no instruction.
    pub fn new(legalizer: &mut Legalizer, opcode: Opcode, types: &[Type]) -> Result<Self, crate::OperationError> {
        let types = complete(opcode, types, legalizer.config().layout())?;
        let before = one_operation(legalizer, opcode, &types, OperandSource::Memory)?;
        let mut after = before.clone();
        let after = legalizer.legalize(&mut after).map(|()| after).map_err(|error| error.reason().to_owned());
        Ok(Claim { types, before, after })
    }

    /// The type at each type index.
    pub fn types(&self) -> &[Type] {
        &self.types
    }

    /// Whether the legalization made a loop.
    pub fn has_loop(&self) -> bool {
        self.after.as_ref().is_ok_and(|after| after.blocks().count() > self.before.blocks().count())
    }

    /// Proves it. Trying some inputs comes first, since that finds most faults sooner.
    pub fn prove(&self, validator: &Validator<'_>, limit: Duration) -> Result<Proof, NoSolver> {
        let after = match &self.after {
            Ok(after) => after,
            Err(reason) => return Ok(Proof::Unsupported(format!("it cannot be legalized: {reason}"))),
        };
        match validator.with_trials(8).with_exhaustive_bits(0).compare(&self.before, after) {
            Validation::Different(difference) => Ok(Proof::Counterexample(difference)),
            _ => validator.prove(&self.before, after, limit),
        }
    }
}
