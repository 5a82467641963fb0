//! Selection patterns: what they may emit, and the one that the semantics of a `MachineInstr` give.

use gisel_mir::op::*;

use crate::compile::{Checked, Compiler};
use crate::subtarget::settings::{ImmediateSettings, Record};
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Left, Name, PatternSyntax, Right, Term, TermKind};
use crate::table::{Expr, Head, Pattern, Role};

fn operands_of(term: &mut Term) -> &mut [Term] {
    match &mut term.kind {
        TermKind::Call(_, operands) => operands,
        TermKind::Instruction(call) => &mut call.operands,
        _ => &mut [],
    }
}

/// Turns each operand `name` into `name: const`.
fn mark_constant(term: &mut Term, name: &str) {
    if matches!(&term.kind, TermKind::Name(own) if own == name) {
        let constant = Term { kind: TermKind::Name("const".to_owned()), span: term.span };
        term.kind = TermKind::Annotated(Name { text: name.to_owned(), span: term.span }, constant.into());
    }
    operands_of(term).iter_mut().for_each(|operand| mark_constant(operand, name));
}

impl Compiler {
    /// A selection pattern emits machine instructions, and the casts that only rename a register.
    pub(super) fn check_selection(&self, pattern: &Pattern, span: Span) -> Checked<()> {
        let is_selected = |head: Head| match head {
            Head::Generic(opcode) => matches!(opcode, G_TRUNC | G_ANYEXT | G_BITCAST | G_PTRTOINT | G_INTTOPTR),
            _ => self.machine_instr(head.name()).is_some(),
        };
        match pattern.right.steps.iter().find(|step| pattern.role == Role::Select && !is_selected(step.head)) {
            Some(step) => Err(Diagnostic::new(span, format!("`{}` is no `MachineInstr`", step.head.name()))
                .with_help("a `select` emits those, and G_TRUNC, G_ANYEXT, G_BITCAST, G_PTRTOINT and G_INTTOPTR")),
            None => Ok(()),
        }
    }

    /// For `semantics ADDI(x, k) => G_ADD(x, k)`, adds `select G_ADD(x, k: const) => ADDI(x, k)`.
    pub(super) fn read_backwards(&mut self, semantics: &Pattern, syntax: &PatternSyntax, guard: Expr) {
        if let Some(backwards) = self.backwards(semantics, syntax) {
            // Semantics that no left side can say, such as those with a fragment, select nothing.
            let _ = self.pattern_for(None, &backwards, guard);
        }
    }

    fn backwards(&self, semantics: &Pattern, syntax: &PatternSyntax) -> Option<PatternSyntax> {
        let record = self.machine_instr(semantics.subject()).filter(|_| semantics.is_semantics())?;
        // A type index would be that of another instruction.
        if !syntax.right.statements.is_empty() || semantics.mentions(|expr| matches!(expr, Expr::TypeAt(_))) {
            return None;
        }
        let operands = match syntax.left.clone() {
            Left::Operands(operands) => operands,
            Left::Instruction(mut call) => operands_of(&mut call).to_vec(),
        };
        let mut left = syntax.right.result.clone();
        for (operand, kind) in operands.iter().rev().zip(record.operands.iter().rev()) {
            let is_immediate = self.records.get(kind).is_some_and(|kind| kind.class == ImmediateSettings::CLASS);
            if let (TermKind::Name(name), true) = (&operand.kind, is_immediate) {
                mark_constant(&mut left, name);
            }
        }
        let name = |text: &str| Name { text: text.to_owned(), span: syntax.keyword.span };
        let call = Term { kind: TermKind::Call(name(record.name), operands), span: syntax.span };
        let right = Right { statements: Vec::new(), result: call };
        Some(PatternSyntax { keyword: name("select"), left: Left::Instruction(left), right, ..syntax.clone() })
    }
}
