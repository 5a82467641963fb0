//! Addresses, loads and stores.

use super::{Builder, Value, checks};
use crate::op::*;
use crate::{
    Extension, MemFlags, MemOperand, Opcode, Operand, Operation, Reg, SymbolKind, SymbolOperand, Type, WideInt,
};

impl Builder<'_> {
    /// The type of an offset from `pointer`.
    pub fn offset_type(&self, pointer: Reg) -> Type {
        self.read(|f| f.layout().index_type(f.ty(pointer)))
    }

    /// `G_PTR_ADD`.
    #[track_caller]
    pub fn ptr_add(&self, pointer: Reg, offset: impl Value) -> Reg {
        self.require(|| checks::is_pointer("ptr_add", self.ty(pointer)));
        let offset = offset.into_reg(self, self.offset_type(pointer));
        if self.read(|f| f.constant_i64(offset)) == Some(0) {
            return pointer;
        }
        self.apply(G_PTR_ADD, self.ty(pointer), &[pointer, offset])
    }

    /// `G_PTRMASK`.
    pub fn ptr_mask(&self, pointer: Reg, mask: impl Value) -> Reg {
        self.apply(G_PTRMASK, self.ty(pointer), &[pointer, mask.into_reg(self, self.offset_type(pointer))])
    }

    /// The address of a global.
    pub fn global(&self, pointer: Type, name: &str) -> Reg {
        let symbol = SymbolOperand::new(SymbolKind::Global, self.edit(|f| f.intern(name)));
        self.raw(G_GLOBAL_VALUE, pointer, &[Operand::Symbol(symbol)])
    }

    /// The address of a global in address space 0.
    pub fn global_address(&self, name: &str) -> Reg {
        self.global(self.read(|f| f.layout().pointer(0)), name)
    }

    /// The address of a function, for [`Builder::call_indirect`].
    pub fn function_address(&self, name: &str) -> Reg {
        self.global_address(name)
    }

    /// The address of a block of a function, by the label that [`Function::take_address`](crate::Function::take_address) gave it.
    pub fn block_address(&self, function: &str, label: &str) -> Reg {
        let mut text = "blockaddress(@".to_owned();
        crate::text::write_name(&mut text, function);
        text.push_str(", %ir-block.");
        crate::text::write_name(&mut text, label);
        let (operand, pointer) = self.edit(|f| (Operand::Text(f.intern(&(text + ")"))), f.layout().code_pointer()));
        self.raw(G_BLOCK_ADDR, pointer, &[operand])
    }

    /// The address of `size` new bytes on the stack, which last until the function returns.
    pub fn allocate(&self, size: Reg, align: u64) -> Reg {
        let (pointer, stack_align) = self.read(|f| (f.layout().stack_pointer(), f.layout().stack_align()));
        // An object of no size tells a frame that the stack pointer moves.
        self.edit(|f| f.add_stack_object(0, align));
        let size = self.zext(self.read(|f| f.layout().index_type(pointer)), size);
        let whole = self.and(self.add(size, stack_align - 1), -i64::from(stack_align));
        let extra_align = if align > stack_align.into() { align } else { 1 };
        self.raw(G_DYN_STACKALLOC, pointer, &[whole.into(), Operand::Imm(extra_align as i64)])
    }

    /// The address of a new stack object.
    pub fn stack_slot(&self, size: u64, align: u64) -> Reg {
        let (id, pointer) = self.edit(|f| (f.add_stack_object(size.max(1), align), f.layout().stack_pointer()));
        self.raw(G_FRAME_INDEX, pointer, &[Operand::Stack(id)])
    }

    /// Loads a constant of type `ty` with these lanes from the constant pool.
    pub fn load_pooled(&self, ty: Type, lanes: &[WideInt]) -> Reg {
        let (address, memory) = self.pooled(ty, lanes, ty.bytes().next_power_of_two().into());
        self.load_with(Extension::Any, ty, address, memory)
    }

    /// The address of a constant with these lanes in the constant pool, and the memory operand of a load of `ty` from it.
    pub fn pooled(&self, ty: Type, lanes: &[WideInt], align: u64) -> (Reg, MemOperand) {
        let (id, base, pointer) =
            self.edit(|f| (f.pool_constant(lanes, align), f.intern("constant-pool"), f.layout().pointer(0)));
        let flags = MemFlags::LOAD | MemFlags::INVARIANT | MemFlags::DEREFERENCEABLE;
        let memory = MemOperand::load(ty, align).with_base(base).with_flags(flags);
        (self.raw(G_CONSTANT_POOL, pointer, &[Operand::Pooled(id)]), memory)
    }

    fn in_space_of(&self, address: Reg, memory: MemOperand) -> MemOperand {
        memory.with_address_space(self.ty(address).address_space().unwrap_or(0))
    }

    /// A plain load at an alignment in bytes.
    #[track_caller]
    pub fn load(&self, ty: Type, address: Reg, align: u64) -> Reg {
        self.load_with(Extension::Any, ty, address, self.in_space_of(address, MemOperand::load(ty, align)))
    }

    /// A plain store at an alignment in bytes.
    #[track_caller]
    pub fn store(&self, value: Reg, address: Reg, align: u64) {
        self.store_with(value, address, self.in_space_of(address, MemOperand::store(self.ty(value), align)));
    }

    /// Loads what `memory` describes, and extends it if `ty` is wider.
    #[track_caller]
    pub fn load_with(&self, extension: Extension, ty: Type, address: Reg, memory: MemOperand) -> Reg {
        self.require(|| checks::is_pointer("load", self.ty(address)));
        let opcode = if memory.ty().bits() < ty.bits() { extension.load_opcode() } else { G_LOAD };
        self.emit(&Operation::new(opcode, &[ty], [address]).with_memory(&[memory]))[0]
    }

    /// Stores what `memory` describes, which may be only the low bits of `value`.
    #[track_caller]
    pub fn store_with(&self, value: Reg, address: Reg, memory: MemOperand) {
        self.require(|| checks::is_pointer("store", self.ty(address)));
        self.emit(&Operation::new(G_STORE, &[], [value, address]).with_memory(&[memory]));
    }

    /// `G_MEMSET`: fills `length` bytes with the low byte of `value`.
    #[track_caller]
    pub fn memset(&self, to: Reg, value: Reg, length: Reg) {
        self.block_operation("memset", G_MEMSET, [to, self.trunc(Type::S8, value), length]);
    }

    /// `G_MEMCPY`: copies `length` bytes between blocks that do not overlap.
    #[track_caller]
    pub fn memcpy(&self, to: Reg, from: Reg, length: Reg) {
        self.block_operation("memcpy", G_MEMCPY, [to, from, length]);
    }

    /// `G_MEMMOVE`: copies `length` bytes between blocks that may overlap.
    #[track_caller]
    pub fn memmove(&self, to: Reg, from: Reg, length: Reg) {
        self.block_operation("memmove", G_MEMMOVE, [to, from, length]);
    }

    #[track_caller]
    fn block_operation(&self, call: &'static str, opcode: Opcode, [to, from, length]: [Reg; 3]) {
        self.require(|| checks::is_pointer(call, self.ty(to)));
        let mut memory = vec![self.in_space_of(to, MemOperand::store(Type::S8, 1))];
        if opcode != G_MEMSET {
            self.require(|| checks::is_pointer(call, self.ty(from)));
            memory.push(self.in_space_of(from, MemOperand::load(Type::S8, 1)));
        }
        let is_tail_call = Operand::Imm(0);
        let sources = [to.into(), from.into(), self.zext(self.offset_type(to), length).into(), is_tail_call];
        self.emit(&Operation::new(opcode, &[], sources).with_memory(&memory));
    }
}
