//! Shuffles and subvectors.

use super::{require_fixed, scalable};
use crate::prelude::*;

fn mask(b: &Context<'_>, op: &Operation) -> Vec<i32> {
    if let Operand::Mask(mask) = op.sources()[2] { b.read(|f| f.mask(mask).to_vec()) } else { Vec::new() }
}

/// The lanes that `mask` names among those of `sources`, all of one type.
fn picked(b: &Context<'_>, sources: &[Reg], mask: &[i32]) -> Reg {
    let ty = b.ty(sources[0]);
    let mut lanes: Vec<Option<Regs>> = vec![None; sources.len()];
    let mut pick = |index: u32| {
        let which = (index / ty.lanes()) as usize;
        lanes[which].get_or_insert_with(|| b.lanes(sources[which]))[(index % ty.lanes()) as usize]
    };
    let lane = |&index: &i32| u32::try_from(index).map_or_else(|_| b.undefined(ty.element()), &mut pick);
    b.build_vector(&mask.iter().map(lane).collect::<Regs>())
}

/// A build vector of the lanes that the mask names.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    require_fixed(op.ty())?;
    done(picked(b, &op.regs::<2>(), &mask(b, op)))
}

/// Padding the first operand moves the lanes of the second, so their numbers in the mask grow by as much.
pub(crate) fn more(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    require_fixed(op.ty())?;
    let old = b.ty(op.reg(0)).lanes();
    let lanes = lanes.max(b.ty(op.reg(0)).lanes()).max(op.ty().lanes());
    let [x, y] = op.regs().map(|x| b.with_lanes(x, lanes));
    let mut mask: Vec<i32> = mask(b, op)
        .into_iter()
        .map(|index| if index < old as i32 { index } else { index + (lanes - old) as i32 })
        .collect();
    mask.resize(lanes as usize, -1);
    done(b.with_lanes(b.shuffle(x, y, &mask), op.ty().lanes()))
}

/// A piece of the result that reads at most two pieces of the sources is a shuffle of them.
pub(crate) fn fewer(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    require_fixed(op.ty())?;
    if lanes == 1 || !b.ty(op.reg(0)).lanes().is_multiple_of(lanes) {
        return lower(b, op);
    }
    let (chunks, width): (Regs, i32) = (op.all_regs().flat_map(|x| b.chunks(x, lanes)).collect(), lanes as i32);
    let piece = |mask: &[i32]| {
        let mut read: Vec<i32> = mask.iter().filter(|&&index| index >= 0).map(|index| index / width).collect();
        read.sort_unstable();
        read.dedup();
        let ([first] | [first, _]) = read[..] else { return picked(b, &chunks, mask) };
        let local =
            |&index: &i32| if index < 0 { -1 } else { index % width + if index / width == first { 0 } else { width } };
        match mask.len() == lanes as usize {
            true => b.shuffle(
                chunks[first as usize],
                chunks[read[read.len() - 1] as usize],
                &mask.iter().map(local).collect::<Vec<_>>(),
            ),
            false => picked(b, &chunks, mask),
        }
    };
    done(b.concat(&mask(b, op).chunks(lanes as usize).map(piece).collect::<Regs>()))
}

/// A subvector is a run of lanes.
pub(crate) fn lower_subvector(b: &Context<'_>, op: &Operation) -> Rewritten {
    let whole = op.reg(0);
    let start = op.imm(op.sources().len() - 1) as usize;
    if b.read(|f| super::container::is_move(f, b.subtarget(), b.inst())) {
        return super::container::lower_move(b, op);
    }
    if b.ty(whole).is_scalable() {
        return scalable::subvector(b, op);
    }
    let mut lanes = b.lanes(whole);
    if op.opcode() == G_EXTRACT_SUBVECTOR {
        return done(b.build_vector(&lanes[start..][..op.ty().lanes() as usize]));
    }
    let new = b.lanes(op.reg(1));
    lanes[start..][..new.len()].copy_from_slice(&new);
    done(b.build_vector(&lanes))
}
