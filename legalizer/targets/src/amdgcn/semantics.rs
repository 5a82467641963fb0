//! What the pseudos and the scalar intrinsics of amdgcn compute, in generic instructions.
//!
//! An instruction that only estimates its function, such as `rcp`, means the rounded true value here.

use std::f64::consts::TAU;

use gisel_legalizer::Semantics;
use gisel_legalizer::mir::FloatPredicate::*;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Flags, Opcode, Operand, Operation, Reg, Regs, Type, WideInt};
use gisel_legalizer::rules::Config;

use super::{S16, S32, S64};

pub(super) struct Instructions;

impl Semantics for Instructions {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        let name = name.strip_prefix("llvm.amdgcn.").unwrap_or(name);
        let (ty, regs): (Type, Regs) = (op.ty().plain(), op.all_regs().collect());
        let is_float = [S16, S32, S64].contains(&ty) && regs.iter().take(3).all(|&x| b.ty(x) == ty);
        let value = match (name, &regs[..]) {
            // They switch subnormals on and off, and generic instructions never flush them.
            ("S_DENORM_MODE", _) => return Some(Regs::new()),
            ("S_SETREG_IMM32_B32", _) if op.sources().get(1) == Some(&Operand::Imm(2305)) => return Some(Regs::new()),
            ("G_AMDGPU_FFBH_U32", &[x]) => count(b, G_CTLZ, x),
            ("G_AMDGPU_FFBL_B32", &[x]) => count(b, G_CTTZ, x),
            ("G_AMDGPU_ATOMIC_CMPXCHG", &[address, pair]) if b.ty(pair).lanes() == 2 => {
                let lanes = b.lanes(pair);
                let exchange = Operation::new(G_ATOMIC_CMPXCHG, &[ty], [address, lanes[1], lanes[0]]);
                b.emit(&exchange.with_memory(op.memory()))[0]
            }
            ("frexp.exp", &[x]) => b.sext(ty, b.select(is_finite(b, x), frexp(b, x)[1], 0)),
            ("div.scale", &[x, y]) if is_float && ty != S16 => {
                return Some(scale_for_division(b, x, y, op.sources().last()?.imm()? != 0));
            }
            (name, regs) if is_float => on_floats(b, name, regs)?,
            _ => return None,
        };
        Some(Regs::from_slice(&[value]))
    }

    fn wave_size(&self, config: &Config) -> u32 {
        super::wave::size(config)
    }

    fn lane_mode(&self, name: &str) -> gisel_legalizer::LaneMode {
        super::wave::semantics::lane_mode(name)
    }

    fn across_lanes(
        &self,
        config: &Config,
        name: &str,
        op: &Operation,
        lanes: &gisel_legalizer::Lanes<'_>,
    ) -> Option<Vec<WideInt>> {
        super::wave::semantics::across_lanes(config, name, op, lanes)
    }

    fn is_approximate(&self, _: &Config, op: &Operation) -> bool {
        match op.opcode() {
            G_FEXP | G_FEXP2 | G_FEXP10 | G_FLOG | G_FLOG2 | G_FLOG10 | G_FPOW | G_FSIN | G_FCOS | G_FSINCOS => true,
            G_FPOWI | G_FREM => true,
            G_FDIV | G_FSQRT | G_FPTRUNC => op.flags().contains(Flags::AFN),
            _ => false,
        }
    }

    fn error_bound(&self, _: &Config, op: &Operation, operands: &[f64], exact: f64) -> Option<f64> {
        super::accuracy::error_bound(op, operands, exact)
    }
}

fn count(b: &Builder<'_>, opcode: Opcode, x: Reg) -> Reg {
    b.select(b.ne(x, 0), b.apply(opcode, S32, &[x]), -1)
}

fn is_finite(b: &Builder<'_>, x: Reg) -> Reg {
    b.fcmp(Olt, b.fabs(x), f64::INFINITY)
}

fn frexp(b: &Builder<'_>, x: Reg) -> Regs {
    b.emit(&Operation::new(G_FFREXP, &[b.ty(x), S32], [x]))
}

