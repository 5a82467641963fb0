//! Convergence tokens. Rules and hooks never see one: each convergent piece of an operation gets it afterwards.

use gisel_mir::{Inst, Properties};

use super::Pass;
use super::failure::Outcome;

impl Pass<'_> {
    /// Legalizes an intrinsic whose last operand is a token, and all that it becomes.
    #[cold]
    pub(super) fn legalize_under_token(&mut self, inst: Inst) -> Outcome<()> {
        let token = self.function.pop_source(inst);
        let first_new = self.function.inst_capacity();

        let waiting = std::mem::replace(&mut self.scratch.work, vec![inst]);
        self.drain()?;
        self.scratch.work = waiting;

        for piece in self.function.insts_since(first_new).chain([inst]) {
            let is_convergent = !self.function.is_erased(piece)
                && self
                    .function
                    .properties(piece)
                    .is_some_and(|properties| properties.contains(Properties::CONVERGENT));
            if is_convergent {
                self.function.append_operands(piece, token.as_slice());
            }
        }
        Ok(())
    }
}
