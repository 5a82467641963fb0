//! The MIR-in/MIR-out tests under `tests/mir`.

fn main() -> std::process::ExitCode {
    gisel_check::run_file_tests(concat!(env!("CARGO_MANIFEST_DIR"), "/mir").as_ref(), &gisel_targets::all())
}
