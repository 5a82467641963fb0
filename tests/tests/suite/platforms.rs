//! What a triple and a module's flags say about the platform.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Module, Type};
use gisel_legalizer::rules::ConfigError;
use gisel_legalizer::{Cause, LegalizeError, Target};

use crate::legalizer;

#[test]
fn each_platform_has_its_own_c_types_and_functions() {
    let (single, double, quad) = (Type::S32, Type::S64, Type::S128);
    for (triple, opcode, types, expected) in [
        ("x86_64-linux-gnu", G_LLROUND, [Type::S64, double], Some("lround")),
        ("x86_64-pc-windows-msvc", G_LLROUND, [Type::S64, double], Some("llround")),
        ("x86_64-linux-gnu", G_FSIN, [quad; 2], Some("sinf128")),
        ("x86_64-linux-musl", G_FSIN, [quad; 2], None),
        ("x86_64-linux-android", G_FSIN, [quad; 2], Some("sinl")),
        ("aarch64-apple-macosx", G_FSIN, [quad; 2], None),
        ("aarch64-apple-macosx", G_FEXP10, [single; 2], Some("__exp10f")),
        ("aarch64-pc-windows-msvc", G_FPOWI, [single, Type::S32], None),
        ("aarch64-pc-windows-msvc", G_FLDEXP, [single, Type::S32], None),
        ("i686-pc-windows-msvc", G_SDIV, [Type::S64; 2], Some("_alldiv")),
        ("riscv32-unknown-elf", G_INTRINSIC_ROUNDEVEN, [single; 2], None),
        ("armv7-linux-gnueabi", G_FADD, [single; 2], Some("__aeabi_fadd")),
        ("armv7-linux-gnu", G_FADD, [single; 2], Some("__addsf3")),
    ] {
        let name = legalizer(&format!("-mtriple={triple}")).config().libcall(opcode, &types);
        assert_eq!(name.as_deref(), expected, "{triple} {opcode}");
    }
}

/// The remainder of two doubles, in a module with one flag.
fn with_flag(flags: &str, flag: &str) -> Result<String, LegalizeError> {
    let text = format!(
        "--- |\n  define void @f() {{ ret void }}\n  !llvm.module.flags = !{{!0, !1}}\n  \
         !0 = !{{i32 1, !\"wchar_size\", i32 4}}\n  !1 = !{{i32 1, {flag}}}\n...\n---\nname: f\nbody: |\n  bb.0:\n    \
         %p:_(p0) = G_IMPLICIT_DEF\n    %x:_(s64) = G_LOAD %p :: (load (s64))\n    %y:_(s64) = G_FREM %x, %x\n    \
         %z:_(s64) = G_SDIV %y, %x\n    G_STORE %z, %p :: (store (s64))\n"
    );
    let mut legalizer = legalizer(flags);
    let module = Module::parse_with(&text, legalizer.config().target_info()).unwrap();
    legalizer.into_legal(module.functions()[0].clone()).map(|function| function.to_string())
}

#[test]
fn the_flags_of_a_module_count() {
    for (flags, flag, sign) in [
        ("-mtriple=riscv64 -mattr=+d", r#"!"target-abi", !"lp64""#, "csr_ilp32_lp64"),
        ("-mtriple=x86_64", r#"!"Code Model", i32 4"#, "CALL64r"),
        ("-mtriple=i686", r#"!"PIC Level", i32 2"#, "$ebx = COPY"),
        ("-mtriple=i686", r#"!"NumRegisterParameters", i32 3"#, "implicit $eax, implicit $edx"),
    ] {
        assert!(with_flag(flags, flag).unwrap().contains(sign), "{flag}");
        assert!(!with_flag(flags, r#"!"other", i32 1"#).unwrap().contains(sign), "{flag}");
    }
}

#[test]
fn an_abi_that_contradicts_the_module_is_an_error() {
    let error = with_flag("-mtriple=riscv64 -mattr=+d -target-abi=lp64d", r#"!"target-abi", !"lp64""#).unwrap_err();
    assert_eq!(error.cause(), Cause::Configuration);
    assert_eq!(error.reason(), "`-target-abi=lp64d` contradicts the module, whose flag `target-abi` is `lp64`");
    assert!(!with_flag("-mtriple=x86_64 -code-model=small", r#"!"Code Model", i32 4"#).unwrap().contains("CALL64r"));
}

#[test]
fn a_triple_matches_by_pattern_and_no_near_name_has_another_layout() {
    let tables = Vec::from_iter(gisel_targets::all().iter().map(Target::table));
    let is_taken = |name: &str| tables.iter().any(|table| table.takes_architecture(name));
    assert!(["armv7a", "armv5tej", "thumbv7em", "thumbv8.1m.main"].into_iter().all(is_taken));
    for other in ["armeb", "armv7eb", "thumbv7eb", "aarch64_be", "aarch64_32", "mips64", "mips64el", "riscv32be"] {
        let message = ConfigError::unknown_architecture(other, &tables).to_string();
        assert!(!is_taken(other) && !message.contains("did you mean"), "{message}");
    }
    assert!(ConfigError::unknown_architecture("aarch46", &tables).to_string().contains("did you mean `aarch64`"));
}
