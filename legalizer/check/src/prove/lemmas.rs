//! Facts about products and quotients. A solver can seldom show that two multipliers agree, so a first attempt takes
//! each for an unknown value of which only these facts hold. What it proves so also holds of the real operations.

use super::term::{Kind, Term};
use crate::semantics::bits::{Binary, Bits};

/// The facts grow with the square of the operations, and a long multiplication is out of their reach anyway.
const MAX_OPERATIONS: usize = 16;
const MAX_SPLIT: usize = 5;

/// Whether a term multiplies two unknown values, or divides.
pub(super) fn is_nonlinear(term: &Term) -> bool {
    match term.0.kind {
        Kind::Binary(Binary::Mul) => term.0.arguments.iter().all(|factor| factor.known().is_none()),
        Kind::Binary(Binary::Udiv | Binary::Urem) => term.0.arguments[1].known().is_none_or(|y| y.count_ones() != 1),
        _ => false,
    }
}

/// One bit, which is set whatever the variables in `operations` are.
pub(super) fn about(operations: &[Term]) -> Option<Term> {
    if !(1..=MAX_OPERATIONS).contains(&operations.len()) {
        return None;
    }
    let mut products = Vec::new();
    let mut divisions = Vec::new();
    let mut facts = Vec::new();
    for operation in operations {
        let [x, y] = [0, 1].map(|at| operation.0.arguments[at].clone());
        match operation.0.kind {
            Kind::Binary(Binary::Mul) => products.push(Product { x, y, value: operation.clone() }),
            _ => divisions.push(Division { quotient: x.udiv(&y), remainder: x.urem(&y), x, y }),
        }
    }
    // A product of two words is that of the low words, with the cross products added to its upper half.
    let words: Vec<u32> = products.iter().map(|product| product.x.width()).collect();
    let splits = |product: &Product| words.iter().find(|&&word| (word + 1..=2 * word).contains(&product.x.width()));
    if products.len() <= MAX_SPLIT {
        for at in 0..products.len() {
            let Some(&word) = splits(&products[at]).filter(|_| !products[at].is_of_halves()) else { continue };
            let (fact, parts) = products[at].by_words(word);
            facts.push(fact);
            products.extend(parts);
        }
    }
    // Only code that multiplies can tell that a quotient times its divisor is nearly the dividend.
    let multiplies = !products.is_empty();
    for (at, division) in divisions.iter().enumerate() {
        facts.push(division.bounds());
        facts.extend(divisions[..at].iter().map(|earlier| division.agrees_with(earlier)));
        if multiplies {
            let x = division.quotient.clone();
            let y = division.y.clone();
            products.push(Product { x, y, value: division.x.minus(&division.remainder) });
        }
    }
    for (at, product) in products.iter().enumerate() {
        facts.push(product.by_small_numbers());
        for earlier in &products[..at] {
            let (narrow, wide) =
                if product.x.width() < earlier.x.width() { (product, earlier) } else { (earlier, product) };
            facts.extend([narrow.is_low_part_of(wide), wide.fits(narrow.x.width())]);
        }
    }
    Some(facts.iter().fold(Term::flag(true), |all, fact| all.and(fact)))
}

fn implies(condition: &Term, fact: &Term) -> Term {
    condition.invert().or(fact)
}

struct Product {
    x: Term,
    y: Term,
    value: Term,
}

impl Product {
    fn of(x: Term, y: Term) -> Self {
        Product { value: x.times(&y), x, y }
    }

    /// Whether it is written as the whole product of two narrower values.
    fn is_of_halves(&self) -> bool {
        [&self.x, &self.y].iter().all(|factor| {
            matches!(factor.0.kind, Kind::Extend(_)) && 2 * factor.0.arguments[0].width() <= factor.width()
        })
    }

    /// For a product of more than one word and at most two.
    fn by_words(&self, word: u32) -> (Term, [Product; 3]) {
        let width = self.x.width();
        let above = self.x.width() - word;
        let low = Product::of(self.x.slice(0, word).extend(false, width), self.y.slice(0, word).extend(false, width));
        let [first, second] =
            [(&self.x, &self.y), (&self.y, &self.x)].map(|(x, y)| Product::of(x.slice(word, above), y.slice(0, above)));
        let upper = first.value.plus(&low.value.slice(word, above)).plus(&second.value);
        (self.value.equals(&low.value.slice(0, word).below_of(&upper)), [low, first, second])
    }

