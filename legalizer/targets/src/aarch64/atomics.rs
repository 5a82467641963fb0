//! Atomics on pairs of registers, and the outlined libcalls.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{AtomicOrdering, MemOperand, Operand, Operation, Passing, Reg, Regs, SymbolKind, Type};
use gisel_legalizer::{Context, Refusal, Rewritten, done, refuse};

use super::features;
use super::in_class;

fn memory(op: &Operation) -> Result<MemOperand, Refusal> {
    op.memory().first().copied().map_or_else(|| refuse("it has no memory operand"), Ok)
}

/// The one of four names for an access that neither acquires nor releases, acquires, releases, or does both.
fn by_ordering(memory: MemOperand, names: [&str; 4]) -> &str {
    let ordering = memory.ordering().join(memory.failure_ordering());
    let [acquires, releases] = [AtomicOrdering::Acquire, AtomicOrdering::Release].map(|least| ordering.at_least(least));
    names[usize::from(acquires) + 2 * usize::from(releases)]
}

/// A machine instruction whose results have these types and register classes.
fn machine(b: &Context<'_>, name: &str, results: &[(Type, &str)], sources: &[Operand], memory: &[MemOperand]) -> Regs {
    let types: Vec<Type> = results.iter().map(|result| result.0).collect();
    let op = Operation::new(TARGET, &types, sources.iter().copied()).with_memory(memory);
    let values = b.emit(&op.with_target_name(b.edit(|f| f.intern(name))));
    values.iter().zip(results).for_each(|(&value, result)| b.edit(|f| f.set_reg_class(value, result.1)));
    values
}

fn halves(b: &Context<'_>, x: Reg) -> [Operand; 2] {
    let parts = b.unmerge(x, Type::S64);
    [0, 1].map(|at| in_class(b, parts[at], "gpr64").into())
}

/// With LSE2, `ldp` and `stp` at an aligned address are atomic. They order nothing, so fences do that.
pub(super) fn access_pair(b: &Context<'_>, op: &Operation) -> Rewritten {
    const WHOLE_SYSTEM: i64 = 1;
    let (memory, is_store) = (memory(op)?, op.opcode() == G_STORE);
    let (ordering, address) = (memory.ordering(), in_class(b, op.reg(usize::from(is_store)), "gpr64sp").into());
    let orders_itself =
        b.config().has(features::RCPC3) && matches!(ordering, AtomicOrdering::Acquire | AtomicOrdering::Release);
    let fence_if = |least: AtomicOrdering| {
        if ordering.at_least(least) && !orders_itself {
            // The operand counts C's `consume` too, which lies below `acquire`.
            b.emit(&Operation::new(G_FENCE, &[], [ordering as i64 + 1, WHOLE_SYSTEM].map(Operand::Imm)));
        }
    };
    let (names, mut sources) = match orders_itself {
        true => (["LDIAPPX", "STILPX"], vec![address]),
        false => (["LDPXi", "STPXi"], vec![address, Operand::Imm(0)]),
    };
    if is_store {
        sources.splice(..0, halves(b, op.reg(0)));
        fence_if(AtomicOrdering::Release);
        machine(b, names[1], &[], &sources, &[memory]);
        fence_if(AtomicOrdering::SeqCst);
        return done(());
    }
    // Unlike `ldar`, it could pass an earlier store-release.
    fence_if(AtomicOrdering::SeqCst);
    let loaded = machine(b, names[0], &[(Type::S64, "gpr64"); 2], &sources, &[memory]);
    fence_if(AtomicOrdering::Acquire);
    done(b.merge(&loaded))
}

/// `casp` with LSE, and else a pseudo that becomes a loop after registers are allocated.
pub(super) fn exchange_pair(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ([address, expected, new], memory) = (op.regs(), memory(op)?);
    let (address, [expected, new]) =
        (in_class(b, address, "gpr64common").into(), [expected, new].map(|x| halves(b, x)));
    if !b.config().has(features::LSE) {
        let name = format!("CMP_SWAP_128{}", by_ordering(memory, ["_MONOTONIC", "_ACQUIRE", "_RELEASE", ""]));
        let results = [(Type::S64, "gpr64common"), (Type::S64, "gpr64common"), (Type::S32, "gpr32common")];
        let sources = [address, expected[0], expected[1], new[0], new[1]];
        return done(b.merge(&machine(b, &name, &results, &sources, &[memory])[..2]));
    }
    let pair = [(Type::S128, "xseqpairsclass")];
    let [even, odd] = ["%subreg.sube64", "%subreg.subo64"].map(|index| Operand::Text(b.edit(|f| f.intern(index))));
    let [expected, new] =
        [expected, new].map(|[low, high]| machine(b, "REG_SEQUENCE", &pair, &[low, even, high, odd], &[])[0].into());
    let name = by_ordering(memory, ["CASPX", "CASPAX", "CASPLX", "CASPALX"]);
    let old = machine(b, name, &pair, &[expected, new, address], &[memory])[0];
    done(b.merge(&[0, 64].map(|at| b.raw(G_EXTRACT, Type::S64, &[old.into(), Operand::Imm(at)]))))
}

/// The libcalls are named after the LSE instructions, and take the address last.
pub(super) fn call_outlined(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (memory, x) = (memory(op)?, op.reg(1));
    let (verb, mut values) = match op.opcode() {
        G_ATOMIC_CMPXCHG => ("cas", vec![x, op.reg(2)]),
        G_ATOMICRMW_XCHG => ("swp", vec![x]),
        G_ATOMICRMW_ADD => ("ldadd", vec![x]),
        G_ATOMICRMW_SUB => ("ldadd", vec![b.neg(x)]),
        G_ATOMICRMW_AND => ("ldclr", vec![b.not(x)]),
        G_ATOMICRMW_OR => ("ldset", vec![x]),
        G_ATOMICRMW_XOR => ("ldeor", vec![x]),
        _ => return refuse("it has no outlined libcall"),
    };
    values.push(op.reg(0));
    let order = by_ordering(memory, ["relax", "acq", "rel", "acq_rel"]);
    let name = format!("__aarch64_{verb}{}_{order}", memory.ty().bytes());
    let arguments: Vec<_> = values.into_iter().map(|value| (value, Passing::Bits)).collect();
    done(b.call_with((SymbolKind::External, &name), &[(op.ty(), Passing::Bits)], &arguments))
}
