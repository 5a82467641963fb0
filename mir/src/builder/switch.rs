//! A branch on a number, as jump tables where the cases are dense and as a binary search where they are not.

use std::cmp::Reverse;

use super::{Builder, checks};
use crate::op::*;
use crate::{Block, Operand, Operation, Reg};

/// Fewer cases than this are compared one by one.
const LEAST_TABLE: usize = 4;
/// The least share of a table's entries that are cases, in per cent.
const LEAST_DENSITY: u128 = 40;

/// Where to cut sorted cases: at the widest gap, which keeps dense runs whole, but near enough to the middle that the
/// search stays logarithmic.
fn pivot(cases: &[(u64, Block)]) -> usize {
    let middle = cases.len() / 2;
    let quarter = cases.len() / 4;
    let merit = |&at: &usize| (cases[at].0 - cases[at - 1].0, Reverse(at.abs_diff(middle)));
    (quarter..=cases.len() - quarter).max_by_key(merit).unwrap_or(middle)
}

impl Builder<'_> {
    /// Goes to the block of the case that equals `value`, read as unsigned, or else to `default`. It ends the block.
    /// Of two cases with one number, the first counts.
    ///
    /// The edges may come from new blocks, so join values with a [`FunctionBuilder`](crate::FunctionBuilder)'s variables.
    ///
    /// ```
    /// # use gisel_mir::{Builder, Function, Type};
    /// # let mut function = Function::new("f", Default::default());
    /// # let b = Builder::new(&mut function);
    /// let [x] = b.parameters([Type::S32]);
    /// let [even, odd, other] = [(); 3].map(|()| b.new_block());
    /// b.switch(x, &[(10, even), (11, odd), (12, even), (13, odd)], other);
    /// assert!(function.to_string().contains("G_BRJT"));
    /// ```
    #[track_caller]
    pub fn switch(&self, value: Reg, cases: &[(u64, Block)], default: Block) {
        self.require(|| checks::is_class("switch", self.ty(value), self.ty(value).is_scalar(), "a scalar"));
        let mut cases = cases.to_vec();
        cases.sort_by_key(|case| case.0);
        cases.dedup_by_key(|case| case.0);
        let is_possible = |number: u64| number.checked_shr(self.bits(value)).unwrap_or(0) == 0;
        cases.retain(|&(number, block)| is_possible(number) && block != default);
        self.switch_among(value, &cases, default);
    }

    fn switch_among(&self, value: Reg, cases: &[(u64, Block)], default: Block) {
        match cases {
            [] => self.br(default),
            &[(number, block)] => self.br_if(self.eq(value, number), block, default),
            &[(number, block), ref rest @ ..] if cases.len() < LEAST_TABLE => {
                let next = self.next_new_block();
                self.br_if(self.eq(value, number), block, next);
                self.switch_to(next);
                self.switch_among(value, rest, default);
            }
            _ if self.suits_table(cases) => self.switch_by_table(value, cases, default),
            _ => {
                let (low, high) = cases.split_at(pivot(cases));
                let above = self.next_new_block();
                let below = self.next_new_block();
                self.br_if(self.ult(value, high[0].0), below, above);
                for (block, half) in [(below, low), (above, high)] {
                    self.switch_to(block);
                    self.switch_among(value, half, default);
                }
            }
        }
    }

    fn next_new_block(&self) -> Block {
        let block = self.block();
        self.edit(|f| f.insert_block_after(block))
    }

    /// Whether the cases are dense, and their table would take only a small part of the address space.
    fn suits_table(&self, cases: &[(u64, Block)]) -> bool {
        let entries = u128::from(cases[cases.len() - 1].0 - cases[0].0) + 1;
        let most_entries = 1 << self.read(|f| f.layout().pointer(0).bits()).saturating_sub(8).min(16);
        let is_allowed = self.read(|f| f.declaration().attribute("no-jump-tables") != Some("true"));
        is_allowed && entries <= most_entries && 100 * cases.len() as u128 >= LEAST_DENSITY * entries
    }

    fn switch_by_table(&self, value: Reg, cases: &[(u64, Block)], default: Block) {
        let first = cases[0].0;
        let last = cases[cases.len() - 1].0;
        let mut entries = vec![default; (last - first + 1) as usize];
        cases.iter().for_each(|&(number, block)| entries[(number - first) as usize] = block);

        // A value below the first case wraps around, so one comparison tests both ends.
        let index = self.sub(value, first);
        let in_range = self.next_new_block();
        self.br_if(self.ule(index, last - first), in_range, default);
        self.switch_to(in_range);

        let (table, pointer) = self.edit(|f| (Operand::JumpTable(f.add_jump_table(&entries)), f.layout().pointer(0)));
        let address = self.raw(G_JUMP_TABLE, pointer, &[table]);
        let index = self.zext(self.offset_type(address), index);
        self.emit(&Operation::new(G_BRJT, &[], [address.into(), table, index.into()]));
        self.edit(|f| f.add_successors(in_range, entries));
    }
}
