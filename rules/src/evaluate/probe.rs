//! Questions about what the target's own rules accept. They never consult the defaults.

use gisel_mir::{MemOperand, Opcode, Type};
use smallvec::SmallVec;

use super::{Evaluator, Value};
use crate::query::Query;
use crate::table::{Builtin, Step};

/// How deep a target's rules may ask about each other. Deeper questions get the answer "no".
const MAX_DEPTH: u32 = 4;
/// The widths that `wider` and `narrower` try unless `Machine` lists others.
const WIDTHS: [u32; 5] = [8, 16, 32, 64, 128];
/// The lane counts that `longer` and `shorter` try.
const LANES: [u32; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 32, 64, 128];

/// The best that a target's rules may do with a partly known instruction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(crate) enum Support {
    None,
    Lowered,
    Called,
    /// A hook takes it.
    Native,
    /// It is legal as it stands.
    Selected,
}

impl Evaluator<'_> {
    pub(super) fn ask(&mut self, builtin: Builtin, arguments: &[Value]) -> Option<Value> {
        self.asks = self.asks.wrapping_add(1);
        let types = || arguments[1..].iter().map(Value::as_type).collect::<Option<SmallVec<[Type; 3]>>>();
        Some(match (builtin, arguments) {
            (Builtin::HasStack, _) => Value::Bool(self.config.has_stack()),
            (Builtin::Setting, [Value::Str(name)]) => Value::Bool(self.config.is_on(name)),
            (Builtin::HasRoutine, &[Value::Opcode(opcode), ..]) => {
                Value::Bool(self.config.routine(opcode, &types()?).is_some())
            }
            (Builtin::IsLegal | Builtin::IsHandled | Builtin::Selects, &[Value::Opcode(opcode), ..]) => {
                let types = types()?;
                let least = match builtin {
                    Builtin::Selects => Support::Selected,
                    Builtin::IsLegal => Support::Native,
                    _ => Support::Lowered,
                };
                Value::Bool(!types.contains(&Type::NONE) && self.support(Query::new(opcode, &types)) >= least)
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
    pub(crate) fn support(&mut self, query: Query) -> Support {
        let key = (query.opcode, query.types, query.memory);
        if let Some(&support) = self.memo.probes.get(&key) {
            return support;
        }
        if self.probe_depth == MAX_DEPTH {
            return Support::None;
        }
        let rules = self.memo.rules.of(self.config.table, query.opcode);
        let mut inner = Evaluator::new(self.config, self.memo).with_partial_query(query);
        inner.probe_depth = self.probe_depth + 1;
        let mut support = Support::None;
        for rule in &*rules {
            let holds = inner.truth(rule.condition);
            support = support.max(match rule.step {
                _ if holds == Some(false) => continue,
                Step::Legal if holds.is_some() => Support::Selected,
                Step::Legal | Step::Custom(_) => Support::Native,
                Step::Libcall => Support::Called,
                Step::Lower(_) => Support::Lowered,
                _ => Support::None,
            });
            // A change of type matches only if it finds a type, so later rules may still apply.
            if support >= Support::Native || (holds.is_some() && rule.step.new_type().is_none()) {
                break;
            }
        }
        self.memo.probes.insert(key, support);
        support
    }

    /// The address space is that of the instruction at hand, if it accesses memory.
    fn accesses(&mut self, opcode: Opcode, register: Type, memory: MemOperand) -> bool {
        let pointer = self.read().map(|query| query.types[1]).filter(|ty| ty.is_pointer());
        self.support(Query::new(opcode, &[register, pointer.unwrap_or(Type::NONE)]).with_memory(memory))
            >= Support::Native
    }

    pub(crate) fn takes(&mut self, opcode: Opcode, index: usize, ty: Type) -> bool {
        let mut types = [Type::NONE; 3];
        types[index] = ty;
        !ty.is_none() && self.support(Query::new(opcode, &types)) >= Support::Called
    }

    /// The nearest type in one direction that the target takes at a type index, or `none`.
    pub(crate) fn search(&mut self, direction: Builtin, opcode: Opcode, index: usize, ty: Type) -> Type {
        let key = (direction as u8, opcode, index, ty);
        if let Some(&found) = self.memo.searches.get(&key) {
            return found;
        }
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
        *self.memo.searches.entry(key).or_insert(found.unwrap_or(Type::NONE))
    }

    fn widths(&mut self) -> SmallVec<[u32; 8]> {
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
