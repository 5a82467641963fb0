//! Changing the type of a phi.

use crate::prelude::*;

/// One phi for each piece that `cut` makes of a value. `cut` builds at the end of each predecessor,
/// and `merge` after the phis.
pub(super) fn in_pieces(
    b: &Context<'_>,
    op: &Operation,
    cut: impl Fn(Reg) -> Regs,
    merge: impl FnOnce(&[Reg]) -> Reg,
) -> Rewritten {
    let mut cuts = rustc_hash::FxHashMap::default();
    let mut inputs: Vec<(Regs, Operand)> = Vec::new();
    for pair in op.sources().chunks(2) {
        let (Some(value), Some(from)) = (pair[0].reg(), pair[1].block()) else { return refuse("the phi is malformed") };
        let end = b.read(|f| f.before_edges(from, value));
        inputs.push((cuts.entry((value, from)).or_insert_with(|| b.elsewhere(end, || cut(value))).clone(), pair[1]));
    }
    let block = b.block();
    let first = inputs.first().map(|input| input.0.clone()).unwrap_or_default();
    let phi = |index: usize| {
        let sources: Vec<Operand> = inputs.iter().flat_map(|(pieces, from)| [pieces[index].into(), *from]).collect();
        b.raw(G_PHI, b.ty(first[index]), &sources)
    };
    let phis: Regs = (0..first.len()).map(phi).collect();
    b.move_to(b.edit(|f| f.after_phis(block)));
    done(if phis.is_empty() { b.undefined(op.ty()) } else { merge(&phis) })
}

/// A phi of another type.
pub(super) fn converted(
    b: &Context<'_>,
    op: &Operation,
    convert: impl Fn(Reg) -> Reg,
    restore: impl FnOnce(Reg) -> Reg,
) -> Rewritten {
    in_pieces(b, op, |value| Regs::from_slice(&[convert(value)]), |phis| restore(phis[0]))
}
