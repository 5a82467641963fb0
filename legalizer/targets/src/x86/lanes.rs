//! Moving and resizing the lanes of vectors, none of which LLVM's selector takes.
//!
//! A *short* vector has fewer than 128 bits. It has no register class, so it passes from one hook to the next as the
//! first piece of an unmerge of a whole register.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Extension, Function, Inst, Operand, Operation, Reg, Regs, Type};
use gisel_legalizer::rules::{Action, Method};
use gisel_legalizer::{Context, Rewritten, done, refuse};

use super::slot::Slot;
use super::{features, instructions};

const XMM_BITS: u32 = 128;

/// The vector of 128 bits with the lanes of `ty`.
fn xmm_of(ty: Type) -> Type {
    ty.element().with_lanes(XMM_BITS / ty.element_bits())
}

fn words() -> Type {
    xmm_of(Type::S32)
}

fn has_sse2(b: &Context<'_>) -> bool {
    b.config().has(features::LLVM_SELECTOR) && b.config().has(features::SSE2)
}

/// Whether a scalar is the whole of a float register, and fits in an integer register.
fn is_float_sized(b: &Context<'_>, ty: Type) -> bool {
    ty.is_scalar() && (32..=super::word(b).bits()).contains(&ty.bits())
}

fn register_class(ty: Type) -> &'static str {
    match ty.bits() {
        32 => "fr32",
        64 => "fr64",
        128 => "vr128",
        256 => "vr256",
        _ => "vr512",
    }
}

/// The low bits of `x` as a value of `ty`, in the same register.
///
/// LLVM keeps a narrow scalar in a float register only as the low part of an `s128`. The copies through classes keep
/// those casts from being folded with others.
fn reinterpret(b: &Context<'_>, ty: Type, x: Reg) -> Reg {
    let copy = |value: Reg| b.raw(COPY, b.ty(value), &[value.into()]);
    let in_class = |value: Reg| {
        b.edit(|f| f.set_reg_class(value, register_class(f.ty(value))));
        value
    };
    let x = if b.ty(x).is_scalar() { b.anyext(Type::S128, copy(in_class(copy(x)))) } else { x };
    // The poison of a lane that is dropped must not spread to the scalar.
    let x = if ty.is_scalar() { b.freeze(x) } else { x };
    let whole = if ty.is_scalar() { Type::S128 } else { ty };
    let result = copy(in_class(instructions::ARITH_FENCE(b, [whole], in_class(copy(x)))[0]));
    if ty.is_scalar() { copy(in_class(copy(b.trunc(ty, result)))) } else { result }
}

pub(super) fn retype(b: &Context<'_>, op: &Operation) -> Rewritten {
    done(reinterpret(b, op.ty(), op.reg(0)))
}

/// The words `choice[0]` and `choice[1]` of `x`, and then `choice[2]` and `choice[3]` of `y`.
fn shuffle_words(b: &Context<'_>, x: Reg, y: Reg, choice: [u32; 4]) -> Reg {
    let immediate = choice.iter().rev().fold(0, |bits, &word| bits << 2 | i64::from(word));
    let as_words = |x: Reg| b.bitcast(words(), if b.bits(x) < 32 { b.freeze(x) } else { x });
    let first = as_words(x);
    let second = if y == x { first } else { as_words(y) };
    instructions::G_SHUFPS(b, [words()], first, second, immediate)[0]
}

//===--- Building and taking apart ---===//

pub(super) fn join_lanes(b: &Context<'_>, op: &Operation) -> Rewritten {
    let lanes: Regs = op.all_regs().collect();
    let in_registers =
        has_sse2(b).then(|| splat_in_registers(b, op.ty(), &lanes).or_else(|| over_zeros(b, &lanes))).flatten();
    match in_registers {
        Some(vector) => done(vector),
        None => {
            b.perform(Action::Lower(Method::FromPool), op).or_else(|_| done(Slot::holding(b, &lanes).load(op.ty(), 0)))
        }
    }
}

