//! Variables that may be assigned many times, turned into SSA form as the function is built.
//!
//! The method is that of Braun and others, "Simple and Efficient Construction of Static Single Assignment Form".
//! A read looks for an assignment in its block, and then in the predecessors. Where those are several, or not all known
//! yet, it makes a phi. Trivial phis are removed only at the end, so a register that was handed out stays valid.

use std::cell::RefCell;
use std::ops::Deref;

use rustc_hash::FxHashMap;

use super::{Builder, checks};
use crate::op::*;
use crate::{Block, Function, Position, Reg, Type};

/// A variable of a [`FunctionBuilder`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Variable(u32);

/// A [`Builder`] with variables, for a front end. It makes the phis.
///
/// ```
/// use gisel_mir::{Function, FunctionBuilder, Type};
///
/// // sum = 0; while n != 0 { sum += n; n -= 1 }; return sum
/// let mut function = Function::new("triangle", Default::default());
/// let b = FunctionBuilder::new(&mut function);
/// let [n, sum] = [Type::S32; 2].map(|ty| b.declare_var(ty));
/// let [test, body, exit] = [(); 3].map(|()| b.new_block());
/// b.def_var(n, b.parameters([Type::S32])[0]);
/// b.def_var(sum, b.constant(Type::S32, 0));
/// b.br(test);
///
/// b.switch_to(test);
/// b.br_if(b.ne(b.use_var(n), 0), body, exit);
///
/// b.switch_to(body);
/// b.seal_block(body);
/// b.def_var(sum, b.add(b.use_var(sum), b.use_var(n)));
/// b.def_var(n, b.sub(b.use_var(n), 1));
/// b.br(test);
///
/// b.switch_to(exit);
/// b.ret([b.use_var(sum)]);
/// b.finish();
/// assert_eq!(function.to_string().matches("G_PHI").count(), 2);
/// ```
///
/// Build each block from its top to its end: a variable has the value that its block last gave it.
pub struct FunctionBuilder<'f> {
    builder: Builder<'f>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    types: Vec<Type>,
    /// The value of each variable at the end of each block, as far as that is built.
    values: FxHashMap<(Block, Variable), Reg>,
    blocks: FxHashMap<Block, BlockState>,
    /// The phis in sealed blocks that have yet to get their inputs.
    unfilled: Vec<(Block, Variable, Reg)>,
}

#[derive(Default)]
struct BlockState {
    predecessors: Vec<Block>,
    is_sealed: bool,
    /// The phis that wait for the block to be sealed.
    waiting: Vec<(Variable, Reg)>,
}

impl<'f> Deref for FunctionBuilder<'f> {
    type Target = Builder<'f>;

    fn deref(&self) -> &Builder<'f> {
        &self.builder
    }
}

impl<'f> FunctionBuilder<'f> {
    /// A builder at the end of the function's last block, which is made if there is none.
    pub fn new(function: &'f mut Function) -> Self {
        let edges = function.blocks().flat_map(|from| function.successors(from).map(move |to| (from, to))).collect();
        function.new_edges = Some(edges);
        FunctionBuilder { builder: Builder::new(function), state: RefCell::default() }
    }

    /// A new variable. Until it is assigned, its value is undefined.
    pub fn declare_var(&self, ty: Type) -> Variable {
        let types = &mut self.state.borrow_mut().types;
        types.push(ty);
        Variable(types.len() as u32 - 1)
    }

    /// Assigns a variable.
    ///
    /// # Panics
    /// If the value does not have the variable's type, or another builder declared the variable.
    #[track_caller]
    pub fn def_var(&self, variable: Variable, value: Reg) {
        let ty = self.state.borrow().types[variable.0 as usize];
        self.require(|| checks::same_type("def_var", ty, self.ty(value)));
        let value = self.with_kind(ty, value);
        self.state.borrow_mut().values.insert((self.block(), variable), value);
    }

