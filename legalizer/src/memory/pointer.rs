//! Address arithmetic and jump tables.

use gisel_mir::MemOperand;

use crate::prelude::*;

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
    let (table, (entry, is_relative)) = (op.reg(0), b.read(|f| f.jump_table_entry()));
    let (pointer, offset) = (b.ty(table), b.offset_type(table));
    let address = b.ptr_add(table, b.shl(b.zext(offset, op.reg(2)), entry.bytes().ilog2()));
    let memory = MemOperand::load(entry, entry.bytes().into()).with_base(b.edit(|f| f.intern("jump-table")));
    let load = |ty: Type| b.load_with(Extension::Sign, ty, address, memory);
    let target = match entry.is_pointer() {
        true => load(pointer),
        false if is_relative => b.ptr_add(table, load(Type::scalar(offset.bits().max(entry.bits())))),
        false => b.bitcast(pointer, load(pointer.as_integers())),
    };
    b.emit(&Operation::new(G_BRINDIRECT, &[], [target]));
    done(())
}
