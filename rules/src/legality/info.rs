//! Finding the rule for an instruction.

use std::sync::Arc;

use gisel_mir::{Function, Inst, Intrinsic, Opcode, Operation, ParseError, Template, Type};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::cache::{Key, LegalityCache};
use super::query::{self, Answer, Fact, Query, TypePlaces};
use crate::evaluate::{Evaluator, Memo, PatternIndex, RuleIndex, Support};
use crate::pattern::Plan;
use crate::table::{Action, Builtin, Head, Pattern, Role, Rule, Step, Subject, Table};
use crate::{Assigner, Config, Decision};

/// The rules of one opcode or intrinsic, with their decisions so far.
struct Entry {
    opcode: Opcode,
    /// Whether it is a call of an intrinsic, whose name has the entry.
    is_by_name: bool,
    places: TypePlaces,
    rules: Vec<&'static Rule>,
    /// How many of the rules are the target's own. The defaults follow.
    own_rules: usize,
    cache: LegalityCache,
}

impl Entry {
    fn new(opcode: Opcode, own: &[&'static Rule], defaults: &[&'static Rule]) -> Self {
        let places = TypePlaces::new(opcode);
        let (rules, own_rules) = ([own, defaults].concat(), own.len());
        Entry { opcode, is_by_name: opcode.is_intrinsic(), places, rules, own_rules, cache: LegalityCache::default() }
    }

    #[inline(always)]
    fn decide(&mut self, key: Key, facts: impl Fn(Fact) -> Answer, config: &Config, memo: &mut Memo) -> Decision {
        match self.cache.get(&key, &facts) {
            Some(&decision) => decision,
            None => self.evaluate(key, &facts, config, memo),
        }
    }

    /// The decision on an instruction. Whether a pattern applies is not cached, since it depends on other instructions.
    #[inline(always)]
    fn decide_for(
        &mut self,
        key: Key,
        function: &Function,
        inst: Inst,
        config: &Config,
        memo: &mut Memo,
    ) -> (Decision, Option<Plan>) {
        let decision = self.decide(key, |fact| query::answer(function, inst, fact), config, memo);
        match decision.action {
            Action::Rewrite(_) => self.first_to_apply(decision, key, function, inst, config, memo),
            _ => (decision, None),
        }
    }

    #[inline(never)]
    fn first_to_apply(
        &mut self,
        mut decision: Decision,
        key: Key,
        function: &Function,
        inst: Inst,
        config: &Config,
        memo: &mut Memo,
    ) -> (Decision, Option<Plan>) {
        let op = function.operation(inst);
        while let Action::Rewrite(pattern) = decision.action {
            if let Some(plan) = pattern.plan(config, memo, function, &op) {
                return (decision, Some(plan));
            }
            let key = key.skipping(decision.position + 1);
            decision = self.decide(key, |fact| query::answer(function, inst, fact), config, memo);
        }
        (decision, None)
    }

    /// Tries the rules in order, and caches the decision.
    #[cold]
    fn evaluate(&mut self, key: Key, facts: &dyn Fn(Fact) -> Answer, config: &Config, memo: &mut Memo) -> Decision {
        let query = Query { memory: key.memory(), ..Query::new(self.opcode, &key.types) };
        let earlier_cycle = memo.probes.cycle.take();
        let mut evaluator = Evaluator::new(config, memo).with_query(query).with_facts(facts);
        let first = if evaluator.belongs_to_libatomic(&query) { self.own_rules } else { 0 };
        let matched = (0..).zip(&self.rules).skip(first.max(key.skipped as usize)).find_map(|(position, &rule)| {
            let action = action(&mut evaluator, rule, &query);
            match evaluator.take_cycle() {
                Some(cycle) => Some((Action::Unsupported(cycle.leak()), Some(rule), position, true)),
                None => Some((action?, Some(rule), position, false)),
            }
        });
        let (action, rule, position, is_cycle) =
            matched.unwrap_or((Action::Unsupported("no rule matches"), None, 0, false));
        let decision = Decision { action, rule, is_cycle, position };
        self.cache.insert(key, &evaluator.asked, decision);
        memo.probes.cycle = earlier_cycle;
        decision
    }
}

