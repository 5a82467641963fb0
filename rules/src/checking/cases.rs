//! What must be chosen, besides types, before a pattern can be written as two functions: its immediates, the flags and
//! the memory access of its root, and the constants that its new types and immediates depend on.

use std::collections::BTreeSet;

use gisel_mir::op::*;
use gisel_mir::{
    AtomicOrdering, Flags, FloatPredicate, IntPredicate, MemFlags, MemOperand, Opcode, Operand, OperandKind,
    Properties, Type, TypeClass, WideInt,
};

use super::instances::{Instance, accesses_memory};
use crate::evaluate::{Evaluator, Memo, Value};
use crate::legality::query::Reads;
use crate::pattern::Plan;
use crate::pattern::matching::{Bindings, usual_access};
use crate::pattern::plan::{describe, immediate};
use crate::table::{Builtin, Expr, Head, Node, Pattern, SlotKind, Source};

/// The most values that are tried of one immediate, and of all together.
const MAX_VALUES: usize = 300;
const MAX_CASES: usize = 1200;
const MAX_FLAG_SETS: usize = 64;

/// The flags that change what an opcode means.
fn meaningful_flags(opcode: Opcode) -> Flags {
    match opcode {
        G_ADD | G_SUB | G_MUL | G_SHL | G_TRUNC => Flags::NSW | Flags::NUW,
        G_UDIV | G_SDIV | G_LSHR | G_ASHR => Flags::EXACT,
        G_OR => Flags::DISJOINT,
        G_ZEXT | G_UITOFP => Flags::NNEG,
        G_ICMP => Flags::SAME_SIGN,
        G_PTR_ADD => Flags::NUW | Flags::NUSW | Flags::INBOUNDS,
        _ if opcode.is_intrinsic() || (0..opcode.type_count()).any(|at| opcode.type_class(at) == TypeClass::Float) => {
            Flags::NNAN | Flags::NINF | Flags::NSZ
        }
        _ => Flags::empty(),
    }
}

impl Pattern {
    /// Whether a type or an immediate of the right side depends on the constant in a slot.
    pub(super) fn needs_value_of(&self, slot: usize) -> bool {
        let fixed = self.sources().filter_map(|source| match source {
            Source::Immediate(value) | Source::Float(_, value) | Source::Constant(value, _) => Some(value),
            _ => None,
        });
        let mut is_read = false;
        for expr in fixed.chain(self.right.steps.iter().flat_map(|step| step.types).copied()) {
            expr.walk(&mut |expr| {
                is_read |= matches!(*expr, Expr::Call(Builtin::ValueOf, &[Expr::Int(read)]) if read as usize == slot)
            });
        }
        is_read && matches!(self.left.slots[slot].kind, SlotKind::Constant)
    }

    /// An access at each alignment, ordering and volatility that the pattern can tell apart, or must keep.
    fn variants_of(&self, usual: MemOperand) -> Vec<MemOperand> {
        use AtomicOrdering::*;
        let mut aligns = BTreeSet::from([usual.align()]);
        aligns.extend((!usual.is_atomic()).then_some(1));
        if self.reads_any(&[Builtin::MemoryAlign]) {
            let named =
                self.bounds_on(&[Builtin::MemoryAlign]).into_iter().map(|align| u64::from(align.next_power_of_two()));
            aligns.extend(named.chain([usual.align()]).flat_map(|align| [(align / 2).max(1), align, 2 * align]));
        }
        let mut all: Vec<MemOperand> = aligns.into_iter().map(|align| usual.elsewhere(usual.ty(), align)).collect();

        let flags = usual.flags();
        let reads_ordering = self.reads_any(&[Builtin::Ordering, Builtin::FailureOrdering]);
        let is_valid = |ordering: &AtomicOrdering| match ordering {
            Unordered => !usual.is_atomic(),
            Acquire => flags.contains(MemFlags::LOAD),
            Release => flags.contains(MemFlags::STORE),
            AcqRel => usual.is_atomic(),
            _ => true,
        };
        let orderings: &[AtomicOrdering] = if reads_ordering { &AtomicOrdering::ALL[1..] } else { &[SeqCst] };
        let on_failure: &[AtomicOrdering] = match usual.failure_ordering() {
            NotAtomic => &[NotAtomic],
            _ if reads_ordering => &[Monotonic, Acquire, SeqCst],
            _ => &[SeqCst],
        };
        for ordering in orderings.iter().copied().filter(is_valid) {
            all.extend(
                on_failure
                    .iter()
                    .map(|&failure| usual.with_orderings(ordering, failure))
                    .filter(|&other| other != usual),
            );
        }

        let may_be_volatile = if self.reads_any(&[Builtin::IsVolatile]) { all.clone() } else { vec![usual] };
        all.extend(may_be_volatile.into_iter().map(|access| access.with_flags(flags | MemFlags::VOLATILE)));
        all
    }

