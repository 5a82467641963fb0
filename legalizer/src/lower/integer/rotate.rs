//! Rotates and funnel shifts.

use crate::prelude::*;

/// The high value, the low value, the amount, and whether the shift goes left.
fn operands(op: &Operation) -> (Reg, Reg, Reg, bool) {
    let last = op.sources().len() - 1;
    (op.reg(0), op.reg(last - 1), op.reg(last), matches!(op.opcode(), G_ROTL | G_FSHL))
}

/// The amount modulo the width, in a type that can hold the width.
fn reduced(b: &Context<'_>, amount: Reg, bits: u32) -> Reg {
    let amount = b.zext(b.counter(b.ty(amount), bits), amount);
    let small = b.natural(b.counter(b.ty(amount).with_element_bits(b.word().bits().min(b.bits(amount))), bits));
    if bits.is_power_of_two() {
        b.and(b.zext(small, amount), bits - 1)
    } else {
        b.zext(small, remainder(b, amount, bits))
    }
}

/// `x % modulus`. A wide `x` is folded from its halves, each times its weight, so that no wide division is needed.
fn remainder(b: &Context<'_>, x: Reg, modulus: u32) -> Reg {
    let word = b.word();
    let modulus_bits = modulus.ilog2() + 1;
    let digit = word.bits() / 2;
    let digits = b.bits(x).div_ceil(digit.max(1));
    if !b.ty(x).is_scalar()
        || b.bits(x) <= word.bits()
        || digit + modulus_bits + digits.ilog2() + 1 > word.bits()
        || b.constant_of(x).is_some()
    {
        return b.urem(x, modulus);
    }
    let halves =
        b.split(x, word, Extension::Zero).into_iter().flat_map(|part| [b.zext_inreg(part, digit), b.lshr(part, digit)]);
    let weights = std::iter::successors(Some(1u128), |weight| Some((weight << digit.min(64)) % u128::from(modulus)));
    let weighted: Regs = halves.zip(weights).map(|(half, weight)| b.mul(half, weight as u64)).collect();
    b.urem(b.reduce(G_ADD, &weighted), modulus)
}

/// `fshl(high, low, n) = high << n | low >> (bits - n)`, with `n` modulo the width. A rotate has one value for both.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (high, low, amount, left) = operands(op);
    let bits = op.ty().element_bits();
    if bits == 1 {
        return done(if left { high } else { low });
    }
    let ty = b.natural(op.ty());
    let amount = reduced(b, amount, bits);
    let is_many_words = ty.is_scalar() && bits > b.word().bits() && b.word().bits().is_power_of_two();
    if is_many_words && bits.is_power_of_two() && b.constant_of(amount).is_none() {
        return done(in_words(b, [high, low], amount, left));
    }
    let is_rotate = high == low;
    let high = b.anyext(ty, high);
    let low = b.zext(ty, low);
    let (up, down) = match b.constant_of(amount).and_then(|amount| amount.below(bits)) {
        Some(0) => return done(b.trunc(op.ty(), if left { high } else { low })),
        Some(amount) if left => (b.shl(high, amount), b.lshr(low, bits - amount)),
        Some(amount) => (b.shl(high, bits - amount), b.lshr(low, amount)),
        None => {
            let (toward, kept, away, other) =
                if left { (G_SHL, high, G_LSHR, low) } else { (G_LSHR, low, G_SHL, high) };
            let inflow = match () {
                () if ty.element_bits() > bits => b.binary(away, other, b.sub_from(bits, amount)),
                () if is_rotate && bits.is_power_of_two() => b.binary(away, other, b.and(b.neg(amount), bits - 1)),
                // Two steps, since one of the whole width would be poison.
                () if bits.is_power_of_two() => b.binary(away, b.binary(away, other, 1), b.xor(amount, bits - 1)),
                () => b.binary(away, b.binary(away, other, 1), b.sub_from(bits - 1, amount)),
            };
            (b.binary(toward, kept, amount), inflow)
        }
    };
    done(b.trunc(op.ty(), b.or(up, down)))
}

