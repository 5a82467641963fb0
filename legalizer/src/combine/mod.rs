//! The optimizing combiner. It is not the artifact combiner, and the legalizer does not need it.
//!
//! Each instruction is visited once, definitions before users, so its operands are as simple as they will get. It is
//! folded, or rewritten by the first `combine` pattern that applies. What that makes is visited next, and so on, but
//! one instruction of the input pays for at most [`FUEL`] rewrites. So the time is linear, and patterns that undo each
//! other cannot loop. Then [branches] on constants and useless [phis] go.
//!
//! In a function that is legalized, a rewrite is taken only if all that it makes is legal, and [extensions] move into
//! loads and through phis.

mod branches;
mod extensions;
mod phis;

use gisel_mir::{Inst, Properties};
use gisel_rules::{Action, Decision, LegalizerInfo, Query};

use crate::lower::integer::divide;
use crate::prelude::*;
use crate::rewriter::{Outcome, Rewriter};
use crate::{Cause, LegalizeError, Replacement, legalize};

const FUEL: u32 = 16;

pub(crate) fn run(rewriter: Rewriter<'_>) -> Result<(), LegalizeError> {
    let _span = tracing::debug_span!("combine", function = rewriter.function.name()).entered();
    if rewriter.function.property("regBankSelected").is_some_and(|value| value == "true") {
        let reason = "its registers have banks, which the combiner cannot give to new ones".to_owned();
        return Err(LegalizeError::new(Cause::Refused, rewriter.function, reason));
    }
    rewriter.transact(|r| {
        r.function.remove_trivial_phis();
        if r.function.is_legalized() {
            let cheap = &r.config.subtarget().machine.cheap_sign_extensions;
            extensions::extend_phis(r.function, cheap, |ty| r.info.is_selected(&Query::new(G_PHI, &[ty])));
            r.scratch.history.add_unrecorded(r.function.inst_capacity());
        }
        visit_all(r)?;
        branches::fold_branches(r);
        r.function.remove_trivial_phis();
        phis::erase_dead_cycles(r);
        let is_legalized = r.function.is_legalized();
        let mut pass = legalize::Pass::new(r);
        // A rule may ask whether an operand is a constant, so an instruction that was legal may now need one.
        if is_legalized {
            pass.legalize()?;
        }
        pass.finish()?;
        if is_legalized { pass.preselect() } else { Ok(()) }
    })
}

fn visit_all(r: &mut Rewriter<'_>) -> Outcome<()> {
    r.queue_all();
    let given = r.function.inst_capacity();
    let mut fuel = FUEL;
    while let Some(inst) = r.scratch.work.pop() {
        if inst.index() < given {
            fuel = FUEL;
        }
        match r.function.opcode(inst) {
            _ if fuel == 0 || r.function.block_of(inst).is_none() || r.function.is_in_bundle(inst) => {}
            COPY => r.forward_copy(inst),
            opcode if opcode.is_generic() || opcode == TARGET => fuel -= u32::from(simplify(r, inst)?),
            _ => {}
        }
    }
    Ok(())
}

/// Replaces an instruction by something simpler, and says whether it could.
fn simplify(r: &mut Rewriter<'_>, inst: Inst) -> Outcome<bool> {
    if r.function.is_legalized()
        && extensions::is_extended_load(r.function, inst)
        && attempt(r, inst, None, extensions::extended_load)?
    {
        return Ok(true);
    }
    let patterns = r.scratch.combines.of(r.info, r.function, inst);
    let may_fold = r.function.opcode(inst).is(Properties::LANEWISE);
    if patterns.is_empty() && !may_fold {
        return Ok(false);
    }
    let op = r.function.operation(inst);
    let is_typed = |reg| !r.function.ty(reg).is_none();
    if op.results().contains(&Type::NONE) || !op.all_regs().all(is_typed) {
        return Ok(false);
    }
    if attempt(r, inst, None, |b| b.simplify(&op).map(|value| Regs::from_slice(&[value])))? {
        return Ok(true);
    }
    for pattern in patterns {
        let Some(plan) = r.info.plan(pattern, r.function, &op) else { continue };
        if attempt(r, inst, Some(LegalizerInfo::decision_of(pattern)), |b| Some(b.build_plan(&plan)))? {
            return Ok(true);
        }
    }
    let is_division = matches!(op.opcode(), G_UDIV | G_SDIV | G_UREM | G_SREM);
    Ok(is_division && attempt(r, inst, None, |b| divided_by_constant(b, &op))?)
}

fn attempt(
    r: &mut Rewriter<'_>,
    inst: Inst,
    decision: Option<Decision>,
    build: impl FnOnce(&Context<'_>) -> Option<Regs>,
) -> Outcome<bool> {
    let (mark, replacement) = r.build(inst, decision, |b| Ok(build(b).map_or(Replacement::Keep, Into::into)))?;
    let is_taken = match &replacement {
        Replacement::Values(values) => {
            keeps_types(r, inst, values) && (!r.function.is_legalized() || is_all_legal(r, mark.first_inst, values))
        }
        _ => false,
    };
    if !is_taken {
        r.discard(mark);
        return Ok(false);
    }
    r.commit(inst, decision, &replacement, mark).map(|()| true)
}

fn keeps_types(r: &Rewriter<'_>, inst: Inst, values: &[Reg]) -> bool {
    let ty = |reg| r.function.ty(reg).plain();
    r.function.results(inst).map(ty).eq(values.iter().copied().map(ty))
}

/// Whether each new instruction that will stay is legal.
fn is_all_legal(r: &mut Rewriter<'_>, first_new: usize, values: &[Reg]) -> bool {
    r.function.insts_since(first_new).rev().all(|new| {
        let is_needed = |result: Reg| r.function.use_count(result) > 0 || values.contains(&result);
        if r.is_removable(new) && !r.function.results(new).any(is_needed) {
            r.function.erase(new);
            return true;
        }
        !r.function.opcode(new).is_generic() || matches!(r.action(new), Action::Legal)
    })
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
