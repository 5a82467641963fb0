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

fn least_seconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        let result = std::hint::black_box(work());
        (start.elapsed().as_secs_f64(), result).0
    };
    (0..15).map(once).fold(f64::MAX, f64::min)
}

/// The IR module is text in both forms, so it is left out.
pub fn run(arguments: &Arguments) -> Result<bool> {
    let whole = std::fs::read_to_string(&arguments.file)?;
    let text = whole.find("\n---\n").map_or(&*whole, |start| &whole[start + 1..]);
    let (bytes, layout) = (Module::parse(text)?.to_bytes(), Default::default());
    let (parsing, loading) =
        (least_seconds(|| Module::parse(text)), least_seconds(|| Module::from_bytes(&bytes, &layout)));
    let (smaller, faster) = (text.len() as f64 / bytes.len() as f64, parsing / loading);
    println!(
        "text {} bytes in {parsing:.4} s, binary {} bytes in {loading:.4} s: {smaller:.1}x smaller, {faster:.1}x faster",
        text.len(),
        bytes.len()
    );
    Ok(smaller >= 6.0 && faster >= 3.0)
}
