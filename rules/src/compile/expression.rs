//! Checking the sorts of expressions.

use gisel_mir::{Flags, GlobalFlags};

use super::{Checked, Compiler, Symbol, call, keep};
use crate::legality::demand::Demand;
use crate::subtarget::settings::machine_wide_classes;
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Name, Term, TermKind};
use crate::table::{Builtin, Expr, Sort};

/// Bounds on an expression with its definitions written out, which keep evaluation quick and its stack small.
const MAX_SIZE: usize = 200_000;
const MAX_DEPTH: usize = 200;

#[derive(Clone)]
pub(super) struct Typed {
    pub(super) expr: Expr,
    pub(super) sort: Sort,
    pub(super) size: usize,
    pub(super) depth: usize,
}

impl Typed {
    pub(super) fn leaf(expr: Expr, sort: Sort) -> Self {
        Typed { expr, sort, size: 1, depth: 1 }
    }

    fn node(builtin: Builtin, parts: &[Typed], sort: Sort) -> Self {
        let size = parts.iter().map(|part| part.size).sum::<usize>() + 1;
        let depth = parts.iter().map(|part| part.depth).max().unwrap_or(0) + 1;
        Typed { expr: call(builtin, parts.iter().map(|part| part.expr).collect::<Vec<_>>()), sort, size, depth }
    }

    pub(super) fn item_sort(&self) -> Sort {
        if let Sort::List(item) = &self.sort { (**item).clone() } else { Sort::Unknown }
    }
}

/// The items of a list that does not depend on the configuration.
pub(super) fn written_items(list: Expr, span: Span) -> Checked<Vec<Expr>> {
    match list.resolved() {
        Expr::Call(Builtin::List, items) => Ok(items.to_vec()),
        Expr::Call(Builtin::Concat, &[first, second]) => {
            Ok([written_items(first, span)?, written_items(second, span)?].concat())
        }
        Expr::Call(Builtin::Range, &[Expr::Int(low), Expr::Int(high)]) if high.saturating_sub(low) <= 1 << 16 => {
            Ok((low..high).map(Expr::Int).collect())
        }
        _ => Err(Diagnostic::new(span, "this list must be written out: it cannot depend on a condition")),
    }
}

fn fit(typed: &Typed, wanted: &Sort, span: Span) -> Checked<Sort> {
    typed.sort.unify(wanted).ok_or_else(|| Diagnostic::new(span, format!("expected {wanted}, found {}", typed.sort)))
}

impl Compiler {
    pub(super) fn check(&mut self, term: &Term, wanted: &Sort) -> Checked<Typed> {
        let typed = self.infer(term)?;
        Ok(Typed { sort: fit(&typed, wanted, term.span)?, ..typed })
    }

    pub(super) fn infer(&mut self, term: &Term) -> Checked<Typed> {
        self.spend(term.span)?;
        let typed = match &term.kind {
            TermKind::Int(value) => Typed::leaf(Expr::Int(*value), Sort::Int),
            TermKind::Str(text) => Typed::leaf(Expr::Str(keep(&text.replace("\r\n", "\n"))), Sort::Str),
            TermKind::Name(name) => self.value_of(name, term.span)?,
            TermKind::List(items) => {
                let (items, sort) = self.alike(items)?;
                Typed::node(Builtin::List, &items, sort.list())
            }
            TermKind::Tuple(fields) => {
                let fields = fields.iter().map(|field| self.infer(field)).collect::<Checked<Vec<_>>>()?;
                Typed::node(
                    Builtin::Tuple,
                    &fields,
                    Sort::Tuple(fields.iter().map(|field| field.sort.clone()).collect()),
                )
            }
            TermKind::If(parts) => {
                let condition = self.check(&parts[0], &Sort::Bool)?;
                let (branches, sort) = self.alike(&parts[1..])?;
                Typed::node(Builtin::If, &[vec![condition], branches].concat(), sort)
            }
            TermKind::First(name, parts) => self.first(name, &parts[0], &parts[1])?,
            TermKind::Call(name, arguments) => self.call(name, arguments, term.span)?,
            TermKind::Instruction(_) => {
                return Err(Diagnostic::new(term.span, "an instruction cannot stand in an expression"));
            }
            TermKind::Annotated(name, _) | TermKind::Named(name, _) => {
                return Err(Diagnostic::new(name.span, "only an operand of the left side is named in this way"));
            }
            TermKind::Template(name, _) => {
                return Err(Diagnostic::new(
                    name.span,
                    format!("`{}` belongs among an intrinsic's properties", name.text),
                ));
            }
        };
        if typed.size > MAX_SIZE || typed.depth > MAX_DEPTH {
            let problem = format!("this expands to more than {MAX_SIZE} terms, or more than {MAX_DEPTH} deep");
            return Err(Diagnostic::new(term.span, problem));
        }
        Ok(typed)
    }

