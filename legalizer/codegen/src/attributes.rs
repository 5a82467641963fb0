//! What a function or a module may ask of a code generator, and this one does not do.

use gisel_legalizer::mir::Function;

use crate::error::{Refusable, refuse};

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