    /// The instruction that has a slot as an operand, and its position there.
    pub(super) fn reader(&self, slot: usize) -> Option<(&Node, usize)> {
        self.left
            .nodes
            .iter()
            .find_map(|node| Some((node, node.operands.iter().position(|&own| usize::from(own) == slot)?)))
    }
}

impl<'c> Instance<'c> {
    /// Whether a value on either side may be a pointer.
    pub fn has_pointers(&self) -> bool {
        let mut names_pointer = false;
        for expr in self.bindings.pattern.expressions() {
            expr.walk(&mut |expr| names_pointer |= matches!(expr, Expr::Call(Builtin::Pointer, _)));
        }
        names_pointer || self.bindings.slots.iter().any(|binding| binding.ty.address_space().is_some())
    }

    /// The widest element of the left side.
    pub(super) fn widest(&self) -> u32 {
        self.bindings
            .slots
            .iter()
            .filter(|binding| !binding.ty.is_none())
            .map(|binding| binding.ty.element_bits())
            .max()
            .unwrap_or(1)
    }

    /// The instance with each choice under which it may apply, and whether those are all that there are. Of a constant
    /// that must be chosen, only the values up to the widest element are: see [`Instance::bound_on_constants`].
    pub fn cases(&self) -> (Vec<Instance<'c>>, bool) {
        let mut memo = Memo::default();
        let (mut cases, is_complete) = self.choices(&mut memo);
        cases.retain(|case| case.plan(&mut memo).is_some());
        (cases, is_complete)
    }

    /// Whether it may apply under some choice. If not, the error is how many were tried.
    pub(super) fn find_case(&self, memo: &mut Memo) -> Result<(), usize> {
        let (cases, _) = self.choices(memo);
        if cases.iter().any(|case| case.plan(memo).is_some()) { Ok(()) } else { Err(cases.len()) }
    }

    /// The right side, unless the pattern certainly does not apply.
    pub(super) fn plan(&self, memo: &mut Memo) -> Option<Plan> {
        let mut evaluator = Evaluator::new(self.config, memo).with_slots(&self.bindings);
        let may_apply =
            self.bindings.are_nodes_well_formed(self.config) && self.bindings.truth(&mut evaluator) != Some(false);
        may_apply.then(|| Plan::new(&self.bindings, self.config, &mut evaluator))?
    }

