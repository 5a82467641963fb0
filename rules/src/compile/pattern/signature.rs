//! What a pattern knows of an instruction: generic, intrinsic or the target's own.

use gisel_mir::op::*;
use gisel_mir::{
    FloatPredicate, IntPredicate, Intrinsic, Opcode, OperandConstraint, OperandKind, Properties, TargetInstruction,
    Type, TypeClass,
};

use super::Call;
use crate::compile::machine_code::TYPED_OPERAND;
use crate::compile::{Checked, Compiler, Symbol};
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Term, TermKind};
use crate::table::{Expr, Head, Sort, Subject};

/// What may stand at a result or an operand.
#[derive(Clone, Copy)]
pub(super) enum Place {
    /// A register with the type at this index.
    Indexed(usize),
    /// A register of this type.
    Fixed(Expr),
    Register,
    Immediate,
    Predicate,
    /// A register or an immediate.
    Any,
    /// A block, a symbol or the like.
    Other,
}

#[derive(Clone, Copy)]
pub(super) enum Signature {
    Generic(Opcode),
    Intrinsic(Intrinsic),
    Target(TargetInstruction),
    /// A `MachineInstr`, with the place of each result and then of each operand.
    Machine(TargetInstruction, &'static [Place]),
}

/// The place that a type of an intrinsic's declaration stands for, such as `i32`, `v4f16` or `any`.
fn declared_place(name: &str) -> Place {
    let fixed = || {
        let (shape, element) = name.split_at(name.find(['i', 'f'])?);
        let element =
            Type::scalar(element[1..].parse().ok().filter(|bits| (1..=Type::MAX_SCALAR_BITS).contains(bits))?);
        let Some((scalable, lanes)) = shape.split_once('v') else { return shape.is_empty().then_some(element) };
        let lanes = lanes.parse().ok().filter(|lanes| (1..=Type::MAX_LANES).contains(lanes))?;
        Some(if scalable == "nx" { Type::scalable(lanes, element) } else { element.with_lanes(lanes) })
    };
    fixed().map_or(Place::Register, |ty| Place::Fixed(Expr::Ty(ty)))
}

fn constrained_place(constraint: OperandConstraint) -> Place {
    match constraint {
        OperandConstraint::Any => Place::Any,
        OperandConstraint::Immediate => Place::Immediate,
        OperandConstraint::Block => Place::Other,
        OperandConstraint::Type(ty) => Place::Fixed(Expr::Ty(ty)),
        OperandConstraint::TypeIndex(index) => Place::Indexed(index.into()),
        _ => Place::Register,
    }
}

fn generic_place(kind: Option<OperandKind>) -> Place {
    match kind {
        Some(OperandKind::Typed(index)) => Place::Indexed(index),
        Some(OperandKind::Immediate | OperandKind::Integer) => Place::Immediate,
        Some(OperandKind::Predicate) => Place::Predicate,
        _ => Place::Other,
    }
}

impl Signature {
    /// The least number of results and of operands, each with whether there may be more.
    fn counts(self) -> [(usize, bool); 2] {
        match self {
            Signature::Generic(opcode) => [opcode.result_count(), opcode.source_count()],
            Signature::Intrinsic(own) => {
                let fixed = own.arguments().filter(|&name| name != "...").count();
                [(own.results().count(), false), (fixed, own.is_variadic())]
            }
            Signature::Target(own) => {
                let (results, operands) = own.operand_counts();
                let (more_results, more_operands) = own.is_variadic();
                [(results, more_results), (operands, more_operands)]
            }
            Signature::Machine(own, _) => <[usize; 2]>::from(own.operand_counts()).map(|count| (count, false)),
        }
    }

    /// The number of results, which is `wanted` if the instruction may have that many.
    pub(super) fn result_count(self, wanted: Option<usize>) -> usize {
        let [(least, is_variadic), _] = self.counts();
        wanted.filter(|&wanted| is_variadic && wanted >= least).unwrap_or(least)
    }

    pub(super) fn result(self, at: usize) -> Place {
        match self {
            Signature::Generic(opcode) => generic_place(opcode.result_kind(at)),
            Signature::Intrinsic(own) => own.results().nth(at).map_or(Place::Register, declared_place),
            Signature::Target(own) => constrained_place(own.result_constraint(at)),
            Signature::Machine(_, places) => places[at],
        }
    }

    pub(super) fn operand(self, at: usize) -> Place {
        match self {
            Signature::Generic(opcode) => generic_place(opcode.source_kind(at)),
            Signature::Intrinsic(own) if own.immediates().iter().any(|imm| imm.index() == at) => Place::Immediate,
            Signature::Intrinsic(own) => own.arguments().nth(at).map_or(Place::Register, declared_place),
            Signature::Target(own) => constrained_place(own.source_constraint(at)),
            Signature::Machine(own, places) => places[own.operand_counts().0 + at],
        }
    }

    pub(super) fn properties(self) -> Properties {
        match self {
            Signature::Generic(opcode) => opcode.properties(),
            Signature::Intrinsic(own) => own.properties(),
            Signature::Target(own) | Signature::Machine(own, _) => own.properties(),
        }
    }

    pub(super) fn is_float(self, place: Place) -> bool {
        matches!((self, place), (Signature::Generic(opcode), Place::Indexed(index)) if opcode.type_class(index) == TypeClass::Float)
    }

