//! The one evaluator of compiled expressions.
//!
//! Its logic has three values. That lets it answer for an instruction of which only a part is known, which is how
//! the default rules ask what a target accepts.

mod probe;
mod value;

use std::sync::Arc;

use gisel_mir::{Flags, Opcode, Type};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(crate) use self::probe::Support;
pub use self::value::Value;
use self::value::any;
use crate::Config;
use crate::query::Query;
use crate::table::{Builtin, Definition, Expr, Rule};

/// The answers that hold for a whole configuration.
#[derive(Default)]
pub(crate) struct Memo {
    /// The values of `defvar`s that read no instruction, by address.
    definitions: FxHashMap<usize, Value>,
    rules: FxHashMap<Opcode, Arc<[&'static Rule]>>,
    probes: FxHashMap<Query, Support>,
    searches: FxHashMap<(u8, Opcode, usize, Type), Type>,
}

pub(crate) struct Evaluator<'a> {
    config: &'a Config,
    memo: &'a mut Memo,
    query: Option<Query>,
    /// Whether what the query leaves out is unknown, and not absent.
    is_partial: bool,
    bound: Vec<Value>,
    /// How often the instruction was read, to tell which definitions can be remembered.
    reads: u32,
    probe_depth: u32,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(config: &'a Config, memo: &'a mut Memo) -> Self {
        Evaluator { config, memo, query: None, is_partial: false, bound: Vec::new(), reads: 0, probe_depth: 0 }
    }

    pub(crate) fn with_query(self, query: Query) -> Self {
        Evaluator { query: Some(query), ..self }
    }

    /// A type of `none` in the query stands for any, and all else that it leaves out is unknown.
    pub(crate) fn with_partial_query(self, query: Query) -> Self {
        Evaluator { is_partial: true, ..self.with_query(query) }
    }

    pub(crate) fn holds(&mut self, condition: Expr) -> bool {
        self.truth(condition) == Some(true)
    }

    pub(crate) fn truth(&mut self, condition: Expr) -> Option<bool> {
        match condition {
            Expr::On(index) => Some(self.config.on[usize::from(index)]),
            Expr::Call(Builtin::Or, sides) => any(sides.iter().map(|&side| self.truth(side))),
            Expr::Call(Builtin::And, sides) => any(sides.iter().map(|&side| self.truth(side).map(|x| !x))).map(|x| !x),
            Expr::Call(Builtin::Not, &[inner]) => self.truth(inner).map(|x| !x),
            Expr::Call(Builtin::In, &[item, list]) => {
                let item = self.evaluate(item);
                self.contains(list, &item)
            }
            _ => self.evaluate(condition).as_bool(),
        }
    }

    pub(crate) fn evaluate(&mut self, expr: Expr) -> Value {
        match expr {
            Expr::Bool(value) => Value::Bool(value),
            Expr::Int(value) => Value::Int(value),
            Expr::Str(text) => Value::Str(text.into()),
            Expr::Ty(ty) => Value::Type(ty),
            Expr::Op(opcode) => Value::Opcode(opcode),
            Expr::Bound(depth) => self.bound[self.bound.len() - 1 - depth].clone(),
            Expr::TypeAt(index) => {
                let ty = self.read().map(|query| query.types[index]);
                ty.filter(|ty| !(self.is_partial && ty.is_none())).map_or(Value::Unknown, Value::Type)
            }
            Expr::Use(definition, []) => self.definition(definition),
            Expr::Use(definition, arguments) => {
                let (outer, values) = (self.bound.len(), self.all(arguments));
                self.bound.extend(values);
                let value = self.evaluate(definition.body);
                self.bound.truncate(outer);
                value
            }
            Expr::On(_) | Expr::Call(Builtin::And | Builtin::Or | Builtin::Not | Builtin::In, _) => {
                self.truth(expr).into()
            }
            Expr::Call(builtin, arguments) => self.call(builtin, arguments).unwrap_or(Value::Unknown),
        }
    }

    fn read(&mut self) -> Option<&Query> {
        self.reads = self.reads.wrapping_add(1);
        self.query.as_ref()
    }

