//! Vectors whose lanes lie side by side in one scalar.

use crate::Reg;
use crate::function::Function;
use crate::op::*;

impl Function {
    /// The scalar whose low bits are the bitcast of a vector, if the vector was made from one.
    #[doc(hidden)]
    pub fn packed_in(&self, vector: Reg) -> Option<Reg> {
        let (opcode, def) = self.defined_by(vector)?;
        let scalar = match opcode {
            G_BITCAST => self.source_reg(def, 0)?,
            G_BUILD_VECTOR => {
                let (_, unmerge) = self.defined_by(self.source_reg(def, 0)?).filter(|def| def.0 == G_UNMERGE_VALUES)?;
                let low_pieces = || self.results(unmerge).take(self.sources(def).len());
                // A bitcast is a store and a load, so on a big-endian machine the first lane is the most significant.
                let is_in_order = match self.layout().is_big_endian() {
                    true => self.source_regs(def).rev().eq(low_pieces()),
                    false => self.source_regs(def).eq(low_pieces()),
                };
                self.source_reg(unmerge, 0).filter(|_| is_in_order)?
            }
            _ => return None,
        };
        (self.ty(scalar).is_scalar() && self.ty(vector).is_vector()).then_some(scalar)
    }
}
