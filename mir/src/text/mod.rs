//! LLVM's MIR as text. What is not understood passes through intact.

mod body;
mod cursor;
mod header;
mod memory;
mod number;
mod operand;
mod print;
mod source;
mod yaml;

pub(crate) use self::body::parse_instruction;
use self::cursor::Cursor;
pub(crate) use self::header::Header;
pub(crate) use self::print::write_name;
pub use self::source::{FunctionText, Source};
use crate::{DataLayout, Type};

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

pub(crate) fn parse_type(text: &str, layout: &DataLayout) -> Result<Type, ParseError> {
    let mut cursor = Cursor::new(text, 1);
    let ty = cursor.ty(layout)?;
    cursor.finish().map(|()| ty)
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

pub(crate) fn count_lines(text: &str) -> u32 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u32
}
