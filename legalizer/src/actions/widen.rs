//! `widen`: computing in wider scalars or lanes.

use gisel_mir::{Function, Properties, TypeClass};
use gisel_rules::Subtarget;

use super::phi;
use crate::lower::integer::{arithmetic, bits, compare, multiply, parts, saturate};
use crate::lower::retype::{extended, no_such_action};
use crate::lower::{float, vector};
use crate::prelude::*;

/// Most operations only need their operands extended. The others have a function in their family.
pub(super) fn widen(b: &Context<'_>, op: &Operation, index: usize, to: Type) -> Rewritten {
    let opcode = op.opcode();
    let ty = op.ty();
    if let Some(extension) = b.read(|f| operand_extension(f, b.subtarget(), opcode, op.sources(), index, to)) {
        return done(extended(b, op, index, to, extension));
    }
    match (opcode, index) {
        _ if opcode.reduced_by().is_some() => vector::reduce::widen(b, op, to),
        // An update in memory rounds to the format that is there.
        _ if opcode.is_atomic_rmw() && opcode.type_class(index) == TypeClass::Float => {
            no_such_action("widen", op, index)
        }
        _ if opcode.type_class(index) == TypeClass::Float => float::promote::widen(b, op, index, to),

        (G_CONSTANT, _) => done(b.apply(G_TRUNC, ty, &[b.anyext(to, b.emit(op)[0])])),
        (G_IMPLICIT_DEF, _) => done(b.apply(G_TRUNC, ty, &[b.undefined(to)])),
        (G_PHI, _) => phi::converted(b, op, |x| b.anyext(to, x), |wide| b.trunc(ty, wide)),
        (G_ANYEXT | G_ZEXT | G_SEXT | G_TRUNC, _) => parts::cast_through(b, op, to),
        (G_MERGE_VALUES, _) => parts::widen_merge(b, op, index, to),
        (G_UNMERGE_VALUES, _) => parts::widen_unmerge(b, op, index, to),
        (G_UADDO | G_SADDO | G_USUBO | G_SSUBO | G_UADDE | G_SADDE | G_USUBE | G_SSUBE, _) => {
            arithmetic::widen_overflow(b, op, to)
        }
        (G_UAVGFLOOR | G_UAVGCEIL | G_SAVGFLOOR | G_SAVGCEIL, _) => arithmetic::widen_average(b, op, to),
        (G_UMULO | G_SMULO, _) => multiply::widen_overflow(b, op, to),
        (G_UMULH | G_SMULH, _) => multiply::widen_high(b, op, to),
        (G_UADDSAT | G_SADDSAT | G_USUBSAT | G_SSUBSAT | G_USHLSAT | G_SSHLSAT, 0) => saturate::widen(b, op, to),
        (G_FPTOSI_SAT | G_FPTOUI_SAT, _) => saturate::widen_conversion(b, op, to),
        (G_CTLZ | G_CTLZ_ZERO_UNDEF | G_CTTZ | G_CTTZ_ZERO_UNDEF | G_CTPOP, 1) => bits::widen_count(b, op, to),
        (G_BSWAP | G_BITREVERSE, _) => bits::widen_reversal(b, op, to),

        (G_UITOFP | G_FPTOUI, _) => float::convert::widen_unsigned(b, op, index, to),

        (G_BUILD_VECTOR, 1) => {
            done(extended(b, &op.clone().with_opcode(G_BUILD_VECTOR_TRUNC), index, to, Extension::Any))
        }
        (G_SPLAT_VECTOR, 0) if ty.is_scalable() => vector::build::widen_splat(b, op, to),
        _ if vector::moves_lanes(opcode) => vector::widen_lanes(b, op, to),
        _ => no_such_action("widen", op, index),
    }
}

/// The extension of its operands under which an operation keeps its low bits, if widening it takes no more than that.
#[inline]
pub(crate) fn operand_extension(
    function: &Function,
    subtarget: &Subtarget,
    opcode: Opcode,
    sources: &[Operand],
    index: usize,
    to: Type,
) -> Option<Extension> {
    Some(match (opcode, index) {
        _ if index >= opcode.type_count() || opcode.type_class(index) == TypeClass::Float => return None,
        _ if opcode.type_class(index) == TypeClass::Boolean => function.layout().boolean_form(to).extension(),
        (G_ICMP, _) => compare::extension(function, subtarget, sources, to),
        // Extended operands would give these another result, or they have a quicker way.
        (G_SADDO | G_SSUBO | G_SMULO | G_SMULH | G_SADDSAT | G_SSUBSAT | G_SEXT, _) => return None,
        (G_UADDO | G_USUBO | G_UMULO | G_UMULH | G_UADDSAT | G_USUBSAT | G_ZEXT | G_UITOFP, _) => return None,
        (G_CTLZ | G_CTPOP, 1) => return None,
        _ if opcode.signedness(index).is_some() && opcode.reduced_by().is_none() => return opcode.signedness(index),

        (G_SPLAT_VECTOR | G_BUILD_VECTOR_TRUNC, 1) => Extension::Any,
        (G_ADD | G_SUB | G_MUL | G_AND | G_OR | G_XOR | G_SHL | G_SBFX | G_UBFX | G_SEXT_INREG | G_SELECT, _) => {
            Extension::Any
        }
        (
            G_FREEZE
            | G_CONSTANT_FOLD_BARRIER
            | G_MEMSET
            | G_FFREXP
            | G_PTRTOINT
            | G_READCYCLECOUNTER
            | G_READSTEADYCOUNTER,
            _,
        ) => Extension::Any,
        (G_CTLZ | G_CTLZ_ZERO_UNDEF | G_CTTZ | G_CTTZ_ZERO_UNDEF | G_CTPOP | G_FPTOSI, 0) => Extension::Any,
        (G_LROUND | G_LLROUND | G_INTRINSIC_LRINT | G_INTRINSIC_LLRINT | G_GET_ROUNDING, 0) => Extension::Any,
        (_, 0) if opcode.properties().intersects(Properties::LOADS | Properties::STORES) => Extension::Any,
        _ => return None,
    })
}
