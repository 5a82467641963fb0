//! Whether the target can do what a pattern emits.
//!
//! It can do an instruction that its own rules keep, give to a hook or call a library for: at the instruction's types,
//! in a wider scalar, or in parts. It can also do one that another of its patterns rewrites into what it can do.
//! What only a lowering would remove does not count, so no lowering can undo a pattern.

use gisel_mir::op::*;
use gisel_mir::{Opcode, Type, TypeClass};

use super::{Bindings, Plan};
use crate::evaluate::{Evaluator, Support};
use crate::legality::query::{Query, is_secondary};
use crate::table::{Expr, Head, Method, Pattern, Role};

/// How many patterns in a row may lead to what the machine has.
const MAX_CHAIN: usize = 4;

/// The instructions that the patterns under way would replace. None of them may come back.
type Chain = Vec<Query>;

/// Whether it only moves bits, so that it folds away or is done by the default rules.
fn is_free(opcode: Opcode) -> bool {
    matches!(opcode, G_TRUNC | G_ANYEXT | G_ZEXT | G_SEXT | G_BITCAST | G_IMPLICIT_DEF)
        || matches!(opcode, G_MERGE_VALUES | G_UNMERGE_VALUES | G_BUILD_VECTOR | G_CONCAT_VECTORS)
}

/// Whether the same operation on the parts of a wide scalar does the work.
fn is_done_in_parts(opcode: Opcode) -> bool {
    matches!(opcode, G_ADD | G_SUB | G_MUL | G_AND | G_OR | G_XOR | G_SHL | G_LSHR | G_ASHR)
        || matches!(opcode, G_ICMP | G_SELECT | G_FREEZE | G_LOAD | G_STORE)
}

impl Evaluator<'_> {
    /// Whether the target can do all that a plan emits in place of the instruction `replaced`.
    pub(crate) fn can_do_plan(&mut self, plan: &Plan, replaced: &Query) -> bool {
        self.can_do_all(plan, &mut vec![*replaced])
    }

    /// Whether a pattern applies to every instruction of these types, and the target can do what it emits.
    pub(crate) fn can_rewrite(&mut self, pattern: &'static Pattern, query: &Query) -> bool {
        self.can_rewrite_within(pattern, query, &mut Vec::new())
    }

    /// `rewrite METHOD`.
    pub(crate) fn can_lower(&mut self, query: &Query, method: Method) -> bool {
        let patterns = [self.config.table].into_iter().chain(self.memo.defaults).flat_map(|table| table.patterns);
        let is_it = |pattern: &&&Pattern| {
            pattern.role == Role::Lowering(method) && pattern.root().head == Head::Generic(query.opcode)
        };
        let first = patterns.filter(is_it).find_map(|pattern| self.plan_for(pattern, query));
        first.is_some_and(|plan| self.can_do_plan(&plan, query))
    }

    fn plan_for(&mut self, pattern: &'static Pattern, query: &Query) -> Option<Plan> {
        Bindings::of_query(pattern, query)?.plan(self.config, self.memo)
    }

    fn can_rewrite_within(&mut self, pattern: &'static Pattern, query: &Query, chain: &mut Chain) -> bool {
        let is_again = chain.iter().any(|earlier| earlier.opcode == query.opcode && earlier.types == query.types);
        if is_again || chain.len() == MAX_CHAIN {
            return false;
        }
        let Some(plan) = self.plan_for(pattern, query) else { return false };
        chain.push(*query);
        let can_do = self.can_do_all(&plan, chain);
        chain.pop();
        can_do
    }

    fn can_do_all(&mut self, plan: &Plan, chain: &mut Chain) -> bool {
        plan.queries().all(|query| is_free(query.opcode) || self.can_do(&query, chain))
    }

    fn can_do(&mut self, query: &Query, chain: &mut Chain) -> bool {
        if self.has_rule_for(query, chain) {
            return true;
        }
        let opcode = query.opcode;
        let is_resized = |index: usize| {
            let is_integer = matches!(opcode.type_class(index), TypeClass::Integer | TypeClass::Any);
            is_integer && query.types[index].is_scalar() && !is_secondary(opcode, index)
        };
        let Some(index) = (0..opcode.type_count()).find(|&index| is_resized(index)) else { return false };
        let bits = query.types[index].bits();
        let mut widths = self.widths();
        widths.retain(|&mut other| other > bits || (other < bits && is_done_in_parts(opcode)));
        widths.into_iter().any(|width| {
            let mut resized = *query;
            resized.types[index] = Type::scalar(width);
            // A value that is cut is accessed in parts too.
            if let Some(access) = resized.memory.as_mut().filter(|access| access.ty.bits() > width) {
                access.ty = Type::scalar(width);
            }
            self.has_rule_for(&resized, chain)
        })
    }

    /// Whether the first of the target's own rules that matches does the instruction, whatever its secondary types.
    fn has_rule_for(&mut self, query: &Query, chain: &mut Chain) -> bool {
        let rules = self.memo.rules.of(self.config.table, query.opcode);
        for rule in rules.iter().filter(|rule| rule.step.new_type().is_none()) {
            let is_exact = Evaluator::new(self.config, self.memo).with_query(*query).holds(rule.condition);
            let may_match = is_exact || self.matches_with_other_secondary(rule.condition, query);
            match rule.step.pattern() {
                Some(pattern) if may_match && self.can_rewrite_within(pattern, query, chain) => return true,
                Some(_) => {}
                None if may_match && Support::of(rule) >= Support::Called => return true,
                None if is_exact => return false,
                None => {}
            }
        }
        false
    }

    /// Whether a condition holds for some width of the secondary type.
    fn matches_with_other_secondary(&mut self, condition: Expr, query: &Query) -> bool {
        let opcode = query.opcode;
        let Some(index) = (0..opcode.type_count()).find(|&index| is_secondary(opcode, index)) else { return false };
        [1].into_iter().chain(self.widths()).any(|width| {
            let mut other = *query;
            other.types[index] = other.types[index].with_element_bits(width);
            Evaluator::new(self.config, self.memo).with_query(other).holds(condition)
        })
    }
}
