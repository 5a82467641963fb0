//! Finding a bit field in the value that it was put together from.
//!
//! A load in pieces joins them with shifts and `G_OR`. Where a store then cuts the same pieces out again, it can take
//! them as they were loaded.

use gisel_mir::Function;

use crate::prelude::*;

/// How many definitions one search may look at, which keeps its cost constant.
const BUDGET: u32 = 32;

/// Where the bits of a field are.
#[derive(Clone, Copy)]
enum Place {
    Zeros,
    /// In a register, from this bit on.
    In(Reg, u32),
}

struct Search<'f> {
    function: &'f Function,
    /// The width of the field.
    count: u32,
    budget: u32,
}

impl Search<'_> {
    fn find(&mut self, x: Reg, offset: u32) -> Place {
        self.find_in_operands(x, offset).unwrap_or(Place::In(x, offset))
    }

    fn find_in_operands(&mut self, x: Reg, offset: u32) -> Option<Place> {
        let f = self.function;
        self.budget = self.budget.checked_sub(1)?;
        let (opcode, def) = f.defined_by(x)?;
        let bits = f.ty(x).bits();
        let end = offset + self.count;
        let amount = || f.constant(f.source_reg(def, 1)?)?.below(bits);
        match opcode {
            _ if offset >= bits - f.known_leading_zeros(x) => Some(Place::Zeros),
            G_SHL if end <= amount()? => Some(Place::Zeros),
            G_SHL => Some(self.find(f.source_reg(def, 0)?, offset.checked_sub(amount()?)?)),
            G_OR => match self.find(f.source_reg(def, 1)?, offset) {
                Place::Zeros => Some(self.find(f.source_reg(def, 0)?, offset)),
                high => matches!(self.find(f.source_reg(def, 0)?, offset), Place::Zeros).then_some(high),
            },
            _ => None,
        }
    }
}

/// A value of the type of the scalar `x`, whose low `count` bits are those of `x` from `offset` on.
pub(crate) fn shifted_down(b: &Context<'_>, x: Reg, offset: u32, count: u32) -> Reg {
    match b.read(|function| Search { function, count, budget: BUDGET }.find(x, offset)) {
        Place::Zeros => b.constant(b.ty(x), 0),
        Place::In(value, offset) => b.lshr(value, offset),
    }
}
