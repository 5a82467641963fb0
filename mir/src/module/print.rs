//! The IR module of a module that was built: its globals, and a declaration of all else that its functions name.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::text::{write_name, write_string};
use crate::{
    Address, Datum, Function, Global, GlobalKind, Globals, Linkage, Location, Structor, SymbolKind, TlsModel,
    Visibility,
};

fn name(name: &str) -> String {
    let mut text = String::new();
    write_name(&mut text, name);
    text
}

fn string(bytes: &[u8]) -> String {
    let mut text = String::new();
    write_string(&mut text, bytes);
    text
}

struct Printer<'m> {
    globals: FxHashMap<&'m str, &'m Global>,
    /// The line of each global.
    lines: IndexMap<&'m str, String>,
}

pub(super) fn ir_module(triple: Option<&str>, globals: &Globals, functions: &[Function]) -> String {
    let by_name = globals.list.iter().map(|global| (&*global.name, global)).collect();
    let mut printer =
        Printer { globals: by_name, lines: globals.list.iter().map(|global| (&*global.name, String::new())).collect() };
    functions.iter().for_each(|function| printer.declare_operands(function));
    for global in &globals.list {
        let line = printer.global(global);
        printer.lines.insert(&global.name, line);
    }
    for function in functions {
        let line = printer.function(printer.globals.get(function.name()).copied(), Some(function));
        printer.lines.insert(function.name(), line);
    }
    let structors = [("ctors", &globals.constructors), ("dtors", &globals.destructors)];
    let structors = structors.map(|(which, list)| (!list.is_empty()).then(|| printer.structors(which, list)));
    let comdats: indexmap::IndexSet<_> = globals.list.iter().filter_map(|global| global.comdat.as_deref()).collect();
    let comdats = comdats.into_iter().map(|comdat| format!("${} = comdat any", name(comdat)));
    let triple = triple.map(|triple| format!("target triple = {}", string(triple.as_bytes())));
    let lines =
        triple.into_iter().chain(comdats).chain(printer.lines.into_values()).chain(structors.into_iter().flatten());
    lines.fold("--- |\n".to_owned(), |text, line| text + "  " + &line + "\n") + "...\n"
}

/// The keywords from the linkage to the thread-local model.
fn keywords(global: &Global) -> String {
    let is_external_variable = matches!(global.kind, GlobalKind::Variable { initializer: None, .. });
    let model = global.thread_local.map(|model| match model {
        TlsModel::GeneralDynamic => "thread_local".to_owned(),
        _ => format!("thread_local({})", model.name()),
    });
    let words = [
        (global.linkage != Linkage::External || is_external_variable).then(|| global.linkage.name()),
        global.is_dso_local.then_some("dso_local"),
        (global.visibility != Visibility::Default).then(|| global.visibility.name()),
        global.is_dll_import.then_some("dllimport"),
        model.as_deref(),
    ];
    words.into_iter().flatten().flat_map(|word| [word, " "]).collect()
}

/// The section, the comdat and the alignment, each after a separator.
fn placement(global: &Global, separator: &str) -> String {
    let section = global.section.iter().map(|section| format!("section {}", string(section.as_bytes())));
    let comdat = global.comdat.iter().map(|comdat| format!("comdat(${})", name(comdat)));
    let is_variable = matches!(global.kind, GlobalKind::Variable { .. });
    let align = (is_variable || global.align > 1).then(|| format!("align {}", global.align));
    section.chain(comdat).chain(align).flat_map(|property| [separator.to_owned(), property]).collect()
}

fn address_space(space: u32) -> String {
    if space == 0 { String::new() } else { format!(" addrspace({space})") }
}

impl<'m> Printer<'m> {
    fn declare(&mut self, global: &'m str) {
        self.lines.entry(global).or_insert_with(|| format!("@{} = external global i8", name(global)));
    }

    fn declare_operands(&mut self, f: &'m Function) {
        for inst in f.all_insts() {
            let symbols = f.sources(inst).iter().filter_map(|operand| operand.symbol());
            for global in
                symbols.filter(|symbol| symbol.kind() == SymbolKind::Global).map(|symbol| f.text(symbol.name()))
            {
                match f.callee(inst) {
                    Some(_) => _ = self.lines.insert(global, format!("declare void @{}()", name(global))),
                    None => self.declare(global),
                }
            }
        }
    }

