//! What the pseudos of RISC-V compute, in generic instructions.

use gisel_legalizer::Semantics;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Opcode, Operand, Operation, Reg, Regs, Type};

pub(super) struct Pseudos;

impl Semantics for Pseudos {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        let ty = *op.results().first()?;
        let value = match name {
            "G_FCLASS" => class(b, ty, op.reg(0)),
            "G_READ_VLENB" => b.raw(G_VSCALE, ty, &[Operand::Int(ty.bits(), 8)]),
            "G_VMSET_VL" | "G_VMCLR_VL" => {
                b.select(active(b, ty, op.reg(0)), b.constant(ty, i32::from(name == "G_VMSET_VL")), b.undefined(ty))
            }
            "G_SPLAT_VECTOR_SPLIT_I64_VL" => {
                b.select(active(b, ty, op.reg(3)), b.splat(ty, b.merge(&[op.reg(1), op.reg(2)])), op.reg(0))
            }
            "G_VMV_V_V_VL" => b.select(active(b, ty, op.reg(2)), op.reg(1), op.reg(0)),
            "G_VSLIDEDOWN_VL" | "G_VSLIDEUP_VL" => slide(b, op, name == "G_VSLIDEUP_VL"),
            _ => b.sext(ty, on_words(b, super::WORD_FORMS.iter().find(|form| form.1 == name)?.0, op)),
        };
        Some(Regs::from_slice(&[value]))
    }
}

/// A division by zero or one that overflows does not trap, but no correct program has one, so it stays undefined here.
fn on_words(b: &Builder<'_>, opcode: Opcode, op: &Operation) -> Reg {
    let word = |at: usize| b.trunc(Type::S32, op.reg(at));
    match opcode {
        G_FPTOSI | G_FPTOUI => b.apply(opcode, Type::S32, &[op.reg(0)]),
        G_CTLZ | G_CTTZ => b.unary(opcode, word(0)),
        G_SDIV | G_UDIV | G_UREM => b.binary(opcode, word(0), word(1)),
        _ => b.binary(opcode, word(0), b.and(word(1), 31)),
    }
}

/// One bit, from the lowest: negative infinity, normal, subnormal and zero; the same for positive in reverse;
/// signalling and quiet NaN.
fn class(b: &Builder<'_>, ty: Type, x: Reg) -> Reg {
    let tests = [4, 8, 16, 32, 64, 128, 256, 512, 1, 2]
        .map(|mask| b.raw(G_IS_FPCLASS, Type::S1, &[x.into(), Operand::Imm(mask)]));
    tests.iter().enumerate().fold(b.constant(ty, 0), |all, (bit, &test)| b.or(all, b.shl(b.zext(ty, test), bit)))
}

fn lane_numbers(b: &Builder<'_>, ty: Type, like: Reg) -> Reg {
    b.raw(G_STEP_VECTOR, ty.with_element(b.ty(like)), &[Operand::Int(b.bits(like), 1)])
}

/// The lanes below `length`.
fn active(b: &Builder<'_>, ty: Type, length: Reg) -> Reg {
    let numbers = lane_numbers(b, ty, length);
    b.ult(numbers, b.splat(b.ty(numbers), length))
}

/// Lane by lane in a loop, since the number of lanes is not fixed.
fn slide(b: &Builder<'_>, op: &Operation, is_up: bool) -> Reg {
    let ([old, source, offset, mask, length], ty) = (op.regs(), op.ty());
    let count = b.raw(G_VSCALE, b.ty(offset), &[Operand::Int(b.bits(offset), ty.lanes().into())]);
    let [slid, _] = b.repeat([old, b.constant(b.ty(offset), 0)], |[slid, at]| {
        let from = if is_up { b.sub(at, offset) } else { b.add(at, offset) };
        let outside = if is_up { b.extract_lane(old, at) } else { b.constant(ty.element(), 0) };
        let (lane, next) = (b.select(b.ult(from, count), b.extract_lane(source, from), outside), b.add(at, 1));
        ([b.insert_lane(slid, lane, at), next], b.ult(next, count))
    });
    b.select(b.and(mask, active(b, ty, length)), slid, old)
}
