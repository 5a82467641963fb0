//! Declarations of calling conventions and of libcalls. Both compile to settings.

use gisel_mir::{OperandConstraint, Properties, TargetInstruction, Type};
use rustc_hash::FxHashSet;

use super::declaration::match_arguments;
use super::expression::{Typed, written_items};
use super::intrinsic::items;
use super::{Checked, Compiler, Symbol, both, call, keep};
use crate::convention::{RULE_FIELD, VARIABLES};
use crate::diagnostic::{Diagnostic, Span};
use crate::register_list::register_names;
use crate::syntax::{Item, Name, Parent, RuleSyntax, Term, TermKind};
use crate::table::{Builtin, Expr, Setting, Sort};

const CONVENTION_FIELDS: &str =
    "names:s preserved:s reserved_stack:i returns_result_address:b pops_result_address:b pops_arguments:b";

/// Each action of a convention, with its parameters and the number of those that must be given.
const ASSIGNMENTS: [(&str, &str, usize); 11] = [
    ("PromoteToType", "type:t", 1),
    ("SignExtendToType", "type:t", 1),
    ("ZeroExtendToType", "type:t", 1),
    ("NanBoxToType", "type:t", 1),
    ("BitConvertToType", "type:t", 1),
    ("PassIndirect", "", 0),
    ("AssignToReg", "type:t registers:s align:i straddle:b exhaust:b descending:b backfill:b", 2),
    ("ShadowReg", "type:t registers:s align:i copy:b", 2),
    ("AssignToStack", "type:t align:i slot:i", 2),
    ("DelegateTo", "convention:s", 1),
    ("Unsupported", "reason:s", 1),
];

fn single_name<'t>(span: Span, names: &'t [Term], class: &str) -> Checked<(&'t str, Span)> {
    match names {
        [Term { kind: TermKind::Name(text) | TermKind::Str(text), span }] => Ok((text, *span)),
        _ => Err(Diagnostic::new(span, format!("a `def` of `{class}` needs one name"))),
    }
}

impl Compiler {
    pub(super) fn convention_def(&mut self, span: Span, names: &[Term], parent: &Parent, body: &[Item]) -> Checked<()> {
        let (name, span) = single_name(span, names, "CallingConv")?;
        let prefix = format!("CallingConv.{name}");
        let declared = self.settings_def(&prefix, parent, CONVENTION_FIELDS, Expr::Bool(true));
        let names_field = format!("{prefix}.names");
        if self.settings.iter().all(|setting| setting.name != names_field) {
            self.settings.push(Setting { name: keep(&names_field), condition: Expr::Bool(true), value: Expr::Str("") });
        }
        self.convention = Some(keep(&format!("{prefix}{RULE_FIELD}")));
        self.bound = VARIABLES.into_iter().map(|(name, sort)| (name.to_owned(), sort)).collect();
        for item in body {
            let outcome = self.convention_item(item, Expr::Bool(true), span);
            self.report(outcome);
        }
        self.bound.clear();
        self.convention = None;
        let value = Symbol::Value(Typed::leaf(Expr::Str(keep(name)), Sort::Str));
        self.define(&Name { text: name.to_owned(), span }, value).and(declared)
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
        let Some(&(action, parameters, required)) = ASSIGNMENTS.iter().find(|entry| entry.0 == rule.action.text) else {
            return Err(Diagnostic::unknown(
                rule.action.span,
                "action",
                &rule.action.text,
                ASSIGNMENTS.map(|own| own.0),
            ));
        };
        if rule.subject.is_some() || rule.to.is_some() || rule.rows.is_some() {
            let help = format!("write `{action}<PARAMETERS> [if CONDITION];`");
            return Err(Diagnostic::new(rule.span, format!("this is not the form of `{action}`")).with_help(help));
        }
        let condition = rule.condition.as_ref().map(|term| self.fixed(term, &Sort::Bool)).transpose()?;
        let condition = condition.into_iter().fold(guard, both);
        super::declaration::check_fixed(condition, rule.span)?;
        let (names, letters): (Vec<&str>, Vec<&str>) =
            parameters.split_whitespace().filter_map(|field| field.split_once(':')).unzip();
        let terms = match_arguments(&rule.action, &rule.arguments, &names, required)?;
        if let ("DelegateTo", [Some(other)]) = (action, &terms[..]) {
            return self.delegate(other, condition);
        }
        let mut fields = vec![Expr::Str(action)];
        for ((term, name), letter) in terms.into_iter().zip(names).zip(letters) {
            fields.push(match (term, letter) {
                (Some(term), _) if name == "registers" => self.assigned_registers(term)?,
                (Some(term), _) => self.fixed(term, &Sort::from_letter(char::from(letter.as_bytes()[0])))?,
                (None, "b") => Expr::Bool(false),
                (None, _) => Expr::Int(1),
            });
        }
        let name = self.convention.expect("a convention is open");
        self.settings.push(Setting { name, condition, value: call(Builtin::Tuple, fields) });
        Ok(())
    }

