//! Lists of rules, and the classes that they inherit from.

use gisel_mir::Properties;
use indexmap::IndexMap;

use super::expression::written_items;
use super::{Checked, Compiler, Scope, Symbol, both, call, keep};
use crate::generate::NO_IDENTIFIERS;
use crate::legality::query::Reads;
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Item, Name, Parent, RuleSyntax, Term, TermKind};
use crate::table::{Builtin, Expr, Method, Pattern, Rule, RuleList, Sort, Step, Subject};

const ACTIONS: [&str; 13] = [
    "legal",
    "rewrite",
    "widen",
    "narrow",
    "more",
    "fewer",
    "bitcast",
    "split",
    "lower",
    "libcall",
    "emit",
    "custom",
    "unsupported",
];
const MAX_CLASS_DEPTH: usize = 32;

/// What the rules of each opcode and intrinsic read so far.
pub(super) type Probes = IndexMap<&'static str, Reads>;

pub(super) struct OpenList {
    subjects: Vec<Subject>,
    rules: Vec<Rule>,
}

impl Compiler {
    pub(super) fn rules_def(
        &mut self,
        span: Span,
        names: &[Term],
        parents: &[Parent],
        body: &[Item],
        guard: Expr,
    ) -> Checked<()> {
        let subjects = names.iter().map(|name| self.subjects(name)).collect::<Checked<Vec<_>>>()?.concat();
        if subjects.is_empty() {
            return Err(Diagnostic::new(span, "rules need an opcode or an intrinsic before the `:`"));
        }
        self.open = Some(OpenList { subjects, rules: Vec::new() });
        let inherited = parents.iter().try_for_each(|parent| self.inherit(parent, guard, &[]));
        self.scoped(Scope::default(), body, guard);
        self.end_list();
        self.open = None;
        inherited
    }

    fn end_list(&mut self) {
        if let Some(open) = self.open.as_mut().filter(|open| !open.rules.is_empty()) {
            let rules = std::mem::take(&mut open.rules).leak();
            self.lists.push(RuleList { subjects: open.subjects.clone().leak(), rules });
        }
    }

    pub(super) fn open_subjects(&self) -> Option<Vec<Subject>> {
        self.open.as_ref().map(|open| open.subjects.clone())
    }

    /// A pattern is compiled for one subject, so it is a list of its own.
    pub(super) fn add_pattern_rule(&mut self, subject: Subject, pattern: &'static Pattern, span: Span) -> Checked<()> {
        let rule =
            Rule::new(pattern.file(), pattern.line(), pattern.text(), Step::Rewrite(pattern), pattern.left.guard);
        self.check_fit(&rule, subject, span)?;
        self.end_list();
        self.lists.push(RuleList { subjects: vec![subject].leak(), rules: vec![rule].leak() });
        Ok(())
    }

    fn subjects(&mut self, term: &Term) -> Checked<Vec<Subject>> {
        if let TermKind::Name(name) = &term.kind
            && let Some(&Symbol::Intrinsic(name)) = self.lookup(name)
        {
            return Ok(vec![Subject::Intrinsic(name)]);
        }
        let typed = self.infer(term)?;
        let items =
            if matches!(typed.sort, Sort::List(_)) { written_items(typed.expr, term.span)? } else { vec![typed.expr] };
        let subject = |item: Expr| match item.resolved() {
            Expr::Op(opcode) => Ok(Subject::Opcode(opcode)),
            Expr::Str(name) => Ok(Subject::Intrinsic(name)),
            _ => Err(Diagnostic::new(term.span, "expected an opcode, an intrinsic, or a list of them")),
        };
        items.into_iter().map(subject).collect()
    }

    fn inherit(&mut self, Parent { class: name, arguments }: &Parent, guard: Expr, heirs: &[&str]) -> Checked<()> {
        self.spend(name.span)?;
        let class = match self.lookup(&name.text) {
            _ if heirs.contains(&&*name.text) => {
                return Err(Diagnostic::new(name.span, "this class inherits from itself"));
            }
            _ if heirs.len() > MAX_CLASS_DEPTH => {
                return Err(Diagnostic::new(name.span, format!("classes inherit more than {MAX_CLASS_DEPTH} deep")));
            }
            Some(Symbol::Class(class)) => class.clone(),
            _ if name.text == "Rules" && arguments.is_empty() => return Ok(()),
            _ => {
                let known = self.defined_names().chain(super::declaration::classes());
                return Err(Diagnostic::unknown(name.span, "class", &name.text, known));
            }
        };
        let names: Vec<&str> = class.parameters.iter().map(|parameter| &*parameter.name.text).collect();
        let mut scope = Scope::default();
        for (parameter, term) in
            class.parameters.iter().zip(super::declaration::match_arguments(name, arguments, &names, names.len())?)
        {
            let value = term.map(|term| self.check(term, &parameter.sort)).transpose()?;
            scope.extend(value.map(|value| (parameter.name.text.clone(), Symbol::Value(value))));
        }
        // A class sees the top level and its parameters, and not the place where it is used.
        let outer = self.scopes.split_off(1);
        self.scopes.push(scope);
        let heirs = [heirs, &[&name.text]].concat();
        let inherited = class.parents.iter().try_for_each(|parent| self.inherit(parent, guard, &heirs));
        self.scoped(Scope::default(), &class.body, guard);
        self.scopes.splice(1.., outer);
        inherited
    }

