//! Extensions, truncations, merges and unmerges that stay alive, and fields at fixed offsets.

use crate::prelude::*;

/// A cast in two steps, by way of `to`.
pub(crate) fn cast_through(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let x = op.reg(0);
    let extension = Extension::made_by(op.opcode());
    let middle = b.resize(extension, to, x);
    done(match to.element_bits().cmp(&op.ty().element_bits()) {
        std::cmp::Ordering::Equal => middle,
        std::cmp::Ordering::Greater => b.apply(G_TRUNC, op.ty(), &[middle]),
        std::cmp::Ordering::Less if to.element_bits() < b.bits(x) => return refuse(format!("{to} would lose bits")),
        std::cmp::Ordering::Less => b.apply(extension.opcode(), op.ty(), &[middle]),
    })
}

/// The parts of the operand, with as many of the extension's filling as the result needs.
pub(crate) fn narrow_cast(b: &Context<'_>, op: &Operation, part: Type) -> Rewritten {
    let count = op.ty().bits().div_ceil(part.bits()) as usize;
    done(b.merge_parts(op.ty(), &b.split_into(op.reg(0), part, Extension::made_by(op.opcode()), count)))
}

/// `zext(x) = anyext(x) & mask`, and `sext(x) = sext_inreg(anyext(x))`. A vector of bits is tested or selected on.
pub(crate) fn lower_cast(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    let extension = Extension::made_by(op.opcode());
    let from = b.bits(x);
    let to = ty.element_bits();
    let halves = ty.is_fixed_vector() && ty.lanes().is_multiple_of(2);
    done(match op.opcode() {
        G_TRUNC if ty.is_vector() && to == 1 => b.ne(b.and(x, 1), 0),
        _ if ty.is_vector() && from == 1 => b.choose(ty, x, if extension == Extension::Sign { -1 } else { 1 }, 0),
        // Vector units halve or double the lanes in one step, with a register's halves on the narrow side.
        G_TRUNC if halves && from >= 2 * to => {
            let pieces: Regs =
                b.chunks(x, ty.lanes() / 2).iter().map(|&half| b.trunc(Type::scalar(from / 2), half)).collect();
            b.trunc(ty, b.build_vector(&pieces))
        }
        G_ANYEXT | G_ZEXT | G_SEXT if halves && to > 2 * from => {
            let doubled = b.resize(extension, Type::scalar(2 * from), x);
            let halves: Regs =
                b.chunks(doubled, ty.lanes() / 2).iter().map(|&half| b.resize(extension, ty, half)).collect();
            b.build_vector(&halves)
        }
        G_ZEXT | G_SEXT => b.extend_inreg(extension, b.anyext(ty, x), from),
        G_ANYEXT => b.zext(ty, x),
        _ => return refuse("a truncation of this type has no lowering"),
    })
}

/// `sext_inreg(x, n) = sext(trunc(x, n))`, in parts.
pub(crate) fn narrow_sext_inreg(b: &Context<'_>, op: &Operation, part: Type) -> Rewritten {
    let low = b.trunc(Type::scalar(op.imm(1) as u32), op.reg(0));
    let count = op.ty().bits().div_ceil(part.bits()) as usize;
    done(b.merge_parts(op.ty(), &b.split_into(low, part, Extension::Sign, count)))
}

/// `sext_inreg(x, n) = (x << spare) >> spare`, with an arithmetic shift. Of a boolean it is `-x`.
pub(crate) fn lower_sext_inreg(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ty = b.natural(op.ty());
    let bits = op.imm(1) as u32;
    let spare = ty.element_bits() - op.imm(1) as u32;
    if bits == 1 && b.read(|f| f.known_leading_zeros(op.reg(0))) + 1 >= op.ty().element_bits() {
        return done(b.neg(op.reg(0)));
    }
    if ty.is_scalar()
        && b.word().bits() >= ty.bits()
        && ![G_SHL, G_ASHR].iter().all(|&shift| b.shifts_by(shift, ty, Some(spare)))
    {
        // Flipping the sign bit and subtracting it again borrows through the zeros above it.
        let field = b.zext_inreg(b.anyext(ty, op.reg(0)), bits);
        let sign = WideInt::bit_at(ty.bits(), bits - 1);
        let extended = if bits == 1 { b.neg(field) } else { b.sub(b.xor(field, sign.clone()), sign) };
        return done(b.trunc(op.ty(), extended));
    }
    done(b.trunc(op.ty(), b.ashr(b.shl(b.anyext(ty, op.reg(0)), spare), spare)))
}

/// Bits `start..start + ty.bits()` of the concatenation of `pieces`, with anything above its end.
fn assemble(b: &Context<'_>, pieces: &[Reg], start: u32, ty: Type) -> Reg {
    let width = b.bits(pieces[0]);
    let end = start + ty.bits();
    let last = (end.div_ceil(width) as usize).min(pieces.len()) - 1;
    let placed = ((start / width) as usize..=last).map(|index| {
        let piece = b.as_integers(pieces[index]);
        let at = index as u32 * width;
        match at.checked_sub(start) {
            Some(shift) => {
                b.shl(b.resize(if index == last { Extension::Any } else { Extension::Zero }, ty, piece), shift)
            }
            None => b.zext(ty, b.lshr(piece, start - at)),
        }
    });
    b.reduce(G_OR, &placed.collect::<Regs>())
}

