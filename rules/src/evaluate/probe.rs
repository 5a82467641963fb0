//! Questions about what the target's own rules accept. They never consult the defaults.
//!
//! The rules that answer one such *probe* may ask another. They are then evaluated again once that has its answer, so
//! probes nest to any depth without recursion. A probe that needs its own answer is a fault of the rule file.

use std::fmt;

use gisel_mir::{MemOperand, Opcode, Type};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::{Evaluator, Value};
use crate::query::{Access, Query};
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
    pub(super) fn of(rule: &Rule) -> Support {
        match rule.step {
            Step::Legal => Support::Selected,
            Step::Custom(_) => Support::Native,
            Step::Rewrite(pattern) if pattern.role == Role::Rewrite => Support::Native,
            Step::Rewrite(_) => Support::Lowered,
            Step::Libcall => Support::Called,
            Step::Lower(_) => Support::Lowered,
            _ => Support::None,
        }
    }
}

/// Whether the target's own rules may give an instruction at least some support.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Probe {
    opcode: Opcode,
    /// `none` stands for any type.
    types: [Type; 3],
    memory: Option<Access>,
    least: Support,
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
            (Builtin::HasStack, _) => Value::Bool(self.config.has_stack()),
            (Builtin::Setting, [Value::Str(name)]) => Value::Bool(self.config.is_on(name)),
            (Builtin::HasRoutine, &[Value::Opcode(opcode), ..]) => {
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
                Builtin::Accesses,
                &[Value::Opcode(opcode), Value::Type(register), Value::Type(memory), Value::Int(align)],
            ) => {
                let possible = align > 0 && !register.is_none() && !memory.is_none();
                Value::Bool(possible && self.accesses(opcode, register, MemOperand::load(memory, 1 << align.ilog2())))
            }
            (_, &[Value::Opcode(opcode), Value::Int(index @ 0..3), Value::Type(ty)]) => match builtin {
                Builtin::Takes => Value::Bool(self.takes(opcode, index as usize, ty)),
                _ => Value::Type(self.search(builtin, opcode, index as usize, ty)),
            },
            _ => return None,
        })
    }

    /// A type of `none` in the query stands for any. Only its types and its access are known to the rules.
    pub(crate) fn supports(&mut self, query: &Query, least: Support) -> bool {
        let probe = Probe { opcode: query.opcode, types: query.types, memory: query.memory, least };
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
            answer = self.evaluate_probe(probe);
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

    fn evaluate_probe(&mut self, Probe { opcode, types, memory, least }: Probe) -> bool {
        let rules = self.memo.rules.of(self.config.table, opcode);
        // Only the rules up to the last that would do bear on the answer. So `lower if !legal(opcode, type0)` may
        // follow the rules that it asks about.
        let count = rules.iter().rposition(|rule| Support::of(rule) >= least).map_or(0, |last| last + 1);
        let query = Query { types, memory, ..Query::new(opcode, &[]) };
        let mut inner = Evaluator::new(self.config, self.memo).with_partial_query(query);
        // A change of type matches only if it finds a type, so it never keeps a later rule from applying.
        for rule in rules[..count].iter().filter(|rule| rule.step.new_type().is_none()) {
            let truth = match (inner.truth(rule.condition), rule.step.pattern()) {
                (Some(true) | None, Some(pattern)) if !inner.may_rewrite(pattern, &query) => Some(false),
                (truth, _) => truth,
            };
            match (truth, Support::of(rule)) {
                (Some(false), _) => {}
                (Some(true), support) => return support >= least,
                (None, Support::Selected | Support::Native) => return Support::Native >= least,
                (None, support) if support >= least => return true,
                (None, _) => {}
            }
        }
        false
    }

    /// Whether a pattern takes every instruction of some types, of which `query` may give only a part.
    fn may_rewrite(&mut self, pattern: &'static Pattern, query: &Query) -> bool {
        let opcode = query.opcode;
        let indices = || 0..opcode.type_count();
        let main = indices().filter(|&index| !super::is_secondary(opcode, index)).map(|index| query.types[index]);
        let Some(main) = main.min_by_key(|ty| ty.bits()).filter(|ty| !ty.is_none()) else { return pattern.is_flat() };
        let mut whole = *query;
        for index in indices().filter(|&index| query.types[index].is_none()) {
            let is_boolean = opcode.type_class(index) == gisel_mir::TypeClass::Boolean;
            whole.types[index] = if is_boolean { main.with_element_bits(1) } else { main.as_integers() };
        }
        if pattern.role == Role::Rewrite { self.can_rewrite(pattern, &whole) } else { pattern.is_flat() }
    }

    /// The address space is that of the instruction at hand, if it accesses memory.
    fn accesses(&mut self, opcode: Opcode, register: Type, memory: MemOperand) -> bool {
        let pointer = self.read().map(|query| query.types[1]).filter(|ty| ty.is_pointer());
        let query = Query::new(opcode, &[register, pointer.unwrap_or(Type::NONE)]).with_memory(memory);
        self.supports(&query, Support::Native)
    }

    pub(crate) fn takes(&mut self, opcode: Opcode, index: usize, ty: Type) -> bool {
        let mut types = [Type::NONE; 3];
        types[index] = ty;
        !ty.is_none() && self.supports(&Query::new(opcode, &types), Support::Called)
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

    pub(super) fn widths(&mut self) -> SmallVec<[u32; 8]> {
        let widths = &mut self.memo.widths;
        if widths.is_empty() {
            let listed = self.config.setting("Machine.widths").items().iter();
            let listed = listed.filter_map(|width| width.as_int()?.try_into().ok());
            widths.extend(listed.filter(|width| (1..=Type::MAX_SCALAR_BITS).contains(width)));
            if widths.is_empty() {
                widths.extend(WIDTHS);
            }
            widths.sort_unstable();
        }
        SmallVec::from_slice(widths)
    }
}
