//! A function that is itself a libcall must not be lowered to a call of itself.

use gisel_mir::op::*;
use gisel_mir::{Opcode, Type, TypeClass};

/// The libcall that a function is.
#[derive(Clone, Debug)]
pub(crate) struct OwnBody {
    pub(super) name: String,
    pub(super) opcode: Opcode,
    pub(super) types: Vec<Type>,
}

impl OwnBody {
    /// Whether the libcall for an operation may be this one, or may be written with it. A runtime makes a wide integer
    /// operation from narrow ones, a remainder from a division, and a signed division from an unsigned one.
    pub(super) fn rules_out(&self, opcode: Opcode, types: &[Type]) -> bool {
        let is_unsigned = |opcode| matches!(opcode, G_UDIV | G_UREM | G_UDIVREM);
        let is_signed = |opcode| matches!(opcode, G_SDIV | G_SREM | G_SDIVREM);
        if self.opcode == G_FCMP {
            return opcode == G_FCMP && types.get(1) == self.types.get(1);
        }
        let is_related = match self.opcode {
            own if is_unsigned(own) => is_unsigned(opcode) || is_signed(opcode),
            own if is_signed(own) => is_signed(opcode),
            own => own == opcode && (0..own.type_count()).all(|index| own.type_class(index) == TypeClass::Integer),
        };
        let widest = |types: &[Type]| types.iter().take(opcode.type_count()).map(|ty| ty.bits()).max();
        // Under another name, the same operation may well be the same function.
        let is_same =
            opcode.relaxed() == self.opcode && (0..opcode.type_count()).all(|at| types.get(at) == self.types.get(at));
        is_same || (is_related && widest(types) >= widest(&self.types))
    }
}
