//! The one evaluator: what each generic opcode means, over concrete or symbolic bits.
//!
//! A rewrite is right if the new code *refines* the old, so the two are run differently. The old side tracks poison and
//! unspecified bits, which excuse any result. The new side replaces both with arbitrary bits, so that every run of it
//! is one that a machine could make. A difference between the two is therefore always real.
//!
//! A pattern is held to more, since later optimizations may exploit poison: there the new side tracks poison too, and
//! must have none where the old side has none.

pub(crate) mod bits;
pub(crate) mod choice;
pub(crate) mod concrete;
pub(crate) mod environment;
pub(crate) mod float;
pub(crate) mod freeze;
pub(crate) mod initial_state;
mod integer;
pub(crate) mod lane;
pub(crate) mod memory;
mod reordering;
pub(crate) mod trace;
mod vector;

use std::cell::{Cell, RefCell};

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{
    BooleanForm, DataLayout, Flags, Function, Opcode, Operand, Operation, Properties, Type, TypeClass,
};
use smallvec::{SmallVec, smallvec};

use self::bits::Bits;
use self::choice::Choices;
use self::environment::Environment;
use self::freeze::Frozen;
use self::initial_state::InitialState;
use self::lane::{Lane, Value};
use self::trace::Trace;

/// Why a run ended early.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// The program did something whose behaviour is undefined.
    #[error("undefined behaviour: {0}")]
    Undefined(&'static str),
    /// Something has no semantics.
    #[error("{0}")]
    Unsupported(String),
    /// It did not end within the limit.
    #[error("it did not end within {0} steps")]
    StepLimit(u64),
    /// In an [`Instance`](crate::Instance), the program ran `G_TRAP`, or `G_UBSANTRAP` with this code.
    #[error("it traps{}", .0.map_or(String::new(), |code| format!(" with the code {code}")))]
    Trap(Option<u8>),
    /// A function or a global of this name is needed, and the [`Instance`](crate::Instance) has none.
    #[error("nothing has the name `{0}`")]
    UnknownSymbol(String),
    /// A call has another number of values than its signature.
    #[error("the call needs {wanted} values, and has {given}")]
    #[allow(missing_docs)]
    ValueCount { wanted: usize, given: usize },
    /// The value at this index of a call does not fit its type.
    #[error("value {index} of the call does not fit {ty}")]
    #[allow(missing_docs)]
    ValueSize { index: usize, ty: Type },
    /// The address space of an [`Instance`](crate::Instance) has no room for a global of this size.
    #[error("there is no room for {0} more bytes")]
    NoRoom(u64),
    /// The frames and the stack of an [`Instance`](crate::Instance) have filled their part of the address space.
    #[error("the stack overflows")]
    StackOverflow,
    /// The program called `abort`.
    #[error("it calls `abort`")]
    Abort,
    /// The program called `exit` with this status. A [`Process`](crate::Process) gives that as its result.
    #[error("it exits with the status {0}")]
    Exit(i64),
}

pub(crate) type Step<T> = Result<T, Stop>;

pub(crate) fn unsupported<T>(reason: impl Into<String>) -> Step<T> {
    Err(Stop::Unsupported(reason.into()))
}

/// Which side of a refinement is run.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Side {
    Old,
    New,
}

pub(crate) type Values<B> = SmallVec<[Value<B>; 2]>;

/// The results of an operation on one lane.
pub(crate) struct Computed<B> {
    results: SmallVec<[Lane<B>; 2]>,
    poison: B,
}

impl<B: Bits> Computed<B> {
    fn of(result: impl Into<Lane<B>>) -> Self {
        Computed { results: smallvec![result.into()], poison: B::flag(false) }
    }

    fn and(mut self, second: impl Into<Lane<B>>) -> Self {
        self.results.push(second.into());
        self
    }

    fn poison_if(self, condition: &B) -> Self {
        Computed { poison: self.poison.or(condition), ..self }
    }
}

/// An operation with its operands. `types` and `values` have one entry for each register source.
pub(crate) struct Call<'a, B> {
    pub(crate) function: &'a Function,
    pub(crate) op: &'a Operation,
    pub(crate) types: &'a [Type],
    pub(crate) values: &'a [Value<B>],
}

pub(crate) struct Evaluator<'a, B> {
    pub(crate) side: Side,
    pub(crate) tracks_poison: bool,
    pub(crate) initial: &'a dyn InitialState<B>,
    pub(crate) layout: &'a DataLayout,
    pub(crate) vscale: u32,
    /// One bit: whether the behaviour so far was undefined. A concrete run stops instead.
    pub(crate) undefined: RefCell<B>,
    pub(crate) choices: RefCell<Choices>,
    /// It is absent where no code depends on it.
    pub(crate) environment: RefCell<Option<Environment<B>>>,
    /// Whether the operation at hand is a libcall, or is pinned in place.
    pub(crate) is_pinned: Cell<bool>,
    pub(crate) frozen: RefCell<Frozen<B>>,
    /// It is kept only where two runs are compared.
    pub(crate) trace: Option<RefCell<Trace<B>>>,
}

