//! The types that a builder's methods ask of their operands.
//!
//! A front end's builder panics at the call that is wrong. A hook's does not: the pass verifies what it made, and refuses
//! the function.

use super::Builder;
use crate::{Opcode, OperandKind, Reg, Type, TypeClass};

/// Operands that do not fit a method of the [`Builder`].
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TypeError {
    /// Two operands that must have one type do not.
    #[error("`{call}` needs operands of one type, and got {first} and {second}")]
    #[allow(missing_docs)]
    Mismatch { call: &'static str, first: Type, second: Type },
    /// An operand is not of the class that its place needs.
    #[error("`{call}` needs {wanted}, and got {found}")]
    #[allow(missing_docs)]
    WrongClass { call: &'static str, wanted: &'static str, found: Type },
    /// Two types that must have the same size, or the same number of lanes, do not.
    #[error("`{call}` needs types of one {measure}, and got {first} and {second}")]
    #[allow(missing_docs)]
    Unequal { call: &'static str, measure: &'static str, first: Type, second: Type },
}

pub(super) type Fit = Result<(), TypeError>;

pub(super) fn same_type(call: &'static str, first: Type, second: Type) -> Fit {
    if first.plain() == second.plain() { Ok(()) } else { Err(TypeError::Mismatch { call, first, second }) }
}

pub(super) fn is_class(call: &'static str, found: Type, fits: bool, wanted: &'static str) -> Fit {
    if fits { Ok(()) } else { Err(TypeError::WrongClass { call, wanted, found }) }
}

pub(super) fn is_pointer(call: &'static str, ty: Type) -> Fit {
    is_class(call, ty, ty.element().is_pointer(), "a pointer")
}

pub(super) fn is_float(call: &'static str, ty: Type) -> Fit {
    is_class(call, ty, ty.float_format().is_some(), "a float")
}

pub(super) fn equal(call: &'static str, measure: &'static str, [first, second]: [Type; 2], fits: bool) -> Fit {
    if fits { Ok(()) } else { Err(TypeError::Unequal { call, measure, first, second }) }
}

/// The two operands of an opcode whose result has the type of the first.
pub(super) fn binary(call: &'static str, opcode: Opcode, x: Type, y: Type) -> Fit {
    if opcode.source_kind(0) == Some(OperandKind::Typed(0)) && opcode.source_kind(1) == Some(OperandKind::Typed(0)) {
        same_type(call, x, y)?;
    }
    match (opcode.type_count() > 0).then(|| opcode.type_class(0)) {
        Some(TypeClass::Integer) => is_class(call, x, x.element().is_scalar(), "integers"),
        Some(TypeClass::Float) => is_float(call, x),
        _ => Ok(()),
    }
}

impl Builder<'_> {
    /// Panics if a front end's operands do not fit.
    #[inline(always)]
    #[track_caller]
    pub(super) fn require(&self, fit: impl FnOnce() -> Fit) {
        if self.checks_types
            && let Err(error) = fit()
        {
            panic!("{error}");
        }
    }

    #[inline(always)]
    #[track_caller]
    pub(super) fn require_one_type(&self, call: &'static str, values: &[Reg]) {
        self.require(|| values.iter().try_for_each(|&value| same_type(call, self.ty(values[0]), self.ty(value))));
    }

    /// The same builder without the checks, for code that verifies the whole function when it is built.
    #[doc(hidden)]
    pub fn unchecked(self) -> Self {
        Builder { checks_types: false, ..self }
    }

    /// [`Builder::binary`] that gives an error where that panics.
    pub fn try_binary(&self, opcode: Opcode, x: Reg, y: Reg) -> Result<Reg, TypeError> {
        binary(opcode.name(), opcode, self.ty(x), self.ty(y)).map(|()| self.binary(opcode, x, y))
    }
}
