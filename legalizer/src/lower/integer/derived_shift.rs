//! A shift that the machine lacks, from those that it has, from a multiplication, or from additions alone.

use super::freeze::for_doubling;
use super::rotate::{self, rounds};
use crate::prelude::*;

/// The most bits that are gathered from the top of a value in straight code, if that must be short.
const MAX_GATHERED: u32 = 8;

/// One step in each round. An amount that is out of range gives poison, so its high bits are dropped.
pub(crate) fn by_loop(b: &Context<'_>, op: &Operation) -> Rewritten {
    let opcode = op.opcode();
    let bits = op.ty().bits();
    if op.ty().is_vector() {
        return refuse("a loop shifts one lane at a time");
    }
    let ty = rotate::in_whole_words(b, op.ty());
    let extension = if opcode == G_SHL { Extension::Any } else { Extension::of(opcode == G_ASHR) };
    let amount = b.zext(b.counter(Type::S8, bits - 1), op.reg(1));
    let start = b.resize(extension, ty, op.reg(0));
    let [shifted] = b.repeat_times(rounds(b, amount, bits - 1), [start], |[x]| [b.binary(opcode, x, 1)]);
    done(b.trunc(op.ty(), shifted))
}

/// A constant amount is a sum of amounts that the machine has. A variable one takes another kind of shift, a barrel
/// shifter or a loop.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, amount] = op.regs();
    let ty = op.ty();
    if !ty.is_scalar() {
        return refuse("only a scalar is shifted in steps");
    }
    let shift = Shift { b, ty, bits: ty.bits() };
    match b.constant_of(amount).map(|amount| amount.below(ty.bits())) {
        Some(None) => done(b.undefined(ty)),
        Some(Some(amount)) => done(shift.by_constant(op.opcode(), x, amount)),
        None => shift.by_variable(op.opcode(), x, amount).map_or_else(|| by_loop(b, op), done),
    }
}

#[derive(Clone, Copy)]
struct Shift<'a, 'f> {
    b: &'a Context<'f>,
    ty: Type,
    bits: u32,
}

impl Shift<'_, '_> {
    fn has(self, opcode: Opcode, amount: u32) -> bool {
        self.b.shifts_by(opcode, self.ty, Some(amount))
    }

    fn bit(self, position: u32) -> WideInt {
        WideInt::bit_at(self.bits, position)
    }

    /// The fewest amounts that the machine shifts by and that add up to `amount`. `x + x` shifts left by one.
    fn steps(self, opcode: Opcode, amount: u32) -> Option<Vec<u32>> {
        let is_step = |&step: &u32| self.has(opcode, step) || (opcode, step) == (G_SHL, 1);
        let sizes: Vec<u32> = (1..=amount).rev().filter(is_step).collect();
        // For each total, the number of steps and the last of them.
        let mut best: Vec<Option<(u32, u32)>> = vec![Some((0, 0))];
        for total in 1..=amount {
            let ending_in = |&size: &u32| Some((best[total.checked_sub(size)? as usize]?.0 + 1, size));
            best.push(sizes.iter().filter_map(ending_in).min_by_key(|way| way.0));
        }
        let mut steps = Vec::new();
        let mut rest = amount;
        while rest > 0 {
            let (_, size) = best[rest as usize]?;
            steps.push(size);
            rest -= size;
        }
        Some(steps)
    }

    fn in_steps(self, opcode: Opcode, x: Reg, steps: &[u32]) -> Reg {
        let b = self.b;
        let doubled = |x| {
            let x = for_doubling(b, x);
            b.add(x, x)
        };
        steps.iter().fold(x, |x, &step| if self.has(opcode, step) { b.binary(opcode, x, step) } else { doubled(x) })
    }

    fn cost_of(self, opcode: Opcode, steps: &[u32]) -> u32 {
        steps.iter().map(|&step| self.b.subtarget().cost(if self.has(opcode, step) { opcode } else { G_ADD })).sum()
    }

    fn by_constant(self, opcode: Opcode, x: Reg, amount: u32) -> Reg {
        let steps = self.steps(opcode, amount);
        let budget = steps.as_ref().map_or(u32::MAX, |steps| self.cost_of(opcode, steps));
        let cheaper = match opcode {
            G_SHL => self.left_otherwise(x, amount, budget),
            _ => self.right_otherwise(opcode, x, amount, budget),
        };
        match (cheaper, steps) {
            (Some(shifted), _) => shifted,
            (None, Some(steps)) => self.in_steps(opcode, x, &steps),
            (None, None) if opcode == G_ASHR => self.with_sign(self.b.lshr(x, amount), amount),
            (None, None) => self.gather_top_bits(x, self.bits - amount),
        }
    }

