//! The combines: the ways to compute an artifact without the artifact that defines its operand.

use gisel_mir::{Function, Inst};
use gisel_rules::{Action, Query};

use crate::Replacement;
use crate::lower::vector::build::from_plain_bits;
use crate::prelude::*;
use crate::rewriter::artifact::{is_artifact, is_cast, is_merge_like};
use crate::rewriter::{Outcome, Rewriter};

/// The first operand of an artifact and its definition, if a combine can look through that.
#[inline(always)]
pub(super) fn inner_artifact(function: &Function, inst: Inst) -> Option<(Reg, Inst)> {
    let operand = function.source_reg(inst, 0)?;
    let (opcode, inner) = function.defined_by(operand)?;
    (is_artifact(opcode) || matches!(opcode, G_BUILD_VECTOR_TRUNC | G_SPLAT_VECTOR)).then_some((operand, inner))
}

fn one(value: Reg) -> Regs {
    Regs::from_slice(&[value])
}

/// Tries the combines that never add work, and says whether one replaced the artifact.
#[inline(always)]
pub(super) fn fold(r: &mut Rewriter<'_>, inst: Inst) -> Outcome<bool> {
    if r.function.source_regs(inst).any(|x| r.function.is_widened(x)) {
        return fold_widened(r, inst);
    }
    inner_artifact(r.function, inst).map_or(Ok(false), |(operand, inner)| fold_with(r, inst, operand, inner))
}

/// [`fold`] for an artifact that reads a value in the map of widened values. An extension back to the wide type makes no
/// artifact, so it is no step back and needs no truncation to look at.
#[inline(never)]
fn fold_widened(r: &mut Rewriter<'_>, inst: Inst) -> Outcome<bool> {
    let function = &*r.function;
    let opcode = function.opcode(inst);
    if let (true, &[Operand::Reg(result), Operand::Reg(operand)]) = (is_cast(opcode), function.operands(inst))
        && let Some(wide) = function.truncated_from(operand.reg()).map(|wide| function.ty(wide))
        && wide.is_scalar()
        && wide == function.ty(result.reg())
        && !function.is_in_bundle(inst)
    {
        let extend = |b: &Context<'_>| done(b.resize(Extension::made_by(opcode), wide, operand.reg()));
        let (mark, replacement) = r.build(inst, None, extend)?;
        r.commit(inst, None, &replacement, mark)?;
        return Ok(true);
    }
    r.settle_all_widened();
    fold(r, inst)
}

/// The one operand of a cast or an unmerge, if an illegal artifact defines it.
#[inline(always)]
pub(super) fn illegal_operand(r: &mut Rewriter<'_>, inst: Inst) -> Option<(Reg, Inst)> {
    let (operand, inner) = inner_artifact(r.function, inst)?;
    let opcode = r.function.opcode(inst);
    let may_look_through = is_cast(opcode) || (opcode == G_UNMERGE_VALUES && !changes_lanes(r, inst));
    (may_look_through && is_illegal_artifact(r, inner)).then_some((operand, inner))
}

