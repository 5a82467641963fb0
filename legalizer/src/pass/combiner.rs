//! The artifact combiner.
//!
//! Rewrites are connected by *artifacts*: extensions, truncations, merges, unmerges and constants. Most have no legal
//! form and need none, since the next rewrite takes them apart again. A [combine](super::combines) replaces an artifact
//! by looking through the one that defines its operand. That one dies with its last user.
//!
//! **Invariant.** Between two steps of the combiner, every instruction is legal or is an artifact on the
//! [worklist](super::worklist). So when that is empty the function is legal.
//!
//! **Order.** A fold never adds work, and is tried as soon as an artifact is made. Anything else is done only to an
//! artifact that is really needed, so it waits until its users have had their turn. An artifact then takes the first
//! of these steps that applies:
//!
//! 1. It folds, perhaps with a load or a store that is [split](super::accesses) for it.
//! 2. If it reads bits of illegal scalar artifacts, it [reads them](super::slice) from the values beneath.
//! 3. If it reads any other illegal artifact, that goes first, since what it becomes may fold.
//! 4. Its rule is applied, which may be `legal`.
//!
//! **Why it ends.** After a combine, the new code reads only values from further up the graph of definitions, which
//! has no cycle since a phi is no artifact. Waiting ends too: an artifact waits for users only while they are open, and
//! a user that waits for its operand is not. So only rules can go on for ever, and the limit on depth reports that. A
//! combine cannot make a sound rule loop by undoing it: a rule turns an artifact into a legal one over another, and
//! [no combine](Pass::combine) turns a legal artifact into one that needs a rule.

use gisel_mir::Inst;
use gisel_rules::Action;

use super::combines::{inner_artifact, is_artifact, is_cast, unmerge_whole};
use super::failure::Outcome;
use super::{Pass, Phase, slice};
use crate::Replacement;
use crate::prelude::*;