impl<B: Bits> Evaluator<'_, B> {
    pub(crate) fn undefined_if(&self, condition: &B, what: &'static str) -> Step<()> {
        match condition.known() {
            Some(known) if known.bit(0) => return Err(Stop::Undefined(what)),
            Some(_) => {}
            None => _ = self.undefined.replace_with(|earlier| earlier.or(condition)),
        }
        Ok(())
    }

    /// The bits of a value that must have no doubt, such as an address.
    pub(crate) fn definite(&self, lane: &Lane<B>, what: &'static str) -> Step<B> {
        self.undefined_if(&lane.is_vague(), what).map(|()| lane.bits.clone())
    }

    pub(crate) fn lanes(&self, ty: Type) -> u32 {
        ty.lanes() * if ty.is_scalable() { self.vscale } else { 1 }
    }

    /// `bits`, but with those in `mask` unspecified.
    pub(crate) fn blurred(&self, bits: &B, mask: &B) -> Lane<B> {
        match self.side {
            _ if mask.is_clear() => bits.clone().into(),
            Side::Old => Lane::doubted(bits.clone(), mask.clone(), B::flag(false)),
            Side::New => bits.and(&mask.invert()).or(&self.initial.garbage(bits.width()).and(mask)).into(),
        }
    }

    pub(crate) fn unspecified(&self, width: u32) -> Lane<B> {
        self.blurred(&B::number(width, 0), &B::number(width, -1))
    }

    pub(crate) fn poisoned(&self, lane: Lane<B>, condition: &B) -> Lane<B> {
        match self.tracks_poison {
            _ if condition.is_clear() => lane,
            true => Lane::doubted(lane.bits.clone(), lane.unknown(), lane.poison().or(condition)),
            false => condition.pick(&self.initial.garbage(lane.bits.width()), &lane.bits).into(),
        }
    }

    /// `lane` cut to `width`, or extended with unspecified bits.
    pub(crate) fn stretched(&self, lane: &Lane<B>, width: u32) -> Lane<B> {
        match width.checked_sub(lane.bits.width()) {
            Some(more @ 1..) => Lane::concat(&[lane.clone(), self.unspecified(more)]),
            _ => lane.slice(0, width),
        }
    }

    /// A truth in the target's form for `ty`.
    fn boolean(&self, ty: Type, truth: &B) -> Lane<B> {
        match self.layout.boolean_form(ty) {
            BooleanForm::LowBit => self.stretched(&truth.clone().into(), ty.element_bits()),
            form => truth.resize(form == BooleanForm::ZeroOrMinusOne, ty.element_bits()).into(),
        }
    }

    /// The truth of a boolean of type `ty`. It is poison if it does not have the target's form.
    pub(crate) fn truth(&self, ty: Type, lane: &Lane<B>) -> Lane<B> {
        let low = lane.slice(0, 1);
        let form = self.layout.boolean_form(ty);
        if form == BooleanForm::LowBit || lane.bits.width() == 1 {
            return low;
        }
        let malformed = lane.bits.differs(&low.bits.resize(form == BooleanForm::ZeroOrMinusOne, lane.bits.width()));
        self.poisoned(low, &malformed.or(&lane.is_vague()))
    }

    /// The results of an opcode that touches neither memory nor control.
    pub(crate) fn evaluate(&self, call: &Call<'_, B>) -> Step<Values<B>> {
        let op = call.op;
        if !op.opcode().is(Properties::LANEWISE) {
            return self.rearrange(call);
        }
        let mut results: Values<B> = smallvec![Value::new(); op.results().len()];
        for index in 0..self.lanes(op.ty()) as usize {
            let sources: SmallVec<[Lane<B>; 3]> =
                call.values.iter().map(|value| value[index.min(value.len() - 1)].clone()).collect();
            results.iter_mut().zip(self.on_lane(op, call.types, &sources)?).for_each(|(value, lane)| value.push(lane));
        }
        Ok(results)
    }

    /// A binary opcode on two scalars of type `ty`.
    pub(crate) fn combine(&self, opcode: Opcode, ty: Type, x: &Lane<B>, y: &Lane<B>) -> Step<Lane<B>> {
        let op = Operation::new(opcode, &[ty], [Operand::Imm(0); 2]);
        Ok(self.on_lane(&op, &[ty, ty], &[x.clone(), y.clone()])?.swap_remove(0))
    }

    fn on_lane(&self, op: &Operation, types: &[Type], sources: &[Lane<B>]) -> Step<SmallVec<[Lane<B>; 2]>> {
        if let Some(lane) = self.moved(op, types, sources)? {
            return Ok(smallvec![lane]);
        }
        let opcode = op.opcode();
        let mut sources = SmallVec::<[Lane<B>; 3]>::from(sources);
        if matches!(opcode, G_UADDE | G_SADDE | G_USUBE | G_SSUBE) {
            sources[2] = self.truth(types[2], &sources[2]);
        }
        let bits: SmallVec<[B; 3]> = sources.iter().map(|source| source.bits.clone()).collect();
        let is_float = (0..opcode.type_count()).any(|index| opcode.type_class(index) == TypeClass::Float);
        let environment_before = self.environment.borrow().clone();
        let Computed { mut results, mut poison } =
            if is_float { self.float(op, types, &bits)? } else { self.integer(op, types, &sources, &bits)? };
        if !sources.iter().all(Lane::is_sure) && is_float {
            let is_vague = self.vague_floats(op, types, &sources);
            poison = poison.or(&is_vague);
            self.make_exceptions_unspecified(&is_vague, environment_before);
        } else if !sources.iter().all(Lane::is_sure) {
            let unknown = Self::unknown_bits(op, &sources);
            poison = sources.iter().fold(poison, |poison, source| {
                poison.or(&if unknown.is_some() { source.poison() } else { source.is_vague() })
            });
            results
                .iter_mut()
                .zip(unknown)
                .for_each(|(result, unknown)| *result = self.blurred(&result.bits, &unknown));
        }
        Ok(results.into_iter().map(|result| self.poisoned(result, &poison)).collect())
    }

    /// The opcodes that only move bits, and so carry their doubt along exactly.
    fn moved(&self, op: &Operation, types: &[Type], sources: &[Lane<B>]) -> Step<Option<Lane<B>>> {
        let width = op.ty().element_bits();
        let resized = |signed: bool| sources[0].moved(|bits| bits.resize(signed, width));
        let changes = |signed: bool, kept: u32| {
            sources[0].bits.differs(&sources[0].bits.slice(0, kept).resize(signed, sources[0].bits.width()))
        };
        let breaks = |flag: Flags, condition: &dyn Fn() -> B| {
            if op.flags().contains(flag) { condition().or(&sources[0].is_vague()) } else { B::flag(false) }
        };
        Ok(Some(match op.opcode() {
            G_IMPLICIT_DEF => self.unspecified(width),
            G_ANYEXT => self.stretched(&sources[0], width),
            G_TRUNC => self.poisoned(
                resized(false),
                &breaks(Flags::NUW, &|| changes(false, width)).or(&breaks(Flags::NSW, &|| changes(true, width))),
            ),
            G_ZEXT => self.poisoned(resized(false), &breaks(Flags::NNEG, &|| sources[0].bits.sign())),
            G_PTRTOINT | G_INTTOPTR | G_CONSTANT_FOLD_BARRIER | G_ASSERT_ALIGN => resized(false),
            G_ADDRSPACE_CAST if types[0].element_bits() == width => resized(false),
            G_SEXT => resized(true),
            G_SEXT_INREG => sources[0].moved(|bits| bits.slice(0, op.imm(1) as u32).resize(true, width)),
            G_FREEZE => self.freeze(&sources[0]),
            G_ASSERT_SEXT | G_ASSERT_ZEXT => {
                let broken = changes(op.opcode() == G_ASSERT_SEXT, (op.imm(1) as u32).min(width));
                self.poisoned(sources[0].clone(), &broken.or(&sources[0].is_vague()))
            }
            G_FNEG | G_FABS | G_FCOPYSIGN => {
                let magnitude = sources[0].slice(0, width - 1);
                let sign = sources[sources.len() - 1].moved(B::sign);
                let sign = match op.opcode() {
                    G_FABS => B::flag(false).into(),
                    G_FNEG => Lane::doubted(sign.bits.invert(), sign.unknown(), sign.poison()),
                    _ => sign,
                };
                Lane::concat(&[magnitude, sign])
            }
            G_SELECT => {
                let condition = self.truth(types[0], &sources[0]);
                self.poisoned(Lane::pick(&condition.bits, &sources[1], &sources[2]), &condition.is_vague())
            }
            _ => return Ok(None),
        }))
    }

    /// The unspecified bits of a result, for the opcodes whose other bits do not depend on them.
    fn unknown_bits(op: &Operation, sources: &[Lane<B>]) -> Option<B> {
        let [x, y] = sources else { return None };
        let either = || x.unknown().or(&y.unknown());
        let amount = || y.bits.resize(false, x.bits.width());
        Some(match op.opcode() {
            _ if op.flags().intersects(Flags::INTEGER_POISON) => return None,
            G_XOR => either(),
            G_AND => either().and(&x.bits.or(&x.unknown())).and(&y.bits.or(&y.unknown())),
            G_OR => either().and(&x.bits.invert().or(&x.unknown())).and(&y.bits.invert().or(&y.unknown())),
            G_ADD | G_SUB | G_MUL => either().or(&either().negate()),
            G_SHL if y.is_sure() => x.unknown().shift_left(&amount()),
            G_LSHR if y.is_sure() => x.unknown().shift_right(&amount()),
            G_ASHR if y.is_sure() => x.unknown().shift_signed(&amount()),
            _ => return None,
        })
    }
}
