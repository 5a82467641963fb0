//! Choosing the cheapest pattern for an instruction.
//!
//! The patterns form a decision tree, which is built as functions need it: by the root's opcode, types, predicate and
//! access, and then by its [shape](super::shape). A condition is evaluated once for each leaf, unless it reads a constant.

use std::sync::Arc;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Function, Inst, Opcode, OperandKind, Type};
use gisel_legalizer::rules::table::{Expr, Head, RightSide, Slot, SlotKind, Source};
use gisel_legalizer::rules::{Config, Matched, MatchedSlot, Pattern, PatternEvaluator, Query};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::binding::{Binder, Binding, Mismatch, Prepared, on_integers};
use super::costs::Costs;
use super::selection::{Argument, Selection, Step};
use super::shape::{Nesting, Shape, declared_name};
use super::values::Values;
use crate::machine::{INTEGERS, InstructionId, Machine, OperandInfo};

/// A number that is known from the types alone, or else how to get it and its width.
#[derive(Clone, Copy)]
enum Number {
    Known(i64),
    Computed(Expr, u32),
}

#[derive(Clone, Copy)]
enum Recipe {
    Slot(u8),
    Built(u16),
    Number(Number),
}

type Steps = Vec<(InstructionId, Vec<Recipe>)>;

/// A pattern at some types.
struct Leaf {
    root: Query,
    /// Whether its condition holds whatever the constants are.
    is_certain: bool,
    literals: Vec<(usize, Number)>,
    steps: Steps,
    results: Vec<Recipe>,
}

struct Candidate {
    prepared: Arc<Prepared>,
    leaves: Vec<(SmallVec<[Type; 8]>, Option<Leaf>)>,
}

/// The root's query, its predicate, and the name of a target's instruction or an intrinsic.
type Key = (Query, Option<i64>, Option<&'static str>);

pub(crate) struct Matcher {
    pub(crate) machine: Arc<Machine>,
    config: Arc<Config>,
    evaluator: PatternEvaluator,
    patterns: Vec<Arc<Prepared>>,
    nesting: Nesting,
    candidates: IndexMap<Key, Vec<Candidate>, FxBuildHasher>,
    /// For each shape, the index of its candidates, and each of those that may still match with its choices.
    by_shape: FxHashMap<Shape, (usize, Vec<(usize, u32)>)>,
    constants: FxHashMap<i64, Option<Arc<Selection>>>,
    pub(super) constant_lengths: FxHashMap<i64, u32>,
    shape: Shape,
    binding: Binding,
}

fn key(function: &Function, inst: Inst) -> Key {
    let opcode = function.opcode(inst);
    let results = function.result_count(inst);
    let mut types = [Type::NONE; 3];
    let mut predicate = None;
    for (at, operand) in function.operands(inst).iter().enumerate() {
        match (opcode.operand_kind(results, at), operand.reg()) {
            (Some(OperandKind::Typed(index)), Some(reg)) => types[index] = function.ty(reg).plain(),
            (Some(OperandKind::Predicate), _) => predicate = operand.imm(),
            _ => {}
        }
    }
    let name = declared_name(function, inst);
    let query = Query::new(opcode, &types);
    (function.memory(inst).first().map_or(query, |&memory| query.with_memory(memory)), predicate, name)
}

/// The root as the pattern's expressions see it.
fn root_query(pattern: &Pattern, slots: &[MatchedSlot], original: Query) -> Query {
    let root = &pattern.sides().0.nodes[0];
    let types = root.results.iter().chain(root.operands).map(|&slot| slots[usize::from(slot)].ty);
    let mut indexed = [Type::NONE; 3];
    let Head::Generic(opcode) = root.head else {
        let skipped = usize::from(root.results.is_empty());
        indexed[skipped..].iter_mut().zip(types.filter(|ty| !ty.is_none())).for_each(|(own, ty)| *own = ty);
        return original.with_signature(original.opcode(), indexed);
    };
    for (at, ty) in types.enumerate() {
        if let Some(OperandKind::Typed(index)) = opcode.operand_kind(root.results.len(), at) {
            indexed[index] = ty;
        }
    }
    original.with_signature(opcode, indexed)
}

/// A pattern is proved only at types where its casts are these, and so applies only there.
fn is_well_formed(cast: Opcode, from: Type, to: Type) -> bool {
    match cast {
        G_ANYEXT => from.is_scalar() && to.is_scalar(),
        G_TRUNC => from.is_scalar() && to.is_scalar() && to.bits() <= from.bits(),
        _ => to.bits() == from.bits(),
    }
}

/// Works out leaves and selections. It is the part of a [`Matcher`] that its tree does not borrow.
struct Planner<'a> {
    machine: &'a Machine,
    config: &'a Config,
    evaluator: &'a mut PatternEvaluator,
}

