//! What a function or a module may ask of a code generator, and this one does not do.

use gisel_legalizer::Options;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Function, GlobalFlags};

use crate::error::{Refusable, Refusal, refuse};
use crate::machine::Machine;

/// Each adds code or data to a function, or takes its frame away.
const ATTRIBUTES: [&str; 17] = [
    "alignstack",
    "fentry-call",
    "function-instrument",
    "function-return-thunk",
    "instrument-function-entry",
    "instrument-function-entry-inlined",
    "instrument-function-exit",
    "instrument-function-exit-inlined",
    "naked",
    "no_caller_saved_registers",
    "patchable-function",
    "patchable-function-entry",
    "safestack",
    "shadowcallstack",
    "split-stack",
    "xray-instruction-threshold",
    "zero-call-used-regs",
];

/// These parts of a definition put data around a function.
const KEYWORDS: [&str; 3] = ["prefix", "prologue", "!kcfi_type"];

/// Each asks for checks of control flow.
const MODULE_FLAGS: [&str; 3] = ["cf-protection-branch", "cf-protection-return", "kcfi"];

pub(crate) fn check(function: &Function) -> Refusable<()> {
    if function.stack_objects().iter().any(|object| object.is_scalable()) {
        return refuse("a scalable stack object is not supported");
    }
    let declaration = function.declaration();
    let attribute = declaration.attributes().map(|attribute| attribute.0).find(|key| ATTRIBUTES.contains(key));
    let after_parameters = declaration.header().and_then(|header| header.rsplit_once(')')).map_or("", |parts| parts.1);
    let keyword = after_parameters.split_whitespace().find(|word| KEYWORDS.contains(word));
    let flags = function.ir_module().map_or(&[][..], |module| module.flags());
    let flag = flags.iter().find(|(key, value)| MODULE_FLAGS.contains(&&**key) && value != "0").map(|flag| &*flag.0);
    attribute.or(keyword).or(flag).map_or(Ok(()), |name| refuse(format!("`{name}` is not supported")))
}

/// As in llc, `-relocation-model` counts before the module's flag.
fn is_position_independent(function: &Function, options: &Options) -> bool {
    let flags = function.ir_module().map_or(&[][..], |module| module.flags());
    match options.option("relocation-model") {
        Some(model) => !matches!(model, "static" | "dynamic-no-pic"),
        None => flags.iter().any(|(key, level)| key == "PIC Level" && level != "0"),
    }
}

/// Refuses an address that the `CodeGen`'s texts would get wrong.
pub(crate) fn check_addresses(function: &Function, machine: &Machine, options: &Options) -> Refusable<()> {
    let lacks_got = machine.settings.got_address.is_none() && is_position_independent(function, options);
    let is_thread_local = |inst| {
        let symbol = function.sources(inst).first()?.symbol()?;
        Some(function.ir_module()?.global_flags(function.text(symbol.name()))?.contains(GlobalFlags::THREAD_LOCAL))
    };
    for inst in function.all_insts() {
        let reason = match function.opcode(inst) {
            G_GLOBAL_VALUE if is_thread_local(inst) == Some(true) => {
                "a thread-local variable needs an `emit` rule, since `address` gives the same place to all threads"
            }
            G_GLOBAL_VALUE | G_CONSTANT_POOL | G_JUMP_TABLE | G_BLOCK_ADDR if lacks_got => {
                "the `CodeGen` has no `got_address`, so it does not describe position-independent code: \
                 give clang `-fno-pic`, or gisel `-relocation-model=static`"
            }
            _ => continue,
        };
        return Err(Refusal::new(reason).at(function, inst));
    }
    Ok(())
}
