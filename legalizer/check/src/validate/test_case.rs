//! Comparing old and new code on one input.

use gisel_legalizer::mir::WideInt;

use super::refine::{Mismatch, Obligation, obligations};
use crate::interpreter::execution::{EventKind, Execution, Exit, Setup};
use crate::interpreter::sample::Sample;
use crate::semantics::bits::Bits;
use crate::semantics::choice::Choices;
use crate::semantics::freeze::Frozen;
use crate::semantics::{Side, Step, Stop};

/// How often the old code is run again with other choices.
const MAX_RERUNS: usize = 600;

/// Among more alternatives than these, the first that helps is taken.
const FEW_ALTERNATIVES: usize = 16;

/// Code to run on one side.
pub(crate) type Code<'c> = &'c dyn Fn(&mut Execution<'_, WideInt>) -> Step<Exit<WideInt>>;

pub(crate) enum Outcome {
    Equal,
    /// The old code is undefined on this input, or too slow, so it says nothing.
    Excused(String),
    /// The two may differ.
    Unknown(String),
    /// They differ, in this many places.
    Different(String, usize),
}

pub(crate) struct TestCase<'t> {
    pub(crate) setup: &'t Setup<'t>,
    pub(crate) sample: &'t Sample,
    pub(crate) old_code: Code<'t>,
    pub(crate) new_code: Code<'t>,
    /// The steps taken so far.
    pub(crate) steps: u64,
}

type Run<'t> = (Execution<'t, WideInt>, Exit<WideInt>);

const TOO_MANY_RESULTS: &str = "it allows too many results to try them all";

fn too_many_results() -> Outcome {
    Outcome::Unknown(TOO_MANY_RESULTS.to_owned())
}

fn problem(broken: &Obligation<WideInt>) -> String {
    if broken.is_statement {
        return broken.what.clone();
    }
    let loose =
        if broken.old.is_sure() { String::new() } else { format!(" (in the bits {:#x})", broken.old.certain()) };
    let after = if broken.new.poison().is_clear() { format!("{:#x}", broken.new.bits) } else { "poison".to_owned() };
    format!("{} is {:#x}{loose} before, and {after} after", broken.what, broken.old.bits)
}

fn compare<'t>(old: &Run<'t>, new: &Run<'t>) -> Outcome {
    match obligations((&old.0, &old.1), (&new.0, &new.1)) {
        Err(Mismatch::Unknown(reason)) => Outcome::Unknown(reason),
        Err(Mismatch::Differs(problem)) => Outcome::Different(problem, usize::MAX),
        Ok(all) => {
            let mut broken = all.iter().filter(|obligation| !obligation.is_broken().is_clear());
            broken.next().map_or(Outcome::Equal, |first| Outcome::Different(problem(first), 1 + broken.count()))
        }
    }
}

impl<'t> TestCase<'t> {
    /// A difference that needs an undeclared instruction to do something is not known to be one.
    pub(crate) fn run(&mut self) -> Outcome {
        let (outcome, undeclared) = self.run_once();
        let (Outcome::Different(..), Some(reason)) = (&outcome, undeclared) else { return outcome };
        self.setup.distrusts_undeclared.set(false);
        let (outcome, _) = self.run_once();
        self.setup.distrusts_undeclared.set(true);
        if let Outcome::Different(..) = outcome { outcome } else { Outcome::Unknown(reason) }
    }

