//! What a target adds to the IR: instructions, intrinsics and physical registers. A rule file declares them.

mod ids;
mod info;
mod instruction;
mod intrinsic;
pub(crate) mod layout;
mod register;

use std::ops::Index;

pub use self::ids::{PhysReg, RegClass, TargetOpcode};
pub(crate) use self::info::ResolvedOpcode;
pub use self::info::TargetInfo;
pub use self::instruction::{MirOperand, OperandConstraint, TargetInstruction};
pub use self::intrinsic::{BadIntrinsicCall, Constraint, ImmArg, Intrinsic};
pub use self::register::PhysRegDesc;

/// The instructions, intrinsics and physical registers that a target declares.
#[derive(Clone, Copy, Debug, Default)]
pub struct InstructionSet {
    pseudos: &'static [TargetInstruction],
    intrinsics: &'static [Intrinsic],
    registers: &'static [PhysRegDesc],
    classes: &'static [&'static str],
}

impl InstructionSet {
    /// A set from lists that are each sorted by name.
    pub const fn new(pseudos: &'static [TargetInstruction], intrinsics: &'static [Intrinsic]) -> Self {
        InstructionSet { pseudos, intrinsics, registers: &[], classes: &[] }
    }

    /// The same set with these physical registers, sorted by name.
    pub const fn with_registers(self, registers: &'static [PhysRegDesc]) -> Self {
        InstructionSet { registers, ..self }
    }

    /// The same set with these register classes, sorted.
    pub const fn with_classes(self, classes: &'static [&'static str]) -> Self {
        InstructionSet { classes, ..self }
    }

    /// The names of the register classes, sorted.
    pub fn classes(&self) -> &'static [&'static str] {
        self.classes
    }

    /// The pseudos and machine instructions, by name.
    pub fn pseudos(&self) -> &'static [TargetInstruction] {
        self.pseudos
    }

    /// The intrinsics, by name.
    pub fn intrinsics(&self) -> &'static [Intrinsic] {
        self.intrinsics
    }

    /// The physical registers, by name.
    pub fn registers(&self) -> &'static [PhysRegDesc] {
        self.registers
    }

    /// The id of the pseudo or machine instruction called `name`.
    pub fn opcode(&self, name: &str) -> Option<TargetOpcode> {
        self.pseudos.binary_search_by(|pseudo| pseudo.name().cmp(name)).ok().map(|at| TargetOpcode(at as u32))
    }

    /// The pseudo or machine instruction called `name`.
    pub fn pseudo(&self, name: &str) -> Option<&'static TargetInstruction> {
        self.opcode(name).map(|opcode| &self.pseudos[opcode.index()])
    }

    /// The intrinsic called `name`.
    pub fn intrinsic(&self, name: &str) -> Option<&'static Intrinsic> {
        self.intrinsics.binary_search_by(|intrinsic| intrinsic.name().cmp(name)).ok().map(|at| &self.intrinsics[at])
    }

    /// The id of the register called `name`, without its `$`.
    pub fn register(&self, name: &str) -> Option<PhysReg> {
        self.registers.binary_search_by(|register| register.name().cmp(name)).ok().map(|at| PhysReg(at as u32))
    }

    /// The id of the register class called `name`.
    pub fn class(&self, name: &str) -> Option<RegClass> {
        self.classes.binary_search(&name).ok().map(|at| RegClass(at as u32))
    }

    /// The name that MIR has for a register, if `name` is a declared alias of it.
    pub fn register_with_alias(&self, name: &str) -> Option<&'static str> {
        Some(self[self[self.register(name)?].alias_of()?].name())
    }

    /// The registers that a name stands for: itself, or each member of a tuple such as `vgpr0_vgpr1`.
    ///
    /// MIR names a tuple by joining its members with `_`. Where no register is declared, any name that ends in a
    /// digit can be a member.
    pub fn tuple_members<'n>(&self, name: &'n str) -> Vec<&'n str> {
        let is_member = |part: &str| match self.registers {
            [] => part.ends_with(|last: char| last.is_ascii_digit()),
            _ => self.register(part).is_some(),
        };
        if name.contains('_') && name.split('_').all(is_member) { name.split('_').collect() } else { vec![name] }
    }

    /// Whether a register, or each member of a tuple, is declared.
    pub fn has_register(&self, name: &str) -> bool {
        self.register(name).is_some() || self.tuple_members(name).iter().all(|member| self.register(member).is_some())
    }
}

impl Index<PhysReg> for InstructionSet {
    type Output = PhysRegDesc;

    fn index(&self, register: PhysReg) -> &PhysRegDesc {
        &self.registers[register.index()]
    }
}

impl Index<TargetOpcode> for InstructionSet {
    type Output = TargetInstruction;

    fn index(&self, opcode: TargetOpcode) -> &TargetInstruction {
        &self.pseudos[opcode.index()]
    }
}
