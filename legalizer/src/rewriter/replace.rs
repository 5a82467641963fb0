//! Rewiring users to new values, and erasing what dies.

use gisel_mir::op::*;
use gisel_mir::{Builder, Function, Inst, Operand, Properties, Reg, RegFlags};

use super::artifact::is_artifact;
use super::debug::salvage_debug_values;
use super::{Phase, Rewriter};

impl Rewriter<'_> {
    /// Erases `inst` and gives its users `values`. Registers from `first_reg` on were made by this rewrite.
    pub(crate) fn replace(&mut self, inst: Inst, values: &[Reg], first_reg: usize) {
        let count = self.function.result_count(inst);
        let mut renamed = None;
        for (at, &new) in values.iter().enumerate() {
            let Some(old) = self.function.operands(inst)[at].reg() else { continue };
            let new = renamed.filter(|pair: &(Reg, Reg)| pair.0 == new).map_or(new, |pair| pair.1);
            let function = &mut *self.function;
            let same_type = function.ty(old).plain() == function.ty(new).plain();
            // Keeping the old register keeps its name, and is quicker than moving its users.
            if new.index() >= first_reg && same_type && function.reg_class(new).is_none() && count <= 2 {
                function.rename(new, old);
                renamed = Some((new, old));
            } else if function.reg_class(old).is_none() && same_type {
                function.replace_uses(old, new);
            } else if function.use_count(old) > 0 {
                let at = if function.opcode(inst) == G_PHI {
                    function.after_phis(function.block_of(inst).expect("it is in a block"))
                } else {
                    function.after(inst)
                };
                let b = Builder::replacing(function, inst);
                b.move_to(at);
                // Between `bf16` and `s16`, a pair of casts folds into the users, if they are still to come.
                if same_type || self.phase == Phase::Artifacts {
                    b.copy(old.into(), new.into());
                } else {
                    let value = crate::lower::vector::build::recast_half(&b, b.ty(old), new);
                    b.edit(|f| f.rename(value, old));
                }
            }
            if self.phase == Phase::Artifacts {
                self.requeue_users(if self.function.use_count(old) > 0 { old } else { new });
            }
        }
        self.erase(inst);
    }

    /// An artifact may fold with the new definition of its operand, and a rule may ask whether that is a constant.
    pub(crate) fn requeue_users(&mut self, value: Reg) {
        let function = &*self.function;
        let is_constant = function.is_constant(value);
        let is_foldable = function.defined_by(value).is_some_and(|def| is_artifact(def.0));
        for user in function.users(value).take_while(|_| is_constant || is_foldable) {
            match function.opcode(user) {
                opcode if is_artifact(opcode) => self.scratch.artifacts.reopen(user),
                opcode if opcode.is_generic() && is_constant => self.scratch.work.push(user),
                _ => {}
            }
        }
    }

    pub(crate) fn erase_dead_code(&mut self) {
        for reg in self.function.regs().rev() {
            self.erase_if_unused(reg);
        }
    }

    /// Removes a copy between generic registers, so that folds see through it.
    #[inline]
    pub(crate) fn forward_copy(&mut self, copy: Inst) {
        let Some(source) = self.function.copied_from(copy) else { return };
        let result = self.function.operands(copy)[0].reg().expect("the copy is between virtual registers");
        let is_free = |reg| self.function.reg_class(reg).is_none();
        if is_free(result)
            && is_free(source)
            && self.function.ty(result).plain() == self.function.ty(source).plain()
            && result != source
            && !self.function.is_in_bundle(copy)
        {
            self.function.replace_uses(result, source);
            self.function.erase(copy);
        }
    }

    /// Erases the definition of a value, if that is dead.
    #[inline(always)]
    pub(crate) fn erase_if_unused(&mut self, value: Reg) {
        if let Some(def) = self.dead_definition(value) {
            self.erase(def);
        }
    }

    #[inline(always)]
    pub(crate) fn erase_if_dead(&mut self, inst: Inst) {
        if self.is_dead(inst) {
            self.erase(inst);
        }
    }

    #[inline(always)]
    fn is_dead(&self, inst: Inst) -> bool {
        is_unused(self.function, inst) && !self.function.is_erased(inst) && self.is_removable(inst)
    }

    pub(crate) fn is_removable(&self, inst: Inst) -> bool {
        let effects = Properties::SIDE_EFFECTS | Properties::STORES | Properties::TERMINATOR;
        let properties = match self.function.opcode(inst) {
            TARGET if self.function.sources(inst).iter().any(is_live_physical_def) => effects,
            TARGET => {
                let declared = self.function.target_info().instructions();
                self.function.target_opcode(inst).map_or(effects, |opcode| declared[opcode].properties())
            }
            opcode => opcode.properties(),
        };
        !properties.intersects(effects)
            && !self.function.is_in_bundle(inst)
            && !self.function.memory(inst).iter().any(|access| access.is_volatile() || access.is_atomic())
    }

    /// Erases instructions whose only users are among them.
    pub(crate) fn erase_together(&mut self, insts: &[Inst]) {
        insts.iter().for_each(|&inst| self.function.erase(inst));
        salvage_debug_values(self.function, &Vec::from_iter(insts.iter().rev().copied()));
    }

    /// Erases an instruction, and those that only it kept alive.
    #[inline]
    pub(crate) fn erase(&mut self, inst: Inst) {
        self.scratch.dead.push(inst);
        self.erase_noted();
    }

    /// Notes the definition of a value that has lost a user for [`Rewriter::erase_noted`], if it is now dead.
    #[inline(always)]
    pub(crate) fn note_if_unused(&mut self, value: Reg) {
        if let Some(def) = self.dead_definition(value) {
            self.scratch.dead.push(def);
        }
    }

    #[inline(always)]
    fn dead_definition(&self, value: Reg) -> Option<Inst> {
        let is_read = self.function.use_count(value) > 0;
        if is_read { None } else { self.function.def(value).filter(|&def| self.is_dead(def)) }
    }

    /// Erases the instructions that were noted as dead, and those that only they kept alive.
    #[inline]
    pub(crate) fn erase_noted(&mut self) {
        if !self.scratch.dead.is_empty() {
            self.erase_all_noted();
        }
    }

    fn erase_all_noted(&mut self) {
        // The erased instructions, from the first that a debug value reads.
        let mut to_salvage = Vec::new();
        while let Some(inst) = self.scratch.dead.pop() {
            if self.function.is_erased(inst) {
                continue;
            }
            self.function.erase(inst);
            let function = &*self.function;
            let mut is_still_read = false;
            let (results, sources) = function.operands(inst).split_at(function.result_count(inst));
            for result in results.iter().filter_map(|result| result.reg()) {
                is_still_read |= function.def(result).is_none() && function.users(result).next().is_some();
            }
            for source in sources.iter().filter_map(|source| source.reg()) {
                if let Some(def) = self.dead_definition(source) {
                    self.scratch.dead.push(def);
                }
            }
            if is_still_read || !to_salvage.is_empty() {
                to_salvage.push(inst);
            }
        }
        if !to_salvage.is_empty() {
            salvage_debug_values(self.function, &to_salvage);
        }
    }
}

/// Whether an instruction has results, all of them virtual registers that nothing reads.
#[inline(always)]
fn is_unused(function: &Function, inst: Inst) -> bool {
    let is_unused = |result: &Operand| result.reg().is_some_and(|reg| function.use_count(reg) == 0);
    match &function.operands(inst)[..function.result_count(inst)] {
        [] => false,
        [others @ .., last] => is_unused(last) && others.iter().rev().all(is_unused),
    }
}

/// Nothing lists the readers of a physical register, so any that is not marked `dead` may have one.
fn is_live_physical_def(operand: &Operand) -> bool {
    matches!(*operand, Operand::Phys(_, flags) if flags & (RegFlags::DEF | RegFlags::DEAD) == RegFlags::DEF)
}
