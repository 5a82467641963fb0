//! A scanner over one line of a function's body.

use super::ParseError;
use crate::{DataLayout, FloatFormat, Type};

pub(super) type Parsed<T> = Result<T, ParseError>;

/// Every method that takes something also skips the blanks and comments after it.
#[derive(Clone)]
pub(super) struct Cursor<'t> {
    text: &'t str,
    at: usize,
    pub(super) line: u32,
}

const WORD_BYTES: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'.' | b'$');
        byte += 1;
    }
    table
};

#[inline]
pub(crate) fn is_word_byte(byte: u8) -> bool {
    WORD_BYTES[usize::from(byte)]
}

/// The number of up to nine digits that `bytes` start with, and the bytes after it.
#[inline(always)]
pub(super) fn leading_number(bytes: &[u8]) -> Option<(u32, &[u8])> {
    let [first @ b'0'..=b'9', rest @ ..] = bytes else { return None };
    let (mut value, mut rest) = (u32::from(first - b'0'), rest);
    for _ in 1..9 {
        let [digit @ b'0'..=b'9', after @ ..] = rest else { return Some((value, rest)) };
        (value, rest) = (10 * value + u32::from(digit - b'0'), after);
    }
    (!rest.first().is_some_and(u8::is_ascii_digit)).then_some((value, rest))
}

/// `s32`, `p0` or `<4 x s16>`, and what follows it. Rarer and larger types are left to [`Cursor::ty`], which knows the limits.
#[inline(always)]
pub(super) fn plain_type<'t>(layout: &DataLayout, text: &'t [u8]) -> Option<(Type, &'t [u8])> {
    match text {
        [b's', b'3', b'2', rest @ ..] => Some((Type::S32, rest)),
        [b's', b'6', b'4', rest @ ..] => Some((Type::S64, rest)),
        [b'p', space @ b'0'..=b'9', rest @ ..] => Some((layout.pointer((space - b'0').into()), rest)),
        [b'<', rest @ ..] => {
            let (lanes @ 2..=64, rest) = leading_number(rest)? else { return None };
            let (element, rest) = plain_scalar(rest.strip_prefix(b" x ")?)?;
            Some((Type::vector(lanes, element), rest.strip_prefix(b">")?))
        }
        _ => plain_scalar(text),
    }
}

#[inline(always)]
fn plain_scalar(text: &[u8]) -> Option<(Type, &[u8])> {
    let (bits @ 1..=128, rest) = leading_number(text.strip_prefix(b"s")?)? else { return None };
    Some((Type::scalar(bits), rest))
}

impl<'t> Cursor<'t> {
    #[inline]
    pub(super) fn new(text: &'t str, line: u32) -> Self {
        let mut cursor = Cursor { text, at: 0, line };
        cursor.advance_to(text.as_bytes().strip_prefix(b"    ").unwrap_or(text.as_bytes()));
        cursor
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, count: usize) {
        self.at += count;
        self.at += usize::from(self.peek() == b' ');
        if matches!(self.peek(), 0..=b' ' | b';' | b'/') {
            self.skip_blanks();
        }
    }

    /// Goes on to `rest`, which is an end of [`Cursor::bytes`].
    #[inline(always)]
    pub(super) fn advance_to(&mut self, rest: &[u8]) {
        self.at = self.text.len() - rest.len();
        if matches!(rest.first(), Some(0..=b' ' | b';' | b'/')) {
            self.skip_blanks();
        }
    }

