//! Questions about what the target's own rules accept. They never consult the defaults.
//!
//! The rules that answer one such *probe* may ask another. They are then evaluated again once that has its answer, so
//! probes nest to any depth without recursion. A probe that needs its own answer is a fault of the rule file.

use std::collections::BTreeSet;
use std::fmt;

use gisel_mir::op::*;
use gisel_mir::{AtomicOrdering, MemOperand, Opcode, Type};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::{Evaluator, Value};
use crate::legality::query::{Access, Answer, Fact, Query, is_secondary};
use crate::table::{Builtin, Pattern, Role, Rule, Step};

/// The widths that `wider` and `narrower` try unless `Machine` lists others.
const WIDTHS: [u32; 5] = [8, 16, 32, 64, 128];
/// The lane counts that `longer` and `shorter` try.
const LANES: [u32; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 32, 64, 128];

/// The best that a target's rules may do with a partly known instruction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub(crate) enum Support {
    None,
    Lowered,
    Called,
    /// A hook takes it.
    Native,
    /// It is legal as it stands.
    Selected,
}

impl Support {
    pub(crate) fn of(rule: &Rule) -> Support {
        match rule.step {
            Step::Legal => Support::Selected,
            Step::Custom(_) | Step::Emit(_) => Support::Native,
            Step::Rewrite(pattern) if pattern.role == Role::Rewrite => Support::Native,
            Step::Rewrite(_) => Support::Lowered,
            Step::Libcall => Support::Called,
            Step::Lower(_) => Support::Lowered,
            _ => Support::None,
        }
    }
}

/// The value of each of the first operands that is a constant. All others are variables, and there are no flags.
pub(crate) type Immediates = [Option<i64>; 3];

/// Whether the target's own rules may give an instruction at least some support.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Probe {
    opcode: Opcode,
    /// `none` stands for any type.
    types: [Type; 3],
    memory: Option<Access>,
    /// `None` stands for any operands and flags.
    immediates: Option<Immediates>,
    least: Support,
}

impl Probe {
    /// Whether they take an opcode with `ty` at one type index.
    fn of_one_type(opcode: Opcode, index: usize, ty: Type) -> Probe {
        let mut types = [Type::NONE; 3];
        types[index] = ty;
        Probe {
            opcode,
            types: Query::new(opcode, &types).types,
            memory: None,
            immediates: None,
            least: Support::Called,
        }
    }
}

fn answer_from(immediates: Immediates, fact: Fact) -> Answer {
    let value = |operand: u32| immediates.get(operand as usize).copied().flatten();
    match fact {
        Fact::Flag(_) | Fact::IsPacked(_) | Fact::ReadAs(_) | Fact::Global(_) => None,
        Fact::IsConstant(operand) => value(operand).map(|_| 1),
        Fact::Value(operand) => value(operand),
    }
}

impl fmt::Display for Probe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.opcode)?;
        self.types.iter().filter(|ty| !ty.is_none()).try_for_each(|ty| write!(f, " {ty}"))
    }
}

/// The probes of one configuration.
#[derive(Default)]
pub(crate) struct Probes {
    answers: FxHashMap<Probe, bool>,
    /// Those under way. Each waits for the next.
    waiting: IndexSet<Probe, FxBuildHasher>,
    /// The first without an answer that the last of them has asked.
    needed: Option<Probe>,
    /// How often a probe had no answer. What was computed from one is not remembered.
    pub(super) unanswered: u32,
    /// A message for the first cycle that was met.
    pub(crate) cycle: Option<String>,
}

impl Probes {
    fn report_cycle(&mut self, start: usize) {
        let round = self.waiting.iter().skip(start).chain(self.waiting.get_index(start));
        let round: Vec<String> = round.map(Probe::to_string).collect();
        self.cycle.get_or_insert_with(|| format!("the rules loop: they ask about each other, {}", round.join(" -> ")));
        self.unanswered = self.unanswered.wrapping_add(1);
        self.waiting.clear();
    }
}

