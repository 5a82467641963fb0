//! The parser's state, and what every grammar family uses.

use super::diagnostic::{Diagnostic, Span};
use super::lexer::{Kind, Token, tokens};
use super::{Item, Name};

/// How deep brackets, blocks and operators may nest.
pub(super) const MAX_NESTING: usize = 100;

pub(super) type Parsed<T> = Result<T, Diagnostic>;

pub(super) struct Parser<'t> {
    tokens: Vec<Token<'t>>,
    at: usize,
    pub(super) depth: usize,
    /// Whether terms have the forms of a pattern.
    pub(super) is_in_pattern: bool,
    /// The braces of a pattern that an error would have to skip out of.
    pub(super) open_braces: usize,
    pub(super) errors: &'t mut Vec<Diagnostic>,
}

/// Parses a file. After an error it goes on with the next statement.
pub(crate) fn parse(file: usize, text: &str, errors: &mut Vec<Diagnostic>) -> Vec<Item> {
    let mut parser =
        Parser { tokens: tokens(file, text, errors), at: 0, depth: 0, is_in_pattern: false, open_braces: 0, errors };
    let mut items = parser.items();
    while parser.peek().kind != Kind::End {
        let stray = parser.bump().span;
        parser.errors.push(Diagnostic::new(stray, "this `}` closes nothing"));
        items.extend(parser.items());
    }
    items
}

impl<'t> Parser<'t> {
    pub(super) fn peek(&self) -> Token<'t> {
        self.tokens[self.at]
    }

    pub(super) fn ahead(&self, count: usize) -> Token<'t> {
        self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    pub(super) fn second(&self) -> &'t str {
        self.ahead(1).text
    }

    pub(super) fn bump(&mut self) -> Token<'t> {
        let token = self.peek();
        self.at += usize::from(token.kind != Kind::End);
        token
    }

    /// The span from `start` to the last token taken.
    pub(super) fn since(&self, start: Span) -> Span {
        start.to(self.tokens[self.at.saturating_sub(1)].span)
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let found = self.peek().text == text;
        self.at += usize::from(found);
        found
    }

    pub(super) fn expected(&self, what: &str) -> Diagnostic {
        let token = self.peek();
        let found =
            if token.kind == Kind::End { "the end of the file".to_owned() } else { format!("`{}`", token.text) };
        Diagnostic::new(token.span, format!("expected {what}, found {found}"))
    }

    pub(super) fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    pub(super) fn name(&mut self) -> Parsed<Name> {
        match self.peek().kind {
            Kind::Word => Ok(self.bump().into()),
            _ => Err(self.expected("a name")),
        }
    }

    pub(super) fn deeper(&mut self) -> Parsed<()> {
        self.depth += 1;
        match self.depth > MAX_NESTING {
            true => Err(Diagnostic::new(self.peek().span, format!("this is nested more than {MAX_NESTING} deep"))),
            false => Ok(()),
        }
    }

    /// Items between commas, up to `close`. A last comma is allowed.
    pub(super) fn separated<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            if !self.eat(",") && self.peek().text != close {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(items)
    }

    /// Skips to the end of the statement that an error was found in.
    pub(super) fn recover(&mut self) {
        let is_in_pattern = self.open_braces > 0;
        let mut open = std::mem::take(&mut self.open_braces);
        while self.peek().kind != Kind::End && (open > 0 || self.peek().text != "}") {
            match self.bump().text {
                "{" => open += 1,
                "}" if open > 1 || is_in_pattern => open -= 1,
                "}" => return,
                ";" if open == 0 => return,
                _ => {}
            }
        }
    }
}

impl From<Token<'_>> for Name {
    fn from(token: Token<'_>) -> Name {
        Name { text: token.text.trim_matches('"').to_owned(), span: token.span }
    }
}
