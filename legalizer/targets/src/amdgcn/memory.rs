//! Loads, stores and atomics that need more than a change of type.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Extension, MemOperand, Operation, Regs, Type};
use gisel_legalizer::{Context, Refusal, Rewritten, done, refuse};

use super::words::{from_words, to_words, tuple};
use super::{S32, addresses};

fn accessed(op: &Operation) -> Result<MemOperand, Refusal> {
    op.memory().first().map_or_else(|| refuse("it has no memory operand"), |&memory| Ok(memory))
}

/// The address of an access through a 32-bit constant pointer gets its high half.
pub(super) fn long_address(b: &Context<'_>, op: &Operation) -> Rewritten {
    let at = op.sources().len() - 1;
    done(b.emit(&op.clone().with_source(at, addresses::lengthened(b, b.config().layout().pointer(4), op.reg(at)))))
}

/// Loads the next power of two of bytes, which the alignment makes safe.
pub(super) fn load_more(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ty = op.ty();
    let memory = accessed(op)?;
    let bits = memory.ty().bits().next_power_of_two();
    let wide = tuple(bits / 32);
    let words = b.unmerge(b.load_with(Extension::Any, wide, op.reg(0), memory.part(0, wide)), S32);
    done(if ty.bits() > bits { b.anyext(ty, b.merge(&words)) } else { from_words(b, ty, &words) })
}

/// LLVM's translator loads each half of a pointer on the stack with the memory type of the whole.
pub(super) fn load_less(b: &Context<'_>, op: &Operation) -> Rewritten {
    done(b.emit(&op.clone().with_memory(&[accessed(op)?.part(0, op.ty())])))
}

/// A scalar that ends within a word, as its whole words and the rest.
pub(super) fn split_access(b: &Context<'_>, op: &Operation) -> Rewritten {
    let memory = accessed(op)?;
    let address = op.reg(op.sources().len() - 1);
    let count = memory.ty().bits() / 32;
    let left = memory.ty().bits() % 32;
    let head = memory.part(0, tuple(count));
    let tail = memory.part(4 * i64::from(count), Type::scalar(left));
    let tail_address = b.ptr_add(address, 4 * count);
    if op.opcode() == G_STORE {
        let words = to_words(b, op.reg(0));
        b.store_with(b.build_vector(&words[..count as usize]), address, head);
        b.store_with(words[count as usize], tail_address, tail);
        return done(());
    }
    let mut words: Regs = b.unmerge(b.load_with(Extension::Any, tuple(count), address, head), S32);
    words.push(b.load_with(Extension::Any, S32, tail_address, tail));
    done(b.merge_parts(op.ty(), &words))
}

/// The instruction takes the new value and the expected one in adjacent registers.
pub(super) fn compare_exchange(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [address, expected, new] = op.regs();
    let name = b.edit(|f| f.intern("G_AMDGPU_ATOMIC_CMPXCHG"));
    let exchange = Operation::new(TARGET, op.results(), [address, b.build_vector(&[new, expected])]);
    done(b.emit(&exchange.with_target_name(name).with_memory(op.memory())))
}
