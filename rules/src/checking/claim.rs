//! A pattern as two functions, of which the second must refine the first.
//!
//! Both take the unknown constants, then the operands, and then for each operand the lanes that are poison. The first
//! has undefined behaviour where the pattern's condition is false, which excuses the second.

use std::fmt;

use gisel_mir::op::*;
use gisel_mir::{Block, Builder, Function, Operand, OperandConstraint, OperandKind, Reg, Regs, Type, TypeClass};

use super::instances::Instance;
use super::symbolic::Translator;
use crate::evaluate::{Evaluator, Memo, Value};
use crate::pattern::matching::{Bindings, literal_value};
use crate::pattern::plan::{Plan, describe, operation};
use crate::table::{Head, Node, Role, SlotKind};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

/// The operands of a function under construction.
struct Inputs {
    bindings: Bindings<'static>,
    /// For each slot, its value before any lane is poisoned. A constant is one lane.
    clean: Vec<Option<Reg>>,
    blocks: Vec<Block>,
}

fn poison(b: &Builder<'_>, ty: Type) -> Reg {
    let integers = ty.as_integers();
    let too_far = b.constant(integers.with_element_bits(32), ty.element_bits());
    b.bitcast(ty, b.raw(G_SHL, integers, &[b.constant(integers, 1).into(), too_far.into()]))
}

fn poisoned_if(b: &Builder<'_>, condition: Reg, x: Reg) -> Reg {
    b.raw(G_SELECT, b.ty(x), &[condition.into(), poison(b, b.ty(x)).into(), x.into()])
}

/// A division by zero is undefined behaviour.
fn assume(b: &Builder<'_>, condition: Reg) {
    b.raw(G_UDIV, Type::S8, &[b.constant(Type::S8, 1).into(), b.zext(Type::S8, condition).into()]);
}

fn in_every_lane(b: &Builder<'_>, ty: Type, lane: Reg) -> Reg {
    let lane = b.bitcast(ty.element(), lane);
    if ty.is_vector() { b.splat(ty, lane) } else { lane }
}

