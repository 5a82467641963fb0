//! What the library functions do, read from their names. It is written apart from the code that chooses the names.

use gisel_legalizer::Signature;
use gisel_legalizer::mir::AtomicOrdering::{self, *};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{
    CallAttributes, FloatPredicate, Function, MemOperand, Opcode, Operand, Operation, Passing, Type,
};
use gisel_legalizer::rules::{Config, DeclaredLibcall};
use smallvec::smallvec;

use super::passing::Parameter;
use super::{Execution, Exit};
use crate::semantics::bits::Bits;
use crate::semantics::float::LIBRARY;
use crate::semantics::initial_state::Hint;
use crate::semantics::lane::{Lane, Value};
use crate::semantics::trace::{EffectKind, Scope};
use crate::semantics::{Call, Step};

#[rustfmt::skip]
const EXACT_LIBM: [(Opcode, &str); 12] = [
    (G_FREM, "fmod"), (G_FMA, "fma"), (G_FSQRT, "sqrt"), (G_FCEIL, "ceil"), (G_FFLOOR, "floor"), (G_FRINT, "rint"),
    (G_FNEARBYINT, "nearbyint"), (G_INTRINSIC_TRUNC, "trunc"), (G_INTRINSIC_ROUND, "round"),
    (G_INTRINSIC_ROUNDEVEN, "roundeven"), (G_FMINNUM, "fmin"), (G_FMAXNUM, "fmax"),
];

#[rustfmt::skip]
const MODES: [(&str, u32); 11] = [
    ("qi", 8), ("hi", 16), ("si", 32), ("di", 64), ("ti", 128), ("hf", 16), ("bf", 16), ("sf", 32), ("df", 64), ("xf", 80), ("tf", 128),
];

const SYNC_EXCHANGE: &str = "__sync_val_compare_and_swap_";

enum Kind {
    /// The opcode, on the arguments.
    Plain,
    /// Gives -1, 0 or 1, and this if a source is NaN.
    Compare(i128),
    Unordered,
    /// The opcode has these results. Those that are not returned are stored at the last arguments.
    Outputs([Type; 2]),
    /// An access of this width, or of the size that the first argument gives.
    Atomic(Option<u32>),
    /// A compare-and-exchange that gives the old value.
    SyncExchange,
    Fence,
    /// Gives one if the predicate holds, and otherwise zero.
    Test(FloatPredicate),
    /// The rule file gives the semantics of the instruction of this name.
    Declared(String),
}

pub(super) struct Libcall {
    pub(super) signature: Signature,
    opcode: Opcode,
    kind: Kind,
}

fn libcall(opcode: Opcode, kind: Kind, results: &[Parameter], arguments: &[Parameter]) -> Option<Libcall> {
    Some(Libcall { signature: Signature::new(results, arguments), opcode, kind })
}

/// Takes a mode off the end of a name.
fn mode(name: &str) -> Option<(&str, Type, bool)> {
    let (mode, bits) = MODES.iter().find(|mode| name.ends_with(mode.0))?;
    Some((&name[..name.len() - 2], if *mode == "bf" { Type::BF16 } else { Type::scalar(*bits) }, mode.ends_with('f')))
}

impl Libcall {
    pub(super) fn named(name: &str, config: &Config) -> Option<Libcall> {
        let declared = config.declared_libcall(name);
        let libcall = match (declared.and_then(Self::declared), Self::standard(name, config)) {
            // A declaration may give a standard function another convention, but cannot change what it computes.
            (Some(declared), Some(standard)) if declared.has_operands_of(&standard) => {
                Libcall { opcode: standard.opcode, ..declared }
            }
            (declared, standard) => declared.or(standard)?,
        };
        let convention =
            declared.and_then(DeclaredLibcall::convention).or(config.subtarget().runtime.convention.as_deref());
        let attributes = convention.into_iter().fold(CallAttributes::default(), CallAttributes::with_convention);
        Some(Libcall { signature: libcall.signature.with_attributes(attributes), ..libcall })
    }

