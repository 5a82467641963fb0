//! The left side of a pattern.

use gisel_mir::Properties;
use gisel_mir::op::G_ICMP;

use super::signature::{Place, Signature};
use super::types::{Derived, TypeVariable, Types};
use super::{Call, Operand, Origin, flags, has_word};
use crate::compile::{Checked, Compiler, Symbol, call, keep};
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Name, Term, TermKind};
use crate::table::{Builtin, Expr, Node, Role, Slot, SlotKind, Sort};

const MAX_SLOTS: usize = 64;
/// Every order of the operands is tried, so the cost doubles with each.
const MAX_COMMUTATIVE_NODES: usize = 8;

pub(super) struct Matcher {
    pub(super) slots: Vec<Slot>,
    pub(super) nodes: Vec<Node>,
    pub(super) result_types: Vec<TypeVariable>,
}

impl Matcher {
    /// The order of operands cannot matter to a pattern that takes any, and semantics are read as they are written.
    pub(super) fn settle_commutation(&mut self, role: Role, condition: Expr, span: Span) -> Checked<()> {
        let is_variable =
            |slot: &Slot| matches!(slot.kind, SlotKind::Result | SlotKind::Register | SlotKind::Immediate);
        let takes_any =
            self.nodes.len() == 1 && self.slots.iter().all(is_variable) && matches!(condition, Expr::Bool(true));
        if takes_any || role == Role::Semantics {
            self.nodes[0].commutes = false;
        }
        if self.nodes.iter().filter(|node| node.commutes).count() > MAX_COMMUTATIVE_NODES {
            let problem = format!("a pattern matches at most {MAX_COMMUTATIVE_NODES} commutative instructions");
            return Err(Diagnostic::new(span, problem));
        }
        Ok(())
    }
}

pub(super) struct LeftBuilder<'c> {
    compiler: &'c mut Compiler,
    types: &'c mut Types,
    role: Role,
    slots: Vec<(Slot, TypeVariable, Span)>,
    /// Each after those that it reads.
    nodes: Vec<Node>,
    names: Vec<(Name, u8)>,
    /// The types that slots must have.
    annotations: Vec<(u8, Term)>,
    declared: Vec<(u8, Expr)>,
}

impl<'c> LeftBuilder<'c> {
    pub(super) fn new(compiler: &'c mut Compiler, types: &'c mut Types, role: Role) -> Self {
        let (slots, nodes, names, annotations, declared) = Default::default();
        LeftBuilder { compiler, types, role, slots, nodes, names, annotations, declared }
    }

    /// Compiles the root and what is nested in it, and defines the names of their operands.
    pub(super) fn finish(mut self, root: Call<'_>, result_count: Option<usize>) -> Checked<Matcher> {
        let signature = self.compiler.signature(root)?;
        let results = (0..signature.result_count(result_count)).map(|_| self.slot(SlotKind::Result, root.span));
        let results = results.collect::<Checked<Vec<u8>>>()?;
        self.node(root, &results)?;
        self.nodes.reverse();

        let type_exprs = self.type_exprs(signature);
        for (name, slot) in &self.names {
            let (Slot { kind, .. }, ty, _) = self.slots[usize::from(*slot)];
            let origin = Origin::Slot(*slot, kind, type_exprs[usize::from(*slot)]);
            self.compiler.define(name, Symbol::Operand(Operand { origin, ty }))?;
        }
        for (&(_, variable, span), &ty) in self.slots.iter().zip(&type_exprs) {
            self.types.constrain(variable, Derived::Is(ty), span);
        }
        for (slot, term) in &self.annotations {
            self.declared.push((*slot, self.compiler.check(term, &Sort::Type)?.expr));
        }
        for &(slot, ty) in &self.declared {
            let (_, variable, span) = self.slots[usize::from(slot)];
            self.types.constrain(variable, Derived::Is(ty), span);
        }
        let classified = |at: usize| Slot { class: self.class(at) as u8, ..self.slots[at].0 };
        Ok(Matcher {
            slots: (0..self.slots.len()).map(classified).collect(),
            result_types: results.iter().map(|&slot| self.slots[usize::from(slot)].1).collect(),
            nodes: self.nodes,
        })
    }

