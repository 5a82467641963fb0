//! Matching the left side of a pattern.

use std::cell::Cell;

use gisel_mir::op::*;
use gisel_mir::{
    AtomicOrdering, Flags, Function, Inst, MemFlags, MemOperand, Opcode, Operand, OperandKind, Operation, Properties,
    Reg, RegFlags, Type, WideInt,
};
use smallvec::{SmallVec, smallvec};

use crate::evaluate::{Evaluator, Slots, Value};
use crate::legality::query::Query;
use crate::table::{Builtin, Head, Node, Pattern, SlotKind};

/// What is known of one slot.
#[derive(Clone)]
pub(crate) struct Binding {
    pub(crate) ty: Type,
    pub(crate) operand: Option<Operand>,
    /// A constant as an unsigned number, or an immediate as it stands.
    pub(crate) value: Value,
}

/// The slots of a pattern, bound to an instruction or only to types.
#[derive(Clone)]
pub(crate) struct Bindings<'f> {
    pub(crate) pattern: &'static Pattern,
    pub(crate) slots: SmallVec<[Binding; 8]>,
    pub(crate) function: Option<&'f Function>,
    /// The root as the rules see it.
    pub(crate) query: Query,
    pub(crate) memory: Option<MemOperand>,
    /// Whether some types are still to be chosen.
    pub(crate) is_partial: bool,
    /// Set when an expression asks what is known of the bits of a register.
    pub(crate) has_read_bits: Cell<bool>,
}

/// The type at each type index of an instruction. Those of an intrinsic or a target instruction are the types of its
/// first result and of its first two register operands.
pub(crate) fn indexed_types(
    opcode: Opcode,
    results: &[Type],
    operands: impl Iterator<Item = Option<Type>>,
) -> [Type; 3] {
    let mut types = [Type::NONE; 3];
    if opcode == TARGET || opcode.is_intrinsic() {
        types[0] = results.first().copied().unwrap_or(Type::NONE);
        types[1..].iter_mut().zip(operands.flatten()).for_each(|(slot, ty)| *slot = ty);
        return types;
    }
    let results = results.iter().enumerate().map(|(at, &ty)| (opcode.result_kind(at), Some(ty)));
    for (kind, ty) in results.chain(operands.enumerate().map(|(at, ty)| (opcode.source_kind(at), ty))) {
        if let (Some(OperandKind::Typed(index)), Some(ty)) = (kind, ty) {
            types[index] = ty;
        }
    }
    types
}

pub(crate) fn query_of(function: &Function, op: &Operation) -> Query {
    let operands = op.sources().iter().map(|operand| operand.reg().map(|reg| function.ty(reg)));
    let query = Query::new(op.opcode(), &indexed_types(op.opcode(), op.results(), operands));
    Query { flags: op.flags(), memory: op.memory().first().map(|&memory| memory.into()), ..query }
}

impl Head {
    fn is_that_of(self, function: &Function, inst: Inst) -> bool {
        match self {
            Head::Generic(opcode) => function.opcode(inst) == opcode,
            Head::Intrinsic(name) => function.intrinsic_name(inst) == Some(name),
            Head::Target(name) => function.opcode(inst) == TARGET && function.opcode_name(inst) == name,
        }
    }
}

fn is_implicit(operand: &Operand) -> bool {
    matches!(*operand, Operand::Phys(_, flags) if flags.contains(RegFlags::IMPLICIT))
}

/// A whole virtual register with a type.
fn generic_register(function: &Function, operand: Operand) -> Option<Reg> {
    let Operand::Reg(operand) = operand else { return None };
    Some(operand.reg()).filter(|&reg| operand.subregister().is_none() && !function.ty(reg).is_none())
}

fn float_constant(function: &Function, reg: Reg) -> Option<WideInt> {
    let (_, def) = function.defined_by(reg).filter(|def| def.0 == G_FCONSTANT)?;
    function.operand_value(function.sources(def)[0])
}

impl Pattern {
    /// Whether the root has, in any order, the definitions and the constant that the left side needs as operands.
    /// Most patterns fail here, before anything is bound.
    pub(crate) fn may_match(&self, function: &Function, op: &Operation) -> bool {
        let root = self.root();
        let is_defined_by = |head: Head| {
            let mut defs = op.sources().iter().filter_map(|operand| function.def(operand.reg()?));
            defs.any(|def| head.is_that_of(function, def))
        };
        let mut operand_nodes = self.left.nodes[1..].iter().filter(|node| root.operands.contains(&node.results[0]));
        let needs_constant =
            |&slot: &u8| matches!(self.left.slots[usize::from(slot)].kind, SlotKind::Constant | SlotKind::Literal(_));
        let is_constant = |operand: &Operand| operand.reg().is_none_or(|reg| function.constant(reg).is_some());
        operand_nodes.all(|node| is_defined_by(node.head))
            && (!root.operands.iter().any(needs_constant) || op.sources().iter().rev().any(is_constant))
    }
}

impl Binding {
    pub(crate) const EMPTY: Binding = Binding { ty: Type::NONE, operand: None, value: Value::Unknown };

