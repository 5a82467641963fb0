//! Copying and filling blocks of memory without a library.

use gisel_mir::{MemFlags, MemOperand};

use crate::prelude::*;

/// How many accesses a block of a known length is unrolled to, unless `Machine` sets `inline_copy_limit`.
const UNROLL_LIMIT: u32 = 32;

/// One side of the operation.
#[derive(Clone, Copy)]
struct Side {
    address: Reg,
    memory: MemOperand,
}

impl Side {
    fn new(b: &Context<'_>, op: &Operation, address: Reg, kind: MemFlags) -> Self {
        let given = op.memory().iter().copied().find(|memory| memory.flags().contains(kind));
        let plain = MemOperand::load(Type::S8, 1)
            .with_flags(kind)
            .with_address_space(b.ty(address).address_space().unwrap_or(0));
        Side { address, memory: given.unwrap_or(plain) }
    }

    fn byte_at(&self, b: &Context<'_>, offset: Reg) -> (Reg, MemOperand) {
        (b.ptr_add(self.address, b.zext(b.offset_type(self.address), offset)), self.memory.elsewhere(Type::S8, 1))
    }
}

enum Source {
    Memory(Side),
    Byte(Reg),
}

/// Accesses in a row for a short block of a known length, and otherwise a loop.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let limit = b.subtarget().machine.inline_copy_limit.unwrap_or(UNROLL_LIMIT);
    lower_with_limit(b, op, limit.min(1 << 16))
}

/// For a place where neither a call nor a new block may stand.
pub(crate) fn lower_without_loop(b: &Context<'_>, op: &Operation) -> Rewritten {
    const MAX_BYTES: u32 = 1 << 20;
    match b.constant_of(op.reg(2)).and_then(|length| length.below(MAX_BYTES + 1)) {
        Some(_) => lower_with_limit(b, op, MAX_BYTES),
        None => refuse(format!("inside a call sequence, its length must be a constant of at most {MAX_BYTES}")),
    }
}

fn lower_with_limit(b: &Context<'_>, op: &Operation, limit: u32) -> Rewritten {
    let to = Side::new(b, op, op.reg(0), MemFlags::STORE);
    let (from, length) = match op.opcode() {
        G_BZERO => (Source::Byte(b.constant(Type::S8, 0)), op.reg(1)),
        G_MEMSET => (Source::Byte(b.zext(Type::S8, op.reg(1))), op.reg(2)),
        _ => (Source::Memory(Side::new(b, op, op.reg(1), MemFlags::LOAD)), op.reg(2)),
    };
    let align =
        if let Source::Memory(from) = from { from.memory.align().min(to.memory.align()) } else { to.memory.align() };
    let takes_words = b.is_native_access(G_STORE, [b.word(), b.ty(to.address)], to.memory.elsewhere(b.word(), align));
    let unit = if takes_words { b.word().bytes() } else { 1 << u64::from(b.word().bytes()).min(align).ilog2() };

    let may_overlap = op.opcode() == G_MEMMOVE;
    match b.constant_of(length).and_then(|length| length.below(limit * unit + 1)) {
        Some(length) => unrolled(b, to, &from, length, unit, may_overlap),
        None => by_loop(b, to, &from, length, may_overlap),
    }
    done(())
}

/// Blocks that may overlap are loaded whole before anything is stored.
fn unrolled(b: &Context<'_>, to: Side, from: &Source, length: u32, unit: u32, may_overlap: bool) {
    let mut offset = 0;
    let mut waiting = Vec::new();
    let store = |(offset, value): (u32, Reg)| {
        let (address, memory) = b.piece_at(to.address, to.memory, offset, b.ty(value));
        b.store_with(value, address, memory);
    };
    let word = Type::scalar(8 * unit);
    let spread = |byte: Reg| {
        (3..word.bits().next_power_of_two().ilog2()).fold(b.zext(word, byte), |x, step| b.or(x, b.shl(x, 1 << step)))
    };
    let pattern = if let Source::Byte(byte) = *from { Some(spread(byte)) } else { None };
    while offset < length {
        let ty = Type::scalar(8 * if length - offset >= unit { unit } else { 1 << (length - offset).ilog2() });
        let value = match (from, pattern) {
            (Source::Memory(from), _) => {
                let (address, memory) = b.piece_at(from.address, from.memory, offset, ty);
                b.load_with(Extension::Any, ty, address, memory)
            }
            (&Source::Byte(byte), pattern) => b.trunc(ty, pattern.unwrap_or(byte)),
        };
        if may_overlap {
            waiting.push((offset, value))
        } else {
            store((offset, value))
        }
        offset += ty.bytes();
    }
    waiting.into_iter().for_each(store);
}

/// A byte in each round. A move goes from the end if that is the way not to overwrite its source.
fn by_loop(b: &Context<'_>, to: Side, from: &Source, length: Reg, may_overlap: bool) {
    let length = b.zext(b.offset_type(to.address), length);
    let is_backward = match from {
        Source::Memory(from) if may_overlap => {
            // Addresses of two spaces can be compared only in the one that holds both.
            let generic = b.config().layout().pointer(0);
            let is_one_space = b.ty(to.address) == b.ty(from.address);
            let comparable =
                |x: Reg| if is_one_space || b.ty(x) == generic { x } else { b.apply(G_ADDRSPACE_CAST, generic, &[x]) };
            Some(b.ugt(b.as_integers(comparable(to.address)), b.as_integers(comparable(from.address))))
        }
        _ => None,
    };
    b.when(b.ne(length, 0), || {
        b.repeat([b.constant(b.ty(length), 0)], |[done]| {
            let next = b.add(done, 1);
            let offset = is_backward.map_or(done, |is_backward| b.select(is_backward, b.sub(length, next), done));
            let value = match *from {
                Source::Memory(from) => {
                    let (address, memory) = from.byte_at(b, offset);
                    b.load_with(Extension::Any, Type::S8, address, memory)
                }
                Source::Byte(byte) => byte,
            };
            let (address, memory) = to.byte_at(b, offset);
            b.store_with(value, address, memory);
            ([next], b.ne(next, length))
        })
    });
}
