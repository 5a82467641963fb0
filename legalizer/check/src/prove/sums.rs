//! Exact arithmetic on sums of unknown integers, with products and with division by powers of two.
//!
//! A quotient is kept in one form: multiples of the divisor are taken out, and a quotient of a quotient is merged.
//! So the carries of a long addition add up to the quotient of the whole sum, in whichever order they were made.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Add, Mul, Sub};

use num_bigint::{BigInt, Sign};
use rustc_hash::FxHashMap;

/// The number of the atom that is always one.
const ONE: usize = 0;

/// Atoms with their factors, none of which is zero.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
pub(super) struct Sum(BTreeMap<usize, BigInt>);

pub(super) fn power(exponent: u32) -> BigInt {
    BigInt::from(1) << exponent
}

impl Sum {
    pub(super) fn number(value: BigInt) -> Sum {
        Sum::atom(ONE) * &value
    }

    fn atom(atom: usize) -> Sum {
        Sum(BTreeMap::from([(atom, power(0))]))
    }

    fn push(&mut self, atom: usize, factor: BigInt) {
        let total = self.0.remove(&atom).unwrap_or_default() + factor;
        if total.sign() != Sign::NoSign {
            self.0.insert(atom, total);
        }
    }

    pub(super) fn size(&self) -> usize {
        self.0.len()
    }

    pub(super) fn is_number(&self) -> bool {
        self.0.keys().all(|&atom| atom == ONE)
    }

    /// The most twos that divide every factor, unless the sum is zero.
    pub(super) fn twos(&self) -> Option<u32> {
        self.0.values().filter_map(|factor| factor.trailing_zeros()).min().map(|twos| twos as u32)
    }

    /// The sum over the greatest number that divides every factor.
    pub(super) fn reduced(self) -> Sum {
        let common = self.0.values().fold(BigInt::ZERO, |mut common, factor| {
            let mut rest = factor.clone();
            while rest.sign() != Sign::NoSign {
                (rest, common) = (common % &rest, rest);
            }
            common
        });
        Sum(self.0.into_iter().map(|(atom, factor)| (atom, factor / &common)).collect())
    }

    /// The quotients and the remainders of the factors by a power of two.
    pub(super) fn parted(&self, shift: u32) -> (Sum, Sum) {
        let mut high = Sum::default();
        let mut low = Sum::default();
        for (&atom, factor) in &self.0 {
            high.push(atom, factor >> shift);
            low.push(atom, factor & (power(shift) - 1));
        }
        (high, low)
    }
}

impl Add for Sum {
    type Output = Sum;

    fn add(mut self, other: Sum) -> Sum {
        other.0.into_iter().for_each(|(atom, factor)| self.push(atom, factor));
        self
    }
}

impl Sub for Sum {
    type Output = Sum;

    fn sub(self, other: Sum) -> Sum {
        self + other * &BigInt::from(-1)
    }
}

impl Mul<&BigInt> for Sum {
    type Output = Sum;

    fn mul(self, scale: &BigInt) -> Sum {
        Sum(self.0.into_iter().filter(|_| scale.sign() != Sign::NoSign).map(|(atom, x)| (atom, x * scale)).collect())
    }
}

/// An integer from zero to `max`.
struct Atom {
    max: BigInt,
    /// If it is a sum of earlier atoms shifted right, that sum and the count.
    quotient_of: Option<(Sum, u32)>,
}

/// The atoms that sums are made of.
pub(super) struct Atoms {
    all: Vec<Atom>,
    products: FxHashMap<(usize, usize), usize>,
    quotients: FxHashMap<(Sum, u32), Sum>,
    /// The unknowns that a division has cut through. Their bits would be better atoms.
    pub(super) cut: BTreeSet<usize>,
}

impl Atoms {
    pub(super) fn new() -> Self {
        let all = vec![Atom { max: power(0), quotient_of: None }];
        Atoms { all, products: FxHashMap::default(), quotients: FxHashMap::default(), cut: BTreeSet::new() }
    }

    /// The number that the next atom gets.
    pub(super) fn next(&self) -> usize {
        self.all.len()
    }

