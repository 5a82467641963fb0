//! What the pass works out once for each configuration.

use std::sync::Arc;

use gisel_mir::{Function, Inst, Operand, PhysRegs, Type};
use gisel_rules::{Config, Value};
use rustc_hash::FxHashMap;

use crate::Abi;

/// LLVM's subtarget: a configuration with its calling convention.
pub(crate) struct Machine {
    pub(crate) config: Arc<Config>,
    pub(crate) abi: Option<Abi>,
    /// Physical registers, each with the narrowest type that is copied to or from it.
    narrowest_copies: FxHashMap<String, Type>,
}

impl Machine {
    pub(crate) fn new(config: Arc<Config>) -> Self {
        let rows = config.setting("Machine.narrowest_copies").items().iter().map(Value::items);
        let rows = rows.filter_map(|row| Some((row[0].as_type()?, row[1].as_str()?)));
        let narrowest_copies =
            rows.flat_map(|(ty, names)| PhysRegs::expand(names).map(move |name| (name, ty))).collect();
        Machine { abi: Abi::new(&config), narrowest_copies, config }
    }

    /// The type at which a copy must be made, if it is of a scalar that is too narrow for its physical register.
    #[inline]
    pub(crate) fn wider_copy(&self, function: &Function, copy: Inst) -> Option<Type> {
        if self.narrowest_copies.is_empty() || function.is_in_bundle(copy) {
            return None;
        }
        let ([Operand::Phys(name, _), value] | [value, Operand::Phys(name, _)]) = *function.operands(copy) else {
            return None;
        };
        let ty = function.ty(value.reg().filter(|&reg| function.reg_class(reg).is_none())?);
        self.narrowest_copies
            .get(function.text(name))
            .copied()
            .filter(|least| ty.is_scalar() && ty.bits() < least.bits())
    }
}
