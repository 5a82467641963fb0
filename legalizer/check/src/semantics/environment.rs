//! The floating-point environment: the rounding mode, and the exception flags.
//!
//! A *constrained* operation rounds in the current mode and raises exactly its own exceptions. Those are the strict
//! opcodes, libcalls, and ordinary instructions that volatile accesses pin in place. Any other float operation may be
//! moved, merged or erased by later passes. So it may raise anything, and has a result only in the default mode.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Flags, FloatFormat, Opcode, Operation};

use super::bits::{Arithmetic, Bits, EXCEPTION_BITS, FloatOp, Rounding};
use super::initial_state::Hint;
use super::lane::Lane;
use super::{Evaluator, Side, Step};

const MODE_BITS: u32 = 3;

#[derive(Clone)]
pub(crate) struct Environment<B> {
    /// An index into [`Rounding::ALL`].
    mode: B,
    /// The flags that are certainly raised, since the start or the last call.
    raised: B,
    /// Those that may be.
    possible: B,
}

impl<B: Bits> Environment<B> {
    /// No flag is raised, which shows best each that comes to be.
    fn in_mode(mode: B) -> Self {
        Environment { mode, raised: B::number(EXCEPTION_BITS, 0), possible: B::number(EXCEPTION_BITS, 0) }
    }

    pub(crate) fn standard() -> Self {
        Self::in_mode(B::number(MODE_BITS, Rounding::TiesToEven as i128))
    }

    /// What a caller or a callee can read.
    pub(crate) fn values(&self) -> [(String, Lane<B>); 2] {
        let flags = Lane::doubted(self.raised.clone(), self.possible.and(&self.raised.invert()), B::flag(false));
        [("the rounding mode".to_owned(), self.mode.clone().into()), ("the set of float exceptions".to_owned(), flags)]
    }
}

/// Whether an opcode reads or changes the environment.
pub(crate) fn uses_environment(opcode: Opcode) -> bool {
    opcode.relaxed() != opcode || matches!(opcode, G_GET_ROUNDING | G_SET_ROUNDING)
}

/// The operation, if the exceptions of this opcode are modelled. `result` is the format of its result.
pub(super) fn arithmetic(opcode: Opcode, result: Option<FloatFormat>) -> Option<Arithmetic> {
    Some(match opcode.relaxed() {
        G_FADD => Arithmetic::Add,
        G_FSUB => Arithmetic::Sub,
        G_FMUL => Arithmetic::Mul,
        G_FDIV => Arithmetic::Div,
        G_FREM => Arithmetic::Rem,
        G_FMA => Arithmetic::Fma,
        G_FSQRT => Arithmetic::Sqrt,
        G_FLDEXP => Arithmetic::Scale,
        G_FPEXT | G_FPTRUNC => Arithmetic::Convert(result?),
        _ => return None,
    })
}

impl<B: Bits> Evaluator<'_, B> {
    /// Starts afresh, in one of the four modes that every machine has. `name` says when.
    pub(crate) fn reset_environment(&self, name: &str, mode_is_input: bool) {
        if let Some(environment) = &mut *self.environment.borrow_mut() {
            *environment = match mode_is_input {
                true => Environment::in_mode(self.initial.input(name, 2, Hint::integer(2)).resize(false, MODE_BITS)),
                false => Environment::standard(),
            };
        }
    }

    pub(crate) fn rounding_mode(&self, width: u32) -> B {
        self.environment.borrow().clone().unwrap_or_else(Environment::standard).mode.resize(false, width)
    }

    pub(crate) fn set_rounding_mode(&self, mode: &Lane<B>) -> Step<()> {
        let mode = self.definite(mode, "an unspecified rounding mode")?;
        self.undefined_if(&mode.reaches(Rounding::ALL.len() as u32), "a rounding mode that does not exist")?;
        if let Some(environment) = &mut *self.environment.borrow_mut() {
            environment.mode = mode.resize(false, MODE_BITS);
        }
        Ok(())
    }

    pub(super) fn is_constrained(&self, op: &Operation) -> bool {
        self.environment.borrow().is_some() && (op.opcode().relaxed() != op.opcode() || self.is_pinned.get())
    }

    /// The result in the current mode. It raises the exceptions.
    pub(super) fn constrained(&self, op: &Operation, arithmetic: Arithmetic, format: FloatFormat, operands: &[B]) -> B {
        let mode = self.rounding_mode(MODE_BITS);
        let in_mode = |op: fn(Arithmetic, Rounding) -> FloatOp| {
            let compute = |rounding: Rounding| B::float(op(arithmetic, rounding), format, operands);
            match mode.known().and_then(|mode| mode.below(Rounding::ALL.len() as u32)) {
                Some(index) => compute(Rounding::ALL[index as usize]),
                None => Rounding::ALL[1..].iter().fold(compute(Rounding::ALL[0]), |other, &rounding| {
                    mode.equals(&mode.like(rounding as i128)).pick(&compute(rounding), &other)
                }),
            }
        };
        if op.flags().contains(Flags::NO_FP_EXCEPT) {
            self.may_raise(&B::flag(true));
        } else if let Some(environment) = &mut *self.environment.borrow_mut() {
            environment.raised = environment.raised.or(&in_mode(FloatOp::Raised));
        }
        in_mode(FloatOp::Directed)
    }

    /// Lets any exception be raised if `condition` holds.
    pub(super) fn may_raise(&self, condition: &B) {
        let Some(environment) = &mut *self.environment.borrow_mut() else { return };
        let any = condition.resize(true, EXCEPTION_BITS);
        match self.side {
            Side::Old => environment.possible = environment.possible.or(&any),
            Side::New => environment.raised = environment.raised.or(&any.and(&self.initial.garbage(EXCEPTION_BITS))),
        }
    }

    /// If `condition` holds, the operation since `before` had an unspecified operand. What it raised for the bits that
    /// happened to be there is not certain, and it may raise anything else.
    pub(super) fn make_exceptions_unspecified(&self, condition: &B, before: Option<Environment<B>>) {
        if let (Some(now), Some(before), Side::Old) = (&mut *self.environment.borrow_mut(), before, self.side) {
            now.raised = condition.pick(&before.raised, &now.raised);
        }
        self.may_raise(condition);
    }

    /// Notes a float operation that is not constrained. It gives one bit: whether the old code's result is poison.
    pub(super) fn unconstrained(&self) -> B {
        if self.environment.borrow().is_none() {
            return B::flag(false);
        }
        self.may_raise(&B::flag(true));
        let mode = self.rounding_mode(MODE_BITS);
        B::flag(self.side == Side::Old).and(&mode.differs(&mode.like(Rounding::TiesToEven as i128)))
    }
}
