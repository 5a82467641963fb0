//! The right side of a pattern with its types and constants worked out, and building it.

use std::sync::Arc;

use gisel_mir::op::*;
use gisel_mir::{
    Builder, Flags, MemOperand, Opcode, Operand, OperandKind, Operation, Outline, Properties, Reg, Regs, SymbolKind,
    SymbolOperand, TargetInstruction, Type, TypeClass, WideInt,
};
use smallvec::SmallVec;

use super::matching::{Binding, Bindings, float_bits, indexed_types};
use crate::Config;
use crate::evaluate::{Evaluator, Memo, Value, float_predicate, int_predicate};
use crate::legality::query::{Query, Reads};
use crate::table::{Build, Expr, Head, Pattern, Source};

#[derive(Clone)]
enum Argument {
    /// The register in a slot.
    Matched(u8),
    /// Any other operand that was matched, or an immediate.
    Operand(Operand),
    /// A slot of which only the type is known.
    Unbound,
    Built(u16),
    Constant(WideInt),
    Float(WideInt),
    /// The operand of `G_VSCALE` and its like.
    Integer(WideInt),
    /// A constant that depends on one that is not known.
    Symbolic(Expr),
}

/// An argument, with its type if it is a register.
type Typed = (Argument, Option<Type>);

struct Planned {
    head: Head,
    opcode: Opcode,
    flags: Flags,
    results: SmallVec<[Type; 2]>,
    arguments: SmallVec<[Typed; 3]>,
    memory: Option<MemOperand>,
    /// The declaration of a machine instruction, whose operands need register classes or that has clobbers.
    machine: Option<&'static TargetInstruction>,
}

/// The instructions of a right side. They name the matched registers by slot, and so serve many matches.
pub(super) struct Steps {
    steps: Vec<Planned>,
    results: SmallVec<[Typed; 2]>,
}

/// What a pattern will build.
pub struct Plan {
    pattern: &'static Pattern,
    pub(super) right: Arc<Steps>,
    /// The register in each slot that has one.
    registers: SmallVec<[Option<Reg>; 8]>,
}

/// The operand that a number is at a position of an opcode.
pub(crate) fn immediate(opcode: Opcode, position: usize, number: i64) -> Option<Operand> {
    match opcode.source_kind(position) {
        Some(OperandKind::Predicate) if opcode == G_ICMP => int_predicate(number).map(Operand::IntPredicate),
        Some(OperandKind::Predicate) => float_predicate(number).map(Operand::FloatPredicate),
        _ => Some(Operand::Imm(number)),
    }
}

/// The opcode and the properties of an instruction. An intrinsic that is not declared has none.
pub(crate) fn describe(head: Head, config: &Config) -> Option<(Opcode, Properties)> {
    let declared = config.table.instructions();
    match head {
        Head::Generic(opcode) => Some((opcode, opcode.properties())),
        Head::Intrinsic(name) => declared.intrinsic(name).map(|own| (own.opcode(), own.properties())),
        Head::Target(name) => declared.pseudo(name).map(|own| (TARGET, own.properties())),
    }
}

