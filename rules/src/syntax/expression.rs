//! Expressions.

use super::diagnostic::{Diagnostic, Span};
use super::lexer::Kind;
use super::parser::{Parsed, Parser};
use super::{Name, Term, TermKind};

/// Binary operators, loosest first.
const LEVELS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["==", "!=", "<", "<=", ">", ">=", "in"],
    &[".."],
    &["|"],
    &["^"],
    &["&"],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

impl<'t> Parser<'t> {
    /// The text of the next token, or `>>` for two that touch.
    fn operator(&self) -> &'t str {
        let first = self.peek();
        let second = self.ahead(1);
        let is_shift = first.text == ">" && second.text == ">" && first.span.end == second.span.start;
        if is_shift { ">>" } else { first.text }
    }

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
        while let Some(level) = LEVELS.iter().position(|level| level.contains(&self.operator())) {
            if level < loosest || (angled && self.peek().text == ">") {
                break;
            }
            self.deeper()?;
            let text = self.operator();
            let start = left.span;
            let mut span = self.bump().span;
            if text == ">>" {
                span = span.to(self.bump().span);
            }
            let operator = Name { text: text.to_owned(), span };
            let right = self.binary(level + 1, angled)?;
            left = Term { kind: TermKind::Call(operator, vec![left, right]), span: self.since(start) };
        }
        self.depth = depth;
        Ok(left)
    }

    fn prefixed(&mut self, angled: bool) -> Parsed<Term> {
        let token = self.peek();
        let kind = match token.text {
            "!" | "-" | "~" => {
                self.bump();
                let operand = self.binary(LEVELS.len(), angled)?;
                match (token.text, &operand.kind) {
                    ("!", _) => TermKind::Call(token.into(), vec![operand]),
                    ("~", _) => {
                        let ones = Term { kind: TermKind::Int(-1), span: token.span };
                        TermKind::Call(Name { text: "^".to_owned(), span: token.span }, vec![operand, ones])
                    }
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
        if self.is_at_instruction() {
            return self.instruction();
        }
        self.bump();
        Ok(match (token.kind, token.text) {
            (Kind::Number, text) => number(&text.replace('_', ""), token.span)?,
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
            _ if self.eat("(") => TermKind::Call(token.into(), self.separated(")", Self::argument)?),
            (_, name) => TermKind::Name(name.to_owned()),
        })
    }
}

/// A hexadecimal number may have up to 128 bits. What does not fit 63 is written as `high << 32 | low`.
fn number(digits: &str, span: Span) -> Parsed<TermKind> {
    fn wide(value: u128, span: Span) -> TermKind {
        let operator = |text: &str, left, right| {
            let operands = [left, right].map(|kind| Term { kind, span });
            TermKind::Call(Name { text: text.to_owned(), span }, operands.into())
        };
        i64::try_from(value).map(TermKind::Int).unwrap_or_else(|_| {
            let high = operator("<<", wide(value >> 32, span), TermKind::Int(32));
            operator("|", high, TermKind::Int((value as u32).into()))
        })
    }
    let (parsed, bits) = match digits.strip_prefix("0x") {
        Some(hex) => (u128::from_str_radix(hex, 16).map(|value| wide(value, span)), 128),
        None => (digits.parse().map(TermKind::Int), 64),
    };
    parsed.map_err(|_| Diagnostic::new(span, format!("this is not a number that fits {bits} bits")))
}
