//! Making a well-typed instruction of any opcode, with its sources and results in memory.

use std::cell::{Cell, RefCell};

use fastrand::Rng;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{
    AtomicOrdering, Builder, DataLayout, FloatPredicate, IntPredicate, MemFlags, MemOperand, Opcode, Operand,
    OperandKind, Operation, Properties, Reg, Regs, Type, TypeClass,
};

use crate::sample::{edge_float, edge_integer};

/// The opcodes that compute values or access memory, on types that a program chooses.
pub(crate) fn value_opcodes() -> impl Iterator<Item = Opcode> {
    Opcode::all().filter(|&opcode| {
        let has_effects =
            opcode.relaxed().is(Properties::SIDE_EFFECTS) || opcode.is_intrinsic() || opcode.type_count() == 0;
        let is_address = opcode.type_count() == 1 && opcode.type_class(0) == TypeClass::Pointer;
        opcode.is_generic()
            && !has_effects
            && !is_address
            && !matches!(opcode, G_ADDRSPACE_CAST | G_VSCALE | G_ASSERT_ALIGN)
    })
}

/// The types of an opcode that works on `base`. `other` is the width of a second type, where it has a free one.
pub(crate) fn types_for(opcode: Opcode, base: Type, other: u32, layout: &DataLayout) -> Option<Vec<Type>> {
    let (pointer, bits, lane) = (layout.pointer(0), base.element_bits(), base.element());
    let (index, second, flag) = (layout.index_type(pointer), base.with_element_bits(other), base.with_element_bits(1));
    let when = |condition: bool, types: &[Type]| condition.then(|| types.to_vec());
    let (is_fixed, is_scalar) = (base.is_fixed_vector(), base.is_scalar());
    let longer = || base.with_lanes(base.lanes() * 2);
    let is_atomic = base.bits().is_power_of_two() && (8..=128).contains(&base.bits()) && !base.is_vector();
    let types = match opcode {
        G_ANYEXT | G_ZEXT | G_SEXT | G_FPEXT => {
            when(bits != other, &if bits > other { [base, second] } else { [second, base] })
        }
        G_TRUNC | G_FPTRUNC | G_INTRINSIC_FPTRUNC_ROUND | G_TRUNC_SSAT_S | G_TRUNC_SSAT_U | G_TRUNC_USAT_U => {
            when(bits != other, &if bits < other { [base, second] } else { [second, base] })
        }
        G_BITCAST if base.bits().is_multiple_of(other) && other != bits => {
            when(!base.is_scalable() && lane.is_scalar(), &[base, Type::scalar(other).with_lanes(base.bits() / other)])
        }
        G_BITCAST => when(is_fixed && lane.is_scalar(), &[Type::scalar(base.bits()), base]),
        G_MERGE_VALUES => when(is_scalar, &[Type::scalar(bits * (2 + other % 3)), base]),
        G_UNMERGE_VALUES if is_scalar => when(true, &[base, Type::scalar(bits * (2 + other % 3))]),
        G_UNMERGE_VALUES => when(is_fixed, &if other.is_multiple_of(2) { [lane, base] } else { [base, longer()] }),
        G_EXTRACT => when(is_scalar && other < bits, &[second, base]),
        G_INSERT => when(is_scalar && other < bits, &[base, second]),
        G_BUILD_VECTOR | G_SPLAT_VECTOR => {
            when(is_fixed || (base.is_scalable() && opcode == G_SPLAT_VECTOR), &[base, lane])
        }
        G_BUILD_VECTOR_TRUNC => when(is_fixed && other > bits && lane.is_scalar(), &[base, Type::scalar(other)]),
        G_CONCAT_VECTORS | G_INSERT_SUBVECTOR => when(base.is_vector(), &[longer(), base]),
        G_EXTRACT_SUBVECTOR => when(base.is_vector(), &[base, longer()]),
        G_EXTRACT_VECTOR_ELT => when(is_fixed, &[lane, base, index]),
        G_INSERT_VECTOR_ELT => when(is_fixed, &[base, lane, index]),
        G_SHUFFLE_VECTOR => when(is_fixed, &[if other == bits { base } else { base.with_lanes(2 + other % 7) }, base]),
        G_VECTOR_COMPRESS => when(is_fixed, &[base, flag]),
        G_STEP_VECTOR => when(is_fixed, &[base]),
        G_VECREDUCE_SEQ_FADD | G_VECREDUCE_SEQ_FMUL => when(is_fixed, &[lane, lane, base]),
        _ if opcode.reduced_by().is_some() => when(is_fixed, &[lane, base]),
        G_CONSTANT | G_FCONSTANT => when(is_scalar, &[base]),
        G_BSWAP => when(bits % 16 == 0, &[base]),
        G_SEXT_INREG | G_ASSERT_SEXT | G_ASSERT_ZEXT => when(bits > 1, &[base]),
        G_SCMP | G_UCMP => when(true, &[base.with_element_bits(other.max(2)), base]),
        G_CTLZ | G_CTLZ_ZERO_UNDEF | G_CTTZ | G_CTTZ_ZERO_UNDEF | G_CTPOP => {
            when(true, &[if other >= 16 && bits < 1 << 15 { second } else { base }, base])
        }
        G_FPOWI => when(true, &[base, Type::S32]),
        G_FFREXP => when(true, &[base, base.with_element_bits(other.max(16))]),
        G_SELECT => when(true, &[base, if other.is_multiple_of(2) { flag } else { Type::S1 }]),
        G_PTR_ADD | G_PTRMASK => when(lane == index, &[base.with_element(pointer), base]),
        G_PTRTOINT => when(true, &[base, base.with_element(pointer)]),
        G_INTTOPTR => when(true, &[base.with_element(pointer), base]),
        G_LOAD | G_STORE => when(true, &[base, pointer]),
        G_ZEXTLOAD | G_SEXTLOAD => when(is_scalar && bits > 8, &[base, pointer]),
        G_INDEXED_LOAD | G_INDEXED_ZEXTLOAD | G_INDEXED_SEXTLOAD => {
            when(is_scalar && bits > 8, &[base, pointer, index])
        }
        G_INDEXED_STORE => when(is_scalar, &[pointer, base, index]),
        G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE => when(base == index, &[pointer, pointer, base]),
        G_MEMSET => when(base == index, &[pointer, Type::S8, base]),
        G_BZERO => when(base == index, &[pointer, base]),
        G_ATOMIC_CMPXCHG_WITH_SUCCESS => when(is_atomic, &[base, flag, pointer]),
        _ if opcode.name().starts_with("G_ATOMIC") => when(is_atomic, &[base, pointer]),
        _ => {
            let main = usize::from(opcode.type_class(0) == TypeClass::Boolean);
            let at = |index: usize| {
                if index == main {
                    base
                } else if opcode.type_class(index) == TypeClass::Boolean {
                    flag
                } else {
                    second
                }
            };
            Some((0..opcode.type_count()).map(at).collect())
        }
    }?;
    let fits = |(index, ty): (usize, &Type)| match opcode.type_class(index) {
        TypeClass::Float => ty.float_format().is_some() && ty.element().is_scalar(),
        TypeClass::Integer => ty.element().is_scalar() && ty.element() != Type::BF16,
        _ => true,
    };
    types.iter().enumerate().all(fits).then_some(types)
}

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
}

