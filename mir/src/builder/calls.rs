//! Parameters, calls and returns.

use super::Builder;
use crate::op::*;
use crate::{
    CallAttributes, Callee, MemOperand, Operand, Operation, Passing, Reg, Regs, SymbolKind, SymbolOperand, Type,
};

fn by_kind(types: &[Type]) -> Vec<(Type, Passing)> {
    types.iter().map(|&ty| (ty, Passing::of(ty))).collect()
}

impl Builder<'_> {
    fn passed_by_kind(&self, values: impl IntoIterator<Item = Reg>) -> Vec<(Reg, Passing)> {
        values.into_iter().map(|value| (value, Passing::of(self.read(|f| f.ty(value))))).collect()
    }

    fn abstract_instruction(
        &self,
        (opcode, callee): (crate::Opcode, Option<Operand>),
        results: &[(Type, Passing)],
        arguments: &[(Reg, Passing)],
        attributes: &CallAttributes,
    ) -> Regs {
        let values = results.iter().map(|result| result.1).chain(arguments.iter().map(|argument| argument.1));
        let passing = self.edit(|f| attributes.operand(f, values));
        let types: Vec<Type> = results.iter().map(|result| result.0).collect();
        let sources = callee.into_iter().chain([passing]).chain(arguments.iter().map(|argument| argument.0.into()));
        self.emit(&Operation::new(opcode, &types, sources))
    }

    /// The function's parameters. It must be the first instruction of the entry block.
    /// A type of a float kind, from [`Type::float`], is passed as a float.
    pub fn parameters<const N: usize>(&self, types: [Type; N]) -> [Reg; N] {
        let values = self.parameter_list(&types);
        std::array::from_fn(|index| values[index])
    }

    /// [`Builder::parameters`] for a number that is only known at run time.
    pub fn parameter_list(&self, types: &[Type]) -> Regs {
        self.parameters_with(&by_kind(types), &CallAttributes::default())
    }

    /// [`Builder::parameters`] that says how each is passed. Those after the fixed ones are read where a variadic
    /// call puts them.
    pub fn parameters_with(&self, parameters: &[(Type, Passing)], attributes: &CallAttributes) -> Regs {
        self.abstract_instruction((ABI_PARAMS, None), parameters, &[], attributes)
    }

    /// Calls a function of the module. Each value is passed as [`Passing::of`] its type says.
    pub fn call(&self, callee: &str, results: &[Type], arguments: &[Reg]) -> Regs {
        self.call_by_kind(Callee::Function(callee), results, arguments, &CallAttributes::default())
    }

    /// [`Builder::call`] of the function at an address.
    pub fn call_indirect(&self, address: Reg, results: &[Type], arguments: &[Reg]) -> Regs {
        self.call_by_kind(Callee::Address(address), results, arguments, &CallAttributes::default())
    }

    /// [`Builder::call`] of a variadic function. C's promotions of the variable arguments are the caller's to make.
    pub fn call_variadic(&self, callee: &str, results: &[Type], fixed: &[Reg], variable: &[Reg]) -> Regs {
        let attributes = CallAttributes::default().with_fixed(fixed.len());
        self.call_by_kind(Callee::Function(callee), results, &[fixed, variable].concat(), &attributes)
    }

    /// Calls a function and returns its results. The call becomes a jump where the conventions allow that.
    pub fn tail_call(&self, callee: Callee<'_>, results: &[Type], arguments: &[Reg]) {
        self.ret(self.call_by_kind(callee, results, arguments, &CallAttributes::default().with_tail()));
    }

    fn call_by_kind(
        &self,
        callee: Callee<'_>,
        results: &[Type],
        arguments: &[Reg],
        attributes: &CallAttributes,
    ) -> Regs {
        self.call_with_attributes(
            callee,
            &by_kind(results),
            &self.passed_by_kind(arguments.iter().copied()),
            attributes,
        )
    }

    /// Calls a function or a library function, and says how each value is passed.
    pub fn call_with(
        &self,
        (kind, callee): (SymbolKind, &str),
        results: &[(Type, Passing)],
        arguments: &[(Reg, Passing)],
    ) -> Regs {
        let callee = self.symbol(kind, callee);
        self.abstract_instruction((ABI_CALL, Some(callee)), results, arguments, &CallAttributes::default())
    }

    /// Any call: direct or indirect, variadic, with `byval` arguments, or in another convention.
    pub fn call_with_attributes(
        &self,
        callee: Callee<'_>,
        results: &[(Type, Passing)],
        arguments: &[(Reg, Passing)],
        attributes: &CallAttributes,
    ) -> Regs {
        let callee = match callee {
            Callee::Function(name) => self.symbol(SymbolKind::Global, name),
            Callee::Libcall(name) => self.symbol(SymbolKind::External, name),
            Callee::Address(address) => address.into(),
        };
        self.abstract_instruction((ABI_CALL, Some(callee)), results, arguments, attributes)
    }

    /// `G_VASTART`: makes the `va_list` at an address start after the fixed parameters of this variadic function.
    pub fn va_start(&self, list: Reg) {
        let memory = MemOperand::store(self.ty(list), 1).with_address_space(self.ty(list).address_space().unwrap_or(0));
        self.emit(&Operation::new(G_VASTART, &[], [list]).with_memory(&[memory]));
    }

    /// `G_VAARG`: the next argument of a `va_list`, from where the convention passes one of this type.
    pub fn va_arg(&self, ty: Type, list: Reg) -> Reg {
        // No alignment is stated, since the convention gives it.
        self.raw(G_VAARG, ty, &[list.into(), Operand::Imm(0)])
    }

    /// Copies a `va_list`.
    pub fn va_copy(&self, to: Reg, from: Reg) {
        let sources = [self.symbol(SymbolKind::Intrinsic, "llvm.va_copy"), to.into(), from.into()];
        self.emit(&Operation::new(G_INTRINSIC_W_SIDE_EFFECTS, &[], sources));
    }

    /// The value of the stack protector's guard.
    pub fn stack_guard(&self) -> Reg {
        let pointer = self.read(|f| f.layout().pointer(0));
        self.raw(G_INTRINSIC_W_SIDE_EFFECTS, pointer, &[self.symbol(SymbolKind::Intrinsic, "llvm.stackguard")])
    }

    fn symbol(&self, kind: SymbolKind, name: &str) -> Operand {
        Operand::Symbol(SymbolOperand::new(kind, self.edit(|f| f.intern(name))))
    }

    /// Returns from the function. Each value is passed as [`Passing::of`] its type says.
    pub fn ret(&self, values: impl IntoIterator<Item = Reg>) {
        self.ret_with(&self.passed_by_kind(values));
    }

    /// [`Builder::ret`] that says how each value is passed.
    pub fn ret_with(&self, values: &[(Reg, Passing)]) {
        self.abstract_instruction((ABI_RETURN, None), &[], values, &CallAttributes::default());
    }
}
