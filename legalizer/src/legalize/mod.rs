//! The legalizer's pass.
//!
//! 1. Dead code is erased.
//! 2. Instructions are legalized, definitions before users. Each is rewritten by its rule until all that it became is
//!    legal, depth first. *Artifacts*, the casts, merges and constants that connect rewrites, are only set aside.
//! 3. The [artifact combiner](artifacts) makes legal those artifacts that still have a user.
//! 4. New instructions go through CSE, and physical registers are moved clear of new calls.
//! 5. The target's [`preselect`] patterns are applied.

mod artifacts;
mod convergence;
mod fuse;
mod liveness;
mod physical;
mod preselect;
mod spaces;
mod widen;

use gisel_mir::op::*;
use gisel_mir::{Inst, Opcode, Operation};
use gisel_rules::{Action, Decision};

use self::liveness::InputLiveness;
use crate::calls::{CallState, assembly, variadic};
use crate::lower::memory::stack;
use crate::lower::vector::container;
use crate::rewriter::artifact::is_artifact;
use crate::rewriter::{Failure, Outcome, Phase, Rewriter, cse, is_targets_own};
use crate::{Cause, Context, LegalizeError, Replacement, Rewritten};

pub(crate) fn run(rewriter: Rewriter<'_>) -> Result<(), LegalizeError> {
    let _span = tracing::debug_span!("legalize", function = rewriter.function.name()).entered();
    rewriter.transact(|rewriter| {
        let mut pass = Pass::new(rewriter);
        pass.legalize()?;
        pass.finish()?;
        pass.preselect()?;
        rewriter.function.mark_legalized();
        Ok(())
    })
}

pub(crate) struct Pass<'r, 'a> {
    r: &'r mut Rewriter<'a>,
    /// The instruction that has waited for its users, and whose turn it now is.
    has_waited: Option<Inst>,
    container_inserts: Vec<Inst>,
    container_extracts: Vec<Inst>,
    made_calls: bool,
    calls: CallState,
}

impl<'r, 'a> Pass<'r, 'a> {
    pub(crate) fn new(rewriter: &'r mut Rewriter<'a>) -> Self {
        Pass {
            r: rewriter,
            has_waited: None,
            container_inserts: Vec::new(),
            container_extracts: Vec::new(),
            made_calls: false,
            calls: CallState::default(),
        }
    }

    pub(crate) fn legalize(&mut self) -> Outcome<()> {
        spaces::merge_address_spaces(self.r);
        self.choose_jump_table_kind();
        self.r.queue_all();
        self.drain()?;
        self.combine_artifacts()?;
        if self.r.config.subtarget().machine.fused_compares { self.fuse_compares() } else { Ok(()) }
    }

    fn choose_jump_table_kind(&mut self) {
        const PROPERTY: &str = "jumpTable.kind";
        let function = &mut *self.r.function;
        if let Some(kind) = &self.r.config.subtarget().machine.jump_table_kind
            && function.jump_tables().next().is_some()
            && function.property(PROPERTY).is_none()
        {
            function.set_property(PROPERTY, kind);
        }
    }

    fn combine_artifacts(&mut self) -> Outcome<()> {
        self.r.phase = Phase::Artifacts;
        while let Some(inst) = self.r.scratch.artifacts.next(self.r.function) {
            if artifacts::take_turn(self.r, inst)? {
                self.apply_rule(inst)?;
            }
            if !self.r.scratch.work.is_empty() {
                self.drain()?;
            }
        }
        Ok(())
    }

