//! The directives of an ELF assembler: sections, linkage, and the data of globals.

use std::fmt::Write;

use gisel_legalizer::mir::{Address, Datum, Global, GlobalKind, Linkage, Structor, Visibility};

use super::symbols::{Symbols, quoted, write_string};
use crate::CompileError;
use crate::error::{Refusable, refuse};

/// The bytes of one line of `.ascii`.
const LINE_BYTES: usize = 64;
const DEFAULT_PRIORITY: u32 = 65_535;

/// A section's usual name, its flags and its type.
pub(crate) type Section = (&'static str, &'static str, &'static str);

pub(crate) const TEXT: Section = (".text", "ax", "progbits");
pub(crate) const READ_ONLY: Section = (".rodata", "a", "progbits");
/// Constant, but for the addresses that the loader fills in.
pub(crate) const RELOCATED: Section = (".data.rel.ro", "aw", "progbits");

pub(crate) fn integer_directive(bytes: u32) -> Refusable<&'static str> {
    Ok(match bytes {
        1 => ".byte",
        2 => ".2byte",
        4 => ".4byte",
        8 => ".8byte",
        _ => return refuse(format!("an assembler has no address of {bytes} bytes")),
    })
}

/// Switches to a section. What belongs to a global with a comdat goes in that group, to be dropped with it.
pub(crate) fn write_section(
    out: &mut String,
    (usual, flags, kind): Section,
    name: Option<&str>,
    comdat: Option<&str>,
) -> Refusable<()> {
    let name = quoted(name.unwrap_or(usual))?;
    let _ = match comdat {
        Some(group) => writeln!(out, "\t.section {name},\"{flags}G\",%{kind},{},comdat", quoted(group)?),
        None => writeln!(out, "\t.section {name},\"{flags}\",%{kind}"),
    };
    Ok(())
}

pub(crate) fn write_alignment(out: &mut String, align: u64) {
    if align > 1 {
        let _ = writeln!(out, "\t.p2align {}", align.ilog2());
    }
}

pub(crate) fn write_bytes(out: &mut String, bytes: &[u8]) {
    for line in bytes.chunks(LINE_BYTES) {
        out.push_str("\t.ascii ");
        write_string(out, line);
        out.push('\n');
    }
}

pub(crate) fn write_linkage(out: &mut String, global: &Global, symbol: &str) -> Refusable<()> {
    let binding = match global.linkage {
        Linkage::Private | Linkage::Internal => return Ok(()),
        Linkage::External | Linkage::AvailableExternally | Linkage::Common => global.is_defined().then_some(".globl"),
        Linkage::Appending => return refuse("appending linkage is not supported"),
        _ => Some(".weak"),
    };
    let visibility = match global.visibility {
        Visibility::Hidden => Some(".hidden"),
        Visibility::Protected => Some(".protected"),
        _ => None,
    };
    binding.into_iter().chain(visibility).for_each(|directive| _ = writeln!(out, "\t{directive} {symbol}"));
    Ok(())
}

pub(crate) fn is_zero(datum: &Datum) -> bool {
    match datum {
        Datum::Zeros(_) => true,
        Datum::Bytes(bytes) => bytes.iter().all(|&byte| byte == 0),
        Datum::Address(_) => false,
    }
}