impl Instance<'_> {
    /// The left and the right side of one of [`Instance::cases`]. The error says why they cannot be written.
    pub fn functions(&self) -> Result<[Function; 2], &'static str> {
        Ok([self.side(Side::Left)?, self.side(Side::Right)?])
    }

    /// Two functions that are equal only if the condition is false for all inputs.
    pub fn contradiction(&self) -> Result<[Function; 2], &'static str> {
        self.implication(|b, _| b.constant(Type::S1, 1))
    }

    /// If [`Instance::cases`] chooses constants, two functions that are equal only if the condition allows no others.
    pub fn bound_on_constants(&self) -> Option<Result<[Function; 2], &'static str>> {
        let chosen: Vec<usize> =
            self.open_constants().filter(|&slot| self.bindings.pattern.needs_value_of(slot)).collect();
        let is_larger = |b: &Builder<'_>, inputs: &Inputs| {
            let constants = chosen.iter().filter_map(|&slot| inputs.clean[slot]);
            let exceeds =
                constants.map(|value| b.ugt(b.zext(Type::scalar(b.bits(value).max(32)), value), self.widest()));
            exceeds.fold(b.constant(Type::S1, 0), |any, next| b.or(any, next))
        };
        (!chosen.is_empty()).then(|| self.implication(is_larger))
    }

    /// Whether the target can do what a case emits, where the pattern asks for that.
    pub fn is_doable(&self) -> bool {
        let mut memo = Memo::default();
        self.bindings.pattern.role != Role::Rewrite
            || self
                .plan(&mut memo)
                .is_some_and(|plan| Evaluator::new(self.config, &mut memo).can_do_plan(&plan, &self.bindings.query))
    }

    /// The names of the parameters of its functions.
    pub fn parameter_names(&self) -> Vec<String> {
        let name = |slot: usize| {
            Some(self.bindings.pattern.left.slots[slot].name).filter(|name| !name.is_empty()).unwrap_or("_")
        };
        let values = self.open_constants().chain(self.registers()).map(|slot| name(slot).to_owned());
        values.chain(self.registers().map(|slot| format!("the poison lanes of {}", name(slot)))).collect()
    }

    fn registers(&self) -> impl Iterator<Item = usize> + use<> {
        let slots = self.bindings.pattern.left.slots.iter().enumerate();
        slots.filter(|(_, slot)| matches!(slot.kind, SlotKind::Register)).map(|register| register.0)
    }

    fn function(
        &self,
        body: impl FnOnce(&Builder<'_>, Inputs) -> Result<Regs, &'static str>,
    ) -> Result<Function, &'static str> {
        let mut function = Function::new("pattern", self.config.target_info().clone());
        let b = Builder::new(&mut function);
        let inputs = self.inputs(&b)?;
        let blocks = inputs.blocks.clone();
        let results = body(&b, inputs)?;
        if blocks.is_empty() {
            b.ret(results);
        } else {
            // The result of a branch is where it goes.
            let next = b.new_block();
            b.br(next);
            for (number, block) in (0..).zip([next].into_iter().chain(blocks)) {
                b.switch_to(block);
                b.ret([b.constant(Type::S8, number)]);
            }
        }
        drop(b);
        Ok(function)
    }

    /// The claim that `is_broken` is false wherever the condition holds.
    fn implication(&self, is_broken: impl Fn(&Builder<'_>, &Inputs) -> Reg) -> Result<[Function; 2], &'static str> {
        let assumed = self.function(|b, inputs| {
            let mut memo = Memo::default();
            assume(b, Translator::new(b, self, &inputs.clean, &mut memo).condition());
            Ok(Regs::from_slice(&[b.constant(Type::S1, 0)]))
        });
        Ok([assumed?, self.function(|b, inputs| Ok(Regs::from_slice(&[is_broken(b, &inputs)])))?])
    }

    fn side(&self, side: Side) -> Result<Function, &'static str> {
        self.function(|b, mut inputs| {
            let nodes = self.bindings.pattern.left.nodes;
            self.emit_nested(b, &mut inputs.bindings)?;
            // Another user may read a frozen value, and both sides must agree with what that one sees.
            let shared = nodes[1..].iter().filter(|node| node.head == Head::Generic(G_FREEZE) && !node.has_one_use);
            let frozen: Regs =
                shared.filter_map(|node| inputs.bindings.slots[usize::from(node.results[0])].operand?.reg()).collect();
            let with_frozen = |results: Regs| results.into_iter().chain(frozen.iter().copied()).collect();
            let mut memo = Memo::default();
            let mut evaluator = Evaluator::new(self.config, &mut memo).with_slots(&self.bindings);
            let plan = Plan::new(&inputs.bindings, self.config, &mut evaluator).filter(Plan::is_bound);
            let plan = plan.ok_or("an operand of its right side is not known")?;
            let mut translator = Translator::new(b, self, &inputs.clean, &mut memo);
            if side == Side::Right {
                // Where a constant could not be followed, it is poison, which no proof gets past.
                return Ok(with_frozen(plan.build_verbatim(b, &mut |ty, value| {
                    let number = translator.number(value);
                    let lane = poisoned_if(b, number.is_inexact, b.sext(ty.element().as_integers(), number.value));
                    in_every_lane(b, ty, lane)
                })));
            }
            assume(b, translator.condition());
            for value in plan.symbolic_constants() {
                let number = translator.number(value);
                assume(b, b.or(number.is_defined, number.is_inexact));
            }
            self.emit(b, &nodes[0], &inputs.bindings, true).map(with_frozen)
        })
    }

    fn emit_nested(&self, b: &Builder<'_>, bindings: &mut Bindings<'static>) -> Result<(), &'static str> {
        for node in bindings.pattern.left.nodes[1..].iter().rev() {
            let value = self.emit(b, node, bindings, false)?[0];
            bindings.slots[usize::from(node.results[0])].operand = Some(value.into());
        }
        Ok(())
    }

    /// The left side as a front end would write it: on plain parameters, and with conditions of one bit.
    /// Its constants must be chosen.
    pub fn example(&self) -> Result<Function, &'static str> {
        let left = &self.bindings.pattern.left;
        let mut natural = self.clone();
        for node in left.nodes {
            let Head::Generic(opcode) = node.head else { continue };
            let results = node.results.iter().enumerate().map(|(at, slot)| (opcode.result_kind(at), slot));
            for (kind, &slot) in
                results.chain(node.operands.iter().enumerate().map(|(at, slot)| (opcode.source_kind(at), slot)))
            {
                let is_condition =
                    matches!(kind, Some(OperandKind::Typed(index)) if opcode.type_class(index) == TypeClass::Boolean);
                let ty = natural.bindings.slots[usize::from(slot)].ty;
                let mut narrow = natural.clone();
                narrow.bindings.set_class(left.slots[usize::from(slot)].class, ty.with_element_bits(1));
                if is_condition && !ty.is_vector() && narrow.bindings.are_nodes_well_formed(self.config) {
                    natural = narrow;
                }
            }
        }
        natural.function(|b, mut inputs| {
            for slot in natural.registers() {
                inputs.bindings.slots[slot].operand = inputs.clean[slot].map(Operand::from);
            }
            natural.emit_nested(b, &mut inputs.bindings)?;
            natural.emit(b, &left.nodes[0], &inputs.bindings, true)
        })
    }

    /// The type of each value of its left side.
    pub fn types(&self) -> impl Iterator<Item = Type> + '_ {
        self.bindings.slots.iter().map(|binding| binding.ty).filter(|ty| !ty.is_none())
    }

    fn emit(&self, b: &Builder<'_>, node: &Node, bindings: &Bindings<'_>, is_root: bool) -> Result<Regs, &'static str> {
        let (opcode, _) = describe(node.head, self.config).ok_or("an instruction is not declared")?;
        let results: Vec<Type> = node.results.iter().map(|&slot| bindings.slots[usize::from(slot)].ty).collect();
        let operands =
            node.operands.iter().map(|&slot| bindings.slots[usize::from(slot)].operand).collect::<Option<_>>();
        let op = operation(b, node.head, opcode, &results, operands.ok_or("an operand of its left side is not known")?);
        let block = b.block();
        op.sources().iter().filter_map(|operand| operand.block()).for_each(|to| b.edit(|f| f.add_successor(block, to)));
        Ok(b.emit(&match is_root {
            true => op.with_flags(bindings.query.flags).with_memory(bindings.memory.as_slice()),
            false => op.with_flags(node.flags),
        }))
    }

    fn inputs(&self, b: &Builder<'_>) -> Result<Inputs, &'static str> {
        let ty = |slot: usize| self.bindings.slots[slot].ty;
        let constants = self.open_constants().map(|slot| (slot, ty(slot).element().as_integers()));
        let (slots, mut types): (Vec<usize>, Vec<Type>) =
            constants.chain(self.registers().map(|slot| (slot, ty(slot)))).unzip();
        types.extend(self.registers().map(|slot| ty(slot).with_element(Type::S1)));
        let parameters = b.parameter_list(&types);
        let mut poison_lanes = parameters[slots.len()..].iter();

        let mut inputs = Inputs {
            bindings: self.bindings.clone(),
            clean: vec![None; self.bindings.slots.len()],
            blocks: Vec::new(),
        };
        slots.iter().zip(&parameters).for_each(|(&slot, &value)| inputs.clean[slot] = Some(value));
        let mut memo = Memo::default();
        let mut evaluator = Evaluator::new(self.config, &mut memo).with_slots(&self.bindings);
        for (at, slot) in self.bindings.pattern.left.slots.iter().enumerate() {
            let operand: Operand = match (slot.kind, inputs.clean[at]) {
                (SlotKind::Register, Some(value)) => {
                    poisoned_if(b, *poison_lanes.next().expect("each has them"), value).into()
                }
                (SlotKind::Constant, Some(lane)) => in_every_lane(b, ty(at), lane).into(),
                (SlotKind::Constant | SlotKind::Literal(_) | SlotKind::FloatLiteral(_), _) => {
                    let value = literal_value(slot.kind, ty(at), &mut evaluator).flatten();
                    let bits = value.as_ref().unwrap_or(&self.bindings.slots[at].value).wrapped(ty(at).element_bits());
                    let lane = b.constant(ty(at).element().as_integers(), bits.ok_or("a constant of it has no value")?);
                    inputs.clean[at] = Some(lane);
                    in_every_lane(b, ty(at), lane).into()
                }
                (SlotKind::Any, _) if self.is_block(at) => {
                    inputs.blocks.push(b.new_block());
                    inputs.blocks[inputs.blocks.len() - 1].into()
                }
                _ => continue,
            };
            inputs.bindings.slots[at].operand = Some(operand);
        }
        Ok(inputs)
    }

    fn is_block(&self, slot: usize) -> bool {
        let declared = |name| self.config.table.instructions().pseudo(name);
        self.bindings.pattern.reader(slot).is_some_and(|(node, position)| match node.head {
            Head::Generic(opcode) => opcode.source_kind(position) == Some(OperandKind::Block),
            Head::Target(name) => {
                declared(name).is_some_and(|own| own.source_constraint(position) == OperandConstraint::Block)
            }
            Head::Intrinsic(_) => false,
        })
    }
}