    fn has_operands_of(&self, other: &Libcall) -> bool {
        let counts = |libcall: &Libcall| (libcall.signature.results().len(), libcall.signature.arguments().len());
        matches!((&self.kind, &other.kind), (Kind::Plain, Kind::Plain)) && counts(self) == counts(other)
    }

    fn declared(declared: &DeclaredLibcall) -> Option<Libcall> {
        let kind = match (declared.opcode(), declared.predicate()) {
            (None, _) => Kind::Declared(declared.name().to_owned()),
            (_, Some(predicate)) => Kind::Test(predicate),
            (_, None) => Kind::Plain,
        };
        libcall(declared.opcode().unwrap_or(TARGET), kind, declared.results(), declared.arguments())
    }

    fn standard(name: &str, config: &Config) -> Option<Libcall> {
        let runtime = &config.subtarget().runtime;
        let name = runtime.renamed.iter().find(|pair| pair.1 == name).map_or(name, |pair| &pair.0);
        let int = (config.int_type(), Passing::Signed);
        let pointer = (config.layout().pointer(0), Passing::Bits);
        let size = (pointer.0.as_integers(), Passing::Unsigned);
        match name {
            "memcpy" => libcall(G_MEMCPY, Kind::Plain, &[pointer], &[pointer, pointer, size]),
            "memmove" => libcall(G_MEMMOVE, Kind::Plain, &[pointer], &[pointer, pointer, size]),
            "memset" => libcall(G_MEMSET, Kind::Plain, &[pointer], &[pointer, (int.0, Passing::Bits), size]),
            "bzero" => libcall(G_BZERO, Kind::Plain, &[], &[pointer, size]),
            "__sync_synchronize" => libcall(G_FENCE, Kind::Fence, &[], &[]),
            _ if name.starts_with(SYNC_EXCHANGE) => {
                let bytes: u8 = name[SYNC_EXCHANGE.len()..].parse().ok().filter(|&bytes| bytes > 0)?;
                let value = (Type::scalar(8 * u32::from(bytes)), Passing::Unsigned);
                libcall(G_ATOMIC_CMPXCHG, Kind::SyncExchange, &[value], &[pointer, value, value])
            }
            _ if name.starts_with("__atomic_") => Self::atomic(&name[9..], int, pointer, size),
            _ if name.starts_with("__") => Self::of_compiler(name[2..].trim_end_matches(['2', '3', '4']), config),
            _ => {
                let long_double = runtime.long_double.map_or(128, |bits| bits.clamp(1, 128));
                let long = (config.long_type(), Passing::Signed);
                let forms = [("", 64), ("f", 32), ("l", long_double), ("f128", 128)];
                forms.iter().find_map(|&(suffix, bits)| {
                    Self::of_libm(
                        name.strip_suffix(suffix)?,
                        (Type::scalar(bits), Passing::Float),
                        [int, long, pointer],
                    )
                })
            }
        }
    }

