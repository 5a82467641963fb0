//! The assignment rules of a `CallingConv`, evaluated for one value after another.

#![allow(missing_docs)]

use std::sync::Arc;

use gisel_mir::{Passing, Type};
use rustc_hash::FxHashMap;

use super::convention::{ArgumentRegister, Convention};
use crate::evaluate::{Evaluator, Memo};
use crate::table::AssignmentKind;
use crate::{Config, Value};

/// An argument or a result that is to get its place.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Argument {
    pub ty: Type,
    /// Its type before any rule converted it.
    pub declared: Type,
    /// That of a `byval` argument, or else the size rounded up to a power of two.
    pub align: u32,
    pub passing: Passing,
    pub is_byval: bool,
    pub is_result: bool,
    /// Whether the function has a `...`, and whether the value stands before it.
    pub is_variadic: bool,
    pub is_fixed: bool,
    pub position: u32,
    pub floats_before: u32,
    /// The bytes of stack that the values before it have taken.
    pub stack_size: u32,
    pub is_inreg: bool,
    /// Whether it is a vector of one lane, which has the type of that lane.
    pub is_one_lane: bool,
    /// Whether its type is one of LLVM IR, and not one of C.
    pub is_ir: bool,
    /// How many values of its type get their places together.
    pub members: u32,
    /// The part of `stack_size` that `byval` arguments have taken.
    pub byval_size: u32,
}

impl Argument {
    /// In the order of [`ASSIGNMENT_VARIABLES`](crate::table::ASSIGNMENT_VARIABLES).
    fn variables(&self) -> Vec<Value> {
        vec![
            Value::Type(self.declared),
            Value::Type(self.ty),
            Value::Int(self.align.into()),
            Value::Bool(self.passing == Passing::Float),
            Value::Bool(matches!(self.passing, Passing::Signed | Passing::Unsigned)),
            Value::Bool(self.passing == Passing::StructReturn),
            Value::Bool(self.is_byval),
            Value::Bool(self.is_result),
            Value::Bool(self.is_variadic),
            Value::Bool(self.is_fixed),
            Value::Int(self.position.into()),
            Value::Int(self.floats_before.into()),
            Value::Int(self.stack_size.into()),
            Value::Bool(self.is_inreg),
            Value::Bool(self.is_ir),
            Value::Int(self.members.into()),
            Value::Int(self.byval_size.into()),
            Value::Bool(self.is_one_lane),
        ]
    }
}

/// Registers that an assignment draws on.
#[derive(Clone, Copy, Debug)]
pub struct RegisterChoice<'a> {
    /// The type of each part.
    pub part: Type,
    pub list: &'a [ArgumentRegister],
    /// The first part's index in the list is a multiple of this.
    pub align: u32,
    /// Whether values are given registers from the end of the list. The parts of each still lie in its order.
    pub descending: bool,
    /// Whether a register that is skipped for alignment stays free for a later value.
    pub backfill: bool,
}

