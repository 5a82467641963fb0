//! The values of the expression language.

use std::sync::Arc;

use gisel_mir::{Opcode, Type};
use num_bigint::BigInt;

/// An integer that does not fit 64 bits.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct LargeInt(pub(super) Arc<BigInt>);

impl std::fmt::Display for LargeInt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:#x}", self.0.as_ref())
    }
}

/// The value of an expression.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Value {
    /// No value: a division by zero, or something that the instruction does not have. No condition holds of it.
    Unknown,
    /// A boolean.
    Bool(bool),
    /// An integer.
    Int(i64),
    /// A string.
    Str(Arc<str>),
    /// A type.
    Type(Type),
    /// An opcode.
    Opcode(Opcode),
    /// A list or a tuple.
    List(Arc<[Value]>),
    /// An integer that does not fit 64 bits.
    Large(LargeInt),
}

impl Value {
    /// The boolean, if it is one.
    pub(crate) fn as_bool(&self) -> Option<bool> {
        if let Value::Bool(value) = *self { Some(value) } else { None }
    }

    /// The integer, if it is one.
    pub(crate) fn as_int(&self) -> Option<i64> {
        if let Value::Int(value) = *self { Some(value) } else { None }
    }

    /// The string, if it is one.
    pub(crate) fn as_str(&self) -> Option<&str> {
        if let Value::Str(value) = self { Some(value) } else { None }
    }

    /// The type, if it is one.
    pub(crate) fn as_type(&self) -> Option<Type> {
        if let Value::Type(value) = *self { Some(value) } else { None }
    }

    /// The items of a list or the fields of a tuple. Anything else has none.
    pub(crate) fn items(&self) -> &[Value] {
        if let Value::List(items) = self { items } else { &[] }
    }

    /// Whether two values are equal, if that is known.
    #[inline]
    pub(super) fn equals(&self, other: &Value) -> Option<bool> {
        match (self, other) {
            (Value::Type(a), Value::Type(b)) => Some(a == b),
            (Value::Unknown, _) | (_, Value::Unknown) => None,
            (Value::List(a), Value::List(b)) => lists_equal(a, b),
            _ => Some(self == other),
        }
    }

    /// [`Value::equals`] with one value, or with the fields of a tuple.
    #[inline]
    pub(super) fn equals_fields(&self, other: &[Value]) -> Option<bool> {
        match (self, other) {
            (_, [only]) => self.equals(only),
            (Value::Unknown, _) => None,
            _ => lists_equal(self.items(), other),
        }
    }
}

fn lists_equal(a: &[Value], b: &[Value]) -> Option<bool> {
    if a.len() == b.len() { every(a.iter().zip(b).map(|(a, b)| a.equals(b))) } else { Some(false) }
}

impl From<Option<bool>> for Value {
    fn from(answer: Option<bool>) -> Self {
        answer.map_or(Value::Unknown, Value::Bool)
    }
}

/// "Or" over answers that may be unknown. It stops at the first that is true.
pub(super) fn any(answers: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    let mut result = Some(false);
    for answer in answers {
        match answer {
            Some(true) => return answer,
            Some(false) => {}
            None => result = None,
        }
    }
    result
}

/// "And" over answers that may be unknown. It stops at the first that is false.
pub(super) fn every(answers: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    any(answers.map(|answer| answer.map(|holds| !holds))).map(|fails| !fails)
}
