//! The property that a `DBG_VALUE` never changes the code.

use gisel_legalizer::mir::op::G_PHI;
use gisel_legalizer::mir::{Builder, Function, Inst};

/// The function with a `DBG_VALUE` after each definition.
pub(super) fn with_debug_values(function: &Function) -> Function {
    let mut described = function.clone();
    for inst in function.all_insts().filter(|&inst| !function.is_terminator(inst)) {
        let at = match function.block_of(inst).filter(|_| function.opcode(inst) == G_PHI) {
            Some(block) => described.after_phis(block),
            None => described.after(inst),
        };
        let b = Builder::at(&mut described, at);
        for value in function.results(inst) {
            b.parse("DBG_VALUE %0, $noreg, !1, !DIExpression()", &[value]).expect("it is well formed");
        }
    }
    described
}

/// The first two instructions, debug values aside, that differ in their opcodes or their types.
pub(super) fn first_difference(plain: &Function, described: &Function) -> Option<String> {
    let code = |function: &Function| Vec::from_iter(function.all_insts().filter(|&inst| !function.is_debug(inst)));
    let shape = |function: &Function, inst: Inst| {
        let types = function.results(inst).chain(function.source_regs(inst)).map(|reg| function.ty(reg).plain());
        (function.opcode_name(inst).to_owned(), types.collect::<Vec<_>>())
    };
    let (without, with) = (code(plain), code(described));
    let differs = |&at: &usize| {
        without.get(at).map(|&inst| shape(plain, inst)) != with.get(at).map(|&inst| shape(described, inst))
    };
    let at = (0..without.len().max(with.len())).find(differs)?;
    let text = |function: &Function, inst: Option<&Inst>| {
        inst.map_or("nothing".to_owned(), |&inst| function.display_inst(inst))
    };
    Some(format!("`{}` becomes `{}`", text(plain, without.get(at)), text(described, with.get(at))))
}
