//! From an action and an opcode to the code that does it. The algorithms live with their opcode families,
//! which never call back.

mod bitcast;
mod lanes;
mod lower;
mod narrow;
mod phi;
mod widen;

use gisel_rules::Action;

pub(crate) use self::widen::operand_extension;
use crate::lower::memory;
use crate::lower::retype::type_at;
use crate::prelude::*;
use crate::{Refusal, Replacement, calls};

impl Context<'_> {
    /// Does a generic step, as if a rule had asked for it. The operation need not be in the function.
    pub fn perform(&self, action: Action, op: &Operation) -> Rewritten {
        perform(self, action, op)
    }
}

fn perform(b: &Context<'_>, action: Action, op: &Operation) -> Rewritten {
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
        Action::Rewrite(pattern) => b
            .apply_pattern(pattern, op)
            .map_or_else(|| refuse(format!("the pattern at {pattern} does not apply")), done),
        Action::Emit(text) => calls::emit_sequence(b, op, text, &mut Default::default()),
        Action::Libcall => calls::libcall(b, op),
        Action::Custom(name) => {
            b.hooks.get(name).map_or_else(|| refuse(format!("there is no hook `{name}`")), |hook| hook(b, op))
        }
        Action::Unsupported(reason) => refuse(reason),
        _ => refuse("the action is not known"),
    }
}

/// Refuses a change of type that goes the wrong way, such as `widen` to a narrower scalar.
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
