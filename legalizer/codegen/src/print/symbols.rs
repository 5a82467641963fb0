//! The spelling of names and strings in assembly. Whatever a name holds, it stays one name.

use std::fmt::Write;

use gisel_legalizer::mir::{Global, Globals, Linkage, Location};
use rustc_hash::FxHashMap;

use crate::error::{Refusable, refuse};

/// A module's globals, by name.
#[derive(Default)]
pub(crate) struct Symbols {
    pub(crate) globals: Globals,
    by_name: FxHashMap<String, usize>,
}

/// A name, in quotes unless it is a plain word.
pub(crate) fn quoted(name: &str) -> Refusable<String> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '.');
    if name.chars().all(is_plain) && name.starts_with(|first: char| !first.is_ascii_digit()) && name != "." {
        return Ok(name.to_owned());
    }
    // Assemblers disagree on escapes in a name.
    match name.chars().find(|&letter| letter.is_control() || matches!(letter, '"' | '\\')) {
        None if !matches!(name, "" | ".") => Ok(format!("\"{name}\"")),
        _ => refuse(format!("assembly has no spelling for the name {name:?}")),
    }
}

/// Bytes as the operand of `.ascii`.
pub(crate) fn write_string(out: &mut String, bytes: &[u8]) {
    out.push('"');
    for &byte in bytes {
        match byte {
            b' '..=b'~' if !matches!(byte, b'"' | b'\\') => out.push(byte.into()),
            _ => _ = write!(out, "\\{byte:03o}"),
        }
    }
    out.push('"');
}

impl Symbols {
    pub(crate) fn new(globals: Globals) -> Self {
        let by_name = globals.list.iter().enumerate().map(|(at, global)| (global.name.clone(), at)).collect();
        Symbols { globals, by_name }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Global> {
        self.by_name.get(name).map(|&at| &self.globals.list[at])
    }

    /// A private global gets no entry in the symbol table. A leading byte 1 only tells LLVM to add no prefix.
    pub(crate) fn global(&self, name: &str) -> Refusable<String> {
        match self.get(name) {
            Some(global) if global.linkage == Linkage::Private => quoted(&format!(".Lp.{name}")),
            _ => quoted(name.strip_prefix('\u{1}').unwrap_or(name)),
        }
    }

    pub(crate) fn location(&self, location: &Location) -> Refusable<String> {
        match location {
            Location::Global(name) => self.global(name),
            Location::Block { function, label } => quoted(&format!(".La{}.{function}.{label}", function.len())),
        }
    }
}
