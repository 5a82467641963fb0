//! What a name stands for: a definition, a type, an opcode or a constant of the language.

use gisel_mir::{AtomicOrdering, FloatPredicate, IntPredicate, Opcode, Type};

use super::expression::Typed;
use super::{Checked, Compiler, Symbol, call};
use crate::syntax::Name;
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::table::{Builtin, Expr, Sort};

fn constants() -> impl Iterator<Item = (String, i64)> {
    let orderings = AtomicOrdering::ALL.into_iter().map(|ordering| (ordering.name().to_owned(), ordering as i64));
    let integers = IntPredicate::ALL.into_iter().map(|p| (format!("icmp_{}", p.name()), p.number()));
    orderings.chain(integers).chain(FloatPredicate::ALL.into_iter().map(|p| (format!("fcmp_{}", p.name()), p.number())))
}

/// `s32`, `p1`, `v4s16` or `nxv2p0`.
fn type_literal(name: &str) -> Option<Expr> {
    let number = |digits: &str, range: std::ops::RangeInclusive<u32>| digits.parse().ok().filter(|n| range.contains(n));
    let (shape, element) = name.split_at(name.find(['s', 'p'])?);
    let element = match element.split_at(1) {
        ("s", bits) => Expr::Ty(Type::scalar(number(bits, 1..=Type::MAX_SCALAR_BITS)?)),
        (_, space) => call(Builtin::Pointer, [Expr::Int(number(space, 0..=0xff_ffff)?.into())]),
    };
    let Some((scalable, lanes)) = shape.split_once('v') else { return shape.is_empty().then_some(element) };
    Some(match (scalable, number(lanes, 1..=Type::MAX_LANES)?, element) {
        ("", lanes, Expr::Ty(element)) => Expr::Ty(Type::vector(lanes, element)),
        ("nx", lanes, Expr::Ty(element)) => Expr::Ty(Type::scalable(lanes, element)),
        ("", lanes, _) => call(Builtin::Vector, [Expr::Int(lanes.into()), element]),
        ("nx", lanes, _) => call(Builtin::Scalable, [Expr::Int(lanes.into()), element]),
        _ => return None,
    })
}

/// The value of a name that the language itself defines.
fn predefined(name: &str) -> Option<Typed> {
    let (expr, sort) = match name {
        "true" | "false" => (Expr::Bool(name == "true"), Sort::Bool),
        "none" => (Expr::Ty(Type::NONE), Sort::Type),
        "bf16" => (Expr::Ty(Type::BF16), Sort::Type),
        "type0" | "type1" | "type2" => (Expr::TypeAt(usize::from(name.as_bytes()[4] - b'0')), Sort::Type),
        _ if name.starts_with("int_") => return None,
        _ => {
            let fact = Builtin::NAMED.iter().find(|row| row.1 == name && row.2.is_empty());
            fact.map(|row| (Expr::Call(row.0, &[]), Sort::from_letter(row.3)))
                .or_else(|| Some((Expr::Op(Opcode::from_name(name).filter(|o| o.is_generic())?), Sort::Opcode)))
                .or_else(|| Some((type_literal(name)?, Sort::Type)))
                .or_else(|| Some((Expr::Int(constants().find(|constant| constant.0 == name)?.1), Sort::Int)))?
        }
    };
    Some(Typed::leaf(expr, sort))
}

impl Compiler {
    pub(super) fn lookup(&self, name: &str) -> Option<&Symbol> {
        self.scopes.iter().rev().find_map(|scope| scope.get(name))
    }

    pub(super) fn define(&mut self, name: &Name, symbol: Symbol) -> Checked<()> {
        // A question about the target has an everyday name, such as `widths`, which a file may want for its own.
        let is_reserved = |own: Typed| !matches!(own.expr, Expr::Call(builtin, _) if builtin.asks_target());
        if predefined(&name.text).is_some_and(is_reserved) {
            return Err(Diagnostic::new(name.span, format!("`{}` already has a meaning in the language", name.text)));
        }
        match self.scopes.last_mut().and_then(|scope| scope.insert(name.text.clone(), symbol)) {
            Some(_) => Err(Diagnostic::new(name.span, format!("`{}` is defined twice", name.text))),
            None => Ok(()),
        }
    }

    pub(super) fn defined_names(&self) -> impl Iterator<Item = &str> {
        self.scopes.iter().flat_map(|scope| scope.keys()).map(|name| &**name)
    }

    /// Whether a name stands for anything. An error about one that does not is slow to make, since it suggests others.
    pub(super) fn is_defined(&self, name: &str) -> bool {
        self.bound.iter().any(|bound| bound.0 == name) || self.lookup(name).is_some() || predefined(name).is_some()
    }

    pub(super) fn value_of(&self, name: &str, span: Span) -> Checked<Typed> {
        if let Some((depth, bound)) = self.bound.iter().rev().enumerate().find(|(_, bound)| bound.0 == name) {
            return Ok(Typed::leaf(Expr::Bound(depth), bound.1.clone()));
        }
        match self.lookup(name) {
            Some(Symbol::Value(typed)) => Ok(typed.clone()),
            Some(Symbol::Function(..)) => Err(Diagnostic::new(span, format!("`{name}` needs arguments"))),
            Some(Symbol::Operand(operand)) => operand.value(name, span),
            Some(Symbol::Intrinsic(full_name)) => Ok(Typed::leaf(Expr::Str(full_name), Sort::Opcode)),
            Some(Symbol::Record) | None if self.instructions.contains_key(name) => {
                Ok(Typed::leaf(Expr::Str(self.instructions[name].name()), Sort::Opcode))
            }
            Some(_) => Err(Diagnostic::new(span, format!("`{name}` is not a value"))),
            None => predefined(name).ok_or_else(|| {
                let constants: Vec<String> = constants().map(|constant| constant.0).collect();
                let known = (self.defined_names().chain(self.bound.iter().map(|bound| &*bound.0)))
                    .chain(Opcode::all().map(|opcode| opcode.name() as &str))
                    .chain(Builtin::NAMED.iter().filter(|row| row.2.is_empty()).map(|row| row.1))
                    .chain(constants.iter().map(|constant| &**constant))
                    .chain(["type0", "type1", "type2", "true", "false", "none"]);
                Diagnostic::unknown(span, "name", name, known)
            }),
        }
    }
}
