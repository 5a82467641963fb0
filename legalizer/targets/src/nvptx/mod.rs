//! nvptx64. Our own code generator follows it: LLVM's GlobalISel has no such target.

#[rustfmt::skip]
mod generated;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Function, Operand, Operation, Reg, Regs};
use gisel_legalizer::rules::{Action, Config, Method};
use gisel_legalizer::{Context, Replacement, Rewritten, Semantics, Target, done, refuse};

pub use self::generated::{features, instructions, intrinsics};

/// The target.
pub fn target() -> Target {
    generated::target::<Ptx>().with_semantics(Ptx)
}

/// The most threads that a block has along each axis.
const MAX_THREADS: [u32; 3] = [1024, 1024, 64];

struct Ptx;

fn axis(name: &str) -> Option<usize> {
    ["x", "y", "z"].iter().position(|&axis| name.strip_prefix("llvm.nvvm.read.ptx.sreg.tid.") == Some(axis))
}

fn largest_id(function: &Function, axis: usize) -> u32 {
    function.declaration().annotations().largest_thread_id(axis).unwrap_or(u32::MAX).min(MAX_THREADS[axis] - 1)
}

/// The alignment of an address that is a constant away from a symbol `FUNCTION_param_N`.
fn parameter_align(function: &Function, mut address: Reg) -> Option<u64> {
    let mut offset = 0;
    while let (G_PTR_ADD, def) = function.defined_by(address)? {
        (address, offset) =
            (function.source_reg(def, 0)?, function.constant_i64(function.source_reg(def, 1)?)?.wrapping_add(offset));
    }
    let (_, def) = function.defined_by(address).filter(|def| def.0 == G_GLOBAL_VALUE)?;
    let symbol = function.sources(def).first()?.symbol()?;
    let index: u32 =
        function.text(symbol.name()).strip_prefix(function.name())?.strip_prefix("_param_")?.parse().ok()?;
    let (_, align) = function.declaration().annotations().parameter_aligns().find(|entry| entry.0 == index)?;
    Some(1 << (offset.wrapping_add(symbol.offset().into()) | i64::from(align.max(1))).trailing_zeros())
}

impl generated::Hooks for Ptx {
    /// Says how few bits the id has, so that what is computed from it can be narrow.
    fn bound_thread_id(b: &Context<'_>, op: &Operation) -> Rewritten {
        let (largest, is_bounded) = b.read(|f| {
            let is_bounded =
                f.results(b.inst()).flat_map(|id| f.readers(id)).all(|user| f.opcode(user) == G_ASSERT_ZEXT);
            (f.intrinsic_name(b.inst()).and_then(axis).map(|axis| largest_id(f, axis)), is_bounded)
        });
        match largest {
            None => refuse("it reads no thread id"),
            Some(0) => done(b.constant(op.ty(), 0)),
            Some(_) if is_bounded => Ok(Replacement::Keep),
            Some(largest) => {
                done(b.raw(G_ASSERT_ZEXT, op.ty(), &[b.emit(op)[0].into(), Operand::Imm((largest.ilog2() + 1).into())]))
            }
        }
    }

    /// A load that is not aligned is split, unless the annotations show that it is better aligned than it says.
    fn align_parameter(b: &Context<'_>, op: &Operation) -> Rewritten {
        let memory = op.memory()[0];
        match b.read(|f| parameter_align(f, op.reg(0))).filter(|&align| align > memory.align()) {
            Some(align) => done(b.emit(&op.clone().with_memory(&[memory.elsewhere(memory.ty(), align)]))),
            None => b.perform(Action::Lower(Method::Usual), op),
        }
    }
}

impl Semantics for Ptx {
    /// A thread id is an input, which `gisel run --set tid.x=5` gives, up to its bound.
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        let largest = b.read(|f| axis(name).map(|axis| largest_id(f, axis)))?;
        Some(Regs::from_slice(&[b.umin(b.copy_from(op.ty(), &name[name.len() - "tid.x".len()..]), largest)]))
    }

    fn is_approximate(&self, _: &Config, op: &Operation) -> bool {
        matches!(op.opcode(), G_FSIN | G_FCOS | G_FSINCOS | G_FEXP2 | G_FLOG2)
            && op.flags().contains(gisel_legalizer::mir::Flags::AFN)
    }

    /// The approximate instructions stay as they are, so legalization adds nothing to their own error.
    fn error_bound(&self, _: &Config, _: &Operation, _: &[f64], _: f64) -> Option<f64> {
        Some(0.0)
    }
}
