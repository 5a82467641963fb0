//! Patterns. Their terms are expressions with a few more forms.

use super::lexer::Kind;
use super::parser::{Parsed, Parser};
use super::{Fragment, InstructionSyntax, Item, Left, Name, PatternSyntax, Right, Term, TermKind};

/// The words that may follow a name, or stand before one, without the first being a flag.
const KEYWORDS: [&str; 5] = ["if", "then", "else", "for", "in"];

impl Parser<'_> {
    /// The rest of a statement that starts with `rewrite`, `lower`, `lowering`, `semantics`, `combine` or `select`.
    pub(super) fn pattern(&mut self, keyword: Name) -> Parsed<Item> {
        self.is_in_pattern = true;
        let left = match self.eat("(") {
            true => Left::Operands(self.separated(")", Self::argument)?),
            false => Left::Instruction(self.postfixed()?),
        };
        self.expect("=>")?;
        let right = self.right()?;
        self.is_in_pattern = false;
        let rows = self.clause("for")?;
        let condition = self.clause("if")?;
        let span = self.since(keyword.span);
        self.expect(";")?;
        Ok(Item::Pattern(Box::new(PatternSyntax { span, keyword, left, right, rows, condition })))
    }

    pub(super) fn fragment(&mut self) -> Parsed<Item> {
        let name = self.name()?;
        self.expect("(")?;
        let parameters = self.separated(")", Self::name)?;
        self.expect("=")?;
        self.is_in_pattern = true;
        let body = self.right()?;
        self.expect(";")?;
        Ok(Item::Fragment(Fragment { name, parameters, body }.into()))
    }

    fn right(&mut self) -> Parsed<Right> {
        let mut statements = Vec::new();
        if !self.eat("{") {
            return Ok(Right { statements, result: self.term()? });
        }
        self.open_braces = 1;
        loop {
            let names = if self.eat("let") { self.names_before_equals()? } else { Vec::new() };
            let term = self.term()?;
            if names.is_empty() && self.eat("}") {
                self.open_braces = 0;
                return Ok(Right { statements, result: term });
            }
            self.expect(";")?;
            statements.push((names, term));
        }
    }

    /// `name =` or `(name, name) =`.
    pub(super) fn names_before_equals(&mut self) -> Parsed<Vec<Name>> {
        let names = match self.eat("(") {
            true if self.peek().text == ")" => return Err(self.expected("a name")),
            true => self.separated(")", Self::name)?,
            false => vec![self.name()?],
        };
        self.expect("=").map(|()| names)
    }

    /// An argument of a call. In a pattern it may be `name: term` or `name = term`.
    pub(super) fn argument(&mut self) -> Parsed<Term> {
        let form = match self.second() {
            ":" if self.is_in_pattern => TermKind::Annotated,
            "=" if self.is_in_pattern => TermKind::Named,
            _ => return self.term(),
        };
        let name = self.name()?;
        self.bump();
        let start = name.span;
        let term = self.term()?;
        Ok(Term { kind: form(name, Box::new(term)), span: self.since(start) })
    }

    /// Whether flags or result types come next. A `<` that follows a name with no blank opens the types.
    pub(super) fn is_at_instruction(&self) -> bool {
        let first = self.peek();
        let second = self.ahead(1);
        let is_name = |kind: Kind, text: &str| kind == Kind::Word && !KEYWORDS.contains(&text);
        let has_types = second.text == "<" && second.span.start == first.span.end;
        self.is_in_pattern && is_name(first.kind, first.text) && (has_types || is_name(second.kind, second.text))
    }

    pub(super) fn instruction(&mut self) -> Parsed<TermKind> {
        let mut flags = Vec::new();
        while self.ahead(1).kind == Kind::Word {
            flags.push(self.name()?);
        }
        let head = self.name()?;
        let types = if self.eat("<") { self.separated(">", Self::angled_term)? } else { Vec::new() };
        self.expect("(")?;
        let operands = self.separated(")", Self::argument)?;
        Ok(TermKind::Instruction(Box::new(InstructionSyntax { flags, head, types, operands })))
    }
}
