//! Which bytes new code may touch, and when.
//!
//! - It reads only what the old code accessed, or what lies in the same aligned block and so in the same page.
//! - It writes only what the old code wrote, even the same value, since another thread may be writing the rest.
//!   An atomic update loses no such write.
//! - No read moves up past an acquire, and no write moves down past a release.

use std::collections::BTreeMap;

use gisel_legalizer::mir::AtomicOrdering::{self, Acquire, Release};

use super::Obligation;
use super::effects::{Pair, overlaps};
use crate::interpreter::execution::Regions;
use crate::semantics::bits::Bits;
use crate::semantics::memory::byte_address;
use crate::semantics::trace::{Span, Trace};

/// The longest write of which each byte is looked at, and not only the first and the last.
const MAX_BYTES: u32 = 64;

/// Runs of bytes, each with the index of the first span that has it.
struct Footprint<B> {
    /// By start and length.
    known: BTreeMap<(u64, u32), usize>,
    longest: u32,
    symbolic: Vec<(B, u32, usize)>,
}

impl<B: Bits> Footprint<B> {
    /// `length` says how many bytes of a span count, if any.
    fn of(trace: &Trace<B>, length: impl Fn(&Span<B>) -> Option<u32>) -> Self {
        let mut footprint = Footprint { known: BTreeMap::new(), longest: 0, symbolic: Vec::new() };
        for (index, span) in trace.spans.iter().enumerate() {
            let Some(bytes) = length(span) else { continue };
            match span.start.known().and_then(|start| start.to_u64()) {
                Some(start) => {
                    footprint.known.entry((start, bytes)).or_insert(index);
                    footprint.longest = footprint.longest.max(bytes);
                }
                None => footprint.symbolic.push((span.start.clone(), bytes, index)),
            }
        }
        footprint
    }

    /// One bit: whether some bytes overlap one of the first `count` spans.
    fn reaches(&self, start: &B, bytes: u32, count: usize) -> B {
        let (low, high) = match start.known().and_then(|start| start.to_u64()) {
            Some(start) => (start.saturating_sub(self.longest.into()), start.saturating_add(u64::from(bytes) - 1)),
            None => (0, u64::MAX),
        };
        let near = self.known.range((low, 0)..=(high, u32::MAX)).rev();
        let near = near.map(|(&(start, bytes), &index)| (B::number(64, start.into()), bytes, index));
        let mut any = B::flag(false);
        for (other, other_bytes, _) in near.chain(self.symbolic.iter().cloned()).filter(|run| run.2 < count) {
            any = any.or(&overlaps((start, bytes), (&other, other_bytes)));
            if any.invert().is_clear() {
                break;
            }
        }
        any
    }

    /// One bit: whether each of these offsets from `start` lies in one of the first `count` spans.
    fn holds(&self, start: &B, offsets: impl IntoIterator<Item = u32>, count: usize) -> B {
        offsets
            .into_iter()
            .fold(B::flag(true), |all, offset| all.and(&self.reaches(&byte_address(start, offset), 1, count)))
    }

    fn holds_all(&self, span: &Span<B>, count: usize) -> B {
        match span.bytes {
            ..=MAX_BYTES => self.holds(&span.start, 0..span.bytes, count),
            _ => self.holds(&span.start, [0, span.bytes - 1], count),
        }
    }

    /// One bit: whether a read cannot fault where the first `count` spans did not.
    fn allows_read(&self, span: &Span<B>, count: usize) -> B {
        let misalignment = span.start.and(&span.start.like(i128::from(span.bytes.next_power_of_two()) - 1));
        let is_in_same_block = misalignment.any().invert().and(&self.reaches(&span.start, span.bytes, count));
        is_in_same_block.or(&self.holds(&span.start, [0, span.bytes - 1], count))
    }
}

/// For the span at `index` of one side, how many the other side has up to the next pair that has an ordering.
fn limit(pairs: &[&Pair], side: usize, index: usize) -> Option<usize> {
    pairs.get(pairs.partition_point(|pair| pair.spans[side] <= index)).map(|pair| pair.spans[1 - side])
}

pub(super) fn compare<B: Bits>(
    [old, new]: [&Trace<B>; 2],
    pairs: &[Pair],
    regions: Regions,
    shares_memory: bool,
    all: &mut Vec<Obligation<B>>,
) {
    let with = |least: AtomicOrdering| Vec::from_iter(pairs.iter().filter(|pair| pair.ordering.at_least(least)));
    let (acquires, releases) = (with(Acquire), with(Release));
    let mut require = |span: &Span<B>, condition: B, verb: &str, fault: &str| {
        let holds = condition.or(&regions.is_scratch(&span.start));
        if !holds.invert().is_clear() {
            let place = span.start.known().map(|start| format!(" at {start:#x}")).unwrap_or_default();
            all.push(Obligation::holds(holds, format!("the new code {verb} {} bytes{place} {fault}", span.bytes)));
        }
    };
    let is_shared = |(_, span): &(usize, &Span<B>)| !regions.is_scratch(&span.start).invert().is_clear();
    if !new.spans.iter().enumerate().any(|span| is_shared(&span)) {
        return;
    }

    let readable = Footprint::of(old, |span| Some(span.readable));
    let writable = Footprint::of(old, |span| span.writes.then_some(span.bytes));
    for (index, span) in new.spans.iter().enumerate().filter(is_shared) {
        if span.writes && !span.is_atomic && shares_memory {
            require(span, writable.holds_all(span, usize::MAX), "writes", "beyond what the old code wrote");
        } else {
            require(span, readable.allows_read(span, usize::MAX), "reads", "beyond what the old code accessed");
        }
        if let Some(count) = limit(&acquires, 1, index).filter(|_| !span.writes) {
            require(
                span,
                readable.allows_read(span, count),
                "reads",
                "before an acquire, and the old code only after it",
            );
        }
    }
    if !releases.is_empty() {
        let written = Footprint::of(new, |span| span.writes.then_some(span.bytes));
        for (index, span) in
            old.spans.iter().enumerate().filter(is_shared).filter(|(_, span)| span.writes && !span.is_atomic)
        {
            if let Some(count) = limit(&releases, 0, index) {
                require(span, written.holds_all(span, count), "has not written", "at a release, as the old code has");
            }
        }
    }
}