/// Whether the operands of an instruction suit it. `operands` has each one's type if it is a register, and else the
/// operand if that is known.
pub(crate) fn is_well_formed(
    head: Head,
    results: &[Type],
    operands: &[(Option<Operand>, Option<Type>)],
    memory: Option<MemOperand>,
    bindings: &Bindings<'_>,
    config: &Config,
) -> bool {
    let has_unknown_immediate = operands.contains(&(None, None));
    // A register is any operand here, since only its type is looked at.
    let sources: SmallVec<[Operand; 4]> = operands.iter().map(|operand| operand.0.unwrap_or(Operand::Imm(1))).collect();
    match head {
        Head::Generic(opcode) => {
            let types = indexed_types(opcode, results, operands.iter().map(|operand| operand.1));
            let is_no_integer = |ty: Type| ty.address_space().is_some() || ty.element() == Type::BF16;
            let suits = |index: usize| match opcode.type_class(index) {
                TypeClass::Integer => !is_no_integer(types[index]),
                TypeClass::Float => types[index].float_format().is_some(),
                _ => true,
            };
            let memory = memory.as_slice();
            let outline =
                Outline { opcode, result_count: results.len(), sources: &sources, memory, function: bindings.function };
            (0..opcode.type_count()).all(suits) && (has_unknown_immediate || outline.check(types).is_ok())
        }
        Head::Intrinsic(name) => {
            let declared = config.table.instructions().intrinsic(name);
            has_unknown_immediate || declared.is_none_or(|own| own.check_for(&sources, |name| config.has(name)).is_ok())
        }
        Head::Target(name) => config.table.instructions().pseudo(name).is_none_or(|own| {
            let fits = |(at, operand): (usize, &(_, Option<Type>))| {
                operand.1.is_none_or(|ty| own.source_constraint(at).accepts(ty))
            };
            results.iter().enumerate().all(|(at, &ty)| own.result_constraint(at).accepts(ty))
                && operands.iter().enumerate().all(fits)
        }),
    }
}

struct Planner<'p, 'e> {
    bindings: &'p Bindings<'p>,
    config: &'p Config,
    evaluator: &'p mut Evaluator<'e>,
    /// The type of each result so far.
    built: SmallVec<[Type; 16]>,
}

impl Planner<'_, '_> {
    fn ty(&mut self, expr: Expr) -> Option<Type> {
        self.evaluator.evaluate(expr).as_type().filter(|ty| !ty.is_none() && ty.is_within_limits())
    }

    fn argument(&mut self, source: Source) -> Option<Typed> {
        Some(match source {
            Source::Slot(slot) => {
                let binding = &self.bindings.slots[usize::from(slot)];
                let argument = match binding.register() {
                    Some(_) => Argument::Matched(slot),
                    None => binding.operand.map_or(Argument::Unbound, Argument::Operand),
                };
                (argument, Some(binding.ty).filter(|ty| !ty.is_none()))
            }
            Source::Built(index) => (Argument::Built(index), Some(self.built[usize::from(index)])),
            Source::Constant(ty, value) => {
                let ty = self.ty(ty).filter(|ty| ty.element() != Type::BF16)?;
                let bits = self.evaluator.evaluate(value).wrapped(ty.element_bits());
                (bits.map_or(Argument::Symbolic(value), Argument::Constant), Some(ty))
            }
            Source::Float(ty, value) => {
                let ty = self.ty(ty)?;
                (Argument::Float(float_bits(ty, &self.evaluator.evaluate(value))?), Some(ty))
            }
            Source::Immediate(_) => return None,
        })
    }

    fn operand(&mut self, source: Source, opcode: Opcode, position: usize, results: &[Type]) -> Option<Typed> {
        let Source::Immediate(value) = source else { return self.argument(source) };
        let argument = match self.evaluator.evaluate(value) {
            Value::Unknown => Argument::Unbound,
            number if opcode.source_kind(position) == Some(OperandKind::Integer) => {
                Argument::Integer(number.wrapped(results[0].element_bits())?)
            }
            number => Argument::Operand(immediate(opcode, position, number.fitted(64)?.to_i64()?)?),
        };
        Some((argument, None))
    }

