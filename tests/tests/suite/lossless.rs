//! Reading and writing keep what they do not understand.

use gisel_legalizer::mir::Module;

/// Each line comes back as it was, from text and through the binary form, in a file that names no target.
#[track_caller]
fn survives(lines: &[&str]) {
    let body: String = lines.iter().map(|line| format!("    {line}\n")).collect();
    let module = Module::parse(&format!("---\nname: f\nbody: |\n  bb.0:\n{body}...\n")).unwrap();
    let reread = Module::from_bytes(&module.to_bytes(), &Default::default()).unwrap();
    for text in [module.to_string(), reread.to_string()] {
        assert!(text.contains(&body), "{text}");
    }
}

#[test]
fn the_alignment_of_a_pointer_does_not_depend_on_its_size() {
    survives(&[
        "%0:_(p0) = COPY $x10",
        "%1:_(p0) = G_LOAD %0(p0) :: (load (p0), align 8)",
        "%2:_(p0) = G_LOAD %0(p0) :: (load (p0), align 4)",
        "%3:_(p0) = G_LOAD %0(p0) :: (load (p0))",
        "%4:_(<2 x p0>) = G_LOAD %1(p0) :: (load (<2 x p0>))",
        "G_STORE %4(<2 x p0>), %0(p0) :: (store (<2 x p0>), align 16)",
    ]);
}

#[test]
fn a_signalling_nan_stays_signalling() {
    for (written, bits) in [("half 0x7FF4000000000000", "0xH7D00"), ("bfloat 0xFFF4000000000000", "0xRFFA0")] {
        let text = format!("---\nname: f\nbody: |\n  bb.0:\n    %0:_(s16) = G_FCONSTANT {written}\n");
        let printed = Module::parse(&text).unwrap().to_string();
        assert!(printed.contains(bits), "{printed}");
    }
    survives(&["%0:_(s32) = G_FCONSTANT float 0x7FF4000000000000", "%1:_(s16) = G_FCONSTANT half 0xH7C01"]);
}

#[test]
fn bundles_are_read() {
    survives(&[
        "BUNDLE implicit-def $x10, implicit $x11 {",
        "  $x10 = ADDI $x11, 1",
        "  $x10 = ADDI internal $x10, 2",
        "}",
        "PseudoRET implicit $x10",
    ]);
}
