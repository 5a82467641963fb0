//! The stack pointer, variable arguments and named registers.

use crate::Refusal;
use crate::prelude::*;

pub(crate) fn stack_pointer<'a>(b: &'a Context<'_>) -> Result<&'a str, Refusal> {
    b.config()
        .setting("Machine.stack_pointer")
        .as_str()
        .map_or_else(|| refuse("the target's `Machine` names no `stack_pointer`"), Ok)
}

/// The stack grows down.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let register = stack_pointer(b)?;
    if op.opcode() == G_STACKRESTORE {
        b.copy_to(register, op.reg(0));
        return done(());
    }
    let top = b.copy_from(op.ty(), register);
    if op.opcode() == G_STACKSAVE {
        return done(top);
    }
    let lowered = b.sub(b.as_integers(top), b.zext(op.ty(), op.reg(0)));
    let address = b.bitcast(op.ty(), b.and(lowered, op.imm(1).max(1).wrapping_neg()));
    b.copy_to(register, address);
    done(address)
}

/// For a `va_list` that is one pointer, into arguments that each take whole slots of the size of a pointer.
pub(crate) fn lower_vaarg(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (list, ty, align) = (op.reg(0), op.ty(), op.imm(1).clamp(1, 1 << 32));
    let (pointer, slot) = (b.ty(list), b.ty(list).bytes());
    let mut address = b.load(pointer, list, slot.into());
    if align > slot.into() {
        address = b.ptr_mask(b.ptr_add(address, align - 1), -align);
    }
    b.store(b.ptr_add(address, ty.bytes().next_multiple_of(slot)), list, slot.into());
    let padding = if b.is_big_endian() { slot.saturating_sub(ty.bytes()) } else { 0 };
    done(b.load(ty, b.ptr_add(address, padding), 1 << (align.max(slot.into()) | i64::from(padding)).trailing_zeros()))
}

/// The operand is a metadata node that holds the register's name.
pub(crate) fn lower_named_register(b: &Context<'_>, op: &Operation) -> Rewritten {
    let name = b.read(|f| {
        let Operand::Text(node) = op.sources()[0] else { return None };
        let text = f.ir_module().and_then(|module| module.definition(f.text(node))).unwrap_or(f.text(node));
        text.split('"').nth(1).map(str::to_lowercase)
    });
    let Some(name) = name else { return refuse("the metadata names no register") };
    let Some(register) = &b.config().named_register(&name) else {
        return refuse("the target's `Machine` names no `stack_pointer`");
    };
    if op.opcode() == G_READ_REGISTER {
        done(b.copy_from(op.ty(), register))
    } else {
        b.copy_to(register, op.reg(1));
        done(())
    }
}
