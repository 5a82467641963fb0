//! Building vectors, cutting them up, and reading their bits as another type.

use super::slot::from_lanes;
use super::{require_fixed, scalable};
use crate::lower::integer::parts::{flatten, unflatten};
use crate::prelude::*;

/// An operand as a lane of `ty`. It may be wider.
fn lane_of(b: &Context<'_>, ty: Type, x: Reg) -> Reg {
    if b.bits(x) == ty.element_bits() { x } else { from_plain_bits(b, ty.element(), b.trunc(ty, x)) }
}

/// The lanes that a build vector or a concat puts together.
fn lanes_of(b: &Context<'_>, op: &Operation) -> Regs {
    let ty = op.ty();
    let lane = |x: Reg| lane_of(b, ty, x);
    match op.opcode() {
        G_CONCAT_VECTORS => op.all_regs().flat_map(|piece| b.lanes(piece)).collect(),
        G_SPLAT_VECTOR => Regs::from_elem(lane(op.reg(0)), ty.lanes() as usize),
        _ => op.all_regs().map(lane).collect(),
    }
}

/// A concat of shorter build vectors.
pub(crate) fn fewer(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    let ty = op.ty();
    let piece = b.ty(op.reg(0));
    if op.opcode() == G_SPLAT_VECTOR && ty.lanes().is_multiple_of(lanes) {
        return done(b.build_vector(&vec![b.splat(ty.with_lanes(lanes), op.reg(0)); (ty.lanes() / lanes) as usize]));
    }
    let pieces: Regs =
        match op.opcode() == G_CONCAT_VECTORS && lanes.is_multiple_of(piece.lanes()) && lanes > piece.lanes() {
            true => op.all_regs().collect(),
            false if ty.is_scalable() => return lower(b, op),
            false => lanes_of(b, op),
        };
    let per_group = (lanes / b.ty(pieces[0]).lanes()) as usize;
    let groups: Regs = pieces.chunks(per_group).map(|group| b.build_vector(group)).collect();
    done(b.concat(&groups))
}

/// The long vector is cut with an unmerge if its length allows, and otherwise with `G_EXTRACT`.
pub(crate) fn more(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    let ty = op.ty();
    if op.opcode() != G_IMPLICIT_DEF {
        require_fixed(ty)?;
    }
    let long = match op.opcode() {
        G_IMPLICIT_DEF => b.undefined(ty.with_lanes(lanes)),
        _ => b.with_lanes(b.build_vector(&lanes_of(b, op)), lanes),
    };
    done(match lanes.is_multiple_of(ty.lanes()) {
        true => b.emit(&Operation::new(G_UNMERGE_VALUES, &vec![ty; (lanes / ty.lanes()) as usize], [long]))[0],
        false => b.raw(G_EXTRACT, ty, &[long.into(), Operand::Imm(0)]),
    })
}

/// Cuts the vector into pieces of `lanes` lanes first, and then each of those.
pub(crate) fn fewer_unmerge(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    if !b.ty(x).lanes().is_multiple_of(lanes) || !(lanes * b.bits(x)).is_multiple_of(ty.bits()) {
        return lower_unmerge(b, op);
    }
    done(b.chunks(x, lanes).iter().flat_map(|&chunk| b.unmerge(chunk, ty)).collect::<Regs>())
}

/// Cuts a padded vector, and drops the pieces of the padding.
pub(crate) fn more_unmerge(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    let x = op.reg(0);
    if !lanes.is_multiple_of(b.ty(x).lanes()) {
        return refuse("the long vector is not a whole number of the short one");
    }
    let results = vec![op.ty(); (lanes * b.bits(x) / op.ty().bits()) as usize];
    let pieces = b.emit(&Operation::new(G_UNMERGE_VALUES, &results, [b.with_lanes(x, lanes)]));
    done(Regs::from_slice(&pieces[..op.results().len()]))
}

