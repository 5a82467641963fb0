//! The target-independent intrinsics on vectors that have no generic opcode.

use super::slot::{VectorSlot, from_lanes};
use crate::Refusal;
use crate::prelude::*;

/// `name` follows `llvm.`, and has no `experimental.`. The result is `None` if it is none of these intrinsics.
pub(crate) fn lower(b: &Context<'_>, op: &Operation, name: &str) -> Option<Rewritten> {
    let regs: Regs = op.all_regs().collect();
    let immediates: Vec<i64> = op.sources().iter().filter_map(|source| source.imm()).collect();
    let &ty = op.results().first()?;
    let all_have = |wanted: Type| regs.iter().all(|&reg| b.ty(reg) == wanted.plain());
    let is_integer = |x: Reg| b.ty(x).element().is_scalar();
    let is_count = |x: Reg| b.ty(x).is_scalar();
    let (inputs, outputs) = (regs.len() as u32, op.results().len() as u32);
    let input = regs.first().map(|&first| b.ty(first))?;

    Some(match (name, &regs[..], &immediates[..]) {
        ("get.active.lane.mask", &[base, end], []) if is_count(base) && all_have(input) && ty.element_bits() == 1 => {
            done(active_lane_mask(b, ty, base, end))
        }
        ("get.vector.length", &[count], &[lanes @ 1..=0x10000, is_scalable]) if is_count(count) && ty.is_scalar() => {
            done(vector_length(b, ty, count, lanes as u64, is_scalable != 0))
        }
        ("clmul", &[x, y], []) if all_have(ty) && is_integer(x) => done(carryless_multiply(b, x, y)),
        ("vector.partial.reduce.add", &[sums, more], []) if is_integer(sums) && is_multiple(b.ty(more), b.ty(sums)) => {
            done(b.chunks(more, ty.lanes()).into_iter().fold(sums, |sums, chunk| b.add(sums, chunk)))
        }
        ("cttz.elts", &[x], [_]) if ty.is_scalar() && input.is_vector() && is_integer(x) => {
            first_set_lane(b, b.ne(x, 0), b.lane_count(input)).and_then(|index| done(b.zext(ty, index)))
        }
        ("vector.reverse", &[x], []) if all_have(ty) => reverse(b, x, b.lane_count(ty)).and_then(done),
        ("vector.splice" | "vector.splice.left" | "vector.splice.right", &[x, y], &[offset]) if all_have(ty) => {
            splice(b, [x, y], offset.unsigned_abs(), offset < 0 || name.ends_with("right")).and_then(done)
        }
        _ if name == format!("vector.interleave{inputs}") && all_have(input) && is_repeated(ty, input, inputs) => {
            interleave(b, ty, &regs).and_then(done)
        }
        (_, &[x], []) if name == format!("vector.deinterleave{outputs}") && is_repeated(input, ty, outputs) => {
            deinterleave(b, x, op.results()).and_then(done)
        }
        _ => return None,
    })
}

/// Whether `whole` can be cut into pieces of type `piece`.
fn is_multiple(whole: Type, piece: Type) -> bool {
    whole.lanes().is_multiple_of(piece.lanes()) && is_repeated(whole, piece, whole.lanes() / piece.lanes())
}

fn is_repeated(whole: Type, piece: Type, count: u32) -> bool {
    whole.plain().element() == piece.plain().element()
        && whole.is_scalable() == piece.is_scalable()
        && whole.lanes() == piece.lanes() * count
}

/// The vector with the shape of `shape` whose lanes of type `lane` are 0, 1, 2 and so on.
pub(super) fn lane_numbers(b: &Context<'_>, shape: Type, lane: Type) -> Reg {
    match shape.is_scalable() {
        true => b.raw(G_STEP_VECTOR, shape.with_element(lane), &[Operand::Int(lane.bits(), 1)]),
        false => b.build_vector(&(0..shape.lanes()).map(|at| b.constant(lane, at)).collect::<Regs>()),
    }
}

/// `x` in a type that can count the lanes of any vector.
pub(super) fn as_count(b: &Context<'_>, x: Reg) -> Reg {
    b.zext(Type::scalar(b.bits(x).max(32)), x)
}