/// The section of a variable. Some names give one its type, as they do in GNU as.
fn section_of(global: &Global, is_constant: bool, data: &[Datum]) -> Section {
    let is_named = |prefix: &str| {
        let rest = global.section.as_ref().and_then(|name| name.strip_prefix(prefix));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    let is_cleared =
        data.iter().all(is_zero) && (global.section.is_none() || [".bss", ".sbss", ".tbss"].into_iter().any(is_named));
    let arrays = [(".init_array", "init_array"), (".fini_array", "fini_array"), (".preinit_array", "preinit_array")];
    match arrays.into_iter().find(|array| is_named(array.0)) {
        Some((name, kind)) => (name, "aw", kind),
        None if is_named(".note") => (".note", "a", "note"),
        None if global.thread_local.is_some() && is_cleared => (".tbss", "awT", "nobits"),
        None if global.thread_local.is_some() => (".tdata", "awT", "progbits"),
        None if is_constant && data.iter().any(|datum| matches!(datum, Datum::Address(_))) => RELOCATED,
        None if is_constant => READ_ONLY,
        None if is_cleared => (".bss", "aw", "nobits"),
        None => (".data", "aw", "progbits"),
    }
}

impl Symbols {
    fn write_address(
        &self,
        out: &mut String,
        Address { target, offset, relative_to, bytes }: &Address,
    ) -> Refusable<()> {
        let _ = write!(out, "\t{} {}", integer_directive(*bytes)?, self.location(target)?);
        if *offset != 0 {
            let _ = write!(out, "{offset:+}");
        }
        if let Some(origin) = relative_to {
            let _ = write!(out, "-{}", self.location(origin)?);
        }
        out.push('\n');
        Ok(())
    }

    fn write_variable(&self, out: &mut String, global: &Global, is_constant: bool, data: &[Datum]) -> Refusable<()> {
        let symbol = self.global(&global.name)?;
        let size: u64 = data.iter().map(Datum::size).sum();
        write_linkage(out, global, &symbol)?;
        if global.linkage == Linkage::Common && global.thread_local.is_none() {
            let _ = writeln!(out, "\t.comm {symbol},{},{}", size.max(1), global.align);
            return Ok(());
        }
        write_section(out, section_of(global, is_constant, data), global.section.as_deref(), global.comdat.as_deref())?;
        write_alignment(out, global.align);
        let _ = writeln!(out, "\t.type {symbol},%object\n\t.size {symbol},{size}\n{symbol}:");
        for datum in data {
            match datum {
                Datum::Address(address) => self.write_address(out, address)?,
                Datum::Bytes(bytes) if !is_zero(datum) => write_bytes(out, bytes),
                _ => _ = writeln!(out, "\t.zero {}", datum.size()),
            }
        }
        Ok(())
    }

    fn write_global(&self, out: &mut String, global: &Global) -> Refusable<()> {
        let (target, offset) = match &global.kind {
            _ if !global.is_defined()
                && global.linkage == Linkage::External
                && global.visibility == Visibility::Default =>
            {
                return Ok(());
            }
            _ if !global.is_defined() => return write_linkage(out, global, &self.global(&global.name)?),
            GlobalKind::Variable { is_constant, initializer, .. } => {
                return self.write_variable(out, global, *is_constant, initializer.as_deref().unwrap_or_default());
            }
            GlobalKind::Function { .. } => return Ok(()),
            GlobalKind::Alias { target, offset } => (target, *offset),
            GlobalKind::IFunc { resolver } => (resolver, 0),
        };
        let symbol = self.global(&global.name)?;
        write_linkage(out, global, &symbol)?;
        if matches!(global.kind, GlobalKind::IFunc { .. }) {
            let _ = writeln!(out, "\t.type {symbol},%gnu_indirect_function");
        }
        let _ = writeln!(out, "\t.set {symbol},{}{offset:+}", self.global(target)?);
        Ok(())
    }

    fn write_structor(
        &self,
        out: &mut String,
        kind: &'static str,
        structor: &Structor,
        pointer_bytes: u32,
    ) -> Refusable<()> {
        let suffix =
            if structor.priority == DEFAULT_PRIORITY { String::new() } else { format!(".{:05}", structor.priority) };
        write_section(out, ("", "aw", kind), Some(&format!(".{kind}{suffix}")), None)?;
        write_alignment(out, pointer_bytes.into());
        let _ = writeln!(out, "\t{} {}", integer_directive(pointer_bytes)?, self.global(&structor.function)?);
        Ok(())
    }

    /// All that a module has beside its functions.
    pub(crate) fn write_data(&self, out: &mut String, pointer_bytes: u32) -> Result<(), CompileError> {
        for global in &self.globals.list {
            self.write_global(out, global).map_err(|refusal| refusal.of(&global.name))?;
        }
        for (kind, structors) in [("init_array", &self.globals.constructors), ("fini_array", &self.globals.destructors)]
        {
            for structor in structors {
                self.write_structor(out, kind, structor, pointer_bytes)
                    .map_err(|refusal| refusal.of(&structor.function))?;
            }
        }
        out.push_str("\t.section \".note.GNU-stack\",\"\",%progbits\n");
        Ok(())
    }
}
