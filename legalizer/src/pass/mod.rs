//! The pass. It has one path: an observer, a trace or a failure changes nothing that it does.
//!
//! 1. Dead code is erased.
//! 2. Instructions are legalized, definitions before users. Each is rewritten by its rule until all that it became is
//!    legal, depth first. *Artifacts*, the casts, merges and constants that connect rewrites, are only set aside.
//! 3. The [artifact combiner](combiner) makes legal those artifacts that still have a user.
//! 4. New instructions go through CSE, and physical registers are moved clear of new calls.
//!
//! The [optimizing combiner](optimize) is a pass of its own, which builds and commits its rewrites in the same way.

mod accesses;
mod combiner;
mod combines;
mod convergence;
mod cse;
mod debug;
mod failure;
mod fuse;
mod layout;
mod optimize;
mod physical;
mod replace;
mod rewrite;
mod slice;
mod spaces;
mod unspecified;
mod widen;
mod worklist;

use std::sync::Arc;

use gisel_mir::op::*;
use gisel_mir::{Checkpoint, Function, Inst, Opcode, Operation};
use gisel_rules::{Action, Config, Oracle, Verdict};

use self::combines::is_artifact;
use self::failure::{Failure, Outcome};
use crate::calls::CallState;
use crate::memory::stack;
use crate::{Cause, Context, LegalizeError, Observer, Replacement, Rewritten, Target};

/// Buffers that are reused from one function to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    checkpoint: Checkpoint,
    /// The instructions to legalize, the next one last.
    work: Vec<Inst>,
    /// Those that wait until their users have had their turn, since a pattern of a user may take them.
    nested: Vec<Inst>,
    artifacts: worklist::Worklist,
    dead: Vec<Inst>,
    history: rewrite::History,
    expressions: cse::Expressions,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The users of a rewritten instruction are still to come.
    Instructions,
    /// They have had their turn.
    Artifacts,
}

pub(crate) struct Pass<'a> {
    function: &'a mut Function,
    target: &'a Target,
    config: &'a Arc<Config>,
    oracle: &'a mut Oracle,
    scratch: &'a mut Scratch,
    observer: Option<&'a mut dyn Observer>,
    /// The number of instructions that the input had. One with a higher index is new.
    original: usize,
    /// Whether a failure puts the function back.
    rolls_back: bool,
    phase: Phase,
    /// The instruction that has waited for its users, and whose turn it now is.
    has_waited: Option<Inst>,
    made_calls: bool,
    calls: CallState,
}

impl<'a> Pass<'a> {
    pub(crate) fn new(
        function: &'a mut Function,
        target: &'a Target,
        config: &'a Arc<Config>,
        oracle: &'a mut Oracle,
        scratch: &'a mut Scratch,
        observer: Option<&'a mut dyn Observer>,
    ) -> Self {
        let original = function.inst_capacity();
        scratch.work.clear();
        scratch.nested.clear();
        scratch.artifacts.clear();
        scratch.history.restart(original);
        Pass {
            function,
            target,
            config,
            oracle,
            scratch,
            observer,
            original,
            rolls_back: true,
            phase: Phase::Instructions,
            has_waited: None,
            made_calls: false,
            calls: CallState::default(),
        }
    }

    /// A failure leaves the function half legalized.
    pub(crate) fn without_rollback(self) -> Self {
        Pass { rolls_back: false, ..self }
    }

    pub(crate) fn run(self) -> Result<(), LegalizeError> {
        let _span = tracing::debug_span!("legalize", function = self.function.name()).entered();
        self.transact(|pass| {
            pass.legalize()?;
            pass.finish();
            pass.function.mark_legalized();
            Ok(())
        })
    }