/// The bits of the fraction, and the bias of the exponent.
fn format_of(b: &Builder<'_>, x: Reg) -> (u32, i32) {
    match b.bits(x) {
        16 => (10, 15),
        32 => (23, 127),
        _ => (52, 1023),
    }
}

fn biased_exponent(b: &Builder<'_>, x: Reg) -> Reg {
    b.zext(S32, b.lshr(b.fabs(x), format_of(b, x).0))
}

/// The transcendental unit has no subnormal singles.
fn flushed(b: &Builder<'_>, x: Reg) -> Reg {
    if b.bits(x) == 32 { b.select(b.eq(biased_exponent(b, x), 0), b.and(x, i32::MIN), x) } else { x }
}

fn on_floats(b: &Builder<'_>, name: &str, regs: &[Reg]) -> Option<Reg> {
    let ty = b.ty(*regs.first()?);
    let inverse = |x: Reg| b.binary(G_FDIV, b.constant(b.ty(x), 1.0), x);
    let estimate =
        |x: Reg, compute: &dyn Fn(Reg) -> Reg| flushed(b, b.fresize(ty, compute(b.fresize(S64, flushed(b, x)))));
    let angle = |turns: Reg| b.binary(G_FMUL, b.binary(G_FSUB, turns, b.unary(G_INTRINSIC_ROUNDEVEN, turns)), TAU);
    Some(match (name, regs) {
        ("rcp" | "G_AMDGPU_RCP_IFLAG", &[x]) => estimate(x, &inverse),
        ("rsq", &[x]) => estimate(x, &|x| inverse(b.unary(G_FSQRT, x))),
        ("sqrt", &[x]) => estimate(x, &|x| b.unary(G_FSQRT, x)),
        ("exp2", &[x]) => estimate(x, &|x| b.unary(G_FEXP2, x)),
        ("log", &[x]) => estimate(x, &|x| b.unary(G_FLOG2, x)),
        ("sin", &[x]) => estimate(x, &|x| b.unary(G_FSIN, angle(x))),
        ("cos", &[x]) => estimate(x, &|x| b.unary(G_FCOS, angle(x))),
        ("fract", &[x]) => {
            let fraction = b.binary(G_FSUB, x, b.unary(G_FFLOOR, x));
            let one = b.constant(ty, 1.0);
            b.select(b.fcmp(Oge, fraction, one), b.add(one, -1), fraction)
        }
        ("frexp.mant", &[x]) => frexp(b, x)[0],
        ("fmul.legacy", &[x, y]) => {
            b.choose(ty, b.or(b.fcmp(Oeq, x, 0.0), b.fcmp(Oeq, y, 0.0)), 0, b.binary(G_FMUL, x, y))
        }
        ("fmed3" | "G_AMDGPU_FMED3", &[x, y, z]) => {
            let low = b.binary(G_FMINIMUMNUM, x, y);
            let high = b.binary(G_FMAXIMUMNUM, x, y);
            let has_nan = b.or(b.fcmp(Uno, x, y), b.is_nan(z));
            b.select(
                has_nan,
                b.binary(G_FMINIMUMNUM, low, z),
                b.binary(G_FMAXIMUMNUM, low, b.binary(G_FMINIMUMNUM, high, z)),
            )
        }
        ("div.fmas", &[x, y, z, is_scaled]) => scaled_fma(b, [x, y, z], is_scaled),
        ("div.fixup", &[quotient, y, x]) => fix_quotient(b, quotient, x, y),
        _ => return None,
    })
}

/// The power of two by which a division of this type is scaled.
fn division_scale(b: &Builder<'_>, x: Reg) -> i32 {
    if b.bits(x) == 32 { 64 } else { 128 }
}

