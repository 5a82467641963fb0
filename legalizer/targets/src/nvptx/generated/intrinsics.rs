// Generated from rules/targets/nvptx.td by `gen-rules`. Edit that file, not this one.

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
    Intrinsic::new("llvm.nvvm.bar.warp.sync", "", "i32", Properties::from_bits_retain(0x81), &[]),
    Intrinsic::new("llvm.nvvm.barrier.cta.sync.aligned.all", "", "i32", Properties::from_bits_retain(0x81), &[]),
    Intrinsic::new("llvm.nvvm.membar.cta", "", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.nvvm.membar.gl", "", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.nvvm.membar.sys", "", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.ctaid.x", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.ctaid.y", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.ctaid.z", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.laneid", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.nctaid.x", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.nctaid.y", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.nctaid.z", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.ntid.x", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.ntid.y", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.ntid.z", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.tid.x", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.tid.y", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.tid.z", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.read.ptx.sreg.warpsize", "i32", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.nvvm.shfl.sync.bfly.i32", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x81), &[]),
    Intrinsic::new("llvm.nvvm.shfl.sync.down.i32", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x81), &[]),
    Intrinsic::new("llvm.nvvm.shfl.sync.idx.i32", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x81), &[]),
    Intrinsic::new("llvm.nvvm.shfl.sync.up.i32", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x81), &[]),
    Intrinsic::new("llvm.nvvm.vote.ballot.sync", "i32", "i32 i1", Properties::from_bits_retain(0x81), &[]),
];


#[doc = "`llvm.nvvm.bar.warp.sync`"] #[inline] pub fn r#nvvm_bar_warp_sync(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[0], &results, &[reg(a0)]) }
#[doc = "`llvm.nvvm.barrier.cta.sync.aligned.all`"] #[inline] pub fn r#nvvm_barrier_cta_sync_aligned_all(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1], &results, &[reg(a0)]) }
#[doc = "`llvm.nvvm.membar.cta`"] #[inline] pub fn r#nvvm_membar_cta(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[2], &results, &[]) }
#[doc = "`llvm.nvvm.membar.gl`"] #[inline] pub fn r#nvvm_membar_gl(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[3], &results, &[]) }
#[doc = "`llvm.nvvm.membar.sys`"] #[inline] pub fn r#nvvm_membar_sys(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[4], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.ctaid.x`"] #[inline] pub fn r#nvvm_read_ptx_sreg_ctaid_x(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[5], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.ctaid.y`"] #[inline] pub fn r#nvvm_read_ptx_sreg_ctaid_y(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[6], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.ctaid.z`"] #[inline] pub fn r#nvvm_read_ptx_sreg_ctaid_z(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[7], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.laneid`"] #[inline] pub fn r#nvvm_read_ptx_sreg_laneid(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[8], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.nctaid.x`"] #[inline] pub fn r#nvvm_read_ptx_sreg_nctaid_x(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[9], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.nctaid.y`"] #[inline] pub fn r#nvvm_read_ptx_sreg_nctaid_y(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[10], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.nctaid.z`"] #[inline] pub fn r#nvvm_read_ptx_sreg_nctaid_z(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[11], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.ntid.x`"] #[inline] pub fn r#nvvm_read_ptx_sreg_ntid_x(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[12], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.ntid.y`"] #[inline] pub fn r#nvvm_read_ptx_sreg_ntid_y(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[13], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.ntid.z`"] #[inline] pub fn r#nvvm_read_ptx_sreg_ntid_z(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[14], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.tid.x`"] #[inline] pub fn r#nvvm_read_ptx_sreg_tid_x(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[15], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.tid.y`"] #[inline] pub fn r#nvvm_read_ptx_sreg_tid_y(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[16], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.tid.z`"] #[inline] pub fn r#nvvm_read_ptx_sreg_tid_z(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[17], &results, &[]) }
#[doc = "`llvm.nvvm.read.ptx.sreg.warpsize`"] #[inline] pub fn r#nvvm_read_ptx_sreg_warpsize(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[18], &results, &[]) }
#[doc = "`llvm.nvvm.shfl.sync.bfly.i32`"] #[inline] pub fn r#nvvm_shfl_sync_bfly_i32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[19], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.nvvm.shfl.sync.down.i32`"] #[inline] pub fn r#nvvm_shfl_sync_down_i32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[20], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.nvvm.shfl.sync.idx.i32`"] #[inline] pub fn r#nvvm_shfl_sync_idx_i32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[21], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.nvvm.shfl.sync.up.i32`"] #[inline] pub fn r#nvvm_shfl_sync_up_i32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[22], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.nvvm.vote.ballot.sync`"] #[inline] pub fn r#nvvm_vote_ballot_sync(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[23], &results, &[reg(a0), reg(a1)]) }
