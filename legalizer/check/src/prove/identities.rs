//! Finding the words of a wide product among the sums of a long multiplication, which no solver of bits can match.
//! Each term is written as a [`Sum`], and two terms whose sums agree are equal.

use std::cmp::Reverse;
use std::rc::Rc;

use num_bigint::{BigInt, Sign};
use rustc_hash::{FxHashMap, FxHashSet};

use super::lemmas::is_nonlinear;
use super::sums::{Atoms, Sum, power};
use super::term::{Kind, Node, Term, in_order};
use crate::semantics::bits::{Binary, Bits};

/// A sum with more atoms, or a term with more bits, is taken for an unknown.
const MAX_SIZE: usize = 4000;
const MAX_BITS: u32 = 1024;
/// A goal with more terms or products is not looked at.
const MAX_PRODUCTS: usize = 64;
const MAX_TERMS: usize = 5000;

/// The value of each term, without a sign.
struct Values {
    atoms: Atoms,
    /// The term is kept so that its address stays its own.
    sums: FxHashMap<*const Node, (Term, Sum)>,
    /// The variables that have an atom for each bit.
    in_bits: FxHashSet<*const Node>,
    /// The others, with their atom.
    whole: Vec<(*const Node, usize)>,
}

impl Values {
    fn new(terms: &[Term], in_bits: FxHashSet<*const Node>) -> Self {
        let mut values = Values { atoms: Atoms::new(), sums: FxHashMap::default(), in_bits, whole: Vec::new() };
        terms.iter().for_each(|term| _ = values.of(term));
        values
    }

    /// Takes the terms twice, to learn which variables are cut into fields.
    fn settled(terms: &[Term]) -> Self {
        let Values { atoms, whole, .. } = Values::new(terms, FxHashSet::default());
        Values::new(terms, whole.iter().filter(|(_, atom)| atoms.cut.contains(atom)).map(|pair| pair.0).collect())
    }

    fn of(&mut self, term: &Term) -> Sum {
        if let Some((_, sum)) = self.sums.get(&Rc::as_ptr(&term.0)) {
            return sum.clone();
        }
        let sum = (term.width() <= MAX_BITS).then(|| self.compute(term)).flatten().filter(|sum| sum.size() <= MAX_SIZE);
        let sum = sum.unwrap_or_else(|| self.atoms.unknown(term.width()));
        self.sums.insert(Rc::as_ptr(&term.0), (term.clone(), sum.clone()));
        sum
    }

    fn compute(&mut self, term: &Term) -> Option<Sum> {
        let width = term.width();
        Some(match (&term.0.kind, &term.0.arguments[..]) {
            (Kind::Literal(value), _) => Sum::number(BigInt::from_bytes_le(Sign::Plus, &value.to_le_bytes())),
            (Kind::Variable, _) if self.in_bits.contains(&Rc::as_ptr(&term.0)) => {
                (0..width).fold(Sum::default(), |sum, bit| sum + self.atoms.unknown(1) * &power(bit))
            }
            (Kind::Variable, _) => {
                self.whole.push((Rc::as_ptr(&term.0), self.atoms.next()));
                return None;
            }
            (&Kind::Slice(offset), [x]) => {
                let x = self.of(x);
                let high = self.atoms.shifted(&x, offset);
                self.atoms.wrapped(high, width)
            }
            (Kind::Concat, [low, high]) => self.of(low) + self.of(high) * &power(low.width()),
            (Kind::Extend(false), [x]) => self.of(x),
            (Kind::Extend(true), [x]) => {
                self.of(x) + self.of(&x.slice(x.width() - 1, 1)) * &(power(width) - power(x.width()))
            }
            (Kind::Pick, [condition, if_set, if_clear]) => {
                let condition = self.of(condition);
                let step = self.of(if_set) - self.of(if_clear);
                step.is_number().then(|| self.atoms.product(&condition, &step))? + self.of(if_clear)
            }
            (&Kind::Binary(op), [x, y]) => self.binary(op, x, y)?,
            _ => return None,
        })
    }