    fn all(&mut self, exprs: &[Expr]) -> SmallVec<[Value; 4]> {
        exprs.iter().map(|&expr| self.evaluate(expr)).collect()
    }

    fn definition(&mut self, definition: &'static Definition) -> Value {
        let address = std::ptr::from_ref(definition) as usize;
        if let Some(value) = self.memo.definitions.get(&address) {
            return value.clone();
        }
        let reads = self.reads;
        let value = self.evaluate(definition.body);
        if self.reads == reads && self.probe_depth == 0 {
            self.memo.definitions.insert(address, value.clone());
        }
        value
    }

    /// Tests membership without writing the list out.
    fn contains(&mut self, list: Expr, item: &Value) -> Option<bool> {
        match (list, item) {
            (Expr::Call(Builtin::List, items), _) => any(items.iter().map(|&other| self.evaluate(other).equals(item))),
            (Expr::Call(Builtin::Concat, lists), _) => any(lists.iter().map(|&list| self.contains(list, item))),
            (Expr::Call(Builtin::Range, &[low, high]), &Value::Int(x)) => {
                Some((self.evaluate(low).as_int()?..self.evaluate(high).as_int()?).contains(&x))
            }
            (Expr::Call(Builtin::Product, &[left, right, Expr::Int(width)]), Value::List(fields)) => {
                let row =
                    |fields: &[Value]| if let [only] = fields { only.clone() } else { Value::List(fields.into()) };
                let (first, second) = fields.split_at_checked(width as usize)?;
                let sides = [(left, first), (right, second)];
                any(sides.into_iter().map(|(list, fields)| self.contains(list, &row(fields)).map(|x| !x))).map(|x| !x)
            }
            _ => match self.evaluate(list) {
                Value::List(items) => any(items.iter().map(|other| other.equals(item))),
                _ => None,
            },
        }
    }

    fn call(&mut self, builtin: Builtin, arguments: &[Expr]) -> Option<Value> {
        match (builtin, arguments) {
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
                Some(Value::Type(self.config.layout.pointer(space)))
            }
            (_, &[x]) if !builtin.reads_instruction() => value::apply(builtin, &[self.evaluate(x)]),
            (_, &[x, y]) if !builtin.reads_instruction() => {
                value::apply(builtin, &[self.evaluate(x), self.evaluate(y)])
            }
            _ => {
                let values = self.all(arguments);
                match builtin {
                    _ if !builtin.reads_instruction() => value::apply(builtin, &values),
                    _ if builtin as u8 <= Builtin::Immediate as u8 => self.fact(builtin, &values),
                    _ => self.ask(builtin, &values),
                }
            }
        }
    }

    /// Something about the instruction other than its types.
    fn fact(&mut self, builtin: Builtin, arguments: &[Value]) -> Option<Value> {
        let is_partial = self.is_partial;
        let query = self.read()?;
        Some(match (builtin, arguments) {
            (Builtin::CurrentOpcode, _) => Value::Opcode(query.opcode),
            (Builtin::MemoryType, _) => Value::Type(query.memory?.ty),
            (Builtin::MemoryBits, _) => Value::Int(query.memory?.ty.bits().into()),
            (Builtin::MemoryBytes, _) => Value::Int(query.memory?.ty.bytes().into()),
            (Builtin::MemoryAlign, _) => Value::Int(query.memory?.align.into()),
            (Builtin::IsAtomic, _) => Value::Bool(query.memory?.ordering != gisel_mir::AtomicOrdering::NotAtomic),
            (Builtin::IsVolatile, _) => Value::Bool(query.memory?.volatile),
            (Builtin::Ordering, _) => Value::Int(query.memory?.ordering as i64),
            (Builtin::FailureOrdering, _) => Value::Int(query.memory?.failure_ordering as i64),
            _ if is_partial => return None,
            (Builtin::HasFlag, [Value::Str(word)]) => Value::Bool(query.flags.contains(Flags::from_word(word)?)),
            (Builtin::IsConstant, &[Value::Int(source)]) => Value::Bool(query.constants >> source & 1 == 1),
            (Builtin::Immediate, &[Value::Int(source)]) => Value::Int(query.value(source as u32)?),
            _ => return None,
        })
    }
}
