//! Validating each rewrite as it happens.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Function, Inst, Properties, Reg, WideInt};
use gisel_legalizer::rules::Config;
use gisel_legalizer::{Observer, Rewrite, Target};
use rustc_hash::FxHashSet;

use crate::interpreter::execution::{Execution, Exit, Frame};
use crate::semantics::Step;
use crate::{Validation, Validator};

/// The inputs for the first rewrite of its kind, and for each later one.
const TRIALS: [u32; 2] = [48, 4];

/// How many definitions deep a rewrite is expected to look.
const LOOK_DEPTH: u32 = 4;
/// The same for a pattern, which may nest instructions and then ask for known bits.
const PATTERN_DEPTH: u32 = 12;
/// How many instructions may put the operands of one together.
const MAX_JOINS: usize = 4096;

/// An [`Observer`] that runs each instruction against what replaces it, and rejects a rewrite that differs.
/// At the end it runs the whole function against what it was.
pub struct RewriteValidator {
    target: Target,
    /// The function that the pass began with.
    before: Option<Function>,
    seen: FxHashSet<String>,
    checked: u64,
    skipped: BTreeMap<String, u64>,
}

impl RewriteValidator {
    /// A validator for the rewrites of a target.
    pub fn new(target: &Target) -> Self {
        RewriteValidator {
            target: target.clone(),
            before: None,
            seen: FxHashSet::default(),
            checked: 0,
            skipped: BTreeMap::new(),
        }
    }

    /// How many rewrites were found right.
    pub fn checked(&self) -> u64 {
        self.checked
    }

    /// How many could not be compared, for each reason.
    pub fn skipped(&self) -> &BTreeMap<String, u64> {
        &self.skipped
    }

    fn validate(&mut self, rewrite: &Rewrite<'_>) -> Validation {
        let function = rewrite.function();
        let inst = rewrite.inst();
        if matches!(function.opcode(inst), G_PHI | ABI_PARAMS | ABI_RETURN) {
            return Validation::Skipped(format!("{} spans more than one place", function.opcode(inst)));
        }

        let is_known = rewrite.step().is_none_or(|step| !self.seen.insert(step.to_string()));
        let validator = Validator::new(&self.target, rewrite.config())
            .with_trials(TRIALS[usize::from(is_known)])
            .with_seed(self.checked);
        let last = rewrite.edited().unwrap_or(inst);
        let Some(home) = function.block_of(last) else { return Validation::Skipped("its hook erased it".to_owned()) };
        let is_used = |reg: &Reg| rewrite.edited().is_some() || function.use_count(*reg) > 0;
        let (results, values): (Vec<Reg>, Vec<Reg>) =
            function.results(inst).zip(rewrite.values().iter().copied()).filter(|pair| is_used(&pair.0)).unzip();
        let finish = |execution: &mut Execution<'_, WideInt>,
                      frame: &mut Frame<'_, WideInt>,
                      exit: Exit<WideInt>,
                      regs: &[Reg]| match exit {
            Exit::End if !regs.is_empty() => {
                Ok(Exit::Values(regs.iter().map(|&reg| execution.value(frame, reg)).collect::<Step<_>>()?))
            }
            other => Ok(other),
        };
        let (start, after) = rewrite.start();
        let mut blocks: FxHashSet<_> =
            rewrite.created().filter_map(|new| function.block_of(new)).chain([home]).collect();
        blocks.remove(&start);
        let setup = validator.setup(rewrite.created().chain([inst]).map(|inst| (function, inst)));
        let looked_through = looked_through(rewrite);
        validator
            .with_exhaustive_bits(if is_known { 0 } else { 8 })
            .compare_code(
                &setup,
                &|execution| {
                    let mut frame = execution.frame(function);
                    execution.invents_operands = true;
                    execution.looked_through.clone_from(&looked_through);
                    let exit = execution.run_one(&mut frame, inst)?;
                    finish(execution, &mut frame, exit, &results)
                },
                &|execution| {
                    let mut frame = execution.frame(function);
                    execution.invents_operands = true;
                    execution.looked_through.clone_from(&looked_through);
                    let first = after.map_or_else(|| function.insts(start).next(), |after| function.next(after));
                    let enters = |block| blocks.contains(&block);
                    let mut exit = execution.run_from(&mut frame, start, first, |next| next == last, enters)?;
                    if let (Exit::End, Some(edited)) = (&exit, rewrite.edited()) {
                        exit = execution.run_one(&mut frame, edited)?;
                    }
                    finish(execution, &mut frame, exit, &values)
                },
            )
            .unwrap_or_else(Validation::Skipped)
    }
}

fn is_pure(function: &Function, inst: Inst) -> bool {
    let impure = Properties::SIDE_EFFECTS | Properties::LOADS | Properties::STORES;
    function.opcode(inst) != G_PHI && function.properties(inst).is_some_and(|all| !all.intersects(impure))
}

