//! Addition and subtraction, with carries and overflow.

use super::is_signed;
use crate::prelude::*;

fn subtracts(opcode: Opcode) -> bool {
    matches!(opcode, G_SUB | G_USUBO | G_SSUBO | G_USUBE | G_SSUBE)
}

/// `x ± y ± carry`, wrapping.
fn add_or_sub(b: &Context<'_>, opcode: Opcode, x: Reg, y: Reg, carry: Option<Reg>) -> Reg {
    let plain = if subtracts(opcode) { G_SUB } else { G_ADD };
    let first = b.binary(plain, x, y);
    carry.map_or(first, |carry| b.binary(plain, first, b.zext(b.ty(x), carry)))
}

fn carry_in(b: &Context<'_>, op: &Operation) -> Option<Reg> {
    op.all_regs().nth(2).map(|carry| b.bit_of(carry))
}

/// The two results of an operation with a carry or an overflow. `flag` gets the type that the operation has for it.
pub(super) fn with_flag(b: &Context<'_>, op: &Operation, value: Reg, flag: Reg) -> Rewritten {
    done((value, b.resize_boolean(op.results()[1], flag)))
}

/// The exact result fits in the wide type, and overflowed if it is not its own extension.
pub(crate) fn widen_overflow(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let opcode = op.opcode();
    let bits = op.ty().element_bits();
    let carry = carry_in(b, op);
    let [x, y] = op.regs().map(|x| b.resize(Extension::of(is_signed(opcode)), to, x));
    let exact = add_or_sub(b, opcode, x, y, carry);
    let flag = match opcode {
        G_USUBO => b.ult(x, y),
        G_USUBE => b.slt(exact, 0),
        G_UADDO | G_UADDE => b.ugt(exact, WideInt::low_mask(to.element_bits(), bits)),
        _ => b.ne(exact, b.sext_inreg(exact, bits)),
    };
    with_flag(b, op, b.trunc(op.ty(), exact), flag)
}

/// A chain of carries. The top part keeps its true width, so that its flag is that of the whole.
pub(crate) fn narrow_add_sub(b: &Context<'_>, op: &Operation, part: Type) -> Rewritten {
    let opcode = op.opcode();
    let ty = op.ty();
    let [xs, ys] = op.regs().map(|x| b.split(x, part, Extension::Any));
    let step = |signed: bool, carry: Option<Reg>| {
        let opcodes = [[G_UADDO, G_UADDE], [G_USUBO, G_USUBE], [G_SADDO, G_SADDE], [G_SSUBO, G_SSUBE]];
        opcodes[2 * usize::from(signed) + usize::from(subtracts(opcode))][usize::from(carry.is_some())]
    };
    let top = xs.len() - 1;
    let mut carry = carry_in(b, op);
    let mut parts = Regs::new();
    for index in 0..top {
        let (value, out) = b.with_overflow(step(false, carry), xs[index], ys[index], carry);
        parts.push(value);
        carry = Some(out);
    }
    if matches!(opcode, G_ADD | G_SUB) {
        parts.push(match b.is_native(step(false, carry), &[part, Type::NONE]) {
            true => b.with_overflow(step(false, carry), xs[top], ys[top], carry).0,
            false => add_or_sub(b, opcode, xs[top], ys[top], carry),
        });
        return done(b.merge_parts(ty, &parts));
    }
    let leftover = Type::scalar(ty.bits() - top as u32 * part.bits());
    let (value, flag) =
        b.with_overflow(step(is_signed(opcode), carry), b.trunc(leftover, xs[top]), b.trunc(leftover, ys[top]), carry);
    parts.push(b.anyext(part, value));
    with_flag(b, op, b.merge_parts(ty, &parts), flag)
}

/// Each step carries if it wraps past its first source. At most one of the two can.
pub(crate) fn lower_carry(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs();
    let (without_carry, with_carry) = if subtracts(op.opcode()) { (G_USUBO, G_USUBE) } else { (G_UADDO, G_UADDE) };
    if op.opcode() == without_carry && b.selects_carry(with_carry, op.ty()) {
        return done(b.emit(&Operation::new(with_carry, op.results(), [x, y, b.constant(op.results()[1], 0)])));
    }
    let has_flag = op.opcode() == with_carry && b.selects_carry(without_carry, op.ty());
    let step = |x: Reg, y: Reg| match subtracts(op.opcode()) {
        _ if has_flag => b.with_overflow(without_carry, x, y, None),
        true => (b.sub(x, y), b.ult(x, y)),
        false if b.constant_of(y).is_some_and(|y| y.is_zero()) => (x, b.ne(x, x)),
        false => {
            let value = b.add(x, y);
            (value, b.ult(value, x))
        }
    };
    let (value, flag) = step(x, y);
    let Some(carry) = carry_in(b, op) else { return with_flag(b, op, value, flag) };
    let (value, second) = step(value, b.zext(op.ty(), carry));
    with_flag(b, op, value, b.or(flag, second))
}

/// `-x` where `mask` is all ones, and `x` where it is zero.
pub(crate) fn negate_by_mask(b: &Context<'_>, x: Reg, mask: Reg) -> Reg {
    b.sub(b.xor(x, mask), mask)
}

/// `|x| = (x ^ sign) - sign`, where `sign` is all ones for a negative `x`.
pub(crate) fn lower_abs(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = b.sext(b.natural(op.ty()), op.reg(0));
    done(b.trunc(op.ty(), negate_by_mask(b, x, b.sign_mask(x))))
}

/// `|x - y| = x < y ? y - x : x - y`
pub(crate) fn lower_distance(b: &Context<'_>, op: &Operation) -> Rewritten {
    let signed = is_signed(op.opcode());
    let [x, y] = op.regs().map(|x| b.resize(Extension::of(signed), b.natural(op.ty()), x));
    done(b.trunc(op.ty(), b.select(if signed { b.slt(x, y) } else { b.ult(x, y) }, b.sub(y, x), b.sub(x, y))))
}

fn rounds_up(opcode: Opcode) -> bool {
    matches!(opcode, G_UAVGCEIL | G_SAVGCEIL)
}

/// In a wider type `x + y` cannot overflow, so the average is `(x + y) >> 1`, or `(x + y + 1) >> 1` rounded up.
pub(crate) fn widen_average(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let opcode = op.opcode();
    let [x, y] = op.regs().map(|x| b.resize(Extension::of(is_signed(opcode)), to, x));
    let average = match b.is_native(opcode, &[to]) {
        true => b.binary(opcode, x, y),
        false => b.lshr(b.add(b.add(x, y), i32::from(rounds_up(opcode))), 1),
    };
    done(b.trunc(op.ty(), average))
}
