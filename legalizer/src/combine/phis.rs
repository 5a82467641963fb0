//! Cycles of phis and other values that nothing reads.

use gisel_mir::Inst;

use crate::prelude::*;
use crate::rewriter::Rewriter;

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
