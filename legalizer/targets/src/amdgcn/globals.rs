//! The addresses of global variables and functions, and places in LDS.

use std::collections::HashMap;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{
    Function, GlobalKind, Inst, Operand, Operation, Position, Reg, RegFlags, SymbolOperand, Type,
};
use gisel_legalizer::{Context, Refusal, Replacement, Rewritten, done, refuse};

use super::arguments::{attached, integers_of, load_constant};
use super::{S32, features, info_number, intrinsics};

/// What the IR module says of a symbol: the text of its variable, or the header of its function.
fn definition(f: &Function, symbol: SymbolOperand) -> Option<&str> {
    let module = f.ir_module()?;
    let name = f.text(symbol.name());
    module.definition(&format!("@{name}")).or_else(|| module.function(name)?.header())
}

fn has_word(b: &Context<'_>, symbol: SymbolOperand, words: &[&str]) -> bool {
    b.read(|f| definition(f, symbol).is_some_and(|text| text.split(' ').take(5).any(|word| words.contains(&word))))
}

fn relocated(b: &Context<'_>, symbol: SymbolOperand, relocation: &str) -> Operand {
    Operand::Symbol(symbol.with_target_flags(b.edit(|f| f.intern(relocation))))
}

/// Emits a machine instruction whose result has this type and register class.
fn emit(b: &Context<'_>, name: &str, (ty, class): (Type, &str), sources: &[Operand]) -> Reg {
    let result = b.target(name, &[ty], sources)[0];
    b.edit(|f| f.set_reg_class(result, class));
    result
}

pub(super) fn global_address(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (ty, Some(symbol)) = (op.ty(), op.sources()[0].symbol()) else { return refuse("it names no symbol") };
    if matches!(ty.address_space(), Some(2 | 3)) {
        return shared_address(b, ty, symbol);
    }
    if ![32, 64].contains(&ty.bits()) {
        return refuse("no variable can lie in this address space");
    }
    let constant = b.config().layout().pointer(4);
    let has = |system: &str| b.config().has(system);
    let relative = |symbol: SymbolOperand, [low, high]: [&str; 2]| {
        let flag = Operand::Phys(b.edit(|f| f.intern("scc")), RegFlags::IMPLICIT | RegFlags::DEF);
        let sources = [relocated(b, symbol, low), relocated(b, symbol, high), flag];
        emit(b, "SI_PC_ADD_REL_OFFSET", (constant, "sreg_64"), &sources)
    };
    let absolute = |half: &str| emit(b, "S_MOV_B32", (S32, "sreg_32"), &[relocated(b, symbol, half)]);
    let address = if has(features::AMDPAL) || has(features::MESA3D) {
        b.merge(&[absolute("amdgpu-abs32-lo"), absolute("amdgpu-abs32-hi")])
    } else if has_word(b, symbol, &["internal", "private", "hidden", "protected", "dso_local"]) {
        relative(symbol, ["amdgpu-rel32-lo", "amdgpu-rel32-hi"])
    } else {
        let entry = relative(symbol.with_offset(0).unwrap_or(symbol), ["amdgpu-gotprel32-lo", "amdgpu-gotprel32-hi"]);
        b.ptr_add(load_constant(b, constant, entry, 0), symbol.offset())
    };
    done(b.bitcast(ty, if ty.bits() == 32 { b.unmerge(address, S32)[0] } else { address }))
}

/// The size and the alignment of a variable.
fn extent(f: &Function, symbol: SymbolOperand) -> Option<(u64, u64)> {
    let global = f.ir_module()?.variable(f.text(symbol.name()), f.layout())?.ok()?;
    if let GlobalKind::Variable { size, .. } = global.kind { Some((size, global.align)) } else { None }
}

