//! The `gisel` command with the built-in targets.

fn main() -> std::process::ExitCode {
    gisel::main(&gisel_targets::all())
}
