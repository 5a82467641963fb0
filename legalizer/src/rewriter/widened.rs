//! Keeping the function's [map of widened values](gisel_mir::Function::widened).
//!
//! A widened result is noted in the map, and its users take the wide value from there. Its `G_TRUNC` is built only if
//! it still has a user when something other than a widening may look at it, and then once for all users.

use gisel_mir::{Builder, Widened};

use super::{Phase, Rewriter};
use crate::prelude::*;

/// How many values the map holds, which keeps the cost of a lookup constant. Most are used up within a few instructions.
const MAX_WIDENED: usize = 8;

impl Rewriter<'_> {
    /// Notes that the instruction which defined `narrow` now defines `wide`.
    #[inline]
    pub(crate) fn note_widened(&mut self, narrow: Reg, wide: Reg) {
        let map = self.function.widened_mut();
        map.iter_mut().filter(|earlier| earlier.wide == narrow).for_each(|earlier| earlier.wide = wide);
        map.push(Widened { narrow, wide });
    }

    /// Takes the values that nothing reads any more out of the map, and the oldest if there are too many.
    #[inline]
    pub(crate) fn prune_widened(&mut self) {
        for at in (0..self.function.widened().len()).rev() {
            if self.function.use_count(self.function.widened()[at].narrow) == 0 {
                self.settle_widened(at);
            }
        }
        while self.function.widened().len() > MAX_WIDENED {
            self.settle_widened(0);
        }
    }

    /// Empties the map, so that every value has its definition.
    #[inline]
    pub(crate) fn settle_all_widened(&mut self) {
        while let Some(last) = self.function.widened().len().checked_sub(1) {
            self.settle_widened(last);
        }
    }

    /// Takes an entry out of the map, and builds its truncation if that is still read.
    #[inline]
    fn settle_widened(&mut self, at: usize) {
        let Widened { narrow, wide } = self.function.widened_mut().remove(at);
        if self.function.users(narrow).next().is_some() {
            self.build_truncation(narrow, wide);
        } else if let (0, Some(def)) = (self.function.use_count(wide), self.function.def(wide)) {
            self.erase_if_dead(def);
        }
    }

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
