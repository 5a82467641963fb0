//! The expressions of a pattern as instructions, so that a proof covers every value of its constants.
//!
//! An integer of the rule language has no width. Here it is a signed register that is wide enough for every value that
//! it can have. What cannot be followed is marked *inexact*, and a condition on it may be both true and false. So the
//! pattern is checked wherever it can apply, and perhaps in more places.

use gisel_mir::op::*;
use gisel_mir::{Builder, IntPredicate, Reg, Type};

use super::instances::Instance;
use crate::evaluate::{Evaluator, Memo, Value};
use crate::table::{Builtin, Expr};

/// A number that needs more bits is inexact.
const MAX_BITS: u32 = 2048;

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) value: Reg,
    /// It is false for `log2(0)` and the like.
    pub(super) is_defined: Reg,
    pub(super) is_inexact: Reg,
}

/// A condition that has no value is neither.
#[derive(Clone, Copy)]
struct Truth {
    may_hold: Reg,
    may_fail: Reg,
}

pub(super) struct Translator<'a, 'f> {
    b: &'a Builder<'f>,
    instance: &'a Instance<'a>,
    operands: &'a [Option<Reg>],
    evaluator: Evaluator<'a>,
    /// The arguments of the `defvar`s under way, each with how many were in scope where it was written.
    arguments: Vec<(Expr, usize)>,
}

impl<'a, 'f> Translator<'a, 'f> {
    pub(super) fn new(
        b: &'a Builder<'f>,
        instance: &'a Instance<'a>,
        operands: &'a [Option<Reg>],
        memo: &'a mut Memo,
    ) -> Self {
        let evaluator = Evaluator::new(instance.config, memo).with_slots(&instance.bindings);
        Translator { b, instance, operands, evaluator, arguments: Vec::new() }
    }

    /// One bit: whether the pattern's condition may hold.
    pub(super) fn condition(&mut self) -> Reg {
        self.truth(self.instance.bindings.pattern.left.condition).may_hold
    }

    fn flag(&self, value: bool) -> Reg {
        self.b.constant(Type::S1, i32::from(value))
    }

    /// Translates what a parameter or a `defvar` stands for. `None` says that the expression is neither.
    fn behind<T>(&mut self, expr: Expr, translate: fn(&mut Self, Expr) -> T) -> Option<T> {
        let scope = self.arguments.len();
        match expr {
            Expr::Bound(depth) => {
                let (argument, outer) = self.arguments[scope - 1 - depth];
                let inner = (self.arguments.split_off(outer), self.evaluator.bound.split_off(outer));
                let translated = translate(self, argument);
                self.arguments.extend(inner.0);
                self.evaluator.bound.extend(inner.1);
                Some(translated)
            }
            Expr::Use(definition, arguments) => {
                let values: Vec<Value> = arguments.iter().map(|&argument| self.evaluator.evaluate(argument)).collect();
                self.arguments.extend(arguments.iter().map(|&argument| (argument, scope)));
                self.evaluator.bound.extend(values);
                let translated = translate(self, definition.body);
                self.arguments.truncate(scope);
                self.evaluator.bound.truncate(scope);
                Some(translated)
            }
            _ => None,
        }
    }

    fn truth(&mut self, expr: Expr) -> Truth {
        if let Some(known) = self.evaluator.truth(expr) {
            return Truth { may_hold: self.flag(known), may_fail: self.flag(!known) };
        }
        let translated = match expr {
            Expr::Call(builtin, arguments) => self.test(builtin, arguments),
            _ => self.behind(expr, Self::truth),
        };
        translated.unwrap_or(Truth { may_hold: self.flag(true), may_fail: self.flag(true) })
    }

    fn both(&self, x: Truth, y: Truth) -> Truth {
        Truth { may_hold: self.b.and(x.may_hold, y.may_hold), may_fail: self.b.or(x.may_fail, y.may_fail) }
    }

    fn either(&self, x: Truth, y: Truth) -> Truth {
        Truth { may_hold: self.b.or(x.may_hold, y.may_hold), may_fail: self.b.and(x.may_fail, y.may_fail) }
    }