    fn step(&mut self, build: &Build) -> Option<Planned> {
        let (opcode, properties) = describe(build.head, self.config)?;
        let results: SmallVec<[Type; 2]> = build.types.iter().map(|&ty| self.ty(ty)).collect::<Option<_>>()?;
        let arguments =
            build.operands.iter().enumerate().map(|(at, &source)| self.operand(source, opcode, at, &results));
        let arguments = arguments.collect::<Option<_>>()?;
        let kept = if build.keeps_flags { self.bindings.query.flags - Flags::BUNDLED } else { Flags::empty() };
        let declared =
            if let Head::Target(name) = build.head { self.config.table.instructions().pseudo(name) } else { None };
        let machine = declared
            .filter(|own| own.classes().chain(own.clobbers()).next().is_some() || !own.mir_operands().is_empty());
        let mut step =
            Planned { head: build.head, opcode, flags: build.flags | kept, results, arguments, memory: None, machine };
        step.simplify_cast();
        if properties.intersects(Properties::LOADS | Properties::STORES) {
            step.memory = self.access(&step, build)?;
        }
        self.built.extend_from_slice(&step.results);
        let outline = |(argument, ty): &Typed| match argument {
            Argument::Matched(slot) => (self.bindings.slots[usize::from(*slot)].operand, *ty),
            Argument::Operand(operand) => (Some(*operand), *ty),
            Argument::Integer(value) => (Some(Operand::Int(value.bits(), 0)), None),
            _ => (None, *ty),
        };
        let operands: SmallVec<[_; 4]> = step.arguments.iter().map(outline).collect();
        let is_sound = step.opcode == COPY
            || is_well_formed(step.head, &step.results, &operands, step.memory, self.bindings, self.config);
        is_sound.then_some(step)
    }

    /// The only access of a right side takes over the root's. Any other is a plain one of its own, and cannot stand
    /// for a volatile, atomic, extending or truncating access.
    fn access(&self, step: &Planned, build: &Build) -> Option<Option<MemOperand>> {
        let Some(root) = self.bindings.memory else { return Some(step.plain_access(build.is_aligned)) };
        if accesses(self.bindings.pattern, self.config) == 1 {
            return Some(Some(root));
        }
        self.bindings.has_plain_access().then(|| step.plain_access(build.is_aligned))
    }
}

/// How many instructions of the right side access memory.
fn accesses(pattern: &Pattern, config: &Config) -> usize {
    let properties = pattern.right.steps.iter().filter_map(|step| describe(step.head, config));
    properties.filter(|own| own.1.intersects(Properties::LOADS | Properties::STORES)).count()
}

impl Bindings<'_> {
    /// The right side, if the condition certainly holds and all that it emits is well formed.
    pub(crate) fn plan(&self, config: &Config, memo: &mut Memo) -> Option<Plan> {
        let mut evaluator = Evaluator::new(config, memo).with_slots(self);
        self.truth(&mut evaluator).filter(|&holds| holds)?;
        Plan::new(self, config, &mut evaluator)
    }

    fn has_plain_access(&self) -> bool {
        // The memory operand of a prefetch is only a hint.
        let is_prefetch = self.pattern.root().head == Head::Generic(G_PREFETCH);
        self.memory.filter(|_| !is_prefetch).is_none_or(|root| {
            !root.is_volatile() && !root.is_atomic() && root.ty().bits() == self.query.types[0].bits()
        })
    }
}

impl Planned {
    /// An extension may also truncate, and a cast to the same type is nothing.
    fn simplify_cast(&mut self) {
        let (&[to], &[(_, Some(from))]) = (&self.results[..], &self.arguments[..]) else { return };
        self.opcode = match self.opcode {
            G_ANYEXT | G_ZEXT | G_SEXT | G_TRUNC | G_BITCAST | G_FPEXT | G_FPTRUNC | G_PTRTOINT if to == from => COPY,
            G_ANYEXT | G_ZEXT | G_SEXT if to.element_bits() < from.element_bits() => G_TRUNC,
            _ => return,
        };
        self.head = Head::Generic(self.opcode);
    }

    fn plain_access(&self, is_aligned: bool) -> Option<MemOperand> {
        let types = self.types();
        let align = if is_aligned { types[0].bytes().next_power_of_two().into() } else { 1 };
        let access = match self.opcode {
            G_LOAD => MemOperand::load(types[0], align),
            G_STORE => MemOperand::store(types[0], align),
            _ => return None,
        };
        Some(access.with_address_space(types[1].address_space()?))
    }

    fn types(&self) -> [Type; 3] {
        indexed_types(self.opcode, &self.results, self.arguments.iter().map(|argument| argument.1))
    }

