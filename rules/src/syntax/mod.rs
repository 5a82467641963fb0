//! The syntax tree of a rule file, and its parser.

mod expression;
mod item;
mod lexer;
mod parser;

pub(crate) use self::parser::parse;
use crate::diagnostic::Span;
use crate::table::Sort;

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub(crate) text: String,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub(crate) kind: TermKind,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum TermKind {
    Int(i64),
    Str(String),
    Name(String),
    List(Vec<Term>),
    Tuple(Vec<Term>),
    /// A function, an operator, or with a leading dot a property of the first argument.
    Call(Name, Vec<Term>),
    /// The condition and both branches.
    If(Box<[Term; 3]>),
    /// `first(name in list if condition)`.
    First(Name, Box<[Term; 2]>),
    /// `ImmArg<...>` or `ArgIndex<...>`.
    Template(Name, Vec<Term>),
}

#[derive(Clone, Debug)]
pub(crate) struct Parameter {
    pub(crate) name: Name,
    pub(crate) sort: Sort,
}

/// A class with its arguments, some of them named.
#[derive(Clone, Debug)]
pub(crate) struct Parent {
    pub(crate) class: Name,
    pub(crate) arguments: Vec<(Option<Name>, Term)>,
}

/// A statement. Rules are only allowed inside a `def` or a `class`, and those only outside one.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Include(Name),
    Defvar { name: Name, parameters: Vec<Parameter>, value: Term },
    Def { span: Span, names: Vec<Term>, parents: Vec<Parent>, body: Vec<Item> },
    Class(std::rc::Rc<Class>),
    Foreach { name: Name, list: Term, body: Vec<Item> },
    If { condition: Term, then: Vec<Item>, otherwise: Vec<Item> },
    Rule(Box<RuleSyntax>),
}

#[derive(Debug)]
pub(crate) struct Class {
    pub(crate) name: Name,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) parents: Vec<Parent>,
    pub(crate) body: Vec<Item>,
}

/// `action [subject] [to type] [for rows] [if condition];`
#[derive(Clone, Debug)]
pub(crate) struct RuleSyntax {
    pub(crate) span: Span,
    pub(crate) action: Name,
    pub(crate) subject: Option<Term>,
    pub(crate) to: Option<Term>,
    pub(crate) rows: Option<Term>,
    pub(crate) condition: Option<Term>,
}
