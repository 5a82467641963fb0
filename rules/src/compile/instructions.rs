//! Declarations of a target's own instructions.

use gisel_mir::{MirOperand, OperandConstraint, Properties, RegFlags, TargetInstruction};

use super::calls::single_name;
use super::declaration::match_arguments;
use super::expression::Typed;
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

fn is_name(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// `mir` must have a `_` for each operand, but must name those that `classes` puts in physical registers.
fn check_mir_operands(declared: &TargetInstruction) -> Result<(), String> {
    let (results, sources) = declared.operand_counts();
    let results = (0..results).map(|at| (declared.result_constraint(at), true));
    let all = results.chain((0..sources).map(|at| (declared.source_constraint(at), false)));
    let mut placeholders = sources;
    for ((constraint, is_result), class) in all.filter(|own| own.0.is_register()).zip(declared.classes()) {
        let Some(register) = class.strip_prefix('$') else { continue };
        let mut physical = declared.mir_operands().iter().filter_map(|own| own.physical());
        if !physical.any(|(name, flags)| name == register && flags.contains(RegFlags::DEF) == is_result) {
            return Err(format!("`mir` must {} `{class}`", if is_result { "define" } else { "use" }));
        }
        if !matches!(constraint, OperandConstraint::Type(_)) {
            return Err(format!("the value in `{class}` needs one type, such as `s32`"));
        }
        placeholders -= usize::from(!is_result);
    }
    let given = declared.mir_operands().iter().filter(|&&own| own == MirOperand::Declared).count();
    match declared.mir_operands().is_empty() || given == placeholders {
        true => Ok(()),
        false => Err(format!("`mir` must have {placeholders} of `_`, and has {given}")),
    }
}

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
        let parameters = ["results", "operands", "properties", "classes", "clobbers", "mir", "name"];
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
        let mir_operands = arguments[5].map_or(Ok(&[][..]), |list| self.mir_operands(list))?;
        let declaration = |name: &str| {
            TargetInstruction::new(keep(name), results.len(), sources.len(), properties)
                .with_constraints(constraints)
                .with_variadic(more_results, more_sources)
                .with_classes(classes)
                .with_clobbers(clobbers)
                .with_mir_operands(mir_operands)
        };
        check_mir_operands(&declaration("")).map_err(|problem| Diagnostic::new(parent.class.span, problem))?;
        if names.is_empty() {
            return Err(Diagnostic::new(span, "a `def` of `Instruction` needs a name"));
        }
        if let Some(spelling) = arguments[6] {
            let Expr::Str(spelled) = self.literal(spelling, &Sort::Str)? else {
                unreachable!("it is a literal string")
            };
            if !is_name(spelled) || self.instructions.insert(spelled, declaration(spelled)).is_some() {
                return Err(Diagnostic::new(spelling.span, format!("`{spelled}` is no name for a new instruction")));
            }
            let (text, span) = single_name(span, names, "Instruction")?;
            let instruction = Symbol::Value(Typed::leaf(Expr::Str(spelled), Sort::Opcode));
            return self.define(&Name { text: text.to_owned(), span }, instruction);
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
        let is_class = |word: &str| is_name(word.strip_prefix('$').unwrap_or(word));
        if classes.split_whitespace().count() != wanted || !classes.split_whitespace().all(is_class) {
            return Err(Diagnostic::new(list.span, format!("expected the names of {wanted} register classes"))
                .with_help("give one for each result and then each operand that is declared as a register"));
        }
        Ok(Vec::from_iter(classes.split_whitespace()).leak())
    }

    /// Reads a list such as `"_, $noreg, _, 14, implicit-def $flags"`.
    fn mir_operands(&mut self, list: &Term) -> Checked<&'static [MirOperand]> {
        let Expr::Str(text) = self.literal(list, &Sort::Str)? else { unreachable!("it is a literal string") };
        let register = |word: &'static str| word.strip_prefix('$').filter(|name| is_name(name));
        let operand = |item: &'static str| match Vec::from_iter(item.split_whitespace())[..] {
            ["_"] => Some(MirOperand::Declared),
            ["def", word] => register(word).map(MirOperand::Def),
            ["implicit", word] => register(word).map(MirOperand::Implicit),
            ["implicit-def", word] => register(word).map(MirOperand::ImplicitDef),
            [word] => word.parse().ok().map(MirOperand::Immediate).or(register(word).map(MirOperand::Register)),
            _ => None,
        };
        let operands: Option<Vec<MirOperand>> = text.split(',').map(operand).collect();
        operands.map(|all| &*all.leak()).ok_or_else(|| {
            Diagnostic::new(list.span, "expected a list of operands").with_help(
                "each is `_` for a declared operand, a number, or a `$register`, perhaps after `def`, `implicit` or `implicit-def`",
            )
        })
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
