//! Matching the effects of two runs in their order.
//!
//! | Old effect | What may stand for it |
//! |---|---|
//! | A volatile access | Volatile accesses of the same bytes, each once |
//! | An atomic access | One atomic access that holds its bytes and does at least as much, such as the last round of a compare-exchange loop or a libcall. Its ordering is as strong, or fences next to it make up for that. |
//! | A fence | One that is at least as strong |
//! | A trap | One with the same number, or with none |
//!
//! New code may have more atomic accesses and fences, and more volatile accesses of its own stack.

use gisel_legalizer::mir::AtomicOrdering::{self, *};

use super::{Mismatch, Obligation};
use crate::interpreter::execution::Regions;
use crate::semantics::bits::Bits;
use crate::semantics::lane::Lane;
use crate::semantics::memory::byte_address;
use crate::semantics::trace::{Access, Effect, EffectKind, Scope, Trace, Volatility};

/// An old effect that orders other accesses, and the new one that stands for it.
pub(super) struct Pair {
    pub(super) ordering: AtomicOrdering,
    /// How many spans each run had up to there.
    pub(super) spans: [usize; 2],
}

fn is_certain<B: Bits>(condition: &B) -> bool {
    condition.invert().is_clear()
}

fn describe<B>(effect: &Effect<B>) -> String {
    match &effect.kind {
        EffectKind::Access(access) => {
            let volatile = if access.volatility == Volatility::Volatile { "volatile " } else { "" };
            let ordering =
                if access.ordering == NotAtomic { String::new() } else { format!("{} ", access.ordering.name()) };
            let verb = match (access.reads, !access.written.is_empty()) {
                (true, true) => "update",
                (true, false) => "load",
                _ => "store",
            };
            format!("{volatile}{ordering}{verb} of {} bytes", access.bytes)
        }
        EffectKind::VolatileBlock(..) => "volatile copy".to_owned(),
        EffectKind::Fence(ordering, _) => format!("{} fence", ordering.name()),
        EffectKind::Trap(Some(number)) => format!("trap with the number {number}"),
        EffectKind::Trap(None) => "trap".to_owned(),
        EffectKind::DebugTrap => "debug trap".to_owned(),
        EffectKind::Unknown(name) => name.clone(),
    }
}

/// One bit: whether all of `inner` lies in `outer`.
fn contains<B: Bits>(outer: &Access<B>, inner: &Access<B>) -> B {
    let Some(room) = outer.bytes.checked_sub(inner.bytes) else { return B::flag(false) };
    inner.start.minus(&outer.start).ult(&outer.start.like(i128::from(room) + 1))
}

/// That each byte which both accesses write has the same value.
fn same_bytes<'a, B: Bits>(whole: &'a Access<B>, part: &'a Access<B>) -> impl Iterator<Item = [Lane<B>; 2]> + 'a {
    (0..).zip(&part.written).filter_map(|(offset, of_part)| {
        let distance = byte_address(&part.start, offset).minus(&whole.start);
        let of_whole = match distance.known() {
            Some(known) => whole.written.get(known.to_u64()? as usize)?.clone(),
            None => (0..).zip(&whole.written).fold(of_part.clone(), |other, (at, byte)| {
                Lane::pick(&distance.equals(&distance.like(at)), byte, &other)
            }),
        };
        Some([of_whole, of_part.clone()])
    })
}

struct Matcher<'t, B> {
    old: &'t Trace<B>,
    new: &'t Trace<B>,
    regions: Regions,
    /// The first new effect that is not yet passed.
    next: usize,
}

impl<'t, B: Bits> Matcher<'t, B> {
    /// Whether an access may belong to a volatile copy or fill of the old code.
    fn is_of_block(&self, access: &Access<B>) -> bool {
        self.old.effects.iter().any(|effect| match &effect.kind {
            EffectKind::VolatileBlock(start, bytes) => {
                is_certain(&overlaps((start, *bytes), (&access.start, access.bytes)))
            }
            _ => false,
        })
    }

    /// Whether new code may have this effect where the old has none.
    fn may_be_added(&self, effect: &Effect<B>) -> bool {
        match &effect.kind {
            EffectKind::Access(access) if access.volatility == Volatility::Volatile => {
                is_certain(&self.regions.is_scratch(&access.start)) || self.is_of_block(access)
            }
            EffectKind::Trap(_) | EffectKind::DebugTrap => false,
            _ => true,
        }
    }

