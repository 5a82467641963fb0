//! `more` and `fewer`: padding vectors and cutting them up. The opcode table says which operations go lane by lane.

use gisel_mir::Properties;

use super::phi;
use crate::lower::memory::access;
use crate::lower::retype::{no_such_action, on_pieces, type_at};
use crate::lower::vector::{build, element, reduce, scalable, shuffle};
use crate::prelude::*;

/// The operation on pieces of at most `lanes` lanes.
pub(super) fn fewer(b: &Context<'_>, op: &Operation, index: usize, lanes: u32) -> Rewritten {
    let opcode = op.opcode();
    // A scalable vector can only be cut into equal pieces.
    let whole = type_at(b, op, index).filter(|ty| ty.is_scalable()).map(Type::lanes);
    let lanes = whole
        .and_then(|whole| (1..=lanes).rfind(|&lanes| whole.is_multiple_of(lanes) && lanes.is_power_of_two()))
        .unwrap_or(lanes);
    match opcode {
        G_PHI => phi::in_pieces(b, op, |x| b.chunks(x, lanes), |pieces| b.concat(pieces)),
        G_LOAD | G_ZEXTLOAD | G_SEXTLOAD | G_STORE if index == 0 => access::fewer(b, op, lanes),
        G_BUILD_VECTOR | G_BUILD_VECTOR_TRUNC | G_CONCAT_VECTORS | G_SPLAT_VECTOR => build::fewer(b, op, lanes),
        G_UNMERGE_VALUES if index == 1 => build::fewer_unmerge(b, op, lanes),
        G_EXTRACT_VECTOR_ELT | G_INSERT_VECTOR_ELT => element::fewer(b, op, lanes),
        G_SHUFFLE_VECTOR => shuffle::fewer(b, op, lanes),
        G_BITCAST => build::fewer_bitcast(b, op, index, lanes),
        _ if opcode.reduced_by().is_some() => reduce::fewer(b, op, lanes),
        _ if opcode.is(Properties::LANEWISE) => done(on_pieces(b, op, lanes)),
        _ => no_such_action("cut", op, index),
    }
}

/// The operation on vectors that are padded to `lanes` lanes. The extra results are dropped.
pub(super) fn more(b: &Context<'_>, op: &Operation, index: usize, lanes: u32) -> Rewritten {
    let opcode = op.opcode();
    let ty = op.ty();
    if type_at(b, op, index).is_some_and(|own| own.is_scalable() && !lanes.is_multiple_of(own.lanes())) {
        return refuse("a scalable vector can only be padded to a multiple of its lanes");
    }
    match opcode {
        G_PHI => phi::converted(b, op, |x| b.with_lanes(x, lanes), |long| b.with_lanes(long, ty.lanes())),
        G_LOAD | G_STORE if index == 0 && type_at(b, op, 0).is_some_and(Type::is_scalable) => {
            scalable::padded_access(b, op, lanes)
        }
        G_LOAD if index == 0 => access::load_more(b, op, lanes),
        G_BUILD_VECTOR | G_CONCAT_VECTORS | G_IMPLICIT_DEF => build::more(b, op, lanes),
        G_UNMERGE_VALUES if index == 1 => build::more_unmerge(b, op, lanes),
        G_EXTRACT_VECTOR_ELT => done(b.emit(&op.clone().with_source(0, b.with_lanes(op.reg(0), lanes)))),
        G_SHUFFLE_VECTOR => shuffle::more(b, op, lanes),
        _ if opcode.reduced_by().is_some() => reduce::more(b, op, lanes),
        _ if opcode.is(Properties::MAY_TRAP) && ty.is_scalable() => {
            refuse("the padding of a scalable vector could trap")
        }
        _ if opcode.is(Properties::LANEWISE) || opcode == G_INSERT_VECTOR_ELT => done(padded(b, op, lanes)),
        _ => no_such_action("pad", op, index),
    }
}

/// An operation that can trap repeats its first lane, since undefined lanes could make it trap.
fn padded(b: &Context<'_>, op: &Operation, lanes: u32) -> Regs {
    let mut long = op.clone();
    let old = op.ty().lanes();
    for source in long.sources_mut() {
        let Some(x) = source.reg().filter(|&x| b.ty(x).same_shape(op.ty())) else { continue };
        *source = Operand::from(match op.opcode().is(Properties::MAY_TRAP) {
            true => {
                let mut all = b.lanes(x);
                all.resize(lanes as usize, all[0]);
                b.build_vector(&all)
            }
            false => b.with_lanes(x, lanes),
        });
    }
    long.results_mut().iter_mut().for_each(|result| *result = result.with_lanes(lanes));
    b.build(&long).iter().map(|&result| b.with_lanes(result, old)).collect()
}
