//! The semantics of the slides, which need a loop, and of a numbered trap. Those of the other pseudos are in the rule file.

use gisel_legalizer::Semantics;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Operand, Operation, Reg, Regs};

pub(super) struct Instructions;

impl Semantics for Instructions {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        if let ("CSRRWI", &[ty], &[Operand::Imm(register @ 0xc00..0xd00), _]) = (name, op.results(), op.sources()) {
            b.trap_with(register as u8);
            return Some(Regs::from_slice(&[b.undefined(ty)]));
        }
        let is_slide = matches!(name, "G_VSLIDEDOWN_VL" | "G_VSLIDEUP_VL");
        is_slide.then(|| Regs::from_slice(&[slide(b, op, name == "G_VSLIDEUP_VL")]))
    }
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
    let numbers = b.raw(G_STEP_VECTOR, ty.with_element(b.ty(length)), &[Operand::Int(b.bits(length), 1)]);
    let is_active = b.ult(numbers, b.splat(b.ty(numbers), length));
    b.select(b.and(mask, is_active), slid, old)
}