    /// The strongest ordering of the fences that come right before a new effect, or right after it.
    /// A load may stand between a fence and the loop that it starts, and nothing may come before the fence that follows.
    fn fences_beside(&self, at: usize, scope: &Scope, is_before: bool) -> AtomicOrdering {
        let effects = &self.new.effects;
        let mut joined = NotAtomic;
        let mut spans = effects[at].spans;
        let others: Box<dyn Iterator<Item = &Effect<B>>> =
            if is_before { Box::new(effects[..at].iter().rev()) } else { Box::new(effects[at + 1..].iter()) };
        for other in others.take_while(|other| other.events == effects[at].events) {
            let between = &self.new.spans[spans.min(other.spans)..spans.max(other.spans)];
            let mut plain =
                between.iter().filter(|span| !span.is_atomic && !is_certain(&self.regions.is_scratch(&span.start)));
            if plain.any(|span| span.writes || !is_before) {
                break;
            }
            spans = other.spans;
            match &other.kind {
                EffectKind::Fence(ordering, own) if own.covers(scope) => joined = joined.join(*ordering),
                EffectKind::Access(access) if !(is_before && self.is_earlier_round(access, at)) => break,
                _ => {}
            }
        }
        joined
    }

    /// Whether an access may be the first load or a failed round of the loop that ends in a new effect.
    fn is_earlier_round(&self, access: &Access<B>, last: usize) -> bool {
        let EffectKind::Access(last) = &self.new.effects[last].kind else { return false };
        last.failure_ordering.is_some()
            && (access.written.is_empty() || access.failure_ordering.is_some())
            && !access.start.equals(&last.start).is_clear()
    }

    /// Whether the new effect at `at`, whose own ordering is `own`, is ordered as `wanted` says.
    fn is_ordered(&self, at: usize, own: AtomicOrdering, wanted: AtomicOrdering, old: &Access<B>) -> bool {
        if own.at_least(wanted) {
            return true;
        }
        let [before, after] = [true, false].map(|is_before| self.fences_beside(at, &old.scope, is_before));
        let needs_acquire = old.reads && wanted.at_least(Acquire);
        let needs_release = !old.written.is_empty() && wanted.at_least(Release);
        own.at_least(Monotonic)
            && (!needs_acquire || own.join(after).at_least(Acquire))
            && (!needs_release || own.join(before).at_least(Release))
            && (wanted != SeqCst || before == SeqCst || after == SeqCst)
    }

    /// What must hold for the new access at `at` to stand for an atomic one. `None` says that it cannot.
    fn atomic(&self, old: &Access<B>, at: usize, new: &Access<B>) -> Option<Vec<Obligation<B>>> {
        let new_without_write = new.failure_ordering.unwrap_or(new.ordering);
        let is_ordered = match (old.written.is_empty(), old.failure_ordering) {
            (true, _) => self.is_ordered(at, new_without_write, old.ordering, old),
            (false, on_failure) => {
                self.is_ordered(at, new.ordering, old.ordering, old)
                    && on_failure.is_none_or(|wanted| self.is_ordered(at, new_without_write, wanted, old))
            }
        };
        let does_as_much = (new.reads || !old.reads) && (!new.written.is_empty() || old.written.is_empty());
        let is_as_volatile = old.volatility != Volatility::Volatile || new.volatility != Volatility::Plain;
        (is_ordered && does_as_much && is_as_volatile && new.scope.covers(&old.scope)).then(|| {
            let bytes = same_bytes(new, old)
                .map(|[new, old]| Obligation::same("a byte of an atomic write".to_owned(), old, new));
            bytes
                .chain([Obligation::holds(contains(new, old), "an atomic access is at another address".to_owned())])
                .collect()
        })
    }

    fn stands_for(&self, old: &Effect<B>, at: usize) -> Option<Vec<Obligation<B>>> {
        let new = Some(&self.new.effects[at]).filter(|new| new.events == old.events)?;
        let is_match = match (&old.kind, &new.kind) {
            (EffectKind::Access(old), EffectKind::Access(new)) => {
                let may_hold = |all: &Vec<Obligation<B>>| !all.iter().any(|each| is_certain(&each.is_broken()));
                return self.atomic(old, at, new).filter(may_hold);
            }
            (EffectKind::Fence(wanted, scope), EffectKind::Fence(own, own_scope)) => {
                own.at_least(*wanted) && own_scope.covers(scope)
            }
            (EffectKind::Trap(old), EffectKind::Trap(new)) => old.is_none() || new.is_none() || old == new,
            (EffectKind::DebugTrap, EffectKind::DebugTrap) => true,
            (EffectKind::Unknown(old), EffectKind::Unknown(new)) => old == new,
            _ => false,
        };
        is_match.then(Vec::new)
    }

    /// Finds the one new effect that stands for an old one.
    fn match_whole(&mut self, old: &Effect<B>, all: &mut Vec<Obligation<B>>) -> Result<usize, Mismatch> {
        // The rounds of a volatile update are volatile too.
        let is_volatile = matches!(&old.kind, EffectKind::Access(access) if access.volatility == Volatility::Volatile);
        for at in self.next..self.new.effects.len() {
            if let Some(obligations) = self.stands_for(old, at) {
                all.extend(obligations);
                self.next = at + 1;
                return Ok(at);
            }
            if !(is_volatile || self.may_be_added(&self.new.effects[at])) {
                break;
            }
        }
        let mismatch = self.lost(old);
        // An access that is all there but for its value or address is not lost. Its broken obligation says what differs.
        let next = self.new.effects.get(self.next).filter(|new| new.events == old.events);
        if let (Mismatch::Differs(_), EffectKind::Access(old), Some(EffectKind::Access(new))) =
            (&mismatch, &old.kind, next.map(|new| &new.kind))
            && let Some(obligations) = self.atomic(old, self.next, new)
        {
            all.extend(obligations);
            self.next += 1;
            return Ok(self.next - 1);
        }
        Err(mismatch)
    }

