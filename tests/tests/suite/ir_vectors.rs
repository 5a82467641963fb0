//! The vectors of LLVM IR that C never passes. Each place is the one that SelectionDAG gives.

use gisel_check::{Validation, Validator};
use gisel_legalizer::{Location, Signature};
use pretty_assertions::assert_eq;

use crate::legalizer;

/// Where the last parameter and the result of a signature of IR go, with `+` between the parts and `*` for an address.
fn places(flags: &str, result: &str, parameters: &str) -> Result<[String; 2], String> {
    let legalizer = legalizer(flags);
    let value = if result == "void" { "" } else { "poison" };
    let text = format!("define {result} @f({parameters}) {{ ret {result} {value} }}");
    let module = gisel_llvm_ir::read_module(&text, legalizer.config().target_info()).unwrap();
    let signature = Signature::of_function(&module.functions()[0]);
    let (arguments, results) = signature.place(legalizer.config()).map_err(|refusal| refusal.to_string())?;
    let spelled = |location: &Location<'_>| match location {
        Location::Register(name) => name.to_string(),
        Location::Stack(offset) => offset.to_string(),
    };
    Ok([arguments, results].map(|all| {
        all.last().map_or(String::new(), |place| {
            "*".repeat(place.is_indirect().into()) + &Vec::from_iter(place.locations().iter().map(spelled)).join("+")
        })
    }))
}

const AARCH64: &str = "-mtriple=aarch64-linux";
const X86_64: &str = "-mtriple=x86_64-linux";
const I686: &str = "-mtriple=i686-linux -mattr=+sse2";

#[test]
fn arguments_are_promoted_padded_or_passed_lane_by_lane() {
    let after_nine_doubles = |last: &str| "double, ".repeat(9) + last;
    for (flags, parameters, expected) in [
        (AARCH64, "<4 x i8>", "d0"),
        (AARCH64, "<3 x i32>", "q0"),
        (AARCH64, "<3 x i8>", "x0+x1+x2"),
        (AARCH64, "<5 x float>", "s0+s1+s2+s3+s4"),
        (AARCH64, "<3 x i64>", "d0+d1+d2"),
        (AARCH64, "i64, <2 x i128>", "x2+x3+x4+x5"),
        ("-mtriple=aarch64-linux -mattr=+sve", "<vscale x 12 x i32>", "z0+z1+z2"),
        ("-mtriple=riscv32", "<2 x i8>", "x10+x11"),
        ("-mtriple=riscv32", "<4 x i16>", "*x10"),
        ("-mtriple=riscv64 -mattr=+d", "<3 x float>", "f10_f+f11_f+f12_f"),
        (X86_64, "<8 x i1>", "xmm0"),
        (X86_64, "<3 x i8>", "rdi+rsi+rdx"),
        (X86_64, "<3 x double>", "xmm0+xmm1+xmm2"),
        (X86_64, &after_nine_doubles("<2 x float>"), "16+24"),
        (I686, "<3 x i16>", "0+4+8"),
        (I686, "<4 x i32>, <4 x i32>, <4 x i32>, i32, <2 x i32>", "16+20+24+28"),
        ("-mtriple=armv5-linux-gnueabi", "i32, <4 x i16>", "r2+r3+0+4"),
    ] {
        assert_eq!(places(flags, "void", parameters).unwrap()[0], expected, "{flags}: {parameters}");
    }
}

#[test]
fn results_get_registers_or_memory() {
    for (flags, result, expected) in [
        (X86_64, "<3 x i16>", "rax+rdx+rcx"),
        (X86_64, "<5 x i8>", "*rdi"),
        ("-mtriple=riscv32", "<3 x i32>", "*x10"),
        ("-mtriple=mipsel", "<2 x float>", "*a0"),
    ] {
        assert_eq!(places(flags, result, "").unwrap()[1], expected, "{flags}: {result}");
    }
}

#[test]
fn a_vector_that_llc_passes_in_some_other_way_is_refused() {
    for (flags, parameter) in [
        (X86_64, "<1 x i128>"),
        ("-mtriple=riscv32 -mattr=+f", "<1 x half>"),
        ("-mtriple=armv7-linux-gnueabihf -mattr=+neon", "<4 x half>"),
        ("-mtriple=riscv32 -mattr=+experimental-p", "<4 x i8>"),
        ("-mtriple=thumbv8.1m.main -mcpu=cortex-m55", "<4 x i8>"),
        ("-mtriple=mipsel", "<3 x float>"),
        ("-mtriple=mipsel", "<32 x i13>"),
    ] {
        assert!(places(flags, "void", parameter).unwrap_err().contains("is not described"), "{flags}: {parameter}");
    }
}

#[test]
fn promoted_lanes_keep_their_values() {
    for flags in [AARCH64, X86_64, "-mtriple=riscv32"] {
        for ty in ["<2 x i8>", "<4 x i1>", "<3 x i13>"] {
            let mut legalizer = legalizer(flags);
            let text = format!("define {ty} @f({ty} %x, {ty} %y) {{ %r = sub {ty} %x, %y\nret {ty} %r }}");
            let module = gisel_llvm_ir::read_module(&text, legalizer.config().target_info()).unwrap();
            let old = &module.functions()[0];
            let new = legalizer.into_legal(old.clone()).unwrap();
            let verdict = Validator::new(legalizer.target(), legalizer.config()).with_trials(20).compare(old, &new);
            assert!(matches!(verdict, Validation::Equal(_)), "{flags}, {ty}: {verdict:?}");
        }
    }
}
