//! Recognizing an ordinary float instruction that no later pass can move, merge or erase.

use gisel_legalizer::mir::{Function, Inst, Properties, Reg, TypeClass};

/// How many instructions to either side are looked at.
const REACH: usize = 64;

/// Whether an operand of `inst` comes from a volatile load before it, and its result goes to a volatile store after it,
/// with no call and nothing else that has side effects between them.
pub(super) fn is_pinned(function: &Function, inst: Inst) -> bool {
    let is_volatile = |inst: Inst| function.memory(inst).iter().any(|access| access.is_volatile());
    let is_passed = |inst: &Inst| {
        function.properties(*inst).is_some_and(|own| !own.intersects(Properties::SIDE_EFFECTS | Properties::CALL))
    };
    // A value that is loaded or stored in parts goes through integer instructions.
    let only_moves_bits = |inst: Inst| {
        let opcode = function.opcode(inst);
        (0..opcode.type_count()).all(|index| opcode.type_class(index) != TypeClass::Float)
            && function.memory(inst).is_empty()
    };

    let mut needed: Vec<Reg> = function.source_regs(inst).collect();
    let mut earlier = std::iter::successors(function.previous(inst), |&inst| function.previous(inst))
        .take(REACH)
        .take_while(is_passed);
    let is_loaded = earlier.any(|other| {
        let is_needed = function.results(other).any(|result| needed.contains(&result));
        if is_needed && only_moves_bits(other) {
            needed.extend(function.source_regs(other));
        }
        is_needed && is_volatile(other)
    });

    let mut derived: Vec<Reg> = function.results(inst).collect();
    let mut later =
        std::iter::successors(function.next(inst), |&inst| function.next(inst)).take(REACH).take_while(is_passed);
    is_loaded
        && later.any(|other| {
            let reads = function.source_regs(other).any(|source| derived.contains(&source));
            if reads && only_moves_bits(other) {
                derived.extend(function.results(other));
            }
            reads && is_volatile(other) && function.result_count(other) == 0
        })
}
