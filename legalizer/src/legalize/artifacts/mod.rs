//! The artifact combiner.
//!
//! Rewrites are connected by *artifacts*: extensions, truncations, merges, unmerges and constants. Most have no legal
//! form and need none, since the next rewrite takes them apart again. A [combine](self::folds) replaces an artifact
//! by looking through the one that defines its operand. That one dies with its last user.
//!
//! **Invariant.** Between two steps of the combiner, every instruction is legal or is an artifact on the
//! [worklist](crate::rewriter::worklist). So when that is empty the function is legal.
//!
//! **Order.** A fold never adds work, and is tried as soon as an artifact is made. Anything else is done only to an
//! artifact that is really needed, so it waits until its users have had their turn. An artifact then takes the first
//! of these steps that applies:
//!
//! 1. It folds, perhaps with a load or a store that is [split](self::accesses) for it.
//! 2. If it reads bits of illegal scalar artifacts, it [reads them](self::slice) from the values beneath.
//! 3. If it reads any other illegal artifact, that goes first, since what it becomes may fold.
//! 4. Its rule is applied, which may be `legal`.
//!
//! **Why it ends.** After a combine, the new code reads only values from further up the graph of definitions, which
//! has no cycle since a phi is no artifact. Waiting ends too: an artifact waits for users only while they are open, and
//! a user that waits for its operand is not. So only rules can go on for ever, and the limit on depth reports that. A
//! combine cannot make a sound rule loop by undoing it: a rule turns an artifact into a legal one over another, and
//! [no combine](combine) turns a legal artifact into one that needs a rule.

mod accesses;
mod folds;
mod slice;

use gisel_mir::Inst;
use gisel_rules::Action;

use self::accesses::{is_costly_move, split_accesses};
use self::folds::{combine, fold, illegal_operand, is_illegal_artifact, unmerge_whole};
use crate::prelude::*;
use crate::rewriter::artifact::is_cast;
use crate::rewriter::{Outcome, Rewriter};

/// Folds an artifact that the pass has just come to, or leaves it for later. It says whether it needs its rule at once.
#[inline(always)]
pub(super) fn add_artifact(r: &mut Rewriter<'_>, inst: Inst) -> Outcome<bool> {
    // A legal constant has nothing to look through, and so nothing to wait for.
    let is_done = match r.function.opcode(inst) {
        G_CONSTANT | G_IMPLICIT_DEF => r.is_legal(inst),
        _ => fold(r, inst)?,
    };
    let needs_rule = !is_done && is_padded_scalable_cast(r, inst);
    if !is_done && !needs_rule {
        r.scratch.artifacts.open(inst);
    }
    Ok(needs_rule)
}

/// Such a cast has no lanes to fold with, and its users must find it padded: nothing else can hold its result.
#[inline]
fn is_padded_scalable_cast(r: &mut Rewriter<'_>, inst: Inst) -> bool {
    is_cast(r.function.opcode(inst))
        && r.function.results(inst).any(|result| r.function.ty(result).is_scalable())
        && matches!(r.action(inst), Action::More(..))
}

/// Gives an artifact its turn, and says whether it needs its rule.
#[inline(always)]
pub(super) fn take_turn(r: &mut Rewriter<'_>, inst: Inst) -> Outcome<bool> {
    if fold(r, inst)? {
        return Ok(false);
    }
    if is_costly_move(r, r.function.opcode(inst)) {
        // Its users must have settled, since one of them may take it apart again.
        if r.scratch.artifacts.defer_to_users(r.function, inst) || split_accesses(r, inst)? {
            return Ok(false);
        }
    }
    let operand = illegal_operand(r, inst);
    if operand.is_none() && r.is_legal(inst) {
        return Ok(false);
    }
    if r.scratch.artifacts.defer_to_users(r.function, inst) {
        return Ok(false);
    }
    match operand {
        Some((operand, inner)) => look_through(r, inst, operand, inner).map(|()| false),
        None => Ok(true),
    }
}

/// Steps 2 and 3.
#[inline(never)]
fn look_through(r: &mut Rewriter<'_>, inst: Inst, operand: Reg, inner: Inst) -> Outcome<()> {
    let is_combined = if slice::sees_through(r.function, inner) {
        let artifacts = illegal_artifacts_below(r, inner);
        if let Some(unmerge) = illegal_vector_unmerge_below(r, &artifacts) {
            r.scratch.artifacts.block(inst, unmerge);
            return Ok(());
        }
        combine(r, inst, inner, |b| Some(slice::read_through(b, &artifacts)))?
    } else {
        [inst, inner].iter().all(|&inst| r.function.opcode(inst) == G_UNMERGE_VALUES)
            && combine(r, inst, inner, |b| unmerge_whole(b, operand, inner))?
    };
    if !is_combined {
        r.scratch.artifacts.block(inst, inner);
    }
    Ok(())
}

/// An unmerge of a vector that feeds `artifacts` and is illegal. Its lanes are not yet values that stay.
fn illegal_vector_unmerge_below(r: &mut Rewriter<'_>, artifacts: &slice::ArtifactSet) -> Option<Inst> {
    let function = &*r.function;
    let defs = artifacts.iter().flat_map(|&inst| function.source_regs(inst)).filter_map(|x| function.defined_by(x));
    let cuts = defs.filter(|&(opcode, def)| opcode == G_UNMERGE_VALUES && !slice::sees_through(function, def));
    cuts.map(|cut| cut.1).collect::<Vec<_>>().into_iter().filter(|&def| is_illegal_artifact(r, def)).min()
}

/// The illegal scalar artifacts, from `first` down to values that stay.
fn illegal_artifacts_below(r: &mut Rewriter<'_>, first: Inst) -> slice::ArtifactSet {
    let mut artifacts = slice::ArtifactSet::from_iter([first]);
    let mut work = vec![(first, 0)];
    while let Some((inst, depth)) = work.pop() {
        for source in r.function.source_regs(inst).collect::<Regs>() {
            let def =
                r.function.def(source).filter(|&def| depth < slice::MAX_DEPTH && slice::sees_through(r.function, def));
            if let Some(def) = def.filter(|&def| is_illegal_artifact(r, def) && artifacts.insert(def)) {
                work.push((def, depth + 1));
            }
        }
    }
    artifacts
}
