//! What a lowering or a hook works with, and what it gives back.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::ops::Deref;

use gisel_mir::op::*;
use gisel_mir::{Builder, Function, Inst, IntPredicate, Intrinsic, MemOperand, Opcode, Operation, Reg, Regs, Type};
use gisel_rules::table::Role;
use gisel_rules::{Config, LegalizerInfo, Pattern, Plan, Query, Subtarget};

use crate::Cause;

/// What takes the place of an instruction.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Replacement {
    /// Nothing: it is legal as it stands.
    Keep,
    /// One value for each result.
    Values(Regs),
}

macro_rules! replacements {
    ($($from:ty, |$value:pat_param| $regs:expr;)*) => {$(
        impl From<$from> for Replacement {
            fn from($value: $from) -> Self {
                Replacement::Values($regs)
            }
        }
    )*};
}

replacements! {
    (), |()| Regs::new();
    Reg, |reg| Regs::from_slice(&[reg]);
    (Reg, Reg), |(first, second)| Regs::from_slice(&[first, second]);
    Regs, |regs| regs;
}

/// Why a rewrite cannot be done.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{reason}")]
pub struct Refusal {
    reason: Cow<'static, str>,
    pub(crate) cause: Cause,
}

impl Refusal {
    /// A refusal for this reason.
    pub fn new(reason: impl Into<Cow<'static, str>>) -> Self {
        Refusal { reason: reason.into(), cause: Cause::Refused }
    }

    /// The rule file says that it is unsupported, or does not say what it would take.
    pub(crate) fn declared(reason: &str) -> Self {
        Refusal { reason: reason.to_owned().into(), cause: Cause::Unsupported }
    }

    pub(crate) fn bad_call_sequence(reason: String) -> Self {
        Refusal { reason: reason.into(), cause: Cause::BadCallSequence }
    }
}

impl From<gisel_mir::ParseError> for Refusal {
    fn from(error: gisel_mir::ParseError) -> Self {
        Refusal::new(format!("the target's instruction text is malformed: {}", error.message()))
    }
}

impl From<gisel_rules::ConfigError> for Refusal {
    fn from(error: gisel_rules::ConfigError) -> Self {
        Refusal::new(error.to_string())
    }
}

impl From<gisel_mir::BadIntrinsicCall> for Refusal {
    fn from(error: gisel_mir::BadIntrinsicCall) -> Self {
        Refusal::new(error.to_string())
    }
}

/// The outcome of a lowering or a hook. The driver rewires the users, erases the instruction and queues the new ones.
pub type Rewritten = Result<Replacement, Refusal>;

/// A rewrite that worked, with the new results: `()`, a register, a pair or [`Regs`].
#[inline]
pub fn done(results: impl Into<Replacement>) -> Rewritten {
    Ok(results.into())
}

/// A rewrite that cannot be done.
pub fn refuse<T>(reason: impl Into<Cow<'static, str>>) -> Result<T, Refusal> {
    Err(Refusal::new(reason))
}

/// A [`Builder`] that stands before the instruction being rewritten, and knows the target.
///
/// ```
/// use gisel_legalizer::mir::{Builder, Operation, Type, op};
/// use gisel_legalizer::{Context, Legalizer, Options, Rewritten, Target, done, rules};
///
/// /// `|x|` is `(x ^ sign) - sign`.
/// fn absolute(b: &Context<'_>, op: &Operation) -> Rewritten {
///     let sign = b.sign_mask(op.reg(0));
///     done(b.sub(b.xor(op.reg(0), sign), sign))
/// }
///
/// let table = rules::compile_text("toy.td", "
///     def G_CONSTANT, G_ADD, G_SUB, G_XOR, G_ASHR : Rules { legal; }
///     def G_ABS : Rules { custom absolute; }")?;
/// let mut legalizer = Legalizer::new(&Target::new(table).with_hook("absolute", absolute), &Options::new("toy"))?;
/// let mut function = legalizer.new_function("f");
/// let b = Builder::new(&mut function);
/// b.ret([b.unary(op::G_ABS, b.parameters([Type::S32])[0])]);
///
/// legalizer.legalize(&mut function)?;
/// assert!(function.to_string().contains("G_XOR"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Context<'a> {
    builder: Builder<'a>,
    inst: Inst,
    config: &'a Config,
    pub(crate) hooks: &'a Hooks,
    pub(crate) info: RefCell<&'a mut LegalizerInfo>,
    /// The first pattern that was applied, for the trace.
    pub(crate) pattern: Cell<Option<&'static Pattern>>,
}