    /// Legalizes each queued instruction, and all that it becomes.
    fn drain(&mut self) -> Outcome<()> {
        while let Some(inst) = self.r.scratch.work.pop().or_else(|| self.next_deferred()) {
            match self.r.function.opcode(inst) {
                _ if self.r.function.is_erased(inst) => {}
                opcode if is_artifact(opcode) => self.artifact(inst)?,
                G_VASTART | G_VAARG | G_INTRINSIC_W_SIDE_EFFECTS if self.needs_va_list(inst) => {
                    self.with_call_state(inst, None, variadic::lower)?;
                }
                G_INSERT_SUBVECTOR | G_EXTRACT_SUBVECTOR if self.sets_container_move_aside(inst) => {}
                opcode if opcode.is_generic() => self.apply_rule(inst)?,
                COPY => match physical::wider_copy(self.r, inst) {
                    Some(wide) => physical::widen_copy(self.r, inst, wide),
                    None => self.r.forward_copy(inst),
                },
                TARGET => self.target_instruction(inst)?,
                opcode if is_abstract_call(opcode) => self.with_call_state(inst, None, crate::calls::lower)?,
                _ => {}
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn artifact(&mut self, inst: Inst) -> Outcome<()> {
        let needs_rule = artifacts::add_artifact(self.r, inst)?;
        if needs_rule {
            let decision = self.r.info.first_rule(self.r.function, inst);
            self.act(inst, &decision)?;
        }
        Ok(())
    }

    /// In MIR from llc's translator, the target's rules say what a `va_list` is, since that has made the save area.
    /// So they do where the convention names no form of list.
    #[inline(never)]
    fn needs_va_list(&mut self, inst: Inst) -> bool {
        let is_ours = self.calls.has_parameters() || self.r.function.opcode(inst) == G_VAARG;
        if !is_ours || !variadic::needs_convention(self.r.function, inst) {
            return false;
        }
        let convention = self.r.config.convention(self.r.function.declaration().calling_convention());
        convention.is_ok_and(|convention| convention.settings.va_list.is_some())
            || !self.r.info.decide_for(self.r.function, inst).rule().is_some_and(is_targets_own)
    }

    /// What was put off: the truncations, and then those that waited for their users. Of these the last comes first,
    /// so users come before their operands.
    #[inline(never)]
    fn next_deferred(&mut self) -> Option<Inst> {
        self.r.settle_all_widened();
        if let Some(truncation) = self.r.scratch.work.pop() {
            return Some(truncation);
        }
        self.has_waited = (self.r.scratch.nested.pop())
            .or_else(|| self.container_inserts.pop())
            .or_else(|| self.container_extracts.pop());
        self.has_waited
    }

    /// An insert waits until its operand has come out of a container, and an extract until no insert reads it.
    #[inline(never)]
    fn sets_container_move_aside(&mut self, inst: Inst) -> bool {
        let waits =
            self.has_waited != Some(inst) && container::is_move(self.r.function, self.r.config.subtarget(), inst);
        match self.r.function.opcode(inst) {
            _ if !waits => {}
            G_INSERT_SUBVECTOR => self.container_inserts.push(inst),
            _ => self.container_extracts.push(inst),
        }
        waits
    }

    /// Sets aside an instruction that is about to become others, while a pattern of its user could still match it.
    /// A change of type keeps its opcode, and is what that pattern may be waiting for.
    fn waits_for_users(&mut self, inst: Inst, action: Action) -> bool {
        let opcode = self.r.function.opcode(inst);
        let waits = self.r.info.is_nested_in_pattern(opcode)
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
            self.r.scratch.nested.push(inst);
        }
        waits
    }

    #[inline(always)]
    fn apply_rule(&mut self, inst: Inst) -> Outcome<()> {
        if self.r.function.opcode(inst).is_intrinsic() {
            return self.apply_intrinsic_rule(inst);
        }
        match self.r.info.cached(self.r.function, inst) {
            Some(decision) if matches!(decision.action(), Action::Legal) => Ok(()),
            Some(&decision) => self.act_or_match(inst, &decision),
            None => {
                let decision = self.r.info.first_rule(self.r.function, inst);
                self.act_or_match(inst, &decision)
            }
        }
    }

    #[inline(always)]
    fn act_or_match(&mut self, inst: Inst, first_rule: &Decision) -> Outcome<()> {
        match first_rule.action() {
            Action::Rewrite(_) => self.match_patterns(inst),
            _ => self.act(inst, first_rule),
        }
    }

    /// To know that a pattern applies is to have its plan, which is then built.
    #[inline(never)]
    fn match_patterns(&mut self, inst: Inst) -> Outcome<()> {
        self.r.settle_all_widened();
        match self.r.info.decide_with_plan(self.r.function, inst) {
            (decision, Some(_)) if self.waits_for_users(inst, decision.action()) => Ok(()),
            (decision, Some(plan)) => self.r.rewrite(inst, Some(decision), |b| crate::done(b.build_plan(&plan))),
            (decision, None) => self.act(inst, &decision),
        }
    }

    #[inline(never)]
    fn apply_intrinsic_rule(&mut self, inst: Inst) -> Outcome<()> {
        if self.r.function.convergence_token(inst).is_some() {
            return self.legalize_under_token(inst);
        }
        self.r.settle_all_widened();
        let (decision, declared) = self.r.info.decide_for_intrinsic(self.r.function, inst);
        if let Some(intrinsic) = declared {
            let checked = intrinsic.check_for(&self.r.function.sources(inst)[1..], |name| self.r.config.has(name));
            checked.map_err(|error| Failure::new(Cause::BadIntrinsicCall, inst, None, error))?;
        }
        self.act(inst, &decision)
    }

    #[inline(always)]
    fn act(&mut self, inst: Inst, decision: &Decision) -> Outcome<()> {
        match decision.action() {
            Action::Legal => Ok(()),
            Action::Widen(index, to) if widen::widen_operands(self.r, inst, decision, index, to)? => Ok(()),
            _ => self.replace(inst, *decision),
        }
    }

    #[inline(never)]
    fn replace(&mut self, inst: Inst, decision: Decision) -> Outcome<()> {
        match decision.action() {
            action if self.waits_for_users(inst, action) => Ok(()),
            Action::Unsupported(reason) => {
                let cause = if decision.is_cycle() { Cause::Loop } else { Cause::Unsupported };
                Err(Failure::new(cause, inst, Some(decision), reason))
            }
            Action::Emit(text) => self.with_call_state(inst, Some(decision), |b, op, state| {
                crate::calls::emit_sequence(b, op, text, &mut state.global_base)
            }),
            action => self.r.rewrite(inst, Some(decision), |b| b.perform(action, &b.read(|f| f.operation(inst)))),
        }
    }

    /// A rewrite that may write physical registers, and shares what the function's calls have set up.
    #[inline(never)]
    fn with_call_state(
        &mut self,
        inst: Inst,
        decision: Option<Decision>,
        build: impl FnOnce(&Context<'_>, &Operation, &mut CallState) -> Rewritten,
    ) -> Outcome<()> {
        self.made_calls = true;
        let mut state = std::mem::take(&mut self.calls);
        let outcome = self.r.rewrite(inst, decision, |b| build(b, &b.read(|f| f.operation(inst)), &mut state));
        self.calls = state;
        outcome
    }

    #[inline(never)]
    fn target_instruction(&mut self, inst: Inst) -> Outcome<()> {
        match Lowered::of(self.r, inst) {
            Some(Lowered::Libcall) => {
                self.r.rewrite(inst, None, |b| crate::calls::declared_libcall(b, &b.read(|f| f.operation(inst))))
            }
            Some(Lowered::StackGuard) => {
                self.r.rewrite(inst, None, |b| stack::lower_stack_guard(b, &b.read(|f| f.operation(inst))))
            }
            Some(Lowered::Assembly) => self.with_call_state(inst, None, |b, op, _| assembly::lower(b, op)),
            None => check_opcode(self.r, inst),
        }
    }

    /// Runs CSE, and settles what the new calls need.
    pub(crate) fn finish(&mut self) -> Outcome<()> {
        let additions = cse::Additions::by_block(self.r.function, self.r.original);
        let liveness = InputLiveness::of(self.r);
        let mut next = self.r.function.blocks().next();
        while let Some(block) = next {
            let added = additions[block.index()];
            cse::run(self.r.function, block, added, self.r.original, &mut self.r.scratch.expressions);
            liveness.complete_live_ins(self.r.function, block);
            if self.made_calls && added.has_target_instruction {
                physical::protect_physical_registers(self.r, block);
                physical::save_across_calls(self.r, &liveness, block);
            }
            next = self.r.function.next_block(block);
        }
        crate::calls::make_tail_calls(self.r.function, self.r.config, &self.calls.tail_candidates, self.r.original);
        let still_a_call = self.calls.required_tails.iter().find(|&&call| !self.r.function.is_erased(call));
        still_a_call.map_or(Ok(()), |&call| {
            Err(Failure::new(Cause::Refused, call, None, "the `musttail` call cannot become a jump"))
        })
    }
}

fn is_abstract_call(opcode: Opcode) -> bool {
    matches!(opcode, ABI_CALL | ABI_PARAMS | ABI_RETURN)
}

/// The instructions that are not generic, and that the pass lowers all the same.
enum Lowered {
    /// It stands for a libcall that the rule file declares.
    Libcall,
    /// A load of the stack guard that the target does not select.
    StackGuard,
    /// Inline assembly that is to get llc's form.
    Assembly,
}

impl Lowered {
    #[inline]
    fn of(r: &Rewriter<'_>, inst: Inst) -> Option<Self> {
        match r.function.opcode_name(inst) {
            name if r.config.declared_libcall(name).is_some() => Some(Lowered::Libcall),
            stack::LOAD_STACK_GUARD if !r.config.subtarget().machine.selects_stack_guard => Some(Lowered::StackGuard),
            gisel_mir::ASSEMBLY if r.config.lowers_inline_assembly() => Some(Lowered::Assembly),
            _ => None,
        }
    }
}

/// A misspelt generic opcode reads as an instruction of the target, and must not pass for a legal one.
#[inline]
fn check_opcode(r: &mut Rewriter<'_>, inst: Inst) -> Outcome<()> {
    let checked = r.function.verify_opcode(inst, r.target.table().instructions());
    checked.map_err(|problem| Failure::new(Cause::Refused, inst, None, problem))
}

/// It runs hooks to see whether they keep their instructions, so the function must be a copy.
pub(crate) fn check_legal(r: &mut Rewriter<'_>) -> Result<(), LegalizeError> {
    r.function.set_target_info(r.config.target_info().clone());
    for inst in r.function.all_insts().collect::<Vec<_>>() {
        check_opcode(r, inst).map_err(|failure| r.describe(*failure))?;
        if r.function.convergence_token(inst).is_some() {
            r.function.pop_source(inst);
        }
        let opcode = r.function.opcode(inst);
        let op = r.function.operation(inst);
        let decision = opcode.is_generic().then(|| r.info.decide_when_finished(r.function, inst));
        let is_lowered = opcode == TARGET && Lowered::of(r, inst).is_some();
        let b = Context::new(r.function, inst, &r.target.hooks, r.config, r.info);
        let outcome = match decision.map(|decision| decision.action()) {
            None if is_abstract_call(opcode) => crate::calls::lower(&b, &op, &mut CallState::default()).ok(),
            None if is_lowered => None,
            None | Some(Action::Legal) => Some(Replacement::Keep),
            Some(action @ Action::Custom(_)) => b.perform(action, &op).ok(),
            Some(_) => None,
        };
        drop(b);
        let is_apart = r.config.subtarget().machine.fused_compares && fuse::is_lone_compare(r.function, inst);
        if outcome != Some(Replacement::Keep) || is_apart {
            return Err(r.describe(*Failure::new(Cause::NotLegal, inst, decision, "it is not legal")));
        }
    }
    Ok(())
}
