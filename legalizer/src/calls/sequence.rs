//! The action `emit`: instructions that a rule gives as MIR text, such as those that make the address of a global.

use super::template::{self, Fields, Template};
use super::{CallState, nesting};
use crate::prelude::*;

/// Ends the instruction that takes over the memory operand.
const MEMORY: &str = ":: {memory}";

pub(crate) fn emit_sequence(b: &Context<'_>, op: &Operation, text: &str, state: &mut CallState) -> Rewritten {
    if op.results().len() > 1 {
        return refuse("`emit` gives at most one result");
    }
    let is_call = text.contains("{preserved}")
        || template::text(b.config(), "Abi.setup")
            .and_then(template::last_opcode)
            .is_some_and(|setup| text.contains(setup));
    if is_call {
        nesting::leave_call_sequence(b)?;
    }
    let operands = op.sources()[usize::from(op.opcode().is_intrinsic())..].to_vec();
    let offset = operands.first().and_then(|first| first.symbol()).map_or(0, |symbol| symbol.offset());
    let convention = b.machine.abi().and_then(|abi| abi.convention(None).ok());
    let fields = Fields {
        preserved: convention.map(|convention| convention.preserved.clone()).unwrap_or_default(),
        global_base: text.contains("{global_base}").then(|| state.global_base(b)).transpose()?,
        operands,
        ..Fields::default()
    };

    let sequence = Template::new(b, &fields, text);
    for line in template::lines(text) {
        let inst = sequence.emit(line.trim_end_matches(MEMORY))?;
        if line.ends_with(MEMORY) {
            b.edit(|f| f.set_memory(inst, op.memory()));
        }
    }

    let Some(&ty) = op.results().first() else { return done(()) };
    let Some(result) = sequence.result().filter(|&result| b.read(|f| f.def(result).is_some())) else {
        return refuse("the text of `emit` must define its result as `%0`");
    };
    if b.ty(result).is_none() {
        b.edit(|f| f.set_type(result, ty));
    }
    let value = b.bitcast(ty, b.raw(COPY, b.ty(result), &[result.into()]));
    done(if offset == 0 { value } else { b.ptr_add(value, i64::from(offset)) })
}
