//! Branches on constants, and the blocks that they leave unreachable.

use gisel_mir::{Block, Builder, Cfg, Function, Inst};
use rustc_hash::FxHashSet;

use crate::prelude::*;
use crate::rewriter::Rewriter;

/// A block that ends in a conditional branch which always goes the same way.
struct Decided {
    branch: Inst,
    /// The `G_BR` that follows it.
    jump: Option<Inst>,
    taken: Block,
    dropped: Block,
    is_true: bool,
}

fn decided(function: &Function, block: Block) -> Option<Decided> {
    let last = function.insts(block).next_back()?;
    let jump = Some(last).filter(|&last| function.opcode(last) == G_BR);
    let branch = if jump.is_some() { function.previous(last)? } else { last };
    if function.opcode(branch) != G_BRCOND
        || function.previous(branch).is_some_and(|before| function.is_terminator(before))
    {
        return None;
    }
    let is_true = function.constant(function.source_reg(branch, 0)?)?.bit(0);
    let if_true = function.sources(branch)[1].block()?;
    let if_false = jump.map_or(function.next_block(block), |jump| function.sources(jump)[0].block())?;
    let [taken, dropped] = if is_true { [if_true, if_false] } else { [if_false, if_true] };
    Some(Decided { branch, jump, taken, dropped, is_true })
}

/// Whether a table outside the code may name one of its places, or a phi is one that only the target can mend.
fn has_fixed_blocks(function: &Function) -> bool {
    let is_fixed = |inst| match function.opcode(inst) {
        TARGET => {
            !function.is_terminator(inst) && function.sources(inst).iter().any(|operand| operand.block().is_some())
        }
        opcode => matches!(opcode, G_INVOKE_REGION_START | G_BLOCK_ADDR | G_BRINDIRECT),
    };
    function.all_insts().any(is_fixed) || function.property("callSites.0.bb").is_some()
}

/// A block that nothing reaches any more stays, empty, since a jump table may name it.
pub(super) fn fold_branches(r: &mut Rewriter<'_>) {
    let blocks: Vec<Block> = r.function.blocks().collect();
    let all: Vec<(Block, Decided)> =
        blocks.iter().filter_map(|&block| Some((block, decided(r.function, block)?))).collect();
    if all.is_empty() || has_fixed_blocks(r.function) {
        return;
    }
    let mut cut = FxHashSet::default();
    for (block, Decided { branch, jump, taken, dropped, is_true }) in all {
        if is_true {
            Builder::replacing(r.function, branch).br(taken);
            jump.into_iter().for_each(|jump| r.function.erase(jump));
        }
        r.function.erase(branch);
        cut.extend((taken != dropped).then_some((block, dropped)));
    }
    cut.iter().for_each(|&(from, to)| r.function.remove_successor(from, to));

    let cfg = Cfg::new(r.function);
    let (live, dead): (Vec<Block>, Vec<Block>) = blocks.into_iter().partition(|&block| cfg.is_reachable(block));
    for to in live {
        r.function.remove_phi_inputs(to, |from| !cfg.is_reachable(from) || cut.contains(&(from, to)));
    }
    let dead_code = r.function.empty_blocks(&dead);
    r.erase_together(&dead_code);
}
