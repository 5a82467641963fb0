//! Which rules can ever match, found by a search over likely instructions.

use gisel_mir::{AtomicOrdering, Flags, MemOperand, Opcode, Properties, Type};

use crate::evaluate::{Evaluator, Memo, Value};
use crate::legality::info::action;
use crate::legality::query::Reads;
use crate::table::{Builtin, Expr, Pattern, REGISTER_RULES_FILE, Role, Rule, Trigger};
use crate::{Config, Query};

/// How many instructions are tried for one rule before it is given the benefit of the doubt.
const MAX_TRIES: usize = 200_000;

/// Whether a rule is ever the first to match.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Reach {
    /// It is, or the search gave up.
    Reached,
    /// It matches nothing in this configuration.
    Idle,
    /// It matches this query, but for that and every other that was tried an earlier rule comes first.
    Hidden(Query, &'static Rule),
}

impl Config {
    /// Each of the table's own rules for an opcode, with whether it is ever the first to match.
    ///
    /// The search tries `types` and every type and number that the rules mention, with their neighbours.
    pub fn coverage(&self, opcode: Opcode, types: &[Type]) -> Vec<(&'static Rule, Reach)> {
        let (rules, mut memo): (Vec<&'static Rule>, _) = (self.table.rules(opcode).collect(), Memo::default());
        let mut search = Search {
            config: self,
            memo: &mut memo,
            opcode,
            types: types.to_vec(),
            numbers: vec![0, 1],
            reads: Reads::default(),
            tries: 0,
        };
        rules.iter().for_each(|rule| search.learn(rule));
        // Rules that follow from the instructions overlap by design.
        let is_written = |&at: &usize| !self.is_derived(rules[at]);
        (0..rules.len()).filter(is_written).map(|at| (rules[at], search.reach(rules[at], &rules[..at]))).collect()
    }

    /// Whether a rule is not written in the file, but follows from its instructions.
    fn is_derived(&self, rule: &Rule) -> bool {
        let place = (rule.file(), rule.line(), rule.text());
        let gives_it = |own: &Pattern| own.role == Role::Select && (own.file(), own.line(), own.text()) == place;
        rule.file() == REGISTER_RULES_FILE || self.table.patterns().any(gives_it)
    }
}

struct Search<'a> {
    config: &'a Config,
    memo: &'a mut Memo,
    opcode: Opcode,
    types: Vec<Type>,
    numbers: Vec<i64>,
    reads: Reads,
    tries: usize,
}

