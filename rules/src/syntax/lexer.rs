//! Cutting a rule file into tokens.

use super::diagnostic::{Diagnostic, Span};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Kind {
    Word,
    Number,
    Quoted,
    Punctuation,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'t> {
    pub(super) kind: Kind,
    pub(super) text: &'t str,
    pub(super) span: Span,
}

/// `>>` is two tokens, since it also closes two brackets.
const PAIRS: [&str; 9] = ["&&", "||", "==", "!=", "<=", ">=", "..", "<<", "=>"];

/// The tokens of `text`, the last of which is [`Kind::End`].
pub(super) fn tokens<'t>(file: usize, text: &'t str, errors: &mut Vec<Diagnostic>) -> Vec<Token<'t>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let word = || rest.find(|next: char| !next.is_ascii_alphanumeric() && next != '_').unwrap_or(rest.len());
        let closed = |open: usize, close: &str| rest[open..].find(close).map(|end| open + end + close.len());
        let (kind, length) = match first {
            _ if first.is_whitespace() || first == '\u{feff}' => (None, Ok(first.len_utf8())),
            '/' if rest.starts_with("//") => (None, Ok(closed(2, "\n").unwrap_or(rest.len()))),
            '/' if rest.starts_with("/*") => (None, closed(2, "*/").ok_or((rest.len(), "the comment is not closed"))),
            '"' => (Some(Kind::Quoted), closed(1, "\"").ok_or((rest.len(), "the string is not closed"))),
            '0'..='9' => (Some(Kind::Number), Ok(word())),
            'a'..='z' | 'A'..='Z' | '_' => (Some(Kind::Word), Ok(word())),
            _ if PAIRS.iter().any(|pair| rest.starts_with(pair)) => (Some(Kind::Punctuation), Ok(2)),
            _ if "()[]{}<>,;:=.!+-*/%&|^~".contains(first) => (Some(Kind::Punctuation), Ok(1)),
            _ => (None, Err((first.len_utf8(), "this character has no meaning in a rule file"))),
        };
        let span = |length: usize| Span { file, start, end: start + length };
        start += match length {
            Ok(length) => {
                tokens.extend(kind.map(|kind| Token { kind, text: &rest[..length], span: span(length) }));
                length
            }
            Err((length, problem)) => {
                errors.push(Diagnostic::new(span(rest[..length].find(['\r', '\n']).unwrap_or(length)), problem));
                length
            }
        };
    }
    let end = text.trim_end().len();
    tokens.push(Token { kind: Kind::End, text: "", span: Span { file, start: end, end } });
    tokens
}