    fn query(&self) -> Query {
        let mut query =
            Query { flags: self.flags, memory: self.memory.map(Into::into), ..Query::new(self.opcode, &self.types()) };
        for (position, (argument, ty)) in self.arguments.iter().enumerate().take(Reads::MAX_VALUES as usize + 1) {
            let value = match argument {
                Argument::Constant(value) | Argument::Integer(value) => value.to_i64(),
                Argument::Operand(operand) => operand.imm(),
                _ => None,
            };
            if ty.is_none() || matches!(argument, Argument::Constant(_) | Argument::Symbolic(_)) {
                query.constants |= 1 << position;
            }
            if let Some(value) = value {
                query.values[query.valued.count_ones() as usize] = value;
                query.valued |= 1 << position;
            }
        }
        query
    }
}

pub(crate) fn operation(
    b: &Builder<'_>,
    head: Head,
    opcode: Opcode,
    results: &[Type],
    operands: SmallVec<[Operand; 4]>,
) -> Operation {
    let intern = |name: &str| b.edit(|f| f.intern(name));
    match head {
        Head::Generic(_) => Operation::new(opcode, results, operands),
        Head::Target(name) => Operation::new(TARGET, results, operands).with_target_name(intern(name)),
        Head::Intrinsic(name) => {
            let callee = Operand::Symbol(SymbolOperand::new(SymbolKind::Intrinsic, intern(name)));
            Operation::new(opcode, results, [callee].into_iter().chain(operands))
        }
    }
}

/// Emits an operation, or gives the values that it folds to.
fn build_folded(b: &Builder<'_>, op: &Operation) -> Regs {
    let one = |value| Regs::from_slice(&[value]);
    match op.opcode() {
        G_BITCAST => one(b.bitcast(op.ty(), op.reg(0))),
        G_UNMERGE_VALUES => b.unmerge(op.reg(0), op.ty()),
        G_MERGE_VALUES if op.ty().is_scalar() => one(b.merge(&op.all_regs().collect::<Regs>())),
        G_UADDO | G_SADDO | G_USUBO | G_SSUBO if op.results()[1].element_bits() == 1 => {
            let (value, flag) = b.with_overflow(op.opcode(), op.reg(0), op.reg(1), None);
            Regs::from_slice(&[value, flag])
        }
        _ => b.build(op),
    }
}

/// Gives a register for a constant that is not known.
pub(crate) type SymbolicConstants<'s> = &'s mut dyn FnMut(Type, Expr) -> Reg;

impl Plan {
    pub(crate) fn new(bindings: &Bindings<'_>, config: &Config, evaluator: &mut Evaluator<'_>) -> Option<Plan> {
        let pattern = bindings.pattern;
        if !pattern.is_semantics() && !bindings.has_plain_access() && accesses(pattern, config) == 0 {
            return None;
        }
        let mut planner = Planner { bindings, config, evaluator, built: SmallVec::new() };
        let steps = pattern.right.steps.iter().map(|build| planner.step(build)).collect::<Option<_>>()?;
        let results = pattern.right.results.iter().map(|&source| planner.argument(source)).collect::<Option<_>>()?;
        Some(Plan::for_match(bindings, Arc::new(Steps { steps, results })))
    }

    pub(super) fn for_match(bindings: &Bindings<'_>, right: Arc<Steps>) -> Plan {
        Plan { pattern: bindings.pattern, right, registers: bindings.slots.iter().map(Binding::register).collect() }
    }

    fn register(&self, slot: u8) -> Reg {
        self.registers[usize::from(slot)].expect("the slot has a register")
    }

