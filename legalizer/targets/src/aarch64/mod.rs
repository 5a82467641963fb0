//! AArch64.

mod addresses;
mod atomics;
#[rustfmt::skip]
mod generated;
mod neon;
mod semantics;

use gisel_legalizer::mir::{Builder, Operation, Reg, Type};
use gisel_legalizer::{Context, Rewritten, Target, done};

pub use self::generated::{features, instructions, intrinsics};

/// The target.
pub fn target() -> Target {
    generated::target::<AArch64>().with_semantics(semantics::Instructions)
}

/// A copy of `x` in a register class, as an operand of a machine instruction must be.
fn in_class(b: &Builder<'_>, x: Reg, class: &str) -> Reg {
    let copy = b.edit(|f| f.new_reg(f.ty(x)));
    b.edit(|f| f.set_reg_class(copy, class));
    b.copy(copy.into(), x.into());
    copy
}

struct AArch64;

impl generated::Hooks for AArch64 {
    hooks_in! {
        addresses: page_and_offset named_register allocate_probed clear_block;
        atomics: access_pair exchange_pair call_outlined;
        neon: cast_short;
    }

    /// The instruction reads the byte to fill with from a wider register than the intrinsic's declaration allows.
    fn widen_fill(b: &Context<'_>, op: &Operation) -> Rewritten {
        done(b.emit(&op.clone().with_source(2, b.anyext(Type::S64, op.reg(2)))))
    }
}
