//! `gisel info` and `gisel convert`.

use std::path::PathBuf;

use anyhow::Result;
use gisel_legalizer::mir::{Annotations, Function, Shape};
use serde_json::{Map, Value, json};

use crate::Outcome;
use crate::input::Input;
use crate::output;
use crate::source::whole_module;

#[derive(clap::Args)]
pub(crate) struct Info {
    /// The file of IR or MIR, or - for standard input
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
    /// The file in any form, or - for standard input
    input: PathBuf,
    /// Where to write the result
    #[arg(short, long, default_value = "-", value_name = "FILE")]
    output: PathBuf,
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Form,
}

pub(crate) fn convert(arguments: &Convert) -> Result<Outcome> {
    let module = whole_module(&Input::read(&arguments.input)?)?;
    let bytes = if arguments.to == Form::Binary { module.to_bytes() } else { module.to_string().into_bytes() };
    output::write(&arguments.output, bytes).map(|()| Outcome::Success)
}

/// Each annotation that is present.
fn facts(all: &Annotations) -> Map<String, Value> {
    let roles = all.parameter_roles().iter().map(|(index, role)| (index, role.key()));
    let facts = [
        ("max_threads", json!(all.max_threads().map(Shape::axes))),
        ("max_threads_total", json!(all.max_threads().map(Shape::total))),
        ("required_threads", json!(all.required_threads().map(Shape::axes))),
        ("required_threads_total", json!(all.required_threads().map(Shape::total))),
        ("cluster_shape", json!(all.cluster_shape().map(Shape::axes))),
        ("max_cluster_rank", json!(all.max_cluster_rank())),
        ("min_blocks", json!(all.min_blocks())),
        ("max_registers", json!(all.max_registers())),
        ("result_align", json!(all.result_align())),
        ("parameter_aligns", json!(Vec::from_iter(all.parameter_aligns()))),
        ("parameter_roles", json!(Vec::from_iter(roles))),
    ];
    let is_present = |value: &Value| !value.is_null() && *value != json!([]);
    facts.into_iter().filter(|fact| is_present(&fact.1)).map(|(key, value)| (key.to_owned(), value)).collect()
}

fn as_json(function: &Function) -> Value {
    let annotations = function.declaration().annotations();
    let mut all = json!({
        "name": function.name(),
        "kernel": annotations.is_kernel(),
        "legalized": function.is_legalized(),
        "instructions": function.all_insts().count(),
    });
    facts(annotations).into_iter().for_each(|(key, value)| all[key] = value);
    all
}

pub(crate) fn info(arguments: &Info) -> Result<Outcome> {
    let module = whole_module(&Input::read(&arguments.input)?)?;
    let globals = module.ir_module().map_or(&[][..], |ir| ir.global_roles());
    if arguments.json {
        let functions = Vec::from_iter(module.functions().iter().map(as_json));
        let globals = Vec::from_iter(globals.iter().map(|(name, role)| json!({ "name": name, "role": role.key() })));
        say!("{}", json!({ "triple": module.triple(), "functions": functions, "globals": globals }))?;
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
        facts(annotations).iter().try_for_each(|(key, value)| {
            say!("  {} {}", key.replace('_', " "), value.to_string().replace(',', ", "))
        })?;
    }
    globals.iter().try_for_each(|(name, role)| say!("{} {name}", role.key()))?;
    Ok(Outcome::Success)
}
