//! Plain loads and stores.

use gisel_mir::MemOperand;

use super::{atomic, operand};
use crate::Refusal;
use crate::lower::integer::{field, rotate};
use crate::prelude::*;

/// A load or a store, taken apart.
struct Access {
    /// What is stored.
    value: Option<Reg>,
    address: Reg,
    memory: MemOperand,
    /// The type of the register.
    ty: Type,
    extension: Extension,
}

impl Access {
    fn new(b: &Context<'_>, op: &Operation) -> Result<Self, Refusal> {
        let value = (op.opcode() == G_STORE).then(|| op.reg(0));
        let address = op.reg(op.sources().len() - 1);
        let ty = value.map_or_else(|| op.ty(), |value| b.ty(value));
        Ok(Access { value, address, memory: operand(op)?, ty, extension: Extension::made_by(op.opcode()) })
    }

    fn divisible(self) -> Result<Self, Refusal> {
        if self.memory.is_atomic() { refuse("an atomic access cannot be split") } else { Ok(self) }
    }

    /// The address and the memory operand of a piece of type `ty`. Its `offset` is multiplied by vscale if it is scalable.
    fn piece(&self, b: &Context<'_>, offset: u32, ty: Type) -> (Reg, MemOperand) {
        if !ty.is_scalable() || offset == 0 {
            return b.piece_at(self.address, self.memory, offset, ty);
        }
        let address = b.ptr_add(self.address, b.vscale(b.offset_type(self.address), offset.into()));
        (address, self.memory.elsewhere(ty, 1 << (self.memory.align() | u64::from(offset)).trailing_zeros()))
    }

    /// Does the access in a register of type `ty`, with `memory` in place of its own.
    fn redo(&self, b: &Context<'_>, ty: Type, memory: MemOperand) -> Rewritten {
        match self.value {
            Some(value) => store(b, b.anyext(ty, value), self.address, memory),
            None => done(b.resize(self.extension, self.ty, b.load_with(self.extension, ty, self.address, memory))),
        }
    }

    /// Does the access on one scalar with the same bits.
    fn as_scalar(&self, b: &Context<'_>) -> Rewritten {
        let ty = Type::scalar(self.ty.bits());
        let memory = self.memory.part(0, Type::scalar(self.memory.ty().bits()));
        match self.value {
            Some(value) => store(b, b.bitcast(ty, value), self.address, memory),
            None => done(b.bitcast(self.ty, b.load_with(self.extension, ty, self.address, memory))),
        }
    }

    /// The type of a register that holds just what is in memory.
    fn exact_type(&self) -> Type {
        self.ty.with_element_bits(self.memory.ty().bits() / self.ty.lanes())
    }
}

fn store(b: &Context<'_>, value: Reg, address: Reg, memory: MemOperand) -> Rewritten {
    b.store_with(value, address, memory);
    done(())
}

/// An access that fits in the narrow register is done there. A larger one is split.
pub(crate) fn narrow(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let access = Access::new(b, op)?;
    if access.memory.ty().bits() > to.bits() { split(b, op, to) } else { access.redo(b, to, access.memory) }
}

/// `load = trunc(extending load)`. A user that extends the value in the same way then finds that done.
pub(crate) fn extending(b: &Context<'_>, op: &Operation, extension: Extension) -> Rewritten {
    let Access { address, memory, ty, .. } = Access::new(b, op)?;
    let registers = rotate::in_whole_words(b, ty);
    if !ty.is_scalar() || memory.ty().bits() >= registers.bits() {
        return refuse("the load already fills its registers");
    }
    done(b.trunc(ty, b.load_with(extension, registers, address, memory)))
}

/// The most bytes of one piece: a power of two, unless `to` is the machine's word.
fn largest_piece(b: &Context<'_>, to: Type) -> u32 {
    if to == b.word() && to.bits().is_multiple_of(8) { to.bytes() } else { 1 << to.bytes().ilog2() }
}

