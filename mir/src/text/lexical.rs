//! What every reader and printer needs: lines, numbers, escapes and errors with a place.

use std::borrow::Cow;

/// Text that cannot be read, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
pub struct ParseError {
    line: u32,
    column: u32,
    message: String,
}

impl ParseError {
    pub(crate) fn new(line: u32, column: u32, message: impl Into<String>) -> Self {
        ParseError { line, column, message: message.into() }
    }

    /// The line and column, counted from one.
    pub fn position(&self) -> (u32, u32) {
        (self.line, self.column)
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// The lines of `text` with their line ends, each with its offset.
#[inline]
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let start = text.len() - rest.len();
        let line;
        (line, rest) = split_line(rest);
        (!line.is_empty()).then_some((start, line))
    })
}

/// The first line with its line end, and what follows.
#[inline]
pub(crate) fn split_line(text: &str) -> (&str, &str) {
    text.split_at(memchr::memchr(b'\n', text.as_bytes()).map_or(text.len(), |at| at + 1))
}

/// The lines that are neither indented nor empty, which give a YAML file its structure. Each comes as its offset and
/// its number, where the text starts on the line `line`.
pub(crate) fn unindented_lines(text: &str, mut line: u32) -> Vec<(usize, u32)> {
    const CHUNK: usize = 128;
    let bytes = text.as_bytes();
    let is_unindented = |at: usize| bytes.get(at).is_some_and(|&first| first > b' ');
    let mut starts = Vec::from_iter(is_unindented(0).then_some((0, line)));
    // Nearly every line is indented. These tests of many bytes at once become a few vector instructions.
    let count_if_all_indented = |window: &[u8; CHUNK + 1]| {
        let is_end = |at: usize| window[at] == b'\n';
        let has_other = (0..CHUNK).fold(false, |any, at| any | (is_end(at) & (window[at + 1] != b' ')));
        let count = (0..CHUNK).fold(0, |count, at| count + u8::from(is_end(at)));
        (!has_other).then_some(count)
    };
    for at in (0..bytes.len()).step_by(CHUNK) {
        if let Some(count) = bytes[at..].first_chunk().and_then(count_if_all_indented) {
            line += u32::from(count);
            continue;
        }
        for end in memchr::memchr_iter(b'\n', &bytes[at..bytes.len().min(at + CHUNK)]) {
            line += 1;
            starts.extend(is_unindented(at + end + 1).then_some((at + end + 1, line)));
        }
    }
    starts
}

/// Appends a number in decimal. For the few digits that most have, this is quicker than a call to copy them.
#[inline]
pub(crate) fn push_number(out: &mut String, number: impl itoa::Integer) {
    // The mask tells the compiler that each is one byte of UTF-8.
    itoa::Buffer::new().format(number).bytes().for_each(|digit| out.push(char::from(digit & 0x7f)));
}

/// `000` to `999`, end to end.
const TRIPLES: &str = {
    const BYTES: [u8; 3000] = {
        let mut bytes = [0; 3000];
        let mut at = 0;
        while at < bytes.len() {
            bytes[at] = b'0' + (at / 3 / [100, 10, 1][at % 3] % 10) as u8;
            at += 1;
        }
        bytes
    };
    let Ok(text) = std::str::from_utf8(&BYTES) else { panic!("digits are text") };
    text
};

/// [`push_number`] for the numbers of registers and blocks and the widths of types, which are most of what is printed.
#[inline(always)]
pub(crate) fn push_small_number(out: &mut String, number: u64) {
    let push_digit = |out: &mut String, digit: u64| out.push(char::from(b'0' + digit as u8));
    let triple = |number: u64| &TRIPLES[3 * number as usize..][..3];
    match number {
        0..10 => push_digit(out, number),
        10..100 => out.push_str(&triple(number)[1..]),
        100..1000 => out.push_str(triple(number)),
        1000..10000 => {
            push_digit(out, number / 1000);
            out.push_str(triple(number % 1000));
        }
        _ => push_number(out, number),
    }
}

pub(crate) fn count_lines(text: &str) -> u32 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u32
}

/// The text of a file as editors save it: UTF-8 with or without a byte order mark, or UTF-16 with one.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let valid = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let column = valid.rsplit('\n').next().unwrap_or_default().chars().count() as u32 + 1;
        let problem = format!("this is not {} text: save it as UTF-8", encoding.name());
        return Err(ParseError::new(count_lines(valid) + 1, column, problem));
    }
    // The oldest editors end a line with a carriage return alone.
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n").into() })
}

/// Undoes the `\XX` escapes of a quoted IR name.
pub(crate) fn unescape(text: &str) -> Option<Cow<'_, str>> {
    if !text.contains('\\') {
        return Some(text.into());
    }
    String::from_utf8(unescape_bytes(text)).ok().map(Cow::Owned)
}

/// Undoes the escapes of an IR string.
pub(crate) fn unescape_bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let Some(&first) = rest.first() {
        let code = rest.get(1..3).and_then(|digits| u8::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok());
        let (byte, length) = match (rest, code) {
            ([b'\\', b'\\', ..], _) => (b'\\', 2),
            ([b'\\', ..], Some(code)) => (code, 3),
            _ => (first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes
}