impl<'a> Deref for Context<'a> {
    type Target = Builder<'a>;

    #[inline]
    fn deref(&self) -> &Builder<'a> {
        &self.builder
    }
}

impl<'a> Context<'a> {
    #[inline]
    pub(crate) fn new(
        function: &'a mut Function,
        inst: Inst,
        hooks: &'a Hooks,
        config: &'a Config,
        info: &'a mut LegalizerInfo,
    ) -> Self {
        let builder = Builder::replacing(function, inst);
        Context { builder, inst, config, hooks, info: info.into(), pattern: Cell::new(None) }
    }

    /// Builds the right side of a pattern, if it applies.
    pub(crate) fn apply_pattern(&self, pattern: &'static Pattern, op: &Operation) -> Option<Regs> {
        let plan = self.read(|f| self.info.borrow_mut().plan(pattern, f, op))?;
        Some(self.build_plan(&plan))
    }

    pub(crate) fn build_plan(&self, plan: &Plan) -> Regs {
        self.pattern.set(self.pattern.get().or(Some(plan.pattern())));
        plan.build(self)
    }

    /// Applies the first of an operation's patterns in a role that can be.
    pub(crate) fn apply_first_pattern(&self, role: Role, op: &Operation) -> Option<Regs> {
        let patterns = self.read(|f| self.info.borrow_mut().patterns(role, f, op));
        patterns.iter().find_map(|pattern| self.apply_pattern(pattern, op))
    }

    /// The instruction being rewritten.
    pub fn inst(&self) -> Inst {
        self.inst
    }

