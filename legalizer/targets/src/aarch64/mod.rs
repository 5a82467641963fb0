//! AArch64.

mod addresses;
mod atomics;
#[rustfmt::skip]
mod generated;
mod neon;
mod rounding;
mod semantics;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, IntPredicate, Operand, Operation, Reg, Type};
use gisel_legalizer::{Context, Refusal, Rewritten, Target, done, refuse};

pub use self::generated::{features, instructions, intrinsics};

/// The target.
pub fn target() -> Target {
    generated::target::<AArch64>().with_semantics(semantics::Instructions)
}

fn pseudo(b: &Builder<'_>, name: &str, ty: Type, sources: &[Reg]) -> Reg {
    b.target(name, &[ty], &sources.iter().map(|&x| x.into()).collect::<Vec<Operand>>())[0]
}

/// A copy of `x` in a register class, as an operand of a machine instruction must be.
fn in_class(b: &Builder<'_>, x: Reg, class: &str) -> Reg {
    let copy = b.edit(|f| f.new_reg(f.ty(x)));
    b.edit(|f| f.set_reg_class(copy, class));
    b.copy(copy.into(), x.into());
    copy
}

/// The arguments of an intrinsic that are registers.
fn arguments<const N: usize>(op: &Operation) -> Result<[Reg; N], Refusal> {
    op.all_regs().collect::<Vec<_>>().try_into().or_else(|_| refuse(format!("it takes {N} registers")))
}

struct AArch64;

impl generated::Hooks for AArch64 {
    hooks_in! {
        addresses: page_and_offset prefetch allocate_probed copy_varargs clear_block;
        atomics: access_pair exchange_pair call_outlined;
        neon: cast_short count_in_bytes reverse_in_bytes as_generic as_pseudo sum_long reduce_to_lane shift_by_immediate;
        rounding: get_rounding set_rounding;
    }

    /// `extr` is a funnel shift to the right by an immediate.
    fn extract_from_pair(b: &Context<'_>, op: &Operation) -> Rewritten {
        let ([high, low, amount], bits, is_left) = (op.regs(), op.ty().bits(), op.opcode() == G_FSHL);
        // The width is a power of two, so the low bits of the amount are its remainder.
        let Some(amount) = b.constant_of(amount).and_then(|amount| amount.zext(bits.ilog2()).below(bits)) else {
            return refuse("the amount is not a constant");
        };
        done(match amount {
            0 if is_left => high,
            0 => low,
            _ => b.apply(
                G_FSHR,
                op.ty(),
                &[high, low, b.constant(Type::S64, if is_left { bits - amount } else { amount })],
            ),
        })
    }

    fn count_reversed(b: &Context<'_>, op: &Operation) -> Rewritten {
        done(b.unary(G_CTLZ, b.unary(G_BITREVERSE, op.reg(0))))
    }

    fn invert_equality(b: &Context<'_>, op: &Operation) -> Rewritten {
        done(b.not(b.icmp_as(op.ty(), IntPredicate::Eq, op.reg(1), op.reg(2))))
    }

    /// The instruction reads the byte to fill with from a 64-bit register.
    fn widen_fill(b: &Context<'_>, op: &Operation) -> Rewritten {
        let [_, byte, _] = arguments(op)?;
        done(b.emit(&op.clone().with_source(2, b.anyext(Type::S64, byte))))
    }

    /// A dynamic allocation starts right at the stack pointer.
    fn no_offset(b: &Context<'_>, op: &Operation) -> Rewritten {
        done(b.constant(op.ty(), 0))
    }
}