    pub(super) fn rule(&mut self, syntax: &RuleSyntax, guard: Expr) -> Checked<()> {
        let Some(subjects) = self.open_subjects() else {
            return Err(match ACTIONS.contains(&&*syntax.action.text) {
                true => Diagnostic::new(syntax.span, "a rule must be inside a `def`"),
                false => {
                    let known = [
                        "include",
                        "def",
                        "defvar",
                        "class",
                        "foreach",
                        "if",
                        "combine",
                        "fragment",
                        "lowering",
                        "preselect",
                        "select",
                        "semantics",
                    ];
                    Diagnostic::unknown(syntax.action.span, "statement", &syntax.action.text, known)
                }
            });
        };
        if let Some((_, first)) = syntax.arguments.first() {
            return Err(Diagnostic::new(first.span, "only the rules of a `CallingConv` have parameters"));
        }
        let step = self.step(syntax)?;
        let rows = syntax.rows.as_ref().map(|rows| self.rows(rows, &subjects)).transpose()?;
        let condition = syntax.condition.as_ref().map(|term| self.check(term, &Sort::Bool)).transpose()?;
        let condition = rows.into_iter().chain(condition.map(|typed| typed.expr)).fold(guard, both);
        let condition = match step {
            Step::Lower(method) if syntax.action.text == "rewrite" => {
                let number = Method::ALL.iter().take_while(|&&other| other != method).count();
                both(condition, call(Builtin::CanLower, [Expr::Int(number as i64)]))
            }
            _ => condition,
        };
        let (file, line, text) = self.place(syntax.span);
        let rule = Rule::new(file, line, text, step, condition);
        subjects.iter().try_for_each(|&subject| self.check_fit(&rule, subject, syntax.span))?;
        self.open.iter_mut().for_each(|open| open.rules.push(rule));
        Ok(())
    }

    fn step(&mut self, RuleSyntax { span, action, subject, to, .. }: &RuleSyntax) -> Checked<Step> {
        let to = to.as_ref().map(|term| self.check(term, &Sort::Type)).transpose()?.map(|typed| typed.expr);
        let word = subject.as_ref().map(|term| (&term.kind, term.span));
        let mut changing = |step: fn(usize, Expr) -> Step, search: Builtin, subject: &Term| {
            let Expr::TypeAt(index) = self.check(subject, &Sort::Type)?.expr.resolved() else {
                return Err(Diagnostic::new(subject.span, "expected the type to change: `type0`, `type1` or `type2`"));
            };
            let next = [Expr::Call(Builtin::CurrentOpcode, &[]), Expr::Int(index as i64), Expr::TypeAt(index)];
            Ok(step(index, to.unwrap_or_else(|| call(search, next))))
        };
        match (&*action.text, subject, word, to) {
            ("emit", Some(text), _, None) => Ok(Step::Emit(self.check(text, &Sort::Str)?.expr)),
            ("legal", None, _, None) => Ok(Step::Legal),
            ("libcall", None, _, None) => Ok(Step::Libcall),
            ("widen", Some(subject), ..) => changing(Step::Widen, Builtin::Wider, subject),
            ("narrow", Some(subject), ..) => changing(Step::Narrow, Builtin::Narrower, subject),
            ("more", Some(subject), ..) => changing(Step::More, Builtin::Longer, subject),
            ("fewer", Some(subject), ..) => changing(Step::Fewer, Builtin::Shorter, subject),
            ("bitcast", Some(subject), _, Some(_)) => changing(Step::Bitcast, Builtin::Wider, subject),
            ("split", None, _, Some(to)) => Ok(Step::Split(to)),
            ("lower", None, _, None) => Ok(Step::Lower(Method::Usual)),
            ("lower" | "rewrite", _, Some((TermKind::Name(name), span)), None) => {
                super::pattern::method(&Name { text: name.clone(), span }).map(Step::Lower)
            }
            ("custom", _, Some((TermKind::Name(name), span)), None) if NO_IDENTIFIERS.contains(&&**name) => {
                Err(Diagnostic::new(span, format!("no Rust function can be called `{name}`, so no hook can")))
            }
            ("custom", _, Some((TermKind::Name(name), _)), None) => Ok(Step::Custom(keep(name))),
            ("unsupported", None, _, None) => Ok(Step::Unsupported("the rule says that it is unsupported")),
            ("unsupported", _, Some((TermKind::Str(reason), _)), None) => Ok(Step::Unsupported(keep(reason))),
            (name, ..) if ACTIONS.contains(&name) => {
                let form = match name {
                    "legal" | "libcall" => "",
                    "split" => " to TYPE",
                    "lower" => " [METHOD]",
                    "rewrite" => " (OPERANDS) => RESULT",
                    "emit" => " \"MIR\"",
                    "custom" => " HOOK",
                    "unsupported" => " [\"REASON\"]",
                    "bitcast" => " type0 to TYPE",
                    _ => " type0 [to TYPE]",
                };
                let help = format!("write `{name}{form} [for ROWS] [if CONDITION];`");
                Err(Diagnostic::new(*span, format!("this is not the form of `{name}`")).with_help(help))
            }
            (name, ..) => Err(Diagnostic::unknown(action.span, "action", name, ACTIONS)),
        }
    }

