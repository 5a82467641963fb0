//! `gisel info` and `gisel convert`.

use std::path::PathBuf;

use anyhow::Result;
use gisel_legalizer::mir::{Annotations, Function, Module, Shape};

use crate::Outcome;
use crate::input::Input;
use crate::output;

#[derive(clap::Args)]
pub(crate) struct Info {
    /// The MIR file, or - for standard input
    input: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Form {
    Binary,
    Text,
}

#[derive(clap::Args)]
pub(crate) struct Convert {
    /// The file in either form, or - for standard input
    input: PathBuf,
    /// Where to write the result
    #[arg(short, long, default_value = "-", value_name = "FILE")]
    output: PathBuf,
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Form,
}

fn module(input: &Input) -> Result<Module> {
    Module::parse(&input.text).map_err(|error| input.parse_error(&error))
}

pub(crate) fn convert(arguments: &Convert) -> Result<Outcome> {
    let module = module(&Input::read(&arguments.input)?)?;
    let bytes = if arguments.to == Form::Binary { module.to_bytes() } else { module.to_string().into_bytes() };
    output::write(&arguments.output, bytes).map(|()| Outcome::Success)
}

fn quoted(text: &str) -> String {
    let escaped =
        |c: char| if c == '"' || c == '\\' || c < ' ' { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

fn list(items: impl Iterator<Item = String>) -> Option<String> {
    Some(items.collect::<Vec<_>>().join(", ")).filter(|items| !items.is_empty()).map(|items| format!("[{items}]"))
}

/// Each annotation that is present, with its value as JSON.
fn facts(all: &Annotations) -> Vec<(&'static str, String)> {
    let shape = |shape: Option<Shape>| shape.map(|shape| format!("{:?}", shape.axes()));
    let total = |shape: Option<Shape>| shape.map(|shape| shape.total().to_string());
    let number = |number: Option<u32>| number.map(|n| n.to_string());
    let facts = [
        ("max_threads", shape(all.max_threads())),
        ("max_threads_total", total(all.max_threads())),
        ("required_threads", shape(all.required_threads())),
        ("required_threads_total", total(all.required_threads())),
        ("cluster_shape", shape(all.cluster_shape())),
        ("max_cluster_rank", number(all.max_cluster_rank())),
        ("min_blocks", number(all.min_blocks())),
        ("max_registers", number(all.max_registers())),
        ("result_align", number(all.result_align())),
        ("parameter_aligns", list(all.parameter_aligns().map(|(index, align)| format!("[{index}, {align}]")))),
        (
            "parameter_roles",
            list(all.parameter_roles().iter().map(|(index, role)| format!("[{index}, {}]", quoted(role.key())))),
        ),
    ];
    facts.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

fn as_json(function: &Function) -> String {
    let name = quoted(function.name());
    let annotations = function.declaration().annotations();
    let facts: String = facts(annotations).iter().map(|(key, value)| format!(", \"{key}\": {value}")).collect();
    let is_kernel = annotations.is_kernel();
    let is_legalized = function.is_legalized();
    let count = function.all_insts().count();
    format!(
        "{{\"name\": {name}, \"kernel\": {is_kernel}, \"legalized\": {is_legalized}, \"instructions\": {count}{facts}}}"
    )
}

pub(crate) fn info(arguments: &Info) -> Result<Outcome> {
    let module = module(&Input::read(&arguments.input)?)?;
    let globals = module.ir_module().map_or(&[][..], |ir| ir.global_roles());
    if arguments.json {
        let globals = list(
            globals
                .iter()
                .map(|(name, role)| format!("{{\"name\": {}, \"role\": {}}}", quoted(name), quoted(role.key()))),
        );
        let [functions, globals] =
            [list(module.functions().iter().map(as_json)), globals].map(|list| list.unwrap_or_else(|| "[]".to_owned()));
        say!(
            "{{\"triple\": {}, \"functions\": {functions}, \"globals\": {globals}}}",
            module.triple().map_or("null".to_owned(), quoted)
        )?;
        return Ok(Outcome::Success);
    }
    module.triple().into_iter().try_for_each(|triple| say!("triple {triple}"))?;
    for function in module.functions() {
        let annotations = function.declaration().annotations();
        let state = if function.is_legalized() { ", legalized" } else { "" };
        say!(
            "{} {}: {} instructions{state}",
            if annotations.is_kernel() { "kernel" } else { "function" },
            function.name(),
            function.all_insts().count()
        )?;
        facts(annotations).iter().try_for_each(|(key, value)| say!("  {} {value}", key.replace('_', " ")))?;
    }
    globals.iter().try_for_each(|(name, role)| say!("{} {name}", role.key()))?;
    Ok(Outcome::Success)
}
