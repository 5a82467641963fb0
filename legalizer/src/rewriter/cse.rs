//! CSE within a block, of the instructions that the pass made. Of the input's, only constants take part.

use std::hash::{Hash, Hasher};

use gisel_mir::{Block, Function, Inst, Properties};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxHasher;

use crate::prelude::*;

/// The first instruction to compute each value, with its hash.
pub(crate) type Expressions = HashTable<(u64, Inst)>;

/// What the pass added to a block.
#[derive(Clone, Copy, Default)]
pub(crate) struct Additions {
    /// How many instructions could repeat another.
    pure: u32,
    has_constant: bool,
    pub(crate) has_target_instruction: bool,
}

impl Additions {
    pub(crate) fn by_block(function: &Function, first_new: usize) -> Vec<Additions> {
        let mut all = vec![Additions::default(); function.block_capacity()];
        for inst in function.insts_since(first_new) {
            let Some(block) = function.block_of(inst) else { continue };
            let added = &mut all[block.index()];
            let opcode = function.opcode(inst);
            added.pure += u32::from(is_pure(opcode));
            added.has_constant |= is_constant(opcode);
            added.has_target_instruction |= opcode == TARGET;
        }
        all
    }
}

fn is_constant(opcode: Opcode) -> bool {
    matches!(opcode, G_CONSTANT | G_IMPLICIT_DEF)
}

fn is_pure(opcode: Opcode) -> bool {
    let impure = Properties::SIDE_EFFECTS | Properties::LOADS | Properties::STORES | Properties::CONVERGENT;
    opcode.is_generic() && !opcode.is(impure) && !matches!(opcode, G_PHI | G_CONSTANT_FOLD_BARRIER)
}

pub(crate) fn run(function: &mut Function, block: Block, added: Additions, first_new: usize, seen: &mut Expressions) {
    let Additions { pure: mut remaining, has_constant, .. } = added;
    if remaining <= 1 && !has_constant {
        return;
    }
    // Clearing takes time for the whole capacity, which one large block must not cost all later ones.
    if seen.capacity() > 64 * (remaining as usize + 16) {
        *seen = Expressions::new();
    }
    seen.clear();
    let mut next = function.insts(block).next();
    while let Some(inst) = next.filter(|_| remaining > 0) {
        next = function.next(inst);
        if inst.index() >= first_new && is_pure(function.opcode(inst)) {
            remaining -= 1;
        } else if !has_constant || !is_constant(function.opcode(inst)) || function.is_in_bundle(inst) {
            continue;
        }
        let Some(hash) = expression_hash(function, inst) else { continue };
        let is_repeated = |&(other, earlier): &(u64, Inst)| other == hash && is_same_value(function, earlier, inst);
        match seen.entry(hash, is_repeated, |entry| entry.0) {
            Entry::Occupied(earlier) => replace_with_earlier(function, inst, earlier.get().1),
            Entry::Vacant(slot) => _ = slot.insert((hash, inst)),
        }
    }
}

#[inline(always)]
fn expression_hash(function: &Function, inst: Inst) -> Option<u64> {
    let (results, sources) = function.operands(inst).split_at(function.result_count(inst));
    let result = results.first()?.reg().filter(|&result| function.reg_class(result).is_none())?;
    let mut hasher = FxHasher::default();
    (function.opcode(inst).index(), function.ty(result)).hash(&mut hasher);
    for &source in sources {
        match source {
            Operand::Reg(source) => source.reg().hash(&mut hasher),
            Operand::Int(_, value) => value.hash(&mut hasher),
            other => other.hash(&mut hasher),
        }
    }
    Some(hasher.finish())
}

fn is_same_value(function: &Function, earlier: Inst, inst: Inst) -> bool {
    let is_plain = |reg| function.reg_class(reg).is_none();
    let fits = |(a, b)| function.ty(a) == function.ty(b) && is_plain(a) && is_plain(b);
    function.opcode(earlier) == function.opcode(inst)
        && function.sources(earlier) == function.sources(inst)
        && function.result_count(earlier) == function.result_count(inst)
        && function.results(inst).zip(function.results(earlier)).all(fits)
}

/// The earlier instruction keeps only the flags that both have.
fn replace_with_earlier(function: &mut Function, inst: Inst, earlier: Inst) {
    function.set_flags(earlier, function.flags(earlier) & function.flags(inst));
    for at in 0..function.result_count(inst) {
        if let (Some(old), Some(new)) = (function.operands(inst)[at].reg(), function.operands(earlier)[at].reg()) {
            function.replace_uses(old, new);
        }
    }
    function.erase(inst);
}
