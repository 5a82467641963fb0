//! The semantics of the opcodes that rearrange bits and lanes.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Opcode, Operand, Type};
use smallvec::smallvec;

use super::bits::Bits;
use super::lane::{Lane, Value};
use super::{Call, Evaluator, Step, Values, reordering, unsupported};

impl<B: Bits> Evaluator<'_, B> {
    pub(super) fn rearrange(&self, call: &Call<'_, B>) -> Step<Values<B>> {
        let Call { function, op, values, .. } = *call;
        let ty = op.ty();
        let width = op.ty().element_bits();
        let constant = || {
            function
                .operand_value(op.sources()[0])
                .map_or_else(|| unsupported("a malformed constant"), |value| Ok(B::literal(value.sext(width))))
        };
        let scaled = |index: i64, ty: Type| index as usize * (self.lanes(ty) / ty.lanes()) as usize;
        let poison = || smallvec![self.poisoned(B::number(width, 0).into(), &B::flag(true)); self.lanes(ty) as usize];
        let value: Value<B> = match op.opcode() {
            G_CONSTANT | G_FCONSTANT => smallvec![constant()?.into()],
            G_VSCALE => smallvec![constant()?.times(&B::number(width, self.vscale.into())).into()],
            G_STEP_VECTOR => (0..self.lanes(ty))
                .map(|at| Ok(constant()?.times(&B::number(width, at.into())).into()))
                .collect::<Step<_>>()?,
            G_BITCAST => self.bitcast(ty, &values[0]),
            G_MERGE_VALUES => Lane::concat(&values.iter().flatten().cloned().collect::<Vec<_>>()).cut(width),
            G_UNMERGE_VALUES => {
                let lanes = if values[0][0].bits.width() == width {
                    values[0].clone()
                } else {
                    Lane::concat(&values[0]).cut(width)
                };
                return Ok(lanes.chunks(self.lanes(ty) as usize).map(Value::from).collect());
            }
            G_EXTRACT => Lane::concat(&values[0]).slice(op.imm(1) as u32, ty.bits()).cut(width),
            G_INSERT => {
                let whole = Lane::concat(&values[0]);
                let field = Lane::concat(&values[1]);
                let start = op.imm(2) as u32;
                let part = |from: u32, to: u32| (from < to).then(|| whole.slice(from, to - from));
                let pieces = [part(0, start), Some(field.clone()), part(start + field.bits.width(), ty.bits())];
                Lane::concat(&pieces.into_iter().flatten().collect::<Vec<_>>()).cut(width)
            }
            G_BUILD_VECTOR | G_BUILD_VECTOR_TRUNC | G_CONCAT_VECTORS => {
                values.iter().flatten().map(|lane| lane.slice(0, width)).collect()
            }
            G_SPLAT_VECTOR => smallvec![values[0][0].slice(0, width); self.lanes(ty) as usize],
            G_EXTRACT_SUBVECTOR if scaled(op.imm(1), ty) + self.lanes(ty) as usize > values[0].len() => poison(),
            G_INSERT_SUBVECTOR if scaled(op.imm(2), call.types[1]) + values[1].len() > values[0].len() => poison(),
            G_EXTRACT_SUBVECTOR => values[0][scaled(op.imm(1), ty)..][..self.lanes(ty) as usize].into(),
            G_INSERT_SUBVECTOR => {
                let mut lanes = values[0].clone();
                lanes[scaled(op.imm(2), call.types[1])..][..values[1].len()].clone_from_slice(&values[1]);
                lanes
            }
            G_EXTRACT_VECTOR_ELT => {
                let lanes = &values[0];
                let index = &values[1][0];
                let found = lanes
                    .iter()
                    .enumerate()
                    .fold(lanes[0].clone(), |found, (at, lane)| Lane::pick(&is_at(&index.bits, at), lane, &found));
                smallvec![self.poisoned(self.stretched(&found, width), &misses(index, lanes.len()))]
            }
            G_INSERT_VECTOR_ELT => {
                let new = values[1][0].slice(0, width);
                let index = &values[2][0];
                let placed =
                    values[0].iter().enumerate().map(|(at, old)| Lane::pick(&is_at(&index.bits, at), &new, old));
                placed.map(|lane| self.poisoned(lane, &misses(index, values[0].len()))).collect()
            }
            G_SHUFFLE_VECTOR => {
                let Operand::Mask(mask) = op.sources()[2] else { return unsupported("a malformed mask") };
                let mask = function.mask(mask);
                let all = [&values[0][..], &values[1][..]].concat();
                let lane = |at: usize| {
                    usize::try_from(mask[at % mask.len()])
                        .map_or_else(|_| self.unspecified(width), |from| all[from].clone())
                };
                (0..self.lanes(ty) as usize).map(lane).collect()
            }
            G_VECTOR_COMPRESS => self.compress(call),
            opcode => {
                let Some(step) = opcode.reduced_by() else { return unsupported(format!("{opcode} has no semantics")) };
                smallvec![self.stretched(&self.reduce(step, call)?, width)]
            }
        };
        Ok(smallvec![value])
    }

    /// The lanes as one number, in the order that memory gives them.
    pub(crate) fn packed(&self, lanes: &[Lane<B>]) -> Lane<B> {
        if self.layout.is_big_endian() {
            Lane::concat(&lanes.iter().rev().cloned().collect::<Vec<_>>())
        } else {
            Lane::concat(lanes)
        }
    }

    /// A poison lane spoils only the lanes that share bits with it, as it would through memory.
    fn bitcast(&self, ty: Type, lanes: &[Lane<B>]) -> Value<B> {
        let from = lanes[0].bits.width();
        let to = ty.element_bits();
        if lanes.len() == 1 || !ty.is_vector() || lanes.iter().all(Lane::is_sure) {
            return self.unpacked(ty, &self.packed(lanes));
        }
        let common =
            (1..=from.min(to)).rfind(|bits| from.is_multiple_of(*bits) && to.is_multiple_of(*bits)).unwrap_or(1);
        let pieces: Vec<Lane<B>> = lanes.iter().flat_map(|lane| self.unpacked(Type::scalar(common), lane)).collect();
        pieces.chunks((to / common) as usize).map(|lane| self.packed(lane)).collect()
    }

    pub(crate) fn unpacked(&self, ty: Type, whole: &Lane<B>) -> Value<B> {
        let mut lanes = whole.cut(ty.element_bits());
        if self.layout.is_big_endian() {
            lanes.reverse();
        }
        lanes
    }

    fn compress(&self, Call { values, types, .. }: &Call<'_, B>) -> Value<B> {
        let mut lanes = values[2].clone();
        let mut next = B::number(32, 0);
        let mut is_vague = B::flag(false);
        for (lane, chosen) in values[0].iter().zip(&values[1]) {
            let chosen = self.truth(types[1], chosen);
            lanes
                .iter_mut()
                .enumerate()
                .for_each(|(at, old)| *old = Lane::pick(&chosen.bits.and(&is_at(&next, at)), lane, old));
            (next, is_vague) = (next.plus(&chosen.bits.resize(false, 32)), is_vague.or(&chosen.is_vague()));
        }
        lanes.into_iter().map(|lane| self.poisoned(lane, &is_vague)).collect()
    }

    /// A float addition or multiplication may take the lanes in any order.
    fn reduce(&self, step: Opcode, Call { op, values, types, .. }: &Call<'_, B>) -> Step<Lane<B>> {
        let lanes: Vec<Lane<B>> = values.iter().flatten().cloned().collect();
        let ty = types[types.len() - 1].element();
        let fold = |lanes: &[Lane<B>]| {
            lanes[1..].iter().try_fold(lanes[0].clone(), |sum, lane| self.combine(step, ty, &sum, lane))
        };
        let result = fold(&lanes)?;
        if let (G_FMINNUM | G_FMAXNUM, super::Side::Old, Some(format)) = (step, self.side, ty.float_format()) {
            // A step may turn a signalling NaN into a quiet one, which the next passes over. Any lane can be left.
            let is_signalling = |lane: &Lane<B>| super::float::is_signalling(format, &lane.bits);
            let has_signalling = lanes.iter().map(is_signalling).fold(B::flag(false), |any, one| any.or(&one));
            let any_nan = self.combine(G_FADD, ty, &B::literal(format.quiet_nan()).into(), &lanes[0])?;
            return Ok(self.one_of(&has_signalling, result, &[&lanes[..], &[any_nan]].concat()));
        }
        if self.side == super::Side::New
            || !matches!(op.opcode(), G_VECREDUCE_FADD | G_VECREDUCE_FMUL)
            || lanes.len() < 3
        {
            return Ok(result);
        }
        let known: Option<Vec<_>> = lanes.iter().map(|lane| lane.bits.known()).collect();
        Ok(match ty.float_format().zip(known) {
            Some((format, known)) => self.within(format, result, reordering::error_bound(step, format, &known)),
            None => result,
        })
    }
}

fn is_at<B: Bits>(index: &B, at: usize) -> B {
    let index = index.resize(false, index.width().max(32));
    index.equals(&index.like(at as i128))
}

fn misses<B: Bits>(index: &Lane<B>, count: usize) -> B {
    index.is_vague().or(&index.bits.reaches(count as u32))
}
