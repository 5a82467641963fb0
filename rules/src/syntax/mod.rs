//! The syntax tree of a rule file, and its parser.

pub(crate) mod diagnostic;
mod expression;
mod item;
mod lexer;
mod parser;
mod pattern;

use self::diagnostic::Span;
pub(crate) use self::parser::parse;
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
    /// In a pattern, a call with flags or result types: `nsw G_ADD(x, y)` or `G_TRUNC<s8>(x)`.
    Instruction(Box<InstructionSyntax>),
    /// In a pattern, `x: s1` or `c: const`.
    Annotated(Name, Box<Term>),
    /// In a pattern, `sum = G_ADD(x, y)`.
    Named(Name, Box<Term>),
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
    Foreach { names: Vec<Name>, list: Term, body: Vec<Item> },
    If { condition: Term, then: Vec<Item>, otherwise: Vec<Item> },
    Rule(Box<RuleSyntax>),
    Pattern(Box<PatternSyntax>),
    Fragment(std::rc::Rc<Fragment>),
}

#[derive(Debug)]
pub(crate) struct Class {
    pub(crate) name: Name,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) parents: Vec<Parent>,
    pub(crate) body: Vec<Item>,
}

/// `action [subject] [to type] [for rows] [if condition];`, or in a convention `action<arguments> [if condition];`
#[derive(Clone, Debug)]
pub(crate) struct RuleSyntax {
    pub(crate) span: Span,
    pub(crate) action: Name,
    pub(crate) arguments: Vec<(Option<Name>, Term)>,
    pub(crate) subject: Option<Term>,
    pub(crate) to: Option<Term>,
    pub(crate) rows: Option<Term>,
    pub(crate) condition: Option<Term>,
}

/// `flags head<types>(operands)`
#[derive(Clone, Debug)]
pub(crate) struct InstructionSyntax {
    pub(crate) flags: Vec<Name>,
    pub(crate) head: Name,
    pub(crate) types: Vec<Term>,
    pub(crate) operands: Vec<Term>,
}

/// `keyword left => right [for rows] [if condition];`
#[derive(Clone, Debug)]
pub(crate) struct PatternSyntax {
    pub(crate) span: Span,
    pub(crate) keyword: Name,
    pub(crate) left: Left,
    pub(crate) right: Right,
    pub(crate) rows: Option<Term>,
    pub(crate) condition: Option<Term>,
}

#[derive(Clone, Debug)]
pub(crate) enum Left {
    /// The operands of the instruction whose `def` it is in.
    Operands(Vec<Term>),
    Instruction(Term),
}

/// A term, or in braces some statements and then a term.
#[derive(Clone, Debug)]
pub(crate) struct Right {
    /// `let names = term;`, or with no names an instruction that is there for its effect.
    pub(crate) statements: Vec<(Vec<Name>, Term)>,
    pub(crate) result: Term,
}

/// `fragment name(parameters) = right;`
#[derive(Debug)]
pub(crate) struct Fragment {
    pub(crate) name: Name,
    pub(crate) parameters: Vec<Name>,
    pub(crate) body: Right,
}
