//! Finding the rule for an instruction, and remembering the answer.

use std::sync::Arc;

use gisel_mir::{Function, Inst, Intrinsic, Opcode, Type};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::Config;
use crate::evaluate::{Evaluator, Memo, RuleIndex, Support};
use crate::query::{Query, Reads, Shape};
use crate::recent::{Key, Recent};
use crate::table::{Action, Builtin, Rule, Step, Subject, Table};

/// What the rules say about an instruction.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    action: Action,
    rule: Option<&'static Rule>,
    is_by_types: bool,
    is_by_types_and_memory: bool,
}

impl Verdict {
    /// The action. If no rule matches, it is [`Action::Unsupported`].
    #[inline]
    pub fn action(&self) -> Action {
        self.action
    }

    /// The rule that matched.
    pub fn rule(&self) -> Option<&'static Rule> {
        self.rule
    }

    /// Whether the rules read nothing on the way but the types and the memory operand, so that it holds for every
    /// instruction of its opcode that has the same.
    #[inline]
    pub fn is_by_types_and_memory(&self) -> bool {
        self.is_by_types_and_memory
    }
}

/// The rules of one opcode or intrinsic, with their answers so far.
struct Entry {
    rules: Vec<&'static Rule>,
    /// It grows to hold all that the rules have read for any of the answers.
    shape: Shape,
    verdicts: FxHashMap<Query, Verdict>,
}

impl Entry {
    fn new(opcode: Opcode, rules: Vec<&'static Rule>) -> Self {
        Entry { rules, shape: Shape::new(opcode, Reads::default()), verdicts: FxHashMap::default() }
    }

    #[inline]
    fn decide(&mut self, query: &Query, config: &Config, memo: &mut Memo) -> Verdict {
        self.verdicts.get(query).copied().unwrap_or_else(|| self.first_match(query, config, memo))
    }

    /// Asks again, with a fuller query, whenever the rules read something that the query left out.
    #[inline]
    fn judge(&mut self, query: impl Fn(&Shape) -> Query, config: &Config, memo: &mut Memo) -> Verdict {
        loop {
            let reads = self.shape.reads;
            let verdict = self.decide(&query(&self.shape), config, memo);
            if self.shape.reads == reads {
                return verdict;
            }
        }
    }

    #[cold]
    fn first_match(&mut self, query: &Query, config: &Config, memo: &mut Memo) -> Verdict {
        let bare = Query::new(query.opcode, &query.types);
        if let Some(&verdict) = self.verdicts.get(&bare).filter(|verdict| verdict.is_by_types) {
            return verdict;
        }
        let mut evaluator = Evaluator::new(config, memo).with_query(*query);
        let matched = self.rules.iter().find_map(|&rule| Some((action(&mut evaluator, rule, query)?, Some(rule))));
        let (action, rule) = matched.unwrap_or((Action::Unsupported("no rule matches"), None));
        let read = evaluator.facts_read;
        let is_by_types_and_memory = Reads { memory: false, ..read } == Reads::default();
        let verdict = Verdict { action, rule, is_by_types: read == Reads::default(), is_by_types_and_memory };
        if !verdict.is_by_types {
            self.shape = Shape::new(query.opcode, self.shape.reads.and(read));
        }
        self.verdicts.insert(if verdict.is_by_types { bare } else { *query }, verdict);
        verdict
    }
}

/// What a rule asks for, if it matches. A change to the type `none` does not match.
pub(crate) fn action(evaluator: &mut Evaluator<'_>, rule: &Rule, query: &Query) -> Option<Action> {
    if !evaluator.holds(rule.condition) {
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
        Step::Libcall => Action::Libcall,
        Step::Custom(name) => Action::Custom(name),
        Step::Unsupported(reason) => Action::Unsupported(reason),
    })
}

