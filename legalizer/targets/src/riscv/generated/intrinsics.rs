// Generated from rules/targets/riscv.td by `cargo xtask gen-rules`. Edit that file, not this one.

//! The target's intrinsics, and a builder for each. An argument that must be an immediate is an `i64`.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::{BadIntrinsicCall, Builder, ImmArg, Intrinsic, Operand, Properties, Reg, Regs, Type};

/// Every declaration, by name.
pub static ALL: &[Intrinsic] = &[
    Intrinsic::new("llvm.va_copy", "", "ptr ptr", Properties::from_bits_retain(0x1), &[]),
];

#[doc = "`llvm.va_copy`"] #[inline] pub fn r#va_copy(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Result<Regs, BadIntrinsicCall> { b.intrinsic(&ALL[0], &results, &[a0.into(), a1.into()]) }
