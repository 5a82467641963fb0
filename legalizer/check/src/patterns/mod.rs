//! Testing and proving the patterns of a rule file.

mod reach;

use std::collections::BTreeSet;
use std::time::Duration;

use gisel_legalizer::mir::{Function, IrFunction, Type, WideInt};
use gisel_legalizer::rules::{Config, ConfigError, Instance, Pattern};
use gisel_legalizer::{Options, Target};

use crate::prove::Refuted;
use crate::{Difference, NoSolver, Proof, Validation, Validator};

/// How many sets of constants are tried for one case, and how many of them are run.
const CONSTANT_TRIES: usize = 400;
const CONSTANT_RUNS: usize = 12;
const TRIALS: u32 = 24;
/// About how many cases of one pattern are run. A mask of float classes alone makes a thousand for each type.
const CASE_RUNS: usize = 192;

/// What is known of one pattern.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum PatternVerdict {
    /// It is right at all the types that were tried: for all inputs after a proof, and for some after a test.
    Right,
    /// It is wrong at these types.
    Wrong(String, Difference),
    /// It is not wrong wherever that was decided. Each set of types that was not comes with the reason.
    Unknown(Vec<(String, String)>),
    /// It cannot be checked, for this reason.
    Unsupported(String),
    /// It can never apply, for this reason.
    NeverApplies(&'static str),
}

/// Checks that the right side of a pattern refines its left side, with poison and flags.
///
/// ```
/// use gisel_check::{PatternChecker, PatternVerdict};
/// use gisel_legalizer::{Options, Target, rules};
///
/// let table = rules::compile_text("my.td", "combine G_SUB(0, x) => G_XOR(x, -1);")?;
/// let target = Target::new(table);
/// let checker = PatternChecker::new(&target, &[Options::new("toy")])?;
/// assert!(table.patterns().all(|pattern| matches!(checker.test(pattern), PatternVerdict::Wrong(..))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PatternChecker<'a> {
    target: &'a Target,
    /// Each with the function that it is for.
    configs: Vec<(Config, IrFunction)>,
    widths: Vec<u32>,
    lanes: Vec<u32>,
}

/// What the cases of a pattern have shown so far.
#[derive(Default)]
struct Findings {
    unknown: Vec<(String, String)>,
    unsupported: Option<String>,
    has_applied: bool,
    refuted: Refuted,
}

/// Values at which a pattern's conditions on a constant tend to hold or to end.
fn likely_constant(random: &mut fastrand::Rng, bits: u32) -> WideInt {
    let position = random.u32(0..bits);
    match random.u32(0..8) {
        0 => WideInt::bit_at(bits, position),
        1 => WideInt::low_mask(bits, position + 1),
        2 => !&WideInt::low_mask(bits, position),
        3 => WideInt::signed(bits, random.i128(-2..3)),
        4 | 5 => WideInt::new(bits, random.u128(0..=bits.into())),
        6 => WideInt::new(bits, random.u128(0..=64)),
        _ => WideInt::new(bits, random.u128(..)),
    }
}

/// The case with some values for its unknown constants, at which it applies.
fn with_likely_constants<'a, 'c>(case: &'a Instance<'c>) -> impl Iterator<Item = Instance<'c>> + 'a {
    let widths = case.constant_widths();
    let mut random = fastrand::Rng::with_seed(0);
    let tries = if widths.is_empty() { 1 } else { CONSTANT_TRIES };
    (0..tries).filter_map(move |_| {
        case.with_constants(&Vec::from_iter(widths.iter().map(|&bits| likely_constant(&mut random, bits))))
    })
}

/// A difference in the pattern's own words. That no lane is poison goes without saying.
fn named(case: &Instance<'_>, mut difference: Difference) -> PatternVerdict {
    let names = case.parameter_names();
    for (name, _) in &mut difference.values {
        if let Some(own) = name.strip_prefix("parameter ").and_then(|number| names.get(number.parse::<usize>().ok()?)) {
            name.clone_from(own);
        }
    }
    difference.values.retain(|(name, value)| !(name.starts_with("the poison") && value.is_zero()));
    PatternVerdict::Wrong(case.to_string(), difference)
}

impl<'a> PatternChecker<'a> {
    /// The scalar widths that are tried unless others are asked for.
    pub const WIDTHS: [u32; 6] = [1, 7, 8, 16, 32, 64];
    /// The numbers of lanes that are.
    pub const LANES: [u32; 2] = [2, 4];

    /// A checker for patterns under each of some configurations, and with each function attribute that the rules test.
    pub fn new(target: &'a Target, configurations: &[Options]) -> Result<Self, ConfigError> {
        let table = target.table();
        let plain = |options| Ok((Config::new(table, options, None)?, IrFunction::default()));
        let mut configs = configurations.iter().map(plain).collect::<Result<Vec<_>, ConfigError>>()?;
        for variant in table.variants().iter().filter(|variant| variant.function_switches().next().is_some()) {
            let mut declaration = IrFunction::default();
            variant.declare(&mut declaration);
            for options in configurations.iter().take(2) {
                configs.push((Config::new(table, &variant.options(options), Some(&declaration))?, declaration.clone()));
            }
        }
        Ok(PatternChecker { target, configs, widths: Self::WIDTHS.into(), lanes: Self::LANES.into() })
    }

