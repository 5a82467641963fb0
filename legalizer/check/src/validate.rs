//! Comparing old and new code on many inputs.

use std::fmt;

use gisel_legalizer::Target;
use gisel_legalizer::mir::{Function, WideInt};
use gisel_legalizer::rules::Config;

use crate::meaning::{Side, Step, Stop};
use crate::refine::{Mismatch, obligations};
use crate::run::{Exit, Machine, Setup};
use crate::sample::Sample;

/// An input of at most this many bits is tried with every value.
const EXHAUSTIVE_BITS: u32 = 16;
/// The steps that one comparison may take for each input that it was asked to try.
const STEPS_PER_TRIAL: u64 = 2000;

/// Lower-case hex, such as `0xc`.
pub fn hex(value: &WideInt) -> String {
    let digits: String = value.to_le_bytes().iter().rev().map(|byte| format!("{byte:02x}")).collect();
    format!("0x{}", Some(digits.trim_start_matches('0')).filter(|digits| !digits.is_empty()).unwrap_or("0"))
}

/// An input on which the new code does something that the old code cannot.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Difference {
    inputs: Vec<String>,
    problem: String,
}

impl Difference {
    fn new(sample: &Sample, problem: String) -> Self {
        let mut inputs: Vec<String> =
            sample.inputs.borrow().iter().map(|(name, value)| format!("{name} = {}", hex(value))).collect();
        let mut end = None;
        for (&address, byte) in sample.memory.borrow().iter().take(256) {
            if end.replace(address.wrapping_add(1)) != Some(address) {
                inputs.push(format!("memory at {address:#x} ="));
            }
            inputs.last_mut().into_iter().for_each(|line| line.push_str(&format!(" {byte:02x}")));
        }
        Difference { inputs, problem }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.problem)?;
        self.inputs.iter().try_for_each(|input| write!(f, "\n  given {input}"))
    }
}

/// The outcome of a comparison.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Validation {
    /// The new code refined the old on this many inputs, which is at least one.
    Equal(u32),
    /// It did not.
    Different(Difference),
    /// The old code has an operation that the target only approximates, so the two were not compared.
    Approximate,
    /// Nothing could be compared, for this reason.
    Skipped(String),
}

/// Code to run on one side.
pub(crate) type Code<'c> = &'c dyn Fn(&mut Machine<'_, WideInt>) -> Step<Exit<WideInt>>;

/// The outcome of one input, and the steps that it took.
pub(crate) fn trial(setup: &Setup<'_>, sample: &Sample, old_code: Code<'_>, new_code: Code<'_>) -> (Validation, u64) {
    let (mut old, mut new) = (Machine::new(setup, sample, Side::Old), Machine::new(setup, sample, Side::New));
    let different = |problem: String| Validation::Different(Difference::new(sample, problem));
    let outcome = match old_code(&mut old).map(|exit| (exit, new_code(&mut new))) {
        Err(stop) | Ok((_, Err(stop @ (Stop::Unsupported(_) | Stop::StepLimit(_))))) => {
            Validation::Skipped(stop.to_string())
        }
        // Results that an unknown instruction makes up can lead anywhere.
        Ok((_, Err(_)))
            if new
                .events
                .iter()
                .any(|event| !event.is_call && old.events.iter().all(|other| other.name != event.name)) =>
        {
            Validation::Skipped(format!("{} has no meaning here", new.events[new.events.len() - 1].name))
        }
        Ok((_, Err(stop))) => different(format!("only the new code has {stop}")),
        Ok((old_exit, Ok(new_exit))) => match obligations((&old, &old_exit), (&new, &new_exit)) {
            Err(Mismatch::Unknown(reason)) => Validation::Skipped(reason),
            Err(Mismatch::Differs(problem)) => different(problem),
            Ok(all) => match all.iter().find(|obligation| obligation.is_broken().bit(0)) {
                Some(broken) => {
                    let loose = if broken.old.is_sure() {
                        String::new()
                    } else {
                        format!(" (in the bits {})", hex(&broken.old.certain()))
                    };
                    different(format!(
                        "{} is {}{loose} before, and {} after",
                        broken.what,
                        hex(&broken.old.bits),
                        hex(&broken.new)
                    ))
                }
                None => Validation::Equal(1),
            },
        },
    };
    (outcome, old.steps + new.steps)
}

/// Compares a function before and after a legalization.
///
/// ```
/// use gisel_check::{Validation, Validator};
/// use gisel_legalizer::mir::{Builder, Type};
/// use gisel_legalizer::{Legalizer, Options, Target, rules};
///
/// let target = Target::new(rules::compile_text("empty.td", "")?);
/// let legalizer = Legalizer::new(&target, &Options::new("toy"))?;
/// let [doubled, shifted, squared] = [0, 1, 2].map(|which| {
///     let mut function = legalizer.new_function("f");
///     let b = Builder::new(&mut function);
///     let [x] = b.parameters([Type::S8]);
///     b.ret([[b.add(x, x), b.shl(x, 1), b.mul(x, x)][which]]);
///     drop(b);
///     function
/// });
/// let validator = Validator::new(&target, legalizer.config());
/// assert!(matches!(validator.compare(&doubled, &shifted), Validation::Equal(_)));
/// assert!(matches!(validator.compare(&doubled, &squared), Validation::Different(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Validator<'a> {
    pub(crate) target: &'a Target,
    pub(crate) config: &'a Config,
    trials: u32,
    seed: u64,
    pub(crate) vscale: u32,
    exhaustive_bits: u32,
}

