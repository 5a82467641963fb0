//! The semantics that no pattern can state: they need symbols, physical registers or a loop.

use gisel_legalizer::Semantics;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{AtomicOrdering, Builder, Extension, MemFlags, MemOperand, Operation, Reg, Regs, Type};

use super::addresses::whole_address;

const IN_PAGE: i64 = 0xfff;

pub(super) struct Instructions;

impl Semantics for Instructions {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        let sources: Regs = op.all_regs().collect();
        if with_effects(b, name, op, &sources).is_some() {
            return Some(Regs::new());
        }
        let &[ty] = op.results() else { return None };
        let value = match (name, &sources[..]) {
            _ if ty.is_none() || sources.iter().any(|&x| b.ty(x).is_none()) => return None,
            ("ADRP", []) if ty.is_pointer() => {
                b.bitcast(ty, b.and(whole_address(b, ty, *op.sources().first()?)?, !IN_PAGE))
            }
            ("G_ADD_LOW", &[page]) => b.ptr_add(page, b.and(whole_address(b, ty, *op.sources().get(1)?)?, IN_PAGE)),
            ("REG_SEQUENCE", &[low, high]) if is_pair(b, op) => b.merge(&[low, high]),
            ("G_PMULL", &[x, y]) if b.ty(x).bits() * 2 == ty.bits() => b.bitcast(ty, carryless_multiply(b, x, y)),
            _ => return None,
        };
        Some(Regs::from_slice(&[value]))
    }
}

/// Whether a `REG_SEQUENCE` makes an even and an odd integer register into a pair, in that order.
fn is_pair(b: &Builder<'_>, op: &Operation) -> bool {
    matches!(op.sources()[1], gisel_legalizer::mir::Operand::Text(index) if b.read(|f| f.text(index) == "%subreg.sube64"))
}

/// Those that have no results, and work on physical registers.
fn with_effects(b: &Builder<'_>, name: &str, op: &Operation, sources: &[Reg]) -> Option<()> {
    match (name, sources) {
        ("BL", []) => {
            let callee = op.sources().first()?.symbol()?;
            outlined(b, &b.read(|f| f.text(callee.name()).strip_prefix("__aarch64_").map(str::to_owned))?)?;
        }
        ("PROBED_STACKALLOC_DYN", &[address]) => b.copy_to("sp", address),
        _ => return None,
    }
    Some(())
}

/// An outlined atomic, such as `ldadd4_acq`. It finds its values and then the address in the first registers.
fn outlined(b: &Builder<'_>, name: &str) -> Option<()> {
    let (verb, size) = name.split('_').next()?.split_at(name.find(|c: char| c.is_ascii_digit())?.min(name.find('_')?));
    let size: u32 = size.parse().ok().filter(|size| [1, 2, 4, 8, 16].contains(size))?;
    let (opcode, count) = match verb {
        "cas" => (G_ATOMIC_CMPXCHG, 2),
        "swp" => (G_ATOMICRMW_XCHG, 1),
        "ldadd" => (G_ATOMICRMW_ADD, 1),
        "ldclr" => (G_ATOMICRMW_AND, 1),
        "ldset" => (G_ATOMICRMW_OR, 1),
        "ldeor" => (G_ATOMICRMW_XOR, 1),
        _ => return None,
    };
    let (ty, words) = (Type::scalar(8 * size), size.div_ceil(8));
    let (part, prefix) = if size < 8 { (Type::S32, 'w') } else { (Type::S64, 'x') };
    let value = |at: u32| {
        let parts: Regs = (0..words).map(|word| b.copy_from(part, &format!("{prefix}{}", at * words + word))).collect();
        if verb == "ldclr" { b.not(b.merge_parts(ty, &parts)) } else { b.merge_parts(ty, &parts) }
    };
    let address = b.copy_from(b.read(|f| f.layout().pointer(0)), &format!("x{}", count * words));
    // The instructions that both acquire and release are sequentially consistent.
    let ordering = match name.split_once('_')?.1 {
        "relax" => AtomicOrdering::Monotonic,
        "acq" => AtomicOrdering::Acquire,
        "rel" => AtomicOrdering::Release,
        "acq_rel" => AtomicOrdering::SeqCst,
        _ => return None,
    };
    let memory = MemOperand::load(ty, size.into())
        .with_flags(MemFlags::LOAD | MemFlags::STORE)
        .with_orderings(ordering, if verb == "cas" { ordering.for_load() } else { AtomicOrdering::NotAtomic });
    let operands: Regs = [address].into_iter().chain((0..count).map(value)).collect();
    let old =
        b.split(b.emit(&Operation::new(opcode, &[ty], operands).with_memory(&[memory]))[0], part, Extension::Zero);
    old.iter().enumerate().for_each(|(word, &x)| b.copy_to(&format!("{prefix}{word}"), x));
    Some(())
}

/// A long multiplication in which `xor` takes the place of addition.
fn carryless_multiply(b: &Builder<'_>, x: Reg, y: Reg) -> Reg {
    let wide = b.ty(x).with_element_bits(2 * b.bits(x));
    let row = |bit: u32| b.mul(b.shl(b.zext(wide, x), bit), b.and(b.lshr(b.zext(wide, y), bit), 1));
    (0..b.bits(y)).fold(b.constant(wide, 0), |rows, bit| b.xor(rows, row(bit)))
}