fn definitions_of_operands(function: &Function, inst: Inst) -> FxHashSet<Inst> {
    let mut found = FxHashSet::default();
    let mut level = vec![inst];
    for _ in 0..PATTERN_DEPTH {
        let definitions = level.iter().flat_map(|&user| function.source_regs(user)).filter_map(|reg| function.def(reg));
        level = definitions.filter(|&def| is_pure(function, def) && found.insert(def)).collect();
    }
    found
}

/// The shifts and `G_OR`s that put the operands together from fields, any of which a rewrite may read directly.
fn joined_fields(function: &Function, inst: Inst) -> FxHashSet<Inst> {
    let mut found = FxHashSet::default();
    let mut work = VecDeque::from([inst]);
    while let Some(user) = work.pop_front().filter(|_| found.len() < MAX_JOINS) {
        for (opcode, def) in function.source_regs(user).filter_map(|source| function.defined_by(source)) {
            let is_join = match opcode {
                G_SHL => function.source_reg(def, 1).is_some_and(|amount| function.is_constant(amount)),
                _ => matches!(
                    opcode,
                    G_OR | G_TRUNC | G_ANYEXT | G_MERGE_VALUES | G_UNMERGE_VALUES | G_BUILD_VECTOR | G_BITCAST
                ),
            };
            if is_join && found.insert(def) {
                work.push_back(def);
            }
        }
    }
    found
}

/// The instructions between the old one and the values that only the new code reads. A hook that fuses a comparison
/// with its branch reads the operands of the comparison, so the old code has to compute its condition from those.
fn looked_through(rewrite: &Rewrite<'_>) -> FxHashSet<Inst> {
    /// Whether `reg` is, or is computed from, one of `read`. It notes the instructions on the way.
    fn leads_to(function: &Function, reg: Reg, depth: u32, read: &FxHashSet<Reg>, found: &mut FxHashSet<Inst>) -> bool {
        if let Some(def) = function.def(reg).filter(|&def| depth > 0 && is_pure(function, def)) {
            for source in function.source_regs(def).take(4) {
                if leads_to(function, source, depth - 1, read, found) {
                    found.insert(def);
                }
            }
        }
        read.contains(&reg) || function.def(reg).is_some_and(|def| found.contains(&def))
    }
    let function = rewrite.function();
    if rewrite.step().and_then(|step| step.pattern()).is_some_and(|pattern| pattern.reads_definitions()) {
        return definitions_of_operands(function, rewrite.inst());
    }
    let new_reads = rewrite.created().flat_map(|new| function.source_regs(new)).chain(rewrite.values().iter().copied());
    let is_own = |reg: &Reg| function.source_regs(rewrite.inst()).any(|source| source == *reg);
    let read: FxHashSet<Reg> = new_reads.filter(|reg| !is_own(reg)).collect();
    let mut found = FxHashSet::default();
    for source in function.source_regs(rewrite.inst()) {
        leads_to(function, source, LOOK_DEPTH, &read, &mut found);
    }
    found.extend(joined_fields(function, rewrite.inst()));
    found
}

impl Observer for RewriteValidator {
    fn begin(&mut self, function: &Function) {
        self.before = Some(function.clone());
    }

    fn end(&mut self, function: &Function, config: &Arc<Config>) -> Result<(), String> {
        let Some(before) = self.before.take() else { return Ok(()) };
        let validator = Validator::new(&self.target, config).with_trials(TRIALS[0]).with_exhaustive_bits(0);
        match validator.compare(&before, function) {
            Validation::Different(difference) => {
                return Err(format!("no single rewrite is wrong, but the function as a whole changes: {difference}"));
            }
            Validation::Skipped(reason) => {
                *self.skipped.entry(format!("the whole function: {reason}")).or_default() += 1
            }
            _ => {}
        }
        Ok(())
    }

    fn observe(&mut self, rewrite: &Rewrite<'_>) -> Result<(), String> {
        match self.validate(rewrite) {
            Validation::Equal(_) | Validation::Approximate => self.checked += 1,
            Validation::Skipped(reason) => *self.skipped.entry(reason).or_default() += 1,
            Validation::Different(difference) => {
                let function = rewrite.function();
                let by = match rewrite.step().map(|step| (step.pattern(), step.rule())) {
                    Some((Some(pattern), _)) => format!("`{}` at {pattern}", pattern.text()),
                    Some((_, Some(rule))) => format!("`{}` at {rule}", rule.text()),
                    _ => "a fold".to_owned(),
                };
                let mut text =
                    format!("{by} changes the behaviour of {}: {difference}", function.display_inst(rewrite.inst()));
                // Inputs are named by their index, and the message should name them as the instruction does.
                for reg in function
                    .regs()
                    .rev()
                    .filter(|reg| text.contains(&format!("given %{} ", reg.index())))
                    .collect::<Vec<_>>()
                {
                    text = text
                        .replace(&format!("given %{} ", reg.index()), &format!("with {} ", function.display_reg(reg)));
                }
                return Err(text);
            }
        }
        Ok(())
    }
}
