//! x86-64 and i386.

#[rustfmt::skip]
mod generated;
mod lanes;
mod long;
mod rounding;
mod semantics;
mod slot;
mod x87;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{AtomicOrdering, Extension, MemFlags, MemOperand, Operation, Regs, Type};
use gisel_legalizer::{Context, Rewritten, Target, done};

pub use self::generated::{features, instructions, intrinsics};
use self::slot::Slot;

/// The target.
pub fn target() -> Target {
    generated::target::<X86>().with_semantics(semantics::Instructions)
}

fn word(b: &Context<'_>) -> Type {
    if b.config().has(features::X86_64) { Type::S64 } else { Type::S32 }
}

/// A pseudo that accesses memory.
fn access(b: &Context<'_>, name: &str, op: Operation, memory: MemOperand) -> Regs {
    b.emit(&op.with_target_name(b.edit(|f| f.intern(name))).with_memory(&[memory]))
}

struct X86;

impl generated::Hooks for X86 {
    hooks_in! {
        lanes: join_lanes cut_lanes retype shuffle extend truncate convert_halves cut_short access_short;
        long: access_long join_long cut_long;
        x87: through_memory;
        rounding: get_rounding set_rounding;
    }

    fn join_extended(b: &Context<'_>, op: &Operation) -> Rewritten {
        let count = op.ty().bits().div_ceil(word(b).bits()) as usize;
        done(Slot::holding(b, &b.split_into(op.reg(0), word(b), Extension::Any, count)).load(op.ty(), 0))
    }

    /// The 80 bits are the significand in words, and then 16 of sign and exponent.
    fn cut_extended(b: &Context<'_>, op: &Operation) -> Rewritten {
        let (slot, extension) = (Slot::holding(b, &[op.reg(0)]), Extension::made_by(op.opcode()));
        let mut words = slot.load_row(word(b), 64 / word(b).bits() as usize);
        words.push(b.resize(extension, word(b), slot.load(Type::S16, 8)));
        done(b.resize(extension, op.ty(), b.merge(&words)))
    }

    fn load_integer(b: &Context<'_>, op: &Operation) -> Rewritten {
        let slot = Slot::holding(b, &[op.reg(0)]);
        let memory = MemOperand::load(b.ty(op.reg(0)), slot.align);
        let value = access(b, "G_FILD", Operation::new(TARGET, &[op.ty()], [slot.address]), memory)[0];
        // The x87 rounds to a single or a double only as it stores.
        done(if op.ty().bits() < 80 { Slot::holding(b, &[value]).load(op.ty(), 0) } else { value })
    }

    fn store_integer(b: &Context<'_>, op: &Operation) -> Rewritten {
        let slot = Slot::new(b, op.ty().bytes());
        let memory = MemOperand::store(op.ty(), slot.align);
        access(b, "G_FIST", Operation::new(TARGET, &[], [x87::own_copy(b, op.reg(0)), slot.address]), memory);
        done(slot.load(op.ty(), 0))
    }

    /// Any locked instruction is a full fence.
    fn select_fence(b: &Context<'_>, _: &Operation) -> Rewritten {
        let (slot, zero) = (Slot::new(b, 4), b.constant(Type::S32, 0));
        let memory = MemOperand::load(Type::S32, slot.align)
            .with_flags(MemFlags::LOAD | MemFlags::STORE)
            .with_orderings(AtomicOrdering::SeqCst, AtomicOrdering::NotAtomic);
        b.emit(&Operation::new(G_ATOMICRMW_XCHG, &[Type::S32], [slot.address, zero]).with_memory(&[memory]));
        done(())
    }
}
