//! Writing a table as Rust.

use std::fmt::Write;

use gisel_mir::{Intrinsic, Properties, Type};
use indexmap::IndexMap;

use crate::table::{Definition, Expr, Step, Subject, Table};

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
}

/// The files of a Rust module that holds a table, for a crate that depends on `gisel-legalizer`.
///
/// The module has `TABLE`; a trait `Hooks` with one function for each `custom` hook, so that a missing hook is a
/// compile error; `target::<H>()`, which binds them; and in `intrinsics`, a builder for each declared intrinsic.
/// `source` names the rule file in the header. Declare the module with `#[rustfmt::skip]`.
pub fn generate(table: &Table, source: &str) -> Vec<GeneratedFile> {
    let files = [("mod.rs", root(table)), ("table.rs", rules(table)), ("intrinsics.rs", intrinsics(table))];
    let header = format!("// Generated from {source} by `cargo xtask gen-rules`. Edit that file, not this one.\n");
    files.into_iter().map(|(name, text)| GeneratedFile { name, text: format!("{header}\n{text}") }).collect()
}

fn lines<T>(items: impl IntoIterator<Item = T>, line: impl FnMut(T) -> String) -> String {
    items.into_iter().map(line).map(|line| line + "\n").collect()
}

fn root(table: &Table) -> String {
    let signature =
        "(b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation) -> gisel_legalizer::Rewritten";
    let hooks = lines(table.hooks(), |name| format!("    /// `custom {name}`\n    fn r#{name}{signature};"));
    let bindings = lines(table.hooks(), |name| format!("        .with_hook({name:?}, H::r#{name})"));
    format!(
        "#[path = \"intrinsics.rs\"]\npub mod intrinsics;\n#[path = \"table.rs\"]\nmod table;\n\n\
         pub use table::TABLE;\n\n\
         /// The hooks that the rules call.\n#[allow(dead_code)]\npub trait Hooks {{\n{hooks}}}\n\n\
         /// The target of this table, with the hooks of `H`.\n#[allow(dead_code, clippy::extra_unused_type_parameters)]\n\
         pub fn target<H: Hooks>() -> gisel_legalizer::Target {{\n    gisel_legalizer::Target::new(&TABLE)\n{bindings}}}\n"
    )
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
    let settings = lines(table.settings, |setting| {
        let (condition, value) = (writer.expr(&setting.condition), writer.expr(&setting.value));
        format!("    Setting {{ name: {:?}, condition: {condition}, value: {value} }},", setting.name)
    });
    let lists = lines(table.lists, |list| {
        let subjects = list.subjects.iter().map(|subject| match subject {
            Subject::Opcode(opcode) => format!("Subject::Opcode({opcode})"),
            Subject::Intrinsic(name) => format!("Subject::Intrinsic({name:?})"),
        });
        let rules = lines(list.rules, |rule| {
            let (step, condition) = (writer.step(&rule.step), writer.expr(&rule.condition));
            format!(
                "        Rule::new({:?}, {}, {:?},\n            {step}, {condition}),",
                rule.file(),
                rule.line(),
                rule.text()
            )
        });
        format!("    RuleList {{ subjects: &[{}], rules: &[\n{rules}    ] }},", subjects.collect::<Vec<_>>().join(", "))
    });
    let pseudos = lines(table.instructions.pseudos(), |pseudo| {
        let (results, sources) = pseudo.operand_counts();
        format!("    Pseudo::new({:?}, {results}, {sources}, {}),", pseudo.name(), properties(pseudo.properties()))
    });
    format!(
        "#![allow(unused_imports)]\n\n\
         use gisel_legalizer::mir::{{InstructionSet, Properties, Pseudo, Type, op::*}};\n\
         use gisel_legalizer::rules::table::{{Builtin as B, Expr::*, *}};\n\n\
         /// The compiled rules.\n\
         pub static TABLE: Table = Table::new(SWITCHES, SETTINGS, LISTS, InstructionSet::new(PSEUDOS, super::intrinsics::ALL));\n\n\
         static SWITCHES: &[Switch] = &[\n{switches}];\n\nstatic SETTINGS: &[Setting] = &[\n{settings}];\n\n\
         static PSEUDOS: &[Pseudo] = &[\n{pseudos}];\n\nstatic LISTS: &[RuleList] = &[\n{lists}];\n\n{}",
        writer.statics
    )
}

#[derive(Default)]
struct Writer {
    /// The name of the static for each definition, by address.
    names: IndexMap<usize, String>,
    statics: String,
}

