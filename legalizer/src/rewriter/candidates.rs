//! The combines that are worth trying on an instruction, by a look at the definitions of its operands.

use std::sync::Arc;

use gisel_mir::{Function, Inst};
use gisel_rules::table::{Expr, Head, Role, SlotKind};
use gisel_rules::{LegalizerInfo, Pattern};
use smallvec::SmallVec;

use crate::prelude::*;

/// What a pattern needs among the operands of its root, in any order.
struct Needs {
    definitions: SmallVec<[Opcode; 2]>,
    has_constant: bool,
    literal: Option<i64>,
}

impl Needs {
    fn of(pattern: &Pattern) -> Self {
        let left = pattern.sides().0;
        let operands = left.nodes[0].operands;
        let nested = left.nodes[1..].iter().filter(|node| operands.contains(&node.results[0]));
        let kinds = || operands.iter().map(|&slot| left.slots[usize::from(slot)].kind);
        Needs {
            definitions: nested
                .filter_map(|node| if let Head::Generic(opcode) = node.head { Some(opcode) } else { None })
                .collect(),
            has_constant: kinds().any(|kind| matches!(kind, SlotKind::Constant | SlotKind::Literal(_))),
            literal: kinds()
                .find_map(|kind| if let SlotKind::Literal(Expr::Int(value)) = kind { Some(value) } else { None }),
        }
    }

    fn are_met_by(&self, operands: &Operands) -> bool {
        // A literal may be written with or without its sign, so only its low bits are compared.
        let may_be = |literal: i64| {
            operands
                .constants
                .iter()
                .any(|&(value, bits)| value.is_none_or(|own| (own ^ literal).trailing_zeros() >= bits.min(64)))
        };
        self.definitions.iter().all(|opcode| operands.definitions.contains(opcode))
            && (!self.has_constant || !operands.constants.is_empty())
            && self.literal.is_none_or(may_be)
    }
}

#[derive(Default)]
struct Operands {
    definitions: SmallVec<[Opcode; 4]>,
    /// The value of each, if it fits, and its width.
    constants: SmallVec<[(Option<i64>, u32); 2]>,
}

impl Operands {
    fn of(function: &Function, inst: Inst) -> Self {
        let mut operands = Operands::default();
        for source in function.sources(inst) {
            let Some(reg) = source.reg() else { continue };
            if let Some((opcode, _)) = function.defined_by(reg) {
                operands.definitions.push(opcode);
            }
            if function.is_constant(reg) {
                operands.constants.push((function.constant_i64(reg), function.ty(reg).element_bits()));
            }
        }
        operands
    }
}

type Filtered = Box<[(&'static Pattern, Needs)]>;

/// The combines of each generic opcode that has come up, by its index.
#[derive(Default)]
pub(crate) struct Candidates(Vec<Option<Filtered>>);

impl Candidates {
    pub(crate) fn of(
        &mut self,
        info: &mut LegalizerInfo,
        function: &Function,
        inst: Inst,
    ) -> SmallVec<[&'static Pattern; 4]> {
        let opcode = function.opcode(inst);
        let mut all =
            || -> Arc<[&'static Pattern]> { info.patterns(Role::Combine, function, &function.operation(inst)) };
        if opcode == TARGET || opcode.is_intrinsic() {
            return all().iter().copied().collect();
        }
        if self.0.len() <= opcode.index() {
            self.0.resize_with(opcode.index() + 1, || None);
        }
        let known =
            self.0[opcode.index()].get_or_insert_with(|| all().iter().map(|&own| (own, Needs::of(own))).collect());
        if known.is_empty() {
            return SmallVec::new();
        }
        let operands = Operands::of(function, inst);
        known.iter().filter(|candidate| candidate.1.are_met_by(&operands)).map(|candidate| candidate.0).collect()
    }
}
