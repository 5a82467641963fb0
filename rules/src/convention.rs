//! The assignment rules of a `CallingConv`, evaluated for one value after another.

use std::sync::Arc;

use gisel_mir::{Passing, Type};

use crate::evaluate::{Evaluator, Memo};
use crate::table::{Expr, Setting, Sort};
use crate::{Config, Value};

/// What the rules can ask about a value, in the order of [`Argument::variables`].
pub(crate) const VARIABLES: [(&str, Sort); 12] = [
    ("value", Sort::Type),
    ("align", Sort::Int),
    ("is_float", Sort::Bool),
    ("is_extended", Sort::Bool),
    ("is_sret", Sort::Bool),
    ("is_byval", Sort::Bool),
    ("is_result", Sort::Bool),
    ("is_variadic", Sort::Bool),
    ("is_fixed", Sort::Bool),
    ("position", Sort::Int),
    ("floats_before", Sort::Int),
    ("stack_size", Sort::Int),
];

/// The settings that hold the rules end in this. They are evaluated for each value, and not for the configuration.
pub(crate) const RULE_FIELD: &str = ".rule";

/// An argument or a result that is to get its place.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub ty: Type,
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
}

impl Argument {
    fn variables(&self) -> Vec<Value> {
        vec![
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
        ]
    }
}

/// Registers that an assignment draws on.
#[derive(Clone, Copy, Debug)]
pub struct RegisterChoice {
    /// The type of each part.
    pub part: Type,
    /// The index of the list of registers.
    pub list: usize,
    /// The first part's index in the list is a multiple of this.
    pub align: u32,
    /// Whether values are given registers from the end of the list. The parts of each still lie in its order.
    pub descending: bool,
    /// Whether a register that is skipped for alignment stays free for a later value.
    pub backfill: bool,
}

/// The action of a rule, with its parameters evaluated.
#[derive(Clone, Debug)]
pub enum Assignment {
    PromoteToType(Type),
    SignExtendToType(Type),
    ZeroExtendToType(Type),
    NanBoxToType(Type),
    BitConvertToType(Type),
    PassIndirect,
    AssignToReg { registers: RegisterChoice, straddle: bool, exhaust: bool },
    ShadowReg { registers: RegisterChoice, copy: bool },
    AssignToStack { part: Type, align: u32, slot: u32 },
    Unsupported(Arc<str>),
}

/// One `CallingConv` of a configuration.
#[derive(Clone, Debug)]
pub struct CallingConv {
    pub name: &'static str,
    /// The rules that may hold on this machine.
    rules: Vec<&'static Setting>,
    /// The registers that each rule names, and their type if that does not depend on the value.
    pub register_lists: Vec<(Option<Type>, Vec<String>)>,
}

impl Config {
    /// Every `CallingConv` of the table.
    #[doc(hidden)]
    pub fn calling_conventions(&self) -> Vec<CallingConv> {
        let mut memo = Memo::default();
        let mut evaluator = Evaluator::new(self, &mut memo);
        evaluator.bound = vec![Value::Unknown; VARIABLES.len()];
        let fields =
            || self.table.settings.iter().filter_map(|own| Some((own.name.strip_prefix("CallingConv.")?, own)));
        let mut conventions = Vec::new();
        for name in fields().filter_map(|field| field.0.strip_suffix(".names")) {
            let own = fields().filter(|field| field.0.strip_suffix(RULE_FIELD) == Some(name)).map(|field| field.1);
            let rules: Vec<&Setting> = own.filter(|rule| evaluator.truth(rule.condition) != Some(false)).collect();
            let register_list = |rule: &&Setting| match evaluator.evaluate(rule.value).items() {
                [_, part, Value::Str(names), ..] => {
                    (part.as_type(), crate::register_list::register_names(names).collect())
                }
                _ => (None, Vec::new()),
            };
            conventions.push(CallingConv { name, register_lists: rules.iter().map(register_list).collect(), rules });
        }
        conventions
    }
}

/// Evaluates rules for the values of one call.
pub struct Assigner<'c> {
    config: &'c Config,
    memo: Memo,
}

impl<'c> Assigner<'c> {
    pub fn new(config: &'c Config) -> Self {
        Assigner { config, memo: Memo::default() }
    }

    /// The first rule from `start` on whose condition holds: its index and its action.
    pub fn next(&mut self, convention: &CallingConv, start: usize, argument: &Argument) -> Option<(usize, Assignment)> {
        let mut evaluator = Evaluator::new(self.config, &mut self.memo);
        evaluator.bound = argument.variables();
        let (index, rule) =
            convention.rules.iter().enumerate().skip(start).find(|rule| evaluator.holds(rule.1.condition))?;
        let Expr::Call(_, &[Expr::Str(action), ref parameters @ ..]) = rule.value else { return None };
        // The list of registers was evaluated with the configuration.
        let is_list = |at: usize| at == 1 && action.ends_with("Reg");
        let evaluated = |(at, &expr)| if is_list(at) { Value::Unknown } else { evaluator.evaluate(expr) };
        let parameters: Vec<Value> = parameters.iter().enumerate().map(evaluated).collect();
        let invalid = || Assignment::Unsupported(format!("a parameter of `{action}` has no usable value").into());
        Some((index, assignment(action, &parameters, index).unwrap_or_else(invalid)))
    }
}

fn assignment(action: &str, parameters: &[Value], list: usize) -> Option<Assignment> {
    let ty = || parameters[0].as_type().filter(|ty| !ty.is_none());
    let count = |at: usize| u32::try_from(parameters[at].as_int()?).ok().filter(|count| (1..=1 << 16).contains(count));
    let registers =
        |descending, backfill| Some(RegisterChoice { part: ty()?, list, align: count(2)?, descending, backfill });
    Some(match action {
        "PromoteToType" => Assignment::PromoteToType(ty()?),
        "SignExtendToType" => Assignment::SignExtendToType(ty()?),
        "ZeroExtendToType" => Assignment::ZeroExtendToType(ty()?),
        "NanBoxToType" => Assignment::NanBoxToType(ty()?),
        "BitConvertToType" => Assignment::BitConvertToType(ty()?),
        "PassIndirect" => Assignment::PassIndirect,
        "AssignToReg" if parameters[3].as_bool()? && parameters[5].as_bool()? => {
            Assignment::Unsupported("`AssignToReg` cannot both descend and straddle".into())
        }
        "AssignToReg" => Assignment::AssignToReg {
            registers: registers(parameters[5].as_bool()?, parameters[6].as_bool()?)?,
            straddle: parameters[3].as_bool()?,
            exhaust: parameters[4].as_bool()?,
        },
        "ShadowReg" => Assignment::ShadowReg { registers: registers(false, false)?, copy: parameters[3].as_bool()? },
        "AssignToStack" => Assignment::AssignToStack { part: ty()?, align: count(1)?, slot: count(2)? },
        _ => Assignment::Unsupported(parameters.first()?.as_str()?.into()),
    })
}
