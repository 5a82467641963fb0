//! Compiling patterns: [`left`] makes the slots, [`right`] the instructions, and [`types`] infers their types.

mod expansion;
mod left;
mod right;
mod selection;
mod signature;
mod slots;
mod types;

use gisel_mir::Flags;
use gisel_mir::op::{G_CONSTANT, G_CONSTANT_FOLD_BARRIER};

pub(super) use self::expansion::Expansions;
use self::left::LeftBuilder;
use self::right::RightBuilder;
use self::types::{TypeVariable, Types};
use super::{Checked, Compiler, Scope, both};
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Left, Name, PatternSyntax, Term, TermKind};
use crate::table::{Builtin, Expr, Head, LeftSide, Method, Pattern, Role, SlotKind, Sort, Subject};

/// A value that a pattern has matched or built.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    origin: Origin,
    ty: TypeVariable,
}

#[derive(Clone, Copy)]
enum Origin {
    /// A slot of the left side, with an expression for its type.
    Slot(u8, SlotKind, Expr),
    Built(u16),
    Constant(Expr),
    Float(Expr),
}

/// An instruction as either side writes it.
#[derive(Clone, Copy)]
struct Call<'t> {
    span: Span,
    head: Head,
    words: &'t [Name],
    types: &'t [Term],
    operands: &'t [Term],
}

/// The flags among the words before an instruction. Any other word must be one of `others`.
fn flags(words: &[Name], others: &[&str]) -> Checked<Flags> {
    let flag = |word: &Name| {
        let known = Flags::NAMES.iter().chain(others).copied();
        Flags::from_word(&word.text).ok_or_else(|| Diagnostic::unknown(word.span, "flag", &word.text, known))
    };
    words.iter().filter(|word| !others.contains(&&*word.text)).map(flag).collect()
}

fn has_word(words: &[Name], wanted: &str) -> bool {
    words.iter().any(|word| word.text == wanted)
}

fn mentions(expr: Expr, is_wanted: impl Fn(Builtin) -> bool) -> bool {
    let mut found = false;
    expr.walk(&mut |expr| found |= matches!(*expr, Expr::Call(builtin, _) if is_wanted(builtin)));
    found
}

pub(super) fn method(word: &Name) -> Checked<Method> {
    let unknown =
        || Diagnostic::unknown(word.span, "lowering", &word.text, Method::ALL.iter().map(|known| known.name()));
    Method::ALL.iter().copied().find(|method| method.name() == word.text).ok_or_else(unknown)
}

impl Compiler {
    /// A pattern in a `def` is compiled once for each instruction of the `def`.
    pub(super) fn pattern(&mut self, syntax: &PatternSyntax, guard: Expr) -> Checked<()> {
        let Some(subjects) = self.open_subjects() else { return self.pattern_for(None, syntax, guard) };
        subjects.into_iter().try_for_each(|subject| self.pattern_for(Some(subject), syntax, guard))
    }

    fn pattern_for(&mut self, subject: Option<Subject>, syntax: &PatternSyntax, guard: Expr) -> Checked<()> {
        self.subject = subject.map(|subject| self.head_of_subject(subject, syntax.span)).transpose()?;
        self.scopes.push(Scope::default());
        let compiled = self.root(syntax).and_then(|(role, root)| self.both_sides(syntax, role, root, guard));
        self.scopes.pop();
        self.subject = None;
        let pattern: &'static Pattern = Box::leak(Box::new(compiled?));
        match (pattern.role, subject) {
            (Role::Rewrite | Role::Lower, Some(subject)) => self.add_pattern_rule(subject, pattern, syntax.span),
            _ => {
                if pattern.is_semantics() {
                    self.expansions.add(pattern).map_err(|problem| Diagnostic::new(syntax.span, problem))?;
                }
                self.patterns.push(pattern);
                self.read_backwards(pattern, syntax, guard);
                Ok(())
            }
        }
    }

