//! Removing comments from MIR text. llc prints none, and a `CHECK` line that is copied to the output matches itself.

use std::borrow::Cow;

use super::{split_line, unindented_lines};

/// MIR text without its comments: those of YAML after `#`, and in a body or the IR module those after `;`.
///
/// ```
/// let text = "# CHECK: x\n---\nname: 'f #1' # one\nbody: |\n  bb.0:\n    ; CHECK: y\n    CALL &\"a;b\" ; z\n";
/// assert_eq!(gisel_mir::without_comments(text), "---\nname: 'f #1'\nbody: |\n  bb.0:\n    CALL &\"a;b\"\n");
/// ```
#[doc(hidden)]
pub fn without_comments(text: &str) -> Cow<'_, str> {
    let mut kept = String::new();
    let mut copied = 0;
    let bounds = std::cell::LazyCell::new(|| block_bounds(text));
    let mut position = 0;
    while let Some(offset) = memchr::memchr2(b'#', b';', &text.as_bytes()[position..]) {
        let bytes = text.as_bytes();
        let first = position + offset;
        let start = memchr::memrchr(b'\n', &bytes[..first]).map_or(0, |at| at + 1);
        let line = split_line(&text[start..]).0;
        position = start + line.len();
        let bound = bounds[..bounds.partition_point(|bound| bound.0 < start)].last();
        let is_in_block = line.starts_with([' ', '\t', ';']) && bound.is_some_and(|bound| bound.1);
        let Some(comment) = comment_start(line, first - start, is_in_block) else { continue };
        let code = without_padding(&line[..comment]);
        kept.reserve(text.len() - copied);
        kept.push_str(&text[copied..start + code.len()]);
        copied = if code.is_empty() { position } else { start + line.trim_end_matches(['\r', '\n']).len() };
    }
    if copied == 0 { text.into() } else { (kept + &text[copied..]).into() }
}

/// LLVM puts its comments in column fifty, so there are many blanks to take off.
fn without_padding(mut code: &str) -> &str {
    while let Some(shorter) = code.strip_suffix("        ") {
        code = shorter;
    }
    code.trim_ascii_end()
}

/// The lines that end a block of text, which `|` opens, by their offsets. Each comes with whether it opens another.
fn block_bounds(text: &str) -> Vec<(usize, bool)> {
    let opens_block = |line: &str| {
        let code = line.split('#').next().unwrap_or_default();
        code.contains('|') && code.split_whitespace().next_back().is_some_and(|last| last.starts_with('|'))
    };
    let starts = unindented_lines(text, 1).into_iter().map(|(start, _)| start);
    let bounds = starts.filter(|&start| !text[start..].starts_with(['#', ';']));
    bounds.map(|start| (start, opens_block(split_line(&text[start..]).0))).collect()
}

/// `first` is the offset of the first `;` or `#`.
fn comment_start(line: &str, first: usize, is_in_block: bool) -> Option<usize> {
    let mut quote = None;
    // Most lines have no quote before their first `;` or `#`, so the scan may start there.
    let start = memchr::memchr2(b'"', b'\'', &line.as_bytes()[..first]).unwrap_or(first);
    for (at, byte) in
        (start..).zip(line[start..].bytes()).filter(|&(_, byte)| matches!(byte, b'"' | b'\'' | b';' | b'#'))
    {
        let previous = at.checked_sub(1).map_or(b' ', |before| line.as_bytes()[before]);
        match (quote, byte) {
            (Some(open), _) if byte == open => quote = None,
            (Some(_), _) => {}
            (None, b'"') => quote = Some(byte),
            (None, b'\'') if !is_in_block && !previous.is_ascii_alphanumeric() => quote = Some(byte),
            (None, b';') if is_in_block => return Some(at),
            // Within a line of IR, `#` names a group of attributes or starts a debug record.
            (None, b'#') if is_in_block && line[..at].trim().is_empty() && !line[at..].starts_with("#dbg_") => {
                return Some(at);
            }
            (None, b'#') if !is_in_block && previous.is_ascii_whitespace() => return Some(at),
            _ => {}
        }
    }
    None
}