    fn binary(&mut self, op: Binary, first: &Term, second: &Term) -> Option<Sum> {
        let width = first.width();
        let x = self.of(first);
        let y = self.of(second);
        let count = || second.known()?.below(width);
        let whole = match op {
            Binary::Add => x + y,
            Binary::Sub => x - y,
            Binary::Mul if x.size() * y.size() <= MAX_SIZE => self.atoms.product(&x, &y),
            Binary::Shl => x * &power(count()?),
            Binary::Lshr | Binary::Ashr => {
                let field = first.slice(count()?, width - count()?);
                return Some(self.of(&field.resize(op == Binary::Ashr, width)));
            }
            Binary::Xor if second.known()?.is_ones() => return Some(y - x),
            Binary::And => return self.masked(first, &y).or_else(|| self.masked(second, &x)),
            Binary::Or => return self.are_disjoint(&x, &y).then(|| x + y),
            Binary::Ult => return Some(Sum::default() - self.atoms.shifted(&(x - y), width)),
            Binary::Eq => return Some(Sum::number(power(0)) - self.difference_bit(x - y)?),
            _ => return None,
        };
        Some(self.atoms.wrapped(whole, width))
    }

    /// What a mask leaves of a value, if all its bits are the same.
    fn masked(&mut self, mask: &Term, value: &Sum) -> Option<Sum> {
        let bit = self.of(&mask.slice(mask.width() - 1, 1));
        (self.of(mask) == bit.clone() * &(power(mask.width()) - 1)).then(|| self.atoms.product(&bit, value))
    }

    fn are_disjoint(&self, x: &Sum, y: &Sum) -> bool {
        let is_below = |x: &Sum, y: &Sum| y.twos().is_none_or(|twos| self.atoms.range(x).1 < power(twos));
        is_below(x, y) || is_below(y, x) || self.atoms.range(&(x.clone() + y.clone())).1 <= power(0)
    }

    /// Whether a difference is not zero, if it has only one other value.
    fn difference_bit(&self, difference: Sum) -> Option<Sum> {
        let steps = difference.reduced();
        [Sum::default() - steps.clone(), steps].into_iter().find(|bit| {
            let (least, most) = self.atoms.range(bit);
            least >= BigInt::ZERO && most <= power(0)
        })
    }

    /// What is left of a term's sum in its low bits.
    fn residue(&mut self, term: &Term, bits: u32) -> Sum {
        self.of(term).parted(bits).1
    }

    /// The whole of a product, its upper half, and the words of both, each with its residue. The widest come first.
    fn fields(&mut self, product: &Term, word: u32) -> Vec<(Term, Sum)> {
        let width = product.width();
        let mut fields = Vec::new();
        for start in [0, width / 2] {
            fields.push(product.slice(start, width - start));
            for offset in (start..width).step_by(word as usize) {
                let field = product.slice(offset, word.min(width - offset));
                fields.extend([false, true].map(|signed| field.resize(signed, word)));
                fields.push(field);
            }
        }
        fields.sort_by_key(|field| Reverse(field.width()));
        fields.into_iter().map(|field| (field.clone(), self.residue(&field, field.width()))).collect()
    }
}

/// The same goal, in which equal terms are one, and a word of a product is written as a field of the widest.
/// There is none unless it has products to compare.
pub(super) fn rewritten(goal: &Term) -> Option<Term> {
    let terms = in_order([goal.clone()]);
    let is_product = |term: &&Term| term.0.kind == Kind::Binary(Binary::Mul) && is_nonlinear(term);
    let mut products: Vec<&Term> = terms.iter().filter(is_product).collect();
    if !(2..=MAX_PRODUCTS).contains(&products.len()) || terms.len() > MAX_TERMS {
        return None;
    }
    products.sort_by_key(|product| Reverse(product.width()));
    let mut values = Values::settled(&terms);
    let fields = values.fields(products[0], products[products.len() - 1].width());
    let (mut new, mut by_sum) = (FxHashMap::<*const Node, Term>::default(), FxHashMap::default());
    for term in &terms {
        let mut same = term.over(&new);
        let mut fields = fields.iter().filter(|(field, _)| field.width() <= term.width());
        if matches!(term.0.kind, Kind::Binary(_) | Kind::Slice(_))
            && let Some((field, _)) = fields.find(|(field, sum)| *sum == values.residue(term, field.width()))
        {
            let above = term.width() - field.width();
            same = if above == 0 { field.clone() } else { field.below_of(&same.slice(field.width(), above)) };
        }
        let same = by_sum.entry((term.width(), values.of(term))).or_insert(same);
        new.insert(Rc::as_ptr(&term.0), same.clone());
    }
    new.remove(&Rc::as_ptr(&goal.0))
}

