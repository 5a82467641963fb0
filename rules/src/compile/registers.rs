//! Declarations of physical registers.

use std::collections::BTreeMap;

use gisel_mir::PhysRegDesc;

use super::declaration::match_arguments;
use super::{Checked, Compiler, Symbol, keep};
use crate::subtarget::register_list::register_names;
use crate::syntax::diagnostic::{Diagnostic, Span};
use crate::syntax::{Parent, Term};
use crate::table::{Expr, Sort};

/// The most registers that one list may have.
const MAX_REGISTERS: usize = 4096;

/// Where a register lies, by the names of the others.
#[derive(Clone, Copy)]
struct Place {
    root: &'static str,
    offset: u32,
    alias_of: Option<&'static str>,
}

/// The registers that are declared so far.
#[derive(Default)]
pub(super) struct Registers(BTreeMap<&'static str, Place>);

impl Registers {
    /// Whether a list may name a register, or a tuple of them. Where none is declared, it may name any.
    pub(super) fn allows(&self, name: &str) -> bool {
        self.0.is_empty() || self.0.contains_key(name) || name.split('_').all(|member| self.0.contains_key(member))
    }

    /// The table of registers. The id of each is its position by name.
    pub(super) fn finish(self) -> Vec<PhysRegDesc> {
        let names: Vec<&str> = self.0.keys().copied().collect();
        let id = |name: &str| names.partition_point(|&other| other < name) as u32;
        let describe = |(name, place): (&'static str, Place)| {
            let register = PhysRegDesc::new(name, id(place.root), place.offset);
            place.alias_of.map_or(register, |other| register.as_alias_of(id(other)))
        };
        self.0.into_iter().map(describe).collect()
    }
}

pub(super) fn undeclared(span: Span, name: &str) -> Diagnostic {
    Diagnostic::new(span, format!("no earlier `def` declares the register `{name}`"))
}

impl Compiler {
    pub(super) fn registers_def(&mut self, parent: &Parent) -> Checked<Symbol> {
        let parameters = ["names", "within", "offset", "bits", "alias_of"];
        let arguments = match_arguments(&parent.class, &parent.arguments, &parameters, 1)?;
        let &[Some(list), within, offset, bits, alias_of] = &arguments[..] else { return Ok(Symbol::Record) };
        let names = self.register_list(list)?;
        if let Some(twice) = names.iter().find(|&name| self.registers.0.contains_key(name)) {
            return Err(Diagnostic::new(list.span, format!("the register `{twice}` is declared twice")));
        }
        if let (Some(_), Some(alias_of)) = (within, alias_of) {
            return Err(Diagnostic::new(alias_of.span, "give `within` or `alias_of`, not both"));
        }
        let Some(outer) = within.or(alias_of) else {
            self.registers.0.extend(names.into_iter().map(|root| (root, Place { root, offset: 0, alias_of: None })));
            return Ok(Symbol::Record);
        };

        let wholes = self.register_list(outer)?;
        if let Some(unknown) = wholes.iter().find(|&name| !self.registers.0.contains_key(name)) {
            return Err(undeclared(outer.span, unknown));
        }
        let offset = self.count(offset)? as u32;
        let bits = self.count(bits)? as u32;
        if names.len() != wholes.len() && (bits == 0 || !names.len().is_multiple_of(wholes.len())) {
            let problem = format!("there are {} registers for these {}", names.len(), wholes.len());
            return Err(Diagnostic::new(outer.span, problem)
                .with_help("give one for each, or the same number for each and their width in `bits`"));
        }
        for (parts, &whole) in names.chunks(names.len() / wholes.len()).zip(&wholes) {
            let Place { root, offset: start, .. } = self.registers.0[whole];
            for (position, &name) in (0..).zip(parts) {
                let offset = start.saturating_add(offset).saturating_add(bits.saturating_mul(position));
                self.registers.0.insert(name, Place { root, offset, alias_of: alias_of.map(|_| whole) });
            }
        }
        Ok(Symbol::Record)
    }

    pub(super) fn register_list(&mut self, term: &Term) -> Checked<Vec<&'static str>> {
        let Expr::Str(text) = self.literal(term, &Sort::Str)? else { unreachable!("it is a literal string") };
        let names: Vec<String> = register_names(text).take(MAX_REGISTERS + 1).collect();
        if !(1..=MAX_REGISTERS).contains(&names.len()) {
            return Err(Diagnostic::new(term.span, format!("expected 1 to {MAX_REGISTERS} registers")));
        }
        match names.iter().find(|name| !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')) {
            Some(bad) => Err(Diagnostic::new(term.span, format!("`{bad}` is no name of a register"))
                .with_help("write names without `$`, and a run of them as `r{0..8}`")),
            None => names.iter().map(|name| self.spend(term.span).map(|()| keep(name))).collect(),
        }
    }
}