    fn choices(&self, memo: &mut Memo) -> (Vec<Instance<'c>>, bool) {
        let mut all: Vec<Bindings<'static>> = Vec::new();
        for flags in self.root_flags() {
            for memory in self.root_accesses() {
                let query = crate::Query { flags, memory: memory.map(Into::into), ..self.bindings.query };
                all.push(Bindings { query, memory, ..self.bindings.clone() });
            }
        }
        let mut is_complete = true;
        for slot in 0..self.bindings.slots.len() {
            let Some((values, has_all)) = self.values(slot, memo) else { continue };
            let with_each = |bindings: &Bindings<'static>| {
                let bindings = bindings.clone();
                values.iter().filter_map(move |&value| self.with_value(bindings.clone(), slot, value))
            };
            all = all.iter().flat_map(with_each).take(MAX_CASES + 1).collect();
            is_complete &= has_all && all.len() <= MAX_CASES;
        }
        (all.into_iter().map(|bindings| Instance { bindings, config: self.config }).collect(), is_complete)
    }

    fn root_flags(&self) -> Vec<Flags> {
        let pattern = self.bindings.pattern;
        let query = self.bindings.query;
        let tested = Reads::of(&pattern.expressions()).flags;
        let is_kept = pattern.right.steps.iter().any(|step| step.keeps_flags);
        let kept = if is_kept { meaningful_flags(query.opcode) } else { Flags::empty() };
        let subsets = tested.iter().fold(vec![Flags::empty()], |sets, flag| {
            sets.iter().flat_map(|&set| [set, set | flag]).take(MAX_FLAG_SETS).collect()
        });
        let mut all: Vec<Flags> =
            subsets.into_iter().chain([tested]).chain(kept).map(|more| query.flags | more).collect();
        all.sort_by_key(Flags::bits);
        all.dedup();
        all
    }

    fn root_accesses(&self) -> Vec<Option<MemOperand>> {
        let query = self.bindings.query;
        if !accesses_memory(self.bindings.pattern.root().head) {
            return vec![None];
        }
        let whole = query.types[0];
        let space = query.types.iter().rev().find_map(|ty| ty.address_space()).unwrap_or(0);
        let pattern = self.bindings.pattern;
        let named_bytes = pattern.bounds_on(&[Builtin::MemoryBytes]).into_iter().map(|bytes| 8 * bytes);
        let sizes: BTreeSet<u32> =
            [8, 16, 32].into_iter().chain(pattern.bounds_on(&[Builtin::MemoryBits])).chain(named_bytes).collect();
        let narrower = sizes.into_iter().filter(|&bits| whole.is_scalar() && bits < whole.bits()).map(Type::scalar);
        let usual = [whole].into_iter().chain(narrower).filter_map(|ty| usual_access(query.opcode, ty));
        usual
            .flat_map(|access| pattern.variants_of(access))
            .map(|access| Some(access.with_address_space(space)))
            .collect()
    }

    /// The range in which the condition puts an immediate, as `n in 0..4` does.
    fn stated_range(&self, slot: usize, memo: &mut Memo) -> Option<std::ops::Range<i64>> {
        let left = &self.bindings.pattern.left;
        let mut evaluator = Evaluator::new(self.config, memo).with_slots(&self.bindings);
        let range = |conjunct: Expr| match conjunct {
            Expr::Call(
                Builtin::In,
                &[Expr::Call(Builtin::ValueOf, &[Expr::Int(read)]), Expr::Call(Builtin::Range, &[low, high])],
            ) if read as usize == slot => Some(evaluator.evaluate(low).as_int()?..evaluator.evaluate(high).as_int()?),
            _ => None,
        };
        left.condition
            .conjuncts()
            .into_iter()
            .find_map(range)
            .filter(|_| matches!(left.slots[slot].kind, SlotKind::Immediate))
    }

    /// The values to try for a slot, and whether it can have no others.
    fn values(&self, slot: usize, memo: &mut Memo) -> Option<(Vec<i64>, bool)> {
        let pattern = self.bindings.pattern;
        let (node, position) = pattern.reader(slot)?;
        let up_to_width = || Vec::from_iter(0..=i64::from(self.widest()));
        if let Some(range) =
            self.stated_range(slot, memo).filter(|range| range.end.abs_diff(range.start) <= MAX_VALUES as u64)
        {
            return Some((range.collect(), true));
        }
        let (values, has_all) = match (pattern.left.slots[slot].kind, node.head) {
            (SlotKind::FixedImmediate(value), _) => {
                let value = Evaluator::new(self.config, memo).with_slots(&self.bindings).evaluate(value);
                (Vec::from_iter(value.as_int()), true)
            }
            (SlotKind::Constant, _) if pattern.needs_value_of(slot) => (up_to_width(), true),
            (SlotKind::Immediate, Head::Generic(G_ICMP)) => (IntPredicate::ALL.map(IntPredicate::number).into(), true),
            (SlotKind::Immediate, Head::Generic(G_FCMP)) => {
                (FloatPredicate::ALL.map(FloatPredicate::number).into(), true)
            }
            (SlotKind::Immediate, Head::Generic(G_IS_FPCLASS)) => return Some(((0..1024).collect(), true)),
            // The immediate of a lanewise opcode is a width or a scale.
            (SlotKind::Immediate, Head::Generic(opcode)) => (up_to_width(), opcode.is(Properties::LANEWISE)),
            (SlotKind::Immediate, Head::Intrinsic(name)) => {
                let declared = self.config.table.instructions().intrinsic(name)?;
                let immediate = declared.immediates().iter().find(|own| own.index() == position);
                match immediate.map_or(&[][..], |own| own.ranges()) {
                    // MIR writes an `i1` that is true either way.
                    [] if declared.argument_bits(position) == 1 => (vec![0, -1, 1], true),
                    [] => (up_to_width(), false),
                    ranges => (ranges.iter().flat_map(|&(low, high)| low..high).take(MAX_VALUES + 1).collect(), true),
                }
            }
            (SlotKind::Immediate, Head::Target(_)) => (up_to_width(), false),
            _ => return None,
        };
        let has_all = has_all && values.len() <= MAX_VALUES;
        Some((values, has_all))
    }

    fn with_value(&self, mut bindings: Bindings<'static>, slot: usize, value: i64) -> Option<Bindings<'static>> {
        let (node, position) = bindings.pattern.reader(slot)?;
        let (opcode, _) = describe(node.head, self.config)?;
        let result = node.results.first().map(|&result| bindings.slots[usize::from(result)].ty);
        let binding = &mut bindings.slots[slot];
        binding.value = Value::Int(value);
        match (binding.ty, result) {
            (Type::NONE, Some(ty)) if opcode.source_kind(position) == Some(OperandKind::Integer) => {
                binding.value.fitted(ty.element_bits())?;
                binding.operand = Some(Operand::Int(ty.element_bits(), value));
            }
            (Type::NONE, _) => binding.operand = Some(immediate(opcode, position, value)?),
            (ty, _) => _ = binding.value.fitted(ty.element_bits())?,
        }
        Some(bindings)
    }

    /// The slots of the constants that are still unknown.
    pub(super) fn open_constants(&self) -> impl Iterator<Item = usize> + '_ {
        let slots = self.bindings.pattern.left.slots.iter().zip(&self.bindings.slots).enumerate();
        slots
            .filter(|(_, (slot, binding))| matches!(slot.kind, SlotKind::Constant) && binding.value == Value::Unknown)
            .map(|open| open.0)
    }

    /// The width of each constant that is still unknown. They are the first parameters of its functions.
    pub fn constant_widths(&self) -> Vec<u32> {
        self.open_constants().map(|slot| self.bindings.slots[slot].ty.element_bits()).collect()
    }

    /// The case with these values for its unknown constants, unless it then does not apply.
    pub fn with_constants(&self, values: &[WideInt]) -> Option<Instance<'c>> {
        let mut case = self.clone();
        for (slot, value) in self.open_constants().zip(values) {
            case.bindings.slots[slot].value = Value::unsigned(value);
        }
        case.plan(&mut Memo::default()).filter(|plan| plan.symbolic_constants().next().is_none()).map(|_| case)
    }
}
