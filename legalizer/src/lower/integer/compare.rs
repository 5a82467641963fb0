//! Comparisons at other widths, minima and maxima.

use gisel_mir::{Function, IntPredicate};
use gisel_rules::Subtarget;

use super::is_signed;
use crate::prelude::*;

pub(super) fn predicate(op: &Operation) -> IntPredicate {
    if let Operand::IntPredicate(predicate) = op.sources()[0] { predicate } else { IntPredicate::Eq }
}

/// Sign extension keeps every order, so an unsigned comparison takes whichever extension costs less.
pub(crate) fn extension(function: &Function, subtarget: &Subtarget, sources: &[Operand], to: Type) -> Extension {
    let &[Operand::IntPredicate(predicate), Operand::Reg(x), Operand::Reg(y)] = sources else { return Extension::Sign };
    let values = [x.reg(), y.reg()];
    let bits = function.ty(x.reg()).element_bits();
    if predicate.is_signed() || bits != 32 {
        return Extension::of(predicate.is_signed());
    }
    let cost = |signed: bool| {
        let is_extended = |wide: Reg| {
            let spare = function.ty(wide).element_bits() - bits;
            if signed { function.known_sign_bits(wide) > spare } else { function.known_leading_zeros(wide) >= spare }
        };
        let is_free = |&x: &Reg| function.truncated_from(x).map_or_else(|| function.is_constant(x), is_extended);
        values.iter().filter(|x| !is_free(x)).count()
    };
    let prefers_sign = subtarget.machine.cheap_sign_extensions.contains(&(Type::scalar(bits), to));
    let preferred_cost = cost(prefers_sign);
    let is_other_cheaper = preferred_cost > 0 && cost(!prefers_sign) < preferred_cost;
    Extension::of(prefers_sign != is_other_cheaper)
}

/// Two values are equal if no part differs. An order is that of the highest part that differs, or the borrow of a
/// subtraction.
pub(crate) fn narrow(b: &Context<'_>, op: &Operation, part: Type) -> Rewritten {
    let predicate = predicate(op);
    let [xs, ys] = [1, 2].map(|at| b.split(op.reg(at), part, Extension::of(predicate.is_signed())));
    let top = xs.len() - 1;
    let tests_sign = b.constant_of(op.reg(2)).is_some_and(|y| match predicate {
        IntPredicate::Slt | IntPredicate::Sge => y.is_zero(),
        IntPredicate::Sgt | IntPredicate::Sle => y.is_ones(),
        _ => false,
    });
    if tests_sign {
        return done(b.icmp_as(op.ty(), predicate, xs[top], ys[top]));
    }
    if predicate.is_equality() {
        let differences: Regs = xs.iter().zip(&ys).map(|(&x, &y)| b.xor(x, y)).collect();
        return done(b.icmp_as(op.ty(), predicate, b.reduce(G_OR, &differences), b.constant(part, 0)));
    }
    if b.selects_carry(G_USUBE, part) {
        return done(b.resize_boolean(op.ty(), by_borrow(b, predicate, xs, ys)));
    }
    // The highest part that differs decides.
    let decide = |index: usize| {
        b.icmp_as(op.ty(), if index == top { predicate } else { predicate.unsigned() }, xs[index], ys[index])
    };
    done((1..=top).fold(decide(0), |lower, index| b.select(b.eq(xs[index], ys[index]), lower, decide(index))))
}

/// `x < y` is the borrow of `x - y`. Flipping both sign bits makes a signed order an unsigned one.
fn by_borrow(b: &Context<'_>, predicate: IntPredicate, xs: Regs, ys: Regs) -> Reg {
    let (mut xs, mut ys, is_inverse) = as_less_than(predicate, xs, ys);
    let top = xs.len() - 1;
    let bits = b.bits(xs[0]);
    if predicate.is_signed() {
        xs[top] = b.xor(xs[top], WideInt::bit_at(bits, bits - 1));
        ys[top] = b.xor(ys[top], WideInt::bit_at(bits, bits - 1));
    }
    let first = b.with_overflow(G_USUBO, xs[0], ys[0], None).1;
    let is_less = (1..=top).fold(first, |borrow, index| b.with_overflow(G_USUBE, xs[index], ys[index], Some(borrow)).1);
    if is_inverse { b.not(is_less) } else { is_less }
}

/// `min(x, y) = x < y ? x : y`
pub(crate) fn lower_min_max(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs().map(|x| b.resize(Extension::of(is_signed(op.opcode())), b.natural(op.ty()), x));
    let first = match op.opcode() {
        G_SMIN => b.slt(x, y),
        G_SMAX => b.sgt(x, y),
        G_UMIN => b.ult(x, y),
        _ => b.ugt(x, y),
    };
    done(b.trunc(op.ty(), b.select(first, x, y)))
}

/// `cmp(x, y) = (x > y) - (x < y)`
pub(crate) fn lower_three_way(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs();
    let (above, below) = if is_signed(op.opcode()) { (b.sgt(x, y), b.slt(x, y)) } else { (b.ugt(x, y), b.ult(x, y)) };
    let ty = b.natural(op.ty().with_element_bits(op.ty().element_bits().min(b.word().bits())));
    done(b.sext(op.ty(), b.sub(b.zext(ty, above), b.zext(ty, below))))
}

/// An order as `a < b` or its inverse: `a`, `b`, and whether it is the inverse.
pub(super) fn as_less_than<T>(predicate: IntPredicate, x: T, y: T) -> (T, T, bool) {
    match predicate.unsigned() {
        IntPredicate::Ult => (x, y, false),
        IntPredicate::Uge => (x, y, true),
        IntPredicate::Ugt => (y, x, false),
        _ => (y, x, true),
    }
}
