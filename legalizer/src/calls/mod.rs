//! Calls: libcalls, and the one lowering of calls, parameters and returns to a target's conventions.
//!
//! [`abi`] holds a configuration's conventions, [`assign`] gives each value its place by their rules, [`values`] moves
//! values to and from those places, and [`emit`] puts the target's instructions around them.

mod abi;
mod assign;
mod atomics;
mod emit;
mod libcalls;
mod map;
mod nesting;
mod parts;
mod sequence;
mod signature;
mod tail;
mod template;
mod values;

pub use self::abi::Abi;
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
    match b.machine.abi() {
        Some(abi) => emit::lower(b, abi, op, signature, state),
        None => parts::lower(b, op, &signature),
    }
}
