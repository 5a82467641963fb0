//! Memory operands.

use crate::{Symbol, Type};

/// The ordering of an atomic access.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[allow(missing_docs)]
pub enum AtomicOrdering {
    #[default]
    NotAtomic,
    Unordered,
    Monotonic,
    Acquire,
    Release,
    AcqRel,
    SeqCst,
}

impl AtomicOrdering {
    /// Every ordering.
    pub const ALL: [Self; 7] =
        [Self::NotAtomic, Self::Unordered, Self::Monotonic, Self::Acquire, Self::Release, Self::AcqRel, Self::SeqCst];

    /// The name in MIR.
    pub fn name(self) -> &'static str {
        ["not_atomic", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"][self as usize]
    }

    /// Whether this promises all that `other` does. Acquire and release are not comparable.
    pub fn at_least(self, other: Self) -> bool {
        self as u8 >= other as u8 && (self, other) != (Self::Release, Self::Acquire)
    }

    /// The weakest ordering that is at least both.
    pub fn join(self, other: Self) -> Self {
        Self::ALL.into_iter().find(|both| both.at_least(self) && both.at_least(other)).unwrap_or(Self::SeqCst)
    }

    /// The part of the ordering that applies to a read: what a failed compare-exchange may have.
    pub fn for_load(self) -> Self {
        match self {
            Self::Release => Self::Monotonic,
            Self::AcqRel => Self::Acquire,
            other => other,
        }
    }
}

bitflags::bitflags! {
    /// What a memory operand says about its access.
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
    pub struct MemFlags: u8 {
        /// `volatile`
        const VOLATILE = 1;
        /// `non-temporal`
        const NON_TEMPORAL = 1 << 1;
        /// `dereferenceable`
        const DEREFERENCEABLE = 1 << 2;
        /// `invariant`
        const INVARIANT = 1 << 3;
        /// `load`
        const LOAD = 1 << 4;
        /// `store`
        const STORE = 1 << 5;
    }
}

impl MemFlags {
    pub(crate) const WORDS: [(&str, MemFlags); 4] = [
        ("volatile", Self::VOLATILE),
        ("non-temporal", Self::NON_TEMPORAL),
        ("dereferenceable", Self::DEREFERENCEABLE),
        ("invariant", Self::INVARIANT),
    ];
}

/// How a file gave the alignment of an access to pointers.
///
/// Text leaves out an alignment that equals the size, and a file need not say how wide its pointers are. So what the
/// file wrote is written again, and means the same on whichever target it is for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum AlignSpelling {
    #[default]
    Computed,
    Stated,
    Omitted,
}

/// The spelling does not make two accesses differ.
impl PartialEq for AlignSpelling {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for AlignSpelling {}

impl std::hash::Hash for AlignSpelling {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

/// The description of one memory access: what follows `::` in MIR.
///
/// ```
/// use gisel_mir::{MemOperand, Type};
///
/// let upper = MemOperand::load(Type::S64, 8).part(4, Type::S32);
/// assert_eq!((upper.ty(), upper.align()), (Type::S32, 4));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub struct MemOperand {
    pub(crate) ty: Type,
    pub(crate) offset: i64,
    pub(crate) address_space: u32,
    pub(crate) base_align_log2: u8,
    pub(crate) align_spelling: AlignSpelling,
    pub(crate) flags: MemFlags,
    pub(crate) ordering: AtomicOrdering,
    pub(crate) failure_ordering: AtomicOrdering,
    // The rest is text that passes through.
    pub(crate) base: Option<Symbol>,
    pub(crate) scope: Option<Symbol>,
    pub(crate) target_flags: Option<Symbol>,
    pub(crate) alias_metadata: Option<Symbol>,
    pub(crate) range_metadata: Option<Symbol>,
}

impl MemOperand {
    /// A plain read of `ty` at an alignment in bytes.
    pub fn load(ty: Type, align: u64) -> Self {
        MemOperand { ty, flags: MemFlags::LOAD, ..Self::default() }.with_align(align)
    }

    /// A plain write of `ty` at an alignment in bytes.
    pub fn store(ty: Type, align: u64) -> Self {
        Self::load(ty, align).with_flags(MemFlags::STORE)
    }

    /// The type in memory; [`Type::NONE`] if the size is unknown.
    pub fn ty(self) -> Type {
        self.ty
    }

