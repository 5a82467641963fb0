//! Opcodes, and what the one table says about each.

mod extension;
mod predicated;
mod table;

pub use self::extension::Extension;
use std::fmt;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub use self::table::op;

/// A generic opcode, or [`op::TARGET`] for every instruction that a target defines.
///
/// The constants are in [`op`], under LLVM's names, and work as patterns.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Opcode(u16);

/// What an operand of an opcode must be.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum OperandKind {
    /// A virtual register whose type has this index.
    Typed(usize),
    /// A bare integer.
    Immediate,
    /// An integer constant with a width: `i32 7`.
    Integer,
    /// A float constant.
    Float,
    /// A comparison predicate.
    Predicate,
    /// A block.
    Block,
    /// Anything: a symbol, a mask, a stack object, metadata.
    Other,
}

/// What the types at one type index are used as. Each allows vectors too.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum TypeClass {
    /// Bits that are only moved.
    Any,
    /// An integer.
    Integer,
    /// A float.
    Float,
    /// A pointer.
    Pointer,
    /// A boolean, which takes the target's form when it is wider than one bit.
    Boolean,
}

bitflags::bitflags! {
    /// What an instruction does beyond computing its results.
    #[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
    pub struct Properties: u16 {
        /// It must stay even if its results are unused.
        const SIDE_EFFECTS = 1;
        /// It reads memory.
        const LOADS = 1 << 1;
        /// It writes memory.
        const STORES = 1 << 2;
        /// It ends a block.
        const TERMINATOR = 1 << 3;
        /// Its first two sources may be swapped.
        const COMMUTATIVE = 1 << 4;
        /// Each lane of a result depends on the same lane of the sources alone.
        const LANEWISE = 1 << 5;
        /// Some source values make it trap or raise an exception.
        const MAY_TRAP = 1 << 6;
        /// It communicates with other threads of a wave.
        const CONVERGENT = 1 << 7;
        /// A target's instruction that leaves the function. With `CALL`, it is a tail call.
        const RETURN = 1 << 8;
        /// A target's instruction that may go to a block that it names.
        const BRANCH = 1 << 9;
        /// A target's instruction that calls a function.
        const CALL = 1 << 10;
        /// A target's instruction after which control never goes on to the next.
        const BARRIER = 1 << 11;
        /// A target's instruction that opens or closes a call sequence.
        const CALL_FRAME = 1 << 12;
        /// A target's instruction that changes nothing that one thread can see, such as a label or a hint.
        const META = 1 << 13;
    }
}

impl Properties {
    /// These properties and those that follow from them: a return, for one, is also a terminator.
    #[doc(hidden)]
    pub fn with_implied(mut self) -> Self {
        if self.contains(Self::RETURN) {
            self |= Self::BARRIER;
        }
        if self.intersects(Self::BARRIER | Self::BRANCH) {
            self |= Self::TERMINATOR;
        }
        if self.contains(Self::CALL) {
            self |= Self::LOADS | Self::STORES;
        }
        if self.intersects(Self::TERMINATOR | Self::CALL | Self::CALL_FRAME | Self::META) {
            self |= Self::SIDE_EFFECTS;
        }
        self
    }
}

struct Row {
    name: &'static str,
    results: Operands,
    sources: Operands,
    classes: &'static [u8],
    properties: Properties,
    repeated_types: u8,
}

impl Row {
    const fn new(
        name: &'static str,
        results: &str,
        sources: &str,
        classes: &'static str,
        properties: Properties,
    ) -> Self {
        let (results, sources) = (Operands::new(results), Operands::new(sources));
        let mut repeated_types = 0;
        let mut index = 0;
        while index < 3 {
            let typed = sources.typed[index];
            let after_first = typed & typed.wrapping_sub(1);
            repeated_types |= if results.typed[index] == 0 { after_first } else { typed };
            index += 1;
        }
        Row { name, results, sources, classes: classes.as_bytes(), properties, repeated_types }
    }
}