impl Planner<'_> {
    /// `None` says that the pattern never applies at the types of these slots.
    fn leaf(&mut self, pattern: &Pattern, slots: &[MatchedSlot], original: Query) -> Option<Leaf> {
        let (left, right) = pattern.sides();
        let types: Vec<_> = slots.iter().map(|slot| MatchedSlot { ty: slot.ty, ..MatchedSlot::default() }).collect();
        let matched = Matched { root: root_query(pattern, slots, original), slots: &types, function: None };
        let has_class_type = |(slot, own): (&Slot, &MatchedSlot)| {
            own.ty.is_none() || own.ty.as_integers() == slots[usize::from(slot.class)].ty.as_integers()
        };
        if !left.slots.iter().zip(slots).all(has_class_type) || self.evaluator.truth(&matched, left.guard) != Some(true)
        {
            return None;
        }
        let truth = self.evaluator.truth(&matched, left.condition);
        if truth == Some(false) {
            return None;
        }
        let mut literals = Vec::new();
        for (at, slot) in left.slots.iter().enumerate() {
            if let SlotKind::Literal(value) | SlotKind::FixedImmediate(value) = slot.kind {
                let bits = if slots[at].ty.is_none() { 64 } else { slots[at].ty.bits() };
                let known = self.evaluator.fitted(&matched, value, bits);
                literals.push((at, known.map_or(Number::Computed(value, bits), Number::Known)));
            }
        }
        let (steps, results) = self.right_side(&matched, right)?;
        Some(Leaf { root: matched.root, is_certain: truth.is_some(), literals, steps, results })
    }

    /// The instructions and the results. A cast only gives its operand another name, so it leaves no step.
    fn right_side(&mut self, matched: &Matched<'_>, right: &RightSide) -> Option<(Steps, Vec<Recipe>)> {
        let mut steps = Vec::new();
        let mut built = Vec::new();
        let mut result_count = 0;
        for step in right.steps {
            let operands = self.recipes(matched, step.operands, &built)?;
            let types = step.types.iter().map(|&ty| self.evaluator.ty(matched, ty)).collect::<Option<Vec<_>>>()?;
            match (step.head, &operands[..], &types[..]) {
                (Head::Generic(cast), &[(recipe, from)], &[to]) if is_well_formed(cast, from, to) => {
                    built.push((recipe, to))
                }
                (Head::Target(name), ..) => {
                    let instruction = *self.machine.by_opcode.get(&self.config.table().instructions().opcode(name)?)?;
                    steps.push((instruction, operands.iter().map(|operand| operand.0).collect()));
                    built.extend((result_count..).map(Recipe::Built).zip(types));
                    result_count += step.types.len() as u16;
                }
                _ => return None,
            }
        }
        Some((steps, self.recipes(matched, right.results, &built)?.into_iter().map(|result| result.0).collect()))
    }

    fn recipes(
        &mut self,
        matched: &Matched<'_>,
        sources: &[Source],
        built: &[(Recipe, Type)],
    ) -> Option<Vec<(Recipe, Type)>> {
        let recipe = |source: &Source| match *source {
            Source::Slot(slot) => Some((Recipe::Slot(slot), matched.slots[usize::from(slot)].ty)),
            Source::Built(index) => Some(built[usize::from(index)]),
            Source::Constant(ty, value) => {
                let ty = self.evaluator.ty(matched, ty)?;
                let known = self.evaluator.wrapped(matched, value, ty.bits());
                Some((Recipe::Number(known.map_or(Number::Computed(value, ty.bits()), Number::Known)), ty))
            }
            Source::Float(..) | Source::Immediate(_) => None,
        };
        sources.iter().map(recipe).collect()
    }

    /// `None` says that a constant fails the condition, or does not fit its immediate.
    fn select(
        &mut self,
        pattern: &'static Pattern,
        leaf: &Leaf,
        binding: &Binding,
        function: Option<&Function>,
    ) -> Option<Selection> {
        let matched = Matched { root: leaf.root, slots: &binding.slots, function };
        for &(slot, literal) in &leaf.literals {
            let wanted = match literal {
                Number::Known(value) => value,
                Number::Computed(value, bits) => self.evaluator.fitted(&matched, value, bits)?,
            };
            if binding.slots[slot].value != Some(wanted) {
                return None;
            }
        }
        if !leaf.is_certain && self.evaluator.truth(&matched, pattern.sides().0.condition) != Some(true) {
            return None;
        }
        let mut argument = |recipe: &Recipe| {
            Some(match *recipe {
                Recipe::Built(index) => Argument::Built(index),
                Recipe::Number(Number::Known(value)) => Argument::Constant(value),
                Recipe::Number(Number::Computed(value, bits)) => {
                    Argument::Constant(self.evaluator.wrapped(&matched, value, bits)?)
                }
                Recipe::Slot(slot) => match binding.slots[usize::from(slot)] {
                    MatchedSlot { value: Some(value), .. } => Argument::Constant(value),
                    MatchedSlot { reg: Some(reg), .. } => Argument::Value(reg),
                    _ => Argument::Other(binding.others.iter().find(|other| other.0 == slot)?.1),
                },
            })
        };
        let mut selection = Selection { pattern, steps: SmallVec::new(), results: SmallVec::new() };
        for (instruction, recipes) in &leaf.steps {
            let mut arguments = SmallVec::new();
            for (at, recipe) in recipes.iter().enumerate() {
                let argument = argument(recipe)?;
                if let OperandInfo::Immediate { range, .. } = &self.machine.instruction(*instruction).sources()[at]
                    && !matches!(argument, Argument::Constant(value) if range.contains(&value))
                {
                    return None;
                }
                arguments.push(argument);
            }
            selection.steps.push(Step { instruction: *instruction, arguments });
        }
        for recipe in &leaf.results {
            selection.results.push(argument(recipe)?);
        }
        Some(selection)
    }

    /// The leaf of a candidate at the types that are bound.
    fn leaf_of<'c>(&mut self, candidate: &'c mut Candidate, root: Query, binding: &Binding) -> Option<&'c Leaf> {
        let types = || binding.slots.iter().map(|slot| slot.ty);
        let known = candidate.leaves.iter().position(|leaf| leaf.0.iter().copied().eq(types()));
        let at = known.unwrap_or_else(|| {
            candidate.leaves.push((types().collect(), self.leaf(candidate.prepared.pattern, &binding.slots, root)));
            candidate.leaves.len() - 1
        });
        candidate.leaves[at].1.as_ref()
    }
}