/// Through the lanes if the target can take them out one by one, and otherwise through the bits.
pub(crate) fn lower_unmerge(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    let count = op.results().len() as u32;
    let whole = b.ty(x);
    if whole.is_scalable() {
        if ty.element() != whole.element() {
            return refuse("the pieces are not whole lanes");
        }
        let first_lane = |at: u32| Operand::Imm((at * ty.lanes()).into());
        return done(
            (0..count).map(|at| b.raw(G_EXTRACT_SUBVECTOR, ty, &[x.into(), first_lane(at)])).collect::<Regs>(),
        );
    }
    if ty.element() != whole.element() && ty.bits().is_multiple_of(whole.element_bits()) && !b.is_big_endian() {
        let chunks = b.chunks(x, ty.bits() / whole.element_bits());
        return done(chunks.iter().map(|&chunk| b.bitcast(ty, chunk)).collect::<Regs>());
    }
    if ty.element() != whole.element() {
        let pieces = b.unmerge(flatten(b, x), Type::scalar(ty.bits()));
        return done(pieces.iter().map(|&piece| unflatten(b, ty, piece)).collect::<Regs>());
    }
    let lanes: Regs = match () {
        () if ty.is_vector() => b.lanes(x),
        () if b.is_native(G_EXTRACT_VECTOR_ELT, &[Type::NONE, whole, Type::NONE]) => {
            (0..count).map(|at| b.extract_lane(x, at)).collect()
        }
        () => in_lane_order(b, b.unmerge(b.bitcast(Type::scalar(whole.bits()), x), ty.as_integers()))
            .iter()
            .map(|&lane| b.bitcast(ty, lane))
            .collect(),
    };
    done(lanes.chunks(ty.lanes() as usize).map(|group| b.build_vector(group)).collect::<Regs>())
}

/// A bitcast is a store and a load, so on a big-endian machine the first lane is the most significant.
fn in_lane_order(b: &Context<'_>, mut pieces: Regs) -> Regs {
    if b.is_big_endian() {
        pieces.reverse();
    }
    pieces
}

/// The bitcast of `x` to a scalar, without `G_BITCAST`.
pub(super) fn packed(b: &Context<'_>, x: Reg) -> Reg {
    let scalar = Type::scalar(b.ty(x).bits());
    if let Some(whole) = b.read(|f| f.packed_in(x)) {
        return b.trunc(scalar, plain_bits(b, whole));
    }
    if let Some(lane) = b.constant_of(x).filter(|_| b.ty(x).is_vector()) {
        return b.constant(scalar, lane.repeat(scalar.bits()));
    }
    b.merge(&in_lane_order(b, b.lanes(x).iter().map(|&lane| plain_bits(b, lane)).collect()))
}

/// Merges the lanes of the operand into one scalar, and cuts that into the lanes of the result.
pub(crate) fn lower_bitcast(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    if ty.is_scalable() {
        return scalable::bitcast(b, op);
    }
    let pieces = in_lane_order(b, b.unmerge(packed(b, x), ty.element().as_integers()));
    done(b.build_vector(&pieces.iter().map(|&piece| from_plain_bits(b, ty.element(), piece)).collect::<Regs>()))
}

/// A `bf16` is only a name for sixteen bits. This changes the name, by casts that their users fold away.
pub(crate) fn recast_half(b: &gisel_mir::Builder<'_>, ty: Type, x: Reg) -> Reg {
    b.apply(G_TRUNC, ty, &[b.anyext(Type::S32, x)])
}

pub(crate) fn plain_bits(b: &Context<'_>, x: Reg) -> Reg {
    if b.ty(x).element() == Type::BF16 { recast_half(b, b.ty(x).with_element(Type::S16), x) } else { b.as_integers(x) }
}

pub(crate) fn from_plain_bits(b: &Context<'_>, ty: Type, x: Reg) -> Reg {
    if ty.element() == Type::BF16 { recast_half(b, ty, x) } else { b.bitcast(ty, x) }
}

/// A bitcast of each piece, if the pieces are whole lanes on both sides.
pub(crate) fn fewer_bitcast(b: &Context<'_>, op: &Operation, index: usize, lanes: u32) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    let bits = lanes * if index == 0 { ty.element_bits() } else { b.bits(x) };
    if [ty, b.ty(x)].iter().any(|side| !side.is_vector() || !bits.is_multiple_of(side.element_bits()))
        || !ty.bits().is_multiple_of(bits)
    {
        return lower_bitcast(b, op);
    }
    let piece = ty.with_lanes(bits / ty.element_bits());
    done(b.build_vector(&b.chunks(x, bits / b.bits(x)).iter().map(|&chunk| b.bitcast(piece, chunk)).collect::<Regs>()))
}

