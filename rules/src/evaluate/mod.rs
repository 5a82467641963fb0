//! The one evaluator of compiled expressions.
//!
//! Its logic has three values. That lets it answer for an instruction of which only a part is known, which is how
//! the default rules ask what a target accepts.

mod functions;
mod index;
mod integer;
mod probe;
mod value;

use gisel_mir::{Flags, GlobalFlags, Opcode, Type};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(crate) use self::functions::{float_predicate, int_predicate};
pub(crate) use self::index::{PatternIndex, RuleIndex};
use self::probe::Probes;
pub(crate) use self::probe::Support;
pub use self::value::Value;
use self::value::{any, every};
use crate::Config;
use crate::legality::demand::Demand;
use crate::legality::query::{Answer, Fact, Query};
use crate::table::{Builtin, Definition, Expr, Table};

/// The answers that hold for a whole configuration.
#[derive(Default)]
pub(crate) struct Memo {
    /// The values of `defvar`s that read no instruction, by address.
    definitions: FxHashMap<usize, Value>,
    /// The same for those whose one parameter is a type, with that type.
    instances: FxHashMap<(usize, Type), Value>,
    /// The widths that `wider` and `narrower` try, in rising order.
    widths: SmallVec<[u32; 8]>,
    pub(crate) word: Option<(Type, Opcode)>,
    pub(crate) rules: RuleIndex,
    /// The table that has the default lowerings.
    pub(crate) defaults: Option<&'static Table>,
    pub(crate) probes: Probes,
    searches: FxHashMap<(u8, Opcode, usize, Type), Type>,
    pub(crate) plans: crate::pattern::PlanCache,
}

impl Memo {
    pub(crate) fn with_defaults(defaults: Option<&'static Table>) -> Self {
        Memo { defaults, ..Memo::default() }
    }
}

/// The values that the left side of a pattern has bound.
pub(crate) trait Slots {
    /// The root as the rules see it, and whether what that leaves out is unknown.
    fn root(&self) -> (Query, bool);

    /// A builtin whose first argument is a slot.
    fn read(&self, builtin: Builtin, slot: usize, argument: Option<Value>) -> Option<Value>;
}

