//! Making a failing function small.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Function, Inst, Properties};

use crate::testgen::TestGenerator;

fn remove_dead(function: &mut Function) {
    for inst in function.all_insts().rev().collect::<Vec<_>>() {
        let has_effects =
            function.opcode(inst).relaxed().properties().intersects(Properties::SIDE_EFFECTS | Properties::STORES);
        if !has_effects && function.results(inst).all(|result| function.use_count(result) == 0) {
            function.erase(inst);
        }
    }
}

/// The function without an instruction. Results that are used become inputs.
fn without(function: &Function, inst: Inst) -> Option<Function> {
    if function.is_terminator(inst)
        || matches!(function.opcode(inst), ABI_PARAMS | G_JUMP_TABLE | G_PHI | G_CONSTANT | G_INTTOPTR | G_LOAD)
    {
        return None;
    }
    let mut smaller = function.clone();
    let b = Builder::replacing(&mut smaller, inst);
    let generator = TestGenerator::new(&b, None).starting_at(0x4000 + 1024 * (inst.index() as u64 % 32));
    for result in function.results(inst).filter(|&result| function.use_count(result) > 0) {
        let input = generator.input(function.ty(result));
        b.edit(|f| f.replace_uses(result, input));
    }
    drop(b);
    smaller.erase(inst);
    remove_dead(&mut smaller);
    Some(smaller)
}

/// Tries once to do without each instruction, the last first.
pub(super) fn shrink(mut function: Function, mut still_fails: impl FnMut(&Function) -> bool) -> Function {
    for inst in function.all_insts().rev().collect::<Vec<_>>() {
        if let Some(smaller) = function.block_of(inst).and_then(|_| without(&function, inst)).filter(&mut still_fails) {
            function = smaller;
        }
    }
    function
}
