//! Declarations of intrinsics.
//!
//! An `Intrinsic` with `refines` declares nothing. It adds constraints to the earlier intrinsics that match one of its
//! patterns, in which `*` stands for any text:
//!
//! ```text
//! def Lanes : Intrinsic<refines = "llvm.toy.lane.*", needs = Waves, when = !Wide,
//!                       properties = [ImmArg<ArgIndex<1>, 0..32>, ImmArg<ArgIndex<-1>, bits(0x13)>]>;
//! ```
//!
//! `needs` says which machines have them, and `when` on which the `ImmArg`s hold. A negative index counts from the end.

use gisel_mir::{Constraint, ImmArg, Intrinsic, Properties};

use super::declaration::match_arguments;
use super::{Checked, Compiler, Symbol, keep};
use crate::syntax::diagnostic::Diagnostic;
use crate::syntax::{Name, Parent, Term, TermKind};
use crate::table::{Builtin, Expr, Sort};

const PROPERTIES: [(&str, Properties); 13] = [
    ("NoMem", Properties::empty()),
    ("Loads", Properties::LOADS),
    ("Stores", Properties::STORES),
    ("SideEffects", Properties::SIDE_EFFECTS),
    ("Convergent", Properties::CONVERGENT),
    ("Commutative", Properties::COMMUTATIVE),
    ("Terminator", Properties::TERMINATOR),
    ("Branch", Properties::BRANCH),
    ("Barrier", Properties::BARRIER),
    ("Return", Properties::RETURN),
    ("Call", Properties::CALL),
    ("CallFrame", Properties::CALL_FRAME),
    ("Meta", Properties::META),
];

/// The items of a list whose names are words of a declaration, and not values.
pub(super) fn items(list: Option<&Term>) -> Checked<&[Term]> {
    match list {
        None => Ok(&[]),
        Some(Term { kind: TermKind::List(items), .. }) => Ok(items),
        Some(other) => Err(Diagnostic::new(other.span, "expected a list in brackets")),
    }
}

pub(super) fn property(term: &Term) -> Checked<Properties> {
    let TermKind::Name(name) = &term.kind else { return Err(Diagnostic::new(term.span, "expected a property")) };
    let unknown = || Diagnostic::unknown(term.span, "property", name, PROPERTIES.map(|entry| entry.0));
    PROPERTIES.iter().find(|entry| entry.0 == name).map(|entry| entry.1).ok_or_else(unknown)
}

fn type_names(list: Option<&Term>) -> Checked<Vec<&str>> {
    let names = items(list)?.iter().map(|term| match &term.kind {
        TermKind::Name(name) => Ok(if name == "vararg" { "..." } else { &**name }),
        _ => Err(Diagnostic::new(term.span, "expected the name of a type, such as `i32`, `v4f32`, `ptr` or `any`")),
    });
    names.collect()
}

/// The half-open ranges of `0..4 + [7, 9]`.
fn ranges(expr: Expr) -> Option<Vec<(i64, i64)>> {
    let int = |expr: &Expr| if let Expr::Int(value) = expr.resolved() { Some(value) } else { None };
    match expr.resolved() {
        Expr::Call(Builtin::Range, [low, high]) => Some(vec![(int(low)?, int(high)?)]),
        Expr::Call(Builtin::List, items) => {
            items.iter().map(|item| int(item).map(|n| (n, n.saturating_add(1)))).collect()
        }
        Expr::Call(Builtin::Concat, &[first, second]) => Some([ranges(first)?, ranges(second)?].concat()),
        _ => None,
    }
}

fn matches(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        None => pattern == name,
        Some((start, rest)) => name.strip_prefix(start).is_some_and(|tail| {
            (0..=tail.len()).filter_map(|skipped| tail.get(skipped..)).any(|tail| matches(rest, tail))
        }),
    }
}

/// The index of `ImmArg<ArgIndex<N>, ...>`, and the terms that follow it.
fn imm_arg_parts(term: &Term) -> Checked<(&Term, &[Term])> {
    if let TermKind::Template(_, parts) = &term.kind
        && let [Term { kind: TermKind::Template(name, index), .. }, values @ ..] = &parts[..]
        && let ("ArgIndex", [index]) = (&*name.text, &index[..])
    {
        return Ok((index, values));
    }
    Err(Diagnostic::new(term.span, "expected `ImmArg<ArgIndex<N>>`, perhaps with ranges after the index"))
}

impl Compiler {
    pub(super) fn count(&mut self, term: Option<&Term>) -> Checked<usize> {
        let Some(term) = term else { return Ok(0) };
        match self.literal(term, &Sort::Int)? {
            Expr::Int(count @ 0..1024) => Ok(count as usize),
            _ => Err(Diagnostic::new(term.span, "expected a number from 0 to 1023")),
        }
    }

