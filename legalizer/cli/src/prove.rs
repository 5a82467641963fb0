//! `gisel prove`.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Result, anyhow};
use gisel_check::{Claim, PatternChecker, PatternVerdict, Proof, Validator, configurations};
use gisel_legalizer::Target;
use gisel_legalizer::mir::{Opcode, Properties, Type, TypeClass};
use gisel_legalizer::rules::Pattern;
use rayon::prelude::*;

use crate::Outcome;
use crate::flags::{self, TargetFlags};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A generic opcode [default: every integer operation whose legalization has no loop]
    opcode: Option<String>,
    /// Its type at each type index, or only the type that it works on [default: each of --widths]
    #[arg(value_name = "TYPE")]
    types: Vec<String>,
    /// Prove patterns: those of --rules, or else the target's and the default ones. An opcode keeps to its own
    #[arg(long, conflicts_with = "types")]
    rewrites: bool,
    /// The scalar widths to try where no type is given [default: 1,7,8,16,24,33,64,65,128; for patterns 1,7,8,16,32,64]
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..=1024))]
    widths: Vec<u32>,
    /// The numbers of lanes to try for patterns
    #[arg(long, value_delimiter = ',', default_value = "2,4", value_parser = clap::value_parser!(u32).range(2..=64))]
    lanes: Vec<u32>,
    /// The solver's time for each proof
    #[arg(long, default_value_t = 10, value_name = "SECONDS")]
    timeout: u32,
    #[command(flatten)]
    target: TargetFlags,
}

/// The number of proofs with each verdict.
#[derive(Default)]
pub(crate) struct Tally {
    proved: usize,
    refuted: usize,
    unknown: usize,
    unsupported: usize,
}

impl Tally {
    /// Counts a verdict, and prints any but "proved".
    pub(crate) fn add(&mut self, subject: &str, proof: &Proof) -> Result<()> {
        let (count, remark) = match proof {
            Proof::Proved => (&mut self.proved, None),
            Proof::Counterexample(difference) => (&mut self.refuted, Some(format!("counterexample: {difference}"))),
            Proof::Unsupported(reason) => (&mut self.unsupported, Some(format!("unsupported: {reason}"))),
            Proof::Unknown(reason) => (&mut self.unknown, Some(format!("unknown: {reason}"))),
            _ => (&mut self.unknown, None),
        };
        *count += 1;
        remark.map_or(Ok(()), |remark| say!("{subject}: {remark}"))
    }

    pub(crate) fn finish(self) -> Result<Outcome> {
        let Tally { proved, refuted, unknown, unsupported } = self;
        say!("{proved} proved, {refuted} counterexamples, {unknown} unknown, {unsupported} unsupported")?;
        Ok(Outcome::of(refuted == 0))
    }
}

fn is_integer_operation(opcode: &Opcode) -> bool {
    let has = |class: TypeClass| (0..opcode.type_count()).any(|index| opcode.type_class(index) == class);
    opcode.is(Properties::LANEWISE)
        && !has(TypeClass::Float)
        && !has(TypeClass::Pointer)
        && !opcode.name().starts_with("G_ASSERT")
}

const WIDTHS: [u32; 9] = [1, 7, 8, 16, 24, 33, 64, 65, 128];

impl Arguments {
    fn widths_or<'a>(&'a self, default: &'a [u32]) -> &'a [u32] {
        if self.widths.is_empty() { default } else { &self.widths }
    }
}

/// Such as ` at s8 s16 p0, and with 2 or 4 lanes`.
fn at_types(types: &[Type]) -> String {
    let elements: BTreeSet<Type> = types.iter().map(|ty| ty.element()).collect();
    let shape = |ty: &Type| if ty.is_scalable() { format!("vscale x {}", ty.lanes()) } else { ty.lanes().to_string() };
    let mut lanes: Vec<String> = types.iter().filter(|ty| ty.is_vector()).map(shape).collect();
    lanes.dedup();
    let elements: String = elements.iter().map(|element| format!(" {element}")).collect();
    match (elements.is_empty(), lanes.is_empty()) {
        (true, _) => String::new(),
        (_, true) => format!(" at{elements}"),
        _ => format!(" at{elements}, with {} lanes in a vector", lanes.join(" or ")),
    }
}

