//! Blocks, branches and calls.

use anyhow::Result;
use gisel_legalizer::mir::{Block, CallAttributes, Callee, Reg, Type, Variable};
use wasmparser::{BlockType, BrTable, FuncType, Operator};

use super::Translator;
use crate::module::{signature, symbol, type_of, types_of};
use crate::trap::Trap;

/// A block, with the variables that carry values to it.
#[derive(Clone)]
struct Label {
    block: Block,
    values: Vec<Variable>,
}

/// A `block`, a `loop` or an `if` that is open.
pub(super) struct Frame {
    /// Where a branch to it goes: the end, or the start of a loop.
    target: Label,
    end: Label,
    /// The `else` of an `if`, until it is reached.
    otherwise: Option<Label>,
    /// The height of the stack below its parameters.
    height: usize,
    /// Whether the code at hand follows a branch. It is `Some` with the number of frames that have opened since.
    dead_depth: Option<u32>,
}

impl Translator<'_, '_> {
    /// Translates an operator of control, or passes over one that nothing reaches, and says whether it did.
    pub(super) fn control(&mut self, operator: &Operator<'_>) -> Result<bool> {
        if self.passes_over(operator) {
            return Ok(true);
        }
        let b = self.b;
        match *operator {
            Operator::Block { blockty } => {
                let (parameters, results) = self.block_type(blockty);
                self.open_block(&parameters, &results);
            }
            Operator::Loop { blockty } => self.open_loop(blockty),
            Operator::If { blockty } => self.open_if(blockty),
            Operator::Else => self.reach_else(),
            Operator::End => self.reach_end(),
            Operator::Br { relative_depth } => self.branch(relative_depth),
            Operator::Return => self.branch(self.frames.len() as u32 - 1),
            Operator::BrIf { relative_depth } => {
                let [condition] = self.pop();
                let target = self.carry_to(relative_depth);
                let next = b.new_block();
                b.br_if(b.ne(condition, 0), target, next);
                self.enter(&Label { block: next, values: Vec::new() });
            }
            Operator::BrTable { ref targets } => self.branch_by_table(targets)?,
            Operator::Unreachable => {
                b.trap_with(Trap::Unreachable as u8);
                self.top().dead_depth = Some(0);
            }
            Operator::Call { function_index } => {
                let name = symbol("function", function_index);
                self.call(Callee::Function(&name), self.module.function_type(function_index));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn top(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("a valid function is inside its body")
    }

    fn passes_over(&mut self, operator: &Operator<'_>) -> bool {
        let Some(depth) = &mut self.top().dead_depth else { return false };
        match operator {
            Operator::Else | Operator::End if *depth == 0 => return false,
            Operator::End => *depth -= 1,
            Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } | Operator::TryTable { .. } => {
                *depth += 1
            }
            _ => {}
        }
        true
    }

    fn block_type(&self, ty: BlockType) -> (Vec<Type>, Vec<Type>) {
        match ty {
            BlockType::Empty => (Vec::new(), Vec::new()),
            BlockType::Type(result) => (Vec::new(), vec![type_of(result)]),
            BlockType::FuncType(index) => {
                let ty = &self.module.types[index as usize];
                (types_of(ty.params()), types_of(ty.results()))
            }
        }
    }

    fn new_label(&self, types: &[Type]) -> Label {
        Label { block: self.b.new_block(), values: types.iter().map(|&ty| self.b.declare_var(ty)).collect() }
    }

    /// Gives a label's variables the top of the stack, and gives its block.
    fn carry(&self, label: &Label) -> Block {
        let top = &self.stack[self.stack.len() - label.values.len()..];
        label.values.iter().zip(top).for_each(|(&variable, &value)| self.b.def_var(variable, value));
        label.block
    }

    fn carry_to(&self, depth: u32) -> Block {
        self.carry(&self.frames[self.frames.len() - 1 - depth as usize].target)
    }

    /// Goes on at a label that has all its branches.
    fn enter(&mut self, label: &Label) {
        self.b.seal_block(label.block);
        self.enter_unsealed(label);
    }

    fn enter_unsealed(&mut self, label: &Label) {
        self.b.switch_to(label.block);
        self.stack.extend(label.values.iter().map(|&variable| self.b.use_var(variable)));
    }

    pub(super) fn open_block(&mut self, parameters: &[Type], results: &[Type]) {
        let end = self.new_label(results);
        let height = self.stack.len() - parameters.len();
        self.frames.push(Frame { target: end.clone(), end, otherwise: None, height, dead_depth: None });
    }

    fn open_loop(&mut self, ty: BlockType) {
        let (parameters, results) = self.block_type(ty);
        let start = self.new_label(&parameters);
        self.open_block(&parameters, &results);
        self.b.br(self.carry(&start));
        self.pop_list(parameters.len());
        self.enter_unsealed(&start);
        self.top().target = start;
    }

    fn open_if(&mut self, ty: BlockType) {
        let [condition] = self.pop();
        let (parameters, results) = self.block_type(ty);
        let then = self.new_label(&[]);
        let otherwise = self.new_label(&parameters);
        self.b.br_if(self.b.ne(condition, 0), then.block, self.carry(&otherwise));
        self.open_block(&parameters, &results);
        self.top().otherwise = Some(otherwise);
        self.enter(&then);
    }

    /// Ends the code at hand with a branch to the end of its frame, unless it has branched.
    fn leave_arm(&mut self) {
        let end = self.top().end.clone();
        let height = self.top().height;
        if self.top().dead_depth.take().is_none() {
            self.b.br(self.carry(&end));
        }
        self.stack.truncate(height);
    }

    fn reach_else(&mut self) {
        self.leave_arm();
        let otherwise = self.top().otherwise.take().expect("a valid `else` has its `if`");
        self.enter(&otherwise);
    }

    fn reach_end(&mut self) {
        // An `else` that is left out passes its parameters on.
        if self.top().otherwise.is_some() {
            self.reach_else();
        }
        self.leave_arm();
        let frame = self.frames.pop().expect("a valid `end` has its frame");
        self.b.seal_block(frame.target.block);
        self.enter(&frame.end);
    }

    fn branch(&mut self, depth: u32) {
        self.b.br(self.carry_to(depth));
        self.top().dead_depth = Some(0);
    }

    fn branch_by_table(&mut self, table: &BrTable<'_>) -> Result<()> {
        let [index] = self.pop();
        let mut cases = Vec::new();
        for (number, depth) in (0..).zip(table.targets()) {
            cases.push((number, self.carry_to(depth?)));
        }
        self.b.switch(index, &cases, self.carry_to(table.default()));
        self.top().dead_depth = Some(0);
        Ok(())
    }

    pub(super) fn call(&mut self, callee: Callee<'_>, ty: &FuncType) {
        let signature = signature(ty);
        let values = self.pop_list(ty.params().len());
        let arguments: Vec<(Reg, _)> =
            values.into_iter().zip(signature.arguments().iter().map(|pair| pair.1)).collect();
        self.stack.extend(self.b.call_with_attributes(
            callee,
            signature.results(),
            &arguments,
            &CallAttributes::default(),
        ));
    }
}
