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
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1).chain([text.len()]);
    ends.filter_map(move |end| {
        let start = std::mem::replace(&mut start, end);
        (start < end).then(|| (start, &text[start..end]))
    })
}

/// Appends a number in decimal. For the few digits that most have, this is quicker than a call to copy them.
#[inline]
pub(crate) fn push_number(out: &mut String, number: impl itoa::Integer) {
    // The mask tells the compiler that each is one byte of UTF-8.
    itoa::Buffer::new().format(number).bytes().for_each(|digit| out.push(char::from(digit & 0x7f)));
}

/// [`push_number`] for the numbers of registers and the widths of types, which are most of what is printed.
#[inline]
pub(crate) fn push_small_number(out: &mut String, number: u32) {
    let mut push_digit = |place: u32| out.push(char::from(b'0' + (number / place % 10) as u8));
    match number {
        0..10 => push_digit(1),
        10..100 => [10, 1].into_iter().for_each(push_digit),
        100..1000 => [100, 10, 1].into_iter().for_each(push_digit),
        1000..10000 => [1000, 100, 10, 1].into_iter().for_each(push_digit),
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
    String::from_utf8(bytes).ok().map(Cow::Owned)
}
