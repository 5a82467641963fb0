//! Convergence tokens. Rules and hooks never see one: each convergent piece of an operation gets it afterwards.

use gisel_mir::{Inst, Properties};

use super::Pass;
use crate::rewriter::Outcome;

impl Pass<'_, '_> {
    /// Legalizes an intrinsic whose last operand is a token, and all that it becomes.
    #[cold]
    pub(super) fn legalize_under_token(&mut self, inst: Inst) -> Outcome<()> {
        self.r.settle_all_widened();
        let token = self.r.function.pop_source(inst);
        let first_new = self.r.function.inst_capacity();

        let waiting = std::mem::replace(&mut self.r.scratch.work, vec![inst]);
        self.drain()?;
        self.r.scratch.work = waiting;

        for piece in self.r.function.insts_since(first_new).chain([inst]) {
            let is_convergent = !self.r.function.is_erased(piece)
                && self
                    .r
                    .function
                    .properties(piece)
                    .is_some_and(|properties| properties.contains(Properties::CONVERGENT));
            if is_convergent {
                self.r.function.append_operands(piece, token.as_slice());
            }
        }
        Ok(())
    }
}