    fn of_compiler(name: &str, config: &Config) -> Option<Libcall> {
        let int = (config.int_type(), Passing::Signed);
        let order = (config.comparison_result_type(), Passing::Signed);
        let pointer = (config.layout().pointer(0), Passing::Bits);
        let (stem, ty, is_float) = mode(name)?;
        let float = (ty, Passing::Float);
        let signed = (ty, Passing::Signed);
        let unsigned = (ty, Passing::Unsigned);
        let binary = |opcode: Opcode, value: Parameter| libcall(opcode, Kind::Plain, &[value], &[value, value]);
        match (stem, is_float) {
            ("mul", false) => binary(G_MUL, signed),
            ("div", false) => binary(G_SDIV, signed),
            ("mod", false) => binary(G_SREM, signed),
            ("udiv", false) => binary(G_UDIV, unsigned),
            ("umod", false) => binary(G_UREM, unsigned),
            ("divmod", false) => libcall(G_SDIVREM, Kind::Outputs([ty; 2]), &[signed], &[signed, signed, pointer]),
            ("udivmod", false) => {
                libcall(G_UDIVREM, Kind::Outputs([ty; 2]), &[unsigned], &[unsigned, unsigned, pointer])
            }
            ("ashl", false) => libcall(G_SHL, Kind::Plain, &[unsigned], &[unsigned, int]),
            ("lshr", false) => libcall(G_LSHR, Kind::Plain, &[unsigned], &[unsigned, int]),
            ("ashr", false) => libcall(G_ASHR, Kind::Plain, &[signed], &[signed, int]),
            ("clz", false) => libcall(G_CTLZ_ZERO_UNDEF, Kind::Plain, &[int], &[unsigned]),
            ("ctz", false) => libcall(G_CTTZ_ZERO_UNDEF, Kind::Plain, &[int], &[unsigned]),
            ("popcount", false) => libcall(G_CTPOP, Kind::Plain, &[int], &[unsigned]),
            ("add", true) => binary(G_FADD, float),
            ("sub", true) => binary(G_FSUB, float),
            ("mul", true) => binary(G_FMUL, float),
            ("div", true) => binary(G_FDIV, float),
            ("powi", true) => libcall(G_FPOWI, Kind::Plain, &[float], &[float, int]),
            ("eq" | "ne" | "lt" | "le", true) => libcall(G_FCMP, Kind::Compare(1), &[order], &[float, float]),
            ("gt" | "ge", true) => libcall(G_FCMP, Kind::Compare(-1), &[order], &[float, float]),
            ("unord", true) => libcall(G_FCMP, Kind::Unordered, &[order], &[float, float]),
            _ => {
                let (verb, from, _) = mode(stem)?;
                let (opcode, result, source) = match verb {
                    "extend" => (G_FPEXT, float, Passing::Float),
                    "trunc" => (G_FPTRUNC, float, Passing::Float),
                    "fix" => (G_FPTOSI, signed, Passing::Float),
                    "fixuns" => (G_FPTOUI, unsigned, Passing::Float),
                    "float" => (G_SITOFP, float, Passing::Signed),
                    "floatun" => (G_UITOFP, float, Passing::Unsigned),
                    _ => return None,
                };
                libcall(opcode, Kind::Plain, &[result], &[(from, source)])
            }
        }
    }

    fn of_libm(name: &str, float: Parameter, [int, long, pointer]: [Parameter; 3]) -> Option<Libcall> {
        let long_long = (Type::S64, Passing::Signed);
        match name {
            "ldexp" => libcall(G_FLDEXP, Kind::Plain, &[float], &[float, int]),
            "frexp" => libcall(G_FFREXP, Kind::Outputs([float.0, int.0]), &[float], &[float, pointer]),
            "modf" => libcall(G_FMODF, Kind::Outputs([float.0; 2]), &[float], &[float, pointer]),
            "sincos" => libcall(G_FSINCOS, Kind::Outputs([float.0; 2]), &[], &[float, pointer, pointer]),
            "lround" => libcall(G_LROUND, Kind::Plain, &[long], &[float]),
            "llround" => libcall(G_LROUND, Kind::Plain, &[long_long], &[float]),
            "lrint" => libcall(G_INTRINSIC_LRINT, Kind::Plain, &[long], &[float]),
            "llrint" => libcall(G_INTRINSIC_LRINT, Kind::Plain, &[long_long], &[float]),
            _ => {
                let opcode = EXACT_LIBM.iter().chain(&LIBRARY).find(|entry| entry.1 == name)?.0;
                libcall(opcode, Kind::Plain, &[float], &[float; 3][..opcode.source_count().0])
            }
        }
    }

