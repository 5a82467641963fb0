//! Loading or storing the parts of a value, where a move between the value and its parts costs more than an access.
//!
//! The two then lie in different register files: an `s128` in a vector register of AArch64 and its words, or an `s64`
//! in a float register of riscv32 and its words. The rule file says so through the [costs](gisel_rules::Subtarget::cost)
//! of `G_UNMERGE_VALUES`, `G_MERGE_VALUES` and `G_BUILD_VECTOR`.
//!
//! The new accesses are scalars that the target takes as they are, so no rule puts them together again.

use gisel_mir::{Function, Inst};
use gisel_rules::Action;
use smallvec::SmallVec;

use crate::prelude::*;
use crate::rewriter::{Outcome, Rewriter};

/// A value with more users is left whole, which keeps the cost of looking at them constant.
const MAX_USERS: u32 = 8;

/// The users of a value but for debug values, if there are few and each passes a test.
fn users_if_all(function: &Function, value: Reg, test: impl Fn(Inst) -> bool) -> Option<SmallVec<[Inst; 4]>> {
    if function.use_count(value) > MAX_USERS {
        return None;
    }
    let users = function.readers(value);
    users.map(|user| test(user).then_some(user)).collect()
}

/// Whether an artifact costs more than a load or a store of its parts.
pub(super) fn is_costly_move(r: &Rewriter<'_>, artifact: Opcode) -> bool {
    let access = match artifact {
        G_UNMERGE_VALUES => G_LOAD,
        G_MERGE_VALUES | G_BUILD_VECTOR => G_STORE,
        _ => return false,
    };
    r.config.subtarget().cost(artifact) > r.config.subtarget().cost(access)
}

/// Splits the accesses next to an artifact, and says whether it could.
#[inline(never)]
pub(super) fn split_accesses(r: &mut Rewriter<'_>, artifact: Inst) -> Outcome<bool> {
    let found = match r.function.opcode(artifact) {
        G_UNMERGE_VALUES => load_before(r, artifact),
        _ => stores_after(r, artifact),
    };
    let Some((accesses, whole, part)) = found else { return Ok(false) };
    let action = match whole.is_vector() {
        true if part == whole.element() => Action::Fewer(0, part),
        false if r.info.word().is_some_and(|word| word.0 == part) => Action::Split(part),
        _ => return Ok(false),
    };
    if accesses.is_empty() || !accesses.iter().all(|&access| can_split(r, access, whole, part)) {
        return Ok(false);
    }
    for access in accesses {
        r.rewrite(access, None, |b| b.perform(action, &b.read(|f| f.operation(access))))?;
    }
    Ok(true)
}

/// The load that an unmerge reads, with its type and that of a part, if it is only ever read in such parts.
fn load_before(r: &Rewriter<'_>, unmerge: Inst) -> Option<(SmallVec<[Inst; 4]>, Type, Type)> {
    let function = &*r.function;
    let value = function.source_reg(unmerge, 0)?;
    let (_, load) = function.defined_by(value).filter(|def| def.0 == G_LOAD)?;
    let part_of = |inst: Inst| function.results(inst).next().map(|part| function.ty(part).plain());
    users_if_all(function, value, |user| {
        function.opcode(user) == G_UNMERGE_VALUES && part_of(user) == part_of(unmerge)
    })?;
    if stays_in_vectors(r, unmerge) {
        return None;
    }
    Some((SmallVec::from_slice(&[load]), function.ty(value).plain(), part_of(unmerge)?))
}

/// Whether the parts only become elements of other vectors, and so never leave their register file.
fn stays_in_vectors(r: &Rewriter<'_>, unmerge: Inst) -> bool {
    let function = &*r.function;
    let builds_vector = |user: Inst| function.opcode(user) == G_BUILD_VECTOR;
    !is_costly_move(r, G_BUILD_VECTOR)
        && function.results(unmerge).all(|part| users_if_all(function, part, builds_vector).is_some())
}

/// The stores of a merge or a build vector that nothing else reads, with its type and that of a part.
/// A constant is stored whole.
fn stores_after(r: &Rewriter<'_>, merge: Inst) -> Option<(SmallVec<[Inst; 4]>, Type, Type)> {
    let function = &*r.function;
    let value = function.results(merge).next().filter(|&value| !function.ty(value).is_pointer())?;
    let is_known =
        |part: Reg| matches!(function.defined_by(part), Some((G_CONSTANT | G_FCONSTANT | G_IMPLICIT_DEF, _)));
    if function.ty(value).is_vector() && function.source_regs(merge).all(is_known) {
        return None;
    }
    let stores = users_if_all(function, value, |user| function.opcode(user) == G_STORE)?;
    Some((stores, function.ty(value).plain(), function.ty(function.source_reg(merge, 0)?).plain()))
}

fn can_split(r: &mut Rewriter<'_>, access: Inst, whole: Type, part: Type) -> bool {
    let function = &*r.function;
    let (&[memory], Some(address)) = (function.memory(access), function.source_regs(access).next_back()) else {
        return false;
    };
    let is_plain = !memory.is_volatile() && !memory.is_atomic() && !function.is_in_bundle(access);
    // The second part has the least alignment.
    let piece = memory.part(part.bytes().into(), part);
    let query = gisel_rules::Query::new(function.opcode(access), &[part, function.ty(address)]).with_memory(piece);
    is_plain && memory.ty().bits() == whole.bits() && part.bits().is_multiple_of(8) && r.info.is_selected(&query)
}
