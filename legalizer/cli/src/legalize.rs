//! `gisel legalize`, `gisel combine` and `gisel translate`. Each function is read, rewritten and printed on its own,
//! so that few are in memory at once.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use gisel_check::RewriteValidator;
use gisel_legalizer::mir::{Function, op, without_comments};
use gisel_legalizer::{Cause, LegalizeError, Legalizer, Options, Target};
use indicatif::ProgressBar;

use crate::Outcome;
use crate::flags::TargetFlags;
use crate::foreign::Foreign;
use crate::input::Input;
use crate::output::Output;
use crate::source::{Entry, Refusal, Source};

/// Below this many bytes of input, starting threads costs more than it saves.
const PARALLEL_FROM: usize = 1 << 16;
/// A run that is shorter shows no progress bar.
const QUIET_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The file of IR or MIR, or - for standard input
    #[arg(default_value = "-")]
    input: PathBuf,
    /// Where to write the result
    #[arg(short, long, default_value = "-", value_name = "FILE")]
    output: PathBuf,
    /// On a function that cannot be legalized: 1 fails; 2 warns, marks it `failedISel` and goes on; 0 does so silently
    #[arg(long, default_value_t = 1, value_name = "MODE", value_parser = clap::value_parser!(u8).range(0..3), overrides_with = "global_isel_abort")]
    global_isel_abort: u8,
    /// With `legalize`, run the combiner before and after
    #[arg(long)]
    combine: bool,

    /// Check each rewrite against the semantics of its instruction
    #[arg(long)]
    validate: bool,
    /// Show each rewrite with the file and line of its rule
    #[arg(long)]
    trace: bool,
    /// Print the time of reading, of each pass and of printing, on one thread
    #[arg(long)]
    time_passes: bool,
    /// Verify the result too, and check that it is legal
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "1", value_name = "0|1", overrides_with = "verify_machineinstrs")]
    verify_machineinstrs: Option<String>,
    /// The number of threads [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    jobs: Option<u16>,
    #[command(flatten)]
    llc: LlcFlags,
    #[command(flatten)]
    target: TargetFlags,
}

/// A pass that each function goes through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Combine,
    Legalize,
}

impl Arguments {
    /// What `gisel legalize` runs.
    pub(crate) fn stages(&self) -> &'static [Stage] {
        if self.combine { &[Stage::Combine, Stage::Legalize, Stage::Combine] } else { &[Stage::Legalize] }
    }
}

/// Flags of llc that change nothing here. They are taken so that a RUN line works as it is.
#[derive(clap::Args)]
#[command(next_help_heading = "Accepted for llc's sake")]
struct LlcFlags {
    /// The only pass is the legalizer
    #[arg(long, value_name = "PASS", value_parser = ["legalizer"], overrides_with = "run_pass")]
    run_pass: Option<String>,
    /// The file's content tells its language
    #[arg(short = 'x', value_name = "LANGUAGE", value_parser = ["mir", "ir"])]
    language: Option<String>,
    /// Always on
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "1", value_name = "1", overrides_with = "global_isel")]
    global_isel: Option<String>,
    /// The output keeps the sections that the input has
    #[arg(long, overrides_with = "simplify_mir")]
    simplify_mir: bool,
}

/// The lines of `-time-passes`.
#[derive(Clone, Copy, Default)]
struct Times {
    reading: Duration,
    combiner: Duration,
    legalizer: Duration,
    printing: Duration,
}

/// What became of one function.
#[derive(Default)]
struct Report {
    text: String,
    /// For standard error.
    message: Option<String>,
    has_failed: bool,
    times: Times,
    /// How many rewrites were validated, and how many skipped.
    rewrites: [u64; 2],
}

struct Worker<'a> {
    arguments: &'a Arguments,
    stages: &'a [Stage],
    input: &'a Input,
    legalizer: Legalizer,
    validator: RewriteValidator,
    foreign: Foreign<'a>,
    /// The last function, whose memory the next takes over.
    spent: Option<Function>,
}

/// Whether the function is yet to get its calling convention, as one from LLVM IR is.
fn starts_with_parameters(function: &Function) -> bool {
    let entry = function.blocks().next();
    entry.is_some_and(|entry| function.insts(entry).any(|inst| function.opcode(inst) == op::ABI_PARAMS))
}

