//! Declarations of a target's own instructions.

use gisel_mir::{OperandConstraint, Properties, TargetInstruction};

use super::declaration::match_arguments;
use super::intrinsic::{items, property};
use super::{Checked, Compiler, Symbol, keep};
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Name, Parent, Term, TermKind};
use crate::table::{Builtin, Expr, Sort};

const CONSTRAINTS: [(&str, OperandConstraint); 10] = [
    ("any", OperandConstraint::Any),
    ("reg", OperandConstraint::Register),
    ("scalar", OperandConstraint::Scalar),
    ("vector", OperandConstraint::Vector),
    ("ptr", OperandConstraint::Pointer(None)),
    ("type0", OperandConstraint::TypeIndex(0)),
    ("type1", OperandConstraint::TypeIndex(1)),
    ("type2", OperandConstraint::TypeIndex(2)),
    ("imm", OperandConstraint::Immediate),
    ("block", OperandConstraint::Block),
];

pub(super) fn properties(list: Option<&Term>) -> Checked<Properties> {
    items(list)?.iter().map(property).collect::<Checked<Properties>>().map(Properties::with_implied)
}

impl Compiler {
    pub(super) fn pseudo_def(&mut self, name: &Name, parent: &Parent) -> Checked<Symbol> {
        let arguments = match_arguments(&parent.class, &parent.arguments, &["results", "sources", "properties"], 2)?;
        let properties = properties(arguments[2])?;
        let pseudo =
            TargetInstruction::new(keep(&name.text), self.count(arguments[0])?, self.count(arguments[1])?, properties);
        self.instructions.insert(pseudo.name(), pseudo);
        Ok(Symbol::Record)
    }

    /// A name in quotes may be several, and gives way to a declaration of the same instruction by a bare name.
    pub(super) fn instruction_def(&mut self, span: Span, names: &[Term], parent: &Parent) -> Checked<()> {
        let parameters = ["results", "operands", "properties", "classes", "clobbers"];
        let arguments = match_arguments(&parent.class, &parent.arguments, &parameters, 0)?;
        let (results, more_results) = self.constraints(arguments[0])?;
        let (sources, more_sources) = self.constraints(arguments[1])?;
        if let Some(list) = arguments[0]
            .filter(|_| results.iter().any(|&result| result != OperandConstraint::Any && !result.is_register()))
        {
            return Err(Diagnostic::new(list.span, "a result must be a register"));
        }
        let properties = properties(arguments[2])?;
        let constraints = [&results[..], &sources[..]].concat().leak();
        let classes = arguments[3].map_or(Ok(&[][..]), |list| self.register_classes(list, constraints))?;
        let clobbers = arguments[4].map_or(Ok(&[][..]), |list| self.clobbers(list))?;
        let declaration = |name: &str| {
            TargetInstruction::new(keep(name), results.len(), sources.len(), properties)
                .with_constraints(constraints)
                .with_variadic(more_results, more_sources)
                .with_classes(classes)
                .with_clobbers(clobbers)
        };
        if names.is_empty() {
            return Err(Diagnostic::new(span, "a `def` of `Instruction` needs a name"));
        }
        for term in names {
            match &term.kind {
                TermKind::Name(text) => {
                    self.define(&Name { text: text.clone(), span: term.span }, Symbol::Record)?;
                    let instruction = declaration(text);
                    self.instructions.insert(instruction.name(), instruction);
                }
                TermKind::Str(list) => {
                    for instruction in list.split_whitespace().map(declaration) {
                        self.instructions.entry(instruction.name()).or_insert(instruction);
                    }
                }
                _ => return Err(Diagnostic::new(term.span, "expected the name of an instruction")),
            }
        }
        Ok(())
    }

    fn register_classes(&mut self, list: &Term, constraints: &[OperandConstraint]) -> Checked<&'static [&'static str]> {
        let Expr::Str(classes) = self.literal(list, &Sort::Str)? else { unreachable!("it is a literal string") };
        let wanted = constraints.iter().filter(|constraint| constraint.is_register()).count();
        let is_name = |class: &str| class.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if classes.split_whitespace().count() != wanted || !classes.split_whitespace().all(is_name) {
            return Err(Diagnostic::new(list.span, format!("expected the names of {wanted} register classes"))
                .with_help("give one for each result and then each operand that is declared as a register"));
        }
        Ok(Vec::from_iter(classes.split_whitespace()).leak())
    }

    pub(super) fn clobbers(&mut self, list: &Term) -> Checked<&'static [&'static str]> {
        Ok(self.register_list(list)?.leak())
    }

    /// The constraints of a list, and whether more operands may follow. A list that is left out allows any.
    fn constraints(&mut self, list: Option<&Term>) -> Checked<(Vec<OperandConstraint>, bool)> {
        let (fixed, is_variadic) = match items(list)? {
            [fixed @ .., Term { kind: TermKind::Name(last), .. }] if last == "vararg" => (fixed, true),
            all => (all, list.is_none()),
        };
        Ok((fixed.iter().map(|term| self.operand_constraint(term)).collect::<Checked<_>>()?, is_variadic))
    }

    pub(super) fn operand_constraint(&mut self, term: &Term) -> Checked<OperandConstraint> {
        if let TermKind::Name(name) = &term.kind {
            if let Some(&(_, constraint)) = CONSTRAINTS.iter().find(|entry| entry.0 == name) {
                return Ok(constraint);
            }
            if self.value_of(name, term.span).is_err() {
                return Err(Diagnostic::unknown(term.span, "kind of operand", name, CONSTRAINTS.map(|entry| entry.0)));
            }
        }
        match self.check(term, &Sort::Type)?.expr.resolved() {
            Expr::Ty(ty) if !ty.is_none() => Ok(OperandConstraint::Type(ty)),
            Expr::Call(Builtin::Pointer, &[Expr::Int(space @ 0..0x100_0000)]) => {
                Ok(OperandConstraint::Pointer(Some(space as u32)))
            }
            _ => Err(Diagnostic::new(term.span, "this type must be written out")
                .with_help("for one that depends on the configuration, write `scalar`, `vector`, `ptr` or `type0`")),
        }
    }
}
