//! Operations that may give any of a set of results.
//!
//! New code is right if *some* choice in the old code gives what it gives. So the old side notes each place where it
//! could have chosen otherwise, and a comparison that fails runs it again with other choices.
//!
//! A result that is only bounded has too many choices to try. There the candidates are the values that the new code
//! computed, as far as they lie within the bound.

use gisel_legalizer::mir::{FloatFormat, WideInt};
use rustc_apfloat::Float;
use rustc_apfloat::ieee::Quad;

use super::bits::{Bits, FloatOp, Rounding};
use super::lane::Lane;
use super::{Evaluator, Side};

/// The most values of the new code that are tried in place of one result.
const MAX_CANDIDATES: usize = 64;

/// The choices of one run of the old code.
#[derive(Clone, Default)]
pub(crate) struct Choices {
    /// The alternative to take at each place, in order. The first is taken where this ends.
    pub(crate) script: Vec<usize>,
    /// How many alternatives each place had.
    pub(crate) counts: Vec<usize>,
    /// The values that the new code computed, oldest first.
    pub(crate) witnesses: Vec<WideInt>,
    /// Whether a result was only bounded, so that witnesses may bring more alternatives.
    pub(crate) wants_witnesses: bool,
    /// Whether more witnesses lay within a bound than were tried.
    pub(crate) is_incomplete: bool,
}

impl Choices {
    /// The script after this run's in a walk through all of them.
    pub(crate) fn next_script(&self) -> Option<Vec<usize>> {
        let taken = |place: usize| self.script.get(place).copied().unwrap_or(0);
        let place = (0..self.counts.len()).rfind(|&place| taken(place) + 1 < self.counts[place])?;
        Some((0..place).map(taken).chain([taken(place) + 1]).collect())
    }
}

/// The double nearest to a float.
pub(crate) fn to_f64(format: FloatFormat, bits: &WideInt) -> f64 {
    let convert = FloatOp::Convert(FloatFormat::Double, Rounding::TiesToEven);
    f64::from_bits(WideInt::float(convert, format, std::slice::from_ref(bits)).to_u64().unwrap_or_default())
}

/// A float as a quad, which holds it exactly.
pub(super) fn to_quad(format: FloatFormat, bits: &WideInt) -> Quad {
    let convert = FloatOp::Convert(FloatFormat::Quad, Rounding::TiesToEven);
    Quad::from_bits(WideInt::float(convert, format, std::slice::from_ref(bits)).to_u128().unwrap_or_default())
}

pub(crate) fn quad_of_f64(value: f64) -> Quad {
    to_quad(FloatFormat::Double, &FloatFormat::Double.encode(value))
}

impl<B: Bits> Evaluator<'_, B> {
    pub(super) fn choose(&self, count: usize) -> usize {
        let mut choices = self.choices.borrow_mut();
        let taken = choices.script.get(choices.counts.len()).copied().unwrap_or(0);
        choices.counts.push(count);
        taken.min(count - 1)
    }

    /// `usual`, or if `condition` holds, perhaps one of `others`.
    pub(super) fn one_of(&self, condition: &B, usual: Lane<B>, others: &[Lane<B>]) -> Lane<B> {
        match self.side {
            _ if condition.is_clear() => usual,
            Side::Old => match self.choose(others.len() + 1).checked_sub(1) {
                Some(index) => Lane::pick(condition, &others[index], &usual),
                None => usual,
            },
            Side::New => others
                .iter()
                .fold(usual, |chosen, other| Lane::pick(&condition.and(&self.initial.garbage(1)), other, &chosen)),
        }
    }

    /// For the old side: a float that is at most `bound` away from `exact`.
    pub(crate) fn within(&self, format: FloatFormat, exact: Lane<B>, bound: Quad) -> Lane<B> {
        let Some(value) = exact.bits.known().filter(|_| self.side == Side::Old && bound > Quad::ZERO) else {
            return exact;
        };
        if bound.is_infinite() {
            return self.unspecified(format.bits());
        }
        let centre = to_quad(format, value);
        let is_near = |other: &WideInt| {
            let difference = (to_quad(format, other) - centre).value;
            other != value && difference.abs() <= bound
        };
        let mut candidates: Vec<WideInt> = Vec::new();
        let mut choices = self.choices.borrow_mut();
        let fields = choices.witnesses.iter().rev().flat_map(|witness| {
            (0..witness.bits() / format.bits()).map(|at| witness.extract(at * format.bits(), format.bits()))
        });
        for field in fields.filter(is_near) {
            if candidates.len() <= MAX_CANDIDATES && !candidates.contains(&field) {
                candidates.push(field);
            }
        }
        choices.wants_witnesses = true;
        choices.is_incomplete |= candidates.len() > MAX_CANDIDATES;
        drop(choices);
        let others: Vec<Lane<B>> = candidates.into_iter().map(|candidate| B::literal(candidate).into()).collect();
        self.one_of(&B::flag(!others.is_empty()), exact, &others)
    }
}