/// Answers queries for one configuration. It caches, so each thread has its own.
pub struct Oracle {
    config: Arc<Config>,
    defaults: Option<&'static Table>,
    default_rules: RuleIndex,
    memo: Memo,
    opcodes: Vec<Option<Box<Entry>>>,
    /// Those of `opcodes`, side by side. One that has no entry yet has no key.
    shapes: Box<[Shape; Opcode::COUNT]>,
    recent: Recent,
    intrinsics: IndexMap<String, (Entry, Option<&'static Intrinsic>), FxBuildHasher>,
}

fn tables(config: &Config, defaults: Option<&'static Table>) -> impl Iterator<Item = &'static Table> + use<> {
    [config.table].into_iter().chain(defaults)
}

impl Oracle {
    /// An oracle that tries the rules of the configuration's table, and then those of `defaults`.
    pub fn new(config: Arc<Config>, defaults: Option<&'static Table>) -> Self {
        let opcodes = Opcode::all().map(|_| None).collect();
        Oracle {
            config,
            defaults,
            default_rules: RuleIndex::default(),
            memo: Memo::default(),
            opcodes,
            shapes: Box::new([Shape::default(); Opcode::COUNT]),
            recent: Recent::default(),
            intrinsics: IndexMap::default(),
        }
    }

    /// The configuration.
    pub fn config(&self) -> &Arc<Config> {
        &self.config
    }

    #[inline]
    fn entry(&mut self, opcode: Opcode) -> (&mut Entry, &Config, &mut Memo) {
        let entry = self.opcodes[opcode.index()].get_or_insert_with(|| {
            let own = self.memo.rules.of(self.config.table, opcode);
            let defaults = self.defaults.map(|table| self.default_rules.of(table, opcode));
            let rules = own.iter().chain(defaults.iter().flat_map(|rules| &**rules)).copied().collect();
            Box::new(Entry::new(opcode, rules))
        });
        (entry, &self.config, &mut self.memo)
    }

    /// The first rule that matches a query.
    pub fn decide(&mut self, query: &Query) -> Verdict {
        let (entry, config, memo) = self.entry(query.opcode);
        entry.decide(query, config, memo)
    }

    /// The first rule that matches a generic instruction.
    #[inline(always)]
    pub fn judge(&mut self, function: &Function, inst: Inst) -> Verdict {
        let shape = &self.shapes[function.opcode(inst).index()];
        if shape.has_key {
            let key = Key::of_types(function, inst, shape);
            let by_types = self.recent.get(&key).filter(|verdict| verdict.is_by_types);
            if let Some(&verdict) = by_types.or_else(|| self.recent.get(&key.with_facts(function, inst, shape))) {
                return verdict;
            }
        }
        self.judge_by_query(function, inst)
    }

    #[cold]
    fn judge_by_query(&mut self, function: &Function, inst: Inst) -> Verdict {
        let opcode = function.opcode(inst);
        if opcode.is_intrinsic() {
            return self.judge_intrinsic(function, inst).0;
        }
        let (entry, config, memo) = self.entry(opcode);
        let verdict = entry.judge(|shape| Query::of(function, inst, shape), config, memo);
        let shape = entry.shape;
        self.shapes[opcode.index()] = shape;
        if shape.has_key {
            let key = Key::of_types(function, inst, &shape);
            self.recent.insert(if verdict.is_by_types { key } else { key.with_facts(function, inst, &shape) }, verdict);
        }
        verdict
    }

    /// [`Oracle::judge`] for a call of an intrinsic, with the table's declaration of that intrinsic.
    /// In each table, the rules that name an intrinsic come before those of its opcode.
    pub fn judge_intrinsic(&mut self, function: &Function, inst: Inst) -> (Verdict, Option<&'static Intrinsic>) {
        let (opcode, name) = (function.opcode(inst), function.intrinsic_name(inst).unwrap_or_default());
        let index = self.intrinsics.get_index_of(name).unwrap_or_else(|| self.add_intrinsic(opcode, name));
        let (entry, declared) = &mut self.intrinsics[index];
        (entry.judge(|shape| Query::of_intrinsic(function, inst, shape.reads), &self.config, &mut self.memo), *declared)
    }

    #[cold]
    fn add_intrinsic(&mut self, opcode: Opcode, name: &str) -> usize {
        let names_it = |subject: &Subject| match *subject {
            Subject::Intrinsic(pattern) => {
                pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start))
            }
            Subject::Opcode(_) => false,
        };
        let rules = tables(&self.config, self.defaults).flat_map(|table| {
            let named = table.lists.iter().filter(|list| list.subjects.iter().any(names_it));
            named.flat_map(|list| list.rules).chain(table.rules(opcode))
        });
        let declared = self.config.table.instructions().intrinsic(name);
        self.intrinsics.insert_full(name.to_owned(), (Entry::new(opcode, rules.collect()), declared)).0
    }

    /// The table's declaration of an intrinsic. It is quick for one that has been judged.
    pub fn intrinsic(&self, name: &str) -> Option<&'static Intrinsic> {
        self.intrinsics.get(name).map_or_else(|| self.config.table.instructions().intrinsic(name), |known| known.1)
    }

    /// The types by which the rules see an instruction, for a message.
    pub fn query(&mut self, function: &Function, inst: Inst) -> Query {
        match function.opcode(inst) {
            opcode if opcode.is_intrinsic() => Query::of_intrinsic(function, inst, Reads::default()),
            opcode => Query::of(function, inst, &self.entry(opcode).0.shape),
        }
    }

    /// Whether a verdict so far on an opcode could change when one of its sources becomes a constant.
    #[inline]
    pub fn reads_constants(&self, opcode: Opcode) -> bool {
        opcode.is_intrinsic() || self.shapes[opcode.index()].reads_constants
    }

    /// Whether the target's own rules can keep a query or give it to a hook: `legal(...)` in a rule.
    pub fn is_native(&mut self, query: &Query) -> bool {
        Evaluator::new(&self.config, &mut self.memo).support(*query) >= Support::Native
    }

    /// Whether the target's own rules certainly keep a query as it is, with no hook: `selects(...)` in a rule.
    pub fn is_selected(&mut self, query: &Query) -> bool {
        Evaluator::new(&self.config, &mut self.memo).support(*query) == Support::Selected
    }

    /// The next wider type that the target's own rules take at a type index: `wider(...)` in a rule.
    pub fn wider(&mut self, opcode: Opcode, index: usize, ty: Type) -> Option<Type> {
        Some(Evaluator::new(&self.config, &mut self.memo).search(Builtin::Wider, opcode, index, ty))
            .filter(|ty| !ty.is_none())
    }

    /// The next narrower type that the target's own rules take at a type index: `narrower(...)` in a rule.
    pub fn narrower(&mut self, opcode: Opcode, index: usize, ty: Type) -> Option<Type> {
        Some(Evaluator::new(&self.config, &mut self.memo).search(Builtin::Narrower, opcode, index, ty))
            .filter(|ty| !ty.is_none())
    }
}
