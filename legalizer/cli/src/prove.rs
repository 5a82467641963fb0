//! `gisel prove`.

use std::time::Duration;

use anyhow::{Result, anyhow};
use gisel_check::{Claim, Proof, Validator};
use gisel_legalizer::mir::{Opcode, Properties, Type, TypeClass};
use gisel_legalizer::{Legalizer, Target};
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
    /// The scalar widths to try where no type is given
    #[arg(long, value_delimiter = ',', default_value = "1,7,8,16,24,33,64,65,128", value_parser = clap::value_parser!(u32).range(1..=1024))]
    widths: Vec<u32>,
    /// The solver's time for each proof
    #[arg(long, default_value_t = 10, value_name = "SECONDS")]
    timeout: u32,
    #[command(flatten)]
    target: TargetFlags,
}

/// The number of proofs with each verdict.
#[derive(Default)]
pub(crate) struct Tally([usize; 4]);

impl Tally {
    /// Counts a verdict, and prints any but "proved".
    pub(crate) fn add(&mut self, subject: &str, proof: &Proof) {
        self.0[match proof {
            Proof::Proved => 0,
            Proof::Counterexample(difference) => (say!("{subject}: counterexample: {difference}"), 1).1,
            Proof::Unsupported(reason) => (say!("{subject}: unsupported: {reason}"), 3).1,
            Proof::Unknown(reason) => (say!("{subject}: unknown: {reason}"), 2).1,
            _ => 2,
        }] += 1;
    }

    pub(crate) fn finish(self) -> Outcome {
        let [proved, refuted, unknown, unsupported] = self.0;
        say!("{proved} proved, {refuted} counterexamples, {unknown} unknown, {unsupported} unsupported");
        Outcome::of(refuted == 0)
    }
}

fn is_integer_operation(opcode: &Opcode) -> bool {
    let has = |class: TypeClass| (0..opcode.type_count()).any(|index| opcode.type_class(index) == class);
    opcode.is(Properties::LANEWISE)
        && !has(TypeClass::Float)
        && !has(TypeClass::Pointer)
        && !opcode.name().starts_with("G_ASSERT")
}

pub(crate) fn run(targets: &[Target], arguments: &Arguments) -> Result<Outcome> {
    let (target, options) = arguments.target.resolve(targets, None)?;
    let mut legalizer = Legalizer::new(&target, &options)?;
    let (config, given) = (legalizer.config().clone(), flags::types(&arguments.types, legalizer.config().layout())?);
    let named = arguments.opcode.as_deref().map(flags::opcode).transpose()?;
    let bases: Vec<Vec<Type>> = if given.is_empty() {
        arguments.widths.iter().map(|&bits| vec![Type::scalar(bits)]).collect()
    } else {
        vec![given]
    };
    let opcodes: Vec<Opcode> =
        named.map_or_else(|| Opcode::all().filter(is_integer_operation).collect(), |opcode| vec![opcode]);
    let (mut claims, mut problem, mut loops) = (Vec::new(), None, 0);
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
    let (validator, limit, mut tally) =
        (Validator::new(&target, &config), Duration::from_secs(arguments.timeout.into()), Tally::default());
    for batch in claims.chunks(32) {
        let proofs =
            batch.par_iter().map(|(_, claim)| claim.prove(&validator, limit)).collect::<Result<Vec<_>, _>>()?;
        batch.iter().zip(&proofs).for_each(|((subject, _), proof)| tally.add(subject, proof));
    }
    if loops > 0 {
        say!("{loops} legalizations with loops were left out");
    }
    Ok(tally.finish())
}
