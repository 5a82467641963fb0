//! Calls of amdgcn's intrinsics that must be refused, each beside one that must not.

use gisel_legalizer::mir::Module;
use gisel_legalizer::{Cause, Legalizer, Options};

/// What the legalizer says of a call with one result, in which `%0` is a word and `%1` a buffer resource.
fn verdict(cpu: &str, name: &str, arguments: &str) -> Result<(), String> {
    let target = gisel_targets::amdgcn::target();
    let declared = target.table().instructions().intrinsic(&format!("llvm.amdgcn.{name}")).unwrap();
    let result = if declared.results().count() == 1 { "%2:_(s32) = " } else { "" };
    let text = format!(
        "---\nname: f\nbody: |\n  bb.0:\n    %0:_(s32) = COPY $vgpr0\n    %1:_(<4 x s32>) = COPY $sgpr0_sgpr1_sgpr2_sgpr3\n    \
         {result}{} intrinsic(@llvm.amdgcn.{name}), {arguments}\n    $vgpr0 = COPY {}\n...\n",
        declared.opcode(),
        if result.is_empty() { "%0" } else { "%2" },
    );
    let mut legalizer = Legalizer::new(&target, &Options::new("amdgcn").with_cpu(cpu)).unwrap();
    let mut module = Module::parse_with(&text, legalizer.config().target_info()).unwrap();
    legalizer.legalize(&mut module.functions_mut()[0]).map_err(|error| {
        assert_eq!(error.cause(), Cause::BadIntrinsicCall, "{error}");
        error.to_string()
    })
}

#[track_caller]
fn refused(cpu: &str, name: &str, arguments: &str, message: &str) {
    let error = verdict(cpu, name, arguments).unwrap_err();
    assert!(error.contains(&format!("llvm.amdgcn.{name}: {message}")), "{error}");
}

#[test]
fn an_immediate_must_be_a_bare_integer() {
    assert_eq!(verdict("gfx900", "update.dpp", "%0, %0, 273, 15, 15, -1"), Ok(()));
    assert_eq!(verdict("gfx900", "update.dpp", "%0, %0, 273, 15, 15, 1"), Ok(()));
    refused("gfx900", "update.dpp", "%0, %0, 273, 15, 15, 2", "argument 5 is 2; allowed: a value of 1 bits");
    refused("gfx900", "update.dpp", "%0, %0, %0, 15, 15, 0", "argument 2 must be an immediate, not a register");
    refused("gfx900", "update.dpp", "%0, %0, i32 273, 15, 15, 0", "argument 2 must be an immediate, written as a bare");
    refused("gfx900", "update.dpp", "%0, %0, 273", "takes 6 arguments, not 3");
}

#[test]
fn values_must_fit_their_fields() {
    assert_eq!(verdict("gfx942", "cvt.f32.fp8", "%0, 3"), Ok(()));
    refused("gfx942", "cvt.f32.fp8", "%0, 7", "argument 1 is 7; allowed: 0 to 3");
    refused("gfx950", "cvt.scalef32.f32.fp8", "%0, %0, 7", "argument 2 is 7; allowed: 0 to 3");
    assert_eq!(verdict("tahiti", "ds.swizzle", "%0, 65535"), Ok(()));
    refused("tahiti", "ds.swizzle", "%0, 70000", "argument 1 is 70000; allowed: 0 to 65535");
    refused("gfx900", "update.dpp", "%0, %0, 273, 31, 15, 0", "argument 3 is 31; allowed: 0 to 15");
    refused("gfx900", "image.load.1d", "16, %0, %1, 0, 0", "argument 0 is 16; allowed: 0 to 15");
}

#[test]
fn dpp_controls_depend_on_the_generation() {
    let allows = |cpu, control: i32| verdict(cpu, "update.dpp", &format!("%0, %0, {control}, 15, 15, 0")).is_ok();
    for (control, allowed) in [
        (0x111, [true, true, true]),
        (0x110, [false, false, false]),
        (0x142, [true, true, false]),
        (0x151, [false, true, true]),
        (0x161, [false, false, true]),
        (511, [false, false, false]),
    ] {
        assert_eq!(["gfx900", "gfx90a", "gfx1030"].map(|cpu| allows(cpu, control)), allowed, "{control:#x}");
    }
    refused(
        "gfx1030",
        "update.dpp",
        "%0, %0, 322, 15, 15, 0",
        "argument 2 is 322; allowed with gfx10-insts: 0 to 255, ",
    );
}

#[test]
fn policies_and_export_targets_depend_on_the_generation() {
    assert_eq!(verdict("gfx1200", "raw.buffer.load", "%1, %0, %0, 64"), Ok(()));
    assert_eq!(verdict("gfx900", "raw.buffer.load", "%1, %0, %0, -2147483647"), Ok(()));
    refused(
        "gfx900",
        "raw.buffer.load",
        "%1, %0, %0, 64",
        "argument 3 is 64; allowed with no gfx12-insts: the bits of 0x8000001f",
    );
    assert_eq!(verdict("gfx1030", "exp", "32, 15, %0, %0, %0, %0, 0, 0"), Ok(()));
    refused(
        "gfx1100",
        "exp",
        "32, 15, %0, %0, %0, %0, 0, 0",
        "argument 0 is 32; allowed with gfx11-insts: 0 to 8, 12 to 16, 20 to 22",
    );
}

#[test]
fn a_processor_must_have_the_intrinsic() {
    refused("gfx700", "update.dpp", "%0, %0, 273, 15, 15, 0", "this processor does not have it; it needs dpp");
    assert_eq!(verdict("gfx1010", "permlanex16", "%0, %0, %0, %0, 0, 0"), Ok(()));
    refused("gfx900", "permlanex16", "%0, %0, %0, %0, 0, 0", "this processor does not have it; it needs gfx10-insts");
}
