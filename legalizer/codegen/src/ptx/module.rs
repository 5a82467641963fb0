//! What stands before the functions of a module. PTX names nothing before its declaration.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::sync::{Mutex, MutexGuard};

use gisel_legalizer::mir::{Address, Datum, Global, GlobalKind, Location};
use petgraph::graphmap::DiGraphMap;

use super::names::{linkage, name_of, own_space};
use super::prototype::Prototype;
use crate::CompileError;
use crate::error::{Refusable, Refusal, refuse};
use crate::print::symbols::Symbols;

/// The text of an initializer has a number for each element, so one with more is refused.
const MAX_INITIALIZED_BYTES: u64 = 1 << 28;

#[derive(Default)]
struct Known {
    definition: Option<Prototype>,
    calls: BTreeSet<Prototype>,
}

/// What the functions so far show of each function that they name. Threads share it.
#[derive(Default)]
pub(crate) struct Prototypes(Mutex<BTreeMap<String, Known>>);

impl Prototypes {
    fn all(&self) -> MutexGuard<'_, BTreeMap<String, Known>> {
        self.0.lock().expect("no thread has panicked")
    }

    pub(super) fn require(&self, name: &str) {
        self.all().entry(name.to_owned()).or_default();
    }

    pub(super) fn define(&self, name: &str, prototype: Prototype) {
        self.all().entry(name.to_owned()).or_default().definition = Some(prototype);
    }

    pub(super) fn call(&self, name: &str, prototype: Prototype) {
        self.all().entry(name.to_owned()).or_default().calls.insert(prototype);
    }
}

fn addresses(global: &Global) -> impl Iterator<Item = &Address> {
    let data = if let GlobalKind::Variable { initializer: Some(data), .. } = &global.kind { &data[..] } else { &[] };
    data.iter().filter_map(|datum| if let Datum::Address(address) = datum { Some(address) } else { None })
}

fn spelled_address(symbols: &Symbols, address: &Address) -> Refusable<String> {
    let Address { target: Location::Global(name), offset, relative_to: None, bytes: 8 } = address else {
        return refuse("an initializer holds only the whole address of a global");
    };
    let is_generic =
        symbols.get(name).is_some_and(|own| own.address_space == 0 && matches!(own.kind, GlobalKind::Variable { .. }));
    let name = name_of(symbols, name)?;
    let base = if is_generic { format!("generic({name})") } else { name };
    Ok(if *offset == 0 { base } else { format!("{base}+{offset}") })
}

/// The elements of an initializer, each of `unit` bytes.
fn elements(symbols: &Symbols, data: &[Datum], unit: usize) -> Refusable<Vec<String>> {
    let mut elements = Vec::new();
    let mut bytes = Vec::new();
    for datum in data.iter().chain([&Datum::Zeros(0)]) {
        match datum {
            Datum::Bytes(own) => bytes.extend(own),
            Datum::Zeros(count) => bytes.resize(bytes.len() + *count as usize, 0),
            Datum::Address(_) if !bytes.is_empty() => return refuse("an address in its initializer is not aligned"),
            Datum::Address(address) => elements.push(spelled_address(symbols, address)?),
        }
        let number =
            |chunk: &[u8]| chunk.iter().rev().fold(0u64, |high, &byte| high << 8 | u64::from(byte)).to_string();
        elements.extend(bytes.chunks_exact(unit).map(number));
        bytes.drain(..bytes.len() / unit * unit);
    }
    if bytes.is_empty() { Ok(elements) } else { refuse("it holds addresses, but its size is no multiple of theirs") }
}

fn write_variable(out: &mut String, symbols: &Symbols, global: &Global) -> Refusable<()> {
    let GlobalKind::Variable { size, initializer, .. } = &global.kind else {
        return refuse("aliases are not supported");
    };
    let data =
        initializer.as_deref().filter(|data| global.is_defined() && !data.iter().all(crate::print::data::is_zero));
    let (space, unit) = (own_space(global)?, if addresses(global).next().is_some() { 8 } else { 1 });
    if global.section.is_some() || (data.is_some() && (space == ".shared" || *size > MAX_INITIALIZED_BYTES)) {
        return refuse(format!(
            "it has a section, or an initializer in shared memory or of more than {MAX_INITIALIZED_BYTES} bytes"
        ));
    }
    let count = if *size == 0 && !global.is_defined() { String::new() } else { (size / unit).max(1).to_string() };
    let name = name_of(symbols, &global.name)?;
    let _ = write!(out, "{}{space} .align {} .u{} {name}[{count}]", linkage(global)?, global.align.max(unit), 8 * unit);
    if let Some(data) = data {
        let _ = write!(out, " = {{{}}}", elements(symbols, data, unit as usize)?.join(", "));
    }
    out.push_str(";\n");
    Ok(())
}

fn write_prototype(out: &mut String, symbols: &Symbols, name: &str, known: &Known) -> Refusable<()> {
    let prototype = known.definition.as_ref().or(known.calls.first());
    let prototype =
        prototype.ok_or_else(|| Refusal::new("only its address is taken, so its prototype is not known"))?;
    if known.calls.iter().any(|call| call != prototype) {
        return refuse("it is called with other types than it has");
    }
    let linkage = match (symbols.get(name), &known.definition) {
        (Some(global), _) if global.is_defined() || known.definition.is_none() => linkage(global)?,
        (_, Some(_)) => ".visible ",
        (_, None) => ".extern ",
    };
    let _ = writeln!(out, "{linkage}{};", prototype.spelled(&name_of(symbols, name)?));
    Ok(())
}

/// The prototypes, and then the variables, each after those whose addresses it holds.
pub(crate) fn write_declarations(
    out: &mut String,
    symbols: &Symbols,
    prototypes: &Prototypes,
) -> Result<(), CompileError> {
    let globals = &symbols.globals;
    if let Some(structor) = globals.constructors.iter().chain(&globals.destructors).next() {
        return Err(Refusal::new("nothing runs a constructor or a destructor").of(&structor.function));
    }
    let is_function = |global: &Global| matches!(global.kind, GlobalKind::Function { .. });
    let mut order = DiGraphMap::<&str, ()>::new();
    for global in globals.list.iter().rev().filter(|global| !is_function(global)) {
        order.add_node(&global.name);
        for address in addresses(global) {
            match &address.target {
                Location::Global(name) if symbols.get(name).is_some_and(is_function) => prototypes.require(name),
                Location::Global(name) => _ = order.add_edge(name, &global.name, ()),
                Location::Block { .. } => {}
            }
        }
    }
    for (name, known) in prototypes.all().iter() {
        write_prototype(out, symbols, name, known).map_err(|refusal| refusal.of(name))?;
    }
    let order = petgraph::algo::toposort(&order, None);
    let order =
        order.map_err(|cycle| Refusal::new("its initializer leads back to its own address").of(cycle.node_id()))?;
    for global in order.into_iter().filter_map(|name| symbols.get(name)) {
        write_variable(out, symbols, global).map_err(|refusal| refusal.of(&global.name))?;
    }
    Ok(())
}