    /// Terms that must have one sort.
    fn alike(&mut self, terms: &[Term]) -> Checked<(Vec<Typed>, Sort)> {
        let mut all = Vec::new();
        let mut sort = Sort::Unknown;
        for term in terms {
            let typed = self.check(term, &sort)?;
            sort = typed.sort.clone();
            all.push(typed);
        }
        Ok((all, sort))
    }

    fn first(&mut self, name: &Name, list: &Term, condition: &Term) -> Checked<Typed> {
        let items = self.check(list, &Sort::Type.list())?;
        self.bound.push((name.text.clone(), Sort::Type));
        let condition = self.check(condition, &Sort::Bool);
        self.bound.pop();
        let size = items.size;
        let condition = condition?;
        Ok(Typed {
            size: size.saturating_mul(condition.size),
            ..Typed::node(Builtin::First, &[items, condition], Sort::Type)
        })
    }

    fn call(&mut self, name: &Name, arguments: &[Term], span: Span) -> Checked<Typed> {
        if let Some(typed) = self.about_operand(name, arguments)? {
            return Ok(typed);
        }
        if gisel_mir::Opcode::from_name(&name.text).is_some() {
            return Err(Diagnostic::new(span, "an instruction cannot stand in an expression"));
        }
        let typed = arguments.iter().map(|argument| self.infer(argument)).collect::<Checked<Vec<_>>>()?;
        if let [left, right] = &typed[..]
            && let Some(result) = generic_operator(&name.text, left, right, arguments[1].span)?
        {
            return Ok(result);
        }
        let check_all = |sorts: &[Sort]| {
            if sorts.len() != typed.len() {
                let receiver = usize::from(name.text.starts_with('.'));
                let wanted = sorts.len() - receiver;
                let found = typed.len() - receiver;
                return Err(Diagnostic::new(span, format!("`{}` takes {wanted} arguments, not {found}", name.text)));
            }
            (0..sorts.len()).try_for_each(|index| fit(&typed[index], &sorts[index], arguments[index].span).map(drop))
        };
        if let Some(Symbol::Function(definition, sorts, body)) = self.lookup(&name.text) {
            check_all(sorts)?;
            let whole = Typed::node(Builtin::List, &typed, body.sort.clone());
            let Expr::Call(_, values) = whole.expr else { unreachable!("a node is a call") };
            let size = whole.size + body.size;
            let depth = whole.depth.max(body.depth + 1);
            return Ok(Typed { expr: Expr::Use(definition, values), size, depth, ..whole });
        }
        let Some(&(builtin, _, letters, result)) = Builtin::NAMED.iter().find(|row| row.1 == name.text) else {
            let what = if name.text.starts_with('.') { "property" } else { "function" };
            let known = self.defined_names().chain(Builtin::NAMED.iter().map(|row| row.1));
            return Err(Diagnostic::unknown(name.span, what, &name.text, known));
        };
        let mut sorts: Vec<Sort> = letters.trim_end_matches('*').chars().map(Sort::from_letter).collect();
        if letters.ends_with('*') {
            sorts.resize(typed.len().clamp(1, 4), Sort::Type);
        }
        check_all(&sorts)?;
        check_literals(builtin, &typed, span)?;
        Ok(Typed::node(builtin, &typed, Sort::from_letter(result)))
    }
}

