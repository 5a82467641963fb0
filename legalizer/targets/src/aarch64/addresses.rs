//! The addresses of globals, blocks of memory and the stack.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Operand, Operation, Passing, Reg, SymbolKind, SymbolOperand, Type};
use gisel_legalizer::rules::{Action, Method};
use gisel_legalizer::{Context, Replacement, Rewritten, done, refuse};

use super::{features, in_class};

/// In two steps, so that the offset in the page can become part of a load or a store.
pub(super) fn page_and_offset(b: &Context<'_>, op: &Operation) -> Rewritten {
    let is_plain = |symbol: &SymbolOperand| symbol.kind() == SymbolKind::Global && symbol.target_flags().is_none();
    let Some(symbol) = op.sources()[0].symbol().filter(is_plain) else {
        return Ok(Replacement::Keep);
    };
    let flagged = |flags: &str| Operand::Symbol(symbol.with_target_flags(b.edit(|f| f.intern(flags))));
    let page = b.target("ADRP", &[op.ty()], &[flagged("aarch64-page")])[0];
    b.edit(|f| f.set_reg_class(page, "gpr64"));
    done(b.target("G_ADD_LOW", &[op.ty()], &[page.into(), flagged("aarch64-pageoff, aarch64-nc")]))
}

/// The pseudo moves the stack pointer down to an address, and touches each page on the way.
pub(super) fn allocate_probed(b: &Context<'_>, op: &Operation) -> Rewritten {
    let lowered = b.sub(b.as_integers(b.copy_from(op.ty(), "sp")), b.zext(Type::S64, op.reg(0)));
    let address = b.bitcast(op.ty(), b.and(lowered, op.imm(1).max(1).wrapping_neg()));
    let text = "PROBED_STACKALLOC_DYN %0, implicit-def $sp, implicit-def $nzcv, implicit $sp";
    b.parse(text, &[in_class(b, address, "gpr64common")])?;
    done(address)
}

/// Darwin's `bzero` is faster than its `memset`.
pub(super) fn clear_block(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [to, length] = op.regs();
    if b.config().has(features::DARWIN) && !b.config().has(features::MOPS) && b.read(|f| f.name() != "bzero") {
        let arguments = [(to, Passing::Bits), (b.zext(Type::S64, length), Passing::Unsigned)];
        return done(b.call_with((SymbolKind::External, "bzero"), &[], &arguments));
    }
    let sources = [to.into(), b.constant(Type::S8, 0).into(), length.into(), op.sources()[2]];
    done(b.emit(&Operation::new(G_MEMSET, &[], sources).with_memory(op.memory())))
}

/// The address that a symbol with flags stands for.
pub(super) fn whole_address(b: &Builder<'_>, ty: Type, operand: Operand) -> Option<Reg> {
    Some(b.as_integers(b.raw(G_GLOBAL_VALUE, ty, &[Operand::Symbol(operand.symbol()?)])))
}

/// `pc` is no register that a copy can read, and neither is a system register.
pub(super) fn named_register(b: &Context<'_>, op: &Operation) -> Rewritten {
    match b.register_name(op).as_deref() {
        Some("pc") if op.results() == [Type::S64] => {
            let here = b.target("ADR", &[Type::S64], &[Operand::Imm(0)])[0];
            b.edit(|f| f.set_reg_class(here, "gpr64"));
            done(b.raw(COPY, Type::S64, &[here.into()]))
        }
        Some(name @ ("nzcv" | "fpcr" | "fpsr")) => refuse(format!("the system register `{name}` is not described")),
        _ => b.perform(Action::Lower(Method::Usual), op),
    }
}
