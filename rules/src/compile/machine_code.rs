//! Declarations for the code generator: register classes, immediates and machine instructions.

use gisel_mir::{OperandConstraint, TargetInstruction};

use super::declaration::match_arguments;
use super::instructions::properties;
use super::intrinsic::items;
use super::{Checked, Compiler, Symbol, keep};
use crate::subtarget::settings::{MachineInstrSettings, Record, RegisterClassSettings};
use crate::syntax::diagnostic::Diagnostic;
use crate::syntax::{Name, Parent, Term, TermKind};
use crate::table::{Expr, RecordDef, Setting};

/// The operands that need no declaration.
const PLAIN_OPERANDS: [&str; 2] = ["block", "symbol"];
/// Assembly text names an operand by one digit.
const MAX_OPERANDS: usize = 10;

impl Compiler {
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
        let operands = terms.map(|term| self.machine_operand(term)).collect::<Checked<Vec<_>>>()?;
        let is_register =
            |name: &str| self.records.get(name).is_some_and(|own| own.class == RegisterClassSettings::CLASS);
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

        // MIR for llc may spell an instruction of this name with other operands, so the verifier asks little of it.
        let constraint = |&name: &&str| if name == "block" { OperandConstraint::Block } else { OperandConstraint::Any };
        let clobbers = argument("clobbers").map_or(Ok(&[][..]), |list| self.clobbers(list))?;
        let sources = operands.len() - results.len();
        let declared =
            TargetInstruction::new(keep(&name.text), results.len(), sources, properties(argument("properties"))?)
                .with_constraints(Vec::from_iter(operands.iter().map(constraint)).leak())
                .with_variadic(false, true)
                .with_clobbers(clobbers);
        let name = declared.name();
        self.instructions.insert(name, declared);
        self.records.insert(name, RecordDef { class, name, operands: operands.leak(), settings: settings.leak() });
        Ok(Symbol::Record)
    }

    fn machine_operand(&self, term: &Term) -> Checked<&'static str> {
        let TermKind::Name(name) = &term.kind else {
            return Err(Diagnostic::new(term.span, "expected a `RegisterClass`, an `Immediate`, `block` or `symbol`"));
        };
        let declared = self.records.values().filter(|record| record.class != MachineInstrSettings::CLASS);
        let known = declared.map(|record| record.name).chain(PLAIN_OPERANDS);
        let found = known.clone().find(|known| known == name);
        found.ok_or_else(|| Diagnostic::unknown(term.span, "kind of operand", name, known))
    }

    pub(super) fn machine_instr(&self, name: &str) -> Option<&RecordDef> {
        self.records.get(name).filter(|record| record.class == MachineInstrSettings::CLASS)
    }
}
