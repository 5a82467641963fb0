//! Operands, and instructions as plain values.

use smallvec::SmallVec;

use crate::{
    Block, ConstantId, Flags, FloatFormat, FloatPredicate, IntPredicate, MaskId, MemOperand, Opcode, OperandKind, Reg,
    RegFlags, Symbol, Type,
};

/// A short list of registers.
pub type Regs = SmallVec<[Reg; 8]>;

/// One operand of an instruction. Its ids belong to the instruction's function.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Operand {
    /// A virtual register.
    Reg(RegOperand),
    /// A physical register, named without its `$`.
    Phys(Symbol, RegFlags),
    /// A bare integer.
    Imm(i64),
    /// An integer constant of this width whose signed value fits 64 bits.
    Int(u32, i64),
    /// Any other integer constant. [`Function::operand_value`](crate::Function::operand_value) reads both.
    WideInt(ConstantId),
    /// A float constant.
    Float(FloatFormat, ConstantId),
    /// The predicate of an integer comparison.
    IntPredicate(IntPredicate),
    /// The predicate of a float comparison.
    FloatPredicate(FloatPredicate),
    /// A block.
    Block(Block),
    /// A stack object: `%stack.N`.
    Stack(u32),
    /// An object at a fixed place in the frame, such as an incoming argument: `%fixed-stack.N`.
    FixedStack(u32),
    /// An entry of the constant pool: `%const.N`.
    Pooled(u32),
    /// A jump table: `%jump-table.N`.
    JumpTable(u32),
    /// A global, a library function or an intrinsic.
    Symbol(SymbolOperand),
    /// A shuffle mask.
    Mask(MaskId),
    /// Text that is kept and not understood, such as a register mask or metadata.
    Text(Symbol),
}

/// A virtual register as an operand.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct RegOperand {
    pub(crate) reg: Reg,
    pub(crate) flags: RegFlags,
    /// The name of a subregister index, without its dot.
    pub(crate) subregister: Option<Symbol>,
    /// The result that the operand is tied to, plus one.
    pub(crate) tied: u8,
}

impl RegOperand {
    /// The register.
    pub fn reg(self) -> Reg {
        self.reg
    }

    /// Its flags.
    pub fn flags(self) -> RegFlags {
        self.flags
    }

    /// The subregister index, if one is named.
    pub fn subregister(self) -> Option<Symbol> {
        self.subregister
    }
}

/// What a [`SymbolOperand`] names.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum SymbolKind {
    /// A global of the module: `@name`.
    Global,
    /// A libcall that the module does not declare: `&name`.
    External,
    /// An intrinsic: `intrinsic(@name)`.
    Intrinsic,
}

/// A name as an operand, with an offset and target flags.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct SymbolOperand {
    pub(crate) name: Symbol,
    /// The offset above two bits of kind, which keeps an `Operand` small.
    packed: i32,
    pub(crate) target_flags: Option<Symbol>,
}

impl SymbolOperand {
    /// A name with no offset and no flags.
    pub fn new(kind: SymbolKind, name: Symbol) -> Self {
        SymbolOperand { name, packed: kind as i32, target_flags: None }
    }

    /// What the name is of.
    pub fn kind(self) -> SymbolKind {
        [SymbolKind::Global, SymbolKind::External, SymbolKind::Intrinsic][self.packed as usize & 3]
    }

    /// The name, without its sigil.
    pub fn name(self) -> Symbol {
        self.name
    }

    /// The offset in bytes.
    pub fn offset(self) -> i32 {
        self.packed >> 2
    }

    /// The text inside `target-flags(...)`.
    pub fn target_flags(self) -> Option<Symbol> {
        self.target_flags
    }

    /// The same name at another offset, if that fits 30 bits.
    pub fn with_offset(self, offset: i64) -> Option<Self> {
        let shifted = i32::try_from(offset).ok()?.checked_mul(4)?;
        Some(SymbolOperand { packed: shifted | self.packed & 3, ..self })
    }

