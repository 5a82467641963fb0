//! The spelling of a global in PTX: its name, its linkage and its state space.

use gisel_legalizer::mir::{Global, Linkage};

use super::text::space;
use crate::error::{Refusable, refuse};
use crate::print::symbols::Symbols;

/// A name that other modules see must be spelled as it is. All that the printer makes up start with `$` or `%`.
pub(super) fn identifier(name: &str) -> Refusable<String> {
    let is_word = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$'));
    match is_word && name != "_" && name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') {
        true => Ok(name.to_owned()),
        false => refuse(format!("PTX has no spelling for the name {name:?}")),
    }
}

pub(super) fn name_of(symbols: &Symbols, name: &str) -> Refusable<String> {
    let is_local = symbols.get(name).is_some_and(|own| matches!(own.linkage, Linkage::Private | Linkage::Internal));
    let escaped =
        |byte: u8| if byte.is_ascii_alphanumeric() { char::from(byte).to_string() } else { format!("${byte:02x}") };
    identifier(name).or_else(|refusal| {
        if is_local { Ok(format!("$_{}", String::from_iter(name.bytes().map(escaped)))) } else { Err(refusal) }
    })
}

pub(super) fn linkage(global: &Global) -> Refusable<&'static str> {
    Ok(match global.linkage {
        Linkage::Appending | Linkage::ExternWeak => {
            return refuse(format!("`{}` linkage is not supported", global.linkage.name()));
        }
        _ if !global.is_defined() => ".extern ",
        Linkage::Private | Linkage::Internal => "",
        Linkage::External => ".visible ",
        _ => ".weak ",
    })
}

/// A variable of the generic address space lies in global memory.
pub(super) fn own_space(global: &Global) -> Refusable<&'static str> {
    match space(global.address_space) {
        Some("") => Ok(".global"),
        Some(own @ (".global" | ".shared" | ".const")) if global.thread_local.is_none() => Ok(own),
        _ => refuse(format!("no variable can lie in address space {}", global.address_space)),
    }
}