impl Writer {
    fn step(&mut self, step: &Step) -> String {
        let mut change = |name: &str, index: &usize, to: &Expr| format!("Step::{name}({index}, {})", self.expr(to));
        match step {
            Step::Widen(index, to) => change("Widen", index, to),
            Step::Narrow(index, to) => change("Narrow", index, to),
            Step::More(index, to) => change("More", index, to),
            Step::Fewer(index, to) => change("Fewer", index, to),
            Step::Bitcast(index, to) => change("Bitcast", index, to),
            Step::Split(to) => format!("Step::Split({})", self.expr(to)),
            Step::Lower(method) => format!("Step::Lower(Method::{method:?})"),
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
                format!("Use(&{}, &[{}])", self.definition(definition), self.list(arguments))
            }
            Expr::Call(builtin, arguments) => format!("Call(B::{builtin:?}, &[{}])", self.list(arguments)),
            plain => format!("{plain:?}"),
        }
    }

    fn definition(&mut self, definition: &'static Definition) -> String {
        let address = std::ptr::from_ref(definition) as usize;
        if let Some(name) = self.names.get(&address) {
            return name.clone();
        }
        let (body, mut name) = (self.expr(&definition.body), format!("D_{}", definition.name.to_uppercase()));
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

/// Thousands of rows repeat a few lists, so each list is written once, as a constant.
#[derive(Default)]
struct SharedLists(IndexMap<String, &'static str>);

impl SharedLists {
    fn name(&mut self, item_type: &'static str, items: impl Iterator<Item = String>) -> String {
        match items.collect::<Vec<_>>().join(", ") {
            text if text.is_empty() => "&[]".to_owned(),
            text => format!("L{}", self.0.insert_full(text, item_type).0),
        }
    }

    fn constants(&self) -> String {
        lines(self.0.iter().enumerate(), |(index, (items, ty))| format!("const L{index}: &[{ty}] = &[{items}];"))
    }
}

fn intrinsics(table: &Table) -> String {
    let (all, mut lists) = (table.instructions.intrinsics(), SharedLists::default());
    let rows = lines(all, |intrinsic| {
        let immediates =
            intrinsic.immediates().iter().map(|arg| format!("ImmArg::new({}, &{:?})", arg.index(), arg.ranges()));
        let variadic = intrinsic.is_variadic().then_some("...");
        let row = format!(
            "    Intrinsic::new({:?}, {:?}, {:?}, {}, {})",
            intrinsic.name(),
            intrinsic.results().collect::<Vec<_>>().join(" "),
            intrinsic.arguments().chain(variadic).collect::<Vec<_>>().join(" "),
            properties(intrinsic.properties()),
            lists.name("ImmArg", immediates),
        );
        let constraints =
            intrinsic.constraints().iter().map(|limit| format!("Constraint::{limit:?}").replace(", [", ", &["));
        match intrinsic.constraints() {
            [] => format!("{row},"),
            _ => format!("{row}.with_constraints({}),", lists.name("Constraint", constraints)),
        }
    });
    format!(
        "//! The target's intrinsics, and a builder for each. An argument that must be an immediate is an `i64`.\n\
         #![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]\n\n\
         use gisel_legalizer::mir::{{BadIntrinsicCall, Builder, Constraint, ImmArg, Intrinsic, Operand, Properties, Reg, Regs, Type}};\n\n\
         type Built = Result<Regs, BadIntrinsicCall>;\n\n\
         /// A plain call is much quicker to compile than `into`, of which there would be thousands.\n\
         #[inline]\nfn reg(reg: Reg) -> Operand {{\n    reg.into()\n}}\n\n\
         /// Every declaration, by name.\npub static ALL: &[Intrinsic] = &[\n{rows}];\n\n{}\n{}",
        lists.constants(),
        lines(all.iter().enumerate(), |(index, intrinsic)| builder(index, intrinsic))
    )
}

fn builder(index: usize, intrinsic: &Intrinsic) -> String {
    let name = intrinsic.name().trim_start_matches("llvm.").replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let (mut parameters, mut operands) = (String::new(), Vec::new());
    for at in 0..intrinsic.arguments().count() {
        let is_immediate = intrinsic.immediates().iter().any(|immediate| immediate.index() == at);
        let _ = write!(parameters, ", a{at}: {}", if is_immediate { "i64" } else { "Reg" });
        operands.push(if is_immediate { format!("Operand::Imm(a{at})") } else { format!("reg(a{at})") });
    }
    format!(
        "#[doc = \"`{}`\"] #[inline] pub fn r#{name}(b: &Builder<'_>, results: [Type; {}]{parameters}) -> Built \
         {{ b.intrinsic(&ALL[{index}], &results, &[{}]) }}",
        intrinsic.name(),
        intrinsic.results().count(),
        operands.join(", ")
    )
}
