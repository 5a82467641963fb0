//! Telling that an instruction need not be checked, since one of the same form was.

use crate::op::*;
use crate::{Function, Inst, Opcode, Operand, RegFlags};

/// The last instructions of each opcode that were checked, the latest first.
pub(super) struct Checked([[Option<Inst>; 2]; Opcode::COUNT]);

impl Default for Checked {
    fn default() -> Self {
        Checked([[None; 2]; Opcode::COUNT])
    }
}

impl Checked {
    /// Whether an instruction has the form of one that was checked. If not, the caller must check it.
    #[inline(always)]
    pub(super) fn repeats(&mut self, f: &Function, inst: Inst) -> bool {
        // Their checks are as quick as a comparison.
        if matches!(f.opcode(inst), TARGET | COPY) {
            return false;
        }
        let earlier = &mut self.0[f.opcode(inst).index()];
        let repeats = earlier.iter().flatten().any(|&earlier| has_same_form(f, earlier, inst));
        if !repeats {
            *earlier = [Some(inst), earlier[0]];
        }
        repeats
    }
}

/// Whether two instructions of one opcode differ only in what no check of a single instruction reads.
#[inline(always)]
fn has_same_form(f: &Function, earlier: Inst, inst: Inst) -> bool {
    let is_alike = |pair: (&Operand, &Operand)| match pair {
        (Operand::Reg(a), Operand::Reg(b)) => {
            f.ty(a.reg) == f.ty(b.reg) && !(a.flags ^ b.flags).contains(RegFlags::IMPLICIT)
        }
        (Operand::Int(a, _), Operand::Int(b, _)) if f.opcode(inst) == G_CONSTANT => a == b,
        (Operand::Float(a, _), Operand::Float(b, _)) if f.opcode(inst) == G_FCONSTANT => a == b,
        (Operand::Block(_), Operand::Block(_)) | (Operand::IntPredicate(_), Operand::IntPredicate(_)) => true,
        (a, b) => a == b,
    };
    f.operands(earlier).len() == f.operands(inst).len()
        && f.result_count(earlier) == f.result_count(inst)
        && f.operands(earlier).iter().zip(f.operands(inst)).all(is_alike)
        && match (f.memory(earlier), f.memory(inst)) {
            ([], []) => true,
            ([a], [b]) => a.ty == b.ty && a.flags == b.flags,
            _ => false,
        }
}
