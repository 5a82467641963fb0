//! Planning the right side of a pattern once for each query.
//!
//! A plan follows from the root's query, and from the types and the constants in the slots. One that depends on more,
//! such as a memory operand, a block or known bits, is made anew each time.

use std::sync::Arc;

use gisel_mir::{Operand, Type};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::matching::{Binding, Bindings};
use super::plan::{Plan, Steps};
use crate::evaluate::{Evaluator, Memo, Value};
use crate::table::Role;
use crate::{Config, Query};

/// Each constant may have its own plan, so the cache is emptied when it has this many.
const MAX_PLANS: usize = 256;

#[derive(PartialEq, Eq, Hash)]
struct Key {
    /// Its address.
    pattern: usize,
    query: Query,
    slots: SmallVec<[SlotKey; 6]>,
}

/// The type of a register or the operand that is none, and the value of a constant.
type SlotKey = (Type, Option<Operand>, Option<i64>);

/// For each key, the right side if the target can do it.
#[derive(Default)]
pub(crate) struct PlanCache(FxHashMap<Key, Option<Arc<Steps>>>);

fn slot_key(binding: &Binding) -> Option<SlotKey> {
    let value = match binding.value {
        Value::Unknown => None,
        Value::Int(value) => Some(value),
        _ => return None,
    };
    match binding.operand {
        operand @ Some(Operand::Imm(_) | Operand::IntPredicate(_) | Operand::FloatPredicate(_)) => {
            Some((binding.ty, operand, value))
        }
        // Any other has ids that belong to one function.
        Some(_) if binding.register().is_none() => None,
        _ => Some((binding.ty, None, value)),
    }
}

fn key(bindings: &Bindings<'_>) -> Option<Key> {
    let slots = bindings.slots.iter().map(slot_key).collect::<Option<_>>().filter(|_| bindings.memory.is_none())?;
    Some(Key { pattern: std::ptr::from_ref(bindings.pattern) as usize, query: bindings.query, slots })
}

/// The plan for a match whose condition holds, if all of it is known and the target can do it.
pub(super) fn doable_plan(bindings: &Bindings<'_>, config: &Config, memo: &mut Memo) -> Option<Plan> {
    let key = key(bindings);
    if let Some(known) = key.as_ref().and_then(|key| memo.plans.0.get(key)) {
        return Some(Plan::for_match(bindings, known.clone()?));
    }
    bindings.has_read_bits.set(false);
    let plan = Plan::new(bindings, config, &mut Evaluator::new(config, memo).with_slots(bindings));
    let plan = plan.filter(Plan::is_complete).filter(|plan| {
        bindings.pattern.role != Role::Rewrite || Evaluator::new(config, memo).can_do_plan(plan, &bindings.query)
    });
    // What was worked out while the rules looped is void.
    if let Some(key) = key.filter(|_| !bindings.has_read_bits.get() && memo.probes.cycle.is_none()) {
        if memo.plans.0.len() == MAX_PLANS {
            memo.plans.0.clear();
        }
        memo.plans.0.insert(key, plan.as_ref().map(|plan| plan.right.clone()));
    }
    plan
}
