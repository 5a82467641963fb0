//! Declarations of intrinsics, and the checks of a call against one.

use std::fmt::Write;

use crate::{Opcode, Operand, Properties, op};

/// An argument of an intrinsic that must be an immediate.
#[derive(Clone, Copy, Debug)]
pub struct ImmArg {
    index: usize,
    ranges: &'static [(i64, i64)],
}

impl ImmArg {
    /// Argument `index`, with its value in one of these half-open ranges. No range allows what fits its type.
    pub const fn new(index: usize, ranges: &'static [(i64, i64)]) -> Self {
        ImmArg { index, ranges }
    }

    /// The position among the arguments.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The half-open ranges of allowed values.
    pub fn ranges(&self) -> &'static [(i64, i64)] {
        self.ranges
    }

    /// Checks `value` for an argument of `bits` bits, which MIR may write signed or unsigned.
    /// The error lists what is allowed.
    pub fn check(value: i64, bits: u32, ranges: &[(i64, i64)]) -> Result<(), String> {
        let span = 1i128 << bits.min(64);
        let value = i128::from(value);
        let within = |value: i128| ranges.iter().any(|&(low, high)| (low.into()..high.into()).contains(&value));
        if (-span / 2..span).contains(&value) && (ranges.is_empty() || within(value) || within(value.rem_euclid(span)))
        {
            return Ok(());
        }
        let mut allowed = if ranges.is_empty() { format!("a value of {bits} bits") } else { String::new() };
        for &(low, high) in ranges {
            let separator = if allowed.is_empty() { "" } else { ", " };
            let _ = match high.saturating_sub(low) {
                1 => write!(allowed, "{separator}{low}"),
                _ => write!(allowed, "{separator}{low} to {}", high.saturating_sub(1)),
            };
        }
        Err(allowed)
    }
}

/// A limit on the calls of an intrinsic, beyond the ranges of its [`ImmArg`]s.
///
/// Conditions name features: `a !b|c` holds if `a` is on, and `b` is off or `c` is on. An empty one always holds.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Constraint {
    /// The machine has the intrinsic only if this condition holds.
    Needs(&'static str),
    /// Under a condition, the argument of this index is in one of these half-open ranges.
    Values(&'static str, usize, &'static [(i64, i64)]),
    /// Under a condition, the argument of this index has no bit outside this mask.
    Bits(&'static str, usize, u64),
}

/// Tells whether a feature is on, if the machine is known.
type Features<'a> = Option<&'a dyn Fn(&str) -> bool>;

fn holds(condition: &str, features: Features<'_>) -> Option<bool> {
    let Some(has) = features else { return condition.is_empty().then_some(true) };
    let is_met = |term: &str| term.strip_prefix('!').map_or_else(|| has(term), |name| !has(name));
    Some(condition.split_ascii_whitespace().all(|clause| clause.split('|').any(is_met)))
}

fn in_words(condition: &str) -> String {
    condition.replace(' ', " and ").replace('|', " or ").replace('!', "no ")
}

impl Constraint {
    /// The features that its condition names.
    pub fn features(self) -> impl Iterator<Item = &'static str> {
        let (Constraint::Needs(condition) | Constraint::Values(condition, ..) | Constraint::Bits(condition, ..)) = self;
        condition.split([' ', '|', '!']).filter(|name| !name.is_empty())
    }

    fn check(self, intrinsic: &Intrinsic, arguments: &[Operand], features: Features<'_>) -> Result<(), String> {
        let (condition, index) = match self {
            Constraint::Needs(condition) if holds(condition, features) == Some(false) => {
                return Err(format!("this processor does not have it; it needs {}", in_words(condition)));
            }
            Constraint::Needs(_) => return Ok(()),
            Constraint::Values(condition, index, _) | Constraint::Bits(condition, index, _) => (condition, index),
        };
        let Some(&Operand::Imm(value)) = arguments.get(index) else { return Ok(()) };
        let bits = intrinsic.argument_bits(index).clamp(1, 64);
        let checked = match self {
            Constraint::Values(.., ranges) => ImmArg::check(value, bits, ranges),
            Constraint::Bits(.., mask) if value as u64 & !mask & (u64::MAX >> (64 - bits)) != 0 => {
                Err(format!("the bits of {mask:#x}"))
            }
            _ => Ok(()),
        };
        match checked {
            Err(allowed) if holds(condition, features) == Some(true) => {
                let with = if condition.is_empty() { "" } else { " with " };
                Err(format!("argument {index} is {value}; allowed{with}{}: {allowed}", in_words(condition)))
            }
            _ => Ok(()),
        }
    }
}

/// The declaration of an intrinsic.
#[derive(Clone, Copy, Debug)]
pub struct Intrinsic {
    name: &'static str,
    results: &'static str,
    arguments: &'static str,
    properties: Properties,
    immediates: &'static [ImmArg],
    constraints: &'static [Constraint],
}

