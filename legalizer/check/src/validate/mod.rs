//! Comparing old and new code on many inputs.

pub(crate) mod observer;
pub(crate) mod refine;
pub(crate) mod test_case;

use std::fmt;

use gisel_legalizer::Target;
use gisel_legalizer::mir::{Function, Inst, WideInt};
use gisel_legalizer::rules::Config;

use self::test_case::{Code, Outcome, TestCase};
use crate::interpreter::execution::{Interface, Setup, for_config};
use crate::interpreter::sample::Sample;

/// An input of at most this many bits is tried with every value.
const EXHAUSTIVE_BITS: u32 = 16;
/// The steps that one comparison may take for each input that it was asked to try.
const STEPS_PER_TRIAL: u64 = 2000;

/// An input on which the new code does something that the old code cannot.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Difference {
    /// Those that have names.
    pub(crate) values: Vec<(String, WideInt)>,
    memory: Vec<String>,
    pub(crate) problem: String,
}

impl Difference {
    pub(crate) fn new(sample: &Sample, problem: String) -> Self {
        let values = sample.inputs.borrow().iter().map(|(name, value)| (name.clone(), value.clone())).collect();
        let mut memory: Vec<String> = Vec::new();
        let mut end = None;
        for (&address, byte) in sample.memory.borrow().iter().take(256) {
            if end.replace(address.wrapping_add(1)) != Some(address) {
                memory.push(format!("memory at {address:#x} ="));
            }
            memory.last_mut().into_iter().for_each(|line| line.push_str(&format!(" {byte:02x}")));
        }
        Difference { values, memory, problem }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.problem)?;
        self.values.iter().try_for_each(|(name, value)| write!(f, "\n  given {name} = {value:#x}"))?;
        self.memory.iter().try_for_each(|bytes| write!(f, "\n  given {bytes}"))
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
    /// The old code has an operation that the target only approximates, and no result was outside the
    /// [bound](gisel_legalizer::Semantics::error_bound) that the target states. If it states none, nothing was compared.
    Approximate,
    /// It is not known, for this reason: on some input the two could not be compared.
    Skipped(String),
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
    /// Whether poison in the new code is a difference even where every machine would give the right bits.
    pub(crate) tracks_new_poison: bool,
}

impl<'a> Validator<'a> {
    /// A validator that tries 300 inputs, and every input of up to 16 bits.
    pub fn new(target: &'a Target, config: &'a Config) -> Self {
        Validator {
            target,
            config,
            trials: 300,
            seed: 0,
            vscale: 2,
            exhaustive_bits: EXHAUSTIVE_BITS,
            tracks_new_poison: false,
        }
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

    /// The setup for a comparison of these instructions.
    pub(crate) fn setup<'f>(&self, code: impl IntoIterator<Item = (&'f Function, Inst)>) -> Setup<'a> {
        let mut setup = Setup::new(self.target, self.config).with_environment_for(code);
        setup.vscale = self.vscale;
        setup.is_comparison = true;
        setup.tracks_new_poison = self.tracks_new_poison;
        setup
    }

    pub(crate) fn setup_for(&self, functions: [&Function; 2]) -> Setup<'a> {
        self.setup(functions.into_iter().flat_map(|function| function.all_insts().map(move |inst| (function, inst))))
    }

    pub(crate) fn is_approximate(&self, function: &Function) -> bool {
        function.all_insts().any(|inst| self.target.semantics().is_approximate(self.config, &function.operation(inst)))
    }

    /// Compares the results, the memory written, the calls made and the floating-point environment.
    /// Both functions must pass [`Function::verify`].
    pub fn compare(&self, before: &Function, after: &Function) -> Validation {
        match self.compare_within_bounds(before, after) {
            Validation::Equal(_) if self.is_approximate(before) => Validation::Approximate,
            Validation::Skipped(_) if self.has_unbounded_error(before) => Validation::Approximate,
            verdict => verdict,
        }
    }

    fn has_unbounded_error(&self, function: &Function) -> bool {
        let semantics = self.target.semantics();
        function.all_insts().map(|inst| function.operation(inst)).any(|op| {
            semantics.is_approximate(self.config, &op)
                && semantics.error_bound(self.config, &op, &vec![1.0; op.all_regs().count()], 1.0).is_none()
        })
    }

    /// [`Validator::compare`], to which a result within its bound is equal.
    pub(crate) fn compare_within_bounds(&self, before: &Function, after: &Function) -> Validation {
        self.compare_if_defined(before, after).unwrap_or_else(Validation::Skipped)
    }

    /// The same, but it is an error if the old code is undefined on every input, which proves nothing of the new.
    pub(crate) fn compare_if_defined(&self, before: &Function, after: &Function) -> Result<Validation, String> {
        let before = &*for_config(before, self.config);
        let after = &*for_config(after, self.config);
        // A rounding that goes wrong only at a tie needs many more tries.
        let rounds_twice =
            before.all_insts().any(|inst| before.opcode(inst).relaxed() == gisel_legalizer::mir::op::G_FMA);
        let validator = self.with_trials(self.trials.saturating_mul(if rounds_twice { 20 } else { 1 }));
        let wanted = Interface::of(before);
        let own = Interface::of(after);
        validator.compare_code(
            &self.setup_for([before, after]),
            &|execution| execution.run(before, None),
            &|execution| execution.run_as(after, &own, &wanted),
        )
    }

    pub(crate) fn compare_code(
        &self,
        setup: &Setup<'_>,
        old_code: Code<'_>,
        new_code: Code<'_>,
    ) -> Result<Validation, String> {
        let pointer_bits = self.config.layout().stack_pointer().bits();
        let mut excuse = "no input was tried".to_owned();
        let mut unknown = None;
        let [mut index, mut steps] = [0u64; 2];
        let [mut equal, mut size] = [0u32; 2];
        // The random inputs come first, and show how large the input is.
        let exhaustive =
            |size: u32, equal: u32| if (1..=self.exhaustive_bits).contains(&size) && equal > 0 { 1 << size } else { 0 };
        while index < u64::from(self.trials) + exhaustive(size, equal) {
            let counter = index.checked_sub(self.trials.into());
            let sample =
                &Sample::new(Some(self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ index), counter, pointer_bits);
            let mut case = TestCase { setup, sample, old_code, new_code, steps: 0 };
            match case.run() {
                Outcome::Equal => equal += 1,
                Outcome::Excused(reason) => excuse = reason,
                Outcome::Unknown(reason) => unknown = unknown.or(Some(reason)),
                Outcome::Different(problem, _) => return Ok(Validation::Different(Difference::new(sample, problem))),
            }
            if counter.is_none() {
                size = size.max(sample.size.get());
            }
            index += 1;
            steps += case.steps;
            if steps > STEPS_PER_TRIAL * index.max(self.trials.into()) && index >= 4 {
                break;
            }
        }
        match unknown {
            Some(reason) => Ok(Validation::Skipped(reason)),
            None if equal == 0 => Err(excuse),
            None => Ok(Validation::Equal(equal)),
        }
    }
}
