//! The right side of a pattern.

use gisel_mir::op::*;
use gisel_mir::{Opcode, Properties, Type, TypeClass};

use super::signature::{Place, Signature};
use super::types::{Derived, TypeVariable, Types};
use super::{Call, Operand, Origin, flags, has_word};
use crate::compile::expression::Typed;
use crate::compile::{Checked, Compiler, Scope, Symbol, call};
use crate::legality::query::is_secondary;
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Fragment, Right, Term, TermKind};
use crate::table::{Build, Builtin, Expr, Head, RightSide, SlotKind, Sort, Source};

const MAX_STEPS: usize = 256;
const MAX_FRAGMENT_DEPTH: usize = 16;

/// What a term of the right side gives.
#[derive(Clone)]
enum Given {
    Operand(Operand),
    /// A number, a type or an opcode.
    Value(Typed),
}

#[derive(Clone, Copy)]
enum Argument {
    Operand(Operand),
    Immediate(Expr),
}

/// A [`Build`] whose types are not yet known.
struct Pending {
    build: Build,
    types: Vec<TypeVariable>,
    arguments: Vec<Argument>,
}

pub(super) struct RightBuilder<'c> {
    compiler: &'c mut Compiler,
    types: &'c mut Types,
    steps: Vec<Pending>,
    built: u16,
    /// The fragments that are being expanded, the outermost first.
    open_fragments: Vec<String>,
}

impl From<Given> for Symbol {
    fn from(given: Given) -> Symbol {
        match given {
            Given::Operand(operand) => Symbol::Operand(operand),
            Given::Value(typed) => Symbol::Value(typed),
        }
    }
}

fn wrong_count(span: Span, found: usize, wanted: usize) -> Diagnostic {
    Diagnostic::new(span, format!("this gives {found} values, not {wanted}"))
}

impl<'c> RightBuilder<'c> {
    pub(super) fn new(compiler: &'c mut Compiler, types: &'c mut Types) -> Self {
        RightBuilder { compiler, types, steps: Vec::new(), built: 0, open_fragments: Vec::new() }
    }

    /// The right side, and the equalities of types that it needs.
    pub(super) fn finish(mut self, right: &Right, result_types: &[TypeVariable]) -> Checked<(RightSide, Vec<Expr>)> {
        let span = right.result.span;
        let given = self.block(right, result_types.len())?;
        let results = given.into_iter().map(|given| self.register(given, false, span)).collect::<Checked<Vec<_>>>()?;
        results.iter().zip(result_types).for_each(|(result, &ty)| self.types.unify(result.ty, ty));
        let equalities = self.types.solve()?;

        let source = |argument: Argument| match argument {
            Argument::Immediate(value) => Source::Immediate(value),
            Argument::Operand(Operand { origin, ty }) => match origin {
                Origin::Slot(slot, ..) => Source::Slot(slot),
                Origin::Built(index) => Source::Built(index),
                Origin::Constant(value) => Source::Constant(self.types.of(ty), value),
                Origin::Float(value) => Source::Float(self.types.of(ty), value),
            },
        };
        let typed = |step: &Pending| Build {
            types: Vec::from_iter(step.types.iter().map(|&ty| self.types.of(ty))).leak(),
            operands: Vec::from_iter(step.arguments.iter().copied().map(source)).leak(),
            ..step.build
        };
        let steps = Vec::from_iter(self.steps.iter().map(typed)).leak();
        let results = Vec::from_iter(results.into_iter().map(Argument::Operand).map(source)).leak();
        Ok((RightSide { steps, results }, equalities))
    }

    fn block(&mut self, right: &Right, count: usize) -> Checked<Vec<Given>> {
        for (names, term) in &right.statements {
            for (name, given) in names.iter().zip(self.values(term, names.len())?).filter(|pair| pair.0.text != "_") {
                self.compiler.define(name, given.into())?;
            }
        }
        self.values(&right.result, count)
    }

    /// The `count` values of a term.
    fn values(&mut self, term: &Term, count: usize) -> Checked<Vec<Given>> {
        self.compiler.spend(term.span)?;
        let symbol = match &term.kind {
            TermKind::Name(name) => self.compiler.lookup(name).cloned(),
            TermKind::Call(name, _) => self.compiler.lookup(&name.text).cloned(),
            _ => None,
        };
        let values = match (&term.kind, symbol) {
            (TermKind::Name(_), Some(Symbol::Operand(operand))) => vec![Given::Operand(operand)],
            (TermKind::Call(_, arguments), Some(Symbol::Fragment(fragment))) => {
                self.fragment(&fragment, arguments, count, term.span)?
            }
            (TermKind::Tuple(fields), _) => fields.iter().map(|field| self.value(field)).collect::<Checked<_>>()?,
            _ => match self.compiler.instruction(term)? {
                Some(call) => self.instruction(call, count)?.into_iter().map(Given::Operand).collect(),
                None => vec![Given::Value(self.compiler.infer(term)?)],
            },
        };
        if values.len() == count { Ok(values) } else { Err(wrong_count(term.span, values.len(), count)) }
    }

