//! Deciding a goal case by case, where it has floats and few unknown bits.
//! A division by way of a float reciprocal is beyond a solver, while its cases fold to constants.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::term::{Kind, Node, Term, in_order};
use crate::semantics::bits::Bits;

const MAX_BITS: u32 = 16;

/// The last of `terms`, with `value` in place of `variable`.
fn substituted(terms: &[Term], variable: &Term, value: Term) -> Term {
    let mut new = FxHashMap::<*const Node, Term>::from_iter([(Rc::as_ptr(&variable.0), value)]);
    let current = |new: &FxHashMap<_, Term>, term: &Term| new.get(&Rc::as_ptr(&term.0)).unwrap_or(term).clone();
    for term in terms {
        if term.0.arguments.iter().any(|argument| new.contains_key(&Rc::as_ptr(&argument.0))) {
            let arguments: Vec<Term> = term.0.arguments.iter().map(|argument| current(&new, argument)).collect();
            new.insert(Rc::as_ptr(&term.0), term.with_arguments(&arguments));
        }
    }
    current(&new, &terms[terms.len() - 1])
}

/// Whether the bit is clear for every value of at most `bits` bits of variables, whatever the others are.
fn is_clear_within(goal: &Term, bits: u32) -> bool {
    if let Some(value) = goal.known() {
        return value.is_zero();
    }
    let terms = in_order([goal.clone()]);
    // Bytes are the inputs. What is wider is unspecified, and may drop out.
    let is_small = |term: &&Term| term.0.kind == Kind::Variable && term.width() <= bits.min(8);
    terms.iter().find(is_small).is_some_and(|variable| {
        let case = |value: i128| substituted(&terms, variable, variable.like(value));
        (0..1 << variable.width()).all(|value| is_clear_within(&case(value), bits - variable.width()))
    })
}

/// Whether its cases show that the bit is never set.
pub(super) fn refute(goal: &Term) -> bool {
    in_order([goal.clone()]).iter().any(|term| matches!(term.0.kind, Kind::Float(..)))
        && is_clear_within(goal, MAX_BITS)
}