impl Worker<'_> {
    fn process(&mut self, entry: Entry<'_>) -> Result<Report> {
        let mut report = Report::default();
        let start = Instant::now();
        let input = self.input;
        let (position, size) = (entry.position(), entry.size());
        if entry.has_failed() {
            entry.write_unchanged(&mut report.text);
            return Ok(report);
        }
        if entry.is_selected() {
            let problem = "this function is already selected: make MIR with `llc -global-isel -stop-before=legalizer`";
            return Err(anyhow!(input.message(position, "error", problem)));
        }
        let ir = entry.clone_if_ir();
        let mut function = match entry.read(input, self.legalizer.config().target_info(), self.spent.take()) {
            Ok(function) => function,
            Err(error) => {
                let refusal: Refusal = error.downcast()?;
                self.note_failure(&mut report, false, |label| refusal.message(label));
                ir.inspect(|ir| ir.write_unchanged(&mut report.text));
                return Ok(report);
            }
        };
        self.foreign.check(&function).map_err(|(position, problem)| input.error(position, problem))?;
        if let Err(error) = function.verify(self.legalizer.target().table().instructions()) {
            let message = input.message(error.position(), "error", &error);
            return if error.is_bad_intrinsic_call() {
                Ok(Report { message: Some(message), has_failed: true, ..report })
            } else {
                Err(input.error(error.position(), &error))
            };
        }
        report.times.reading = start.elapsed();
        let is_translated = function.ir_module().is_some() && starts_with_parameters(&function);
        let outcome = self.legalize(&mut function, &mut report);
        let legalized = Instant::now();
        match outcome {
            Ok(()) => {
                report.message = self.verify(&function).err().map(|problem| input.message(position, "error", problem));
                report.has_failed = report.message.is_some();
            }
            Err(error) => {
                let is_fatal = matches!(error.cause(), Cause::Rejected | Cause::BadIntrinsicCall);
                self.note_failure(&mut report, is_fatal, |label| input.message(error.position(), label, &error));
                function.mark_failed();
            }
        }
        // LLVM 22 reads no kinds, and no `ABI_PARAMS`.
        if is_translated && function.is_legalized() {
            function.forget_kinds();
        }
        report.text.reserve(size * 5 / 4);
        match ir.filter(|_| function.has_failed()) {
            Some(ir) => ir.write_unchanged(&mut report.text),
            None => function.write(&mut report.text),
        }
        report.times.printing = legalized.elapsed();
        self.spent = Some(function);
        Ok(report)
    }

    /// Makes a failure an error, a warning or nothing, as `-global-isel-abort` says.
    fn note_failure(&self, report: &mut Report, is_fatal: bool, message: impl FnOnce(&str) -> String) {
        report.has_failed = is_fatal || self.arguments.global_isel_abort == 1;
        let label = if report.has_failed { "error" } else { "warning" };
        report.message = (report.has_failed || self.arguments.global_isel_abort == 2).then(|| message(label));
    }

    fn legalize(&mut self, function: &mut Function, report: &mut Report) -> Result<(), LegalizeError> {
        let stages = self.stages;
        let counts = |validator: &RewriteValidator| [validator.checked(), validator.skipped().values().sum()];
        let before = counts(&self.validator);
        // A function that fails is left as it came.
        let input = (stages.len() > 1).then(|| function.clone());
        let outcome = stages.iter().try_for_each(|stage| {
            let start = Instant::now();
            let outcome = match (stage, self.arguments.validate) {
                (Stage::Legalize, false) => self.legalizer.legalize(function),
                (Stage::Legalize, true) => self.legalizer.legalize_observed(function, &mut self.validator),
                (Stage::Combine, false) => self.legalizer.combine(function),
                (Stage::Combine, true) => self.legalizer.combine_observed(function, &mut self.validator),
            };
            match stage {
                Stage::Legalize => report.times.legalizer += start.elapsed(),
                Stage::Combine => report.times.combiner += start.elapsed(),
            }
            outcome
        });
        if let (Err(_), Some(input)) = (&outcome, input) {
            *function = input;
        }
        report.rewrites = [0, 1].map(|at| counts(&self.validator)[at] - before[at]);
        outcome
    }

    fn verify(&mut self, function: &Function) -> Result<(), String> {
        if self.arguments.verify_machineinstrs.as_deref().is_none_or(|value| matches!(value, "0" | "false")) {
            return Ok(());
        }
        function
            .verify(self.legalizer.target().table().instructions())
            .map_err(|error| format!("the result is malformed: {error}"))?;
        match function.is_legalized() {
            true => self.legalizer.check_legal(function).map_err(|error| error.to_string()),
            false => Ok(()),
        }
    }
}

