//! Declarations for the code generator: register classes, immediates and machine instructions.

use gisel_mir::{OperandConstraint, TargetInstruction};

use super::declaration::match_arguments;
use super::instructions::properties;
use super::intrinsic::items;
use super::{Checked, Compiler, Symbol, keep};
use crate::subtarget::settings::{MachineInstrSettings, Record, RegisterClassSettings};
use crate::syntax::diagnostic::Diagnostic;
use crate::syntax::{Name, Parent, Term, TermKind};
use crate::table::{Builtin, Expr, RecordDef, Setting, Sort};

/// The operands that need no declaration.
const PLAIN_OPERANDS: [&str; 2] = ["block", "symbol"];
/// What stands for an operand that is given by its type, on a machine with no register classes.
pub(super) const TYPED_OPERAND: &str = "typed";
/// Assembly text names an operand by one digit.
const MAX_OPERANDS: usize = 10;

/// The text of a string. Where that depends on the configuration, it is the first choice.
fn first_text(expr: Expr, arguments: &[String]) -> String {
    match expr {
        Expr::Str(text) => text.to_owned(),
        Expr::Bound(depth) => arguments.iter().rev().nth(depth).cloned().unwrap_or_default(),
        Expr::Use(definition, given) => {
            first_text(definition.body, &Vec::from_iter(given.iter().map(|&own| first_text(own, arguments))))
        }
        Expr::Call(Builtin::If, &[_, then, _]) => first_text(then, arguments),
        Expr::Call(_, pieces) => pieces.iter().map(|&piece| first_text(piece, arguments)).collect(),
        _ => String::new(),
    }
}

impl Compiler {
    /// The name of a `MachineInstr` that was given none: `FADD_S` for `fadd.s`, and then `FADD_S_2`.
    pub(super) fn name_from_assembly(&mut self, parent: &Parent) -> Checked<Term> {
        let named = parent.arguments.iter().find(|own| own.0.as_ref().is_some_and(|name| name.text == "assembly"));
        let Some((_, term)) = named.or(parent.arguments.get(2)) else {
            return Err(Diagnostic::new(parent.class.span, "`MachineInstr` needs its `assembly`"));
        };
        let text = first_text(self.check(term, &Sort::Str)?.expr, &[]);
        let mnemonic = text.split([' ', '{', ';']).next().unwrap_or_default().trim_end_matches('.');
        let mut stem = mnemonic.to_ascii_uppercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        if !stem.starts_with(|first: char| first.is_ascii_alphabetic()) {
            stem.insert(0, 'I');
        }
        let mut names = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}_{number}")));
        let is_free = |name: &String| !self.instructions.contains_key(&**name) && self.lookup(name).is_none();
        let name = names.find(is_free).expect("there is no end of names");
        Ok(Term { kind: TermKind::Name(name), span: parent.class.span })
    }

    /// A `RegisterClass` or an `Immediate`, whose first `required` parameters must be given.
    pub(super) fn operand_def<R: Record>(&mut self, name: &Name, parent: &Parent, required: usize) -> Checked<Symbol> {
        let fields = R::fields();
        match_arguments(
            &parent.class,
            &parent.arguments,
            &Vec::from_iter(fields.iter().map(|field| field.0)),
            required,
        )?;
        let settings = self.settings_def(R::CLASS, &fields, parent, Expr::Bool(true))?.leak();
        let record = RecordDef { class: R::CLASS, name: keep(&name.text), operands: &[], settings };
        self.records.insert(record.name, record);
        Ok(Symbol::Record)
    }

    pub(super) fn machine_instr_def(&mut self, name: &Name, parent: &Parent) -> Checked<Symbol> {
        let fields = MachineInstrSettings::fields();
        let mut parameters = vec!["results", "operands", "assembly", "properties", "clobbers"];
        parameters.extend(fields.iter().map(|field| field.0).filter(|&field| field != "assembly"));
        let arguments = match_arguments(&parent.class, &parent.arguments, &parameters, 3)?;
        let argument = |wanted: &str| arguments[parameters.iter().position(|&parameter| parameter == wanted)?];

        let results = items(argument("results"))?;
        let terms = results.iter().chain(items(argument("operands"))?);
        let (operands, constraints): (Vec<_>, Vec<_>) =
            terms.map(|term| self.machine_operand(term)).collect::<Checked<_>>()?;
        let is_register = |name: &str| {
            name == TYPED_OPERAND || self.records.get(name).is_some_and(|own| own.class == RegisterClassSettings::CLASS)
        };
        if let Some((term, _)) = results.iter().zip(&operands).find(|result| !is_register(result.1)) {
            return Err(Diagnostic::new(term.span, "a result must be a register"));
        }
        if operands.len() > MAX_OPERANDS {
            let problem = format!("a `MachineInstr` has at most {MAX_OPERANDS} results and operands");
            return Err(Diagnostic::new(parent.class.span, problem));
        }

        let class = MachineInstrSettings::CLASS;
        let mut settings = Vec::new();
        for (field, sort) in &fields {
            if let Some(term) = argument(field) {
                settings.push(Setting { class, field, condition: Expr::Bool(true), value: self.fixed(term, sort)? });
            }
        }

        let clobbers = argument("clobbers").map_or(Ok(&[][..]), |list| self.clobbers(list))?;
        let sources = operands.len() - results.len();
        let declared =
            TargetInstruction::new(keep(&name.text), results.len(), sources, properties(argument("properties"))?)
                .with_constraints(constraints.leak())
                .with_variadic(false, true)
                .with_clobbers(clobbers);
        let name = declared.name();
        self.instructions.insert(name, declared);
        self.records.insert(name, RecordDef { class, name, operands: operands.leak(), settings: settings.leak() });
        Ok(Symbol::Record)
    }

    fn machine_operand(&mut self, term: &Term) -> Checked<(&'static str, OperandConstraint)> {
        let name = if let TermKind::Name(name) = &term.kind { &**name } else { "" };
        let declared = self.records.values().filter(|record| record.class != MachineInstrSettings::CLASS);
        let known: Vec<&'static str> = declared.map(|record| record.name).chain(PLAIN_OPERANDS).collect();
        match known.iter().find(|&&known| known == name) {
            Some(&"block") => Ok(("block", OperandConstraint::Block)),
            // MIR for llc may spell an instruction of this name with other operands, so the verifier asks little of it.
            Some(found) => Ok((found, OperandConstraint::Any)),
            None => match self.operand_constraint(term) {
                Ok(constraint) if constraint.is_register() => Ok((TYPED_OPERAND, constraint)),
                _ if name.is_empty() => {
                    Err(Diagnostic::new(term.span, "expected a `RegisterClass`, an `Immediate`, `block` or `symbol`"))
                }
                _ => Err(Diagnostic::unknown(term.span, "kind of operand", name, known)),
            },
        }
    }

    pub(super) fn machine_instr(&self, name: &str) -> Option<&RecordDef> {
        self.records.get(name).filter(|record| record.class == MachineInstrSettings::CLASS)
    }
}
