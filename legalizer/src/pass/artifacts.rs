//! Folding artifacts against each other, and settling those that stay alive.

use gisel_mir::Inst;

use super::failure::Failure;
use super::{Pass, slice};
use crate::Replacement;
use crate::prelude::*;
use crate::vector::gather::from_plain_bits;

#[inline]
pub(super) fn is_artifact(opcode: Opcode) -> bool {
    is_cast(opcode) || is_join(opcode) || matches!(opcode, G_CONSTANT | G_IMPLICIT_DEF | G_UNMERGE_VALUES)
}

#[inline]
pub(super) fn is_join(opcode: Opcode) -> bool {
    is_gather(opcode) || opcode == G_MERGE_VALUES
}

#[inline]
fn is_cast(opcode: Opcode) -> bool {
    matches!(opcode, G_TRUNC | G_ANYEXT | G_ZEXT | G_SEXT)
}

#[inline]
fn is_gather(opcode: Opcode) -> bool {
    matches!(opcode, G_BUILD_VECTOR | G_CONCAT_VECTORS)
}

fn keep_unless(values: Option<impl Into<Replacement>>) -> Rewritten {
    Ok(values.map_or(Replacement::Keep, Into::into))
}

impl Pass<'_> {
    /// The first source of an artifact and its definition, if that is an artifact to look through.
    #[inline(always)]
    fn inner_artifact(&mut self, inst: Inst) -> Option<(Reg, Inst)> {
        let source = self.function.source_reg(inst, 0)?;
        let (opcode, inner) = self.function.defined_by(source)?;
        let is_glue = is_artifact(opcode) || matches!(opcode, G_BUILD_VECTOR_TRUNC | G_SPLAT_VECTOR);
        (is_glue && !(self.is_settling && self.is_deliberate(inst, inner))).then_some((source, inner))
    }

    /// Whether a rule for an artifact made this pair, as when it widens a constant. Folding it would undo the rule.
    #[inline(never)]
    fn is_deliberate(&mut self, outer: Inst, inner: Inst) -> bool {
        let Some(maker) = self.maker(outer).filter(|&maker| self.maker(inner) == Some(maker)) else { return false };
        let record = self.scratch.records[maker];
        record.verdict.is_some()
            && is_artifact(self.function.opcode(record.inst))
            && self.function.opcode(inner) != G_MERGE_VALUES
            // A hook may keep the cast of a widened constant or undefined value, and folding it would undo the widening.
            && if matches!(self.function.opcode(inner), G_CONSTANT | G_IMPLICIT_DEF) { !self.must_go(outer) } else { self.is_legal(outer) }
    }

    /// Replaces an artifact if the definition of its source gives its value more directly.
    #[inline(always)]
    pub(super) fn fold(&mut self, inst: Inst) -> Result<bool, Box<Failure>> {
        self.inner_artifact(inst).map_or(Ok(false), |(source, inner)| self.fold_with(inst, source, inner))
    }

    #[inline(never)]
    fn fold_with(&mut self, inst: Inst, source: Reg, inner: Inst) -> Result<bool, Box<Failure>> {
        let (opcode, inner_opcode) = (self.function.opcode(inst), self.function.opcode(inner));
        let Some(ty) = self.function.results(inst).next().map(|result| self.function.ty(result).plain()) else {
            return Ok(false);
        };
        match opcode {
            G_UNMERGE_VALUES
                if (inner_opcode == G_TRUNC || (is_cast(inner_opcode) && !ty.is_vector()))
                    && self.function.ty(source).is_vector()
                    && !self.is_legal(inner) =>
            {
                self.rewrite(inst, None, |b| keep_unless(unmerge_before_cast(b, source, ty)))
            }
            G_UNMERGE_VALUES if inner_opcode == G_UNMERGE_VALUES => Ok(false),
            G_UNMERGE_VALUES => self.rewrite(inst, None, |b| keep_unless(b.fold_unmerge(source, ty))),
            _ if is_cast(opcode) && is_gather(inner_opcode) && !self.is_legal(inner) && !self.is_legal_cast(inst) => {
                self.rewrite(inst, None, |b| done(cast_pieces(b, opcode, ty, inner)))
            }
            _ if is_cast(opcode) && inner_opcode == G_UNMERGE_VALUES => Ok(false),
            _ if is_cast(opcode) => self.rewrite(inst, None, |b| {
                keep_unless(b.fold_cast(opcode, ty, source).filter(|&value| b.ty(value) == ty))
            }),
            _ if inner_opcode == G_UNMERGE_VALUES => self.rewrite(inst, None, |b| {
                keep_unless(b.unmerged_from(ty, &b.read(|f| f.source_regs(inst).collect::<Regs>())))
            }),
            _ => Ok(false),
        }
    }

    /// A scalable cast has no other way to go if its source is made of pieces.
    fn is_legal_cast(&mut self, cast: Inst) -> bool {
        self.function.results(cast).any(|result| self.function.ty(result).is_scalable()) && self.is_legal(cast)
    }

    /// Makes a live artifact legal. All its users are legal by now.
    pub(super) fn settle(&mut self, inst: Inst) -> Result<(), Box<Failure>> {
        if self.fold(inst)? {
            return Ok(());
        }
        let verdict = self.verdict(inst);
        let is_legal = matches!(verdict.action(), gisel_rules::Action::Legal);
        if is_legal {
            self.note_legal(inst, verdict);
        }
        if self.waits_for_users(inst, is_legal) {
            return Ok(());
        }
        let opcode = self.function.opcode(inst);
        let reads_one = is_cast(opcode) || (opcode == G_UNMERGE_VALUES && !self.changes_lanes(inst));
        let Some((source, inner)) = self.inner_artifact(inst).filter(|&(_, inner)| reads_one && self.must_go(inner))
        else {
            return if is_legal { Ok(()) } else { self.follow_rule(inst) };
        };
        if slice::sees_through(self.function, inner) {
            let reach = self.reach(inner);
            if let Some(lanes) = self.vector_below(&reach) {
                self.scratch.pending.defer(inst, &[lanes]);
                return Ok(());
            }
            return self.rewrite(inst, None, |b| slice::dissolve(b, &reach)).map(drop);
        }
        let is_piece_of_piece = opcode == G_UNMERGE_VALUES && self.function.opcode(inner) == G_UNMERGE_VALUES;
        if is_piece_of_piece && self.rewrite(inst, None, |b| keep_unless(unmerge_whole(b, source, inner)))? {
            return Ok(());
        }
        // The source goes first. What it becomes may fold with this artifact.
        self.scratch.pending.defer(inst, &[inner]);
        Ok(())
    }

    /// An artifact at the end of a loop is made before the value that it reads is rewritten, and so comes up
    /// too late. This puts such users first, since they may be all that keeps `inst` alive.
    fn waits_for_users(&mut self, inst: Inst, is_legal: bool) -> bool {
        let (function, pending) = (&*self.function, &mut self.scratch.pending);
        if !pending.reach(inst) || is_legal {
            return false;
        }
        // An unmerge may have come up already, and be waiting for the very artifact that `inst` replaced.
        let goes_first = |&user: &Inst| {
            let opcode = function.opcode(user);
            opcode == G_UNMERGE_VALUES || (is_artifact(opcode) && !pending.was_reached(user))
        };
        let users: Vec<Inst> =
            function.results(inst).flat_map(|result| function.users(result)).filter(goes_first).collect();
        if !users.is_empty() {
            pending.defer(inst, &users);
        }
        !users.is_empty()
    }

    /// Whether an unmerge cuts a vector into something other than its lanes, and so folds with no gathering.
    fn changes_lanes(&self, unmerge: Inst) -> bool {
        let types = [self.function.results(unmerge).next(), self.function.source_reg(unmerge, 0)];
        let [Some(part), Some(whole)] = types.map(|reg| Some(self.function.ty(reg?).plain())) else { return false };
        whole.is_vector() && part.element() != whole.element()
    }

    /// Whether an artifact will certainly be replaced. A hook may keep one.
    fn must_go(&mut self, artifact: Inst) -> bool {
        let action = self.action(artifact);
        is_artifact(self.function.opcode(artifact))
            && !matches!(action, gisel_rules::Action::Legal | gisel_rules::Action::Custom(_))
    }

    /// An unmerge of a vector that feeds `reach` and must go. Its lanes are not yet values that stay.
    fn vector_below(&mut self, reach: &slice::Reach) -> Option<Inst> {
        let function = &*self.function;
        let defs = reach.iter().flat_map(|&inst| function.source_regs(inst)).filter_map(|x| function.defined_by(x));
        let cuts = defs.filter(|&(opcode, def)| opcode == G_UNMERGE_VALUES && !slice::sees_through(function, def));
        cuts.map(|cut| cut.1).collect::<Vec<_>>().into_iter().filter(|&def| self.must_go(def)).min()
    }

    /// The scalar artifacts that must go, from `first` down to values that stay.
    fn reach(&mut self, first: Inst) -> slice::Reach {
        let (mut reach, mut work) = (slice::Reach::from_iter([first]), vec![(first, 0)]);
        while let Some((inst, depth)) = work.pop() {
            for source in self.function.source_regs(inst).collect::<Regs>() {
                let def = self
                    .function
                    .def(source)
                    .filter(|&def| depth < slice::MAX_DEPTH && slice::sees_through(self.function, def));
                if let Some(def) = def.filter(|&def| self.must_go(def) && reach.insert(def)) {
                    work.push((def, depth + 1));
                }
            }
        }
        reach
    }
}

