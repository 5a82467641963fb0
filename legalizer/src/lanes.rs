//! What a target's [`Semantics`](crate::Semantics) see of a wave.

use gisel_mir::WideInt;

/// How an instruction changes the set of lanes that run.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum LaneMode {
    /// It does not.
    Plain,
    /// Its sources are computed in every lane.
    WholeWave,
    /// Its sources are computed in every quad that has an active lane.
    WholeQuads,
    /// Its first source is computed in the active lanes alone, even if it runs in all.
    FillsInactive,
}

/// The lanes of a wave at one instruction.
#[derive(Clone, Copy, Debug)]
pub struct Lanes<'a> {
    count: usize,
    active: u64,
    running: u64,
    sources: &'a [Vec<WideInt>],
}

impl<'a> Lanes<'a> {
    /// `count` lanes, with masks of those that are active and of those that run, and each register source in each lane.
    pub fn new(count: usize, (active, running): (u64, u64), sources: &'a [Vec<WideInt>]) -> Self {
        Lanes { count, active, running, sources }
    }

    /// The number of lanes.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether the program has a lane switched on.
    pub fn is_active(&self, lane: usize) -> bool {
        lane < self.count && self.active >> lane & 1 == 1
    }

    /// Whether a lane runs this instruction: an active one, or another in whole-wave or whole-quad mode.
    pub fn is_running(&self, lane: usize) -> bool {
        lane < self.count && self.running >> lane & 1 == 1
    }

    /// A register source in a lane, counting only the sources that are registers.
    pub fn source(&self, index: usize, lane: usize) -> Option<&'a WideInt> {
        self.sources.get(index)?.get(lane)
    }
}