impl Matcher {
    pub(crate) fn new(machine: Arc<Machine>, config: Arc<Config>) -> Self {
        Matcher {
            patterns: machine.patterns.iter().map(|pattern| Prepared::new(pattern).into()).collect(),
            evaluator: PatternEvaluator::new(config.clone()),
            nesting: Nesting::new(&machine.patterns),
            candidates: IndexMap::default(),
            by_shape: FxHashMap::default(),
            constants: FxHashMap::default(),
            constant_lengths: FxHashMap::default(),
            shape: Shape::new(),
            binding: Binding::default(),
            machine,
            config,
        }
    }

    pub(super) fn config(&self) -> &Arc<Config> {
        &self.config
    }

    /// The index of the patterns that may match a root.
    fn candidates_of(&mut self, key: Key) -> usize {
        let (query, predicate, name) = key;
        let may_match = |prepared: &&Arc<Prepared>| {
            let left = prepared.pattern.sides().0;
            let root = &left.nodes[0];
            let has_predicate = match (predicate, root.operands.first().map(|&slot| left.slots[usize::from(slot)].kind))
            {
                (Some(own), Some(SlotKind::FixedImmediate(Expr::Int(wanted)))) => {
                    own == wanted || (root.commutes && super::swapped_predicate(own) == Some(wanted))
                }
                _ => true,
            };
            has_predicate
                && match root.head {
                    Head::Generic(opcode) => opcode == query.opcode() || on_integers(query.opcode()) == Some(opcode),
                    Head::Target(own) | Head::Intrinsic(own) => name == Some(own),
                }
        };
        let candidate = |prepared: &Arc<Prepared>| Candidate { prepared: prepared.clone(), leaves: Vec::new() };
        let entry = self.candidates.entry(key);
        let index = entry.index();
        entry.or_insert_with(|| self.patterns.iter().filter(may_match).map(candidate).collect());
        index
    }