/// A cast of a gathered vector, as a gathering of casts.
fn cast_pieces(b: &Context<'_>, opcode: Opcode, ty: Type, gather: Inst) -> Reg {
    let pieces: Regs = b.read(|f| f.source_regs(gather).collect());
    let cast = |&piece: &Reg| {
        from_plain_bits(b, b.ty(piece).with_element(ty), b.resize(Extension::made_by(opcode), ty, piece))
    };
    b.gather(&pieces.iter().map(cast).collect::<Regs>())
}

/// The pieces of a cast vector, as cast pieces.
fn unmerge_before_cast(b: &Context<'_>, cast: Reg, part: Type) -> Option<Regs> {
    let (opcode, x) = b.producer(cast).filter(|_| part.element() == b.ty(cast).element())?;
    let pieces = b.unmerge(x, part.with_element(b.ty(x)));
    Some(pieces.iter().map(|&piece| b.resize(Extension::made_by(opcode), part, piece)).collect())
}

/// The pieces of a piece of a vector, cut from the whole.
fn unmerge_whole(b: &Context<'_>, piece: Reg, inner: Inst) -> Option<Regs> {
    let (whole, index) = b.read(|f| f.source_reg(inner, 0).zip(f.result_index(piece)))?;
    let (part, count) = b.read(|f| Some((f.ty(f.results(b.inst()).next()?).plain(), f.result_count(b.inst()))))?;
    let same_lanes = [b.ty(whole), b.ty(piece)].iter().all(|ty| ty.is_vector() && ty.element() == part.element());
    same_lanes.then(|| Regs::from_slice(&b.unmerge(whole, part)[index * count..][..count]))
}
