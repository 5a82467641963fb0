//! The semantics of the slides and the accesses with a length, which need a loop, and of a numbered trap. Those of the other pseudos are in the rule file.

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
        if let ("llvm.riscv.vle" | "llvm.riscv.vse", Some([vector, address, length])) = (name, op.try_regs()) {
            return Some(access(b, vector, address, length, op.results().is_empty()));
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

/// Loads into or stores the lanes of `vector` that lie below `length`.
fn access(b: &Builder<'_>, vector: Reg, address: Reg, length: Reg, is_store: bool) -> Regs {
    let (ty, index) = (b.ty(vector), b.ty(length));
    let count = b.raw(G_VSCALE, index, &[Operand::Int(index.bits(), ty.lanes().into())]);
    let end = b.umin(length, count);
    let one_lane = |[lanes, at]: [Reg; 2]| {
        let place = b.ptr_add(address, b.mul(at, ty.element().bytes()));
        if is_store {
            b.store(b.extract_lane(lanes, at), place, 1);
        }
        let lanes = if is_store { lanes } else { b.insert_lane(lanes, b.load(ty.element(), place, 1), at) };
        let next = b.add(at, 1);
        ([lanes, next], b.ult(next, end))
    };
    let [loaded] = b.if_else(b.eq(end, 0), || [vector], || [b.repeat([vector, b.constant(index, 0)], one_lane)[0]]);
    if is_store { Regs::new() } else { Regs::from_slice(&[loaded]) }
}
