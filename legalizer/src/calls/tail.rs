//! Turning a library call that only a return follows into a jump.

use gisel_mir::{Builder, Function, Inst, RegFlags, Symbol, SymbolKind};

use crate::machine::Machine;
use crate::prelude::*;

/// Instructions from `first_new` on were made by the pass.
pub(crate) fn make_tail_calls(function: &mut Function, machine: &Machine, first_new: usize) {
    let Some(template) = machine.config.setting("Abi.tail_call").as_str().filter(|text| !text.is_empty()) else {
        return;
    };
    // A callee may not see the caller's frame, and does not extend a result as the caller may have promised.
    let declaration = function.declaration();

    if declaration.attribute("disable-tail-calls") == Some("true")
        || !function.stack_objects().is_empty()
        || declaration.result_extension() != Extension::Any
        // Another convention may preserve registers that the libcall does not.
        || !matches!(declaration.calling_convention(), None | Some("ccc" | "fastcc"))
    {
        return;
    }
    // A dynamic allocation need not have a stack object.
    let pointer = machine.config.setting("Machine.stack_pointer").as_str();
    let is_pointer = |name| Some(function.text(name)) == pointer;
    if function.all_insts().any(|inst| {
        function.opcode(inst) == COPY && matches!(*function.sources(inst), [Operand::Phys(name, _)] if is_pointer(name))
    }) {
        return;
    }
    let is_return = |inst: &Inst| {
        function.opcode(*inst) == TARGET
            && function.is_return(*inst)
            && !function.is_call(*inst)
            && !function.is_in_bundle(*inst)
    };
    let returns: Vec<Inst> =
        function.blocks().filter_map(|block| function.insts(block).next_back()).filter(is_return).collect();
    for ret in returns {
        if let Some(sequence) = Sequence::before(function, ret, first_new) {
            sequence.replace(function, template);
        }
    }
}

struct Sequence {
    call: Inst,
    /// The frame setup, and all from the call to the return.
    spent: Vec<Inst>,
    argument_registers: Vec<Operand>,
}

fn implicit_registers(function: &Function, inst: Inst, flags: RegFlags) -> impl Iterator<Item = Symbol> + '_ {
    function.sources(inst).iter().filter_map(move |operand| match *operand {
        Operand::Phys(name, found) if found & (RegFlags::IMPLICIT | RegFlags::DEF) == flags | RegFlags::IMPLICIT => {
            Some(name)
        }
        _ => None,
    })
}

/// The physical register that a copy writes, and its value.
fn written(function: &Function, inst: Inst) -> Option<(Symbol, Reg)> {
    match (function.opcode(inst), function.operands(inst)) {
        (COPY, &[Operand::Phys(name, _), value]) => Some((name, value.reg()?)),
        _ => None,
    }
}

impl Sequence {
    fn before(function: &Function, ret: Inst, first_new: usize) -> Option<Self> {
        let earlier = |from: Inst| std::iter::successors(function.previous(from), |&inst| function.previous(inst));
        let is_new_target = |inst: Inst| inst.index() >= first_new && function.opcode(inst) == TARGET;
        let is_glue = |&inst: &Inst| {
            !function.is_call(inst)
                && (matches!(function.opcode(inst), COPY | DBG_VALUE | DBG_VALUE_LIST) || is_new_target(inst))
        };
        let mut spent: Vec<Inst> = earlier(ret).take_while(is_glue).collect();
        let call = function.previous(*spent.last()?).filter(|&call| is_new_target(call))?;
        function
            .sources(call)
            .iter()
            .find_map(|operand| operand.symbol())
            .filter(|symbol| symbol.kind() == SymbolKind::External)?;

        let setup =
            earlier(call).find(|&inst| function.opcode(inst) == TARGET).filter(|&setup| is_new_target(setup))?;
        let mut arguments: Vec<(Symbol, Reg)> =
            earlier(call).take_while(|&inst| inst != setup).filter_map(|inst| written(function, inst)).collect();
        arguments.reverse();
        let results: Vec<(Symbol, Reg)> = spent.iter().filter_map(|&inst| written(function, inst)).collect();

        // Each register that the return reads must come straight from the same register after the call.
        let is_result = |&(name, value): &(Symbol, Reg)| {
            let read = function.def(value).filter(|read| spent.contains(read));
            read.is_some_and(|read| matches!(*function.sources(read), [Operand::Phys(from, _)] if from == name))
        };
        let is_handed_back = |result: &(Symbol, Reg)| {
            matches!(function.callee(call), Some("memcpy" | "memmove" | "memset"))
                && arguments.first() == Some(result)
                && implicit_registers(function, call, RegFlags::DEF).any(|name| name == result.0)
        };
        let uses_stack = function.sources(setup).first().and_then(|size| size.imm()) != Some(0);
        let returned: Vec<Symbol> = implicit_registers(function, ret, RegFlags::empty()).collect();
        if uses_stack
            || returned.iter().any(|&name| results.iter().all(|result| result.0 != name))
            || !results
                .iter()
                .all(|result| returned.contains(&result.0) && (is_result(result) || is_handed_back(result)))
        {
            return None;
        }
        let argument_registers = arguments.iter().map(|&(name, _)| Operand::Phys(name, RegFlags::IMPLICIT)).collect();
        spent.extend([ret, call, setup]);
        Some(Sequence { call, spent, argument_registers })
    }

    fn replace(self, function: &mut Function, template: &str) {
        let text = template.replace("{callee}", &format!("&\"{}\"", function.callee(self.call).unwrap_or_default()));
        let Ok(jump) = Builder::replacing(function, self.call).parse(&text, &[]) else { return };
        function.append_operands(jump, &self.argument_registers);
        self.spent.into_iter().for_each(|inst| function.erase(inst));
        function.set_property("frameInfo.hasTailCall", "true");
    }
}
