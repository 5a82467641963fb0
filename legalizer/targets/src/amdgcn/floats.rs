//! Float division, square root, and the operations that depend on the function's float mode.

use gisel_legalizer::mir::FloatPredicate::*;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Flags, Operand, Operation, Reg, Type};
use gisel_legalizer::rules::Action;
use gisel_legalizer::rules::table::Method;
use gisel_legalizer::{Context, Refusal, Replacement, Rewritten, done};

use super::{S16, S32, S64, arguments_of, features, halves, info, intrinsics as i, require};

/// Masks of `G_IS_FPCLASS`.
pub(super) const FINITE: i64 = 0x1f8;
const ZERO_OR_PLUS_INFINITY: i64 = 0x260;

pub(super) fn is_class(b: &Context<'_>, x: Reg, mask: i64) -> Reg {
    b.raw(G_IS_FPCLASS, Type::S1, &[x.into(), Operand::Imm(mask)])
}

/// The two bits of the mode register for a width: one keeps subnormal inputs, and two keeps subnormal results.
/// `None` if the function does not know them.
fn denormal_mode(b: &Context<'_>, bits: u32) -> Option<u32> {
    b.read(|f| {
        let of_singles = f.declaration().attribute("denormal-fp-math-f32").filter(|_| bits == 32);
        let attribute = of_singles.or(f.declaration().attribute("denormal-fp-math")).unwrap_or("ieee");
        let (output, input) = attribute.split_once(',').unwrap_or((attribute, attribute));
        let formats = if bits == 32 { "fp32" } else { "fp64-fp16" };
        // llc reads the mode from the header, which has no word for a dynamic one.
        let keeps =
            |side: &str| u32::from(info(f, &format!("mode.{formats}-{side}-denormals")).as_deref() != Some("false"));
        (input != "dynamic" && output != "dynamic").then(|| keeps("input") | keeps("output") << 1)
    })
}

/// Whether subnormals of this width count as zero, both as inputs and as results.
pub(super) fn flushes(b: &Context<'_>, bits: u32) -> bool {
    denormal_mode(b, bits) == Some(0)
}

/// Whether minima and maxima propagate a signalling NaN. Shaders run without that mode.
fn is_ieee_mode(b: &Context<'_>) -> bool {
    b.read(|f| match info(f, "mode.ieee") {
        Some(value) => value != "false",
        None => !super::is_shader(f),
    })
}

pub(super) fn min_max(b: &Context<'_>, op: &Operation) -> Rewritten {
    let is_minimum = matches!(op.opcode(), G_FMINNUM | G_FMINIMUMNUM);
    match op.opcode() {
        _ if is_ieee_mode(b) => {
            let quiet = |x: Reg| if op.flags().contains(Flags::NNAN) { x } else { b.unary(G_FCANONICALIZE, x) };
            let opcode = if is_minimum { G_FMINNUM_IEEE } else { G_FMAXNUM_IEEE };
            done(b.emit(&Operation::new(opcode, op.results(), op.regs::<2>().map(quiet)).with_flags(op.flags())))
        }
        G_FMINNUM | G_FMAXNUM => Ok(Replacement::Keep),
        _ => b.perform(Action::Lower(Method::Usual), op),
    }
}

/// The unfused instruction always flushes subnormals.
pub(super) fn multiply_add(b: &Context<'_>, op: &Operation) -> Rewritten {
    if flushes(b, op.ty().bits()) { Ok(Replacement::Keep) } else { b.perform(Action::Lower(Method::Usual), op) }
}

pub(super) fn round_to_even(b: &Context<'_>, op: &Operation) -> Rewritten {
    done(b.emit(&op.clone().with_opcode(G_INTRINSIC_ROUNDEVEN)))
}

pub(super) fn fraction_and_exponent(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    let fraction = i::amdgcn_frexp_mant(b, [ty], x)?[0];
    let exponent = b.sext(S32, i::amdgcn_frexp_exp(b, [if ty.bits() == 16 { S16 } else { S32 }], x)?[0]);
    if b.config().has(features::CI_INSTS) {
        return done((fraction, exponent));
    }
    // GFX6 gets infinities and NaNs wrong.
    let is_finite = is_class(b, x, FINITE);
    done((b.select(is_finite, fraction, b.unary(G_FCANONICALIZE, x)), b.select(is_finite, exponent, 0)))
}

fn rcp(b: &Context<'_>, x: Reg) -> Result<Reg, Refusal> {
    Ok(i::amdgcn_rcp(b, [b.ty(x)], x)?[0])
}

