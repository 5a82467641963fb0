//! Keeping debug values true when the instruction that gave their register is erased.

use gisel_mir::{Builder, Function, Inst, RegFlags};

use crate::prelude::*;

/// Points the debug values of an erased instruction's results at something that still holds the value, or at nothing.
#[cold]
pub(super) fn salvage_debug_values(function: &mut Function, inst: Inst) {
    for index in 0..function.result_count(inst) {
        let Some(result) = function.operands(inst)[index].reg() else { continue };
        if function.use_count(result) > 0 || function.def(result).is_some() || function.users(result).next().is_none() {
            continue;
        }
        // A debugger reads the low bits of a location that is wider than its variable. On a big-endian machine those
        // are not the first fragments, so there a value that is in parts must be cut at its own width.
        let is_in_parts = |source: Operand| {
            function.layout().is_big_endian()
                && source.reg().and_then(|reg| function.defined_by(reg)).is_some_and(|def| def.0 == G_MERGE_VALUES)
        };
        let stand_in = match (function.opcode(inst), function.sources(inst)) {
            (G_TRUNC, &[source]) if is_in_parts(source) => None,
            (G_TRUNC | COPY, &[source @ Operand::Reg(_)]) if !function.ty(result).is_vector() => Some(source),
            (G_BITCAST | G_INTTOPTR | G_PTRTOINT, &[Operand::Reg(source)]) => {
                let source = Operand::Reg(source);
                source.reg().filter(|&reg| function.ty(reg).bits() == function.ty(result).bits()).map(|_| source)
            }
            (G_CONSTANT | G_FCONSTANT, &[value]) => Some(value),
            _ => None,
        };
        let stand_in = stand_in.unwrap_or_else(|| Operand::Phys(function.intern("noreg"), RegFlags::empty()));
        for user in function.users(result).collect::<Vec<_>>() {
            if split_into_fragments(function, user, inst).is_none()
                && let Some(at) = function.operands(user).iter().position(|operand| operand.reg() == Some(result))
            {
                function.set_operand(user, at, stand_in);
            }
        }
    }
}

/// The bits of its variable that an expression gives, if it does nothing else: the first, and how many at most.
fn fragment(expression: &str) -> Option<(u32, u32)> {
    let operations = expression.strip_prefix("!DIExpression(")?.strip_suffix(')')?;
    match operations.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [""] => Some((0, u32::MAX)),
        ["DW_OP_LLVM_fragment", offset, size] => Some((offset.parse().ok()?, size.parse().ok()?)),
        _ => None,
    }
}

/// Replaces a `DBG_VALUE` of a merge or a build vector by one for each part, in the order that they have in memory.
fn split_into_fragments(function: &mut Function, debug_value: Inst, merge: Inst) -> Option<()> {
    let opcode = function.opcode(merge);
    let is_merge = matches!(opcode, G_MERGE_VALUES | G_BUILD_VECTOR | G_CONCAT_VECTORS);
    let op = (is_merge && function.opcode(debug_value) == DBG_VALUE).then(|| function.operation(debug_value))?;
    // An immediate in the second place makes the register an address.
    let &[_, Operand::Phys(..), _, Operand::Text(expression)] = op.sources() else { return None };
    let (start, size) = fragment(function.text(expression))?;
    let mut parts: Regs = function.source_regs(merge).collect();
    let part = Some(function.ty(parts[0])).filter(|ty| ty.bits() % 8 == 0 && !ty.is_scalable())?;
    if opcode == G_MERGE_VALUES && function.layout().is_big_endian() {
        parts.reverse();
    }
    let b = Builder::replacing(function, debug_value);
    for (offset, value) in (0..size).step_by(part.bits() as usize).zip(parts) {
        let text = format!(
            "!DIExpression(DW_OP_LLVM_fragment, {}, {})",
            start.saturating_add(offset),
            part.bits().min(size - offset)
        );
        let expression = Operand::Text(b.edit(|f| f.intern(&text)));
        b.emit(&op.clone().with_source(0, value).with_source(3, expression));
    }
    drop(b);
    function.erase(debug_value);
    Some(())
}
