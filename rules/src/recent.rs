//! The quick way to a verdict that was given before: a small key, and one probe.

use std::hash::BuildHasher;

use gisel_mir::{Function, Inst, Type};

use crate::Verdict;
use crate::query::{Access, Shape, known_value};

const SLOTS: usize = 1 << 12;

/// The latest verdict for each hash of a key. The verdicts lie close together, for the processor's cache.
pub(crate) struct Recent {
    slots: Box<[u16; SLOTS]>,
    verdicts: Vec<(Key, Verdict)>,
}

impl Default for Recent {
    fn default() -> Self {
        Recent { slots: Box::new([0; SLOTS]), verdicts: Vec::new() }
    }
}

impl Recent {
    #[inline(always)]
    pub(crate) fn get(&self, key: &Key) -> Option<&Verdict> {
        let (found, verdict) = self.verdicts.get(usize::from(self.slots[key.slot()]))?;
        (found == key).then_some(verdict)
    }

    pub(crate) fn insert(&mut self, key: Key, verdict: Verdict) {
        if self.verdicts.len() == SLOTS {
            self.verdicts.clear();
        }
        self.slots[key.slot()] = self.verdicts.len() as u16;
        self.verdicts.push((key, verdict));
    }
}

/// The whole of a query that reads at most one value, in a form that is quick to make and to compare.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    /// The third is the type in memory, if there is one.
    types: [Type; 3],
    /// From the low bit: the opcode (12 bits), the access (15), the constant sources (4), whether there is a
    /// value (1), the flags (32).
    rest: u64,
    value: i64,
}

impl Key {
    pub(crate) const MAX_SOURCES: usize = 4;

    #[inline(always)]
    pub(crate) fn of_types(function: &Function, inst: Inst, shape: &Shape) -> Key {
        let third = if shape.type_count == 3 { shape.type_at(2, function, inst) } else { Type::NONE };
        let types = [shape.type_at(0, function, inst), shape.type_at(1, function, inst), third];
        Key { types, rest: function.opcode(inst).index() as u64, value: 0 }
    }

    #[inline(always)]
    fn slot(&self) -> usize {
        rustc_hash::FxBuildHasher.hash_one(self) as usize % SLOTS
    }

    /// Adds whatever else the rules read.
    #[inline(always)]
    pub(crate) fn with_facts(mut self, function: &Function, inst: Inst, shape: &Shape) -> Key {
        let reads = shape.reads;
        self.rest |= u64::from((function.flags(inst) & reads.flags).bits()) << 32;
        if let (true, &[memory, ..]) = (reads.memory, function.memory(inst)) {
            let Access { ty, align, volatile, ordering, failure_ordering } = memory.into();
            let orderings = (ordering as u64) << 4 | failure_ordering as u64;
            self.rest |=
                (1 << 14 | u64::from(volatile) << 13 | orderings << 5 | u64::from(align.trailing_zeros())) << 12;
            self.types[2] = ty;
        }
        for (index, &source) in function.sources(inst).iter().take(reads.source_count()).enumerate() {
            let is_read = (reads.constants | reads.values) >> index & 1 == 1;
            let Some(value) = is_read.then(|| known_value(function, source)).flatten() else { continue };
            self.rest |= 1 << (27 + index);
            if let Some(value) = value.filter(|_| reads.values >> index & 1 == 1) {
                (self.value, self.rest) = (value, self.rest | 1 << 31);
            }
        }
        self
    }
}
