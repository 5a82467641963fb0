//! Constant folding and identities. A fold may refine its input: poison can become any value.

use super::Builder;
use crate::op::*;
use crate::{IntPredicate, Opcode, Operand, Operation, Properties, Reg, Regs, TypeClass, WideInt};

fn evaluate(opcode: Opcode, x: &WideInt, y: &WideInt) -> Option<WideInt> {
    let amount = || y.below(x.bits());
    let pick = |first: bool| if first { x.clone() } else { y.clone() };
    Some(match opcode {
        G_ADD => x + y,
        G_SUB => x - y,
        G_MUL => x * y,
        G_AND => x & y,
        G_OR => x | y,
        G_XOR => x ^ y,
        G_SHL => x.shl(amount()?),
        G_LSHR => x.lshr(amount()?),
        G_ASHR => x.ashr(amount()?),
        G_UDIV => x.div_rem(y)?.0,
        G_UREM => x.div_rem(y)?.1,
        G_UMULH => (&x.zext(2 * x.bits()) * &y.zext(2 * x.bits())).extract(x.bits(), x.bits()),
        G_UMIN => pick(x.cmp_unsigned(y).is_le()),
        G_UMAX => pick(x.cmp_unsigned(y).is_ge()),
        G_SMIN => pick(x.cmp_signed(y).is_le()),
        G_SMAX => pick(x.cmp_signed(y).is_ge()),
        _ => return None,
    })
}

impl Builder<'_> {
    /// Emits an operation unless it folds, and returns its results.
    pub fn build(&self, operation: &Operation) -> Regs {
        self.fold(operation).map_or_else(|| self.emit(operation), |reg| Regs::from_slice(&[reg]))
    }

    /// The value of an operation, if it is a constant or one that is at hand. Nothing else is built.
    #[doc(hidden)]
    pub fn simplify(&self, operation: &Operation) -> Option<Reg> {
        match operation.opcode {
            G_ANYEXT | G_ZEXT | G_SEXT | G_TRUNC => self.fold_cast(operation.opcode, operation.ty(), operation.reg(0)),
            G_SEXT_INREG => None,
            _ => self.fold(operation),
        }
    }

    fn fold(&self, operation: &Operation) -> Option<Reg> {
        let opcode = operation.opcode;
        let ty = operation.ty();
        let reg = |index: usize| operation.sources[index].reg();
        match (opcode, &operation.sources[..]) {
            _ if operation.results.len() != 1 || !opcode.is(Properties::LANEWISE) => None,
            (G_ANYEXT | G_ZEXT | G_SEXT | G_TRUNC, _) => Some(self.cast(opcode, ty, reg(0)?)),
            (G_SEXT_INREG, &[_, Operand::Imm(bits)]) => Some(self.sext_inreg(reg(0)?, bits as u32)),
            (G_SELECT, _) => self.fold_select(reg(0)?, reg(1)?, reg(2)?),
            (G_ICMP, &[Operand::IntPredicate(predicate), ..]) => {
                self.fold_comparison(predicate, reg(1)?, reg(2)?).map(|answer| self.boolean(ty, answer))
            }
            (_, [_, _]) if self.ty(reg(0)?) == ty => self.fold_binary(opcode, reg(0)?, reg(1)?),
            (_, [_]) if self.ty(reg(0)?) == ty => self.fold_unary(opcode, reg(0)?),
            _ => None,
        }
    }

    pub(super) fn fold_unary(&self, opcode: Opcode, x: Reg) -> Option<Reg> {
        let value = self.constant_of(x)?;
        let count = match opcode {
            G_FREEZE => return Some(x),
            G_CTLZ | G_CTLZ_ZERO_UNDEF => value.leading_zeros(),
            G_CTTZ | G_CTTZ_ZERO_UNDEF => value.trailing_zeros(),
            G_CTPOP => value.count_ones(),
            _ => return None,
        };
        Some(self.constant(self.ty(x), count))
    }

    pub(super) fn fold_binary(&self, opcode: Opcode, x: Reg, y: Reg) -> Option<Reg> {
        if opcode.type_class(0) != TypeClass::Integer {
            return None;
        }
        let ty = self.ty(x);
        match (self.constant_of(x), self.constant_of(y)) {
            (Some(left), Some(right)) => evaluate(opcode, &left, &right).map(|value| self.constant(ty, value)),
            (None, Some(right)) => self.fold_with_constant(opcode, x, y, &right),
            (Some(left), None) if opcode.is(Properties::COMMUTATIVE) => self.fold_with_constant(opcode, y, x, &left),
            (Some(left), None) => (left.is_zero() && matches!(opcode, G_SHL | G_LSHR | G_ASHR)).then_some(x),
            (None, None) => match opcode {
                G_AND | G_OR if x == y => Some(x),
                G_SUB | G_XOR if x == y => Some(self.constant(ty, 0)),
                _ => None,
            },
        }
    }

    /// `y` holds `value`.
    fn fold_with_constant(&self, opcode: Opcode, x: Reg, y: Reg, value: &WideInt) -> Option<Reg> {
        let ty = self.ty(x);
        let bits = self.bits(x);
        let active_bits = || bits - self.read(|f| f.known_leading_zeros(x));
        match opcode {
            G_ADD | G_SUB | G_OR | G_XOR | G_SHL | G_LSHR | G_ASHR | G_ROTL | G_ROTR if value.is_zero() => Some(x),
            G_MUL | G_AND | G_UMULH | G_SMULH if value.is_zero() => Some(y),
            G_OR if value.is_ones() => Some(y),
            G_MUL | G_UDIV if value.to_u64() == Some(1) => Some(x),
            G_UMULH if value.to_u64() == Some(1) => Some(self.constant(ty, 0)),
            G_AND if value.is_ones() || (value.bit(0) && (!value).trailing_zeros() >= active_bits()) => Some(x),
            G_LSHR if value.below(bits)? >= active_bits() => Some(self.constant(ty, 0)),
            G_ASHR if self.read(|f| f.known_sign_bits(x)) == bits => Some(x),
            _ => None,
        }
    }

    pub(super) fn fold_comparison(&self, predicate: IntPredicate, x: Reg, y: Reg) -> Option<bool> {
        if x == y {
            return Some(predicate.accepts(std::cmp::Ordering::Equal));
        }
        match (self.constant_of(x), self.constant_of(y), predicate) {
            (Some(x), Some(y), _) => {
                Some(predicate.accepts(if predicate.is_signed() { x.cmp_signed(&y) } else { x.cmp_unsigned(&y) }))
            }
            (None, Some(y), IntPredicate::Ult | IntPredicate::Uge) if y.is_zero() => {
                Some(predicate == IntPredicate::Uge)
            }
            (Some(x), None, IntPredicate::Ugt | IntPredicate::Ule) if x.is_zero() => {
                Some(predicate == IntPredicate::Ule)
            }
            _ => None,
        }
    }

    pub(super) fn fold_select(&self, condition: Reg, if_true: Reg, if_false: Reg) -> Option<Reg> {
        if let Some(condition) = self.constant_of(condition) {
            return Some(if condition.bit(0) { if_true } else { if_false });
        }
        let same =
            if_true == if_false || self.constant_of(if_true).is_some_and(|x| self.constant_of(if_false) == Some(x));
        same.then_some(if_true)
    }
}
