//! ARM and Thumb-2.

#[rustfmt::skip]
mod generated;
mod semantics;

use gisel_legalizer::mir::{Operation, Reg, Regs, Type};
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
        let lanes = Regs::from_iter(op.all_regs());
        let is_undefined = lanes.iter().all(|&lane| b.read(|f| f.is_undefined(lane)));
        let is_zero = |lane: Reg| b.constant_of(lane).is_some_and(|value| value.is_zero());
        match if is_undefined { Some(b.constant(op.ty().element(), 0)) } else { b.splatted(&lanes) } {
            Some(lane) if b.bits(lane) <= 32 => done(instructions::G_VDUP(b, [op.ty()], b.anyext(Type::S32, lane))),
            Some(lane) if is_zero(lane) => done(b.bitcast(op.ty(), b.constant(Type::S32.with_lanes(4), 0))),
            _ => b.perform(Action::Lower(Method::ThroughMemory), op),
        }
    }
}