    fn value(&mut self, term: &Term) -> Checked<Given> {
        self.values(term, 1).map(|mut values| values.remove(0))
    }

    /// A fragment sees the top level and its parameters, and not the place where it is used.
    fn fragment(&mut self, fragment: &Fragment, arguments: &[Term], count: usize, span: Span) -> Checked<Vec<Given>> {
        let name = &fragment.name.text;
        let wanted = fragment.parameters.len();
        if arguments.len() != wanted {
            return Err(Diagnostic::new(span, format!("`{name}` takes {wanted} arguments, not {}", arguments.len())));
        }
        if self.open_fragments.contains(name) {
            return Err(Diagnostic::new(span, format!("the fragment `{name}` uses itself")));
        }
        if self.open_fragments.len() == MAX_FRAGMENT_DEPTH {
            return Err(Diagnostic::new(span, format!("fragments nest more than {MAX_FRAGMENT_DEPTH} deep")));
        }
        let mut scope = Scope::default();
        for (parameter, argument) in fragment.parameters.iter().zip(arguments) {
            scope.insert(parameter.text.clone(), self.value(argument)?.into());
        }
        let outer = self.compiler.scopes.split_off(1);
        self.compiler.scopes.push(scope);
        self.open_fragments.push(name.clone());
        let values = self.block(&fragment.body, count);
        self.open_fragments.pop();
        self.compiler.scopes.splice(1.., outer);
        values
    }

    fn integer(given: Given, span: Span) -> Checked<Expr> {
        match given {
            Given::Value(Typed { expr, sort: Sort::Int | Sort::Unknown, .. }) => Ok(expr),
            Given::Value(typed) => {
                Err(Diagnostic::new(span, format!("expected an operand or int, found {}", typed.sort)))
            }
            Given::Operand(operand) => operand.number().ok_or_else(|| {
                Diagnostic::new(span, "this must be a number, and it is a register")
                    .with_help("to match a constant, write `c: const` on the left side")
            }),
        }
    }

    /// A number becomes a constant of whatever type is needed.
    fn register(&mut self, given: Given, is_float: bool, span: Span) -> Checked<Operand> {
        match given {
            Given::Operand(Operand { origin: Origin::Slot(_, SlotKind::Any, _), .. }) => {
                Err(Diagnostic::new(span, "this operand is no register"))
            }
            Given::Operand(operand) if !matches!(operand.origin, Origin::Slot(_, SlotKind::Immediate, _)) => {
                Ok(operand)
            }
            _ => {
                let value = Self::integer(given, span)?;
                let origin = if is_float { Origin::Float(value) } else { Origin::Constant(value) };
                Ok(Operand { origin, ty: self.types.fresh(span) })
            }
        }
    }

    fn argument(&mut self, term: &Term, signature: Signature, place: Place) -> Checked<Argument> {
        if let (Place::Predicate, Some(predicate)) = (place, signature.predicate(term)) {
            return Ok(Argument::Immediate(predicate));
        }
        match (place, self.value(term)?) {
            (Place::Immediate | Place::Predicate, given) | (Place::Any, given @ Given::Value(_)) => {
                Self::integer(given, term.span).map(Argument::Immediate)
            }
            (Place::Any, Given::Operand(operand)) => Ok(Argument::Operand(operand)),
            (Place::Other, Given::Operand(operand @ Operand { origin: Origin::Slot(_, SlotKind::Any, _), .. })) => {
                Ok(Argument::Operand(operand))
            }
            (Place::Other, _) => Err(Diagnostic::new(term.span, "expected a block or a symbol from the left side")),
            (_, given) => self.register(given, signature.is_float(place), term.span).map(Argument::Operand),
        }
    }

    /// `G_CONSTANT<TYPE>(value)` gives a number its type, which may be a vector.
    fn constant(&mut self, call: Call<'_>) -> Checked<Operand> {
        let value = Self::integer(self.value(&call.operands[0])?, call.operands[0].span)?;
        let origin =
            if call.head == Head::Generic(G_FCONSTANT) { Origin::Float(value) } else { Origin::Constant(value) };
        let ty = self.types.fresh(call.span);
        for term in call.types {
            self.types.constrain(ty, Derived::Is(self.compiler.check(term, &Sort::Type)?.expr), term.span);
        }
        Ok(Operand { origin, ty })
    }