/// A variable of LDS or GDS has an offset that the module assigned, or gets the next free one.
fn shared_address(b: &Context<'_>, ty: Type, symbol: SymbolOperand) -> Rewritten {
    let at = |offset: u64, symbol: SymbolOperand| b.constant(ty, offset.wrapping_add_signed(symbol.offset().into()));
    if symbol.target_flags().is_some() {
        return Ok(Replacement::Keep);
    }
    let assigned = b.read(|f| integers_of(attached(f, definition(f, symbol)?, "!absolute_symbol")?).first().copied());
    if let Some(offset) = assigned {
        return done(at(offset, symbol));
    }
    let is_external = has_word(b, symbol, &["external"]);
    if is_external && !b.config().has(features::AMDHSA) && !b.config().has(features::AMDPAL) {
        return done(b.raw(G_GLOBAL_VALUE, ty, &[relocated(b, symbol, "amdgpu-abs32-lo")]));
    }
    let Some((size, align)) = b.read(|f| extent(f, symbol)) else {
        return refuse("the size of the variable is not known: give it an address with `!absolute_symbol`");
    };
    if is_external && size == 0 {
        // The array whose size is set at launch follows all the others.
        record(b, "dynLDSAlign", info_number(b, "dynLDSAlign").unwrap_or(1).max(align));
        return done(b.bitcast(ty, b.add(intrinsics::amdgcn_groupstaticsize(b, [S32])?[0], symbol.offset())));
    }
    // Nothing records a variable's place, so every mention of every variable gets its own now.
    let mut places = HashMap::from([(symbol.name(), allocate(b, ty, (size, align))?)]);
    for (inst, result, other) in b.read(shared_mentions).into_iter().filter(|mention| mention.0 != b.inst()) {
        let offset = match (places.get(&other.name()), needed_room(b, other)) {
            (Some(&offset), _) => offset,
            (None, Some(room)) => *places.entry(other.name()).or_insert(allocate(b, b.ty(result), room)?),
            (None, None) => continue,
        };
        let address = offset.wrapping_add_signed(other.offset().into());
        let value = b.elsewhere(Position::Before(inst), || b.constant(b.ty(result), address));
        b.edit(|f| {
            f.replace_uses(result, value);
            f.erase(inst);
        });
    }
    done(at(places[&symbol.name()], symbol))
}

fn record(b: &Context<'_>, key: &str, value: u64) {
    b.edit(|f| f.set_property(&format!("machineFunctionInfo.{key}"), &value.to_string()));
}

/// The size and the alignment of a variable that the module defines and gives no address.
fn needed_room(b: &Context<'_>, symbol: SymbolOperand) -> Option<(u64, u64)> {
    let is_placed_elsewhere = symbol.target_flags().is_some() || has_word(b, symbol, &["external"]);
    b.read(|f| {
        extent(f, symbol).filter(|_| {
            !is_placed_elsewhere && definition(f, symbol).is_some_and(|text| !text.contains("!absolute_symbol"))
        })
    })
}

/// Takes the next free offset in LDS or GDS.
fn allocate(b: &Context<'_>, pointer: Type, (size, align): (u64, u64)) -> Result<u64, Refusal> {
    let key = if pointer.address_space() == Some(3) { "ldsSize" } else { "gdsSize" };
    let offset = info_number(b, key).unwrap_or(0).checked_next_multiple_of(align);
    let Some((offset, end)) = offset.and_then(|offset| Some((offset, u32::try_from(offset.checked_add(size)?).ok()?)))
    else {
        return refuse("the variable does not fit in 32 bits of address");
    };
    record(b, key, end.into());
    Ok(offset)
}

fn shared_mentions(f: &Function) -> Vec<(Inst, Reg, SymbolOperand)> {
    let mention = |inst: Inst| {
        let result = f.results(inst).next().filter(|&result| matches!(f.ty(result).address_space(), Some(2 | 3)))?;
        Some((inst, result, f.sources(inst).first()?.symbol()?))
    };
    f.all_insts().filter(|&inst| f.opcode(inst) == G_GLOBAL_VALUE).filter_map(mention).collect()
}
