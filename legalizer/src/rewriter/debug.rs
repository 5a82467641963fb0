//! Keeping debug values true when the instruction that gave their register is erased.

use gisel_mir::{Builder, Function, Inst, RegFlags};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::prelude::*;

/// Points the debug values of erased instructions at something that still holds their value, or at nothing.
/// Users come before their operands in `erased`.
#[cold]
pub(super) fn salvage_debug_values(function: &mut Function, erased: &[Inst]) {
    let merges = erased.iter().filter(|&&inst| function.opcode(inst) == G_MERGE_VALUES);
    let merged: FxHashSet<Reg> = merges.flat_map(|&merge| function.results(merge)).collect();
    // Where each erased value is now. A debug value moves there in one step, however long the chain of copies was.
    let mut holders = FxHashMap::<Reg, Operand>::default();
    for &inst in erased.iter().rev() {
        if let (Some(result), Some(source)) = (function.results(inst).next(), stand_in(function, inst, &merged)) {
            let holder = source.reg().and_then(|source| holders.get(&source).copied());
            holders.extend(function.def(result).is_none().then_some((result, holder.unwrap_or(source))));
        }
    }
    for &inst in erased {
        for result in function.results(inst).collect::<Regs>() {
            if function.use_count(result) > 0 || function.def(result).is_some() {
                continue;
            }
            for user in function.users(result).collect::<Vec<_>>() {
                if split_into_fragments(function, user, inst).is_none()
                    && let Some(at) = function.operands(user).iter().position(|operand| operand.reg() == Some(result))
                {
                    let nothing = || Operand::Phys(function.intern("noreg"), RegFlags::empty());
                    let holder = holders.get(&result).copied().unwrap_or_else(nothing);
                    function.set_operand(user, at, holder);
                }
            }
        }
    }
}

/// The operand of an instruction in which a debugger finds its result too. `merged` has the results of erased merges.
fn stand_in(function: &Function, inst: Inst, merged: &FxHashSet<Reg>) -> Option<Operand> {
    let ty = function.ty(function.results(inst).next()?);
    // A debugger reads the low bits of a location that is wider than its variable. On a big-endian machine those
    // are not the first fragments, so there a value that is in parts must be cut at its own width.
    let is_merged = |x: Reg| merged.contains(&x) || matches!(function.defined_by(x), Some((G_MERGE_VALUES, _)));
    let is_in_parts = |source: Operand| function.layout().is_big_endian() && source.reg().is_some_and(is_merged);
    match (function.opcode(inst), function.sources(inst)) {
        (G_TRUNC, &[source]) if is_in_parts(source) => None,
        (G_TRUNC | COPY, &[source @ Operand::Reg(_)]) if !ty.is_vector() => Some(source),
        (G_BITCAST | G_INTTOPTR | G_PTRTOINT, &[source]) => {
            (function.ty(source.reg()?).bits() == ty.bits()).then_some(source)
        }
        (G_CONSTANT | G_FCONSTANT, &[value]) => Some(value),
        _ => None,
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
