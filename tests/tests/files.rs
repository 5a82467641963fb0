//! The MIR-in/MIR-out tests under `tests/mir`.

fn main() -> std::process::ExitCode {
    let targets: Vec<_> = gisel_targets::all().into_iter().chain([toy16::target()]).collect();
    gisel_check::run_file_tests(concat!(env!("CARGO_MANIFEST_DIR"), "/mir").as_ref(), &targets)
}