impl fmt::Display for Instance<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pattern = self.bindings.pattern;
        let slots = &self.bindings.slots;
        let mut parts: Vec<String> =
            pattern.root().results.iter().map(|&slot| slots[usize::from(slot)].ty.to_string()).collect();
        for (slot, binding) in pattern.left.slots.iter().zip(slots).filter(|pair| !pair.0.name.is_empty()) {
            let ty = if binding.ty.is_none() { String::new() } else { format!(": {}", binding.ty) };
            let value = match (binding.operand, &binding.value) {
                (Some(Operand::IntPredicate(predicate)), _) => format!(" = {}", predicate.name()),
                (Some(Operand::FloatPredicate(predicate)), _) => format!(" = {}", predicate.name()),
                (_, Value::Int(number)) => format!(" = {number}"),
                (_, Value::Large(number)) => format!(" = {number}"),
                _ => String::new(),
            };
            parts.push(format!("{}{ty}{value}", slot.name));
        }
        let flags = self.bindings.query.flags - pattern.root().flags;
        parts.extend(flags.iter_names().map(|flag| flag.0.to_lowercase()));
        parts.extend(self.bindings.memory.map(|access| {
            let volatile = if access.is_volatile() { ", volatile" } else { "" };
            let ordering = if access.is_atomic() { format!(", {}", access.ordering().name()) } else { String::new() };
            format!("an access of {} aligned to {}{volatile}{ordering}", access.ty(), access.align())
        }));
        f.write_str(&parts.join(", "))
    }
}
