// Generated from rules/targets/riscv.td by `cargo xtask gen-rules`. Edit that file, not this one.

//! The target's intrinsics, and a builder for each. An argument that must be an immediate is an `i64`.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::{BadIntrinsicCall, Builder, Constraint, ImmArg, Intrinsic, Operand, Properties, Reg, Regs, Type};

type Built = Result<Regs, BadIntrinsicCall>;

/// A plain call is much quicker to compile than `into`, of which there would be thousands.
#[inline]
fn reg(reg: Reg) -> Operand {
    reg.into()
}

/// Every declaration, by name.
pub static ALL: &[Intrinsic] = &[
    Intrinsic::new("llvm.va_copy", "", "ptr ptr", Properties::from_bits_retain(0x1), &[]),
];


#[doc = "`llvm.va_copy`"] #[inline] pub fn r#va_copy(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[0], &results, &[reg(a0), reg(a1)]) }
