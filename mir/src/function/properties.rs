//! What an instruction does to control flow, from the opcode table or from its target's declarations.

use super::{Function, Interned};
use crate::op::*;
use crate::{Block, Flags, Inst, Operand, Properties};

impl Function {
    /// The properties of an instruction. A target's instruction has none unless its [target](Function::target_info)
    /// declares it.
    pub fn properties(&self, inst: Inst) -> Option<Properties> {
        match self.opcode(inst) {
            TARGET => self.target_properties(inst),
            ABI_CALL => Some(Properties::CALL.with_implied()),
            ABI_RETURN => Some(Properties::RETURN.with_implied()),
            opcode @ (G_BR | G_BRINDIRECT | G_BRJT) => Some(opcode.properties() | Properties::BARRIER),
            opcode => Some(opcode.properties()),
        }
    }

    /// Whether the target declares every physical register and gives every instruction properties, erased ones too.
    #[doc(hidden)]
    pub fn has_only_declared_names(&self) -> bool {
        let mut is_declared = vec![false; self.symbols.len()];
        let is_register = |name: &str| name == "noreg" || self.target.instructions().has_register(name);
        let is_known = |operand: &Operand| match *operand {
            Operand::Phys(name, _) => {
                std::mem::replace(&mut is_declared[name.index()], true) || is_register(self.text(name))
            }
            _ => true,
        };
        self.opcodes.iter().flatten().all(|opcode| opcode.properties.is_some())
            && self.body.operands.iter().all(is_known)
    }

    fn has(&self, inst: Inst, wanted: Properties) -> bool {
        self.properties(inst).is_some_and(|properties| properties.contains(wanted))
    }

    /// Whether the instruction ends its block. A target's instruction does if it is declared to, or names a block.
    pub fn is_terminator(&self, inst: Inst) -> bool {
        let names_block = || self.sources(inst).iter().any(|operand| operand.block().is_some());
        self.has(inst, Properties::TERMINATOR) || (self.opcode(inst) == TARGET && names_block() && !self.is_phi(inst))
    }

    /// Whether the instruction is known to leave the function, by a return or a tail call.
    pub fn is_return(&self, inst: Inst) -> bool {
        self.has(inst, Properties::RETURN)
    }

    /// Whether the instruction calls a function: it is declared to, or it has a mask of the registers that survive it.
    pub fn is_call(&self, inst: Inst) -> bool {
        let has_mask = || self.sources(inst).iter().any(|&operand| self.is_register_mask(operand));
        self.has(inst, Properties::CALL) || (self.opcode(inst) == TARGET && has_mask())
    }

    /// In MIR's grammar, an operand that is a bare identifier is a register mask, and so is `CustomRegMask(...)`.
    fn is_register_mask(&self, operand: Operand) -> bool {
        let Operand::Text(text) = operand else { return false };
        let text = self.text(text);
        let is_identifier = text.starts_with(|first: char| first.is_ascii_alphabetic())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        is_identifier || text.starts_with("CustomRegMask(")
    }

    /// Whether the instruction is a `G_PHI`, or a `PHI` on registers with classes.
    #[inline(always)]
    pub(crate) fn is_phi(&self, inst: Inst) -> bool {
        self.opcode(inst) == G_PHI || (self.opcode(inst) == TARGET && self.opcode_name(inst) == "PHI")
    }

    /// Whether the instruction heads a bundle or is inside one.
    #[inline]
    pub fn is_in_bundle(&self, inst: Inst) -> bool {
        [Some(inst), self.next(inst)].into_iter().flatten().any(|inst| self.flags(inst).contains(Flags::BUNDLED))
    }

    /// The undeclared instruction that ends a block which has no `successors:` line. Nothing says whether control
    /// goes on from it to the next block, although [`Function::successors`] lists that block.
    pub fn unknown_terminator(&self, block: Block) -> Option<Inst> {
        let is_inferred = self.body.blocks[block.index()].successors_inferred && self.next_block(block).is_some();
        self.insts(block).next_back().filter(|&last| is_inferred && self.properties(last).is_none())
    }

    /// The function that a call names.
    pub fn callee(&self, inst: Inst) -> Option<&str> {
        let symbol = self.sources(inst).iter().find_map(|operand| operand.symbol()).filter(|_| self.is_call(inst))?;
        Some(self.text(symbol.name))
    }

    /// The names of the functions and libcalls that the function calls, each once, in order.
    pub fn called_symbols(&self) -> Vec<&str> {
        let names: Interned<&str> = self.all_insts().filter_map(|inst| self.callee(inst)).collect();
        names.into_iter().collect()
    }

    /// Whether a terminator of `block` names `target`.
    pub(crate) fn branches_to(&self, block: Block, target: Block) -> bool {
        let mut terminators = self.insts(block).rev().take_while(|&inst| self.is_terminator(inst));
        terminators.any(|inst| self.sources(inst).contains(&target.into()))
    }

    /// Whether control may run off the end of a block.
    pub(crate) fn may_fall_through(&self, block: Block) -> bool {
        !self.insts(block).next_back().is_some_and(|last| self.has(last, Properties::BARRIER))
    }

    /// Removes each edge to the next block that was inferred before the block was known to end in a barrier.
    pub(super) fn remove_false_fallthroughs(&mut self) {
        let is_false = |block: Block, next: Block| {
            self.body.blocks[block.index()].successors_inferred
                && !self.may_fall_through(block)
                && !self.branches_to(block, next)
        };
        let edges = self.blocks().filter_map(|block| Some((block, self.next_block(block)?)));
        for (block, next) in edges.filter(|&(block, next)| is_false(block, next)).collect::<Vec<_>>() {
            self.body.blocks[block.index()].successors.retain(|edge| edge.0 != next);
        }
    }
}
