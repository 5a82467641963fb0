//! Moving values to and from the places that a convention gives them.

use gisel_mir::{MemOperand, Passing};

use super::signature::extension;
use super::{Location, Placement};
use crate::Refusal;
use crate::lower::memory::stack::stack_pointer;
use crate::lower::vector::build::{from_plain_bits, plain_bits};
use crate::lower::vector::container::{put_in, take};
use crate::prelude::*;

/// No machine has an access that needs more.
const MAX_VECTOR_ALIGN: u32 = 128;

/// The parts of a value, each with its place.
pub(super) type Parts<'p> = smallvec::SmallVec<[(Reg, Location<'p>); 2]>;

/// The offsets of results that are returned in memory, and their total size.
pub(super) fn offsets(values: &[(Type, Passing)]) -> (Vec<u32>, u32) {
    let mut end: u32 = 0;
    let place = |&(ty, _): &(Type, Passing)| {
        let start = end.next_multiple_of(ty.bytes().next_power_of_two().min(16));
        end = start + ty.bytes();
        start
    };
    (values.iter().map(place).collect(), end)
}

/// The alignment that a value passed by reference can be relied on to have.
pub(super) fn align_of(b: &Context<'_>, ty: Type) -> u64 {
    ty.bytes().next_power_of_two().min(b.config().layout().stack_align()).min(16).into()
}

/// A stack slot for values that are passed by address. The other side may access a vector with its natural alignment,
/// which can be more than that of the stack.
pub(super) fn room_for(
    b: &Context<'_>,
    bytes: u32,
    types: impl IntoIterator<Item = Type>,
) -> Result<(Reg, u64), Refusal> {
    let vectors = types.into_iter().filter(|ty| ty.is_vector());
    let natural = vectors.map(|ty| ty.bytes().next_power_of_two().min(MAX_VECTOR_ALIGN)).max().unwrap_or(1);
    if natural <= b.config().layout().stack_align() || !b.subtarget().machine.has_stack {
        return b.temporary(bytes);
    }
    Ok((b.stack_slot(bytes.into(), natural.into()), natural.into()))
}

fn placed<'p>(parts: &[Reg], place: &Placement<'p>) -> Parts<'p> {
    parts.iter().copied().zip(place.locations.iter().copied()).collect()
}

/// Cuts a value into the parts of its place.
pub(super) fn cut<'p>(b: &Context<'_>, x: Reg, passing: Passing, place: &Placement<'p>) -> Result<Parts<'p>, Refusal> {
    let x = place.promoted.map_or(x, |promoted| promote_lanes(b, x, promoted));
    if place.is_indirect {
        let ty = b.ty(x);
        let (slot, align) = if ty.is_scalable() { b.temporary_for(ty)? } else { room_for(b, ty.bytes(), [ty])? };
        b.store(x, slot, align);
        return Ok(cut_address(b, slot, place));
    }
    if place.part.is_scalable() {
        return Ok(placed(&b.unmerge(to_container(b, x, place), place.part), place));
    }
    Ok(cut_directly(b, x, passing, place))
}

fn promote_lanes(b: &Context<'_>, x: Reg, promoted: Type) -> Reg {
    let mut lanes: Regs = b.lanes(plain_bits(b, x)).iter().map(|&lane| b.anyext(promoted, lane)).collect();
    if lanes.len() < promoted.lanes() as usize {
        lanes.resize(promoted.lanes() as usize, b.undefined(promoted.element()));
    }
    b.build_vector(&lanes)
}

/// The inverse of [`promote_lanes`].
fn demote_lanes(b: &Context<'_>, ty: Type, promoted: Reg) -> Reg {
    let lanes = b.lanes(promoted).into_iter().take(ty.lanes() as usize);
    from_plain_bits(b, ty, b.build_vector(&lanes.map(|lane| b.trunc(ty, lane)).collect::<Regs>()))
}

/// The scalable parts of a place as one vector, with lanes of `bits` bits.
fn container(place: &Placement<'_>, bits: u32) -> Type {
    Type::scalable(place.part.lanes() * place.locations.len() as u32, Type::scalar(bits))
}

/// The lanes of `x` become the first of the container, and the low bits of each.
fn to_container(b: &Context<'_>, x: Reg, place: &Placement<'_>) -> Reg {
    let ty = container(place, b.bits(x));
    if b.ty(x).has_same_bits(ty) && b.bits(x) == place.part.element_bits() {
        return b.bitcast(ty, x);
    }
    let lanes = plain_bits(b, x);
    let padded = match b.ty(lanes) {
        own if own == ty => lanes,
        own if own.is_vector() => put_in(b, ty, lanes),
        _ => b.splat(ty, lanes),
    };
    b.anyext(place.part, padded)
}

/// The inverse of [`to_container`].
fn from_container(b: &Context<'_>, ty: Type, parts: &[Reg]) -> Reg {
    let (padded, integers) =
        (b.trunc(Type::scalar(ty.element_bits()), b.build_vector(parts)), ty.as_integers().plain());
    let lanes = match integers {
        _ if b.ty(padded) == integers => padded,
        _ if ty.is_vector() => take(b, integers, padded),
        _ => b.extract_lane(padded, 0),
    };
    from_plain_bits(b, ty, lanes)
}

