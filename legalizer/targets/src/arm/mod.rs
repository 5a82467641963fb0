//! ARM and Thumb-2.

#[rustfmt::skip]
mod generated;
mod semantics;

use gisel_legalizer::mir::{Operation, Type};
use gisel_legalizer::rules::{Action, Method};
use gisel_legalizer::{Context, Rewritten, Target, done};

pub use self::generated::{features, instructions, intrinsics};

/// The target.
pub fn target() -> Target {
    generated::target::<Arm>().with_semantics(semantics::Instructions)
}

struct Arm;

impl generated::Hooks for Arm {
    /// A splat is one instruction. Any other vector is put together in memory, since LLVM's selector reads none from a pool.
    fn join_lanes(b: &Context<'_>, op: &Operation) -> Rewritten {
        let mut lanes = op.all_regs().filter(|&lane| !b.read(|f| f.is_undefined(lane)));
        let first = lanes.next().unwrap_or_else(|| b.constant(op.ty().element(), 0));
        let constant = b.constant_of(first);
        let is_splat = lanes.all(|lane| lane == first || (constant.is_some() && b.constant_of(lane) == constant));
        let is_zero = constant.is_some_and(|value| value.is_zero());
        match (is_splat, b.bits(first)) {
            (true, ..=32) => done(instructions::G_VDUP(b, [op.ty()], b.anyext(Type::S32, first))),
            (true, _) if is_zero => done(b.bitcast(op.ty(), b.constant(Type::S32.with_lanes(4), 0))),
            _ => b.perform(Action::Lower(Method::ThroughMemory), op),
        }
    }
}
