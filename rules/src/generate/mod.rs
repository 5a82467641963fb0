//! Writing a table as Rust.

pub(crate) mod build_script;
mod instructions;
mod intrinsics;
mod machine;
mod names;
mod patterns;
mod wrap;

use std::fmt::Write;

use gisel_mir::{Properties, Type};
use indexmap::IndexMap;
use indexmap::map::Entry;

pub(crate) use self::names::NO_IDENTIFIERS;
use crate::table::{Definition, Expr, Step, Subject, Table, Trigger};

/// One file of a generated folder.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct GeneratedFile {
    name: &'static str,
    text: String,
}

impl GeneratedFile {
    /// The name within the folder.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The Rust source.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether a folder has it as it is, but for the ends of its lines.
    pub fn is_in(&self, folder: &std::path::Path) -> bool {
        std::fs::read_to_string(folder.join(self.name())).is_ok_and(|old| old.replace("\r\n", "\n") == self.text)
    }

    /// Writes it into a folder, which is made if need be.
    pub fn write_to(&self, folder: &std::path::Path) -> std::io::Result<()> {
        std::fs::create_dir_all(folder)?;
        std::fs::write(folder.join(self.name()), &self.text)
    }
}

/// The files of a Rust module that holds a table, for a crate that depends on `gisel-legalizer`.
///
/// The module has `TABLE`; a trait `Hooks` with one function for each `custom` hook, so that a missing hook is a
/// compile error; `target::<H>()`, which binds them; in `features`, a constant for each feature; and in `intrinsics`
/// and `instructions`, a builder for each that is declared.
/// `source` names the rule file in the header. Declare the module with `#[rustfmt::skip]`.
pub fn generate(table: &Table, source: &str) -> Vec<GeneratedFile> {
    let files = [
        ("mod.rs", root(table)),
        ("table.rs", wrap::wrapped(&rules(table))),
        ("intrinsics.rs", intrinsics::file(table)),
        ("instructions.rs", instructions::file(table)),
    ];
    let source = source.escape_debug();
    let header = format!("// Generated from {source} by `gen-rules`. Edit that file, not this one.\n");
    files.into_iter().map(|(name, text)| GeneratedFile { name, text: format!("{header}\n{text}") }).collect()
}

fn lines<T>(items: impl IntoIterator<Item = T>, line: impl FnMut(T) -> String) -> String {
    items.into_iter().map(line).map(|line| line + "\n").collect()
}

fn root(table: &Table) -> String {
    let signature =
        "(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten";
    let hooks = lines(table.hooks(), |name| format!("    /// `custom {name}`\n    fn r#{name}{signature};"));
    let features = lines(feature_constants(table), |(constant, name)| {
        format!("    {}\n    pub const {constant}: &str = {name:?};", names::doc(name))
    });
    let bindings = lines(table.hooks(), |name| format!("        .with_hook({name:?}, H::r#{name})"));
    format!(
        "#[path = \"instructions.rs\"]\npub mod instructions;\n\
         #[path = \"intrinsics.rs\"]\npub mod intrinsics;\n#[path = \"table.rs\"]\nmod table;\n\n\
         pub use table::TABLE;\n\n\
         /// The name of each feature, system and architecture, for `Config::has`.\n#[allow(dead_code)]\npub mod features {{\n{features}}}\n\n\
         /// The hooks that the rules call.\n#[allow(dead_code)]\npub trait Hooks {{\n{hooks}}}\n\n\
         /// The target of this table, with the hooks of `H`.\n#[allow(dead_code, clippy::extra_unused_type_parameters)]\n\
         pub fn target<H: Hooks>() -> gisel_legalizer::Target {{\n    gisel_legalizer::Target::new(&TABLE)\n{bindings}}}\n"
    )
}

/// Each name of a feature, a system or an architecture, under its spelling in capitals with `_` for all that is no letter or digit.
fn feature_constants(table: &Table) -> IndexMap<String, &'static str> {
    let mut constants = IndexMap::new();
    for name in table.features().chain(table.names_of(Trigger::System)).chain(table.architectures()) {
        let mut constant = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_").to_uppercase();
        while !constant.starts_with(|first: char| first.is_ascii_alphabetic()) || constants.contains_key(&constant) {
            constant.insert_str(0, "F_");
        }
        constants.insert(constant, name);
    }
    constants
}

fn properties(properties: Properties) -> String {
    format!("Properties::from_bits_retain({:#x})", properties.bits())
}

