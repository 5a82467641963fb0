//! Comparisons, class tests, minima and maxima.

use std::cmp::Ordering;

use gisel_mir::{Flags, FloatFormat, FloatPredicate, IntPredicate};

use super::fields::Fields;
use super::format_of;
use crate::lower::integer::arithmetic::negate_by_mask;
use crate::prelude::*;

pub(super) fn predicate(op: &Operation) -> FloatPredicate {
    if let Operand::FloatPredicate(predicate) = op.sources()[0] { predicate } else { FloatPredicate::False }
}

/// A magnitude with its sign applied orders as an integer does, and makes both zeros equal.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let predicate = predicate(op);
    let fields = Fields::new(b, b.ty(op.reg(1)))?;
    let [x, y] = [1, 2].map(|at| fields.bits(op.reg(at)));
    let key = |bits: Reg| negate_by_mask(b, fields.magnitude(bits), b.sign_mask(bits));
    let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater];
    let accepted = orders.map(|order| predicate.accepts(Some(order)));
    let same = |other: &IntPredicate| {
        (other.is_signed() || other.is_equality()) && orders.map(|order| other.accepts(order)) == accepted
    };
    let ordered = match IntPredicate::ALL.into_iter().find(same) {
        Some(predicate) => b.icmp(predicate, key(x), key(y)),
        None => b.constant(op.ty().with_element_bits(1), i32::from(accepted[0])),
    };
    let has_nan = b.ugt(b.umax(fields.magnitude(x), fields.magnitude(y)), fields.infinity());
    let answer = if predicate.accepts(None) { b.or(ordered, has_nan) } else { b.and(ordered, b.not(has_nan)) };
    done(b.resize_boolean(op.ty(), answer))
}

/// Each class is a range of patterns, so a test is a few range checks.
pub(crate) fn lower_class(b: &Context<'_>, op: &Operation) -> Rewritten {
    let fields = Fields::new(b, b.ty(op.reg(0)))?;
    let mask = op.imm(1);
    let one = WideInt::new(fields.ty.element_bits(), 1);
    let mut bits = fields.bits(op.reg(0));
    if fields.format == FloatFormat::X87 {
        // The x87 takes a pattern with an exponent and no integer bit for a signalling NaN.
        let lacks_integer_bit = b.eq(b.and(b.lshr(b.as_integers(op.reg(0)), 63), 1), 0);
        let is_invalid = b.and(lacks_integer_bit, b.ne(fields.exponent_field(bits), 0));
        bits = b.select(is_invalid, b.constant(fields.ty, &fields.infinity() + &one), bits);
    }
    // By magnitude: zero, subnormal, normal, infinity, signalling NaN and quiet NaN.
    let starts = [
        fields.with_field(0),
        one.clone(),
        fields.with_field(1),
        fields.infinity(),
        &fields.infinity() + &one,
        fields.quiet_nan(),
        fields.sign_bit(),
    ];
    let [positive, negative] =
        [[6, 7, 8, 9, 0, 1], [5, 4, 3, 2, 0, 1]].map(|side| side.map(|bit| mask >> bit & 1 == 1));
    let within = |x: Reg, wanted: [bool; 6], base: &WideInt| {
        let mut tests = Regs::new();
        for first in (0..6).filter(|&at| wanted[at] && (at == 0 || !wanted[at - 1])) {
            let end = (first..6).find(|&at| !wanted[at]).unwrap_or(6);
            let start = &starts[first] + base;
            let length = &starts[end] - &starts[first];
            tests.push(match length == one {
                true => b.eq(x, start),
                false if end == 6 && (x != bits || !base.is_zero()) => b.uge(x, start),
                false => b.ult(b.sub(x, start), length),
            });
        }
        tests
    };
    let tests = match positive == negative {
        true => within(fields.magnitude(bits), positive, &starts[0]),
        false => within(bits, positive, &starts[0]).into_iter().chain(within(bits, negative, &starts[6])).collect(),
    };
    done(if tests.is_empty() { b.boolean(op.ty(), false) } else { b.resize_boolean(op.ty(), b.reduce(G_OR, &tests)) })
}

/// Starts from the closest variant that the target has, and mends its NaNs and zeros.
pub(crate) fn lower_min_max(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs();
    let ty = op.ty();
    let opcode = op.opcode();
    let is_min = matches!(opcode, G_FMINNUM | G_FMINNUM_IEEE | G_FMINIMUM | G_FMINIMUMNUM);
    let [number, ieee, strict_number] =
        if is_min { [G_FMINNUM, G_FMINNUM_IEEE, G_FMINIMUMNUM] } else { [G_FMAXNUM, G_FMAXNUM_IEEE, G_FMAXIMUMNUM] };
    let has_nans = !op.flags().contains(Flags::NNAN);
    let spreads_nans = matches!(opcode, G_FMINIMUM | G_FMAXIMUM);
    let quiet = |x: Reg| if has_nans && !spreads_nans { b.unary(G_FCANONICALIZE, x) } else { x };
    let has = |other: Opcode| other != opcode && b.is_native(other, &[ty]);
    let (mut value, orders_zeros) = match () {
        () if has(strict_number) => (b.binary(strict_number, x, y), true),
        () if has(ieee) => (b.binary(ieee, quiet(x), quiet(y)), true),
        () if has(number) && opcode != strict_number => (b.binary(number, x, y), false),
        () => {
            let first = b.select(b.fcmp(if is_min { FloatPredicate::Olt } else { FloatPredicate::Ogt }, x, y), x, y);
            (if has_nans && !spreads_nans { b.select(b.is_nan(y), x, first) } else { first }, false)
        }
    };
    if !orders_zeros && opcode != number && !op.flags().contains(Flags::NSZ) {
        // Equal values have equal bits, but for the sign of a zero.
        let signed = b.binary(if is_min { G_OR } else { G_AND }, b.as_integers(x), b.as_integers(y));
        value = b.select(b.fcmp(FloatPredicate::Oeq, x, y), b.bitcast(ty, signed), value);
    }
    let is_signalling = |x: Reg| b.raw(G_IS_FPCLASS, ty.with_element_bits(1), &[x.into(), Operand::Imm(1)]);
    let gives_nan = match () {
        () if has_nans && spreads_nans => b.fcmp(FloatPredicate::Uno, x, y),
        () if has_nans && opcode == ieee => b.or(is_signalling(x), is_signalling(y)),
        () => return done(value),
    };
    done(b.select(gives_nan, b.float_constant(ty, &format_of(ty)?.quiet_nan()), value))
}
