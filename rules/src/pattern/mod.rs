//! Applying patterns, in three steps.
//!
//! 1. [`matching`] binds the slots of the left side to an instruction and to the definitions of its operands.
//! 2. [`plan`] evaluates the types and constants of the right side. Nothing has been built yet, so the plan can be held
//!    against what the target can do.
//! 3. The plan is built.

mod cache;
pub(crate) mod matching;
mod needs;
pub(crate) mod plan;
pub(crate) mod selection;

use gisel_mir::{Builder, Function, Opcode, Operation, Regs};

pub(crate) use self::cache::PlanCache;
pub(crate) use self::matching::Bindings;
pub use self::plan::Plan;
use crate::Config;
use crate::evaluate::{Evaluator, Memo};
use crate::legality::query::Query;
use crate::table::{Expr, Head, Pattern, Role, SlotKind};

impl Pattern {
    /// Whether its left side is one instruction with any operands.
    pub(crate) fn is_flat(&self) -> bool {
        let is_variable =
            |kind| matches!(kind, SlotKind::Result | SlotKind::Register | SlotKind::Immediate | SlotKind::Any);
        let root = self.root();
        self.left.nodes.len() == 1
            && root.flags.is_empty()
            && self.left.slots.len() == root.results.len() + root.operands.len()
            && self.left.slots.iter().all(|slot| is_variable(slot.kind))
    }

    pub(crate) fn mentions(&self, is_wanted: impl Fn(&Expr) -> bool) -> bool {
        let mut found = false;
        self.expressions().iter().for_each(|expr| expr.walk(&mut |expr| found |= is_wanted(expr)));
        found
    }

    /// The generic instructions below the root of its left side, if it is a rule.
    pub(crate) fn nested_opcodes(&self) -> impl Iterator<Item = Opcode> + '_ {
        let nodes = self.left.nodes[1..].iter().filter(|_| matches!(self.role, Role::Rewrite | Role::Lower));
        nodes.filter_map(|node| if let Head::Generic(opcode) = node.head { Some(opcode) } else { None })
    }

    /// Whether it asks about the target's rules or settings.
    #[doc(hidden)]
    pub fn asks_target(&self) -> bool {
        self.mentions(|expr| matches!(expr, Expr::Call(builtin, _) if builtin.asks_target()))
    }

    fn reads_configuration(&self) -> bool {
        self.asks_target() || self.mentions(|expr| matches!(expr, Expr::On(_)))
    }

    /// Whether its condition can hold for some instruction in a configuration.
    pub(crate) fn may_apply_in(&'static self, config: &Config, memo: &mut Memo) -> bool {
        let bindings = Bindings { is_partial: true, ..Bindings::empty(self, Query::new(gisel_mir::op::TARGET, &[])) };
        let evaluator = &mut Evaluator::new(config, memo).with_slots(&bindings);
        [self.left.guard, self.left.condition].into_iter().all(|condition| evaluator.truth(condition) != Some(false))
    }

    /// What the pattern makes of an operation, whose operands are in `function`. Each order of commutative operands
    /// is tried.
    pub(crate) fn plan(
        &'static self,
        config: &Config,
        memo: &mut Memo,
        function: &Function,
        op: &Operation,
    ) -> Option<Plan> {
        if !self.may_match(function, op) {
            return None;
        }
        let commutative_nodes = self.left.nodes.iter().filter(|node| node.commutes).count();
        (0..1 << commutative_nodes).find_map(|swaps| {
            let bindings = Bindings::of_operation(self, function, op, swaps)?;
            bindings.truth(&mut Evaluator::new(config, memo).with_slots(&bindings)).filter(|&holds| holds)?;
            cache::doable_plan(&bindings, config, memo)
        })
    }
}

impl Config {
    /// Builds the generic instructions that the rule file gives as the semantics of an operation.
    #[doc(hidden)]
    pub fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        self.expand_by(b, name, op, self.semantics_of(name))
    }

    /// [`Config::expand`], for a caller that does not know the features. It gives up on semantics that read one.
    #[doc(hidden)]
    pub fn expand_on_any_machine(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        self.expand_by(b, name, op, self.semantics_of(name).take_while(|pattern| !pattern.reads_configuration()))
    }

    fn semantics_of(&self, name: &str) -> impl Iterator<Item = &'static Pattern> {
        self.table.patterns.iter().copied().filter(move |pattern| pattern.is_semantics() && pattern.subject() == name)
    }

    fn expand_by(
        &self,
        b: &Builder<'_>,
        name: &str,
        op: &Operation,
        mut patterns: impl Iterator<Item = &'static Pattern>,
    ) -> Option<Regs> {
        let mut expand = |op: &Operation| {
            let mut memo = Memo::default();
            let plan = b.read(|function| patterns.find_map(|pattern| pattern.plan(self, &mut memo, function, op)))?;
            Some(plan.build_verbatim(b, &mut |_, _| unreachable!("a complete plan has no unknown constant")))
        };
        match self.table.instructions().pseudo(name) {
            Some(declared) => b.expand_as_declared(declared, op, expand),
            None => expand(op),
        }
    }
}