    /// The cheapest selection of an instruction. Of equal ones, the first in the rule file wins.
    pub(super) fn best(&mut self, function: &Function, values: &Values, inst: Inst) -> Option<Selection> {
        self.nesting.describe(function, values, inst, &mut self.shape);
        let (index, ways) = match self.by_shape.get_mut(&self.shape) {
            Some(known) => known,
            None => {
                let index = self.candidates_of(key(function, inst));
                let ways =
                    |(at, own): (usize, &Candidate)| (0..1 << own.prepared.choices).map(move |choices| (at, choices));
                let ways = self.candidates[index].iter().enumerate().flat_map(ways).collect();
                self.by_shape.entry(self.shape.clone()).or_insert((index, ways))
            }
        };
        let (key, candidates) = self.candidates.get_index_mut(*index)?;
        let mut planner = Planner { machine: &self.machine, config: &self.config, evaluator: &mut self.evaluator };
        let binding = &mut self.binding;
        let binder = Binder { function, values };
        let costs = Costs { machine: planner.machine, function, values, root: inst };
        let mut best: Option<(i32, Selection)> = None;
        // A way is dropped only if no instruction of this shape can match it, so no choice depends on an earlier one.
        ways.retain(|&(at, choices)| {
            let candidate = &mut candidates[at];
            let pattern = candidate.prepared.pattern;
            if let Err(mismatch) = binder.bind(&candidate.prepared, inst, choices, binding) {
                return mismatch == Mismatch::Instance;
            }
            let is_shallow = candidate.prepared.is_shallow();
            let Some(leaf) = planner.leaf_of(candidate, key.0, binding) else { return !is_shallow };
            if let Some(selection) = planner.select(pattern, leaf, binding, Some(function)) {
                let cost = costs.of(&selection, &binding.folded);
                if best.as_ref().is_none_or(|best| cost < best.0) {
                    best = Some((cost, selection));
                }
            }
            true
        });
        best.map(|best| best.1)
    }

    /// The first pattern that puts a constant in an integer register. It may need other constants in turn.
    pub(super) fn constant(&mut self, value: i64) -> Option<Arc<Selection>> {
        if let Some(known) = self.constants.get(&value) {
            return known.clone();
        }
        let ty = Type::scalar(self.machine.class(INTEGERS).bits);
        let query = Query::new(G_CONSTANT_FOLD_BARRIER, &[ty]);
        let index = self.candidates_of((query, None, None));
        let mut planner = Planner { machine: &self.machine, config: &self.config, evaluator: &mut self.evaluator };
        let binding = &mut self.binding;
        binding.slots.clear();
        binding.slots.extend([None, Some(value)].map(|value| MatchedSlot { ty, reg: None, value }));
        let mut flat = self.candidates[index].iter_mut().filter(|own| own.prepared.pattern.sides().0.slots.len() == 2);
        let selection = flat.find_map(|candidate| {
            let pattern = candidate.prepared.pattern;
            let leaf = planner.leaf_of(candidate, query, binding)?;
            planner.select(pattern, leaf, binding, None)
        });
        self.constants.entry(value).or_insert(selection.map(Arc::new)).clone()
    }
}
