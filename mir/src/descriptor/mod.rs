//! What a target adds to the IR: instructions, intrinsics and physical registers. A rule file declares them.

mod instruction;
mod intrinsic;
mod register;

pub use self::instruction::{OperandConstraint, TargetInstruction};
pub use self::intrinsic::{BadIntrinsicCall, Constraint, ImmArg, Intrinsic};
pub use self::register::PhysRegs;
use crate::Properties;

/// The instructions, intrinsics and physical registers that a target declares.
#[derive(Clone, Copy, Debug, Default)]
pub struct InstructionSet {
    pseudos: &'static [TargetInstruction],
    intrinsics: &'static [Intrinsic],
    registers: &'static [PhysRegs],
}

impl InstructionSet {
    /// A set from lists that are each sorted by name.
    pub const fn new(pseudos: &'static [TargetInstruction], intrinsics: &'static [Intrinsic]) -> Self {
        InstructionSet { pseudos, intrinsics, registers: &[] }
    }

    /// The same set with these physical registers. Each entry may lie only within earlier ones.
    pub const fn with_registers(self, registers: &'static [PhysRegs]) -> Self {
        InstructionSet { registers, ..self }
    }

    /// The pseudos and machine instructions, by name.
    pub fn pseudos(&self) -> &'static [TargetInstruction] {
        self.pseudos
    }

    /// The intrinsics, by name.
    pub fn intrinsics(&self) -> &'static [Intrinsic] {
        self.intrinsics
    }

    /// The declarations of physical registers.
    pub fn registers(&self) -> &'static [PhysRegs] {
        self.registers
    }

    /// The pseudo or machine instruction called `name`.
    pub fn pseudo(&self, name: &str) -> Option<&'static TargetInstruction> {
        self.pseudos.binary_search_by(|pseudo| pseudo.name().cmp(name)).ok().map(|at| &self.pseudos[at])
    }

    /// The intrinsic called `name`.
    pub fn intrinsic(&self, name: &str) -> Option<&'static Intrinsic> {
        self.intrinsics.binary_search_by(|intrinsic| intrinsic.name().cmp(name)).ok().map(|at| &self.intrinsics[at])
    }

    /// The properties of an instruction that the target declares, or that MIR has on every target.
    pub fn properties(&self, name: &str) -> Option<Properties> {
        self.pseudo(name).map(TargetInstruction::properties).or_else(|| instruction::standard_properties(name))
    }

    /// The outermost register that a declared register is part of, and the bit at which it starts there.
    pub fn register(&self, name: &str) -> Option<(String, u32)> {
        let mut place = None;
        for declaration in self.registers.iter().rev() {
            let (current, offset) =
                place.as_ref().map_or((name, 0), |(whole, offset): &(String, u32)| (whole, *offset));
            if let Some((whole, start)) = declaration.place_of(current) {
                place = Some((whole, start.saturating_add(offset)));
            }
        }
        place
    }

    /// The name that MIR has for a register, if `name` is a declared alias of it.
    pub fn register_with_alias(&self, name: &str) -> Option<String> {
        let mut aliases = self.registers.iter().filter(|declaration| declaration.is_alias());
        aliases.find_map(|declaration| declaration.place_of(name)).map(|place| place.0)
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
        self.tuple_members(name).iter().all(|member| self.register(member).is_some())
    }
}