    /// A shift left that costs less than `budget`.
    fn left_otherwise(self, x: Reg, amount: u32, budget: u32) -> Option<Reg> {
        let Shift { b, ty, bits } = self;
        let cost = |opcode| b.subtarget().cost(opcode);
        if b.is_native(G_MUL, &[ty]) && cost(G_MUL) < budget {
            return Some(b.mul(x, self.bit(amount)));
        }
        if self.has(G_ROTL, amount) && cost(G_ROTL) + cost(G_AND) < budget {
            return Some(b.and(b.binary(G_ROTL, x, amount), !&WideInt::low_mask(bits, amount)));
        }
        // Negating the lowest bit copies it into all others.
        let is_cheaper = amount == bits - 1 && 2 * cost(G_AND) + cost(G_SUB) < budget;
        is_cheaper.then(|| b.and(b.neg(b.and(x, 1)), self.bit(amount)))
    }

    /// A shift right that costs less than `budget`.
    fn right_otherwise(self, opcode: Opcode, x: Reg, amount: u32, budget: u32) -> Option<Reg> {
        let Shift { b, ty, bits } = self;
        let cost = |opcode| b.subtarget().cost(opcode);
        let kept = bits - amount;
        let other = if opcode == G_ASHR { G_LSHR } else { G_ASHR };
        let by_other = self.steps(other, amount).map(|steps| (self.cost_of(other, &steps) + 2, steps));
        // The top bit alone is the answer of a comparison.
        if kept == 1 && by_other.as_ref().map_or(budget, |other| other.0.min(budget)) > 3 {
            let sign = b.zext(ty, b.slt(x, 0));
            return Some(if opcode == G_ASHR { b.neg(sign) } else { sign });
        }
        if let Some((_, steps)) = by_other.filter(|other| other.0 < budget) {
            let shifted = self.in_steps(other, x, &steps);
            return Some(if opcode == G_ASHR { self.with_sign(shifted, amount) } else { b.zext_inreg(shifted, kept) });
        }
        if opcode == G_ASHR {
            return None;
        }
        // The high half of `x * 2^kept` is what the shift leaves.
        if b.is_native(G_UMULH, &[ty]) && cost(G_UMULH) < budget {
            return Some(b.umulh(x, self.bit(kept)));
        }
        let mut rotations = [(G_ROTR, amount), (G_ROTL, kept)].into_iter();
        let (rotate, steps) = rotations.find_map(|(rotate, amount)| Some((rotate, self.steps(rotate, amount)?)))?;
        (self.cost_of(rotate, &steps) + cost(G_AND) < budget)
            .then(|| b.zext_inreg(self.in_steps(rotate, x, &steps), kept))
    }

    /// After a logical shift, flipping the old sign bit and subtracting it again borrows through the zeros above it.
    fn with_sign(self, shifted: Reg, amount: u32) -> Reg {
        let sign = self.b.constant(self.ty, self.bit(self.bits - 1 - amount));
        self.b.sub(self.b.xor(shifted, sign), sign)
    }

    /// A shift right from additions: doubling moves the top bits out one by one, and into the result from below.
    fn gather_top_bits(self, x: Reg, count: u32) -> Reg {
        let Shift { b, ty, .. } = self;
        let has_carry = b.is_native(G_UADDE, &[ty]);
        let step = |[gathered, rest]: [Reg; 2]| match has_carry {
            true => {
                let (doubled, top) = b.with_overflow(G_UADDO, rest, rest, None);
                [b.with_overflow(G_UADDE, gathered, gathered, Some(top)).0, doubled]
            }
            false => [b.add(b.add(gathered, gathered), b.zext(ty, b.slt(rest, 0))), b.add(rest, rest)],
        };
        let start = [b.constant(ty, 0), for_doubling(b, x)];
        let most_in_line = if b.config().optimizes_size() { 2 } else { MAX_GATHERED };
        match count <= most_in_line {
            true => (0..count).fold(start, |state, _| step(state))[0],
            false => b.repeat_times(rounds(b, b.constant(Type::S32, count), count), start, step)[0],
        }
    }

    /// A shift by a variable without a loop, if the machine has the means.
    fn by_variable(self, opcode: Opcode, x: Reg, amount: Reg) -> Option<Reg> {
        let Shift { b, ty, bits } = self;
        let has = |opcode| b.shifts_by(opcode, ty, None);
        match opcode {
            // Inverting a negative value makes the zeros that come in ones.
            G_ASHR if has(G_LSHR) => {
                let sign = b.sign_mask(x);
                return Some(b.xor(b.lshr(b.xor(x, sign), amount), sign));
            }
            // The same shift of the sign bit marks the copies of the sign, and one bit more.
            G_LSHR if has(G_ASHR) => {
                let marks = b.ashr(b.constant(ty, self.bit(bits - 1)), amount);
                return Some(b.and(b.ashr(x, amount), b.not(b.add(marks, marks))));
            }
            _ => {}
        }
        // One stage of a barrel shifter for each bit of the amount.
        let stages = || (0..bits.next_power_of_two().ilog2()).map(|stage| 1 << stage);
        let has_stages = b.is_native(G_SELECT, &[ty]) && stages().all(|stage| self.has(opcode, stage));
        (has_stages && !b.config().optimizes_size()).then(|| {
            let amount = b.zext(ty, amount);
            stages().fold(x, |x, stage| b.select(b.ne(b.and(amount, stage), 0), b.binary(opcode, x, stage), x))
        })
    }
}
