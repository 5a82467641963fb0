//! Choosing the machine, by llc's flags or by a rule file.

use std::path::Path;

use anyhow::{Context, Result};
use gisel_legalizer::{Legalizer, Options, Target, rules};

/// A target with its options, and whether the combiner runs before and after the legalizer.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Machine {
    pub target: Target,
    pub options: Options,
    pub combines: bool,
}

impl Machine {
    /// The machine of flags such as `-mtriple=riscv32 -mattr=+m`, with the rules of a file if one is given.
    pub fn new(flags: &str, rule_file: Option<&Path>, combines: bool) -> Result<Self> {
        let table = rule_file.map(|path| rules::compile_with(path, gisel_rule_files::FILES)).transpose()?;
        // A later `-mtriple` takes the place of the file's own.
        let own_triple = table.map_or("", |table| table.architectures().next().unwrap_or("unknown"));
        let options = Options::from_flags(&format!("-mtriple={own_triple} {flags}"));
        let mut targets = gisel_targets::all().into_iter();
        let built_in = targets.find(|target| target.table().takes_architecture(options.architecture()));
        let target = match table {
            Some(table) => built_in.map_or_else(|| Target::new(table), |base| base.with_table(table)),
            None => built_in.with_context(|| format!("no target takes `-mtriple={}`", options.triple()))?,
        };
        Legalizer::new(&target, &options)?;
        Ok(Machine { target, options, combines })
    }
}
