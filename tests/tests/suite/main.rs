//! Tests across the crates, through their public API.

mod assembly;
mod avr;
mod binary;
mod calls;
mod codegen;
mod control_registers;
mod conventions;
mod corpus;
mod data_sheets;
mod declarations;
mod described;
mod diagnostics;
mod docs;
mod emulator;
mod events;
mod failures;
mod front_end;
mod fuzz;
mod generated_names;
mod ir_vectors;
mod kernels;
mod kinds;
mod known_bits;
mod libcalls;
mod llvm_ir;
mod lossless;
mod masked;
mod odd_types;
mod one_path;
mod patterns;
mod physical;
mod platforms;
mod preselect;
mod programs;
mod proofs;
mod ptx;
mod readers;
mod rounding;
mod scalable;
mod shortcuts;
mod soundness;
mod tables;
mod validation;
mod verdicts;
mod waves;
mod widened;

use gisel_legalizer::mir::{Builder, Function, Module, Reg, Type};
use gisel_legalizer::{Legalizer, Options, Target, rules};

const TOY16: &str = include_str!("../../toy16/toy16.td");

fn legalizer(flags: &str) -> Legalizer {
    let options = Options::from_flags(flags);
    let is_named = |target: &Target| target.table().takes_architecture(options.architecture());
    let target = gisel_targets::all().into_iter().chain([toy16::target()]).find(is_named).unwrap();
    Legalizer::new(&target, &options).unwrap()
}

/// The example backend, with rules of its own after `extra`, which is on line 1.
fn toy_with(extra: &str) -> Target {
    toy16::target().with_table(rules::compile_text("toy.td", &format!("{extra}\n{TOY16}")).unwrap())
}

fn toy_legalizer(target: &Target) -> Legalizer {
    Legalizer::new(target, &Options::new("toy16")).unwrap()
}

fn function<const N: usize>(
    legalizer: &Legalizer,
    types: [Type; N],
    body: impl FnOnce(&Builder<'_>, [Reg; N]) -> Reg,
) -> Function {
    let mut function = legalizer.new_function("f");
    let b = Builder::new(&mut function);
    b.ret([body(&b, b.parameters(types))]);
    drop(b);
    function
}

/// A function of one block, from its lines.
fn parsed(legalizer: &Legalizer, lines: &str) -> Function {
    let body: String = lines.lines().map(|line| format!("    {}\n", line.trim())).collect();
    let module =
        Module::parse_with(&format!("---\nname: f\nbody: |\n  bb.0:\n{body}"), legalizer.config().target_info())
            .unwrap();
    module.functions()[0].clone()
}