/// The results or the sources of an opcode.
struct Operands {
    /// The kinds of the first few. Of those that follow, the even and the odd ones are as the last two.
    kinds: [Option<OperandKind>; Self::LISTED],
    /// For each type index, those of them that have it, as a bit set.
    typed: [u8; 3],
    least: u8,
    repeats: bool,
}

impl Operands {
    const LISTED: usize = 8;

    const fn new(text: &str) -> Self {
        let (fixed, cycle): (&[u8], &[u8]) = match text.as_bytes() {
            [fixed @ .., letter, b'*'] => (fixed, std::slice::from_ref(letter)),
            [pair @ .., b'+'] => (&[], pair),
            all => (all, &[]),
        };
        assert!(fixed.len() <= Self::LISTED - 2);
        let mut kinds = [None; Self::LISTED];
        let mut typed = [0; 3];
        let mut at = 0;
        while at < Self::LISTED && (at < fixed.len() || !cycle.is_empty()) {
            kinds[at] = Some(Self::kind_of(if at < fixed.len() { fixed[at] } else { cycle[at % cycle.len()] }));
            if let Some(OperandKind::Typed(index)) = kinds[at] {
                typed[index] |= 1 << at;
            }
            at += 1;
        }
        Operands { kinds, typed, least: fixed.len() as u8, repeats: !cycle.is_empty() }
    }

    const fn kind_of(letter: u8) -> OperandKind {
        match letter {
            b'0'..=b'2' => OperandKind::Typed((letter - b'0') as usize),
            b'i' => OperandKind::Immediate,
            b'c' => OperandKind::Integer,
            b'f' => OperandKind::Float,
            b'p' => OperandKind::Predicate,
            b'b' => OperandKind::Block,
            _ => OperandKind::Other,
        }
    }

    #[inline(always)]
    fn kind(&self, index: usize) -> Option<OperandKind> {
        self.kinds[if index < Self::LISTED { index } else { Self::LISTED - 2 + index % 2 }]
    }

    #[inline]
    fn count(&self) -> (usize, bool) {
        (self.least.into(), self.repeats)
    }
}

impl Opcode {
    /// The number of opcodes; [`Opcode::index`] is below it.
    pub const COUNT: usize = table::ROWS.len();

    /// Every opcode.
    pub fn all() -> impl Iterator<Item = Opcode> {
        (0..Self::COUNT as u16).map(Opcode)
    }

    /// The opcode that MIR spells `name`.
    #[inline]
    pub fn from_name(name: &str) -> Option<Opcode> {
        static BY_NAME: LazyLock<FxHashMap<&str, Opcode>> =
            LazyLock::new(|| Opcode::all().filter(|&o| o != op::TARGET).map(|o| (o.name(), o)).collect());
        BY_NAME.get(name).copied()
    }

