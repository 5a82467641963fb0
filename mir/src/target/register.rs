//! A target's physical registers, and how they overlap.

use super::ids::PhysReg;

/// One declared name of a physical register.
///
/// ```
/// use gisel_mir::{InstructionSet, PhysRegDesc};
///
/// // `s0` and `s1` are the halves of `d0`, which is the first entry.
/// static REGISTERS: [PhysRegDesc; 3] =
///     [PhysRegDesc::new("d0", 0, 0), PhysRegDesc::new("s0", 0, 0), PhysRegDesc::new("s1", 0, 32)];
/// let set = InstructionSet::default().with_registers(&REGISTERS);
/// let upper = &set[set.register("s1").unwrap()];
/// assert_eq!((set[upper.root()].name(), upper.offset()), ("d0", 32));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PhysRegDesc {
    name: &'static str,
    root: PhysReg,
    offset: u32,
    alias_of: Option<PhysReg>,
}

impl PhysRegDesc {
    /// A register that starts at bit `offset` of the register with the index `root`, which may be itself.
    pub const fn new(name: &'static str, root: u32, offset: u32) -> Self {
        PhysRegDesc { name, root: PhysReg(root), offset, alias_of: None }
    }

    /// The same name as another spelling of the register with this index. Source code may use it, and MIR does not.
    pub const fn as_alias_of(self, register: u32) -> Self {
        PhysRegDesc { alias_of: Some(PhysReg(register)), ..self }
    }

    /// The name, without its `$`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The outermost register that holds it. Only registers with one root can overlap.
    pub fn root(&self) -> PhysReg {
        self.root
    }

    /// The bit of its root at which it starts.
    pub fn offset(&self) -> u32 {
        self.offset
    }

    /// The register that MIR has for this name, if the name is only an alias.
    pub fn alias_of(&self) -> Option<PhysReg> {
        self.alias_of
    }
}