    /// Sets the scalar widths and the numbers of lanes.
    pub fn with_types(self, widths: &[u32], lanes: &[u32]) -> Self {
        PatternChecker { widths: widths.into(), lanes: lanes.into(), ..self }
    }

    /// Runs both sides on the interpreter, with some constants and some inputs.
    pub fn test(&self, pattern: &'static Pattern) -> PatternVerdict {
        self.check(pattern, None).expect("a test needs no solver")
    }

    /// Proves it for all constants and inputs, giving z3 this much time for each set of types.
    pub fn prove(&self, pattern: &'static Pattern, limit: Duration) -> Result<PatternVerdict, NoSolver> {
        self.check(pattern, Some(limit))
    }

    /// The types at which a pattern is tried. A verdict says nothing of any other.
    pub fn types(&self, pattern: &'static Pattern) -> Vec<Type> {
        let (combined, _) = self.combined_configs(pattern);
        let instances = self.instances(pattern, &combined);
        let types: BTreeSet<_> = instances.iter().flat_map(|each| each.1.types()).map(|ty| (ty.lanes(), ty)).collect();
        types.into_iter().map(|each| each.1).collect()
    }

    /// On each architecture, every combination of the switches that a pattern reads, and whether those are all.
    fn combined_configs(&self, pattern: &Pattern) -> (Vec<(Config, IrFunction)>, bool) {
        let table = self.target.table();
        let (variants, is_complete) = table.variants_for(pattern);
        let mut architectures = BTreeSet::new();
        let bases =
            self.configs.iter().map(|each| each.0.options()).filter(|base| architectures.insert(base.architecture()));
        let mut configs = Vec::new();
        for (base, variant) in bases.flat_map(|base| variants.iter().map(move |variant| (base, variant))) {
            let mut declaration = IrFunction::default();
            variant.declare(&mut declaration);
            let config = Config::new(table, &variant.options(base), Some(&declaration)).ok();
            configs.extend(
                config
                    .filter(|config| config.subtarget().machine.unsupported.as_deref().is_none())
                    .map(|config| (config, declaration)),
            );
        }
        (configs, is_complete)
    }

    /// The pattern's instances, under one configuration of each kind that it can tell apart.
    fn instances<'c>(
        &'c self,
        pattern: &'static Pattern,
        combined: &'c [(Config, IrFunction)],
    ) -> Vec<(&'c Config, Instance<'c>)> {
        let mut all = Vec::new();
        let mut covered = Vec::new();
        let mut idle = Vec::new();
        let mut seen = rustc_hash::FxHashSet::default();
        for (config, _) in self.configs.iter().chain(combined) {
            let dependence = pattern.dependence(config);
            if covered.contains(&dependence) || (idle.contains(&dependence) && !pattern.asks_target()) {
                continue;
            }
            let instances = pattern.instances(config, &self.widths, &self.lanes);
            // The width of a pointer, which comes first, changes nothing where there is no pointer.
            let is_new = |instance: &Instance<'_>| {
                let pointer_bits = if instance.has_pointers() { dependence[0] } else { 0 };
                seen.insert((
                    instance.to_string(),
                    Vec::from_iter(instance.types()),
                    pointer_bits,
                    dependence[1..].to_vec(),
                ))
            };
            let is_idle = instances.is_empty();
            all.extend(instances.into_iter().filter(is_new).map(|instance| (config, instance)));
            if is_idle { &mut idle } else { &mut covered }.push(dependence);
        }
        all
    }

    fn validator<'c>(&'c self, config: &'c Config) -> Validator<'c> {
        let mut validator = Validator::new(self.target, config);
        validator.tracks_new_poison = true;
        validator
    }

    fn is_ever_doable(&self, pattern: &'static Pattern, combined: &[(Config, IrFunction)]) -> bool {
        let mut instances = self
            .configs
            .iter()
            .chain(combined)
            .flat_map(|(config, _)| pattern.instances(config, &self.widths, &self.lanes));
        instances.any(|instance| instance.cases().0.iter().any(Instance::is_doable))
    }

    fn check(&self, pattern: &'static Pattern, limit: Option<Duration>) -> Result<PatternVerdict, NoSolver> {
        let (combined, is_complete) = self.combined_configs(pattern);
        let instances = self.instances(pattern, &combined);
        if instances.is_empty() {
            return Ok(PatternVerdict::NeverApplies("no types and features meet its conditions"));
        }
        let mut findings = Findings::default();
        if !is_complete {
            findings
                .unknown
                .push(("other settings".to_owned(), "it reads too many switches to combine them all".to_owned()));
        }
        // Tests come first, since they find most faults sooner.
        for (config, instance) in &instances {
            let validator = self.validator(config);
            let mut cases = instance.cases().0;
            fastrand::Rng::with_seed(0).shuffle(&mut cases);
            cases.truncate((CASE_RUNS / instances.len()).max(16));
            // A pattern with few cases gets more inputs for each.
            let trials = (CASE_RUNS / (instances.len() * cases.len()).max(1)).clamp(1, 16) as u32 * TRIALS;
            if let Some(wrong) = cases.iter().find_map(|case| findings.test(&validator, case, trials)) {
                return Ok(wrong);
            }
        }
        for (limit, (config, instance)) in
            limit.into_iter().flat_map(|limit| instances.iter().map(move |each| (limit, each)))
        {
            if let Some(wrong) = findings.prove(&self.validator(config), instance, limit)? {
                return Ok(wrong);
            }
        }
        Ok(match findings {
            Findings { unsupported: Some(reason), .. } => PatternVerdict::Unsupported(reason),
            Findings { has_applied: false, .. } if limit.is_none() => {
                PatternVerdict::Unsupported("no input that was tried meets its condition".to_owned())
            }
            Findings { has_applied: false, .. } => {
                PatternVerdict::NeverApplies("its condition is false for all constants")
            }
            _ if !self.is_ever_doable(pattern, &combined) => {
                PatternVerdict::NeverApplies("the target cannot do what it emits")
            }
            Findings { unknown, .. } if !unknown.is_empty() => PatternVerdict::Unknown(unknown),
            _ => PatternVerdict::Right,
        })
    }
}

