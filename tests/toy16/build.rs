//! Compiles the rule file to a Rust module.

fn main() -> std::process::ExitCode {
    gisel_rules::build_module("backend.td", &[])
}