/// Lane `i` is `base + i < end`, where the addition does not wrap. So it is `i < end - base`, or false if that is negative.
fn active_lane_mask(b: &Context<'_>, ty: Type, base: Reg, end: Reg) -> Reg {
    let left = as_count(b, b.binary(G_USUBSAT, end, base));
    let numbers = lane_numbers(b, ty, b.ty(left));
    b.ult(numbers, b.splat(b.ty(numbers), left))
}

fn vector_length(b: &Context<'_>, ty: Type, count: Reg, lanes: u64, is_scalable: bool) -> Reg {
    let count = as_count(b, count);
    let most = if is_scalable { b.vscale(b.ty(count), lanes) } else { b.constant(b.ty(count), lanes) };
    b.zext(ty, b.umin(count, most))
}

/// Long multiplication, with `xor` in place of addition.
fn carryless_multiply(b: &Context<'_>, x: Reg, y: Reg) -> Reg {
    let rounds = b.constant(b.counter(b.word(), b.bits(x)), b.bits(x));
    let [product, ..] = b.repeat([b.constant(b.ty(x), 0), x, y, rounds], |[product, x, y, rounds]| {
        let term = b.and(x, b.neg(b.and(y, 1)));
        let rounds = b.add(rounds, -1);
        let shifted = if b.bits(x) == 1 { [x, y] } else { [b.shl(x, 1), b.lshr(y, 1)] };
        ([b.xor(product, term), shifted[0], shifted[1], rounds], b.ne(rounds, 0))
    });
    product
}

/// The first `count` lanes backwards. The others are unspecified.
pub(super) fn reverse(b: &Context<'_>, x: Reg, count: Reg) -> Result<Reg, Refusal> {
    let (slot, last) = (VectorSlot::holding(b, x)?, b.add(count, -1));
    from_lanes(b, b.ty(x), |index| slot.get(b.select(b.ult(index, count), b.sub(last, index), index)))
}

/// The index of the first lane of a mask that is set, or `limit` if that is less.
pub(super) fn first_set_lane(b: &Context<'_>, mask: Reg, limit: Reg) -> Result<Reg, Refusal> {
    // A lane after the first may be poison.
    let slot = VectorSlot::holding(b, b.freeze(mask))?;
    Ok(b.fold_lanes(b.ty(mask), limit, |index, first| b.select(slot.get(index), b.umin(first, index), first)))
}

/// The lanes of `x` and then `y`, from `offset` lanes after the start of `x` or before its end. An offset above the number
/// of lanes gives poison, so it need only stay within the slot.
fn splice(b: &Context<'_>, [x, y]: [Reg; 2], offset: u64, is_from_end: bool) -> Result<Reg, Refusal> {
    let ty = b.ty(x);
    let both = VectorSlot::with_room(b, ty, 2 * ty.lanes())?;
    both.set_part(0, x);
    both.set_part(ty.lanes(), y);
    let count = b.lane_count(ty);
    let offset = b.umin(count, offset.min(u32::MAX.into()));
    Ok(both.get_from(if is_from_end { b.sub(count, offset) } else { offset }, ty))
}

fn interleave(b: &Context<'_>, ty: Type, vectors: &[Reg]) -> Result<Reg, Refusal> {
    let inputs = vectors.iter().map(|&vector| VectorSlot::holding(b, vector)).collect::<Result<Vec<_>, _>>()?;
    let output = VectorSlot::empty(b, ty)?;
    b.for_each_lane(b.ty(vectors[0]), |index| {
        let group = b.mul(index, inputs.len());
        inputs.iter().enumerate().for_each(|(at, input)| output.set(b.add(group, at), input.get(index)));
    });
    Ok(output.reload())
}

fn deinterleave(b: &Context<'_>, x: Reg, results: &[Type]) -> Result<Regs, Refusal> {
    let input = VectorSlot::holding(b, x)?;
    let every_nth = |at: usize| from_lanes(b, results[0], |index| input.get(b.add(b.mul(index, results.len()), at)));
    (0..results.len()).map(every_nth).collect()
}
