//! From an action and an opcode to the code that does it. The algorithms live with their opcode families.

mod bitcast;
mod lanes;
mod lower;
mod narrow;
mod phi;
mod widen;

use gisel_mir::Flags;
use gisel_rules::Action;

pub(crate) use self::lanes::on_pieces;
pub(crate) use self::widen::{extended, plain_widening};
use crate::prelude::*;
use crate::{Refusal, Replacement, calls, memory};

pub(crate) fn perform(b: &Context<'_>, action: Action, op: &Operation) -> Rewritten {
    check_direction(b, action, op)?;
    match action {
        Action::Legal => Ok(Replacement::Keep),
        Action::Widen(index, to) => widen::widen(b, op, index, to),
        Action::Narrow(index, to) => narrow::narrow(b, op, index, to),
        Action::More(index, to) => lanes::more(b, op, index, to.lanes()),
        Action::Fewer(index, to) => lanes::fewer(b, op, index, to.lanes()),
        Action::Bitcast(index, to) => bitcast::bitcast(b, op, index, to),
        Action::Split(to) => memory::access::split(b, op, to),
        Action::Lower(method) => lower::lower(b, op, method),
        Action::Libcall => calls::libcall(b, op),
        Action::Custom(name) => {
            b.target.hook(name).map_or_else(|| refuse(format!("there is no hook `{name}`")), |hook| hook(b, op))
        }
        Action::Unsupported(reason) => refuse(reason),
        _ => refuse("the action is not known"),
    }
}

/// The type that an operation has at a type index.
pub(crate) fn type_at(b: &Context<'_>, op: &Operation, index: usize) -> Option<Type> {
    let result = (0..op.results().len().min(2)).find(|&at| op.result_type_index(at) == Some(index));
    let source = || (0..op.sources().len()).find(|&at| op.source_type_index(at) == Some(index));
    result.map(|at| op.results()[at]).or_else(|| Some(b.ty(op.sources()[source()?].reg()?)))
}

fn check_direction(b: &Context<'_>, action: Action, op: &Operation) -> Result<(), Refusal> {
    let (Action::Widen(index, to)
    | Action::Narrow(index, to)
    | Action::More(index, to)
    | Action::Fewer(index, to)
    | Action::Bitcast(index, to)) = action
    else {
        return Ok(());
    };
    let Some(from) = type_at(b, op, index) else { return refuse(format!("{} has no type{index}", op.opcode())) };
    let scalars = from.element().is_scalar() && to.element().is_scalar();
    let (fits, relation) = match action {
        Action::Widen(..) => (scalars && to.element_bits() > from.element_bits(), "a wider scalar than"),
        Action::Narrow(..) => (scalars && to.element_bits() < from.element_bits(), "a narrower scalar than"),
        Action::More(..) => (to.lanes() > from.lanes(), "longer than"),
        Action::Fewer(..) => (to.lanes() < from.lanes(), "shorter than"),
        _ => (
            to.bits() == from.bits() && to.is_scalable() == from.is_scalable() && to != from,
            "another type with the size of",
        ),
    };
    if fits { Ok(()) } else { refuse(format!("{to} is not {relation} {from}")) }
}

pub(crate) fn no_such_action(action: &str, op: &Operation, index: usize) -> Rewritten {
    refuse(format!("{} has no way to {action} type{index}", op.opcode()))
}

/// The operation at another type for one type index: its sources go through `convert`, and its results through
/// `restore`, which gets their old type. Flags that the change could make false are dropped.
pub(crate) fn retyped(
    b: &Context<'_>,
    op: &Operation,
    (index, to): (usize, Type),
    convert: impl Fn(Reg) -> Reg,
    restore: impl Fn(Type, Reg) -> Reg,
) -> Regs {
    let mut new = op.clone().with_flags(op.flags() - Flags::INTEGER_POISON);
    for at in (0..op.sources().len()).filter(|&at| op.source_type_index(at) == Some(index)) {
        new.sources_mut()[at] = convert(op.reg(at)).into();
    }
    let changed = || (0..op.results().len()).filter(|&at| op.result_type_index(at) == Some(index));
    changed().for_each(|at| new.results_mut()[at] = to);
    let mut results = b.build(&new);
    changed().for_each(|at| results[at] = restore(op.results()[at], results[at]));
    results
}
