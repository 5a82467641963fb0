//! A float comparison from the predicates that the machine has.
//!
//! Two floats are equal, greater, less or unordered, and a predicate is a set of these four. Its number has one bit for
//! each, in that order. So the logic of comparisons is that of their numbers.

use gisel_mir::FloatPredicate;
use gisel_rules::Action;

use crate::prelude::*;

const EQUAL: usize = 1;
const GREATER: usize = 2;
const LESS: usize = 4;
const UNORDERED: usize = 8;
const ALL: usize = 15;

/// How one set is computed.
#[derive(Clone, Copy)]
enum Recipe {
    Constant,
    Direct,
    Swapped,
    /// Neither operand is a NaN: each is compared with itself, by a predicate that accepts equal and no NaN.
    BothOrdered(usize),
    Inverted,
    Pair(Opcode, usize, usize),
}

/// For each set, the number of instructions and the recipe.
type Recipes = [Option<(u32, Recipe)>; 16];

fn swapped(set: usize) -> usize {
    set & (EQUAL | UNORDERED) | (set & GREATER) << 1 | (set & LESS) >> 1
}

/// The shortest recipe for each set that can be made of those that the machine `has`.
fn recipes(has: impl Fn(FloatPredicate) -> bool) -> Recipes {
    fn offer(recipes: &mut Recipes, set: usize, cost: u32, recipe: Recipe) -> bool {
        let is_better = recipes[set].is_none_or(|best| cost < best.0);
        if is_better {
            recipes[set] = Some((cost, recipe));
        }
        is_better
    }
    let mut recipes: Recipes = [None; 16];
    (recipes[0], recipes[ALL]) = (Some((0, Recipe::Constant)), Some((0, Recipe::Constant)));
    let own: Vec<usize> = (1..ALL).filter(|&set| has(FloatPredicate::ALL[set])).collect();
    own.iter().for_each(|&set| _ = offer(&mut recipes, set, 1, Recipe::Direct));
    for &set in &own {
        offer(&mut recipes, swapped(set), 1, Recipe::Swapped);
    }
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for (one, other) in (1..ALL).flat_map(|one| (1..ALL).map(move |other| (one, other))) {
            let (Some((cost, _)), Some((other_cost, _))) = (recipes[one], recipes[other]) else { continue };
            has_improved |= offer(&mut recipes, ALL ^ one, cost + 1, Recipe::Inverted);
            if one & (EQUAL | UNORDERED) == EQUAL {
                has_improved |= offer(&mut recipes, ALL ^ UNORDERED, 2 * cost + 1, Recipe::BothOrdered(one));
            }
            for (opcode, set) in [(G_OR, one | other), (G_AND, one & other), (G_XOR, one ^ other)] {
                has_improved |= offer(&mut recipes, set, cost + other_cost + 1, Recipe::Pair(opcode, one, other));
            }
        }
    }
    recipes
}

fn build(b: &Context<'_>, recipes: &Recipes, set: usize, [x, y]: [Reg; 2]) -> Reg {
    let part = |set: usize, operands: [Reg; 2]| build(b, recipes, set, operands);
    match recipes[set].expect("a recipe uses only sets that have one").1 {
        Recipe::Constant => b.constant(b.ty(x).with_element_bits(1), i32::from(set == ALL)),
        Recipe::Direct => b.fcmp(FloatPredicate::ALL[set], x, y),
        Recipe::Swapped => b.fcmp(FloatPredicate::ALL[swapped(set)], y, x),
        Recipe::BothOrdered(test) => b.and(part(test, [x, x]), part(test, [y, y])),
        Recipe::Inverted => b.not(part(ALL ^ set, [x, y])),
        Recipe::Pair(opcode, one, other) => b.binary(opcode, part(one, [x, y]), part(other, [x, y])),
    }
}

/// What the machine's predicates cannot give, such as `<` from `==`, is a libcall or is done on the bits.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ty = b.ty(op.reg(1)).plain();
    let wanted = super::compare::predicate(op);
    let has = |predicate: FloatPredicate| {
        predicate != wanted && b.info.borrow_mut().takes_with(G_FCMP, 1, ty, [Some(predicate.number()), None, None])
    };
    let recipes = recipes(has);
    let set = wanted.number() as usize;
    match recipes[set] {
        Some(_) => done(b.resize_boolean(op.ty(), build(b, &recipes, set, [op.reg(1), op.reg(2)]))),
        None if ty.is_vector() => done(crate::lower::retype::on_pieces(b, op, 1)),
        None if b.config().libcall(G_FCMP, &[op.ty(), ty]).is_some() => b.perform(Action::Libcall, op),
        None => super::compare::lower(b, op),
    }
}
