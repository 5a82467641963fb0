//! Trailing operands that name one instruction, and so must not be on all that it is rewritten to.

use rustc_hash::FxHashMap;

use super::{Function, Origin};
use crate::{Inst, OriginId};

/// Those that stay on the first instruction, and those that stay on the last.
const LEADING: [&str; 1] = ["pre-instr-symbol"];
const TRAILING: [&str; 3] = ["post-instr-symbol", "heap-alloc-marker", "cfi-type"];
/// It names the instruction's first result.
const NUMBER: &str = "debug-instr-number";

impl Function {
    /// Leaves each symbol and debug number on one of the instructions that share it. Registers below the index
    /// `first_new` are those that the instruction had before it was rewritten.
    #[doc(hidden)]
    pub fn settle_labels(&mut self, first_new: usize) {
        if self.body.origins.iter().all(|origin| origin.annotations.is_none()) {
            return;
        }
        let mut groups = FxHashMap::<OriginId, Vec<Inst>>::default();
        for inst in self.all_insts() {
            let annotated = self.origin(inst).filter(|&origin| self.origin_data(Some(origin)).annotations.is_some());
            annotated.into_iter().for_each(|origin| groups.entry(origin).or_default().push(inst));
        }
        for (origin, insts) in groups.into_iter().filter(|group| group.1.len() > 1) {
            let data = self.origin_data(Some(origin));
            let all = data.annotations.map_or("", |text| self.text(text)).to_owned();
            let defines_result = |&inst: &Inst| self.results(inst).next().is_some_and(|reg| reg.index() < first_new);
            let numbered = insts.iter().copied().find(defines_result);
            for &inst in &insts {
                let stays = |annotation: &&str| match annotation.split(' ').next().unwrap_or_default() {
                    NUMBER => Some(inst) == numbered,
                    word if LEADING.contains(&word) => Some(&inst) == insts.first(),
                    word if TRAILING.contains(&word) => Some(&inst) == insts.last(),
                    _ => true,
                };
                let kept = Vec::from_iter(all.split(", ").filter(stays)).join(", ");
                let annotations = (!kept.is_empty()).then(|| self.intern(&kept));
                let own = self.new_origin(Origin { annotations, ..data });
                self.set_origin(inst, own);
            }
        }
    }
}
