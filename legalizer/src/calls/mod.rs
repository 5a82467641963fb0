//! Calls: libcalls, and the one lowering of calls, parameters and returns to a target's conventions.
//!
//! [`assign`] gives each value its place by the rules of a convention, [`values`] moves
//! values to and from those places, and [`emit`] puts the target's instructions around them.

pub(crate) mod assembly;
mod assign;
mod atomics;
mod emit;
mod libcalls;
mod library;
mod map;
mod nesting;
mod parts;
mod sequence;
mod signature;
mod tail;
mod values;
pub(crate) mod variadic;

pub use self::assign::{Location, Placement};
pub(crate) use self::emit::CallState;
pub(crate) use self::libcalls::{declared_libcall, libcall};
pub use self::map::{PartPlace, SignatureParts, ValueParts};
pub(crate) use self::sequence::emit_sequence;
pub use self::signature::Signature;
pub(crate) use self::tail::make_tail_calls;
use crate::prelude::*;

/// Rewrites `ABI_CALL`, `ABI_PARAMS` or `ABI_RETURN`.
pub(crate) fn lower(b: &Context<'_>, op: &Operation, state: &mut CallState) -> Rewritten {
    let signature = Signature::of(b, op)?;
    // llc's translator gives a function its alignment. One that lacks it may start at any byte.
    if let Some(align) = b.subtarget().machine.function_align.filter(|_| op.opcode() == ABI_PARAMS)
        && b.read(|f| f.ir_module().is_some() && f.property("alignment").is_none())
    {
        b.edit(|f| f.set_property("alignment", &align.to_string()));
    }
    match b.subtarget().has_abi() {
        true => emit::lower(b, op, signature, state),
        false => parts::lower(b, op, &signature),
    }
}