    pub(super) fn unknown(&mut self, bits: u32) -> Sum {
        self.all.push(Atom { max: power(bits) - 1, quotient_of: None });
        Sum::atom(self.all.len() - 1)
    }

    pub(super) fn product(&mut self, x: &Sum, y: &Sum) -> Sum {
        let mut total = Sum::default();
        for ((&a, first), (&b, second)) in x.0.iter().flat_map(|a| y.0.iter().map(move |b| (a, b))) {
            let atom = match (a.min(b), a.max(b)) {
                (ONE, other) => other,
                pair => *self.products.entry(pair).or_insert_with(|| {
                    self.all.push(Atom { max: &self.all[a].max * &self.all[b].max, quotient_of: None });
                    self.all.len() - 1
                }),
            };
            total.push(atom, first * second);
        }
        total
    }

    /// Bounds on a sum. Each quotient stands for its dividend less a remainder, so that what cancels is not counted.
    pub(super) fn range(&self, sum: &Sum) -> (BigInt, BigInt) {
        let mut rest = sum.clone();
        let mut scale = 0;
        let mut low = BigInt::ZERO;
        let mut high = BigInt::ZERO;
        while let Some((atom, mut factor)) = rest.0.pop_last() {
            if let Some((dividend, shift)) = &self.all[atom].quotient_of {
                let finer = shift.saturating_sub(factor.trailing_zeros().unwrap_or(0) as u32);
                (rest, scale, low, high) = (rest * &power(finer), scale + finer, low << finer, high << finer);
                factor = (factor << finer) >> shift;
                rest = rest + dividend.clone() * &factor;
                factor *= 1 - power(*shift);
            } else if atom == ONE {
                (low, high) = (low + &factor, high + &factor);
                continue;
            } else {
                factor *= &self.all[atom].max;
            }
            *(if factor.sign() == Sign::Minus { &mut low } else { &mut high }) += factor;
        }
        (-(-low >> scale), high >> scale)
    }

    /// A sum divided by a power of two, rounded down.
    pub(super) fn shifted(&mut self, sum: &Sum, shift: u32) -> Sum {
        let (least, most) = self.range(sum);
        // Above the bits that a sum needs, there are only copies of its sign.
        let needed = [&least, &most].map(|end| if end.sign() == Sign::Minus { !end } else { end.clone() }.bits());
        let shift = if least.sign() == Sign::Minus { shift.min(needed[0].max(needed[1]) as u32) } else { shift };
        let (high, low) = sum.parted(shift);
        let key = (low, shift);
        if &least >> shift == most >> shift {
            let known = Sum::number(least >> shift);
            self.quotients.entry(key).or_insert_with(|| known.clone() - high);
            return known;
        }
        if !self.quotients.contains_key(&key) {
            let quotient = self.new_quotient(&key.0, shift);
            self.quotients.insert(key.clone(), quotient);
        }
        high + self.quotients[&key].clone()
    }

    /// Each factor of `sum` is positive and less than the divisor.
    fn new_quotient(&mut self, sum: &Sum, shift: u32) -> Sum {
        let mut alone = sum.0.iter().rev().filter(|(_, factor)| **factor == power(0));
        if let Some((atom, (dividend, inner))) =
            alone.find_map(|(&atom, _)| Some((atom, self.all[atom].quotient_of.clone()?)))
        {
            return self.shifted(&(dividend + (sum.clone() - Sum::atom(atom)) * &power(inner)), inner + shift);
        }
        let (least, most) = self.range(sum);
        if &least >> shift == &most >> shift {
            return Sum::number(least >> shift);
        }
        let straddles = |(atom, factor): &(&usize, &BigInt)| *factor * &self.all[**atom].max >= power(shift);
        self.cut.extend(sum.0.iter().filter(straddles).map(|(&atom, _)| atom));
        self.all.push(Atom { max: most >> shift, quotient_of: Some((sum.clone(), shift)) });
        Sum::atom(self.all.len() - 1)
    }

    /// The low bits of a sum.
    pub(super) fn wrapped(&mut self, sum: Sum, bits: u32) -> Sum {
        let above = self.shifted(&sum, bits);
        sum - above * &power(bits)
    }
}
