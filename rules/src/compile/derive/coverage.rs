//! The instructions that a selection pattern takes whatever defines their operands, as the condition of a rule.
//!
//! That is so for one instruction alone, for an access whose address has a constant offset (any address has the offset
//! zero), and for a comparison that a branch reads.

use gisel_mir::op::*;
use gisel_mir::{Opcode, OperandKind, Properties, TypeClass};
use indexmap::IndexMap;

use crate::compile::{both, call, either};
use crate::subtarget::settings::{ImmediateSettings, Record};
use crate::table::{Build, Builtin, Definition, Expr, Head, Node, Pattern, RecordDef, SlotKind, Source};

/// The type of the first `RegisterClass`, the list of those of all classes, and that of the flags.
pub(super) struct RegisterTypes {
    pub(super) integer: Expr,
    pub(super) held: Expr,
    pub(super) flags: Expr,
}

pub(super) struct Coverage {
    pub(super) opcode: Opcode,
    pub(super) condition: Expr,
    /// Whether it is a comparison that only a branch can take in.
    pub(super) is_in_branch: bool,
    /// Whether a register operand must be a constant.
    pub(super) reads_constant: bool,
}

type Records = IndexMap<&'static str, RecordDef>;

fn equal(x: Expr, y: Expr) -> Expr {
    call(Builtin::Equal, [x, y])
}

fn at_most(x: Expr, y: Expr) -> Expr {
    call(Builtin::LessOrEqual, [x, y])
}

fn bits(ty: Expr) -> Expr {
    call(Builtin::Bits, [ty])
}

/// What a rule says for each slot of a pattern.
struct Translation<'a> {
    pattern: &'a Pattern,
    opcode: Opcode,
    types: Vec<Option<Expr>>,
    /// As a pattern reads it: a constant has no sign.
    values: Vec<Option<Expr>>,
    conditions: Vec<Expr>,
    reads_constant: bool,
}

impl Coverage {
    pub(super) fn of(pattern: &Pattern, types: &RegisterTypes, records: &Records) -> Option<Self> {
        let (node, offset, is_in_branch) = match pattern.left.nodes {
            [root] => (root, None, false),
            [root, nested]
                if root.head == Head::Generic(G_BRCOND) && matches!(nested.head, Head::Generic(G_ICMP | G_FCMP)) =>
            {
                (nested, None, true)
            }
            [root, nested] if nested.head == Head::Generic(G_PTR_ADD) => (root, Some(nested), false),
            _ => return None,
        };
        let Head::Generic(opcode) = node.head else { return None };
        let is_particular = |node: &Node| node.has_one_use || !node.flags.is_empty();
        if pattern.left.nodes.iter().any(is_particular) || opcode == G_CONSTANT_FOLD_BARRIER {
            return None;
        }

        let mut ways = Vec::new();
        let mut reads_constant = false;
        for is_swapped in [false, true].into_iter().take(1 + usize::from(node.commutes)) {
            let slots = vec![None; pattern.left.slots.len()];
            let mut own = Translation {
                pattern,
                opcode,
                types: slots.clone(),
                values: slots,
                conditions: Vec::new(),
                reads_constant: false,
            };
            own.bind_types(node, types.integer);
            offset.map_or(Some(()), |offset| own.bind_zero_offset(offset))?;
            own.bind_operands(node, is_swapped)?;
            own.add_pattern_conditions(records)?;
            reads_constant |= own.reads_constant;
            ways.push(own.conditions.into_iter().fold(Expr::Bool(true), both));
        }
        let in_branch = is_in_branch.then(|| call(Builtin::Selects, [Expr::Op(G_BRCOND), Expr::TypeAt(0)]));
        let conditions =
            held_types(opcode, types).chain(access_conditions(pattern, opcode)).chain(ways.into_iter().reduce(either));
        Some(Coverage {
            opcode,
            condition: conditions.chain(in_branch).fold(Expr::Bool(true), both),
            is_in_branch,
            reads_constant,
        })
    }
}

/// Each type is that of a class, or a pointer that fills the first class.
fn held_types(opcode: Opcode, types: &RegisterTypes) -> impl Iterator<Item = Expr> {
    (0..opcode.type_count()).map(move |index| {
        let ty = Expr::TypeAt(index);
        let is_held = call(Builtin::In, [ty, types.held]);
        let is_pointer = both(equal(ty, call(Builtin::Pointer, [Expr::Int(0)])), equal(bits(ty), bits(types.integer)));
        let may_be_flag =
            opcode.type_class(index) == TypeClass::Boolean || (matches!(opcode, G_ZEXT | G_SEXT) && index == 1);
        match opcode.type_class(index) {
            _ if may_be_flag => either(is_held, call(Builtin::In, [ty, types.flags])),
            TypeClass::Any | TypeClass::Pointer => either(is_held, is_pointer),
            _ => is_held,
        }
    })
}

