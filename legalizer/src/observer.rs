//! Watching the pass. An observer changes nothing that the pass does, unless it stops it.

use std::ops::Range;
use std::sync::Arc;

use gisel_mir::{Block, Function, Inst, Reg};
use gisel_rules::Config;

use crate::Step;

/// A rewrite that has been built, just before it takes the place of its instruction.
pub struct Rewrite<'a> {
    pub(crate) function: &'a Function,
    pub(crate) config: &'a Arc<Config>,
    pub(crate) inst: Inst,
    pub(crate) start: (Block, Option<Inst>),
    pub(crate) edited: Option<Inst>,
    pub(crate) created: Range<usize>,
    pub(crate) values: &'a [Reg],
    pub(crate) step: Option<Step>,
}

impl Rewrite<'_> {
    /// The function, which holds both the old instruction and the new ones.
    pub fn function(&self) -> &Function {
        self.function
    }

    /// The function's configuration.
    pub fn config(&self) -> &Arc<Config> {
        self.config
    }

    /// The old instruction. If it was [edited](Rewrite::edited), this is what it was, and is in no block.
    pub fn inst(&self) -> Inst {
        self.inst
    }

    /// The instruction that stays with new operands, as in a plain widening. It is the last of the new code.
    pub fn edited(&self) -> Option<Inst> {
        self.edited
    }

    /// Where the new code starts: a block, and the instruction before it there. It ends at the old instruction.
    pub fn start(&self) -> (Block, Option<Inst>) {
        self.start
    }

    /// The [edited](Rewrite::edited) instruction, and then the new ones, oldest first.
    pub fn created(&self) -> impl Iterator<Item = Inst> + '_ {
        self.edited.into_iter().chain(self.function.insts_since(self.created.start).take(self.created.len()))
    }

    /// The registers that take the place of the old results. One that was just widened may have no definition yet,
    /// here or among the operands.
    pub fn values(&self) -> &[Reg] {
        self.values
    }

    /// The action and its rule. Folding an extension, a truncation or the like needs no rule, and has no step.
    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }
}

/// Sees each rewrite as it happens.
pub trait Observer {
    /// An error stops the pass with [`Cause::Rejected`](crate::Cause::Rejected).
    fn observe(&mut self, rewrite: &Rewrite<'_>) -> Result<(), String>;

    /// Sees the function before the pass changes it.
    fn begin(&mut self, _function: &Function) {}

    /// Sees the function when the pass is done. Some steps are no rewrite of one instruction, and show only here: CSE,
    /// the forwarding of copies, the motion of physical registers, tail calls, and what a hook edits elsewhere.
    fn end(&mut self, _function: &Function, _config: &Arc<Config>) -> Result<(), String> {
        Ok(())
    }
}