    /// The same name with these target flags.
    pub fn with_target_flags(self, flags: Symbol) -> Self {
        SymbolOperand { target_flags: Some(flags), ..self }
    }
}

impl Operand {
    /// A virtual register that must be the one of the operand at `position`, unless that is too far on.
    #[doc(hidden)]
    pub fn tied(reg: Reg, position: usize) -> Option<Operand> {
        let tied = u8::try_from(position + 1).ok()?;
        Some(Operand::Reg(RegOperand { reg, flags: RegFlags::empty(), subregister: None, tied }))
    }

    /// A virtual register with flags.
    #[inline]
    pub fn flagged(reg: Reg, flags: RegFlags) -> Operand {
        Operand::Reg(RegOperand { reg, flags, subregister: None, tied: 0 })
    }

    /// The virtual register, if this is one.
    #[inline]
    pub fn reg(self) -> Option<Reg> {
        if let Operand::Reg(operand) = self { Some(operand.reg) } else { None }
    }

    /// The value of an immediate or of a small integer constant, or the number of a predicate.
    pub fn imm(self) -> Option<i64> {
        match self {
            Operand::Imm(value) | Operand::Int(_, value) => Some(value),
            Operand::IntPredicate(predicate) => Some(predicate.number()),
            Operand::FloatPredicate(predicate) => Some(predicate.number()),
            _ => None,
        }
    }

    /// The block, if this is one.
    pub fn block(self) -> Option<Block> {
        if let Operand::Block(block) = self { Some(block) } else { None }
    }

    /// The symbol, if this is one.
    pub fn symbol(self) -> Option<SymbolOperand> {
        if let Operand::Symbol(symbol) = self { Some(symbol) } else { None }
    }
}

impl From<Reg> for Operand {
    #[inline]
    fn from(reg: Reg) -> Operand {
        Operand::flagged(reg, RegFlags::empty())
    }
}

impl From<i64> for Operand {
    fn from(value: i64) -> Operand {
        Operand::Imm(value)
    }
}

impl From<Block> for Operand {
    fn from(block: Block) -> Operand {
        Operand::Block(block)
    }
}

const _: () = assert!(size_of::<Operand>() == 16);

/// An instruction as a value, apart from any block: the types of its results and everything that it reads.
///
/// A rewrite is given one, and a changed copy can be [emitted](crate::Builder::emit). Sources are numbered
/// from zero. An accessor panics if the source is not of the kind asked for; the verifier rules that out for
/// the operands that the opcode table names.
#[derive(Debug)]
pub struct Operation {
    pub(crate) opcode: Opcode,
    pub(crate) name: Option<Symbol>,
    pub(crate) flags: Flags,
    pub(crate) results: SmallVec<[Type; 2]>,
    pub(crate) sources: SmallVec<[Operand; 4]>,
    pub(crate) memory: SmallVec<[MemOperand; 1]>,
}

/// The derived one copies item by item, which takes three times as long.
impl Clone for Operation {
    fn clone(&self) -> Self {
        Operation {
            results: SmallVec::from_slice(&self.results),
            sources: SmallVec::from_slice(&self.sources),
            memory: SmallVec::from_slice(&self.memory),
            ..*self
        }
    }
}

impl Operation {
    /// An operation with no flags and no memory operand.
    pub fn new(opcode: Opcode, results: &[Type], sources: impl IntoIterator<Item = impl Into<Operand>>) -> Self {
        let results = SmallVec::from_slice(results);
        let memory = SmallVec::new();
        let mut new =
            Operation { opcode, name: None, flags: Flags::empty(), results, sources: SmallVec::new(), memory };
        sources.into_iter().for_each(|source| new.sources.push(source.into()));
        new
    }

    /// The opcode.
    pub fn opcode(&self) -> Opcode {
        self.opcode
    }

