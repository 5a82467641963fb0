//! What the rules can see of an instruction.

use std::hash::{Hash, Hasher};

use gisel_mir::{AtomicOrdering, Flags, Function, Inst, MemOperand, Opcode, Operand, OperandKind, Type, TypeClass};
use rustc_hash::FxHashMap;

use crate::recent::Key;
use crate::table::{Builtin, Expr, Rule};

/// The part of a memory operand that rules read.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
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
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub(crate) struct Reads {
    pub(crate) memory: bool,
    pub(crate) flags: Flags,
    /// The sources that are tested for being constant, as a bit set.
    pub(crate) constants: u32,
    /// The sources whose values are read.
    pub(crate) values: u32,
}

impl Reads {
    pub(crate) const MAX_VALUES: u32 = 3;

    /// How many of the first sources hold all that are read.
    #[inline]
    pub(crate) fn source_count(self) -> usize {
        (u32::BITS - (self.constants | self.values).leading_zeros()) as usize
    }

    pub(crate) fn and(self, other: Reads) -> Reads {
        Reads {
            memory: self.memory | other.memory,
            flags: self.flags | other.flags,
            constants: self.constants | other.constants,
            values: self.values | other.values,
        }
    }

    /// Adds all that a rule may read, and says whether a query still has room for it.
    /// `known` holds what each `defvar` reads, by address.
    pub(crate) fn add(&mut self, rule: &Rule, known: &mut FxHashMap<usize, Reads>) -> bool {
        [&rule.condition].into_iter().chain(rule.step.new_type()).for_each(|expr| self.add_expression(expr, known));
        self.values.count_ones() <= Self::MAX_VALUES
    }

    fn add_expression(&mut self, expr: &Expr, known: &mut FxHashMap<usize, Reads>) {
        let arguments = match *expr {
            Expr::Use(definition, arguments) => {
                let address = std::ptr::from_ref(definition) as usize;
                let body = known.get(&address).copied().unwrap_or_else(|| {
                    let mut body = Reads::default();
                    body.add_expression(&definition.body, known);
                    *known.entry(address).or_insert(body)
                });
                *self = self.and(body);
                arguments
            }
            Expr::Call(builtin, arguments) => {
                self.add_call(builtin, arguments);
                arguments
            }
            _ => return,
        };
        arguments.iter().for_each(|argument| self.add_expression(argument, known));
    }