/// A funnel shift of a power of two of words. The result lies in a window of one more word than it has. The high bits
/// of the amount move that window over the pair, by selects, and the low bits shift within it.
fn in_words(b: &Context<'_>, [high, low]: [Reg; 2], amount: Reg, left: bool) -> Reg {
    let word = b.word();
    let mut words = b.unmerge(low, word);
    let count = words.len();
    words.extend(if high == low { words.clone() } else { b.unmerge(high, word) });
    for distance in (0..count.ilog2()).rev().map(|stage| 1usize << stage) {
        let moves = b.ne(b.and(amount, distance * word.bits() as usize), 0);
        // To the right the window starts at the low end and moves up, and to the left the other way round.
        let choose = |pair: &[Reg]| match left {
            true => b.select(moves, pair[0], pair[distance]),
            false => b.select(moves, pair[distance], pair[0]),
        };
        words = words.windows(distance + 1).map(choose).collect();
    }
    let funnel = if left { G_FSHL } else { G_FSHR };
    let amount = b.zext(word, amount);
    b.merge(&words.windows(2).map(|pair| b.apply(funnel, word, &[pair[1], pair[0], amount])).collect::<Regs>())
}

/// The type in which a loop keeps a value, so that no round has to extend it.
pub(crate) fn in_whole_words(b: &Context<'_>, ty: Type) -> Type {
    let word = b.word().bits();
    if ty.bits() > word { Type::scalar(ty.bits().next_multiple_of(word)) } else { b.natural(ty) }
}

/// One step in each round.
pub(crate) fn by_loop(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (high, low, amount, left) = operands(op);
    let bits = op.ty().bits();
    if op.ty().is_vector() || bits == 1 {
        return lower(b, op);
    }
    let rounds = rounds(b, reduced(b, amount, bits), bits - 1);
    let one = || b.constant(b.ty(rounds), 1);
    if high == low {
        let rotate = if left { G_ROTL } else { G_ROTR };
        return done(b.repeat_times(rounds, [high], |[x]| [b.apply(rotate, op.ty(), &[x, one()])])[0]);
    }
    let funnel = |high: Reg, low: Reg| b.apply(op.opcode(), op.ty(), &[high, low, one()]);
    let [high, low] = b.repeat_times(rounds, [high, low], |[high, low]| match left {
        true => [funnel(high, low), b.shl(low, 1)],
        false => [b.lshr(high, 1), funnel(high, low)],
    });
    done(if left { high } else { low })
}

/// `rotl(x, n) = rotr(x, bits - n)`, and likewise for a funnel shift.
pub(crate) fn by_reverse(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (high, low, amount, left) = operands(op);
    let ty = op.ty();
    let bits = ty.element_bits();
    let wraps = bits.is_power_of_two() && b.counter(b.ty(amount), bits - 1) == b.ty(amount);
    if bits == 1 {
        return lower(b, op);
    }
    let back = |from: u32| {
        if wraps {
            b.sub_from(i64::from(from) - i64::from(bits), amount)
        } else {
            b.sub_from(from, reduced(b, amount, bits))
        }
    };
    let one = b.constant(b.ty(amount), 1);
    // The pair is first shifted by one, since the other direction cannot shift by the whole width.
    done(match op.opcode() {
        G_ROTL | G_ROTR => b.binary(if left { G_ROTR } else { G_ROTL }, high, back(bits)),
        G_FSHL => b.apply(G_FSHR, ty, &[b.lshr(high, 1), b.apply(G_FSHR, ty, &[high, low, one]), back(bits - 1)]),
        _ => b.apply(G_FSHL, ty, &[b.apply(G_FSHL, ty, &[high, low, one]), b.shl(low, 1), back(bits - 1)]),
    })
}

/// The amount in the narrowest type that the machine adds and that can count to `limit`.
pub(super) fn rounds(b: &Context<'_>, amount: Reg, limit: u32) -> Reg {
    let counter = b.natural(b.counter(Type::S8, limit));
    b.zext(counter, b.trunc(b.counter(Type::S8, limit), amount))
}
