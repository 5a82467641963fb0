//! Type inference for patterns.
//!
//! Operands that share a type index share a *type variable*. A variable has *constraints*, each of which gives its type
//! as an expression. The first is its type, and the pattern applies only where the others are equal to that. A variable
//! with no constraint takes its *default*, such as `s1` for a condition.

use crate::compile::{Checked, call};
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::table::{Builtin, Expr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TypeVariable(usize);

#[derive(Clone, Copy)]
pub(super) enum Derived {
    Is(Expr),
    SameAs(TypeVariable),
    ElementOf(TypeVariable),
    /// The lanes of a variable, with this element.
    Shaped(TypeVariable, Expr),
}

#[derive(Default)]
pub(super) struct Types {
    /// A forest of the variables that are one. A root is its own parent.
    parents: Vec<usize>,
    spans: Vec<Span>,
    constraints: Vec<(TypeVariable, Derived, Span)>,
    defaults: Vec<(TypeVariable, Derived)>,
    /// By root.
    solved: Vec<Option<Expr>>,
}

fn is_same(a: Expr, b: Expr) -> bool {
    let are_same = |a: &[Expr], b: &[Expr]| a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| is_same(a, b));
    match (a, b) {
        (Expr::Int(a), Expr::Int(b)) => a == b,
        (Expr::Ty(a), Expr::Ty(b)) => a == b,
        (Expr::TypeAt(a), Expr::TypeAt(b)) => a == b,
        (Expr::Use(f, a), Expr::Use(g, b)) => std::ptr::eq(f, g) && are_same(a, b),
        (Expr::Call(f, a), Expr::Call(g, b)) => f == g && are_same(a, b),
        _ => false,
    }
}

/// The element type of an expression, if it is written out.
fn literal_element(ty: Expr) -> Option<gisel_mir::Type> {
    match ty.resolved() {
        Expr::Ty(ty) => Some(ty.element()),
        Expr::Call(Builtin::WithElement, &[_, element]) => literal_element(element),
        _ => None,
    }
}

impl Types {
    pub(super) fn fresh(&mut self, span: Span) -> TypeVariable {
        self.parents.push(self.parents.len());
        self.spans.push(span);
        self.solved.push(None);
        TypeVariable(self.parents.len() - 1)
    }

    fn root(&self, TypeVariable(mut at): TypeVariable) -> usize {
        while self.parents[at] != at {
            at = self.parents[at];
        }
        at
    }

    pub(super) fn are_one(&self, a: TypeVariable, b: TypeVariable) -> bool {
        self.root(a) == self.root(b)
    }

    pub(super) fn unify(&mut self, a: TypeVariable, b: TypeVariable) {
        let a = self.root(a);
        let b = self.root(b);
        self.parents[a.max(b)] = a.min(b);
    }

    pub(super) fn constrain(&mut self, variable: TypeVariable, ty: Derived, span: Span) {
        self.constraints.push((variable, ty, span));
    }

    pub(super) fn default_to(&mut self, variable: TypeVariable, ty: Derived) {
        self.defaults.push((variable, ty));
    }

    fn known(&self, ty: Derived) -> Option<Expr> {
        Some(match ty {
            Derived::Is(expr) => expr,
            Derived::SameAs(other) => self.solved[self.root(other)]?,
            Derived::ElementOf(other) => call(Builtin::Element, [self.solved[self.root(other)]?]),
            Derived::Shaped(other, element) => call(Builtin::WithElement, [self.solved[self.root(other)]?, element]),
        })
    }

    /// Gives every variable a type, and returns the conditions under which all constraints hold.
    pub(super) fn solve(&mut self) -> Checked<Vec<Expr>> {
        loop {
            let constraints = self.constraints.iter().map(|&(variable, ty, _)| (variable, ty));
            let open = constraints.chain(self.defaults.iter().copied()).map(|(variable, ty)| (self.root(variable), ty));
            let next = open
                .filter(|&(root, _)| self.solved[root].is_none())
                .find_map(|(root, ty)| Some((root, self.known(ty)?)));
            let Some((root, ty)) = next else { break };
            self.solved[root] = Some(ty);
        }
        if let Some(open) = (0..self.parents.len()).find(|&at| self.solved[self.root(TypeVariable(at))].is_none()) {
            return Err(Diagnostic::new(self.spans[open], "the type of this cannot be inferred")
                .with_help("write it after the opcode, as in `G_ZEXT<s32>(x)`, and for a number, also one that a fragment is given, as `G_CONSTANT<s32>(1)`"));
        }
        self.equalities()
    }

    fn equalities(&self) -> Checked<Vec<Expr>> {
        let mut conditions = Vec::new();
        let mut literals = vec![None; self.parents.len()];
        for &(variable, ty, span) in &self.constraints {
            let own = self.of(variable);
            let wanted = self.known(ty).expect("every variable is solved");
            if let Some(element) = literal_element(wanted)
                && let Some(earlier) =
                    literals[self.root(variable)].replace(element).filter(|&earlier| earlier != element)
            {
                return Err(Diagnostic::new(span, format!("this is of {element}, where {earlier} is needed")));
            }
            let equality = call(Builtin::Equal, [own, wanted]);
            if !is_same(own, wanted) && !conditions.iter().any(|&known| is_same(known, equality)) {
                conditions.push(equality);
            }
        }
        Ok(conditions)
    }

    /// The type of a variable, once all are solved.
    pub(super) fn of(&self, variable: TypeVariable) -> Expr {
        self.solved[self.root(variable)].expect("every variable is solved")
    }
}
