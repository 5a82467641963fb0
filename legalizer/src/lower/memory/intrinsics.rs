//! The memory intrinsics that llc's translator leaves as calls: masked accesses, `llvm.memset.inline`,
//! `llvm.threadlocal.address` and `llvm.stackguard`.

use gisel_mir::{MemFlags, MemOperand};

use super::block;
use crate::lower::vector::slot::VectorSlot;
use crate::prelude::*;

/// Where the lanes of a masked access lie.
#[derive(Clone, Copy)]
pub(crate) enum Addressing {
    /// One after another, whether they are enabled or not.
    Consecutive,
    /// Each at its own pointer.
    Scattered,
    /// The enabled ones one after another.
    Packed,
    /// So many bytes apart.
    Strided(Reg),
}

impl Addressing {
    /// The address of the lane that follows one of `size` bytes at `address`.
    fn after(self, b: &Context<'_>, address: Reg, enabled: Reg, size: u32) -> Reg {
        let offsets = b.offset_type(address);
        match self {
            Addressing::Packed => b.ptr_add(address, b.mul(b.zext(offsets, enabled), size)),
            Addressing::Strided(stride) => b.ptr_add(address, b.sext(offsets, stride)),
            _ => b.ptr_add(address, size),
        }
    }
}

/// `name` follows `llvm.`. The result is `None` if it is none of these intrinsics.
pub(crate) fn lower(b: &Context<'_>, op: &Operation, name: &str) -> Option<Rewritten> {
    let (addressing, is_store) = match name {
        "memset.inline" => return Some(memset_inline(b, op)),
        "threadlocal.address" => return Some(thread_local_address(op)),
        "stackguard" => return Some(super::stack::load_guard(b, op)),
        "masked.load" => (Addressing::Consecutive, false),
        "masked.store" => (Addressing::Consecutive, true),
        "masked.gather" => (Addressing::Scattered, false),
        "masked.scatter" => (Addressing::Scattered, true),
        "masked.expandload" => (Addressing::Packed, false),
        "masked.compressstore" => (Addressing::Packed, true),
        _ => return None,
    };
    let regs: Regs = op.all_regs().collect();
    Some(match (&regs[..], op.results()) {
        (&[data, pointer, mask], []) if is_store => masked(b, [data, pointer, mask], addressing, true),
        (&[pointer, mask, passthru], [ty]) if !is_store && ty.plain() == b.ty(passthru) => {
            masked(b, [passthru, pointer, mask], addressing, false)
        }
        _ => refuse("it takes data, an address and a mask"),
    })
}

/// The `G_GLOBAL_VALUE` of a thread-local variable is already that of the running thread.
fn thread_local_address(op: &Operation) -> Rewritten {
    match (op.sources(), op.results()) {
        (&[_, Operand::Reg(_)], [_]) => done(op.reg(1)),
        _ => refuse("it takes the address of a variable, and gives one"),
    }
}

/// The call does not say its alignment, so none is assumed. The last operand says whether it is volatile.
fn memset_inline(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (&[_, Operand::Reg(_), Operand::Reg(_), Operand::Reg(_), Operand::Imm(volatile)], []) =
        (op.sources(), op.results())
    else {
        return refuse("it takes a pointer, a byte, a length and an immediate");
    };
    let [address, byte, length] = op.regs();
    if !(b.ty(address).is_pointer() && b.ty(byte).is_scalar() && b.ty(length).is_scalar()) {
        return refuse("it takes a pointer, a byte, a length and an immediate");
    }
    let flags = if volatile == 0 { MemFlags::STORE } else { MemFlags::STORE | MemFlags::VOLATILE };
    let memory = b.access_at(address, MemOperand::store(Type::S8, 1)).with_flags(flags);
    block::lower(b, &Operation::new(G_MEMSET, &[], [address, byte, length]).with_memory(&[memory]))
}

/// Each lane is accessed under a branch of its own, since a disabled one may have no memory behind it. The `data` of a
/// load is what its disabled lanes get.
pub(crate) fn masked(
    b: &Context<'_>,
    [data, pointer, mask]: [Reg; 3],
    addressing: Addressing,
    is_store: bool,
) -> Rewritten {
    let ty = b.ty(data);
    let pointers = if let Addressing::Scattered = addressing { ty } else { ty.element() };
    if !(b.ty(mask).same_shape(ty) && b.ty(pointer).same_shape(pointers) && b.ty(pointer).element().is_pointer()) {
        return refuse("its address and its mask do not fit its data");
    }
    if !ty.element_bits().is_multiple_of(8) {
        return refuse(format!("the lanes of {ty} cannot be accessed one by one"));
    }
    if ty.is_scalable() {
        return masked_by_loop(b, [data, pointer, mask], addressing, is_store);
    }
    let pointers = b.lanes(pointer);
    let size = ty.element().bytes();
    let mut next = pointers[0];
    let mut results = Regs::new();
    for (index, (lane, enabled)) in b.lanes(data).into_iter().zip(b.lanes(mask)).enumerate() {
        let enabled = b.bit_of(enabled);
        let address = match addressing {
            Addressing::Consecutive => b.ptr_add(pointer, index as u32 * size),
            Addressing::Scattered => pointers[index],
            Addressing::Packed | Addressing::Strided(_) => next,
        };
        if let Addressing::Packed | Addressing::Strided(_) = addressing {
            next = addressing.after(b, next, enabled, size);
        }
        results.extend(access_if(b, enabled, address, lane, is_store));
    }
    if is_store { done(()) } else { done(b.build_vector(&results)) }
}

fn masked_by_loop(
    b: &Context<'_>,
    [data, pointer, mask]: [Reg; 3],
    addressing: Addressing,
    is_store: bool,
) -> Rewritten {
    let ty = b.ty(data);
    let (lanes, mask) = (VectorSlot::holding(b, data)?, VectorSlot::holding(b, mask)?);
    let access = |index: Reg, address: Reg| {
        let enabled = b.bit_of(mask.get(index));
        b.when(enabled, || match is_store {
            true => b.store(lanes.get(index), address, 1),
            false => lanes.set(index, b.load(ty.element(), address, 1)),
        });
        enabled
    };
    if let Addressing::Scattered = addressing {
        let pointers = VectorSlot::holding(b, pointer)?;
        b.for_each_lane(ty, |index| _ = access(index, pointers.get(index)));
    } else {
        b.fold_lanes(ty, pointer, |index, at| addressing.after(b, at, access(index, at), ty.element().bytes()));
    }
    if is_store { done(()) } else { done(lanes.reload()) }
}

/// Stores `lane`, or gives what is loaded in its place.
fn access_if(b: &Context<'_>, enabled: Reg, address: Reg, lane: Reg, is_store: bool) -> Option<Reg> {
    let access = || {
        if is_store {
            b.store(lane, address, 1);
        }
        (!is_store).then(|| b.load(b.ty(lane), address, 1))
    };
    match b.constant_of(enabled) {
        Some(known) if known.is_zero() => (!is_store).then_some(lane),
        Some(_) => access(),
        None => {
            let head = b.block();
            let (loaded, guarded) = b.when(enabled, || (access(), b.block()));
            let loaded = loaded?;
            let merged = b.phi(b.ty(lane));
            b.add_incoming(merged, lane, head);
            b.add_incoming(merged, loaded, guarded);
            Some(merged)
        }
    }
}
