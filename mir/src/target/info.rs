//! What a function knows of the machine that it is for.

use std::sync::Arc;

use super::{InstructionSet, TargetOpcode};
use crate::{DataLayout, IrModule, Properties};

/// The data layout of a machine, and what its rule file declares. The default one declares nothing.
#[derive(Clone, Debug, Default)]
pub struct TargetInfo {
    layout: DataLayout,
    instructions: InstructionSet,
    /// The instructions that the call sequences give a role, which need not be declared.
    roles: Vec<(String, Properties)>,
    scalable_convention: Option<String>,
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
        TargetInfo { layout, instructions, roles, scalable_convention: None }
    }

    /// The same machine with a [`TargetInfo::scalable_convention`].
    pub fn with_scalable_convention(self, name: Option<String>) -> Self {
        TargetInfo { scalable_convention: name, ..self }
    }

    /// The calling convention that takes the place of C's where a signature of IR has a scalable vector.
    pub fn scalable_convention(&self) -> Option<&str> {
        self.scalable_convention.as_deref()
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

    /// The machine itself, or if its layout is not stated, the same with that of a module.
    #[doc(hidden)]
    pub fn for_module(target: &Arc<Self>, module: Option<&IrModule>) -> Arc<Self> {
        match module.and_then(IrModule::layout).filter(|_| !target.layout.is_stated()) {
            Some(own) => Arc::new(TargetInfo { layout: target.layout.with_data_of(own), ..TargetInfo::clone(target) }),
            None => target.clone(),
        }
    }

    /// Whether another for the same declarations says the same.
    #[doc(hidden)]
    pub fn agrees_with(&self, other: &TargetInfo) -> bool {
        let TargetInfo { layout, instructions: _, roles, scalable_convention } = self;
        (layout, roles, scalable_convention) == (&other.layout, &other.roles, &other.scalable_convention)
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