    /// The value that a variable has here.
    ///
    /// # Panics
    /// If another builder declared the variable, or a sealed block has got a new predecessor.
    #[track_caller]
    pub fn use_var(&self, variable: Variable) -> Reg {
        let state = &mut self.state.borrow_mut();
        self.learn_edges(state);
        let value = self.value_in(state, self.block(), variable);
        self.fill_phis(state);
        value
    }

    /// Says that every branch to a block has been built. Reads in it then see through to its predecessors, so that
    /// constants fold. A block that is never sealed gets the same phis in the end.
    ///
    /// # Panics
    /// If a sealed block has got a new predecessor.
    #[track_caller]
    pub fn seal_block(&self, block: Block) {
        let state = &mut self.state.borrow_mut();
        self.learn_edges(state);
        let of_block = state.blocks.entry(block).or_default();
        of_block.is_sealed = true;
        let waiting = std::mem::take(&mut of_block.waiting);
        state.unfilled.extend(waiting.into_iter().map(|(variable, phi)| (block, variable, phi)));
        self.fill_phis(state);
    }

    /// Seals every block, and removes the blocks that nothing reaches and the phis that choose nothing.
    /// Without it the function is not complete.
    ///
    /// # Panics
    /// If a sealed block has got a new predecessor.
    #[track_caller]
    pub fn finish(self) {
        for block in self.read(Function::reverse_postorder) {
            self.seal_block(block);
        }
        self.edit(|f| {
            f.new_edges = None;
            f.remove_unreachable_blocks();
            f.remove_trivial_phis();
        });
    }

    #[track_caller]
    fn learn_edges(&self, state: &mut State) {
        for (from, to) in self.edit(|f| f.new_edges.replace(Vec::new())).unwrap_or_default() {
            let of_block = state.blocks.entry(to).or_default();
            assert!(!of_block.is_sealed, "a branch from {from:?} to {to:?} was built after `seal_block` of the latter");
            of_block.predecessors.push(from);
        }
    }

    /// The value at the end of a block. It walks up while there is one way in.
    fn value_in(&self, state: &mut State, start: Block, variable: Variable) -> Reg {
        let ty = state.types[variable.0 as usize];
        let mut passed = Vec::new();
        let mut block = start;
        let value = loop {
            if let Some(&value) = state.values.get(&(block, variable)) {
                break value;
            }
            passed.push(block);
            // A cycle with no other way in is never entered.
            let is_cycle = passed.len() > state.blocks.len() + 1;
            let of_block = state.blocks.entry(block).or_default();
            match of_block.predecessors[..] {
                [only] if of_block.is_sealed && !is_cycle => block = only,
                [] | [_] if of_block.is_sealed => break self.undefined_at_top(block, ty),
                _ => {
                    let phi = self.elsewhere(Position::End(block), || self.phi(ty));
                    match of_block.is_sealed {
                        true => state.unfilled.push((block, variable, phi)),
                        false => of_block.waiting.push((variable, phi)),
                    }
                    break phi;
                }
            }
        };
        state.values.extend(passed.into_iter().map(|block| ((block, variable), value)));
        value
    }

    fn undefined_at_top(&self, block: Block, ty: Type) -> Reg {
        let top = self.read(|f| f.insts(block).find(|&inst| !matches!(f.opcode(inst), G_PHI | ABI_PARAMS)));
        self.elsewhere(top.map_or(Position::End(block), Position::Before), || self.undefined(ty))
    }

    fn fill_phis(&self, state: &mut State) {
        while let Some((block, variable, phi)) = state.unfilled.pop() {
            let predecessors = state.blocks[&block].predecessors.clone();
            if predecessors.is_empty() {
                self.make_undefined(block, phi);
            }
            for from in predecessors {
                self.add_incoming(phi, self.value_in(state, from, variable), from);
            }
        }
    }

    /// Gives the register of a phi with no inputs an undefined value in its place.
    fn make_undefined(&self, block: Block, phi: Reg) {
        let undefined = self.undefined_at_top(block, self.read(|f| f.ty(phi)));
        self.edit(|f| {
            f.def(phi).into_iter().for_each(|def| f.erase(def));
            f.rename(undefined, phi);
        });
    }
}