pub(crate) struct Evaluator<'a> {
    pub(crate) config: &'a Config,
    pub(crate) memo: &'a mut Memo,
    query: Option<Query>,
    /// Whether what the query leaves out is unknown, and not absent.
    is_partial: bool,
    pub(crate) bound: Vec<Value>,
    /// The slots of the pattern whose expressions these are.
    slots: Option<&'a dyn Slots>,
    /// The values of `defvar`s that hold for this query alone, by address.
    definitions: Vec<(usize, Value)>,
    /// The conjunctions that [`Evaluator::rule_holds`] has evaluated, by address.
    conjunctions: SmallVec<[(*const Expr, bool); 8]>,
    /// How often the instruction was read, to tell which definitions can be remembered.
    reads: u32,
    /// Where flags and constants come from, if not from the query.
    facts: Option<&'a dyn Fn(Fact) -> Answer>,
    /// The flags and constants that were read, each once, in order.
    pub(crate) asked: Vec<(Fact, Answer)>,
    /// Whether the value of an operand that is no constant was read.
    has_read_variable: bool,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(config: &'a Config, memo: &'a mut Memo) -> Self {
        Evaluator {
            config,
            memo,
            query: None,
            is_partial: false,
            bound: Vec::new(),
            slots: None,
            definitions: Vec::new(),
            conjunctions: SmallVec::new(),
            reads: 0,
            facts: None,
            asked: Vec::new(),
            has_read_variable: false,
        }
    }

    pub(crate) fn with_query(self, query: Query) -> Self {
        Evaluator { query: Some(query), ..self }
    }

    pub(crate) fn with_facts(self, facts: &'a dyn Fn(Fact) -> Answer) -> Self {
        Evaluator { facts: Some(facts), ..self }
    }

    pub(crate) fn with_slots(self, slots: &'a dyn Slots) -> Self {
        let (query, is_partial) = slots.root();
        Evaluator { slots: Some(slots), is_partial, ..self.with_query(query) }
    }

    /// A type of `none` in the query stands for any, and all else that it leaves out is unknown.
    pub(crate) fn with_partial_query(self, query: Query) -> Self {
        Evaluator { is_partial: true, ..self.with_query(query) }
    }

    pub(crate) fn take_cycle(&mut self) -> Option<String> {
        self.memo.probes.cycle.take()
    }

    pub(crate) fn holds(&mut self, condition: Expr) -> bool {
        self.truth(condition) == Some(true)
    }

    /// [`Evaluator::holds`] for one rule after another. The condition of each is `enclosing && own`, and the rules of an
    /// `if` block share the first half, which is evaluated once.
    pub(crate) fn rule_holds(&mut self, condition: Expr) -> bool {
        let Expr::Call(Builtin::And, sides @ &[enclosing, own]) = condition else { return self.holds(condition) };
        if let Some(known) = self.conjunctions.iter().rev().take(8).find(|known| known.0 == sides.as_ptr()) {
            return known.1;
        }
        let holds = self.rule_holds(enclosing) && self.holds(own);
        self.conjunctions.push((sides.as_ptr(), holds));
        holds
    }

    pub(crate) fn truth(&mut self, condition: Expr) -> Option<bool> {
        match condition {
            Expr::On(index) => Some(self.config.on[usize::from(index)]),
            Expr::Call(Builtin::Or, sides) => any(sides.iter().map(|&side| self.truth(side))),
            Expr::Call(Builtin::And, sides) => every(sides.iter().map(|&side| self.truth(side))),
            Expr::Call(Builtin::Not, &[inner]) => self.truth(inner).map(|x| !x),
            Expr::Call(Builtin::In, &[Expr::Call(Builtin::Tuple, fields), list]) => {
                let fields = self.all(fields);
                self.contains(list, &fields)
            }
            Expr::Call(Builtin::In, &[item, list]) => match self.evaluate(item) {
                Value::List(fields) if fields.len() > 1 => self.contains(list, &fields),
                item => self.contains(list, &[item]),
            },
            Expr::Call(Builtin::Equal, &[x, y]) => self.evaluate(x).equals(&self.evaluate(y)),
            _ => self.evaluate(condition).as_bool(),
        }
    }

    #[inline(always)]
    pub(crate) fn evaluate(&mut self, expr: Expr) -> Value {
        match expr {
            Expr::Int(value) => Value::Int(value),
            Expr::Ty(ty) => Value::Type(ty),
            Expr::Op(opcode) => Value::Opcode(opcode),
            Expr::Call(builtin, arguments) => self.call(builtin, arguments).unwrap_or(Value::Unknown),
            Expr::TypeAt(index) => {
                let ty = self.read().map(|query| query.types[index]);
                ty.filter(|ty| !(self.is_partial && ty.is_none())).map_or(Value::Unknown, Value::Type)
            }
            _ => self.evaluate_compound(expr),
        }
    }

    fn evaluate_compound(&mut self, expr: Expr) -> Value {
        match expr {
            Expr::Int(_) | Expr::Ty(_) | Expr::Op(_) | Expr::TypeAt(_) | Expr::Call(..) => self.evaluate(expr),
            Expr::Bool(value) => Value::Bool(value),
            Expr::Str(text) => Value::Str(text.into()),
            Expr::Bound(depth) => self.bound[self.bound.len() - 1 - depth].clone(),
            Expr::Use(definition, []) => self.definition(definition),
            Expr::Use(definition, arguments) => self.instance(definition, arguments),
            Expr::On(_) => self.truth(expr).into(),
        }
    }

    fn read(&mut self) -> Option<&Query> {
        self.reads = self.reads.wrapping_add(1);
        self.query.as_ref()
    }

    fn all(&mut self, exprs: &[Expr]) -> SmallVec<[Value; 4]> {
        let mut values = SmallVec::new();
        exprs.iter().for_each(|&expr| values.push(self.evaluate(expr)));
        values
    }

    fn definition(&mut self, definition: &'static Definition) -> Value {
        let address = std::ptr::from_ref(definition) as usize;
        if let Some(value) = self.memo.definitions.get(&address) {
            return value.clone();
        }
        if let Some((_, value)) = self.definitions.iter().find(|known| known.0 == address) {
            // Whatever uses it holds for this query alone too.
            self.reads = self.reads.wrapping_add(1);
            return value.clone();
        }
        let reads = self.reads;
        let unanswered = self.memo.probes.unanswered;
        let value = self.evaluate(definition.body);
        if self.reads == reads && self.memo.probes.unanswered == unanswered {
            self.memo.definitions.insert(address, value.clone());
        } else {
            self.definitions.push((address, value.clone()));
        }
        value
    }

    /// A `defvar` with parameters. One of a single type, such as `natural(t)`, is remembered if it reads no instruction.
    fn instance(&mut self, definition: &'static Definition, arguments: &[Expr]) -> Value {
        let outer = self.bound.len();
        if let &[only] = arguments {
            let value = self.evaluate(only);
            self.bound.push(value);
        } else {
            let values = self.all(arguments);
            self.bound.extend(values);
        }
        let address = std::ptr::from_ref(definition) as usize;
        let key = if let [Value::Type(ty)] = self.bound[outer..] { Some((address, ty)) } else { None };
        let value = key.and_then(|key| self.memo.instances.get(&key).cloned()).unwrap_or_else(|| {
            let before = (self.reads, self.memo.probes.unanswered);
            let value = self.evaluate(definition.body);
            let holds_always = (self.reads, self.memo.probes.unanswered) == before;
            self.memo.instances.extend(key.filter(|_| holds_always).map(|key| (key, value.clone())));
            value
        });
        self.bound.truncate(outer);
        value
    }

    /// Tests membership without writing the list out. `item` is one value, or the fields of a tuple.
    fn contains(&mut self, list: Expr, item: &[Value]) -> Option<bool> {
        match (list, item) {
            (Expr::Call(Builtin::List, items), _) => any(items.iter().map(|&other| match other {
                Expr::Call(Builtin::Tuple, fields) if fields.len() == item.len() => {
                    every(fields.iter().zip(item).map(|(&field, value)| self.evaluate(field).equals(value)))
                }
                _ => self.evaluate(other).equals_fields(item),
            })),
            (Expr::Use(definition, []), _) => self.contains(definition.body, item),
            (Expr::Call(Builtin::Concat, lists), _) => any(lists.iter().map(|&list| self.contains(list, item))),
            (Expr::Call(Builtin::Range, &[low, high]), &[Value::Int(x)]) => {
                Some((self.evaluate(low).as_int()?..self.evaluate(high).as_int()?).contains(&x))
            }
            (Expr::Call(Builtin::Product, &[left, right, Expr::Int(width)]), [_, _, ..]) => {
                let (first, second) = item.split_at_checked(width as usize)?;
                every([(left, first), (right, second)].into_iter().map(|(list, fields)| self.contains(list, fields)))
            }
            _ => match self.evaluate(list) {
                Value::List(items) => any(items.iter().map(|other| other.equals_fields(item))),
                _ => None,
            },
        }
    }

    fn call(&mut self, builtin: Builtin, arguments: &'static [Expr]) -> Option<Value> {
        match (builtin, arguments) {
            (Builtin::CurrentOpcode, _) => Some(Value::Opcode(self.read()?.opcode)),
            (Builtin::And | Builtin::Or | Builtin::Not | Builtin::In | Builtin::Equal, _) => {
                self.truth(Expr::Call(builtin, arguments)).map(Value::Bool)
            }
            (_, &[Expr::Int(slot), ref rest @ ..]) if builtin.reads_slot() => {
                let argument = rest.first().map(|&argument| self.evaluate(argument));
                self.read();
                self.slots?.read(builtin, slot as usize, argument)
            }
            (Builtin::CanLower, &[Expr::Int(method)]) => {
                let query = *self.read()?;
                Some(Value::Bool(self.can_lower(&query, crate::Method::ALL[method as usize])))
            }
            (Builtin::If, &[condition, then, otherwise]) => {
                let taken = if self.truth(condition)? { then } else { otherwise };
                Some(self.evaluate(taken))
            }
            (Builtin::First, &[list, condition]) => {
                for item in self.evaluate(list).items() {
                    self.bound.push(item.clone());
                    let found = self.truth(condition);
                    self.bound.pop();
                    if found? {
                        return Some(item.clone());
                    }
                }
                Some(Value::Type(Type::NONE))
            }
            (Builtin::List | Builtin::Tuple, _) => {
                Some(Value::List(arguments.iter().map(|&item| self.evaluate(item)).collect()))
            }
            (Builtin::Pointer, &[space]) => {
                let space = u32::try_from(self.evaluate(space).as_int()?).ok().filter(|&space| space < 1 << 24)?;
                Some(Value::Type(self.config.layout().pointer(space)))
            }
            (_, &[x]) => {
                let values = [self.evaluate(x)];
                self.apply(builtin, &values)
            }
            (_, &[x, y]) => {
                let values = [self.evaluate(x), self.evaluate(y)];
                self.apply(builtin, &values)
            }
            (_, &[x, y, z]) => {
                let values = [self.evaluate(x), self.evaluate(y), self.evaluate(z)];
                self.apply(builtin, &values)
            }
            _ => {
                let values = self.all(arguments);
                self.apply(builtin, &values)
            }
        }
    }

    #[inline(always)]
    fn apply(&mut self, builtin: Builtin, arguments: &[Value]) -> Option<Value> {
        match builtin {
            _ if !builtin.reads_instruction() => functions::apply(builtin, arguments),
            _ if builtin as u8 <= Builtin::Immediate as u8 => self.fact(builtin, arguments),
            _ => self.ask(builtin, arguments),
        }
    }

    /// Something about the instruction other than its types.
    fn fact(&mut self, builtin: Builtin, arguments: &[Value]) -> Option<Value> {
        let knows_operands = !self.is_partial || self.facts.is_some();
        let query = self.read()?;
        Some(match (builtin, arguments) {
            (Builtin::MemoryType, _) => Value::Type(query.memory?.ty),
            (Builtin::MemoryBits, _) => Value::Int(query.memory?.ty.bits().into()),
            (Builtin::MemoryBytes, _) => Value::Int(query.memory?.ty.bytes().into()),
            (Builtin::MemoryAlign, _) => Value::Int(query.memory?.align.into()),
            (Builtin::IsAtomic, _) => Value::Bool(query.memory?.ordering != gisel_mir::AtomicOrdering::NotAtomic),
            (Builtin::IsVolatile, _) => Value::Bool(query.memory?.volatile),
            (Builtin::Ordering, _) => Value::Int(query.memory?.ordering as i64),
            (Builtin::FailureOrdering, _) => Value::Int(query.memory?.failure_ordering as i64),
            _ if !knows_operands => return None,
            (Builtin::HasFlag, [Value::Str(word)]) => {
                Value::Bool(self.answer(Fact::Flag(Flags::from_word(word)?)).is_some())
            }
            (Builtin::IsConstant, &[Value::Int(source)]) => {
                Value::Bool(self.answer(Fact::IsConstant(source as u32)).is_some())
            }
            (Builtin::IsPacked, &[Value::Int(source)]) => {
                Value::Bool(self.answer(Fact::IsPacked(source as u32)).is_some())
            }
            (Builtin::ReadAs, [Value::Str(word)]) => {
                Value::Bool(self.answer(Fact::ReadAs(Demand::from_word(word)?)).is_some())
            }
            (Builtin::Global, [Value::Str(word)]) => {
                Value::Bool(self.answer(Fact::Global(GlobalFlags::from_word(word)?)).is_some())
            }
            (Builtin::Immediate, &[Value::Int(source)]) => Value::Int(self.answer(Fact::Value(source as u32))?),
            _ => return None,
        })
    }

    fn answer(&mut self, fact: Fact) -> Answer {
        let answer = match self.facts {
            Some(facts) => facts(fact),
            None => self.query?.answer(fact),
        };
        self.has_read_variable |= matches!((fact, answer), (Fact::Value(_), None));
        self.note_asked(fact, answer);
        answer
    }

    fn note_asked(&mut self, fact: Fact, answer: Answer) {
        if !self.asked.contains(&(fact, answer)) {
            self.asked.push((fact, answer));
        }
    }
}
