//! The map from each value that was widened to the wider one that took its place.
//!
//! A narrow value in the map has no definition: it stands for a `G_TRUNC` that is not built yet, and need never be if
//! each of its users takes the wide value. The analyses and the builder see through it as they do through a `G_TRUNC`.
//! Only the legalizer fills the map, and it is empty whenever a hook or a pattern runs.

use super::Function;
use crate::{Reg, op};

/// A value that is the low bits of another.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Widened {
    pub narrow: Reg,
    pub wide: Reg,
}

#[doc(hidden)]
impl Function {
    /// The entries of the map, oldest first. The legalizer keeps them few.
    #[inline]
    pub fn widened(&self) -> &[Widened] {
        &self.body.widened
    }

    #[inline]
    pub fn widened_mut(&mut self) -> &mut Vec<Widened> {
        &mut self.body.widened
    }

    /// The value of which `reg` is a truncation, be that built or in the map.
    #[inline(always)]
    pub fn truncated_from(&self, reg: Reg) -> Option<Reg> {
        match self.defined_by(reg) {
            Some((op::G_TRUNC, def)) => self.source_reg(def, 0),
            Some(_) => None,
            None => self.widened().iter().find(|entry| entry.narrow == reg).map(|entry| entry.wide),
        }
    }
}