/// An instruction is not taken to be atomic, or to reach an address that is not aligned, unless its pattern asks about that.
fn access_conditions(pattern: &Pattern, opcode: Opcode) -> Vec<Expr> {
    if !opcode.is(Properties::LOADS | Properties::STORES) {
        return Vec::new();
    }
    let asks =
        |builtins: &[Builtin]| pattern.mentions(|expr| matches!(expr, Expr::Call(own, _) if builtins.contains(own)));
    let read = |builtin: Builtin| Expr::Call(builtin, &[]);
    let is_aligned = at_most(read(Builtin::MemoryBytes), read(Builtin::MemoryAlign));
    let is_plain = call(Builtin::Not, [read(Builtin::IsAtomic)]);
    let is_vector = |ty: Expr| call(Builtin::IsVector, [ty]);
    let may_be_atomic =
        asks(&[Builtin::IsAtomic, Builtin::Ordering]) || !matches!(opcode, G_LOAD | G_ZEXTLOAD | G_SEXTLOAD | G_STORE);
    let mut conditions = vec![equal(is_vector(read(Builtin::MemoryType)), is_vector(Expr::TypeAt(0)))];
    conditions.push(if asks(&[Builtin::MemoryAlign]) { either(is_plain, is_aligned) } else { is_aligned });
    conditions.extend((!may_be_atomic).then_some(is_plain));
    conditions
}

