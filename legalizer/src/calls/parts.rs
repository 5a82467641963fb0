//! Calls on a target that declares no ABI. They stay abstract, with each value in parts that the target can hold.

use gisel_mir::{CallAttributes, Passing};

use super::Signature;
use super::signature::extension;
use crate::Replacement;
use crate::prelude::*;

/// The type of each part of a value, and their number.
pub(super) fn parts_of(b: &Context<'_>, ty: Type) -> (Type, usize) {
    if ty.is_pointer() || ty.is_scalable() || [G_ADD, G_FADD, G_PHI].iter().any(|&opcode| b.is_native(opcode, &[ty])) {
        return (ty, 1);
    }
    if ty.is_vector() {
        let (part, count) = parts_of(b, ty.element());
        return (part, count * ty.lanes() as usize);
    }
    let part = if ty.bits() > b.word().bits() { b.word() } else { b.natural(ty) };
    (part, ty.bits().div_ceil(part.bits()) as usize)
}

fn cut(b: &Context<'_>, x: Reg, passing: Passing) -> Regs {
    match (b.ty(x), parts_of(b, b.ty(x)).0) {
        (ty, part) if ty == part => Regs::from_slice(&[x]),
        (ty, _) if ty.is_vector() => b.lanes(x).iter().flat_map(|&lane| cut(b, lane, passing)).collect(),
        (_, part) => b.split(x, part, extension(passing)),
    }
}

fn merge(b: &Context<'_>, ty: Type, parts: &[Reg]) -> Reg {
    match ty {
        _ if b.ty(parts[0]) == ty => parts[0],
        _ if ty.is_vector() => b.build_vector(
            &parts.chunks(parts.len() / ty.lanes() as usize).map(|lane| merge(b, ty.element(), lane)).collect::<Regs>(),
        ),
        _ => b.merge_parts(ty, parts),
    }
}

/// The attributes with the indexes that the arguments have once they are in parts.
fn renumbered(b: &Context<'_>, attributes: &CallAttributes, arguments: &[(Type, Passing)]) -> CallAttributes {
    let first_part = |index: usize| arguments.iter().take(index).map(|argument| parts_of(b, argument.0).1).sum();
    attributes.renumbered(first_part)
}

pub(super) fn lower(b: &Context<'_>, op: &Operation, signature: &Signature) -> Rewritten {
    let Signature { results, arguments, attributes } = signature;
    if results.iter().chain(arguments).all(|&(ty, _)| parts_of(b, ty).0 == ty) {
        return Ok(Replacement::Keep);
    }
    let spread =
        |&(ty, passing): &(Type, Passing)| std::iter::repeat_n((parts_of(b, ty).0, passing), parts_of(b, ty).1);
    let (types, mut passing): (Vec<Type>, Vec<Passing>) = results.iter().flat_map(spread).unzip();
    passing.extend(arguments.iter().flat_map(spread).map(|part| part.1));
    let mut attributes = renumbered(b, attributes, if op.opcode() == ABI_PARAMS { results } else { arguments });
    if b.subtarget().abi.notes_whole_types {
        let has_odd_lanes =
            |ty: Type| ty.is_vector() && (ty.element_bits() < 8 || !ty.element_bits().is_power_of_two());
        if results.iter().chain(arguments).any(|value| has_odd_lanes(value.0)) {
            return Err(crate::Refusal::declared("the lanes of a parameter must each have a power of two of bytes"));
        }
        attributes = attributes.with_whole_types(results.iter().chain(arguments).map(|value| value.0));
    }
    let first = Signature::first_value(op);
    let mut sources = op.sources()[..first].to_vec();
    sources[first - 1] = b.edit(|f| attributes.operand(f, passing));
    sources.extend(
        arguments
            .iter()
            .enumerate()
            .flat_map(|(at, argument)| cut(b, op.reg(first + at), argument.1))
            .map(Operand::from),
    );
    let mut parts = b.emit(&Operation::new(op.opcode(), &types, sources)).into_iter();
    done(
        results
            .iter()
            .map(|&(ty, _)| merge(b, ty, &parts.by_ref().take(parts_of(b, ty).1).collect::<Regs>()))
            .collect::<Regs>(),
    )
}