/// The dividend `x` or the divisor `y`, scaled so that Newton's method meets no subnormal and no overflow,
/// and whether that changes the quotient. The first case that applies decides.
fn scale_for_division(b: &Builder<'_>, x: Reg, y: Reg, wants_dividend: bool) -> Regs {
    let ty = b.ty(x);
    let (fraction_bits, bias) = format_of(b, x);
    let up = division_scale(b, x);
    let x_exponent = biased_exponent(b, x);
    let y_exponent = biased_exponent(b, y);
    let is_tiny = |x: Reg| b.eq(biased_exponent(b, x), 0);
    let tiny_inverse = is_tiny(b.binary(G_FDIV, b.constant(ty, 1.0), y));
    let tiny_quotient = is_tiny(b.binary(G_FDIV, x, y));
    let cases = [
        (b.slt(b.constant(S32, 3 * (bias + 1) / 4 - 1), b.sub(x_exponent, y_exponent)), 0, up),
        (is_tiny(y), up, up),
        (b.and(tiny_inverse, tiny_quotient), 0, -up),
        (tiny_inverse, -up, -up),
        (tiny_quotient, up, 0),
        (b.ult(x_exponent, fraction_bits + 2), up, up),
    ];
    let zero = b.constant(S32, 0);
    let (of_x, of_y) = cases.iter().rev().fold((zero, zero), |(of_x, of_y), &(applies, x_scale, y_scale)| {
        (b.choose(S32, applies, x_scale, of_x), b.choose(S32, applies, y_scale, of_y))
    });
    let scaled = b.apply(G_FLDEXP, ty, &if wants_dividend { [x, of_x] } else { [y, of_y] });
    let has_zero = b.or(b.fcmp(Oeq, x, 0.0), b.fcmp(Oeq, y, 0.0));
    Regs::from_slice(&[b.choose(ty, has_zero, nan(ty), scaled), b.ne(of_x, of_y)])
}

fn nan(ty: Type) -> WideInt {
    WideInt::signed_max(ty.bits())
}

/// A sum whose last bit is set if it is inexact, so that a later rounding to fewer bits is that of the true sum.
fn sum_rounded_to_odd(b: &Builder<'_>, x: Reg, y: Reg) -> Reg {
    let sum = b.binary(G_FADD, x, y);
    let of_y = b.binary(G_FSUB, sum, x);
    let lost = b.binary(G_FADD, b.binary(G_FSUB, x, b.binary(G_FSUB, sum, of_y)), b.binary(G_FSUB, y, of_y));
    let toward_zero = b.select(b.slt(b.xor(sum, lost), 0), b.add(sum, -1), sum);
    b.select(b.fcmp(One, lost, 0.0), b.or(toward_zero, 1), sum)
}

/// `x * y + z`, scaled away from 1 if asked, and rounded once. The product is exact in a quad.
fn scaled_fma(b: &Builder<'_>, [x, y, z]: [Reg; 3], is_scaled: Reg) -> Reg {
    let quad = |x: Reg| b.fresize(Type::S128, x);
    let up = division_scale(b, x);
    let by = b.choose(S32, b.fcmp(Oge, b.fabs(z), 1.0), up, -up);
    let sum = sum_rounded_to_odd(b, b.binary(G_FMUL, quad(x), quad(y)), quad(z));
    let scaled = b.fresize(b.ty(x), b.apply(G_FLDEXP, Type::S128, &[sum, by]));
    b.select(is_scaled, scaled, b.fma(x, y, z))
}

/// The quotient with the sign of `x / y`, unless the operands alone decide the result.
fn fix_quotient(b: &Builder<'_>, quotient: Reg, x: Reg, y: Reg) -> Reg {
    let ty = b.ty(x);
    let (fraction_bits, bias) = format_of(b, x);
    let is_ordinary = |x: Reg| b.and(is_finite(b, x), b.fcmp(One, x, 0.0));
    let underflows = b.slt(b.sub(biased_exponent(b, x), biased_exponent(b, y)), -bias - fraction_bits as i32);
    let size = b.choose(ty, underflows, 0, b.select(is_finite(b, quotient), quotient, f64::INFINITY));
    b.select(b.and(is_ordinary(x), is_ordinary(y)), b.binary(G_FCOPYSIGN, size, b.xor(x, y)), b.binary(G_FDIV, x, y))
}