/// `merge(a, b, …) = a | b << bits | …`, computed in the type `wide`.
pub(crate) fn lower_merge(b: &Context<'_>, op: &Operation, wide: Type) -> Rewritten {
    let value = assemble(b, &op.all_regs().collect::<Regs>(), 0, wide.as_integers());
    done(b.bitcast(op.ty(), b.trunc(op.ty(), value)))
}

/// Index 1 regroups the sources into parts of type `to`.
pub(crate) fn widen_merge(b: &Context<'_>, op: &Operation, index: usize, to: Type) -> Rewritten {
    if index == 0 || to.bits() >= op.ty().bits() {
        return lower_merge(b, op, to);
    }
    let pieces: Regs = op.all_regs().collect();
    let parts: Regs =
        (0..op.ty().bits()).step_by(to.bits() as usize).map(|start| assemble(b, &pieces, start, to)).collect();
    done(b.bitcast(op.ty(), b.merge_parts(op.ty().as_integers(), &parts)))
}

/// Piece `i` is `trunc(x >> i * bits)`, computed in the type `wide`.
pub(crate) fn lower_unmerge(b: &Context<'_>, op: &Operation, wide: Type) -> Rewritten {
    let x = b.anyext(wide, b.as_integers(op.reg(0)));
    let ty = op.ty();
    let piece = |index: u32| b.bitcast(ty, b.trunc(Type::scalar(ty.bits()), b.lshr(x, index * ty.bits())));
    done((0..op.results().len() as u32).map(piece).collect::<Regs>())
}

/// Index 0 first cuts the source into parts of type `to`.
pub(crate) fn widen_unmerge(b: &Context<'_>, op: &Operation, index: usize, to: Type) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    if b.ty(x).is_vector() {
        if ty.element() != b.ty(x).element() {
            return refuse("the pieces are not whole lanes");
        }
        let pieces = b.unmerge(b.anyext(to, x), ty.with_element(to));
        return done(pieces.iter().map(|&piece| b.trunc(ty, piece)).collect::<Regs>());
    }
    if index == 1 || to.bits() >= b.bits(x) {
        return lower_unmerge(b, op, to);
    }
    let parts = b.split(b.as_integers(x), to, Extension::Any);
    let bits = Type::scalar(ty.bits());
    let piece = |index: u32| {
        b.bitcast(ty, b.trunc(bits, assemble(b, &parts, index * ty.bits(), Type::scalar(ty.bits().max(to.bits())))))
    };
    done((0..op.results().len() as u32).map(piece).collect::<Regs>())
}

/// The bits of any fixed type as one scalar, with the first lane lowest.
pub(crate) fn flatten(b: &Context<'_>, x: Reg) -> Reg {
    b.merge(&b.lanes(x).iter().map(|&lane| b.as_integers(lane)).collect::<Regs>())
}

/// The inverse of [`flatten`].
pub(crate) fn unflatten(b: &Context<'_>, ty: Type, x: Reg) -> Reg {
    let lanes = b.unmerge(x, ty.element().as_integers());
    b.build_vector(&lanes.iter().map(|&lane| b.bitcast(ty.element(), lane)).collect::<Regs>())
}

/// The first lane of a field, if it is made of whole lanes of a vector.
fn lane_of_field(whole: Type, field: Type, offset: u32) -> Option<usize> {
    (whole.is_vector() && whole.element() == field.element() && offset.is_multiple_of(whole.element_bits()))
        .then(|| (offset / whole.element_bits()) as usize)
}

/// `extract(x, offset) = trunc(x >> offset)`, or some of the lanes of `x`.
pub(crate) fn lower_extract(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    let offset = op.imm(1) as u32;
    done(match lane_of_field(b.ty(x), ty, offset) {
        Some(first) => b.build_vector(&b.lanes(x)[first..][..ty.lanes() as usize]),
        None => unflatten(b, ty, b.trunc(Type::scalar(ty.bits()), b.lshr(flatten(b, x), offset))),
    })
}

/// `insert(x, field, offset) = x & ~(mask << offset) | zext(field) << offset`, or `x` with some lanes replaced.
pub(crate) fn lower_insert(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, field] = op.regs();
    let ty = op.ty();
    let offset = op.imm(2) as u32;
    if let Some(first) = lane_of_field(ty, b.ty(field), offset) {
        let mut lanes = b.lanes(x);
        let new = b.lanes(field);
        lanes[first..][..new.len()].copy_from_slice(&new);
        return done(b.build_vector(&lanes));
    }
    let kept = b.and(flatten(b, x), !&WideInt::low_mask(ty.bits(), b.ty(field).bits()).shl(offset));
    done(unflatten(b, ty, b.or(kept, b.shl(b.zext(Type::scalar(ty.bits()), flatten(b, field)), offset))))
}