    fn test(&mut self, builtin: Builtin, arguments: &[Expr]) -> Option<Truth> {
        let b = self.b;
        Some(match (builtin, arguments) {
            (Builtin::Not, &[x]) => {
                let Truth { may_hold, may_fail } = self.truth(x);
                Truth { may_hold: may_fail, may_fail: may_hold }
            }
            (Builtin::And | Builtin::Or, &[x, y]) => {
                let [x, y] = [x, y].map(|side| self.truth(side));
                if builtin == Builtin::And { self.both(x, y) } else { self.either(x, y) }
            }
            (Builtin::If, &[condition, then, otherwise]) => {
                let [condition, then, otherwise] = [condition, then, otherwise].map(|part| self.truth(part));
                let pick = |x, y| b.or(b.and(condition.may_hold, x), b.and(condition.may_fail, y));
                Truth {
                    may_hold: pick(then.may_hold, otherwise.may_hold),
                    may_fail: pick(then.may_fail, otherwise.may_fail),
                }
            }
            (Builtin::Equal, &[x, y]) => self.compare(IntPredicate::Eq, x, y),
            (Builtin::Less, &[x, y]) => self.compare(IntPredicate::Slt, x, y),
            (Builtin::LessOrEqual, &[x, y]) => self.compare(IntPredicate::Sle, x, y),
            (Builtin::Greater, &[x, y]) => self.compare(IntPredicate::Sgt, x, y),
            (Builtin::GreaterOrEqual, &[x, y]) => self.compare(IntPredicate::Sge, x, y),
            (Builtin::In, &[item, list]) => self.contains(list, item)?,
            (Builtin::IsPow2, &[x]) => {
                let x = self.number(x);
                self.decided(x, b.and(b.sgt(x.value, 0), b.eq(b.and(x.value, b.sub(x.value, 1)), 0)))
            }
            (Builtin::HasZeros | Builtin::HasOnes | Builtin::HasSignBits, &[Expr::Int(slot), argument]) => {
                self.known_bits(builtin, self.operands[slot as usize]?, argument)
            }
            _ => return None,
        })
    }

    /// The truth of a test that was made on a number.
    fn decided(&self, number: Number, holds: Reg) -> Truth {
        let b = self.b;
        let may_be = |outcome: Reg| b.or(number.is_inexact, b.and(number.is_defined, outcome));
        Truth { may_hold: may_be(holds), may_fail: may_be(b.not(holds)) }
    }

    fn compare(&mut self, predicate: IntPredicate, x: Expr, y: Expr) -> Truth {
        let [x, y] = [x, y].map(|side| self.number(side));
        let [left, right] = self.widened(x, y, 0);
        self.decided(self.derived(x, y, left), self.b.icmp(predicate, left, right))
    }

    fn contains(&mut self, list: Expr, item: Expr) -> Option<Truth> {
        Some(match list.resolved() {
            Expr::Call(Builtin::Range, &[low, high]) => {
                let bounds = [self.compare(IntPredicate::Sge, item, low), self.compare(IntPredicate::Slt, item, high)];
                self.both(bounds[0], bounds[1])
            }
            Expr::Call(Builtin::Concat, &[first, second]) => {
                let parts = [self.contains(first, item)?, self.contains(second, item)?];
                self.either(parts[0], parts[1])
            }
            Expr::Call(Builtin::List, items) => {
                let each: Vec<Truth> = items.iter().map(|&other| self.compare(IntPredicate::Eq, item, other)).collect();
                each.into_iter().reduce(|any, next| self.either(any, next))?
            }
            _ => return None,
        })
    }

