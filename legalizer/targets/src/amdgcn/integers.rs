//! Integer division, counting zeros, and conversions of 64-bit integers.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Operation, Reg};
use gisel_legalizer::{Context, Rewritten, done};

use super::{S32, S64, halves};

const WORD: f64 = 4_294_967_296.0;
/// Keeps an estimate below the true reciprocal, whatever the conversions and `rcp` have rounded.
const MARGIN: f64 = 1.0 - 1.0 / (1 << 21) as f64;

fn rcp(b: &Context<'_>, x: Reg) -> Reg {
    b.target("G_AMDGPU_RCP_IFLAG", &[S32], &[x.into()])[0]
}

/// The two words of a float that is a whole number from 0 to 2^64, or of a negative double. Each step is exact.
fn words_of_float(b: &Context<'_>, x: Reg, is_signed: bool) -> Reg {
    let high = b.unary(G_FFLOOR, b.binary(G_FMUL, x, 1.0 / WORD));
    let low = b.apply(G_FPTOUI, S32, &[b.fma(high, -WORD, x)]);
    b.merge(&[low, b.apply(if is_signed { G_FPTOSI } else { G_FPTOUI }, S32, &[high])])
}

/// `2^bits / y`, too small by less than 2. Each of Newton's steps doubles the 20 bits that the float gives.
fn reciprocal(b: &Context<'_>, y: Reg) -> Reg {
    let float = |word: Reg| b.apply(G_UITOFP, S32, &[word]);
    let (estimate, steps) = if b.bits(y) == 32 {
        (b.apply(G_FPTOUI, S32, &[b.binary(G_FMUL, rcp(b, float(y)), WORD * MARGIN)]), 1)
    } else {
        let (low, high) = halves(b, y);
        let inverse = rcp(b, b.fma(float(high), WORD, float(low)));
        (words_of_float(b, b.binary(G_FMUL, inverse, WORD * WORD * MARGIN), false), 2)
    };
    let negated = b.neg(y);
    (0..steps).fold(estimate, |z, _| b.add(z, b.umulh(z, b.mul(negated, z))))
}

/// The first quotient is too small by at most 2.
fn divide_unsigned(b: &Context<'_>, x: Reg, y: Reg) -> (Reg, Reg) {
    let quotient = b.umulh(x, reciprocal(b, y));
    (0..2).fold((quotient, b.sub(x, b.mul(quotient, y))), |(quotient, rest), _| {
        let is_exact = b.ult(rest, y);
        (b.select(is_exact, quotient, b.add(quotient, 1)), b.select(is_exact, rest, b.sub(rest, y)))
    })
}

/// `-x` where `sign` is all ones, and `x` where it is zero.
fn negate_if(b: &Context<'_>, x: Reg, sign: Reg) -> Reg {
    b.sub(b.xor(x, sign), sign)
}

pub(super) fn divide(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs();
    let (quotient, rest) = if matches!(op.opcode(), G_SDIV | G_SREM | G_SDIVREM) {
        let x_sign = b.sign_mask(x);
        let y_sign = b.sign_mask(y);
        let (quotient, rest) = divide_unsigned(b, negate_if(b, x, x_sign), negate_if(b, y, y_sign));
        (negate_if(b, quotient, b.xor(x_sign, y_sign)), negate_if(b, rest, x_sign))
    } else {
        divide_unsigned(b, x, y)
    };
    match op.opcode() {
        G_UDIV | G_SDIV => done(quotient),
        G_UREM | G_SREM => done(rest),
        _ => done((quotient, rest)),
    }
}

/// The instructions give all ones for zero.
pub(super) fn count_zeros(b: &Context<'_>, op: &Operation) -> Rewritten {
    let name = if op.opcode() == G_CTLZ { "G_AMDGPU_FFBH_U32" } else { "G_AMDGPU_FFBL_B32" };
    done(b.umin(b.target(name, &[S32], op.sources())[0], b.bits(op.reg(0))))
}

pub(super) fn to_long(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let is_signed = op.opcode() == G_FPTOSI;
    let whole = b.unary(G_INTRINSIC_TRUNC, x);
    if is_signed && b.bits(x) == 32 {
        // The low word of a negative number has more bits than a single holds.
        let sign = b.sign_mask(x);
        return done(negate_if(b, words_of_float(b, b.fabs(whole), false), b.merge(&[sign, sign])));
    }
    done(words_of_float(b, whole, is_signed))
}

pub(super) fn from_long(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let is_signed = op.opcode() == G_SITOFP;
    if op.ty().bits() == 64 {
        let (low, high) = halves(b, x);
        return done(b.fma(b.apply(op.opcode(), S64, &[high]), WORD, b.apply(G_UITOFP, S64, &[low])));
    }
    // With the leading one at the top, the low word matters only as a sticky bit.
    let sign = is_signed.then(|| b.sign_mask(halves(b, x).1));
    let magnitude = sign.map_or(x, |sign| negate_if(b, x, b.merge(&[sign, sign])));
    let shift = b.unary(G_CTLZ, halves(b, magnitude).1);
    let (low, high) = halves(b, b.apply(G_SHL, S64, &[magnitude, shift]));
    let rounded = b.apply(G_UITOFP, S32, &[b.or(high, b.umin(low, 1))]);
    let value = b.apply(G_FLDEXP, S32, &[rounded, b.sub_from(32, shift)]);
    done(sign.map_or(value, |sign| b.or(value, b.and(sign, i32::MIN))))
}
