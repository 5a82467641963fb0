//! Turning a failed rewrite into an error that shows how it came about, and what would mend it.

use gisel_mir::op::*;
use gisel_mir::{Function, Inst, Operand, Type};
use gisel_rules::{Action, Query, Rule, Verdict};

use super::Pass;
use super::combines::is_artifact;
use super::rewrite::{MAX_DEPTH, Record};
use crate::{Cause, LegalizeError, Step};

/// How many steps are shown of a chain that is too long and has no cycle.
const SHOWN_STEPS: usize = 16;

pub(super) type Outcome<T> = Result<T, Box<Failure>>;

pub(super) struct Failure {
    cause: Cause,
    inst: Inst,
    verdict: Option<Verdict>,
    /// `None` if the limit on depth was reached. Only the steps that led there can tell why.
    reason: Option<String>,
}

impl Failure {
    #[cold]
    pub(super) fn new(cause: Cause, inst: Inst, verdict: Option<Verdict>, reason: impl ToString) -> Box<Self> {
        Box::new(Failure { cause, inst, verdict, reason: Some(reason.to_string()) })
    }

    #[cold]
    pub(super) fn too_deep(inst: Inst, verdict: Option<Verdict>) -> Box<Self> {
        Box::new(Failure { cause: Cause::Loop, inst, verdict, reason: None })
    }
}

/// One of the rewrites that led to a failure. A combine has no step.
type Link = (Inst, Option<Step>);

/// The first round of the cycle that the steps end in, with the step that starts the next.
fn cycle(steps: &[Step]) -> Option<std::ops::RangeInclusive<usize>> {
    let repeats = |at: usize, period: usize| steps[at].query == steps[at + period].query;
    let tail = |period: usize| (0..steps.len() - period).rev().take_while(|&at| repeats(at, period)).count();
    let period = (1..=steps.len() / 2).find(|&period| tail(period) >= period.max(steps.len() / 4))?;
    let start = steps.len() - period - tail(period);
    Some(start..=start + period)
}

/// The query of an instruction as it was before these rewrites, some of which may have widened it in place.
fn before_widenings(function: &Function, inst: Inst, now: Query, since: &[Record]) -> Query {
    let mut types = now.types().to_vec();
    for (index, ty) in since.iter().rev().filter(|later| later.inst == inst).filter_map(|later| later.widened) {
        types[index] = ty;
    }
    let query = Query::new(now.opcode(), &types);
    function.memory(inst).first().map_or(query, |&memory| query.with_memory(memory))
}

fn only_moves_bits(function: &Function, inst: Inst) -> bool {
    is_artifact(function.opcode(inst)) || function.opcode(inst) == G_BITCAST
}

/// The intrinsic, physical register or instruction that gives or takes a value of an artifact whole.
fn holder(function: &Function, artifact: Inst) -> Option<(String, Type)> {
    let definitions = function.source_regs(artifact).filter_map(|reg| Some((function.def(reg)?, reg)));
    let users = function.results(artifact).flat_map(|reg| function.users(reg).map(move |user| (user, reg)));
    let has_no_rule =
        |inst: Inst| matches!(function.opcode(inst), COPY | TARGET) || function.opcode(inst).is_intrinsic();
    // Of the two sides of a cast or a merge, the one that is no whole number of bytes, or else the wider, is the odd one.
    let oddness = |ty: Type| (!ty.bits().is_power_of_two(), ty.bits());
    let sides = function.source_regs(artifact).chain(function.results(artifact));
    let odd = sides.map(|reg| function.ty(reg).plain()).max_by_key(|&ty| oddness(ty))?;
    let (inst, _) =
        users.chain(definitions).find(|&(inst, reg)| has_no_rule(inst) && function.ty(reg).plain() == odd)?;
    let physical = function.operands(inst).iter().find_map(|operand| match *operand {
        Operand::Phys(name, _) if function.opcode(inst) == COPY => Some(format!("${}", function.text(name))),
        _ => None,
    });
    let name = || function.intrinsic_name(inst).unwrap_or(function.opcode_name(inst)).to_owned();
    Some((physical.unwrap_or_else(name), odd))
}

fn is_targets_own(rule: &Rule) -> bool {
    !crate::default_rules().all_rules().any(|default| std::ptr::eq(default, rule))
}

/// A type as a rule file spells it.
fn spelled(ty: Type) -> String {
    match (ty.is_scalable(), ty.is_vector()) {
        (true, _) => format!("nxv{}{}", ty.lanes(), ty.element()),
        (_, true) => format!("v{}{}", ty.lanes(), ty.element()),
        _ => ty.to_string(),
    }
}

