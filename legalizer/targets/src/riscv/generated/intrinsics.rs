// Generated from rules/targets/riscv.td by `gen-rules`. Edit that file, not this one.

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
    Intrinsic::new("llvm.riscv.aes32dsi", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.aes32dsmi", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.aes32esi", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.aes32esmi", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.aes64ds", "i64", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.aes64dsm", "i64", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.aes64es", "i64", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.aes64esm", "i64", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.aes64im", "i64", "i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.aes64ks1i", "i64", "i64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.riscv.aes64ks2", "i64", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.brev8", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.clmul", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.clmulh", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.clmulr", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.alu.addN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.alu.addRN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.alu.adduN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.alu.adduRN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.alu.clip", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.alu.clipu", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.alu.subN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.alu.subRN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.alu.subuN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.alu.subuRN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.bitmanip.bclr", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.bitmanip.bitrev", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.riscv.cv.bitmanip.bset", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.bitmanip.clb", "i32", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.bitmanip.extract", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.bitmanip.extractu", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.bitmanip.insert", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.elw.elw", "i32", "ptr", Properties::from_bits_retain(0x3), &[]),
    Intrinsic::new("llvm.riscv.cv.mac.mac", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.mac.machhsN", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.cv.mac.machhsRN", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.cv.mac.machhuN", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.cv.mac.machhuRN", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.cv.mac.macsN", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.cv.mac.macsRN", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.cv.mac.macuN", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.cv.mac.macuRN", "i32", "i32 i32 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.cv.mac.msu", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.cv.mac.mulhhsN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.cv.mac.mulhhsRN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.cv.mac.mulhhuN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.cv.mac.mulhhuRN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.cv.mac.mulsN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.cv.mac.mulsRN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.cv.mac.muluN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.cv.mac.muluRN", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.masked.atomicrmw.add", "any", "ptr any any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.masked.atomicrmw.max", "any", "ptr any any any any", Properties::from_bits_retain(0x6), L4),
    Intrinsic::new("llvm.riscv.masked.atomicrmw.min", "any", "ptr any any any any", Properties::from_bits_retain(0x6), L4),
    Intrinsic::new("llvm.riscv.masked.atomicrmw.nand", "any", "ptr any any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.masked.atomicrmw.sub", "any", "ptr any any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.masked.atomicrmw.umax", "any", "ptr any any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.masked.atomicrmw.umin", "any", "ptr any any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.masked.atomicrmw.xchg", "any", "ptr any any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.masked.cmpxchg", "any", "ptr any any any any", Properties::from_bits_retain(0x6), L4),
    Intrinsic::new("llvm.riscv.mips.ehb", "", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.riscv.mips.ihb", "", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.riscv.mips.pause", "", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.riscv.mopr", "any", "any any", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.riscv.moprr", "any", "any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.nds.ffb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.nds.ffmism", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.nds.ffzmism", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.nds.flmism", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.nds.vd4dots", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.nds.vd4dots.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.nds.vd4dotsu", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.nds.vd4dotsu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.nds.vd4dotu", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.nds.vd4dotu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.nds.vfncvt.bf16.s", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.nds.vfpmadb", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.nds.vfpmadb.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.nds.vfpmadt", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.nds.vfpmadt.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.nds.vfwcvt.s.bf16", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.nds.vln", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.nds.vln.mask", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.nds.vlnu", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.nds.vlnu.mask", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.orc.b", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.pause", "", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.riscv.seg2.load.mask", "any any", "ptr any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.seg2.store.mask", "", "any any ptr any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.seg3.load.mask", "any any any", "ptr any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.seg3.store.mask", "", "any any any ptr any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.seg4.load.mask", "any any any any", "ptr any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.seg4.store.mask", "", "any any any any ptr any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.seg5.load.mask", "any any any any any", "ptr any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.seg5.store.mask", "", "any any any any any ptr any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.seg6.load.mask", "any any any any any any", "ptr any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.seg6.store.mask", "", "any any any any any any ptr any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.seg7.load.mask", "any any any any any any any", "ptr any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.seg7.store.mask", "", "any any any any any any any ptr any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.seg8.load.mask", "any any any any any any any any", "ptr any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.seg8.store.mask", "", "any any any any any any any any ptr any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.sf.mm.e4m3.e4m3", "", "any any any any any any any", Properties::from_bits_retain(0x1), L7),
    Intrinsic::new("llvm.riscv.sf.mm.e4m3.e5m2", "", "any any any any any any any", Properties::from_bits_retain(0x1), L7),
    Intrinsic::new("llvm.riscv.sf.mm.e5m2.e4m3", "", "any any any any any any any", Properties::from_bits_retain(0x1), L7),
    Intrinsic::new("llvm.riscv.sf.mm.e5m2.e5m2", "", "any any any any any any any", Properties::from_bits_retain(0x1), L7),
    Intrinsic::new("llvm.riscv.sf.mm.f.f", "", "any any any any any any any", Properties::from_bits_retain(0x1), L7),
    Intrinsic::new("llvm.riscv.sf.mm.s.s", "", "any any any any any any any", Properties::from_bits_retain(0x1), L7),
    Intrinsic::new("llvm.riscv.sf.mm.s.u", "", "any any any any any any any", Properties::from_bits_retain(0x1), L7),
    Intrinsic::new("llvm.riscv.sf.mm.u.s", "", "any any any any any any any", Properties::from_bits_retain(0x1), L7),
    Intrinsic::new("llvm.riscv.sf.mm.u.u", "", "any any any any any any any", Properties::from_bits_retain(0x1), L7),
    Intrinsic::new("llvm.riscv.sf.vc.fv.se", "", "any any any any any", Properties::from_bits_retain(0x1), L8),
    Intrinsic::new("llvm.riscv.sf.vc.fvv.se", "", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.fvw.se", "", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.i.se", "", "any any any any any any any", Properties::from_bits_retain(0x1), L10),
    Intrinsic::new("llvm.riscv.sf.vc.iv.se", "", "any any any any any", Properties::from_bits_retain(0x1), L11),
    Intrinsic::new("llvm.riscv.sf.vc.ivv.se", "", "any any any any any", Properties::from_bits_retain(0x1), L12),
    Intrinsic::new("llvm.riscv.sf.vc.ivw.se", "", "any any any any any", Properties::from_bits_retain(0x1), L12),
    Intrinsic::new("llvm.riscv.sf.vc.v.fv", "any", "any any any any", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.fv.se", "any", "any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.fvv", "any", "any any any any any", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.fvv.se", "any", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.fvw", "any", "any any any any any", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.fvw.se", "any", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.i", "any", "any any any any", Properties::from_bits_retain(0x0), L13),
    Intrinsic::new("llvm.riscv.sf.vc.v.i.se", "any", "any any any any", Properties::from_bits_retain(0x1), L13),
    Intrinsic::new("llvm.riscv.sf.vc.v.iv", "any", "any any any any", Properties::from_bits_retain(0x0), L14),
    Intrinsic::new("llvm.riscv.sf.vc.v.iv.se", "any", "any any any any", Properties::from_bits_retain(0x1), L14),
    Intrinsic::new("llvm.riscv.sf.vc.v.ivv", "any", "any any any any any", Properties::from_bits_retain(0x0), L12),
    Intrinsic::new("llvm.riscv.sf.vc.v.ivv.se", "any", "any any any any any", Properties::from_bits_retain(0x1), L12),
    Intrinsic::new("llvm.riscv.sf.vc.v.ivw", "any", "any any any any any", Properties::from_bits_retain(0x0), L12),
    Intrinsic::new("llvm.riscv.sf.vc.v.ivw.se", "any", "any any any any any", Properties::from_bits_retain(0x1), L12),
    Intrinsic::new("llvm.riscv.sf.vc.v.vv", "any", "any any any any", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.vv.se", "any", "any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.vvv", "any", "any any any any any", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.vvv.se", "any", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.vvw", "any", "any any any any any", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.vvw.se", "any", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.x", "any", "any any any any", Properties::from_bits_retain(0x0), L8),
    Intrinsic::new("llvm.riscv.sf.vc.v.x.se", "any", "any any any any", Properties::from_bits_retain(0x1), L8),
    Intrinsic::new("llvm.riscv.sf.vc.v.xv", "any", "any any any any", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.xv.se", "any", "any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.xvv", "any", "any any any any any", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.xvv.se", "any", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.xvw", "any", "any any any any any", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.riscv.sf.vc.v.xvw.se", "any", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.vv.se", "", "any any any any any", Properties::from_bits_retain(0x1), L8),
    Intrinsic::new("llvm.riscv.sf.vc.vvv.se", "", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.vvw.se", "", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.x.se", "", "any any any any any any any", Properties::from_bits_retain(0x1), L15),
    Intrinsic::new("llvm.riscv.sf.vc.xv.se", "", "any any any any any", Properties::from_bits_retain(0x1), L8),
    Intrinsic::new("llvm.riscv.sf.vc.xvv.se", "", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vc.xvw.se", "", "any any any any any", Properties::from_bits_retain(0x1), L9),
    Intrinsic::new("llvm.riscv.sf.vfexp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sf.vfexp.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.sf.vfexpa", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sf.vfexpa.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.sf.vfnrclip.x.f.qf", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.sf.vfnrclip.x.f.qf.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.sf.vfnrclip.xu.f.qf", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.sf.vfnrclip.xu.f.qf.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.sf.vfwmacc.4x4x4", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.sf.vlte16", "", "any ptr any", Properties::from_bits_retain(0x7), &[]),
    Intrinsic::new("llvm.riscv.sf.vlte32", "", "any ptr any", Properties::from_bits_retain(0x7), &[]),
    Intrinsic::new("llvm.riscv.sf.vlte64", "", "any ptr any", Properties::from_bits_retain(0x7), &[]),
    Intrinsic::new("llvm.riscv.sf.vlte8", "", "any ptr any", Properties::from_bits_retain(0x7), &[]),
    Intrinsic::new("llvm.riscv.sf.vqmacc.2x8x2", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.sf.vqmacc.4x8x4", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.sf.vqmaccsu.2x8x2", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.sf.vqmaccsu.4x8x4", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.sf.vqmaccu.2x8x2", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.sf.vqmaccu.4x8x4", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.sf.vqmaccus.2x8x2", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.sf.vqmaccus.4x8x4", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.sf.vsettk", "any", "any any any", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.riscv.sf.vsettm", "any", "any any any", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.riscv.sf.vsettnt", "any", "any any any", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.riscv.sf.vste16", "", "any ptr any", Properties::from_bits_retain(0x5), &[]),
    Intrinsic::new("llvm.riscv.sf.vste32", "", "any ptr any", Properties::from_bits_retain(0x5), &[]),
    Intrinsic::new("llvm.riscv.sf.vste64", "", "any ptr any", Properties::from_bits_retain(0x5), &[]),
    Intrinsic::new("llvm.riscv.sf.vste8", "", "any ptr any", Properties::from_bits_retain(0x5), &[]),
    Intrinsic::new("llvm.riscv.sf.vtdiscard", "", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.riscv.sf.vtmv.t.v", "", "any any any", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.riscv.sf.vtmv.v.t", "any", "any any", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.riscv.sf.vtzero.t", "", "any any any any any", Properties::from_bits_retain(0x1), L16),
    Intrinsic::new("llvm.riscv.sha256sig0", "i32", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha256sig1", "i32", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha256sum0", "i32", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha256sum1", "i32", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha512sig0", "i64", "i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha512sig0h", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha512sig0l", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha512sig1", "i64", "i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha512sig1h", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha512sig1l", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha512sum0", "i64", "i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha512sum0r", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha512sum1", "i64", "i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sha512sum1r", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sm3p0", "i32", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sm3p1", "i32", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.sm4ed", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.sm4ks", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.sseg2.load.mask", "any any", "ptr any any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.sseg2.store.mask", "", "any any ptr any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.sseg3.load.mask", "any any any", "ptr any any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.sseg3.store.mask", "", "any any any ptr any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.sseg4.load.mask", "any any any any", "ptr any any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.sseg4.store.mask", "", "any any any any ptr any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.sseg5.load.mask", "any any any any any", "ptr any any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.sseg5.store.mask", "", "any any any any any ptr any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.sseg6.load.mask", "any any any any any any", "ptr any any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.sseg6.store.mask", "", "any any any any any any ptr any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.sseg7.load.mask", "any any any any any any any", "ptr any any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.sseg7.store.mask", "", "any any any any any any any ptr any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.sseg8.load.mask", "any any any any any any any any", "ptr any any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.sseg8.store.mask", "", "any any any any any any any any ptr any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.th.vmaqa", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.th.vmaqa.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.th.vmaqasu", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.th.vmaqasu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.th.vmaqau", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.th.vmaqau.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.th.vmaqaus", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.th.vmaqaus.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.tuple.extract", "any", "any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.riscv.tuple.insert", "any", "any any i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.unzip", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vaadd", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vaadd.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vaaddu", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vaaddu.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vadc", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vadd", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vadd.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vaesdf.vs", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vaesdf.vv", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vaesdm.vs", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vaesdm.vv", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vaesef.vs", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vaesef.vv", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vaesem.vs", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vaesem.vv", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vaeskf1", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vaeskf2", "any", "any any any any any", Properties::from_bits_retain(0x0), L17),
    Intrinsic::new("llvm.riscv.vaesz.vs", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vand", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vand.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vandn", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vandn.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vasub", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vasub.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vasubu", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vasubu.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vbrev", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vbrev.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vbrev8", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vbrev8.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vclmul", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vclmul.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vclmulh", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vclmulh.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vclz", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vclz.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vcompress", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vcpop", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vcpop.mask", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vcpopv", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vcpopv.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vctz", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vctz.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vdiv", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vdiv.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vdivu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vdivu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vfadd", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfadd.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfclass", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfclass.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfcvt.f.x.v", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfcvt.f.x.v.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfcvt.f.xu.v", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfcvt.f.xu.v.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfcvt.rtz.x.f.v", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfcvt.rtz.x.f.v.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfcvt.rtz.xu.f.v", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfcvt.rtz.xu.f.v.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfcvt.x.f.v", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfcvt.x.f.v.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfcvt.xu.f.v", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfcvt.xu.f.v.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfdiv", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfdiv.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfirst", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfirst.mask", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfmacc", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfmacc.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfmadd", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfmadd.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfmax", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfmax.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vfmerge", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfmin", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfmin.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vfmsac", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfmsac.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfmsub", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfmsub.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfmul", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfmul.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfmv.f.s", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfmv.s.f", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfmv.v.f", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfncvt.f.f.q", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.f.f.q.alt", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.f.f.q.alt.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvt.f.f.q.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvt.f.f.w", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.f.f.w.alt", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.f.f.w.alt.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvt.f.f.w.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvt.f.x.w", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.f.x.w.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvt.f.xu.w", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.f.xu.w.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvt.rod.f.f.w", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfncvt.rod.f.f.w.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfncvt.rtz.x.f.w", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfncvt.rtz.x.f.w.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfncvt.rtz.xu.f.w", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfncvt.rtz.xu.f.w.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfncvt.sat.f.f.q", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.sat.f.f.q.alt", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.sat.f.f.q.alt.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvt.sat.f.f.q.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvt.sat.f.f.w", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.sat.f.f.w.alt", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.sat.f.f.w.alt.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvt.sat.f.f.w.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvt.x.f.w", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.x.f.w.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvt.xu.f.w", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvt.xu.f.w.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfncvtbf16.f.f.w", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfncvtbf16.f.f.w.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfnmacc", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfnmacc.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfnmadd", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfnmadd.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfnmsac", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfnmsac.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfnmsub", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfnmsub.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfrdiv", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfrdiv.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfrec7", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfrec7.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfredmax", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfredmax.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfredmin", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfredmin.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfredosum", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfredosum.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfredusum", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfredusum.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfrsqrt7", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfrsqrt7.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfrsub", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfrsub.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfsgnj", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfsgnj.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vfsgnjn", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfsgnjn.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vfsgnjx", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfsgnjx.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vfslide1down", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfslide1down.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vfslide1up", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfslide1up.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vfsqrt", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfsqrt.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfsub", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfsub.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfwadd", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfwadd.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfwadd.w", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfwadd.w.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfwcvt.f.f.v", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfwcvt.f.f.v.alt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfwcvt.f.f.v.alt.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfwcvt.f.f.v.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfwcvt.f.x.v", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfwcvt.f.x.v.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfwcvt.f.xu.v", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfwcvt.f.xu.v.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfwcvt.rtz.x.f.v", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfwcvt.rtz.x.f.v.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfwcvt.rtz.xu.f.v", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfwcvt.rtz.xu.f.v.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfwcvt.x.f.v", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfwcvt.x.f.v.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfwcvt.xu.f.v", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vfwcvt.xu.f.v.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfwcvtbf16.f.f.v", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vfwcvtbf16.f.f.v.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfwmacc", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfwmacc.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfwmaccbf16", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfwmaccbf16.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfwmsac", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfwmsac.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfwmul", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfwmul.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfwnmacc", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfwnmacc.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfwnmsac", "any", "any any any any any any", Properties::from_bits_retain(0x0), L18),
    Intrinsic::new("llvm.riscv.vfwnmsac.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfwredosum", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfwredosum.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfwredusum", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfwredusum.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vfwsub", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfwsub.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vfwsub.w", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vfwsub.w.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vghsh", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vgmul.vv", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vid", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vid.mask", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.viota", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.viota.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vle", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.vle.mask", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vleff", "any any", "any ptr any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.riscv.vleff.mask", "any any", "any ptr any any any", Properties::from_bits_retain(0x6), L4),
    Intrinsic::new("llvm.riscv.vlm", "any", "ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.vloxei", "any", "any ptr any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.vloxei.mask", "any", "any ptr any any any any", Properties::from_bits_retain(0x2), L5),
    Intrinsic::new("llvm.riscv.vloxseg2", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vloxseg2.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vloxseg3", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vloxseg3.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vloxseg4", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vloxseg4.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vloxseg5", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vloxseg5.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vloxseg6", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vloxseg6.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vloxseg7", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vloxseg7.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vloxseg8", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vloxseg8.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vlse", "any", "any ptr any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.vlse.mask", "any", "any ptr any any any any", Properties::from_bits_retain(0x2), L5),
    Intrinsic::new("llvm.riscv.vlseg2", "any", "any ptr any any", Properties::from_bits_retain(0x2), L3),
    Intrinsic::new("llvm.riscv.vlseg2.mask", "any", "any ptr any any any any", Properties::from_bits_retain(0x2), L20),
    Intrinsic::new("llvm.riscv.vlseg2ff", "any any", "any ptr any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.vlseg2ff.mask", "any any", "any ptr any any any any", Properties::from_bits_retain(0x6), L20),
    Intrinsic::new("llvm.riscv.vlseg3", "any", "any ptr any any", Properties::from_bits_retain(0x2), L3),
    Intrinsic::new("llvm.riscv.vlseg3.mask", "any", "any ptr any any any any", Properties::from_bits_retain(0x2), L20),
    Intrinsic::new("llvm.riscv.vlseg3ff", "any any", "any ptr any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.vlseg3ff.mask", "any any", "any ptr any any any any", Properties::from_bits_retain(0x6), L20),
    Intrinsic::new("llvm.riscv.vlseg4", "any", "any ptr any any", Properties::from_bits_retain(0x2), L3),
    Intrinsic::new("llvm.riscv.vlseg4.mask", "any", "any ptr any any any any", Properties::from_bits_retain(0x2), L20),
    Intrinsic::new("llvm.riscv.vlseg4ff", "any any", "any ptr any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.vlseg4ff.mask", "any any", "any ptr any any any any", Properties::from_bits_retain(0x6), L20),
    Intrinsic::new("llvm.riscv.vlseg5", "any", "any ptr any any", Properties::from_bits_retain(0x2), L3),
    Intrinsic::new("llvm.riscv.vlseg5.mask", "any", "any ptr any any any any", Properties::from_bits_retain(0x2), L20),
    Intrinsic::new("llvm.riscv.vlseg5ff", "any any", "any ptr any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.vlseg5ff.mask", "any any", "any ptr any any any any", Properties::from_bits_retain(0x6), L20),
    Intrinsic::new("llvm.riscv.vlseg6", "any", "any ptr any any", Properties::from_bits_retain(0x2), L3),
    Intrinsic::new("llvm.riscv.vlseg6.mask", "any", "any ptr any any any any", Properties::from_bits_retain(0x2), L20),
    Intrinsic::new("llvm.riscv.vlseg6ff", "any any", "any ptr any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.vlseg6ff.mask", "any any", "any ptr any any any any", Properties::from_bits_retain(0x6), L20),
    Intrinsic::new("llvm.riscv.vlseg7", "any", "any ptr any any", Properties::from_bits_retain(0x2), L3),
    Intrinsic::new("llvm.riscv.vlseg7.mask", "any", "any ptr any any any any", Properties::from_bits_retain(0x2), L20),
    Intrinsic::new("llvm.riscv.vlseg7ff", "any any", "any ptr any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.vlseg7ff.mask", "any any", "any ptr any any any any", Properties::from_bits_retain(0x6), L20),
    Intrinsic::new("llvm.riscv.vlseg8", "any", "any ptr any any", Properties::from_bits_retain(0x2), L3),
    Intrinsic::new("llvm.riscv.vlseg8.mask", "any", "any ptr any any any any", Properties::from_bits_retain(0x2), L20),
    Intrinsic::new("llvm.riscv.vlseg8ff", "any any", "any ptr any any", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.riscv.vlseg8ff.mask", "any any", "any ptr any any any any", Properties::from_bits_retain(0x6), L20),
    Intrinsic::new("llvm.riscv.vlsseg2", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vlsseg2.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vlsseg3", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vlsseg3.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vlsseg4", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vlsseg4.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vlsseg5", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vlsseg5.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vlsseg6", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vlsseg6.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vlsseg7", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vlsseg7.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vlsseg8", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vlsseg8.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vluxei", "any", "any ptr any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.riscv.vluxei.mask", "any", "any ptr any any any any", Properties::from_bits_retain(0x2), L5),
    Intrinsic::new("llvm.riscv.vluxseg2", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vluxseg2.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vluxseg3", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vluxseg3.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vluxseg4", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vluxseg4.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vluxseg5", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vluxseg5.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vluxseg6", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vluxseg6.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vluxseg7", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vluxseg7.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vluxseg8", "any", "any ptr any any any", Properties::from_bits_retain(0x2), L4),
    Intrinsic::new("llvm.riscv.vluxseg8.mask", "any", "any ptr any any any any any", Properties::from_bits_retain(0x2), L19),
    Intrinsic::new("llvm.riscv.vmacc", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vmacc.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vmadc", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmadc.carry.in", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmadd", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vmadd.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vmand", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmandn", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmax", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmax.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vmaxu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmaxu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vmclr", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmerge", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmfeq", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmfeq.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmfge", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmfge.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmfgt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmfgt.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmfle", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmfle.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmflt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmflt.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmfne", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmfne.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmin", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmin.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vminu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vminu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vmnand", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmnor", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmor", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmorn", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsbc", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsbc.borrow.in", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsbf", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsbf.mask", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmseq", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmseq.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmset", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsge", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsge.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsgeu", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsgeu.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsgt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsgt.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsgtu", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsgtu.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsif", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsif.mask", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsle", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsle.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsleu", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsleu.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmslt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmslt.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsltu", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsltu.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsne", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsne.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsof", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmsof.mask", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmul", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmul.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vmulh", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmulh.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vmulhsu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmulhsu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vmulhu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmulhu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vmv.s.x", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmv.v.v", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmv.v.x", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmv.x.s", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmxnor", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vmxor", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vnclip", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vnclip.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vnclipu", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vnclipu.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vnmsac", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vnmsac.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vnmsub", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vnmsub.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vnsra", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vnsra.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vnsrl", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vnsrl.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vor", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vor.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vqdot", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vqdot.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vqdotsu", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vqdotsu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vqdotu", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vqdotu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vqdotus", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vqdotus.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vredand", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredand.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredmax", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredmax.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredmaxu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredmaxu.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredmin", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredmin.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredminu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredminu.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredor", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredor.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredsum", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredsum.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredxor", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vredxor.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vrem", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vrem.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vremu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vremu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vrev8", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vrev8.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vrgather.vv", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vrgather.vv.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vrgather.vx", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vrgather.vx.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vrgatherei16.vv", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vrgatherei16.vv.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vrol", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vrol.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vror", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vror.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vrsub", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vrsub.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vsadd", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vsadd.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vsaddu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vsaddu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vsbc", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vse", "", "any ptr any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.vse.mask", "", "any ptr any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.vsetvli", "any", "any any any", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.riscv.vsetvlimax", "any", "any any", Properties::from_bits_retain(0x0), L8),
    Intrinsic::new("llvm.riscv.vsext", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vsext.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vsha2ch", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vsha2cl", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vsha2ms", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vslide1down", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vslide1down.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vslide1up", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vslide1up.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vslidedown", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vslidedown.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vslideup", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vslideup.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vsll", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vsll.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vsm", "", "any ptr any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.vsm3c", "any", "any any any any any", Properties::from_bits_retain(0x0), L17),
    Intrinsic::new("llvm.riscv.vsm3me", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vsm4k", "any", "any any any any", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.riscv.vsm4r.vs", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vsm4r.vv", "any", "any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vsmul", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vsmul.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vsoxei", "", "any ptr any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.vsoxei.mask", "", "any ptr any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.vsoxseg2", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsoxseg2.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsoxseg3", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsoxseg3.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsoxseg4", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsoxseg4.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsoxseg5", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsoxseg5.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsoxseg6", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsoxseg6.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsoxseg7", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsoxseg7.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsoxseg8", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsoxseg8.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsra", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vsra.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vsrl", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vsrl.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vsse", "", "any ptr any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.vsse.mask", "", "any ptr any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.vsseg2", "", "any ptr any any", Properties::from_bits_retain(0x4), L3),
    Intrinsic::new("llvm.riscv.vsseg2.mask", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsseg3", "", "any ptr any any", Properties::from_bits_retain(0x4), L3),
    Intrinsic::new("llvm.riscv.vsseg3.mask", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsseg4", "", "any ptr any any", Properties::from_bits_retain(0x4), L3),
    Intrinsic::new("llvm.riscv.vsseg4.mask", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsseg5", "", "any ptr any any", Properties::from_bits_retain(0x4), L3),
    Intrinsic::new("llvm.riscv.vsseg5.mask", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsseg6", "", "any ptr any any", Properties::from_bits_retain(0x4), L3),
    Intrinsic::new("llvm.riscv.vsseg6.mask", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsseg7", "", "any ptr any any", Properties::from_bits_retain(0x4), L3),
    Intrinsic::new("llvm.riscv.vsseg7.mask", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsseg8", "", "any ptr any any", Properties::from_bits_retain(0x4), L3),
    Intrinsic::new("llvm.riscv.vsseg8.mask", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vssra", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vssra.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vssrl", "any", "any any any any any", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.riscv.vssrl.mask", "any", "any any any any any any any", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.riscv.vssseg2", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vssseg2.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vssseg3", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vssseg3.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vssseg4", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vssseg4.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vssseg5", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vssseg5.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vssseg6", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vssseg6.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vssseg7", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vssseg7.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vssseg8", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vssseg8.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vssub", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vssub.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vssubu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vssubu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vsub", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vsub.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vsuxei", "", "any ptr any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.vsuxei.mask", "", "any ptr any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.riscv.vsuxseg2", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsuxseg2.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsuxseg3", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsuxseg3.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsuxseg4", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsuxseg4.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsuxseg5", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsuxseg5.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsuxseg6", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsuxseg6.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsuxseg7", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsuxseg7.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vsuxseg8", "", "any ptr any any any", Properties::from_bits_retain(0x4), L4),
    Intrinsic::new("llvm.riscv.vsuxseg8.mask", "", "any ptr any any any any", Properties::from_bits_retain(0x4), L5),
    Intrinsic::new("llvm.riscv.vwadd", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwadd.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwadd.w", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwadd.w.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwaddu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwaddu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwaddu.w", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwaddu.w.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwmacc", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vwmacc.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwmaccsu", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vwmaccsu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwmaccu", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vwmaccu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwmaccus", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.vwmaccus.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwmul", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwmul.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwmulsu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwmulsu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwmulu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwmulu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwredsum", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwredsum.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwredsumu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwredsumu.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwsll", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwsll.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwsub", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwsub.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwsub.w", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwsub.w.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwsubu", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwsubu.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vwsubu.w", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vwsubu.w.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vxor", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vxor.mask", "any", "any any any any any any", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.riscv.vzext", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.vzext.mask", "any", "any any any any any", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.riscv.xperm4", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.xperm8", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.riscv.zip", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.thread.pointer", "anyptr", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.va_copy", "", "ptr ptr", Properties::from_bits_retain(0x1), &[]),
];

const L0: &[ImmArg] = &[ImmArg::new(2, &[])];
const L1: &[ImmArg] = &[ImmArg::new(1, &[])];
const L2: &[ImmArg] = &[ImmArg::new(1, &[]), ImmArg::new(2, &[])];
const L3: &[ImmArg] = &[ImmArg::new(3, &[])];
const L4: &[ImmArg] = &[ImmArg::new(4, &[])];
const L5: &[ImmArg] = &[ImmArg::new(5, &[])];
const L6: &[ImmArg] = &[ImmArg::new(4, &[]), ImmArg::new(6, &[])];
const L7: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(6, &[])];
const L8: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[])];
const L9: &[ImmArg] = &[ImmArg::new(0, &[])];
const L10: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[]), ImmArg::new(2, &[]), ImmArg::new(3, &[]),
    ImmArg::new(4, &[]), ImmArg::new(5, &[])];
const L11: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[]), ImmArg::new(3, &[])];
const L12: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(3, &[])];
const L13: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[]), ImmArg::new(2, &[])];
const L14: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(2, &[])];
const L15: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[]), ImmArg::new(2, &[]), ImmArg::new(4, &[]),
    ImmArg::new(5, &[])];
const L16: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(3, &[]), ImmArg::new(4, &[])];
const L17: &[ImmArg] = &[ImmArg::new(2, &[]), ImmArg::new(4, &[])];
const L18: &[ImmArg] = &[ImmArg::new(3, &[]), ImmArg::new(5, &[])];
const L19: &[ImmArg] = &[ImmArg::new(5, &[]), ImmArg::new(6, &[])];
const L20: &[ImmArg] = &[ImmArg::new(4, &[]), ImmArg::new(5, &[])];

#[doc = "`llvm.riscv.aes32dsi`"] #[inline] pub fn r#riscv_aes32dsi(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[0], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.aes32dsmi`"] #[inline] pub fn r#riscv_aes32dsmi(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.aes32esi`"] #[inline] pub fn r#riscv_aes32esi(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[2], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.aes32esmi`"] #[inline] pub fn r#riscv_aes32esmi(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[3], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.aes64ds`"] #[inline] pub fn r#riscv_aes64ds(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[4], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.aes64dsm`"] #[inline] pub fn r#riscv_aes64dsm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[5], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.aes64es`"] #[inline] pub fn r#riscv_aes64es(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[6], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.aes64esm`"] #[inline] pub fn r#riscv_aes64esm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[7], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.aes64im`"] #[inline] pub fn r#riscv_aes64im(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[8], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.aes64ks1i`"] #[inline] pub fn r#riscv_aes64ks1i(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[9], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.riscv.aes64ks2`"] #[inline] pub fn r#riscv_aes64ks2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[10], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.brev8`"] #[inline] pub fn r#riscv_brev8(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[11], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.clmul`"] #[inline] pub fn r#riscv_clmul(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[12], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.clmulh`"] #[inline] pub fn r#riscv_clmulh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[13], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.clmulr`"] #[inline] pub fn r#riscv_clmulr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[14], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.cv.alu.addN`"] #[inline] pub fn r#riscv_cv_alu_addN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[15], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.cv.alu.addRN`"] #[inline] pub fn r#riscv_cv_alu_addRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[16], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.cv.alu.adduN`"] #[inline] pub fn r#riscv_cv_alu_adduN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[17], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.cv.alu.adduRN`"] #[inline] pub fn r#riscv_cv_alu_adduRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[18], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.cv.alu.clip`"] #[inline] pub fn r#riscv_cv_alu_clip(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[19], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.cv.alu.clipu`"] #[inline] pub fn r#riscv_cv_alu_clipu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[20], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.cv.alu.subN`"] #[inline] pub fn r#riscv_cv_alu_subN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[21], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.cv.alu.subRN`"] #[inline] pub fn r#riscv_cv_alu_subRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[22], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.cv.alu.subuN`"] #[inline] pub fn r#riscv_cv_alu_subuN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[23], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.cv.alu.subuRN`"] #[inline] pub fn r#riscv_cv_alu_subuRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[24], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.cv.bitmanip.bclr`"] #[inline] pub fn r#riscv_cv_bitmanip_bclr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[25], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.cv.bitmanip.bitrev`"] #[inline] pub fn r#riscv_cv_bitmanip_bitrev(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[26], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.cv.bitmanip.bset`"] #[inline] pub fn r#riscv_cv_bitmanip_bset(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[27], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.cv.bitmanip.clb`"] #[inline] pub fn r#riscv_cv_bitmanip_clb(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[28], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.cv.bitmanip.extract`"] #[inline] pub fn r#riscv_cv_bitmanip_extract(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[29], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.cv.bitmanip.extractu`"] #[inline] pub fn r#riscv_cv_bitmanip_extractu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[30], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.cv.bitmanip.insert`"] #[inline] pub fn r#riscv_cv_bitmanip_insert(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[31], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.cv.elw.elw`"] #[inline] pub fn r#riscv_cv_elw_elw(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[32], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.cv.mac.mac`"] #[inline] pub fn r#riscv_cv_mac_mac(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[33], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.cv.mac.machhsN`"] #[inline] pub fn r#riscv_cv_mac_machhsN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[34], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.cv.mac.machhsRN`"] #[inline] pub fn r#riscv_cv_mac_machhsRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[35], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.cv.mac.machhuN`"] #[inline] pub fn r#riscv_cv_mac_machhuN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[36], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.cv.mac.machhuRN`"] #[inline] pub fn r#riscv_cv_mac_machhuRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[37], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.cv.mac.macsN`"] #[inline] pub fn r#riscv_cv_mac_macsN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[38], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.cv.mac.macsRN`"] #[inline] pub fn r#riscv_cv_mac_macsRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[39], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.cv.mac.macuN`"] #[inline] pub fn r#riscv_cv_mac_macuN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[40], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.cv.mac.macuRN`"] #[inline] pub fn r#riscv_cv_mac_macuRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[41], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.cv.mac.msu`"] #[inline] pub fn r#riscv_cv_mac_msu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[42], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.cv.mac.mulhhsN`"] #[inline] pub fn r#riscv_cv_mac_mulhhsN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[43], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.cv.mac.mulhhsRN`"] #[inline] pub fn r#riscv_cv_mac_mulhhsRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[44], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.cv.mac.mulhhuN`"] #[inline] pub fn r#riscv_cv_mac_mulhhuN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[45], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.cv.mac.mulhhuRN`"] #[inline] pub fn r#riscv_cv_mac_mulhhuRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[46], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.cv.mac.mulsN`"] #[inline] pub fn r#riscv_cv_mac_mulsN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[47], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.cv.mac.mulsRN`"] #[inline] pub fn r#riscv_cv_mac_mulsRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[48], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.cv.mac.muluN`"] #[inline] pub fn r#riscv_cv_mac_muluN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[49], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.cv.mac.muluRN`"] #[inline] pub fn r#riscv_cv_mac_muluRN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[50], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.masked.atomicrmw.add`"] #[inline] pub fn r#riscv_masked_atomicrmw_add(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[51], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.masked.atomicrmw.max`"] #[inline] pub fn r#riscv_masked_atomicrmw_max(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[52], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.masked.atomicrmw.min`"] #[inline] pub fn r#riscv_masked_atomicrmw_min(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[53], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.masked.atomicrmw.nand`"] #[inline] pub fn r#riscv_masked_atomicrmw_nand(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[54], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.masked.atomicrmw.sub`"] #[inline] pub fn r#riscv_masked_atomicrmw_sub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[55], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.masked.atomicrmw.umax`"] #[inline] pub fn r#riscv_masked_atomicrmw_umax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[56], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.masked.atomicrmw.umin`"] #[inline] pub fn r#riscv_masked_atomicrmw_umin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[57], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.masked.atomicrmw.xchg`"] #[inline] pub fn r#riscv_masked_atomicrmw_xchg(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[58], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.masked.cmpxchg`"] #[inline] pub fn r#riscv_masked_cmpxchg(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[59], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.mips.ehb`"] #[inline] pub fn r#riscv_mips_ehb(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[60], &results, &[]) }
#[doc = "`llvm.riscv.mips.ihb`"] #[inline] pub fn r#riscv_mips_ihb(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[61], &results, &[]) }
#[doc = "`llvm.riscv.mips.pause`"] #[inline] pub fn r#riscv_mips_pause(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[62], &results, &[]) }
#[doc = "`llvm.riscv.mopr`"] #[inline] pub fn r#riscv_mopr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[63], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.riscv.moprr`"] #[inline] pub fn r#riscv_moprr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[64], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.nds.ffb`"] #[inline] pub fn r#riscv_nds_ffb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[65], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.nds.ffmism`"] #[inline] pub fn r#riscv_nds_ffmism(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[66], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.nds.ffzmism`"] #[inline] pub fn r#riscv_nds_ffzmism(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[67], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.nds.flmism`"] #[inline] pub fn r#riscv_nds_flmism(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[68], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.nds.vd4dots`"] #[inline] pub fn r#riscv_nds_vd4dots(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[69], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.nds.vd4dots.mask`"] #[inline] pub fn r#riscv_nds_vd4dots_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[70], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.nds.vd4dotsu`"] #[inline] pub fn r#riscv_nds_vd4dotsu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[71], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.nds.vd4dotsu.mask`"] #[inline] pub fn r#riscv_nds_vd4dotsu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[72], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.nds.vd4dotu`"] #[inline] pub fn r#riscv_nds_vd4dotu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[73], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.nds.vd4dotu.mask`"] #[inline] pub fn r#riscv_nds_vd4dotu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[74], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.nds.vfncvt.bf16.s`"] #[inline] pub fn r#riscv_nds_vfncvt_bf16_s(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[75], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.nds.vfpmadb`"] #[inline] pub fn r#riscv_nds_vfpmadb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[76], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.nds.vfpmadb.mask`"] #[inline] pub fn r#riscv_nds_vfpmadb_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[77], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.nds.vfpmadt`"] #[inline] pub fn r#riscv_nds_vfpmadt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[78], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.nds.vfpmadt.mask`"] #[inline] pub fn r#riscv_nds_vfpmadt_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[79], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.nds.vfwcvt.s.bf16`"] #[inline] pub fn r#riscv_nds_vfwcvt_s_bf16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[80], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.nds.vln`"] #[inline] pub fn r#riscv_nds_vln(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[81], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.nds.vln.mask`"] #[inline] pub fn r#riscv_nds_vln_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[82], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.nds.vlnu`"] #[inline] pub fn r#riscv_nds_vlnu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[83], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.nds.vlnu.mask`"] #[inline] pub fn r#riscv_nds_vlnu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[84], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.orc.b`"] #[inline] pub fn r#riscv_orc_b(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[85], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.pause`"] #[inline] pub fn r#riscv_pause(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[86], &results, &[]) }
#[doc = "`llvm.riscv.seg2.load.mask`"] #[inline] pub fn r#riscv_seg2_load_mask(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[87], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.seg2.store.mask`"] #[inline] pub fn r#riscv_seg2_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[88], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.seg3.load.mask`"] #[inline] pub fn r#riscv_seg3_load_mask(b: &Builder<'_>, results: [Type; 3], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[89], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.seg3.store.mask`"] #[inline] pub fn r#riscv_seg3_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[90], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.riscv.seg4.load.mask`"] #[inline] pub fn r#riscv_seg4_load_mask(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[91], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.seg4.store.mask`"] #[inline] pub fn r#riscv_seg4_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg) -> Built { b.intrinsic(&ALL[92], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6)]) }
#[doc = "`llvm.riscv.seg5.load.mask`"] #[inline] pub fn r#riscv_seg5_load_mask(b: &Builder<'_>, results: [Type; 5], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[93], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.seg5.store.mask`"] #[inline] pub fn r#riscv_seg5_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[94], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.riscv.seg6.load.mask`"] #[inline] pub fn r#riscv_seg6_load_mask(b: &Builder<'_>, results: [Type; 6], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[95], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.seg6.store.mask`"] #[inline] pub fn r#riscv_seg6_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[96], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.riscv.seg7.load.mask`"] #[inline] pub fn r#riscv_seg7_load_mask(b: &Builder<'_>, results: [Type; 7], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[97], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.seg7.store.mask`"] #[inline] pub fn r#riscv_seg7_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg, a9: Reg) -> Built { b.intrinsic(&ALL[98], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8), reg(a9)]) }
#[doc = "`llvm.riscv.seg8.load.mask`"] #[inline] pub fn r#riscv_seg8_load_mask(b: &Builder<'_>, results: [Type; 8], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[99], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.seg8.store.mask`"] #[inline] pub fn r#riscv_seg8_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg, a9: Reg, a10: Reg) -> Built { b.intrinsic(&ALL[100], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8), reg(a9), reg(a10)]) }
#[doc = "`llvm.riscv.sf.mm.e4m3.e4m3`"] #[inline] pub fn r#riscv_sf_mm_e4m3_e4m3(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[101], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.sf.mm.e4m3.e5m2`"] #[inline] pub fn r#riscv_sf_mm_e4m3_e5m2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[102], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.sf.mm.e5m2.e4m3`"] #[inline] pub fn r#riscv_sf_mm_e5m2_e4m3(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[103], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.sf.mm.e5m2.e5m2`"] #[inline] pub fn r#riscv_sf_mm_e5m2_e5m2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[104], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.sf.mm.f.f`"] #[inline] pub fn r#riscv_sf_mm_f_f(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[105], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.sf.mm.s.s`"] #[inline] pub fn r#riscv_sf_mm_s_s(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[106], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.sf.mm.s.u`"] #[inline] pub fn r#riscv_sf_mm_s_u(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[107], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.sf.mm.u.s`"] #[inline] pub fn r#riscv_sf_mm_u_s(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[108], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.sf.mm.u.u`"] #[inline] pub fn r#riscv_sf_mm_u_u(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[109], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.sf.vc.fv.se`"] #[inline] pub fn r#riscv_sf_vc_fv_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[110], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.fvv.se`"] #[inline] pub fn r#riscv_sf_vc_fvv_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[111], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.fvw.se`"] #[inline] pub fn r#riscv_sf_vc_fvw_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[112], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.i.se`"] #[inline] pub fn r#riscv_sf_vc_i_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64, a3: i64, a4: i64, a5: i64, a6: Reg) -> Built { b.intrinsic(&ALL[113], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2), Operand::Imm(a3), Operand::Imm(a4), Operand::Imm(a5), reg(a6)]) }
#[doc = "`llvm.riscv.sf.vc.iv.se`"] #[inline] pub fn r#riscv_sf_vc_iv_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[114], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.ivv.se`"] #[inline] pub fn r#riscv_sf_vc_ivv_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[115], &results, &[Operand::Imm(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.ivw.se`"] #[inline] pub fn r#riscv_sf_vc_ivw_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[116], &results, &[Operand::Imm(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.fv`"] #[inline] pub fn r#riscv_sf_vc_v_fv(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[117], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.fv.se`"] #[inline] pub fn r#riscv_sf_vc_v_fv_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[118], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.fvv`"] #[inline] pub fn r#riscv_sf_vc_v_fvv(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[119], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.fvv.se`"] #[inline] pub fn r#riscv_sf_vc_v_fvv_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[120], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.fvw`"] #[inline] pub fn r#riscv_sf_vc_v_fvw(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[121], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.fvw.se`"] #[inline] pub fn r#riscv_sf_vc_v_fvw_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[122], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.i`"] #[inline] pub fn r#riscv_sf_vc_v_i(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[123], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.i.se`"] #[inline] pub fn r#riscv_sf_vc_v_i_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[124], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.iv`"] #[inline] pub fn r#riscv_sf_vc_v_iv(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[125], &results, &[Operand::Imm(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.iv.se`"] #[inline] pub fn r#riscv_sf_vc_v_iv_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[126], &results, &[Operand::Imm(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.ivv`"] #[inline] pub fn r#riscv_sf_vc_v_ivv(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[127], &results, &[Operand::Imm(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.ivv.se`"] #[inline] pub fn r#riscv_sf_vc_v_ivv_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[128], &results, &[Operand::Imm(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.ivw`"] #[inline] pub fn r#riscv_sf_vc_v_ivw(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[129], &results, &[Operand::Imm(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.ivw.se`"] #[inline] pub fn r#riscv_sf_vc_v_ivw_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[130], &results, &[Operand::Imm(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.vv`"] #[inline] pub fn r#riscv_sf_vc_v_vv(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[131], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.vv.se`"] #[inline] pub fn r#riscv_sf_vc_v_vv_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[132], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.vvv`"] #[inline] pub fn r#riscv_sf_vc_v_vvv(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[133], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.vvv.se`"] #[inline] pub fn r#riscv_sf_vc_v_vvv_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[134], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.vvw`"] #[inline] pub fn r#riscv_sf_vc_v_vvw(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[135], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.vvw.se`"] #[inline] pub fn r#riscv_sf_vc_v_vvw_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[136], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.x`"] #[inline] pub fn r#riscv_sf_vc_v_x(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[137], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.x.se`"] #[inline] pub fn r#riscv_sf_vc_v_x_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[138], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.xv`"] #[inline] pub fn r#riscv_sf_vc_v_xv(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[139], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.xv.se`"] #[inline] pub fn r#riscv_sf_vc_v_xv_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[140], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sf.vc.v.xvv`"] #[inline] pub fn r#riscv_sf_vc_v_xvv(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[141], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.xvv.se`"] #[inline] pub fn r#riscv_sf_vc_v_xvv_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[142], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.xvw`"] #[inline] pub fn r#riscv_sf_vc_v_xvw(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[143], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.v.xvw.se`"] #[inline] pub fn r#riscv_sf_vc_v_xvw_se(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[144], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.vv.se`"] #[inline] pub fn r#riscv_sf_vc_vv_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[145], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.vvv.se`"] #[inline] pub fn r#riscv_sf_vc_vvv_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[146], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.vvw.se`"] #[inline] pub fn r#riscv_sf_vc_vvw_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[147], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.x.se`"] #[inline] pub fn r#riscv_sf_vc_x_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64, a3: Reg, a4: i64, a5: i64, a6: Reg) -> Built { b.intrinsic(&ALL[148], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5), reg(a6)]) }
#[doc = "`llvm.riscv.sf.vc.xv.se`"] #[inline] pub fn r#riscv_sf_vc_xv_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[149], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.xvv.se`"] #[inline] pub fn r#riscv_sf_vc_xvv_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[150], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vc.xvw.se`"] #[inline] pub fn r#riscv_sf_vc_xvw_se(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[151], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vfexp`"] #[inline] pub fn r#riscv_sf_vfexp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[152], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.sf.vfexp.mask`"] #[inline] pub fn r#riscv_sf_vfexp_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[153], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sf.vfexpa`"] #[inline] pub fn r#riscv_sf_vfexpa(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[154], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.sf.vfexpa.mask`"] #[inline] pub fn r#riscv_sf_vfexpa_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[155], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sf.vfnrclip.x.f.qf`"] #[inline] pub fn r#riscv_sf_vfnrclip_x_f_qf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[156], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vfnrclip.x.f.qf.mask`"] #[inline] pub fn r#riscv_sf_vfnrclip_x_f_qf_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[157], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.sf.vfnrclip.xu.f.qf`"] #[inline] pub fn r#riscv_sf_vfnrclip_xu_f_qf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[158], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.sf.vfnrclip.xu.f.qf.mask`"] #[inline] pub fn r#riscv_sf_vfnrclip_xu_f_qf_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[159], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.sf.vfwmacc.4x4x4`"] #[inline] pub fn r#riscv_sf_vfwmacc_4x4x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[160], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sf.vlte16`"] #[inline] pub fn r#riscv_sf_vlte16(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[161], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.sf.vlte32`"] #[inline] pub fn r#riscv_sf_vlte32(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[162], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.sf.vlte64`"] #[inline] pub fn r#riscv_sf_vlte64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[163], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.sf.vlte8`"] #[inline] pub fn r#riscv_sf_vlte8(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[164], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.sf.vqmacc.2x8x2`"] #[inline] pub fn r#riscv_sf_vqmacc_2x8x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[165], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sf.vqmacc.4x8x4`"] #[inline] pub fn r#riscv_sf_vqmacc_4x8x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[166], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sf.vqmaccsu.2x8x2`"] #[inline] pub fn r#riscv_sf_vqmaccsu_2x8x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[167], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sf.vqmaccsu.4x8x4`"] #[inline] pub fn r#riscv_sf_vqmaccsu_4x8x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[168], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sf.vqmaccu.2x8x2`"] #[inline] pub fn r#riscv_sf_vqmaccu_2x8x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[169], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sf.vqmaccu.4x8x4`"] #[inline] pub fn r#riscv_sf_vqmaccu_4x8x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[170], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sf.vqmaccus.2x8x2`"] #[inline] pub fn r#riscv_sf_vqmaccus_2x8x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[171], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sf.vqmaccus.4x8x4`"] #[inline] pub fn r#riscv_sf_vqmaccus_4x8x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[172], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sf.vsettk`"] #[inline] pub fn r#riscv_sf_vsettk(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[173], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.sf.vsettm`"] #[inline] pub fn r#riscv_sf_vsettm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[174], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.sf.vsettnt`"] #[inline] pub fn r#riscv_sf_vsettnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[175], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.sf.vste16`"] #[inline] pub fn r#riscv_sf_vste16(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[176], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.sf.vste32`"] #[inline] pub fn r#riscv_sf_vste32(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[177], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.sf.vste64`"] #[inline] pub fn r#riscv_sf_vste64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[178], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.sf.vste8`"] #[inline] pub fn r#riscv_sf_vste8(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[179], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.sf.vtdiscard`"] #[inline] pub fn r#riscv_sf_vtdiscard(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[180], &results, &[]) }
#[doc = "`llvm.riscv.sf.vtmv.t.v`"] #[inline] pub fn r#riscv_sf_vtmv_t_v(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[181], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.sf.vtmv.v.t`"] #[inline] pub fn r#riscv_sf_vtmv_v_t(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[182], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.sf.vtzero.t`"] #[inline] pub fn r#riscv_sf_vtzero_t(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: i64, a4: i64) -> Built { b.intrinsic(&ALL[183], &results, &[Operand::Imm(a0), reg(a1), reg(a2), Operand::Imm(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.sha256sig0`"] #[inline] pub fn r#riscv_sha256sig0(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[184], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.sha256sig1`"] #[inline] pub fn r#riscv_sha256sig1(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[185], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.sha256sum0`"] #[inline] pub fn r#riscv_sha256sum0(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[186], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.sha256sum1`"] #[inline] pub fn r#riscv_sha256sum1(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[187], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.sha512sig0`"] #[inline] pub fn r#riscv_sha512sig0(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[188], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.sha512sig0h`"] #[inline] pub fn r#riscv_sha512sig0h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[189], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.sha512sig0l`"] #[inline] pub fn r#riscv_sha512sig0l(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[190], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.sha512sig1`"] #[inline] pub fn r#riscv_sha512sig1(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[191], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.sha512sig1h`"] #[inline] pub fn r#riscv_sha512sig1h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[192], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.sha512sig1l`"] #[inline] pub fn r#riscv_sha512sig1l(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[193], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.sha512sum0`"] #[inline] pub fn r#riscv_sha512sum0(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[194], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.sha512sum0r`"] #[inline] pub fn r#riscv_sha512sum0r(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[195], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.sha512sum1`"] #[inline] pub fn r#riscv_sha512sum1(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[196], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.sha512sum1r`"] #[inline] pub fn r#riscv_sha512sum1r(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[197], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.sm3p0`"] #[inline] pub fn r#riscv_sm3p0(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[198], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.sm3p1`"] #[inline] pub fn r#riscv_sm3p1(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[199], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.sm4ed`"] #[inline] pub fn r#riscv_sm4ed(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[200], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.sm4ks`"] #[inline] pub fn r#riscv_sm4ks(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[201], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.sseg2.load.mask`"] #[inline] pub fn r#riscv_sseg2_load_mask(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[202], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sseg2.store.mask`"] #[inline] pub fn r#riscv_sseg2_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[203], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.riscv.sseg3.load.mask`"] #[inline] pub fn r#riscv_sseg3_load_mask(b: &Builder<'_>, results: [Type; 3], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[204], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sseg3.store.mask`"] #[inline] pub fn r#riscv_sseg3_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg) -> Built { b.intrinsic(&ALL[205], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6)]) }
#[doc = "`llvm.riscv.sseg4.load.mask`"] #[inline] pub fn r#riscv_sseg4_load_mask(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[206], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sseg4.store.mask`"] #[inline] pub fn r#riscv_sseg4_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[207], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.riscv.sseg5.load.mask`"] #[inline] pub fn r#riscv_sseg5_load_mask(b: &Builder<'_>, results: [Type; 5], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[208], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sseg5.store.mask`"] #[inline] pub fn r#riscv_sseg5_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[209], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.riscv.sseg6.load.mask`"] #[inline] pub fn r#riscv_sseg6_load_mask(b: &Builder<'_>, results: [Type; 6], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[210], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sseg6.store.mask`"] #[inline] pub fn r#riscv_sseg6_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg, a9: Reg) -> Built { b.intrinsic(&ALL[211], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8), reg(a9)]) }
#[doc = "`llvm.riscv.sseg7.load.mask`"] #[inline] pub fn r#riscv_sseg7_load_mask(b: &Builder<'_>, results: [Type; 7], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[212], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sseg7.store.mask`"] #[inline] pub fn r#riscv_sseg7_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg, a9: Reg, a10: Reg) -> Built { b.intrinsic(&ALL[213], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8), reg(a9), reg(a10)]) }
#[doc = "`llvm.riscv.sseg8.load.mask`"] #[inline] pub fn r#riscv_sseg8_load_mask(b: &Builder<'_>, results: [Type; 8], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[214], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.sseg8.store.mask`"] #[inline] pub fn r#riscv_sseg8_store_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg, a9: Reg, a10: Reg, a11: Reg) -> Built { b.intrinsic(&ALL[215], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8), reg(a9), reg(a10), reg(a11)]) }
#[doc = "`llvm.riscv.th.vmaqa`"] #[inline] pub fn r#riscv_th_vmaqa(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[216], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.th.vmaqa.mask`"] #[inline] pub fn r#riscv_th_vmaqa_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[217], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.th.vmaqasu`"] #[inline] pub fn r#riscv_th_vmaqasu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[218], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.th.vmaqasu.mask`"] #[inline] pub fn r#riscv_th_vmaqasu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[219], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.th.vmaqau`"] #[inline] pub fn r#riscv_th_vmaqau(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[220], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.th.vmaqau.mask`"] #[inline] pub fn r#riscv_th_vmaqau_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[221], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.th.vmaqaus`"] #[inline] pub fn r#riscv_th_vmaqaus(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[222], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.th.vmaqaus.mask`"] #[inline] pub fn r#riscv_th_vmaqaus_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[223], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.tuple.extract`"] #[inline] pub fn r#riscv_tuple_extract(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[224], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.riscv.tuple.insert`"] #[inline] pub fn r#riscv_tuple_insert(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[225], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.unzip`"] #[inline] pub fn r#riscv_unzip(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[226], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.vaadd`"] #[inline] pub fn r#riscv_vaadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[227], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vaadd.mask`"] #[inline] pub fn r#riscv_vaadd_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[228], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vaaddu`"] #[inline] pub fn r#riscv_vaaddu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[229], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vaaddu.mask`"] #[inline] pub fn r#riscv_vaaddu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[230], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vadc`"] #[inline] pub fn r#riscv_vadc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[231], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vadd`"] #[inline] pub fn r#riscv_vadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[232], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vadd.mask`"] #[inline] pub fn r#riscv_vadd_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[233], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vaesdf.vs`"] #[inline] pub fn r#riscv_vaesdf_vs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[234], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vaesdf.vv`"] #[inline] pub fn r#riscv_vaesdf_vv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[235], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vaesdm.vs`"] #[inline] pub fn r#riscv_vaesdm_vs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[236], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vaesdm.vv`"] #[inline] pub fn r#riscv_vaesdm_vv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[237], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vaesef.vs`"] #[inline] pub fn r#riscv_vaesef_vs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[238], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vaesef.vv`"] #[inline] pub fn r#riscv_vaesef_vv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[239], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vaesem.vs`"] #[inline] pub fn r#riscv_vaesem_vs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[240], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vaesem.vv`"] #[inline] pub fn r#riscv_vaesem_vv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[241], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vaeskf1`"] #[inline] pub fn r#riscv_vaeskf1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[242], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vaeskf2`"] #[inline] pub fn r#riscv_vaeskf2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[243], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vaesz.vs`"] #[inline] pub fn r#riscv_vaesz_vs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[244], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vand`"] #[inline] pub fn r#riscv_vand(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[245], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vand.mask`"] #[inline] pub fn r#riscv_vand_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[246], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vandn`"] #[inline] pub fn r#riscv_vandn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[247], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vandn.mask`"] #[inline] pub fn r#riscv_vandn_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[248], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vasub`"] #[inline] pub fn r#riscv_vasub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[249], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vasub.mask`"] #[inline] pub fn r#riscv_vasub_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[250], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vasubu`"] #[inline] pub fn r#riscv_vasubu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[251], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vasubu.mask`"] #[inline] pub fn r#riscv_vasubu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[252], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vbrev`"] #[inline] pub fn r#riscv_vbrev(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[253], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vbrev.mask`"] #[inline] pub fn r#riscv_vbrev_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[254], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vbrev8`"] #[inline] pub fn r#riscv_vbrev8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[255], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vbrev8.mask`"] #[inline] pub fn r#riscv_vbrev8_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[256], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vclmul`"] #[inline] pub fn r#riscv_vclmul(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[257], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vclmul.mask`"] #[inline] pub fn r#riscv_vclmul_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[258], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vclmulh`"] #[inline] pub fn r#riscv_vclmulh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[259], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vclmulh.mask`"] #[inline] pub fn r#riscv_vclmulh_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[260], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vclz`"] #[inline] pub fn r#riscv_vclz(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[261], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vclz.mask`"] #[inline] pub fn r#riscv_vclz_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[262], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vcompress`"] #[inline] pub fn r#riscv_vcompress(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[263], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vcpop`"] #[inline] pub fn r#riscv_vcpop(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[264], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.vcpop.mask`"] #[inline] pub fn r#riscv_vcpop_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[265], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vcpopv`"] #[inline] pub fn r#riscv_vcpopv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[266], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vcpopv.mask`"] #[inline] pub fn r#riscv_vcpopv_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[267], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vctz`"] #[inline] pub fn r#riscv_vctz(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[268], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vctz.mask`"] #[inline] pub fn r#riscv_vctz_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[269], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vdiv`"] #[inline] pub fn r#riscv_vdiv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[270], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vdiv.mask`"] #[inline] pub fn r#riscv_vdiv_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[271], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vdivu`"] #[inline] pub fn r#riscv_vdivu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[272], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vdivu.mask`"] #[inline] pub fn r#riscv_vdivu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[273], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfadd`"] #[inline] pub fn r#riscv_vfadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[274], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfadd.mask`"] #[inline] pub fn r#riscv_vfadd_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[275], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfclass`"] #[inline] pub fn r#riscv_vfclass(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[276], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfclass.mask`"] #[inline] pub fn r#riscv_vfclass_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[277], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfcvt.f.x.v`"] #[inline] pub fn r#riscv_vfcvt_f_x_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[278], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfcvt.f.x.v.mask`"] #[inline] pub fn r#riscv_vfcvt_f_x_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[279], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfcvt.f.xu.v`"] #[inline] pub fn r#riscv_vfcvt_f_xu_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[280], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfcvt.f.xu.v.mask`"] #[inline] pub fn r#riscv_vfcvt_f_xu_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[281], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfcvt.rtz.x.f.v`"] #[inline] pub fn r#riscv_vfcvt_rtz_x_f_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[282], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfcvt.rtz.x.f.v.mask`"] #[inline] pub fn r#riscv_vfcvt_rtz_x_f_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[283], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfcvt.rtz.xu.f.v`"] #[inline] pub fn r#riscv_vfcvt_rtz_xu_f_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[284], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfcvt.rtz.xu.f.v.mask`"] #[inline] pub fn r#riscv_vfcvt_rtz_xu_f_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[285], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfcvt.x.f.v`"] #[inline] pub fn r#riscv_vfcvt_x_f_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[286], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfcvt.x.f.v.mask`"] #[inline] pub fn r#riscv_vfcvt_x_f_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[287], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfcvt.xu.f.v`"] #[inline] pub fn r#riscv_vfcvt_xu_f_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[288], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfcvt.xu.f.v.mask`"] #[inline] pub fn r#riscv_vfcvt_xu_f_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[289], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfdiv`"] #[inline] pub fn r#riscv_vfdiv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[290], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfdiv.mask`"] #[inline] pub fn r#riscv_vfdiv_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[291], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfirst`"] #[inline] pub fn r#riscv_vfirst(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[292], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.vfirst.mask`"] #[inline] pub fn r#riscv_vfirst_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[293], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfmacc`"] #[inline] pub fn r#riscv_vfmacc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[294], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfmacc.mask`"] #[inline] pub fn r#riscv_vfmacc_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[295], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfmadd`"] #[inline] pub fn r#riscv_vfmadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[296], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfmadd.mask`"] #[inline] pub fn r#riscv_vfmadd_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[297], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfmax`"] #[inline] pub fn r#riscv_vfmax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[298], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfmax.mask`"] #[inline] pub fn r#riscv_vfmax_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[299], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfmerge`"] #[inline] pub fn r#riscv_vfmerge(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[300], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfmin`"] #[inline] pub fn r#riscv_vfmin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[301], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfmin.mask`"] #[inline] pub fn r#riscv_vfmin_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[302], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfmsac`"] #[inline] pub fn r#riscv_vfmsac(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[303], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfmsac.mask`"] #[inline] pub fn r#riscv_vfmsac_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[304], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfmsub`"] #[inline] pub fn r#riscv_vfmsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[305], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfmsub.mask`"] #[inline] pub fn r#riscv_vfmsub_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[306], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfmul`"] #[inline] pub fn r#riscv_vfmul(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[307], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfmul.mask`"] #[inline] pub fn r#riscv_vfmul_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[308], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfmv.f.s`"] #[inline] pub fn r#riscv_vfmv_f_s(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[309], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.vfmv.s.f`"] #[inline] pub fn r#riscv_vfmv_s_f(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[310], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfmv.v.f`"] #[inline] pub fn r#riscv_vfmv_v_f(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[311], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfncvt.f.f.q`"] #[inline] pub fn r#riscv_vfncvt_f_f_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[312], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.f.f.q.alt`"] #[inline] pub fn r#riscv_vfncvt_f_f_q_alt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[313], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.f.f.q.alt.mask`"] #[inline] pub fn r#riscv_vfncvt_f_f_q_alt_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[314], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvt.f.f.q.mask`"] #[inline] pub fn r#riscv_vfncvt_f_f_q_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[315], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvt.f.f.w`"] #[inline] pub fn r#riscv_vfncvt_f_f_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[316], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.f.f.w.alt`"] #[inline] pub fn r#riscv_vfncvt_f_f_w_alt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[317], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.f.f.w.alt.mask`"] #[inline] pub fn r#riscv_vfncvt_f_f_w_alt_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[318], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvt.f.f.w.mask`"] #[inline] pub fn r#riscv_vfncvt_f_f_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[319], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvt.f.x.w`"] #[inline] pub fn r#riscv_vfncvt_f_x_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[320], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.f.x.w.mask`"] #[inline] pub fn r#riscv_vfncvt_f_x_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[321], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvt.f.xu.w`"] #[inline] pub fn r#riscv_vfncvt_f_xu_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[322], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.f.xu.w.mask`"] #[inline] pub fn r#riscv_vfncvt_f_xu_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[323], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvt.rod.f.f.w`"] #[inline] pub fn r#riscv_vfncvt_rod_f_f_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[324], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfncvt.rod.f.f.w.mask`"] #[inline] pub fn r#riscv_vfncvt_rod_f_f_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[325], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfncvt.rtz.x.f.w`"] #[inline] pub fn r#riscv_vfncvt_rtz_x_f_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[326], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfncvt.rtz.x.f.w.mask`"] #[inline] pub fn r#riscv_vfncvt_rtz_x_f_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[327], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfncvt.rtz.xu.f.w`"] #[inline] pub fn r#riscv_vfncvt_rtz_xu_f_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[328], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfncvt.rtz.xu.f.w.mask`"] #[inline] pub fn r#riscv_vfncvt_rtz_xu_f_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[329], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfncvt.sat.f.f.q`"] #[inline] pub fn r#riscv_vfncvt_sat_f_f_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[330], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.sat.f.f.q.alt`"] #[inline] pub fn r#riscv_vfncvt_sat_f_f_q_alt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[331], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.sat.f.f.q.alt.mask`"] #[inline] pub fn r#riscv_vfncvt_sat_f_f_q_alt_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[332], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvt.sat.f.f.q.mask`"] #[inline] pub fn r#riscv_vfncvt_sat_f_f_q_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[333], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvt.sat.f.f.w`"] #[inline] pub fn r#riscv_vfncvt_sat_f_f_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[334], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.sat.f.f.w.alt`"] #[inline] pub fn r#riscv_vfncvt_sat_f_f_w_alt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[335], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.sat.f.f.w.alt.mask`"] #[inline] pub fn r#riscv_vfncvt_sat_f_f_w_alt_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[336], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvt.sat.f.f.w.mask`"] #[inline] pub fn r#riscv_vfncvt_sat_f_f_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[337], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvt.x.f.w`"] #[inline] pub fn r#riscv_vfncvt_x_f_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[338], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.x.f.w.mask`"] #[inline] pub fn r#riscv_vfncvt_x_f_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[339], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvt.xu.f.w`"] #[inline] pub fn r#riscv_vfncvt_xu_f_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[340], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvt.xu.f.w.mask`"] #[inline] pub fn r#riscv_vfncvt_xu_f_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[341], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfncvtbf16.f.f.w`"] #[inline] pub fn r#riscv_vfncvtbf16_f_f_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[342], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfncvtbf16.f.f.w.mask`"] #[inline] pub fn r#riscv_vfncvtbf16_f_f_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[343], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfnmacc`"] #[inline] pub fn r#riscv_vfnmacc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[344], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfnmacc.mask`"] #[inline] pub fn r#riscv_vfnmacc_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[345], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfnmadd`"] #[inline] pub fn r#riscv_vfnmadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[346], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfnmadd.mask`"] #[inline] pub fn r#riscv_vfnmadd_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[347], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfnmsac`"] #[inline] pub fn r#riscv_vfnmsac(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[348], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfnmsac.mask`"] #[inline] pub fn r#riscv_vfnmsac_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[349], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfnmsub`"] #[inline] pub fn r#riscv_vfnmsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[350], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfnmsub.mask`"] #[inline] pub fn r#riscv_vfnmsub_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[351], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfrdiv`"] #[inline] pub fn r#riscv_vfrdiv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[352], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfrdiv.mask`"] #[inline] pub fn r#riscv_vfrdiv_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[353], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfrec7`"] #[inline] pub fn r#riscv_vfrec7(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[354], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfrec7.mask`"] #[inline] pub fn r#riscv_vfrec7_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[355], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfredmax`"] #[inline] pub fn r#riscv_vfredmax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[356], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfredmax.mask`"] #[inline] pub fn r#riscv_vfredmax_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[357], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfredmin`"] #[inline] pub fn r#riscv_vfredmin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[358], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfredmin.mask`"] #[inline] pub fn r#riscv_vfredmin_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[359], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfredosum`"] #[inline] pub fn r#riscv_vfredosum(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[360], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfredosum.mask`"] #[inline] pub fn r#riscv_vfredosum_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg) -> Built { b.intrinsic(&ALL[361], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5)]) }
#[doc = "`llvm.riscv.vfredusum`"] #[inline] pub fn r#riscv_vfredusum(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[362], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfredusum.mask`"] #[inline] pub fn r#riscv_vfredusum_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg) -> Built { b.intrinsic(&ALL[363], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5)]) }
#[doc = "`llvm.riscv.vfrsqrt7`"] #[inline] pub fn r#riscv_vfrsqrt7(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[364], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfrsqrt7.mask`"] #[inline] pub fn r#riscv_vfrsqrt7_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[365], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfrsub`"] #[inline] pub fn r#riscv_vfrsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[366], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfrsub.mask`"] #[inline] pub fn r#riscv_vfrsub_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[367], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfsgnj`"] #[inline] pub fn r#riscv_vfsgnj(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[368], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfsgnj.mask`"] #[inline] pub fn r#riscv_vfsgnj_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[369], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfsgnjn`"] #[inline] pub fn r#riscv_vfsgnjn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[370], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfsgnjn.mask`"] #[inline] pub fn r#riscv_vfsgnjn_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[371], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfsgnjx`"] #[inline] pub fn r#riscv_vfsgnjx(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[372], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfsgnjx.mask`"] #[inline] pub fn r#riscv_vfsgnjx_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[373], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfslide1down`"] #[inline] pub fn r#riscv_vfslide1down(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[374], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfslide1down.mask`"] #[inline] pub fn r#riscv_vfslide1down_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[375], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfslide1up`"] #[inline] pub fn r#riscv_vfslide1up(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[376], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfslide1up.mask`"] #[inline] pub fn r#riscv_vfslide1up_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[377], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfsqrt`"] #[inline] pub fn r#riscv_vfsqrt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[378], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfsqrt.mask`"] #[inline] pub fn r#riscv_vfsqrt_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[379], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfsub`"] #[inline] pub fn r#riscv_vfsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[380], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfsub.mask`"] #[inline] pub fn r#riscv_vfsub_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[381], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfwadd`"] #[inline] pub fn r#riscv_vfwadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[382], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfwadd.mask`"] #[inline] pub fn r#riscv_vfwadd_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[383], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfwadd.w`"] #[inline] pub fn r#riscv_vfwadd_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[384], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfwadd.w.mask`"] #[inline] pub fn r#riscv_vfwadd_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[385], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfwcvt.f.f.v`"] #[inline] pub fn r#riscv_vfwcvt_f_f_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[386], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfwcvt.f.f.v.alt`"] #[inline] pub fn r#riscv_vfwcvt_f_f_v_alt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[387], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfwcvt.f.f.v.alt.mask`"] #[inline] pub fn r#riscv_vfwcvt_f_f_v_alt_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[388], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfwcvt.f.f.v.mask`"] #[inline] pub fn r#riscv_vfwcvt_f_f_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[389], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfwcvt.f.x.v`"] #[inline] pub fn r#riscv_vfwcvt_f_x_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[390], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfwcvt.f.x.v.mask`"] #[inline] pub fn r#riscv_vfwcvt_f_x_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[391], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfwcvt.f.xu.v`"] #[inline] pub fn r#riscv_vfwcvt_f_xu_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[392], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfwcvt.f.xu.v.mask`"] #[inline] pub fn r#riscv_vfwcvt_f_xu_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[393], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfwcvt.rtz.x.f.v`"] #[inline] pub fn r#riscv_vfwcvt_rtz_x_f_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[394], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfwcvt.rtz.x.f.v.mask`"] #[inline] pub fn r#riscv_vfwcvt_rtz_x_f_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[395], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfwcvt.rtz.xu.f.v`"] #[inline] pub fn r#riscv_vfwcvt_rtz_xu_f_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[396], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfwcvt.rtz.xu.f.v.mask`"] #[inline] pub fn r#riscv_vfwcvt_rtz_xu_f_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[397], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfwcvt.x.f.v`"] #[inline] pub fn r#riscv_vfwcvt_x_f_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[398], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfwcvt.x.f.v.mask`"] #[inline] pub fn r#riscv_vfwcvt_x_f_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[399], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfwcvt.xu.f.v`"] #[inline] pub fn r#riscv_vfwcvt_xu_f_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[400], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vfwcvt.xu.f.v.mask`"] #[inline] pub fn r#riscv_vfwcvt_xu_f_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[401], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfwcvtbf16.f.f.v`"] #[inline] pub fn r#riscv_vfwcvtbf16_f_f_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[402], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vfwcvtbf16.f.f.v.mask`"] #[inline] pub fn r#riscv_vfwcvtbf16_f_f_v_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[403], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vfwmacc`"] #[inline] pub fn r#riscv_vfwmacc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[404], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfwmacc.mask`"] #[inline] pub fn r#riscv_vfwmacc_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[405], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfwmaccbf16`"] #[inline] pub fn r#riscv_vfwmaccbf16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[406], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfwmaccbf16.mask`"] #[inline] pub fn r#riscv_vfwmaccbf16_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[407], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfwmsac`"] #[inline] pub fn r#riscv_vfwmsac(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[408], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfwmsac.mask`"] #[inline] pub fn r#riscv_vfwmsac_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[409], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfwmul`"] #[inline] pub fn r#riscv_vfwmul(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[410], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfwmul.mask`"] #[inline] pub fn r#riscv_vfwmul_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[411], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfwnmacc`"] #[inline] pub fn r#riscv_vfwnmacc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[412], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfwnmacc.mask`"] #[inline] pub fn r#riscv_vfwnmacc_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[413], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfwnmsac`"] #[inline] pub fn r#riscv_vfwnmsac(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[414], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vfwnmsac.mask`"] #[inline] pub fn r#riscv_vfwnmsac_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[415], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfwredosum`"] #[inline] pub fn r#riscv_vfwredosum(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[416], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfwredosum.mask`"] #[inline] pub fn r#riscv_vfwredosum_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg) -> Built { b.intrinsic(&ALL[417], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5)]) }
#[doc = "`llvm.riscv.vfwredusum`"] #[inline] pub fn r#riscv_vfwredusum(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[418], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfwredusum.mask`"] #[inline] pub fn r#riscv_vfwredusum_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg) -> Built { b.intrinsic(&ALL[419], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5)]) }
#[doc = "`llvm.riscv.vfwsub`"] #[inline] pub fn r#riscv_vfwsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[420], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfwsub.mask`"] #[inline] pub fn r#riscv_vfwsub_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[421], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vfwsub.w`"] #[inline] pub fn r#riscv_vfwsub_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[422], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vfwsub.w.mask`"] #[inline] pub fn r#riscv_vfwsub_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[423], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vghsh`"] #[inline] pub fn r#riscv_vghsh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[424], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vgmul.vv`"] #[inline] pub fn r#riscv_vgmul_vv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[425], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vid`"] #[inline] pub fn r#riscv_vid(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[426], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.vid.mask`"] #[inline] pub fn r#riscv_vid_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[427], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.viota`"] #[inline] pub fn r#riscv_viota(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[428], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.viota.mask`"] #[inline] pub fn r#riscv_viota_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[429], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vle`"] #[inline] pub fn r#riscv_vle(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[430], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vle.mask`"] #[inline] pub fn r#riscv_vle_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[431], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vleff`"] #[inline] pub fn r#riscv_vleff(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[432], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vleff.mask`"] #[inline] pub fn r#riscv_vleff_mask(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[433], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vlm`"] #[inline] pub fn r#riscv_vlm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[434], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.vloxei`"] #[inline] pub fn r#riscv_vloxei(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[435], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vloxei.mask`"] #[inline] pub fn r#riscv_vloxei_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[436], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vloxseg2`"] #[inline] pub fn r#riscv_vloxseg2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[437], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vloxseg2.mask`"] #[inline] pub fn r#riscv_vloxseg2_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[438], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vloxseg3`"] #[inline] pub fn r#riscv_vloxseg3(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[439], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vloxseg3.mask`"] #[inline] pub fn r#riscv_vloxseg3_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[440], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vloxseg4`"] #[inline] pub fn r#riscv_vloxseg4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[441], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vloxseg4.mask`"] #[inline] pub fn r#riscv_vloxseg4_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[442], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vloxseg5`"] #[inline] pub fn r#riscv_vloxseg5(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[443], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vloxseg5.mask`"] #[inline] pub fn r#riscv_vloxseg5_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[444], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vloxseg6`"] #[inline] pub fn r#riscv_vloxseg6(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[445], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vloxseg6.mask`"] #[inline] pub fn r#riscv_vloxseg6_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[446], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vloxseg7`"] #[inline] pub fn r#riscv_vloxseg7(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[447], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vloxseg7.mask`"] #[inline] pub fn r#riscv_vloxseg7_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[448], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vloxseg8`"] #[inline] pub fn r#riscv_vloxseg8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[449], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vloxseg8.mask`"] #[inline] pub fn r#riscv_vloxseg8_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[450], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vlse`"] #[inline] pub fn r#riscv_vlse(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[451], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vlse.mask`"] #[inline] pub fn r#riscv_vlse_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[452], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg2`"] #[inline] pub fn r#riscv_vlseg2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[453], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg2.mask`"] #[inline] pub fn r#riscv_vlseg2_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[454], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg2ff`"] #[inline] pub fn r#riscv_vlseg2ff(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[455], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg2ff.mask`"] #[inline] pub fn r#riscv_vlseg2ff_mask(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[456], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg3`"] #[inline] pub fn r#riscv_vlseg3(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[457], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg3.mask`"] #[inline] pub fn r#riscv_vlseg3_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[458], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg3ff`"] #[inline] pub fn r#riscv_vlseg3ff(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[459], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg3ff.mask`"] #[inline] pub fn r#riscv_vlseg3ff_mask(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[460], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg4`"] #[inline] pub fn r#riscv_vlseg4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[461], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg4.mask`"] #[inline] pub fn r#riscv_vlseg4_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[462], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg4ff`"] #[inline] pub fn r#riscv_vlseg4ff(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[463], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg4ff.mask`"] #[inline] pub fn r#riscv_vlseg4ff_mask(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[464], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg5`"] #[inline] pub fn r#riscv_vlseg5(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[465], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg5.mask`"] #[inline] pub fn r#riscv_vlseg5_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[466], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg5ff`"] #[inline] pub fn r#riscv_vlseg5ff(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[467], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg5ff.mask`"] #[inline] pub fn r#riscv_vlseg5ff_mask(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[468], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg6`"] #[inline] pub fn r#riscv_vlseg6(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[469], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg6.mask`"] #[inline] pub fn r#riscv_vlseg6_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[470], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg6ff`"] #[inline] pub fn r#riscv_vlseg6ff(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[471], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg6ff.mask`"] #[inline] pub fn r#riscv_vlseg6ff_mask(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[472], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg7`"] #[inline] pub fn r#riscv_vlseg7(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[473], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg7.mask`"] #[inline] pub fn r#riscv_vlseg7_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[474], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg7ff`"] #[inline] pub fn r#riscv_vlseg7ff(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[475], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg7ff.mask`"] #[inline] pub fn r#riscv_vlseg7ff_mask(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[476], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg8`"] #[inline] pub fn r#riscv_vlseg8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[477], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg8.mask`"] #[inline] pub fn r#riscv_vlseg8_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[478], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlseg8ff`"] #[inline] pub fn r#riscv_vlseg8ff(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[479], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vlseg8ff.mask`"] #[inline] pub fn r#riscv_vlseg8ff_mask(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[480], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vlsseg2`"] #[inline] pub fn r#riscv_vlsseg2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[481], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vlsseg2.mask`"] #[inline] pub fn r#riscv_vlsseg2_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[482], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vlsseg3`"] #[inline] pub fn r#riscv_vlsseg3(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[483], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vlsseg3.mask`"] #[inline] pub fn r#riscv_vlsseg3_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[484], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vlsseg4`"] #[inline] pub fn r#riscv_vlsseg4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[485], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vlsseg4.mask`"] #[inline] pub fn r#riscv_vlsseg4_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[486], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vlsseg5`"] #[inline] pub fn r#riscv_vlsseg5(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[487], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vlsseg5.mask`"] #[inline] pub fn r#riscv_vlsseg5_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[488], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vlsseg6`"] #[inline] pub fn r#riscv_vlsseg6(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[489], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vlsseg6.mask`"] #[inline] pub fn r#riscv_vlsseg6_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[490], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vlsseg7`"] #[inline] pub fn r#riscv_vlsseg7(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[491], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vlsseg7.mask`"] #[inline] pub fn r#riscv_vlsseg7_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[492], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vlsseg8`"] #[inline] pub fn r#riscv_vlsseg8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[493], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vlsseg8.mask`"] #[inline] pub fn r#riscv_vlsseg8_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[494], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vluxei`"] #[inline] pub fn r#riscv_vluxei(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[495], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vluxei.mask`"] #[inline] pub fn r#riscv_vluxei_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[496], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vluxseg2`"] #[inline] pub fn r#riscv_vluxseg2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[497], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vluxseg2.mask`"] #[inline] pub fn r#riscv_vluxseg2_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[498], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vluxseg3`"] #[inline] pub fn r#riscv_vluxseg3(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[499], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vluxseg3.mask`"] #[inline] pub fn r#riscv_vluxseg3_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[500], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vluxseg4`"] #[inline] pub fn r#riscv_vluxseg4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[501], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vluxseg4.mask`"] #[inline] pub fn r#riscv_vluxseg4_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[502], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vluxseg5`"] #[inline] pub fn r#riscv_vluxseg5(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[503], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vluxseg5.mask`"] #[inline] pub fn r#riscv_vluxseg5_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[504], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vluxseg6`"] #[inline] pub fn r#riscv_vluxseg6(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[505], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vluxseg6.mask`"] #[inline] pub fn r#riscv_vluxseg6_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[506], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vluxseg7`"] #[inline] pub fn r#riscv_vluxseg7(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[507], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vluxseg7.mask`"] #[inline] pub fn r#riscv_vluxseg7_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[508], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vluxseg8`"] #[inline] pub fn r#riscv_vluxseg8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[509], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vluxseg8.mask`"] #[inline] pub fn r#riscv_vluxseg8_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64, a6: i64) -> Built { b.intrinsic(&ALL[510], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vmacc`"] #[inline] pub fn r#riscv_vmacc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[511], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vmacc.mask`"] #[inline] pub fn r#riscv_vmacc_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[512], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vmadc`"] #[inline] pub fn r#riscv_vmadc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[513], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmadc.carry.in`"] #[inline] pub fn r#riscv_vmadc_carry_in(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[514], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmadd`"] #[inline] pub fn r#riscv_vmadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[515], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vmadd.mask`"] #[inline] pub fn r#riscv_vmadd_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[516], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vmand`"] #[inline] pub fn r#riscv_vmand(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[517], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmandn`"] #[inline] pub fn r#riscv_vmandn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[518], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmax`"] #[inline] pub fn r#riscv_vmax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[519], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmax.mask`"] #[inline] pub fn r#riscv_vmax_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[520], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vmaxu`"] #[inline] pub fn r#riscv_vmaxu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[521], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmaxu.mask`"] #[inline] pub fn r#riscv_vmaxu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[522], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vmclr`"] #[inline] pub fn r#riscv_vmclr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[523], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.vmerge`"] #[inline] pub fn r#riscv_vmerge(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[524], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmfeq`"] #[inline] pub fn r#riscv_vmfeq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[525], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmfeq.mask`"] #[inline] pub fn r#riscv_vmfeq_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[526], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmfge`"] #[inline] pub fn r#riscv_vmfge(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[527], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmfge.mask`"] #[inline] pub fn r#riscv_vmfge_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[528], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmfgt`"] #[inline] pub fn r#riscv_vmfgt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[529], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmfgt.mask`"] #[inline] pub fn r#riscv_vmfgt_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[530], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmfle`"] #[inline] pub fn r#riscv_vmfle(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[531], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmfle.mask`"] #[inline] pub fn r#riscv_vmfle_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[532], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmflt`"] #[inline] pub fn r#riscv_vmflt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[533], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmflt.mask`"] #[inline] pub fn r#riscv_vmflt_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[534], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmfne`"] #[inline] pub fn r#riscv_vmfne(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[535], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmfne.mask`"] #[inline] pub fn r#riscv_vmfne_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[536], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmin`"] #[inline] pub fn r#riscv_vmin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[537], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmin.mask`"] #[inline] pub fn r#riscv_vmin_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[538], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vminu`"] #[inline] pub fn r#riscv_vminu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[539], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vminu.mask`"] #[inline] pub fn r#riscv_vminu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[540], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vmnand`"] #[inline] pub fn r#riscv_vmnand(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[541], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmnor`"] #[inline] pub fn r#riscv_vmnor(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[542], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmor`"] #[inline] pub fn r#riscv_vmor(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[543], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmorn`"] #[inline] pub fn r#riscv_vmorn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[544], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmsbc`"] #[inline] pub fn r#riscv_vmsbc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[545], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmsbc.borrow.in`"] #[inline] pub fn r#riscv_vmsbc_borrow_in(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[546], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmsbf`"] #[inline] pub fn r#riscv_vmsbf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[547], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.vmsbf.mask`"] #[inline] pub fn r#riscv_vmsbf_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[548], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmseq`"] #[inline] pub fn r#riscv_vmseq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[549], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmseq.mask`"] #[inline] pub fn r#riscv_vmseq_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[550], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmset`"] #[inline] pub fn r#riscv_vmset(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[551], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.vmsge`"] #[inline] pub fn r#riscv_vmsge(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[552], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmsge.mask`"] #[inline] pub fn r#riscv_vmsge_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[553], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmsgeu`"] #[inline] pub fn r#riscv_vmsgeu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[554], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmsgeu.mask`"] #[inline] pub fn r#riscv_vmsgeu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[555], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmsgt`"] #[inline] pub fn r#riscv_vmsgt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[556], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmsgt.mask`"] #[inline] pub fn r#riscv_vmsgt_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[557], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmsgtu`"] #[inline] pub fn r#riscv_vmsgtu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[558], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmsgtu.mask`"] #[inline] pub fn r#riscv_vmsgtu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[559], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmsif`"] #[inline] pub fn r#riscv_vmsif(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[560], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.vmsif.mask`"] #[inline] pub fn r#riscv_vmsif_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[561], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmsle`"] #[inline] pub fn r#riscv_vmsle(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[562], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmsle.mask`"] #[inline] pub fn r#riscv_vmsle_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[563], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmsleu`"] #[inline] pub fn r#riscv_vmsleu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[564], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmsleu.mask`"] #[inline] pub fn r#riscv_vmsleu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[565], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmslt`"] #[inline] pub fn r#riscv_vmslt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[566], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmslt.mask`"] #[inline] pub fn r#riscv_vmslt_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[567], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmsltu`"] #[inline] pub fn r#riscv_vmsltu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[568], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmsltu.mask`"] #[inline] pub fn r#riscv_vmsltu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[569], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmsne`"] #[inline] pub fn r#riscv_vmsne(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[570], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmsne.mask`"] #[inline] pub fn r#riscv_vmsne_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[571], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vmsof`"] #[inline] pub fn r#riscv_vmsof(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[572], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.vmsof.mask`"] #[inline] pub fn r#riscv_vmsof_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[573], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmul`"] #[inline] pub fn r#riscv_vmul(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[574], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmul.mask`"] #[inline] pub fn r#riscv_vmul_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[575], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vmulh`"] #[inline] pub fn r#riscv_vmulh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[576], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmulh.mask`"] #[inline] pub fn r#riscv_vmulh_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[577], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vmulhsu`"] #[inline] pub fn r#riscv_vmulhsu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[578], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmulhsu.mask`"] #[inline] pub fn r#riscv_vmulhsu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[579], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vmulhu`"] #[inline] pub fn r#riscv_vmulhu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[580], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vmulhu.mask`"] #[inline] pub fn r#riscv_vmulhu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[581], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vmv.s.x`"] #[inline] pub fn r#riscv_vmv_s_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[582], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmv.v.v`"] #[inline] pub fn r#riscv_vmv_v_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[583], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmv.v.x`"] #[inline] pub fn r#riscv_vmv_v_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[584], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmv.x.s`"] #[inline] pub fn r#riscv_vmv_x_s(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[585], &results, &[reg(a0)]) }
#[doc = "`llvm.riscv.vmxnor`"] #[inline] pub fn r#riscv_vmxnor(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[586], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vmxor`"] #[inline] pub fn r#riscv_vmxor(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[587], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vnclip`"] #[inline] pub fn r#riscv_vnclip(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[588], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vnclip.mask`"] #[inline] pub fn r#riscv_vnclip_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[589], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vnclipu`"] #[inline] pub fn r#riscv_vnclipu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[590], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vnclipu.mask`"] #[inline] pub fn r#riscv_vnclipu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[591], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vnmsac`"] #[inline] pub fn r#riscv_vnmsac(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[592], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vnmsac.mask`"] #[inline] pub fn r#riscv_vnmsac_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[593], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vnmsub`"] #[inline] pub fn r#riscv_vnmsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[594], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vnmsub.mask`"] #[inline] pub fn r#riscv_vnmsub_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[595], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vnsra`"] #[inline] pub fn r#riscv_vnsra(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[596], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vnsra.mask`"] #[inline] pub fn r#riscv_vnsra_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[597], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vnsrl`"] #[inline] pub fn r#riscv_vnsrl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[598], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vnsrl.mask`"] #[inline] pub fn r#riscv_vnsrl_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[599], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vor`"] #[inline] pub fn r#riscv_vor(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[600], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vor.mask`"] #[inline] pub fn r#riscv_vor_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[601], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vqdot`"] #[inline] pub fn r#riscv_vqdot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[602], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vqdot.mask`"] #[inline] pub fn r#riscv_vqdot_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[603], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vqdotsu`"] #[inline] pub fn r#riscv_vqdotsu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[604], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vqdotsu.mask`"] #[inline] pub fn r#riscv_vqdotsu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[605], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vqdotu`"] #[inline] pub fn r#riscv_vqdotu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[606], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vqdotu.mask`"] #[inline] pub fn r#riscv_vqdotu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[607], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vqdotus`"] #[inline] pub fn r#riscv_vqdotus(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[608], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vqdotus.mask`"] #[inline] pub fn r#riscv_vqdotus_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[609], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vredand`"] #[inline] pub fn r#riscv_vredand(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[610], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vredand.mask`"] #[inline] pub fn r#riscv_vredand_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[611], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vredmax`"] #[inline] pub fn r#riscv_vredmax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[612], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vredmax.mask`"] #[inline] pub fn r#riscv_vredmax_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[613], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vredmaxu`"] #[inline] pub fn r#riscv_vredmaxu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[614], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vredmaxu.mask`"] #[inline] pub fn r#riscv_vredmaxu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[615], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vredmin`"] #[inline] pub fn r#riscv_vredmin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[616], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vredmin.mask`"] #[inline] pub fn r#riscv_vredmin_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[617], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vredminu`"] #[inline] pub fn r#riscv_vredminu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[618], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vredminu.mask`"] #[inline] pub fn r#riscv_vredminu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[619], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vredor`"] #[inline] pub fn r#riscv_vredor(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[620], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vredor.mask`"] #[inline] pub fn r#riscv_vredor_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[621], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vredsum`"] #[inline] pub fn r#riscv_vredsum(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[622], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vredsum.mask`"] #[inline] pub fn r#riscv_vredsum_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[623], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vredxor`"] #[inline] pub fn r#riscv_vredxor(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[624], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vredxor.mask`"] #[inline] pub fn r#riscv_vredxor_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[625], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vrem`"] #[inline] pub fn r#riscv_vrem(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[626], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vrem.mask`"] #[inline] pub fn r#riscv_vrem_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[627], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vremu`"] #[inline] pub fn r#riscv_vremu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[628], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vremu.mask`"] #[inline] pub fn r#riscv_vremu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[629], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vrev8`"] #[inline] pub fn r#riscv_vrev8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[630], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vrev8.mask`"] #[inline] pub fn r#riscv_vrev8_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[631], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vrgather.vv`"] #[inline] pub fn r#riscv_vrgather_vv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[632], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vrgather.vv.mask`"] #[inline] pub fn r#riscv_vrgather_vv_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[633], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vrgather.vx`"] #[inline] pub fn r#riscv_vrgather_vx(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[634], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vrgather.vx.mask`"] #[inline] pub fn r#riscv_vrgather_vx_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[635], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vrgatherei16.vv`"] #[inline] pub fn r#riscv_vrgatherei16_vv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[636], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vrgatherei16.vv.mask`"] #[inline] pub fn r#riscv_vrgatherei16_vv_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[637], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vrol`"] #[inline] pub fn r#riscv_vrol(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[638], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vrol.mask`"] #[inline] pub fn r#riscv_vrol_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[639], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vror`"] #[inline] pub fn r#riscv_vror(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[640], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vror.mask`"] #[inline] pub fn r#riscv_vror_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[641], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vrsub`"] #[inline] pub fn r#riscv_vrsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[642], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vrsub.mask`"] #[inline] pub fn r#riscv_vrsub_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[643], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsadd`"] #[inline] pub fn r#riscv_vsadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[644], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsadd.mask`"] #[inline] pub fn r#riscv_vsadd_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[645], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsaddu`"] #[inline] pub fn r#riscv_vsaddu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[646], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsaddu.mask`"] #[inline] pub fn r#riscv_vsaddu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[647], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsbc`"] #[inline] pub fn r#riscv_vsbc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[648], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vse`"] #[inline] pub fn r#riscv_vse(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[649], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vse.mask`"] #[inline] pub fn r#riscv_vse_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[650], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsetvli`"] #[inline] pub fn r#riscv_vsetvli(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[651], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.riscv.vsetvlimax`"] #[inline] pub fn r#riscv_vsetvlimax(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64) -> Built { b.intrinsic(&ALL[652], &results, &[Operand::Imm(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.riscv.vsext`"] #[inline] pub fn r#riscv_vsext(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[653], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vsext.mask`"] #[inline] pub fn r#riscv_vsext_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[654], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsha2ch`"] #[inline] pub fn r#riscv_vsha2ch(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[655], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsha2cl`"] #[inline] pub fn r#riscv_vsha2cl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[656], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsha2ms`"] #[inline] pub fn r#riscv_vsha2ms(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[657], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vslide1down`"] #[inline] pub fn r#riscv_vslide1down(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[658], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vslide1down.mask`"] #[inline] pub fn r#riscv_vslide1down_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[659], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vslide1up`"] #[inline] pub fn r#riscv_vslide1up(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[660], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vslide1up.mask`"] #[inline] pub fn r#riscv_vslide1up_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[661], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vslidedown`"] #[inline] pub fn r#riscv_vslidedown(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[662], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vslidedown.mask`"] #[inline] pub fn r#riscv_vslidedown_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[663], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vslideup`"] #[inline] pub fn r#riscv_vslideup(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[664], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vslideup.mask`"] #[inline] pub fn r#riscv_vslideup_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[665], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsll`"] #[inline] pub fn r#riscv_vsll(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[666], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsll.mask`"] #[inline] pub fn r#riscv_vsll_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[667], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsm`"] #[inline] pub fn r#riscv_vsm(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[668], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vsm3c`"] #[inline] pub fn r#riscv_vsm3c(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[669], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsm3me`"] #[inline] pub fn r#riscv_vsm3me(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[670], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsm4k`"] #[inline] pub fn r#riscv_vsm4k(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[671], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsm4r.vs`"] #[inline] pub fn r#riscv_vsm4r_vs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[672], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vsm4r.vv`"] #[inline] pub fn r#riscv_vsm4r_vv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[673], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vsmul`"] #[inline] pub fn r#riscv_vsmul(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[674], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vsmul.mask`"] #[inline] pub fn r#riscv_vsmul_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[675], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vsoxei`"] #[inline] pub fn r#riscv_vsoxei(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[676], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsoxei.mask`"] #[inline] pub fn r#riscv_vsoxei_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[677], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vsoxseg2`"] #[inline] pub fn r#riscv_vsoxseg2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[678], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsoxseg2.mask`"] #[inline] pub fn r#riscv_vsoxseg2_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[679], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsoxseg3`"] #[inline] pub fn r#riscv_vsoxseg3(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[680], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsoxseg3.mask`"] #[inline] pub fn r#riscv_vsoxseg3_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[681], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsoxseg4`"] #[inline] pub fn r#riscv_vsoxseg4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[682], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsoxseg4.mask`"] #[inline] pub fn r#riscv_vsoxseg4_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[683], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsoxseg5`"] #[inline] pub fn r#riscv_vsoxseg5(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[684], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsoxseg5.mask`"] #[inline] pub fn r#riscv_vsoxseg5_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[685], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsoxseg6`"] #[inline] pub fn r#riscv_vsoxseg6(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[686], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsoxseg6.mask`"] #[inline] pub fn r#riscv_vsoxseg6_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[687], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsoxseg7`"] #[inline] pub fn r#riscv_vsoxseg7(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[688], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsoxseg7.mask`"] #[inline] pub fn r#riscv_vsoxseg7_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[689], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsoxseg8`"] #[inline] pub fn r#riscv_vsoxseg8(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[690], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsoxseg8.mask`"] #[inline] pub fn r#riscv_vsoxseg8_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[691], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsra`"] #[inline] pub fn r#riscv_vsra(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[692], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsra.mask`"] #[inline] pub fn r#riscv_vsra_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[693], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsrl`"] #[inline] pub fn r#riscv_vsrl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[694], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsrl.mask`"] #[inline] pub fn r#riscv_vsrl_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[695], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsse`"] #[inline] pub fn r#riscv_vsse(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[696], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsse.mask`"] #[inline] pub fn r#riscv_vsse_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[697], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vsseg2`"] #[inline] pub fn r#riscv_vsseg2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[698], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vsseg2.mask`"] #[inline] pub fn r#riscv_vsseg2_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[699], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsseg3`"] #[inline] pub fn r#riscv_vsseg3(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[700], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vsseg3.mask`"] #[inline] pub fn r#riscv_vsseg3_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[701], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsseg4`"] #[inline] pub fn r#riscv_vsseg4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[702], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vsseg4.mask`"] #[inline] pub fn r#riscv_vsseg4_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[703], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsseg5`"] #[inline] pub fn r#riscv_vsseg5(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[704], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vsseg5.mask`"] #[inline] pub fn r#riscv_vsseg5_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[705], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsseg6`"] #[inline] pub fn r#riscv_vsseg6(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[706], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vsseg6.mask`"] #[inline] pub fn r#riscv_vsseg6_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[707], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsseg7`"] #[inline] pub fn r#riscv_vsseg7(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[708], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vsseg7.mask`"] #[inline] pub fn r#riscv_vsseg7_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[709], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsseg8`"] #[inline] pub fn r#riscv_vsseg8(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[710], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.riscv.vsseg8.mask`"] #[inline] pub fn r#riscv_vsseg8_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[711], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vssra`"] #[inline] pub fn r#riscv_vssra(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[712], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vssra.mask`"] #[inline] pub fn r#riscv_vssra_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[713], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vssrl`"] #[inline] pub fn r#riscv_vssrl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[714], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vssrl.mask`"] #[inline] pub fn r#riscv_vssrl_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[715], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.riscv.vssseg2`"] #[inline] pub fn r#riscv_vssseg2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[716], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vssseg2.mask`"] #[inline] pub fn r#riscv_vssseg2_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[717], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vssseg3`"] #[inline] pub fn r#riscv_vssseg3(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[718], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vssseg3.mask`"] #[inline] pub fn r#riscv_vssseg3_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[719], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vssseg4`"] #[inline] pub fn r#riscv_vssseg4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[720], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vssseg4.mask`"] #[inline] pub fn r#riscv_vssseg4_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[721], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vssseg5`"] #[inline] pub fn r#riscv_vssseg5(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[722], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vssseg5.mask`"] #[inline] pub fn r#riscv_vssseg5_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[723], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vssseg6`"] #[inline] pub fn r#riscv_vssseg6(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[724], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vssseg6.mask`"] #[inline] pub fn r#riscv_vssseg6_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[725], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vssseg7`"] #[inline] pub fn r#riscv_vssseg7(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[726], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vssseg7.mask`"] #[inline] pub fn r#riscv_vssseg7_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[727], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vssseg8`"] #[inline] pub fn r#riscv_vssseg8(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[728], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vssseg8.mask`"] #[inline] pub fn r#riscv_vssseg8_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[729], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vssub`"] #[inline] pub fn r#riscv_vssub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[730], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vssub.mask`"] #[inline] pub fn r#riscv_vssub_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[731], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vssubu`"] #[inline] pub fn r#riscv_vssubu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[732], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vssubu.mask`"] #[inline] pub fn r#riscv_vssubu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[733], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsub`"] #[inline] pub fn r#riscv_vsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[734], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsub.mask`"] #[inline] pub fn r#riscv_vsub_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[735], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsuxei`"] #[inline] pub fn r#riscv_vsuxei(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[736], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vsuxei.mask`"] #[inline] pub fn r#riscv_vsuxei_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[737], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vsuxseg2`"] #[inline] pub fn r#riscv_vsuxseg2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[738], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsuxseg2.mask`"] #[inline] pub fn r#riscv_vsuxseg2_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[739], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsuxseg3`"] #[inline] pub fn r#riscv_vsuxseg3(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[740], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsuxseg3.mask`"] #[inline] pub fn r#riscv_vsuxseg3_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[741], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsuxseg4`"] #[inline] pub fn r#riscv_vsuxseg4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[742], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsuxseg4.mask`"] #[inline] pub fn r#riscv_vsuxseg4_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[743], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsuxseg5`"] #[inline] pub fn r#riscv_vsuxseg5(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[744], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsuxseg5.mask`"] #[inline] pub fn r#riscv_vsuxseg5_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[745], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsuxseg6`"] #[inline] pub fn r#riscv_vsuxseg6(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[746], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsuxseg6.mask`"] #[inline] pub fn r#riscv_vsuxseg6_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[747], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsuxseg7`"] #[inline] pub fn r#riscv_vsuxseg7(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[748], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsuxseg7.mask`"] #[inline] pub fn r#riscv_vsuxseg7_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[749], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vsuxseg8`"] #[inline] pub fn r#riscv_vsuxseg8(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[750], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vsuxseg8.mask`"] #[inline] pub fn r#riscv_vsuxseg8_mask(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[751], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwadd`"] #[inline] pub fn r#riscv_vwadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[752], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwadd.mask`"] #[inline] pub fn r#riscv_vwadd_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[753], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwadd.w`"] #[inline] pub fn r#riscv_vwadd_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[754], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwadd.w.mask`"] #[inline] pub fn r#riscv_vwadd_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[755], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwaddu`"] #[inline] pub fn r#riscv_vwaddu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[756], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwaddu.mask`"] #[inline] pub fn r#riscv_vwaddu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[757], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwaddu.w`"] #[inline] pub fn r#riscv_vwaddu_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[758], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwaddu.w.mask`"] #[inline] pub fn r#riscv_vwaddu_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[759], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwmacc`"] #[inline] pub fn r#riscv_vwmacc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[760], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vwmacc.mask`"] #[inline] pub fn r#riscv_vwmacc_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[761], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwmaccsu`"] #[inline] pub fn r#riscv_vwmaccsu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[762], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vwmaccsu.mask`"] #[inline] pub fn r#riscv_vwmaccsu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[763], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwmaccu`"] #[inline] pub fn r#riscv_vwmaccu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[764], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vwmaccu.mask`"] #[inline] pub fn r#riscv_vwmaccu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[765], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwmaccus`"] #[inline] pub fn r#riscv_vwmaccus(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[766], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.vwmaccus.mask`"] #[inline] pub fn r#riscv_vwmaccus_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[767], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwmul`"] #[inline] pub fn r#riscv_vwmul(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[768], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwmul.mask`"] #[inline] pub fn r#riscv_vwmul_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[769], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwmulsu`"] #[inline] pub fn r#riscv_vwmulsu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[770], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwmulsu.mask`"] #[inline] pub fn r#riscv_vwmulsu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[771], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwmulu`"] #[inline] pub fn r#riscv_vwmulu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[772], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwmulu.mask`"] #[inline] pub fn r#riscv_vwmulu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[773], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwredsum`"] #[inline] pub fn r#riscv_vwredsum(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[774], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwredsum.mask`"] #[inline] pub fn r#riscv_vwredsum_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[775], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vwredsumu`"] #[inline] pub fn r#riscv_vwredsumu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[776], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwredsumu.mask`"] #[inline] pub fn r#riscv_vwredsumu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[777], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.riscv.vwsll`"] #[inline] pub fn r#riscv_vwsll(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[778], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwsll.mask`"] #[inline] pub fn r#riscv_vwsll_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[779], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwsub`"] #[inline] pub fn r#riscv_vwsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[780], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwsub.mask`"] #[inline] pub fn r#riscv_vwsub_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[781], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwsub.w`"] #[inline] pub fn r#riscv_vwsub_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[782], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwsub.w.mask`"] #[inline] pub fn r#riscv_vwsub_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[783], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwsubu`"] #[inline] pub fn r#riscv_vwsubu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[784], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwsubu.mask`"] #[inline] pub fn r#riscv_vwsubu_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[785], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vwsubu.w`"] #[inline] pub fn r#riscv_vwsubu_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[786], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vwsubu.w.mask`"] #[inline] pub fn r#riscv_vwsubu_w_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[787], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vxor`"] #[inline] pub fn r#riscv_vxor(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[788], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.riscv.vxor.mask`"] #[inline] pub fn r#riscv_vxor_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[789], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.riscv.vzext`"] #[inline] pub fn r#riscv_vzext(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[790], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.riscv.vzext.mask`"] #[inline] pub fn r#riscv_vzext_mask(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[791], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.riscv.xperm4`"] #[inline] pub fn r#riscv_xperm4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[792], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.xperm8`"] #[inline] pub fn r#riscv_xperm8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[793], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.riscv.zip`"] #[inline] pub fn r#riscv_zip(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[794], &results, &[reg(a0)]) }
#[doc = "`llvm.thread.pointer`"] #[inline] pub fn r#thread_pointer(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[795], &results, &[]) }
#[doc = "`llvm.va_copy`"] #[inline] pub fn r#va_copy(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[796], &results, &[reg(a0), reg(a1)]) }