    /// Finds the pieces of a volatile access.
    fn match_pieces(
        &mut self,
        effect: &Effect<B>,
        old: &Access<B>,
        all: &mut Vec<Obligation<B>>,
    ) -> Result<(), Mismatch> {
        let mut pieces: Vec<&Access<B>> = Vec::new();
        while pieces.iter().map(|piece| piece.bytes).sum::<u32>() < old.bytes {
            let Some(new) = self.new.effects.get(self.next) else { return Err(self.lost(effect)) };
            let is_piece = |piece: &Access<B>| {
                piece.volatility == Volatility::Volatile
                    && new.events == effect.events
                    && (piece.reads, piece.written.is_empty()) == (old.reads, old.written.is_empty())
                    && !contains(old, piece).is_clear()
            };
            match &new.kind {
                EffectKind::Access(piece) if is_piece(piece) => {
                    let repeats =
                        pieces.iter().map(|other| overlaps((&other.start, other.bytes), (&piece.start, piece.bytes)));
                    let fits = repeats.fold(contains(old, piece), |fits, repeats| fits.and(&repeats.invert()));
                    all.push(Obligation::holds(fits, format!("the {} reaches other bytes", describe(effect))));
                    let what = || "a byte of a volatile store".to_owned();
                    all.extend(same_bytes(old, piece).map(|[old, new]| Obligation::same(what(), old, new)));
                    pieces.push(piece);
                }
                _ if self.may_be_added(new) => {}
                _ => return Err(self.lost(effect)),
            }
            self.next += 1;
        }
        Ok(())
    }

    /// Only the target's memory model can say whether an instruction with no semantics, or a locked one, is a fence.
    fn lost(&self, old: &Effect<B>) -> Mismatch {
        let is_fence = matches!(old.kind, EffectKind::Fence(..));
        let is_ordered = matches!(&old.kind, EffectKind::Access(access) if access.ordering != NotAtomic);
        let may_be_fence = |new: &&Effect<B>| match &new.kind {
            EffectKind::Unknown(_) => is_fence || is_ordered,
            EffectKind::Access(access) => {
                is_fence && access.ordering == SeqCst && is_certain(&self.regions.is_scratch(&access.start))
            }
            _ => false,
        };
        match (&old.kind, self.new.effects.iter().find(may_be_fence)) {
            (EffectKind::Unknown(name), _) => Mismatch::Unknown(format!("{name} has no semantics")),
            (_, Some(new)) => Mismatch::Unknown(format!("no semantics say whether the {} is a fence", describe(new))),
            _ => Mismatch::Differs(format!("the {} is lost, weakened or moved", describe(old))),
        }
    }
}

/// Adds what must hold for the new effects to stand for the old, and gives the pairs that order other accesses.
pub(super) fn match_effects<B: Bits>(
    [old, new]: [&Trace<B>; 2],
    regions: Regions,
    all: &mut Vec<Obligation<B>>,
) -> Result<Vec<Pair>, Mismatch> {
    let mut matcher = Matcher { old, new, regions, next: 0 };
    let mut pairs = Vec::new();
    for effect in &old.effects {
        let ordering = match &effect.kind {
            EffectKind::VolatileBlock(..) => continue,
            EffectKind::Access(access) if access.ordering == NotAtomic => {
                matcher.match_pieces(effect, access, all)?;
                continue;
            }
            EffectKind::Access(access) => access.ordering.join(access.failure_ordering.unwrap_or(NotAtomic)),
            EffectKind::Fence(ordering, _) => *ordering,
            _ => NotAtomic,
        };
        let at = matcher.match_whole(effect, all)?;
        pairs.push(Pair { ordering, spans: [effect.spans, new.effects[at].spans] });
    }
    match new.effects[matcher.next..].iter().find(|effect| !matcher.may_be_added(effect)) {
        Some(extra) => Err(Mismatch::Differs(format!("only the new code has a {}", describe(extra)))),
        None => Ok(pairs),
    }
}

/// One bit: whether two runs of bytes share one.
pub(super) fn overlaps<B: Bits>((one, bytes): (&B, u32), (other, other_bytes): (&B, u32)) -> B {
    let starts_in = |inner: &B, outer: &B, bytes: u32| inner.minus(outer).ult(&outer.like(bytes.into()));
    starts_in(one, other, other_bytes).or(&starts_in(other, one, bytes))
}
