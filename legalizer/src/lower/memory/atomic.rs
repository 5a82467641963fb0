//! Atomic operations from compare-and-exchange.

use gisel_mir::{AtomicOrdering, MemFlags, MemOperand};

use super::operand;
use crate::prelude::*;

/// What an atomic read-modify-write stores.
fn updated(b: &Context<'_>, opcode: Opcode, old: Reg, x: Reg) -> Reg {
    #[rustfmt::skip]
    const PLAIN: [(Opcode, Opcode); 16] = [
        (G_ATOMICRMW_ADD, G_ADD), (G_ATOMICRMW_SUB, G_SUB), (G_ATOMICRMW_AND, G_AND), (G_ATOMICRMW_OR, G_OR),
        (G_ATOMICRMW_XOR, G_XOR), (G_ATOMICRMW_MAX, G_SMAX), (G_ATOMICRMW_MIN, G_SMIN), (G_ATOMICRMW_UMAX, G_UMAX),
        (G_ATOMICRMW_UMIN, G_UMIN), (G_ATOMICRMW_FADD, G_FADD), (G_ATOMICRMW_FSUB, G_FSUB), (G_ATOMICRMW_FMAX, G_FMAXNUM),
        (G_ATOMICRMW_FMIN, G_FMINNUM), (G_ATOMICRMW_FMAXIMUM, G_FMAXIMUM), (G_ATOMICRMW_FMINIMUM, G_FMINIMUM),
        (G_ATOMICRMW_USUB_SAT, G_USUBSAT),
    ];
    match opcode {
        G_ATOMICRMW_NAND => b.not(b.and(old, x)),
        G_ATOMICRMW_UINC_WRAP => b.select(b.ult(old, x), b.add(old, 1), 0),
        G_ATOMICRMW_UDEC_WRAP => b.select(b.or(b.eq(old, 0), b.ugt(old, x)), x, b.sub(old, 1)),
        G_ATOMICRMW_USUB_COND => b.select(b.uge(old, x), b.sub(old, x), old),
        _ => PLAIN.iter().find(|pair| pair.0 == opcode).map_or(x, |pair| b.binary(pair.1, old, x)),
    }
}

/// `G_ATOMIC_CMPXCHG` with at least the ordering of `memory`. It gives what was there.
fn exchange(b: &Context<'_>, address: Reg, memory: MemOperand, expected: Reg, new: Reg) -> Reg {
    let ordering = memory.ordering().join(AtomicOrdering::Monotonic);
    let on_failure = if memory.failure_ordering() == AtomicOrdering::NotAtomic {
        ordering.for_load()
    } else {
        memory.failure_ordering()
    };
    let memory =
        memory.with_flags(memory.flags() | MemFlags::LOAD | MemFlags::STORE).with_orderings(ordering, on_failure);
    b.emit(&Operation::new(G_ATOMIC_CMPXCHG, &[b.ty(new)], [address, expected, new]).with_memory(&[memory]))[0]
}

/// A first guess at what memory holds. A stale or torn one only costs another round.
fn guess(b: &Context<'_>, address: Reg, memory: MemOperand) -> Reg {
    let plain = memory.with_flags(MemFlags::LOAD).with_orderings(AtomicOrdering::NotAtomic, AtomicOrdering::NotAtomic);
    b.freeze(b.load_with(Extension::Any, memory.ty(), address, plain))
}

/// Stores `update` of what memory holds, and gives the old value.
pub(super) fn retry(b: &Context<'_>, address: Reg, memory: MemOperand, update: impl FnOnce(Reg) -> Reg) -> Reg {
    b.repeat([guess(b, address, memory)], |[old]| {
        let seen = exchange(b, address, memory, old, update(old));
        ([seen], b.ne(seen, old))
    })[0]
}

/// A source as the integer that is in memory. The register may be wider.
fn in_memory(b: &Context<'_>, x: Reg, bits: Type) -> Reg {
    b.trunc(bits, b.bitcast(Type::scalar(b.ty(x).bits()), x))
}

/// [`updated`] on the integers that are in memory.
fn updated_bits(b: &Context<'_>, op: &Operation, old: Reg) -> Reg {
    let bits = b.ty(old);
    let x = op.reg(1);
    let x = if b.ty(x).bits() > bits.bits() { in_memory(b, x, bits) } else { x };
    b.bitcast(bits, updated(b, op.opcode(), b.bitcast(b.ty(x), old), x))
}

fn as_result(b: &Context<'_>, op: &Operation, old: Reg) -> Rewritten {
    done(b.bitcast(op.ty(), b.anyext(Type::scalar(op.ty().bits()), old)))
}

/// Computes the new value from the old, and tries again until no other thread has come between.
pub(crate) fn by_compare_exchange(b: &Context<'_>, op: &Operation) -> Rewritten {
    let memory = operand(op)?;
    let as_integer = memory.part(0, Type::scalar(memory.ty().bits()));
    let old = retry(b, op.reg(0), as_integer, |old| updated_bits(b, op, old));
    as_result(b, op, old)
}

