//! The tokens of LLVM IR.

use std::borrow::Cow;
use std::ops::Range;

use crate::ParseError;
use crate::text::unescape;

/// IR that cannot be read or translated, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
pub struct IrError {
    error: Box<ParseError>,
    is_unsupported: bool,
}

impl IrError {
    #[doc(hidden)]
    pub fn new((line, column): (u32, u32), message: impl Into<String>) -> Self {
        ParseError::new(line, column, message).into()
    }

    /// The line and column, counted from one.
    pub fn position(&self) -> (u32, u32) {
        self.error.position()
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        self.error.message()
    }

    /// Whether the IR is well formed, as far as it was read, and uses something that is refused.
    pub fn is_unsupported(&self) -> bool {
        self.is_unsupported
    }
}

impl From<ParseError> for IrError {
    fn from(error: ParseError) -> Self {
        IrError { error: error.into(), is_unsupported: false }
    }
}

impl From<IrError> for ParseError {
    fn from(error: IrError) -> Self {
        *error.error
    }
}

pub type Read<T> = Result<T, IrError>;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    /// A keyword, a number or the name of a comdat.
    Word,
    /// `%name`
    Local,
    /// `@name`
    Global,
    /// `!name`, or a `!` alone before a node or a string.
    Metadata,
    /// `#0`, or the name of a debug record.
    Hash,
    /// `name:`
    Label,
    String,
    Punctuation(u8),
    /// A string whose quote is not closed on its line.
    Unclosed,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'t> {
    pub kind: Kind,
    /// Without its sigil, its quotes or its colon.
    pub text: &'t str,
    pub is_quoted: bool,
    /// Its offset in the module.
    pub start: usize,
    pub position: (u32, u32),
}

impl<'t> Token<'t> {
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> IrError {
        IrError::new(self.position, message)
    }

    #[cold]
    pub fn unsupported(&self, message: impl Into<String>) -> IrError {
        IrError { is_unsupported: true, ..self.error(message) }
    }

    /// The text with its escapes undone.
    pub fn name(&self) -> Read<Cow<'t, str>> {
        match self.is_quoted {
            false => Ok(self.text.into()),
            // MIR has no way to tell it from the unnamed global of that number.
            true if self.kind == Kind::Global && self.text.parse::<u32>().is_ok() => {
                Err(self.unsupported("the name of a global cannot be a number in quotes"))
            }
            true => unescape(self.text).ok_or_else(|| self.unsupported("the name is not UTF-8")),
        }
    }
}

/// A part of a module, and the line on which it starts.
#[derive(Clone, Debug, Default)]
pub struct Span {
    pub range: Range<usize>,
    pub line: u32,
    /// The offset at which that line starts.
    pub(super) line_start: usize,
}

/// A cursor over the tokens of a span.
#[derive(Clone)]
pub struct Lexer<'t> {
    text: &'t str,
    at: usize,
    line: u32,
    line_start: usize,
    /// Where the token before the current one ends.
    previous_end: usize,
    pub token: Token<'t>,
}

impl<'t> Lexer<'t> {
    pub fn new(document: &'t str, span: &Span) -> Self {
        let &Span { ref range, line, line_start } = span;
        let token = Token { kind: Kind::End, text: "", is_quoted: false, start: 0, position: (line, 1) };
        let mut lexer =
            Lexer { text: &document[..range.end], at: range.start, line, line_start, previous_end: 0, token };
        lexer.advance();
        lexer
    }

    /// From the current token to `end`.
    pub(super) fn span_to(&self, end: usize) -> Span {
        let (line, column) = self.token.position;
        Span { range: self.token.start..end, line, line_start: self.token.start + 1 - column as usize }
    }

    /// The text from the start of a token up to the current one.
    pub fn since(&self, first: Token<'_>) -> &'t str {
        &self.text[first.start..self.previous_end.max(first.start)]
    }

    #[inline]
    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    #[inline]
    fn skip_blanks(&mut self) {
        loop {
            match self.byte(self.at) {
                b' ' | b'\t' | b'\r' => self.at += 1,
                b'\n' => (self.at, self.line, self.line_start) = (self.at + 1, self.line + 1, self.at + 1),
                b';' => self.at = self.find(b'\n', self.at),
                b'/' if self.byte(self.at + 1) == b'*' => self.skip_block_comment(),
                _ => return,
            }
        }
    }

    #[cold]
    fn skip_block_comment(&mut self) {
        let end = self.text[self.at + 2..].find("*/").map_or(self.text.len(), |end| self.at + end + 4);
        for (offset, _) in self.text[self.at..end].match_indices('\n') {
            (self.line, self.line_start) = (self.line + 1, self.at + offset + 1);
        }
        self.at = end;
    }

    fn find(&self, byte: u8, from: usize) -> usize {
        memchr::memchr(byte, &self.text.as_bytes()[from..]).map_or(self.text.len(), |offset| from + offset)
    }

    #[inline]
    fn word_end(&self, start: usize) -> usize {
        let rest = &self.text.as_bytes()[start..];
        start + rest.iter().position(|&byte| !crate::text::is_word_byte(byte)).unwrap_or(rest.len())
    }

    /// Gives the current token, and goes on to the next.
    pub fn advance(&mut self) -> Token<'t> {
        self.previous_end = self.at;
        self.skip_blanks();
        let start = self.at;
        let first = self.byte(start);
        let (mut kind, text_start) = match first {
            b'%' => (Kind::Local, start + 1),
            b'@' => (Kind::Global, start + 1),
            b'!' => (Kind::Metadata, start + 1),
            b'#' => (Kind::Hash, start + 1),
            b'"' => (Kind::String, start),
            _ if start == self.text.len() => (Kind::End, start),
            _ if first == b'+' || crate::text::is_word_byte(first) => (Kind::Word, start),
            _ => (Kind::Punctuation(first), start),
        };
        let is_quoted = self.byte(text_start) == b'"' && kind != Kind::Metadata;
        let text;
        if is_quoted {
            let rest = &self.text.as_bytes()[text_start + 1..];
            let end = text_start + 1 + memchr::memchr2(b'"', b'\n', rest).unwrap_or(rest.len());
            kind = if self.byte(end) == b'"' { kind } else { Kind::Unclosed };
            (text, self.at) = (&self.text[text_start + 1..end], end + usize::from(kind != Kind::Unclosed));
        } else {
            self.at = match kind {
                Kind::Punctuation(_) => start + self.text[start..].chars().next().map_or(0, char::len_utf8),
                Kind::Word => self.word_end(start + 1),
                _ => self.word_end(text_start),
            };
            // The sign of an exponent.
            if self.byte(self.at) == b'+' && kind == Kind::Word && !first.is_ascii_alphabetic() {
                self.at = self.word_end(self.at + 1);
            }
            text = &self.text[text_start..self.at];
        }
        if self.byte(self.at) == b':' && matches!(kind, Kind::Word | Kind::String) {
            (kind, self.at) = (Kind::Label, self.at + 1);
        }
        let position = (self.line, (start - self.line_start) as u32 + 1);
        std::mem::replace(&mut self.token, Token { kind, text, is_quoted, start, position })
    }