impl<'a> Validator<'a> {
    /// A validator that tries 300 inputs, and every input of up to 16 bits.
    pub fn new(target: &'a Target, config: &'a Config) -> Self {
        Validator { target, config, trials: 300, seed: 0, vscale: 2, exhaustive_bits: EXHAUSTIVE_BITS }
    }

    /// Sets how many inputs are tried.
    pub fn with_trials(self, trials: u32) -> Self {
        Validator { trials, ..self }
    }

    /// Sets the largest input, in bits, of which every value is tried. It is at most 24.
    pub fn with_exhaustive_bits(self, bits: u32) -> Self {
        Validator { exhaustive_bits: bits.min(24), ..self }
    }

    /// Sets the seed of the inputs.
    pub fn with_seed(self, seed: u64) -> Self {
        Validator { seed, ..self }
    }

    /// Sets the length of scalable vectors, from 1 to 16.
    pub fn with_vscale(self, vscale: u32) -> Self {
        Validator { vscale: vscale.clamp(1, 16), ..self }
    }

    pub(crate) fn setup(&self) -> Setup<'a> {
        let mut setup = Setup::new(self.target, self.config);
        setup.vscale = self.vscale;
        setup
    }

    pub(crate) fn is_approximate(&self, function: &Function) -> bool {
        function.all_insts().any(|inst| self.target.meanings().is_approximate(self.config, &function.operation(inst)))
    }

    /// Compares results, memory written and calls made. Both functions must pass [`Function::verify`].
    pub fn compare(&self, before: &Function, after: &Function) -> Validation {
        if self.is_approximate(before) {
            return Validation::Approximate;
        }
        // A rounding that goes wrong only at a tie needs many more tries.
        let rounds_twice =
            before.all_insts().any(|inst| before.opcode(inst).relaxed() == gisel_legalizer::mir::op::G_FMA);
        let validator = self.with_trials(self.trials.saturating_mul(if rounds_twice { 20 } else { 1 }));
        validator.compare_code(&|machine| machine.run(before, None), &|machine| machine.run(after, None))
    }

    pub(crate) fn compare_code(&self, old: Code<'_>, new: Code<'_>) -> Validation {
        let (setup, pointer_bits) = (self.setup(), self.config.layout().stack_pointer().bits());
        let (mut equal, mut size, mut steps, mut reason) = (0, 0, 0, "no input was tried".to_owned());
        let mut index = 0;
        // The random inputs come first, and show how large the input is.
        while index
            < u64::from(self.trials)
                + if (1..=self.exhaustive_bits).contains(&size) && equal > 0 { 1 << size } else { 0 }
        {
            let counter = index.checked_sub(self.trials.into());
            let sample =
                Sample::new(Some(self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ index), counter, pointer_bits);
            let (outcome, taken) = trial(&setup, &sample, old, new);
            match outcome {
                Validation::Equal(_) => equal += 1,
                Validation::Skipped(why) => reason = why,
                other => return other,
            }
            size = if counter.is_none() { size.max(sample.size.get()) } else { size };
            (index, steps) = (index + 1, steps + taken);
            if steps > STEPS_PER_TRIAL * index.max(self.trials.into()) && index >= 4 {
                break;
            }
        }
        if equal > 0 { Validation::Equal(equal) } else { Validation::Skipped(reason) }
    }
}
