//! The flags that the subcommands of the pipeline share.

use std::path::PathBuf;

use crate::flags::TargetFlags;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// The file of IR or MIR, or - for standard input
    #[arg(default_value = "-")]
    pub(crate) input: PathBuf,
    /// Where to write the result
    #[arg(short, long, default_value = "-", value_name = "FILE")]
    pub(crate) output: PathBuf,
    /// On a function that cannot be legalized: 1 fails; 2 warns, marks it `failedISel` and goes on; 0 does so silently
    #[arg(long, default_value_t = 1, value_name = "MODE", value_parser = clap::value_parser!(u8).range(0..3), overrides_with = "global_isel_abort")]
    pub(crate) global_isel_abort: u8,
    /// With `legalize`, run the combiner before and after
    #[arg(long)]
    pub(crate) combine: bool,

    /// Check each rewrite against the semantics of its instruction
    #[arg(long)]
    pub(crate) validate: bool,
    /// Show each rewrite with the file and line of its rule
    #[arg(long)]
    pub(crate) trace: bool,
    /// Print the time of reading, of each pass and of printing, on one thread
    #[arg(long)]
    pub(crate) time_passes: bool,
    /// Verify the result too, and check that it is legal
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "1", value_name = "0|1", overrides_with = "verify_machineinstrs")]
    verify_machineinstrs: Option<String>,
    /// The number of threads [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub(crate) jobs: Option<u16>,
    #[command(flatten)]
    llc: LlcFlags,
    #[command(flatten)]
    pub(crate) target: TargetFlags,
}

/// Flags of llc that change nothing here. They are taken so that a RUN line works as it is.
#[derive(clap::Args)]
#[command(next_help_heading = "Accepted for llc's sake")]
struct LlcFlags {
    /// The only pass is the legalizer
    #[arg(long, value_name = "PASS", value_parser = ["legalizer"], overrides_with = "run_pass")]
    run_pass: Option<String>,
    /// The file's content tells its language
    #[arg(short = 'x', value_name = "LANGUAGE", value_parser = ["mir", "ir"])]
    language: Option<String>,
    /// Always on
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "1", value_name = "1", overrides_with = "global_isel")]
    global_isel: Option<String>,
    /// The output keeps the sections that the input has
    #[arg(long, overrides_with = "simplify_mir")]
    simplify_mir: bool,
    /// A function that is refused gets its warning anyway
    #[arg(long, value_name = "PASSES", overrides_with = "pass_remarks_missed")]
    pass_remarks_missed: Option<String>,
}

impl Arguments {
    pub(crate) fn verifies(&self) -> bool {
        self.verify_machineinstrs.as_deref().is_some_and(|value| !matches!(value, "0" | "false"))
    }
}
