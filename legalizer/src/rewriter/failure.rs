//! Turning a failed rewrite into an error that shows how it came about, and what would mend it.

use gisel_mir::op::*;
use gisel_mir::{Function, Inst, Operand, Type};
use gisel_rules::{Action, Decision, LegalizerInfo, Query, Rule};

use super::artifact::is_artifact;
use super::history::{History, MAX_DEPTH, Record};
use crate::{Cause, LegalizeError, Step};

/// How many steps are shown of a chain that is too long and has no cycle.
const SHOWN_STEPS: usize = 16;

pub(crate) type Outcome<T> = Result<T, Box<Failure>>;

pub(crate) struct Failure {
    cause: Cause,
    inst: Inst,
    decision: Option<Decision>,
    /// `None` if the limit on depth was reached. Only the steps that led there can tell why.
    reason: Option<String>,
}

impl Failure {
    #[cold]
    pub(crate) fn new(cause: Cause, inst: Inst, decision: Option<Decision>, reason: impl ToString) -> Box<Self> {
        Box::new(Failure { cause, inst, decision, reason: Some(reason.to_string()) })
    }

    #[cold]
    pub(super) fn too_deep(inst: Inst, decision: Option<Decision>) -> Box<Self> {
        Box::new(Failure { cause: Cause::Loop, inst, decision, reason: None })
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

pub(crate) fn is_targets_own(rule: &Rule) -> bool {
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
fn mending_rule(function: &Function, inst: Inst, step: &Step, derives_legality: bool) -> String {
    match step.opcode() {
        G_GLOBAL_VALUE => return "an `emit` rule for G_GLOBAL_VALUE can compute the address".to_owned(),
        opcode if derives_legality => {
            return format!(
                "if the machine can do it, declare a `MachineInstr` with the semantics of {opcode}; if not, a `lower` pattern"
            );
        }
        _ => {}
    }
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

/// What it takes to tell how a failure came about.
pub(super) struct Diagnosis<'a> {
    pub(super) function: &'a Function,
    pub(super) info: &'a mut LegalizerInfo,
    pub(super) history: &'a History,
}

impl Diagnosis<'_> {
    /// The instruction of the input from which a failure came.
    pub(super) fn origin(&self, failure: &Failure) -> Inst {
        self.history.ancestry(failure.inst).last().map_or(failure.inst, |(record, _)| record.inst)
    }

    /// The rewrites from an instruction of the input to `last`.
    fn chain(&mut self, last: Inst, decision: Option<Decision>) -> Vec<Link> {
        let function = self.function;
        let step = decision.map(|decision| Step { decision, query: self.info.query(function, last), lowering: None });
        let mut chain = vec![(last, step)];
        for (record, since) in self.history.ancestry(last) {
            let query = before_widenings(function, record.inst, self.info.query(function, record.inst), since);
            chain.push((
                record.inst,
                record.decision.map(|decision| Step { decision, query, lowering: record.pattern }),
            ));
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
        let function = self.function;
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

    pub(super) fn describe(&mut self, Failure { cause, inst, decision, reason }: Failure) -> LegalizeError {
        let chain = self.chain(inst, decision);
        let mut steps: Vec<Step> = chain.iter().filter_map(|link| link.1.clone()).collect();
        let (cause, mut reason) =
            reason.map_or_else(|| self.explain_depth(&chain, &mut steps), |reason| (cause, reason));
        let function = self.function;
        let has_no_rule =
            |decision: Decision| matches!(decision.action(), Action::Unsupported(_)) && decision.rule().is_none();
        if cause == Cause::Unsupported
            && decision.is_some_and(has_no_rule)
            && only_moves_bits(function, inst)
            && let Some((name, ty)) = holder(function, inst)
        {
            reason += &format!(": `{name}` has a value of type {ty}, which has no legal form");
        }
        let mut error = LegalizeError::new(cause, function, reason);
        let is_mendable = match cause {
            Cause::Unsupported | Cause::Refused => decision.is_some() && !function.is_in_bundle(inst),
            _ => cause == Cause::NoLegalType,
        };
        let derives_legality = self.info.config().codegen_settings().is_ok_and(|own| own.derives_legality)
            && self.info.config().table().has_machine_code();
        error.0.help =
            steps.last().filter(|_| is_mendable).map(|last| mending_rule(function, inst, last, derives_legality));
        error.0.instruction = function.display_inst(chain[0].0);
        error.0.position = function.source_position(inst);
        error.0.steps = steps;
        error
    }
}