/// The parts of an address that a place holds. A pointer may be wider or narrower than a register.
pub(super) fn cut_address<'p>(b: &Context<'_>, address: Reg, place: &Placement<'p>) -> Parts<'p> {
    cut_directly(b, address, Passing::Bits, place)
}

/// How many lanes each part takes, if a vector fills several parts with whole lanes.
fn lanes_in_each_part(ty: Type, place: &Placement<'_>) -> Option<u32> {
    let count = place.locations.len() as u32;
    let fills_parts = count > 1 && ty.bits() == count * place.part.bits() && place.shift == 0;
    (fills_parts && ty.lanes().is_multiple_of(count) && ty.element_bits().is_multiple_of(8)).then(|| ty.lanes() / count)
}

fn cut_directly<'p>(b: &Context<'_>, x: Reg, passing: Passing, place: &Placement<'p>) -> Parts<'p> {
    let ty = b.ty(x);
    let bits = || b.bitcast(Type::scalar(ty.bits()), x);
    let mut parts = Regs::from_slice(&[x]);
    if let Some(lanes) = lanes_in_each_part(ty, place) {
        parts = b.chunks(x, lanes).iter().map(|&piece| b.bitcast(place.part, piece)).collect();
    } else if place.part != ty {
        let width = place.part.bits() * place.locations.len() as u32;
        let extend = |x, &(how, to): &(Extension, u32)| b.resize(how, Type::scalar(to.min(width)), x);
        let extended = match place.shift {
            0 => place.extensions.iter().fold(bits(), extend),
            shift => b.shl(b.anyext(Type::scalar(ty.bits() + shift), bits()), shift),
        };
        let fill = place.extensions.last().map_or(extension(passing), |last| last.0);
        parts = b.split(extended, Type::scalar(place.part.bits()), fill);
        // A value that is converted to a larger type may leave whole parts empty.
        while parts.len() < place.locations.len() {
            parts.push(b.undefined(Type::scalar(place.part.bits())));
        }
        if place.is_boxed {
            // With ones above it, a narrow float is a NaN to anything that reads the whole register.
            parts[0] = b.or(parts[0], !&WideInt::low_mask(place.part.bits(), ty.bits()));
        }
        if b.is_big_endian() {
            parts.reverse();
        }
        parts.iter_mut().for_each(|part| *part = b.bitcast(place.part, *part));
    }
    let mut parts = placed(&parts, place);
    parts.extend(place.copy.map(|(name, wide)| (b.anyext(wide, bits()), Location::Register(name))));
    parts
}

/// The inverse of [`cut`].
pub(super) fn merge(b: &Context<'_>, ty: Type, parts: Regs, place: &Placement<'_>) -> Reg {
    let passed = place.promoted.unwrap_or(ty);
    let value = match place.is_indirect {
        true => b.load(passed, merge_address(b, parts, place), align_of(b, passed)),
        false if place.part.is_scalable() => from_container(b, passed, &parts),
        false => merge_directly(b, passed, parts, place),
    };
    if place.promoted.is_some() { demote_lanes(b, ty, value) } else { value }
}

/// Marks the one part of a value of LLVM IR with the extension that its sender has made, as llc's translator does.
pub(super) fn note_extension(b: &Context<'_>, ty: Type, parts: &mut Regs, place: &Placement<'_>) {
    if let ([part], &[(extension, width)]) = (&mut parts[..], place.extensions())
        && width == place.part.bits()
        && ty.is_scalar()
        && !place.is_indirect
        && place.shift == 0
    {
        let hint = if extension == Extension::Sign { G_ASSERT_SEXT } else { G_ASSERT_ZEXT };
        *part = b.raw(hint, place.part, &[(*part).into(), Operand::Imm(ty.bits().into())]);
    }
}

/// The inverse of [`cut_address`].
pub(super) fn merge_address(b: &Context<'_>, parts: Regs, place: &Placement<'_>) -> Reg {
    let pointer = if place.part.is_pointer() { place.part } else { b.config().layout().stack_pointer() };
    merge_directly(b, pointer, parts, place)
}

fn merge_directly(b: &Context<'_>, ty: Type, mut parts: Regs, place: &Placement<'_>) -> Reg {
    if place.part == ty {
        return parts[0];
    }
    if let Some(lanes) = lanes_in_each_part(ty, place) {
        return b.build_vector(&parts.iter().map(|&part| b.bitcast(ty.with_lanes(lanes), part)).collect::<Regs>());
    }
    if b.is_big_endian() {
        parts.reverse();
    }
    let words: Regs = parts.iter().map(|&part| b.bitcast(Type::scalar(place.part.bits()), part)).collect();
    let padded = b.merge_parts(Type::scalar(ty.bits() + place.shift), &words);
    let bits = if place.shift == 0 { padded } else { b.trunc(Type::scalar(ty.bits()), b.lshr(padded, place.shift)) };
    b.bitcast(ty, bits)
}

