//! Calls: library functions, and the one lowering of calls, parameters and returns to a target's convention.

mod abi;
mod emit;
mod libcalls;
mod parts;
mod signature;
mod tail;

pub use self::abi::{Abi, Location, Placement};
pub(crate) use self::libcalls::libcall;
pub use self::signature::Signature;
pub(crate) use self::tail::make_tail_calls;
use crate::prelude::*;

/// Rewrites `ABI_CALL`, `ABI_PARAMS` or `ABI_RETURN`.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let signature = Signature::of(b, op)?;
    match &b.machine.abi {
        Some(abi) => emit::lower(b, abi, op, &signature),
        None => parts::lower(b, op, &signature),
    }
}