    /// The name of a target instruction.
    pub fn target_name(&self) -> Option<Symbol> {
        self.name
    }

    /// The flags.
    pub fn flags(&self) -> Flags {
        self.flags
    }

    /// The type of the first result, or [`Type::NONE`].
    pub fn ty(&self) -> Type {
        self.results.first().copied().unwrap_or_default()
    }

    /// The types of the results.
    pub fn results(&self) -> &[Type] {
        &self.results
    }

    /// The types of the results, to change.
    pub fn results_mut(&mut self) -> &mut [Type] {
        &mut self.results
    }

    /// The operands that are read.
    pub fn sources(&self) -> &[Operand] {
        &self.sources
    }

    /// The operands that are read, to change.
    pub fn sources_mut(&mut self) -> &mut [Operand] {
        &mut self.sources
    }

    /// The first `N` registers among the sources, if there are that many.
    pub fn try_regs<const N: usize>(&self) -> Option<[Reg; N]> {
        (self.all_regs().count() >= N).then(|| self.regs())
    }

    /// The immediate at source `index`, if there is one.
    pub fn try_imm(&self, index: usize) -> Option<i64> {
        self.sources.get(index)?.imm()
    }

    /// The register at source `index`.
    ///
    /// # Panics
    /// If that source is no register.
    #[track_caller]
    pub fn reg(&self, index: usize) -> Reg {
        self.sources[index].reg().expect("the source is a register")
    }

    /// The first `N` registers among the sources.
    ///
    /// # Panics
    /// If [`Operation::try_regs`] gives none.
    #[track_caller]
    pub fn regs<const N: usize>(&self) -> [Reg; N] {
        let mut regs = self.all_regs();
        std::array::from_fn(|_| regs.next().expect("the operation has that many registers"))
    }

    /// Every register among the sources.
    pub fn all_regs(&self) -> impl Iterator<Item = Reg> + '_ {
        self.sources.iter().filter_map(|source| source.reg())
    }

    /// The immediate at source `index`.
    ///
    /// # Panics
    /// If [`Operation::try_imm`] gives none.
    #[track_caller]
    pub fn imm(&self, index: usize) -> i64 {
        self.sources[index].imm().expect("the source is an immediate")
    }

    /// The type index of source `index`, if it is a typed register.
    pub fn source_type_index(&self, index: usize) -> Option<usize> {
        if let Some(OperandKind::Typed(at)) = self.opcode.source_kind(index) { Some(at) } else { None }
    }

    /// The type index of result `index`, if the opcode gives it one.
    pub fn result_type_index(&self, index: usize) -> Option<usize> {
        if let Some(OperandKind::Typed(at)) = self.opcode.result_kind(index) { Some(at) } else { None }
    }

    /// The memory operands.
    pub fn memory(&self) -> &[MemOperand] {
        &self.memory
    }

    /// The same operands under another opcode.
    pub fn with_opcode(mut self, opcode: Opcode) -> Self {
        (self.opcode, self.name) = (opcode, None);
        self
    }

    /// The same operands under the name of a target instruction.
    pub fn with_target_name(mut self, name: Symbol) -> Self {
        (self.opcode, self.name) = (crate::op::TARGET, Some(name));
        self
    }

    /// The same operation with these flags in place of its own.
    pub fn with_flags(mut self, flags: Flags) -> Self {
        self.flags = flags;
        self
    }

    /// The same operation with these result types.
    pub fn with_results(mut self, results: &[Type]) -> Self {
        self.results = SmallVec::from_slice(results);
        self
    }

    /// The same operation with another operand at source `index`.
    pub fn with_source(mut self, index: usize, source: impl Into<Operand>) -> Self {
        self.sources[index] = source.into();
        self
    }

    /// The same operation with these memory operands in place of its own.
    pub fn with_memory(mut self, memory: &[MemOperand]) -> Self {
        self.memory = SmallVec::from_slice(memory);
        self
    }
}