    /// An end of [`Cursor::bytes`] as text.
    #[inline(always)]
    pub(super) fn text_of(&self, rest: &[u8]) -> &'t str {
        &self.text[self.text.len() - rest.len()..]
    }

    /// The line and the column at which an end of [`Cursor::bytes`] starts.
    #[inline(always)]
    pub(super) fn position_of(&self, rest: &[u8]) -> (u32, u32) {
        (self.line, (self.text.len() - rest.len()) as u32 + 1)
    }

    fn skip_blanks(&mut self) {
        loop {
            match self.peek() {
                b' ' | b'\t' | b'\r' | b'\n' => self.at += 1,
                b';' => self.at = self.text.len(),
                b'/' if self.rest().starts_with("/*") => {
                    self.at += self.rest().find("*/").map_or(self.rest().len(), |end| end + 2)
                }
                _ => return,
            }
        }
    }

    #[inline]
    pub(super) fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    #[inline]
    pub(super) fn bytes(&self) -> &'t [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The next byte, or zero at the end.
    #[inline]
    pub(super) fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn at_end(&self) -> bool {
        self.at == self.text.len()
    }

    /// Whether an operand may end here.
    #[inline(always)]
    pub(super) fn at_separator(&self) -> bool {
        self.at_end() || matches!(self.peek(), b',' | b'{' | b'}') || self.bytes().starts_with(b"::")
    }

    pub(super) fn column(&self) -> u32 {
        self.at as u32 + 1
    }

    #[cold]
    pub(super) fn error(&self, message: impl Into<String>) -> ParseError {
        ParseError::new(self.line, self.column(), message)
    }

    #[cold]
    pub(super) fn expected(&self, what: &str) -> ParseError {
        match self.rest().split_whitespace().next() {
            Some(found) => {
                self.error(format!("expected {what}, found `{}`", found.chars().take(40).collect::<String>()))
            }
            None => self.error(format!("expected {what}, found the end of the line")),
        }
    }

    pub(super) fn finish(&self) -> Parsed<()> {
        if self.at_end() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    #[inline(always)]
    pub(super) fn eat(&mut self, token: &str) -> bool {
        let found = self.bytes().starts_with(token.as_bytes());
        if found {
            self.advance(token.len());
        }
        found
    }

    #[inline(always)]
    pub(super) fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected_token(token)) }
    }

    #[cold]
    fn expected_token(&self, token: &str) -> ParseError {
        self.expected(&format!("`{token}`"))
    }

    #[inline]
    pub(super) fn peek_while(&self, accept: impl Fn(u8) -> bool) -> &'t str {
        &self.rest()[..self.bytes().iter().position(|&byte| !accept(byte)).unwrap_or(self.bytes().len())]
    }

    #[inline]
    pub(super) fn peek_word(&self) -> &'t str {
        self.peek_while(is_word_byte)
    }

    #[inline]
    pub(super) fn word(&mut self) -> &'t str {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    #[inline(always)]
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        !self.bytes().get(word.len()).is_some_and(|&next| is_word_byte(next)) && self.eat(word)
    }

    /// A decimal number with no sign.
    #[inline(always)]
    pub(super) fn number<T: TryFrom<u64>>(&mut self) -> Parsed<T> {
        let short =
            leading_number(self.bytes()).and_then(|(value, rest)| Some((T::try_from(value.into()).ok()?, rest)));
        let Some((value, rest)) = short else { return self.long_number() };
        self.advance(self.bytes().len() - rest.len());
        Ok(value)
    }

    #[cold]
    fn long_number<T: TryFrom<u64>>(&mut self) -> Parsed<T> {
        let digits = self.peek_while(|byte| byte.is_ascii_digit());
        if digits.is_empty() {
            return Err(self.expected("a number"));
        }
        let value =
            digits.bytes().try_fold(0u64, |value, digit| value.checked_mul(10)?.checked_add(u64::from(digit - b'0')));
        let value =
            value.and_then(|value| T::try_from(value).ok()).ok_or_else(|| self.error("the number is too large"))?;
        self.advance(digits.len());
        Ok(value)
    }

    /// An optional `+ N` or `- N`.
    pub(super) fn offset(&mut self) -> Parsed<i64> {
        match (self.eat("+"), self.eat("-")) {
            (_, true) => self.number().map(|value: i64| -value),
            (true, _) => self.number(),
            _ => Ok(0),
        }
    }

    /// A bare or quoted name, with its escapes undone.
    pub(super) fn name(&mut self) -> Parsed<std::borrow::Cow<'t, str>> {
        let Some(quoted) = self.rest().strip_prefix('"') else {
            return if self.peek_word().is_empty() { Err(self.expected("a name")) } else { Ok(self.word().into()) };
        };
        let end = quoted.find('"').ok_or_else(|| self.error("the quote is not closed"))?;
        let name = crate::text::unescape(&quoted[..end]).ok_or_else(|| self.error("the name is not UTF-8"))?;
        self.advance(end + 2);
        Ok(name)
    }

    /// Text up to a separator or an unmatched bracket, outside brackets and quotes. `stop` ends it early.
    pub(super) fn balanced(&mut self, stop: impl Fn(u8) -> bool) -> Parsed<&'t str> {
        let bytes = self.bytes();
        let mut depth = 0u32;
        let mut length = 0;
        loop {
            length += bytes[length..].iter().take_while(|&&byte| is_word_byte(byte)).count();
            let Some(&byte) = bytes.get(length) else { break };
            match byte {
                b'"' | b'`' => {
                    let inside = memchr::memchr(byte, &bytes[length + 1..]);
                    length += 1 + inside.ok_or_else(|| self.error("the quote is not closed"))?;
                }
                // A brace on its own opens a bundle.
                b'{' if depth == 0 && length > 0 && bytes[length - 1].is_ascii_whitespace() => break,
                b'(' | b'[' | b'{' | b'<' => depth += 1,
                b')' | b']' | b'}' | b'>' if depth > 0 => depth -= 1,
                b')' | b']' | b'}' | b',' | b';' if depth == 0 => break,
                _ if depth == 0
                    && (stop(byte) || bytes[length..].starts_with(b"::") || bytes[length..].starts_with(b"/*")) =>
                {
                    break;
                }
                _ => {}
            }
            length += 1;
        }
        let text = self.rest()[..length].trim_ascii_end();
        match (depth, text.is_empty()) {
            (1.., _) => Err(self.error("a bracket is not closed")),
            (_, true) => Err(self.expected("an operand")),
            _ => {
                self.advance(length);
                Ok(text)
            }
        }
    }

    #[inline]
    pub(super) fn ty(&mut self, layout: &DataLayout) -> Parsed<Type> {
        if self.peek() != b'<' {
            return self.element_type(layout);
        }
        let start = self.clone();
        self.advance(1);
        let scalable = self.eat_word("vscale");
        if scalable {
            self.expect("x")?;
        }
        let lanes: u64 = self.number()?;
        self.expect("x")?;
        let element = self.element_type(layout)?;
        self.expect(">")?;
        if !(1..=Type::MAX_LANES.into()).contains(&lanes)
            || lanes * u64::from(element.bits()) > Type::MAX_VECTOR_BITS.into()
        {
            let lanes = Type::MAX_LANES;
            let bits = Type::MAX_VECTOR_BITS;
            return Err(start.error(format!("a vector must have 1 to {lanes} lanes and at most {bits} bits")));
        }
        Ok(if scalable { Type::scalable(lanes as u32, element) } else { Type::vector(lanes as u32, element) })
    }

    #[inline]
    fn element_type(&mut self, layout: &DataLayout) -> Parsed<Type> {
        let start = self.clone();
        let letter = self.peek();
        if letter == b'b' && self.eat_word("bf16") {
            return Ok(Type::BF16);
        }
        if !matches!(self.bytes(), [b's' | b'i' | b'f' | b'p', b'0'..=b'9', ..]) {
            return Err(self.expected("a type, such as `s32`, `p0` or `<4 x s8>`"));
        }
        self.at += 1;
        let number = u32::try_from(self.number::<u64>()?).unwrap_or(u32::MAX);
        match letter {
            b'p' if number < 1 << 24 => Ok(layout.pointer(number)),
            b'p' => Err(start.error("an address space must be below 2^24")),
            b'f' => {
                FloatFormat::of_width(number).map(Type::float).ok_or_else(|| start.error("no float has this width"))
            }
            _ if !(1..=Type::MAX_SCALAR_BITS).contains(&number) => {
                Err(start.error(format!("a scalar must have 1 to {} bits", Type::MAX_SCALAR_BITS)))
            }
            b'i' => Ok(Type::integer(number)),
            _ => Ok(Type::scalar(number)),
        }
    }
}