/// What a rule asks for, if it matches. A change to the type `none` does not match.
pub(crate) fn action(evaluator: &mut Evaluator<'_>, rule: &Rule, query: &Query) -> Option<Action> {
    if !evaluator.rule_holds(rule.condition) {
        return None;
    }
    let to = match rule.step.new_type() {
        Some(&to) => evaluator.evaluate(to).as_type().filter(|ty| !ty.is_none())?,
        None => Type::NONE,
    };
    let old = |index: usize| Some(query.types[index]).filter(|ty| !ty.is_none());
    Some(match rule.step {
        Step::Legal => Action::Legal,
        Step::Widen(index, _) => Action::Widen(index, old(index)?.with_element(to)),
        Step::Narrow(index, _) => Action::Narrow(index, old(index)?.with_element(to)),
        Step::More(index, _) => Action::More(index, old(index)?.with_lanes(to.lanes())),
        Step::Fewer(index, _) => Action::Fewer(index, old(index)?.with_lanes(to.lanes())),
        Step::Bitcast(index, _) => Action::Bitcast(index, to),
        Step::Split(_) => Action::Split(to),
        Step::Lower(method) => Action::Lower(method),
        Step::Emit(text) => Action::Emit(evaluator.evaluate(text).as_str()?.to_owned().leak()),
        Step::Libcall => Action::Libcall,
        Step::Custom(name) => Action::Custom(name),
        Step::Unsupported(reason) => Action::Unsupported(reason),
        Step::Rewrite(pattern) => Action::Rewrite(pattern),
    })
}

/// Answers legality queries for one configuration. It caches, so each thread has its own.
/// No answer depends on what was asked before.
pub struct LegalizerInfo {
    config: Arc<Config>,
    defaults: Option<&'static Table>,
    default_rules: RuleIndex,
    memo: Memo,
    patterns: PatternIndex,
    assigner: Assigner,
    /// The instructions of each `emit` rule that has been applied, by its text.
    sequences: FxHashMap<&'static str, Arc<Result<Template, ParseError>>>,
    nested_opcodes: Vec<Opcode>,
    /// For each opcode, whether it has a `preselect` pattern. It is empty if none has.
    preselected: Vec<bool>,
    opcodes: Vec<Option<Box<Entry>>>,
    /// By name, and for each opcode that it is called with.
    intrinsics: IndexMap<String, (Vec<Entry>, Option<&'static Intrinsic>), FxBuildHasher>,
}

#[inline(always)]
fn key(function: &Function, inst: Inst, types: [Type; 3]) -> Key {
    Key::new(types, function.memory(inst).first().map(|&memory| memory.into()))
}

impl LegalizerInfo {
    /// One that tries the rules of the configuration's table, and then those of `defaults`.
    pub fn new(config: Arc<Config>, defaults: Option<&'static Table>) -> Self {
        LegalizerInfo {
            nested_opcodes: config.table.patterns().flat_map(Pattern::nested_opcodes).collect(),
            preselected: preselected_opcodes(&config),
            config,
            defaults,
            default_rules: RuleIndex::default(),
            memo: Memo::with_defaults(defaults),
            patterns: PatternIndex::default(),
            assigner: Assigner::default(),
            sequences: FxHashMap::default(),
            opcodes: Opcode::all().map(|_| None).collect(),
            intrinsics: IndexMap::default(),
        }
    }

    /// The configuration.
    pub fn config(&self) -> &Arc<Config> {
        &self.config
    }

    #[inline(always)]
    fn entry(&mut self, opcode: Opcode) -> (&mut Entry, &Config, &mut Memo) {
        let entry = match &mut self.opcodes[opcode.index()] {
            Some(entry) => entry,
            empty => {
                let own = self.memo.rules.of(self.config.table, opcode);
                let defaults = self.defaults.map(|table| self.default_rules.of(table, opcode));
                empty.insert(opcode_entry(opcode, &own, defaults.as_deref().unwrap_or_default()))
            }
        };
        (entry, &self.config, &mut self.memo)
    }

    /// The first rule that matches a query. A pattern counts as matching if its condition on types holds.
    pub fn decide(&mut self, query: &Query) -> Decision {
        let (entry, config, memo) = self.entry(query.opcode);
        entry.decide(Key::new(query.types, query.memory), |fact| query.answer(fact), config, memo)
    }

    /// The first rule that matches a generic instruction.
    #[doc(alias = "getAction")]
    pub fn decide_for(&mut self, function: &Function, inst: Inst) -> Decision {
        self.decide_with_plan(function, inst).0
    }

    /// [`LegalizerInfo::decide_for`] without the patterns that say `one_use`. An instruction that was legal when it had its turn
    /// stays so, even if its operand then loses another user.
    #[doc(hidden)]
    pub fn decide_when_finished(&mut self, function: &Function, inst: Inst) -> Decision {
        let mut decision = self.decide_for(function, inst);
        let opcode = function.opcode(inst);
        while matches!(decision.action, Action::Rewrite(pattern) if pattern.counts_uses() && !opcode.is_intrinsic()) {
            let (entry, config, memo) = self.entry(opcode);
            let key = key(function, inst, entry.places.types(function, inst)).skipping(decision.position + 1);
            decision = entry.decide_for(key, function, inst, config, memo).0;
        }
        decision
    }

