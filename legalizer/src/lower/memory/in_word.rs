//! A byte on a machine that accesses only whole words.

use gisel_mir::MemFlags;

use super::atomic::{locate, retry};
use super::operand;
use crate::Refusal;
use crate::prelude::*;

const SHARED_WORD: &str = "a byte store would write back its neighbours, which another thread or an interrupt may own. \
    It needs a compare-and-exchange of a word, or `shared_memory = false` in the `Machine`";

/// How many steps of address arithmetic are followed to a stack slot.
const MAX_STEPS: usize = 8;

/// A load takes the byte from its aligned word, and a store replaces it there. Neither can leave the page.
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
    let load = || b.load_with(Extension::Any, word, aligned, whole(word).with_flags(MemFlags::LOAD));
    if op.opcode() != G_STORE {
        return done(b.resize(Extension::made_by(op.opcode()), op.ty(), b.trunc(Type::S8, b.lshr(load(), shift))));
    }

    let others = b.not(b.shl(b.constant(word, 0xff), shift));
    let byte = b.shl(b.zext(word, b.trunc(Type::S8, op.reg(0))), shift);
    let with_byte = |old: Reg| b.or(b.and(old, others), byte);
    let is_private = !b.subtarget().machine.shared_memory || is_on_stack(b, address);
    if is_private {
        b.store_with(with_byte(load()), aligned, whole(word));
    } else if b.is_native_access(G_ATOMIC_CMPXCHG, [word, b.ty(address)], whole(word)) {
        retry(b, aligned, whole(word), with_byte);
    } else {
        return Err(Refusal::declared(SHARED_WORD));
    }
    done(())
}

/// Whether an address is computed from that of a stack slot.
fn is_on_stack(b: &Context<'_>, address: Reg) -> bool {
    let base = |&reg: &Reg| match b.producer(reg)? {
        (G_PTR_ADD | G_INTTOPTR | G_PTRTOINT | G_ADD | COPY, source) => Some(source),
        _ => None,
    };
    let is_slot = |reg: Reg| b.read(|f| matches!(f.defined_by(reg), Some((G_FRAME_INDEX, _))));
    std::iter::successors(Some(address), base).take(MAX_STEPS).any(is_slot)
}
