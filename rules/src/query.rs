//! What the rules can see of an instruction.

use std::hash::{Hash, Hasher};

use gisel_mir::{AtomicOrdering, Flags, Function, Inst, MemOperand, Opcode, Operand, OperandKind, Type, TypeClass};

use crate::table::{Builtin, Expr, Rule};

/// The part of a memory operand that rules read.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Access {
    pub(crate) ty: Type,
    pub(crate) align: u32,
    pub(crate) volatile: bool,
    pub(crate) ordering: AtomicOrdering,
    pub(crate) failure_ordering: AtomicOrdering,
}

impl From<MemOperand> for Access {
    #[inline]
    fn from(memory: MemOperand) -> Self {
        Access {
            ty: memory.ty().plain(),
            align: memory.align().min(1 << 16) as u32,
            volatile: memory.is_volatile(),
            ordering: memory.ordering(),
            failure_ordering: memory.failure_ordering(),
        }
    }
}

/// What the rules of one opcode read besides types. A query leaves out the rest, so that like queries are equal.
#[derive(Clone, Copy, Default, Debug)]
pub(crate) struct Reads {
    memory: bool,
    pub(crate) flags: Flags,
    /// The sources that are tested for being constant, as a bit set.
    pub(crate) constants: u32,
    /// The sources whose values are read.
    pub(crate) values: u32,
}

impl Reads {
    pub(crate) const MAX_VALUES: u32 = 3;

    /// Adds what a rule reads, and says whether a query still has room for it.
    pub(crate) fn add(&mut self, rule: &Rule) -> bool {
        for expr in [&rule.condition].into_iter().chain(rule.step.new_type()) {
            expr.walk(&mut |expr| {
                let Expr::Call(builtin, arguments) = *expr else { return };
                match (builtin, arguments.first().map(|first| first.resolved())) {
                    (Builtin::IsConstant, Some(Expr::Int(source))) => self.constants |= 1 << source,
                    (Builtin::Immediate, Some(Expr::Int(source))) => self.values |= 1 << source,
                    (Builtin::HasFlag, Some(Expr::Str(word))) => {
                        self.flags |= Flags::from_word(word).unwrap_or_default()
                    }
                    (Builtin::HasFlag, _) => self.flags = Flags::all(),
                    _ => self.memory |= builtin.reads_memory(),
                }
            });
        }
        self.values.count_ones() <= Self::MAX_VALUES
    }
}

/// An opcode with its types, and whatever else its rules read.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Query {
    pub(crate) opcode: Opcode,
    pub(crate) types: [Type; 3],
    pub(crate) memory: Option<Access>,
    pub(crate) flags: Flags,
    /// The sources that are constant, as a bit set.
    pub(crate) constants: u32,
    /// The sources that have an entry in `values`, which lists them in order.
    pub(crate) valued: u32,
    /// The default rules read one value more than a target may.
    pub(crate) values: [i64; Reads::MAX_VALUES as usize + 1],
}

impl Hash for Query {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let values = self.values.iter().fold(0, |all, value| i64::rotate_left(all, 13) ^ value);
        (self.opcode.index() as u64 | u64::from(self.constants) << 16 ^ (values as u64) << 24).hash(state);
        self.types.iter().for_each(|ty| ty.hash(state));
        if let Some(access) = self.memory {
            (access.ty, access.align).hash(state);
        }
    }
}

impl Query {
    /// A query with the type at each type index. No source is constant, and there is no memory operand.
    pub fn new(opcode: Opcode, types: &[Type]) -> Self {
        let types = std::array::from_fn(|index| types.get(index).map_or(Type::NONE, |&ty| seen(opcode, index, ty)));
        Query { opcode, types, memory: None, flags: Flags::empty(), constants: 0, valued: 0, values: [0; 4] }
    }

    /// The same query with a memory operand.
    pub fn with_memory(self, memory: MemOperand) -> Self {
        Query { memory: Some(memory.into()), ..self }
    }

    /// The opcode.
    pub fn opcode(&self) -> Opcode {
        self.opcode
    }

    /// The type at each type index. For an intrinsic they are its first result and its first two register arguments.
    pub fn types(&self) -> &[Type] {
        &self.types[..if self.opcode.is_intrinsic() { 3 } else { self.opcode.type_count() }]
    }

    pub(crate) fn value(&self, source: u32) -> Option<i64> {
        let before = self.valued & ((1 << source) - 1);
        self.values.get(before.count_ones() as usize).copied().filter(|_| self.valued >> source & 1 == 1)
    }

    #[inline]
    pub(crate) fn of(function: &Function, inst: Inst, shape: &Shape) -> Self {
        let (opcode, operands) = (function.opcode(inst), function.operands(inst));
        let first_source = function.result_count(inst);
        let mut query = Query::new(opcode, &[]);
        for (index, &(is_source, position)) in shape.places[..shape.type_count].iter().enumerate() {
            let operand = operands.get(usize::from(position) + if is_source { first_source } else { 0 });
            if let Some(reg) = operand.and_then(|operand| operand.reg()) {
                query.types[index] = seen(opcode, index, function.ty(reg));
            }
        }
        if shape.reads.memory {
            query.memory = function.memory(inst).first().map(|&memory| memory.into());
        }
        query.flags = function.flags(inst) & shape.reads.flags;
        if shape.reads.constants | shape.reads.values != 0 {
            query.read_sources(function, &operands[first_source..], shape.reads);
        }
        query
    }

