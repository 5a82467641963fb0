//! The rounding mode and the counters, which are control registers.

use gisel_legalizer::mir::op::G_READSTEADYCOUNTER;
use gisel_legalizer::mir::{Operation, Reg, Type};
use gisel_legalizer::{Context, Rewritten, done};

use super::xlen;

/// The register `cycle`. `time` is the next, and the upper halves of both are 128 further on.
const CYCLE: u32 = 0xc00;

fn new_register(b: &Context<'_>) -> Reg {
    let ty = xlen(b);
    b.edit(|f| f.new_reg(ty))
}

/// `frm` and C number the first four modes alike but for the low bit, and the fifth the same.
fn renumbered(b: &Context<'_>, mode: Reg) -> Reg {
    b.xor(mode, b.xor(b.lshr(mode, 2), 1))
}

pub(super) fn get_rounding(b: &Context<'_>, op: &Operation) -> Rewritten {
    let mode = new_register(b);
    b.parse("%0:gpr = ReadFRM implicit $frm", &[mode])?;
    done(b.zext(op.ty(), renumbered(b, mode)))
}

pub(super) fn set_rounding(b: &Context<'_>, op: &Operation) -> Rewritten {
    let mode = new_register(b);
    b.parse("%0:gpr = COPY %1", &[mode, renumbered(b, b.zext(xlen(b), op.reg(0)))])?;
    b.parse("WriteFRM %0, implicit-def $frm", &[mode])?;
    done(())
}

pub(super) fn read_counter(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (number, low) = (CYCLE + u32::from(op.opcode() == G_READSTEADYCOUNTER), new_register(b));
    if xlen(b) == Type::S64 {
        b.parse(&format!("%0:gpr = CSRRS {number}, $x0"), &[low])?;
        return done(b.zext(op.ty(), low));
    }
    let high = new_register(b);
    b.parse(&format!("%0:gpr, %1:gpr = ReadCounterWide {number}, {}", number + 128), &[low, high])?;
    done(b.zext(op.ty(), b.merge(&[low, high])))
}
