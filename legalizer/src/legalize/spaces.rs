//! The address spaces of a front end's own, such as a garbage collector's.
//!
//! Where the `Machine` says that such a space is the same memory as space 0, its pointers are just those of space 0.

use gisel_mir::{Builder, Inst};
use gisel_rules::Query;

use crate::prelude::*;
use crate::rewriter::Rewriter;

/// Gives the type `p0` to each pointer into a flat space that neither the layout nor the rules tell apart.
pub(super) fn merge_address_spaces(r: &mut Rewriter<'_>) {
    let is_elsewhere = |ty: Type| ty.address_space().is_some_and(|space| space != 0);
    let mut decisions: Vec<(Type, bool)> = Vec::new();
    let Some(first) = r.function.reg_types().position(is_elsewhere) else { return };
    for reg in r.function.regs().skip(first) {
        let ty = r.function.ty(reg);
        if !is_elsewhere(ty) {
            continue;
        }
        let known = decisions.iter().find(|decision| decision.0 == ty.element()).map(|decision| decision.1);
        let is_merged = known.unwrap_or_else(|| is_unknown_space(r, ty.element()));
        decisions.extend(known.is_none().then_some((ty.element(), is_merged)));
        if is_merged {
            r.function.set_type(reg, ty.with_element(r.config.layout().pointer(0)));
        }
    }
    if decisions.iter().any(|decision| decision.1) {
        let casts = r.function.all_insts().filter(|&inst| r.function.opcode(inst) == G_ADDRSPACE_CAST);
        casts.collect::<Vec<_>>().into_iter().for_each(|cast| copy_if_same_space(r, cast));
    }
}

fn is_unknown_space(r: &mut Rewriter<'_>, pointer: Type) -> bool {
    let layout = r.config.layout();
    let mut takes = |pointer: Type| r.info.is_native(&Query::new(G_LOAD, &[Type::NONE, pointer]));
    let is_named = pointer.address_space().is_some_and(|space| layout.names_address_space(space));
    let is_flat = pointer.address_space().is_some_and(|space| r.config.subtarget().is_flat(space));
    is_flat && !is_named && pointer.bits() == layout.pointer(0).bits() && !takes(pointer) && takes(layout.pointer(0))
}

fn copy_if_same_space(r: &mut Rewriter<'_>, cast: Inst) {
    let function = &mut *r.function;
    let (Some(result), Some(source)) = (function.results(cast).next(), function.source_reg(cast, 0)) else {
        return;
    };
    if function.ty(result) == function.ty(source) {
        Builder::replacing(function, cast).copy(result.into(), source.into());
        function.erase(cast);
    }
}
