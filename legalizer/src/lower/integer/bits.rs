//! Counting and reversing bits.

use crate::prelude::*;

fn is_leading(opcode: Opcode) -> bool {
    matches!(opcode, G_CTLZ | G_CTLZ_ZERO_UNDEF)
}

/// `pattern`, of `period` bits, over the low `bits` bits of a lane of `x`.
fn repeated(b: &Context<'_>, x: Reg, pattern: WideInt, bits: u32) -> WideInt {
    pattern.repeat(bits.next_multiple_of(pattern.bits())).zext(bits).zext(b.bits(x))
}

/// Groups of `width` bits, set and clear in turn.
fn stripes(b: &Context<'_>, x: Reg, width: u32, bits: u32) -> WideInt {
    repeated(b, x, WideInt::low_mask(2 * width, width), bits)
}

/// Zeros above the value add to its leading zeros, so they are subtracted. A set bit just above it ends its trailing
/// zeros.
pub(crate) fn widen_count(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let x = op.reg(0);
    let opcode = op.opcode();
    let bits = b.bits(x);
    let wide = to.element_bits();
    let count = match opcode {
        G_CTLZ => b.sub(b.unary(opcode, b.zext(to, x)), wide - bits),
        G_CTLZ_ZERO_UNDEF => b.unary(opcode, b.shl(b.anyext(to, x), wide - bits)),
        G_CTTZ => b.unary(G_CTTZ_ZERO_UNDEF, b.or(b.anyext(to, x), WideInt::bit_at(wide, bits))),
        G_CTTZ_ZERO_UNDEF => b.unary(opcode, b.anyext(to, x)),
        _ => b.unary(opcode, b.zext(to, x)),
    };
    done(b.zext(op.ty(), count))
}

/// The set bits of the parts add up. Leading or trailing zeros are those of the first part that is not zero, and all
/// the bits of the parts before it.
pub(crate) fn narrow_count(b: &Context<'_>, op: &Operation, part: Type) -> Rewritten {
    let opcode = op.opcode();
    let bits = b.bits(op.reg(0));
    let mut parts = b.split(op.reg(0), part, Extension::Zero);
    let ty = b.counter(part, bits + part.bits());
    let count = |opcode: Opcode, x: Reg| b.zext(ty, b.unary(opcode, x));
    if opcode == G_CTPOP {
        return done(b.zext(op.ty(), b.reduce(G_ADD, &parts.iter().map(|&x| count(opcode, x)).collect::<Regs>())));
    }
    let top = parts.len() - 1;
    let padding = parts.len() as u32 * part.bits() - bits;
    match is_leading(opcode) {
        true => parts.reverse(),
        false if padding > 0 => parts[top] = b.or(parts[top], WideInt::bit_at(part.bits(), part.bits() - padding)),
        false => {}
    }
    // The first part that is not zero decides, and the last one if none is.
    let inner = if is_leading(opcode) { G_CTLZ_ZERO_UNDEF } else { G_CTTZ_ZERO_UNDEF };
    let before =
        |index: usize| index as i64 * i64::from(part.bits()) - if is_leading(opcode) { padding.into() } else { 0 };
    let last = b.add(count(opcode, parts[top]), before(top));
    let total = (0..top).rev().fold(last, |later, index| {
        b.select(b.ne(parts[index], 0), b.add(count(inner, parts[index]), before(index)), later)
    });
    done(b.zext(op.ty(), total))
}

/// De Bruijn sequences for 32 and 64 bits: each shift of one to the left has other bits at its top.
const DE_BRUIJN: [(u32, u64); 2] = [(32, 0x077c_b531), (64, 0x0218_a392_cd3d_5dbf)];

/// `x & -x` is `1 << cttz(x)`, so multiplying by it shifts a de Bruijn sequence, whose top bits then index a table.
pub(crate) fn trailing_zeros_by_table(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let Some((bits, sequence)) = DE_BRUIJN.into_iter().find(|entry| b.ty(x) == Type::scalar(entry.0)) else {
        return refuse("there is a table only for s32 and s64");
    };
    let below_index = bits - bits.ilog2();
    let mut table = vec![WideInt::zero(8); bits as usize];
    for count in 0..bits {
        let index = (sequence << count >> below_index) % u64::from(bits);
        table[index as usize] = WideInt::new(8, count.into());
    }
    // A load through poison would be undefined.
    let index = b.lshr(b.freeze(b.mul(b.and(x, b.neg(x)), sequence)), below_index);
    let (table, memory) = b.pooled(Type::S8, &table, 1);
    let count = b.load_with(
        Extension::Zero,
        b.natural(Type::S8),
        b.ptr_add(table, b.zext(b.offset_type(table), index)),
        memory,
    );
    done(b.zext(op.ty(), count))
}

/// Ones where `x` has its trailing zeros.
fn trailing_mask(b: &Context<'_>, x: Reg) -> Reg {
    b.and(b.not(x), b.add(x, -1))
}

