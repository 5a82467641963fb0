//! Legality from the instructions: what a selection pattern covers is legal, at the types that registers hold.
//!
//! Each such pattern gives a `legal` rule with its conditions, after the file's own rules. `registers.td` then adds what
//! the code generator does with no pattern.

mod coverage;

use gisel_mir::op::*;

use self::coverage::{Coverage, RegisterTypes};
use super::expression::Typed;
use super::{Compiler, Scope, Symbol, both, call};
use crate::legality::query::Reads;
use crate::subtarget::settings::{
    CodeGenSettings, MachineInstrSettings, MachineSettings, Record, RegisterClassSettings,
};
use crate::syntax::diagnostic::SourceFile;
use crate::table::{
    Builtin, Expr, Head, Pattern, REGISTER_RULES_FILE, RecordDef, Role, Rule, RuleList, Setting, Sort, Step, Subject,
};

const REGISTER_RULES: &str = include_str!("registers.td");

/// The types of some classes, each where the configuration has it.
fn types_of<'r>(classes: impl Iterator<Item = &'r RecordDef>) -> Expr {
    let none = Expr::Call(Builtin::List, &[]);
    let own = |class: &RecordDef| {
        let list = call(Builtin::List, Vec::from_iter(class.field("type")));
        class.field("needs").map_or(list, |needs| call(Builtin::If, [needs, list, none]))
    };
    classes.map(own).reduce(|all, more| call(Builtin::Concat, [all, more])).unwrap_or(none)
}

impl Compiler {
    pub(super) fn derive_legality(&mut self) {
        let is_refused = |setting: &Setting| {
            (setting.class, setting.field) == (CodeGenSettings::CLASS, "derives_legality")
                && matches!(setting.value.resolved(), Expr::Bool(false))
        };
        let has_instructions = self.records.values().any(|record| record.class == MachineInstrSettings::CLASS);
        let Some(types) = self.register_types().filter(|_| has_instructions && !self.settings.iter().any(is_refused))
        else {
            return;
        };
        let selections: Vec<&'static Pattern> =
            self.patterns.iter().copied().filter(|own| own.role == Role::Select).collect();
        let gives_value = |own: &&Pattern| own.root().head == Head::Generic(G_ICMP);
        let only_branches_compare = !selections.iter().any(gives_value);
        if only_branches_compare {
            let (condition, value) = (Expr::Bool(true), Expr::Bool(true));
            self.settings.push(Setting { class: MachineSettings::CLASS, field: "fused_compares", condition, value });
        }

        let mut rules = Vec::new();
        for pattern in selections {
            let Some(coverage) = Coverage::of(pattern, &types, &self.records) else { continue };
            let is_fused = only_branches_compare && coverage.opcode == G_ICMP;
            let for_branch = call(Builtin::ReadAs, [Expr::Str("branch")]);
            let condition = if coverage.is_in_branch && !is_fused {
                both(coverage.condition, for_branch)
            } else {
                coverage.condition
            };
            let rule = Rule::new(pattern.file(), pattern.line(), pattern.text(), Step::Legal, condition);
            rules.push((coverage.reads_constant, coverage.opcode, rule));
        }
        // A rule that takes any operands comes first, so that most queries never ask for a constant.
        rules.sort_by_key(|rule| rule.0);
        for (_, opcode, rule) in rules {
            let reads: &mut Reads = self.probes.entry(opcode.name()).or_default();
            let mut with_rule = *reads;
            if with_rule.add(&rule, &mut Default::default()) {
                *reads = with_rule;
                self.lists.push(RuleList { subjects: vec![Subject::Opcode(opcode)].leak(), rules: vec![rule].leak() });
            }
        }
        self.add_register_rules(&types);
    }

    fn register_types(&self) -> Option<RegisterTypes> {
        let classes = || self.records.values().filter(|record| record.class == RegisterClassSettings::CLASS);
        let is_flag = |class: &&RecordDef| matches!(class.field("is_flag").map(Expr::resolved), Some(Expr::Bool(true)));
        Some(RegisterTypes {
            integer: classes().next()?.field("type")?,
            held: types_of(classes().filter(|class| !is_flag(class))),
            flags: types_of(classes().filter(is_flag)),
        })
    }

    /// The file sees its three variables, and none of the user's names.
    fn add_register_rules(&mut self, types: &RegisterTypes) {
        let variables = [
            ("integer", types.integer, Sort::Type),
            ("held", types.held, Sort::Type.list()),
            ("flags", types.flags, Sort::Type.list()),
        ];
        let scope: Scope =
            variables.map(|(name, expr, sort)| (name.to_owned(), Symbol::Value(Typed::leaf(expr, sort)))).into();
        self.scopes = vec![scope];
        let items = crate::syntax::parse(self.files.len(), REGISTER_RULES, &mut self.errors);
        self.files.push(SourceFile::new(REGISTER_RULES_FILE.to_owned(), REGISTER_RULES.to_owned()));
        self.items(&items, Expr::Bool(true));
    }
}
