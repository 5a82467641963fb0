//! Removing comments from MIR text. llc prints none, and a `CHECK` line that is copied to the output matches itself.

use std::borrow::Cow;

use super::lines;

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
    let mut block = BlockTracker::default();
    let mut position = 0;
    while let Some(offset) = memchr::memchr2(b'#', b';', &text.as_bytes()[position..]) {
        let bytes = text.as_bytes();
        let start = memchr::memrchr(b'\n', &bytes[..position + offset]).map_or(0, |at| at + 1);
        let line = lines(&text[start..]).next().map_or("", |line| line.1);
        position = start + line.len();
        let Some(comment) = comment_start(line, block.contains(text, start)) else { continue };
        let code = line[..comment].trim_end();
        kept.push_str(&text[copied..start + code.len()]);
        copied = if code.is_empty() { position } else { start + line.trim_end_matches(['\r', '\n']).len() };
    }
    if copied == 0 { text.into() } else { (kept + &text[copied..]).into() }
}

/// Tells for each of a rising series of lines whether it is in a block of text, which `|` opens.
#[derive(Default)]
struct BlockTracker {
    scanned: usize,
    is_inside: bool,
}

impl BlockTracker {
    /// A block goes on to the next line that is not indented and is no comment.
    fn contains(&mut self, text: &str, line_start: usize) -> bool {
        let is_top_level = |line: &&str| !line.starts_with([' ', '\t', '\r', '\n', '#', ';']);
        if !text[line_start..].starts_with([' ', '\t', ';']) {
            return false;
        }
        if let Some(opening) = text[self.scanned..line_start].split_inclusive('\n').rfind(is_top_level) {
            let opening = opening.split('#').next().unwrap_or_default();
            self.is_inside = opening.split_whitespace().next_back().is_some_and(|last| last.starts_with('|'));
        }
        self.scanned = line_start;
        self.is_inside
    }
}

fn comment_start(line: &str, is_in_block: bool) -> Option<usize> {
    let mut quote = None;
    let mut previous = b' ';
    for (at, byte) in line.bytes().enumerate() {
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
        previous = byte;
    }
    None
}
