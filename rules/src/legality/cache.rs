//! The legality cache.
//!
//! It maps the types and the memory operand of an instruction to a small decision tree. Most trees are one decision.
//! Where the rules also asked about a flag or a constant, the tree asks the same question, and has a branch for each
//! answer so far. Rules are deterministic, so the same answers lead them to the same next question and in the end to
//! the same decision. That makes a cached decision right whatever was asked before it.
//!
//! Most instructions are legal for their key alone. Those keys are also in a small table, which takes one load.

use std::hash::{BuildHasher, Hash, Hasher};

use gisel_mir::{AtomicOrdering, Type};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::query::{Access, Answer, Fact};
use crate::{Action, Decision};

/// What is known of an instruction before any question is asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key {
    pub(crate) types: [Type; 3],
    memory_type: Type,
    /// The rest of the memory operand, as one number that is quick to compare. It is zero if there is none.
    access: u32,
    /// How many of the rules are passed over, since a pattern among them did not apply.
    pub(crate) skipped: u32,
}

impl Key {
    #[inline(always)]
    pub(crate) fn new(types: [Type; 3], memory: Option<Access>) -> Self {
        let number = |access: Access| {
            let fields = [access.ordering as u8, access.failure_ordering as u8, access.volatile.into()];
            u32::from_le_bytes([access.align.trailing_zeros() as u8 + 1, fields[0], fields[1], fields[2]])
        };
        let (memory_type, access) = memory.map_or((Type::NONE, 0), |access| (access.ty, number(access)));
        Key { types, memory_type, access, skipped: 0 }
    }

    pub(crate) fn memory(&self) -> Option<Access> {
        let [log_align, ordering, failure_ordering, volatile] = self.access.to_le_bytes();
        Some(Access {
            ty: self.memory_type,
            align: 1 << log_align.checked_sub(1)?,
            volatile: volatile != 0,
            ordering: AtomicOrdering::ALL[usize::from(ordering)],
            failure_ordering: AtomicOrdering::ALL[usize::from(failure_ordering)],
        })
    }

    /// What is hashed. The rest seldom tells two keys apart, and is only compared.
    #[inline(always)]
    fn summary(&self) -> u64 {
        let [first, second, _] = self.types.map(Type::to_bits);
        first.wrapping_add(second.wrapping_mul(9)).wrapping_add(self.access.into())
    }

    /// The same key for the rules after the first `skipped`.
    pub(crate) fn skipping(self, skipped: u32) -> Self {
        Key { skipped, ..self }
    }
}

impl Hash for Key {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.summary());
    }
}

enum Tree {
    Decision(Decision),
    Ask(Fact, FxHashMap<Answer, Tree>),
}

/// The decisions on one opcode or intrinsic.
pub(crate) struct LegalityCache {
    trees: FxHashMap<Key, Tree>,
    /// Keys that are legal whatever the facts are, each at its [`slot`]. One that finds it taken is only in `trees`.
    legal: [Key; SLOTS],
}

const SLOTS: usize = 16;
/// What a free slot holds. No opcode has so many rules.
const NO_KEY: Key = Key { types: [Type::NONE; 3], memory_type: Type::NONE, access: 0, skipped: u32::MAX };

#[inline(always)]
fn slot(key: &Key) -> usize {
    FxBuildHasher.hash_one(key) as usize % SLOTS
}

impl Default for LegalityCache {
    fn default() -> Self {
        LegalityCache { trees: FxHashMap::default(), legal: [NO_KEY; SLOTS] }
    }
}

impl LegalityCache {
    /// Whether the key is known to be legal with no question asked.
    #[inline(always)]
    pub(crate) fn is_plainly_legal(&self, key: &Key) -> bool {
        self.legal[slot(key)] == *key
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: &Key, answer: impl Fn(Fact) -> Answer) -> Option<&Decision> {
        let mut tree = self.trees.get(key)?;
        loop {
            match tree {
                Tree::Decision(decision) => return Some(decision),
                Tree::Ask(fact, branches) => tree = branches.get(&answer(*fact))?,
            }
        }
    }

    /// `asked` is each fact that the rules read on the way to `decision`, in order, with its answer.
    pub(crate) fn insert(&mut self, key: Key, asked: &[(Fact, Answer)], decision: Decision) {
        if asked.is_empty() && decision.action == Action::Legal && self.legal[slot(&key)] == NO_KEY {
            self.legal[slot(&key)] = key;
        }
        let node = |depth: usize| match asked.get(depth) {
            Some(&(fact, _)) => Tree::Ask(fact, FxHashMap::default()),
            None => Tree::Decision(decision),
        };
        let mut tree = self.trees.entry(key).or_insert_with(|| node(0));
        for (depth, &(fact, answer)) in asked.iter().enumerate() {
            let Tree::Ask(known, branches) = tree else { unreachable!("the rules asked nothing more before") };
            assert_eq!(*known, fact, "the same answers lead the rules to the same question");
            tree = branches.entry(answer).or_insert_with(|| node(depth + 1));
        }
    }
}
