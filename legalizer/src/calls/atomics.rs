//! The libcalls of libatomic, and the lock-free `__sync` ones.

use gisel_mir::{AtomicOrdering, Passing};

use super::library::Libcall;
use crate::prelude::*;

/// The number of an ordering in C.
fn c_ordering(ordering: AtomicOrdering) -> i32 {
    match ordering.name() {
        "acquire" => 2,
        "release" => 3,
        "acq_rel" => 4,
        "seq_cst" => 5,
        _ => 0,
    }
}

/// A libcall with a size in its name takes and gives values. A generic one takes the size, and values by address.
/// Only that one takes an address that is not aligned to the size.
pub(super) fn libcall(b: &Context<'_>, op: &Operation) -> Rewritten {
    let memory = crate::lower::memory::operand(op)?;
    let opcode = op.opcode();
    let bits = Type::scalar(memory.ty().bits());
    let generic =
        b.config().generic_atomic_libcall(opcode).filter(|_| bits.bits() >= 8 && bits.bits().is_power_of_two());
    let name = match (memory.align() >= bits.bytes().into(), &generic) {
        (true, _) => b.config().libcall(opcode, &[bits]),
        (false, None) if opcode.is_atomic_rmw() => return crate::lower::memory::atomic::by_compare_exchange(b, op),
        (false, _) => generic.clone(),
    };
    let is_sized = name != generic;
    let Some(name) = name else { return refuse("the platform has no libcall for it") };
    let libcall = Libcall { b, name };
    if libcall.name.starts_with("__sync_") {
        let [expected, new] = [1, 2].map(|at| (b.trunc(bits, op.reg(at)), Passing::Unsigned));
        let old = libcall.call(&[(bits, Passing::Unsigned)], &[(op.reg(0), Passing::Bits), expected, new]);
        return done(b.anyext(op.ty(), old[0]));
    }
    let (address, sources) = if opcode == G_STORE { (op.reg(1), 0..1) } else { (op.reg(0), 1..op.sources().len()) };
    let size = (!is_sized).then(|| b.constant(b.offset_type(address), bits.bytes()));
    let mut arguments: Vec<(Reg, Passing)> = size.into_iter().chain([address]).map(|x| (x, Passing::Bits)).collect();
    let mut read_result = None;
    for at in sources {
        let value = b.trunc(bits, b.bitcast(Type::scalar(b.ty(op.reg(at)).bits()), op.reg(at)));
        let is_expected = opcode == G_ATOMIC_CMPXCHG && at == 1;
        if is_sized && !is_expected {
            arguments.push((value, Passing::Unsigned));
            continue;
        }
        let (slot, load) = libcall.slot(bits, Some(value))?;
        arguments.push((slot, Passing::Bits));
        read_result = read_result.or(is_expected.then_some(load));
    }
    if !is_sized && !matches!(opcode, G_STORE | G_ATOMIC_CMPXCHG) {
        let (slot, load) = libcall.slot(bits, None)?;
        arguments.push((slot, Passing::Bits));
        read_result = Some(load);
    }
    // libatomic reads only the order for success.
    arguments.push(libcall.int(c_ordering(memory.ordering().join(memory.failure_ordering()))));
    arguments.extend((opcode == G_ATOMIC_CMPXCHG).then(|| libcall.int(c_ordering(memory.failure_ordering()))));
    let result = (opcode != G_STORE && read_result.is_none()).then_some((bits, Passing::Unsigned));
    let returned = libcall.call(result.as_slice(), &arguments);
    match read_result.map(|load| load()).or(returned.first().copied()) {
        Some(old) => done(b.bitcast(op.ty(), b.anyext(Type::scalar(op.ty().bits()), old))),
        None => done(()),
    }
}
