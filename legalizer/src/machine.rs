//! What the pass works out once for each configuration.

use std::sync::{Arc, OnceLock};

use gisel_mir::{Function, Inst, Opcode, Operand, Type, op};
use gisel_rules::{Config, Value};
use rustc_hash::FxHashMap;

use crate::Abi;

/// The narrowest type that is copied to or from a physical register, and how a narrower value gets there and back.
#[derive(Clone, Copy)]
pub(crate) struct WideCopy {
    pub(crate) ty: Type,
    pub(crate) extend: Opcode,
    pub(crate) truncate: Opcode,
}

/// LLVM's subtarget: a configuration with its calling convention.
pub(crate) struct Machine {
    pub(crate) config: Arc<Config>,
    /// It is worked out at the first call.
    abi: OnceLock<Option<Abi>>,
    /// Why no function can be legalized for it.
    pub(crate) refusal: Option<String>,
    /// Whether a comparison exists only as part of a branch.
    pub(crate) fuses_compares: bool,
    /// The artifacts that cost more than a load or a store of their parts.
    pub(crate) costly_moves: Vec<Opcode>,
    /// By physical register.
    /// The opcodes that a pattern of the target's rules has below its root.
    pub(crate) nested_opcodes: Vec<Opcode>,
    narrowest_copies: FxHashMap<String, WideCopy>,
}

impl Machine {
    pub(crate) fn new(config: Arc<Config>) -> Self {
        let mut narrowest_copies = FxHashMap::default();
        for (setting, extend, truncate) in [
            ("Machine.narrowest_copies", op::G_ANYEXT, op::G_TRUNC),
            ("Machine.float_copies", op::G_FPEXT, op::G_FPTRUNC),
        ] {
            let rows = config.setting(setting).items().iter().map(Value::items);
            for (ty, names) in rows.filter_map(|row| Some((row[0].as_type()?, row[1].as_str()?))) {
                narrowest_copies
                    .extend(gisel_rules::register_names(names).map(|name| (name, WideCopy { ty, extend, truncate })));
            }
        }
        let fuses_compares = config.setting("Machine.fused_compares").as_bool() == Some(true);
        let moves =
            [(op::G_UNMERGE_VALUES, op::G_LOAD), (op::G_MERGE_VALUES, op::G_STORE), (op::G_BUILD_VECTOR, op::G_STORE)];
        let is_costly = |&(artifact, access): &(Opcode, Opcode)| config.cost(artifact) > config.cost(access);
        let costly_moves = moves.into_iter().filter(is_costly).map(|pair| pair.0).collect();
        let refusal = config.refusal().map(str::to_owned);
        let nested_opcodes = config.table().patterns().flat_map(|pattern| pattern.nested_opcodes()).collect();
        Machine {
            abi: OnceLock::new(),
            nested_opcodes,
            refusal,
            fuses_compares,
            costly_moves,
            narrowest_copies,
            config,
        }
    }

    pub(crate) fn abi(&self) -> Option<&Abi> {
        self.abi.get_or_init(|| Abi::new(&self.config)).as_ref()
    }

    /// The type at which a copy must be made, if it is of a scalar that is too narrow for its physical register.
    #[inline]
    pub(crate) fn wider_copy(&self, function: &Function, copy: Inst) -> Option<WideCopy> {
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
            .filter(|least| ty.is_scalar() && ty.bits() < least.ty.bits())
    }
}
