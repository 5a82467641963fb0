//! `narrow`: computing in parts. A value is first extended to a whole number of parts, so no leftover type appears.

use gisel_mir::{Flags, TypeClass};

use super::phi;
use crate::lower::integer::{arithmetic, bits, compare, multiply, parts, saturate, shift};
use crate::lower::memory::{access, pointer};
use crate::lower::retype::{no_such_action, retyped, type_at};
use crate::prelude::*;

/// A type that holds an amount, a count or an address is only truncated. Any other is cut into parts of type `to`.
pub(super) fn narrow(b: &Context<'_>, op: &Operation, index: usize, to: Type) -> Rewritten {
    let opcode = op.opcode();
    let ty = op.ty();
    let truncated =
        |extension| done(retyped(b, op, (index, to), |x| b.trunc(to, x), |ty, x| b.resize(extension, ty, x)));
    match (opcode, index) {
        _ if opcode.type_class(index) == TypeClass::Boolean => truncated(b.boolean_extension(to)),
        // An offset that is too short for the address space is added as an integer.
        (G_PTR_ADD | G_PTRMASK, 1) if to.element_bits() < bits_in_use(b, op, index) => pointer::lower(b, op),
        _ if to.element_bits() < bits_in_use(b, op, index) => {
            refuse(format!("{to} cannot hold every value of type{index} of {opcode}"))
        }
        // These hold an amount, a count or an address, which fits in the narrow type.
        (G_SHL | G_LSHR | G_ASHR | G_USHLSAT | G_SSHLSAT | G_SBFX | G_UBFX, 1)
        | (G_PTR_ADD | G_PTRMASK | G_INTTOPTR | G_BRJT | G_DYN_STACKALLOC | G_BZERO | G_SPLAT_VECTOR, 1)
        | (G_EXTRACT_VECTOR_ELT | G_INSERT_VECTOR_ELT | G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE | G_MEMSET, 2)
        | (G_CTLZ | G_CTLZ_ZERO_UNDEF | G_CTTZ | G_CTTZ_ZERO_UNDEF | G_CTPOP | G_PTRTOINT, 0) => {
            truncated(Extension::Zero)
        }
        (G_SCMP | G_UCMP, 0) | (G_FFREXP, 1) => truncated(Extension::Sign),
        (G_FPTOSI | G_FPTOUI, 0) if holds_every_value(b.ty(op.reg(0)), to) => {
            truncated(Extension::of(opcode == G_FPTOSI))
        }
        (G_ROTL | G_ROTR | G_FSHL | G_FSHR, 1) => shift::narrow_rotation_amount(b, op, to),
        (G_FLDEXP | G_STRICT_FLDEXP, 1) => saturate::narrow_exponent(b, op, to),
        (G_ANYEXT | G_ZEXT | G_SEXT | G_TRUNC, _) if to.is_vector() => parts::cast_through(b, op, to),
        _ if type_at(b, op, index).is_some_and(Type::is_vector) => refuse("the lanes of a vector cannot be narrowed"),
        (G_CONSTANT | G_IMPLICIT_DEF, _) => done(b.merge_parts(ty, &b.split(b.emit(op)[0], to, Extension::Any))),
        (G_ANYEXT | G_ZEXT | G_SEXT | G_TRUNC, _) => parts::narrow_cast(b, op, to),
        (G_MERGE_VALUES, 0) => parts::widen_merge(b, op, 1, to),
        (G_UNMERGE_VALUES, 1) => parts::widen_unmerge(b, op, 0, to),
        (G_PHI, _) => phi::in_pieces(b, op, |x| b.split(x, to, Extension::Any), |parts| b.merge_parts(ty, parts)),
        (G_AND | G_OR | G_XOR | G_SELECT | G_FREEZE | G_CONSTANT_FOLD_BARRIER, _) => done(partwise(b, op, to)),
        (G_ADD | G_SUB | G_UADDO | G_SADDO | G_USUBO | G_SSUBO | G_UADDE | G_SADDE | G_USUBE | G_SSUBE, _) => {
            arithmetic::narrow_add_sub(b, op, to)
        }
        (G_MUL, _) => multiply::narrow(b, op, to),
        (G_SHL | G_LSHR | G_ASHR, _) => shift::narrow(b, op, to),
        (G_SEXT_INREG, _) => parts::narrow_sext_inreg(b, op, to),
        (G_CTLZ | G_CTLZ_ZERO_UNDEF | G_CTTZ | G_CTTZ_ZERO_UNDEF | G_CTPOP, _) => bits::narrow_count(b, op, to),
        (G_BSWAP | G_BITREVERSE, _) => bits::narrow_reversal(b, op, to),
        (G_ICMP, _) => compare::narrow(b, op, to),
        (G_LOAD | G_ZEXTLOAD | G_SEXTLOAD | G_STORE, 0) => access::narrow(b, op, to),
        _ => no_such_action("narrow", op, index),
    }
}