    fn by_small_numbers(&self) -> Term {
        let by = |x: &Term, y: &Term| {
            let cases = [(0, x.like(0)), (1, x.clone()), (-1, x.negate())];
            cases.iter().fold(Term::flag(true), |all, (factor, value)| {
                all.and(&implies(&y.equals(&y.like(*factor)), &self.value.equals(value)))
            })
        };
        by(&self.x, &self.y).and(&by(&self.y, &self.x))
    }

    /// The low bits of a product depend on those of its factors alone, in either order and up to their signs.
    fn is_low_part_of(&self, wide: &Product) -> Term {
        let [x, y, value] = [&wide.x, &wide.y, &wide.value].map(|term| term.slice(0, self.x.width()));
        let signed = |term: &Term, is_negated: bool| if is_negated { term.negate() } else { term.clone() };
        let mut all = Term::flag(true);
        for (first, second) in [(&x, &y), (&y, &x)] {
            for (left, right) in [(false, false), (false, true), (true, false), (true, true)] {
                let alike = self.x.equals(&signed(first, left)).and(&self.y.equals(&signed(second, right)));
                all = all.and(&implies(&alike, &self.value.equals(&signed(&value, left != right))));
            }
        }
        all
    }

    /// Factors of half of `width` bits give a product of `width` bits, with or without signs.
    fn fits(&self, width: u32) -> Term {
        let fits = |term: &Term, signed, width| term.equals(&term.slice(0, width).resize(signed, term.width()));
        [false, true].into_iter().filter(|_| (2..self.x.width()).contains(&width)).fold(
            Term::flag(true),
            |all, signed| {
                let are_small = fits(&self.x, signed, width / 2).and(&fits(&self.y, signed, width / 2));
                all.and(&implies(&are_small, &fits(&self.value, signed, width)))
            },
        )
    }
}

/// Without signs.
struct Division {
    x: Term,
    y: Term,
    quotient: Term,
    remainder: Term,
}

impl Division {
    fn bounds(&self) -> Term {
        let at_most_dividend = self.x.ult(&self.quotient).or(&self.x.ult(&self.remainder)).invert();
        implies(&self.y.any(), &self.remainder.ult(&self.y).and(&at_most_dividend))
    }

    /// The width does not matter.
    fn agrees_with(&self, other: &Division) -> Term {
        let width = self.x.width().max(other.x.width());
        let same =
            |part: fn(&Division) -> &Term| part(self).resize(false, width).equals(&part(other).resize(false, width));
        let alike = same(|division| &division.x).and(&same(|division| &division.y)).and(&self.y.any());
        implies(&alike, &same(|division| &division.quotient).and(&same(|division| &division.remainder)))
    }
}

#[cfg(test)]
mod tests {
    use gisel_legalizer::mir::WideInt;

    use super::*;

    /// Literals fold, so the facts about them come out as a number.
    #[test]
    fn every_fact_holds_of_all_small_numbers() {
        let product = |width, x: u128, y: u128| {
            let [x, y] = [x, y].map(|value| Term::literal(WideInt::new(width, value)));
            (x.times(&y), x, y)
        };
        for number in 0..1 << 12 {
            let [(small, a, b), (large, c, d)] =
                [product(2, number, number >> 2), product(4, number >> 4, number >> 8)];
            let divide =
                |x: &Term, y: &Term| Division { quotient: x.udiv(y), remainder: x.urem(y), x: x.clone(), y: y.clone() };
            let first = divide(&a, &b);
            let second = divide(&c, &d);
            let undone = Product { x: second.quotient.clone(), y: d.clone(), value: c.minus(&second.remainder) };
            let narrow = Product { x: a, y: b, value: small };
            let wide = Product { x: c, y: d, value: large };
            let facts = [
                wide.by_small_numbers(),
                wide.by_words(2).0,
                wide.by_words(3).0,
                narrow.is_low_part_of(&wide),
                narrow.is_low_part_of(&undone),
                wide.fits(2),
                wide.fits(3),
                second.bounds(),
                first.agrees_with(&second),
            ];
            assert!(facts.iter().all(|fact| fact.known().unwrap().is_ones()), "{number:#x}");
        }
    }
}
