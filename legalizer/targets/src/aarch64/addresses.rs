//! The addresses of globals, prefetches, blocks of memory and the stack.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Function, Operand, Operation, Passing, Reg, SymbolKind, SymbolOperand, Type};
use gisel_legalizer::rules::Config;
use gisel_legalizer::{Context, Replacement, Rewritten, done, refuse};

use super::{arguments, features, in_class};

/// Whether a global certainly lies within reach of `adrp`. The selector finds the way to any other.
fn is_near(f: &Function, symbol: SymbolOperand) -> bool {
    let (Some(module), name) = (f.ir_module(), f.text(symbol.name())) else { return false };
    let Some(text) = module.definition(&["@", name].concat()).or_else(|| module.function(name)?.header()) else {
        return false;
    };
    // The keywords come before the type and the value, and two more after them.
    let mut is_local = false;
    for word in text.split_ascii_whitespace() {
        match word {
            "dso_local" | "internal" | "private" | "hidden" => is_local = true,
            "extern_weak" | "dllimport" | "ifunc" => return false,
            "global" | "constant" | "alias" => break,
            _ if word.starts_with("thread_local") => return false,
            _ if word.starts_with('@') => break,
            _ => {}
        }
    }
    is_local && !text.contains("sanitize_memtag") && !text.contains("code_model")
}

/// In two steps, so that the offset in the page can become part of a load or a store.
pub(super) fn page_and_offset(b: &Context<'_>, op: &Operation) -> Rewritten {
    let is_plain = |symbol: &SymbolOperand| symbol.kind() == SymbolKind::Global && symbol.target_flags().is_none();
    let Some(symbol) = op.sources()[0].symbol().filter(|symbol| is_plain(symbol) && b.read(|f| is_near(f, *symbol)))
    else {
        return Ok(Replacement::Keep);
    };
    let flagged = |flags: &str| Operand::Symbol(symbol.with_target_flags(b.edit(|f| f.intern(flags))));
    let page = b.target("ADRP", &[op.ty()], &[flagged("aarch64-page")])[0];
    b.edit(|f| f.set_reg_class(page, "gpr64"));
    done(b.target("G_ADD_LOW", &[op.ty()], &[page.into(), flagged("aarch64-pageoff, aarch64-nc")]))
}

/// The operand of `prfm` has, from the top: a bit for a store, one for code, two for the cache level, and one for
/// data that is used once. That of `rprfm` has only the last and the first, in that order.
pub(super) fn prefetch(b: &Context<'_>, op: &Operation) -> Rewritten {
    let numbers: Vec<i64> = op.sources().iter().filter_map(|operand| operand.imm()).collect();
    let (writes, level, streams, is_data) = match numbers[..] {
        [writes, streams] => {
            let ([address, range], kind) = (arguments(op)?, i64::from(streams != 0) << 2 | i64::from(writes != 0));
            return done(b.target(
                "G_AARCH64_RANGE_PREFETCH",
                &[],
                &[Operand::Imm(kind), address.into(), range.into()],
            ));
        }
        [writes, 0, is_data] => (writes, 0, 1, is_data),
        [writes, locality @ 1..=3, is_data] => (writes, 3 - locality, 0, is_data),
        [writes, level, streams, is_data] => (writes, level, streams, is_data),
        _ => return refuse("the locality is not from 0 to 3"),
    };
    let ([address], kind) = (arguments(op)?, i64::from(writes != 0) << 4 | i64::from(is_data == 0) << 3);
    done(b.target("G_AARCH64_PREFETCH", &[], &[Operand::Imm(kind | level << 1 | streams), address.into()]))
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
    if b.config().has(features::DARWIN) && !b.config().has(features::MOPS) {
        let arguments = [(to, Passing::Bits), (b.zext(Type::S64, length), Passing::Unsigned)];
        return done(b.call_with((SymbolKind::External, "bzero"), &[], &arguments));
    }
    let sources = [to.into(), b.constant(Type::S8, 0).into(), length.into(), op.sources()[2]];
    done(b.emit(&Operation::new(G_MEMSET, &[], sources).with_memory(op.memory())))
}

/// The size in words of a `va_list`: one pointer on Darwin and Windows, and else three with two offsets.
fn list_words(config: &Config) -> u32 {
    if config.has(features::DARWIN) || config.has(features::WINDOWS) { 1 } else { 4 }
}

pub(super) fn copy_varargs(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [to, from] = arguments(op)?;
    copy_words(b, to, from, list_words(b.config()));
    done(())
}

fn copy_words(b: &Builder<'_>, to: Reg, from: Reg, count: u32) {
    let words: Vec<Reg> = (0..count).map(|at| b.load(Type::S64, b.ptr_add(from, 8 * at), 8)).collect();
    (0..count).zip(words).for_each(|(at, word)| b.store(word, b.ptr_add(to, 8 * at), 8));
}

/// The address that a symbol with flags stands for.
pub(super) fn whole_address(b: &Builder<'_>, ty: Type, operand: Operand) -> Option<Reg> {
    Some(b.as_integers(b.raw(G_GLOBAL_VALUE, ty, &[Operand::Symbol(operand.symbol()?)])))
}