/// How many low bits can matter in an operand that holds an amount, a count, an index or an address. It is zero for
/// any other operand.
fn bits_in_use(b: &Context<'_>, op: &Operation, index: usize) -> u32 {
    let type_of = |index: usize| type_at(b, op, index).unwrap_or_default();
    let counting_to = |limit: u32| limit.max(1).ilog2() + 1;
    let offset_in = |pointer: Type| b.config().layout().index_type(pointer.element()).bits();
    match (op.opcode(), index) {
        (G_SHL | G_LSHR | G_ASHR | G_USHLSAT | G_SSHLSAT, 1) => counting_to(op.ty().element_bits() - 1),
        (G_SBFX | G_UBFX, 1) => counting_to(op.ty().element_bits()),
        (G_CTLZ | G_CTTZ | G_CTPOP, 0) => counting_to(type_of(1).element_bits()),
        (G_CTLZ_ZERO_UNDEF | G_CTTZ_ZERO_UNDEF, 0) => counting_to(type_of(1).element_bits() - 1),
        (G_EXTRACT_VECTOR_ELT | G_INSERT_VECTOR_ELT, 2) => counting_to(b.ty(op.reg(0)).lanes() - 1),
        (G_SPLAT_VECTOR | G_INTTOPTR, 1) => op.ty().element_bits(),
        (G_PTRTOINT, 0) => type_of(1).element_bits(),
        (G_PTR_ADD | G_PTRMASK | G_DYN_STACKALLOC | G_BZERO, 1) | (G_MEMSET, 2) => offset_in(type_of(0)),
        (G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE, 2) => offset_in(type_of(0)).min(offset_in(type_of(1))),
        (G_BRJT, 1) => match op.sources()[1] {
            Operand::JumpTable(table) => {
                counting_to(b.read(|f| f.jump_table(table).map_or(0, <[_]>::len) as u32).saturating_sub(1))
            }
            _ => offset_in(type_of(0)),
        },
        (G_SCMP | G_UCMP, 0) => 2,
        (G_FFREXP, 1) => op.ty().float_format().map_or(0, |format| format.exponent_bits() + 1),
        _ => 0,
    }
}

/// Whether every finite value of a float type fits in an integer type, with a sign.
fn holds_every_value(float: Type, integer: Type) -> bool {
    float.float_format().is_some_and(|format| format.bias() + 2 <= integer.element_bits())
}

/// An operation in which each bit of the result depends on that bit of the sources alone.
fn partwise(b: &Context<'_>, op: &Operation, part: Type) -> Reg {
    let values = (0..op.sources().len()).filter(|&at| op.source_type_index(at) == Some(0));
    let cuts: smallvec::SmallVec<[(usize, Regs); 2]> =
        values.map(|at| (at, b.split(op.reg(at), part, Extension::Any))).collect();
    let mut piece = op.clone().with_results(&[part]).with_flags(Flags::empty());
    let results = (0..cuts[0].1.len()).map(|index| {
        cuts.iter().for_each(|(at, parts)| piece.sources_mut()[*at] = parts[index].into());
        b.build(&piece)[0]
    });
    b.merge_parts(op.ty(), &results.collect::<Regs>())
}
