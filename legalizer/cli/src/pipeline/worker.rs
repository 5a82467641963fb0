//! Taking one function through the passes, and printing it.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use gisel_check::{RewriteValidator, Validation, Validator};
use gisel_codegen::{CodeGenerator, CompileError};
use gisel_legalizer::mir::{Function, op};
use gisel_legalizer::{Cause, LegalizeError, Legalizer};

use super::{Arguments, Job, Pass, Product};
use crate::foreign::Foreign;
use crate::source::{Entry, Refusal};

/// The lines of `-time-passes`.
#[derive(Clone, Copy, Default)]
pub(super) struct Times {
    pub(super) reading: Duration,
    pub(super) combiner: Duration,
    pub(super) legalizer: Duration,
    pub(super) generator: Duration,
    pub(super) printing: Duration,
}

/// What became of one function.
#[derive(Default)]
pub(super) struct Report {
    pub(super) text: String,
    /// For standard error.
    pub(super) message: Option<String>,
    pub(super) has_failed: bool,
    pub(super) times: Times,
    /// How many rewrites were validated, and how many skipped.
    pub(super) rewrites: [u64; 2],
}

pub(super) struct Worker<'a> {
    job: &'a Job<'a>,
    arguments: &'a Arguments,
    legalizer: Legalizer,
    validator: RewriteValidator,
    generator: CodeGenerator,
    foreign: Foreign<'a>,
    /// The last function, whose memory the next takes over.
    spent: Option<Function>,
}

/// Whether the function is yet to get its calling convention, as one from LLVM IR is.
fn starts_with_parameters(function: &Function) -> bool {
    let entry = function.blocks().next();
    entry.is_some_and(|entry| function.insts(entry).any(|inst| function.opcode(inst) == op::ABI_PARAMS))
}

impl<'a> Worker<'a> {
    pub(super) fn new(job: &'a Job<'a>) -> Self {
        Worker {
            job,
            arguments: job.arguments,
            legalizer: job.legalizer.clone(),
            validator: RewriteValidator::new(job.target),
            generator: CodeGenerator::default().with_verification(job.arguments.verifies()),
            foreign: Foreign::new(job.target, job.targets),
            spent: None,
        }
    }

    /// `number` is the function's position in its file.
    pub(super) fn process(&mut self, number: usize, entry: Entry<'_>) -> Result<Report> {
        let mut report = Report::default();
        let start = Instant::now();
        let input = self.job.input;
        let (position, size) = (entry.position(), entry.size());
        if entry.has_failed() && self.job.data.is_some() {
            return Err(input.error(position, "this function is marked `failedISel`, so it has no code to compile"));
        }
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
        // The translator has verified what it gives.
        if ir.is_none()
            && let Err(error) = function.verify(self.legalizer.target().table().instructions())
        {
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
        if self.job.plan.product != Product::Mir && !report.has_failed && !function.has_failed() {
            report.text.reserve(size / 2);
            if let Err(error) = self.generate(number, &function, &mut report.text) {
                let place = if let CompileError::Refused { position, .. } = error { position } else { None };
                self.note_failure(&mut report, true, |label| input.message(place.or(position), label, &error));
            }
            if self.arguments.validate && !report.has_failed {
                report.message = self
                    .validate_selection(&function, &mut report.rewrites)?
                    .map(|problem| input.message(position, "error", problem));
                report.has_failed = report.message.is_some();
            }
            report.times.generator = legalized.elapsed();
            self.spent = Some(function);
            return Ok(report);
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

    fn generate(&mut self, number: usize, function: &Function, out: &mut String) -> Result<(), CompileError> {
        let config = self.legalizer.config_for(function)?;
        match self.job.data {
            Some(data) => self.generator.generate(config, (number, function), data, out),
            None => self.generator.selected(config, function).map(|selected| selected.function.write(out)),
        }
    }

    /// How the selected code differs from the legal code, if it does. The comparison counts as one rewrite.
    fn validate_selection(&mut self, legal: &Function, [checked, skipped]: &mut [u64; 2]) -> Result<Option<String>> {
        let config = self.legalizer.config_for(legal)?;
        let selected = self.generator.selected(config, legal)?.function;
        match Validator::new(self.job.target, config).compare(legal, &selected) {
            Validation::Different(difference) => {
                return Ok(Some(format!("the selected code of `{}` differs: {difference}", legal.name())));
            }
            Validation::Equal(_) => *checked += 1,
            _ => *skipped += 1,
        }
        Ok(None)
    }

    /// Makes a failure an error, a warning or nothing, as `-global-isel-abort` says. Assembly has no fallback.
    fn note_failure(&self, report: &mut Report, is_fatal: bool, message: impl FnOnce(&str) -> String) {
        report.has_failed = is_fatal || self.arguments.global_isel_abort == 1 || self.job.data.is_some();
        let label = if report.has_failed { "error" } else { "warning" };
        report.message = (report.has_failed || self.arguments.global_isel_abort == 2).then(|| message(label));
    }

    fn legalize(&mut self, function: &mut Function, report: &mut Report) -> Result<(), LegalizeError> {
        let stages = self.job.plan.passes;
        let counts = |validator: &RewriteValidator| [validator.checked(), validator.skipped().values().sum()];
        let before = counts(&self.validator);
        // A function that fails is left as it came.
        let input = (stages.len() > 1 && self.job.data.is_none()).then(|| function.clone());
        let outcome = stages.iter().try_for_each(|stage| {
            let start = Instant::now();
            let outcome = match (stage, self.arguments.validate) {
                (Pass::Legalize, false) => self.legalizer.legalize(function),
                (Pass::Legalize, true) => self.legalizer.legalize_observed(function, &mut self.validator),
                (Pass::Combine, false) => self.legalizer.combine(function),
                (Pass::Combine, true) => self.legalizer.combine_observed(function, &mut self.validator),
            };
            match stage {
                Pass::Legalize => report.times.legalizer += start.elapsed(),
                Pass::Combine => report.times.combiner += start.elapsed(),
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
        if !self.arguments.verifies() {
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
