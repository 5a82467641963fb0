//! Declarations of a target's pseudos and machine instructions.

use std::fmt;

use smallvec::SmallVec;

use crate::{Function, Operand, Properties, RegFlags, Type};

/// What an operand of a target's instruction must be.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum OperandConstraint {
    /// Anything.
    Any,
    /// A virtual or physical register.
    Register,
    /// A register of this scalar or vector type.
    Type(Type),
    /// A register that holds any scalar.
    Scalar,
    /// A register that holds any vector.
    Vector,
    /// A register that holds a pointer, into this address space if one is given.
    Pointer(Option<u32>),
    /// A register with the type of every other operand that has this type index, from 0 to 2.
    TypeIndex(u8),
    /// A bare integer.
    Immediate,
    /// A block.
    Block,
}

impl OperandConstraint {
    /// Whether the operand must be a register.
    pub fn is_register(self) -> bool {
        !matches!(self, Self::Any | Self::Immediate | Self::Block)
    }

    /// Whether a register of this type fits. What a type index asks for depends on the other operands.
    pub fn accepts(self, ty: Type) -> bool {
        match self {
            Self::Any | Self::Register | Self::TypeIndex(_) => true,
            Self::Type(wanted) => ty.plain() == wanted,
            Self::Scalar => ty.is_scalar(),
            Self::Vector => ty.is_vector(),
            Self::Pointer(space) => ty.is_pointer() && space.is_none_or(|space| ty.address_space() == Some(space)),
            Self::Immediate | Self::Block => false,
        }
    }
}

/// As it reads after "must be".
impl fmt::Display for OperandConstraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => write!(f, "anything"),
            Self::Register | Self::TypeIndex(_) => write!(f, "a register"),
            Self::Type(ty) => write!(f, "a register of type {ty}"),
            Self::Scalar => write!(f, "a scalar register"),
            Self::Vector => write!(f, "a vector register"),
            Self::Pointer(None) => write!(f, "a pointer"),
            Self::Pointer(Some(space)) => write!(f, "a register of type p{space}"),
            Self::Immediate => write!(f, "an immediate"),
            Self::Block => write!(f, "a block"),
        }
    }
}

