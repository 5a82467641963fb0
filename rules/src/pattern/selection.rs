//! Evaluating the expressions of a selection pattern, for a selector that does its own matching.

use std::sync::Arc;

use gisel_mir::{Function, Reg, Type, WideInt};

use super::matching::known_bits_answer;
use crate::evaluate::{Evaluator, Memo, Slots, Value};
use crate::table::{Builtin, Expr};
use crate::{Config, Query};

/// What a selector knows of one slot.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
#[allow(missing_docs)]
pub struct MatchedSlot {
    /// It is [`Type::NONE`] for what is no register.
    pub ty: Type,
    pub reg: Option<Reg>,
    /// An immediate, or a constant with its sign extended.
    pub value: Option<i64>,
}

/// The left side of a pattern, as far as it is known.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Matched<'a> {
    pub root: Query,
    pub slots: &'a [MatchedSlot],
    pub function: Option<&'a Function>,
}

impl Slots for Matched<'_> {
    fn root(&self) -> (Query, bool) {
        (self.root, false)
    }

    fn read(&self, builtin: Builtin, slot: usize, argument: Option<Value>) -> Option<Value> {
        let MatchedSlot { ty, reg, value } = *self.slots.get(slot)?;
        match builtin {
            Builtin::TypeOf => Some(Value::Type(ty)).filter(|_| !ty.is_none()),
            Builtin::ValueOf if ty.is_none() || value? >= 0 => value.map(Value::Int),
            Builtin::ValueOf => Some(Value::unsigned(&WideInt::signed(ty.element_bits(), value?.into()))),
            _ => known_bits_answer(builtin, self.function?, (reg?, ty), argument?),
        }
    }
}

/// Evaluates expressions under one configuration. `None` says that the answer depends on what is not known.
pub struct PatternEvaluator {
    config: Arc<Config>,
    memo: Memo,
}

#[allow(missing_docs)]
impl PatternEvaluator {
    pub fn new(config: Arc<Config>) -> Self {
        PatternEvaluator { config, memo: Memo::default() }
    }

    pub fn truth(&mut self, matched: &Matched<'_>, condition: Expr) -> Option<bool> {
        Evaluator::new(&self.config, &mut self.memo).with_slots(matched).truth(condition)
    }

    pub fn ty(&mut self, matched: &Matched<'_>, expr: Expr) -> Option<Type> {
        self.value(matched, expr).as_type()
    }

    /// An integer that is wrapped to `bits`, with its sign extended.
    pub fn wrapped(&mut self, matched: &Matched<'_>, expr: Expr, bits: u32) -> Option<i64> {
        self.value(matched, expr).wrapped(bits)?.to_i64()
    }

    /// The same, for an integer that fits those bits as a signed or an unsigned number.
    pub fn fitted(&mut self, matched: &Matched<'_>, expr: Expr, bits: u32) -> Option<i64> {
        self.value(matched, expr).fitted(bits)?.to_i64()
    }

    fn value(&mut self, matched: &Matched<'_>, expr: Expr) -> Value {
        Evaluator::new(&self.config, &mut self.memo).with_slots(matched).evaluate(expr)
    }
}