/// Builds a vector of the same bits from lanes of another width.
pub(crate) fn bitcast(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    require_fixed(to)?;
    let width = to.element_bits();
    let source = b.ty(op.reg(0));
    let sources: Regs = op.all_regs().collect();
    let pieces: Regs = match (source.bits() % width, width % source.bits()) {
        (0, _) => sources.iter().map(|&x| b.bitcast(to.with_lanes(source.bits() / width), x)).collect(),
        (_, 0) => {
            let scalars: Regs = sources.iter().map(|&x| b.bitcast(Type::scalar(source.bits()), x)).collect();
            scalars
                .chunks((width / source.bits()) as usize)
                .map(|group| b.merge(&in_lane_order(b, group.into())))
                .collect()
        }
        _ => return refuse("neither width of lane divides the other"),
    };
    done(b.bitcast(op.ty(), b.build_vector(&pieces)))
}

/// A build vector inserts its lanes one by one, or merges their bits. The other opcodes become a build vector.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ty = op.ty();
    match op.opcode() {
        G_CONCAT_VECTORS if ty.is_scalable() && !b.is_native(G_INSERT_SUBVECTOR, &[ty, b.ty(op.reg(0))]) => {
            scalable::concat(b, op)
        }
        G_CONCAT_VECTORS if ty.is_scalable() => {
            let place = |whole: Reg, (at, piece): (usize, Reg)| {
                b.raw(
                    G_INSERT_SUBVECTOR,
                    ty,
                    &[whole.into(), piece.into(), Operand::Imm(at as i64 * i64::from(b.ty(piece).lanes()))],
                )
            };
            done(op.all_regs().enumerate().fold(b.undefined(ty), place))
        }
        G_SPLAT_VECTOR if ty.is_scalable() => done(from_lanes(b, ty, |_| lane_of(b, ty, op.reg(0)))?),
        G_STEP_VECTOR => {
            let step = b
                .read(|f| f.operand_value(op.sources()[0]))
                .unwrap_or_else(|| WideInt::zero(1))
                .sext(ty.element_bits());
            if ty.is_scalable() {
                return scalable::step_vector(b, ty, step);
            }
            let lanes: Regs = (0..ty.lanes()).map(|at| b.mul(b.constant(ty.element(), step.clone()), at)).collect();
            done(b.build_vector(&lanes))
        }
        G_BUILD_VECTOR if b.is_native(G_INSERT_VECTOR_ELT, &[ty, Type::NONE, Type::NONE]) => {
            let defined = op.all_regs().enumerate().filter(|&(_, lane)| !b.read(|f| f.is_undefined(lane)));
            done(defined.fold(b.undefined(ty), |vector, (at, lane)| b.insert_lane(vector, lane, at)))
        }
        G_BUILD_VECTOR => {
            let lanes = op.all_regs().map(|lane| b.as_integers(lane)).collect();
            done(b.bitcast(ty, b.merge(&in_lane_order(b, lanes))))
        }
        _ => done(b.build_vector(&lanes_of(b, op))),
    }
}

/// A load of the constant, with zeros for undefined lanes.
pub(crate) fn from_pool(b: &Context<'_>, op: &Operation) -> Rewritten {
    let value = |operand: &Operand| {
        b.read(|f| match operand.reg().map(|reg| (reg, f.defined_by(reg))) {
            None => f.operand_value(*operand),
            Some((_, Some((G_FCONSTANT, def)))) => f.operand_value(f.sources(def)[0]),
            Some((_, Some((G_IMPLICIT_DEF, _)))) => Some(WideInt::zero(op.ty().element_bits())),
            Some((reg, _)) => f.constant(reg),
        })
    };
    match op.sources().iter().map(value).collect::<Option<Vec<WideInt>>>() {
        Some(lanes) => done(b.load_pooled(op.ty(), &lanes)),
        None => refuse("a lane is not a constant"),
    }
}

/// A scalable splat of wider lanes. The way back is built with no folding, which would make a constant splat narrow again.
pub(crate) fn widen_splat(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let (ty, wide) = (op.ty(), op.ty().with_element(to));
    if ty.element_bits() > 1 {
        return done(b.apply(G_TRUNC, ty, &[b.splat(wide, b.anyext(to, plain_bits(b, op.reg(0))))]));
    }
    let (bits, zeros) = (b.splat(wide, b.zext(to, b.bit_of(op.reg(0)))), b.constant(wide, 0));
    done(b.raw(G_ICMP, ty, &[Operand::IntPredicate(gisel_mir::IntPredicate::Ne), bits.into(), zeros.into()]))
}