    /// The analysis says so only of a value that has these bits, and may fail to say so of any.
    fn known_bits(&mut self, builtin: Builtin, x: Reg, argument: Expr) -> Truth {
        let b = self.b;
        let number = self.number(argument);
        let x = b.as_integers(x);
        let bits = b.bits(x);
        let each_lane = |lane: Reg| if b.ty(x).is_vector() { b.splat(b.ty(x), lane) } else { lane };
        let mask = || each_lane(b.sext(Type::scalar(bits), number.value));
        let (in_lanes, is_possible) = match builtin {
            Builtin::HasZeros => (b.eq(b.and(x, mask()), 0), self.flag(true)),
            Builtin::HasOnes => (b.eq(b.and(b.not(x), mask()), 0), self.flag(true)),
            _ => {
                // The top `count` bits are equal if shifting out all but one of them loses nothing.
                let count = b.sext(Type::scalar(b.bits(number.value).max(32)), number.value);
                let spare = each_lane(b.zext(Type::scalar(bits), b.sub(b.smin(b.smax(count, 1), bits), 1)));
                (b.eq(b.ashr(b.shl(x, spare), spare), x), b.not(b.sgt(count, bits)))
            }
        };
        let in_all = if b.ty(x).is_vector() { b.apply(G_VECREDUCE_AND, Type::S1, &[in_lanes]) } else { in_lanes };
        Truth { may_fail: self.flag(true), ..self.decided(number, b.and(in_all, is_possible)) }
    }

    fn exact(&self, value: Reg) -> Number {
        Number { value, is_defined: self.flag(true), is_inexact: self.flag(false) }
    }

    fn derived(&self, x: Number, y: Number, value: Reg) -> Number {
        Number {
            value,
            is_defined: self.b.and(x.is_defined, y.is_defined),
            is_inexact: self.b.or(x.is_inexact, y.is_inexact),
        }
    }

    fn defined_if(&self, number: Number, condition: Reg) -> Number {
        Number { is_defined: self.b.and(number.is_defined, condition), ..number }
    }

    /// Both values in the width of the wider one, and `spare` bits more.
    fn widened(&self, x: Number, y: Number, spare: u32) -> [Reg; 2] {
        let ty = Type::scalar(self.b.bits(x.value).max(self.b.bits(y.value)) + spare);
        [x, y].map(|number| self.b.sext(ty, number.value))
    }

    pub(super) fn number(&mut self, expr: Expr) -> Number {
        if let Some(known) = self.evaluator.evaluate(expr).to_signed_bits().filter(|known| known.bits() <= MAX_BITS) {
            let known = known.sext(known.bits().max(2));
            return self.exact(self.b.constant(Type::scalar(known.bits()), known));
        }
        let translated = match expr {
            Expr::Call(builtin, arguments) => self.compute(builtin, arguments),
            _ => self.behind(expr, Self::number),
        };
        let inexact = || Number { is_inexact: self.flag(true), ..self.exact(self.b.constant(Type::S8, 0)) };
        translated.filter(|number| self.b.bits(number.value) <= MAX_BITS).unwrap_or_else(inexact)
    }

    fn compute(&mut self, builtin: Builtin, arguments: &[Expr]) -> Option<Number> {
        let b = self.b;
        match (builtin, arguments) {
            (Builtin::ValueOf, &[Expr::Int(slot)]) => {
                let constant = self.operands[slot as usize]?;
                Some(self.exact(b.zext(Type::scalar(b.bits(constant) + 1), constant)))
            }
            (Builtin::If, &[condition, then, otherwise]) => {
                let Truth { may_hold, may_fail } = self.truth(condition);
                let [then, otherwise] = [then, otherwise].map(|branch| self.number(branch));
                let [first, second] = self.widened(then, otherwise, 0);
                Some(Number {
                    value: b.select(may_hold, first, second),
                    is_defined: b.select(may_hold, then.is_defined, b.and(may_fail, otherwise.is_defined)),
                    is_inexact: b.select(
                        may_hold,
                        b.or(may_fail, then.is_inexact),
                        b.and(may_fail, otherwise.is_inexact),
                    ),
                })
            }
            (Builtin::Signed | Builtin::LeadingZeros, &[x, width]) => {
                let width = u32::try_from(self.evaluator.evaluate(width).as_int()?)
                    .ok()
                    .filter(|bits| (1..MAX_BITS).contains(bits))?;
                let x = self.number(x);
                let low = b.sext(Type::scalar(width), x.value);
                let value = if builtin == Builtin::Signed { low } else { b.unary(G_CTLZ, low) };
                let extension = gisel_mir::Extension::of(builtin == Builtin::Signed);
                Some(Number { value: b.resize(extension, Type::scalar(width + 1), value), ..x })
            }
            (Builtin::Ones, &[count]) => {
                let [one, count] = [Expr::Int(1), count].map(|part| self.number(part));
                let power = self.shifted_left(one, count);
                Some(Number { value: b.sub(power.value, 1), ..power })
            }
            (_, &[x]) => {
                let x = self.number(x);
                self.count(builtin, x)
            }
            (_, &[x, y]) => {
                let [x, y] = [x, y].map(|side| self.number(side));
                self.arithmetic(builtin, x, y)
            }
            _ => None,
        }
    }