    /// [`LegalizerInfo::decide_for`], perhaps with the plan of the pattern that it names.
    #[doc(hidden)]
    pub fn decide_with_plan(&mut self, function: &Function, inst: Inst) -> (Decision, Option<Plan>) {
        let opcode = function.opcode(inst);
        if opcode.is_intrinsic() {
            return (self.decide_for_intrinsic(function, inst).0, None);
        }
        let (entry, config, memo) = self.entry(opcode);
        let key = key(function, inst, entry.places.types(function, inst));
        entry.decide_for(key, function, inst, config, memo)
    }

    /// The first rule that matches a generic instruction but an intrinsic. A pattern is not tried, and counts as matching.
    #[doc(hidden)]
    pub fn first_rule(&mut self, function: &Function, inst: Inst) -> Decision {
        let (entry, config, memo) = self.entry(function.opcode(inst));
        let key = key(function, inst, entry.places.types(function, inst));
        entry.decide(key, |fact| query::answer(function, inst, fact), config, memo)
    }

    /// [`LegalizerInfo::first_rule`], if the legality cache has it. It may leave out the rule that says `legal`.
    #[doc(hidden)]
    #[inline(always)]
    pub fn cached(&self, function: &Function, inst: Inst) -> Option<&Decision> {
        let entry = self.opcodes[function.opcode(inst).index()].as_ref().filter(|entry| !entry.is_by_name)?;
        let key = key(function, inst, entry.places.types(function, inst));
        if entry.cache.is_plainly_legal(&key) {
            return Some(&Decision::LEGAL);
        }
        entry.cache.get(&key, |fact| query::answer(function, inst, fact))
    }

    /// [`LegalizerInfo::decide_for`] for a call of an intrinsic, with the table's declaration of that intrinsic.
    #[inline(never)]
    #[doc(hidden)]
    pub fn decide_for_intrinsic(&mut self, function: &Function, inst: Inst) -> (Decision, Option<&'static Intrinsic>) {
        let opcode = function.opcode(inst);
        let name = function.intrinsic_name(inst).unwrap_or_default();
        let index = self.intrinsics.get_index_of(name).unwrap_or_else(|| {
            let declared = self.config.table.instructions().intrinsic(name);
            self.intrinsics.insert_full(name.to_owned(), (Vec::new(), declared)).0
        });
        let (entries, declared) = &mut self.intrinsics[index];
        let at = entries.iter().position(|entry| entry.opcode == opcode).unwrap_or_else(|| {
            let defaults = self.defaults.map(|table| intrinsic_rules(table, opcode, name)).unwrap_or_default();
            entries.push(Entry::new(opcode, &intrinsic_rules(self.config.table, opcode, name), &defaults));
            entries.len() - 1
        });
        let key = key(function, inst, query::intrinsic_types(function, inst));
        (entries[at].decide_for(key, function, inst, &self.config, &mut self.memo).0, *declared)
    }

    /// The table's declaration of an intrinsic.
    #[doc(hidden)]
    pub fn intrinsic(&self, name: &str) -> Option<&'static Intrinsic> {
        self.intrinsics.get(name).map_or_else(|| self.config.table.instructions().intrinsic(name), |known| known.1)
    }

    /// The types and the memory operand by which the rules see an instruction.
    pub fn query(&mut self, function: &Function, inst: Inst) -> Query {
        let opcode = function.opcode(inst);
        let types = match opcode.is_intrinsic() {
            true => query::intrinsic_types(function, inst),
            false => TypePlaces::new(opcode).types(function, inst),
        };
        Query { memory: key(function, inst, types).memory(), ..Query::new(opcode, &types) }
    }

    /// What a pattern makes of an operation whose operands are in `function`, if it applies.
    #[doc(hidden)]
    pub fn plan(&mut self, pattern: &'static Pattern, function: &Function, op: &Operation) -> Option<Plan> {
        pattern.plan(&self.config, &mut self.memo, function, op)
    }

    /// The patterns for an operation in one role: the target's own, and then the defaults.
    #[doc(hidden)]
    pub fn patterns(&mut self, role: Role, function: &Function, op: &Operation) -> Arc<[&'static Pattern]> {
        self.patterns.of([Some(self.config.table), self.defaults], role, function, op)
    }

    /// What gives arguments their places.
    #[doc(hidden)]
    pub fn assigner(&mut self) -> &mut Assigner {
        &mut self.assigner
    }

    /// Whether a pattern of the target's rules has an opcode below its root.
    #[doc(hidden)]
    pub fn is_nested_in_pattern(&self, opcode: Opcode) -> bool {
        self.nested_opcodes.contains(&opcode)
    }

