//! Integer operations.

pub(crate) mod arithmetic;
pub(crate) mod bits;
pub(crate) mod compare;
pub(crate) mod derived_shift;
pub(crate) mod divide;
pub(crate) mod field;
pub(crate) mod freeze;
pub(crate) mod multiply;
pub(crate) mod parts;
pub(crate) mod predicate;
pub(crate) mod rotate;
pub(crate) mod saturate;
pub(crate) mod select;
pub(crate) mod shift;

use gisel_mir::Opcode;
use gisel_mir::op::*;

/// Whether an opcode reads its integer sources as signed, or makes a signed integer from a float.
pub(crate) fn is_signed(opcode: Opcode) -> bool {
    matches!(
        opcode,
        G_SADDO | G_SSUBO | G_SADDE | G_SSUBE | G_SMULO | G_SMULH | G_SDIV | G_SREM | G_SDIVREM | G_ASHR | G_SBFX
    ) || matches!(
        opcode,
        G_SMIN | G_SMAX | G_SCMP | G_ABS | G_ABDS | G_SAVGFLOOR | G_SAVGCEIL | G_SADDSAT | G_SSUBSAT | G_SSHLSAT
    ) || matches!(opcode, G_SMULFIX | G_SMULFIXSAT | G_SDIVFIX | G_SDIVFIXSAT | G_SITOFP | G_FPTOSI | G_FPTOSI_SAT)
}