/// Runs `build` with subnormal singles kept, and then puts the function's mode back.
fn with_subnormals<T>(b: &Context<'_>, build: impl FnOnce() -> T) -> Result<T, Refusal> {
    const KEEP_ALL: u32 = 3;
    /// The two bits of the mode register that hold the mode of singles.
    const FIELD: u32 = 2305;
    const EFFECT: &str = "implicit-def $mode, implicit $mode";
    let own = denormal_mode(b, 32);
    if own == Some(KEEP_ALL) {
        return Ok(build());
    }
    // `S_DENORM_MODE` sets the mode of the other widths too, so that must be known.
    let set = |mode: u32| match denormal_mode(b, 64).filter(|_| b.config().has(features::GFX10_INSTS)) {
        Some(others) => b.parse(&format!("S_DENORM_MODE {}, {EFFECT}", mode | others << 2), &[]),
        None => b.parse(&format!("S_SETREG_IMM32_B32 {mode}, {FIELD}, {EFFECT}"), &[]),
    };
    let saved = b.edit(|f| f.new_reg(Type::NONE));
    if own.is_none() {
        b.parse(&format!("%0:sreg_32 = S_GETREG_B32 {FIELD}, implicit $mode"), &[saved])?;
    }
    set(KEEP_ALL)?;
    let built = build();
    match own {
        Some(mode) => set(mode)?,
        None => b.parse(&format!("S_SETREG_B32 %0, {FIELD}, {EFFECT}"), &[saved])?,
    };
    Ok(built)
}

/// Newton's method on operands that `div.scale` has moved away from the ends of the range. `div.fmas` rounds once
/// while it scales back, and `div.fixup` supplies the results for zeros, infinities and NaNs.
pub(super) fn divide_floats(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs();
    let ty = op.ty();
    if op.flags().contains(Flags::AFN) && ty.bits() < 64 {
        return done(b.binary(G_FMUL, x, rcp(b, y)?));
    }
    let quotient = if ty.bits() == 16 {
        let x = b.fresize(S32, x);
        let y = b.fresize(S32, y);
        let inverse = rcp(b, y)?;
        let rough = b.binary(G_FMUL, x, inverse);
        b.fresize(ty, b.fma(b.fma(b.fneg(y), rough, x), inverse, rough))
    } else {
        let divisor = i::amdgcn_div_scale(b, [ty, Type::S1], x, y, 0)?[0];
        let scaled = i::amdgcn_div_scale(b, [ty, Type::S1], x, y, -1)?;
        let dividend = scaled[0];
        let negated = b.fneg(divisor);
        let estimate = rcp(b, divisor)?;
        let refine = |inverse: Reg| b.fma(b.fma(negated, inverse, 1.0), inverse, inverse);
        let residue = |quotient: Reg| b.fma(negated, quotient, dividend);
        let (inverse, quotient, rest) = if ty.bits() == 32 {
            with_subnormals(b, || {
                let inverse = refine(estimate);
                let rough = b.binary(G_FMUL, dividend, inverse);
                let quotient = b.fma(residue(rough), inverse, rough);
                (inverse, quotient, residue(quotient))
            })?
        } else {
            let inverse = refine(refine(estimate));
            let quotient = b.binary(G_FMUL, dividend, inverse);
            (inverse, quotient, residue(quotient))
        };
        // For doubles, GFX6 does not report whether just one operand was scaled.
        let is_same = |old: Reg, new: Reg| b.eq(halves(b, old).1, halves(b, new).1);
        let is_scaled = match ty.bits() == 64 && !b.config().has(features::CI_INSTS) {
            true => b.xor(is_same(x, dividend), is_same(y, divisor)),
            false => scaled[1],
        };
        i::amdgcn_div_fmas(b, [ty], rest, inverse, quotient, is_scaled)?[0]
    };
    done(i::amdgcn_div_fixup(b, [ty], quotient, y, x)?)
}

/// A huge divisor is scaled down, so that its reciprocal is not flushed.
pub(super) fn divide_fast(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = arguments_of(op, 1)?;
    require([op.ty().plain(), b.ty(x), b.ty(y)] == [S32; 3], "it divides singles")?;
    let scale = b.choose(S32, b.fcmp(Ogt, b.fabs(y), 2f64.powi(96)), 2f64.powi(-32), 1.0);
    done(b.binary(G_FMUL, scale, b.binary(G_FMUL, x, rcp(b, b.binary(G_FMUL, y, scale))?)))
}

/// Long division. Each round takes the remainder by `|y| * 2^k`, with the least `k` for which the quotient is a float.
///
/// The number of rounds is that of the worst case, so that no lane leaves the loop alone.
pub(super) fn remainder(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs().map(|operand| b.freeze(operand));
    let ty = op.ty();
    let divisor = b.fabs(y);
    if op.flags().contains(Flags::AFN) {
        return done(b.binary(G_FCOPYSIGN, short_remainder(b, b.fabs(x), divisor), x));
    }
    let (bits_in_a_round, exponent_range) = if ty.bits() == 32 { (22, 277u32) } else { (51, 2098) };
    let exponent = |value: Reg| b.emit(&Operation::new(G_FFREXP, &[ty, S32], [value]))[1];
    let last_exponent = b.add(exponent(divisor), bits_in_a_round);
    let rounds = b.constant(S32, exponent_range.div_ceil(bits_in_a_round));
    let [rest, _] = b.repeat([b.fabs(x), rounds], |[rest, rounds]| {
        let step = b.apply(G_FLDEXP, ty, &[divisor, b.smax(b.sub(exponent(rest), last_exponent), 0)]);
        let rounds = b.sub(rounds, 1);
        ([short_remainder(b, rest, step), rounds], b.ne(rounds, 0))
    });
    done(b.binary(G_FCOPYSIGN, rest, x))
}

