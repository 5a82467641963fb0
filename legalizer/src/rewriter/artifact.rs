//! *Artifacts*: the extensions, truncations, merges, unmerges and constants that connect rewrites.

use gisel_mir::Opcode;
use gisel_mir::op::*;

#[inline]
pub(crate) fn is_artifact(opcode: Opcode) -> bool {
    is_cast(opcode) || is_merge_like(opcode) || matches!(opcode, G_CONSTANT | G_IMPLICIT_DEF | G_UNMERGE_VALUES)
}

#[inline]
pub(crate) fn is_merge_like(opcode: Opcode) -> bool {
    matches!(opcode, G_MERGE_VALUES | G_BUILD_VECTOR | G_CONCAT_VECTORS)
}

#[inline]
pub(crate) fn is_cast(opcode: Opcode) -> bool {
    matches!(opcode, G_TRUNC | G_ANYEXT | G_ZEXT | G_SEXT)
}
