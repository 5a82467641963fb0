//! Loads, stores, atomics and variable arguments.

use gisel_mir::llvm_ir::{IrType, Kind, Read};
use gisel_mir::op::*;
use gisel_mir::{AtomicOrdering, MemFlags, MemOperand, Opcode, Operand, Operation, Reg, Type};

use crate::body::Body;
use crate::values::{Leaves, Value, leaves};

/// The numbers that `G_FENCE` has for the scope of one thread, and for that of all.
pub(crate) const SINGLE_THREAD: i64 = 0;
const SYSTEM: i64 = 1;

/// The number that `G_FENCE` has for an ordering.
pub(crate) fn ordering_number(ordering: AtomicOrdering) -> i64 {
    ordering as i64 + i64::from(ordering as i64 >= AtomicOrdering::Acquire as i64)
}

/// The words before the operands of an access.
#[derive(Clone, Copy)]
struct Prefix {
    is_volatile: bool,
    /// How many orderings follow the operands.
    orderings: usize,
}

impl<'m> Body<'_, 'm> {
    fn prefix(&mut self, orderings: usize) -> Prefix {
        let orderings = orderings.max(self.lexer.eat_word("atomic").into());
        // An exchange that never fails without cause serves for one that may.
        self.lexer.eat_word("weak");
        Prefix { is_volatile: self.lexer.eat_word("volatile"), orderings }
    }

    fn address(&mut self) -> Read<Value> {
        let address = self.operand()?;
        self.require(address.ty.is_pointer(), "the address must be a pointer").map(|()| address)
    }

    /// The name of a synchronization scope, in its quotes.
    fn scope(&mut self) -> Read<Option<&'m str>> {
        if !self.lexer.eat_word("syncscope") {
            return Ok(None);
        }
        self.lexer.expect(b'(')?;
        let name = self.lexer.take(Kind::String, "the name of a scope")?;
        let quoted = self.lexer.since(name);
        self.lexer.expect(b')').map(|()| (!name.text.is_empty()).then_some(quoted))
    }

    fn ordering(&mut self) -> Read<AtomicOrdering> {
        let found = AtomicOrdering::ALL[1..].iter().find(|ordering| self.lexer.eat_word(ordering.name()));
        found.copied().ok_or_else(|| self.lexer.expected("an ordering"))
    }

    /// Reads all that follows the operands. It gives the access of the whole value, with no type yet.
    fn access(&mut self, prefix: Prefix, kind: MemFlags, ty: &IrType, address: Value) -> Read<MemOperand> {
        let scope = self.scope()?.map(|name| self.b.edit(|f| f.intern(name)));
        let mut orderings = [AtomicOrdering::NotAtomic; 2];
        for ordering in &mut orderings[..prefix.orderings] {
            *ordering = self.ordering()?;
        }
        self.require(prefix.orderings == 0 || ty.register().is_some(), "an aggregate cannot be atomic")?;
        let trailer = self.trailer()?;
        let natural = match ty.register() {
            Some(register) if kind.contains(MemFlags::LOAD | MemFlags::STORE) => {
                register.bytes().next_power_of_two().into()
            }
            _ => ty.align(&self.reader.layout),
        };
        let volatile = if prefix.is_volatile { MemFlags::VOLATILE } else { MemFlags::empty() };
        Ok(MemOperand::load(Type::NONE, trailer.align.unwrap_or(natural))
            .with_flags(kind | volatile | trailer.flags)
            .with_orderings(orderings[0], orderings[1])
            .with_scope(scope)
            .with_address_space(address.ty.address_space().unwrap_or(0)))
    }

    /// The type, the address and the access of each leaf of a value in memory.
    fn leaf_accesses(
        &self,
        ty: &IrType,
        address: Value,
        whole: MemOperand,
    ) -> Read<impl Iterator<Item = (Type, Reg, MemOperand)>> {
        if ty.register().is_none() && ty.fixed_size(&self.reader.layout).is_none() {
            return Err(self.instruction.unsupported("the type has no fixed size"));
        }
        Ok(leaves(ty, self.instruction)?.into_iter().map(move |(ty, offset)| {
            let at = if offset == 0 { address.reg } else { self.b.ptr_add(address.reg, offset) };
            // Memory holds bits, whatever their kind.
            let bits = if ty.element().is_pointer() { ty } else { ty.as_integers() };
            (ty, at, whole.part(offset as i64, bits))
        }))
    }

    pub(crate) fn load(&mut self) -> Read<Leaves> {
        let prefix = self.prefix(0);
        let ty = self.ty()?;
        self.lexer.expect(b',')?;
        let address = self.address()?;
        let whole = self.access(prefix, MemFlags::LOAD, &ty, address)?;
        let load = |(ty, at, access)| self.b.emit(&Operation::new(G_LOAD, &[ty], [at]).with_memory(&[access]))[0];
        Ok(self.leaf_accesses(&ty, address, whole)?.map(load).collect())
    }

    pub(crate) fn store(&mut self) -> Read<()> {
        let prefix = self.prefix(0);
        let (ty, values) = self.typed_leaves()?;
        self.lexer.expect(b',')?;
        let address = self.address()?;
        let whole = self.access(prefix, MemFlags::STORE, &ty, address)?;
        for ((_, at, access), value) in self.leaf_accesses(&ty, address, whole)?.zip(values) {
            self.b.store_with(value, at, access);
        }
        Ok(())
    }

    /// A fence for all threads serves for any scope that the target has between.
    pub(crate) fn fence(&mut self) -> Read<()> {
        let scope = if self.scope()? == Some("\"singlethread\"") { SINGLE_THREAD } else { SYSTEM };
        let ordering = ordering_number(self.ordering()?);
        self.emit_effect(G_FENCE, [ordering, scope].map(Operand::Imm));
        Ok(())
    }

    /// An instruction that reads and writes the memory at its first operand, with `count` more operands.
    fn update(&mut self, opcode: Opcode, prefix: Prefix, count: usize) -> Read<Leaves> {
        let address = self.address()?;
        let values = (0..count).map(|_| self.next_operand()).collect::<Read<Vec<Value>>>()?;
        let ty = values[0].ty;
        self.check_class(opcode, 0, ty)?;
        let whole = self.access(prefix, MemFlags::LOAD | MemFlags::STORE, &IrType::Scalar(ty), address)?;
        let access = whole.part(0, if ty.element().is_pointer() { ty } else { ty.as_integers() });
        let sources = [address].into_iter().chain(values).map(|value| value.reg);
        Ok(self.b.emit(&Operation::new(opcode, &[ty, Type::S1][..count], sources).with_memory(&[access]))[..].into())
    }

    pub(crate) fn compare_exchange(&mut self) -> Read<Leaves> {
        let prefix = self.prefix(2);
        self.update(G_ATOMIC_CMPXCHG_WITH_SUCCESS, prefix, 2)
    }

    pub(crate) fn atomic_update(&mut self) -> Read<Leaves> {
        let prefix = self.prefix(1);
        let opcode = Opcode::from_name(&format!("G_ATOMICRMW_{}", self.lexer.word().to_uppercase()));
        let opcode = opcode.ok_or_else(|| self.lexer.expected("an operation, such as `add`"))?;
        self.lexer.advance();
        self.update(opcode, prefix, 1)
    }

    pub(crate) fn variable_argument(&mut self) -> Read<Reg> {
        let list = self.address()?;
        self.lexer.expect(b',')?;
        let ty = self
            .ty()?
            .register()
            .ok_or_else(|| self.instruction.unsupported("`va_arg` of an aggregate is not supported"))?;
        Ok(self.b.va_arg(ty, list.reg))
    }
}
