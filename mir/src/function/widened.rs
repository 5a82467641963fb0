//! The map from each value that was widened to the wider one that took its place.
//!
//! A narrow value in the map has no definition: it stands for a `G_TRUNC` that is not built yet, and need never be if
//! each of its users takes the wide value. The entry counts as a use of that, as the `G_TRUNC` would, and the analyses
//! and the builder see through it. Only the legalizer fills the map, and it is empty whenever a hook or a pattern runs.

use super::Function;
use crate::{Reg, op};

#[derive(Clone, Default)]
pub(super) struct WidenedValues {
    /// The wide value of each register, by its index.
    wide: Vec<Option<Reg>>,
    /// Each narrow value with its wide one. Those are new registers, and so in rising order.
    entries: Vec<(Reg, Reg)>,
}

impl WidenedValues {
    pub(super) fn emptied(mut self) -> Self {
        self.wide.clear();
        self.entries.clear();
        self
    }
}

#[doc(hidden)]
impl Function {
    /// Notes that the instruction which defined `narrow` now defines `wide`.
    #[inline]
    pub fn note_widened(&mut self, narrow: Reg, wide: Reg) {
        let body = &mut self.body;
        if body.widened.wide.len() <= narrow.index() {
            body.widened.wide.resize(body.regs.len(), None);
        }
        body.widened.wide[narrow.index()] = Some(wide);
        body.widened.entries.push((narrow, wide));
        body.regs[wide.index()].use_count += 1;
    }

    /// Takes the newest entry out of the map, and gives its narrow and its wide value.
    #[inline]
    pub fn pop_widened(&mut self) -> Option<(Reg, Reg)> {
        let (narrow, wide) = self.body.widened.entries.pop()?;
        self.body.widened.wide[narrow.index()] = None;
        self.body.regs[wide.index()].use_count -= 1;
        Some((narrow, wide))
    }

    /// Whether a value is in the map.
    #[inline]
    pub fn is_widened(&self, reg: Reg) -> bool {
        matches!(self.body.widened.wide.get(reg.index()), Some(Some(_)))
    }

    /// The value in the map that `wide` has taken the place of.
    pub fn widened_to(&self, wide: Reg) -> Option<Reg> {
        let entries = &self.body.widened.entries;
        entries.binary_search_by_key(&wide, |entry| entry.1).ok().map(|at| entries[at].0)
    }

    /// The value of which `reg` is a truncation, be that built or in the map.
    #[inline(always)]
    pub fn truncated_from(&self, reg: Reg) -> Option<Reg> {
        match self.defined_by(reg) {
            Some((op::G_TRUNC, def)) => self.source_reg(def, 0),
            Some(_) => None,
            None => *self.body.widened.wide.get(reg.index())?,
        }
    }
}
