//! Address arithmetic and jump tables.

use gisel_mir::MemOperand;

use crate::prelude::*;

/// The kinds of jump table whose entries are addresses, or offsets from the table.
const KNOWN_JUMP_TABLES: [&str; 4] = ["block-address", "custom32", "label-difference32", "label-difference64"];

pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (address, ty) = (b.as_integers(op.reg(0)), op.ty().as_integers());
    let value = match op.opcode() {
        G_PTR_ADD => b.add(address, b.sext(ty, op.reg(1))),
        // A short mask leaves the high bits as they are.
        G_PTRMASK if b.bits(op.reg(1)) < ty.element_bits() => b.and(address, b.not(b.zext(ty, b.not(op.reg(1))))),
        G_PTRMASK => b.and(address, b.trunc(ty, op.reg(1))),
        _ => b.zext(ty, address),
    };
    done(b.bitcast(op.ty(), value))
}

pub(crate) fn lower_jump_table(b: &Context<'_>, op: &Operation) -> Rewritten {
    let kind = b.read(|f| f.property("jumpTable.kind"));
    if let Some(kind) = kind.filter(|kind| !KNOWN_JUMP_TABLES.contains(&kind.as_str())) {
        return refuse(format!("only the target can say what an entry of a `{kind}` jump table holds"));
    }
    let (table, (entry, is_relative)) = (op.reg(0), b.read(|f| f.jump_table_entry()));
    let (pointer, offset) = (b.ty(table), b.offset_type(table));
    let (index, size) = (b.zext(offset, op.reg(2)), entry.bytes());
    let scaled = if size.is_power_of_two() { b.shl(index, size.ilog2()) } else { b.mul(index, size) };
    let address = b.ptr_add(table, scaled);
    let memory = MemOperand::load(entry, 1 << size.trailing_zeros()).with_base(b.edit(|f| f.intern("jump-table")));
    let load = |ty: Type| b.load_with(Extension::Sign, ty, address, memory);
    let load_integer = |ty: Type| b.trunc(ty, load(Type::scalar(ty.bits().max(entry.bits()))));
    let target = match entry.is_pointer() {
        true => load(pointer),
        false if is_relative => b.ptr_add(table, load_integer(offset)),
        false => b.bitcast(pointer, load_integer(pointer.as_integers())),
    };
    b.emit(&Operation::new(G_BRINDIRECT, &[], [target]));
    done(())
}
