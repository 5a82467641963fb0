//! riscv32 and riscv64.

#[rustfmt::skip]
mod generated;
mod halves;
mod machine;
mod semantics;
mod vectors;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Operand, Operation, Reg, Type};
use gisel_legalizer::{Context, Replacement, Rewritten, Target, done, refuse};

pub use self::generated::{features, instructions, intrinsics};

/// The target.
pub fn target() -> Target {
    generated::target::<RiscV>().with_semantics(semantics::Instructions)
}

fn xlen(b: &Context<'_>) -> Type {
    b.config().layout().pointer(0).as_integers()
}

fn pseudo(b: &Context<'_>, name: &str, ty: Type, sources: &[Operand]) -> Reg {
    b.target(name, &[ty], sources)[0]
}

struct RiscV;

impl generated::Hooks for RiscV {
    hooks_in! {
        halves: half_from_integer half_to_integer;
        machine: get_rounding set_rounding read_counter;
        vectors: splat extract_subvector insert_subvector;
    }

    fn exchange_word(b: &Context<'_>, op: &Operation) -> Rewritten {
        match b.sext_inreg(op.reg(1), 32) {
            expected if expected == op.reg(1) => Ok(Replacement::Keep),
            expected => done(b.emit(&op.clone().with_source(1, expected))),
        }
    }

    /// A `va_list` is the address of the first variable argument, which is a fixed stack object.
    fn start_varargs(b: &Context<'_>, op: &Operation) -> Rewritten {
        let object = b.read(|f| {
            // Frame indexes of fixed objects count down from -1, which is the last in the file.
            let index: i64 = f.property("machineFunctionInfo.varArgsFrameIndex")?.parse().ok()?;
            let count = f.fixed_objects().count() as i64;
            (-count..0).contains(&index).then(|| Operand::FixedStack((count + index) as u32))
        });
        let Some(object) = object else { return refuse("`varArgsFrameIndex` names no fixed stack object") };
        let pointer = b.ty(op.reg(0));
        b.store(b.raw(G_FRAME_INDEX, pointer, &[object]), op.reg(0), pointer.bytes().into());
        done(())
    }
}
