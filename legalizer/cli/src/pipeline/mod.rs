//! `gisel translate`, `combine`, `legalize` and `compile`. Each function is read, rewritten and printed on its own, so
//! that few are in memory at once.

mod arguments;
mod worker;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use gisel_codegen::ModuleData;
use gisel_legalizer::mir::without_comments;
use gisel_legalizer::{Legalizer, Target};
use indicatif::ProgressBar;

pub(crate) use self::arguments::Arguments;
use self::worker::{Report, Times, Worker};
use crate::Outcome;
use crate::input::Input;
use crate::output::Output;
use crate::source::{Entry, Source};

/// Below this many bytes of input, starting threads costs more than it saves.
const PARALLEL_FROM: usize = 1 << 16;
/// A run that is shorter shows no progress bar.
const QUIET_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pass {
    Combine,
    Legalize,
}

/// What is printed for a function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Product {
    Mir,
    SelectedMir,
    Assembly,
}

/// What a subcommand does with each function.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) passes: &'static [Pass],
    pub(crate) product: Product,
    /// Whether the code is meant for our own code generator, and not for llc.
    pub(crate) is_for_codegen: bool,
}

impl Plan {
    pub(crate) fn of(passes: &'static [Pass]) -> Self {
        Plan { passes, product: Product::Mir, is_for_codegen: false }
    }

    pub(crate) fn legalize(combines: bool) -> Self {
        Plan::of(if combines { &[Pass::Combine, Pass::Legalize, Pass::Combine] } else { &[Pass::Legalize] })
    }
}

/// All that the threads share.
struct Job<'a> {
    arguments: &'a Arguments,
    plan: Plan,
    input: &'a Input,
    targets: &'a [Target],
    target: &'a Target,
    /// Each thread has a clone.
    legalizer: &'a Legalizer,
    /// The globals, if the product is assembly.
    data: Option<&'a ModuleData>,
}

/// Takes reports in any order, and passes their text on in that of the input.
struct Collector {
    output: Output,
    is_mir: bool,
    /// The text so far, if something has yet to be put before it.
    held: Option<String>,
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
            let text = std::mem::take(&mut report.text);
            match &mut self.held {
                Some(held) => held.push_str(&text),
                None if self.is_mir => self.output.push(without_comments(&text).as_bytes())?,
                None => self.output.push(text.as_bytes())?,
            }
            report.times.printing += start.elapsed();
            self.reports.push(report);
        }
        Ok(())
    }
}

/// Processes the functions on a few threads, each with its own legalizer.
fn process_all(job: &Job<'_>, entries: Vec<Entry<'_>>, output: Output, held: Option<String>) -> Result<Collector> {
    let arguments = job.arguments;
    let is_mir = job.data.is_none();
    let collector = Mutex::new(Collector { output, is_mir, held, waiting: BTreeMap::new(), reports: Vec::new() });
    let count = entries.len();
    let size: usize = entries.iter().map(Entry::size).sum();
    let queue = Mutex::new(entries.into_iter().enumerate());
    let next = || queue.lock().expect("no thread has panicked").next();
    let progress = if arguments.trace { ProgressBar::hidden() } else { ProgressBar::new(count as u64) };
    let work = || -> Result<()> {
        let mut worker = Worker::new(job);
        let mut outcome = Ok(());
        while outcome.is_ok() {
            let Some((index, entry)) = next() else { break };
            let report = worker.process(index, entry);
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

fn print_times(plan: Plan, all: impl Iterator<Item = Times> + Clone) {
    let line = |name: &str, of: fn(Times) -> Duration| {
        warn!("{:12.6}  {name}", all.clone().map(of).sum::<Duration>().as_secs_f64());
    };
    line("Reading", |times| times.reading);
    if plan.passes.contains(&Pass::Combine) {
        line("Combiner", |times| times.combiner);
    }
    if plan.passes.contains(&Pass::Legalize) {
        line("Legalizer", |times| times.legalizer);
    }
    if plan.product != Product::Mir {
        line("Code generator", |times| times.generator);
    }
    line("Printing", |times| times.printing);
}

pub(crate) fn run(targets: &[Target], arguments: &Arguments, plan: Plan) -> Result<Outcome> {
    let start = Instant::now();
    let input = &Input::read(&arguments.input)?;
    let source = Source::open(input)?;
    let mut legalizer = arguments.target.legalizer_for(targets, input, &source)?;
    let target = legalizer.target().clone();
    if plan.is_for_codegen {
        legalizer = Legalizer::new(&target, &gisel_codegen::options_for(&target, legalizer.config().options())?)?;
    }
    let config = legalizer.config().clone();
    let data = match source.ir_module().filter(|_| plan.product == Product::Assembly) {
        Some(module) => {
            Some(ModuleData::new(module.globals(config.layout()).map_err(|error| input.ir_error(&error))?)?)
        }
        None => (plan.product == Product::Assembly).then(ModuleData::default),
    };
    let keeps_assembly = matches!(source, Source::Ir(_)) && (plan.is_for_codegen || config.lowers_inline_assembly());
    let (module, entries) = source.into_entries(input, config.target_info(), keeps_assembly)?;
    let _tracing = arguments.trace.then(|| tracing::subscriber::set_default(crate::trace::Printer));
    let mut times = Times { reading: start.elapsed(), ..Times::default() };

    let mut output = Output::create(&arguments.output)?;
    let start = Instant::now();
    let held = (data.is_some() && ModuleData::declares_functions(&config)?).then(String::new);
    match &data {
        None => output.push(without_comments(&module).as_bytes())?,
        Some(data) if held.is_none() => output.push(data.before_functions(&config)?.as_bytes())?,
        Some(_) => {}
    }
    drop(module);
    times.printing = start.elapsed();
    let job = Job { arguments, plan, input, targets, target: &target, legalizer: &legalizer, data: data.as_ref() };
    let Collector { mut output, held, reports, .. } = process_all(&job, entries, output, held)?;
    reports.iter().flat_map(|report| &report.message).for_each(|message| warn!("{message}"));
    if reports.iter().any(|report| report.has_failed) {
        return Ok(Outcome::Finding);
    }
    let start = Instant::now();
    if let Some(data) = &data {
        if let Some(functions) = held {
            output.push((data.before_functions(&config)? + &functions).as_bytes())?;
        }
        output.push(data.after_functions(&config)?.as_bytes())?;
    }
    output.finish()?;
    times.printing += start.elapsed();
    if arguments.validate {
        let [checked, skipped] = [0, 1].map(|at| reports.iter().map(|report| report.rewrites[at]).sum::<u64>());
        warn!("{checked} rewrites validated, {skipped} skipped");
    }
    if arguments.time_passes {
        print_times(plan, reports.iter().map(|report| report.times).chain([times]));
    }
    Ok(Outcome::Success)
}
