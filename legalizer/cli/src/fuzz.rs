//! `gisel fuzz`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use gisel_check::{FuzzRun, Fuzzer, RandomMachine};
use gisel_codegen::CodeGenerator;
use gisel_legalizer::Target;

use crate::Outcome;
use crate::flags::{TargetFlags, opcode};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Use only these opcodes [default: all]
    #[arg(value_name = "OPCODE")]
    opcodes: Vec<String>,
    /// How long to run
    #[arg(long, default_value_t = 10, value_name = "N")]
    seconds: u32,
    /// The first seed
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Run the combiner too, before and after the legalizer
    #[arg(long)]
    combine: bool,
    /// Go on through selection and register allocation. It is the default where that needs no other features
    #[arg(long)]
    compile: bool,
    /// In place of one target, check and fuzz random machines that have only a data sheet
    #[arg(long, conflicts_with_all = ["opcodes", "combine", "compile"])]
    machines: bool,
    /// Stop after this many different findings
    #[arg(long, default_value_t = 5, value_name = "N")]
    findings: usize,
    /// A folder in which to save each finding as a .mir file, in place of printing it whole
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    #[command(flatten)]
    target: TargetFlags,
}

/// How many functions each random machine gets.
const FUNCTIONS_PER_MACHINE: u32 = 150;

fn save(folder: &Path, name: &str, text: String) -> Result<PathBuf> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let path = folder.join(name);
    crate::output::write(&path, text)?;
    Ok(path)
}

fn run_on_machines(arguments: &Arguments) -> Result<Outcome> {
    let end = Instant::now() + Duration::from_secs(arguments.seconds.into());
    let [mut machines, mut checked, mut useful, mut failed] = [0; 4];
    for seed in (0..).map(|count| arguments.seed.wrapping_add(count)).take_while(|_| Instant::now() < end) {
        let machine = RandomMachine::new(seed);
        let outcome = machine.fuzz(FUNCTIONS_PER_MACHINE).and_then(|compared| Ok((compared, machine.check()?)));
        machines += 1;
        match (outcome, &arguments.output) {
            (Ok((compared, tried)), _) => {
                useful += compared as usize;
                checked += tried;
                continue;
            }
            (Err(found), None) => say!("{found}")?,
            (Err(found), Some(folder)) => {
                save(folder, &format!("random-{seed}.td"), found.rules().to_owned())?;
                let path = save(folder, &format!("random-{seed}.mir"), found.finding().to_string())?;
                say!("{}: {}", path.display(), found.finding().problem().lines().next().unwrap_or_default())?;
            }
        }
        failed += 1;
        if failed >= arguments.findings {
            break;
        }
    }
    say!("{machines} machines, {failed} failed; {checked} instructions checked, {useful} functions validated")?;
    Ok(Outcome::of(failed == 0))
}

pub(crate) fn run(targets: &[Target], arguments: &Arguments) -> Result<Outcome> {
    if arguments.machines {
        return run_on_machines(arguments);
    }
    let (target, options) = arguments.target.resolve(targets)?;
    let opcodes = arguments.opcodes.iter().map(|name| opcode(name)).collect::<Result<Vec<_>>>()?;
    let mut fuzzer = Fuzzer::new(&target, &options)?.with_opcodes(&opcodes).with_variants()?;
    if arguments.combine {
        fuzzer = fuzzer.with_combiner();
    }
    if arguments.compile || gisel_codegen::options_for(&target, &options).is_ok_and(|own| own == options) {
        fuzzer = fuzzer.with_selector(|| CodeGenerator::default().with_verification(true))?;
    }
    if let Some(opcode) = opcodes.iter().find(|opcode| !fuzzer.opcodes().contains(opcode)) {
        bail!("{opcode} cannot be fuzzed: it has no semantics apart from a target's");
    }
    let end = Instant::now() + Duration::from_secs(arguments.seconds.into());
    let [mut useful, mut skipped, mut approximate, mut declined, mut failed] = [0u64; 5];
    let mut seen = HashSet::new();
    for seed in (0..).map(|count| arguments.seed.wrapping_add(count)).take_while(|_| Instant::now() < end) {
        match fuzzer.run(seed) {
            FuzzRun::Useful => useful += 1,
            FuzzRun::Approximate => approximate += 1,
            FuzzRun::Declined => declined += 1,
            FuzzRun::Failed(finding) => {
                failed += 1;
                let function = finding.function();
                let mut shape: Vec<_> = function.all_insts().map(|inst| function.opcode(inst).index()).collect();
                shape.sort_unstable();
                shape.dedup();
                if !seen.insert(shape) {
                    continue;
                }
                match &arguments.output {
                    None => say!("{finding}")?,
                    Some(folder) => {
                        let path =
                            save(folder, &format!("{}-{seed}.mir", options.architecture()), finding.to_string())?;
                        say!("{}: {}", path.display(), finding.problem().lines().next().unwrap_or_default())?;
                    }
                }
                if seen.len() >= arguments.findings {
                    break;
                }
            }
            _ => skipped += 1,
        }
    }
    let not_tried = fuzzer.not_tried().len();
    say!(
        "{useful} useful, {failed} failed, {skipped} skipped, {approximate} approximate, {declined} declined by a rule; \
     {not_tried} opcodes were not tried"
    )?;
    Ok(Outcome::of(failed == 0))
}
