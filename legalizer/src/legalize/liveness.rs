//! Where the values that the input holds in physical registers are live, once the pass has made new blocks.
//!
//! The live-ins that a split gives a block do not tell that. A new call in the block hides the reads after it, and a
//! register may be live only within a new call's own sequence.

use std::collections::BTreeSet;

use gisel_mir::{Block, Function, Symbol};

use crate::rewriter::Rewriter;

type Registers = BTreeSet<Symbol>;

/// The liveness of physical registers, by the instructions of the input alone.
pub(super) struct InputLiveness {
    first_new_block: usize,
    /// The live-ins of each new block. A block of the input states its own.
    new_blocks: Vec<Registers>,
}

impl InputLiveness {
    pub(super) fn of(r: &Rewriter<'_>) -> Self {
        let function = &*r.function;
        let first_new_block = r.original_blocks;
        let new_blocks = vec![Registers::default(); function.block_capacity() - first_new_block];
        let mut liveness = InputLiveness { first_new_block, new_blocks };
        let mut has_grown = !liveness.new_blocks.is_empty();
        while std::mem::take(&mut has_grown) {
            let postorder = function.reverse_postorder().into_iter().rev();
            for block in postorder.filter(|block| block.index() >= first_new_block) {
                let mut live: Registers = liveness.live_outs(function, block).collect();
                for inst in function.insts(block).rev().filter(|inst| inst.index() < r.original) {
                    function.physical_writes(inst).for_each(|name| _ = live.remove(&name));
                    live.extend(function.physical_reads(inst));
                }
                let known = &mut liveness.new_blocks[block.index() - first_new_block];
                has_grown |= live.len() > known.len();
                *known = live;
            }
        }
        liveness
    }

    fn of_new_block(&self, block: Block) -> Option<&Registers> {
        self.new_blocks.get(block.index().checked_sub(self.first_new_block)?)
    }

    pub(super) fn live_ins<'a>(&'a self, function: &'a Function, block: Block) -> impl Iterator<Item = Symbol> + 'a {
        let found = self.of_new_block(block);
        let stated = if found.is_none() { function.live_in_symbols(block) } else { &[] };
        found.into_iter().flatten().chain(stated).copied()
    }

    pub(super) fn live_outs<'a>(&'a self, function: &'a Function, block: Block) -> impl Iterator<Item = Symbol> + 'a {
        function.normal_successors(block).flat_map(move |next| self.live_ins(function, next))
    }

    /// Makes a new block list what is live into it.
    pub(super) fn complete_live_ins(&self, function: &mut Function, block: Block) {
        for &name in self.of_new_block(block).into_iter().flatten() {
            let register = function.text(name).to_owned();
            function.add_live_in(block, &register);
        }
    }
}
