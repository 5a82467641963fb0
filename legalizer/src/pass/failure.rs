//! Turning a failed rewrite into an error that shows how it came about.

use gisel_mir::op::G_BITCAST;
use gisel_mir::{Inst, Type};
use gisel_rules::Verdict;

use super::artifacts::is_join;
use super::{Backup, Pass};
use crate::{Cause, LegalizeError, Step};

pub(super) struct Failure {
    cause: Cause,
    inst: Inst,
    verdict: Option<Verdict>,
    reason: String,
}

impl Failure {
    #[cold]
    pub(super) fn new(cause: Cause, inst: Inst, verdict: Option<Verdict>, reason: impl ToString) -> Box<Self> {
        Box::new(Failure { cause, inst, verdict, reason: reason.to_string() })
    }
}

/// The vector that a cycle only passes from one way of putting it together to another.
fn unmakable_vector(steps: &[Step]) -> Option<Type> {
    let last = &steps.last()?.query;
    let ty = *last.types().first().filter(|ty| ty.is_vector())?;
    let assembles = |step: &Step| is_join(step.query.opcode()) || step.query.opcode() == G_BITCAST;
    steps.iter().skip_while(|step| step.query != *last).all(assembles).then_some(ty)
}

impl Pass<'_> {
    fn root(&self, inst: Inst) -> Inst {
        std::iter::successors(Some(inst), |&inst| Some(self.scratch.records[self.maker(inst)?].inst))
            .last()
            .unwrap_or(inst)
    }

    pub(super) fn describe(&mut self, Failure { cause, inst, verdict, mut reason }: Failure) -> LegalizeError {
        let earlier = |&(inst, _): &(Inst, Option<Verdict>)| {
            let record = self.scratch.records[self.maker(inst)?];
            Some((record.inst, record.verdict))
        };
        let chain: Vec<_> = std::iter::successors(Some((inst, verdict)), earlier).collect();
        let step = |&(inst, verdict): &(Inst, Option<Verdict>)| {
            Some(Step { verdict: verdict?, query: self.oracle.query(self.function, inst) })
        };
        let mut steps: Vec<Step> = chain.iter().rev().filter_map(step).collect();
        if cause == Cause::Loop {
            let repeats = |&at: &usize| steps[..at].iter().any(|earlier| earlier.query == steps[at].query);
            steps.truncate((0..steps.len()).find(repeats).map_or(16, |at| at + 1));
            if let Some(ty) = unmakable_vector(&steps) {
                reason += &format!(": a user needs a whole {ty}, and no rule makes one legal");
            }
        }
        let mut error = LegalizeError::new(cause, self.function, reason);
        error.0.instruction = self.function.display_inst(self.root(inst));
        error.0.position = self.function.source_position(inst);
        error.0.steps = steps;
        error
    }

    /// Puts the function back as it came.
    pub(super) fn roll_back(&mut self, failure: Failure) -> LegalizeError {
        let root = self.root(failure.inst);
        let mut error = self.describe(failure);
        error.0.partial = Some(self.function.clone());
        if self.backup == Backup::Made {
            self.function.restore(&mut self.scratch.snapshot);
        }
        if root.index() < self.original {
            error.0.instruction = self.function.display_inst(root);
        }
        error
    }
}
