//! The top-level keys of a function. An unknown one passes through, unless it would hide something that we must read.

use super::cursor::Parsed;
use super::header::Original;
use super::{ParseError, lines};
use crate::near_names;

/// The keys whose values the reader or the legalizer depends on.
const READ: [&str; 14] = [
    "name",
    "body",
    "legalized",
    "selected",
    "failedISel",
    "noPhis",
    "noVRegs",
    "registers",
    "stack",
    "fixedStack",
    "constants",
    "jumpTable",
    "callSites",
    "machineFunctionInfo",
];

/// The other keys that llc writes.
fn is_passed_through(key: &str) -> bool {
    matches!(
        key,
        "alignment"
            | "calledGlobals"
            | "callsEHReturn"
            | "callsUnwindInit"
            | "debugInstrRef"
            | "debugValueSubstitutions"
            | "entry_values"
            | "exposesReturnsTwice"
            | "failsVerification"
            | "frameInfo"
            | "hasEHContTarget"
            | "hasEHFunclets"
            | "hasEHScopes"
            | "hasFakeUses"
            | "hasWinCFI"
            | "isOutlined"
            | "isSSA"
            | "liveins"
            | "regBankSelected"
            | "tracksDebugUserValues"
            | "tracksRegLiveness"
    )
}

/// Refuses a misspelt key, a key that is given twice, and in a function with no body, blocks under any other key.
pub(super) fn check(header: &Original, has_body: bool) -> Parsed<()> {
    let mut is_seen = [false; READ.len()];
    for section in &header.sections {
        let key = header.key(section);
        let error = |message: String| Err(ParseError::new(section.line, 1, message));
        match READ.iter().position(|&known| known == key) {
            Some(index) if std::mem::replace(&mut is_seen[index], true) => return error(given_twice(key)),
            Some(_) => {}
            None if is_passed_through(key) => {}
            None => {
                if let Some(near) = near_names(key, READ).first() {
                    return error(format!("unknown key `{key}`; did you mean `{near}`?"));
                }
            }
        }
        if !has_body && lines(&header.text[section.value.clone()]).any(|(_, line)| starts_block(line)) {
            return error(format!("`{key}` holds the blocks of a function, which belong under a top-level `body: |`"));
        }
    }
    Ok(())
}

pub(super) fn given_twice(key: &str) -> String {
    format!("the key `{key}` is given twice; a `---` must stand before each function")
}

fn starts_block(line: &str) -> bool {
    line.trim_start().strip_prefix("bb.").is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
}
