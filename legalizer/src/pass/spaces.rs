//! The address spaces of a front end's own, such as a garbage collector's.
//!
//! Where the `Machine` says that such a space is the same memory as space 0, its pointers are just those of space 0.

use gisel_mir::{Builder, Inst};
use gisel_rules::Query;

use super::Pass;
use crate::prelude::*;

impl Pass<'_> {
    /// Gives the type `p0` to each pointer into a flat space that neither the layout nor the rules tell apart.
    pub(super) fn merge_address_spaces(&mut self) {
        let is_elsewhere = |ty: Type| ty.address_space().is_some_and(|space| space != 0);
        let mut verdicts: Vec<(Type, bool)> = Vec::new();
        let Some(first) = self.function.regs().position(|reg| is_elsewhere(self.function.ty(reg))) else { return };
        for reg in self.function.regs().skip(first) {
            let ty = self.function.ty(reg);
            if !is_elsewhere(ty) {
                continue;
            }
            let known = verdicts.iter().find(|verdict| verdict.0 == ty.element()).map(|verdict| verdict.1);
            let is_merged = known.unwrap_or_else(|| self.is_unknown_space(ty.element()));
            verdicts.extend(known.is_none().then_some((ty.element(), is_merged)));
            if is_merged {
                self.function.set_type(reg, ty.with_element(self.config.layout().pointer(0)));
            }
        }
        if verdicts.iter().any(|verdict| verdict.1) {
            let casts = self.function.all_insts().filter(|&inst| self.function.opcode(inst) == G_ADDRSPACE_CAST);
            casts.collect::<Vec<_>>().into_iter().for_each(|cast| self.copy_if_same_space(cast));
        }
    }

    fn is_unknown_space(&mut self, pointer: Type) -> bool {
        let layout = self.config.layout();
        let mut takes = |pointer: Type| self.oracle.is_native(&Query::new(G_LOAD, &[Type::NONE, pointer]));
        let is_named = pointer.address_space().is_some_and(|space| layout.names_address_space(space));
        let is_flat = pointer.address_space().is_some_and(|space| self.config.subtarget().is_flat(space));
        is_flat
            && !is_named
            && pointer.bits() == layout.pointer(0).bits()
            && !takes(pointer)
            && takes(layout.pointer(0))
    }

    fn copy_if_same_space(&mut self, cast: Inst) {
        let function = &mut *self.function;
        let (Some(result), Some(source)) = (function.results(cast).next(), function.source_reg(cast, 0)) else {
            return;
        };
        if function.ty(result) == function.ty(source) {
            Builder::replacing(function, cast).copy(result.into(), source.into());
            function.erase(cast);
        }
    }
}
