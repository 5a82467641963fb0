//! What a function knows of the machine that it is for.

use super::{InstructionSet, TargetOpcode};
use crate::{DataLayout, Properties};

/// The data layout of a machine, and what its rule file declares. The default one declares nothing.
#[derive(Clone, Debug, Default)]
pub struct TargetInfo {
    layout: DataLayout,
    instructions: InstructionSet,
    /// The instructions that the call sequences give a role, which need not be declared.
    roles: Vec<(String, Properties)>,
}

/// What the name of a target's instruction stands for.
#[derive(Clone, Copy)]
pub(crate) struct ResolvedOpcode {
    pub(crate) declared: Option<TargetOpcode>,
    pub(crate) properties: Option<Properties>,
}

impl TargetInfo {
    /// A machine with these declarations. `roles` gives some instructions more properties, by name.
    pub fn new(layout: DataLayout, instructions: InstructionSet, roles: Vec<(String, Properties)>) -> Self {
        TargetInfo { layout, instructions, roles }
    }

    /// The byte order, pointer widths and boolean forms.
    #[inline]
    pub fn layout(&self) -> &DataLayout {
        &self.layout
    }

    /// The declared instructions, intrinsics and registers.
    #[inline]
    pub fn instructions(&self) -> &InstructionSet {
        &self.instructions
    }

    /// The same machine with the byte order, pointers and stack of `layout`.
    pub(crate) fn with_data_of(&self, layout: &DataLayout) -> Self {
        TargetInfo { layout: self.layout.with_data_of(layout), ..self.clone() }
    }

    pub(crate) fn resolve(&self, name: &str) -> ResolvedOpcode {
        let declared = self.instructions.opcode(name);
        let own = declared.map(|opcode| self.instructions[opcode].properties());
        let own = own.or_else(|| super::instruction::standard_properties(name));
        let by_role = self.roles.iter().filter(|role| role.0 == name).map(|role| role.1);
        ResolvedOpcode { declared, properties: own.into_iter().chain(by_role).reduce(Properties::union) }
    }
}

/// A machine of which only the layout is known.
impl From<DataLayout> for TargetInfo {
    fn from(layout: DataLayout) -> Self {
        TargetInfo { layout, ..TargetInfo::default() }
    }
}
