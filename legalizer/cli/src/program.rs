//! A whole MIR file, read and verified for a target.

use std::path::Path;

use anyhow::Result;
use gisel_legalizer::mir::Function;
use gisel_legalizer::{Legalizer, Target};

use crate::flags::TargetFlags;
use crate::foreign::Foreign;
use crate::input::Input;
use crate::source::Source;

pub(crate) struct Program {
    pub(crate) input: Input,
    pub(crate) legalizer: Legalizer,
    /// Those marked `failedISel` are left out.
    pub(crate) functions: Vec<Function>,
}

impl Program {
    pub(crate) fn read(path: &Path, flags: &TargetFlags, targets: &[Target]) -> Result<Self> {
        let input = Input::read(path)?;
        let source = Source::open(&input)?;
        let legalizer = flags.legalizer_for(targets, &input, &source)?;
        let functions = functions(&input, &legalizer, targets)?;
        Ok(Program { input, legalizer, functions })
    }
}

pub(crate) fn functions(input: &Input, legalizer: &Legalizer, targets: &[Target]) -> Result<Vec<Function>> {
    let foreign = Foreign::new(legalizer.target(), targets);
    let target = legalizer.config().target_info();
    let (_, entries) = Source::open(input)?.into_entries(input, target, false)?;
    let read = entries.into_iter().filter(|entry| !entry.has_failed()).map(|entry| {
        let function = entry.read(input, target, None)?;
        foreign.check(&function).map_err(|(position, problem)| input.error(position, problem))?;
        let verified = function.verify(legalizer.target().table().instructions());
        verified.map(|()| function).map_err(|error| input.error(error.position(), &error))
    });
    read.collect()
}