/// A vector whose defined lanes are all the same, unless it is a constant that needs the pool.
fn splat_in_registers(b: &Context<'_>, ty: Type, lanes: &[Reg]) -> Option<Reg> {
    let is_defined = |lane: &Reg| !b.read(|f| f.is_undefined(*lane));
    let lane = b.splatted(lanes).filter(|&lane| b.ty(lane) == ty.element())?;
    if let Some(constant) = b.constant_of(lane) {
        let make = match (constant.to_i64()?, ty.bits()) {
            (0, 128) => instructions::V_SET0,
            (0, 256) => instructions::AVX_SET0,
            (-1, 128) => instructions::V_SETALLONES,
            (-1, 256) if b.config().has(features::AVX2) => instructions::AVX2_SETALLONES,
            _ => return None,
        };
        return Some(make(b, [ty])[0]);
    }
    if b.read(|f| matches!(f.defined_by(lane), Some((G_FCONSTANT, _)))) || ty.bits() > 2 * XMM_BITS {
        return None;
    }
    // A multiplication repeats a byte or a half through a word.
    let word = match b.bits(lane) {
        8 => b.mul(b.zext(Type::S32, lane), 0x0101_0101),
        16 => b.mul(b.zext(Type::S32, lane), 0x0001_0001),
        _ => Some(lane).filter(|_| is_float_sized(b, b.ty(lane)))?,
    };
    let mut whole = reinterpret(b, words(), word);
    if lanes[1..].iter().any(is_defined) {
        whole = shuffle_words(b, whole, whole, if b.bits(word) == 64 { [0, 1, 0, 1] } else { [0; 4] });
    }
    let piece = b.bitcast(xmm_of(ty), whole);
    Some(b.concat(&vec![piece; (ty.bits() / XMM_BITS) as usize]))
}

/// A word and three zeros, as a sum over a loop starts.
fn over_zeros(b: &Context<'_>, lanes: &[Reg]) -> Option<Reg> {
    let is_zero = |&lane: &Reg| b.constant_of(lane).is_some_and(|value| value.is_zero());
    let is_word = lanes.len() == 4 && b.ty(lanes[0]) == Type::S32 && b.constant_of(lanes[0]).is_none();
    (is_word && lanes[1..].iter().all(is_zero)).then(|| instructions::G_MOVD(b, [words()], lanes[0])[0])
}

/// One lane comes straight out of its register, and several go through memory.
pub(super) fn cut_lanes(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (vector, lane) = (op.reg(0), op.ty());
    let is_used = |f: &Function| Vec::from_iter(f.results(b.inst()).map(|result| f.use_count(result) > 0));
    let used = Vec::from_iter((0..).zip(b.read(is_used)).filter(|own| own.1).map(|own| own.0));
    let (&[index], true) = (&used[..], has_sse2(b) && b.ty(vector).bits() == XMM_BITS && is_float_sized(b, lane))
    else {
        return done(Slot::holding(b, &[vector]).load_row(lane, op.results().len()));
    };
    let first: u32 = index * lane.bits() / 32;
    let moved = if index == 0 { vector } else { shuffle_words(b, vector, vector, [first, first | 1, 0, 0]) };
    let mut lanes = Regs::from_elem(b.undefined(lane), op.results().len());
    lanes[index as usize] = reinterpret(b, lane, moved);
    done(lanes)
}

pub(super) fn shuffle(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs();
    let Operand::Mask(mask) = op.sources()[2] else { return refuse("a shuffle needs a mask") };
    let mask = b.read(|f| f.mask(mask).to_vec());
    // The lanes of a vector that is being built are at hand.
    let is_built = |vector: Reg| b.read(|f| matches!(f.defined_by(vector), Some((G_BUILD_VECTOR, _))));
    let shuffled = (!is_built(x)).then(|| by_words(b, [x, y], &mask).or_else(|| by_unpack(b, [x, y], &mask))).flatten();
    shuffled.map_or_else(|| b.perform(Action::Lower(Method::Usual), op), |result| done(b.bitcast(op.ty(), result)))
}

