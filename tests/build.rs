//! Compiles a rule file whose names are no Rust names.

fn main() -> std::process::ExitCode {
    gisel_rules::build_module("data/odd-names.td", &[])
}
