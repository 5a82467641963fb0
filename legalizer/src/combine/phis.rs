//! Phis that choose nothing, and cycles of values that nothing reads.

use gisel_mir::Inst;

use crate::prelude::*;
use crate::rewriter::Rewriter;

/// How often one phi is looked at, which keeps the time linear.
const MAX_VISITS: u8 = 4;

pub(super) fn remove_trivial_phis(r: &mut Rewriter<'_>) {
    let function = &mut *r.function;
    let blocks = function.reverse_postorder().into_iter().rev();
    let mut work: Vec<Inst> =
        blocks.flat_map(|block| function.insts(block).rev()).filter(|&inst| function.opcode(inst) == G_PHI).collect();
    let mut visits = vec![0; function.inst_capacity()];
    while let Some(phi) = work.pop() {
        if function.block_of(phi).is_none() || visits[phi.index()] == MAX_VISITS {
            continue;
        }
        visits[phi.index()] += 1;
        let Some(result) = function.results(phi).next() else { continue };
        let Some(input) = function.only_input(phi) else { continue };
        // Those that have had their turn may be trivial now.
        work.extend(function.users(result).filter(|user| visits[user.index()] > 0));
        function.erase(phi);
        function.replace_uses(result, input);
    }
}

/// Erases all that no instruction with an effect depends on.
pub(super) fn erase_dead_cycles(r: &mut Rewriter<'_>) {
    let is_root = |&inst: &Inst| {
        let results = &r.function.operands(inst)[..r.function.result_count(inst)];
        results.is_empty() || results.iter().any(|result| result.reg().is_none()) || !r.is_removable(inst)
    };
    let is_debug = |inst: Inst| matches!(r.function.opcode(inst), DBG_VALUE | DBG_VALUE_LIST);
    let mut work: Vec<Inst> = r.function.all_insts().filter(is_root).collect();
    let mut is_live = vec![false; r.function.inst_capacity()];
    while let Some(inst) = work.pop() {
        if !std::mem::replace(&mut is_live[inst.index()], true) && !is_debug(inst) {
            work.extend(r.function.source_regs(inst).filter_map(|operand| r.function.def(operand)));
        }
    }
    let dead: Vec<Inst> = r.function.all_insts().filter(|inst| !is_live[inst.index()]).collect();
    r.erase_together(&dead);
}