    /// The first slot with the type of another.
    fn class(&self, slot: usize) -> usize {
        self.slots.iter().position(|other| self.types.are_one(other.1, self.slots[slot].1)).unwrap_or(slot)
    }

    /// The type of each slot. Those of a generic root are `type0` and so on, so that the legality cache decides them.
    fn type_exprs(&self, signature: Signature) -> Vec<Expr> {
        let root = self.nodes[0];
        let results = root.results.iter().enumerate().map(|(at, &slot)| (slot, signature.result(at)));
        let operands = root.operands.iter().enumerate().map(|(at, &slot)| (slot, signature.operand(at)));
        let places: Vec<(u8, Place)> = results.chain(operands).collect();
        let of_class = |class: usize| {
            let indexed = places.iter().find_map(|&(slot, place)| match (signature, place) {
                (Signature::Generic(_), Place::Indexed(index)) if self.class(slot.into()) == class => Some(index),
                _ => None,
            });
            indexed.map_or_else(|| call(Builtin::TypeOf, [Expr::Int(class as i64)]), Expr::TypeAt)
        };
        (0..self.slots.len()).map(|slot| of_class(self.class(slot))).collect()
    }

    fn slot(&mut self, kind: SlotKind, span: Span) -> Checked<u8> {
        if self.slots.len() == MAX_SLOTS {
            return Err(Diagnostic::new(span, format!("a pattern matches at most {MAX_SLOTS} operands")));
        }
        self.slots.push((Slot { name: "", kind, class: 0 }, self.types.fresh(span), span));
        Ok(self.slots.len() as u8 - 1)
    }

    fn node(&mut self, call: Call<'_>, results: &[u8]) -> Checked<()> {
        let signature = self.compiler.signature(call)?;
        let operands = call.operands.iter().enumerate().map(|(at, term)| self.operand(term, signature, at));
        let operands = operands.collect::<Checked<Vec<u8>>>()?;
        if call.types.len() > results.len() {
            return Err(Diagnostic::new(call.span, format!("{} has {} results", call.head.name(), results.len())));
        }
        self.annotations.extend(results.iter().copied().zip(call.types.iter().cloned()));

        let result_places = results.iter().enumerate().map(|(at, &slot)| (slot, signature.result(at)));
        let operand_places = operands.iter().enumerate().map(|(at, &slot)| (slot, signature.operand(at)));
        let mut indexed = [None; 3];
        for (slot, place) in result_places.chain(operand_places) {
            let variable = self.slots[usize::from(slot)].1;
            match place {
                Place::Indexed(index) => self.types.unify(*indexed[index].get_or_insert(variable), variable),
                Place::Fixed(ty) => self.declared.push((slot, ty)),
                _ => {}
            }
        }
        self.nodes.push(Node {
            head: call.head,
            flags: flags(call.words, &["one_use"])?,
            has_one_use: has_word(call.words, "one_use"),
            commutes: signature.properties().contains(Properties::COMMUTATIVE)
                || matches!(signature, Signature::Generic(G_ICMP)),
            results: results.to_vec().leak(),
            operands: operands.leak(),
        });
        Ok(())
    }

    fn operand(&mut self, term: &Term, signature: Signature, at: usize) -> Checked<u8> {
        self.compiler.spend(term.span)?;
        let place = signature.operand(at);
        if let (Place::Predicate, Some(predicate)) = (place, signature.predicate(term)) {
            return self.slot(SlotKind::FixedImmediate(predicate), term.span);
        }
        if let Some(call) = self.compiler.instruction(term)? {
            return self.nested(call, place);
        }
        match &term.kind {
            TermKind::Name(text) if !self.compiler.is_integer(text) => {
                self.variable(&Name { text: text.clone(), span: term.span }, None, place)
            }
            TermKind::Named(name, inner) => {
                let slot = self.nested(self.compiler.required_call(inner)?, place)?;
                Ok(self.name(name, slot))
            }
            TermKind::Annotated(name, annotation) => self.annotated(name, annotation, place),
            _ => self.literal(term, signature, place),
        }
    }

