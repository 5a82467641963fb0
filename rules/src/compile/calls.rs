//! Declarations of calling conventions and of libcalls.

use gisel_mir::{OperandConstraint, Passing, Properties, TargetInstruction, Type};
use rustc_hash::FxHashSet;

use super::declaration::match_arguments;
use super::expression::{Typed, written_items};
use super::intrinsic::items;
use super::{Checked, Compiler, Symbol, both, call, keep};
use crate::subtarget::register_list::register_names;
use crate::subtarget::settings::{ConventionSettings, Record};
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Item, Name, Parent, RuleSyntax, Term, TermKind};
use crate::table::{
    ASSIGNMENT_VARIABLES, AssignmentKind, AssignmentRule, Builtin, ConventionDef, Expr, LibcallDef, LibcallKind, Sort,
};

/// The action that repeats the rules of another convention.
const DELEGATE: &str = "DelegateTo";

pub(super) fn single_name<'t>(span: Span, names: &'t [Term], class: &str) -> Checked<(&'t str, Span)> {
    match names {
        [Term { kind: TermKind::Name(text) | TermKind::Str(text), span }] => Ok((text, *span)),
        _ => Err(Diagnostic::new(span, format!("a `def` of `{class}` needs one name"))),
    }
}

impl Compiler {
    pub(super) fn convention_def(&mut self, span: Span, names: &[Term], parent: &Parent, body: &[Item]) -> Checked<()> {
        let (name, span) = single_name(span, names, "CallingConv")?;
        let settings =
            self.settings_def(ConventionSettings::CLASS, &ConventionSettings::fields(), parent, Expr::Bool(true));
        self.bound = ASSIGNMENT_VARIABLES.into_iter().map(|(name, sort)| (name.to_owned(), sort)).collect();
        for item in body {
            let outcome = self.convention_item(item, Expr::Bool(true), span);
            self.report(outcome);
        }
        self.bound.clear();
        let rules = std::mem::take(&mut self.assignments).leak();
        let name = keep(name);
        let value = Symbol::Value(Typed::leaf(Expr::Str(name), Sort::Str));
        self.define(&Name { text: name.to_owned(), span }, value)?;
        self.conventions.push(ConventionDef { name, settings: settings?.leak(), rules });
        Ok(())
    }

    /// Only rules and `if` may stand in a convention.
    fn convention_item(&mut self, item: &Item, guard: Expr, def: Span) -> Checked<()> {
        match item {
            Item::Rule(rule) => self.assignment(rule, guard),
            Item::If { condition, then, otherwise } => {
                let condition = self.check(condition, &Sort::Bool)?.expr;
                let branches = [(then, condition), (otherwise, call(Builtin::Not, [condition]))];
                branches.into_iter().try_for_each(|(items, holds)| {
                    items.iter().try_for_each(|item| self.convention_item(item, both(guard, holds), def))
                })
            }
            other => {
                let span = match other {
                    Item::Foreach { list, .. } => list.span,
                    Item::Defvar { name, .. } => name.span,
                    _ => def,
                };
                Err(Diagnostic::new(span, "only assignment rules and `if` can stand in a `CallingConv`"))
            }
        }
    }

    fn assignment(&mut self, rule: &RuleSyntax, guard: Expr) -> Checked<()> {
        let action = &*rule.action.text;
        let kinds = AssignmentKind::ALL.map(|kind| (kind, format!("{kind:?}")));
        let kind = kinds.iter().find(|kind| kind.1 == action).map(|kind| kind.0);
        if kind.is_none() && action != DELEGATE {
            let known = kinds.iter().map(|kind| &*kind.1).chain([DELEGATE]);
            return Err(Diagnostic::unknown(rule.action.span, "action", action, known));
        }
        if rule.subject.is_some() || rule.to.is_some() || rule.rows.is_some() {
            let help = format!("write `{action}<PARAMETERS> [if CONDITION];`");
            return Err(Diagnostic::new(rule.span, format!("this is not the form of `{action}`")).with_help(help));
        }
        let condition = rule.condition.as_ref().map(|term| self.fixed(term, &Sort::Bool)).transpose()?;
        let condition = condition.into_iter().fold(guard, both);
        super::declaration::check_fixed(condition, rule.span)?;
        let Some(kind) = kind else {
            let other = match_arguments(&rule.action, &rule.arguments, &["convention"], 1)?[0];
            return other.map_or(Ok(()), |other| self.delegate(other, condition));
        };
        let names: Vec<&str> = kind.parameters().iter().map(|parameter| parameter.0).collect();
        let terms = match_arguments(&rule.action, &rule.arguments, &names, names.len().min(2))?;
        let mut parameters = Vec::new();
        for (term, (name, sort)) in terms.into_iter().zip(kind.parameters()) {
            parameters.push(match (term, sort) {
                (Some(term), _) if *name == "registers" => self.assigned_registers(term)?,
                (Some(term), _) => self.fixed(term, sort)?,
                (None, Sort::Bool) => Expr::Bool(false),
                (None, _) => Expr::Int(1),
            });
        }
        let (file, line, _) = self.place(rule.action.span);
        self.assignments.push(AssignmentRule { place: (file, line), condition, kind, parameters: parameters.leak() });
        Ok(())
    }