impl Findings {
    /// The verdict, if the case is wrong.
    fn test(&mut self, validator: &Validator<'_>, case: &Instance<'_>, trials: u32) -> Option<PatternVerdict> {
        let widths = case.constant_widths();
        let runs = with_likely_constants(case).take(CONSTANT_RUNS);
        let validator = validator.with_trials(if widths.is_empty() { trials } else { TRIALS }).with_exhaustive_bits(6);
        for (seed, fixed) in (0..).zip(runs) {
            match fixed.functions().map(|[left, right]| validator.with_seed(seed).compare_if_defined(&left, &right)) {
                Ok(Ok(Validation::Different(difference))) => return Some(named(&fixed, difference)),
                Ok(Ok(Validation::Skipped(reason))) => self.unsupported = Some(reason),
                Ok(Err(_)) => {}
                Ok(Ok(_)) => self.has_applied = true,
                Err(reason) => self.unsupported = Some(reason.to_owned()),
            }
        }
        None
    }

    /// The verdict, if a case of the instance is wrong.
    fn prove(
        &mut self,
        validator: &Validator<'_>,
        instance: &Instance<'_>,
        limit: Duration,
    ) -> Result<Option<PatternVerdict>, NoSolver> {
        let prove = |functions: Result<[Function; 2], &str>| match functions {
            Ok([left, right]) => validator.prove_knowing(&left, &right, limit, &self.refuted),
            Err(reason) => Ok(Proof::Unsupported(reason.to_owned())),
        };
        let (cases, is_complete) = instance.cases();
        let mut reasons = Vec::new();
        for case in &cases {
            if !self.has_applied {
                self.has_applied = prove(case.contradiction())? != Proof::Proved;
            }
            match prove(case.functions())? {
                Proof::Proved => {}
                Proof::Unsupported(reason) => self.unsupported = Some(reason),
                Proof::Unknown(reason) => reasons.push(reason),
                Proof::Counterexample(difference) if case.constant_widths().is_empty() => {
                    return Ok(Some(named(case, difference)));
                }
                // The solver's view of an expression may be too wide, so its constants are tried as they really are.
                Proof::Counterexample(difference) => {
                    let fixed = case.with_constants(&constants_of(case, &difference));
                    match (&fixed, fixed.as_ref().map(|fixed| prove(fixed.functions())).transpose()?) {
                        (Some(fixed), Some(Proof::Counterexample(real))) => return Ok(Some(named(fixed, real))),
                        _ => reasons.push("the solver cannot follow one of its expressions".to_owned()),
                    }
                }
            }
            // The instance is unknown whatever its other cases show, and each may take the whole limit.
            if !reasons.is_empty() {
                break;
            }
        }
        if !is_complete {
            reasons.push("only some of its immediates were tried".to_owned());
        }
        if instance.bound_on_constants().map(prove).transpose()?.is_some_and(|proof| proof != Proof::Proved) {
            reasons
                .push("a type or an immediate depends on a constant, of which only small values were tried".to_owned());
        }
        self.unknown.extend(reasons.into_iter().next().map(|reason| (instance.to_string(), reason)));
        Ok(None)
    }
}

fn constants_of(case: &Instance<'_>, difference: &Difference) -> Vec<WideInt> {
    let value = |(at, bits): (usize, u32)| {
        let found = difference.values.iter().find(|input| input.0 == format!("parameter {at}"));
        found.map_or_else(|| WideInt::zero(bits), |input| input.1.zext(bits))
    };
    case.constant_widths().into_iter().enumerate().map(value).collect()
}