    fn count(&self, builtin: Builtin, x: Number) -> Option<Number> {
        let b = self.b;
        let bits = b.bits(x.value).max(8);
        let wide = b.sext(Type::scalar(bits), x.value);
        let (value, is_defined) = match builtin {
            Builtin::Log2 => (b.sub_from(bits - 1, b.unary(G_CTLZ, wide)), b.sgt(wide, 0)),
            Builtin::CountOnes => (b.unary(G_CTPOP, wide), b.sgt(wide, -1)),
            Builtin::TrailingZeros => (b.unary(G_CTTZ, wide), b.ne(wide, 0)),
            _ => return None,
        };
        let value = b.trunc(Type::scalar(bits.ilog2() + 2), value);
        Some(self.defined_if(Number { value, ..x }, is_defined))
    }

    fn arithmetic(&self, builtin: Builtin, x: Number, y: Number) -> Option<Number> {
        let b = self.b;
        let (opcode, spare) = match builtin {
            Builtin::Add => (G_ADD, 1),
            Builtin::Subtract => (G_SUB, 1),
            Builtin::Multiply => (G_MUL, b.bits(x.value).min(b.bits(y.value))),
            Builtin::Divide => (G_SDIV, 1),
            Builtin::Remainder => (G_SREM, 1),
            Builtin::BitAnd => (G_AND, 0),
            Builtin::BitOr => (G_OR, 0),
            Builtin::BitXor => (G_XOR, 0),
            Builtin::Min => (G_SMIN, 0),
            Builtin::Max => (G_SMAX, 0),
            Builtin::ShiftRight => (G_ASHR, 0),
            Builtin::ShiftLeft => return Some(self.shifted_left(x, y)),
            _ => return None,
        };
        let [left, right] = self.widened(x, y, spare);
        let (right, is_defined) = match opcode {
            G_SDIV | G_SREM => (b.select(b.ne(right, 0), right, 1), b.ne(right, 0)),
            G_ASHR => (b.umin(right, b.bits(left) - 1), b.sgt(right, -1)),
            _ => (right, self.flag(true)),
        };
        Some(self.defined_if(self.derived(x, y, b.binary(opcode, left, right)), is_defined))
    }

    /// A count is followed up to twice the widest element.
    fn shifted_left(&self, x: Number, count: Number) -> Number {
        let b = self.b;
        let known =
            b.constant_of(count.value).filter(|known| !known.is_negative()).and_then(|known| known.below(MAX_BITS));
        let limit = known.unwrap_or(2 * self.instance.widest());
        let amount = b.sext(Type::scalar(b.bits(count.value).max(32)), count.value);
        let wide = b.sext(Type::scalar(b.bits(x.value) + limit + 1), x.value);
        let shifted = self.derived(x, count, b.shl(wide, b.zext(b.ty(wide), b.umin(amount, limit))));
        let is_inexact = b.or(shifted.is_inexact, b.and(count.is_defined, b.sgt(amount, limit)));
        self.defined_if(Number { is_inexact, ..shifted }, b.sgt(amount, -1))
    }
}
