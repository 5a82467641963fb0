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
        match name.strip_prefix("LCMPXCHG") {
            Some(bits) => compare_exchange(b, op, bits).map(|()| Regs::new()),
            None => global_address(b, name, op).map(|address| Regs::from_slice(&[address])),
        }
    }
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
    let &[Operand::Reg(_), _, index, Operand::Imm(0), segment, Operand::Reg(_), ..] = op.sources() else { return None };
    let is_absent = |operand| matches!(operand, Operand::Phys(name, _) if b.read(|f| f.text(name) == "noreg"));
    let [address, new] = op.regs();
    if !(is_absent(index)
        && is_absent(segment)
        && b.ty(address).is_pointer()
        && b.ty(new) == ty
        && op.memory().len() == 1)
    {
        return None;
    }
    let exchange = Operation::new(G_ATOMIC_CMPXCHG, &[ty], [address, b.copy_from(ty, accumulator), new]);
    b.copy_to(accumulator, b.emit(&exchange.with_memory(op.memory()))[0]);
    Some(())
}
