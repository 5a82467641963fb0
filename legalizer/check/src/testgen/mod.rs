//! Making a well-typed instruction of any opcode, with its sources and results in memory.

mod effects;
mod types;

use std::cell::{Cell, RefCell};

use fastrand::Rng;
use gisel_legalizer::mir::AtomicOrdering::{AcqRel, Acquire, Monotonic, Release, SeqCst, Unordered};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{
    AtomicOrdering, Builder, Flags, FloatPredicate, IntPredicate, MemFlags, MemOperand, Opcode, Operand, OperandKind,
    Operation, Reg, Regs, Type, TypeClass,
};

pub(crate) use self::effects::JUMP_TABLE_KINDS;
pub(crate) use self::types::{
    is_effect, is_within_reach, scalable_types, size_limit, testable_opcodes, type_count, types_for, value_opcodes,
};
use crate::interpreter::sample::{edge_float, edge_integer};

/// Gives an operand of a type, for a use of a class.
pub(crate) type Source<'s> = &'s dyn Fn(Type, TypeClass) -> Reg;

/// How an instruction under study accesses memory, if it does.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[non_exhaustive]
pub enum AccessKind {
    /// At its natural alignment.
    #[default]
    Aligned,
    /// At any byte.
    Unaligned,
    /// A sequentially consistent load or store.
    Atomic,
    /// An atomic access that orders nothing else.
    Monotonic,
    /// A copy or a fill of a block whose length is a constant.
    ConstantLength,
}

/// Builds instructions whose values come from memory and go to it.
pub(crate) struct TestGenerator<'a, 'f> {
    pub(crate) b: &'a Builder<'f>,
    /// Without it, every choice is the plainest.
    rng: Option<RefCell<Rng>>,
    next_address: Cell<u64>,
    /// Whether the addresses that an operation accesses are sources like any other.
    pub(crate) takes_addresses: bool,
    pub(crate) access: AccessKind,
    pub(crate) jump_table_kind: Option<&'static str>,
}

impl<'a, 'f> TestGenerator<'a, 'f> {
    pub(crate) fn new(b: &'a Builder<'f>, rng: Option<Rng>) -> Self {
        let rng = rng.map(RefCell::new);
        let access = AccessKind::Aligned;
        TestGenerator { b, rng, next_address: 0x2000.into(), takes_addresses: false, access, jump_table_kind: None }
    }

    /// For a function that already uses the first addresses.
    pub(crate) fn starting_at(self, address: u64) -> Self {
        TestGenerator { next_address: address.into(), ..self }
    }

    fn is_random(&self) -> bool {
        self.rng.is_some()
    }

    /// A number below `limit`; zero if choices are plain.
    pub(crate) fn below(&self, limit: u32) -> u32 {
        self.rng.as_ref().map_or(0, |rng| rng.borrow_mut().u32(..limit.max(1)))
    }

    /// True once in `n` times, and never if choices are plain.
    pub(crate) fn once_in(&self, n: u32) -> bool {
        self.below(n) == 1
    }

    pub(crate) fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    fn rng(&self) -> Rng {
        Rng::with_seed(self.below(u32::MAX).into())
    }

    /// Room for a value, at a known address. It is aligned to sixteen bytes, plus `offset`.
    fn address(&self, bytes: u32, offset: u64) -> Reg {
        let address =
            self.next_address.replace(self.next_address.get() + (u64::from(bytes) + offset).next_multiple_of(16));
        let (pointer, stack) = self.b.read(|f| (f.layout().pointer(0), f.layout().stack_pointer()));
        if self.rng.is_none() && pointer == stack {
            // Every target has the addresses of stack objects, while a new one may not have any others yet.
            return self.b.ptr_add(self.b.stack_slot(u64::from(bytes) + offset, 16), offset);
        }
        self.b.apply(G_INTTOPTR, pointer, &[self.b.constant(pointer.as_integers(), address + offset)])
    }

    /// Lanes are kept in memory as whole bytes.
    fn stored(ty: Type) -> (Type, u32) {
        let stored = if ty.element_bits().is_multiple_of(8) {
            ty
        } else {
            ty.with_element_bits(ty.element_bits().next_multiple_of(8))
        };
        (stored, stored.bytes() * if ty.is_scalable() { 16 } else { 1 })
    }

    pub(crate) fn input(&self, ty: Type) -> Reg {
        let (stored, room) = Self::stored(ty);
        let value = self.b.load(stored, self.address(room, 0), 16);
        if stored == ty { value } else { self.b.bitcast(ty, self.b.apply(G_TRUNC, ty.as_integers(), &[value])) }
    }

    pub(crate) fn output(&self, value: Reg) {
        let (stored, room) = Self::stored(self.b.ty(value));
        let value = if stored == self.b.ty(value) {
            value
        } else {
            self.b.apply(self.pick(&[G_ZEXT, G_SEXT]), stored, &[self.b.as_integers(value)])
        };
        self.b.store(value, self.address(room, 0), 16);
    }

