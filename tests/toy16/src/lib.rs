//! An example backend: it translates a toy IR with the builder, legalizes it, and selects toy assembly.
//! It uses only the public API, and no MIR text.

mod select;
mod translate;

include!(concat!(env!("OUT_DIR"), "/toy16.rs"));

use gisel_legalizer::mir::op::G_ROTL;
use gisel_legalizer::mir::{Builder, Operation, Regs, Type};
use gisel_legalizer::{Context, Rewritten, Semantics, Target, done};

pub use crate::generated::intrinsics;
pub use crate::select::select;
pub use crate::translate::{Expr, translate};

struct Toy16;

impl generated::Hooks for Toy16 {
    fn swap_bytes(b: &Context<'_>, op: &Operation) -> Rewritten {
        done(intrinsics::toy_rotate(b, [Type::S16], op.reg(0), 2)?)
    }
}

impl Semantics for Toy16 {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        (name == "llvm.toy.rotate").then(|| Regs::from_slice(&[b.binary(G_ROTL, op.reg(1), 4 * op.imm(2))]))
    }
}

/// The target, with its hook and the semantics of its intrinsic.
pub fn target() -> Target {
    generated::target::<Toy16>().with_semantics(Toy16)
}