    /// The declaration of the intrinsic that the instruction calls, if the rules have one.
    pub fn declared_intrinsic(&self) -> Option<&'static Intrinsic> {
        self.read(|f| self.info.borrow().intrinsic(f.intrinsic_name(self.inst)?))
    }

    /// The configuration: features and options.
    pub fn config(&self) -> &'a Config {
        self.config
    }

    /// What the rule file says of the machine.
    pub fn subtarget(&self) -> &'a Subtarget {
        self.config.subtarget()
    }

    /// Whether the target's own rules keep an opcode at these types, or give it to a hook.
    pub fn is_native(&self, opcode: Opcode, types: &[Type]) -> bool {
        self.info.borrow_mut().is_native(&Query::new(opcode, types))
    }

    /// Whether they certainly keep it, with no hook.
    pub(crate) fn is_selected(&self, opcode: Opcode, types: &[Type]) -> bool {
        self.info.borrow_mut().is_selected(&Query::new(opcode, types))
    }

    /// Whether a comparison exists only as part of a branch.
    pub(crate) fn fuses_compares(&self) -> bool {
        self.subtarget().machine.fused_compares
    }

    /// Whether the target's own rules take a shift of `ty` by this constant, or with none by any amount.
    pub(crate) fn shifts_by(&self, opcode: Opcode, ty: Type, amount: Option<u32>) -> bool {
        self.info.borrow_mut().takes_with(opcode, 0, ty, [None, amount.map(i64::from), None])
    }

    /// Whether they keep an operation with a carry out, at some type of carry. A hook might undo what is made of it.
    pub(crate) fn selects_carry(&self, opcode: Opcode, ty: Type) -> bool {
        let is_selected = |carry| self.info.borrow_mut().is_selected(&Query::new(opcode, &[ty, carry]));
        let narrowest = || self.info.borrow_mut().wider(opcode, 1, Type::S1);
        ty.is_scalar()
            && self.is_native(opcode, &[ty])
            && (is_selected(Type::S1) || is_selected(ty) || narrowest().is_some_and(is_selected))
    }

    /// Whether they take a comparison of any two values of `ty`.
    pub(crate) fn compares(&self, predicate: IntPredicate, ty: Type) -> bool {
        self.info.borrow_mut().takes_with(G_ICMP, 1, ty, [Some(predicate.number()), None, None])
    }

    /// Whether they take a comparison of any value of `ty` with zero.
    pub(crate) fn compares_with_zero(&self, predicate: IntPredicate, ty: Type) -> bool {
        self.info.borrow_mut().takes_with(G_ICMP, 1, ty, [Some(predicate.number()), None, Some(0)])
    }

    pub(crate) fn is_native_access(&self, opcode: Opcode, types: [Type; 2], memory: MemOperand) -> bool {
        self.info.borrow_mut().is_native(&Query::new(opcode, &types).with_memory(memory))
    }

    /// The type in which the target adds values of type `ty`: itself, or the next wider one that it has.
    pub fn natural(&self, ty: Type) -> Type {
        let (word, adder) = self.info.borrow_mut().word().unwrap_or((ty, G_ADD));
        let is_wide = |ty: Type| ty.is_scalar() && ty.bits() > word.bits();
        if is_wide(ty) || ty == word || self.is_native(adder, &[ty]) {
            return ty;
        }
        let wider = self.info.borrow_mut().wider(adder, 0, ty).filter(|&wider| !is_wide(wider));
        wider.unwrap_or(if ty.is_scalar() { word } else { ty })
    }

    /// The widest scalar that the target both adds and masks, or else an integer as wide as a pointer.
    pub fn word(&self) -> Type {
        let word = self.info.borrow_mut().word();
        word.map_or_else(|| self.config().layout().pointer(0).as_integers(), |word| word.0)
    }

    /// A type of the shape of `ty` whose lanes can count up to `limit`: that of `ty` if it can.
    pub(crate) fn counter(&self, ty: Type, limit: u32) -> Type {
        let bits = limit.max(1).ilog2() + 1;
        if ty.element_bits() >= bits { ty } else { ty.with_element_bits(bits.next_power_of_two().max(8)) }
    }

    pub(crate) fn is_big_endian(&self) -> bool {
        self.config().layout().is_big_endian()
    }

    /// The opcode that defines a register, and its first source.
    pub(crate) fn producer(&self, reg: Reg) -> Option<(Opcode, Reg)> {
        self.read(|f| f.defined_by(reg).and_then(|(opcode, def)| Some((opcode, f.source_reg(def, 0)?))))
    }

    /// A shift right, arithmetic if `signed`.
    pub(crate) fn shr(&self, signed: bool, x: Reg, amount: impl gisel_mir::Value) -> Reg {
        self.binary(if signed { G_ASHR } else { G_LSHR }, x, amount)
    }

    /// Whether a boolean of any width is true, as one bit.
    pub(crate) fn bit_of(&self, boolean: Reg) -> Reg {
        self.trunc(Type::S1, boolean)
    }

    /// Combines values as a balanced tree.
    pub(crate) fn reduce(&self, opcode: Opcode, values: &[Reg]) -> Reg {
        match values {
            [only] => *only,
            _ => {
                let (low, high) = values.split_at(values.len().div_ceil(2));
                self.binary(opcode, self.reduce(opcode, low), self.reduce(opcode, high))
            }
        }
    }

    /// The address and the memory operand of a piece of an access.
    pub(crate) fn piece_at(&self, address: Reg, memory: MemOperand, offset: u32, ty: Type) -> (Reg, MemOperand) {
        (self.ptr_add(address, offset), memory.part(offset.into(), ty))
    }

    /// An access in the address space of `address`.
    pub(crate) fn access_at(&self, address: Reg, memory: MemOperand) -> MemOperand {
        memory.with_address_space(self.ty(address).address_space().unwrap_or(0))
    }

    /// The address of a new stack slot of `bytes` bytes, and its alignment. It refuses on a machine with no stack.
    #[doc(alias = "createStackTemporary")]
    pub fn temporary(&self, bytes: u32) -> Result<(Reg, u64), Refusal> {
        if !self.subtarget().machine.has_stack {
            return refuse("it needs a stack slot, and the machine has no stack");
        }
        let align = bytes.next_power_of_two().min(self.config().layout().stack_align()).into();
        Ok((self.stack_slot(bytes.into(), align), align))
    }
}

/// The code behind a `custom` rule. It builds a replacement for the operation, keeps it, or says why it cannot.
pub type Hook = fn(&Context<'_>, &Operation) -> Rewritten;

/// The hooks of a target, by name.
pub(crate) type Hooks = rustc_hash::FxHashMap<&'static str, Hook>;
