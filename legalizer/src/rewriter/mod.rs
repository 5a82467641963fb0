//! What the legalizer and the combiner share: a function under change, whose rewrites are built, checked, shown to the
//! observer and put in place in one way. An observer, a trace or a failure changes nothing that is done.

pub(crate) mod artifact;
mod candidates;
mod commit;
pub(crate) mod cse;
mod debug;
mod failure;
mod history;
mod layout;
mod replace;
mod report;
mod unspecified;
pub(crate) mod widened;
mod worklist;

use std::sync::Arc;

use gisel_mir::{Checkpoint, Function, Inst};
use gisel_rules::{Action, Config, Decision, LegalizerInfo};

use self::failure::Diagnosis;
pub(crate) use self::failure::{Failure, Outcome, is_targets_own};
pub(crate) use self::history::Record;
use crate::{Cause, LegalizeError, Observer, Target};

/// Buffers that are reused from one function to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    checkpoint: Checkpoint,
    /// The instructions to visit, the next one last.
    pub(crate) work: Vec<Inst>,
    /// Those that wait until their users have had their turn, since a pattern of a user may take them.
    pub(crate) nested: Vec<Inst>,
    pub(crate) artifacts: worklist::Worklist,
    dead: Vec<Inst>,
    pub(crate) history: history::History,
    pub(crate) expressions: cse::Expressions,
    pub(crate) combines: candidates::Candidates,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The users of a rewritten instruction are still to come.
    Instructions,
    /// They have had their turn.
    Artifacts,
}

pub(crate) struct Rewriter<'a> {
    pub(crate) function: &'a mut Function,
    pub(crate) target: &'a Target,
    pub(crate) config: &'a Arc<Config>,
    pub(crate) info: &'a mut LegalizerInfo,
    pub(crate) scratch: &'a mut Scratch,
    observer: Option<&'a mut dyn Observer>,
    /// Whether an observer or a trace is shown each rewrite.
    pub(crate) is_watched: bool,
    /// The number of instructions that the input had. One with a higher index is new.
    pub(crate) original: usize,
    /// The same for blocks.
    pub(crate) original_blocks: usize,
    /// Whether a failure puts the function back.
    rolls_back: bool,
    pub(crate) phase: Phase,
}

impl<'a> Rewriter<'a> {
    pub(crate) fn new(
        function: &'a mut Function,
        target: &'a Target,
        config: &'a Arc<Config>,
        info: &'a mut LegalizerInfo,
        scratch: &'a mut Scratch,
        observer: Option<&'a mut dyn Observer>,
    ) -> Self {
        let original = function.inst_capacity();
        let original_blocks = function.block_capacity();
        scratch.work.clear();
        scratch.nested.clear();
        scratch.dead.clear();
        scratch.artifacts.clear();
        scratch.history.restart(original);
        let phase = Phase::Instructions;
        let is_watched = observer.is_some() || tracing::enabled!(tracing::Level::DEBUG);
        Rewriter {
            function,
            target,
            config,
            info,
            scratch,
            observer,
            is_watched,
            original,
            original_blocks,
            rolls_back: true,
            phase,
        }
    }

    /// A failure leaves the function half legalized.
    pub(crate) fn without_rollback(self) -> Self {
        Rewriter { rolls_back: false, ..self }
    }

    /// Erases dead code and does the work. A failure puts the function back.
    pub(crate) fn transact(mut self, work: impl FnOnce(&mut Self) -> Outcome<()>) -> Result<(), LegalizeError> {
        let own_target = self.function.target_info().clone();
        self.function.set_target_info(self.config.target_info().clone());
        let first_new_reg = self.function.regs().len();
        if self.rolls_back {
            self.function.checkpoint(&mut self.scratch.checkpoint);
        }
        if let Some(observer) = &mut self.observer {
            observer.begin(self.function);
        }
        self.erase_dead_code();
        if let Err(failure) = work(&mut self).and_then(|()| self.report_end()) {
            let error = self.roll_back(*failure);
            self.function.set_target_info(own_target);
            return Err(error);
        }
        self.function.release(&mut self.scratch.checkpoint);
        if self.function.inst_capacity() > self.original {
            self.function.settle_labels(first_new_reg);
            self.function.infer_float_kinds();
        }
        Ok(())
    }

    /// The objection is to no one instruction, so it stands at the first.
    fn report_end(&mut self) -> Outcome<()> {
        let (Some(observer), Some(first)) = (&mut self.observer, self.function.all_insts().next()) else {
            return Ok(());
        };
        observer.end(self.function, self.config).map_err(|problem| Failure::new(Cause::Rejected, first, None, problem))
    }

    /// Queues every instruction, so that definitions come up before their users.
    pub(crate) fn queue_all(&mut self) {
        self.scratch.work.reserve(self.original);
        for block in self.function.reverse_postorder().into_iter().rev() {
            let mut next = self.function.insts(block).next_back();
            while let Some(inst) = next {
                self.scratch.work.push(inst);
                next = self.function.previous(inst);
            }
        }
    }

    #[inline(never)]
    pub(crate) fn action(&mut self, inst: Inst) -> Action {
        match self.info.cached(self.function, inst).map(Decision::action) {
            Some(Action::Rewrite(_)) | None => self.info.decide_for(self.function, inst).action(),
            Some(action) => action,
        }
    }

    #[inline(always)]
    pub(crate) fn is_legal(&mut self, inst: Inst) -> bool {
        let cached = self.info.cached(self.function, inst);
        cached.is_some_and(|decision| matches!(decision.action(), Action::Legal))
            || matches!(self.action(inst), Action::Legal)
    }

    fn diagnosis(&mut self) -> Diagnosis<'_> {
        Diagnosis { function: self.function, info: self.info, history: &self.scratch.history }
    }

    pub(crate) fn describe(&mut self, failure: Failure) -> LegalizeError {
        self.diagnosis().describe(failure)
    }

    /// Puts the function back as it came.
    fn roll_back(&mut self, failure: Failure) -> LegalizeError {
        self.settle_all_widened();
        let root = self.diagnosis().origin(&failure);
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