    fn annotated(&mut self, name: &Name, annotation: &Term, place: Place) -> Checked<u8> {
        let kind = match (&annotation.kind, place) {
            (TermKind::Name(word), Place::Immediate | Place::Predicate | Place::Any) if word == "imm" => {
                SlotKind::Immediate
            }
            (TermKind::Name(word), Place::Immediate) if word == "const" => SlotKind::Immediate,
            (_, Place::Immediate | Place::Predicate | Place::Other) => {
                return Err(Diagnostic::new(annotation.span, "this operand is no register, so it has no type"));
            }
            (TermKind::Name(word), _) if word == "imm" => {
                return Err(Diagnostic::new(annotation.span, "this operand is a register").with_help("write `const`"));
            }
            (TermKind::Name(word), _) if word == "const" => SlotKind::Constant,
            _ => {
                let slot = self.variable(name, None, place)?;
                self.annotations.push((slot, annotation.clone()));
                return Ok(slot);
            }
        };
        self.variable(name, Some(kind), place)
    }

    /// A name that comes twice is one operand.
    fn variable(&mut self, name: &Name, annotated: Option<SlotKind>, place: Place) -> Checked<u8> {
        let kind = annotated.unwrap_or(match place {
            Place::Immediate | Place::Predicate => SlotKind::Immediate,
            Place::Any if name.text == "_" => SlotKind::Any,
            Place::Other => SlotKind::Any,
            _ => SlotKind::Register,
        });
        let Some(&(_, slot)) = self.names.iter().find(|known| known.0.text == name.text) else {
            let slot = self.slot(kind, name.span)?;
            return Ok(if name.text == "_" { slot } else { self.name(name, slot) });
        };
        match (self.slots[usize::from(slot)].0.kind, kind) {
            (SlotKind::Register | SlotKind::Result | SlotKind::Constant, SlotKind::Register)
            | (SlotKind::Constant, SlotKind::Constant)
            | (SlotKind::Immediate, SlotKind::Immediate)
            | (SlotKind::Any, SlotKind::Any) => Ok(slot),
            _ => Err(Diagnostic::new(
                name.span,
                format!("`{}` is another kind of operand where it first stands", name.text),
            )),
        }
    }

    fn name(&mut self, name: &Name, slot: u8) -> u8 {
        self.slots[usize::from(slot)].0.name = keep(&name.text);
        self.names.push((name.clone(), slot));
        slot
    }

    fn literal(&mut self, term: &Term, signature: Signature, place: Place) -> Checked<u8> {
        let value = self.compiler.check(term, &Sort::Int)?.expr;
        let kind = match place {
            Place::Other => return Err(Diagnostic::new(term.span, "this operand is no number")),
            Place::Immediate | Place::Predicate | Place::Any => SlotKind::FixedImmediate(value),
            _ if signature.is_float(place) => SlotKind::FloatLiteral(value),
            _ => SlotKind::Literal(value),
        };
        self.slot(kind, term.span)
    }

    /// The right side is built where the root stands, so what is nested must not care where it runs.
    fn nested(&mut self, call: Call<'_>, place: Place) -> Checked<u8> {
        let signature = self.compiler.signature(call)?;
        let effects = Properties::SIDE_EFFECTS | Properties::LOADS | Properties::STORES | Properties::CONVERGENT;
        let name = call.head.name();
        let problem = match place {
            Place::Immediate | Place::Predicate | Place::Other => "this operand is no register".to_owned(),
            _ if self.role == Role::Semantics => "semantics cannot depend on what defines an operand".to_owned(),
            _ if signature.result_count(Some(1)) != 1 => {
                format!("{name} does not have one result, so it cannot be nested")
            }
            _ if signature.properties().intersects(effects) => format!("{name} has effects, so it cannot be nested"),
            _ => {
                let slot = self.slot(SlotKind::Result, call.span)?;
                return self.node(call, &[slot]).map(|()| slot);
            }
        };
        Err(Diagnostic::new(call.span, problem))
    }
}
