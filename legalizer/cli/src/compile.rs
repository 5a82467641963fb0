//! `gisel compile`.

use anyhow::Result;
use gisel_legalizer::Target;

use crate::Outcome;
use crate::pipeline::{self, Pass, Plan, Product};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Stage {
    Irtranslator,
    PrelegalizerCombiner,
    Legalizer,
    PostlegalizerCombiner,
    InstructionSelect,
}

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Print MIR after this stage, in place of assembly
    #[arg(long, value_name = "STAGE")]
    stop_after: Option<Stage>,
    /// The only kind of output is assembly
    #[arg(long, value_name = "KIND", value_parser = ["asm"])]
    filetype: Option<String>,
    #[command(flatten)]
    pipeline: pipeline::Arguments,
}

pub(crate) fn run(targets: &[Target], arguments: &Arguments) -> Result<Outcome> {
    let all = Plan::legalize(arguments.pipeline.target.optimizes()).passes;
    let legalizer = all.iter().position(|&pass| pass == Pass::Legalize).unwrap_or_default();
    let (passes, product) = match arguments.stop_after {
        Some(Stage::Irtranslator) => (&all[..0], Product::Mir),
        Some(Stage::PrelegalizerCombiner) => (&all[..legalizer], Product::Mir),
        Some(Stage::Legalizer) => (&all[..=legalizer], Product::Mir),
        Some(Stage::PostlegalizerCombiner) => (all, Product::Mir),
        Some(Stage::InstructionSelect) => (all, Product::SelectedMir),
        None => (all, Product::Assembly),
    };
    pipeline::run(targets, &arguments.pipeline, Plan { passes, product, is_for_codegen: true })
}
