//! Which rewrite made each instruction.

use gisel_mir::{Inst, Type};
use gisel_rules::{Decision, Pattern};

/// How many rewrites may follow from one another.
pub(crate) const MAX_DEPTH: u32 = 160;

/// A rewrite that was done.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    pub(crate) inst: Inst,
    /// `None` for a combine of artifacts, and for call lowering.
    pub(crate) decision: Option<Decision>,
    pub(crate) pattern: Option<&'static Pattern>,
    /// The type index that was widened in place, and the type that it had.
    pub(crate) widened: Option<(usize, Type)>,
    /// The index of the record that made `inst`.
    pub(crate) maker: u32,
    /// How many rewrites led to `inst`.
    pub(crate) depth: u32,
}

/// The maker of an instruction that no rule made.
const NO_RECORD: u32 = u32::MAX;

/// Where each instruction came from. It serves the limit on depth and the errors, and decides no code.
#[derive(Default)]
pub(crate) struct History {
    records: Vec<Record>,
    /// For each instruction, the index of the record that made it or last changed it.
    makers: Vec<u32>,
}

impl History {
    pub(crate) fn restart(&mut self, inst_count: usize) {
        self.records.clear();
        self.makers.clear();
        self.add_unrecorded(inst_count);
    }

    /// The record of one more rewrite of `inst`, unless too many have led to it.
    #[inline(always)]
    pub(crate) fn next_record(&self, inst: Inst, decision: Option<Decision>) -> Option<Record> {
        let maker = self.maker(inst);
        let depth = self.records.get(maker as usize).map_or(0, |maker| maker.depth + 1);
        (depth <= MAX_DEPTH).then_some(Record { inst, decision, pattern: None, widened: None, maker, depth })
    }

    fn maker(&self, inst: Inst) -> u32 {
        self.makers.get(inst.index()).copied().unwrap_or(NO_RECORD)
    }

    /// The rewrites that led to an instruction, the latest first. Each comes with itself and all that was done after it.
    pub(crate) fn ancestry(&self, inst: Inst) -> impl Iterator<Item = (&Record, &[Record])> {
        let record = |index: u32| Some((self.records.get(index as usize)?, &self.records[index as usize..]));
        std::iter::successors(record(self.maker(inst)), move |later| record(later.0.maker))
    }

    /// No rule made the instructions below the index `end` that have no maker yet.
    pub(crate) fn add_unrecorded(&mut self, end: usize) {
        self.makers.resize(end, NO_RECORD);
    }

    /// What made `inst` also made the instructions below the index `end` that have no maker yet.
    pub(crate) fn add_from_maker_of(&mut self, inst: Inst, end: usize) {
        self.makers.resize(end, self.maker(inst));
    }

    /// The record made all instructions below the index `end` that have no maker yet.
    #[inline]
    pub(crate) fn push(&mut self, record: Record, end: usize) {
        let index = self.records.len() as u32;
        self.makers.resize(end, index);
        if record.widened.is_some() {
            self.makers[record.inst.index()] = index;
        }
        self.records.push(record);
    }
}
