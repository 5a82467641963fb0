//! The variables in the `.param` space that a function's values get, as PTX's ABI says.

use gisel_legalizer::Signature;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{CallAttributes, Function, Inst, Passing, Role, Type};

use crate::error::{Refusable, Refusal, refuse};

/// No launch and no call takes more bytes of parameters.
pub(super) const MAX_BY_VALUE: u32 = 1 << 15;
pub(super) const RESULT: &str = "$result";

/// The declaration of one variable.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum Variable {
    Scalar { bits: u32 },
    Array { bytes: u32, align: u32 },
}

/// Where one register of a call lies.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) variable: usize,
    pub(super) offset: u32,
    /// How many bits of the variable it has. The pointer of a `byval` argument has none.
    pub(super) bits: u32,
    pub(super) passing: Passing,
}

/// The variables of the arguments or of the results, and the place of each register in those.
#[derive(Default)]
pub(super) struct Places {
    pub(super) variables: Vec<Variable>,
    pub(super) parts: Vec<Part>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) struct Prototype {
    pub(super) is_kernel: bool,
    pub(super) result: Option<Variable>,
    pub(super) parameters: Vec<Variable>,
}

impl Variable {
    pub(super) fn spelled(self, name: &str) -> String {
        match self {
            Variable::Scalar { bits } => format!(".param .b{bits} {name}"),
            Variable::Array { bytes, align } => format!(".param .align {align} .b8 {name}[{bytes}]"),
        }
    }
}

impl Places {
    /// `whole` gives the values that the parts were cut from, unless it is empty. A kernel's scalars keep their sizes.
    pub(super) fn new(
        parts: &[(Type, Passing)],
        whole: &mut dyn Iterator<Item = (u32, u32)>,
        by_value: impl Fn(usize) -> Option<(u32, u32)>,
        is_kernel: bool,
    ) -> Refusable<Self> {
        let mut places = Places::default();
        while let Some(&(ty, passing)) = parts.get(places.parts.len()) {
            let variable = places.variables.len();
            let (lanes, lane_bits) =
                whole.next().unwrap_or((if ty.is_vector() { ty.lanes() } else { 1 }, ty.element_bits()));
            let bits = lanes.saturating_mul(lane_bits).max(1);
            let (own, part_bits) = match by_value(places.parts.len()) {
                Some((bytes @ 1..=MAX_BY_VALUE, align)) => (Variable::Array { bytes, align }, 0),
                Some(_) => return refuse(format!("a `byval` argument has 1 to {MAX_BY_VALUE} bytes in")),
                None if bits > 8 * MAX_BY_VALUE || (lanes > 1 && (lane_bits < 8 || !lane_bits.is_power_of_two())) => {
                    return refuse(format!("PTX has no parameter with {lanes} lanes of {lane_bits} bits for"));
                }
                None if lanes == 1 && bits <= 64 && (passing != Passing::Float || bits > 16) => {
                    let bits = bits.next_power_of_two().max(if is_kernel { 8 } else { 32 });
                    (Variable::Scalar { bits }, bits)
                }
                None => {
                    let align = bits.div_ceil(8).next_power_of_two().min(if lanes > 1 { 128 } else { 16 });
                    let part_bits =
                        if ty.is_vector() { ty.bits() } else { lane_bits.min(ty.bits()).next_power_of_two() };
                    (Variable::Array { bytes: bits.div_ceil(8).next_multiple_of(align), align }, part_bits)
                }
            };
            let count = if part_bits == 0 { 1 } else { bits.div_ceil(part_bits) };
            places.variables.push(own);
            places.parts.extend((0..count).map(|at| Part {
                variable,
                offset: at * part_bits / 8,
                bits: part_bits,
                passing,
            }));
        }
        if places.parts.len() == parts.len() { Ok(places) } else { refuse("the `whole` types do not fit the parts of") }
    }

    pub(super) fn of_arguments(
        signature: &[(Type, Passing)],
        whole: &mut dyn Iterator<Item = (u32, u32)>,
        attributes: &CallAttributes,
        is_kernel: bool,
    ) -> Refusable<Self> {
        match attributes {
            _ if attributes.fixed().is_some() => refuse("variable arguments are not supported in"),
            _ if attributes.requires_tail() => refuse("PTX has no tail call for"),
            _ if attributes.has_flattened_arguments() => refuse("an array or a structure must be passed `byval` in"),
            _ => Places::new(signature, whole, |index| attributes.by_value(index), is_kernel),
        }
    }