    pub(crate) fn constant(&self, ty: Type, is_float: bool) -> Reg {
        match ty.float_format().filter(|_| is_float) {
            Some(format) => self.b.float_constant(ty, &edge_float(&mut self.rng(), format)),
            None => self.b.constant(ty, edge_integer(&mut self.rng(), ty.element_bits())),
        }
    }

    /// The operation, with each free source from `source`, which gets its type and its class.
    /// `types` has one entry for each type index.
    pub(crate) fn operation(&self, opcode: Opcode, types: &[Type], source: Source<'_>) -> Operation {
        let count = |(least, repeats): (usize, bool), whole: usize, part: usize| match opcode {
            G_BUILD_VECTOR | G_BUILD_VECTOR_TRUNC if repeats => types[0].lanes() as usize,
            _ if repeats => (types[whole].bits() / types[part].bits()) as usize,
            _ => least,
        };
        let type_of =
            |kind: Option<OperandKind>| if let Some(OperandKind::Typed(index)) = kind { Some(index) } else { None };
        let results: Vec<Type> = (0..count(opcode.result_count(), 1, 0))
            .filter_map(|at| Some(types[type_of(opcode.result_kind(at))?]))
            .collect();
        let (memory, offset) = self.memory(opcode, types);
        let operand = |at: usize| match type_of(opcode.source_kind(at)) {
            Some(index)
                if !memory.is_empty() && !self.takes_addresses && opcode.type_class(index) == TypeClass::Pointer =>
            {
                self.address(Self::stored(memory[0].ty()).1 + 64, offset).into()
            }
            Some(index) => self.tame(opcode, types, index, source(types[index], opcode.type_class(index))).into(),
            None => self.immediate(opcode, types),
        };
        Operation::new(opcode, &results, (0..count(opcode.source_count(), 0, 1)).map(operand)).with_memory(&memory)
    }

    /// Keeps a source in the range in which the opcode is defined, where chance alone would seldom do so.
    fn tame(&self, opcode: Opcode, types: &[Type], index: usize, x: Reg) -> Reg {
        let b = self.b;
        match (opcode, index) {
            (G_MEMCPY | G_MEMMOVE | G_MEMSET, 2) | (G_BZERO, 1)
                if !self.once_in(2) && self.access != AccessKind::ConstantLength =>
            {
                b.and(x, 63)
            }
            (G_MEMCPY | G_MEMMOVE | G_MEMSET | G_MEMCPY_INLINE, 2) | (G_BZERO, 1) => {
                b.constant(types[index], (16 + self.below(60)) % 60)
            }
            (G_INDEXED_LOAD | G_INDEXED_SEXTLOAD | G_INDEXED_ZEXTLOAD | G_INDEXED_STORE, 2) => b.and(x, 48),
            (G_EXTRACT_VECTOR_ELT | G_INSERT_VECTOR_ELT, 2) if self.once_in(2) => {
                b.constant(types[index], self.below(types[0].lanes().max(types[1].lanes())))
            }
            (G_EXTRACT_VECTOR_ELT | G_INSERT_VECTOR_ELT, 2) if self.once_in(2) => b.and(x, 3),
            (G_SHL | G_LSHR | G_ASHR | G_USHLSAT | G_SSHLSAT | G_SBFX | G_UBFX, 1) if self.once_in(3) => {
                b.constant(types[1], self.below(types[0].element_bits()))
            }
            (G_SHL | G_LSHR | G_ASHR | G_SBFX | G_UBFX, 1) if self.once_in(2) => {
                b.zext_inreg(x, types[0].element_bits().ilog2().max(1))
            }
            _ => x,
        }
    }