    fn new(function: &Function, kind: SlotKind, operand: Operand) -> Option<Binding> {
        let register = generic_register(function, operand);
        let value = match (kind, operand) {
            (SlotKind::Any, _) => Value::Unknown,
            (SlotKind::Result | SlotKind::Register, _) => register.map(|_| Value::Unknown)?,
            (SlotKind::FloatLiteral(_), _) => Value::unsigned(&float_constant(function, register?)?),
            (SlotKind::Constant | SlotKind::Literal(_), Operand::Reg(_)) => {
                Value::unsigned(&function.constant(register?)?)
            }
            (_, Operand::Imm(number)) => Value::Int(number),
            (_, Operand::IntPredicate(predicate)) => Value::Int(predicate.number()),
            (_, Operand::FloatPredicate(predicate)) => Value::Int(predicate.number()),
            (_, Operand::Int(..) | Operand::WideInt(_)) => Value::unsigned(&function.operand_value(operand)?),
            _ => return None,
        };
        Some(match register {
            // A fresh operand has no `killed` flag.
            Some(reg) => Binding { ty: function.ty(reg).plain(), operand: Some(reg.into()), value },
            None => Binding { ty: Type::NONE, operand: Some(operand), value },
        })
    }

    /// The register, if the operand is a whole virtual one with a type.
    pub(super) fn register(&self) -> Option<Reg> {
        self.operand?.reg().filter(|&reg| !self.ty.is_none() && self.operand == Some(reg.into()))
    }

    /// Whether two operands hold the same value.
    fn is_same(&self, other: &Binding, function: &Function) -> bool {
        let constant = |binding: &Binding| function.constant(binding.operand?.reg()?);
        self.operand == other.operand
            || (self.ty == other.ty && constant(self).is_some_and(|own| constant(other) == Some(own)))
    }
}

impl<'f> Bindings<'f> {
    pub(crate) fn empty(pattern: &'static Pattern, query: Query) -> Self {
        let slots = smallvec![Binding::EMPTY; pattern.left.slots.len()];
        Bindings { pattern, slots, function: None, query, memory: None, is_partial: false, has_read_bits: false.into() }
    }

    /// Each bit of `swaps` says whether the operands of the next commutative node change places.
    pub(crate) fn of_operation(
        pattern: &'static Pattern,
        function: &'f Function,
        op: &Operation,
        mut swaps: u32,
    ) -> Option<Self> {
        let mut is_swapped = |node: &Node| node.commutes && (swaps & 1 == 1, swaps >>= 1).0;
        let root = pattern.root();
        let mut bindings = Bindings::empty(pattern, Query::new(TARGET, &[]));
        bindings.function = Some(function);
        if root.results.len() != op.results().len() || op.memory().len() > 1 {
            return None;
        }
        for (&slot, ty) in root.results.iter().zip(op.results()) {
            bindings.slots[usize::from(slot)].ty = Some(ty.plain()).filter(|ty| !ty.is_none())?;
        }
        bindings.bind(root, op.sources(), op.flags(), is_swapped(root))?;
        for node in &pattern.left.nodes[1..] {
            let value = bindings.slots[usize::from(node.results[0])].operand?.reg()?;
            let def = function.def(value).filter(|&def| node.head.is_that_of(function, def))?;
            if function.result_count(def) != 1 || (node.has_one_use && function.use_count(value) != 1) {
                return None;
            }
            bindings.bind(node, function.sources(def), function.flags(def), is_swapped(node))?;
        }
        bindings.query = query_of(function, op);
        bindings.memory = op.memory().first().copied();
        Some(bindings)
    }

    fn bind(&mut self, node: &Node, sources: &[Operand], flags: Flags, is_swapped: bool) -> Option<()> {
        let function = self.function?;
        let mut sources = sources.get(usize::from(matches!(node.head, Head::Intrinsic(_)))..)?;
        // Semantics say what the results are. Anything else would drop the implicit operands.
        while self.pattern.is_semantics() && sources.last().is_some_and(is_implicit) {
            sources = &sources[..sources.len() - 1];
        }
        if sources.len() != node.operands.len() || !flags.contains(node.flags) {
            return None;
        }
        let mut sources = SmallVec::<[Operand; 4]>::from_slice(sources);
        match &mut sources[..] {
            _ if !is_swapped => {}
            [Operand::IntPredicate(predicate), x, y] => {
                *predicate = predicate.swapped();
                std::mem::swap(x, y);
            }
            [x, y, ..] => std::mem::swap(x, y),
            _ => {}
        }
        for (&slot, operand) in node.operands.iter().zip(sources) {
            let new = Binding::new(function, self.pattern.left.slots[usize::from(slot)].kind, operand)?;
            let old = &mut self.slots[usize::from(slot)];
            match old.operand {
                None => *old = new,
                Some(_) => old.is_same(&new, function).then_some(())?,
            }
        }
        Some(())
    }