/// Takes reports in any order, and passes their text on in that of the input.
struct Collector {
    output: Output,
    waiting: BTreeMap<usize, Result<Report>>,
    /// Those that were passed on, without their text.
    reports: Vec<Report>,
}

impl Collector {
    fn add(&mut self, index: usize, report: Result<Report>) -> Result<()> {
        self.waiting.insert(index, report);
        while let Some(report) = self.waiting.remove(&self.reports.len()) {
            let mut report = report?;
            let start = Instant::now();
            self.output.push(without_comments(&std::mem::take(&mut report.text)).as_bytes())?;
            report.times.printing += start.elapsed();
            self.reports.push(report);
        }
        Ok(())
    }
}

/// Processes the functions on a few threads, each with its own legalizer.
fn process_all(
    (arguments, stages): (&Arguments, &[Stage]),
    input: &Input,
    (target, options): (&Target, &Options),
    targets: &[Target],
    entries: Vec<Entry<'_>>,
    output: Output,
) -> Result<Collector> {
    let collector = Mutex::new(Collector { output, waiting: BTreeMap::new(), reports: Vec::new() });
    let count = entries.len();
    let size: usize = entries.iter().map(Entry::size).sum();
    let queue = Mutex::new(entries.into_iter().enumerate());
    let next = || queue.lock().expect("no thread has panicked").next();
    let progress = if arguments.trace { ProgressBar::hidden() } else { ProgressBar::new(count as u64) };
    let work = || -> Result<()> {
        let mut worker = Worker {
            stages,
            arguments,
            input,
            legalizer: Legalizer::new(target, options)?,
            validator: RewriteValidator::new(target),
            foreign: Foreign::new(target, targets),
            spent: None,
        };
        let mut outcome = Ok(());
        while outcome.is_ok() {
            let Some((index, entry)) = next() else { break };
            let report = worker.process(entry);
            outcome = collector.lock().expect("no thread has panicked").add(index, report);
            if progress.elapsed() > QUIET_TIME {
                progress.set_position(index as u64);
            }
        }
        outcome.inspect_err(|_| while next().is_some() {})
    };
    let is_serial = arguments.time_passes || arguments.trace || size < PARALLEL_FROM;
    let threads = if is_serial {
        1
    } else {
        arguments.jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
    };
    match threads.min(count) {
        0 | 1 => work()?,
        threads => {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20).build()?;
            pool.broadcast(|_| work()).into_iter().collect::<Result<()>>()?;
        }
    }
    progress.finish_and_clear();
    Ok(collector.into_inner().expect("no thread has panicked"))
}

pub(crate) fn run(targets: &[Target], arguments: &Arguments, stages: &[Stage]) -> Result<Outcome> {
    let start = Instant::now();
    let input = Input::read(&arguments.input)?;
    let source = Source::open(&input)?;
    let (target, options) = arguments.target.resolve_for(targets, &input, &source)?;
    let target_info = Legalizer::new(&target, &options)?.config().target_info().clone();
    let (module, entries) = source.into_entries(&input, &target_info)?;
    let _tracing = arguments.trace.then(|| tracing::subscriber::set_default(crate::trace::Printer));
    let mut times = Times { reading: start.elapsed(), ..Times::default() };

    let mut output = Output::create(&arguments.output)?;
    let start = Instant::now();
    output.push(without_comments(&module).as_bytes())?;
    drop(module);
    times.printing = start.elapsed();
    let Collector { output, reports, .. } =
        process_all((arguments, stages), &input, (&target, &options), targets, entries, output)?;
    reports.iter().flat_map(|report| &report.message).for_each(|message| warn!("{message}"));
    if reports.iter().any(|report| report.has_failed) {
        return Ok(Outcome::Finding);
    }
    let start = Instant::now();
    output.finish()?;
    times.printing += start.elapsed();
    if arguments.validate {
        let [checked, skipped] = [0, 1].map(|at| reports.iter().map(|report| report.rewrites[at]).sum::<u64>());
        warn!("{checked} rewrites validated, {skipped} skipped");
    }
    if arguments.time_passes {
        let all = || reports.iter().map(|report| report.times).chain([times]);
        let line = |name: &str, of: fn(Times) -> Duration| {
            warn!("{:12.6}  {name}", all().map(of).sum::<Duration>().as_secs_f64());
        };
        line("Reading", |times| times.reading);
        if stages.contains(&Stage::Combine) {
            line("Combiner", |times| times.combiner);
        }
        if stages.contains(&Stage::Legalize) {
            line("Legalizer", |times| times.legalizer);
        }
        line("Printing", |times| times.printing);
    }
    Ok(Outcome::Success)
}
