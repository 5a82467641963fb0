//! Loops, and the order of blocks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gisel_legalizer::mir::{Block, Cfg, Function};

/// The natural loops of a function, each named by its header.
pub(crate) struct Loops {
    /// For each block, the innermost loop that it is in.
    innermost: Vec<Option<Block>>,
    /// For each header, the loop around its own.
    parent: Vec<Option<Block>>,
    depth: Vec<u32>,
}

impl Loops {
    /// `order` is the reverse postorder of the reachable blocks.
    fn new(function: &Function, cfg: &Cfg, order: &[Block]) -> Self {
        let count = function.block_capacity();
        let mut loops = Loops { innermost: vec![None; count], parent: vec![None; count], depth: vec![0; count] };
        // For each header, one further out, so that a nest that is already known is crossed in one step.
        let mut outer: Vec<Option<Block>> = vec![None; count];
        for &header in order.iter().rev() {
            let mut work: Vec<Block> = cfg.predecessors(header).filter(|&from| cfg.dominates(header, from)).collect();
            if !work.is_empty() {
                loops.innermost[header.index()] = Some(header);
            }
            while let Some(block) = work.pop() {
                let entered = match loops.innermost[block.index()] {
                    None => block,
                    Some(inner) => outermost(&mut outer, inner),
                };
                if entered == header || !cfg.is_reachable(entered) {
                    continue;
                }
                if loops.innermost[entered.index()].is_some() {
                    loops.parent[entered.index()] = Some(header);
                    outer[entered.index()] = Some(header);
                } else {
                    loops.innermost[entered.index()] = Some(header);
                }
                work.extend(cfg.predecessors(entered));
            }
        }
        for &block in order {
            let depth_of = |header: Option<Block>| header.map_or(0, |header| loops.depth[header.index()]);
            loops.depth[block.index()] = match loops.innermost[block.index()] {
                Some(header) if header == block => depth_of(loops.parent[block.index()]) + 1,
                header => depth_of(header),
            };
        }
        loops
    }

    pub(crate) fn innermost(&self, block: Block) -> Option<Block> {
        self.innermost[block.index()]
    }

    pub(crate) fn parent(&self, header: Block) -> Option<Block> {
        self.parent[header.index()]
    }
}

/// Follows `outer` to its end, and shortens the path.
fn outermost(outer: &mut [Option<Block>], mut header: Block) -> Block {
    while let Some(next) = outer[header.index()] {
        outer[header.index()] = outer[next.index()].or(Some(next));
        header = next;
    }
    header
}

pub(crate) struct Layout {
    pub(crate) cfg: Cfg,
    pub(crate) loops: Loops,
    /// The reachable blocks, each after all that lead to it by a forward edge.
    pub(crate) order: Vec<Block>,
}

impl Layout {
    /// Keeps the order that the function has, but for three things: definitions come before their uses, the blocks of
    /// a loop stay together, and a block that leads nowhere comes last.
    pub(crate) fn new(function: &Function) -> Self {
        let cfg = Cfg::new(function);
        let mut postorder = function.reverse_postorder();
        postorder.retain(|&block| cfg.is_reachable(block));
        let loops = Loops::new(function, &cfg, &postorder);

        let numbered = |blocks: &mut dyn Iterator<Item = Block>| {
            let mut numbers = vec![0; function.block_capacity()];
            blocks.enumerate().for_each(|(number, block)| numbers[block.index()] = number);
            numbers
        };
        let rank = numbered(&mut postorder.iter().copied());
        let written = numbered(&mut function.blocks());
        let rank = &rank;
        let forward = |from: Block| function.successors(from).filter(move |to| rank[to.index()] > rank[from.index()]);
        let mut waiting = vec![0u32; function.block_capacity()];
        postorder.iter().flat_map(|&from| forward(from)).for_each(|to| waiting[to.index()] += 1);

        let priority = |block: Block| {
            let returns = function.insts(block).next_back().is_some_and(|last| function.is_return(last));
            let goes_on = returns || function.successors(block).next().is_some();
            (goes_on, loops.depth[block.index()], Reverse(written[block.index()]), rank[block.index()])
        };
        let mut ready: BinaryHeap<_> = function.entry().map(priority).into_iter().collect();
        let mut order = Vec::with_capacity(postorder.len());
        while let Some((.., rank)) = ready.pop() {
            order.push(postorder[rank]);
            for next in forward(postorder[rank]) {
                waiting[next.index()] -= 1;
                ready.extend((waiting[next.index()] == 0).then(|| priority(next)));
            }
        }
        Layout { cfg, loops, order }
    }
}
