//! Blocks, branches, loops and intrinsics.

use super::Builder;
use crate::op::*;
use crate::{
    BadIntrinsicCall, Block, Function, Intrinsic, Operand, Operation, Position, Reg, Regs, SymbolKind, SymbolOperand,
    Type,
};

impl Builder<'_> {
    /// A new block at the end of the function. The builder stays where it is.
    pub fn new_block(&self) -> Block {
        self.edit(Function::append_block)
    }

    /// Moves the builder to the end of a block.
    pub fn switch_to(&self, block: Block) {
        self.move_to(Position::End(block));
    }

    /// `G_BR`.
    pub fn br(&self, target: Block) {
        let block = self.block();
        self.emit(&Operation::new(G_BR, &[], [target]));
        self.edit(|f| f.add_successor(block, target));
    }

    /// `G_BRCOND` and `G_BR`.
    pub fn br_if(&self, condition: Reg, if_true: Block, if_false: Block) {
        let block = self.block();
        self.emit(&Operation::new(G_BRCOND, &[], [Operand::from(condition), if_true.into()]));
        self.edit(|f| f.add_successor(block, if_true));
        self.br(if_false);
    }

    /// A phi at the top of the current block. [`Builder::add_incoming`] gives it its values.
    pub fn phi(&self, ty: Type) -> Reg {
        let block = self.block();
        let top = self.edit(|f| f.after_phis(block));
        self.elsewhere(top, || self.raw(G_PHI, ty, &[]))
    }

    /// Makes `phi` take `value` when control comes from `from`.
    pub fn add_incoming(&self, phi: Reg, value: Reg, from: Block) {
        self.edit(|f| f.append_operands(f.def(phi).expect("the phi exists"), &[value.into(), from.into()]));
        self.infer_kind(phi);
    }

    /// A loop that runs at least once, in the middle of a block.
    ///
    /// `body` takes the state, and returns the next state and whether to go round again.
    /// The result is the last state, and the builder is left after the loop.
    pub fn repeat<const N: usize>(&self, start: [Reg; N], body: impl FnOnce([Reg; N]) -> ([Reg; N], Reg)) -> [Reg; N] {
        let (head, tail) = self.edit(|f| f.split_block(self.position()));
        let resume = self.read(|f| f.insts(tail).next()).map_or(Position::End(tail), Position::Before);
        let round = self.edit(|f| {
            let round = f.insert_block_after(head);
            f.body.blocks[round.index()].live_ins = f.body.blocks[tail.index()].live_ins.clone();
            f.add_successor(head, round);
            round
        });
        self.switch_to(round);
        let state = start.map(|value| self.phi(self.type_for_copy(value)));
        let (next, again) = body(state);
        for index in 0..N {
            self.add_incoming(state[index], start[index], head);
            self.add_incoming(state[index], next[index], self.block());
        }
        self.br_if(again, round, tail);
        self.move_to(resume);
        next
    }

    /// Calls an intrinsic, after [checking](Intrinsic::check) the arguments against its declaration.
    pub fn intrinsic(
        &self,
        callee: &Intrinsic,
        results: &[Type],
        arguments: &[Operand],
    ) -> Result<Regs, BadIntrinsicCall> {
        callee.check(arguments)?;
        let name = Operand::Symbol(SymbolOperand::new(SymbolKind::Intrinsic, self.edit(|f| f.intern(callee.name()))));
        Ok(self.emit(&Operation::new(callee.opcode(), results, [name].into_iter().chain(arguments.iter().copied()))))
    }
}
