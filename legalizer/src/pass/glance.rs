//! The quickest way to know that an instruction is legal: its opcode was, at the same types, not long ago.

use gisel_mir::{Function, Inst, Opcode, Operand, OperandKind, Type};

const WAYS: usize = 4;
/// No instruction has a second type and no first.
const EMPTY: [Type; 2] = [Type::NONE, Type::S1];

#[derive(Clone, Copy)]
struct Entry {
    /// The operands that have the first and the second type.
    places: [u8; 2],
    next_way: u8,
    legal: [[Type; 2]; WAYS],
}

/// For each opcode, a few types at which it is legal whatever else it has. It belongs to one configuration.
pub(crate) struct Glance(Box<[Entry; Opcode::COUNT]>);

impl Default for Glance {
    fn default() -> Self {
        Glance(Box::new([Entry { places: [0; 2], next_way: 0, legal: [EMPTY; WAYS] }; Opcode::COUNT]))
    }
}

impl Entry {
    #[inline(always)]
    fn types(&self, function: &Function, operands: &[Operand]) -> [Type; 2] {
        let ty = |at: u8| operands.get(usize::from(at)).and_then(|x| x.reg()).map_or(Type::NONE, |x| function.ty(x));
        [ty(self.places[0]), ty(self.places[1])]
    }
}

impl Glance {
    #[inline(always)]
    pub(super) fn knows(&self, function: &Function, inst: Inst) -> bool {
        let entry = &self.0[function.opcode(inst).index()];
        let [first, second] = entry.types(function, function.operands(inst));
        entry.legal.iter().any(|legal| legal[0] == first && legal[1] == second)
    }

    /// The instruction is legal by its first two types alone, and its opcode has a fixed number of results.
    pub(super) fn learn(&mut self, function: &Function, inst: Inst) {
        if self.knows(function, inst) {
            return;
        }
        let (opcode, results) = (function.opcode(inst), function.result_count(inst));
        let kind =
            |at: usize| at.checked_sub(results).map_or_else(|| opcode.result_kind(at), |at| opcode.source_kind(at));
        let place = |index| (0..8).find(|&at| kind(at.into()) == Some(OperandKind::Typed(index)));
        let entry = &mut self.0[opcode.index()];
        entry.places = [place(0).unwrap_or(0), place(1).or(place(0)).unwrap_or(0)];
        entry.legal[usize::from(entry.next_way)] = entry.types(function, function.operands(inst));
        entry.next_way = (entry.next_way + 1) % WAYS as u8;
    }
}