/// Each pattern counts once for each instruction that it is written for.
fn prove_patterns(targets: &[Target], arguments: &Arguments) -> Result<Outcome> {
    let (target, options) = arguments.target.resolve(targets)?;
    let checker = PatternChecker::new(&target, &configurations(target.table(), &options))?
        .with_types(arguments.widths_or(&PatternChecker::WIDTHS), &arguments.lanes);
    let named = arguments.opcode.as_deref().map(flags::opcode).transpose()?;
    let defaults = gisel_legalizer::default_rules().patterns().filter(|_| !arguments.target.names_rules());
    let all = target.table().patterns().map(|own| (own, true)).chain(defaults.map(|default| (default, false)));
    let is_wanted =
        |pattern: &Pattern| !pattern.is_semantics() && named.is_none_or(|opcode| opcode.name() == pattern.subject());
    let patterns: Vec<_> = all.filter(|entry| is_wanted(entry.0)).collect();

    let limit = Duration::from_secs(arguments.timeout.into());
    let verdicts = patterns.par_iter().with_max_len(1).map(|entry| checker.prove(entry.0, limit));
    let mut tally = Tally::default();
    for (&(pattern, is_own), verdict) in patterns.iter().zip(verdicts.collect::<Result<Vec<_>, _>>()?) {
        let subject = format!("{pattern}: {}", pattern.subject());
        match verdict {
            PatternVerdict::Right => {
                say!("{subject}: holds{}", at_types(&checker.types(pattern)))?;
                tally.add(&subject, &Proof::Proved)
            }
            PatternVerdict::Wrong(types, difference) => {
                tally.add(&format!("{subject} at {types}"), &Proof::Counterexample(difference))
            }
            PatternVerdict::Unknown(cases) => {
                let line = |(types, reason): &(String, String)| match types.is_empty() {
                    true => format!("\n  {reason}"),
                    false => format!("\n  at {types}: {reason}"),
                };
                let lines: String = cases.iter().map(line).collect();
                tally.add(
                    &subject,
                    &Proof::Unknown(format!(
                        "it was tried{}, and these cases are left:{lines}",
                        at_types(&checker.types(pattern))
                    )),
                )
            }
            // A default pattern may be for other machines.
            PatternVerdict::NeverApplies(_) if !is_own => Ok(()),
            PatternVerdict::NeverApplies(reason) => {
                tally.add(&subject, &Proof::Unsupported(format!("it never applies: {reason}")))
            }
            PatternVerdict::Unsupported(reason) => tally.add(&subject, &Proof::Unsupported(reason)),
            _ => tally.add(&subject, &Proof::Unknown("the verdict is not known".to_owned())),
        }?;
    }
    tally.finish()
}

pub(crate) fn run(targets: &[Target], arguments: &Arguments) -> Result<Outcome> {
    if arguments.rewrites {
        return prove_patterns(targets, arguments);
    }
    let mut legalizer = arguments.target.legalizer(targets, None)?;
    let config = legalizer.config().clone();
    let given = flags::types(&arguments.types, legalizer.config().layout())?;
    let named = arguments.opcode.as_deref().map(flags::opcode).transpose()?;
    let bases: Vec<Vec<Type>> = if given.is_empty() {
        arguments.widths_or(&WIDTHS).iter().map(|&bits| vec![Type::scalar(bits)]).collect()
    } else {
        vec![given]
    };
    let opcodes: Vec<Opcode> =
        named.map_or_else(|| Opcode::all().filter(is_integer_operation).collect(), |opcode| vec![opcode]);
    let mut claims = Vec::new();
    let mut problem = None;
    let mut loops = 0;
    for (opcode, types) in opcodes.iter().flat_map(|&opcode| bases.iter().map(move |types| (opcode, types))) {
        match Claim::new(&mut legalizer, opcode, types) {
            Ok(claim) if claim.has_loop() && named.is_none() => loops += 1,
            Ok(claim) => {
                claims.push((claim.types().iter().fold(opcode.to_string(), |text, ty| format!("{text} {ty}")), claim))
            }
            Err(why) => problem = Some(why),
        }
    }
    if let Some(problem) = problem.filter(|_| claims.is_empty()) {
        return Err(anyhow!(problem));
    }
    let validator = Validator::new(legalizer.target(), &config);
    let limit = Duration::from_secs(arguments.timeout.into());
    let mut tally = Tally::default();
    for batch in claims.chunks(32) {
        let proofs =
            batch.par_iter().map(|(_, claim)| claim.prove(&validator, limit)).collect::<Result<Vec<_>, _>>()?;
        batch.iter().zip(&proofs).try_for_each(|((subject, _), proof)| tally.add(subject, proof))?;
    }
    if loops > 0 {
        say!("{loops} legalizations with loops were left out")?;
    }
    tally.finish()
}