    /// Erases dead code and does the work. A failure puts the function back.
    fn transact(mut self, work: impl FnOnce(&mut Self) -> Outcome<()>) -> Result<(), LegalizeError> {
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

    fn legalize(&mut self) -> Outcome<()> {
        self.merge_address_spaces();
        self.queue_all();
        self.drain()?;
        self.combine_artifacts()?;
        if self.config.subtarget().machine.fused_compares { self.fuse_compares() } else { Ok(()) }
    }

    /// Queues every instruction, so that definitions come up before their users.
    fn queue_all(&mut self) {
        for block in self.function.reverse_postorder().into_iter().rev() {
            self.scratch.work.extend(self.function.insts(block).rev());
        }
    }

    /// Legalizes each queued instruction, and all that it becomes.
    fn drain(&mut self) -> Outcome<()> {
        while let Some(inst) = self.scratch.work.pop().or_else(|| self.next_nested()) {
            match self.function.opcode(inst) {
                _ if self.function.is_erased(inst) => {}
                opcode if is_artifact(opcode) => self.add_artifact(inst)?,
                opcode if opcode.is_generic() => self.apply_rule(inst)?,
                COPY => match self.wider_copy(inst) {
                    Some(wide) => self.widen_copy(inst, wide),
                    None => self.forward_copy(inst),
                },
                TARGET => self.target_instruction(inst)?,
                opcode if is_abstract_call(opcode) => self.with_call_state(inst, None, crate::calls::lower)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The last comes first, so users come before their operands.
    fn next_nested(&mut self) -> Option<Inst> {
        self.has_waited = self.scratch.nested.pop();
        self.has_waited
    }

    /// Sets aside an instruction that is about to become others, while a pattern of its user could still match it.
    /// A change of type keeps its opcode, and is what that pattern may be waiting for.
    fn waits_for_users(&mut self, inst: Inst, action: Action) -> bool {
        let opcode = self.function.opcode(inst);
        let waits = self.oracle.is_nested_in_pattern(opcode)
            && matches!(
                action,
                Action::Rewrite(_)
                    | Action::Lower(_)
                    | Action::Libcall
                    | Action::Custom(_)
                    | Action::Emit(_)
                    | Action::Unsupported(_)
            )
            && !is_artifact(opcode)
            && self.has_waited != Some(inst);
        if waits {
            self.scratch.nested.push(inst);
        }
        waits
    }

    #[inline(always)]
    fn apply_rule(&mut self, inst: Inst) -> Outcome<()> {
        if self.function.opcode(inst).is_intrinsic() {
            return self.apply_intrinsic_rule(inst);
        }
        match self.oracle.cached(self.function, inst) {
            Some(verdict) if matches!(verdict.action(), Action::Legal) => Ok(()),
            Some(&verdict) => self.act(inst, verdict),
            None => self.judge_and_act(inst),
        }
    }

    /// To know that a pattern applies is to have its plan, which is then built.
    #[inline(never)]
    fn judge_and_act(&mut self, inst: Inst) -> Outcome<()> {
        match self.oracle.judge_and_plan(self.function, inst) {
            (verdict, Some(_)) if self.waits_for_users(inst, verdict.action()) => Ok(()),
            (verdict, Some(plan)) => self.rewrite(inst, Some(verdict), |b| crate::done(b.build_plan(&plan))),
            (verdict, None) => self.act(inst, verdict),
        }
    }

    #[inline(never)]
    fn apply_intrinsic_rule(&mut self, inst: Inst) -> Outcome<()> {
        if self.function.convergence_token(inst).is_some() {
            return self.legalize_under_token(inst);
        }
        let (verdict, declared) = self.oracle.judge_intrinsic(self.function, inst);
        if let Some(intrinsic) = declared {
            let checked = intrinsic.check_for(&self.function.sources(inst)[1..], |name| self.config.has(name));
            checked.map_err(|error| Failure::new(Cause::BadIntrinsicCall, inst, None, error))?;
        }
        self.act(inst, verdict)
    }

    #[inline(never)]
    fn act(&mut self, inst: Inst, verdict: Verdict) -> Outcome<()> {
        match verdict.action() {
            Action::Legal => Ok(()),
            action if self.waits_for_users(inst, action) => Ok(()),
            Action::Unsupported(reason) => {
                let cause = if verdict.is_cycle() { Cause::Loop } else { Cause::Unsupported };
                Err(Failure::new(cause, inst, Some(verdict), reason))
            }
            Action::Widen(index, to) if self.widen_operands(inst, verdict, index, to)? => Ok(()),
            Action::Emit(text) => self.with_call_state(inst, Some(verdict), |b, op, state| {
                crate::calls::emit_sequence(b, op, text, &mut state.global_base)
            }),
            action => self.rewrite(inst, Some(verdict), |b| b.perform(action, &b.read(|f| f.operation(inst)))),
        }
    }

    /// A rewrite that may write physical registers, and shares what the function's calls have set up.
    #[inline(never)]
    fn with_call_state(
        &mut self,
        inst: Inst,
        verdict: Option<Verdict>,
        build: impl FnOnce(&Context<'_>, &Operation, &mut CallState) -> Rewritten,
    ) -> Outcome<()> {
        self.made_calls = true;
        let mut state = std::mem::take(&mut self.calls);
        let outcome = self.rewrite(inst, verdict, |b| build(b, &b.read(|f| f.operation(inst)), &mut state));
        self.calls = state;
        outcome
    }

    /// Whether a target instruction stands for a libcall that the rule file declares.
    fn is_libcall(&self, inst: Inst) -> bool {
        self.function.opcode(inst) == TARGET && self.config.declared_libcall(self.function.opcode_name(inst)).is_some()
    }

    #[inline(never)]
    fn target_instruction(&mut self, inst: Inst) -> Outcome<()> {
        if self.is_libcall(inst) {
            return self.rewrite(inst, None, |b| crate::calls::declared_libcall(b, &b.read(|f| f.operation(inst))));
        }
        if self.is_unselected_stack_guard(inst) {
            return self.rewrite(inst, None, |b| stack::lower_stack_guard(b, &b.read(|f| f.operation(inst))));
        }
        self.check_opcode(inst)
    }

    fn is_unselected_stack_guard(&self, inst: Inst) -> bool {
        self.function.opcode_name(inst) == stack::LOAD_STACK_GUARD
            && !self.config.subtarget().machine.selects_stack_guard
    }

    /// A misspelt generic opcode reads as an instruction of the target, and must not pass for a legal one.
    #[inline(never)]
    fn check_opcode(&mut self, inst: Inst) -> Outcome<()> {
        let checked = self.function.verify_opcode(inst, self.target.table().instructions());
        checked.map_err(|problem| Failure::new(Cause::Refused, inst, None, problem))
    }

    #[inline(never)]
    fn verdict(&mut self, inst: Inst) -> Verdict {
        let cached = self.oracle.cached(self.function, inst).copied();
        cached.unwrap_or_else(|| self.oracle.judge(self.function, inst))
    }

    fn action(&mut self, inst: Inst) -> Action {
        self.verdict(inst).action()
    }

    #[inline(always)]
    fn is_legal(&mut self, inst: Inst) -> bool {
        match self.oracle.cached(self.function, inst) {
            Some(verdict) => matches!(verdict.action(), Action::Legal),
            None => matches!(self.action(inst), Action::Legal),
        }
    }

    fn finish(&mut self) {
        let additions = cse::Additions::by_block(self.function, self.original);
        let mut next = self.function.blocks().next();
        while let Some(block) = next {
            let added = additions[block.index()];
            cse::run(self.function, block, added, self.original, &mut self.scratch.expressions);
            if self.made_calls && added.has_target_instruction {
                self.protect_physical_registers(block);
                self.keep_live_ins(block);
            }
            next = self.function.next_block(block);
        }
        crate::calls::make_tail_calls(self.function, self.config, &self.calls.tail_candidates, self.original);
    }

    /// It runs hooks to see whether they keep their instructions, so the function must be a copy.
    pub(crate) fn check_legal(mut self) -> Result<(), LegalizeError> {
        self.function.set_target_info(self.config.target_info().clone());
        for inst in self.function.all_insts().collect::<Vec<_>>() {
            self.check_opcode(inst).map_err(|failure| self.describe(*failure))?;
            if self.function.convergence_token(inst).is_some() {
                self.function.pop_source(inst);
            }
            let opcode = self.function.opcode(inst);
            let op = self.function.operation(inst);
            let verdict = opcode.is_generic().then(|| self.oracle.judge_finished(self.function, inst));
            let is_lowered = self.is_libcall(inst) || self.is_unselected_stack_guard(inst);
            let b = Context::new(self.function, inst, &self.target.hooks, self.config, self.oracle);
            let outcome = match verdict.map(|verdict| verdict.action()) {
                None if is_abstract_call(opcode) => crate::calls::lower(&b, &op, &mut self.calls).ok(),
                None if is_lowered => None,
                None | Some(Action::Legal) => Some(Replacement::Keep),
                Some(action @ Action::Custom(_)) => b.perform(action, &op).ok(),
                Some(_) => None,
            };
            drop(b);
            let is_apart = self.config.subtarget().machine.fused_compares && fuse::is_lone_compare(self.function, inst);
            if outcome != Some(Replacement::Keep) || is_apart {
                return Err(self.describe(*Failure::new(Cause::NotLegal, inst, verdict, "it is not legal")));
            }
        }
        Ok(())
    }
}

fn is_abstract_call(opcode: Opcode) -> bool {
    matches!(opcode, ABI_CALL | ABI_PARAMS | ABI_RETURN)
}
