//! The blocks of `malloc`.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::semantics::{Step, Stop};

/// Enough for any scalar.
const ALIGN: u64 = 16;

/// A block that is freed serves the next request of its size.
#[derive(Default)]
pub(super) struct Heap {
    untouched: Range<u64>,
    /// The size of each block that is in use, by its address.
    live: FxHashMap<u64, u64>,
    /// The addresses of the freed blocks, by their size.
    freed: FxHashMap<u64, Vec<u64>>,
}

/// A block, and whether its memory was in use before.
pub(super) struct Allocation {
    pub(super) address: u64,
    pub(super) is_reused: bool,
}

impl Heap {
    pub(super) fn new(room: Range<u64>) -> Self {
        Heap { untouched: room.start.next_multiple_of(ALIGN)..room.end, ..Self::default() }
    }

    /// `None` if there is no room.
    pub(super) fn allocate(&mut self, size: u64) -> Option<Allocation> {
        let size = size.max(1).checked_next_multiple_of(ALIGN)?;
        let reused = self.freed.get_mut(&size).and_then(Vec::pop);
        let address = reused.unwrap_or(self.untouched.start);
        if reused.is_none() {
            self.untouched.start = address.checked_add(size).filter(|&end| end <= self.untouched.end)?;
        }
        self.live.insert(address, size);
        Some(Allocation { address, is_reused: reused.is_some() })
    }

    pub(super) fn size_of(&self, address: u64) -> Step<u64> {
        self.live.get(&address).copied().ok_or(Stop::Undefined("`free` or `realloc` of what is not allocated"))
    }

    /// A null pointer frees nothing.
    pub(super) fn free(&mut self, address: u64) -> Step<()> {
        if address != 0 {
            let size = self.size_of(address)?;
            self.live.remove(&address);
            self.freed.entry(size).or_default().push(address);
        }
        Ok(())
    }
}