/// Builds instructions whose values come from memory and go to it.
pub(crate) struct Crafter<'a, 'f> {
    pub(crate) b: &'a Builder<'f>,
    /// Without it, every choice is the plainest.
    rng: Option<RefCell<Rng>>,
    next_address: Cell<u64>,
    /// Whether the addresses that an operation accesses are sources like any other.
    pub(crate) takes_addresses: bool,
    pub(crate) access: AccessKind,
}

impl<'a, 'f> Crafter<'a, 'f> {
    pub(crate) fn new(b: &'a Builder<'f>, rng: Option<Rng>) -> Self {
        let (rng, access) = (rng.map(RefCell::new), AccessKind::Aligned);
        Crafter { b, rng, next_address: 0x2000.into(), takes_addresses: false, access }
    }

    /// For a function that already uses the first addresses.
    pub(crate) fn starting_at(self, address: u64) -> Self {
        Crafter { next_address: address.into(), ..self }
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
        if stored == ty { value } else { self.b.apply(G_TRUNC, ty, &[value]) }
    }

    pub(crate) fn output(&self, value: Reg) {
        let (stored, room) = Self::stored(self.b.ty(value));
        let value = if stored == self.b.ty(value) {
            value
        } else {
            self.b.apply(self.pick(&[G_ZEXT, G_SEXT]), stored, &[value])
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
    pub(crate) fn operation(
        &self,
        opcode: Opcode,
        types: &[Type],
        source: &dyn Fn(Type, TypeClass) -> Reg,
    ) -> Operation {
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
            (G_MEMCPY | G_MEMMOVE | G_MEMSET, 2) | (G_BZERO, 1) if !self.once_in(2) => b.and(x, 63),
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
        let ordering = self.pick(&[AtomicOrdering::ALL[AtomicOrdering::ALL.len() - 1], AtomicOrdering::Monotonic]);
        let may_be_atomic = ty.is_scalar() && u64::from(ty.bits()) == 8 * natural && align == natural;
        let (load, store) = (MemOperand::load(ty, align), MemOperand::store(ty, align));
        let operands = match opcode {
            G_LOAD | G_STORE if may_be_atomic && (self.once_in(6) || self.access == AccessKind::Atomic) => {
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
                let on_failure = if opcode.is_atomic_rmw() { AtomicOrdering::NotAtomic } else { ordering };
                let access = MemOperand::load(ty, natural)
                    .with_flags(MemFlags::LOAD | MemFlags::STORE)
                    .with_orderings(ordering, on_failure);
                return (vec![access], natural * u64::from(self.below(4)));
            }
            _ => Vec::new(),
        };
        (operands, align % 16)
    }

    fn immediate(&self, opcode: Opcode, types: &[Type]) -> Operand {
        let (bits, b) = (types[0].element_bits(), self.b);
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

    /// Emits an operation of [`Crafter::operation`]. A phi comes with a branch around it.
    pub(crate) fn emit(
        &self,
        opcode: Opcode,
        types: &[Type],
        source: &dyn Fn(Type, TypeClass) -> Reg,
        finish: impl FnOnce(Operation) -> Operation,
    ) -> Regs {
        let b = self.b;
        if opcode != G_PHI {
            return b.emit(&finish(self.operation(opcode, types, source)));
        }
        let [condition, first, second] = [Type::S1, types[0], types[0]].map(|ty| source(ty, TypeClass::Any));
        finish(Operation::new(G_PHI, types, [first]));
        let (head, side, tail) = (b.block(), b.new_block(), b.new_block());
        b.br_if(condition, side, tail);
        b.switch_to(side);
        b.br(tail);
        b.switch_to(tail);
        let phi = b.phi(types[0]);
        b.add_incoming(phi, first, head);
        b.add_incoming(phi, second, side);
        Regs::from_slice(&[phi])
    }
}
