// Generated from rules/targets/amdgcn.td by `cargo xtask gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{InstructionSet, Properties, Pseudo, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table = Table::new(SWITCHES, SETTINGS, LISTS, InstructionSet::new(PSEUDOS, super::intrinsics::ALL));

static SWITCHES: &[Switch] = &[
    Switch { trigger: Trigger::Triple, names: "amdgcn", implies: &[] },
];

static SETTINGS: &[Setting] = &[
];

static PSEUDOS: &[Pseudo] = &[
];

static LISTS: &[RuleList] = &[
];