/// Cuts the access, from its lowest address, into the largest pieces that fit in `to`, and the rest into powers of two
/// of bytes. That keeps each piece as aligned as it can be. A piece may then lie in two words of the value.
pub(crate) fn split(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let access = Access::new(b, op)?.divisible()?;
    let Access { address, memory, ty, .. } = access;
    let total = memory.ty().bytes();
    let largest = largest_piece(b, to);
    match () {
        () if ty.is_scalable() => return refuse("a scalable access has no fixed offsets"),
        () if ty.is_vector() && to.bits() >= access.exact_type().element_bits() => {
            return fewer(b, op, to.bits() / access.exact_type().element_bits());
        }
        () if ty.is_vector() => return fewer(b, op, 1),
        () if ty.is_pointer() => return access.as_scalar(b),
        () if memory.ty().bits() % 8 != 0 => return lower(b, op),
        () if total == largest || (total < largest && total.is_power_of_two()) => {
            return refuse(format!("the access already fits in {to}"));
        }
        () => {}
    }
    let size_at = |offset: u32| {
        (total - offset).checked_ilog2().map(|log| if total - offset >= largest { largest } else { 1 << log })
    };
    let first_size = size_at(0).unwrap_or(1);
    let register = b.natural(Type::scalar((8 * total.next_power_of_two()).min(b.word().bits())));
    let word = Type::scalar(register.bits().max(8 * first_size));
    let sizes =
        std::iter::successors(Some((0, first_size)), |&(start, size)| Some((start + size, size_at(start + size)?)));
    let mut pieces: smallvec::SmallVec<[(u32, u32); 8]> = sizes.collect();
    if b.is_big_endian() {
        pieces.reverse();
    }
    // From the low end of the value: the word, the bit within it, whether it goes on in the next, whether it is the last.
    let pieces = pieces.into_iter().map(|(offset, size)| {
        let start = if b.is_big_endian() { total - offset - size } else { offset };
        let shift = 8 * start % word.bits();
        let is_in_two = shift + 8 * size > word.bits();
        let place = b.piece_at(address, memory, offset, Type::scalar(8 * size));
        ((8 * start / word.bits()) as usize, shift, is_in_two, start + size == total, place)
    });
    if let Some(value) = access.value {
        let words = b.split(value, word, Extension::Any);
        for (index, shift, is_in_two, _, (address, memory)) in pieces {
            // A float register has no narrow stores, so the low piece of a float is first made an integer.
            let is_low_piece = shift == 0 && memory.ty().bits() < word.bits();
            let low = match is_low_piece && may_be_float(b, words[index]) {
                true => b.zext_inreg(words[index], memory.ty().bits()),
                false if is_in_two => b.lshr(words[index], shift),
                false => field::shifted_down(b, words[index], shift, memory.ty().bits()),
            };
            let piece = if is_in_two { b.or(low, b.shl(words[index + 1], word.bits() - shift)) } else { low };
            b.store_with(piece, address, memory);
        }
        return done(());
    }
    let mut words = Regs::new();
    for (index, shift, is_in_two, is_top, (address, memory)) in pieces {
        let extension = if is_top { access.extension } else { Extension::Zero };
        let piece = b.load_with(extension, word, address, memory);
        let low = b.shl(piece, shift);
        if index == words.len() {
            words.push(low)
        } else {
            words[index] = b.or(words[index], low)
        }
        if is_in_two {
            words.push(b.shr(extension == Extension::Sign, piece, word.bits() - shift));
        }
    }
    done(b.resize(access.extension, ty, b.merge(&words)))
}

/// Whether a selector may have put a value in a float register.
fn may_be_float(b: &Context<'_>, x: Reg) -> bool {
    let may_give_float = |opcode: Opcode| {
        matches!(opcode, COPY | G_PHI)
            || (opcode.type_count() > 0 && opcode.type_class(0) == gisel_mir::TypeClass::Float)
    };
    b.read(|f| f.defined_by(x)).is_some_and(|def| may_give_float(def.0)) && b.is_native(G_FADD, &[b.ty(x)])
}

/// Lanes lie in memory one after another, in either byte order, so each piece is an access at its own offset.
pub(crate) fn fewer(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    let access = Access::new(b, op)?.divisible()?;
    let ty = access.ty;
    let stored = if access.memory.ty().bits() == access.ty.bits() { access.ty } else { access.exact_type() };
    let unit = if ty.is_scalable() { stored.with_lanes(lanes) } else { stored.element() };
    if !unit.bits().is_multiple_of(8) || lanes >= ty.lanes() {
        return lower(b, op);
    }
    let chunks = access.value.map(|value| b.chunks(value, lanes));
    let mut loaded = Regs::new();
    for (index, start) in (0..ty.lanes()).step_by(lanes as usize).enumerate() {
        let count = lanes.min(ty.lanes() - start);
        let (address, memory) = access.piece(b, start * stored.element_bits() / 8, stored.with_lanes(count));
        match &chunks {
            Some(chunks) => b.store_with(chunks[index], address, memory),
            None => loaded.push(b.load_with(access.extension, ty.with_lanes(count), address, memory)),
        }
    }
    if chunks.is_some() { done(()) } else { done(b.concat(&loaded)) }
}

