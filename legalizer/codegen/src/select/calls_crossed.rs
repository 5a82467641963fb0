//! Which values probably live across a call.
//!
//! regalloc2 cuts such a value into many pieces if it is also tied to the register of an argument or a result, and
//! then moves it before every use. A copy at the tie keeps it whole. A wrong answer here costs only a move.

use gisel_legalizer::mir::op::G_PHI;
use gisel_legalizer::mir::{Function, Reg};

use super::values::renamed;
use crate::layout::Layout;

pub(super) struct CallsCrossed(Vec<bool>);

impl CallsCrossed {
    /// It counts the calls that stand before each definition and each last use, in the order of the blocks.
    pub(super) fn new(function: &Function, layout: &Layout) -> Self {
        let count = function.regs().len();
        let mut calls = 0u32;
        let mut at_definition = vec![0; count];
        let mut at_last_use = vec![0; count];
        // For each value, the first of those that share its register.
        let mut holders: Vec<Reg> = function.regs().collect();
        let mut at_start = vec![0; function.block_capacity()];
        let mut at_end = vec![0; function.block_capacity()];
        for &block in &layout.order {
            at_start[block.index()] = calls;
            for inst in function.insts(block) {
                if function.opcode(inst) != G_PHI {
                    function.source_regs(inst).for_each(|source| at_last_use[holders[source.index()].index()] = calls);
                }
                calls += u32::from(function.is_call(inst) && !function.is_return(inst));
                for result in function.results(inst) {
                    at_definition[result.index()] = calls;
                    holders[result.index()] = renamed(function, inst).map_or(result, |source| holders[source.index()]);
                }
            }
            at_end[block.index()] = calls;
        }
        if calls == 0 {
            return CallsCrossed(Vec::new());
        }

        // The calls of a loop come before every use in it of a value from outside.
        let mut at_loop_end = at_end.clone();
        for &block in &layout.order {
            layout.loops.innermost(block).inspect(|header| at_loop_end[header.index()] = at_end[block.index()]);
        }
        let mut note_use = |value: Reg, calls: u32| {
            let last = &mut at_last_use[holders[value.index()].index()];
            *last = calls.max(*last);
        };
        for &block in &layout.order {
            let header = layout.loops.innermost(block).filter(|own| at_loop_end[own.index()] > at_start[own.index()]);
            for inst in function.insts(block) {
                match (function.opcode(inst), header) {
                    (G_PHI, _) => {
                        function.phi_inputs(inst).for_each(|(input, from)| note_use(input, at_end[from.index()]))
                    }
                    (_, Some(header)) => {
                        let is_outside = |value: &Reg| {
                            let home = function.def(holders[value.index()]).and_then(|def| function.block_of(def));
                            home.is_some_and(|home| home != header && layout.cfg.dominates(home, header))
                        };
                        function
                            .source_regs(inst)
                            .filter(is_outside)
                            .for_each(|value| note_use(value, at_loop_end[header.index()]));
                    }
                    _ => break,
                }
            }
        }
        CallsCrossed(holders.iter().map(|holder| at_last_use[holder.index()] > at_definition[holder.index()]).collect())
    }

    pub(super) fn by(&self, value: Reg) -> bool {
        self.0.get(value.index()).is_some_and(|&crosses| crosses)
    }
}
