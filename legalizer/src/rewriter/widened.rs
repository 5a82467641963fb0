//! Keeping the function's [map of widened values](gisel_mir::Function::note_widened).
//!
//! A widened result is noted in the map, and its users take the wide value from there. Its `G_TRUNC` is built only if
//! it still has a user when something other than a widening may look at it, and then once for all users.

use gisel_mir::Builder;

use super::{Phase, Rewriter};
use crate::prelude::*;

impl Rewriter<'_> {
    /// Empties the map, so that every value has its definition.
    #[inline]
    pub(crate) fn settle_all_widened(&mut self) {
        while let Some((narrow, wide)) = self.function.pop_widened() {
            // An older entry is a use too, though of no instruction.
            if self.function.users(narrow).next().is_some() || self.function.use_count(narrow) > 0 {
                self.build_truncation(narrow, wide);
            } else {
                self.erase_if_unused(wide);
            }
        }
    }

    #[inline(never)]
    fn build_truncation(&mut self, narrow: Reg, wide: Reg) {
        let def = self.function.def(wide).expect("a wide value in the map is kept alive");
        let first_new = self.function.inst_capacity();
        let after = self.function.after(def);
        let b = Builder::replacing(self.function, def);
        b.move_to(after);
        b.define(narrow, G_TRUNC, &[wide.into()]);
        drop(b);
        self.scratch.history.add_from_maker_of(def, self.function.inst_capacity());
        if self.phase == Phase::Artifacts {
            self.requeue_users(narrow);
        }
        self.queue(first_new..self.function.inst_capacity());
    }
}
