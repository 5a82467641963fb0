//! Giving each new register its [kind](ScalarKind) where that is known, since it decides how the value is passed.
//!
//! It comes from the operands, so code that names no kind gets none.
//! A builder that rewrites an instruction leaves this out: by then every call says how its values are passed, and
//! the pass [gives floats their kinds](Function::infer_float_kinds) when it is done.

use super::Builder;
use crate::op::*;
use crate::{Function, OperandKind, Reg, ScalarKind, Type, TypeClass};

/// The element, with its kind, that a result has by its opcode and its operands.
fn known_element(function: &Function, reg: Reg) -> Option<Type> {
    let ty = function.ty(reg);
    let def = function.def(reg)?;
    let opcode = function.opcode(def);
    let OperandKind::Typed(index) = opcode.result_kind(function.result_index(reg)?)? else { return None };
    let mut operands = function.source_regs(def).map(|operand| function.ty(operand));
    let has_kind = |operand: Type| operand.kind() != ScalarKind::Unknown && operand.element() != Type::BF16;
    let is_integer = |operand: Type| operand.kind() == ScalarKind::Integer;
    match (opcode, opcode.type_class(index)) {
        (G_BITCAST, _) => None,
        (_, TypeClass::Float) => ty.float_format().filter(|_| operands.any(has_kind)).map(Type::float),
        (G_FPTOSI | G_FPTOUI | G_FPTOSI_SAT | G_FPTOUI_SAT, _) => {
            operands.any(has_kind).then(|| Type::integer(ty.element_bits()))
        }
        (_, TypeClass::Integer) => operands.any(is_integer).then(|| Type::integer(ty.element_bits())),
        (_, TypeClass::Any) => {
            // A condition or an index is not one of the values that are moved.
            let (skipped, count) = match opcode {
                G_SELECT => (1, 2),
                G_EXTRACT_VECTOR_ELT => (0, 1),
                G_INSERT_VECTOR_ELT => (0, 2),
                _ => (0, usize::MAX),
            };
            let moved = operands.skip(skipped).take(count).find(|&operand| has_kind(operand))?;
            match moved.element_bits() == ty.element_bits() {
                true => Some(moved.element()),
                false => is_integer(moved).then(|| Type::integer(ty.element_bits())),
            }
        }
        _ => None,
    }
    // An `s16` stays half, whatever it was moved from.
    .filter(|element| element.plain() == ty.element())
}

impl Builder<'_> {
    #[inline(always)]
    pub(super) fn infer_kind(&self, reg: Reg) {
        if self.keeps_kinds {
            self.set_known_kind(reg);
        }
    }

    #[inline(never)]
    fn set_known_kind(&self, reg: Reg) {
        self.edit(|f| {
            let ty = f.ty(reg);
            if ty.element().is_scalar()
                && ty.kind() == ScalarKind::Unknown
                && let Some(element) = known_element(f, reg)
            {
                f.set_type(reg, ty.with_element(element));
            }
        });
    }

    /// The type for another register that holds the same value.
    pub(super) fn type_for_copy(&self, reg: Reg) -> Type {
        if self.keeps_kinds { self.read(|f| f.ty(reg)) } else { self.ty(reg) }
    }

    /// `x`, or a copy of it if it would not be passed as a value of type `ty` is.
    #[inline]
    pub(super) fn with_kind(&self, ty: Type, x: Reg) -> Reg {
        let is_float = |ty: Type| matches!(ty.kind(), ScalarKind::Float(_));
        match self.keeps_kinds && is_float(ty) != is_float(self.type_for_copy(x)) {
            true => {
                let copy = self.edit(|f| f.new_reg(ty));
                self.copy(copy.into(), x.into());
                copy
            }
            false => x,
        }
    }
}
