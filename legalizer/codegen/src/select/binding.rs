//! Binding the left side of a selection pattern to an instruction and to the definitions of its operands.
//!
//! A register does not know whether it holds an address. So a pointer is read as an integer wherever the pattern does
//! not need one, `G_ADD` also matches `G_PTR_ADD`, and `G_AND` matches `G_PTRMASK`.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Function, Inst, Opcode, Operand, OperandKind, Reg, Type, TypeClass};
use gisel_legalizer::rules::table::{Expr, Head, Node, SlotKind};
use gisel_legalizer::rules::{MatchedSlot, Pattern};
use smallvec::SmallVec;

use super::values::{Value, Values};

/// A pattern, with what is worked out from it once.
pub(super) struct Prepared {
    pub(super) pattern: &'static Pattern,
    /// A bit for each slot that must be a pointer.
    pointers: u64,
    /// A bit for each slot that must be a float.
    floats: u64,
    /// How many nodes can be matched in two ways.
    pub(super) choices: u32,
    /// A bit for each node that a [`Shape`](super::shape::Shape) shows: the root, and its generic operands.
    shown: u64,
}

/// Why a left side does not match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mismatch {
    /// It matches no instruction of this shape.
    Shape,
    Instance,
}

#[derive(Default)]
pub(super) struct Binding {
    pub(super) slots: SmallVec<[MatchedSlot; 12]>,
    /// The operand of each slot that is no register and no number.
    pub(super) others: SmallVec<[(u8, Operand); 1]>,
    /// A bit for each slot that is bound.
    bound: u64,
    /// The values whose definitions are folded.
    pub(super) folded: SmallVec<[Reg; 4]>,
}

/// The integer operation that one on pointers is.
pub(super) fn on_integers(opcode: Opcode) -> Option<Opcode> {
    match opcode {
        G_PTR_ADD => Some(G_ADD),
        G_PTRMASK => Some(G_AND),
        _ => None,
    }
}

/// The inverse of [`on_integers`].
pub(super) fn on_pointers(opcode: Opcode) -> Option<Opcode> {
    [G_PTR_ADD, G_PTRMASK].into_iter().find(|&own| on_integers(own) == Some(opcode))
}

fn has_head(function: &Function, inst: Inst, head: Head) -> bool {
    let opcode = function.opcode(inst);
    match head {
        Head::Generic(wanted) => opcode == wanted || on_integers(opcode) == Some(wanted),
        Head::Target(name) => opcode == TARGET && function.opcode_name(inst) == name,
        Head::Intrinsic(name) => function.intrinsic_name(inst) == Some(name),
    }
}

impl Prepared {
    pub(super) fn new(pattern: &'static Pattern) -> Self {
        let left = pattern.sides().0;
        let mut prepared = Prepared { pattern, pointers: 0, floats: 0, choices: 0, shown: 1 };
        for (index, node) in left.nodes.iter().enumerate() {
            let Head::Generic(opcode) = node.head else { continue };
            for (at, &slot) in node.results.iter().chain(node.operands).enumerate() {
                if let Some(OperandKind::Typed(index)) = opcode.operand_kind(node.results.len(), at) {
                    prepared.pointers |= u64::from(opcode.type_class(index) == TypeClass::Pointer) << slot;
                    prepared.floats |= u64::from(opcode.type_class(index) == TypeClass::Float) << slot;
                }
            }
            prepared.shown |= u64::from(left.nodes[0].operands.iter().any(|slot| node.results.contains(slot))) << index;
            prepared.choices += u32::from(index > 0 && prepared.is_offset(node));
        }
        prepared.choices += left.nodes.iter().filter(|node| node.commutes).count() as u32;
        prepared
    }

    /// Whether the shape of the root gives the type of every slot.
    pub(super) fn is_shallow(&self) -> bool {
        self.shown.count_ones() as usize == self.pattern.sides().0.nodes.len()
    }

    /// Whether a node is `G_PTR_ADD(p, k: const)`, which any address is with an offset of zero.
    fn is_offset(&self, node: &Node) -> bool {
        let kind = |at: usize| self.pattern.sides().0.slots[usize::from(node.operands[at])].kind;
        node.head == Head::Generic(G_PTR_ADD) && matches!((kind(0), kind(1)), (SlotKind::Register, SlotKind::Constant))
    }

    /// The type as which a slot reads a value.
    fn read_as(&self, slot: u8, ty: Type) -> Type {
        let is_generic = matches!(self.pattern.sides().0.nodes[0].head, Head::Generic(_));
        let is_integer = is_generic && ty.is_pointer() && self.pointers & 1 << slot == 0;
        let is_only_moved = ty.element() == Type::BF16 && self.floats & 1 << slot == 0;
        if is_integer || is_only_moved { ty.as_integers() } else { ty.plain() }
    }
}

pub(super) struct Binder<'a> {
    pub(super) function: &'a Function,
    pub(super) values: &'a Values,
}

