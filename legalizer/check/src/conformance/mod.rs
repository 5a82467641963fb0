//! Holding a rule file against the real machine. Every other check trusts the semantics and the convention that the file
//! states. This one makes programs, half ours and half in C, which the machine must run.
//!
//! A program only passes or fails, since that is all that some simulators tell. So tests run in batches, and what is wrong
//! is found by running fewer.

mod calls;
mod instructions;
mod preserved;

use gisel_legalizer::Legalizer;
use gisel_legalizer::mir::Function;

/// A file with more faults than this needs no longer list.
const MAX_FAULTS: usize = 10;

/// What became of a program.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum ProgramOutcome {
    /// Its `main` returned zero.
    Passed,
    /// It returned something else, crashed or did not end.
    Failed,
    /// It could not be built, for this reason.
    NotBuilt(String),
}

/// Builds a program from functions that are yet to be legalized and from C that has a `main`, and runs it.
pub type ProgramRunner<'a> = &'a mut dyn FnMut(Vec<Function>, &str) -> ProgramOutcome;

/// What a rule file and a machine agree on.
#[derive(Default, Debug)]
#[non_exhaustive]
pub struct Conformance {
    /// Each disagreement, which starts with its file and line.
    pub faults: Vec<String>,
    /// How many instructions ran as their semantics say.
    pub instructions: usize,
    /// Those that were not run, each with the reason.
    pub skipped_instructions: Vec<(&'static str, &'static str)>,
    /// How many signatures were right in both directions.
    pub signatures: usize,
    /// How many the convention refuses.
    pub refused_signatures: usize,
    /// How many say nothing, since the C compiler gets them wrong even when it has both sides.
    pub signatures_wrong_in_c: usize,
}

impl Conformance {
    /// Runs each declared instruction on edge values, and this many random signatures against C. With `with_structures`
    /// those have large structures too. It is an error if the runner cannot tell a good program from a bad one.
    pub fn check(
        legalizer: &mut Legalizer,
        signatures: u64,
        with_structures: bool,
        run: ProgramRunner<'_>,
    ) -> Result<Self, String> {
        for (status, expected) in [(0, ProgramOutcome::Passed), (1, ProgramOutcome::Failed)] {
            match run(Vec::new(), &format!("{}int main(void) {{ return {status}; }}\n", crate::signatures::prelude())) {
                ProgramOutcome::NotBuilt(reason) => return Err(format!("a program of C alone is not built: {reason}")),
                outcome if outcome == expected => {}
                _ => {
                    return Err(format!(
                        "the emulator's exit status must be 0 if and only if `main` returns 0, but it is not so for {status}"
                    ));
                }
            }
        }
        let mut all = Conformance::default();
        instructions::check(legalizer, run, &mut all).map_err(|error| error.to_string())?;
        calls::check(legalizer, signatures, with_structures, run, &mut all);
        preserved::check(legalizer, run, &mut all);
        Ok(all)
    }

    fn is_full(&self) -> bool {
        self.faults.len() >= MAX_FAULTS
    }

    fn add_fault(&mut self, place: &str, outcome: &ProgramOutcome, problem: &str) {
        if !self.faults.iter().any(|known| known.split(": ").next() == Some(place)) {
            self.faults.push(match outcome {
                ProgramOutcome::NotBuilt(reason) => format!("{place}: not built: {problem}\n{}", reason.trim_end()),
                _ => format!("{place}: wrong: {problem}"),
            });
        }
    }
}

/// The least length at which a prefix fails, given that one of `length` does.
fn shortest_failing(length: usize, mut fails: impl FnMut(usize) -> bool) -> usize {
    Vec::from_iter(0..length).partition_point(|&prefix| !fails(prefix))
}
