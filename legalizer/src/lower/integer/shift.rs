//! Shifts of values that span several parts, and bit fields.

use super::freeze::for_doubling;
use super::is_signed;
use crate::lower::retype::retyped;
use crate::prelude::*;

/// The parts of a value in the order in which bits flow into them: a right shift takes from later parts, and so
/// does a left shift once they are reversed. That lets one algorithm serve both directions.
struct Flow<'a, 'f> {
    b: &'a Context<'f>,
    opcode: Opcode,
    parts: Regs,
    /// What lies beyond the last part.
    fill: Reg,
}

impl<'a, 'f> Flow<'a, 'f> {
    fn new(b: &'a Context<'f>, op: &Operation, part: Type) -> Self {
        let opcode = op.opcode();
        let mut parts =
            b.split(op.reg(0), part, if opcode == G_SHL { Extension::Any } else { Extension::of(opcode == G_ASHR) });
        let fill = if opcode == G_ASHR { b.sign_mask(parts[parts.len() - 1]) } else { b.constant(part, 0) };
        if opcode == G_SHL {
            parts.reverse();
        }
        Flow { b, opcode, parts, fill }
    }

    fn part(&self, index: usize) -> Reg {
        self.parts.get(index).copied().unwrap_or(self.fill)
    }

    /// Shifts by less than a part. `inflow` gives the bits that a part takes from the next.
    fn shift_bits(&mut self, amount: Reg, inflow: impl Fn(Reg) -> Reg) {
        let b = self.b;
        let part = self.b.ty(self.fill);
        let (within, funnel) = if self.opcode == G_SHL { (G_SHL, G_FSHL) } else { (G_LSHR, G_FSHR) };
        let has_funnel = b.constant_of(amount).is_none() && b.shifts_by(funnel, part, None);
        for index in 0..self.parts.len() {
            let own = self.parts[index];
            let next = self.parts.get(index + 1).copied();
            self.parts[index] = match next {
                None => b.binary(self.opcode, own, amount),
                Some(next) if has_funnel && funnel == G_FSHL => b.apply(funnel, part, &[own, next, amount]),
                Some(next) if has_funnel => b.apply(funnel, part, &[next, own, amount]),
                Some(next) => b.or(b.binary(within, own, amount), inflow(next)),
            };
        }
    }

    fn opposite(&self) -> Opcode {
        if self.opcode == G_SHL { G_LSHR } else { G_SHL }
    }

    fn shift_by_constant(&mut self, amount: u32) {
        let b = self.b;
        let opposite = self.opposite();
        let part = self.b.ty(self.fill);
        let count = self.parts.len();
        let whole = (amount / part.bits()) as usize;
        let bits = amount % part.bits();
        self.parts.drain(..whole);
        if self.opcode == G_SHL && self.parts.len() > 1 && !b.shifts_by(G_LSHR, part, Some(part.bits() - bits)) {
            if bits > 0 {
                self.parts.iter_mut().for_each(|part| *part = for_doubling(b, *part));
            }
            (0..bits).for_each(|_| self.double());
        } else if bits > 0 {
            self.shift_bits(b.constant(part, bits), |next| b.binary(opposite, next, part.bits() - bits));
        }
        self.parts.resize(count, self.fill);
    }

    /// A shift left by one, in which the carries take the bits from part to part.
    fn double(&mut self) {
        let b = self.b;
        let whole = b.merge(&self.parts.iter().rev().copied().collect::<Regs>());
        self.parts = b.unmerge(b.add(whole, whole), b.ty(self.fill)).into_iter().rev().collect();
    }

    /// A shift by a variable that is less than a part. The inflow shifts in two steps, since one of the whole width
    /// would be poison.
    fn shift_within_parts(&mut self, amount: Reg) {
        let b = self.b;
        let opposite = self.opposite();
        let part = self.b.ty(self.fill);
        let last = part.bits() - 1;
        let (amount, rest) = match part.bits().is_power_of_two() {
            true => {
                let low_bits = b.and(b.zext(part, amount), last);
                (low_bits, b.xor(low_bits, last))
            }
            false => (b.zext(part, amount), b.sub_from(last, b.zext(part, amount))),
        };
        self.shift_bits(amount, |next| b.binary(opposite, b.binary(opposite, next, 1), rest));
    }

    fn move_parts_if(&mut self, condition: Reg, distance: usize) {
        let moved = |index: usize| self.b.select(condition, self.part(index + distance), self.parts[index]);
        self.parts = (0..self.parts.len()).map(moved).collect();
    }