fn rules(table: &Table) -> String {
    let mut writer = Writer::default();
    let switches = lines(table.switches, |switch| {
        format!(
            "    Switch {{ trigger: Trigger::{:?}, names: {:?}, implies: &{:?} }},",
            switch.trigger, switch.names, switch.implies
        )
    });
    let settings = lines(table.settings, |setting| writer.setting(setting));
    let conventions = lines(table.conventions, |convention| writer.convention(convention));
    let libcalls = lines(table.libcalls, |libcall| writer.libcall(libcall));
    let records = lines(table.records, |record| writer.record(record));
    let lists = lines(table.lists, |list| {
        let subjects = list.subjects.iter().map(|subject| match subject {
            Subject::Opcode(opcode) => format!("Subject::Opcode({opcode})"),
            Subject::Intrinsic(name) => format!("Subject::Intrinsic({name:?})"),
        });
        let rules = lines(list.rules, |rule| {
            let step = writer.step(&rule.step);
            let condition = writer.expr(&rule.condition);
            format!(
                "        Rule::new({:?}, {}, {:?},\n            {step}, {condition}),",
                rule.file(),
                rule.line(),
                rule.text()
            )
        });
        format!("    RuleList {{ subjects: &[{}], rules: &[\n{rules}    ] }},", subjects.collect::<Vec<_>>().join(", "))
    });
    let classes = table.instructions.classes();
    let patterns = lines(table.patterns, |pattern| format!("    &{},", writer.pattern(pattern)));
    format!(
        "#![allow(unused_imports)]\n\n\
         use gisel_legalizer::mir::{{Flags, InstructionSet, Passing, Type, op::*}};\n\
         use gisel_legalizer::rules::table::{{Builtin as B, Expr::*, *}};\n\n\
         /// The compiled rules.\n\
         pub static TABLE: Table =\n    \
         Table::new(SWITCHES, SETTINGS, CONVENTIONS, LIBCALLS, LISTS, PATTERNS, DECLARED).with_records(RECORDS);\n\n\
         const DECLARED: InstructionSet =\n    \
         InstructionSet::new(super::instructions::INSTRUCTIONS_, super::intrinsics::ALL)\n    \
         .with_registers(super::instructions::REGISTERS_).with_classes(&{classes:?});\n\n\
         static SWITCHES: &[Switch] = &[\n{switches}];\n\nstatic SETTINGS: &[Setting] = &[\n{settings}];\n\n\
         static CONVENTIONS: &[ConventionDef] = &[\n{conventions}];\n\nstatic LIBCALLS: &[LibcallDef] = &[\n{libcalls}];\n\n\
         static RECORDS: &[RecordDef] = &[\n{records}];\n\n\
         static LISTS: &[RuleList] = &[\n{lists}];\n\nstatic PATTERNS: &[&Pattern] = &[\n{patterns}];\n\n{}",
        writer.statics
    )
}

#[derive(Default)]
struct Writer {
    /// The name of the static for each definition, by address.
    names: IndexMap<usize, String>,
    statics: String,
    pattern_count: usize,
    /// The items of each slice so far, and whether it has a static.
    slices: IndexMap<String, bool>,
}

impl Writer {
    /// A slice of `items`. A `foreach` or a fragment repeats many, and rustc checks a static only once.
    fn slice(&mut self, item_type: &str, items: String) -> String {
        const SHORT: usize = 24;
        let inline = format!("&[{items}]");
        match self.slices.entry(items) {
            Entry::Occupied(mut seen) if seen.key().len() > SHORT => {
                let name = format!("S{}", seen.index());
                if !seen.insert(true) {
                    let _ = writeln!(self.statics, "static {name}: &[{item_type}] = {inline};");
                }
                name
            }
            first => {
                first.or_default();
                inline
            }
        }
    }

    fn exprs(&mut self, exprs: &[Expr]) -> String {
        let items = self.list(exprs);
        self.slice("Expr", items)
    }

    fn step(&mut self, step: &Step) -> String {
        let mut change = |name: &str, index: &usize, to: &Expr| format!("Step::{name}({index}, {})", self.expr(to));
        match step {
            Step::Widen(index, to) => change("Widen", index, to),
            Step::Narrow(index, to) => change("Narrow", index, to),
            Step::More(index, to) => change("More", index, to),
            Step::Fewer(index, to) => change("Fewer", index, to),
            Step::Bitcast(index, to) => change("Bitcast", index, to),
            Step::Split(to) => format!("Step::Split({})", self.expr(to)),
            Step::Emit(text) => format!("Step::Emit({})", self.expr(text)),
            Step::Lower(method) => format!("Step::Lower(Method::{method:?})"),
            Step::Rewrite(pattern) => format!("Step::Rewrite(&{})", self.pattern(pattern)),
            other => format!("Step::{other:?}"),
        }
    }

    fn list(&mut self, exprs: &[Expr]) -> String {
        exprs.iter().map(|expr| self.expr(expr)).collect::<Vec<_>>().join(", ")
    }

    fn expr(&mut self, expr: &Expr) -> String {
        match *expr {
            Expr::Ty(ty) => format!("Ty({})", type_source(ty)),
            Expr::Op(opcode) => format!("Op({opcode})"),
            Expr::Use(definition, arguments) => {
                format!("Use(&{}, {})", self.definition(definition), self.exprs(arguments))
            }
            Expr::Call(builtin, arguments) => format!("Call(B::{builtin:?}, {})", self.exprs(arguments)),
            plain => format!("{plain:?}"),
        }
    }

    fn definition(&mut self, definition: &'static Definition) -> String {
        let address = std::ptr::from_ref(definition) as usize;
        if let Some(name) = self.names.get(&address) {
            return name.clone();
        }
        let body = self.expr(&definition.body);
        let mut name = format!("D_{}", definition.name.to_uppercase());
        if self.names.values().any(|taken| *taken == name) {
            name = format!("D{}{}", self.names.len(), &name[1..]);
        }
        let _ = writeln!(
            self.statics,
            "static {name}: Definition = Definition {{ name: {:?}, body: {body} }};",
            definition.name
        );
        self.names.insert(address, name.clone());
        name
    }
}

/// Pointers are never literals, since their width depends on the configuration.
fn type_source(ty: Type) -> String {
    match ty {
        Type::NONE => "Type::NONE".to_owned(),
        Type::BF16 => "Type::BF16".to_owned(),
        _ if ty.is_scalable() => format!("Type::scalable({}, {})", ty.lanes(), type_source(ty.element())),
        _ if ty.is_vector() => format!("Type::vector({}, {})", ty.lanes(), type_source(ty.element())),
        _ => format!("Type::scalar({})", ty.bits()),
    }
}