/// `size - trunc(size / step) * step`, for magnitudes whose quotient is exact once it is truncated. One that was rounded
/// up to a whole number is put right.
fn short_remainder(b: &Context<'_>, size: Reg, step: Reg) -> Reg {
    let rest = b.fma(b.fneg(b.unary(G_INTRINSIC_TRUNC, b.binary(G_FDIV, size, step))), step, size);
    let rest = b.select(b.fcmp(Olt, rest, 0.0), b.binary(G_FADD, rest, step), rest);
    b.select(b.fcmp(Olt, size, step), size, rest)
}

/// A tiny operand is scaled up first, so that no residue underflows.
pub(super) fn square_root(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    if op.flags().contains(Flags::AFN) && ty.bits() == 32 {
        return done(i::amdgcn_sqrt(b, [ty], x)?);
    }
    let (limit, scale) = if ty.bits() == 32 { (-64, 64) } else { (-767, 256) };
    let is_tiny = b.fcmp(Olt, x, 2f64.powi(limit));
    let scaled = |x: Reg, by: i32| b.apply(G_FLDEXP, ty, &[x, b.choose(S32, is_tiny, by, 0)]);
    let x = scaled(x, scale);
    done(scaled(if ty.bits() == 32 { single_root(b, x)? } else { double_root(b, x)? }, -scale / 2))
}

/// The instruction is within one unit. The signs of two residues tell whether a neighbour is nearer.
fn single_root(b: &Context<'_>, x: Reg) -> Result<Reg, Refusal> {
    let root = i::amdgcn_sqrt(b, [S32], x)?[0];
    let below = b.add(root, -1);
    let above = b.add(root, 1);
    let residue = |neighbour: Reg| b.fma(b.fneg(neighbour), root, x);
    Ok(b.select(b.fcmp(Ogt, residue(above), 0.0), above, b.select(b.fcmp(Ole, residue(below), 0.0), below, root)))
}

/// One of Goldschmidt's steps on the root and on half its reciprocal, and then two of Newton's.
fn double_root(b: &Context<'_>, x: Reg) -> Result<Reg, Refusal> {
    let inverse = i::amdgcn_rsq(b, [S64], x)?[0];
    let root = b.binary(G_FMUL, x, inverse);
    let half = b.binary(G_FMUL, inverse, 0.5);
    let error = b.fma(b.fneg(half), root, 0.5);
    let half = b.fma(half, error, half);
    let root = (0..2).fold(b.fma(root, error, root), |root, _| b.fma(b.fma(b.fneg(root), root, x), half, root));
    Ok(b.select(is_class(b, x, ZERO_OR_PLUS_INFINITY), x, root))
}

/// GFX8 dropped the instruction that keeps its result finite.
pub(super) fn clamped_rsq(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x] = arguments_of(op, 1)?;
    let ty = op.ty().plain();
    require(b.ty(x) == ty && [S32, S64].contains(&ty), "it takes a single or a double")?;
    let largest = if ty == S32 { f32::MAX.into() } else { f64::MAX };
    done(b.binary(G_FMAXNUM, b.binary(G_FMINNUM, i::amdgcn_rsq(b, [ty], x)?[0], largest), -largest))
}

pub(super) fn median(b: &Context<'_>, op: &Operation) -> Rewritten {
    let name = b.edit(|f| f.intern("G_AMDGPU_FMED3"));
    let median = Operation::new(TARGET, op.results(), arguments_of::<3>(op, 1)?);
    done(b.emit(&median.with_target_name(name).with_flags(op.flags())))
}

/// Through a single that is rounded to odd, after which the second rounding gives the nearest half.
pub(super) fn double_to_half(b: &Context<'_>, op: &Operation) -> Rewritten {
    let single = b.fresize(S32, op.reg(0));
    if op.flags().contains(Flags::AFN) {
        return done(b.fresize(op.ty(), single));
    }
    let exact = b.fabs(op.reg(0));
    let rounded = b.fabs(b.fresize(S64, single));
    let truncated = b.add(single, b.sext(S32, b.fcmp(Ogt, rounded, exact)));
    done(b.apply(G_FPTRUNC, op.ty(), &[b.or(truncated, b.zext(S32, b.fcmp(One, rounded, exact)))]))
}