impl Evaluator<'_> {
    pub(super) fn ask(&mut self, builtin: Builtin, arguments: &[Value]) -> Option<Value> {
        let types = || arguments[1..].iter().map(Value::as_type).collect::<Option<SmallVec<[Type; 3]>>>();
        Some(match (builtin, arguments) {
            (Builtin::HasStack, _) => Value::Bool(self.config.subtarget.machine.has_stack),
            (Builtin::Container, [ty]) => {
                Value::Type(self.config.subtarget.container(ty.as_type()?).unwrap_or(Type::NONE))
            }
            (Builtin::OptimizesSize, _) => Value::Bool(self.config.optimizes_size()),
            (Builtin::Cost, &[Value::Opcode(opcode)]) => Value::Int(self.config.subtarget.cost(opcode).into()),
            (Builtin::Widest, &[Value::Opcode(opcode)]) => Value::Type(self.widest(opcode)),
            (Builtin::Word, _) => Value::Type(self.word().0),
            (Builtin::Adder, _) => Value::Opcode(self.word().1),
            (Builtin::Widths, _) => {
                Value::List(self.all_widths().map(|bits| Value::Type(Type::scalar(bits))).collect())
            }
            (Builtin::TakesThis, &[Value::Int(index @ 0..3), Value::Type(ty)]) => {
                Value::Bool(self.takes_this(index as usize, ty)?)
            }
            (Builtin::IsFlat, &[Value::Type(ty)]) => Value::Bool(self.config.subtarget.is_flat(ty.address_space()?)),
            (Builtin::Setting, [Value::Str(name)]) => Value::Bool(self.config.subtarget.is_on(name)),
            (Builtin::HasLibcall, &[Value::Opcode(opcode), ..]) => {
                Value::Bool(self.config.libcall(opcode, &types()?).is_some())
            }
            (Builtin::IsLegal | Builtin::IsHandled | Builtin::Selects, &[Value::Opcode(opcode), ..]) => {
                let types = types()?;
                let least = match builtin {
                    Builtin::Selects => Support::Selected,
                    Builtin::IsLegal => Support::Native,
                    _ => Support::Lowered,
                };
                Value::Bool(!types.contains(&Type::NONE) && self.supports(&Query::new(opcode, &types), least))
            }
            (
                Builtin::Accesses | Builtin::SelectsAccess,
                &[Value::Opcode(opcode), Value::Type(register), Value::Type(memory), Value::Int(align)],
            ) => {
                let least = if builtin == Builtin::Accesses { Support::Native } else { Support::Selected };
                let possible = align > 0 && !register.is_none() && !memory.is_none();
                let access = || MemOperand::load(memory, 1 << align.ilog2());
                Value::Bool(possible && self.accesses(opcode, register, access(), least))
            }
            (_, &[Value::Opcode(opcode), Value::Int(index @ 0..3), Value::Type(ty)]) => match builtin {
                Builtin::Takes => Value::Bool(self.takes(opcode, index as usize, ty)),
                Builtin::AlwaysTakes => Value::Bool(self.takes_with(opcode, index as usize, ty, [None; 3])),
                _ => Value::Type(self.search(builtin, opcode, index as usize, ty)),
            },
            _ => return None,
        })
    }

    /// A type of `none` in the query stands for any. Only its types and its access are known to the rules.
    pub(crate) fn supports(&mut self, query: &Query, least: Support) -> bool {
        self.probe(Probe { opcode: query.opcode, types: query.types, memory: query.memory, immediates: None, least })
    }

    fn probe(&mut self, probe: Probe) -> bool {
        let probes = &mut self.memo.probes;
        if let Some(&answer) = probes.answers.get(&probe) {
            return answer;
        }
        if probes.waiting.is_empty() {
            return self.solve(probe);
        }
        // The evaluation under way is void, and is repeated when this has its answer.
        probes.needed.get_or_insert(probe);
        probes.unanswered = probes.unanswered.wrapping_add(1);
        false
    }

    /// Answers a probe, and first all that it needs.
    fn solve(&mut self, outermost: Probe) -> bool {
        let unanswered = self.memo.probes.unanswered;
        let mut answer = false;
        self.memo.probes.waiting.insert(outermost);
        while let Some(&probe) = self.memo.probes.waiting.last() {
            let facts = probe.immediates.map(|immediates| move |fact| answer_from(immediates, fact));
            answer = self.evaluate_probe(probe, facts.as_ref().map(|facts| facts as _)).0;
            let probes = &mut self.memo.probes;
            match probes.needed.take().map(|needed| probes.waiting.insert_full(needed)) {
                Some((_, true)) => {}
                Some((start, false)) => {
                    probes.report_cycle(start);
                    return false;
                }
                None => {
                    probes.answers.insert(probe, answer);
                    probes.waiting.pop();
                }
            }
        }
        self.memo.probes.unanswered = unanswered;
        answer
    }

    /// The answer to a probe, and the facts that it rests on.
    fn evaluate_probe(&mut self, probe: Probe, facts: Option<&dyn Fn(Fact) -> Answer>) -> (bool, Vec<(Fact, Answer)>) {
        let Probe { opcode, types, memory, least, .. } = probe;
        let rules = self.memo.rules.of(self.config.table, opcode);
        // Only the rules up to the last that would do bear on the answer. So `lower if !legal(opcode, type0)` may
        // follow the rules that it asks about.
        let count = rules.iter().rposition(|rule| Support::of(rule) >= least).map_or(0, |last| last + 1);
        let query = Query { types, memory, ..Query::new(opcode, &[]) };
        let mut inner = Evaluator { facts, ..Evaluator::new(self.config, self.memo).with_partial_query(query) };
        // A change of type matches only if it finds a type, so it never keeps a later rule from applying.
        let mut deciding = rules[..count].iter().filter(|rule| rule.step.new_type().is_none());
        let answer = deciding.find_map(|rule| match (inner.may_match(rule, &query), Support::of(rule)) {
            (Some(false), _) => None,
            (Some(true), support) => Some(support >= least),
            (None, Support::Selected | Support::Native) => Some(Support::Native >= least),
            (None, support) => (support >= least).then_some(true),
        });
        (answer.unwrap_or(false), inner.asked)
    }

    /// Whether a rule matches a partly known instruction, if that can be told.
    fn may_match(&mut self, rule: &Rule, query: &Query) -> Option<bool> {
        if std::mem::take(&mut self.has_read_variable) {
            self.definitions.clear();
        }
        match (self.truth(rule.condition), rule.step.pattern()) {
            // `imm` of a variable is not unknown. It has no value, and so its rule does not match.
            (None, _) if self.has_read_variable => Some(false),
            (Some(true) | None, Some(pattern)) if !self.may_rewrite(pattern, query) => Some(false),
            (truth, _) => truth,
        }
    }

    /// Whether a pattern takes every instruction of some types, of which `query` may give only a part.
    fn may_rewrite(&mut self, pattern: &'static Pattern, query: &Query) -> bool {
        let opcode = query.opcode;
        let indices = || 0..opcode.type_count();
        let main = indices().filter(|&index| !is_secondary(opcode, index)).map(|index| query.types[index]);
        let Some(main) = main.min_by_key(|ty| ty.bits()).filter(|ty| !ty.is_none()) else { return pattern.is_flat() };
        let mut whole = *query;
        for index in indices().filter(|&index| query.types[index].is_none()) {
            let is_boolean = opcode.type_class(index) == gisel_mir::TypeClass::Boolean;
            whole.types[index] = if is_boolean { main.with_element_bits(1) } else { main.as_integers() };
        }
        if pattern.role != Role::Rewrite {
            return pattern.is_flat();
        }
        // The row may have the legal type of a condition or an amount, which the default rules then widen to it.
        let open = indices().find(|&index| query.types[index].is_none() && is_secondary(opcode, index));
        self.can_rewrite(pattern, &whole)
            || open.is_some_and(|index| {
                self.widths().into_iter().any(|width| {
                    whole.types[index] = whole.types[index].with_element_bits(width);
                    self.can_rewrite(pattern, &whole)
                })
            })
    }

    /// The address space is that of the instruction at hand, if it accesses memory.
    fn accesses(&mut self, opcode: Opcode, register: Type, memory: MemOperand, least: Support) -> bool {
        let pointer = self.read().map(|query| query.types[1]).filter(|ty| ty.is_pointer());
        let query = Query::new(opcode, &[register, pointer.unwrap_or(Type::NONE)]).with_memory(memory);
        self.supports(&query, least)
    }

    /// Whether a query is an atomic access of a size at which only libatomic can compare and exchange. It may do that
    /// under a lock, which an instruction would not respect, so every atomic access of that size must be a libcall.
    pub(crate) fn belongs_to_libatomic(&mut self, query: &Query) -> bool {
        let is_access =
            matches!(query.opcode, G_LOAD | G_ZEXTLOAD | G_SEXTLOAD | G_STORE) || query.opcode.is_atomic_rmw();
        let Some(access) = query.memory.filter(|access| is_access && access.ordering != AtomicOrdering::NotAtomic)
        else {
            return false;
        };
        let bits = access.ty.bits();
        let mut holders = WIDTHS.into_iter().filter(|&width| width >= bits).map(Type::scalar);
        self.config.exchanges_by_libatomic(Type::scalar(bits))
            && !holders.any(|ty| {
                let memory = MemOperand::load(ty, ty.bytes().into());
                self.accesses(G_ATOMIC_CMPXCHG, Type::NONE, memory, Support::Lowered)
            })
    }

    pub(crate) fn takes(&mut self, opcode: Opcode, index: usize, ty: Type) -> bool {
        !ty.is_none() && self.probe(Probe::of_one_type(opcode, index, ty))
    }

    /// [`Evaluator::takes`] for an instruction with these operands.
    pub(crate) fn takes_with(&mut self, opcode: Opcode, index: usize, ty: Type, immediates: Immediates) -> bool {
        !ty.is_none() && self.probe(Probe { immediates: Some(immediates), ..Probe::of_one_type(opcode, index, ty) })
    }

    /// [`Evaluator::takes`] for the operands and flags of the instruction at hand. Within a probe they are not known.
    fn takes_this(&mut self, index: usize, ty: Type) -> Option<bool> {
        let query = *self.read()?;
        let facts = self.facts;
        if self.is_partial || ty.is_none() {
            return None;
        }
        let answer = |fact| facts.map_or_else(|| query.answer(fact), |facts| facts(fact));
        let (takes, asked) = self.evaluate_probe(Probe::of_one_type(query.opcode, index, ty), Some(&answer));
        asked.into_iter().for_each(|(fact, answer)| self.note_asked(fact, answer));
        Some(takes)
    }

    /// The machine's widths with those that memory and libcalls have everywhere, in rising order.
    fn all_widths(&mut self) -> impl Iterator<Item = u32> + use<> {
        self.widths().into_iter().chain(WIDTHS).collect::<BTreeSet<u32>>().into_iter()
    }

    /// The nearest type in one direction that the target takes at a type index, or `none`.
    pub(crate) fn search(&mut self, direction: Builtin, opcode: Opcode, index: usize, ty: Type) -> Type {
        let key = (direction as u8, opcode, index, ty);
        if let Some(&found) = self.memo.searches.get(&key) {
            return found;
        }
        let unanswered = self.memo.probes.unanswered;
        let widths =
            self.widths().into_iter().filter(|_| ty.element().is_scalar()).map(|bits| ty.with_element_bits(bits));
        let lanes =
            LANES.into_iter().filter(|_| ty.is_vector()).map(|lanes| ty.with_lanes(lanes)).filter(|ty| ty.is_vector());
        let takes = |other: &Type| self.takes(opcode, index, *other);
        let found = match direction {
            Builtin::Wider => widths.filter(|other| other.bits() > ty.bits()).find(takes),
            Builtin::Narrower => widths.filter(|other| other.bits() < ty.bits()).rfind(takes),
            Builtin::Longer => lanes.filter(|other| other.lanes() > ty.lanes()).find(takes),
            _ => lanes.filter(|other| other.lanes() < ty.lanes()).rfind(takes),
        };
        let found = found.unwrap_or(Type::NONE);
        if self.memo.probes.unanswered == unanswered {
            self.memo.searches.insert(key, found);
        }
        found
    }

    /// The widest scalar that the target takes at an opcode's first type index, or `none`.
    fn widest(&mut self, opcode: Opcode) -> Type {
        self.widest_up_to(opcode, Type::MAX_SCALAR_BITS)
    }

    fn widest_up_to(&mut self, opcode: Opcode, bits: u32) -> Type {
        self.search(Builtin::Narrower, opcode, 0, Type::scalar(bits + 1))
    }

    /// The machine's word, or `none`, and the first way that it has to add or subtract those.
    ///
    /// The word is the widest scalar that it both adds and masks. An addition of register pairs does not count.
    pub(crate) fn word(&mut self) -> (Type, Opcode) {
        if let Some(word) = self.memo.word {
            return word;
        }
        let unanswered = self.memo.probes.unanswered;
        let masked = [G_AND, G_OR].into_iter().map(|mask| self.widest(mask)).find(|ty| !ty.is_none());
        let limit = masked.map_or(Type::MAX_SCALAR_BITS, Type::bits);
        let mut added =
            [G_ADD, G_SUB, G_UADDO, G_UADDE].into_iter().map(|adder| (self.widest_up_to(adder, limit), adder));
        let word = added.find(|word| !word.0.is_none()).unwrap_or((masked.unwrap_or(Type::NONE), G_ADD));
        self.memo.word = (self.memo.probes.unanswered == unanswered).then_some(word);
        word
    }

    pub(crate) fn widths(&mut self) -> SmallVec<[u32; 8]> {
        let widths = &mut self.memo.widths;
        if widths.is_empty() {
            let listed = self.config.subtarget.machine.widths.iter().copied();
            widths.extend(listed.filter(|width| (1..=Type::MAX_SCALAR_BITS).contains(width)));
            if widths.is_empty() {
                widths.extend(WIDTHS);
            }
            widths.sort_unstable();
        }
        SmallVec::from_slice(widths)
    }
}
