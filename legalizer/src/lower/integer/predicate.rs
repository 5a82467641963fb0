//! A comparison that the machine lacks, from any that it has.
//!
//! Each step makes comparisons that are nearer to the machine's: an equality or a signed order becomes an unsigned
//! order only if there is no way back, and that is made of a borrow or of a test of one bit. None needs a shift.

use gisel_mir::IntPredicate::{self, *};

use super::compare::{self, as_less_than};
use crate::lower::retype::on_pieces;
use crate::prelude::*;

#[derive(Clone, Copy)]
struct Comparison<'a, 'f> {
    b: &'a Context<'f>,
    /// The type of the answer.
    boolean: Type,
    predicate: IntPredicate,
    x: Reg,
    y: Reg,
}

/// Swaps or inverts the comparison if that gives one that the machine has, and otherwise derives it.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(1);
    let y = op.reg(2);
    let comparison = Comparison { b, boolean: op.ty(), predicate: compare::predicate(op), x, y };
    if b.compares(comparison.predicate, b.ty(x)) {
        return refuse(format!("the machine has this comparison, but not with a result of {}", op.ty()));
    }
    if let Some(answer) = comparison.by_swapping_or_inverting() {
        return done(answer);
    }
    let ty = b.ty(x);
    let word = b.word();
    let derived = || comparison.derive().map_or_else(|| refuse("the machine has no comparison to make it from"), done);
    let is_unsigned_order = !comparison.predicate.is_equality() && !comparison.predicate.is_signed();
    match () {
        () if ty.is_vector() && is_unsigned_order && comparison.has_any_form_of(Slt) => derived(),
        () if ty.is_scalable() => refuse("the machine has no comparison of this kind"),
        () if ty.is_vector() => done(on_pieces(b, op, 1)),
        () if ty.is_pointer() => done(comparison.of(comparison.predicate, b.as_integers(x), b.as_integers(y)).emit()),
        () if ty.bits() > word.bits() => compare::narrow(b, op, word),
        () => derived(),
    }
}

/// The flag of a value that is 0 or 1, by one comparison that the machine has as it stands. It is never folded, since
/// the machine may have no other way to a constant flag.
pub(super) fn flag_of(b: &Context<'_>, bit: Reg) -> Option<Reg> {
    let compare =
        |predicate, x: Reg, y: Reg| b.raw(G_ICMP, Type::S1, &[Operand::IntPredicate(predicate), x.into(), y.into()]);
    // For each predicate the constant, and whether it is the first operand.
    let tests = [(Ne, 0, false), (Ugt, 0, false), (Sgt, 0, false), (Eq, 1, false), (Uge, 1, false), (Sge, 1, false)];
    let swapped_tests = [(Ult, 0, true), (Slt, 0, true), (Ule, 1, true), (Sle, 1, true)];
    let ty = b.ty(bit);
    let is_taken = |&(predicate, constant, is_first): &(IntPredicate, i32, bool)| match constant == 0 && !is_first {
        true => b.compares_with_zero(predicate, ty),
        false => b.compares(predicate, ty),
    };
    if let Some((predicate, constant, is_first)) = tests.into_iter().chain(swapped_tests).find(is_taken) {
        let constant = b.constant(ty, constant);
        let (x, y) = if is_first { (constant, bit) } else { (bit, constant) };
        return Some(compare(predicate, x, y));
    }
    // A machine that compares only with zero: `bit - 1` is zero or negative, and `-bit` is negative or zero.
    let predicate = [Eq, Sge, Slt].into_iter().find(|&predicate| b.compares_with_zero(predicate, ty))?;
    let tested = if predicate == Slt { b.neg(bit) } else { b.add(bit, -1) };
    Some(compare(predicate, tested, b.constant(ty, 0)))
}

impl Comparison<'_, '_> {
    fn of(self, predicate: IntPredicate, x: Reg, y: Reg) -> Self {
        Comparison { predicate, x, y, ..self }
    }

    fn with_zero(self, predicate: IntPredicate, x: Reg) -> Self {
        self.of(predicate, x, self.b.constant(self.b.ty(x), 0))
    }

    fn emit(self) -> Reg {
        self.b.icmp_as(self.boolean, self.predicate, self.x, self.y)
    }

    fn is_zero(self, x: Reg) -> bool {
        self.b.constant_of(x).is_some_and(|value| value.is_zero())
    }

    /// Whether the machine has a predicate, its inverse, or either with the operands swapped.
    fn has_any_form_of(self, predicate: IntPredicate) -> bool {
        let forms = [predicate, predicate.swapped(), predicate.inverse(), predicate.inverse().swapped()];
        forms.into_iter().any(|form| self.b.compares(form, self.b.ty(self.x)))
    }

    fn tests_against_zero(self, predicate: IntPredicate) -> bool {
        [predicate, predicate.inverse()].into_iter().any(|form| self.b.compares_with_zero(form, self.b.ty(self.x)))
    }