    /// What the pattern is for, and the instruction that it replaces.
    fn root<'t>(&self, syntax: &'t PatternSyntax) -> Checked<(Role, Call<'t>)> {
        let mut root = match (&syntax.left, self.subject) {
            (Left::Operands(operands), Some(head)) => {
                Call { span: syntax.keyword.span, head, words: &[], types: &[], operands }
            }
            (Left::Operands(_), None) => {
                return Err(Diagnostic::new(syntax.keyword.span, "this pattern must be inside a `def`"));
            }
            (Left::Instruction(term), _) => self.required_call(term)?,
        };
        let role = match (&*syntax.keyword.text, root.words) {
            ("rewrite", _) => Role::Rewrite,
            ("lower", _) => Role::Lower,
            ("semantics", _) => Role::Semantics,
            ("combine", _) => Role::Combine,
            ("select", _) => Role::Select,
            ("preselect", _) => Role::Preselect,
            (_, [first, rest @ ..]) if Flags::from_word(&first.text).is_none() => {
                root.words = rest;
                Role::Lowering(method(first)?)
            }
            _ => Role::Lowering(Method::Usual),
        };
        // What is selected for a constant is a register that holds it. As an operand, it is one unknown of the proof.
        if role == Role::Select && root.head == Head::Generic(G_CONSTANT) {
            root.head = Head::Generic(G_CONSTANT_FOLD_BARRIER);
        }
        let name = root.head.name();
        let problem = match (role, root.head) {
            (Role::Semantics, Head::Generic(_)) => format!("{name} is generic, so its semantics are fixed"),
            (Role::Lowering(method), Head::Generic(opcode)) if !method.applies_to(opcode) => {
                format!("{name} has no lowering `{}`", method.name())
            }
            (Role::Rewrite | Role::Lower | Role::Lowering(_), Head::Target(_)) => {
                format!("`{name}` is an instruction of the target, so it is always legal")
            }
            _ => return Ok((role, root)),
        };
        Err(Diagnostic::new(root.span, problem))
    }

    fn both_sides(&mut self, syntax: &PatternSyntax, role: Role, root: Call<'_>, guard: Expr) -> Checked<Pattern> {
        let result_count = match &syntax.right.result.kind {
            TermKind::Tuple(fields) => Some(fields.len()),
            TermKind::Call(name, _) if self.machine_instr(&name.text).is_some() => {
                Some(self.instructions[&*name.text].operand_counts().0)
            }
            _ => None,
        };
        let mut types = Types::default();
        let mut left = LeftBuilder::new(self, &mut types, role).finish(root, result_count)?;

        let mut conditions = vec![guard];
        if let Some(rows) = &syntax.rows {
            let subject = if let Head::Generic(opcode) = root.head { Some(Subject::Opcode(opcode)) } else { None };
            conditions.push(self.rows(rows, subject.as_slice())?);
        }
        if let Some(condition) = &syntax.condition {
            conditions.push(self.check(condition, &Sort::Bool)?.expr);
        }
        let (right, equalities) = RightBuilder::new(self, &mut types).finish(&syntax.right, &left.result_types)?;
        let heads = right.steps.iter().map(|step| step.head).chain([root.head]);
        conditions.extend(heads.filter_map(|head| self.machine_instr(head.name())?.field("needs")));
        conditions.extend(equalities);

        let (on_slots, on_types): (Vec<Expr>, Vec<Expr>) = conditions
            .into_iter()
            .flat_map(Expr::conjuncts)
            .partition(|&condition| mentions(condition, Builtin::reads_slot));
        let [guard, condition] = [on_types, on_slots].map(|all| all.into_iter().fold(Expr::Bool(true), both));
        left.settle_commutation(role, condition, root.span)?;
        let left = LeftSide { slots: left.slots.leak(), nodes: left.nodes.leak(), guard, condition };
        let pattern = Pattern::new(self.place(syntax.span), role, left, right);
        self.check_selection(&pattern, syntax.span)?;
        check_reads(&pattern, syntax.span).map(|()| pattern)
    }
}

/// A pattern names the operands that it reads, and reads only the types that its instruction has.
fn check_reads(pattern: &Pattern, span: Span) -> Checked<()> {
    let type_count = if let Head::Generic(opcode) = pattern.root().head { opcode.type_count() } else { 3 };
    for expr in pattern.expressions() {
        if mentions(expr, |builtin| matches!(builtin, Builtin::Immediate | Builtin::IsConstant)) {
            return Err(Diagnostic::new(span, "a pattern cannot depend on `imm` or `is_const`")
                .with_help("name the operand on the left side, as in `(x, c: const)`"));
        }
        if mentions(expr, |builtin| matches!(builtin, Builtin::IsPacked | Builtin::ReadAs | Builtin::Global)) {
            return Err(Diagnostic::new(span, "a pattern cannot depend on `is_packed`, `read_as` or `global`")
                .with_help("write it as a `lowering`, and ask in the rule that says `lower`"));
        }
        let mut missing = None;
        expr.walk(&mut |expr| match *expr {
            Expr::TypeAt(index) if index >= type_count => missing = Some(index),
            _ => {}
        });
        if let Some(index) = missing {
            return Err(Diagnostic::new(span, format!("{} has no type{index}", pattern.subject())));
        }
    }
    Ok(())
}
