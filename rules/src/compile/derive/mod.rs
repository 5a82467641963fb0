//! Legality from the instructions: what a selection pattern covers is legal, at the types that registers hold.
//!
//! Each such pattern gives a `legal` rule with its conditions, after the file's own rules. `registers.td` then adds what
//! the code generator does with no pattern.

mod coverage;

use gisel_mir::IntPredicate;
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
    Builtin, Expr, Head, Method, Pattern, REGISTER_RULES_FILE, RecordDef, Role, Rule, RuleList, Setting, SlotKind,
    Sort, Source, Step, Subject,
};

const REGISTER_RULES: &str = include_str!("registers.td");

/// The order of derived rules. Most queries then never ask for a constant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    ForAnyOperands,
    ForConstants,
    ByBranch,
}

/// For `G_BRCOND(G_ICMP(ne, x, y), to) => BNE(x, y, to)`, the text of the pattern that branches on a value.
fn against_zero(pattern: &Pattern) -> Option<String> {
    let ([root, compare], [step]) = (pattern.left.nodes, pattern.right.steps) else { return None };
    let (Head::Generic(G_BRCOND), Head::Generic(G_ICMP), &[predicate, x, y]) =
        (root.head, compare.head, compare.operands)
    else {
        return None;
    };
    let kind = |slot: u8| pattern.left.slots[usize::from(slot)].kind;
    let is_ne = matches!(kind(predicate), SlotKind::FixedImmediate(own) if matches!(own.resolved(), Expr::Int(number) if number == IntPredicate::Ne.number()));
    let operand = |source: &Source| match *source {
        Source::Slot(slot) if slot == x && matches!(kind(x), SlotKind::Register) => Some("condition"),
        Source::Slot(slot) if slot == y && matches!(kind(y), SlotKind::Register | SlotKind::Constant) => Some("0"),
        Source::Slot(slot) if slot == root.operands[1] => Some("to"),
        _ => None,
    };
    let operands = step.operands.iter().map(operand).collect::<Option<Vec<_>>>().filter(|_| is_ne)?;
    Some(format!("select G_BRCOND(condition, to) => {}({});\n", step.head.name(), operands.join(", ")))
}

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
        self.add_branch_on_value();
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
            let rule = |step, condition| Rule::new(pattern.file(), pattern.line(), pattern.text(), step, condition);
            let mut condition = coverage.condition;
            if coverage.is_in_branch && !is_fused {
                // Where no instruction gives a float comparison as a value, a branch and a phi do.
                let by_branch = rule(Step::Lower(Method::ByBranch), condition);
                rules.extend((coverage.opcode == G_FCMP).then_some((Rank::ByBranch, G_FCMP, by_branch)));
                condition = both(condition, call(Builtin::ReadAs, [Expr::Str("branch")]));
            }
            let rank = if coverage.reads_constant { Rank::ForConstants } else { Rank::ForAnyOperands };
            rules.push((rank, coverage.opcode, rule(Step::Legal, condition)));
        }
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

    /// A machine whose branches all compare branches on a value by comparing that with zero.
    fn add_branch_on_value(&mut self) {
        let selections = || self.patterns.iter().filter(|own| own.role == Role::Select);
        if !selections().any(|own| own.root().head == Head::Generic(G_BRCOND) && own.left.nodes.len() == 1) {
            let text: String = selections().filter_map(|own| against_zero(own)).collect();
            self.add_file(Scope::default(), text);
        }
    }

    /// Compiles a file that sees none of the user's variables.
    fn add_file(&mut self, scope: Scope, text: String) {
        self.scopes = vec![scope];
        let items = crate::syntax::parse(self.files.len(), &text, &mut self.errors);
        self.files.push(SourceFile::new(REGISTER_RULES_FILE.to_owned(), text));
        self.items(&items, Expr::Bool(true));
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

    fn add_register_rules(&mut self, types: &RegisterTypes) {
        let variables = [
            ("integer", types.integer, Sort::Type),
            ("held", types.held, Sort::Type.list()),
            ("flags", types.flags, Sort::Type.list()),
        ];
        let scope: Scope =
            variables.map(|(name, expr, sort)| (name.to_owned(), Symbol::Value(Typed::leaf(expr, sort)))).into();
        self.add_file(scope, REGISTER_RULES.to_owned());
    }
}