    /// The bindings that hold for every instruction of a query, if the pattern matches every one.
    pub(crate) fn of_query(pattern: &'static Pattern, query: &Query) -> Option<Self> {
        let root = pattern.root();
        let mut bindings = Bindings::empty(pattern, *query);
        let (Head::Generic(opcode), true) = (root.head, pattern.is_flat()) else { return None };
        let results = root.results.iter().enumerate().map(|(at, slot)| (slot, opcode.result_kind(at), Value::Unknown));
        let operands = root.operands.iter().enumerate().map(|(at, slot)| {
            (slot, opcode.source_kind(at), query.value(at as u32).map_or(Value::Unknown, Value::Int))
        });
        for (&slot, kind, value) in results.chain(operands) {
            let binding = &mut bindings.slots[usize::from(slot)];
            match kind {
                Some(OperandKind::Typed(index)) => binding.ty = Some(query.types[index]).filter(|ty| !ty.is_none())?,
                _ => binding.value = value,
            }
        }
        bindings.memory = usual_access(opcode, query.types[0]);
        Some(bindings)
    }

    /// Whether the pattern's literals and its condition hold. `None` says that this depends on what is not known.
    pub(crate) fn truth(&self, evaluator: &mut Evaluator<'_>) -> Option<bool> {
        let left = &self.pattern.left;
        for (slot, binding) in left.slots.iter().zip(&self.slots) {
            let differs = match literal_value(slot.kind, binding.ty, evaluator) {
                Some(wanted) if binding.operand.is_some() => wanted.as_ref() != Some(&binding.value),
                Some(None) => !binding.ty.is_none() && !self.is_partial,
                _ => false,
            };
            if differs {
                return Some(false);
            }
        }
        match evaluator.truth(left.guard) {
            Some(false) => Some(false),
            guard => evaluator.truth(left.condition).filter(|&holds| !holds || guard.is_some()),
        }
    }
}

/// For a slot that is a literal, the value that it must have at a type. The inner `None` says that it can have none:
/// `2` matches nothing of one bit.
pub(crate) fn literal_value(kind: SlotKind, ty: Type, evaluator: &mut Evaluator<'_>) -> Option<Option<Value>> {
    Some(match kind {
        SlotKind::Literal(expr) if !ty.is_none() => {
            evaluator.evaluate(expr).fitted(ty.element_bits()).map(|bits| Value::unsigned(&bits))
        }
        SlotKind::Literal(expr) | SlotKind::FixedImmediate(expr) => {
            Some(evaluator.evaluate(expr)).filter(|value| *value != Value::Unknown)
        }
        SlotKind::FloatLiteral(expr) => float_bits(ty, &evaluator.evaluate(expr)).map(|bits| Value::unsigned(&bits)),
        _ => return None,
    })
}

impl Slots for Bindings<'_> {
    fn root(&self) -> (Query, bool) {
        (self.query, self.is_partial)
    }

    /// The value of a builtin that reads a slot.
    fn read(&self, builtin: Builtin, slot: usize, argument: Option<Value>) -> Option<Value> {
        let Binding { ty, operand, value } = &self.slots[slot];
        match builtin {
            Builtin::TypeOf => return Some(Value::Type(*ty)).filter(|_| !ty.is_none()),
            Builtin::ValueOf => return Some(value.clone()),
            _ => {}
        }
        self.has_read_bits.set(true);
        known_bits_answer(builtin, self.function?, ((*operand)?.reg()?, *ty), argument?)
    }
}

/// `has_zeros`, `has_ones` or `has_sign_bits` of a register.
pub(super) fn known_bits_answer(
    builtin: Builtin,
    function: &Function,
    (reg, ty): (Reg, Type),
    argument: Value,
) -> Option<Value> {
    let covers = |known: &WideInt| Some((&argument.wrapped(ty.element_bits())? & &!known).is_zero());
    Some(Value::Bool(match builtin {
        Builtin::HasZeros => covers(function.known_bits(reg).zeros())?,
        Builtin::HasOnes => covers(function.known_bits(reg).ones())?,
        _ => i64::from(function.known_sign_bits(reg)) >= argument.as_int()?,
    }))
}

/// The float that equals an integer, if the format of `ty` surely has it.
pub(crate) fn float_bits(ty: Type, value: &Value) -> Option<WideInt> {
    let format = ty.float_format()?;
    let number = value.as_int()?;
    (number.unsigned_abs() >> format.fraction_bits().min(52) <= 1).then(|| format.encode(number as f64))
}

/// An aligned access of the whole of a type, if the opcode makes one.
pub(crate) fn usual_access(opcode: Opcode, ty: Type) -> Option<MemOperand> {
    let align = ty.bytes().next_power_of_two().into();
    match (opcode.is(Properties::LOADS), opcode.is(Properties::STORES)) {
        (true, true) => {
            let failure = if opcode.is_atomic_rmw() { AtomicOrdering::NotAtomic } else { AtomicOrdering::SeqCst };
            let access = MemOperand::load(ty, align).with_flags(MemFlags::LOAD | MemFlags::STORE);
            Some(access.with_orderings(AtomicOrdering::SeqCst, failure))
        }
        (true, false) => Some(MemOperand::load(ty, align)),
        (false, true) => Some(MemOperand::store(ty, align)),
        (false, false) => None,
    }
}