/// The operators that work on more than one sort.
fn generic_operator(name: &str, left: &Typed, right: &Typed, span: Span) -> Checked<Option<Typed>> {
    let node = |builtin, sort| Typed::node(builtin, &[left.clone(), right.clone()], sort);
    Ok(Some(match (name, &left.sort) {
        ("==", sort) => fit(right, sort, span).map(|_| node(Builtin::Equal, Sort::Bool))?,
        ("!=", sort) => fit(right, sort, span)
            .map(|_| Typed::node(Builtin::Not, &[node(Builtin::Equal, Sort::Bool)], Sort::Bool))?,
        ("in", sort) => fit(right, &sort.clone().list(), span).map(|_| node(Builtin::In, Sort::Bool))?,
        ("+", Sort::Str) => node(Builtin::Join, fit(right, &Sort::Str, span)?),
        ("+", Sort::List(_)) => node(Builtin::Concat, fit(right, &left.sort, span)?),
        ("*", Sort::List(_)) => {
            fit(right, &Sort::Unknown.list(), span)?;
            let fields = left.item_sort().fields();
            let width = Typed::leaf(Expr::Int(fields.len() as i64), Sort::Int);
            let sort = Sort::Tuple([fields, right.item_sort().fields()].concat()).list();
            Typed::node(Builtin::Product, &[left.clone(), right.clone(), width], sort)
        }
        _ => return Ok(None),
    }))
}

/// Each field that `is_on` can name, such as `Machine.layout`.
fn setting_names() -> impl Iterator<Item = String> {
    let classes = machine_wide_classes().into_iter();
    classes.flat_map(|(class, fields)| fields.into_iter().map(move |field| format!("{class}.{}", field.0)))
}

/// Checks the arguments that must be known when the file is compiled.
fn check_literals(builtin: Builtin, arguments: &[Typed], span: Span) -> Checked<()> {
    match (builtin, arguments.first().map(|first| first.expr.resolved())) {
        (Builtin::ReadAs, Some(Expr::Str(word))) if Demand::from_word(word).is_none() => {
            Err(Diagnostic::unknown(span, "way to read a value", word, Demand::WORDS.map(|entry| entry.0)))
        }
        (Builtin::IsConstant | Builtin::Immediate | Builtin::IsPacked, Some(Expr::Int(0..32))) => Ok(()),
        (Builtin::IsConstant | Builtin::Immediate | Builtin::IsPacked, _) => {
            Err(Diagnostic::new(span, "the number of the source must be written out, and be below 32"))
        }
        (Builtin::HasFlag, Some(Expr::Str(word))) if Flags::from_word(word).is_none() => {
            Err(Diagnostic::unknown(span, "flag", word, Flags::NAMES.iter().copied()))
        }
        (Builtin::Global, Some(Expr::Str(word))) if GlobalFlags::from_word(word).is_none() => {
            Err(Diagnostic::unknown(span, "property of a global", word, GlobalFlags::WORDS))
        }
        (Builtin::Setting, Some(Expr::Str(name))) if setting_names().all(|known| known != name) => {
            let known: Vec<String> = setting_names().collect();
            Err(Diagnostic::unknown(span, "setting", name, known.iter().map(String::as_str)))
        }
        (Builtin::IsLegal | Builtin::IsHandled | Builtin::Selects, Some(Expr::Op(opcode)))
            if opcode.type_count() != arguments.len() - 1 =>
        {
            Err(Diagnostic::new(
                span,
                format!("{opcode} has {} types, not {}", opcode.type_count(), arguments.len() - 1),
            ))
        }
        _ => Ok(()),
    }
}