    /// Several results share one variable, in which they lie as in a structure.
    pub(super) fn of_results(
        results: &[(Type, Passing)],
        whole: &mut dyn Iterator<Item = (u32, u32)>,
        attributes: &CallAttributes,
    ) -> Refusable<Self> {
        let whole: Vec<(u32, u32)> = whole.collect();
        let places = |keeps_sizes| Places::new(results, &mut whole.iter().copied(), |_| None, keeps_sizes);
        let Places { variables, mut parts } = places(true)?;
        if variables.len() < 2 {
            return places(false);
        }
        if attributes.has_packed_results() {
            return refuse("results that are not aligned to their sizes are not supported in");
        }
        let (mut end, mut align, mut starts) = (0u32, 1, Vec::new());
        for variable in variables {
            let (bytes, own_align) = match variable {
                Variable::Scalar { bits } => (bits / 8, bits / 8),
                Variable::Array { bytes, align } => (bytes, align.min(16)),
            };
            starts.push(end.next_multiple_of(own_align));
            (end, align) = (end.next_multiple_of(own_align) + bytes, align.max(own_align));
        }
        parts
            .iter_mut()
            .for_each(|part| *part = Part { variable: 0, offset: starts[part.variable] + part.offset, ..*part });
        Ok(Places { variables: vec![Variable::Array { bytes: end.next_multiple_of(align), align }], parts })
    }
}

/// The places of the results and of the arguments of `ABI_CALL`. `ABI_RETURN` has only results, and `ABI_PARAMS` only arguments.
pub(super) fn places(function: &Function, inst: Inst) -> Refusable<[Places; 2]> {
    let signature = Signature::of_call(function, inst);
    let attributes = signature.attributes();
    let is_kernel = function.opcode(inst) == ABI_PARAMS && function.declaration().annotations().is_kernel();
    let (results, arguments) = match function.opcode(inst) {
        ABI_CALL => (signature.results(), signature.arguments()),
        _ => (signature.arguments(), signature.results()),
    };
    let mut whole = attributes.whole_types().iter().copied();
    // The results come first, and take as many of the types as their parts need.
    let result_count = Places::new(results, &mut whole.clone(), |_| None, true)?.variables.len();
    let results = Places::of_results(results, &mut whole.by_ref().take(result_count), attributes)?;
    Ok([results, Places::of_arguments(arguments, &mut whole, attributes, is_kernel)?])
}

impl Prototype {
    pub(super) fn of_function(function: &Function) -> Refusable<Self> {
        let annotations = function.declaration().annotations();
        if annotations.parameter_roles().iter().any(|role| role.1 != Role::GridConstant) {
            return refuse("images and samplers are not supported");
        }
        let variables = |opcode, side: usize| match function.all_insts().find(|&inst| function.opcode(inst) == opcode) {
            Some(inst) => {
                Ok(places(function, inst).map_err(|refusal| refusal.at(function, inst))?[side].variables.clone())
            }
            None => Ok::<_, Refusal>(Vec::new()),
        };
        let (mut parameters, result) = (variables(ABI_PARAMS, 1)?, variables(ABI_RETURN, 0)?.pop());
        for (index, stated) in annotations.parameter_aligns() {
            if let Some(Variable::Array { align, .. }) = parameters.get_mut(index as usize) {
                *align = stated.max(*align);
            }
        }
        if annotations.is_kernel() && result.is_some() {
            return refuse("a kernel returns nothing");
        }
        Ok(Prototype { is_kernel: annotations.is_kernel(), result, parameters })
    }

    /// With the name `_` it is what `.callprototype` takes.
    pub(super) fn spelled(&self, name: &str) -> String {
        let is_unnamed = name == "_";
        let result = self.result.map(|own| format!("({}) ", own.spelled(if is_unnamed { name } else { RESULT })));
        let parameter = |(at, own): (usize, &Variable)| {
            own.spelled(&if is_unnamed { name.to_owned() } else { format!("{name}_param_{at}") })
        };
        let parameters = Vec::from_iter(self.parameters.iter().enumerate().map(parameter)).join(", ");
        let kind = if is_unnamed {
            ".callprototype"
        } else if self.is_kernel {
            ".entry"
        } else {
            ".func"
        };
        format!("{kind} {}{name} ({parameters})", result.unwrap_or_default())
    }
}
