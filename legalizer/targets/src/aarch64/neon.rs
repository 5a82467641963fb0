//! Short vectors, bit counts, and the NEON intrinsics that have other forms.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Extension, Opcode, Operand, Operation, Reg, Regs, Type};
use gisel_legalizer::{Context, Refusal, Rewritten, done, refuse};

use super::{arguments, features, pseudo};

/// The intrinsics that are generic operations.
#[rustfmt::skip]
pub(super) const GENERIC: [(&str, Opcode); 22] = [
    ("smax", G_SMAX), ("smin", G_SMIN), ("umax", G_UMAX), ("umin", G_UMIN),
    ("fmax", G_FMAXIMUM), ("fmin", G_FMINIMUM), ("fmaxnm", G_FMAXNUM), ("fminnm", G_FMINNUM),
    ("abs", G_ABS), ("sabd", G_ABDS), ("uabd", G_ABDU),
    ("shadd", G_SAVGFLOOR), ("uhadd", G_UAVGFLOOR), ("srhadd", G_SAVGCEIL), ("urhadd", G_UAVGCEIL),
    ("sqadd", G_SADDSAT), ("uqadd", G_UADDSAT), ("sqsub", G_SSUBSAT), ("uqsub", G_USUBSAT),
    ("sqxtn", G_TRUNC_SSAT_S), ("sqxtun", G_TRUNC_SSAT_U), ("uqxtn", G_TRUNC_USAT_U),
];

/// The intrinsics that shift by an immediate, with their pseudos, and the truncation that follows in some.
pub(super) const SHIFTS: [(&str, &str, Option<Opcode>); 9] = [
    ("sqshrn", "G_VASHR", Some(G_TRUNC_SSAT_S)),
    ("sqshrun", "G_VASHR", Some(G_TRUNC_SSAT_U)),
    ("uqshrn", "G_VLSHR", Some(G_TRUNC_USAT_U)),
    ("sqrshrn", "G_SRSHR_I", Some(G_TRUNC_SSAT_S)),
    ("sqrshrun", "G_SRSHR_I", Some(G_TRUNC_SSAT_U)),
    ("uqrshrn", "G_URSHR_I", Some(G_TRUNC_USAT_U)),
    ("sqshlu", "G_SQSHLU_I", None),
    ("vsli", "G_SLI", None),
    ("vsri", "G_SRI", None),
];

const PREFIX: &str = "llvm.aarch64.neon.";

/// A vector of 64 bits that starts with the lanes of `x`, which has no more bits than that.
fn padded(b: &Context<'_>, x: Reg) -> Reg {
    let (ty, half) = (b.ty(x), b.ty(x).with_lanes(64 / b.bits(x)));
    let whole = b.read(|f| match f.defined_by(x) {
        Some((G_UNMERGE_VALUES, def)) if f.result_index(x) == Some(0) => f.source_reg(def, 0),
        _ => None,
    });
    match whole.filter(|&whole| b.ty(whole).element() == ty.element() && matches!(b.ty(whole).bits(), 64 | 128)) {
        _ if ty == half => x,
        Some(whole) => b.with_lanes(whole, half.lanes()),
        None if ty.bits() == 32 => b.bitcast(half, b.build_vector(&[b.bitcast(Type::S32, x), b.undefined(Type::S32)])),
        None => {
            let mut lanes = b.lanes(x);
            lanes.resize(half.lanes() as usize, b.undefined(ty.element()));
            b.build_vector(&lanes)
        }
    }
}

/// Extends a short vector, or truncates to one, in the low lanes of whole registers.
pub(super) fn cast_short(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (mut x, ty, extension) = (op.reg(0), op.ty(), Extension::made_by(op.opcode()));
    if op.opcode() != G_TRUNC {
        let doubled = b.resize(extension, Type::scalar(2 * b.bits(x)), padded(b, x));
        return done(b.resize(extension, ty, b.with_lanes(doubled, ty.lanes())));
    }
    while b.bits(x) > ty.element_bits() {
        if b.ty(x).bits() < 128 {
            let low = padded(b, x);
            x = b.build_vector(&[low, b.undefined(b.ty(low))]);
        }
        x = b.apply(G_TRUNC, b.ty(x).with_element_bits(b.bits(x) / 2), &[x]);
    }
    done(b.with_lanes(x, ty.lanes()))
}

fn bytes(b: &Context<'_>, x: Reg) -> Reg {
    b.bitcast(Type::S8.with_lanes(b.ty(x).bytes()), x)
}

