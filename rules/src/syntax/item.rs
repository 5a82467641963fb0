//! Statements: includes, definitions, classes, loops, conditions and rules.

use super::diagnostic::Diagnostic;
use super::lexer::Kind;
use super::parser::{Parsed, Parser};
use super::{Class, Item, Name, Parameter, Parent, RuleSyntax, Term};
use crate::table::Sort;

impl Parser<'_> {
    /// Statements up to a `}` or the end of the file.
    pub(super) fn items(&mut self) -> Vec<Item> {
        let mut items = Vec::new();
        let depth = self.depth;
        while self.peek().kind != Kind::End && self.peek().text != "}" {
            match self.deeper().and_then(|()| self.item()) {
                Ok(item) => items.push(item),
                Err(error) => {
                    self.errors.push(error);
                    self.recover();
                }
            }
            self.depth = depth;
            self.is_in_pattern = false;
        }
        items
    }

    fn block(&mut self) -> Parsed<Vec<Item>> {
        self.expect("{")?;
        let items = self.items();
        self.expect("}").map(|()| items)
    }

    fn item(&mut self) -> Parsed<Item> {
        let keyword = self.name().map_err(|_| self.expected("a statement"))?;
        Ok(match &*keyword.text {
            "include" if self.peek().kind == Kind::Quoted => {
                let path = self.bump().into();
                self.eat(";");
                Item::Include(path)
            }
            "include" => return Err(self.expected("a file name in quotes")),
            "defvar" => {
                let name = self.name()?;
                let parameters = if self.eat("(") { self.separated(")", Self::parameter)? } else { Vec::new() };
                let value = self.expect("=").and_then(|()| self.term())?;
                self.expect(";")?;
                Item::Defvar { name, parameters, value }
            }
            "def" => {
                let names = self.separated(":", Self::postfixed)?;
                let parents = self.parents()?;
                let span = self.since(keyword.span);
                Item::Def { span, names, parents, body: if self.eat(";") { Vec::new() } else { self.block()? } }
            }
            "class" => {
                let name = self.name()?;
                let parameters = if self.eat("<") { self.separated(">", Self::parameter)? } else { Vec::new() };
                let parents = self.expect(":").and_then(|()| self.parents())?;
                let body = if self.eat(";") { Vec::new() } else { self.block()? };
                Item::Class(Class { name, parameters, parents, body }.into())
            }
            "foreach" => {
                let names = self.names_before_equals()?;
                // The `in` that ends the list is not the operator.
                let list = self.list_term()?;
                Item::Foreach { names, list, body: self.expect("in").and_then(|()| self.block())? }
            }
            "if" => {
                let condition = self.term()?;
                self.eat("then");
                let then = self.block()?;
                let otherwise = match (self.eat("else"), self.peek().text) {
                    (true, "if") => vec![self.deeper().and_then(|()| self.item())?],
                    (true, _) => self.block()?,
                    _ => Vec::new(),
                };
                Item::If { condition, then, otherwise }
            }
            "fragment" => self.fragment()?,
            "combine" | "lowering" | "preselect" | "select" | "semantics" => self.pattern(keyword)?,
            "rewrite" | "lower" if self.peek().text == "(" => self.pattern(keyword)?,
            _ => {
                let arguments = self.arguments()?;
                let has_subject = !["to", "for", "if", ";", "}"].contains(&self.peek().text);
                let subject = has_subject.then(|| self.postfixed()).transpose()?;
                let to = self.clause("to")?;
                let rows = self.clause("for")?;
                let condition = self.clause("if")?;
                let span = self.since(keyword.span);
                self.expect(";")?;
                Item::Rule(Box::new(RuleSyntax { span, action: keyword, arguments, subject, to, rows, condition }))
            }
        })
    }

    pub(super) fn clause(&mut self, keyword: &str) -> Parsed<Option<Term>> {
        self.eat(keyword).then(|| self.term()).transpose()
    }

    /// What stands between `<` and `>`, if those follow.
    fn arguments(&mut self) -> Parsed<Vec<(Option<Name>, Term)>> {
        let argument = |parser: &mut Self| {
            let name = (parser.second() == "=").then(|| parser.name().inspect(|_| _ = parser.bump())).transpose()?;
            Ok((name, parser.angled_term()?))
        };
        if self.eat("<") { self.separated(">", argument) } else { Ok(Vec::new()) }
    }

    fn parents(&mut self) -> Parsed<Vec<Parent>> {
        let mut parents = Vec::new();
        while parents.is_empty() || self.eat(",") {
            let class = self.name()?;
            parents.push(Parent { class, arguments: self.arguments()? });
        }
        Ok(parents)
    }

    fn parameter(&mut self) -> Parsed<Parameter> {
        Ok(Parameter { name: self.name()?, sort: self.expect(":").and_then(|()| self.sort())? })
    }

    fn sort(&mut self) -> Parsed<Sort> {
        const NAMES: [&str; 6] = ["bool", "int", "string", "type", "opcode", "list"];
        if self.eat("(") {
            return self.deeper().and_then(|()| self.separated(")", Self::sort)).map(Sort::Tuple);
        }
        let name = self.name()?;
        match &*name.text {
            "list" => {
                let item = self.deeper().and_then(|()| self.expect("<")).and_then(|()| self.sort())?;
                self.expect(">").map(|()| item.list())
            }
            known if NAMES.contains(&known) => Ok(Sort::from_letter(char::from(known.as_bytes()[0]))),
            other => Err(Diagnostic::unknown(name.span, "sort", other, NAMES)),
        }
    }
}
