//! Casts between address spaces.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Operation, Reg, Type};
use gisel_legalizer::{Context, Refusal, Rewritten, done, refuse};

use super::{S32, S64, arguments, arguments_of, callee, classed, features, halves, info_number, require};

const FLAT: u32 = 0;
const LOCAL: u32 = 3;
const PRIVATE: u32 = 5;
const CONSTANT_32: u32 = 6;

/// The high half of the flat addresses that reach LDS or private memory.
fn aperture(b: &Context<'_>, space: u32) -> Result<Reg, Refusal> {
    if b.config().has(features::GFX1250_INSTS) && space == PRIVATE {
        return refuse("the flat addresses of private memory on GFX12.5 are not supported");
    }
    if !b.config().has(features::GFX9_INSTS) {
        let stored = arguments::stored_aperture(b, space == LOCAL);
        return stored.map_or_else(|| refuse("the function gets neither hidden arguments nor the queue"), Ok);
    }
    let base = classed(b, S64, "sreg_64");
    b.copy(base.into(), b.physical(if space == LOCAL { "src_shared_base" } else { "src_private_base" }));
    Ok(halves(b, base).1)
}

/// A 32-bit constant pointer, with the high half that the function's attributes give all of them.
pub(super) fn lengthened(b: &Context<'_>, ty: Type, short: Reg) -> Reg {
    let high = b.constant(S32, info_number(b, "highBitsOf32BitAddress").unwrap_or(0));
    b.apply(G_MERGE_VALUES, ty, &[b.as_integers(short), high])
}

/// Null is 0 in the flat space and all ones in LDS and private memory, and a cast keeps it null.
pub(super) fn cast_address(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x] = arguments_of(op, 1)?;
    let to = op.ty();
    let from = b.ty(x);
    require(from.is_pointer() && to.is_pointer(), "it casts one pointer")?;
    let never_null =
        op.opcode() != G_ADDRSPACE_CAST || b.read(|f| f.defined_by(x)).is_some_and(|def| def.0 == G_FRAME_INDEX);
    let keeping_null =
        |value: Reg, old: i32, new: i32| if never_null { value } else { b.select(b.ne(x, old), value, new) };
    let low_half = || b.bitcast(to, b.unmerge(x, S32)[0]);
    done(match (from.address_space(), to.address_space()) {
        _ if from.bits() == 64 && to.bits() == 64 => b.bitcast(to, x),
        (Some(FLAT), Some(LOCAL | PRIVATE)) => keeping_null(low_half(), 0, -1),
        (Some(space @ (LOCAL | PRIVATE)), Some(FLAT)) => {
            keeping_null(b.apply(G_MERGE_VALUES, to, &[b.as_integers(x), aperture(b, space)?]), -1, 0)
        }
        (_, Some(CONSTANT_32)) if from.bits() == 64 => low_half(),
        (Some(CONSTANT_32), _) if to.bits() == 64 => lengthened(b, to, x),
        // No address lies in both spaces.
        _ => b.undefined(to),
    })
}

pub(super) fn is_in_segment(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [address] = arguments_of(op, 1)?;
    require(b.ty(address).is_pointer() && b.bits(address) == 64, "it takes a flat pointer")?;
    done(b.eq(halves(b, address).1, aperture(b, if callee(b) == "is.shared" { LOCAL } else { PRIVATE })?))
}

/// The stack pointer counts the bytes of the whole wave, and a pointer those of one lane.
pub(super) fn save_stack(b: &Context<'_>, op: &Operation) -> Rewritten {
    done(b.target("G_AMDGPU_WAVE_ADDRESS", op.results(), &[b.physical("sgpr32")]))
}