    fn add_call(&mut self, builtin: Builtin, arguments: &[Expr]) {
        match (builtin, arguments.first().map(|first| first.resolved())) {
            (Builtin::IsConstant, Some(Expr::Int(source))) => self.constants |= 1 << source,
            (Builtin::Immediate, Some(Expr::Int(source))) => self.values |= 1 << source,
            (Builtin::HasFlag, Some(Expr::Str(word))) => self.flags |= Flags::from_word(word).unwrap_or_default(),
            (Builtin::HasFlag, _) => self.flags = Flags::all(),
            _ => self.memory |= builtin.reads_memory(),
        }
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
    #[inline]
    pub fn new(opcode: Opcode, types: &[Type]) -> Self {
        let at = |index: usize| types.get(index).map_or(Type::NONE, |&ty| seen(opcode, index, ty));
        let types = [at(0), at(1), at(2)];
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
        let opcode = function.opcode(inst);
        let mut query = Query::new(opcode, &[]);
        for index in 0..shape.type_count {
            query.types[index] = seen(opcode, index, shape.type_at(index, function, inst));
        }
        if shape.reads.memory {
            query.memory = function.memory(inst).first().map(|&memory| memory.into());
        }
        query.flags = function.flags(inst) & shape.reads.flags;
        if shape.reads.constants | shape.reads.values != 0 {
            query.read_sources(function, function.sources(inst), shape.reads);
        }
        query
    }

    pub(crate) fn of_intrinsic(function: &Function, inst: Inst, reads: Reads) -> Self {
        let result = function.results(inst).next().map_or(Type::NONE, |reg| function.ty(reg));
        let mut arguments = function.source_regs(inst);
        let [first, second] = [(); 2].map(|()| arguments.next().map_or(Type::NONE, |reg| function.ty(reg)));
        let mut query = Query::new(function.opcode(inst), &[result, first, second]);
        query.memory = function.memory(inst).first().filter(|_| reads.memory).map(|&memory| memory.into());
        query.flags = function.flags(inst) & reads.flags;
        query.read_sources(function, function.sources(inst).get(1..).unwrap_or_default(), reads);
        query
    }

    fn read_sources(&mut self, function: &Function, sources: &[Operand], reads: Reads) {
        for (index, &source) in sources.iter().take(reads.source_count()).enumerate() {
            let bit = 1 << index;
            if (reads.constants | reads.values) & bit == 0 {
                continue;
            }
            let value = known_value(function, source);
            self.constants |= if value.is_some() { bit & reads.constants } else { 0 };
            if let Some(value) = value.flatten().filter(|_| reads.values & bit != 0) {
                self.values[self.valued.count_ones() as usize] = value;
                self.valued |= bit;
            }
        }
    }
}

/// `Some` for a constant or an operand that is no register, with its value if that fits.
#[inline]
pub(crate) fn known_value(function: &Function, source: Operand) -> Option<Option<i64>> {
    match source.reg() {
        Some(reg) => function.is_constant(reg).then(|| function.constant_i64(reg)),
        None => Some(source.imm()),
    }
}

/// A type as rules see it: with no kind, except that a float operation tells `bf16` from half.
#[inline]
fn seen(opcode: Opcode, index: usize, ty: Type) -> Type {
    #[cold]
    fn seen_bf16(opcode: Opcode, index: usize, ty: Type) -> Type {
        let is_float = index < opcode.type_count() && opcode.type_class(index) == TypeClass::Float;
        if is_float { ty } else { ty.with_element(Type::S16) }
    }
    let ty = ty.plain();
    if ty.element() == Type::BF16 { seen_bf16(opcode, index, ty) } else { ty }
}

/// Where the instructions of one opcode hold what its rules read.
#[derive(Clone, Copy, Default, Debug)]
pub(crate) struct Shape {
    /// For each type index, whether a source has it, and the position among the sources or the results.
    places: [(bool, u8); 3],
    pub(crate) type_count: usize,
    pub(crate) reads: Reads,
    /// Whether a [`Key`] holds all that the rules read.
    pub(crate) has_key: bool,
    /// Whether they ask if a register is constant, which can change while the instruction does not.
    pub(crate) reads_constants: bool,
}

impl Shape {
    pub(crate) fn new(opcode: Opcode, reads: Reads) -> Self {
        let place = |index| {
            let has = |kind: Option<OperandKind>| kind == Some(OperandKind::Typed(index));
            let result = (0..2).find(|&at| has(opcode.result_kind(at.into()))).map(|at| (false, at));
            result.or_else(|| (0..4).find(|&at| has(opcode.source_kind(at.into()))).map(|at| (true, at)))
        };
        // An index that the opcode does not have repeats the first, so that a key is made with no branch.
        let places = std::array::from_fn(|index| place(index).or(place(0)).unwrap_or_default());
        let (type_count, sources) = (opcode.type_count(), reads.constants | reads.values);
        let reads_little = reads.values.count_ones() <= 1 && reads.source_count() <= Key::MAX_SOURCES;
        let may_be_register = |at| matches!(opcode.source_kind(at), Some(OperandKind::Typed(_) | OperandKind::Other));
        Shape {
            places,
            type_count,
            reads,
            has_key: reads_little && !(reads.memory && type_count == 3) && !opcode.is_intrinsic(),
            reads_constants: (0..reads.source_count()).any(|at| sources >> at & 1 == 1 && may_be_register(at)),
        }
    }

    #[inline(always)]
    pub(crate) fn type_at(&self, index: usize, function: &Function, inst: Inst) -> Type {
        let (is_source, position) = self.places[index];
        let at = usize::from(position) + if is_source { function.result_count(inst) } else { 0 };
        function.operands(inst).get(at).and_then(|operand| operand.reg()).map_or(Type::NONE, |reg| function.ty(reg))
    }
}