/// The action of a rule, with its parameters evaluated.
#[derive(Clone, Debug)]
pub enum Assignment<'a> {
    PromoteToType(Type),
    SignExtendToType(Type),
    ZeroExtendToType(Type),
    NanBoxToType(Type),
    PromoteToUpperBitsInType(Type),
    PromoteLanesToType(Type),
    BitConvertToType(Type),
    PassIndirect,
    AssignToReg { registers: RegisterChoice<'a>, straddle: bool, exhaust: bool },
    ShadowReg { registers: RegisterChoice<'a>, copy: bool },
    AssignToStack { part: Type, align: u32, slot: u32 },
    Unsupported(Arc<str>),
}

/// The index of a rule that applies, and its parameters.
type Applied = (usize, Vec<Value>);

/// Evaluates the rules of conventions under one configuration, and remembers the answers.
#[derive(Default)]
pub struct Assigner {
    memo: Memo,
    /// By the address of the convention, the first rule to try and the value.
    answers: FxHashMap<(usize, usize, Argument), Option<Applied>>,
}

impl Assigner {
    /// The first rule from `start` on whose condition holds: its index and its action.
    pub fn next<'a>(
        &mut self,
        config: &Config,
        convention: &'a Convention,
        start: usize,
        argument: &Argument,
    ) -> Option<(usize, Assignment<'a>)> {
        let key = (std::ptr::from_ref(convention) as usize, start, *argument);
        let evaluate = || first_applied(Evaluator::new(config, &mut self.memo), convention, start, argument);
        let (index, parameters) = self.answers.entry(key).or_insert_with(evaluate).as_ref()?;
        let rule = &convention.rules()[*index];
        let kind = rule.source.kind;
        let invalid = || Assignment::Unsupported(format!("a parameter of `{kind:?}` has no usable value").into());
        Some((*index, assignment(kind, parameters, &rule.registers).unwrap_or_else(invalid)))
    }
}

fn first_applied(
    mut evaluator: Evaluator<'_>,
    convention: &Convention,
    start: usize,
    argument: &Argument,
) -> Option<Applied> {
    evaluator.bound = argument.variables();
    let mut rules = convention.rules().iter().enumerate().skip(start);
    let (index, rule) = rules.find(|(_, rule)| evaluator.holds(rule.source.condition))?;
    // The list of registers was evaluated with the subtarget.
    let is_list = |at: usize| at == 1 && rule.source.kind.takes_registers();
    let evaluated = |(at, &expr)| if is_list(at) { Value::Unknown } else { evaluator.evaluate(expr) };
    Some((index, rule.source.parameters.iter().enumerate().map(evaluated).collect()))
}

fn assignment<'a>(kind: AssignmentKind, parameters: &[Value], list: &'a [ArgumentRegister]) -> Option<Assignment<'a>> {
    let ty = || parameters[0].as_type().filter(|ty| !ty.is_none());
    let count = |at: usize| u32::try_from(parameters[at].as_int()?).ok().filter(|count| (1..=1 << 16).contains(count));
    let registers =
        |descending, backfill| Some(RegisterChoice { part: ty()?, list, align: count(2)?, descending, backfill });
    Some(match kind {
        AssignmentKind::PromoteToType => Assignment::PromoteToType(ty()?),
        AssignmentKind::SignExtendToType => Assignment::SignExtendToType(ty()?),
        AssignmentKind::ZeroExtendToType => Assignment::ZeroExtendToType(ty()?),
        AssignmentKind::NanBoxToType => Assignment::NanBoxToType(ty()?),
        AssignmentKind::PromoteToUpperBitsInType => Assignment::PromoteToUpperBitsInType(ty()?),
        AssignmentKind::PromoteLanesToType => Assignment::PromoteLanesToType(ty()?),
        AssignmentKind::BitConvertToType => Assignment::BitConvertToType(ty()?),
        AssignmentKind::PassIndirect => Assignment::PassIndirect,
        AssignmentKind::AssignToReg if parameters[3].as_bool()? && parameters[5].as_bool()? => {
            Assignment::Unsupported("`AssignToReg` cannot both descend and straddle".into())
        }
        AssignmentKind::AssignToReg => Assignment::AssignToReg {
            registers: registers(parameters[5].as_bool()?, parameters[6].as_bool()?)?,
            straddle: parameters[3].as_bool()?,
            exhaust: parameters[4].as_bool()?,
        },
        AssignmentKind::ShadowReg => {
            Assignment::ShadowReg { registers: registers(false, false)?, copy: parameters[3].as_bool()? }
        }
        AssignmentKind::AssignToStack => Assignment::AssignToStack { part: ty()?, align: count(1)?, slot: count(2)? },
        AssignmentKind::Unsupported => Assignment::Unsupported(parameters.first()?.as_str()?.into()),
    })
}
