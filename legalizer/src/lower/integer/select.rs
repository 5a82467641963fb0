//! Selects on a machine that has none, and flags that only a select or a branch can read.

use gisel_mir::{Function, Inst, Position};
use gisel_rules::{Action, Method};
use rustc_hash::{FxHashMap, FxHashSet};

use super::predicate;
use crate::prelude::*;

/// How many instructions may lie between two selects that share a branch.
const MAX_GAP: usize = 16;

/// Masks each side. One condition for a whole vector is first spread over its lanes.
pub(crate) fn by_masks(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [condition, x, y] = op.regs();
    let ty = op.ty().as_integers();
    let bit = b.bit_of(condition);
    let mask = match b.ty(condition).same_shape(ty) {
        true => b.sext(ty, bit),
        false if b.is_native(G_SELECT, &[op.ty(), ty.with_element_bits(1)]) => {
            return done(b.select(b.splat(ty.with_element_bits(1), bit), x, y));
        }
        false => b.splat(ty, b.sext(ty.element(), bit)),
    };
    done(b.bitcast(op.ty(), b.or(b.and(b.as_integers(x), mask), b.and(b.as_integers(y), b.not(mask)))))
}

/// A phi after a branch. The selects that follow on the same condition get their phis here too, and are left choosing
/// between a value and itself.
pub(crate) fn by_branch(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [condition, x, y] = op.regs();
    if b.ty(condition).is_vector() {
        return refuse("a branch cannot choose for each lane");
    }
    if x == y {
        return done(x);
    }
    if let Some(known) = b.constant_of(condition) {
        return done(if known.bit(0) { x } else { y });
    }
    let neighbours = neighbours(b, condition, [x, y]);
    let triangle = b.branch_on(condition);
    for (select, sides) in neighbours {
        let before_branch = b.read(|f| f.before_terminators(triangle.if_false));
        let [x, y] = sides.map(|side| again_if_constant(b, side, before_branch));
        let phi = triangle.choose(b, x, y);
        b.edit(|f| [2, 3].into_iter().for_each(|at| f.set_operand(select, at, phi.into())));
    }
    done(triangle.choose(b, x, y))
}

fn is_plain_constant(function: &Function, x: Reg) -> bool {
    matches!(function.defined_by(x), Some((G_CONSTANT, _))) && function.ty(x).is_scalar()
}

/// A constant may be defined after the branch, and so is built again before it.
fn again_if_constant(b: &Context<'_>, x: Reg, at: Position) -> Reg {
    let value = b.constant_of(x).filter(|_| b.read(|f| is_plain_constant(f, x)));
    value.map_or(x, |value| b.elsewhere(at, || b.constant(b.ty(x), value)))
}

/// The later selects on `condition` that would become branches and whose sides are at hand, with those sides.
fn neighbours(b: &Context<'_>, condition: Reg, own_sides: [Reg; 2]) -> Vec<(Inst, [Reg; 2])> {
    b.read(|f| {
        let mut found = Vec::new();
        // Only a select that is in the function has neighbours.
        if f.opcode(b.inst()) != G_SELECT || !f.source_regs(b.inst()).eq([condition, own_sides[0], own_sides[1]]) {
            return found;
        }
        // On each way, the result of an earlier select is one of its sides.
        let mut sides_of: FxHashMap<Reg, [Reg; 2]> = f.results(b.inst()).map(|result| (result, own_sides)).collect();
        let mut defined_later = FxHashSet::default();
        let mut gap = 0;
        for inst in f.code_after(b.inst()) {
            let side = |way: usize| {
                let x = f.source_reg(inst, 1 + way)?;
                let is_at_hand = !defined_later.contains(&x) || is_plain_constant(f, x);
                sides_of.get(&x).map(|sides| sides[way]).or(is_at_hand.then_some(x))
            };
            // One that chooses between a value and itself has had its phi from an earlier select.
            let is_alike = f.opcode(inst) == G_SELECT
                && f.source_reg(inst, 0) == Some(condition)
                && f.source_reg(inst, 1) != f.source_reg(inst, 2)
                && b.info.borrow_mut().decide_for(f, inst).action() == Action::Lower(Method::ByBranch);
            match side(0).zip(side(1)).filter(|_| is_alike && !f.is_in_bundle(inst)) {
                Some(sides) => {
                    sides_of.extend(f.results(inst).map(|result| (result, sides.into())));
                    found.push((inst, sides.into()));
                    gap = 0;
                }
                None if gap == MAX_GAP => break,
                None => {
                    defined_later.extend(f.results(inst));
                    gap += 1;
                }
            }
        }
        found
    })
}

/// What the extension of a set bit gives.
fn extended_one(b: &Context<'_>, op: &Operation) -> Reg {
    b.constant(op.ty(), if op.opcode() == G_SEXT { -1 } else { 1 })
}

/// `zext(bit) = bit ? 1 : 0`, as a phi after a branch.
pub(crate) fn extend_by_branch(b: &Context<'_>, op: &Operation) -> Rewritten {
    if b.ty(op.reg(0)) != Type::S1 {
        return refuse("only one bit can be extended by a branch");
    }
    let one = extended_one(b, op);
    let zero = b.constant(op.ty(), 0);
    done(b.branch_on(op.reg(0)).choose(b, one, zero))
}

/// A select reads a flag, and a comparison writes one.
pub(crate) fn cast_flag(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = if op.opcode() == G_CONSTANT { b.zext(b.word(), b.emit(op)[0]) } else { op.reg(0) };
    match op.opcode() {
        G_TRUNC | G_CONSTANT if op.ty() == Type::S1 => {
            let ty = b.natural(Type::scalar(b.bits(x).min(b.word().bits())));
            let bit = b.zext_inreg(b.anyext(ty, x), 1);
            // Adding -1 to a set bit carries, and subtracting it from 0 borrows.
            let carry_of = |opcode: Opcode, constant: i32| {
                let operation = || Operation::new(opcode, &[ty, Type::S1], [b.constant(ty, constant), bit]);
                b.is_native(opcode, &[ty]).then(|| b.emit(&operation())[1])
            };
            let by_carry = || carry_of(G_UADDO, -1).or_else(|| carry_of(G_USUBO, 0));
            let by_compare = || predicate::flag_of(b, bit);
            // Only a branch can read a fused comparison.
            let flag = if b.fuses_compares() { by_carry().or_else(by_compare) } else { by_compare().or_else(by_carry) };
            flag.map_or_else(|| refuse("the machine has no comparison to set a flag with"), done)
        }
        G_ANYEXT | G_ZEXT | G_SEXT if b.ty(x) == Type::S1 => done(b.select(x, extended_one(b, op), 0)),
        _ => refuse("a flag is one bit"),
    }
}

/// True or false, as a phi after a branch on the comparison.
pub(crate) fn compare_by_branch(b: &Context<'_>, op: &Operation) -> Rewritten {
    if op.ty().is_vector() {
        return refuse("a branch cannot compare each lane");
    }
    let [yes, no] = [true, false].map(|answer| b.boolean(op.ty(), answer));
    done(b.branch_on(b.emit(op)[0]).choose(b, yes, no))
}