impl Pass<'_> {
    /// Folds an artifact that the pass has just come to, or leaves it for later.
    #[inline(always)]
    pub(super) fn add_artifact(&mut self, inst: Inst) -> Outcome<()> {
        // A legal constant has nothing to look through, and so nothing to wait for.
        let is_done = match self.function.opcode(inst) {
            G_CONSTANT | G_IMPLICIT_DEF => self.is_legal(inst),
            _ => self.fold(inst)?,
        };
        if !is_done {
            self.scratch.artifacts.open(inst);
        }
        Ok(())
    }

    pub(super) fn combine_artifacts(&mut self) -> Outcome<()> {
        self.phase = Phase::Artifacts;
        while let Some(inst) = self.scratch.artifacts.next(self.function) {
            self.take_turn(inst)?;
            if !self.scratch.work.is_empty() {
                self.drain()?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn take_turn(&mut self, inst: Inst) -> Outcome<()> {
        if self.fold(inst)? {
            return Ok(());
        }
        if self.is_costly_move(self.function.opcode(inst)) {
            // Its users must have settled, since one of them may take it apart again.
            if self.scratch.artifacts.defer_to_users(self.function, inst) || self.split_accesses(inst)? {
                return Ok(());
            }
        }
        let illegal_operand = self.illegal_operand(inst);
        if illegal_operand.is_none() && self.is_legal(inst) {
            return Ok(());
        }
        if self.scratch.artifacts.defer_to_users(self.function, inst) {
            return Ok(());
        }
        match illegal_operand {
            Some((operand, inner)) => self.look_through(inst, operand, inner),
            None => self.apply_rule(inst),
        }
    }

    /// The one operand of a cast or an unmerge, if an illegal artifact defines it.
    #[inline(always)]
    fn illegal_operand(&mut self, inst: Inst) -> Option<(Reg, Inst)> {
        let (operand, inner) = inner_artifact(self.function, inst)?;
        let opcode = self.function.opcode(inst);
        let may_look_through = is_cast(opcode) || (opcode == G_UNMERGE_VALUES && !self.changes_lanes(inst));
        (may_look_through && self.is_illegal_artifact(inner)).then_some((operand, inner))
    }

    /// Steps 2 and 3.
    #[inline(never)]
    fn look_through(&mut self, inst: Inst, operand: Reg, inner: Inst) -> Outcome<()> {
        let is_combined = if slice::sees_through(self.function, inner) {
            let web = self.illegal_web(inner);
            if let Some(unmerge) = self.illegal_vector_unmerge_below(&web) {
                self.scratch.artifacts.block(inst, unmerge);
                return Ok(());
            }
            self.combine(inst, inner, |b| Some(slice::dissolve(b, &web)))?
        } else {
            [inst, inner].iter().all(|&inst| self.function.opcode(inst) == G_UNMERGE_VALUES)
                && self.combine(inst, inner, |b| unmerge_whole(b, operand, inner))?
        };
        if !is_combined {
            self.scratch.artifacts.block(inst, inner);
        }
        Ok(())
    }

    /// Replaces `inst` with what `build` makes by looking through `inner`, unless that is a step back.
    #[inline(always)]
    pub(super) fn combine(
        &mut self,
        inst: Inst,
        inner: Inst,
        build: impl FnOnce(&Context<'_>) -> Option<Regs>,
    ) -> Outcome<bool> {
        if self.function.is_in_bundle(inst) {
            return Ok(false);
        }
        let (mark, replacement) = self.build(inst, None, |b| Ok(build(b).map_or(Replacement::Keep, Into::into)))?;
        if matches!(replacement, Replacement::Keep) || self.is_step_back(inst, inner, mark.first_inst) {
            self.discard(mark);
            return Ok(false);
        }
        self.commit(inst, None, &replacement, mark).map(|()| true)
    }

    /// Whether a combine has turned an artifact that could stay into one that only a rule can remove. A widened
    /// constant is the plain case: folding its truncation would give the narrow constant again. It is no step back if
    /// the rules have no way for `inner` either.
    #[inline(never)]
    fn is_step_back(&mut self, inst: Inst, inner: Inst, first_new: usize) -> bool {
        let made_artifact = self.function.insts_since(first_new).any(|new| is_artifact(self.function.opcode(new)));
        made_artifact
            && !self.is_illegal_artifact(inst)
            && self.function.insts_since(first_new).any(|new| self.needs_rule(new))
            && !matches!(self.action(inner), Action::Unsupported(_))
    }

    /// Whether an instruction is an illegal artifact with no other to combine with, whose rule could give the pair
    /// back. The lowering of a scalar extension cannot: it reads its operand with one extension of another kind.
    fn needs_rule(&mut self, inst: Inst) -> bool {
        let is_scalar_extension = matches!(self.function.opcode(inst), G_ANYEXT | G_ZEXT | G_SEXT)
            && self.function.results(inst).all(|result| self.function.ty(result).is_scalar());
        self.is_illegal_artifact(inst)
            && self.illegal_operand(inst).is_none()
            && !(is_scalar_extension && matches!(self.action(inst), Action::Lower(_)))
    }

    /// Whether an instruction is an artifact that will certainly be replaced. A hook may keep one.
    fn is_illegal_artifact(&mut self, inst: Inst) -> bool {
        is_artifact(self.function.opcode(inst)) && !matches!(self.action(inst), Action::Legal | Action::Custom(_))
    }

    /// Whether an unmerge cuts a vector into something other than its lanes, and so folds with no build vector.
    fn changes_lanes(&self, unmerge: Inst) -> bool {
        let types = [self.function.results(unmerge).next(), self.function.source_reg(unmerge, 0)];
        let [Some(part), Some(whole)] = types.map(|reg| Some(self.function.ty(reg?).plain())) else { return false };
        whole.is_vector() && part.element() != whole.element()
    }

    /// An unmerge of a vector that feeds `web` and is illegal. Its lanes are not yet values that stay.
    fn illegal_vector_unmerge_below(&mut self, web: &slice::Web) -> Option<Inst> {
        let function = &*self.function;
        let defs = web.iter().flat_map(|&inst| function.source_regs(inst)).filter_map(|x| function.defined_by(x));
        let cuts = defs.filter(|&(opcode, def)| opcode == G_UNMERGE_VALUES && !slice::sees_through(function, def));
        cuts.map(|cut| cut.1).collect::<Vec<_>>().into_iter().filter(|&def| self.is_illegal_artifact(def)).min()
    }

    /// The illegal scalar artifacts, from `first` down to values that stay.
    fn illegal_web(&mut self, first: Inst) -> slice::Web {
        let mut web = slice::Web::from_iter([first]);
        let mut work = vec![(first, 0)];
        while let Some((inst, depth)) = work.pop() {
            for source in self.function.source_regs(inst).collect::<Regs>() {
                let def = self
                    .function
                    .def(source)
                    .filter(|&def| depth < slice::MAX_DEPTH && slice::sees_through(self.function, def));
                if let Some(def) = def.filter(|&def| self.is_illegal_artifact(def) && web.insert(def)) {
                    work.push((def, depth + 1));
                }
            }
        }
        web
    }
}