    /// For each opcode by its index, whether it has a `preselect` pattern. It is empty if none has.
    #[doc(hidden)]
    pub fn preselected(&self) -> &[bool] {
        &self.preselected
    }

    /// The instructions of an `emit` rule.
    #[doc(hidden)]
    pub fn sequence(&mut self, text: &'static str) -> Arc<Result<Template, ParseError>> {
        self.sequences.entry(text).or_insert_with(|| self.config.parse_sequence(text).into()).clone()
    }

    /// The decision that stands for a combine, in a trace or an error.
    #[doc(hidden)]
    pub fn decision_of(pattern: &'static Pattern) -> Decision {
        Decision { action: Action::Rewrite(pattern), rule: None, is_cycle: false, position: 0 }
    }

    fn evaluator(&mut self) -> Evaluator<'_> {
        Evaluator::new(&self.config, &mut self.memo)
    }

    /// Whether the target's own rules can keep a query or give it to a hook: `legal(...)` in a rule.
    #[doc(alias = "isLegalOrCustom")]
    pub fn is_native(&mut self, query: &Query) -> bool {
        self.evaluator().supports(query, Support::Native)
    }

    /// Whether the target's own rules certainly keep a query as it is, with no hook: `selects(...)` in a rule.
    #[doc(alias = "isLegal")]
    pub fn is_selected(&mut self, query: &Query) -> bool {
        self.evaluator().supports(query, Support::Selected)
    }

    /// Whether the target's own rules take an opcode with `ty` at a type index, if its first three operands have these
    /// constant values and are otherwise variables. With no constant it is `always_takes(...)` in a rule.
    #[doc(hidden)]
    pub fn takes_with(&mut self, opcode: Opcode, index: usize, ty: Type, constants: [Option<i64>; 3]) -> bool {
        index < 3 && self.evaluator().takes_with(opcode, index, ty, constants)
    }

    /// The next wider type that the target's own rules take at a type index: `wider(...)` in a rule.
    pub fn wider(&mut self, opcode: Opcode, index: usize, ty: Type) -> Option<Type> {
        Some(self.evaluator().search(Builtin::Wider, opcode, index, ty)).filter(|ty| !ty.is_none())
    }

    /// The next narrower type that the target's own rules take at a type index: `narrower(...)` in a rule.
    pub fn narrower(&mut self, opcode: Opcode, index: usize, ty: Type) -> Option<Type> {
        Some(self.evaluator().search(Builtin::Narrower, opcode, index, ty)).filter(|ty| !ty.is_none())
    }

    /// `word` and `adder` in a rule: the widest scalar that the machine both adds and masks, and its way to add those.
    pub fn word(&mut self) -> Option<(Type, Opcode)> {
        Some(self.memo.word.unwrap_or_else(|| self.evaluator().word())).filter(|word| !word.0.is_none())
    }

    /// The first cycle among the rules that one of the questions above has met since the last call.
    /// The answer to that question is void.
    #[inline]
    #[doc(hidden)]
    pub fn take_cycle(&mut self) -> Option<String> {
        self.memo.probes.cycle.take()
    }
}

fn preselected_opcodes(config: &Config) -> Vec<bool> {
    let mut preselected = Vec::new();
    let mut memo = Memo::default();
    let patterns = config.table.patterns.iter().filter(|pattern| pattern.role == Role::Preselect);
    for pattern in patterns.filter(|pattern| pattern.may_apply_in(config, &mut memo)) {
        preselected.resize(Opcode::COUNT, false);
        match pattern.root().head {
            Head::Generic(opcode) => preselected[opcode.index()] = true,
            Head::Target(_) => preselected[gisel_mir::op::TARGET.index()] = true,
            Head::Intrinsic(_) => Opcode::all()
                .filter(|opcode| opcode.is_intrinsic())
                .for_each(|opcode| preselected[opcode.index()] = true),
        }
    }
    preselected
}

#[cold]
fn opcode_entry(opcode: Opcode, own: &[&'static Rule], defaults: &[&'static Rule]) -> Box<Entry> {
    Box::new(Entry::new(opcode, own, defaults))
}

/// The rules that name an intrinsic come before those of its opcode.
#[cold]
fn intrinsic_rules(table: &'static Table, opcode: Opcode, name: &str) -> Vec<&'static Rule> {
    let names_it = |subject: &Subject| match *subject {
        Subject::Intrinsic(pattern) => {
            pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start))
        }
        Subject::Opcode(_) => false,
    };
    let named = table.lists.iter().filter(|list| list.subjects.iter().any(names_it));
    named.flat_map(|list| list.rules).chain(table.rules(opcode)).collect()
}
