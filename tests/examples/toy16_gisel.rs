//! Every subcommand of `gisel`, for the example backend with its hook.

fn main() -> std::process::ExitCode {
    gisel::main(&[toy16::target()])
}