    /// The condition that `for ROWS` stands for.
    pub(super) fn rows(&mut self, term: &Term, subjects: &[Subject]) -> Checked<Expr> {
        let typed = self.check(term, &Sort::Unknown.list())?;
        let fields = match &typed.sort {
            Sort::List(row) if **row != Sort::Unknown => row.fields(),
            _ => return Ok(Expr::Bool(false)),
        };
        if fields.iter().any(|field| field.unify(&Sort::Type).is_none()) {
            return Err(Diagnostic::new(term.span, format!("expected rows of types, found {}", typed.sort)));
        }
        for subject in subjects {
            if let Subject::Opcode(opcode) = subject
                && opcode.type_count() != fields.len()
            {
                let problem = format!("a row for {opcode} needs {} types, not {}", opcode.type_count(), fields.len());
                return Err(Diagnostic::new(term.span, problem).with_help("to test fewer, write `if type0 in [...]`"));
            }
        }
        let types: Vec<Expr> = (0..fields.len()).map(Expr::TypeAt).collect();
        Ok(call(Builtin::In, [if types.len() == 1 { types[0] } else { call(Builtin::Tuple, types) }, typed.expr]))
    }

    /// Checks that a rule only asks for what its opcode has.
    fn check_fit(&mut self, rule: &Rule, subject: Subject, span: Span) -> Checked<()> {
        let (name, type_count) = match subject {
            Subject::Opcode(opcode) => (opcode.name(), if opcode.is_intrinsic() { 3 } else { opcode.type_count() }),
            Subject::Intrinsic(name) => (name, 3),
        };
        let changed = match rule.step {
            Step::Widen(index, _)
            | Step::Narrow(index, _)
            | Step::More(index, _)
            | Step::Fewer(index, _)
            | Step::Bitcast(index, _) => Some(index),
            _ => None,
        };
        let mut highest = changed;
        for expr in [&rule.condition].into_iter().chain(rule.step.parameter()) {
            expr.walk(&mut |expr| {
                highest = highest.max(if let Expr::TypeAt(index) = expr { Some(*index) } else { None })
            });
        }
        let problem = match (subject, rule.step, highest) {
            (Subject::Intrinsic(_), ..) if self.instructions.contains_key(name) => {
                format!("`{name}` is an instruction of the target, so it is always legal")
            }
            (.., Some(index)) if index >= type_count => format!("{name} has no type{index}"),
            (Subject::Opcode(opcode), Step::Lower(method), _) if !method.applies_to(opcode) => {
                format!("{name} has no lowering `{}`", method.name())
            }
            (Subject::Opcode(opcode), Step::Split(_), _) if !opcode.is(Properties::LOADS | Properties::STORES) => {
                format!("{name} has no memory access to split")
            }
            _ if !self.probes.entry(name).or_default().add(rule, &mut Default::default()) => {
                format!("the rules for {name} read the values of more than {} sources", Reads::MAX_VALUES)
            }
            _ => return Ok(()),
        };
        Err(Diagnostic::new(span, problem))
    }
}