#[cfg(test)]
mod tests {
    use gisel_legalizer::mir::WideInt;

    use super::*;

    fn random_term(random: &mut fastrand::Rng, terms: &[Term]) -> Term {
        let [x, y] = [(); 2].map(|()| &terms[terms.len() - 1 - random.usize(..terms.len().min(9))]);
        let y = if random.bool() { x.like(random.i128(-1..4)) } else { y.resize(random.bool(), x.width()) };
        let offset = random.u32(..x.width());
        match random.u32(..13) {
            0 => x.slice(offset, random.u32(1..=x.width() - offset)),
            1 if x.width() < 8 => x.below_of(&y),
            2 => x.slice(offset, 1).pick(&y, &x.like(5)),
            3 => x.equals(&x.slice(0, offset + 1).resize(false, x.width())),
            _ => {
                use Binary::*;
                let ops = [Add, Add, Add, Sub, Mul, Mul, Shl, Lshr, Ashr, Xor, Or, And, Ult, Eq];
                x.binary(ops[random.usize(..ops.len())], &y).resize(random.bool(), random.u32(2..9))
            }
        }
    }

    /// Three variables, and terms over them.
    fn random_terms(random: &mut fastrand::Rng) -> Vec<Term> {
        let mut roots: Vec<Term> = (0..3).map(|_| Term::new(3, Kind::Variable, &[])).collect();
        (0..25).for_each(|_| roots.push(random_term(random, &roots)));
        roots
    }

    /// The value of each term, for random values of the variables.
    fn evaluate(random: &mut fastrand::Rng, terms: &[Term]) -> FxHashMap<*const Node, Term> {
        let mut known = FxHashMap::default();
        for term in terms {
            let is_input = term.0.kind == Kind::Variable;
            let value = if is_input { Term::literal(WideInt::new(3, random.u128(..))) } else { term.over(&known) };
            known.insert(Rc::as_ptr(&term.0), value);
        }
        known
    }

    #[test]
    fn terms_with_equal_sums_are_equal_and_lie_in_their_range() {
        let mut equal_pairs = 0;
        for seed in 0..400 {
            let mut random = fastrand::Rng::with_seed(seed);
            let terms = in_order(random_terms(&mut random));
            let mut values = Values::settled(&terms);
            let sums: Vec<Sum> = terms.iter().map(|term| values.of(term)).collect();
            let ranges: Vec<_> = sums.iter().map(|sum| values.atoms.range(sum)).collect();
            for _ in 0..30 {
                let known = evaluate(&mut random, &terms);
                let mut by_sum = FxHashMap::default();
                for ((term, sum), (least, most)) in terms.iter().zip(&sums).zip(&ranges) {
                    let number = BigInt::from(known[&Rc::as_ptr(&term.0)].known().unwrap().to_u64().unwrap());
                    assert!(*least <= number && number <= *most, "seed {seed}");
                    equal_pairs += usize::from(by_sum.contains_key(sum) && !sum.is_number());
                    assert_eq!(*by_sum.entry(sum).or_insert(number.clone()), number, "seed {seed}");
                }
            }
        }
        assert!(equal_pairs > 10_000, "{equal_pairs}");
    }

    #[test]
    fn a_rewritten_term_keeps_its_value() {
        let mut rewrites = 0;
        for seed in 0..1000 {
            let mut random = fastrand::Rng::with_seed(seed);
            let old = random_terms(&mut random).into_iter().reduce(|all, term| all.below_of(&term)).unwrap();
            let Some(new) = rewritten(&old) else { continue };
            let terms = in_order([old.clone(), new.clone()]);
            for known in (0..20).map(|_| evaluate(&mut random, &terms)) {
                assert_eq!(known[&Rc::as_ptr(&old.0)].known(), known[&Rc::as_ptr(&new.0)].known(), "seed {seed}");
            }
            rewrites += 1;
        }
        assert!(rewrites > 50, "{rewrites}");
    }
}
