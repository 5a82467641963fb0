//! Branches and loops in the middle of a lowering.

use gisel_mir::{Block, IntPredicate};

use crate::prelude::*;

/// The two ways to the builder's block, after a branch around an empty block.
#[derive(Clone, Copy)]
pub(crate) struct Triangle {
    if_true: Block,
    pub(crate) if_false: Block,
}

impl Triangle {
    /// The phi of one value for each way.
    pub(crate) fn choose(self, b: &Context<'_>, if_true: Reg, if_false: Reg) -> Reg {
        let phi = b.phi(b.ty(if_true));
        b.add_incoming(phi, if_true, self.if_true);
        b.add_incoming(phi, if_false, self.if_false);
        phi
    }
}

impl Context<'_> {
    /// Builds `body` so that it runs only if `condition` holds. The builder is left after it.
    pub fn when<T>(&self, condition: Reg, body: impl FnOnce() -> T) -> T {
        let (head, tail, resume) = self.split_here();
        let guarded = self.block_between(head, tail);
        self.switch_to(head);
        self.br_if(condition, guarded, tail);
        self.switch_to(guarded);
        let built = body();
        self.br(tail);
        self.move_to(resume);
        built
    }

    /// Branches on a condition only to come together again.
    pub(crate) fn branch_on(&self, condition: Reg) -> Triangle {
        let if_false = self.block();
        Triangle { if_true: self.when(condition, || self.block()), if_false }
    }

    /// The state after `count` rounds of `step`, of which there may be none.
    pub(crate) fn repeat_times<const N: usize>(
        &self,
        count: Reg,
        start: [Reg; N],
        step: impl FnOnce([Reg; N]) -> [Reg; N],
    ) -> [Reg; N] {
        let (head, tail, resume) = self.split_here();
        let test = self.block_between(head, tail);
        let round = self.block_between(test, tail);
        self.edit(|f| f.add_successor(head, test));

        self.switch_to(test);
        let rounds_left = self.phi(self.ty(count));
        let state = start.map(|value| self.phi(self.ty(value)));
        match self.compares_with_zero(IntPredicate::Ne, self.ty(count)) {
            true => self.br_if(self.ne(rounds_left, 0), round, tail),
            false => self.br_if(self.eq(rounds_left, 0), tail, round),
        }

        self.switch_to(round);
        let next_state = step(state);
        let next_count = self.add(rounds_left, -1);
        let phis = state.into_iter().zip(start).zip(next_state).chain([((rounds_left, count), next_count)]);
        for ((phi, first), next) in phis {
            self.add_incoming(phi, first, head);
            self.add_incoming(phi, next, self.block());
        }
        self.br(test);
        self.move_to(resume);
        state
    }
}