    /// An expression that asks nothing of an instruction.
    fn fixed(&mut self, term: &Term, sort: &Sort) -> Checked<Expr> {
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
        let field = format!("CallingConv.{other_name}{RULE_FIELD}");
        let name = self.convention.expect("a convention is open");
        let repeated = |rule: &Setting| Setting { name, condition: both(condition, rule.condition), value: rule.value };
        let rules: Vec<Setting> = self.settings.iter().filter(|rule| rule.name == field).map(repeated).collect();
        if rules.is_empty() {
            return Err(Diagnostic::new(other.span, "expected an earlier `CallingConv` that has rules"));
        }
        rules.iter().try_for_each(|_| self.spend(other.span))?;
        self.settings.extend(rules);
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
        let mut fields = vec![symbol, convention];
        match (has_own_signature, terms[0], terms[1]) {
            (false, Some(opcode), Some(types)) if body.is_empty() => {
                fields.extend(self.libcall_operation(opcode, types, terms[3])?)
            }
            (false, ..) => return Err(Diagnostic::new(span, "a libcall for an opcode has that opcode's semantics")),
            (true, ..) if self.scopes.len() > 1 => {
                return Err(Diagnostic::new(span, "a libcall with its own signature must be at the top level"));
            }
            (true, results, arguments) => {
                let (name, name_span) = single_name(span, names, "Libcall")?;
                fields.extend(self.libcall_instruction(name, results, arguments)?);
                self.define(&Name { text: name.to_owned(), span: name_span }, Symbol::Record)?;
            }
        }
        self.settings.push(Setting { name: "Libcall", condition: guard, value: call(Builtin::Tuple, fields) });
        if body.is_empty() { Ok(()) } else { self.rules_def(span, names, &[], body, guard) }
    }

    fn libcall_operation(&mut self, opcode: &Term, types: &Term, predicate: Option<&Term>) -> Checked<[Expr; 3]> {
        let Expr::Op(operation) = self.check(opcode, &Sort::Opcode)?.expr.resolved() else {
            return Err(Diagnostic::new(opcode.span, "expected a generic opcode"));
        };
        if !crate::libcall::can_be_declared(operation) {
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
        Ok([Expr::Op(operation), list, predicate])
    }

    /// Declares the instruction, and gives the types and the letters of `passing(...)` for its results and arguments.
    fn libcall_instruction(
        &mut self,
        name: &str,
        results: Option<&Term>,
        arguments: Option<&Term>,
    ) -> Checked<[Expr; 2]> {
        let results = items(results)?;
        let arguments = items(arguments)?;
        let values = results.iter().chain(arguments).map(c_type).collect::<Checked<Vec<_>>>()?;
        let constraint =
            |&(ty, _): &(Option<Type>, &str)| ty.map_or(OperandConstraint::Pointer(Some(0)), OperandConstraint::Type);
        // What it is given the address of, it may read and write.
        let takes_address = values[results.len()..].iter().any(|value| value.0.is_none());
        let properties = if takes_address { Properties::SIDE_EFFECTS } else { Properties::empty() };
        let instruction = TargetInstruction::new(keep(name), results.len(), arguments.len(), properties)
            .with_constraints(Vec::from_iter(values.iter().map(constraint)).leak());
        self.instructions.insert(instruction.name(), instruction);
        let pair = |&(ty, letter): &(Option<Type>, &'static str)| {
            call(Builtin::Tuple, [ty.map_or(call(Builtin::Pointer, [Expr::Int(0)]), Expr::Ty), Expr::Str(letter)])
        };
        let (results, arguments) = values.split_at(results.len());
        Ok([results, arguments].map(|values| call(Builtin::List, Vec::from_iter(values.iter().map(pair)))))
    }
}

fn repeated_register(names: &str) -> Option<String> {
    let mut seen = FxHashSet::default();
    register_names(names).find(|name| !seen.insert(name.clone()))
}

/// `i32`, `u8`, `f64` or `ptr`: the type, which is `None` for a pointer, and the letter of its passing.
fn c_type(term: &Term) -> Checked<(Option<Type>, &'static str)> {
    let read = |name: &str| {
        let (kind, bits) = name.split_at_checked(1)?;
        let letter = [("i", "s"), ("u", "u"), ("f", "f")].iter().find(|entry| entry.0 == kind)?.1;
        let ty = Type::scalar(bits.parse().ok().filter(|bits| (1..=Type::MAX_SCALAR_BITS).contains(bits))?);
        (letter != "f" || ty.float_format().is_some()).then_some((Some(ty), letter))
    };
    match &term.kind {
        TermKind::Name(name) if name == "ptr" => Some((None, "b")),
        TermKind::Name(name) => read(name),
        _ => None,
    }
    .ok_or_else(|| Diagnostic::new(term.span, "expected a C type, such as `i32`, `u8`, `f64` or `ptr`"))
}