/// Replaces `inst` with what `build` makes by looking through `inner`, unless that is a step back.
#[inline(always)]
pub(super) fn combine(
    r: &mut Rewriter<'_>,
    inst: Inst,
    inner: Inst,
    build: impl FnOnce(&Context<'_>) -> Option<Regs>,
) -> Outcome<bool> {
    if r.function.is_in_bundle(inst) {
        return Ok(false);
    }
    let (mark, replacement) = r.build(inst, None, |b| Ok(build(b).map_or(Replacement::Keep, Into::into)))?;
    if matches!(replacement, Replacement::Keep) || is_step_back(r, inst, inner, mark.first_inst) {
        r.discard(mark);
        return Ok(false);
    }
    r.commit(inst, None, &replacement, mark).map(|()| true)
}

/// Whether a combine has turned an artifact that could stay into one that only a rule can remove. A widened
/// constant is the plain case: folding its truncation would give the narrow constant again. It is no step back if
/// the rules have no way for `inner` either.
#[inline(never)]
fn is_step_back(r: &mut Rewriter<'_>, inst: Inst, inner: Inst, first_new: usize) -> bool {
    let made_artifact = r.function.insts_since(first_new).any(|new| is_artifact(r.function.opcode(new)));
    made_artifact
        && !is_illegal_artifact(r, inst)
        && r.function.insts_since(first_new).any(|new| needs_rule(r, new))
        && !matches!(r.action(inner), Action::Unsupported(_))
}

/// Whether an instruction is an illegal artifact with no other to combine with, whose rule could give the pair
/// back. The lowering of a scalar extension cannot: it reads its operand with one extension of another kind.
fn needs_rule(r: &mut Rewriter<'_>, inst: Inst) -> bool {
    let is_scalar_extension = matches!(r.function.opcode(inst), G_ANYEXT | G_ZEXT | G_SEXT)
        && r.function.results(inst).all(|result| r.function.ty(result).is_scalar());
    is_illegal_artifact(r, inst)
        && illegal_operand(r, inst).is_none()
        && !(is_scalar_extension && matches!(r.action(inst), Action::Lower(_)))
}

/// Whether an instruction is an artifact that will certainly be replaced. A hook may keep one.
pub(super) fn is_illegal_artifact(r: &mut Rewriter<'_>, inst: Inst) -> bool {
    is_artifact(r.function.opcode(inst)) && !matches!(r.action(inst), Action::Legal | Action::Custom(_))
}

/// Whether an unmerge cuts a vector into something other than its lanes, and so folds with no build vector.
fn changes_lanes(r: &Rewriter<'_>, unmerge: Inst) -> bool {
    let types = [r.function.results(unmerge).next(), r.function.source_reg(unmerge, 0)];
    let [Some(part), Some(whole)] = types.map(|reg| Some(r.function.ty(reg?).plain())) else { return false };
    whole.is_vector() && part.element() != whole.element()
}

#[inline(never)]
fn fold_with(r: &mut Rewriter<'_>, inst: Inst, operand: Reg, inner: Inst) -> Outcome<bool> {
    let opcode = r.function.opcode(inst);
    let inner_opcode = r.function.opcode(inner);
    let Some(ty) = r.function.results(inst).next().map(|result| r.function.ty(result).plain()) else {
        return Ok(false);
    };
    let reads_vector = r.function.ty(operand).is_vector();
    match (opcode, inner_opcode) {
        // merge(unmerge(x)) = x
        (_, G_UNMERGE_VALUES) if is_merge_like(opcode) => combine(r, inst, inner, |b| {
            let pieces: Regs = b.read(|f| f.source_regs(inst).collect());
            b.unmerged_from(ty, &pieces).or_else(|| subvector(b, ty, &pieces)).map(one)
        }),
        _ if is_merge_like(opcode) || inner_opcode == G_UNMERGE_VALUES => Ok(false),
        // A cast of each piece is longer than one of the vector, so a pair that is legal stays. So does the pair that
        // padding has made of a cast with one scalable lane.
        (G_UNMERGE_VALUES, _)
            if reads_vector
                && !(ty.is_scalable() && ty.lanes() == 1)
                && (inner_opcode == G_TRUNC || (is_cast(inner_opcode) && !ty.is_vector()))
                && !(r.is_legal(inner) && r.is_legal(inst)) =>
        {
            combine(r, inst, inner, |b| unmerge_before_cast(b, operand, ty))
        }
        (G_UNMERGE_VALUES, _) => combine(r, inst, inner, |b| b.fold_unmerge(operand, ty)),
        (_, G_CONSTANT) if is_widened_constant(r, inst, inner, ty) => Ok(false),
        // A narrow splat has become this.
        (G_TRUNC, G_SPLAT_VECTOR) if ty.is_scalable() => Ok(false),
        // Nothing else can take a scalable vector apart again, so its legal cast stays.
        (_, G_BUILD_VECTOR | G_CONCAT_VECTORS) if !(r.is_legal(inner) || (ty.is_scalable() && r.is_legal(inst))) => {
            combine(r, inst, inner, |b| Some(one(cast_pieces(b, opcode, ty, inner))))
        }
        _ => combine(r, inst, inner, |b| b.fold_cast(opcode, ty, operand).filter(|&value| b.ty(value) == ty).map(one)),
    }
}

/// Whether a legal cast of a legal constant is how the target has a constant of type `ty`, for which it has no rule.
/// Folding the pair would be a [step back](is_step_back), and this tells so before anything is built.
fn is_widened_constant(r: &mut Rewriter<'_>, cast: Inst, constant: Inst, ty: Type) -> bool {
    ty.is_scalar() && r.is_legal(cast) && r.is_legal(constant) && !r.info.is_native(&Query::new(G_CONSTANT, &[ty]))
}

/// `cast(build_vector(a, b)) = build_vector(cast(a), cast(b))`, and the same for a concat.
fn cast_pieces(b: &Context<'_>, opcode: Opcode, ty: Type, vector: Inst) -> Reg {
    let pieces: Regs = b.read(|f| f.source_regs(vector).collect());
    if let Some(whole) = truncated_vector(b, ty, &pieces) {
        let extension = Extension::made_by(opcode);
        return b.extend_inreg(extension, b.anyext(ty, whole), b.bits(pieces[0]).min(ty.element_bits()));
    }
    let cast = |&piece: &Reg| {
        from_plain_bits(b, b.ty(piece).with_element(ty), b.resize(Extension::made_by(opcode), ty, piece))
    };
    b.build_vector(&pieces.iter().map(cast).collect::<Regs>())
}

/// The vector whose lanes were each truncated to give `lanes`, if the target computes on it and on vectors of `ty`.
fn truncated_vector(b: &Context<'_>, ty: Type, lanes: &[Reg]) -> Option<Reg> {
    let source = |lane: Reg| b.producer(lane).filter(|def| def.0 == G_TRUNC).map(|def| def.1);
    let is_undefined = |lane: Reg| b.read(|f| f.is_undefined(lane));
    let wide_lanes: Regs =
        lanes.iter().map(|&lane| source(lane).or(is_undefined(lane).then_some(lane))).collect::<Option<_>>()?;
    let wide = b.ty(wide_lanes[0]).with_lanes(ty.lanes());
    let is_usable = b.ty(lanes[0]).is_scalar() && [ty, wide].iter().all(|&ty| b.is_native(G_ADD, &[ty]));
    let opcode = if wide.element_bits() > ty.element_bits() { G_TRUNC } else { G_ANYEXT };
    b.unmerged_from(wide, &wide_lanes).filter(|_| is_usable && (wide == ty || b.is_selected(opcode, &[ty, wide])))
}

/// `build_vector(a run of the lanes of x)` is a piece of a coarser `unmerge(x)`, if the target has that.
fn subvector(b: &Context<'_>, ty: Type, lanes: &[Reg]) -> Option<Reg> {
    let (whole, first) = b.read(|f| {
        let unmerge = f.def(lanes[0])?;
        let first = f.result_index(lanes[0])?;
        let run = f.operands(unmerge).get(first..first + lanes.len())?.iter().filter_map(|lane| lane.reg());
        Some((f.source_reg(unmerge, 0).filter(|_| run.eq(lanes.iter().copied()))?, first))
    })?;
    let is_piece = b.ty(lanes[0]) == ty.element()
        && ty.is_vector()
        && b.ty(whole).element() == ty.element()
        && b.ty(whole).lanes().is_multiple_of(ty.lanes())
        && first.is_multiple_of(lanes.len());
    (is_piece && b.is_selected(G_UNMERGE_VALUES, &[ty, b.ty(whole)])).then(|| b.unmerge(whole, ty)[first / lanes.len()])
}

/// `unmerge(cast(x)) = cast(each piece of unmerge(x))`
fn unmerge_before_cast(b: &Context<'_>, cast: Reg, part: Type) -> Option<Regs> {
    let (opcode, x) = b.producer(cast).filter(|_| part.element() == b.ty(cast).element())?;
    let pieces = b.unmerge(x, part.with_element(b.ty(x)));
    Some(pieces.iter().map(|&piece| b.resize(Extension::made_by(opcode), part, piece)).collect())
}

/// `unmerge(a piece of unmerge(x))` is some of the pieces of a finer `unmerge(x)`.
pub(super) fn unmerge_whole(b: &Context<'_>, piece: Reg, inner: Inst) -> Option<Regs> {
    let (whole, index) = b.read(|f| f.source_reg(inner, 0).zip(f.result_index(piece)))?;
    let (part, count) = b.read(|f| Some((f.ty(f.results(b.inst()).next()?).plain(), f.result_count(b.inst()))))?;
    let same_lanes = [b.ty(whole), b.ty(piece)].iter().all(|ty| ty.is_vector() && ty.element() == part.element());
    same_lanes.then(|| Regs::from_slice(&b.unmerge(whole, part)[index * count..][..count]))
}
