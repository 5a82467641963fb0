//! Declarations of intrinsics and pseudos.

use gisel_mir::{ImmArg, Intrinsic, Properties, Pseudo};

use super::declaration::match_arguments;
use super::{Checked, Compiler, Meaning, keep};
use crate::diagnostic::Diagnostic;
use crate::syntax::{Name, Parent, Term, TermKind};
use crate::table::{Builtin, Expr, Sort};

const PROPERTIES: [(&str, Properties); 6] = [
    ("NoMem", Properties::empty()),
    ("Loads", Properties::LOADS),
    ("Stores", Properties::STORES),
    ("SideEffects", Properties::SIDE_EFFECTS),
    ("Convergent", Properties::CONVERGENT),
    ("Commutative", Properties::COMMUTATIVE),
];

/// The items of a list whose names are words of a declaration, and not values.
fn items(list: Option<&Term>) -> Checked<&[Term]> {
    match list {
        None => Ok(&[]),
        Some(Term { kind: TermKind::List(items), .. }) => Ok(items),
        Some(other) => Err(Diagnostic::new(other.span, "expected a list in brackets")),
    }
}

fn property(term: &Term) -> Checked<Properties> {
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

impl Compiler {
    fn count(&mut self, term: Option<&Term>) -> Checked<usize> {
        let Some(term) = term else { return Ok(0) };
        match self.literal(term, &Sort::Int)? {
            Expr::Int(count @ 0..1024) => Ok(count as usize),
            _ => Err(Diagnostic::new(term.span, "expected a number from 0 to 1023")),
        }
    }

    pub(super) fn pseudo_def(&mut self, name: &Name, parent: &Parent) -> Checked<Meaning> {
        let arguments = match_arguments(&parent.class, &parent.arguments, &["results", "sources", "properties"], 2)?;
        let properties = items(arguments[2])?.iter().map(property).collect::<Checked<_>>()?;
        let pseudo = Pseudo::new(keep(&name.text), self.count(arguments[0])?, self.count(arguments[1])?, properties);
        self.pseudos.push(pseudo);
        Ok(Meaning::Record)
    }

    pub(super) fn intrinsic_def(&mut self, name: &Name, parent: &Parent) -> Checked<Meaning> {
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
        let (results, sources) = (type_names(arguments[0])?, type_names(arguments[1])?);
        let (mut properties, mut immediates) = (Properties::empty(), Vec::new());
        for term in items(arguments[2])? {
            match &term.kind {
                TermKind::Template(_, parts) => immediates.push(self.imm_arg(term, parts, sources.len())?),
                _ => properties |= property(term)?,
            }
        }
        let (results, sources) = (keep(&results.join(" ")), keep(&sources.join(" ")));
        self.intrinsics.push(Intrinsic::new(full_name, results, sources, properties, immediates.leak()));
        Ok(Meaning::Intrinsic(full_name))
    }

    fn imm_arg(&mut self, term: &Term, parts: &[Term], argument_count: usize) -> Checked<ImmArg> {
        let (index, values) = match parts {
            [Term { kind: TermKind::Template(name, index), .. }, values @ ..]
                if name.text == "ArgIndex" && index.len() == 1 =>
            {
                (self.count(index.first())?, values)
            }
            _ => {
                return Err(Diagnostic::new(
                    term.span,
                    "expected `ImmArg<ArgIndex<N>>`, perhaps with ranges after the index",
                ));
            }
        };
        if index >= argument_count {
            return Err(Diagnostic::new(parts[0].span, format!("the intrinsic has only {argument_count} arguments")));
        }
        let mut allowed = Vec::new();
        for value in values {
            let list = self.check(value, &Sort::Int.list())?.expr;
            allowed
                .extend(ranges(list).ok_or_else(|| Diagnostic::new(value.span, "these values must be written out"))?);
        }
        Ok(ImmArg::new(index, allowed.leak()))
    }
}
