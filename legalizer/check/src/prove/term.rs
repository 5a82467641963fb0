//! The symbolic model of bits: terms of SMT-LIB.

use std::rc::Rc;

use gisel_legalizer::mir::{FloatFormat, WideInt};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::semantics::bits::{Binary, Bits, FloatOp};

#[derive(Clone, Debug)]
pub(super) struct Term(pub(super) Rc<Node>);

#[derive(Debug)]
pub(super) struct Node {
    pub(super) width: u32,
    pub(super) kind: Kind,
    pub(super) arguments: Vec<Term>,
}

#[derive(PartialEq, Debug)]
pub(super) enum Kind {
    Literal(WideInt),
    Variable,
    /// The first byte at the address that is its argument.
    Memory,
    Binary(Binary),
    Slice(u32),
    /// The first argument is the lower.
    Concat,
    Extend(bool),
    Pick,
    Float(FloatOp, FloatFormat),
}

/// A long chain of terms would overflow the stack if each dropped the next.
impl Drop for Node {
    fn drop(&mut self) {
        let mut work = std::mem::take(&mut self.arguments);
        while let Some(Term(node)) = work.pop() {
            work.extend(Rc::into_inner(node).into_iter().flat_map(|mut node| std::mem::take(&mut node.arguments)));
        }
    }
}

impl Term {
    pub(super) fn new(width: u32, kind: Kind, arguments: &[&Term]) -> Self {
        Term(Rc::new(Node { width, kind, arguments: arguments.iter().map(|&argument| argument.clone()).collect() }))
    }

    /// The same operation on other arguments, folded where they allow.
    pub(super) fn with_arguments(&self, arguments: &[Term]) -> Term {
        let first = &arguments[0];
        match self.0.kind {
            Kind::Literal(_) | Kind::Variable => self.clone(),
            Kind::Memory => Term::new(8, Kind::Memory, &[first]),
            Kind::Binary(op) => first.binary(op, &arguments[1]),
            Kind::Slice(offset) => first.slice(offset, self.width()),
            Kind::Concat => first.below_of(&arguments[1]),
            Kind::Extend(signed) => first.extend(signed, self.width()),
            Kind::Pick => first.pick(&arguments[1], &arguments[2]),
            Kind::Float(op, format) => Term::float(op, format, arguments),
        }
    }

    /// The same operation on what stands for its arguments.
    pub(super) fn over(&self, new: &FxHashMap<*const Node, Term>) -> Term {
        let arguments: Vec<Term> = self.0.arguments.iter().map(|old| new[&Rc::as_ptr(&old.0)].clone()).collect();
        if arguments.is_empty() { self.clone() } else { self.with_arguments(&arguments) }
    }

    fn is(&self, other: &Term) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    /// The result, if a constant or a repeated operand gives it.
    fn simplified(&self, op: Binary, y: &Term) -> Option<Term> {
        let is_zero = y.is_clear();
        let is_ones = y.known().is_some_and(WideInt::is_ones);
        let low_ones = y.known().filter(|mask| mask.count_ones() + mask.leading_zeros() == mask.bits());
        Some(match op {
            Binary::And if is_zero => y.clone(),
            Binary::Or if is_ones => y.clone(),
            Binary::And if is_ones => self.clone(),
            Binary::And if low_ones.is_some() => self.slice(0, low_ones?.count_ones()).extend(false, self.width()),
            Binary::Mul if is_zero => y.clone(),
            Binary::Or | Binary::Xor | Binary::Add | Binary::Sub | Binary::Shl | Binary::Lshr | Binary::Ashr
                if is_zero =>
            {
                self.clone()
            }
            Binary::Eq if self.is(y) => Term::flag(true),
            Binary::Xor | Binary::Sub if self.is(y) => self.like(0),
            Binary::And | Binary::Or | Binary::Xor | Binary::Add if self.known().is_some() => {
                return y.simplified(op, self);
            }
            _ => return None,
        })
    }
}

impl Bits for Term {
    fn literal(value: WideInt) -> Self {
        Term::new(value.bits(), Kind::Literal(value), &[])
    }

    fn width(&self) -> u32 {
        self.0.width
    }

    fn known(&self) -> Option<&WideInt> {
        if let Kind::Literal(value) = &self.0.kind { Some(value) } else { None }
    }

    fn binary(&self, op: Binary, other: &Self) -> Self {
        let width = if matches!(op, Binary::Eq | Binary::Ult | Binary::Slt) { 1 } else { self.width() };
        match self.known().zip(other.known()) {
            Some((x, y)) => Term::literal(x.binary(op, y)),
            None => self.simplified(op, other).unwrap_or_else(|| Term::new(width, Kind::Binary(op), &[self, other])),
        }
    }

    fn slice(&self, offset: u32, width: u32) -> Self {
        match (&self.0.kind, &self.0.arguments[..]) {
            _ if width == self.width() => self.clone(),
            (Kind::Literal(value), _) => Term::literal(value.slice(offset, width)),
            (Kind::Slice(start), [whole]) => whole.slice(start + offset, width),
            (Kind::Concat | Kind::Extend(_), [low, ..]) if offset + width <= low.width() => low.slice(offset, width),
            (Kind::Concat, [low, high]) if offset >= low.width() => high.slice(offset - low.width(), width),
            _ => Term::new(width, Kind::Slice(offset), &[self]),
        }
    }

    fn below_of(&self, high: &Self) -> Self {
        match (&self.0.kind, &high.0.kind) {
            (Kind::Literal(low), Kind::Literal(high)) => Term::literal(low.concat(high)),
            (&Kind::Slice(start), &Kind::Slice(next))
                if start + self.width() == next && self.0.arguments[0].is(&high.0.arguments[0]) =>
            {
                self.0.arguments[0].slice(start, self.width() + high.width())
            }
            _ => Term::new(self.width() + high.width(), Kind::Concat, &[self, high]),
        }
    }

    fn extend(&self, signed: bool, width: u32) -> Self {
        self.known().map_or_else(
            || Term::new(width, Kind::Extend(signed), &[self]),
            |value| Term::literal(value.extend(signed, width)),
        )
    }

    fn pick(&self, if_set: &Self, if_clear: &Self) -> Self {
        match self.known() {
            Some(condition) => (if condition.bit(0) { if_set } else { if_clear }).clone(),
            None if if_set.is(if_clear) || if_set.known().is_some_and(|value| if_clear.known() == Some(value)) => {
                if_set.clone()
            }
            None => Term::new(if_set.width(), Kind::Pick, &[self, if_set, if_clear]),
        }
    }

    fn float(op: FloatOp, format: FloatFormat, arguments: &[Self]) -> Self {
        if let Some(values) = arguments.iter().map(|argument| argument.known().cloned()).collect::<Option<Vec<_>>>() {
            return Term::literal(WideInt::float(op, format, &values));
        }
        Term::new(op.result_bits(format), Kind::Float(op, format), &arguments.iter().collect::<Vec<_>>())
    }
}

/// Every term under the roots, each after its arguments.
pub(super) fn in_order(roots: impl IntoIterator<Item = Term>) -> Vec<Term> {
    let mut order = Vec::new();
    let mut seen = FxHashSet::default();
    let mut work: Vec<(Term, bool)> = roots.into_iter().map(|root| (root, false)).collect();
    while let Some((term, is_ready)) = work.pop() {
        if is_ready {
            order.push(term);
        } else if seen.insert(Rc::as_ptr(&term.0)) {
            work.push((term.clone(), true));
            work.extend(term.0.arguments.iter().map(|argument| (argument.clone(), false)));
        }
    }
    order
}
