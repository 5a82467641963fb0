//! Sines and cosines of singles.

use std::f64::consts::{FRAC_PI_2, TAU};

use gisel_legalizer::mir::FloatPredicate::Olt;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Flags, Operation, Reg};
use gisel_legalizer::{Context, Rewritten, done};

use super::floats::{FINITE, is_class};
use super::functions::polynomial;
use super::{S32, S64, features, halves, intrinsics as i};

/// The bits of 2 / π, after one word for those before the point.
const TWO_OVER_PI: [u32; 8] =
    [0, 0xa2f9_836e, 0x4e44_1529, 0xfc27_57d1, 0xf534_ddc0, 0xdb62_9599, 0x3c43_9041, 0xfe51_63ab];

const SIGN: i64 = 1 << 31;
const QUIET_NAN: i64 = 0x7fc0_0000;

pub(super) fn sine(b: &Context<'_>, op: &Operation) -> Rewritten {
    if op.flags().contains(Flags::AFN) {
        return rough_sine(b, op);
    }
    let x = b.freeze(op.reg(0));
    let is_sine = op.opcode() == G_FSIN;
    let (quadrant, angle) = reduce(b, b.fabs(x));
    // cos x = sin(x + π/2). Each further quadrant swaps the two functions, and each second one the sign.
    let quadrant = b.add(quadrant, i64::from(!is_sine));
    let square = b.binary(G_FMUL, angle, angle);
    let sine = b.binary(G_FMUL, angle, polynomial(b, square, taylor_terms(1)));
    let cosine = polynomial(b, square, taylor_terms(0));
    let value = b.fresize(S32, b.select(b.ne(b.and(quadrant, 1), 0), cosine, sine));
    let flips = if is_sine { b.xor(b.shl(quadrant, 30), x) } else { b.shl(quadrant, 30) };
    done(b.select(is_class(b, x, FINITE), b.xor(value, b.and(flips, SIGN)), QUIET_NAN))
}

/// `(-1)^n / (2n + first)!`. Up to π/4, six terms leave an error below 2^-32.
fn taylor_terms(first: u32) -> impl DoubleEndedIterator<Item = f64> {
    let factorial = |n: u32| (1..=n).map(f64::from).product::<f64>();
    (0..6).map(move |n| (-1f64).powi(n as i32) / factorial(2 * n + first))
}

/// Payne and Hanek's reduction: `size = quadrant * π/2 + angle`, with the angle as a double of at most π/4.
///
/// `size` is an integer times a power of two. So the bits of 2 / π above a certain place add only whole turns to
/// `size * 2 / π`, and 96 bits from there on give two bits of the quadrant and enough of its fraction.
fn reduce(b: &Context<'_>, size: Reg) -> (Reg, Reg) {
    /// The exponent field of a number for which those bits start at the beginning of the table.
    const FIRST_FIELD: i64 = 120;
    let significand = b.or(b.and(size, 0x7f_ffff), 0x80_0000);
    let start = b.sub(b.lshr(size, 23), FIRST_FIELD);
    let first_word = b.lshr(start, 5);
    let word = |offset: usize| {
        let entry = |index: usize| b.constant(S32, TWO_OVER_PI[index + offset]);
        (1..5).fold(entry(0), |earlier, index| b.select(b.eq(first_word, index as i64), entry(index), earlier))
    };
    let words = [0, 1, 2, 3].map(word);
    let [high, middle, low] = [0, 1, 2].map(|at| b.apply(G_FSHL, S32, &[words[at], words[at + 1], start]));

    let upper_product = b.mul(b.zext(S64, significand), b.merge(&[middle, high]));
    let quarter_turns = b.add(upper_product, b.zext(S64, b.binary(G_UMULH, significand, low)));
    let nearest = b.lshr(b.add(halves(b, quarter_turns).1, 1 << 29), 30);
    let fraction = b.apply(G_SITOFP, S64, &[b.shl(quarter_turns, 2)]);
    let angle = b.binary(G_FMUL, fraction, FRAC_PI_2 * 2f64.powi(-64));

    let is_small = b.fcmp(Olt, size, 0.5);
    (b.choose(S32, is_small, 0, nearest), b.select(is_small, b.fresize(S64, size), angle))
}

/// The instructions measure in turns. Before GFX9 they take only a few hundred.
fn rough_sine(b: &Context<'_>, op: &Operation) -> Rewritten {
    let turns = b.binary(G_FMUL, op.reg(0), f64::from((1.0 / TAU) as f32));
    let turns = if b.config().has(features::GFX9_INSTS) { turns } else { i::amdgcn_fract(b, [S32], turns)?[0] };
    done(if op.opcode() == G_FSIN { i::amdgcn_sin(b, [S32], turns)? } else { i::amdgcn_cos(b, [S32], turns)? })
}