/// A shuffle that moves whole words, and takes each half of its result from one operand.
fn by_words(b: &Context<'_>, operands: [Reg; 2], mask: &[i32]) -> Option<Reg> {
    let lane_bytes = 16 / mask.len() as i32;
    // The word of the two operands that a byte of the result comes from, or `Err` if it moves within a word.
    let origin = |byte: i32| {
        let from = Some(mask[(byte / lane_bytes) as usize]).filter(|&lane| lane >= 0)? * lane_bytes + byte % lane_bytes;
        Some(if from % 4 == byte % 4 { Ok(from as u32 / 4) } else { Err(()) })
    };
    let mut choice = [0; 4];
    let mut sources = [None; 2];
    for word in 0..4 {
        let mut origins = (4 * word..4 * word + 4).filter_map(origin);
        let Some(first) = origins.next() else { continue };
        let from = first.ok().filter(|_| origins.all(|other| other == first))?;
        let operand = operands[from as usize / 4];
        choice[word as usize] = from % 4;
        if *sources[word as usize / 2].get_or_insert(operand) != operand {
            return None;
        }
    }
    let low = sources[0].or(sources[1])?;
    Some(shuffle_words(b, low, sources[1].unwrap_or(low), choice))
}

/// A shuffle that takes the lanes of one half of each operand in turns.
fn by_unpack(b: &Context<'_>, [x, y]: [Reg; 2], mask: &[i32]) -> Option<Reg> {
    let count = mask.len() as i32;
    let starts_at = |start: i32| (0..).zip(mask).all(|(at, &lane)| lane < 0 || lane == start + at / 2 + at % 2 * count);
    let unpack = match () {
        () if count == 2 => return None,
        () if starts_at(0) => instructions::G_UNPACK_LOW,
        () if starts_at(count / 2) => instructions::G_UNPACK_HIGH,
        () => return None,
    };
    Some(unpack(b, [b.ty(x).as_integers()], b.as_integers(x), b.as_integers(y))[0])
}

//===--- Resizing ---===//

/// The registers that hold a vector, unless it is short and was not made in one.
fn registers_of(b: &Context<'_>, x: Reg) -> Option<Regs> {
    let ty = b.ty(x);
    if ty.bits() >= XMM_BITS {
        return Some(b.unmerge(x, xmm_of(ty)).iter().map(|&register| b.as_integers(register)).collect());
    }
    let (opcode, def) = b.read(|f| f.defined_by(x))?;
    let source = b.read(|f| f.source_reg(def, 0))?;
    let from = b.ty(source);
    let has_lanes =
        from.is_fixed_vector() && from.element().is_scalar() && matches!(from.element_bits(), 8 | 16 | 32 | 64);
    match opcode {
        _ if !has_lanes => None,
        G_UNMERGE_VALUES if from == xmm_of(ty) && b.read(|f| f.result_index(x)) == Some(0) => {
            Some(Regs::from_slice(&[source]))
        }
        G_TRUNC if from.bits() >= XMM_BITS => Some(packed(b, registers_of(b, source)?, ty)),
        G_ANYEXT | G_ZEXT | G_SEXT => Some(unpacked(b, registers_of(b, source)?, ty, Extension::made_by(opcode))),
        _ => None,
    }
}

/// Doubles the width of the lanes until it is that of `to`, by putting the new upper halves between them.
fn unpacked(b: &Context<'_>, mut registers: Regs, to: Type, extension: Extension) -> Regs {
    while b.bits(registers[0]) < to.element_bits() {
        let ty = b.ty(registers[0]);
        let wide = xmm_of(Type::scalar(2 * ty.element_bits()));
        let halves = registers.iter().flat_map(|&x| {
            let upper = match extension {
                Extension::Sign => b.ashr(x, ty.element_bits() - 1),
                Extension::Zero => b.constant(ty, 0),
                Extension::Any => x,
            };
            [instructions::G_UNPACK_LOW, instructions::G_UNPACK_HIGH].map(|unpack| (unpack, x, upper))
        });
        let needed = halves.take(to.lanes().div_ceil(wide.lanes()) as usize);
        registers = needed.map(|(unpack, x, upper)| b.bitcast(wide, unpack(b, [ty], x, upper)[0])).collect();
    }
    registers
}

