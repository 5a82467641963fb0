//! The shape of an instruction: all that the decision tree asks of it and of the definitions of its operands.

use gisel_legalizer::mir::op::TARGET;
use gisel_legalizer::mir::{Function, Inst, Opcode, Operand, Type};
use gisel_legalizer::rules::Pattern;
use gisel_legalizer::rules::table::Head;

use super::binding::on_pointers;
use super::values::{Value, Values};

/// One step through an instruction and the definitions of its operands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Feature {
    /// With the number of its operands.
    Instruction(Opcode, usize),
    Name(&'static str),
    Register(Type),
    Constant(Type),
    Immediate(Option<i64>),
    /// Its type, and its alignment, whether it is volatile and its orderings, packed.
    Access(Type, u32),
}

pub(super) type Shape = Vec<Feature>;

/// For each opcode of a root, by its index, the generic opcodes that a pattern has as its operands.
pub(super) struct Nesting(Vec<Vec<Opcode>>);

/// The opcodes that a head of a pattern matches.
fn opcodes(head: Head) -> Vec<Opcode> {
    match head {
        Head::Generic(opcode) => [opcode].into_iter().chain(on_pointers(opcode)).collect(),
        Head::Target(_) => vec![TARGET],
        Head::Intrinsic(_) => Opcode::all().filter(|opcode| opcode.is_intrinsic()).collect(),
    }
}

/// The name of a declared instruction of the target, or of a declared intrinsic.
pub(super) fn declared_name(function: &Function, inst: Inst) -> Option<&'static str> {
    let declared = function.target_info().instructions();
    match function.opcode(inst) {
        TARGET => function.target_opcode(inst).map(|opcode| declared[opcode].name()),
        opcode if opcode.is_intrinsic() => declared.intrinsic(function.intrinsic_name(inst)?).map(|own| own.name()),
        _ => None,
    }
}

impl Nesting {
    pub(super) fn new(patterns: &[&'static Pattern]) -> Self {
        let mut nesting =
            vec![Vec::new(); Opcode::all().map(|opcode| opcode.index()).fold(TARGET.index(), usize::max) + 1];
        for nodes in patterns.iter().map(|pattern| pattern.sides().0.nodes) {
            let operands = nodes[1..].iter().filter(|node| nodes[0].operands.contains(&node.results[0]));
            for nested in operands.flat_map(|node| opcodes(node.head)) {
                for root in opcodes(nodes[0].head) {
                    if !nesting[root.index()].contains(&nested) {
                        nesting[root.index()].push(nested);
                    }
                }
            }
        }
        Nesting(nesting)
    }

    pub(super) fn describe(&self, function: &Function, values: &Values, root: Inst, shape: &mut Shape) {
        let feature = |operand: &Operand| match operand.reg() {
            Some(reg) if matches!(values.kind(reg), Value::Constant(_)) => Feature::Constant(function.ty(reg).plain()),
            Some(reg) => Feature::Register(function.ty(reg).plain()),
            None => Feature::Immediate(operand.imm()),
        };
        let nested = &self.0[function.opcode(root).index()];
        shape.clear();
        shape.push(Feature::Instruction(function.opcode(root), function.result_count(root)));
        shape.extend(declared_name(function, root).map(Feature::Name));
        shape.extend(function.results(root).map(|result| Feature::Register(function.ty(result).plain())));
        for source in function.sources(root) {
            shape.push(feature(source));
            let def = source
                .reg()
                .filter(|_| !nested.is_empty())
                .and_then(|value| values.foldable_definition(function, value));
            if let Some(def) = def.filter(|&def| nested.contains(&function.opcode(def))) {
                shape.push(Feature::Instruction(function.opcode(def), function.sources(def).len()));
                shape.extend(function.sources(def).iter().map(feature));
            }
        }
        if let Some(access) = function.memory(root).first() {
            let facts = [
                access.align().ilog2() as u8,
                access.is_volatile().into(),
                access.ordering() as u8,
                access.failure_ordering() as u8,
            ];
            shape.push(Feature::Access(access.ty().plain(), u32::from_le_bytes(facts)));
        }
    }
}