impl Intrinsic {
    /// An intrinsic. `results` and `arguments` list types between spaces, such as `"i32 any v4f32"`;
    /// a last argument of `...` allows any more.
    pub const fn new(
        name: &'static str,
        results: &'static str,
        arguments: &'static str,
        properties: Properties,
        immediates: &'static [ImmArg],
    ) -> Self {
        Intrinsic { name, results, arguments, properties, immediates, constraints: &[] }
    }

    /// The same intrinsic with these constraints.
    pub const fn with_constraints(self, constraints: &'static [Constraint]) -> Self {
        Intrinsic { constraints, ..self }
    }

    /// The limits on its calls, beyond the ranges of its immediates.
    pub fn constraints(&self) -> &'static [Constraint] {
        self.constraints
    }

    /// The name in MIR, such as `llvm.riscv.orc.b`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The names of the result types.
    pub fn results(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.results.split_ascii_whitespace()
    }

    /// The names of the argument types.
    pub fn arguments(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.arguments.split_ascii_whitespace().filter(|&name| name != "...")
    }

    /// Whether more arguments may follow.
    pub fn is_variadic(&self) -> bool {
        self.arguments.ends_with("...")
    }

    /// The properties.
    pub fn properties(&self) -> Properties {
        self.properties
    }

    /// The arguments that must be immediates.
    pub fn immediates(&self) -> &'static [ImmArg] {
        self.immediates
    }

    /// The width of argument `index` if it is an integer, and otherwise 64.
    pub fn argument_bits(&self, index: usize) -> u32 {
        self.arguments().nth(index).and_then(|name| name.strip_prefix('i')?.parse().ok()).unwrap_or(64)
    }

    /// The opcode that calls it.
    pub fn opcode(&self) -> Opcode {
        let effects = self.properties.intersects(Properties::SIDE_EFFECTS | Properties::LOADS | Properties::STORES);
        match (self.properties.contains(Properties::CONVERGENT), effects) {
            (false, false) => op::G_INTRINSIC,
            (false, true) => op::G_INTRINSIC_W_SIDE_EFFECTS,
            (true, false) => op::G_INTRINSIC_CONVERGENT,
            (true, true) => op::G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS,
        }
    }

    /// Checks the number of arguments, and that each `ImmArg` is an immediate with an allowed value.
    /// Constraints that depend on features are left to [`Intrinsic::check_for`].
    pub fn check(&self, arguments: &[Operand]) -> Result<(), BadIntrinsicCall> {
        self.check_call(arguments, None)
    }

    /// [`Intrinsic::check`] on a machine, for which `has` tells whether a feature is on.
    ///
    /// ```
    /// use gisel_mir::{Constraint, ImmArg, Intrinsic, Operand, Properties};
    ///
    /// static NAP: Intrinsic = Intrinsic::new("llvm.toy.nap", "", "i32", Properties::empty(), &[ImmArg::new(0, &[])])
    ///     .with_constraints(&[Constraint::Values("!long-naps", 0, &[(0, 8)])]);
    /// assert!(NAP.check_for(&[Operand::Imm(9)], |feature| feature == "long-naps").is_ok());
    /// assert_eq!(
    ///     NAP.check_for(&[Operand::Imm(9)], |_| false).unwrap_err().to_string(),
    ///     "llvm.toy.nap: argument 0 is 9; allowed with no long-naps: 0 to 7",
    /// );
    /// ```
    pub fn check_for(&self, arguments: &[Operand], has: impl Fn(&str) -> bool) -> Result<(), BadIntrinsicCall> {
        self.check_call(arguments, Some(&has))
    }

    fn check_call(&self, arguments: &[Operand], features: Features<'_>) -> Result<(), BadIntrinsicCall> {
        let fail = |problem: String| Err(BadIntrinsicCall(format!("{}: {problem}", self.name)));
        let wanted = self.arguments().count();
        if arguments.len() < wanted || (arguments.len() > wanted && !self.is_variadic()) {
            return fail(format!("takes {wanted} arguments, not {}", arguments.len()));
        }
        for &ImmArg { index, ranges } in self.immediates {
            match arguments.get(index) {
                Some(&Operand::Imm(value)) => {
                    if let Err(allowed) = ImmArg::check(value, self.argument_bits(index), ranges) {
                        return fail(format!("argument {index} is {value}; allowed: {allowed}"));
                    }
                }
                Some(Operand::Float(..)) if self.arguments().nth(index).is_some_and(|ty| !ty.starts_with('i')) => {}
                Some(Operand::Reg(_) | Operand::Phys(..)) => {
                    return fail(format!("argument {index} must be an immediate, not a register"));
                }
                _ => return fail(format!("argument {index} must be an immediate, written as a bare integer")),
            }
        }
        self.constraints.iter().try_for_each(|constraint| constraint.check(self, arguments, features)).or_else(fail)
    }
}

/// A call that does not fit the declaration of its intrinsic.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadIntrinsicCall(String);

impl BadIntrinsicCall {
    /// An error with this message, for a builder that checks more than the declaration says.
    pub fn new(message: impl Into<String>) -> Self {
        BadIntrinsicCall(message.into())
    }
}
