//! The compiled form of calling conventions and of libcalls.

use gisel_mir::{Opcode, Passing};

use super::builtin::Sort;
use super::{Expr, Setting};

/// What the rules of a convention can ask about a value.
pub(crate) const ASSIGNMENT_VARIABLES: [(&str, Sort); 18] = [
    ("declared_type", Sort::Type),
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
    ("is_inreg", Sort::Bool),
    ("is_ir", Sort::Bool),
    ("members", Sort::Int),
    ("byval_size", Sort::Int),
    ("is_one_lane", Sort::Bool),
];

/// A `CallingConv`.
#[derive(Debug)]
pub struct ConventionDef {
    pub name: &'static str,
    pub settings: &'static [Setting],
    pub rules: &'static [AssignmentRule],
}

/// One rule of a convention.
#[derive(Clone, Copy, Debug)]
pub struct AssignmentRule {
    /// Its file and its line.
    pub place: (&'static str, u32),
    pub condition: Expr,
    pub kind: AssignmentKind,
    /// One for each parameter of its kind.
    pub parameters: &'static [Expr],
}

/// The action of such a rule, under the name that it has in a rule file.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum AssignmentKind {
    PromoteToType,
    SignExtendToType,
    ZeroExtendToType,
    NanBoxToType,
    PromoteToUpperBitsInType,
    PromoteLanesToType,
    BitConvertToType,
    PassIndirect,
    AssignToReg,
    ShadowReg,
    AssignToStack,
    Unsupported,
}

impl AssignmentKind {
    pub(crate) const ALL: [Self; 12] = {
        use AssignmentKind::*;
        [
            PromoteToType,
            SignExtendToType,
            ZeroExtendToType,
            NanBoxToType,
            PromoteToUpperBitsInType,
            PromoteLanesToType,
            BitConvertToType,
            PassIndirect,
            AssignToReg,
            ShadowReg,
            AssignToStack,
            Unsupported,
        ]
    };

    /// The name and the sort of each parameter. The first two must be given; the others are false or 1 by default.
    pub(crate) fn parameters(self) -> &'static [(&'static str, Sort)] {
        use Sort::{Bool, Int, Str, Type};
        match self {
            Self::PassIndirect => &[],
            Self::AssignToReg => &[
                ("type", Type),
                ("registers", Str),
                ("align", Int),
                ("straddle", Bool),
                ("exhaust", Bool),
                ("descending", Bool),
                ("backfill", Bool),
            ],
            Self::ShadowReg => &[("type", Type), ("registers", Str), ("align", Int), ("copy", Bool)],
            Self::AssignToStack => &[("type", Type), ("align", Int), ("slot", Int)],
            Self::Unsupported => &[("reason", Str)],
            _ => &[("type", Type)],
        }
    }

    /// Whether its second parameter is a list of registers.
    pub(crate) fn takes_registers(self) -> bool {
        matches!(self, Self::AssignToReg | Self::ShadowReg)
    }
}

/// A `Libcall`.
#[derive(Debug)]
pub struct LibcallDef {
    pub condition: Expr,
    pub name: Expr,
    /// It is empty for that of the other libcalls.
    pub convention: Expr,
    pub kind: LibcallKind,
}

/// Where a libcall has its signature from.
#[derive(Clone, Copy, Debug)]
pub enum LibcallKind {
    /// It does what an opcode does at a list of types. The predicate is negative for all but `G_FCMP`.
    Operation { opcode: Opcode, types: Expr, predicate: Expr },
    /// It is an instruction that patterns can emit.
    Instruction { results: &'static [(Expr, Passing)], arguments: &'static [(Expr, Passing)] },
}

impl ConventionDef {
    pub(crate) fn expressions(&self) -> impl Iterator<Item = Expr> {
        let in_rules = self.rules.iter().flat_map(|rule| rule.parameters.iter().copied().chain([rule.condition]));
        self.settings.iter().flat_map(Setting::expressions).chain(in_rules)
    }
}

impl LibcallDef {
    pub(crate) fn expressions(&self) -> Vec<Expr> {
        let mut all = vec![self.condition, self.name, self.convention];
        if let LibcallKind::Operation { types, predicate, .. } = self.kind {
            all.extend([types, predicate]);
        }
        all
    }
}