/// Each count is a population count: `cttz(x) = ctpop(~x & (x - 1))`, and `ctlz(x) = bits - ctpop(x with all ones below
/// its highest)`.
pub(crate) fn lower_count(b: &Context<'_>, op: &Operation) -> Rewritten {
    let bits = b.bits(op.reg(0));
    let ty = b.natural(b.ty(op.reg(0)).with_element_bits(bits.max(8)));
    let count =
        |x: Reg| if b.is_native(G_CTPOP, &[Type::NONE, ty]) { b.unary(G_CTPOP, x) } else { population(b, x, bits) };
    let x = b.zext(ty, op.reg(0));
    let total = match op.opcode() {
        G_CTPOP => population(b, x, bits),
        G_CTTZ => count(b.zext_inreg(trailing_mask(b, b.anyext(ty, op.reg(0))), bits)),
        _ => {
            let steps = (0..bits.next_power_of_two().ilog2()).map(|step| 1u32 << step);
            b.sub_from(bits, count(steps.fold(x, |x, step| b.or(x, b.lshr(x, step)))))
        }
    };
    done(b.zext(op.ty(), total))
}

/// The set bits of `x`, which has none above its low `bits`. It adds neighbouring fields, doubling their width.
fn population(b: &Context<'_>, mut x: Reg, bits: u32) -> Reg {
    let mut width = 1;
    let whole = b.bits(x);
    // Once a field can hold the total, no sum can spill into the next, and masks are not needed.
    while width < bits && (width < 8 || bits >> width.min(31) > 0) {
        let mask = stripes(b, x, width, bits);
        let next = b.lshr(x, width);
        x = match width {
            1 => b.sub(x, b.and(next, mask)),
            2 => b.add(b.and(x, mask.clone()), b.and(next, mask)),
            _ => b.and(b.add(x, next), stripes(b, x, width, bits.next_multiple_of(width).min(whole))),
        };
        width *= 2;
    }
    if width >= bits {
        return x;
    }
    if bits > 2 * width && whole.is_multiple_of(width) && b.is_native(G_MUL, &[b.ty(x)]) {
        return b.lshr(b.mul(x, repeated(b, x, WideInt::new(width, 1), whole)), whole - width);
    }
    let steps = (width.ilog2()..bits.next_power_of_two().ilog2()).map(|step| 1u32 << step);
    b.zext_inreg(steps.fold(x, |x, step| b.add(x, b.lshr(x, step))), width)
}

/// `G_BSWAP` is only defined on an even number of bytes, and of one byte it is nothing.
fn reversed(b: &Context<'_>, opcode: Opcode, x: Reg) -> Reg {
    if opcode == G_BSWAP && b.bits(x) == 8 { x } else { b.unary(opcode, x) }
}

/// Reversed in a wider type, the value ends up at the top, and is shifted down.
pub(crate) fn widen_reversal(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    if op.opcode() == G_BSWAP && !to.element_bits().is_multiple_of(8) {
        return refuse(format!("{to} is not whole bytes"));
    }
    let spare = to.element_bits() - op.ty().element_bits();
    done(b.trunc(op.ty(), b.lshr(reversed(b, op.opcode(), b.anyext(to, op.reg(0))), spare)))
}

/// Reverses each part, and their order. What filled the top part ends up at the bottom, and is shifted out.
pub(crate) fn narrow_reversal(b: &Context<'_>, op: &Operation, part: Type) -> Rewritten {
    if op.opcode() == G_BSWAP && !part.bits().is_multiple_of(8) {
        return refuse(format!("{part} is not whole bytes"));
    }
    let parts: Regs =
        b.split(op.reg(0), part, Extension::Any).iter().rev().map(|&x| reversed(b, op.opcode(), x)).collect();
    let whole = b.merge(&parts);
    done(b.trunc(op.ty(), b.lshr(whole, b.bits(whole) - op.ty().bits())))
}

/// Swaps neighbouring groups of `width` bits within the low `bits`.
fn swap_groups(b: &Context<'_>, x: Reg, width: u32, bits: u32) -> Reg {
    if 2 * width == b.bits(x) {
        return b.or(b.lshr(x, width), b.shl(x, width));
    }
    let mask = b.constant(b.ty(x), stripes(b, x, width, bits));
    b.or(b.and(b.lshr(x, width), mask), b.shl(b.and(x, mask), width))
}

/// Reverses the order of the groups of `unit` bits, in the next power of two of the width.
fn reverse_groups(b: &Context<'_>, op: &Operation, unit: u32) -> Reg {
    let bits = op.ty().element_bits();
    let padded = op.ty().element_bits().next_power_of_two();
    let mut x = b.anyext(b.natural(op.ty().with_element_bits(padded)), op.reg(0));
    let mut span = padded;
    if unit == 1 && padded > 8 && b.is_native(G_BSWAP, &[b.ty(x)]) {
        (x, span) = (b.lshr(b.unary(G_BSWAP, x), b.bits(x) - padded), 8);
    }
    let x = (unit.ilog2()..span.ilog2()).fold(x, |x, step| swap_groups(b, x, 1 << step, padded));
    b.trunc(op.ty(), b.lshr(x, padded - bits))
}

/// Swaps neighbouring bytes, then pairs of them, and so on.
pub(crate) fn lower_bswap(b: &Context<'_>, op: &Operation) -> Rewritten {
    if !op.ty().element_bits().is_multiple_of(8) {
        return refuse("the value is not whole bytes");
    }
    done(reverse_groups(b, op, 8))
}

/// Swaps neighbouring bits, then pairs of them, and so on.
pub(crate) fn lower_bitreverse(b: &Context<'_>, op: &Operation) -> Rewritten {
    done(reverse_groups(b, op, 1))
}
