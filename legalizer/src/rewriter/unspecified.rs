//! Each reader of an unspecified value may see other bits. A lowering that reads an operand twice counts on their being
//! the same: `((x ^ y) & mask) ^ y` is `x` only if both `y` are one value.

use gisel_mir::{Block, Builder, Inst, Properties};

use super::Rewriter;
use crate::prelude::*;

/// Freezes each unspecified operand of `inst` that its lowering reads more than once. That stands after
/// `start`, and has the instructions from index `first_new` on.
#[inline]
pub(super) fn freeze_reread_operands(r: &mut Rewriter<'_>, inst: Inst, start: (Block, Option<Inst>), first_new: usize) {
    let opcode = r.function.opcode(inst);
    if !opcode.is(Properties::LANEWISE) || opcode == G_FREEZE {
        return;
    }
    let unspecified: Regs = r.function.source_regs(inst).filter(|&x| is_unspecified(r, x)).collect();
    unspecified.into_iter().for_each(|x| freeze_if_reread(r, x, start, first_new));
}

/// Nothing depends on the high bits of an extension that the pass has made.
fn is_unspecified(r: &Rewriter<'_>, x: Reg) -> bool {
    match r.function.defined_by(x) {
        Some((G_ANYEXT, def)) => def.index() < r.original,
        Some((opcode, _)) => opcode == G_IMPLICIT_DEF,
        None => false,
    }
}

#[cold]
fn freeze_if_reread(r: &mut Rewriter<'_>, x: Reg, (block, previous): (Block, Option<Inst>), first_new: usize) {
    let function = &*r.function;
    let reads_of = |new: Inst| {
        let operands = function.operands(new).iter().enumerate();
        operands.filter(move |(_, operand)| operand.reg() == Some(x)).map(move |(at, _)| (new, at))
    };
    let placed = function.insts_since(first_new).filter(|&new| function.block_of(new).is_some());
    let reads: Vec<(Inst, usize)> = placed.flat_map(reads_of).collect();
    if reads.len() < 2 {
        return;
    }
    let at = match previous {
        Some(previous) if function.opcode(previous) != G_PHI => function.after(previous),
        _ => r.function.after_phis(block),
    };
    let frozen = Builder::at(r.function, at).freeze(x);
    reads.into_iter().for_each(|(reader, at)| r.function.set_operand(reader, at, frozen.into()));
}