    #[inline]
    fn row(self) -> &'static Row {
        &table::ROWS[self.index()]
    }

    /// A dense number for use in tables. It may differ between versions, so store the name.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The name in MIR.
    #[inline]
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Whether this is one of LLVM's `G_` opcodes.
    #[inline]
    pub fn is_generic(self) -> bool {
        self >= op::G_ASSERT_SEXT
    }

    /// Whether this is one of the four opcodes that call an intrinsic.
    #[inline]
    pub fn is_intrinsic(self) -> bool {
        (op::G_INTRINSIC..=op::G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS).contains(&self)
    }

    /// Whether this is a `G_ATOMICRMW_` opcode.
    pub fn is_atomic_rmw(self) -> bool {
        (op::G_ATOMICRMW_XCHG..=op::G_ATOMICRMW_USUB_SAT).contains(&self)
    }

    /// The properties.
    #[inline]
    pub fn properties(self) -> Properties {
        self.row().properties
    }

    /// Whether the opcode has any of these properties.
    #[inline]
    pub fn is(self, properties: Properties) -> bool {
        self.properties().intersects(properties)
    }

    /// The kind of result number `index`.
    #[inline]
    pub fn result_kind(self, index: usize) -> Option<OperandKind> {
        self.row().results.kind(index)
    }

    /// The kind of operand `at`, counting from the first of an instruction's `results`.
    #[inline]
    pub fn operand_kind(self, results: usize, at: usize) -> Option<OperandKind> {
        if at < results { self.result_kind(at) } else { self.source_kind(at - results) }
    }

    /// The positions of the operands that have a type index, as a bit set, in an instruction with this many results and
    /// sources. It is `None` for more than eight of either.
    #[inline]
    #[doc(hidden)]
    pub fn typed_operands(self, index: usize, results: usize, sources: usize) -> Option<u32> {
        let among = |operands: &Operands, count: usize| {
            (count <= Operands::LISTED).then(|| u32::from(operands.typed[index]) & ((1 << count) - 1))
        };
        Some(among(&self.row().results, results)? | among(&self.row().sources, sources)? << results)
    }

    /// Of the first eight sources, those whose type index an earlier operand has, as a bit set.
    #[inline]
    pub(crate) fn repeated_types(self) -> u8 {
        self.row().repeated_types
    }

    /// The kind of source operand number `index`.
    #[inline]
    pub fn source_kind(self, index: usize) -> Option<OperandKind> {
        self.row().sources.kind(index)
    }

    /// The number of fixed results, and whether more may follow.
    #[inline]
    pub fn result_count(self) -> (usize, bool) {
        self.row().results.count()
    }

    /// The number of fixed source operands, and whether more may follow.
    #[inline]
    pub fn source_count(self) -> (usize, bool) {
        self.row().sources.count()
    }

    /// The number of type indices.
    #[inline]
    pub fn type_count(self) -> usize {
        self.row().classes.len()
    }

    /// What the types at `type_index` are used as.
    #[inline]
    pub fn type_class(self, type_index: usize) -> TypeClass {
        match self.row().classes.get(type_index) {
            Some(b'i') => TypeClass::Integer,
            Some(b'f') => TypeClass::Float,
            Some(b'p') => TypeClass::Pointer,
            Some(b'b') => TypeClass::Boolean,
            _ => TypeClass::Any,
        }
    }

    /// The scalar operation that a `G_VECREDUCE_` opcode repeats.
    pub fn reduced_by(self) -> Option<Opcode> {
        use op::*;
        Some(match self {
            G_VECREDUCE_ADD => G_ADD,
            G_VECREDUCE_MUL => G_MUL,
            G_VECREDUCE_AND => G_AND,
            G_VECREDUCE_OR => G_OR,
            G_VECREDUCE_XOR => G_XOR,
            G_VECREDUCE_SMAX => G_SMAX,
            G_VECREDUCE_SMIN => G_SMIN,
            G_VECREDUCE_UMAX => G_UMAX,
            G_VECREDUCE_UMIN => G_UMIN,
            G_VECREDUCE_FADD | G_VECREDUCE_SEQ_FADD => G_FADD,
            G_VECREDUCE_FMUL | G_VECREDUCE_SEQ_FMUL => G_FMUL,
            G_VECREDUCE_FMAX => G_FMAXNUM,
            G_VECREDUCE_FMIN => G_FMINNUM,
            G_VECREDUCE_FMAXIMUM => G_FMAXIMUM,
            G_VECREDUCE_FMINIMUM => G_FMINIMUM,
            _ => return None,
        })
    }

    /// The opcode that computes the same value as a `G_STRICT_` one; any other opcode is its own.
    pub fn relaxed(self) -> Opcode {
        use op::*;
        match self {
            G_STRICT_FADD => G_FADD,
            G_STRICT_FSUB => G_FSUB,
            G_STRICT_FMUL => G_FMUL,
            G_STRICT_FDIV => G_FDIV,
            G_STRICT_FREM => G_FREM,
            G_STRICT_FMA => G_FMA,
            G_STRICT_FSQRT => G_FSQRT,
            G_STRICT_FLDEXP => G_FLDEXP,
            other => other,
        }
    }
}

impl fmt::Display for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