impl Search<'_> {
    fn learn(&mut self, rule: &Rule) {
        self.reads.add(rule, &mut Default::default());
        rule.condition.walk(&mut |&expr| {
            let mut is_closed = true;
            expr.walk(&mut |inner| is_closed &= !matches!(inner, Expr::Bound(_) | Expr::TypeAt(_)));
            match is_closed.then(|| Evaluator::new(self.config, self.memo).evaluate(expr)) {
                Some(Value::Type(ty)) if !ty.is_none() => self.types.push(ty),
                Some(Value::Int(number)) => {
                    self.numbers.extend([number.saturating_sub(1), number, number.saturating_add(1)])
                }
                _ => {}
            }
        });
        self.numbers.sort_unstable();
        self.numbers.dedup();
        let small =
            || self.numbers.iter().filter_map(|&number| u32::try_from(number).ok()).filter(|&number| number <= 2048);
        self.types.extend(small().filter(|&bits| bits > 0).map(Type::scalar));
        self.types.extend(small().filter(|&space| space < 10).map(|space| self.config.layout().pointer(space)));
        let mut seen = rustc_hash::FxHashSet::default();
        self.types.retain(|&ty| seen.insert(ty));
    }

    fn reach(&mut self, rule: &'static Rule, earlier: &[&'static Rule]) -> Reach {
        self.tries = 0;
        // Nothing is known of a CPU that is not the one at hand, nor of the instructions around a query.
        let is_cpu = |index: u16| self.config.table.switches[usize::from(index)].trigger == Trigger::Cpu;
        let mut is_conditional = false;
        for other in earlier {
            other.condition.walk(&mut |expr| is_conditional |= matches!(*expr, Expr::On(index) if is_cpu(index)));
        }
        for other in earlier.iter().chain([&rule]) {
            other.condition.walk(&mut |expr| {
                is_conditional |= matches!(expr, Expr::Call(Builtin::IsPacked | Builtin::ReadAs | Builtin::Global, _));
            });
        }
        if earlier.is_empty() || is_conditional || self.opcode.is_intrinsic() {
            Reach::Reached
        } else {
            self.extend(rule, earlier, &mut Vec::new())
        }
    }

    /// Tries every way to go on from the types so far, unless they already rule it out.
    fn extend(&mut self, rule: &'static Rule, earlier: &[&'static Rule], types: &mut Vec<Type>) -> Reach {
        let query = Query::new(self.opcode, types);
        let mut found = Reach::Idle;
        if Evaluator::new(self.config, self.memo).with_partial_query(query).truth(rule.condition) == Some(false) {
            return found;
        }
        let is_whole = types.len() == self.opcode.type_count();
        let variants = if is_whole { self.variants(query) } else { Vec::new() };
        for at in 0..if is_whole { variants.len() } else { self.types.len() } {
            let reach = match variants.get(at) {
                Some(&variant) => self.attempt(rule, earlier, variant),
                None => {
                    types.push(self.types[at]);
                    (self.extend(rule, earlier, types), types.pop()).0
                }
            };
            match (reach, found) {
                (Reach::Reached, _) => return reach,
                (Reach::Hidden(..), Reach::Idle) => found = reach,
                _ => {}
            }
        }
        found
    }

    fn attempt(&mut self, rule: &'static Rule, earlier: &[&'static Rule], query: Query) -> Reach {
        self.tries += 1;
        let mut evaluator = Evaluator::new(self.config, self.memo).with_query(query);
        match action(&mut evaluator, rule, &query) {
            _ if self.tries > MAX_TRIES => Reach::Reached,
            None => Reach::Idle,
            Some(_) => earlier
                .iter()
                // A pattern that does not apply leaves the instruction to the later rules.
                .filter(|other| other.step.pattern().is_none())
                .find(|other| action(&mut evaluator, other, &query).is_some())
                .map_or(Reach::Reached, |other| Reach::Hidden(query, other)),
        }
    }

    /// The query with each kind of memory operand, flag and constant that its rules can tell apart.
    fn variants(&self, query: Query) -> Vec<Query> {
        let mut all = vec![query];
        if self.opcode.properties().intersects(Properties::LOADS | Properties::STORES) {
            let ty = query.types[0];
            let sizes = [1, 8, 16, 24, 32, 64, 128]
                .into_iter()
                .filter(|&bits| bits < ty.element_bits())
                .map(|bits| ty.with_element_bits(bits));
            let accesses =
                [ty].into_iter().chain(sizes).flat_map(|ty| [128, 8, 4, 2, 1].map(|align| MemOperand::load(ty, align)));
            let volatile = |access: MemOperand| access.with_flags(gisel_mir::MemFlags::VOLATILE);
            let kinds = |access: MemOperand| {
                AtomicOrdering::ALL
                    .map(|ordering| access.with_orderings(ordering, ordering))
                    .into_iter()
                    .chain([volatile(access)])
            };
            all = accesses.flat_map(kinds).map(|access| query.with_memory(access)).collect();
        }
        let Reads { constants, values, flags, .. } = self.reads;
        for flag in flags.iter().chain((flags != Flags::empty()).then_some(flags)) {
            all.extend(all.clone().into_iter().take(256).map(|query| Query { flags: flag, ..query }));
        }
        if constants | values != 0 {
            let with = |query: Query| {
                self.numbers.iter().map(move |&number| Query {
                    constants,
                    valued: values,
                    values: [number; 4],
                    ..query
                })
            };
            all.extend(all.clone().into_iter().flat_map(with));
        }
        all
    }
}
