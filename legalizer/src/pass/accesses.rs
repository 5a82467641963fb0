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

use super::Pass;
use super::failure::Outcome;
use crate::prelude::*;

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

impl Pass<'_> {
    /// Whether an artifact costs more than a load or a store of its parts.
    pub(super) fn is_costly_move(&self, artifact: Opcode) -> bool {
        let access = match artifact {
            G_UNMERGE_VALUES => G_LOAD,
            G_MERGE_VALUES | G_BUILD_VECTOR => G_STORE,
            _ => return false,
        };
        self.config.subtarget().cost(artifact) > self.config.subtarget().cost(access)
    }

    /// Splits the accesses next to an artifact, and says whether it could.
    #[inline(never)]
    pub(super) fn split_accesses(&mut self, artifact: Inst) -> Outcome<bool> {
        let found = match self.function.opcode(artifact) {
            G_UNMERGE_VALUES => self.load_before(artifact),
            _ => self.stores_after(artifact),
        };
        let Some((accesses, whole, part)) = found else { return Ok(false) };
        let action = match whole.is_vector() {
            true if part == whole.element() => Action::Fewer(0, part),
            false if self.oracle.word().is_some_and(|word| word.0 == part) => Action::Split(part),
            _ => return Ok(false),
        };
        if accesses.is_empty() || !accesses.iter().all(|&access| self.can_split(access, whole, part)) {
            return Ok(false);
        }
        for access in accesses {
            self.rewrite(access, None, |b| b.perform(action, &b.read(|f| f.operation(access))))?;
        }
        Ok(true)
    }

    /// The load that an unmerge reads, with its type and that of a part, if it is only ever read in such parts.
    fn load_before(&self, unmerge: Inst) -> Option<(SmallVec<[Inst; 4]>, Type, Type)> {
        let function = &*self.function;
        let value = function.source_reg(unmerge, 0)?;
        let (_, load) = function.defined_by(value).filter(|def| def.0 == G_LOAD)?;
        let part_of = |inst: Inst| function.results(inst).next().map(|part| function.ty(part).plain());
        users_if_all(function, value, |user| {
            function.opcode(user) == G_UNMERGE_VALUES && part_of(user) == part_of(unmerge)
        })?;
        if self.stays_in_vectors(unmerge) {
            return None;
        }
        Some((SmallVec::from_slice(&[load]), function.ty(value).plain(), part_of(unmerge)?))
    }

    /// Whether the parts only become elements of other vectors, and so never leave their register file.
    fn stays_in_vectors(&self, unmerge: Inst) -> bool {
        let function = &*self.function;
        let builds_vector = |user: Inst| function.opcode(user) == G_BUILD_VECTOR;
        !self.is_costly_move(G_BUILD_VECTOR)
            && function.results(unmerge).all(|part| users_if_all(function, part, builds_vector).is_some())
    }

    /// The stores of a merge or a build vector that nothing else reads, with its type and that of a part.
    /// A constant is stored whole.
    fn stores_after(&self, merge: Inst) -> Option<(SmallVec<[Inst; 4]>, Type, Type)> {
        let function = &*self.function;
        let value = function.results(merge).next().filter(|&value| !function.ty(value).is_pointer())?;
        let is_known =
            |part: Reg| matches!(function.defined_by(part), Some((G_CONSTANT | G_FCONSTANT | G_IMPLICIT_DEF, _)));
        if function.ty(value).is_vector() && function.source_regs(merge).all(is_known) {
            return None;
        }
        let stores = users_if_all(function, value, |user| function.opcode(user) == G_STORE)?;
        Some((stores, function.ty(value).plain(), function.ty(function.source_reg(merge, 0)?).plain()))
    }

    fn can_split(&mut self, access: Inst, whole: Type, part: Type) -> bool {
        let function = &*self.function;
        let (&[memory], Some(address)) = (function.memory(access), function.source_regs(access).next_back()) else {
            return false;
        };
        let is_plain = !memory.is_volatile() && !memory.is_atomic() && !function.is_in_bundle(access);
        // The second part has the least alignment.
        let piece = memory.part(part.bytes().into(), part);
        let query = gisel_rules::Query::new(function.opcode(access), &[part, function.ty(address)]).with_memory(piece);
        is_plain
            && memory.ty().bits() == whole.bits()
            && part.bits().is_multiple_of(8)
            && self.oracle.is_selected(&query)
    }
}
