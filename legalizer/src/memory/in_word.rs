//! A byte on a machine that accesses only whole words.

use gisel_mir::{MemFlags, MemOperand};

use super::operand;
use crate::prelude::*;

/// A load takes the byte from its aligned word. A store reads that word and writes it back, which is not safe against
/// another thread that writes a neighbour. Neither can leave the page.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let memory = operand(op)?;
    let address = op.reg(op.sources().len() - 1);
    if memory.ty() != Type::S8 || memory.is_atomic() || memory.is_volatile() {
        return refuse("only a plain access of one byte can be made in its word");
    }
    let whole = |word: Type| memory.elsewhere(word, word.bytes().into());
    let is_accessed = |&word: &Type| {
        [G_LOAD, G_STORE].into_iter().all(|opcode| b.is_native_access(opcode, [word, b.ty(address)], whole(word)))
    };
    let Some(word) = [Type::S16, Type::S32, Type::S64].into_iter().find(is_accessed) else {
        return refuse("the target has no access of an aligned word");
    };
    let (aligned, shift) = locate(b, address, memory, word);
    let old = b.load_with(Extension::Any, word, aligned, whole(word).with_flags(MemFlags::LOAD));
    if op.opcode() != G_STORE {
        return done(b.resize(Extension::made_by(op.opcode()), op.ty(), b.trunc(Type::S8, b.lshr(old, shift))));
    }
    let others = b.and(old, b.not(b.shl(b.constant(word, 0xff), shift)));
    let byte = b.zext(word, b.trunc(Type::S8, op.reg(0)));
    b.store_with(b.or(others, b.shl(byte, shift)), aligned, whole(word));
    done(())
}

/// The address of the word that holds a naturally aligned access, and the bit at which that starts in it.
pub(super) fn locate(b: &Context<'_>, address: Reg, memory: MemOperand, word: Type) -> (Reg, Reg) {
    let (aligned, offset) = match memory.align() >= word.bytes().into() {
        true => (address, b.constant(word, 0)),
        false => {
            let aligned = b.ptr_mask(address, -i64::from(word.bytes()));
            (aligned, b.and(b.zext(word, b.as_integers(address)), word.bytes() - 1))
        }
    };
    let from_low_end = if b.is_big_endian() { b.xor(offset, word.bytes() - memory.ty().bytes()) } else { offset };
    (aligned, b.shl(from_low_end, 3))
}
