//! SSA form: one definition that dominates each use, and phis that match the control-flow graph.

use crate::op::*;
use crate::{Block, Cfg, Function, Inst, Operand, Reg, RegFlags};

type Check = Result<(), (Inst, String)>;

pub(super) fn check(f: &Function) -> Check {
    let certain_edges = |block: Block| {
        // An edge that may not exist must not make a use look undominated.
        let doubtful = f.unknown_terminator(block).and(f.next_block(block)).filter(|&next| !f.branches_to(block, next));
        f.successors(block).filter(move |&next| Some(next) != doubtful).map(move |next| (block, next))
    };
    let cfg = &Cfg::of_edges(f, f.blocks().flat_map(certain_edges));
    let mut checker = Checker { f, cfg, defined: vec![None; f.regs().len()] };
    let mut edge_of = vec![None; f.block_capacity()];
    for block in f.blocks() {
        let mut previous = None;
        for inst in f.insts(block) {
            if f.opcode(inst) == G_PHI {
                if previous.is_some_and(|previous| !f.is_phi(previous)) {
                    return Err((inst, "a phi must be at the top of its block".into()));
                }
                checker.phi(inst, cfg.predecessors(block), &mut edge_of)?;
            }
            checker.operands(inst, block)?;
            previous = Some(inst);
        }
    }
    Ok(())
}

struct Checker<'f> {
    f: &'f Function,
    cfg: &'f Cfg,
    /// The block of each register whose definition the walk has passed.
    defined: Vec<Option<Block>>,
}

impl Checker<'_> {
    #[cold]
    fn fail(&self, inst: Inst, reg: Reg, problem: &str) -> Check {
        Err((inst, format!("{} {problem}", self.f.display_reg(reg))))
    }

    /// Checks that `reg` is available in `block`: at its end, or else at the instruction being checked.
    #[inline(always)]
    fn available(&self, inst: Inst, reg: Reg, block: Block, at_end: bool) -> Check {
        let Some(home) = self.defined[reg.index()].or_else(|| self.f.block_of(self.f.def(reg)?)) else {
            return self.fail(inst, reg, "is never defined");
        };
        let dominates = match () {
            () if home == block => at_end || self.defined[reg.index()].is_some(),
            () if self.cfg.is_reachable(block) => self.cfg.dominates(home, block),
            // Nothing dominates unreachable code, but its definitions must not form a cycle.
            () => at_end || self.cfg.is_reachable(home) || self.defined[reg.index()].is_some(),
        };
        if dominates { Ok(()) } else { self.fail(inst, reg, "is used where its definition may not have run") }
    }

    fn operands(&mut self, inst: Inst, block: Block) -> Check {
        let f = self.f;
        // The head of a bundle only repeats the operands of its members.
        if f.opcode(inst) == TARGET && f.opcode_name(inst) == "BUNDLE" {
            return Ok(());
        }
        let reads = !matches!(f.opcode(inst), DBG_VALUE | DBG_VALUE_LIST) && !f.is_phi(inst);
        for &operand in f.operands(inst).iter().rev() {
            match operand {
                Operand::Reg(operand)
                    if !operand.flags.contains(RegFlags::DEF) && self.defined[operand.reg.index()] == Some(block) => {}
                Operand::Reg(operand) if f.ty(operand.reg).is_none() => {}
                Operand::Reg(operand) if operand.flags.contains(RegFlags::DEF) => {
                    let was_defined = self.defined[operand.reg.index()].replace(block).is_some();
                    if was_defined {
                        return self.fail(inst, operand.reg, "is defined twice");
                    }
                }
                Operand::Reg(operand)
                    if reads && (f.def(operand.reg).is_some() || !operand.flags.contains(RegFlags::UNDEF)) =>
                {
                    self.available(inst, operand.reg, block, false)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn phi(&self, phi: Inst, predecessors: impl Iterator<Item = Block>, edge_of: &mut [Option<Inst>]) -> Check {
        if !self.f.sources(phi).len().is_multiple_of(2) {
            return Err((phi, "each value of a phi needs a block".into()));
        }
        for (value, from) in self.f.phi_inputs(phi) {
            self.available(phi, value, from, true)?;
            edge_of[from.index()] = Some(phi);
        }
        for predecessor in predecessors {
            let inferred = self.f.body.blocks[predecessor.index()].successors_inferred;
            if edge_of[predecessor.index()] != Some(phi) && self.cfg.is_reachable(predecessor) && !inferred {
                return Err((phi, "the phi has no value for one of the block's predecessors".into()));
            }
        }
        Ok(())
    }
}