/// Reading past the value is safe within its alignment, since that cannot reach another page.
pub(crate) fn load_more(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    let Access { address, memory, ty, .. } = Access::new(b, op)?.divisible()?;
    let long = ty.with_lanes(lanes);
    if memory.align() < long.bytes().into()
        || ty.is_scalable()
        || memory.is_volatile()
        || memory.ty().bits() != ty.bits()
        || !ty.element_bits().is_multiple_of(8)
    {
        return refuse(format!("it is not safe to load {long} here"));
    }
    done(b.with_lanes(b.load_with(Extension::Any, long, address, memory.part(0, long)), ty.lanes()))
}

/// Takes one complication away: an extension, a type that is no integer, a part of a byte, atomicity, or too little
/// alignment.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let access = Access::new(b, op)?;
    let Access { address, memory, ty, extension, .. } = access;
    let bits = memory.ty().bits();
    let bytes = memory.ty().bytes();
    match access.value {
        _ if ty.is_vector() && bits < ty.bits() => {
            access.redo(b, access.exact_type(), memory.part(0, access.exact_type()))
        }
        // Bytes need no alignment.
        _ if ty.is_scalable() && ty.element_bits() > 8 => {
            let as_bytes = Type::scalable(bytes, Type::S8);
            let op = op.clone().with_memory(&[memory.part(0, as_bytes)]);
            done(crate::lower::retype::retyped(
                b,
                &op,
                (0, as_bytes),
                |x| b.bitcast(as_bytes, x),
                |ty, x| b.bitcast(ty, x),
            ))
        }
        _ if ty.is_scalable() => refuse(format!("{ty} cannot be accessed in pieces")),
        _ if !ty.is_scalar() || memory.ty().is_vector() => access.as_scalar(b),
        // What fills the last byte is stored as zeros, and never trusted when it is loaded.
        value if bits % 8 != 0 => {
            let whole = Type::scalar(8 * bytes);
            let exact = Type::scalar(bits);
            match value {
                Some(value) => store(b, b.zext(whole, b.trunc(exact, value)), address, memory.part(0, whole)),
                None => {
                    let bytes = b.load_with(Extension::Any, whole, address, memory.part(0, whole));
                    done(b.resize(extension, ty, b.trunc(exact, bytes)))
                }
            }
        }
        None if extension != Extension::Any
            && (memory.is_atomic()
                || bytes == 1
                || b.is_native_access(G_LOAD, [Type::NONE, b.ty(address)], memory)) =>
        {
            done(b.resize(extension, ty, b.load_with(Extension::Any, Type::scalar(bits), address, memory)))
        }
        None if bits < ty.bits()
            && extension == Extension::Any
            && b.is_native_access(G_ZEXTLOAD, [ty, b.ty(address)], memory) =>
        {
            done(b.load_with(Extension::Zero, ty, address, memory))
        }
        _ if memory.is_atomic() => atomic::lower_access(b, op),
        _ if bits < ty.bits() && bytes == 1 => access.redo(b, Type::S8, memory),
        _ if bytes == 1 => refuse("the target has no access of one byte"),
        _ => split(b, op, Type::scalar(8 << (bytes - 1).min(memory.align().min(1 << 16) as u32).ilog2())),
    }
}

/// A plain access, at the address before or after the offset is added, and that addition.
pub(crate) fn lower_indexed(b: &Context<'_>, op: &Operation) -> Rewritten {
    let memory = operand(op)?;
    let first = usize::from(op.opcode() == G_INDEXED_STORE);
    let base = op.reg(first);
    let moved = b.ptr_add(op.reg(first), op.reg(first + 1));
    let address = if op.imm(first + 2) != 0 { moved } else { base };
    let extension = match op.opcode() {
        G_INDEXED_STORE => {
            b.store_with(op.reg(0), address, memory);
            return done(moved);
        }
        G_INDEXED_LOAD => Extension::Any,
        opcode => Extension::of(opcode == G_INDEXED_SEXTLOAD),
    };
    done((b.load_with(extension, op.ty(), address, memory), moved))
}
