//! A table's settings, calling conventions, libcalls and machine instructions as Rust.

use gisel_mir::Passing;

use super::{Writer, lines};
use crate::table::{AssignmentRule, ConventionDef, Expr, LibcallDef, LibcallKind, RecordDef, Setting};

impl Writer {
    pub(super) fn setting(&mut self, Setting { class, field, condition, value }: &Setting) -> String {
        let [condition, value] = [condition, value].map(|expr| self.expr(expr));
        format!("    Setting {{ class: {class:?}, field: {field:?}, condition: {condition}, value: {value} }},")
    }

    pub(super) fn convention(&mut self, &ConventionDef { name, settings, rules }: &ConventionDef) -> String {
        let settings = lines(settings, |setting| format!("    {}", self.setting(setting)));
        let rules = lines(rules, |rule| self.assignment(rule));
        format!("    ConventionDef {{ name: {name:?}, settings: &[\n{settings}    ], rules: &[\n{rules}    ] }},")
    }

    pub(super) fn record(&mut self, &RecordDef { class, name, operands, settings }: &RecordDef) -> String {
        let settings = lines(settings, |setting| format!("    {}", self.setting(setting)));
        format!(
            "    RecordDef {{ class: {class:?}, name: {name:?}, operands: &{operands:?}, settings: &[\n{settings}    ] }},"
        )
    }

    fn assignment(&mut self, AssignmentRule { place, condition, kind, parameters }: &AssignmentRule) -> String {
        let condition = self.expr(condition);
        let parameters = self.list(parameters);
        format!(
            "        AssignmentRule {{ place: {place:?}, condition: {condition}, kind: AssignmentKind::{kind:?}, parameters: &[{parameters}] }},"
        )
    }

    pub(super) fn libcall(&mut self, LibcallDef { condition, name, convention, kind }: &LibcallDef) -> String {
        let [condition, name, convention] = [condition, name, convention].map(|expr| self.expr(expr));
        let kind = match kind {
            LibcallKind::Operation { opcode, types, predicate } => {
                let [types, predicate] = [types, predicate].map(|expr| self.expr(expr));
                format!("Operation {{ opcode: {opcode}, types: {types}, predicate: {predicate} }}")
            }
            LibcallKind::Instruction { results, arguments } => {
                let [results, arguments] = [results, arguments].map(|values| self.passed(values));
                format!("Instruction {{ results: &[{results}], arguments: &[{arguments}] }}")
            }
        };
        format!(
            "    LibcallDef {{ condition: {condition}, name: {name}, convention: {convention}, kind: LibcallKind::{kind} }},"
        )
    }

    fn passed(&mut self, values: &[(Expr, Passing)]) -> String {
        let pairs = values.iter().map(|(ty, passing)| format!("({}, Passing::{passing:?})", self.expr(ty)));
        pairs.collect::<Vec<_>>().join(", ")
    }
}