/// The sum of all lanes, which the pseudo leaves in the first lane of a whole register.
fn sum_across(b: &Context<'_>, name: &str, x: Reg) -> Reg {
    let ty = if b.bits(x) < 32 { Type::S32.with_lanes(4) } else { Type::S64.with_lanes(2) };
    b.extract_lane(pseudo(b, name, ty, &[x]), 0)
}

/// `cnt` counts in each byte, and the counts of the bytes of a lane are added.
pub(super) fn count_in_bytes(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (x, ty) = (op.reg(0), op.ty());
    if ty.is_scalar() {
        let whole = if b.bits(x) < 64 { b.zext(Type::S64, x) } else { x };
        return done(b.zext(ty, sum_across(b, "G_UADDLV", b.unary(G_CTPOP, bytes(b, whole)))));
    }
    let mut counts = b.unary(G_CTPOP, bytes(b, x));
    if b.config().has(features::DOTPROD) && ty.element_bits() >= 32 {
        let words = Type::S32.with_lanes(ty.bits() / 32);
        counts = pseudo(b, "G_UDOT", words, &[b.constant(words, 0), b.constant(b.ty(counts), 1), counts]);
    }
    while b.bits(counts) < ty.element_bits() {
        let pairs = Type::scalar(2 * b.bits(counts)).with_lanes(b.ty(counts).lanes() / 2);
        counts = pseudo(b, "G_UADDLP", pairs, &[counts]);
    }
    done(counts)
}

pub(super) fn reverse_in_bytes(b: &Context<'_>, op: &Operation) -> Rewritten {
    done(b.bitcast(op.ty(), b.unary(G_BITREVERSE, bytes(b, b.unary(G_BSWAP, op.reg(0))))))
}

/// The name of a NEON intrinsic, without its prefix and the types that may follow it.
pub(super) fn stem(name: &str) -> Option<&str> {
    name.strip_prefix(PREFIX)?.split('.').next()
}

fn own_stem(b: &Context<'_>, op: &Operation) -> Result<String, Refusal> {
    let stem = b.read(|f| f.intrinsic_name(b.inst()).and_then(stem).map(str::to_owned));
    stem.filter(|_| op.results().len() == 1).map_or_else(|| refuse("it is no NEON intrinsic with one result"), Ok)
}

pub(super) fn as_generic(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (stem, ty) = (own_stem(b, op)?, op.ty());
    let Some(&(_, opcode)) = GENERIC.iter().find(|entry| entry.0 == stem) else {
        return refuse("it has no generic form");
    };
    let source = if opcode.type_count() == 2 { ty.with_element_bits(2 * ty.element_bits()) } else { ty };
    if op.all_regs().any(|x| b.ty(x) != source) {
        return refuse(format!("its arguments must have the type {source}"));
    }
    done(b.emit(&Operation::new(opcode, &[ty], op.all_regs()).with_flags(op.flags())))
}

/// The pseudo has the name of the intrinsic.
pub(super) fn as_pseudo(b: &Context<'_>, op: &Operation) -> Rewritten {
    let name = format!("G_{}", own_stem(b, op)?.trim_end_matches("64").to_uppercase());
    done(pseudo(b, &name, op.ty(), &op.all_regs().collect::<Regs>()))
}

pub(super) fn sum_long(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ([x], stem) = (arguments(op)?, own_stem(b, op)?);
    let sum = sum_across(b, &format!("G_{}", stem.to_uppercase()), x);
    // The instruction writes only twice the width of a lane, with zeros above it.
    let sum = if stem.starts_with('s') { b.sext_inreg(sum, 2 * b.bits(x)) } else { sum };
    done(b.anyext(op.ty(), sum))
}

/// The instruction gives one lane, which the intrinsic extends.
pub(super) fn reduce_to_lane(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ([x], extension) = (arguments(op)?, Extension::of(own_stem(b, op)?.starts_with('s')));
    done(b.resize(extension, op.ty(), b.emit(&op.clone().with_results(&[b.ty(x).element()]))[0]))
}

pub(super) fn shift_by_immediate(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (stem, mut sources) = (own_stem(b, op)?, op.sources()[1..].to_vec());
    let (Some(&(_, name, truncation)), [Operand::Reg(x), .., last]) =
        (SHIFTS.iter().find(|entry| entry.0 == stem), &mut sources[..])
    else {
        return refuse("it is no shift of a register");
    };
    let (ty, constant) = (b.ty(x.reg()), last.reg().and_then(|amount| b.read(|f| f.constant_i64(amount))));
    let Some(amount) = last.imm().or(constant) else { return refuse("the amount is not a constant") };
    *last = Operand::Imm(amount);
    let shifted = b.target(name, &[ty], &sources)[0];
    done(truncation.map_or(shifted, |opcode| b.apply(opcode, op.ty(), &[shifted])))
}
