//! Mips32 with the o32 ABI, in both byte orders.

#[rustfmt::skip]
mod generated;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Operand, Operation, Type};
use gisel_legalizer::rules::Action;
use gisel_legalizer::{Context, Replacement, Rewritten, Target, done, refuse};

pub use self::generated::{features, instructions, intrinsics};

/// The target.
pub fn target() -> Target {
    generated::target::<Mips>()
}

struct Mips;

impl generated::Hooks for Mips {
    /// Keeps a 64-bit value whole if only float instructions read it, and otherwise makes it two words.
    fn keep_only_doubles(b: &Context<'_>, op: &Operation) -> Rewritten {
        let reads_double = |opcode| match opcode {
            G_FABS | G_FSQRT => b.is_native(opcode, &[Type::S64]),
            _ => matches!(opcode, G_FADD | G_FSUB | G_FMUL | G_FDIV | G_FCMP),
        };
        let is_double = b.read(|f| {
            let mut users = f.results(b.inst()).flat_map(|value| f.readers(value));
            users.all(|user| match f.operands(user) {
                [Operand::Phys(..), _] => true,
                _ => reads_double(f.opcode(user)),
            })
        });
        if is_double { Ok(Replacement::Keep) } else { b.perform(Action::Narrow(0, Type::S32), op) }
    }
    /// `llvm.mips.addvi.w` is the instruction `ADDVI_W`, on registers of the class `msa128w`.
    fn select_msa(b: &Context<'_>, op: &Operation) -> Rewritten {
        let Some(name) = b.declared_intrinsic().and_then(|intrinsic| intrinsic.name().strip_prefix("llvm.mips."))
        else {
            return refuse("it is no intrinsic of MSA");
        };
        let class = format!("msa128{}", &name[name.len() - 1..]);
        let in_class = |operand: &Operand| {
            let Some(value) = operand.reg() else { return *operand };
            let copy = b.edit(|f| f.new_reg(f.ty(value)));
            b.edit(|f| f.set_reg_class(copy, &class));
            b.copy(copy.into(), value.into());
            copy.into()
        };
        let operands: Vec<Operand> = op.sources()[1..].iter().map(in_class).collect();
        let result = b.target(&name.replace('.', "_").to_uppercase(), op.results(), &operands)[0];
        b.edit(|f| f.set_reg_class(result, &class));
        done(b.raw(COPY, op.ty(), &[result.into()]))
    }
}