    /// `x < y` is `y > x`, and `!(x >= y)`.
    fn by_swapping_or_inverting(self) -> Option<Reg> {
        let Comparison { b, predicate, x, y, .. } = self;
        let is_taken = |form: &Self| match self.is_zero(form.y) {
            true => b.compares_with_zero(form.predicate, b.ty(x)),
            false => b.compares(form.predicate, b.ty(x)),
        };
        let either_order = |p: IntPredicate| [self.of(p, x, y), self.of(p.swapped(), y, x)].into_iter().find(is_taken);
        let inverted = || Some(b.xor(either_order(predicate.inverse())?.emit(), b.boolean(self.boolean, true)));
        either_order(predicate).map(Self::emit).or_else(inverted)
    }

    fn derive(self) -> Option<Reg> {
        let Comparison { b, predicate, x, y, .. } = self;
        let ty = b.ty(x);
        let has_carry = [G_USUBO, G_USUBE, G_UADDO, G_UADDE].into_iter().find(|&opcode| b.selects_carry(opcode, ty));
        let has_order = self.has_any_form_of(Ult) || self.has_any_form_of(Slt) || has_carry.is_some();
        let sign_bit = || WideInt::bit_at(ty.element_bits(), ty.element_bits() - 1);
        if predicate.is_equality() {
            let difference = b.xor(x, y);
            return match () {
                () if self.tests_against_zero(Eq) => Some(self.with_zero(predicate, difference).emit()),
                () if has_order => Some(self.nonzero_by_order(difference)),
                // Zero is the one value that is not negative and has no negative negation.
                () if self.tests_against_zero(Slt) => {
                    let either = b.or(difference, b.neg(difference));
                    Some(self.with_zero(if predicate == Ne { Slt } else { Sge }, either).emit())
                }
                () => None,
            };
        }
        // Flipping the sign bits turns one kind of order into the other.
        let flipped = |other: IntPredicate| self.of(other, b.xor(x, sign_bit()), b.xor(y, sign_bit())).emit();
        let tests_sign = matches!(predicate, Slt | Sge) && self.is_zero(y);
        if predicate.is_signed() {
            return match () {
                () if tests_sign && (self.has_any_form_of(Ult) || has_carry.is_some()) => {
                    Some(self.of(predicate.unsigned().inverse(), x, b.constant(ty, sign_bit())).emit())
                }
                () if tests_sign && self.tests_against_zero(Eq) => {
                    Some(self.with_zero(if predicate == Slt { Ne } else { Eq }, b.and(x, sign_bit())).emit())
                }
                () if tests_sign => None,
                () => Some(flipped(predicate.unsigned())),
            };
        }
        match has_carry {
            Some(opcode) => Some(self.by_carry(opcode)),
            None if self.has_any_form_of(Slt) => {
                Some(flipped([Sgt, Sge, Slt, Sle].into_iter().find(|signed| signed.unsigned() == predicate)?))
            }
            None => (self.tests_against_zero(Slt) || self.tests_against_zero(Eq)).then(|| self.by_top_bit()),
        }
    }

    /// `x != 0` is `x > 0` and `x >= 1`, without sign. The form that the machine has needs no inversion.
    fn nonzero_by_order(self, x: Reg) -> Reg {
        let b = self.b;
        let ty = self.b.ty(x);
        let (strict, loose) = if self.predicate == Ne { (Ugt, Uge) } else { (Ule, Ult) };
        let has = |form: IntPredicate| b.compares(form, ty) || b.compares(form.swapped(), ty);
        let is_with_zero = has(strict) || (self.predicate == Ne && !has(loose));
        if is_with_zero { self.with_zero(strict, x).emit() } else { self.of(loose, x, b.constant(ty, 1)).emit() }
    }

    /// `x < y` is the borrow of `x - y`, and the carry of `~x + y`.
    fn by_carry(self, opcode: Opcode) -> Reg {
        let b = self.b;
        let (x, y, is_inverse) = as_less_than(self.predicate, self.x, self.y);
        let (_, is_less) = match opcode {
            G_USUBO | G_USUBE => b.with_overflow(G_USUBO, x, y, None),
            _ => b.with_overflow(G_UADDO, b.not(x), y, None),
        };
        b.resize_boolean(self.boolean, if is_inverse { b.not(is_less) } else { is_less })
    }

    /// Where the top bits differ, `x < y` if that of `y` is set. Where they agree, the difference cannot overflow,
    /// and its top bit tells.
    fn by_top_bit(self) -> Reg {
        let b = self.b;
        let (x, y, is_inverse) = as_less_than(self.predicate, self.x, self.y);
        let difference = b.sub(x, y);
        let deciding = b.xor(difference, b.and(b.xor(x, y), b.xor(difference, y)));
        self.with_zero(if is_inverse { Sge } else { Slt }, deciding).emit()
    }
}
