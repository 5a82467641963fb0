//! Blocks, branches, loops, calls and returns.

use super::Builder;
use crate::op::*;
use crate::{
    BadIntrinsicCall, Block, Function, Intrinsic, Operand, Operation, Position, Reg, Regs, ScalarKind, SymbolKind,
    SymbolOperand, Type,
};

/// How a value crosses a call, which its [plain](Type::plain) type does not say.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Passing {
    /// As an integer, a pointer or a vector, with unspecified bits above it.
    Bits,
    /// As a signed integer.
    Signed,
    /// As an unsigned integer.
    Unsigned,
    /// As a float.
    Float,
}

impl Passing {
    const LETTERS: [(char, Passing); 4] =
        [('b', Self::Bits), ('s', Self::Signed), ('u', Self::Unsigned), ('f', Self::Float)];

    /// `Float` for a type of a float kind, and otherwise `Bits`.
    pub fn of(ty: Type) -> Self {
        if matches!(ty.kind(), ScalarKind::Float(_)) { Self::Float } else { Self::Bits }
    }

    /// The operand of an `ABI_` instruction that says how each result, and then each argument, is passed.
    pub fn operand(function: &mut Function, values: impl IntoIterator<Item = Passing>) -> Operand {
        let letters: String = values.into_iter().map(|passing| Self::LETTERS[passing as usize].0).collect();
        Operand::Text(function.intern(&format!("passing({letters})")))
    }

    /// What [`Passing::operand`] wrote.
    pub fn read(function: &Function, operand: Operand) -> Option<Vec<Passing>> {
        let Operand::Text(text) = operand else { return None };
        let letters = function.text(text).strip_prefix("passing(")?.strip_suffix(')')?;
        letters.chars().map(|letter| Some(Self::LETTERS.iter().find(|entry| entry.0 == letter)?.1)).collect()
    }
}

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
        let state = start.map(|value| self.phi(self.ty(value)));
        let (next, again) = body(state);
        for index in 0..N {
            self.add_incoming(state[index], start[index], head);
            self.add_incoming(state[index], next[index], self.block());
        }
        self.br_if(again, round, tail);
        self.move_to(resume);
        next
    }

    fn passing(&self, results: &[Type], arguments: &[Reg]) -> Operand {
        self.edit(|f| {
            let types = results.iter().copied().chain(arguments.iter().map(|&argument| f.ty(argument)));
            let values: Vec<Passing> = types.map(Passing::of).collect();
            Passing::operand(f, values)
        })
    }

    /// The function's parameters. It must be the first instruction of the entry block.
    /// A type of a float kind, from [`Type::float`], is passed as a float.
    pub fn parameters<const N: usize>(&self, types: [Type; N]) -> [Reg; N] {
        let values = self.parameter_list(&types);
        std::array::from_fn(|index| values[index])
    }

    /// [`Builder::parameters`] for a number that is only known at run time.
    pub fn parameter_list(&self, types: &[Type]) -> Regs {
        self.emit(&Operation::new(ABI_PARAMS, types, [self.passing(types, &[])]))
    }

    /// Calls a function of the module. Each value is passed as [`Passing::of`] its type says.
    pub fn call(&self, callee: &str, results: &[Type], arguments: &[Reg]) -> Regs {
        self.abstract_call(SymbolKind::Global, callee, self.passing(results, arguments), results, arguments)
    }

    /// Calls a function or a library function, and says how each value is passed.
    pub fn call_with(
        &self,
        (kind, callee): (SymbolKind, &str),
        results: &[(Type, Passing)],
        arguments: &[(Reg, Passing)],
    ) -> Regs {
        let values = results.iter().map(|result| result.1).chain(arguments.iter().map(|argument| argument.1));
        let passing = self.edit(|f| Passing::operand(f, values));
        let results: Vec<Type> = results.iter().map(|result| result.0).collect();
        self.abstract_call(kind, callee, passing, &results, &arguments.iter().map(|a| a.0).collect::<Regs>())
    }

    fn abstract_call(
        &self,
        kind: SymbolKind,
        callee: &str,
        passing: Operand,
        results: &[Type],
        arguments: &[Reg],
    ) -> Regs {
        let callee = Operand::Symbol(SymbolOperand::new(kind, self.edit(|f| f.intern(callee))));
        let sources = [callee, passing].into_iter().chain(arguments.iter().map(|&argument| argument.into()));
        self.emit(&Operation::new(ABI_CALL, results, sources))
    }

    /// Returns from the function. Each value is passed as [`Passing::of`] its type says.
    pub fn ret(&self, values: impl IntoIterator<Item = Reg>) {
        let values: Regs = values.into_iter().collect();
        let sources = [self.passing(&[], &values)].into_iter().chain(values.iter().map(|&value| value.into()));
        self.emit(&Operation::new(ABI_RETURN, &[], sources));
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
