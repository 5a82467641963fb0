//! Values as the 32-bit registers that hold them.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Extension, Operation, Reg, Regs, Type};
use gisel_legalizer::{Context, Rewritten, done};

use super::{S32, require};

/// The type of `count` words: one is a scalar.
pub(super) fn tuple(count: u32) -> Type {
    if count == 1 { S32 } else { Type::vector(count, S32) }
}

/// The words of any value. The bits that fill the last are unspecified.
pub(super) fn to_words(b: &Context<'_>, x: Reg) -> Regs {
    // The builder sees through merged scalars, but not through merged pointers.
    let merged = b.read(|f| {
        f.defined_by(x).filter(|def| def.0 == G_MERGE_VALUES).map(|def| f.source_regs(def.1).collect::<Regs>())
    });
    if let Some(words) = merged.filter(|parts| b.ty(parts[0]) == S32) {
        return words;
    }
    let ty = b.ty(x);
    let x = b.as_integers(x);
    match ty.bits() % 32 {
        _ if !ty.is_vector() => b.split(x, S32, Extension::Any),
        0 => b.unmerge(b.bitcast(tuple(ty.bits() / 32), x), S32),
        _ if ty.element_bits() == 16 => to_words(b, b.with_lanes(x, ty.lanes() + 1)),
        _ => to_words(b, b.bitcast(Type::scalar(ty.bits()), x)),
    }
}

/// The inverse of [`to_words`]. Words beyond the value are ignored.
pub(super) fn from_words(b: &Context<'_>, ty: Type, words: &[Reg]) -> Reg {
    match ty.bits() % 32 {
        0 if ty.is_vector() => b.bitcast(ty, b.build_vector(&words[..ty.bits() as usize / 32])),
        _ if ty.is_vector() && ty.element_bits() == 16 => {
            b.with_lanes(from_words(b, ty.with_lanes(ty.lanes() + 1), words), ty.lanes())
        }
        _ => b.bitcast(ty, b.merge_parts(Type::scalar(ty.bits()), words)),
    }
}

/// 16-bit lanes leave their word by a shift.
pub(super) fn split_words(b: &Context<'_>, op: &Operation) -> Rewritten {
    let words = b.chunks(op.reg(0), 2).into_iter().map(|pair| b.bitcast(S32, pair));
    done(words.flat_map(|word| [0, 16].map(|at| b.trunc(op.ty(), b.lshr(word, at)))).collect::<Regs>())
}

/// A pair of 16-bit lanes, where no instruction packs them.
pub(super) fn pack_words(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [low, high] = op.regs();
    let shifted = || b.shl(b.anyext(S32, high), 16);
    let word = match [low, high].map(|lane| b.read(|f| f.is_undefined(lane))) {
        [_, true] => b.anyext(S32, low),
        [true, _] => shifted(),
        _ => b.or(b.zext(S32, low), shifted()),
    };
    done(b.bitcast(op.ty(), word))
}

/// A vector of lanes that no register class holds, as the low bits of a vector of words.
pub(super) fn truncate_words(b: &Context<'_>, op: &Operation) -> Rewritten {
    let words = b.build_vector(&op.all_regs().map(|lane| b.anyext(S32, lane)).collect::<Regs>());
    // A truncation of a constant would fold back into this instruction.
    let folds = b.read(|f| f.is_undefined(words) || f.constant(words).is_some());
    done(b.apply(G_TRUNC, op.ty(), &[if folds { b.apply(G_FREEZE, b.ty(words), &[words]) } else { words }]))
}

/// An operation that moves a value between lanes does so one word at a time.
pub(super) fn by_words(b: &Context<'_>, op: &Operation) -> Rewritten {
    let values: &[usize] = match &*super::callee(b) {
        "writelane" => &[1, 3],
        "readlane" | "readfirstlane" | "permlane64" | "mov.dpp8" => &[1],
        _ => &[1, 2],
    };
    let fits = |&at: &usize| op.sources()[at].reg().is_some_and(|x| b.ty(x) == op.ty().plain());
    require(op.results().len() == 1 && values.iter().all(fits), "its values must have the type of its result")?;
    let cuts: Vec<Regs> = values.iter().map(|&at| to_words(b, op.reg(at))).collect();
    let moved = (0..cuts[0].len()).map(|word| {
        let piece = op.clone().with_results(&[S32]);
        b.emit(&values.iter().zip(&cuts).fold(piece, |piece, (&at, cut)| piece.with_source(at, cut[word])))[0]
    });
    done(from_words(b, op.ty(), &moved.collect::<Regs>()))
}
