//! Blocks, branches, loops and intrinsics.

use super::{Builder, checks};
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
    #[track_caller]
    pub fn br_if(&self, condition: Reg, if_true: Block, if_false: Block) {
        self.require(|| checks::is_class("br_if", self.ty(condition), self.ty(condition).is_scalar(), "a scalar"));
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
    ///
    /// # Panics
    /// If `phi` has no definition.
    #[track_caller]
    pub fn add_incoming(&self, phi: Reg, value: Reg, from: Block) {
        self.require_one_type("add_incoming", &[phi, value]);
        self.edit(|f| f.append_operands(f.def(phi).expect("the phi exists"), &[value.into(), from.into()]));
        self.infer_kind(phi);
    }

    /// `G_TRAP`, which ends the program and the block.
    pub fn trap(&self) {
        self.emit(&Operation::new(G_TRAP, &[], None::<Operand>));
    }

    /// `G_UBSANTRAP`: a trap with a code that says why.
    pub fn trap_with(&self, code: u8) {
        self.emit(&Operation::new(G_UBSANTRAP, &[], [Operand::Imm(code.into())]));
    }

    /// Traps with a code if `condition` holds, in the middle of a block.
    #[track_caller]
    pub fn trap_if(&self, condition: Reg, code: u8) {
        if self.constant_of(condition).is_some_and(|known| !known.bit(0)) {
            return;
        }
        let (head, tail, resume) = self.split_here();
        let trapping = self.block_between(head, tail);
        self.switch_to(head);
        self.br_if(condition, trapping, tail);
        self.switch_to(trapping);
        self.trap_with(code);
        self.move_to(resume);
    }

    /// The values of `if_true` or those of `if_false`, of which only one runs, in the middle of a block.
    ///
    /// ```
    /// # use gisel_mir::{Builder, Function, Type};
    /// # let mut function = Function::new("safe_division", Default::default());
    /// # let b = Builder::new(&mut function);
    /// let [x, y] = b.parameters([Type::S32, Type::S32]);
    /// b.ret(b.if_else(b.ne(y, 0), || [b.udiv(x, y)], || [b.constant(Type::S32, 0)]));
    /// # assert!(function.to_string().contains("G_PHI"));
    /// ```
    #[track_caller]
    pub fn if_else<const N: usize>(
        &self,
        condition: Reg,
        if_true: impl FnOnce() -> [Reg; N],
        if_false: impl FnOnce() -> [Reg; N],
    ) -> [Reg; N] {
        let (head, tail, resume) = self.split_here();
        let true_block = self.block_between(head, tail);
        let false_block = self.block_between(true_block, tail);
        self.switch_to(head);
        self.br_if(condition, true_block, false_block);

        self.switch_to(true_block);
        let true_values = if_true();
        let true_end = self.block();
        self.br(tail);
        self.switch_to(false_block);
        let false_values = if_false();
        let false_end = self.block();
        self.br(tail);

        self.move_to(resume);
        let mut values = true_values;
        for (value, other) in values.iter_mut().zip(false_values).filter(|pair| *pair.0 != pair.1) {
            self.require_one_type("if_else", &[*value, other]);
            let phi = self.phi(self.type_for_copy(*value));
            self.add_incoming(phi, *value, true_end);
            self.add_incoming(phi, other, false_end);
            *value = phi;
        }
        values
    }

    /// Cuts the block at the builder. It gives both halves, and the position at which to go on.
    #[doc(hidden)]
    pub fn split_here(&self) -> (Block, Block, Position) {
        let (head, tail) = self.edit(|f| f.split_block(self.position()));
        (head, tail, self.read(|f| f.insts(tail).next()).map_or(Position::End(tail), Position::Before))
    }

    /// A new block after `previous`, which keeps alive the physical registers that `tail` reads.
    #[doc(hidden)]
    pub fn block_between(&self, previous: Block, tail: Block) -> Block {
        self.edit(|f| {
            let block = f.insert_block_after(previous);
            f.body.blocks[block.index()].live_ins = f.body.blocks[tail.index()].live_ins.clone();
            block
        })
    }

    /// A loop that runs at least once, in the middle of a block.
    ///
    /// `body` takes the state, and returns the next state and whether to go round again.
    /// The result is the last state, and the builder is left after the loop.
    pub fn repeat<const N: usize>(&self, start: [Reg; N], body: impl FnOnce([Reg; N]) -> ([Reg; N], Reg)) -> [Reg; N] {
        let (head, tail, resume) = self.split_here();
        let round = self.block_between(head, tail);
        self.edit(|f| f.add_successor(head, round));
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
