//! Declarations of a target's own instructions and of its physical registers.

use gisel_mir::{InstructionSet, OperandConstraint, PhysRegs, Properties, TargetInstruction};

use super::declaration::match_arguments;
use super::intrinsic::{items, property};
use super::{Checked, Compiler, Symbol, keep};
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::{Name, Parent, Term, TermKind};
use crate::table::{Builtin, Expr, Sort};

/// The most registers that one `def` may declare.
const MAX_REGISTERS: usize = 4096;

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

fn properties(list: Option<&Term>) -> Checked<Properties> {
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
        let classes = arguments[3].map_or(Ok(""), |list| self.register_classes(list, constraints))?;
        let clobbers = arguments[4].map_or(Ok(""), |list| self.clobbers(list))?;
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

    fn register_classes(&mut self, list: &Term, constraints: &[OperandConstraint]) -> Checked<&'static str> {
        let Expr::Str(classes) = self.literal(list, &Sort::Str)? else { unreachable!("it is a literal string") };
        let wanted = constraints.iter().filter(|constraint| constraint.is_register()).count();
        let is_name = |class: &str| class.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if classes.split_whitespace().count() != wanted || !classes.split_whitespace().all(is_name) {
            return Err(Diagnostic::new(list.span, format!("expected the names of {wanted} register classes"))
                .with_help("give one for each result and then each operand that is declared as a register"));
        }
        Ok(classes)
    }

    fn clobbers(&mut self, list: &Term) -> Checked<&'static str> {
        Ok(keep(&self.register_list(list)?.names().collect::<Vec<_>>().join(" ")))
    }

    /// The constraints of a list, and whether more operands may follow. A list that is left out allows any.
    fn constraints(&mut self, list: Option<&Term>) -> Checked<(Vec<OperandConstraint>, bool)> {
        let (fixed, is_variadic) = match items(list)? {
            [fixed @ .., Term { kind: TermKind::Name(last), .. }] if last == "vararg" => (fixed, true),
            all => (all, list.is_none()),
        };
        Ok((fixed.iter().map(|term| self.operand_constraint(term)).collect::<Checked<_>>()?, is_variadic))
    }

    fn operand_constraint(&mut self, term: &Term) -> Checked<OperandConstraint> {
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

    pub(super) fn registers_def(&mut self, parent: &Parent) -> Checked<Symbol> {
        let parameters = ["names", "within", "offset", "bits", "alias_of"];
        let arguments = match_arguments(&parent.class, &parent.arguments, &parameters, 1)?;
        let declared = InstructionSet::default().with_registers(self.registers.clone().leak());
        let (Some(names), outer) = (arguments[0], arguments[1].or(arguments[4])) else { return Ok(Symbol::Record) };
        let mut registers = self.register_list(names)?;
        if let Some(twice) = registers.names().find(|name| declared.register(name).is_some()) {
            return Err(Diagnostic::new(names.span, format!("the register `{twice}` is declared twice")));
        }
        if let (Some(_), Some(alias_of)) = (arguments[1], arguments[4]) {
            return Err(Diagnostic::new(alias_of.span, "give `within` or `alias_of`, not both"));
        }
        if let Some(outer) = outer {
            let wholes = self.register_list(outer)?;
            if let Some(unknown) = wholes.names().find(|name| declared.register(name).is_none()) {
                return Err(Diagnostic::new(outer.span, format!("no earlier `def` declares the register `{unknown}`")));
            }
            let offset = self.count(arguments[2])? as u32;
            let bits = self.count(arguments[3])? as u32;
            let count = registers.names().count();
            let whole_count = wholes.names().count();
            if count != whole_count && (bits == 0 || !count.is_multiple_of(whole_count)) {
                return Err(Diagnostic::new(
                    outer.span,
                    format!("there are {count} registers for these {whole_count}"),
                )
                .with_help("give one for each, or the same number for each and their width in `bits`"));
            }
            registers = match arguments[4] {
                Some(_) => registers.alias_of(wholes.list()),
                None => registers.within(wholes.list(), offset, bits),
            };
        }
        self.registers.push(registers);
        Ok(Symbol::Record)
    }

    fn register_list(&mut self, term: &Term) -> Checked<PhysRegs> {
        let Expr::Str(text) = self.literal(term, &Sort::Str)? else { unreachable!("it is a literal string") };
        let list = PhysRegs::new(keep(&text.split_whitespace().collect::<Vec<_>>().join(" ")));
        if !(1..=MAX_REGISTERS).contains(&list.names().take(MAX_REGISTERS + 1).count()) {
            return Err(Diagnostic::new(term.span, format!("expected 1 to {MAX_REGISTERS} registers")));
        }
        match list.names().find(|name| !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')) {
            Some(bad) => Err(Diagnostic::new(term.span, format!("`{bad}` is no name of a register"))
                .with_help("write names without `$`, and a run of them as `r{0..8}`")),
            None => Ok(list),
        }
    }
}