    fn atomic(name: &str, int: Parameter, pointer: Parameter, size: Parameter) -> Option<Libcall> {
        let (stem, bytes) = name
            .rsplit_once('_')
            .and_then(|(stem, bytes)| Some((stem, Some(bytes.parse::<u8>().ok().filter(|&n| n > 0)?))))
            .unwrap_or((name, None));
        let width = bytes.map(|bytes| 8 * u32::from(bytes));
        let done = [(Type::S8, Passing::Unsigned)];
        let kind = Kind::Atomic(width);
        let value = width.map(|width| (Type::scalar(width), Passing::Unsigned));
        match (stem, value) {
            ("load", Some(value)) => libcall(G_LOAD, kind, &[value], &[pointer, int]),
            ("store", Some(value)) => libcall(G_STORE, kind, &[], &[pointer, value, int]),
            ("exchange", Some(value)) => libcall(G_ATOMICRMW_XCHG, kind, &[value], &[pointer, value, int]),
            ("compare_exchange", Some(value)) => {
                libcall(G_ATOMIC_CMPXCHG, kind, &done, &[pointer, pointer, value, int, int])
            }
            ("load", None) => libcall(G_LOAD, kind, &[], &[size, pointer, pointer, int]),
            ("store", None) => libcall(G_STORE, kind, &[], &[size, pointer, pointer, int]),
            ("exchange", None) => libcall(G_ATOMICRMW_XCHG, kind, &[], &[size, pointer, pointer, pointer, int]),
            ("compare_exchange", None) => {
                libcall(G_ATOMIC_CMPXCHG, kind, &done, &[size, pointer, pointer, pointer, int, int])
            }
            _ => {
                let opcode =
                    Opcode::from_name(&format!("G_ATOMICRMW_{}", stem.strip_prefix("fetch_")?.to_uppercase()))?;
                libcall(opcode, kind, &[value?], &[pointer, value?, int])
            }
        }
    }
}

/// C's `memory_order`, as libatomic takes it.
fn memory_order<B: Bits>(order: &Lane<B>) -> Step<AtomicOrdering> {
    let Some(number) = order.bits.known() else {
        return crate::semantics::unsupported("a memory order that is not known");
    };
    Ok(match number.to_u64() {
        Some(0) => Monotonic,
        Some(1 | 2) => Acquire,
        Some(3) => Release,
        Some(4) => AcqRel,
        _ => SeqCst,
    })
}

