//! `preselect` patterns: selecting some legal instructions, where the selector that follows cannot or does it badly.
//!
//! It is the last step, so all others see generic instructions, with their known bits and their folds.
//!
//! 1. No pattern can nest an instruction with several results. Those go first, definitions before users, and so do the
//!    users of the pseudos that they became. That is how a carry stays in the flags.
//! 2. As in a selector, the others go users first, and a pattern takes in the definitions that it nests. What a pattern
//!    makes is preselected in its turn.
//! 3. The copies between selected instructions go, where a value can stay in its class or its physical register.

use std::iter::successors;

use gisel_mir::{Function, Inst, Position, RegFlags};
use gisel_rules::LegalizerInfo;
use gisel_rules::table::Role;
use rustc_hash::FxHashMap;

use super::Pass;
use crate::prelude::*;
use crate::rewriter::Outcome;

/// How many instructions a value in a physical register is followed across. It keeps the step linear.
const MAX_DISTANCE: usize = 32;

impl Pass<'_, '_> {
    pub(crate) fn preselect(&mut self) -> Outcome<()> {
        if self.r.info.preselected().is_empty() {
            return Ok(());
        }
        let first_new = self.r.function.inst_capacity();
        for inst in self.in_order() {
            if self.r.function.result_count(inst) > 1 || reads_selected(self.r.function, inst, first_new) {
                self.apply_first_preselection(inst, first_new)?;
            }
        }
        let mut pending = self.in_order();
        while let Some(inst) = pending.pop() {
            let made = self.r.function.inst_capacity();
            self.apply_first_preselection(inst, first_new)?;
            pending.extend(self.r.function.insts_since(made));
        }
        let mut chain_starts = FxHashMap::default();
        for inst in self.in_order().into_iter().filter(|inst| inst.index() >= first_new) {
            if !self.r.function.is_erased(inst) && self.r.function.opcode(inst) == COPY {
                match physical_at(self.r.function, inst, 0) {
                    Some(_) => _ = self.forward_within_register(inst, first_new, &mut chain_starts),
                    None => self.forward_within_class(inst),
                }
            }
        }
        Ok(())
    }

    /// All instructions, definitions before users.
    fn in_order(&mut self) -> Vec<Inst> {
        self.r.queue_all();
        self.r.scratch.work.drain(..).rev().collect()
    }

    fn has_preselections(&self, inst: Inst) -> bool {
        self.r.info.preselected()[self.r.function.opcode(inst).index()]
    }

    fn apply_first_preselection(&mut self, inst: Inst, first_new: usize) -> Outcome<()> {
        let function = &*self.r.function;
        if !self.has_preselections(inst) || function.is_erased(inst) || function.is_in_bundle(inst) {
            return Ok(());
        }
        let op = function.operation(inst);
        for pattern in self.r.info.patterns(Role::Preselect, function, &op).iter() {
            let Some(plan) = self.r.info.plan(pattern, function, &op) else { continue };
            let mut reads = plan.matched_registers().filter_map(|value| self.physical_read(value, first_new));
            if reads.all(|read| self.constants_between(read, inst, first_new).is_some()) {
                self.r.rewrite(inst, Some(LegalizerInfo::decision_of(pattern)), |b| done(b.build_plan(&plan)))?;
                self.drain()?;
                return self.combine_artifacts();
            }
        }
        Ok(())
    }

    /// The copy that takes a selected instruction's result out of its physical register.
    fn physical_read(&self, value: Reg, first_new: usize) -> Option<Inst> {
        let function = &*self.r.function;
        let is_read = |&def: &Inst| function.opcode(def) == COPY && physical_at(function, def, 1).is_some();
        function.def(value).filter(|def| def.index() >= first_new).filter(is_read)
    }

    /// The constants from `read` to `user`, unless something else there may overwrite the register that is read.
    /// A selector may do that for any generic instruction but a cast, so also for a constant, which can move away.
    fn constants_between(&self, read: Inst, user: Inst, first_new: usize) -> Option<Vec<Inst>> {
        let function = &*self.r.function;
        let whole = |name: &str| self.r.target.semantics().register(name).0;
        let register = whole(physical_at(function, read, 1)?);
        let writes_it = |operand: &Operand| {
            matches!(*operand, Operand::Phys(name, flags)
            if flags.contains(RegFlags::DEF) && whole(function.text(name)) == register)
        };
        let restores_it = |copy: Inst| function.source_reg(copy, 0) == function.results(read).next();
        let stays_a_cast = |cast: Inst| {
            let is_done = user.index() >= first_new && function.opcode(user) == COPY;
            is_done || !self.has_preselections(cast) || reads_selected(function, cast, first_new)
        };
        let later = successors(function.next(read), |&inst| function.next(inst));
        let mut constants = Vec::new();
        for inst in later.filter(|&inst| !function.is_debug(inst)).take(MAX_DISTANCE) {
            let keeps_it = !function.operands(inst).iter().any(writes_it);
            match function.opcode(inst) {
                _ if inst == user => return Some(constants),
                G_CONSTANT => constants.push(inst),
                G_TRUNC | G_ANYEXT if stays_a_cast(inst) => {}
                COPY if keeps_it || restores_it(inst) => {}
                TARGET if keeps_it && inst.index() >= first_new && !function.is_call(inst) => {}
                _ => return None,
            }
        }
        None
    }

    /// Between two selected instructions, a value need not leave its register class.
    fn forward_within_class(&mut self, copy: Inst) {
        let function = &mut *self.r.function;
        let origin = function.copied_from(copy).and_then(|generic| function.copied_from(function.def(generic)?));
        let Some((result, origin)) = function.results(copy).next().zip(origin) else { return };
        if function.reg_class(result).is_some() && function.reg_class(result) == function.reg_class(origin) {
            function.replace_uses(result, origin);
            self.r.erase(copy);
        }
    }

    /// A value need not be copied back to the physical register that still holds it.
    ///
    /// Instructions that hand a register from one to the next are a chain, and constants move before all of it.
    /// `chain_starts` has the first instruction for each later one.
    fn forward_within_register(
        &mut self,
        write: Inst,
        first_new: usize,
        chain_starts: &mut FxHashMap<Inst, Inst>,
    ) -> Option<()> {
        let function = &*self.r.function;
        let register = physical_at(function, write, 0)?;
        let is_selected = |&inst: &Inst| function.opcode(inst) == TARGET;
        let consumer = successors(Some(write), |&inst| function.next(inst)).find(is_selected)?;
        chain_starts.entry(consumer).or_insert(write);

        let read = self.physical_read(function.source_reg(write, 0)?, first_new)?;
        let constants = self.constants_between(read, write, first_new)?;
        let producer = successors(Some(read), |&inst| function.previous(inst)).find(is_selected)?;
        if physical_at(function, read, 1) != Some(register) {
            return None;
        }
        let start = chain_starts.get(&producer).copied().unwrap_or(producer);
        chain_starts.insert(consumer, start);
        constants.into_iter().for_each(|constant| self.r.function.move_inst(constant, Position::Before(start)));
        self.r.erase(write);
        Some(())
    }
}

/// Whether an operand comes straight from an instruction that a pattern has made.
fn reads_selected(function: &Function, inst: Inst, first_new: usize) -> bool {
    let mut defs = function.source_regs(inst).filter_map(|value| function.def(value));
    defs.any(|def| def.index() >= first_new && function.opcode(def) == TARGET)
}

fn physical_at(function: &Function, copy: Inst, position: usize) -> Option<&str> {
    match function.operands(copy).get(position)? {
        &Operand::Phys(name, _) => Some(function.text(name)),
        _ => None,
    }
}