    fn run_old(&mut self, choices: Choices, frozen: Frozen<WideInt>) -> Result<Run<'t>, Outcome> {
        let mut old = Execution::new(self.setup, self.sample, Side::Old);
        old.evaluator.choices.replace(choices);
        old.evaluator.frozen.replace(frozen);
        let exit = (self.old_code)(&mut old);
        self.steps += old.steps;
        match exit {
            Ok(exit) => Ok((old, exit)),
            Err(Stop::Unsupported(reason)) => Err(Outcome::Unknown(reason)),
            Err(stop) => Err(Outcome::Excused(stop.to_string())),
        }
    }

    /// The outcome, and the first undeclared instruction that the old code ran.
    fn run_once(&mut self) -> (Outcome, Option<String>) {
        let old = match self.run_old(Choices::default(), Frozen::default()) {
            Ok(old) => old,
            Err(outcome) => return (outcome, None),
        };
        let undeclared =
            old.0.events.iter().find(|event| event.kind == EventKind::Undeclared).map(|event| event.obscurity());
        let mut new = old.0.counterpart();
        let exit = (self.new_code)(&mut new);
        self.steps += new.steps;
        // Results that an unknown instruction makes up can lead anywhere.
        let mut obscure = new.events.iter().filter(|event| event.kind != EventKind::Call);
        let made_up = obscure.rfind(|event| old.0.events.iter().all(|other| other.name != event.name));
        let outcome = match (exit, made_up) {
            (Err(stop @ (Stop::Unsupported(_) | Stop::StepLimit(_))), _) => Outcome::Unknown(stop.to_string()),
            (Err(_), Some(event)) => Outcome::Unknown(event.obscurity()),
            // Only a choice with which the old code is undefined too can excuse it.
            (Err(stop), None) => self.with_any_choices(&old, &new, &|_| {
                Outcome::Different(format!("only the new code has {stop}"), usize::MAX)
            }),
            (Ok(exit), _) => {
                let new = (new, exit);
                self.with_any_choices(&old, &new.0, &|old| compare(old, &new))
            }
        };
        (outcome, undeclared)
    }

    /// Looks for choices with which the old code does what the new one did.
    fn with_any_choices(
        &mut self,
        old: &Run<'t>,
        new: &Execution<'t, WideInt>,
        compare: &dyn Fn(&Run<'t>) -> Outcome,
    ) -> Outcome {
        let first = compare(old);
        let had_choices = {
            let choices = old.0.evaluator.choices.borrow();
            choices.wants_witnesses || !choices.counts.is_empty()
        };
        if !(had_choices && matches!(first, Outcome::Different(..))) {
            return first;
        }
        let mut witnesses = new.witnesses.clone().unwrap_or_default();
        // A float that is wider than a register may be whole only in memory.
        witnesses.extend(new.memory.written_values(self.setup.config.layout().is_big_endian()));
        let lanes = new.evaluator.frozen.borrow().lanes.clone();
        let mut reruns = 0;
        // Whether every choice leaves the very same difference.
        let mut is_invariant = true;
        // How many places differ with a script, and the choices that it met. `Err` ends the search.
        let mut attempt = |script: Vec<usize>| {
            reruns += 1;
            if reruns > MAX_RERUNS {
                return Err(too_many_results());
            }
            let old = self.run_old(
                Choices { script, witnesses: witnesses.clone(), ..Choices::default() },
                Frozen::among(&lanes),
            )?;
            match compare(&old) {
                Outcome::Different(problem, count) => {
                    is_invariant &= matches!(&first, Outcome::Different(own, _) if *own == problem);
                    Ok((count, old.0.evaluator.choices.take()))
                }
                other => Err(other),
            }
        };
        match search(&mut attempt) {
            Ok(()) => first,
            Err(Outcome::Unknown(reason))
                if reason == TOO_MANY_RESULTS && old.0.evaluator.frozen.borrow().was_vague =>
            {
                let has_only_freezes = !old.0.evaluator.choices.borrow().wants_witnesses;
                let is_wrong = has_only_freezes && (is_invariant || self.differs_with_vague_freezes(compare));
                if is_wrong { first } else { Outcome::Unknown(reason) }
            }
            Err(outcome) => outcome,
        }
    }

    /// Whether the new code differs even if frozen bits may be anything at each use.
    fn differs_with_vague_freezes(&mut self, compare: &dyn Fn(&Run<'t>) -> Outcome) -> bool {
        self.run_old(Choices::default(), Frozen::vague()).is_ok_and(|old| {
            old.0.evaluator.choices.borrow().counts.is_empty() && matches!(compare(&old), Outcome::Different(..))
        })
    }
}

/// Most choices, such as those of the lanes of a vector, do not bear on each other. So each place first takes the
/// alternative that leaves the fewest differences, and only then is every combination tried.
fn search(attempt: &mut dyn FnMut(Vec<usize>) -> Result<(usize, Choices), Outcome>) -> Result<(), Outcome> {
    let start = attempt(Vec::new())?;
    let mut best = start.clone();
    let mut place = 0;
    while let Some(&count) = best.1.counts.get(place) {
        let mut script = best.1.script.clone();
        script.resize(place + 1, 0);
        for alternative in 1..count {
            script[place] = alternative;
            let tried = attempt(script.clone())?;
            if tried.0 < best.0 {
                best = tried;
                if count > FEW_ALTERNATIVES {
                    break;
                }
            }
        }
        place += 1;
    }
    let mut choices = start.1;
    let mut is_incomplete = choices.is_incomplete;
    while let Some(script) = choices.next_script() {
        choices = attempt(script)?.1;
        is_incomplete |= choices.is_incomplete;
    }
    if is_incomplete { Err(too_many_results()) } else { Ok(()) }
}
