//! The same operation at other types: the steps that the actions and the lowerings share.

use gisel_mir::Flags;
use smallvec::SmallVec;

use crate::prelude::*;

/// The type that an operation has at a type index.
pub(crate) fn type_at(b: &Context<'_>, op: &Operation, index: usize) -> Option<Type> {
    let result = (0..op.results().len().min(2)).find(|&at| op.result_type_index(at) == Some(index));
    let source = || (0..op.sources().len()).find(|&at| op.source_type_index(at) == Some(index));
    result.map(|at| op.results()[at]).or_else(|| Some(b.ty(op.sources()[source()?].reg()?)))
}

pub(crate) fn no_such_action(action: &str, op: &Operation, index: usize) -> Rewritten {
    refuse(format!("{} has no way to {action} type{index}", op.opcode()))
}

/// The operation at another type for one type index: its sources go through `convert`, and its results through
/// `restore`, which gets their old type. Flags that the change could make false are dropped.
pub(crate) fn retyped(
    b: &Context<'_>,
    op: &Operation,
    (index, to): (usize, Type),
    convert: impl Fn(Reg) -> Reg,
    restore: impl Fn(Type, Reg) -> Reg,
) -> Regs {
    let mut new = op.clone().with_flags(op.flags() - Flags::INTEGER_POISON);
    for at in (0..op.sources().len()).filter(|&at| op.source_type_index(at) == Some(index)) {
        new.sources_mut()[at] = convert(op.reg(at)).into();
    }
    let changed = || (0..op.results().len()).filter(|&at| op.result_type_index(at) == Some(index));
    changed().for_each(|at| new.results_mut()[at] = to);
    let mut results = b.build(&new);
    changed().for_each(|at| results[at] = restore(op.results()[at], results[at]));
    results
}

/// The same operation with the sources of a type index extended, and its results truncated.
pub(crate) fn extended(b: &Context<'_>, op: &Operation, index: usize, to: Type, extension: Extension) -> Regs {
    retyped(b, op, (index, to), |x| b.resize(extension, to, x), |ty, wide| b.trunc(ty, wide))
}

/// A lane-wise operation, done on pieces of at most `lanes` lanes. Scalar sources go to every piece.
pub(crate) fn on_pieces(b: &Context<'_>, op: &Operation, lanes: u32) -> Regs {
    let total = op.ty().lanes();
    let mut cuts = SmallVec::<[(usize, Regs); 3]>::new();
    for (at, source) in op.sources().iter().enumerate() {
        if let Some(vector) = source.reg().filter(|&reg| b.ty(reg).is_vector()) {
            cuts.push((at, b.chunks(vector, lanes)));
        }
    }
    let mut piece = op.clone();
    let mut results = SmallVec::<[Regs; 2]>::new();
    results.resize_with(op.results().len(), Regs::new);
    for (index, start) in (0..total).step_by(lanes as usize).enumerate() {
        let sources = piece.sources_mut();
        cuts.iter().for_each(|(at, pieces)| sources[*at] = pieces[index].into());
        piece.results_mut().iter_mut().for_each(|ty| *ty = ty.with_lanes(lanes.min(total - start)));
        results.iter_mut().zip(&b.build(&piece)).for_each(|(pieces, &value)| pieces.push(value));
    }
    results.iter().map(|pieces| b.concat(pieces)).collect()
}
