//! One call into a runtime library.

use gisel_mir::{CallAttributes, Callee, Passing};
use gisel_rules::DeclaredLibcall;

use crate::Refusal;
use crate::prelude::*;

pub(super) struct Libcall<'a, 'f> {
    pub(super) b: &'a Context<'f>,
    pub(super) name: String,
}

impl Libcall<'_, '_> {
    pub(super) fn call(&self, results: &[(Type, Passing)], arguments: &[(Reg, Passing)]) -> Regs {
        let config = self.b.config();
        let own = config.declared_libcall(&self.name).and_then(DeclaredLibcall::convention);
        let attributes = match own.or(config.subtarget().runtime.convention.as_deref()) {
            Some(name) => CallAttributes::default().with_convention(name),
            None => CallAttributes::default(),
        };
        self.b.call_with_attributes(Callee::Libcall(&self.name), results, arguments, &attributes)
    }

    pub(super) fn int(&self, value: i32) -> (Reg, Passing) {
        (self.b.constant(self.b.config().int_type(), value), Passing::Signed)
    }

    /// A value in a stack slot, or room for one.
    pub(super) fn slot(&self, ty: Type, value: Option<Reg>) -> Result<(Reg, impl Fn() -> Reg), Refusal> {
        let (slot, align) = self.b.temporary(ty.bytes())?;
        value.into_iter().for_each(|value| self.b.store(value, slot, align));
        Ok((slot, move || self.b.load(ty, slot, align)))
    }
}