impl Translation<'_> {
    /// The selector reads a pointer as an integer wherever an instruction may have either.
    fn type_at(&self, index: usize) -> Expr {
        let ty = Expr::TypeAt(index);
        match self.opcode.type_class(index) {
            TypeClass::Any => {
                call(Builtin::If, [call(Builtin::IsPointer, [ty]), call(Builtin::Scalar, [bits(ty)]), ty])
            }
            _ => ty,
        }
    }

    fn bind_types(&mut self, node: &Node, integer: Expr) {
        for (at, &slot) in node.results.iter().chain(node.operands).enumerate() {
            if let Some(OperandKind::Typed(index)) = self.opcode.operand_kind(node.results.len(), at) {
                self.types[usize::from(slot)] = Some(self.type_at(index));
            }
        }
        // A constant with a type of its own, such as the amount of a shift, gets that of the first class.
        let slots = self.pattern.left.slots;
        for &slot in node.operands {
            let own = &slots[usize::from(slot)];
            let is_alone = slots.iter().filter(|other| other.class == own.class).count() == 1;
            if let (SlotKind::Constant | SlotKind::Literal(_), Some(ty), true) =
                (own.kind, self.types[usize::from(slot)], is_alone)
            {
                self.conditions.push(equal(ty, integer));
                self.types[usize::from(slot)] = Some(integer);
            }
        }
    }

    fn bind_zero_offset(&mut self, offset: &Node) -> Option<()> {
        let [address, base, constant] = [offset.results[0], offset.operands[0], offset.operands[1]].map(usize::from);
        let kind = |slot: usize| self.pattern.left.slots[slot].kind;
        matches!((kind(base), kind(constant)), (SlotKind::Register, SlotKind::Constant)).then_some(())?;
        self.types[base] = self.types[address];
        self.types[constant] = Some(call(Builtin::Scalar, [bits(self.types[address]?)]));
        self.values[constant] = Some(Expr::Int(0));
        Some(())
    }

    fn bind_operands(&mut self, node: &Node, is_swapped: bool) -> Option<()> {
        let first = usize::from(self.opcode == G_ICMP);
        for (at, &slot) in node.operands.iter().enumerate() {
            // An operand that comes twice is a condition on two of them.
            if node.operands[..at].contains(&slot) {
                return None;
            }
            let slot = usize::from(slot);
            let position = if is_swapped && (first..first + 2).contains(&at) { 2 * first + 1 - at } else { at };
            let immediate = call(Builtin::Immediate, [Expr::Int(position as i64)]);
            let unsigned = |value: Expr, ty: Expr| call(Builtin::BitAnd, [value, call(Builtin::Ones, [bits(ty)])]);
            match self.pattern.left.slots[slot].kind {
                SlotKind::Result | SlotKind::Register | SlotKind::Any => {}
                SlotKind::FloatLiteral(_) => return None,
                kind @ (SlotKind::Immediate | SlotKind::FixedImmediate(_)) => {
                    let value = if is_swapped && at < first { call(Builtin::Swapped, [immediate]) } else { immediate };
                    self.values[slot] = Some(value);
                    if let SlotKind::FixedImmediate(wanted) = kind {
                        self.conditions.push(equal(value, self.translated(wanted)?));
                    }
                }
                kind @ (SlotKind::Constant | SlotKind::Literal(_)) => {
                    let ty = self.types[slot]?;
                    self.reads_constant = true;
                    self.values[slot] = Some(unsigned(immediate, ty));
                    self.conditions.push(call(Builtin::IsConstant, [Expr::Int(position as i64)]));
                    if let SlotKind::Literal(wanted) = kind {
                        self.conditions.push(equal(unsigned(immediate, ty), unsigned(self.translated(wanted)?, ty)));
                    }
                }
            }
        }
        Some(())
    }

    /// `None` says that it asks what no rule can, such as known bits.
    fn translated(&self, expr: Expr) -> Option<Expr> {
        let all = |arguments: &[Expr]| arguments.iter().map(|&own| self.translated(own)).collect::<Option<Vec<_>>>();
        Some(match expr {
            Expr::TypeAt(index) => self.type_at(index),
            Expr::Call(Builtin::TypeOf, &[Expr::Int(slot)]) => self.types[slot as usize]?,
            Expr::Call(Builtin::ValueOf, &[Expr::Int(slot)]) => self.values[slot as usize]?,
            Expr::Call(builtin, _) if builtin.reads_slot() => return None,
            Expr::Call(builtin, arguments) => call(builtin, all(arguments)?),
            Expr::Use(definition, arguments) => {
                let mut reads_type = false;
                definition.body.walk(&mut |inner| reads_type |= matches!(inner, Expr::TypeAt(_)));
                let own = || {
                    Some(&*Box::leak(Box::new(Definition {
                        name: definition.name,
                        body: self.translated(definition.body)?,
                    })))
                };
                Expr::Use(if reads_type { own()? } else { definition }, all(arguments)?.leak())
            }
            other => other,
        })
    }

    fn add_pattern_conditions(&mut self, records: &Records) -> Option<()> {
        let Pattern { left, right, .. } = self.pattern;
        self.conditions.insert(0, self.translated(both(left.guard, left.condition))?);
        let mut built = Vec::new();
        for step in right.steps {
            match step.head {
                Head::Generic(cast) => self.add_cast(cast, step, &built)?,
                _ => self.add_immediates(step, records)?,
            }
            built.extend(step.types.iter().map(|&ty| self.translated(ty)).collect::<Option<Vec<_>>>()?);
        }
        Some(())
    }

    /// The selector takes a cast only where it gives a register another name.
    fn add_cast(&mut self, cast: Opcode, step: &Build, built: &[Expr]) -> Option<()> {
        let to = self.translated(*step.types.first()?)?;
        let from = match *step.operands.first()? {
            Source::Slot(slot) => self.types[usize::from(slot)]?,
            Source::Built(index) => built[usize::from(index)],
            Source::Constant(ty, _) => self.translated(ty)?,
            _ => return None,
        };
        let are_scalars = both(call(Builtin::IsScalar, [from]), call(Builtin::IsScalar, [to]));
        self.conditions.push(match cast {
            G_ANYEXT => both(are_scalars, at_most(bits(from), bits(to))),
            G_TRUNC => both(are_scalars, at_most(bits(to), bits(from))),
            _ => equal(bits(from), bits(to)),
        });
        Some(())
    }

    /// What goes into an `Immediate` must be a constant within its range.
    fn add_immediates(&mut self, step: &Build, records: &Records) -> Option<()> {
        let kinds = &records.get(step.head.name())?.operands[step.types.len()..];
        for (&source, kind) in step.operands.iter().zip(kinds) {
            let Some(immediate) = records.get(kind).filter(|own| own.class == ImmediateSettings::CLASS) else {
                continue;
            };
            let value = match source {
                Source::Slot(slot) => self.values[usize::from(slot)]?,
                Source::Constant(_, value) => self.translated(value)?,
                _ => return None,
            };
            let value = call(Builtin::Signed, [value, bits(immediate.field("type")?)]);
            self.conditions.extend([at_most(immediate.field("min")?, value), at_most(value, immediate.field("max")?)]);
            let remainder = |step: Expr| equal(call(Builtin::Remainder, [value, step]), Expr::Int(0));
            self.conditions.extend(immediate.field("multiple_of").map(remainder));
        }
        Some(())
    }
}