    /// The pattern.
    pub fn pattern(&self) -> &'static Pattern {
        self.pattern
    }

    fn arguments(&self) -> impl Iterator<Item = &Argument> {
        self.right.steps.iter().flat_map(|step| &step.arguments).chain(&self.right.results).map(|typed| &typed.0)
    }

    /// The registers of the left side that it reads.
    pub fn matched_registers(&self) -> impl Iterator<Item = Reg> + '_ {
        self.arguments().filter_map(|argument| match *argument {
            Argument::Matched(slot) => Some(self.register(slot)),
            Argument::Operand(other) => other.reg(),
            _ => None,
        })
    }

    /// Whether every operand is at hand, though a constant may be symbolic.
    #[cfg(feature = "checking")]
    pub(crate) fn is_bound(&self) -> bool {
        !self.arguments().any(|argument| matches!(argument, Argument::Unbound))
    }

    /// The constants that depend on one that is not known.
    #[cfg(feature = "checking")]
    pub(crate) fn symbolic_constants(&self) -> impl Iterator<Item = Expr> + '_ {
        self.arguments()
            .filter_map(|argument| if let Argument::Symbolic(value) = argument { Some(*value) } else { None })
    }

    /// Whether every operand and every constant is known.
    pub(crate) fn is_complete(&self) -> bool {
        !self.arguments().any(|argument| matches!(argument, Argument::Unbound | Argument::Symbolic(_)))
    }

    /// The generic instructions, as the rules will see them.
    pub(crate) fn queries(&self) -> impl Iterator<Item = Query> + '_ {
        let is_generic = |step: &&Planned| step.opcode.is_generic() && !step.opcode.is_intrinsic();
        self.right.steps.iter().filter(is_generic).map(Planned::query)
    }

    /// Builds it, folding what the builder can, and gives its results.
    pub fn build(&self, b: &Builder<'_>) -> Regs {
        self.build_with(b, build_folded, &mut |_, _| unreachable!("a complete plan has no unknown constant"))
    }

    /// Builds it as it is written, so that a check does not rest on the builder's folds.
    pub(crate) fn build_verbatim(&self, b: &Builder<'_>, symbolic: SymbolicConstants<'_>) -> Regs {
        self.build_with(b, |b, op| b.emit(op), symbolic)
    }

    fn build_with(
        &self,
        b: &Builder<'_>,
        emit: fn(&Builder<'_>, &Operation) -> Regs,
        symbolic: SymbolicConstants<'_>,
    ) -> Regs {
        let mut built = Regs::new();
        let mut operand = |(argument, ty): &Typed, built: &Regs| -> Operand {
            let ty = ty.unwrap_or(Type::NONE);
            match argument {
                Argument::Matched(slot) => self.register(*slot).into(),
                Argument::Operand(operand) => *operand,
                Argument::Built(index) => built[usize::from(*index)].into(),
                Argument::Constant(value) => b.constant(ty, value.clone()).into(),
                Argument::Float(bits) => b.float_constant(ty, bits).into(),
                Argument::Integer(value) => b.edit(|f| f.int_operand(value)),
                Argument::Symbolic(value) => symbolic(ty, *value).into(),
                Argument::Unbound => unreachable!("only a plan whose operands are at hand is built"),
            }
        };
        for step in &self.right.steps {
            let operands: SmallVec<[Operand; 4]> = step.arguments.iter().map(|typed| operand(typed, &built)).collect();
            let block = b.block();
            operands.iter().filter_map(|operand| operand.block()).for_each(|to| b.edit(|f| f.add_successor(block, to)));
            if let Some(declared) = step.machine {
                built.extend(b.instruction(declared, &step.results, &operands, step.memory.as_slice()));
                continue;
            }
            match step.opcode {
                COPY => built.extend(operands[0].reg()),
                // A fixed vector has no splat of its own.
                G_SPLAT_VECTOR
                    if !step.results[0].is_scalable() && step.arguments[0].1 == Some(step.results[0].element()) =>
                {
                    built.extend(operands[0].reg().map(|lane| b.splat(step.results[0], lane)));
                }
                _ => {
                    let op = operation(b, step.head, step.opcode, &step.results, operands);
                    built.extend(emit(b, &op.with_flags(step.flags).with_memory(step.memory.as_slice())));
                }
            }
        }
        self.right.results.iter().filter_map(|typed| operand(typed, &built).reg()).collect()
    }
}
