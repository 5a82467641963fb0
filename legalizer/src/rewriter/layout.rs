//! Refusing the rewrites that would depend on a data layout that nothing states.

use gisel_mir::{Function, Inst};

use crate::prelude::*;

pub(super) const NO_LAYOUT: &str = "it depends on the byte order or the width of a pointer, and neither the `Machine` nor the module has a data layout";

/// Whether the instructions from index `first_new` on, which replace `inst`, are right only for some layouts.
#[cold]
pub(super) fn depends_on_layout(function: &Function, inst: Inst, first_new: usize, is_of_input: bool) -> bool {
    let access_sizes = |inst: Inst| function.memory(inst).iter().map(|access| access.ty().bytes());
    let own_size = access_sizes(inst).next();
    let computes_address = |new: Inst| {
        matches!(
            function.opcode(new),
            G_PTR_ADD | G_PTRMASK | G_PTRTOINT | G_INTTOPTR | G_FRAME_INDEX | G_CONSTANT_POOL
        )
    };
    let accesses_otherwise = |new: Inst| access_sizes(new).any(|size| own_size.is_some_and(|own| own != size));
    // Lanes are numbered as they lie in memory. The pass's own casts come in pairs, which undo each other.
    let lanes = |reg: Reg| function.ty(reg).lanes();
    let regroups_lanes = is_of_input
        && function.opcode(inst) == G_BITCAST
        && function.results(inst).map(lanes).ne(function.source_regs(inst).map(lanes));
    regroups_lanes || function.insts_since(first_new).any(|new| computes_address(new) || accesses_otherwise(new))
}
