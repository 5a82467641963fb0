//! What the rules can see of an instruction.

use gisel_mir::op::*;
use gisel_mir::{
    AtomicOrdering, Flags, Function, GlobalFlags, Inst, MemOperand, Opcode, OperandKind, Reg, Type, TypeClass, op,
};
use rustc_hash::FxHashMap;

use super::demand::Demand;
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

/// All that the rules of one opcode may read besides types.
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

    #[cfg(feature = "checking")]
    pub(crate) fn of(expressions: &[Expr]) -> Reads {
        let mut reads = Reads::default();
        expressions.iter().for_each(|expr| reads.add_expression(expr, &mut FxHashMap::default()));
        reads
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
        [&rule.condition].into_iter().chain(rule.step.parameter()).for_each(|expr| self.add_expression(expr, known));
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
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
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

    /// The same access, by another instruction.
    #[doc(hidden)]
    pub fn with_signature(self, opcode: Opcode, types: [Type; 3]) -> Self {
        Query { opcode, types, ..self }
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

    /// What the rules would learn if they asked.
    pub(crate) fn answer(&self, fact: Fact) -> Answer {
        match fact {
            Fact::Flag(flag) => self.flags.contains(flag).then_some(1),
            Fact::IsConstant(operand) => (self.constants >> operand & 1 == 1).then_some(1),
            Fact::Value(operand) => self.value(operand),
            Fact::IsPacked(_) | Fact::ReadAs(_) | Fact::Global(_) => None,
        }
    }
}

/// Something that a rule may ask of an instruction, besides its opcode, its types and its memory operand.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Fact {
    /// `flag("nsw")`
    Flag(Flags),
    /// `is_const(n)`
    IsConstant(u32),
    /// `imm(n)`
    Value(u32),
    /// `is_packed(n)`
    IsPacked(u32),
    /// `read_as("signed")`
    ReadAs(Demand),
    /// `global("dso_local")`
    Global(GlobalFlags),
}

/// The value of a [`Fact`]: a number, or 1 for true. `None` is false, or no value.
pub(crate) type Answer = Option<i64>;

/// What the rules would learn if they asked about an instruction.
pub(crate) fn answer(function: &Function, inst: Inst, fact: Fact) -> Answer {
    // Rules count the arguments of an intrinsic without its name.
    let first = usize::from(function.opcode(inst).is_intrinsic());
    let operand = |index: u32| function.sources(inst).get(first + index as usize).copied();
    match fact {
        Fact::Flag(flag) => function.flags(inst).contains(flag).then_some(1),
        Fact::IsConstant(index) => operand(index)?.reg().is_none_or(|reg| function.is_constant(reg)).then_some(1),
        Fact::Value(index) => match operand(index)?.reg() {
            Some(reg) => function.constant_i64(reg),
            None => operand(index)?.imm(),
        },
        Fact::IsPacked(index) => function.packed_in(operand(index)?.reg()?).map(|_| 1),
        Fact::ReadAs(demand) => demand.is_made_of(function, inst).then_some(1),
        Fact::Global(flag) => {
            let name = function.text(operand(0)?.symbol()?.name());
            // What no module describes may lie anywhere. Only of the function itself is more known.
            let undescribed = if name == function.name() { GlobalFlags::FUNCTION } else { GlobalFlags::EXTERNAL };
            let flags = function.ir_module().and_then(|module| module.global_flags(name));
            flags.unwrap_or(undescribed).contains(flag).then_some(1)
        }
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

/// For each type index of an opcode, an operand that has it.
#[derive(Clone, Copy)]
pub(crate) struct TypePlaces {
    /// Its position among the operands, or `ABSENT`. Only an unmerge has more results than its opcode fixes.
    positions: [usize; 3],
}

impl TypePlaces {
    const ABSENT: usize = usize::MAX;
    pub(crate) fn new(opcode: Opcode) -> Self {
        let result_count = opcode.result_count().0;
        let position = |index| {
            let has = |kind: Option<OperandKind>| kind == Some(OperandKind::Typed(index));
            let result = (0..2).find(|&at| has(opcode.result_kind(at)));
            let source = || (0..4).find(|&at| has(opcode.source_kind(at))).map(|at| result_count + at);
            result.or_else(source).unwrap_or(Self::ABSENT)
        };
        TypePlaces { positions: std::array::from_fn(position) }
    }

    #[inline(always)]
    pub(crate) fn types(&self, function: &Function, inst: Inst) -> [Type; 3] {
        let operands = function.operands(inst);
        let type_at =
            |at: usize| operands.get(at).and_then(|operand| operand.reg()).map_or(Type::NONE, |x| function.ty(x));
        let [first, second, third] = self.positions;
        let second = if function.opcode(inst) == op::G_UNMERGE_VALUES { function.result_count(inst) } else { second };
        [type_at(first), type_at(second), type_at(third)]
    }
}

/// The types of a call of an intrinsic are those of its first result and of its first two register arguments.
pub(crate) fn intrinsic_types(function: &Function, inst: Inst) -> [Type; 3] {
    let type_of = |reg: Option<Reg>| reg.map_or(Type::NONE, |reg| function.ty(reg));
    let mut arguments = function.source_regs(inst);
    [type_of(function.results(inst).next()), type_of(arguments.next()), type_of(arguments.next())]
}

/// Whether the default rules fit the type at this index to the other: a boolean, a shift amount or a count.
pub(crate) fn is_secondary(opcode: Opcode, index: usize) -> bool {
    match opcode {
        G_SHL | G_LSHR | G_ASHR | G_ROTL | G_ROTR | G_FSHL | G_FSHR | G_USHLSAT | G_SSHLSAT | G_SBFX | G_UBFX => {
            index == 1
        }
        G_CTLZ | G_CTLZ_ZERO_UNDEF | G_CTTZ | G_CTTZ_ZERO_UNDEF | G_CTPOP | G_SCMP | G_UCMP => index == 0,
        G_EXTRACT_VECTOR_ELT | G_INSERT_VECTOR_ELT => index == 2,
        _ => opcode.type_class(index) == TypeClass::Boolean,
    }
}