impl Binder<'_> {
    /// Each bit of `choices` says how the next node that has two ways is matched.
    pub(super) fn bind(
        &self,
        prepared: &Prepared,
        root: Inst,
        mut choices: u32,
        binding: &mut Binding,
    ) -> Result<(), Mismatch> {
        let function = self.function;
        let left = prepared.pattern.sides().0;
        let mut choose = || {
            let is_second = choices & 1 == 1;
            choices >>= 1;
            is_second
        };
        binding.slots.clear();
        binding.slots.resize(left.slots.len(), MatchedSlot::default());
        binding.others.clear();
        binding.folded.clear();
        binding.bound = 0;

        let node = &left.nodes[0];
        self.bind_operands(prepared, node, root, node.commutes && choose(), binding)?;
        if function.result_count(root) != node.results.len() {
            return Err(Mismatch::Shape);
        }
        for (&slot, result) in node.results.iter().zip(function.results(root)) {
            binding.slots[usize::from(slot)].ty = prepared.read_as(slot, function.ty(result));
        }
        for (index, node) in left.nodes.iter().enumerate().skip(1) {
            let outcome = match prepared.is_offset(node) && choose() {
                true => self.bind_zero_offset(node, binding),
                false => self.bind_nested(prepared, node, node.commutes && choose(), binding),
            };
            outcome.map_err(|mismatch| if prepared.shown & 1 << index == 0 { Mismatch::Instance } else { mismatch })?;
        }
        Ok(())
    }

    fn bind_zero_offset(&self, node: &Node, binding: &mut Binding) -> Result<(), Mismatch> {
        let address = binding.slots[usize::from(node.results[0])];
        let zero = MatchedSlot { ty: self.function.layout().index_type(address.ty), reg: None, value: Some(0) };
        binding.set(node.operands[0], address)?;
        binding.set(node.operands[1], zero)
    }

    fn bind_nested(
        &self,
        prepared: &Prepared,
        node: &Node,
        is_swapped: bool,
        binding: &mut Binding,
    ) -> Result<(), Mismatch> {
        let function = self.function;
        let result = binding.slots[usize::from(node.results[0])];
        let value = result.reg.ok_or(Mismatch::Shape)?;
        let def = self.values.foldable_definition(function, value).filter(|&def| has_head(function, def, node.head));
        let def = def.ok_or(Mismatch::Shape)?;
        self.bind_operands(prepared, node, def, is_swapped, binding)?;
        if node.has_one_use && function.use_count(value) != 1 {
            return Err(Mismatch::Instance);
        }
        binding.folded.push(self.values.origin(value));
        Ok(())
    }

    fn bind_operands(
        &self,
        prepared: &Prepared,
        node: &Node,
        inst: Inst,
        is_swapped: bool,
        binding: &mut Binding,
    ) -> Result<(), Mismatch> {
        let sources = self.function.sources(inst).get(usize::from(matches!(node.head, Head::Intrinsic(_)))..);
        let sources = sources.filter(|sources| sources.len() == node.operands.len()).ok_or(Mismatch::Shape)?;
        let first = usize::from(matches!(sources.first(), Some(Operand::IntPredicate(_))));
        for (at, &slot) in node.operands.iter().enumerate() {
            let operand = match sources[at] {
                operand if !is_swapped || at > first + 1 => operand,
                Operand::IntPredicate(predicate) => Operand::IntPredicate(predicate.swapped()),
                _ => *sources.get(2 * first + 1 - at).ok_or(Mismatch::Shape)?,
            };
            let matched = self.matched(prepared, slot, operand, binding).ok_or(Mismatch::Shape)?;
            binding.set(slot, matched)?;
        }
        if self.function.flags(inst).contains(node.flags) { Ok(()) } else { Err(Mismatch::Instance) }
    }

    /// What a slot knows of an operand, if that is of its kind.
    #[inline]
    fn matched(&self, prepared: &Prepared, slot: u8, operand: Operand, binding: &mut Binding) -> Option<MatchedSlot> {
        Some(match (prepared.pattern.sides().0.slots[usize::from(slot)].kind, operand.reg()) {
            (SlotKind::Any, _) => {
                binding.others.push((slot, operand));
                MatchedSlot::default()
            }
            (SlotKind::FixedImmediate(Expr::Int(wanted)), None) if operand.imm() != Some(wanted) => return None,
            (SlotKind::Immediate | SlotKind::FixedImmediate(_), None) => {
                MatchedSlot { value: Some(operand.imm()?), ..MatchedSlot::default() }
            }
            (kind @ (SlotKind::Register | SlotKind::Result | SlotKind::Constant | SlotKind::Literal(_)), Some(reg)) => {
                let value = if let Value::Constant(value) = self.values.kind(reg) { Some(value) } else { None };
                if value.is_none() && matches!(kind, SlotKind::Constant | SlotKind::Literal(_)) {
                    return None;
                }
                MatchedSlot { ty: prepared.read_as(slot, self.function.ty(reg)), reg: Some(reg), value }
            }
            _ => return None,
        })
    }
}

impl Binding {
    /// A slot that comes twice must be one value.
    fn set(&mut self, slot: u8, matched: MatchedSlot) -> Result<(), Mismatch> {
        let old = std::mem::replace(&mut self.slots[usize::from(slot)], matched);
        let is_new = self.bound & 1 << slot == 0;
        self.bound |= 1 << slot;
        if is_new || old == matched { Ok(()) } else { Err(Mismatch::Instance) }
    }
}