    pub(crate) fn of_intrinsic(function: &Function, inst: Inst, reads: Reads) -> Self {
        let result = function.results(inst).next().map_or(Type::NONE, |reg| function.ty(reg));
        let types: Vec<Type> =
            [result].into_iter().chain(function.source_regs(inst).map(|reg| function.ty(reg))).collect();
        let mut query = Query::new(function.opcode(inst), &types);
        query.memory = function.memory(inst).first().filter(|_| reads.memory).map(|&memory| memory.into());
        query.flags = function.flags(inst) & reads.flags;
        query.read_sources(function, function.sources(inst).get(1..).unwrap_or_default(), reads);
        query
    }

    fn read_sources(&mut self, function: &Function, sources: &[Operand], reads: Reads) {
        for (index, &source) in sources.iter().take(32).enumerate() {
            let bit = 1 << index;
            if (reads.constants | reads.values) & bit == 0 {
                continue;
            }
            let value = match source {
                Operand::Reg(operand) => function.constant(operand.reg()).map(|value| value.to_i64()),
                Operand::IntPredicate(predicate) => Some(Some(predicate.number())),
                Operand::FloatPredicate(predicate) => Some(Some(predicate.number())),
                other => Some(other.imm()),
            };
            self.constants |= if value.is_some() { bit & reads.constants } else { 0 };
            if let Some(value) = value.flatten().filter(|_| reads.values & bit != 0) {
                self.values[self.valued.count_ones() as usize] = value;
                self.valued |= bit;
            }
        }
    }
}

/// The whole of a query that reads no flags and no values, in a form that is quick to make and to compare.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    /// The third is the type in memory, if there is one.
    types: [Type; 3],
    rest: u64,
}

impl Key {
    #[inline]
    pub(crate) fn of(function: &Function, inst: Inst, shape: &Shape) -> Key {
        let (operands, first_source) = (function.operands(inst), function.result_count(inst));
        let mut key = Key { types: [Type::NONE; 3], rest: function.opcode(inst).index() as u64 };
        for (ty, &(is_source, position)) in key.types.iter_mut().zip(&shape.places[..shape.type_count]) {
            let operand = operands.get(usize::from(position) + if is_source { first_source } else { 0 });
            *ty = operand.and_then(|operand| operand.reg()).map_or(Type::NONE, |reg| function.ty(reg));
        }
        if let Some(&memory) = function.memory(inst).first().filter(|_| shape.reads.memory) {
            let Access { ty, align, volatile, ordering, failure_ordering } = memory.into();
            let packed = u64::from(align.ilog2())
                | (ordering as u64) << 5
                | (failure_ordering as u64) << 9
                | u64::from(volatile) << 13;
            (key.types[2], key.rest) = (ty, key.rest | packed << 16 | 1 << 31);
        }
        if shape.reads.constants != 0 {
            let at = shape.reads.constants.trailing_zeros() as usize;
            let is_constant = function.source_reg(inst, at).is_none_or(|reg| function.constant(reg).is_some());
            key.rest |= u64::from(is_constant) << 32;
        }
        key
    }
}

/// A type as rules see it: with no kind, except that a float operation tells `bf16` from half.
#[inline]
fn seen(opcode: Opcode, index: usize, ty: Type) -> Type {
    let ty = ty.plain();
    let is_float = || index < opcode.type_count() && opcode.type_class(index) == TypeClass::Float;
    if ty.element() == Type::BF16 && !is_float() { ty.with_element(Type::S16) } else { ty }
}

/// Where the instructions of one opcode hold what its rules read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// For each type index, whether a source has it, and the position among the sources or the results.
    places: [(bool, u8); 3],
    type_count: usize,
    pub(crate) reads: Reads,
    /// Whether a [`Key`] holds all that the rules read.
    pub(crate) has_key: bool,
}

impl Shape {
    pub(crate) fn new(opcode: Opcode, reads: Reads) -> Self {
        let places = std::array::from_fn(|index| {
            let has = |kind: Option<OperandKind>| kind == Some(OperandKind::Typed(index));
            let result = (0..2).find(|&at| has(opcode.result_kind(at.into()))).map(|at| (false, at));
            result
                .or_else(|| (0..4).find(|&at| has(opcode.source_kind(at.into()))).map(|at| (true, at)))
                .unwrap_or_default()
        });
        let reads_little = reads.values == 0 && reads.flags.is_empty() && reads.constants.count_ones() <= 1;
        let has_key = reads_little && !(reads.memory && opcode.type_count() == 3) && !opcode.is_intrinsic();
        Shape { places, type_count: opcode.type_count(), reads, has_key }
    }
}
