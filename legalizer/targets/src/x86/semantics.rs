//! The semantics that no pattern can state: they need symbols or physical registers.

use gisel_legalizer::Semantics;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Operand, Operation, Reg, Regs, Type};

/// The relocations of a table entry that holds the address of its symbol.
const TABLE_ENTRIES: [&str; 5] =
    ["x86-gotpcrel", "x86-gotpcrel-norelax", "x86-dllimport", "x86-coffstub", "x86-darwin-nonlazy"];

pub(super) struct Instructions;

impl Semantics for Instructions {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        if let Some(bits) = name.strip_prefix("LCMPXCHG") {
            return compare_exchange(b, op, bits).map(|()| Regs::new());
        }
        match name {
            "MOVSDrm_alt" => load_double(b, op),
            "MOVSDmr" => store_double(b, op),
            _ => global_address(b, name, op).map(|address| Regs::from_slice(&[address])),
        }
    }
}

/// The address of an access that has a base register, and no index, displacement or segment.
fn base_address(b: &Builder<'_>, op: &Operation) -> Option<Reg> {
    let &[base, _, index, Operand::Imm(0), segment, ..] = op.sources() else { return None };
    let base = base.reg()?;
    let is_absent = |operand| matches!(operand, Operand::Phys(name, _) if b.read(|f| f.text(name) == "noreg"));
    (is_absent(index) && is_absent(segment) && b.ty(base).is_pointer() && op.memory().len() == 1).then_some(base)
}

/// The register that follows the five operands of an address.
fn stored_value(b: &Builder<'_>, op: &Operation, bits: u32) -> Option<Reg> {
    op.sources().get(5)?.reg().filter(|&value| b.ty(value).bits() == bits)
}

fn load_double(b: &Builder<'_>, op: &Operation) -> Option<Regs> {
    let address = base_address(b, op)?;
    let is_double = matches!(op.results(), [ty] if ty.bits() == 64);
    is_double.then(|| b.emit(&Operation::new(G_LOAD, op.results(), [address]).with_memory(op.memory())))
}

fn store_double(b: &Builder<'_>, op: &Operation) -> Option<Regs> {
    let operands = [stored_value(b, op, 64)?, base_address(b, op)?];
    Some(b.emit(&Operation::new(G_STORE, &[], operands).with_memory(op.memory())))
}

fn global_address(b: &Builder<'_>, name: &str, op: &Operation) -> Option<Reg> {
    let symbol = op.sources().iter().find_map(|source| source.symbol())?;
    let flags = symbol.target_flags().map(|flags| b.read(|f| f.text(flags).to_owned()));
    let is_address = match (name, flags.as_deref()) {
        ("MOV32rm" | "MOV64rm", Some(flags)) => TABLE_ENTRIES.contains(&flags),
        ("MOV64ri" | "LEA64r", None) => true,
        _ => false,
    };
    let &[ty] = op.results() else { return None };
    // The address of a callee has a register class and no type.
    let ty = if ty.is_none() { b.read(|f| f.layout().pointer(0)) } else { ty };
    (is_address && ty.is_pointer() && op.all_regs().next().is_none())
        .then(|| b.raw(G_GLOBAL_VALUE, ty, &[Operand::Symbol(symbol)]))
}

/// It compares with the accumulator, and leaves the old value there.
fn compare_exchange(b: &Builder<'_>, op: &Operation, bits: &str) -> Option<()> {
    let (ty, accumulator) = match bits {
        "8" => (Type::S8, "al"),
        "16" => (Type::S16, "ax"),
        "32" => (Type::S32, "eax"),
        "64" => (Type::S64, "rax"),
        _ => return None,
    };
    let address = base_address(b, op)?;
    let new = stored_value(b, op, ty.bits()).filter(|&new| b.ty(new).is_scalar())?;
    let exchange = Operation::new(G_ATOMIC_CMPXCHG, &[ty], [address, b.copy_from(ty, accumulator), new]);
    b.copy_to(accumulator, b.emit(&exchange.with_memory(op.memory()))[0]);
    Some(())
}