    /// The alignment of the access, in bytes.
    #[inline]
    pub fn align(self) -> u64 {
        1 << u32::from(self.base_align_log2).min(self.offset.trailing_zeros())
    }

    /// The flags.
    pub fn flags(self) -> MemFlags {
        self.flags
    }

    /// The address space.
    pub fn address_space(self) -> u32 {
        self.address_space
    }

    /// The ordering.
    pub fn ordering(self) -> AtomicOrdering {
        self.ordering
    }

    /// The ordering of a compare-exchange that fails.
    pub fn failure_ordering(self) -> AtomicOrdering {
        self.failure_ordering
    }

    /// The quoted name of the synchronization scope, unless it is the whole system.
    pub fn scope(self) -> Option<Symbol> {
        self.scope
    }

    /// What the address is based on, as MIR spells it: `%ir.p`, `%stack.0`, `constant-pool`.
    pub fn base(self) -> Option<Symbol> {
        self.base
    }

    /// Whether the access is atomic.
    pub fn is_atomic(self) -> bool {
        self.ordering != AtomicOrdering::NotAtomic
    }

    /// Whether the access is volatile.
    pub fn is_volatile(self) -> bool {
        self.flags.contains(MemFlags::VOLATILE)
    }

    /// How many bytes from its base it starts.
    pub fn offset(self) -> i64 {
        self.offset
    }

    /// The access of `ty` at `offset` bytes into this one. It keeps everything but a value range.
    pub fn part(self, offset: i64, ty: Type) -> Self {
        let range_metadata = self.range_metadata.filter(|_| offset == 0 && ty == self.ty);
        let align_spelling = AlignSpelling::Computed;
        MemOperand { ty, offset: self.offset.wrapping_add(offset), range_metadata, align_spelling, ..self }
    }

    /// The same kind of access to an address that is not this one's: its base and metadata are dropped.
    pub fn elsewhere(self, ty: Type, align: u64) -> Self {
        MemOperand { ty, offset: 0, base: None, alias_metadata: None, range_metadata: None, ..self }.with_align(align)
    }

    /// The same access from a base of this alignment in bytes.
    pub fn with_align(self, align: u64) -> Self {
        let base_align_log2 = align.max(1).trailing_zeros() as u8;
        MemOperand { base_align_log2, align_spelling: AlignSpelling::Computed, ..self }
    }

    /// The access as a file gave it: with the alignment of its base, or else as aligned as it is wide.
    pub(crate) fn with_spelled_align(self, stated: Option<u64>) -> Self {
        let align_spelling = match stated {
            _ if self.ty.address_space().is_none() => AlignSpelling::Computed,
            Some(_) => AlignSpelling::Stated,
            None => AlignSpelling::Omitted,
        };
        MemOperand { align_spelling, ..self.with_align(stated.unwrap_or(self.natural_align())) }
    }

    /// The alignment that is assumed when none is written.
    pub(crate) fn natural_align(self) -> u64 {
        self.ty.bytes().next_power_of_two().into()
    }

    /// Whether the alignment of the base is the size of the pointers accessed, whatever that is on the target.
    pub(crate) fn is_aligned_as_pointers(self) -> bool {
        match self.align_spelling {
            AlignSpelling::Computed => {
                self.ty.address_space().is_some() && 1 << self.base_align_log2 == u64::from(self.ty.bytes())
            }
            AlignSpelling::Stated => false,
            AlignSpelling::Omitted => true,
        }
    }

    /// The same access with these flags in place of its own.
    pub fn with_flags(self, flags: MemFlags) -> Self {
        MemOperand { flags, ..self }
    }

    /// The same access with these orderings. The second is for a compare-exchange that fails.
    pub fn with_orderings(self, ordering: AtomicOrdering, failure_ordering: AtomicOrdering) -> Self {
        MemOperand { ordering, failure_ordering, ..self }
    }

    /// The same access in another synchronization scope, or with `None` in that of the whole system.
    pub fn with_scope(self, scope: Option<Symbol>) -> Self {
        MemOperand { scope, ..self }
    }

    /// The same access in another address space.
    pub fn with_address_space(self, address_space: u32) -> Self {
        MemOperand { address_space, ..self }
    }

    /// The same access from this base.
    pub fn with_base(self, base: Symbol) -> Self {
        MemOperand { base: Some(base), ..self }
    }
}
