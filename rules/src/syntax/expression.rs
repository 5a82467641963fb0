//! Expressions.

use super::lexer::Kind;
use super::parser::{Parsed, Parser};
use super::{Name, Term, TermKind};
use crate::diagnostic::Diagnostic;

/// Binary operators, loosest first.
const LEVELS: [&[&str]; 7] =
    [&["||"], &["&&"], &["==", "!=", "<", "<=", ">", ">=", "in"], &[".."], &["&"], &["+", "-"], &["*", "/", "%"]];

impl Parser<'_> {
    pub(super) fn term(&mut self) -> Parsed<Term> {
        self.binary(0, false)
    }

    /// A term that stops before `in` and any comparison.
    pub(super) fn list_term(&mut self) -> Parsed<Term> {
        self.binary(3, false)
    }

    /// A term between `<` and `>`, where a comparison needs parentheses.
    pub(super) fn angled_term(&mut self) -> Parsed<Term> {
        self.binary(0, true)
    }

    fn binary(&mut self, loosest: usize, angled: bool) -> Parsed<Term> {
        let depth = self.depth;
        self.deeper()?;
        let mut left = self.prefixed(angled)?;
        while let Some(level) = LEVELS.iter().position(|level| level.contains(&self.peek().text)) {
            if level < loosest || (angled && self.peek().text == ">") {
                break;
            }
            self.deeper()?;
            let (operator, start) = (self.bump().into(), left.span);
            let right = self.binary(level + 1, angled)?;
            left = Term { kind: TermKind::Call(operator, vec![left, right]), span: self.since(start) };
        }
        self.depth = depth;
        Ok(left)
    }

    fn prefixed(&mut self, angled: bool) -> Parsed<Term> {
        let token = self.peek();
        let kind = match token.text {
            "!" | "-" => {
                self.bump();
                let operand = self.binary(LEVELS.len(), angled)?;
                match (token.text, &operand.kind) {
                    ("!", _) => TermKind::Call(token.into(), vec![operand]),
                    (_, TermKind::Int(value)) => TermKind::Int(value.wrapping_neg()),
                    _ => TermKind::Call(token.into(), vec![Term { kind: TermKind::Int(0), span: token.span }, operand]),
                }
            }
            "if" => {
                self.bump();
                let condition = self.term()?;
                let then = self.expect("then").and_then(|()| self.term())?;
                let otherwise = self.expect("else").and_then(|()| self.binary(0, angled))?;
                TermKind::If(Box::new([condition, then, otherwise]))
            }
            _ => return self.postfixed(),
        };
        Ok(Term { kind, span: self.since(token.span) })
    }

    pub(super) fn postfixed(&mut self) -> Parsed<Term> {
        let start = self.peek().span;
        let mut term = Term { kind: self.primary()?, span: self.since(start) };
        while self.eat(".") {
            self.deeper()?;
            let Name { text, span } = self.name()?;
            let kind = if matches!(&term.kind, TermKind::Name(name) if name == "mem") {
                TermKind::Name(format!("mem.{text}"))
            } else {
                let arguments = if self.eat("(") { self.separated(")", Self::term)? } else { Vec::new() };
                TermKind::Call(Name { text: format!(".{text}"), span }, [term].into_iter().chain(arguments).collect())
            };
            term = Term { kind, span: self.since(start) };
        }
        Ok(term)
    }

    fn primary(&mut self) -> Parsed<TermKind> {
        let token = self.peek();
        if token.kind == Kind::End || (token.kind == Kind::Punctuation && !["(", "["].contains(&token.text)) {
            return Err(self.expected("an expression"));
        }
        self.bump();
        Ok(match (token.kind, token.text) {
            (Kind::Number, text) => {
                let digits = text.replace('_', "");
                let value =
                    digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| i64::from_str_radix(hex, 16));
                TermKind::Int(value.map_err(|_| Diagnostic::new(token.span, "this is not a number that fits 64 bits"))?)
            }
            (Kind::Quoted, _) => TermKind::Str(Name::from(token).text),
            (_, "[") => TermKind::List(self.separated("]", Self::term)?),
            (_, "(") => match self.separated(")", Self::term)? {
                mut fields if fields.len() == 1 => fields.remove(0).kind,
                fields => TermKind::Tuple(fields),
            },
            (_, "first") if self.eat("(") => {
                let name = self.name()?;
                let list = self.expect("in").and_then(|()| self.term())?;
                let condition = self.expect("if").and_then(|()| self.term())?;
                self.expect(")")?;
                TermKind::First(name, Box::new([list, condition]))
            }
            (_, "ImmArg" | "ArgIndex") if self.eat("<") => {
                TermKind::Template(token.into(), self.separated(">", Self::angled_term)?)
            }
            _ if self.eat("(") => TermKind::Call(token.into(), self.separated(")", Self::term)?),
            (_, name) => TermKind::Name(name.to_owned()),
        })
    }
}