    fn instruction(&mut self, call: Call<'_>, wanted: usize) -> Checked<Vec<Operand>> {
        let signature = self.compiler.signature(call)?;
        if matches!(call.head, Head::Generic(G_CONSTANT | G_FCONSTANT)) {
            return Ok(vec![self.constant(call)?]);
        }
        let arguments =
            call.operands.iter().enumerate().map(|(at, term)| self.argument(term, signature, signature.operand(at)));
        let arguments = arguments.collect::<Checked<Vec<_>>>()?;
        let count = signature.result_count(Some(wanted));
        if self.steps.len() == MAX_STEPS || count > MAX_STEPS / 2 {
            return Err(Diagnostic::new(call.span, format!("a pattern builds at most {MAX_STEPS} instructions")));
        }
        let types: Vec<TypeVariable> = (0..count).map(|_| self.types.fresh(call.span)).collect();
        self.infer(call, signature, &types, &arguments)?;

        let build = Build {
            head: call.head,
            flags: flags(call.words, &["keep_flags", "aligned"])?,
            keeps_flags: has_word(call.words, "keep_flags"),
            is_aligned: has_word(call.words, "aligned"),
            types: &[],
            operands: &[],
        };
        let results =
            (self.built..).zip(&types).map(|(index, &ty)| Operand { origin: Origin::Built(index), ty }).collect();
        self.built += count as u16;
        self.steps.push(Pending { build, types, arguments });
        Ok(results)
    }

    /// Notes all that an instruction says of the types of its results and operands.
    fn infer(
        &mut self,
        call: Call<'_>,
        signature: Signature,
        results: &[TypeVariable],
        arguments: &[Argument],
    ) -> Checked<()> {
        let registers = arguments.iter().enumerate().filter_map(|(at, argument)| match argument {
            Argument::Operand(operand) => Some((operand.ty, signature.operand(at), call.operands[at].span)),
            Argument::Immediate(_) => None,
        });
        let first_operand = registers.clone().next().map(|register| register.0);
        let result_places = results.iter().enumerate().map(|(at, &ty)| (ty, signature.result(at), call.span));
        let mut indexed = [None; 3];
        for (variable, place, span) in result_places.chain(registers) {
            match place {
                Place::Indexed(index) => self.types.unify(*indexed[index].get_or_insert(variable), variable),
                Place::Fixed(ty) => self.types.constrain(variable, Derived::Is(ty), span),
                _ => {}
            }
        }
        if call.types.len() > results.len() {
            return Err(Diagnostic::new(call.span, format!("{} has {} results", call.head.name(), results.len())));
        }
        for (&result, term) in results.iter().zip(call.types) {
            let ty = self.compiler.check(term, &Sort::Type)?.expr;
            // A conversion of each lane names the element, and keeps the number of lanes.
            let converted = first_operand.filter(|&operand| {
                signature.properties().contains(Properties::LANEWISE)
                    && !self.types.are_one(operand, result)
                    && call.head != Head::Generic(G_SELECT)
            });
            self.types.constrain(
                result,
                converted.map_or(Derived::Is(ty), |operand| Derived::Shaped(operand, ty)),
                term.span,
            );
        }
        match (signature, indexed, first_operand) {
            (Signature::Generic(opcode), [Some(first), Some(second), third], _) => {
                self.defaults(opcode, first, second, third)
            }
            (Signature::Generic(_), ..) | (.., None) => {}
            (.., Some(operand)) => {
                results.iter().for_each(|&result| self.types.default_to(result, Derived::SameAs(operand)))
            }
        }
        Ok(())
    }

    /// A boolean has one bit, an amount or a count has the type of its value, and an index is as wide as a pointer.
    fn defaults(&mut self, opcode: Opcode, first: TypeVariable, second: TypeVariable, third: Option<TypeVariable>) {
        for (index, own, other) in [(0, first, second), (1, second, first)] {
            if opcode.type_class(index) == TypeClass::Boolean {
                self.types.default_to(own, Derived::Shaped(other, Expr::Ty(Type::S1)));
            } else if is_secondary(opcode, index) {
                self.types.default_to(own, Derived::SameAs(other));
            }
        }
        let pointer_bits = call(Builtin::Bits, [call(Builtin::Pointer, [Expr::Int(0)])]);
        let offset = Derived::Is(call(Builtin::Scalar, [pointer_bits]));
        match (opcode, third) {
            (G_EXTRACT_VECTOR_ELT, Some(index)) => {
                self.types.default_to(first, Derived::ElementOf(second));
                self.types.default_to(index, offset);
            }
            (G_INSERT_VECTOR_ELT, Some(index)) => {
                self.types.default_to(second, Derived::ElementOf(first));
                self.types.default_to(index, offset);
            }
            (G_PTR_ADD | G_PTRMASK, _) => self.types.default_to(second, offset),
            (G_SPLAT_VECTOR | G_BUILD_VECTOR, _) => self.types.default_to(second, Derived::ElementOf(first)),
            _ if opcode.reduced_by().is_some() => self.types.default_to(first, Derived::ElementOf(second)),
            _ => {}
        }
    }
}
