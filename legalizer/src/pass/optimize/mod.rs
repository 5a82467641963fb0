//! The optimizing combiner. It is not the artifact combiner, and the legalizer does not need it.
//!
//! Each instruction is visited once, definitions before users, so its operands are as simple as they will get. It is
//! folded, or rewritten by the first `combine` pattern that applies. What that makes is visited next, and so on, but
//! one instruction of the input pays for at most [`FUEL`] rewrites. So the time is linear, and patterns that undo each
//! other cannot loop. Then [branches] on constants and useless [phis] go.
//!
//! In a function that is legalized, a rewrite is taken only if all that it makes is legal.

mod branches;
mod phis;

use gisel_mir::Inst;
use gisel_rules::table::Role;
use gisel_rules::{Action, Oracle, Verdict};

use super::Pass;
use super::failure::Outcome;
use crate::integer::divide;
use crate::prelude::*;
use crate::{Cause, LegalizeError, Replacement};

const FUEL: u32 = 16;

impl Pass<'_> {
    pub(crate) fn optimize(self) -> Result<(), LegalizeError> {
        let _span = tracing::debug_span!("combine", function = self.function.name()).entered();
        if self.function.property("regBankSelected").is_some_and(|value| value == "true") {
            let reason = "its registers have banks, which the combiner cannot give to new ones".to_owned();
            return Err(LegalizeError::new(Cause::Refused, self.function, reason));
        }
        self.transact(|pass| {
            pass.remove_trivial_phis();
            pass.visit_all()?;
            pass.fold_branches();
            pass.remove_trivial_phis();
            pass.erase_dead_cycles();
            // A rule may ask whether an operand is a constant, so an instruction that was legal may now need one.
            if pass.function.is_legalized() {
                pass.legalize()?;
            }
            pass.finish();
            Ok(())
        })
    }

    fn visit_all(&mut self) -> Outcome<()> {
        self.queue_all();
        let mut fuel = FUEL;
        while let Some(inst) = self.scratch.work.pop() {
            if inst.index() < self.original {
                fuel = FUEL;
            }
            match self.function.opcode(inst) {
                _ if fuel == 0 || self.function.block_of(inst).is_none() || self.function.is_in_bundle(inst) => {}
                COPY => self.forward_copy(inst),
                opcode if opcode.is_generic() || opcode == TARGET => fuel -= u32::from(self.simplify(inst)?),
                _ => {}
            }
        }
        Ok(())
    }

    /// Replaces an instruction by something simpler, and says whether it could.
    fn simplify(&mut self, inst: Inst) -> Outcome<bool> {
        let op = self.function.operation(inst);
        let is_typed = |reg| !self.function.ty(reg).is_none();
        if op.results().contains(&Type::NONE) || !op.all_regs().all(is_typed) {
            return Ok(false);
        }
        if self.attempt(inst, None, |b| b.simplify(&op).map(|value| Regs::from_slice(&[value])))? {
            return Ok(true);
        }
        for &pattern in self.oracle.patterns(Role::Combine, self.function, &op).iter() {
            if self.attempt(inst, Some(Oracle::verdict_of(pattern)), |b| b.apply_pattern(pattern, &op))? {
                return Ok(true);
            }
        }
        let is_division = matches!(op.opcode(), G_UDIV | G_SDIV | G_UREM | G_SREM);
        Ok(is_division && self.attempt(inst, None, |b| divided_by_constant(b, &op))?)
    }

    fn attempt(
        &mut self,
        inst: Inst,
        verdict: Option<Verdict>,
        build: impl FnOnce(&Context<'_>) -> Option<Regs>,
    ) -> Outcome<bool> {
        let (mark, replacement) = self.build(inst, verdict, |b| Ok(build(b).map_or(Replacement::Keep, Into::into)))?;
        let is_taken = match &replacement {
            Replacement::Values(values) => {
                self.keeps_types(inst, values)
                    && (!self.function.is_legalized() || self.is_all_legal(mark.first_inst, values))
            }
            _ => false,
        };
        if !is_taken {
            self.discard(mark);
            return Ok(false);
        }
        self.commit(inst, verdict, &replacement, mark).map(|()| true)
    }

    fn keeps_types(&self, inst: Inst, values: &[Reg]) -> bool {
        let ty = |reg| self.function.ty(reg).plain();
        self.function.results(inst).map(ty).eq(values.iter().copied().map(ty))
    }

    /// Whether each new instruction that will stay is legal.
    fn is_all_legal(&mut self, first_new: usize, values: &[Reg]) -> bool {
        self.function.insts_since(first_new).rev().all(|new| {
            let is_needed = |result: Reg| self.function.use_count(result) > 0 || values.contains(&result);
            if self.is_removable(new) && !self.function.results(new).any(is_needed) {
                self.function.erase(new);
                return true;
            }
            !self.function.opcode(new).is_generic() || matches!(self.action(new), Action::Legal)
        })
    }
}

/// Shifts, or a multiplication by the reciprocal where the machine has the high half of one. That is longer than a
/// division, so a function that asks for the least size keeps it.
fn divided_by_constant(b: &Context<'_>, op: &Operation) -> Option<Regs> {
    let divisor = b.constant_of(op.reg(1)).filter(|divisor| !divisor.is_zero())?;
    let is_signed = matches!(op.opcode(), G_SDIV | G_SREM);
    let magnitude = if is_signed { divisor.abs() } else { divisor };
    let doubled = op.ty().with_element_bits((2 * op.ty().element_bits()).min(Type::MAX_SCALAR_BITS));
    let has_high_half = b.is_native(if is_signed { G_SMULH } else { G_UMULH }, &[op.ty()])
        || (op.ty().is_scalar() && b.is_native(G_MUL, &[b.natural(doubled)]));
    let wants_least_size = b.read(|f| f.declaration().attributes().any(|attribute| attribute.0 == "minsize"));
    if wants_least_size || !(has_high_half || magnitude.exact_log2().is_some()) {
        return None;
    }
    match divide::by_constant(b, op) {
        Ok(Replacement::Values(values)) => Some(values),
        _ => None,
    }
}
