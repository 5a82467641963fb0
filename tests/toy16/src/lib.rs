//! An example backend: it translates a toy IR with the builder, legalizes it, and selects toy assembly.
//! It uses only the public API, and no MIR text.

mod select;
mod translate;

include!(concat!(env!("OUT_DIR"), "/backend.rs"));

use gisel_legalizer::mir::{Operation, Type};
use gisel_legalizer::{Context, Rewritten, Target, done};

pub use crate::generated::intrinsics;
pub use crate::select::select;
pub use crate::translate::{Expr, translate};

struct Toy16;

impl generated::Hooks for Toy16 {
    /// `x & (x - 1)` clears the lowest bit that is set.
    fn count_in_loop(b: &Context<'_>, op: &Operation) -> Rewritten {
        let [_, count] = b.repeat([op.reg(0), b.constant(Type::S16, 0)], |[x, count]| {
            let rest = b.and(x, b.sub(x, 1));
            ([rest, b.add(count, b.zext(Type::S16, b.ne(x, 0)))], b.ne(rest, 0))
        });
        done(count)
    }
}

/// The target, with its hook.
pub fn target() -> Target {
    generated::target::<Toy16>()
}