    fn function(&self, global: Option<&Global>, body: Option<&Function>) -> String {
        let own_name = name(body.map_or_else(|| global.map_or("", |global| &global.name), Function::name));
        let keywords = global.map(keywords).unwrap_or_default();
        let unnamed = if global.is_some_and(|global| global.is_unnamed) { " unnamed_addr" } else { "" };
        let space = address_space(global.map_or(0, |global| global.address_space));
        if body.is_none() && global.is_some_and(|global| global.kind == GlobalKind::Function { is_defined: false }) {
            return format!("declare {keywords}void @{own_name}(){unnamed}{space}");
        }
        let attribute = |(key, value): (&str, &str)| match key {
            "optsize" | "minsize" | "noimplicitfloat" | "strictfp" | "nounwind" => format!(" {key}"),
            _ => format!(" {}={}", string(key.as_bytes()), string(value.as_bytes())),
        };
        let attributes: String = body.iter().flat_map(|f| f.declaration().attributes()).map(attribute).collect();
        let convention = body.and_then(|f| f.declaration().calling_convention()).unwrap_or("ccc");
        let placement = global.map(|global| placement(global, " ")).unwrap_or_default();
        let labels = body.iter().flat_map(|f| f.blocks().filter_map(|block| f.address_label(block)));
        let blocks: String = labels.map(|label| format!("{}: unreachable ", name(&label))).collect();
        format!(
            "define {keywords}{convention} void @{own_name}(){unnamed}{space}{attributes}{placement} {{ unreachable {blocks}}}"
        )
    }

    fn global(&mut self, global: &'m Global) -> String {
        let unnamed = if global.is_unnamed { "unnamed_addr " } else { "" };
        let start = format!("@{} = {}{unnamed}", name(&global.name), keywords(global));
        match &global.kind {
            GlobalKind::Function { .. } => self.function(Some(global), None),
            GlobalKind::Alias { target, offset } => format!("{start}alias i8, {}", self.pointer(target, *offset)),
            GlobalKind::IFunc { resolver } => format!("{start}ifunc void (), {}", self.pointer(resolver, 0)),
            GlobalKind::Variable { is_constant, size, initializer } => {
                let value = match initializer {
                    None => format!("[{size} x i8]"),
                    Some(data) => {
                        let (types, values): (Vec<_>, Vec<_>) = data.iter().map(|datum| self.datum(datum)).unzip();
                        let fields: Vec<_> =
                            types.iter().zip(values).map(|(ty, value)| format!("{ty} {value}")).collect();
                        format!("<{{ {} }}> <{{ {} }}>", types.join(", "), fields.join(", "))
                    }
                };
                let space = if global.address_space == 0 {
                    String::new()
                } else {
                    format!("addrspace({}) ", global.address_space)
                };
                let class = if *is_constant { "constant" } else { "global" };
                format!("{start}{space}{class} {value}{}", placement(global, ", "))
            }
        }
    }

    /// A pointer with its type.
    fn pointer(&mut self, global: &'m str, offset: i64) -> String {
        self.declare(global);
        let ty = format!("ptr{}", address_space(self.globals.get(global).map_or(0, |global| global.address_space)));
        let start = format!("{ty} @{}", name(global));
        if offset == 0 { start } else { format!("{ty} getelementptr (i8, {start}, i64 {offset})") }
    }

    /// The type and the value.
    fn datum(&mut self, datum: &'m Datum) -> (String, String) {
        let Address { target, offset, relative_to, bytes } = match datum {
            Datum::Bytes(bytes) => return (format!("[{} x i8]", bytes.len()), format!("c{}", string(bytes))),
            Datum::Zeros(count) => return (format!("[{count} x i8]"), "zeroinitializer".to_owned()),
            Datum::Address(address) => address,
        };
        let ty = format!("i{}", 8 * bytes);
        let mut number = |location: &'m Location| match location {
            Location::Global(global) => format!("ptrtoint ({} to {ty})", self.pointer(global, 0)),
            Location::Block { function, label } => {
                format!("ptrtoint (ptr blockaddress(@{}, %{}) to {ty})", name(function), name(label))
            }
        };
        let mut value = number(target);
        if let Some(base) = relative_to {
            value = format!("sub ({ty} {value}, {ty} {})", number(base));
        }
        if *offset != 0 {
            value = format!("add ({ty} {value}, {ty} {offset})");
        }
        (ty, value)
    }

    fn structors(&mut self, which: &str, list: &'m [Structor]) -> String {
        const ENTRY: &str = "{ i32, ptr, ptr }";
        let entry = |structor: &'m Structor| {
            format!("{ENTRY} {{ i32 {}, {}, ptr null }}", structor.priority, self.pointer(&structor.function, 0))
        };
        let entries = Vec::from_iter(list.iter().map(entry)).join(", ");
        format!("@llvm.global_{which} = appending global [{} x {ENTRY}] [{entries}]", list.len())
    }
}