/// The bytes of a `byval` argument as parts of type `part`: the offset, the type and the alignment of each.
fn pieces(size: u32, align: u32, part: Type) -> impl Iterator<Item = (u32, Type, u64)> {
    (0..size).step_by(part.bytes() as usize).map(move |offset| {
        (offset, Type::scalar(8 * part.bytes().min(size - offset)), 1 << (align | offset).trailing_zeros())
    })
}

/// How far the last bytes of a `byval` argument are shifted in their part, so that they come first in memory.
fn padding(b: &Context<'_>, piece: Type, part: Type) -> u32 {
    if b.is_big_endian() { part.bits() - piece.bits() } else { 0 }
}

/// [`cut`] for the bytes at `address`.
pub(super) fn cut_by_value<'p>(
    b: &Context<'_>,
    address: Reg,
    (size, align): (u32, u32),
    place: &Placement<'p>,
) -> Result<Parts<'p>, Refusal> {
    if place.is_indirect {
        let slot = b.stack_slot(size.into(), align.into());
        for (offset, ty, align) in pieces(size, align, b.word()) {
            b.store(b.load(ty, b.ptr_add(address, offset), align), b.ptr_add(slot, offset), align);
        }
        return Ok(cut_address(b, slot, place));
    }
    let part = |(offset, ty, align)| {
        let bytes = b.anyext(Type::scalar(place.part.bits()), b.load(ty, b.ptr_add(address, offset), align));
        b.bitcast(place.part, b.shl(bytes, padding(b, ty, place.part)))
    };
    Ok(placed(&pieces(size, align, place.part).map(part).collect::<Regs>(), place))
}

/// The address of the callee's own copy of a `byval` argument.
pub(super) fn merge_by_value(b: &Context<'_>, (size, align): (u32, u32), parts: Regs, place: &Placement<'_>) -> Reg {
    if place.is_indirect {
        return merge_address(b, parts, place);
    }
    let slot = b.stack_slot(size.into(), align.into());
    for ((offset, ty, align), part) in pieces(size, align, place.part).zip(parts) {
        let bytes = b.lshr(b.bitcast(Type::scalar(place.part.bits()), part), padding(b, ty, place.part));
        b.store(b.trunc(ty, bytes), b.ptr_add(slot, offset), align);
    }
    slot
}

/// What the start of the arguments on the stack is aligned to, at least.
fn argument_area_align(b: &Context<'_>) -> u32 {
    let layout = b.config().layout();
    layout.stack_pointer().bytes().next_power_of_two().min(layout.stack_align())
}

/// Puts parts in their places, and gives the registers used. Stores come first, so that no register is live across one.
pub(super) fn send<'p>(b: &Context<'_>, parts: &[(Reg, Location<'p>)]) -> Result<Vec<&'p str>, Refusal> {
    let layout = b.config().layout();
    let mut top = None;
    for &(part, location) in parts {
        let Location::Stack(offset) = location else { continue };
        let name = stack_pointer(b)?;
        let top = *top.get_or_insert_with(|| b.copy_from(layout.stack_pointer(), name));
        let memory = MemOperand::store(b.ty(part), argument_area_align(b).into());
        let (address, memory) = b.piece_at(top, memory.with_base(b.edit(|f| f.intern("stack"))), offset, b.ty(part));
        b.store_with(part, address, memory);
    }
    let copy = |&(part, location): &(Reg, Location<'p>)| {
        let Location::Register(name) = location else { return None };
        b.copy_to(name, part);
        Some(name)
    };
    Ok(parts.iter().filter_map(copy).collect())
}

/// Reads the parts at a place.
pub(super) fn receive(b: &Context<'_>, place: &Placement<'_>) -> Regs {
    let pointer = b.config().layout().stack_pointer();
    // The parts that are on the stack follow each other there, so they share one fixed object.
    let offset = |location: &Location<'_>| if let Location::Stack(offset) = *location { Some(offset) } else { None };
    let mut offsets = place.locations.iter().filter_map(offset);
    let on_stack = offsets.next().map(|first| {
        let size = offsets.next_back().unwrap_or(first) - first + place.part.bytes();
        (first, Operand::FixedStack(b.edit(|f| f.add_fixed_object(first.into(), size.into()))))
    });
    let mut object_address = None;
    let part = |location: &Location<'_>| match (*location, on_stack) {
        (Location::Stack(offset), Some((first, object))) => {
            let start = *object_address.get_or_insert_with(|| b.raw(G_FRAME_INDEX, pointer, &[object]));
            let align = 1 << (argument_area_align(b) | offset).trailing_zeros();
            b.load(place.part, b.ptr_add(start, offset - first), align)
        }
        (Location::Register(name), _) => b.copy_from(place.part, name),
        (Location::Stack(_), None) => unreachable!("a part on the stack has an object"),
    };
    place.locations.iter().map(part).collect()
}