/// A rule that would take the instruction of a step, and where it must stand.
fn mending_rule(function: &Function, inst: Inst, step: &Step) -> String {
    let types: Vec<String> = step.types().iter().filter(|ty| !ty.is_none()).map(|&ty| spelled(ty)).collect();
    let (subject, rows) = match (function.intrinsic_name(inst), &types[..]) {
        (Some(name), _) => (format!("{name:?}"), String::new()),
        (None, []) => (step.opcode().to_string(), String::new()),
        (None, [only]) => (step.opcode().to_string(), format!(" for [{only}]")),
        (None, _) => (step.opcode().to_string(), format!(" for [({})]", types.join(", "))),
    };
    let place = step.rule().filter(|rule| is_targets_own(rule)).map_or(String::new(), |rule| format!(" before {rule}"));
    format!("if the machine can do it, add `def {subject} : Rules {{ legal{rows}; }}`{place}; if not, a `custom` rule")
}

impl Pass<'_> {
    /// The rewrites from an instruction of the input to `last`.
    fn chain(&mut self, last: Inst, verdict: Option<Verdict>) -> Vec<Link> {
        let function = &*self.function;
        let step = verdict.map(|verdict| Step { verdict, query: self.oracle.query(function, last), lowering: None });
        let mut chain = vec![(last, step)];
        for (record, since) in self.scratch.history.ancestry(last) {
            let query = before_widenings(function, record.inst, self.oracle.query(function, record.inst), since);
            chain.push((record.inst, record.verdict.map(|verdict| Step { verdict, query, lowering: record.pattern })));
        }
        chain.reverse();
        chain
    }

    /// Says why a chain reached the limit on depth, and cuts its steps after one round of their cycle.
    fn explain_depth(&self, chain: &[Link], steps: &mut Vec<Step>) -> (Cause, String) {
        let Some(round) = cycle(steps) else {
            steps.truncate(SHOWN_STEPS);
            return (Cause::TooLarge, format!("more than {MAX_DEPTH} rewrites follow from one another"));
        };
        steps.truncate(round.end() + 1);
        let function = &*self.function;
        let tail = &chain[chain.len() * 3 / 4..];
        let is_chosen = |step: &Step| step.rule().is_some_and(is_targets_own);
        // If no rule of the target takes part, or a combine does, the value is only passed from one form to another.
        let is_of_rules = tail.iter().all(|link| link.1.is_some()) && steps[round.clone()].iter().any(is_chosen);
        if is_of_rules || !tail.iter().all(|link| only_moves_bits(function, link.0)) {
            return (Cause::Loop, "the rules loop".to_owned());
        }
        let ty = steps[*round.start()].types()[0];
        let reason = match holder(function, chain[chain.len() - 1].0) {
            Some((name, ty)) => format!("`{name}` needs a whole {ty}, which has no legal form"),
            None => format!("a user needs a whole {ty}, which has no legal form"),
        };
        steps.truncate(round.start() + 1);
        (Cause::NoLegalType, reason)
    }

    pub(super) fn describe(&mut self, Failure { cause, inst, verdict, reason }: Failure) -> LegalizeError {
        let chain = self.chain(inst, verdict);
        let mut steps: Vec<Step> = chain.iter().filter_map(|link| link.1.clone()).collect();
        let (cause, mut reason) =
            reason.map_or_else(|| self.explain_depth(&chain, &mut steps), |reason| (cause, reason));
        let function = &*self.function;
        let has_no_rule =
            |verdict: Verdict| matches!(verdict.action(), Action::Unsupported(_)) && verdict.rule().is_none();
        if cause == Cause::Unsupported
            && verdict.is_some_and(has_no_rule)
            && only_moves_bits(function, inst)
            && let Some((name, ty)) = holder(function, inst)
        {
            reason += &format!(": `{name}` has a value of type {ty}, which has no legal form");
        }
        let mut error = LegalizeError::new(cause, function, reason);
        let is_mendable = match cause {
            Cause::Unsupported | Cause::Refused => verdict.is_some() && !function.is_in_bundle(inst),
            _ => cause == Cause::NoLegalType,
        };
        error.0.help = steps.last().filter(|_| is_mendable).map(|last| mending_rule(function, inst, last));
        error.0.instruction = function.display_inst(chain[0].0);
        error.0.position = function.source_position(inst);
        error.0.steps = steps;
        error
    }

    /// Puts the function back as it came.
    pub(super) fn roll_back(&mut self, failure: Failure) -> LegalizeError {
        let root = self.chain(failure.inst, None)[0].0;
        let mut error = self.describe(failure);
        error.0.partial = Some(match self.rolls_back {
            true => self.function.roll_back(&mut self.scratch.checkpoint),
            false => self.function.clone(),
        });
        if root.index() < self.original {
            error.0.instruction = self.function.display_inst(root);
        }
        error
    }
}
