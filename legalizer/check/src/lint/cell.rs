//! The instructions that a table is tried on.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{AtomicOrdering, DataLayout, MemOperand, Opcode, Properties, Type};
use gisel_legalizer::rules::Query;

use super::{OperandSource, stated_types, type_variants};
use crate::testgen::{AccessKind, JUMP_TABLE_KINDS};

pub(super) fn spelled(types: &[Type]) -> String {
    types
        .iter()
        .filter(|ty| !ty.is_none())
        .map(|ty| {
            format!(
                " {}",
                ty.to_string().replace("<vscale x ", "nxv").replace('<', "v").replace(" x ", "").replace('>', "")
            )
        })
        .collect()
}

/// One instruction to try.
#[derive(Clone)]
pub(super) struct Cell {
    pub(super) opcode: Opcode,
    pub(super) types: Vec<Type>,
    pub(super) operand_source: OperandSource,
}

impl Cell {
    pub(super) fn all(opcode: Opcode, layout: &DataLayout, scalable: &[Type]) -> Vec<Cell> {
        use AccessKind::*;
        let kinds: &[AccessKind] = match opcode {
            G_LOAD | G_STORE => &[Aligned, Unaligned, Atomic, Monotonic],
            G_ZEXTLOAD | G_SEXTLOAD | G_MEMCPY_INLINE => &[Aligned, Unaligned],
            G_MEMCPY | G_MEMMOVE | G_MEMSET | G_BZERO => &[Aligned, Unaligned, ConstantLength],
            _ if is_read_modify_write(opcode) => &[Aligned, Monotonic],
            _ => &[Aligned],
        };
        let operand_sources: Vec<OperandSource> = match opcode {
            G_BRJT => JUMP_TABLE_KINDS.map(OperandSource::JumpTable).into(),
            _ => kinds.iter().copied().map(OperandSource::Parameters).collect(),
        };
        let mut variants: Vec<Vec<Type>> = Vec::new();
        for types in stated_types(layout).iter().chain(scalable).flat_map(|&base| type_variants(opcode, base, layout)) {
            if !variants.contains(&types) {
                variants.push(types);
            }
        }
        let cells = |types: &Vec<Type>| {
            operand_sources
                .iter()
                .map(|&operand_source| Cell { opcode, types: types.clone(), operand_source })
                .collect::<Vec<_>>()
        };
        variants.iter().flat_map(cells).collect()
    }

    /// The arguments that ask `gisel explain` for it.
    pub(super) fn spelled(&self) -> String {
        let flag = match self.operand_source {
            OperandSource::Parameters(AccessKind::Unaligned) => " --unaligned".to_owned(),
            OperandSource::Parameters(AccessKind::Atomic) => " --atomic".to_owned(),
            OperandSource::Parameters(AccessKind::Monotonic) => " --monotonic".to_owned(),
            OperandSource::Parameters(AccessKind::ConstantLength) => " --constant-length".to_owned(),
            OperandSource::JumpTable(kind) => format!(" --jump-table {kind}"),
            _ => String::new(),
        };
        format!("{}{}{flag}", self.opcode, spelled(&self.types))
    }

    /// Near enough to the instruction's own to tell whether a switch changes what becomes of it.
    pub(super) fn query(&self) -> Query {
        let query = Query::new(self.opcode, &self.types);
        let (OperandSource::Parameters(access), true) =
            (self.operand_source, self.opcode.is(Properties::LOADS | Properties::STORES))
        else {
            return query;
        };
        let ty = self.types[0];
        let align = if access == AccessKind::Unaligned { 1 } else { ty.bytes().next_power_of_two() };
        let ordering = match access {
            AccessKind::Monotonic => AtomicOrdering::Monotonic,
            _ if access == AccessKind::Atomic || is_read_modify_write(self.opcode) => AtomicOrdering::SeqCst,
            _ => AtomicOrdering::NotAtomic,
        };
        query.with_memory(MemOperand::load(ty, align.into()).with_orderings(ordering, AtomicOrdering::NotAtomic))
    }
}

fn is_read_modify_write(opcode: Opcode) -> bool {
    opcode.is_atomic_rmw() || matches!(opcode, G_ATOMIC_CMPXCHG | G_ATOMIC_CMPXCHG_WITH_SUCCESS)
}
