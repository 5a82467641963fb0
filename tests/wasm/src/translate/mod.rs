//! One WebAssembly function as a [`Function`].
//!
//! The operand stack exists only here: it holds the register of each value. Locals are variables of the
//! [`FunctionBuilder`], and so are the values that a branch carries.

mod control;
mod memory;
mod numbers;
mod tables;
mod vectors;

use anyhow::{Result, bail};
use gisel_legalizer::mir::{Function, FunctionBuilder, Reg, Type, Variable, WideInt};
use wasmparser::{FunctionBody, Operator};

use self::control::Frame;
use crate::module::{Module, signature, symbol, type_of, types_of};
use crate::trap::Trap;

struct Translator<'a, 'f> {
    b: &'a FunctionBuilder<'f>,
    module: &'a Module<'a>,
    locals: Vec<Variable>,
    stack: Vec<Reg>,
    frames: Vec<Frame>,
}

/// Fills an empty function with the function of a module at `index`.
pub fn translate(module: &Module<'_>, index: u32, body: &FunctionBody<'_>, function: &mut Function) -> Result<()> {
    let ty = module.function_type(index);
    let b = FunctionBuilder::new(function);
    b.seal_block(b.block());
    let mut translator = Translator { b: &b, module, locals: Vec::new(), stack: Vec::new(), frames: Vec::new() };

    for (value, ty) in b.parameter_list(&types_of(ty.params())).into_iter().zip(types_of(ty.params())) {
        translator.add_local(ty, value);
    }
    for locals in body.get_locals_reader()? {
        let (count, ty) = locals?;
        let zero = translator.constant(type_of(ty), 0);
        (0..count).for_each(|_| translator.add_local(type_of(ty), zero));
    }

    // The body is a block, whose results the function returns.
    translator.open_block(&[], &types_of(ty.results()));
    for operator in body.get_operators_reader()? {
        translator.operator(&operator?)?;
    }
    let passing = signature(ty).results().iter().map(|result| result.1).collect::<Vec<_>>();
    b.ret_with(&translator.stack.into_iter().zip(passing).collect::<Vec<_>>());
    b.finish();
    Ok(())
}

impl Translator<'_, '_> {
    fn add_local(&mut self, ty: Type, value: Reg) {
        let local = self.b.declare_var(ty);
        self.b.def_var(local, value);
        self.locals.push(local);
    }

    fn push(&mut self, value: Reg) {
        self.stack.push(value);
    }

    /// The top `N` values, the deepest first.
    fn pop<const N: usize>(&mut self) -> [Reg; N] {
        self.pop_list(N).try_into().expect("the list has that length")
    }

    fn pop_list(&mut self, count: usize) -> Vec<Reg> {
        self.stack.split_off(self.stack.len() - count)
    }

    /// Replaces the top `N` values with what `build` makes of them.
    fn apply<const N: usize>(&mut self, build: impl FnOnce(&Self, [Reg; N]) -> Reg) {
        let operands = self.pop();
        self.push(build(self, operands));
    }

    /// The value of any type with these bits.
    fn constant(&self, ty: Type, bits: u128) -> Reg {
        let lane = |index: u32| {
            let bits = WideInt::new(ty.element_bits(), bits >> (index * ty.element_bits()));
            match ty.element().kind() {
                gisel_legalizer::mir::ScalarKind::Float(_) => self.b.float_constant(ty.element(), &bits),
                _ => self.b.constant(ty.element(), bits),
            }
        };
        self.b.build_vector(&(0..ty.lanes()).map(lane).collect::<Vec<_>>())
    }

    fn trap_if(&self, condition: Reg, trap: Trap) {
        self.b.trap_if(condition, trap as u8);
    }

    fn operator(&mut self, operator: &Operator<'_>) -> Result<()> {
        let is_known = self.control(operator)?
            || self.variable(operator)
            || self.memory(operator)
            || self.table(operator)
            || self.number(operator)
            || self.vector(operator);
        if !is_known {
            let text = format!("{operator:?}");
            bail!("the front end has no `{}`", text.split(' ').next().unwrap_or_default());
        }
        Ok(())
    }

    /// Translates an operator on the stack, the locals or the globals, and says whether it was one.
    fn variable(&mut self, operator: &Operator<'_>) -> bool {
        let b = self.b;
        let global = |index: u32| b.global_address(&symbol("global", index));
        match *operator {
            Operator::Nop => {}
            Operator::Drop => _ = self.pop::<1>(),
            Operator::Select | Operator::TypedSelect { .. } => {
                self.apply(|_, [x, y, condition]| b.select(b.ne(condition, 0), x, y));
            }
            Operator::LocalGet { local_index } => self.push(b.use_var(self.locals[local_index as usize])),
            Operator::LocalSet { local_index } => {
                let [value] = self.pop();
                b.def_var(self.locals[local_index as usize], value);
            }
            Operator::LocalTee { local_index } => {
                b.def_var(self.locals[local_index as usize], self.stack[self.stack.len() - 1]);
            }
            // Like the memory, globals are little-endian.
            Operator::GlobalGet { global_index } => {
                let ty = type_of(self.module.globals[global_index as usize].ty.content_type);
                self.push(b.little_endian(b.load(ty, global(global_index), 16)));
            }
            Operator::GlobalSet { global_index } => {
                let [value] = self.pop();
                b.store(b.little_endian(value), global(global_index), 16);
            }

            _ => return false,
        }
        true
    }
}
