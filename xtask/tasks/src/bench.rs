//! Benchmarks: that cost is linear in each direction in which an input can grow, and the comparison with llc.

use std::time::{Duration, Instant};

use anyhow::Result;
use gisel_legalizer::mir::Module;
use gisel_legalizer::{Legalizer, Options};

use crate::tools;

/// How much longer ten times the input may take.
const MAX_RATIO: f64 = 12.0;

fn function(name: usize, body: &str) -> String {
    format!(
        "---\nname: f{name}\nbody: |\n  bb.0:\n    %p:_(p0) = COPY $x10\n    %v0:_(s64) = G_LOAD %p :: (load (s64))\n{body}    PseudoRET\n...\n"
    )
}

fn repeated(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

fn store(value: &str) -> String {
    format!("    G_STORE %{value}, %p :: (store (s64))\n")
}

fn chain(count: usize) -> String {
    repeated(count, |at| format!("    %v{}:_(s64) = G_ADD %v{at}, %v0\n", at + 1)) + &store(&format!("v{count}"))
}

fn wide(opcode: &str, ty: &str) -> String {
    let body = format!("    %x:_({ty}) = G_LOAD %p :: (load ({ty}), align 4)\n    %y:_({ty}) = {opcode} %x, %x\n");
    function(0, &format!("{body}    G_STORE %y, %p :: (store ({ty}), align 4)\n"))
}

fn phi_inputs(count: usize) -> String {
    let branches = repeated(count, |at| {
        format!("  bb.{}:\n    %c{at}:_(s1) = G_TRUNC %v0\n    G_BRCOND %c{at}, %bb.{}\n", at + 1, count + 1)
    });
    let inputs = repeated(count, |at| format!(", %v0, %bb.{}", at + 1));
    function(0, &format!("{branches}  bb.{}:\n    %r:_(s64) = G_PHI {}\n{}", count + 1, &inputs[2..], store("r")))
}

type Input = fn(usize) -> String;

/// Each with its name, its small size, and its input at a size.
const SHAPES: [(&str, usize, Input); 8] = [
    ("functions", 200, |count| repeated(count, |name| function(name, &chain(10)))),
    ("one block's length", 2000, |count| function(0, &chain(count))),
    ("blocks", 2000, |count| {
        function(
            0,
            &repeated(count, |at| {
                format!(
                    "  bb.{}:\n    %v{}:_(s64) = G_ADD %v{at}, %v0\n{}",
                    at + 1,
                    at + 1,
                    store(&format!("v{}", at + 1))
                )
            }),
        )
    }),
    ("phi inputs", 2000, phi_inputs),
    ("users of one value", 2000, |count| {
        function(0, &repeated(count, |at| format!("    %u{at}:_(s64) = G_MUL %v0, %v0\n{}", store(&format!("u{at}")))))
    }),
    ("lanes", 800, |count| wide("G_ADD", &format!("<{count} x s16>"))),
    ("width of an add", 400, |count| wide("G_ADD", &format!("s{}", 32 * count))),
    ("width of a shift", 400, |count| wide("G_SHL", &format!("s{}", 32 * count))),
];

/// The least time of several runs, for the whole of reading, legalizing and printing, and for the pass alone.
fn time(legalizer: &mut Legalizer, text: &str) -> Result<[Duration; 2]> {
    let mut least = [Duration::MAX; 2];
    for _ in 0..9 {
        let start = Instant::now();
        let mut module = Module::parse_with(text, legalizer.config().layout())?;
        for function in module.functions() {
            function.verify(legalizer.target().table().instructions())?;
        }
        let read = Instant::now();
        module.functions_mut().iter_mut().try_for_each(|function| legalizer.legalize(function))?;
        let pass = read.elapsed();
        std::hint::black_box(module.to_string());
        least = [least[0].min(start.elapsed()), least[1].min(pass)];
    }
    Ok(least)
}

pub fn run() -> Result<bool> {
    let (mut legalizer, mut is_linear) = (tools::legalizer(&Options::new("riscv32").with_features("+m"))?, true);
    println!(
        "{:22}{:>10}{:>10}{:>8}{:>12}{:>12}",
        "grows in", "whole, ms", "10x, ms", "ratio", "pass ratio", "llc, ms"
    );
    for (name, size, make) in SHAPES {
        let (small, large) = (time(&mut legalizer, &make(size))?, time(&mut legalizer, &make(10 * size))?);
        let [whole, pass] = [0, 1].map(|at| large[at].as_secs_f64() / small[at].as_secs_f64());
        let (text, start) = (make(size), Instant::now());
        let theirs = match tools::llvm(
            "llc",
            &["-mtriple=riscv32", "-mattr=+m", "-run-pass=legalizer", "-x", "mir", "-o", "-"],
            &text,
        ) {
            Ok(Ok(_)) => format!("{:.1}", 1e3 * start.elapsed().as_secs_f64()),
            Ok(Err(_)) => "refuses".to_owned(),
            Err(_) => "not found".to_owned(),
        };
        println!(
            "{name:22}{:10.1}{:10.1}{whole:8.1}{pass:12.1}{theirs:>12}",
            1e3 * small[0].as_secs_f64(),
            1e3 * large[0].as_secs_f64()
        );
        is_linear &= whole <= MAX_RATIO;
    }
    Ok(is_linear)
}
