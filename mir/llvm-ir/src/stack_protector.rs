//! Stack protectors: a guard is put in the frame on entry, and compared before each return.

use gisel_mir::llvm_ir::Read;
use gisel_mir::op::*;
use gisel_mir::{Callee, Extension, Function, Inst, MemFlags, MemOperand, Operand, Position, Reg};

use crate::body::Body;

/// The least size of an array that `ssp` protects, unless an attribute gives another.
const BUFFER_SIZE: u64 = 8;

/// Whether the address of a stack object does more than say where to load or store.
fn has_escaping_object(f: &Function) -> bool {
    let escapes = |address: Reg| {
        let only_accesses = |user: Inst| {
            f.opcode(user) == G_LOAD || (f.opcode(user) == G_STORE && f.source_reg(user, 0) != Some(address))
        };
        !f.readers(address).all(only_accesses)
    };
    f.all_insts().filter(|&inst| f.opcode(inst) == G_FRAME_INDEX).flat_map(|inst| f.results(inst)).any(escapes)
}

impl Body<'_, '_> {
    fn needs_guard(&self, f: &Function) -> bool {
        let attribute = |key| f.declaration().attribute(key);
        let least = attribute("stack-protector-buffer-size").and_then(|size| size.parse().ok()).unwrap_or(BUFFER_SIZE);
        attribute("sspreq").is_some()
            || (attribute("sspstrong").is_some() && (self.largest_array.is_some() || has_escaping_object(f)))
            || (attribute("ssp").is_some() && self.largest_array >= Some(least))
    }

    pub(crate) fn protect_stack(&self) -> Read<()> {
        let b = &self.b;
        if !self.has_return || !b.read(|f| self.needs_guard(f)) {
            return Ok(());
        }
        if let Some((flag, _)) =
            self.reader.module.flags().iter().find(|flag| flag.0.starts_with("stack-protector-guard"))
        {
            return Err(self.header.result.token.unsupported(format!("the module flag `{flag}` is not supported")));
        }
        let pointer = self.reader.layout.pointer(0);
        let size = u64::from(pointer.bytes());
        let slot = b.edit(|f| f.add_stack_object(size, size.next_power_of_two()));
        b.edit(|f| f.set_property("frameInfo.stackProtector", &format!("%stack.{slot}")));
        let address = || b.raw(G_FRAME_INDEX, self.reader.layout.stack_pointer(), &[Operand::Stack(slot)]);
        let access =
            |kind: MemFlags| MemOperand::load(pointer, size.next_power_of_two()).with_flags(kind | MemFlags::VOLATILE);

        let parameters = b.read(|f| f.all_insts().next()).expect("a function starts with its parameters");
        b.move_to(b.read(|f| f.after(parameters)));
        b.store_with(b.stack_guard(), address(), access(MemFlags::STORE));

        let failure = b.new_block();
        for ret in b.read(|f| Vec::from_iter(f.all_insts().filter(|&inst| f.opcode(inst) == ABI_RETURN))) {
            let (head, tail) = b.edit(|f| f.split_block(Position::Before(ret)));
            b.switch_to(head);
            let kept = b.load_with(Extension::Any, pointer, address(), access(MemFlags::LOAD));
            b.br_if(b.ne(kept, b.stack_guard()), failure, tail);
        }
        b.switch_to(failure);
        b.call_with_attributes(Callee::Libcall("__stack_chk_fail"), &[], &[], &Default::default());
        Ok(())
    }
}