    /// The memory operands, and how far the address is off a round one.
    fn memory(&self, opcode: Opcode, types: &[Type]) -> (Vec<MemOperand>, u64) {
        let Some(&ty) = types.get(usize::from(opcode == G_INDEXED_STORE)) else { return (Vec::new(), 0) };
        let natural =
            u64::from(if ty.is_scalable() { ty.element().bytes() } else { ty.bytes() }.next_power_of_two().min(16));
        let is_unaligned = (self.once_in(2) || self.access == AccessKind::Unaligned) && !ty.is_scalable();
        let align = if is_unaligned { self.pick(&[1, 1, 2, 4, 8]).min(natural) } else { natural };
        let narrower = || {
            Type::scalar(if self.once_in(4) {
                1 + self.below(ty.bits() - 1)
            } else {
                8 + 8 * self.below((ty.bits() - 1) / 8)
            })
        };
        let ordering = match (self.access, opcode) {
            (AccessKind::Monotonic, _) => AtomicOrdering::Monotonic,
            (_, G_LOAD) => self.pick(&[SeqCst, Monotonic, Acquire, Unordered]),
            (_, G_STORE) => self.pick(&[SeqCst, Monotonic, Release, Unordered]),
            _ => self.pick(&[SeqCst, Monotonic, Acquire, Release, AcqRel]),
        };
        let may_be_atomic = ty.is_scalar() && u64::from(ty.bits()) == 8 * natural && align == natural;
        let load = MemOperand::load(ty, align);
        let store = MemOperand::store(ty, align);
        let operands = match opcode {
            G_LOAD | G_STORE
                if may_be_atomic
                    && (self.once_in(6) || matches!(self.access, AccessKind::Atomic | AccessKind::Monotonic)) =>
            {
                vec![if opcode == G_LOAD { load } else { store }.with_orderings(ordering, AtomicOrdering::NotAtomic)]
            }
            G_STORE if ty.is_scalar() && ty.bits() > 8 && self.once_in(4) => vec![MemOperand::store(narrower(), align)],
            G_LOAD | G_INDEXED_LOAD => vec![load],
            G_STORE | G_INDEXED_STORE => vec![store],
            G_ZEXTLOAD | G_SEXTLOAD | G_INDEXED_ZEXTLOAD | G_INDEXED_SEXTLOAD => {
                vec![MemOperand::load(narrower(), align)]
            }
            G_MEMSET | G_BZERO => vec![MemOperand::store(Type::S8, align)],
            G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE => {
                vec![MemOperand::store(Type::S8, align), MemOperand::load(Type::S8, align)]
            }
            _ if opcode.name().starts_with("G_ATOMIC") => {
                let on_failure = if opcode.is_atomic_rmw() { AtomicOrdering::NotAtomic } else { ordering.for_load() };
                let access = MemOperand::load(ty, natural)
                    .with_flags(MemFlags::LOAD | MemFlags::STORE)
                    .with_orderings(ordering, on_failure);
                return (vec![access], natural * u64::from(self.below(4)));
            }
            _ => Vec::new(),
        };
        let volatile = if self.once_in(8) { MemFlags::VOLATILE } else { MemFlags::empty() };
        (operands.into_iter().map(|access| access.with_flags(access.flags() | volatile)).collect(), align % 16)
    }

    fn immediate(&self, opcode: Opcode, types: &[Type]) -> Operand {
        let bits = types[0].element_bits();
        let b = self.b;
        let number = |value: u32| Operand::Imm(value.into());
        let half_way = |limit: u32| (limit / 2 + self.below(limit)) % limit.max(1);
        match opcode {
            G_ICMP => Operand::IntPredicate(if self.rng.is_some() {
                self.pick(&IntPredicate::ALL)
            } else {
                IntPredicate::Slt
            }),
            G_FCMP => Operand::FloatPredicate(if self.rng.is_some() {
                self.pick(&FloatPredicate::ALL)
            } else {
                FloatPredicate::Olt
            }),
            G_CONSTANT | G_STEP_VECTOR => b.edit(|f| f.int_operand(&edge_integer(&mut self.rng(), bits))),
            G_FCONSTANT => {
                let constant = self.constant(types[0], true);
                b.read(|f| f.def(constant).map_or(number(0), |def| f.sources(def)[0]))
            }
            G_SEXT_INREG | G_ASSERT_SEXT | G_ASSERT_ZEXT => number(half_way(bits).max(1)),
            G_IS_FPCLASS => number((0x207 + self.below(1024)) % 1024),
            G_INTRINSIC_FPTRUNC_ROUND => number(self.below(5)),
            G_EXTRACT | G_INSERT => number(half_way(types[0].bits().abs_diff(types[1].bits()) + 1)),
            G_EXTRACT_SUBVECTOR | G_INSERT_SUBVECTOR => {
                number(types[0].lanes().min(types[1].lanes()) * (1 - self.below(2)))
            }
            G_SHUFFLE_VECTOR => {
                let lane = |at: u32| {
                    if self.once_in(8) {
                        -1
                    } else {
                        ((3 * at + 1 + self.below(u32::MAX / 2)) % (2 * types[1].lanes())) as i32
                    }
                };
                let mask: Vec<i32> = (0..types[0].lanes()).map(lane).collect();
                b.edit(|f| f.mask_operand(&mask))
            }
            _ if opcode.name().contains("FIX") => number(half_way(bits)),
            _ => number(self.below(2)),
        }
    }

    /// Emits an instruction with the code that it needs around it, and gives the values that show what it did.
    /// It has `flags`, and `mark` is told when it alone starts and ends.
    pub(crate) fn emit(
        &self,
        opcode: Opcode,
        types: &[Type],
        source: Source<'_>,
        flags: Flags,
        mark: &dyn Fn(bool),
    ) -> Regs {
        let b = self.b;
        let subject = |op: Operation| {
            mark(true);
            let results = b.emit(&op.with_flags(flags));
            mark(false);
            results
        };
        if is_effect(opcode) {
            return self.effect(opcode, types, source, &subject);
        }
        if opcode != G_PHI {
            return subject(self.operation(opcode, types, source));
        }
        let [condition, first, second] = [Type::S1, types[0], types[0]].map(|ty| source(ty, TypeClass::Any));
        let head = b.block();
        let side = b.new_block();
        let tail = b.new_block();
        b.br_if(condition, side, tail);
        b.switch_to(side);
        b.br(tail);
        b.switch_to(tail);
        mark(true);
        let phi = b.phi(types[0]);
        b.add_incoming(phi, first, head);
        b.add_incoming(phi, second, side);
        mark(false);
        Regs::from_slice(&[phi])
    }
}