    /// An expression that asks nothing of an instruction.
    pub(super) fn fixed(&mut self, term: &Term, sort: &Sort) -> Checked<Expr> {
        let expr = self.check(term, sort)?.expr;
        super::declaration::check_fixed(expr, term.span).map(|()| expr)
    }

    /// A list of registers may depend on the configuration, and not on the value.
    fn assigned_registers(&mut self, term: &Term) -> Checked<Expr> {
        let variables = std::mem::take(&mut self.bound);
        let list = self.fixed(term, &Sort::Str);
        self.bound = variables;
        let Expr::Str(names) = list.clone()?.resolved() else { return list };
        if let Some(empty) = names.split_whitespace().find(|word| register_names(word).next().is_none()) {
            return Err(Diagnostic::new(term.span, format!("`{empty}` names no register"))
                .with_help("a range counts up; to assign registers from the last one down, add `descending = true`"));
        }
        if let Some(twice) = repeated_register(names) {
            return Err(Diagnostic::new(term.span, format!("the register `{twice}` is listed twice")));
        }
        if let Some(unknown) = register_names(names).find(|name| !self.registers.allows(name)) {
            return Err(super::registers::undeclared(term.span, &unknown));
        }
        list
    }

    /// Repeats the rules of an earlier convention.
    fn delegate(&mut self, other: &Term, condition: Expr) -> Checked<()> {
        let Expr::Str(other_name) = self.literal(other, &Sort::Str)? else { unreachable!("it is a literal string") };
        let rules = self.conventions.iter().find(|earlier| earlier.name == other_name).map_or(&[][..], |def| def.rules);
        if rules.is_empty() {
            return Err(Diagnostic::new(other.span, "expected an earlier `CallingConv` that has rules"));
        }
        rules.iter().try_for_each(|_| self.spend(other.span))?;
        let repeated = |rule: &AssignmentRule| AssignmentRule { condition: both(condition, rule.condition), ..*rule };
        self.assignments.extend(rules.iter().map(repeated));
        Ok(())
    }

    /// `Libcall<OPCODE, TYPES>` does what an opcode does. `Libcall<RESULTS, ARGUMENTS>` is an instruction for patterns.
    pub(super) fn libcall_def(
        &mut self,
        span: Span,
        names: &[Term],
        (parent, body): (&Parent, &[Item]),
        guard: Expr,
    ) -> Checked<()> {
        super::declaration::check_fixed(guard, span)?;
        let has_own_signature = matches!(parent.arguments.first(), Some((_, Term { kind: TermKind::List(_), .. })));
        let parameters: &[&str] = match has_own_signature {
            true => &["results", "arguments", "convention"],
            false => &["opcode", "types", "convention", "predicate", "name"],
        };
        let terms = match_arguments(&parent.class, &parent.arguments, parameters, 2)?;
        let convention = terms[2].map_or(Ok(Expr::Str("")), |term| self.fixed(term, &Sort::Str))?;
        let symbol = match terms.get(4).copied().flatten().filter(|_| names.is_empty()) {
            Some(computed) => self.fixed(computed, &Sort::Str)?,
            None if terms.get(4).is_some_and(Option::is_some) => return Err(Diagnostic::new(span, "it has two names")),
            None => Expr::Str(keep(single_name(span, names, "Libcall")?.0)),
        };
        let kind = match (has_own_signature, terms[0], terms[1]) {
            (false, Some(opcode), Some(types)) if body.is_empty() => self.libcall_operation(opcode, types, terms[3])?,
            (false, ..) => return Err(Diagnostic::new(span, "a libcall for an opcode has that opcode's semantics")),
            (true, ..) if self.scopes.len() > 1 => {
                return Err(Diagnostic::new(span, "a libcall with its own signature must be at the top level"));
            }
            (true, results, arguments) => {
                let (name, name_span) = single_name(span, names, "Libcall")?;
                let kind = self.libcall_instruction(name, results, arguments)?;
                self.define(&Name { text: name.to_owned(), span: name_span }, Symbol::Record)?;
                kind
            }
        };
        self.libcalls.push(LibcallDef { condition: guard, name: symbol, convention, kind });
        if body.is_empty() { Ok(()) } else { self.rules_def(span, names, &[], body, guard) }
    }

