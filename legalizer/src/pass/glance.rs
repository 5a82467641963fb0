//! The quickest way to know that an instruction is legal: one like it was, not long ago.

use std::hash::BuildHasher;

use gisel_mir::{Function, Inst, Opcode, OperandKind, Type};

const SLOTS: usize = 512;

/// An opcode with its first two types and its access to memory.
#[derive(Clone, Copy, Default, Hash)]
struct Look {
    types: [Type; 2],
    in_memory: Type,
    /// The opcode, counted from one, and above it the rest of the access.
    rest: u64,
}

/// Some instructions that are legal whatever else they have. It belongs to one configuration.
pub(crate) struct Glance {
    /// For each opcode, the operands that have its first and its second type.
    places: [[u8; 2]; Opcode::COUNT],
    legal: Box<[Look; SLOTS]>,
}

impl Default for Glance {
    fn default() -> Self {
        Glance { places: [[0; 2]; Opcode::COUNT], legal: Box::new([Look::default(); SLOTS]) }
    }
}

impl Look {
    #[inline(always)]
    fn slot(&self) -> usize {
        rustc_hash::FxBuildHasher.hash_one(self) as usize % SLOTS
    }
}

impl Glance {
    #[inline(always)]
    fn look(&self, function: &Function, inst: Inst) -> Look {
        let (opcode, operands) = (function.opcode(inst).index(), function.operands(inst));
        let ty = |at: u8| operands.get(usize::from(at)).and_then(|x| x.reg()).map_or(Type::NONE, |x| function.ty(x));
        let [first, second] = self.places[opcode];
        let mut look = Look { types: [ty(first), ty(second)], in_memory: Type::NONE, rest: opcode as u64 + 1 };
        if let &[access, ..] = function.memory(inst) {
            let orderings = (access.ordering() as u64) << 4 | access.failure_ordering() as u64;
            let align = u64::from(access.align().trailing_zeros());
            look.rest |= (1 << 17 | u64::from(access.is_volatile()) << 16 | orderings << 8 | align) << 16;
            look.in_memory = access.ty();
        }
        look
    }

    #[inline(always)]
    pub(super) fn knows(&self, function: &Function, inst: Inst) -> bool {
        let look = self.look(function, inst);
        let known = &self.legal[look.slot()];
        // The answer is hard to predict, so it is found with no branch.
        (known.types[0] == look.types[0])
            & (known.types[1] == look.types[1])
            & (known.in_memory == look.in_memory)
            & (known.rest == look.rest)
    }

    /// The instruction is legal by its first two types and its access, and its opcode has a fixed number of results.
    pub(super) fn learn(&mut self, function: &Function, inst: Inst) {
        if self.knows(function, inst) {
            return;
        }
        let (opcode, results) = (function.opcode(inst), function.result_count(inst));
        let kind =
            |at: usize| at.checked_sub(results).map_or_else(|| opcode.result_kind(at), |at| opcode.source_kind(at));
        let place = |index| (0..8).find(|&at| kind(at.into()) == Some(OperandKind::Typed(index)));
        self.places[opcode.index()] = [place(0).unwrap_or(0), place(1).or(place(0)).unwrap_or(0)];
        let look = self.look(function, inst);
        self.legal[look.slot()] = look;
    }
}