/// One operand of a machine instruction as MIR has it, where that has more than the declaration.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum MirOperand {
    /// The next declared operand.
    Declared,
    /// This number, such as ARM's condition "always".
    Immediate(i64),
    /// This physical register, such as `noreg`.
    Register(&'static str),
    /// A definition of this physical register.
    Def(&'static str),
    /// An implicit use of this physical register.
    Implicit(&'static str),
    /// An implicit definition of this physical register.
    ImplicitDef(&'static str),
}

impl MirOperand {
    /// The physical register, and how the instruction accesses it.
    pub fn physical(self) -> Option<(&'static str, RegFlags)> {
        match self {
            Self::Declared | Self::Immediate(_) => None,
            Self::Register(name) => Some((name, RegFlags::empty())),
            Self::Def(name) => Some((name, RegFlags::DEF)),
            Self::Implicit(name) => Some((name, RegFlags::IMPLICIT)),
            Self::ImplicitDef(name) => Some((name, RegFlags::IMPLICIT | RegFlags::DEF)),
        }
    }
}

/// An instruction that a target defines: a pseudo such as RISC-V's `G_SLLW`, or a machine instruction.
#[derive(Clone, Copy, Debug)]
#[doc(alias = "MCInstrDesc")]
pub struct TargetInstruction {
    name: &'static str,
    results: usize,
    sources: usize,
    /// For the results and then the sources. It is empty if only their numbers are declared.
    constraints: &'static [OperandConstraint],
    /// Whether more results, and whether more sources, may follow.
    is_open: [bool; 2],
    properties: Properties,
    /// The register class of each result and then of each register operand.
    classes: &'static [&'static str],
    /// The physical registers that it overwrites.
    clobbers: &'static [&'static str],
    /// All its operands in MIR. It is empty if those are the declared ones.
    mir_operands: &'static [MirOperand],
}

impl TargetInstruction {
    /// An instruction with this many results and explicit operands after them.
    pub const fn new(name: &'static str, results: usize, sources: usize, properties: Properties) -> Self {
        TargetInstruction {
            name,
            results,
            sources,
            constraints: &[],
            is_open: [false; 2],
            properties,
            classes: &[],
            clobbers: &[],
            mir_operands: &[],
        }
    }

    /// The same instruction with a constraint for each result and then each operand.
    pub const fn with_constraints(self, constraints: &'static [OperandConstraint]) -> Self {
        TargetInstruction { constraints, ..self }
    }

    /// The same instruction, perhaps with any more results or operands after the declared ones.
    pub const fn with_variadic(self, results: bool, sources: bool) -> Self {
        TargetInstruction { is_open: [results, sources], ..self }
    }

    /// The same instruction with a register class for each result and then each register operand.
    pub const fn with_classes(self, classes: &'static [&'static str]) -> Self {
        TargetInstruction { classes, ..self }
    }

    /// The same instruction with the physical registers that it overwrites.
    pub const fn with_clobbers(self, clobbers: &'static [&'static str]) -> Self {
        TargetInstruction { clobbers, ..self }
    }

    /// The same instruction with fixed operands among the declared ones.
    pub const fn with_mir_operands(self, mir_operands: &'static [MirOperand]) -> Self {
        TargetInstruction { mir_operands, ..self }
    }

    /// All its operands in MIR, if those are more than the declared ones.
    pub fn mir_operands(&self) -> &'static [MirOperand] {
        self.mir_operands
    }

    /// The declared ones among the explicit operands that it has in MIR, unless a fixed one has another value there.
    pub(crate) fn declared_operands(&self, function: &Function, all: &[Operand]) -> Option<SmallVec<[Operand; 4]>> {
        let is_implicit = |flags: RegFlags| flags.contains(RegFlags::IMPLICIT);
        let mut explicit = all.iter().filter(|own| !matches!(own, Operand::Phys(_, flags) if is_implicit(*flags)));
        let mut declared = SmallVec::new();
        for &wanted in self.mir_operands.iter().filter(|own| !own.physical().is_some_and(|own| is_implicit(own.1))) {
            match (wanted, *explicit.next()?) {
                (MirOperand::Declared, operand) => declared.push(operand),
                (MirOperand::Immediate(fixed), Operand::Imm(number)) if number == fixed => {}
                (_, Operand::Phys(name, flags))
                    if wanted.physical() == Some((function.text(name), flags & RegFlags::DEF)) => {}
                _ => return None,
            }
        }
        explicit.next().is_none().then_some(declared)
    }

    /// The class of each result and then of each operand. One such as `$flags` is a physical register.
    pub(crate) fn class_of_each(&self) -> impl Iterator<Item = Option<&'static str>> + use<> {
        let mut classes = self.classes();
        self.constraints.iter().map(move |constraint| if constraint.is_register() { classes.next() } else { None })
    }

    /// The register class of each result and then of each register operand. A pseudo has none.
    /// One such as `$flags` is a physical register.
    pub fn classes(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.classes.iter().copied()
    }

    /// The physical registers that it overwrites.
    pub fn clobbers(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.clobbers.iter().copied()
    }

    /// The name in MIR.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The numbers of results and of explicit operands after them.
    pub fn operand_counts(&self) -> (usize, usize) {
        (self.results, self.sources)
    }

    /// Whether more results, and whether more operands, may follow the declared ones.
    pub fn is_variadic(&self) -> (bool, bool) {
        self.is_open.into()
    }

    /// What result `index` must be.
    pub fn result_constraint(&self, index: usize) -> OperandConstraint {
        self.constraints.get(index).filter(|_| index < self.results).copied().unwrap_or(OperandConstraint::Any)
    }

    /// What the operand at `index` after the results must be.
    pub fn source_constraint(&self, index: usize) -> OperandConstraint {
        self.constraints.get(self.results + index).copied().unwrap_or(OperandConstraint::Any)
    }

    /// The properties.
    pub fn properties(&self) -> Properties {
        self.properties
    }
}

/// The opcodes that MIR has on every target, and `RET`, which returns unless a target declares it otherwise.
pub(super) fn standard_properties(name: &str) -> Option<Properties> {
    let unknown_code = Properties::SIDE_EFFECTS | Properties::LOADS | Properties::STORES;
    Some(match name {
        "RET" => Properties::RETURN.with_implied(),
        "PHI" | "IMPLICIT_DEF" | "REG_SEQUENCE" | "INSERT_SUBREG" | "EXTRACT_SUBREG" | "SUBREG_TO_REG" => {
            // The pass knows too little of registers with classes to erase these.
            Properties::SIDE_EFFECTS
        }
        "BUNDLE"
        | "CFI_INSTRUCTION"
        | "LIFETIME_START"
        | "LIFETIME_END"
        | "PSEUDO_PROBE"
        | "FAKE_USE"
        | "MEMBARRIER"
        | "EH_LABEL"
        | "GC_LABEL"
        | "ANNOTATION_LABEL"
        | "LOCAL_ESCAPE"
        | "JUMP_TABLE_DEBUG_INFO"
        | "DBG_LABEL"
        | "DBG_PHI"
        | "DBG_INSTR_REF" => Properties::META.with_implied(),
        "INLINEASM" | "STACKMAP" => unknown_code,
        _ => return None,
    })
}