impl<B: Bits> Execution<'_, B> {
    /// Runs an opcode on scalars, and gives its results.
    fn perform(&mut self, function: &Function, op: &Operation, arguments: &[Lane<B>]) -> Step<Vec<Lane<B>>> {
        let types: Vec<Type> = arguments.iter().map(|argument| Type::scalar(argument.bits.width())).collect();
        let values: Vec<Value<B>> = arguments.iter().map(|argument| smallvec![argument.clone()]).collect();
        let call = Call { function, op, types: &types, values: &values };
        let results = match op.opcode().is(gisel_legalizer::mir::Properties::LANEWISE) {
            true => self.evaluate_pinned(&call, true)?,
            false => self.access(&call, Hint::integer(op.results().first().map_or(8, |ty| ty.bits())), true)?,
        };
        Ok(results.into_iter().flatten().collect())
    }

    fn store_at(&mut self, address: &Lane<B>, value: &Lane<B>) -> Step<()> {
        self.evaluator.address(address, 1).map(|address| self.evaluator.write(&mut self.memory, &address, value))
    }

    pub(super) fn call_libcall(
        &mut self,
        function: &Function,
        libcall: &Libcall,
        arguments: &[Lane<B>],
    ) -> Step<Vec<Lane<B>>> {
        let results: Vec<Type> = libcall.signature.results().iter().map(|result| result.0).collect();
        let op = |results: &[Type], first: Operand| Operation::new(libcall.opcode, results, [first]);
        let mut compare = |predicate| {
            Ok(self.perform(function, &op(&[Type::S1], Operand::FloatPredicate(predicate)), arguments)?.remove(0))
        };
        let number = |value: i128| Lane::from(B::number(results[0].bits(), value));
        let as_int = |bit: Lane<B>| vec![bit.moved(|bit| bit.resize(false, results[0].bits()))];
        let mut values = match &libcall.kind {
            Kind::Plain => {
                let values = self.perform(function, &op(&results, Operand::Imm(0)), arguments)?;
                // The caller may only ever see them in parts.
                if let Some(witnesses) = &mut self.witnesses {
                    witnesses.extend(values.iter().filter_map(|lane| lane.bits.known().cloned()));
                }
                // `memcpy` and its like return their first argument.
                if values.is_empty() { vec![arguments[0].clone()] } else { values }
            }
            Kind::Unordered => as_int(compare(FloatPredicate::Uno)?),
            &Kind::Test(predicate) => as_int(compare(predicate)?),
            &Kind::Compare(unordered) => {
                let tests = [(FloatPredicate::Uno, unordered), (FloatPredicate::Olt, -1), (FloatPredicate::Ogt, 1)];
                let answer = tests.into_iter().try_fold(number(0), |other, (predicate, value)| {
                    compare(predicate).map(|holds: Lane<B>| Lane::pick(&holds.bits, &number(value), &other))
                })?;
                vec![self.evaluator.poisoned(answer, &arguments[0].is_vague().or(&arguments[1].is_vague()))]
            }
            Kind::Outputs(types) => {
                let (operands, addresses) = arguments.split_at(libcall.opcode.source_count().0);
                let values = self.perform(function, &op(types, Operand::Imm(0)), operands)?;
                addresses
                    .iter()
                    .zip(&values[results.len()..])
                    .try_for_each(|(address, value)| self.store_at(address, value))?;
                values
            }
            &Kind::Atomic(width) => Vec::from_iter(self.atomic_libcall(function, libcall.opcode, width, arguments)?),
            Kind::SyncExchange => {
                let access = op(&results, Operand::Imm(0))
                    .with_memory(&[MemOperand::load(results[0], 1).with_orderings(SeqCst, SeqCst)]);
                self.perform(function, &access, arguments)?
            }
            Kind::Fence => {
                self.note_effect(EffectKind::Fence(SeqCst, Scope::System));
                Vec::new()
            }
            Kind::Declared(name) => {
                let body = self.setup.libcall_body(name, &libcall.signature);
                match self.descend(&body, Some(arguments.iter().map(|lane| smallvec![lane.clone()]).collect()))? {
                    Exit::Values(values) => values.into_iter().flatten().collect(),
                    _ => return crate::semantics::unsupported(format!("the semantics of {name} give no values")),
                }
            }
        };
        values.truncate(results.len());
        Ok(values)
    }

    fn atomic_libcall(
        &mut self,
        function: &Function,
        opcode: Opcode,
        sized: Option<u32>,
        arguments: &[Lane<B>],
    ) -> Step<Option<Lane<B>>> {
        let given = arguments[0]
            .bits
            .known()
            .and_then(|bytes| bytes.below(1 << 12))
            .filter(|&bytes| bytes > 0)
            .map(|bytes| 8 * bytes);
        let Some(width) = sized.or(given) else {
            return crate::semantics::unsupported("an atomic access of unknown size");
        };
        let ty = Type::scalar(width);
        let arguments = &arguments[usize::from(sized.is_none())..];
        let at = |index: usize| {
            Ok(self.evaluator.read(
                &self.memory,
                &self.evaluator.address(&arguments[index], 1)?,
                width,
                Hint::integer(width),
            ))
        };
        let operand = |index: usize| if sized.is_some() { Ok(arguments[index].clone()) } else { at(index) };
        let sources = match opcode {
            G_LOAD => vec![arguments[0].clone()],
            G_STORE => vec![operand(1)?, arguments[0].clone()],
            G_ATOMIC_CMPXCHG => vec![arguments[0].clone(), at(1)?, operand(2)?],
            _ => vec![arguments[0].clone(), operand(1)?],
        };
        let mut orders = arguments.iter().rev().map(memory_order);
        let on_failure = if opcode == G_ATOMIC_CMPXCHG { orders.next() } else { None };
        let ordering = orders.next().expect("every atomic libcall takes an order")?;
        let access = MemOperand::load(ty, 1).with_orderings(ordering, on_failure.transpose()?.unwrap_or(NotAtomic));
        let op = Operation::new(opcode, &[ty], [Operand::Imm(0)]).with_memory(&[access]);
        let Some(old) = self.perform(function, &op, &sources)?.pop() else { return Ok(None) };
        if opcode == G_ATOMIC_CMPXCHG {
            return self
                .store_at(&arguments[1], &old)
                .map(|()| Some(old.bits.equals(&sources[1].bits).resize(false, 8).into()));
        }
        if sized.is_none() {
            self.store_at(&arguments[arguments.len() - 2], &old)?;
        }
        Ok(Some(old))
    }
}
