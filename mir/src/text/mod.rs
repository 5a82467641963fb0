//! LLVM's MIR as text. What is not understood passes through intact.

mod body;
mod by_number;
mod comments;
mod cursor;
mod header;
mod keys;
mod lexical;
mod memory;
mod number;
mod operand;
mod plain;
mod print;
mod read_header;
mod shared;
mod source;
mod template;
mod write_header;
mod yaml;

pub(crate) use self::body::parse_instruction;
pub use self::comments::without_comments;
use self::cursor::Cursor;
pub(crate) use self::cursor::is_word_byte;
pub(crate) use self::header::Header;
pub(crate) use self::lexical::unescape_bytes;
pub use self::lexical::{ParseError, decode_text};
pub(crate) use self::lexical::{
    count_lines, lines, push_number, push_small_number, split_line, unescape, unindented_lines,
};
pub(crate) use self::number::parse_float;
pub(crate) use self::print::{write_name, write_string};
pub(crate) use self::shared::SharedText;
pub(crate) use self::source::is_header_line;
pub use self::source::{FunctionText, Source};
pub use self::template::{Emitted, Field, Template};
use crate::{DataLayout, Type};

impl Type {
    /// Reads a type as MIR spells it. The layout gives the width of pointers.
    pub fn parse(text: &str, layout: &DataLayout) -> Result<Type, ParseError> {
        let mut cursor = Cursor::new(text, 1);
        let ty = cursor.ty(layout)?;
        cursor.finish().map(|()| ty)
    }
}

/// The bare or quoted name that starts a text, with its escapes undone.
pub(crate) fn leading_name(text: &str) -> Option<std::borrow::Cow<'_, str>> {
    Cursor::new(text, 1).name().ok()
}
