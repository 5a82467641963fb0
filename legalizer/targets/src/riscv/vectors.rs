//! Hooks for the V extension.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Operand, Operation, Reg, Type};
use gisel_legalizer::{Context, Replacement, Rewritten, done};

use super::{features, pseudo, xlen};

/// The bits of a vector register for each unit of vscale.
const REGISTER_BITS: u32 = 64;
/// The policy under which lanes past the length, and masked ones, may become anything.
const AGNOSTIC: i64 = 3;
const UNDISTURBED: i64 = 0;

/// The length that stands for all lanes.
fn whole_length(b: &Context<'_>) -> Operand {
    b.constant(xlen(b), -1).into()
}

/// `count` times vscale.
fn scaled(b: &Context<'_>, count: u32) -> Operand {
    b.raw(G_VSCALE, xlen(b), &[Operand::Int(xlen(b).bits(), count.into())]).into()
}

fn all_ones(b: &Context<'_>, ty: Type) -> Operand {
    pseudo(b, "G_VMSET_VL", ty.with_element_bits(1), &[whole_length(b)]).into()
}

pub(super) fn splat(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (ty, x) = (op.ty(), op.reg(0));
    if ty.element_bits() == 1 {
        return done(match b.constant_of(x) {
            Some(value) => pseudo(b, if value.bit(0) { "G_VMSET_VL" } else { "G_VMCLR_VL" }, ty, &[whole_length(b)]),
            None => b.ne(b.splat(ty.with_element_bits(8), b.zext(xlen(b), b.trunc(Type::S1, x))), 0),
        });
    }
    // Sixty-four bits on riscv32 come from a float register, or from a pair.
    if b.config().has(features::ZVE64D) && b.read(|f| matches!(f.defined_by(x), Some((G_FCONSTANT | COPY, _)))) {
        return Ok(Replacement::Keep);
    }
    let halves = b.unmerge(x, Type::S32);
    done(pseudo(
        b,
        "G_SPLAT_VECTOR_SPLIT_I64_VL",
        ty,
        &[b.undefined(ty).into(), halves[0].into(), halves[1].into(), whole_length(b)],
    ))
}

fn subvector(b: &Context<'_>, ty: Type, whole: Reg, start: u32) -> Reg {
    if b.ty(whole) == ty { whole } else { b.raw(G_EXTRACT_SUBVECTOR, ty, &[whole.into(), Operand::Imm(start.into())]) }
}

fn with_subvector(b: &Context<'_>, whole: Reg, part: Reg, start: u32) -> Reg {
    if b.ty(whole) == b.ty(part) {
        part
    } else {
        b.raw(G_INSERT_SUBVECTOR, b.ty(whole), &[whole.into(), part.into(), Operand::Imm(start.into())])
    }
}

/// A mask as bytes of eight lanes.
fn packed(mask: Type) -> Type {
    Type::scalable(mask.lanes() / 8, Type::S8)
}

/// The register of `whole` that holds lane `start`: its type, and its first lane.
fn register_at(whole: Type, start: u32) -> (Type, u32) {
    let lanes = (REGISTER_BITS / whole.element_bits()).min(whole.lanes());
    (whole.with_lanes(lanes), start - start % lanes)
}

/// A part that starts a register is a subregister. Any other is slid down to the start.
pub(super) fn extract_subvector(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (ty, whole, start) = (op.ty(), op.reg(0), op.imm(1) as u32);
    let (register, first) = register_at(b.ty(whole), start);
    done(match ty.element_bits() {
        _ if start == 0 => return Ok(Replacement::Keep),
        1 if ty.lanes() >= 16 || (ty.lanes() == 8 && b.config().has(features::ZVE64X)) => {
            b.bitcast(ty, subvector(b, packed(ty), b.bitcast(packed(b.ty(whole)), whole), start / 8))
        }
        1 => b.ne(subvector(b, ty.with_element_bits(8), b.zext(Type::S8, whole), start), 0),
        _ if start == first => return Ok(Replacement::Keep),
        _ => {
            let source = subvector(b, register, whole, first).into();
            let sources = [
                b.undefined(register).into(),
                source,
                scaled(b, start - first),
                all_ones(b, register),
                whole_length(b),
                Operand::Imm(AGNOSTIC),
            ];
            subvector(b, ty, pseudo(b, "G_VSLIDEDOWN_VL", register, &sources), 0)
        }
    })
}

/// A part of a register is slid up into it, leaving the other lanes as they are.
pub(super) fn insert_subvector(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ([whole, part], ty, start) = (op.regs(), op.ty(), op.imm(2) as u32);
    let (small, (register, first)) = (b.ty(part), register_at(ty, start));
    let is_blank = b.read(|f| f.is_undefined(whole));
    done(match ty.element_bits() {
        _ if start == 0 && is_blank => return Ok(Replacement::Keep),
        1 if small.lanes() >= 16 || (small.lanes() == 8 && b.config().has(features::ZVE64X)) => {
            b.bitcast(ty, with_subvector(b, b.bitcast(packed(ty), whole), b.bitcast(packed(small), part), start / 8))
        }
        1 => b.ne(with_subvector(b, b.zext(Type::S8, whole), b.zext(Type::S8, part), start), 0),
        _ if start == first && (small.bits() >= REGISTER_BITS || is_blank) => return Ok(Replacement::Keep),
        _ => {
            let (old, new) =
                (subvector(b, register, whole, first).into(), with_subvector(b, b.undefined(register), part, 0).into());
            let end = start - first + small.lanes();
            let merged = match start - first {
                0 => pseudo(b, "G_VMV_V_V_VL", register, &[old, new, scaled(b, end)]),
                offset => {
                    let sources =
                        [old, new, scaled(b, offset), all_ones(b, register), scaled(b, end), Operand::Imm(UNDISTURBED)];
                    pseudo(b, "G_VSLIDEUP_VL", register, &sources)
                }
            };
            with_subvector(b, whole, merged, first)
        }
    })
}
