//! The size and the loading time of the binary form, against text.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use gisel_legalizer::mir::Module;

#[derive(clap::Args)]
pub struct Arguments {
    /// A large MIR file
    file: PathBuf,
}

const TURNS: usize = 101;

/// Freeing the result is not timed.
fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

/// The IR module is text in both forms, so it is left out.
pub fn run(arguments: &Arguments) -> Result<bool> {
    let whole = std::fs::read_to_string(&arguments.file)?;
    let text = whole.find("\n---\n").map_or(&*whole, |start| &whole[start + 1..]);
    let bytes = Module::parse(text)?.to_bytes();
    let target_info = Default::default();
    Module::from_bytes(&bytes, &target_info)?;
    // The two take turns, so that a slow spell of the machine falls on both. The turn with the median ratio counts.
    let mut turns =
        [(); TURNS].map(|()| (seconds(|| Module::parse(text)), seconds(|| Module::from_bytes(&bytes, &target_info))));
    turns.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (parsing, loading) = turns[TURNS / 2];
    let smaller = text.len() as f64 / bytes.len() as f64;
    let faster = parsing / loading;
    println!(
        "text {} bytes in {parsing:.4} s, binary {} bytes in {loading:.4} s: {smaller:.1}x smaller, {faster:.1}x faster",
        text.len(),
        bytes.len()
    );
    Ok(smaller >= 6.0 && faster >= 3.0)
}
