//! Proving every built-in pattern.

use std::process::ExitCode;

const RULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../rules/targets");

/// The default patterns are proved once, with those of RISC-V, whose features make each of them apply.
pub fn run() -> bool {
    let mut passed = true;
    for target in gisel_targets::all() {
        let architecture = target.table().architectures().next().unwrap_or_default();
        let mut arguments = ["gisel", "prove", "--rewrites", "--mtriple", architecture].map(str::to_owned).to_vec();
        match architecture {
            _ if target.table().patterns().all(|pattern| pattern.is_semantics()) => continue,
            "riscv32" | "riscv64" => {}
            "x86_64" | "i386" => arguments.push(format!("--rules={RULES}/x86.td")),
            _ => arguments.push(format!("--rules={RULES}/{architecture}.td")),
        }
        println!("{architecture}:");
        passed &= gisel::main_with_arguments(&[target], arguments) == ExitCode::SUCCESS;
    }
    passed
}