    /// The current token if it is a word, and otherwise nothing.
    #[inline]
    pub fn word(&self) -> &'t str {
        if self.token.kind == Kind::Word { self.token.text } else { "" }
    }

    #[inline]
    pub fn is(&self, punctuation: u8) -> bool {
        self.token.kind == Kind::Punctuation(punctuation)
    }

    #[inline]
    pub fn eat(&mut self, punctuation: u8) -> bool {
        self.is(punctuation).then(|| self.advance()).is_some()
    }

    #[inline]
    pub fn eat_word(&mut self, word: &str) -> bool {
        (self.word() == word).then(|| self.advance()).is_some()
    }

    #[cold]
    pub fn expected(&self, what: &str) -> IrError {
        let found: String = self.text[self.token.start..self.at].chars().take(40).collect();
        self.token.error(match self.token.kind {
            Kind::End => format!("expected {what}, found nothing more"),
            Kind::Unclosed => "the quote is not closed on its line: write a line break as `\\0A`".to_owned(),
            _ => format!("expected {what}, found `{}`", found.escape_debug().to_string().replace("\\\"", "\"")),
        })
    }

    #[inline]
    pub fn expect(&mut self, punctuation: u8) -> Read<()> {
        if self.eat(punctuation) { Ok(()) } else { Err(self.expected(&format!("`{}`", char::from(punctuation)))) }
    }

    pub fn expect_word(&mut self, word: &str) -> Read<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    /// A token of this kind. `what` names it in an error.
    #[inline]
    pub fn take(&mut self, kind: Kind, what: &str) -> Read<Token<'t>> {
        if self.token.kind == kind { Ok(self.advance()) } else { Err(self.expected(what)) }
    }

    pub fn number<T: std::str::FromStr>(&mut self) -> Read<T> {
        let number = self.word().parse().map_err(|_| self.expected("a number that is in range"))?;
        self.advance();
        Ok(number)
    }

    /// The number after `align`, with or without parentheses.
    pub fn alignment(&mut self) -> Read<u64> {
        let has_parentheses = self.eat(b'(');
        let first = self.token;
        let align: u64 = self.number()?;
        if !align.is_power_of_two() || align > 1 << 32 {
            return Err(first.error("an alignment must be a power of two, and at most 2^32"));
        }
        if has_parentheses { self.expect(b')').map(|()| align) } else { Ok(align) }
    }

    /// Items between commas, up to and with the closing bracket.
    pub fn list<T>(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(b',') {
                return Err(self.expected(&format!("`,` or `{}`", char::from(close))));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Skips one token, or if that opens a bracket, all up to and with the one that closes it.
    pub fn skip(&mut self) -> Read<()> {
        let first = self.token;
        let mut depth = 0u32;
        loop {
            match self.token.kind {
                Kind::Punctuation(b'(' | b'[' | b'{' | b'<') => depth += 1,
                Kind::Punctuation(b')' | b']' | b'}' | b'>') if depth > 0 => depth -= 1,
                Kind::End if depth > 0 => return Err(first.error("this bracket is not closed")),
                Kind::End | Kind::Unclosed => return Err(self.expected("more")),
                _ => {}
            }
            self.advance();
            if depth == 0 {
                return Ok(());
            }
        }
    }

    /// A reference to a metadata node, or one that is written in its place.
    pub fn metadata(&mut self) -> Read<&'t str> {
        let first = self.token;
        self.eat_word("distinct");
        let name = self.take(Kind::Metadata, "metadata")?;
        if name.text.is_empty() || (self.is(b'(') && !name.text.starts_with(|first: char| first.is_ascii_digit())) {
            self.skip()?;
        }
        Ok(self.since(first))
    }
}