    pub(super) fn intrinsic_def(&mut self, name: &Name, parent: &Parent) -> Checked<Symbol> {
        if parent.arguments.iter().any(|(key, _)| key.as_ref().is_some_and(|key| key.text == "refines")) {
            return self.refinement(parent).map(|()| Symbol::Record);
        }
        let arguments =
            match_arguments(&parent.class, &parent.arguments, &["results", "arguments", "properties", "name"], 2)?;
        let full_name = match (
            arguments[3].map(|term| self.literal(term, &Sort::Str)).transpose()?,
            name.text.strip_prefix("int_"),
        ) {
            (Some(Expr::Str(given)), Some(_)) => given,
            (_, Some(rest)) => keep(&format!("llvm.{}", rest.replace('_', "."))),
            _ => return Err(Diagnostic::new(name.span, "the name of an intrinsic must start with `int_`")),
        };
        if !self.intrinsic_names.insert(full_name) {
            return Err(Diagnostic::new(name.span, format!("`{}` is declared twice", full_name.escape_debug())));
        }
        let results = type_names(arguments[0])?;
        let sources = type_names(arguments[1])?;
        let mut properties = Properties::empty();
        let mut immediates = Vec::new();
        for term in items(arguments[2])? {
            match &term.kind {
                TermKind::Template(..) => immediates.push(self.imm_arg(term, sources.len())?),
                _ => properties |= property(term)?.with_implied(),
            }
        }
        let results = keep(&results.join(" "));
        let sources = keep(&sources.join(" "));
        self.intrinsics.push(Intrinsic::new(full_name, results, sources, properties, immediates.leak()));
        Ok(Symbol::Intrinsic(full_name))
    }

    fn imm_arg(&mut self, term: &Term, argument_count: usize) -> Checked<ImmArg> {
        let (position, values) = imm_arg_parts(term)?;
        let index = self.count(Some(position))?;
        if index >= argument_count {
            return Err(Diagnostic::new(position.span, format!("the intrinsic has only {argument_count} arguments")));
        }
        Ok(ImmArg::new(index, self.allowed(values)?))
    }

    fn allowed(&mut self, values: &[Term]) -> Checked<&'static [(i64, i64)]> {
        let mut allowed = Vec::new();
        for value in values {
            let list = self.check(value, &Sort::Int.list())?.expr;
            allowed
                .extend(ranges(list).ok_or_else(|| Diagnostic::new(value.span, "these values must be written out"))?);
        }
        Ok(allowed.leak())
    }

    fn integer(&mut self, term: &Term) -> Checked<i64> {
        self.literal(term, &Sort::Int).map(|literal| if let Expr::Int(value) = literal { value } else { 0 })
    }

    fn refinement(&mut self, parent: &Parent) -> Checked<()> {
        let arguments =
            match_arguments(&parent.class, &parent.arguments, &["refines", "needs", "when", "properties"], 1)?;
        let needs = self.condition(arguments[1])?;
        let when = self.condition(arguments[2])?;
        let Some(patterns) = arguments[0] else { return Ok(()) };
        let Expr::Str(text) = self.literal(patterns, &Sort::Str)? else { return Ok(()) };
        let is_named = |intrinsic: &Intrinsic, pattern: &str| matches(pattern, intrinsic.name());
        if let Some(idle) =
            text.split_whitespace().find(|&pattern| !self.intrinsics.iter().any(|i| is_named(i, pattern)))
        {
            return Err(Diagnostic::new(patterns.span, format!("no intrinsic so far matches `{idle}`")));
        }
        for at in 0..self.intrinsics.len() {
            let intrinsic = self.intrinsics[at];
            if !text.split_whitespace().any(|pattern| is_named(&intrinsic, pattern)) {
                continue;
            }
            let mut constraints = intrinsic.constraints().to_vec();
            constraints.extend((!needs.is_empty()).then_some(Constraint::Needs(needs)));
            for term in items(arguments[3])? {
                constraints.push(self.constraint(&intrinsic, when, term)?);
            }
            // A missing intrinsic explains more than a bad value does.
            constraints.sort_by_key(|constraint| !matches!(constraint, Constraint::Needs(_)));
            self.intrinsics[at] = intrinsic.with_constraints(constraints.leak());
        }
        Ok(())
    }

    fn constraint(&mut self, intrinsic: &Intrinsic, when: &'static str, term: &Term) -> Checked<Constraint> {
        let (position, values) = imm_arg_parts(term)?;
        let written = self.integer(position)?;
        let wanted = if written < 0 { written + intrinsic.arguments().count() as i64 } else { written };
        let Some(index) = intrinsic.immediates().iter().map(ImmArg::index).find(|&index| index as i64 == wanted) else {
            return Err(Diagnostic::new(position.span, format!("this is no `ImmArg` of `{}`", intrinsic.name())));
        };
        Ok(match values {
            [Term { kind: TermKind::Call(name, mask), .. }] if name.text == "bits" && mask.len() == 1 => {
                Constraint::Bits(when, index, self.integer(&mask[0])? as u64)
            }
            _ => Constraint::Values(when, index, self.allowed(values)?),
        })
    }

    /// A condition on features, in the form that [`Constraint`] holds.
    fn condition(&mut self, term: Option<&Term>) -> Checked<&'static str> {
        let Some(term) = term else { return Ok("") };
        let expr = self.check(term, &Sort::Bool)?.expr;
        let unfit = || Diagnostic::new(term.span, "expected features in a form such as `A && (!B || C)`");
        self.clauses(expr).map(|text| keep(&text)).ok_or_else(unfit)
    }

    fn clauses(&self, expr: Expr) -> Option<String> {
        let without = |expr: Expr, signs: &[char]| self.clauses(expr).filter(|text| !text.contains(signs));
        Some(match expr.resolved() {
            Expr::On(index) => self.switches[usize::from(index)].names().next()?.to_owned(),
            Expr::Call(Builtin::Not, &[inner]) => format!("!{}", without(inner, &[' ', '|', '!'])?),
            Expr::Call(Builtin::Or, &[a, b]) => format!("{}|{}", without(a, &[' '])?, without(b, &[' '])?),
            Expr::Call(Builtin::And, &[a, b]) => format!("{} {}", self.clauses(a)?, self.clauses(b)?),
            _ => return None,
        })
    }
}
