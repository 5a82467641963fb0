//! The stack pointer, variable arguments, named registers and the stack protector.

use gisel_mir::{MemFlags, MemOperand, SymbolKind, SymbolOperand};

use crate::Refusal;
use crate::prelude::*;

pub(crate) fn stack_pointer<'a>(b: &'a Context<'_>) -> Result<&'a str, Refusal> {
    b.subtarget()
        .machine
        .stack_pointer
        .as_deref()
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
    if let Some(page) = probe_size(b) {
        probe(b, register, [top, address], page);
    }
    b.copy_to(register, address);
    done(address)
}

/// The size of the guard page, if the stack must be touched as it grows.
fn probe_size(b: &Context<'_>) -> Option<u32> {
    let always = b.subtarget().machine.probes_stack;
    b.read(|f| {
        let attribute = |key| f.declaration().attribute(key);
        let size = attribute("stack-probe-size").and_then(|size| size.parse().ok()).unwrap_or(4096u32);
        let step = 1 << size.max(f.layout().stack_align()).ilog2().min(f.layout().stack_pointer().bits() - 2);
        (attribute("probe-stack").is_some() || (always && attribute("no-stack-arg-probe").is_none())).then_some(step)
    })
}

/// Lowers the stack pointer a page at a time, and reads a byte at each step, so that it cannot pass a guard page.
fn probe(b: &Context<'_>, register: &str, [top, bottom]: [Reg; 2], page: u32) {
    let end = b.as_integers(bottom);
    b.repeat([b.as_integers(top)], |[at]| {
        let next = b.sub(at, b.umin(b.sub(at, end), page));
        let address = b.bitcast(b.ty(top), next);
        b.copy_to(register, address);
        let access =
            b.access_at(address, MemOperand::load(Type::S8, 1)).with_flags(MemFlags::LOAD | MemFlags::VOLATILE);
        b.load_with(Extension::Any, Type::S8, address, access);
        ([next], b.ne(next, end))
    });
}

/// For a `va_list` that is one pointer, into arguments that each take whole slots of the size of a pointer.
pub(crate) fn lower_vaarg(b: &Context<'_>, op: &Operation) -> Rewritten {
    let list = op.reg(0);
    let ty = op.ty();
    let align = op.imm(1).clamp(1, 1 << 32);
    let pointer = b.ty(list);
    let slot = b.ty(list).bytes();
    let slot_align = 1i64 << slot.trailing_zeros();
    let mut address = b.load(pointer, list, slot_align as u64);
    if align > slot_align {
        address = b.ptr_mask(b.ptr_add(address, align - 1), -align);
    }
    b.store(b.ptr_add(address, ty.bytes().next_multiple_of(slot)), list, slot_align as u64);
    let padding = if b.is_big_endian() { slot.saturating_sub(ty.bytes()) } else { 0 };
    done(b.load(ty, b.ptr_add(address, padding), 1 << (align.max(slot_align) | i64::from(padding)).trailing_zeros()))
}

/// The operand is a metadata node that holds the register's name.
pub(crate) fn lower_named_register(b: &Context<'_>, op: &Operation) -> Rewritten {
    let Some(name) = b.register_name(op) else { return refuse("the metadata names no register") };
    let Some(register) = &b.subtarget().named_register(&name) else {
        return refuse(match &*name {
            "sp" => "the target's `Machine` names no `stack_pointer`".to_owned(),
            _ => format!("the target declares no register `{name}`"),
        });
    };
    if op.opcode() == G_READ_REGISTER {
        done(b.copy_from(op.ty(), register))
    } else {
        b.copy_to(register, op.reg(1));
        done(())
    }
}

impl Context<'_> {
    /// The name, in lower case, that the metadata of a `G_READ_REGISTER` or a `G_WRITE_REGISTER` gives.
    #[doc(hidden)]
    pub fn register_name(&self, op: &Operation) -> Option<String> {
        let &Operand::Text(node) = op.sources().first()? else { return None };
        self.read(|f| {
            let text = f.ir_module().and_then(|module| module.definition(f.text(node))).unwrap_or(f.text(node));
            text.split('"').nth(1).map(str::to_lowercase)
        })
    }
}

/// The pseudo that loads the stack protector's guard.
pub(crate) const LOAD_STACK_GUARD: &str = "LOAD_STACK_GUARD";

/// A load of the variable that the memory operand names. It is volatile, so that the check before the return reads the
/// guard again, and not a copy that may have been spilled to the stack.
pub(crate) fn lower_stack_guard(b: &Context<'_>, op: &Operation) -> Rewritten {
    let base = op.memory().first().and_then(|memory| memory.base());
    let name = base.and_then(|base| b.read(|f| Some(f.text(base).strip_prefix('@')?.trim_matches('"').to_owned())));
    let (Some(name), &[ty]) = (name, op.results()) else {
        return refuse("it needs a result, and a memory operand that names the guard's variable");
    };
    let guard = SymbolOperand::new(SymbolKind::Global, b.edit(|f| f.intern(&name)));
    let address = b.raw(G_GLOBAL_VALUE, b.config().layout().pointer(0), &[Operand::Symbol(guard)]);
    let memory = op.memory()[0].with_flags(MemFlags::LOAD | MemFlags::VOLATILE);
    done(b.load_with(Extension::Any, ty, address, memory))
}

/// `llvm.stackguard`: a volatile load from where the `Runtime` has the guard.
pub(crate) fn load_guard(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (runtime, layout) = (&b.subtarget().runtime, b.config().layout());
    let &[ty] = op.results() else { return refuse("it gives one value") };
    let address = match (runtime.stack_guard_at.first(), &runtime.stack_guard) {
        (Some(&(space, offset)), _) if space < 1 << 24 => {
            b.apply(G_INTTOPTR, layout.pointer(space), &[b.constant(layout.pointer(space).as_integers(), offset)])
        }
        (_, Some(name)) => b.global_address(name),
        _ => return Err(Refusal::declared("the `Runtime` does not say where the stack protector's guard is")),
    };
    let memory = MemOperand::load(ty, 1 << ty.bytes().trailing_zeros()).with_flags(MemFlags::LOAD | MemFlags::VOLATILE);
    done(b.load_with(Extension::Any, ty, address, b.access_at(address, memory)))
}