/// Halves the width of the lanes until it is that of `to`. They are first brought in range, so that no pack saturates.
fn packed(b: &Context<'_>, mut registers: Regs, to: Type) -> Regs {
    let mut is_in_range = false;
    while b.bits(registers[0]) > to.element_bits() {
        let width = b.bits(registers[0]);
        if width < 64 && !std::mem::replace(&mut is_in_range, true) {
            let extension = if to.element_bits() == 8 { Extension::Zero } else { Extension::Sign };
            registers = registers.iter().map(|&x| b.extend_inreg(extension, x, to.element_bits())).collect();
        }
        let narrow = xmm_of(Type::scalar(width / 2));
        let pack = |pair: &[Reg]| match (width, pair[0], pair[pair.len() - 1]) {
            (64, x, y) => shuffle_words(b, x, y, [0, 2, 0, 2]),
            (32, x, y) => instructions::G_PACKSSDW(b, [narrow], x, y)[0],
            (_, x, y) => instructions::G_PACKUSWB(b, [narrow], x, y)[0],
        };
        registers = registers.chunks(2).map(pack).collect();
    }
    registers
}

fn by_lanes(b: &Context<'_>, op: &Operation, ty: Type) -> Rewritten {
    b.perform(Action::Fewer(0, ty.element()), op)
}

pub(super) fn extend(b: &Context<'_>, op: &Operation) -> Rewritten {
    let Some(registers) = registers_of(b, op.reg(0)) else { return by_lanes(b, op, op.ty()) };
    done(b.concat(&unpacked(b, registers, op.ty(), Extension::made_by(op.opcode()))))
}

pub(super) fn truncate(b: &Context<'_>, op: &Operation) -> Rewritten {
    done(b.concat(&packed(b, b.unmerge(op.reg(0), xmm_of(b.ty(op.reg(0)))), op.ty())))
}

pub(super) fn convert_halves(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    if op.opcode() == G_FPTRUNC {
        return done(b.unmerge(instructions::VCVTPS2PHrr(b, [xmm_of(op.ty())], x)[0], op.ty())[0]);
    }
    let register = registers_of(b, x).map_or_else(|| b.with_lanes(x, 8), |registers| registers[0]);
    done(instructions::VCVTPH2PSrr(b, [op.ty()], register))
}

/// Its users have their turn first, and most take the whole register. For the others it is cut into lanes.
pub(super) fn cut_short(b: &Context<'_>, op: &Operation) -> Rewritten {
    b.perform(Action::Lower(Method::Usual), op)
}

/// A short vector is accessed as one scalar, unless its lanes are wanted one by one.
pub(super) fn access_short(b: &Context<'_>, op: &Operation) -> Rewritten {
    let is_store = op.opcode() == G_STORE;
    let ty = if is_store { b.ty(op.reg(0)) } else { op.ty() };
    let bits = Type::scalar(ty.bits());
    let as_scalar = op.clone().with_memory(&[op.memory()[0].part(0, bits)]);
    if is_store {
        let Some(registers) = registers_of(b, op.reg(0)) else { return by_lanes(b, op, ty) };
        return done(b.emit(&as_scalar.with_source(0, reinterpret(b, bits, registers[0]))));
    }
    let wants_lanes = |f: &Function, reader: Inst| {
        matches!(f.opcode(reader), G_UNMERGE_VALUES | G_EXTRACT_VECTOR_ELT | G_SHUFFLE_VECTOR | G_BITCAST)
    };
    if b.read(|f| f.results(b.inst()).flat_map(|value| f.readers(value)).any(|reader| wants_lanes(f, reader))) {
        return by_lanes(b, op, ty);
    }
    let loaded = b.emit(&as_scalar.with_results(&[bits]))[0];
    done(b.unmerge(reinterpret(b, xmm_of(ty), loaded), ty)[0])
}