    fn libcall_operation(&mut self, opcode: &Term, types: &Term, predicate: Option<&Term>) -> Checked<LibcallKind> {
        let Expr::Op(operation) = self.check(opcode, &Sort::Opcode)?.expr.resolved() else {
            return Err(Diagnostic::new(opcode.span, "expected a generic opcode"));
        };
        if !crate::subtarget::libcall::can_be_declared(operation) {
            return Err(Diagnostic::new(opcode.span, format!("no libcall can be declared for {operation}"))
                .with_help("give its results and arguments as two lists, and call it from a pattern"));
        }
        let list = self.fixed(types, &Sort::Type.list())?;
        let count = written_items(list, types.span)?.len();
        if count != operation.type_count() {
            return Err(Diagnostic::new(
                types.span,
                format!("{operation} has {} types, not {count}", operation.type_count()),
            ));
        }
        let predicate = match (operation == gisel_mir::op::G_FCMP, predicate) {
            (true, Some(term)) => self.fixed(term, &Sort::Int)?,
            (false, None) => Expr::Int(-1),
            _ => return Err(Diagnostic::new(opcode.span, "a libcall for G_FCMP, and no other, has a `predicate`")),
        };
        Ok(LibcallKind::Operation { opcode: operation, types: list, predicate })
    }

    /// Declares the instruction, and gives its signature.
    fn libcall_instruction(
        &mut self,
        name: &str,
        results: Option<&Term>,
        arguments: Option<&Term>,
    ) -> Checked<LibcallKind> {
        let results = items(results)?;
        let arguments = items(arguments)?;
        let values = results.iter().chain(arguments).map(c_type).collect::<Checked<Vec<_>>>()?;
        let constraint = |&(ty, _): &(Option<Type>, Passing)| {
            ty.map_or(OperandConstraint::Pointer(Some(0)), OperandConstraint::Type)
        };
        // What it is given the address of, it may read and write.
        let takes_address = values[results.len()..].iter().any(|value| value.0.is_none());
        let properties = if takes_address { Properties::SIDE_EFFECTS } else { Properties::empty() };
        let instruction = TargetInstruction::new(keep(name), results.len(), arguments.len(), properties)
            .with_constraints(Vec::from_iter(values.iter().map(constraint)).leak());
        self.instructions.insert(instruction.name(), instruction);
        let typed = |&(ty, passing): &(Option<Type>, Passing)| {
            (ty.map_or(call(Builtin::Pointer, [Expr::Int(0)]), Expr::Ty), passing)
        };
        let (results, arguments) = Vec::from_iter(values.iter().map(typed)).leak().split_at(results.len());
        Ok(LibcallKind::Instruction { results, arguments })
    }
}

fn repeated_register(names: &str) -> Option<String> {
    let mut seen = FxHashSet::default();
    register_names(names).find(|name| !seen.insert(name.clone()))
}

/// `i32`, `u8`, `f64` or `ptr`: the type, which is `None` for a pointer, and how it is passed.
fn c_type(term: &Term) -> Checked<(Option<Type>, Passing)> {
    let read = |name: &str| {
        let (kind, bits) = name.split_at_checked(1)?;
        let kinds = [("i", Passing::Signed), ("u", Passing::Unsigned), ("f", Passing::Float)];
        let passing = kinds.iter().find(|entry| entry.0 == kind)?.1;
        let ty = Type::scalar(bits.parse().ok().filter(|bits| (1..=Type::MAX_SCALAR_BITS).contains(bits))?);
        (passing != Passing::Float || ty.float_format().is_some()).then_some((Some(ty), passing))
    };
    match &term.kind {
        TermKind::Name(name) if name == "ptr" => Some((None, Passing::Bits)),
        TermKind::Name(name) => read(name),
        _ => None,
    }
    .ok_or_else(|| Diagnostic::new(term.span, "expected a C type, such as `i32`, `u8`, `f64` or `ptr`"))
}