    /// The number of a predicate that is written as in MIR, such as `ult`.
    pub(super) fn predicate(self, term: &Term) -> Option<Expr> {
        let TermKind::Name(name) = &term.kind else { return None };
        let number = match self {
            Signature::Generic(G_ICMP) => IntPredicate::ALL.into_iter().find(|known| known.name() == name)?.number(),
            _ => FloatPredicate::ALL.into_iter().find(|known| known.name() == name)?.number(),
        };
        Some(Expr::Int(number))
    }
}

impl Compiler {
    /// The signature of a call's instruction, if the call has the right number of operands.
    pub(super) fn signature(&self, call: Call<'_>) -> Checked<Signature> {
        let name = call.head.name();
        let signature = match call.head {
            Head::Generic(opcode) if opcode == G_PHI || opcode.is_intrinsic() => {
                return Err(Diagnostic::new(call.span, format!("{name} cannot stand in a pattern")));
            }
            Head::Generic(opcode) => Signature::Generic(opcode),
            Head::Intrinsic(_) => Signature::Intrinsic(*self.intrinsic_named(name).expect("a head is declared")),
            Head::Target(_) => match self.machine_instr(name) {
                Some(record) => {
                    Signature::Machine(self.instructions[name], self.places(self.instructions[name], record.operands))
                }
                None => Signature::Target(self.instructions[name]),
            },
        };
        let [_, (least, is_variadic)] = signature.counts();
        let found = call.operands.len();
        if found < least || (found > least && !is_variadic) {
            let wanted = if is_variadic { format!("at least {least}") } else { least.to_string() };
            return Err(Diagnostic::new(call.span, format!("{name} takes {wanted} operands, not {found}")));
        }
        Ok(signature)
    }

    /// In a pattern an `Immediate` is a constant in a register, so that one proof covers all its values.
    fn places(&self, own: TargetInstruction, operands: &[&str]) -> &'static [Place] {
        let results = own.operand_counts().0;
        let place = |(at, &name): (usize, &&str)| match name {
            TYPED_OPERAND if at < results => constrained_place(own.result_constraint(at)),
            TYPED_OPERAND => constrained_place(own.source_constraint(at - results)),
            _ => self.records.get(name).and_then(|record| record.field("type")).map_or(Place::Other, Place::Fixed),
        };
        Vec::from_iter(operands.iter().enumerate().map(place)).leak()
    }

    fn intrinsic_named(&self, name: &str) -> Option<&Intrinsic> {
        self.intrinsics.iter().rev().find(|intrinsic| intrinsic.name() == name)
    }

    fn declared_head(&self, name: &str) -> Option<Head> {
        let own = self.instructions.get(name).map(|own| Head::Target(own.name()));
        own.or_else(|| self.intrinsic_named(name).map(|intrinsic| Head::Intrinsic(intrinsic.name())))
    }

    pub(super) fn head_of_subject(&self, subject: Subject, span: Span) -> Checked<Head> {
        match subject {
            Subject::Opcode(opcode) => Ok(Head::Generic(opcode)),
            Subject::Intrinsic(name) => self.declared_head(name).ok_or_else(|| {
                Diagnostic::new(span, format!("a pattern needs the declaration of `{name}`"))
                    .with_help("declare it with `Intrinsic<...>` before this line")
            }),
        }
    }

    /// The instruction that a name stands for.
    fn head(&self, name: &str) -> Option<Head> {
        match self.lookup(name) {
            Some(Symbol::Intrinsic(full_name)) => Some(Head::Intrinsic(full_name)),
            Some(Symbol::Value(typed)) if typed.sort == Sort::Opcode => match typed.expr.resolved() {
                Expr::Op(opcode) => Some(Head::Generic(opcode)),
                Expr::Str(declared) => self.declared_head(declared),
                _ => None,
            },
            Some(Symbol::Record) | None if self.instructions.contains_key(name) => self.declared_head(name),
            None if name == "opcode" => self.subject,
            None => Opcode::from_name(name).filter(|opcode| opcode.is_generic()).map(Head::Generic),
            Some(_) => None,
        }
    }

    /// The instruction that a term is. `None` says that it is an expression.
    pub(super) fn instruction<'t>(&self, term: &'t Term) -> Checked<Option<Call<'t>>> {
        let (name, words, types, operands) = match &term.kind {
            TermKind::Call(name, operands) => (name, &[][..], &[][..], operands),
            TermKind::Instruction(own) => (&own.head, &own.flags[..], &own.types[..], &own.operands),
            _ => return Ok(None),
        };
        if let Some(head) = self.head(&name.text) {
            return Ok(Some(Call { span: term.span, head, words, types, operands }));
        }
        match self.lookup(&name.text) {
            Some(Symbol::Value(typed)) if typed.sort == Sort::Opcode => {
                Err(Diagnostic::new(name.span, "this opcode must be written out: it cannot depend on a condition"))
            }
            None if name.text.starts_with(char::is_uppercase) || name.text.starts_with("int_") => {
                let opcodes = Opcode::all().map(|opcode| opcode.name() as &str);
                let known = self.defined_names().chain(self.instructions.keys().copied()).chain(opcodes);
                Err(Diagnostic::unknown(name.span, "instruction", &name.text, known))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn required_call<'t>(&self, term: &'t Term) -> Checked<Call<'t>> {
        self.instruction(term)?.ok_or_else(|| Diagnostic::new(term.span, "expected an instruction with its operands"))
    }
}