/// The same loop on the aligned word that holds the value, whose other bytes are written back as they were.
pub(crate) fn in_word(b: &Context<'_>, op: &Operation) -> Rewritten {
    let memory = operand(op)?;
    let address = op.reg(0);
    let bits = Type::scalar(memory.ty().bits());
    // Fences can give a monotonic exchange its ordering.
    let monotonic = memory.with_orderings(AtomicOrdering::Monotonic, AtomicOrdering::Monotonic);
    let holds = |word: &Type| {
        let is_native = |own| b.is_native_access(G_ATOMIC_CMPXCHG, [Type::NONE, b.ty(address)], whole_word(own, *word));
        word.bits() > bits.bits() && (is_native(memory) || is_native(monotonic))
    };
    let Some(word) = [Type::S16, Type::S32, Type::S64, Type::S128].into_iter().find(holds) else {
        return refuse("the target has no wider compare-and-exchange");
    };
    if memory.align() < bits.bytes().into() {
        return refuse("the value may span two words");
    }
    let (aligned, shift) = locate(b, address, memory, word);
    let memory = whole_word(memory, word);
    let others = b.not(b.shl(b.constant(word, WideInt::low_mask(word.bits(), bits.bits())), shift));
    let field = |whole: Reg| b.trunc(bits, b.lshr(whole, shift));
    let with_field = |whole: Reg, value: Reg| b.or(b.and(whole, others), b.shl(b.zext(word, value), shift));
    if op.opcode() != G_ATOMIC_CMPXCHG {
        let old = retry(b, aligned, memory, |old| with_field(old, updated_bits(b, op, field(old))));
        return as_result(b, op, field(old));
    }
    // It goes round again only if the exchange failed because of the other bytes.
    let [expected, new] = [1, 2].map(|at| in_memory(b, op.reg(at), bits));
    let [seen] = b.repeat([guess(b, aligned, memory)], |[old]| {
        let seen = exchange(b, aligned, memory, with_field(old, expected), with_field(old, new));
        ([seen], b.ne(b.and(b.xor(seen, old), others), 0))
    });
    as_result(b, op, field(seen))
}

fn whole_word(memory: MemOperand, word: Type) -> MemOperand {
    memory.elsewhere(word, word.bytes().into())
}

/// The exchange took place if memory held what was expected.
pub(crate) fn lower_success(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [address, expected, new] = op.regs();
    let memory = operand(op)?;
    let seen = exchange(b, address, memory, expected, new);
    let bits = Type::scalar(memory.ty().bits());
    let succeeded = if bits.bits() == op.ty().bits() {
        b.eq(seen, expected)
    } else {
        b.eq(b.trunc(bits, seen), b.trunc(bits, expected))
    };
    done((seen, b.resize_boolean(op.results()[1], succeeded)))
}

/// A monotonic access with the fences that give it its ordering. A sequentially consistent one has a full fence on the
/// side that acquire or release leaves open, so that it mixes with code that has only leading or only trailing fences.
pub(crate) fn with_fences(b: &Context<'_>, op: &Operation) -> Rewritten {
    let memory = operand(op)?;
    let is_one_thread = memory.scope().is_some_and(|scope| b.read(|f| f.text(scope).contains("singlethread")));
    let fence = |ordering: AtomicOrdering| {
        // The first operand counts C's `consume` too, which lies below `acquire`.
        b.emit(&Operation::new(G_FENCE, &[], [ordering as i64 + 1, i64::from(!is_one_thread)].map(Operand::Imm)));
    };
    let ordering = memory.ordering().join(memory.failure_ordering());
    let full = (ordering == AtomicOrdering::SeqCst).then_some(AtomicOrdering::SeqCst);
    let own = |least: AtomicOrdering| ordering.at_least(least).then_some(least);
    let (before, after) = match op.opcode() {
        G_STORE => (own(AtomicOrdering::Release), full),
        G_LOAD | G_ZEXTLOAD | G_SEXTLOAD => (full, own(AtomicOrdering::Acquire)),
        _ => (full.or(own(AtomicOrdering::Release)), full.or(own(AtomicOrdering::Acquire))),
    };
    if before.or(after).is_none() {
        return refuse("its ordering needs no fence");
    }
    let on_failure =
        if op.opcode() == G_ATOMIC_CMPXCHG { AtomicOrdering::Monotonic } else { AtomicOrdering::NotAtomic };
    before.into_iter().for_each(fence);
    let results = b.emit(&op.clone().with_memory(&[memory.with_orderings(AtomicOrdering::Monotonic, on_failure)]));
    after.into_iter().for_each(fence);
    done(results)
}

/// A load is an exchange of zero for zero, and a store is a swap.
pub(crate) fn lower_access(b: &Context<'_>, op: &Operation) -> Rewritten {
    let memory = operand(op)?;
    if op.opcode() != G_STORE {
        let zero = b.constant(op.ty(), 0);
        return done(exchange(b, op.reg(0), memory, zero, zero));
    }
    let memory = memory
        .with_flags(memory.flags() | MemFlags::LOAD)
        .with_orderings(memory.ordering().join(AtomicOrdering::Monotonic), AtomicOrdering::NotAtomic);
    b.emit(&Operation::new(G_ATOMICRMW_XCHG, &[b.ty(op.reg(0))], [op.reg(1), op.reg(0)]).with_memory(&[memory]));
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