    fn distances(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        (0..self.parts.len().next_power_of_two().ilog2()).map(|stage| 1 << stage)
    }

    /// Long division of the amount by the width of a part: each bit of the quotient moves whole parts, and the
    /// remainder is given back.
    fn shift_whole_parts_by_dividing(&mut self, mut amount: Reg) -> Reg {
        let b = self.b;
        for distance in self.distances().rev() {
            let bits = distance * b.bits(self.fill) as usize;
            let moves = b.uge(amount, bits);
            amount = b.select(moves, b.sub(amount, bits), amount);
            self.move_parts_if(moves, distance);
        }
        amount
    }

    /// One stage of selects for each bit of the number of whole parts.
    fn shift_whole_parts(&mut self, amount: Reg) {
        let b = self.b;
        for distance in self.distances() {
            self.move_parts_if(b.ne(b.and(amount, distance * b.bits(self.fill) as usize), 0), distance);
        }
    }

    fn finish(mut self, ty: Type) -> Rewritten {
        if self.opcode == G_SHL {
            self.parts.reverse();
        }
        done(self.b.merge_parts(ty, &self.parts))
    }
}

/// The amount in a type that can count the bits of all parts.
fn amount(b: &Context<'_>, op: &Operation, part: Type) -> Reg {
    b.zext(b.counter(part, op.ty().bits().next_multiple_of(part.bits()) - 1), op.reg(1))
}

/// A shift by `whole * part.bits + rest` moves the parts by `whole`, and each takes `rest` bits from its neighbour.
pub(crate) fn narrow(b: &Context<'_>, op: &Operation, part: Type) -> Rewritten {
    let mut flow = Flow::new(b, op, part);
    match b.constant_of(op.reg(1)).map(|amount| amount.below(op.ty().bits())) {
        Some(None) => return done(b.undefined(op.ty())),
        Some(Some(amount)) => flow.shift_by_constant(amount),
        None if part.bits() == 1 => return refuse("a shift by a variable needs parts of more than one bit"),
        None if !part.bits().is_power_of_two() => {
            let within_part = flow.shift_whole_parts_by_dividing(amount(b, op, part));
            flow.shift_within_parts(within_part);
        }
        None => {
            let amount = amount(b, op, part);
            flow.shift_within_parts(amount);
            flow.shift_whole_parts(amount);
        }
    }
    flow.finish(op.ty())
}

/// Stores the parts with as many of the fill, and loads from a variable offset: linear in the width.
pub(crate) fn through_memory(b: &Context<'_>, op: &Operation) -> Rewritten {
    let part = b.word();
    if op.ty().is_vector() || !part.bits().is_power_of_two() || part.bits() < 8 {
        return refuse("only a scalar can shift through memory, in words of whole bytes");
    }
    let mut flow = Flow::new(b, op, part);
    let amount = amount(b, op, part);
    let size = part.bytes() as usize;
    let count = flow.parts.len();
    let (slot, align) = b.temporary((2 * count * size) as u32)?;
    let align = align.min(size as u64);
    (0..2 * count).for_each(|index| b.store(flow.part(index), b.ptr_add(slot, index * size), align));
    // An amount out of range is only poison, so it must not lead outside the slot.
    let skipped = b.umin(b.lshr(b.freeze(amount), part.bits().ilog2()), count);
    let start = b.ptr_add(slot, b.shl(b.zext(b.offset_type(slot), skipped), size.ilog2()));
    flow.parts = (0..count).map(|index| b.load(part, b.ptr_add(start, index * size), align)).collect();
    flow.shift_within_parts(amount);
    flow.finish(op.ty())
}

/// The amount of a rotate counts modulo the width.
pub(crate) fn narrow_rotation_amount(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let bits = op.ty().element_bits();
    if b.counter(to, bits - 1) != to {
        return refuse(format!("{to} cannot hold every amount for {}", op.ty()));
    }
    done(retyped(b, op, (1, to), |x| b.trunc(to, if bits.is_power_of_two() { x } else { b.urem(x, bits) }), |_, x| x))
}

/// Moves the field to the top and then down. A field of no bits is zero.
pub(crate) fn lower_field(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let bits = op.ty().element_bits();
    let [start, width] = [1, 2].map(|at| b.zext(b.counter(b.ty(op.reg(at)), bits), op.reg(at)));
    let spare = b.sub_from(bits, width);
    let field = b.shr(is_signed(op.opcode()), b.shl(x, b.sub(spare, start)), spare);
    done(b.select(b.ne(width, 0), field, 0))
}
