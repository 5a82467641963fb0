//! The types of a call.

use gisel_mir::{CallAttributes, Function, Inst, Passing};

use crate::Refusal;
use crate::prelude::*;

/// The results and arguments of a call, each with how it is passed.
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Signature {
    pub(super) results: Vec<(Type, Passing)>,
    pub(super) arguments: Vec<(Type, Passing)>,
    pub(super) attributes: CallAttributes,
}

impl Signature {
    /// A signature.
    pub fn new(results: &[(Type, Passing)], arguments: &[(Type, Passing)]) -> Self {
        Signature { results: results.to_vec(), arguments: arguments.to_vec(), attributes: CallAttributes::default() }
    }

    /// The same signature with a convention, variable arguments or `byval` ones.
    pub fn with_attributes(self, attributes: CallAttributes) -> Self {
        Signature { attributes, ..self }
    }

    /// The attributes.
    pub fn attributes(&self) -> &CallAttributes {
        &self.attributes
    }

    /// The results.
    pub fn results(&self) -> &[(Type, Passing)] {
        &self.results
    }

    /// The arguments.
    pub fn arguments(&self) -> &[(Type, Passing)] {
        &self.arguments
    }

    /// The signature of an `ABI_CALL`, before it is legalized.
    /// Of an `ABI_PARAMS` the parameters are its results, and of an `ABI_RETURN` the values are its arguments.
    pub fn of_call(function: &Function, inst: Inst) -> Self {
        let letters = function.sources(inst).iter().find_map(|&operand| Passing::read(function, operand));
        let is_indirect = function.opcode(inst) == ABI_CALL && function.source_reg(inst, 0).is_some();
        let regs = function.results(inst).chain(function.source_regs(inst).skip(is_indirect.into()));
        let mut results: Vec<_> = regs.map(|reg| function.ty(reg).plain()).zip(letters.unwrap_or_default()).collect();
        let arguments = results.split_off(function.result_count(inst).min(results.len()));
        let attributes = function.sources(inst).iter().find_map(|&operand| CallAttributes::read(function, operand));
        Signature { results, arguments, attributes: attributes.unwrap_or_default() }
    }

    /// The signature of a function that the builder made, before it is legalized.
    /// One that never returns has no results.
    pub fn of_function(function: &Function) -> Self {
        let first = |opcode| function.all_insts().find(|&inst| function.opcode(inst) == opcode);
        let [parameters, returned] = [ABI_PARAMS, ABI_RETURN]
            .map(|opcode| first(opcode).map(|inst| Self::of_call(function, inst)).unwrap_or_default());
        let convention = function.declaration().calling_convention();
        let attributes = convention.into_iter().fold(parameters.attributes, CallAttributes::with_convention);
        Signature { results: returned.arguments, arguments: parameters.results, attributes }
    }

    /// The results and the register sources of an `ABI_` instruction.
    pub(super) fn of(b: &Context<'_>, op: &Operation) -> Result<Self, Refusal> {
        let first = Self::first_value(op);
        let types = op
            .results()
            .iter()
            .copied()
            .chain(op.sources()[first..].iter().filter_map(|source| source.reg()).map(|reg| b.ty(reg)));
        let passing = b.read(|f| Passing::read(f, op.sources()[first - 1])).unwrap_or_default();
        let mut results: Vec<(Type, Passing)> = types.zip(passing).collect();
        if results.len() != op.results().len() + op.sources().len() - first {
            return refuse("it does not say how each value is passed");
        }
        let arguments = results.split_off(op.results().len());
        let attributes = b.read(|f| CallAttributes::read(f, op.sources()[first - 1])).unwrap_or_default();
        let values = if op.opcode() == ABI_PARAMS { &results } else { &arguments };
        check_attributes(&attributes, values.len())?;
        Ok(Signature { results, arguments, attributes })
    }

    /// The index of the first source that is passed.
    pub(super) fn first_value(op: &Operation) -> usize {
        if op.opcode() == ABI_CALL { 2 } else { 1 }
    }
}

/// Refuses attributes that speak of more than `count` arguments.
pub(super) fn check_attributes(attributes: &CallAttributes, count: usize) -> Result<(), Refusal> {
    if let Some(index) = attributes.by_value_indices().find(|&index| index >= count) {
        return refuse(format!("`byval={index}` names no argument: they count from 0, and there are {count}"));
    }
    match attributes.fixed() {
        Some(fixed) if fixed > count => {
            refuse(format!("`fixed={fixed}` is more than the number of arguments, {count}"))
        }
        _ => Ok(()),
    }
}

pub(super) fn extension(passing: Passing) -> Extension {
    match passing {
        Passing::Signed => Extension::Sign,
        Passing::Unsigned => Extension::Zero,
        _ => Extension::Any,
    }
}
