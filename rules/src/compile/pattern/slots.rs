//! What an expression can say about the operands that a pattern has matched.

use super::{Operand, Origin};
use crate::compile::expression::Typed;
use crate::compile::{Checked, Compiler, Symbol, call};
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Name, Term, TermKind};
use crate::table::{Builtin, Expr, SlotKind, Sort};

const KNOWN_BITS: [(&str, Builtin); 3] =
    [("has_zeros", Builtin::HasZeros), ("has_ones", Builtin::HasOnes), ("has_sign_bits", Builtin::HasSignBits)];

impl Operand {
    /// The value of a matched constant or immediate.
    pub(super) fn number(self) -> Option<Expr> {
        match self.origin {
            Origin::Slot(slot, SlotKind::Constant | SlotKind::Immediate, _) => {
                Some(call(Builtin::ValueOf, [Expr::Int(slot.into())]))
            }
            _ => None,
        }
    }

    /// The operand where an expression names it.
    pub(in crate::compile) fn value(self, name: &str, span: Span) -> Checked<Typed> {
        self.number().map(|value| Typed::leaf(value, Sort::Int)).ok_or_else(|| {
            Diagnostic::new(span, format!("`{name}` is a register, so it has no value here"))
                .with_help(format!("to match a constant, write `{name}: const` on the left side"))
        })
    }
}

impl Compiler {
    pub(super) fn is_integer(&self, name: &str) -> bool {
        self.is_defined(name)
            && self.value_of(name, Span { file: 0, start: 0, end: 0 }).is_ok_and(|typed| typed.sort == Sort::Int)
    }

    /// `x.type`, `c.signed`, `has_zeros(x, mask)` and their like. Any other property of an operand is that of its type.
    pub(in crate::compile) fn about_operand(&mut self, name: &Name, arguments: &[Term]) -> Checked<Option<Typed>> {
        let Some((first @ Term { kind: TermKind::Name(text), span }, rest)) = arguments.split_first() else {
            return Ok(None);
        };
        let known_bits = KNOWN_BITS.iter().find(|entry| entry.0 == name.text);
        let operand = match self.lookup(text) {
            Some(&Symbol::Operand(operand)) if name.text.starts_with('.') || known_bits.is_some() => operand,
            _ => return Ok(None),
        };
        let Origin::Slot(slot, kind @ (SlotKind::Register | SlotKind::Constant | SlotKind::Result), ty) =
            operand.origin
        else {
            return Err(Diagnostic::new(*span, format!("`{text}` is no register of the left side")));
        };
        let (expr, sort) = match (&*name.text, known_bits, rest) {
            (".type", _, []) => (ty, Sort::Type),
            (".signed", _, []) => {
                (call(Builtin::Signed, [operand.value(text, *span)?.expr, call(Builtin::Width, [ty])]), Sort::Int)
            }
            (_, Some(_), _) if matches!(kind, SlotKind::Result) => {
                return Err(Diagnostic::new(*span, "known bits are asked of an operand, not of a nested instruction"));
            }
            (_, Some(&(_, builtin)), [argument]) => {
                (call(builtin, [Expr::Int(slot.into()), self.check(argument, &Sort::Int)?.expr]), Sort::Bool)
            }
            (_, Some(_), _) => return Err(Diagnostic::new(name.span, format!("`{}` takes 2 arguments", name.text))),
            _ => {
                let property = Name { text: ".type".to_owned(), span: *span };
                let ty = Term { kind: TermKind::Call(property, vec![first.clone()]), span: *span };
                let kind = TermKind::Call(name.clone(), [&[ty], rest].concat());
                return self.infer(&Term { kind, span: span.to(name.span) }).map(Some);
            }
        };
        Ok(Some(Typed::leaf(expr, sort)))
    }
}
