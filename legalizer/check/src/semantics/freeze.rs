//! `G_FREEZE`: one fixed value, of which the unspecified bits may be any.
//!
//! In new code those bits are arbitrary. In old code they are a [choice](super::choice): the new code is right if some
//! value explains what it does. A few bits are tried with every value. For more, the candidates are what the new code
//! froze or computed, and some edge values.

use gisel_legalizer::mir::WideInt;

use super::bits::Bits;
use super::lane::Lane;
use super::{Evaluator, Side};

/// The most unspecified bits that are tried with every value, and the most candidates otherwise.
const EXHAUSTIVE_BITS: usize = 8;
const MAX_CANDIDATES: usize = 48;

pub(crate) struct Frozen<B> {
    /// In order, the lanes that the new code has frozen. The old code is given those of the new.
    pub(crate) lanes: Vec<B>,
    /// How many lanes the old code has frozen, and whether one of them had an unspecified bit.
    count: usize,
    pub(crate) was_vague: bool,
    /// Whether those bits stay unspecified. That allows all that a freeze does, and more.
    stays_vague: bool,
}

impl<B> Default for Frozen<B> {
    fn default() -> Self {
        Frozen { lanes: Vec::new(), count: 0, was_vague: false, stays_vague: false }
    }
}

impl<B: Clone> Frozen<B> {
    /// For old code that is to choose among the lanes that new code froze.
    pub(crate) fn among(lanes: &[B]) -> Self {
        Frozen { lanes: lanes.to_vec(), ..Frozen::default() }
    }

    pub(crate) fn vague() -> Self {
        Frozen { stays_vague: true, ..Frozen::default() }
    }
}

/// The values of `width` bits that can be read from a row of values, starting at each of them or at a lane of one.
/// That undoes widening, narrowing and bitcasts.
fn windows<B: Bits>(row: &[B], first: usize, width: u32) -> impl Iterator<Item = B> {
    let starts = (first..row.len()).chain(0..first.min(row.len()));
    starts.flat_map(move |at| {
        let joined = row[at + 1..].iter().try_fold(row[at].clone(), |low, high| match low.width() < width {
            true => Ok(low.below_of(high)),
            false => Err(low),
        });
        let joined = joined.unwrap_or_else(|enough| enough).resize(false, width);
        let later_lanes = (1..row[at].width() / width).map(move |lane| row[at].slice(lane * width, width));
        [joined].into_iter().chain(later_lanes)
    })
}

/// `number`, with its bits spread over the set bits of `mask`.
fn deposit(number: u32, mask: &WideInt) -> WideInt {
    let places = (0..mask.bits()).filter(|&place| mask.bit(place)).enumerate();
    let set = places.filter(|(at, _)| number >> at & 1 == 1).map(|(_, place)| WideInt::bit_at(mask.bits(), place));
    set.fold(WideInt::zero(mask.bits()), |all, bit| &all | &bit)
}

impl<B: Bits> Evaluator<'_, B> {
    /// Whether the values that new code computes can help to choose.
    pub(crate) fn wants_witnesses(&self) -> bool {
        self.choices.borrow().wants_witnesses || self.frozen.borrow().was_vague
    }

    pub(super) fn freeze(&self, lane: &Lane<B>) -> Lane<B> {
        let open = lane.certain().invert();
        let mut frozen = self.frozen.borrow_mut();
        if self.side == Side::New {
            let value = self.blurred(&lane.bits, &open);
            frozen.lanes.push(value.bits.clone());
            return value;
        }
        frozen.count += 1;
        frozen.was_vague |= !lane.is_sure();
        if lane.is_sure() || frozen.stays_vague {
            return self.blurred(&lane.bits, &open);
        }
        let candidates = self.candidates(lane, &open, &frozen);
        candidates[self.choose(candidates.len())].clone().into()
    }

    /// The likeliest comes first: what the new code froze at the same turn.
    fn candidates(&self, lane: &Lane<B>, open: &B, frozen: &Frozen<B>) -> Vec<B> {
        let width = lane.bits.width();
        let fixed = lane.bits.and(&open.invert());
        let of_new_code = windows(&frozen.lanes, frozen.count - 1, width);
        let Some(mask) = open.known() else {
            let others = [lane.bits.clone(), lane.bits.like(0)];
            return of_new_code.take(2).chain(others).map(|value| fixed.or(&value.and(open))).collect();
        };

        let mut choices = self.choices.borrow_mut();
        let open_bits = (0..width).filter(|&place| mask.bit(place)).count();
        let mut found: Vec<B> = Vec::new();
        let mut add = |values: &mut dyn Iterator<Item = B>, limit: usize| {
            for value in values.map(|value| fixed.or(&value.and(open))) {
                if found.len() >= limit {
                    break;
                }
                if found.iter().all(|other| other.known() != value.known()) {
                    found.push(value);
                }
            }
        };
        let agrees = |value: &B| value.and(&open.invert()).known() == fixed.known();
        add(&mut of_new_code.filter(agrees), MAX_CANDIDATES / 2);
        if open_bits <= EXHAUSTIVE_BITS {
            add(&mut (0..1 << open_bits).map(|number| B::literal(deposit(number, mask))), usize::MAX);
        } else {
            let edges =
                [WideInt::zero(width), WideInt::ones(width), WideInt::new(width, 1), WideInt::signed_min(width)];
            add(&mut edges.into_iter().map(B::literal).chain([lane.bits.clone()]), MAX_CANDIDATES);
            let computed: Vec<B> = choices.witnesses.iter().cloned().map(B::literal).collect();
            let recent = computed.len().saturating_sub(MAX_CANDIDATES / 2);
            add(&mut windows(&computed, recent, width).filter(agrees), MAX_CANDIDATES);
            choices.is_incomplete = true;
        }
        found
    }
}
